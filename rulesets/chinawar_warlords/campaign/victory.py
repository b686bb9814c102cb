"""Section 16.1: the final ranking."""

import re
from fractions import Fraction
from functools import partial
from typing import Self

from attrs import frozen

from chinawar.adjudication import Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.pictures import TextTable
from chinawar.values import FrozenMap, Notation, listed, shown
from chinawar_warlords.politics.track import LIMIT
from chinawar_warlords.provinces.current_values import InManyProvinces
from chinawar_warlords.provinces.notation import Holding
from chinawar_warlords.rulings import CcpPromotion
from chinawar_warlords.terms import MAX_FACTORS, MAX_RPS, Faction, each_once, whole

_ABOVE_ALL = 1_000_000  # Japan's political power


@frozen
class Might(Notation):
    """A faction's FACTORS/RESOURCES/PPS. Japan has no PPs."""

    faction: Faction
    factors: int
    resources: int
    points: int | None

    examples = ("kmt:120/45/6", "ccp:80/20/-1", "japan:100/30", "wu:80/45/6")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (parts := re.fullmatch(r"([^:]+):([^/]+)/([^/]+)(?:/([^/]+))?", text)):
            raise cls.malformed(text, "a faction's factors/resources/PPs")
        faction = Faction(parts[1].strip())
        if parts[4] is None and faction is not Faction.JAPAN:
            raise BadInput(f"{faction.label} needs its PPs too, as in {text}/3")
        points = None if faction is Faction.JAPAN else whole(parts[4], "PPs", -LIMIT, LIMIT)
        factors = whole(parts[2], "factors", 0, MAX_FACTORS)
        return cls(faction, factors, whole(parts[3], "resources", 0, MAX_RPS), points)

    def __str__(self) -> str:
        points = "" if self.points is None else f"/{self.points}"
        return f"{self.faction}:{self.factors}/{self.resources}{points}"


@frozen
class VictoryOutcome:
    winners: tuple[Faction, ...]
    ranks: FrozenMap[Faction, int]
    totals: FrozenMap[Faction, Fraction]
    military: FrozenMap[Faction, Fraction]
    resource: FrozenMap[Faction, Fraction]
    political: FrozenMap[Faction, Fraction]

    def __str__(self) -> str:
        names = listed(faction.label for faction in self.winners)
        return f"{names} wins" if len(self.winners) == 1 else f"{names} share the victory"


class Victory(InManyProvinces[VictoryOutcome]):
    """Rank the surviving factions at the end of the game.

    Write each as faction:factors/resources/PPs. Factors include guerrillas, but not Japan's pool.
    Resources are RPs in hand plus the current value of its provinces; or give only the RPs, and
    list the provinces under --holds.
    """

    examples = (
        "kmt:120/45/6 ccp:80/20/6 japan:100/30",
        "wu:40/10/2 chang:40/3/2 --holds chang:liaoning+kirin=3",
    )
    usual_options = "holds automatic"

    factions: Input[tuple[Might, ...]] = argument("each surviving faction")
    holds: Input[tuple[Holding, ...]] = option(
        "provinces whose values are to be added", default=(), metavar="wu:honan+hupeh,..."
    )
    automatic: Input[Faction | None] = option("who won an automatic victory", default=None)
    so_far: bool = flag("the game is not over")

    def summarize(self, outcome: VictoryOutcome) -> str:
        if not self.so_far:
            return str(outcome)
        names = listed(faction.label for faction in outcome.winners)
        return f"{names} leads" if len(outcome.winners) == 1 else f"{names} share the lead"

    def validate(self) -> None:
        if not self.factions:
            raise BadInput("list the surviving factions, as in kmt:120/45/6 ccp:80/20/3")
        survivors = [might.faction for might in self.factions]
        each_once(survivors)
        for owner in filter(None, (self.automatic, *(held.owner for held in self.holds))):
            if owner not in survivors:
                raise BadInput(f"{owner.label} is not among the factions listed; check the name")

    def adjudicate(self, referee: Referee) -> VictoryOutcome:
        factors = {m.faction: m.factors for m in self.factions}
        resources = self._resources(referee)
        status = {m.faction: _ABOVE_ALL if m.points is None else m.points for m in self.factions}
        referee.note("16.1", "in each index the weakest gets 1 VP, the next 2; ties share evenly")
        powers = (factors, resources, status)
        indices = list(map(_places, powers))
        if Faction.CCP in factors and referee.ruled(CcpPromotion.ON):
            referee.note("18.3", "the CCP counts one place higher in each")
            for index in indices:
                index[Faction.CCP] = min(index[Faction.CCP] + 1, Fraction(len(factors)))
        if self.automatic:
            referee.note("16.2", "{} is first whatever its VPs", self.automatic.label)

        totals = {f: sum((index[f] for index in indices), Fraction(0)) for f in factors}
        merit = {faction: (faction is self.automatic, total) for faction, total in totals.items()}
        order = sorted(factors, key=merit.__getitem__, reverse=True)
        ranks = {f: 1 + sum(other > merit[f] for other in merit.values()) for f in order}
        rows = [
            [f"{ranks[f]}. {f.label}", totals[f], *map(partial(_cell, f), indices, powers)]
            for f in order
        ]
        referee.show(TextTable("", ["Rank", "VPs", "Military", "Resource", "Political"], rows))
        winners = tuple(faction for faction in order if ranks[faction] == 1)
        return VictoryOutcome(
            winners, FrozenMap(ranks), FrozenMap(totals), *map(FrozenMap, indices)
        )

    def _resources(self, referee: Referee) -> dict[Faction, int]:
        land = self.land(referee)
        land.names(place for held in self.holds for place in held.places)
        if (self.famine or self.guerrillas) and not self.holds:
            referee.warn("--famine and --guerrillas change only the provinces under --holds")
        resources = {}
        for might in self.factions:
            places = [p for held in self.holds if held.owner is might.faction for p in held.places]
            worth = sum(land.value(place).current for place in places)
            referee.modify("16.1", worth, "for {}'s provinces", might.faction.label)
            resources[might.faction] = might.resources + worth
        return resources


def _places(powers: dict[Faction, int]) -> dict[Faction, Fraction]:
    """1 for the weakest, and upwards. Equals get the mean of the places that they fill."""
    values = list(powers.values())
    return {
        faction: sum(other < power for other in values) + Fraction(values.count(power) + 1, 2)
        for faction, power in powers.items()
    }


def _cell(faction: Faction, index: dict[Faction, Fraction], powers: dict[Faction, int]) -> str:
    power = "top" if powers[faction] == _ABOVE_ALL else powers[faction]
    return f"{shown(index[faction])} ({power})"
