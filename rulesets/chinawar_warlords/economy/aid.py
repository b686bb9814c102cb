"""Section 8.2: foreign aid."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, argument
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, counted, signed
from chinawar_warlords.dates import Dated
from chinawar_warlords.politics.track import scores_in_words
from chinawar_warlords.tables import AID, AID_EXTRA, AID_INITIATIVE, AID_ROLL
from chinawar_warlords.terms import Faction, each_once

_PLACES = ("first", "second", "third", "fourth", "fifth")


@frozen
class AidOutcome:
    rps: FrozenMap[Faction, int]

    def __str__(self) -> str:
        return f"Foreign aid, in RPs: {scores_in_words(self.rps)}"


class Aid(Dated[AidOutcome]):
    """Roll foreign aid for the whole table.

    List every faction still in play, as ranked in the last OP Turn before the special option.
    """

    examples = ("kmt wu chang", "kmt")
    dice_order = "one for each eligible faction, as listed"
    usual_options = ""

    factions: Input[tuple[Faction, ...]] = argument("the factions, in order of initiative")

    @property
    def eligible(self) -> list[Faction]:
        return eligible_for_aid(self.factions)

    def validate(self) -> None:
        if not self.factions:
            raise BadInput("list the factions in play, as in kmt wu chang")
        each_once(self.factions)

    def adjudicate(self, referee: Referee) -> AidOutcome:
        self.require_production(referee)
        self.doubt_absentees(referee, self.factions)
        eligible = self.eligible
        if not eligible:
            referee.refuse("8.2", "neither the CCP nor Japan gets foreign aid")
        if passed_over := [faction.label for faction in self.factions if faction not in eligible]:
            referee.note("8.2", "no aid for {}", passed_over)
        referee.note("8.2", "eligible factions in play: {}", len(eligible))
        return roll_for_aid(referee, eligible)

    def outlook(self, odds: Odds[AidOutcome]) -> Iterator[Figure]:
        for faction in next(iter(odds)).rps:
            yield _expected(odds, faction)


def eligible_for_aid(factions: Iterable[Faction]) -> list[Faction]:
    return [faction for faction in factions if faction not in (Faction.CCP, Faction.JAPAN)]


def _expected(odds: Odds[AidOutcome], faction: Faction) -> Figure:
    amounts = [outcome.rps[faction] for outcome in odds]
    label = f"{faction.label} gets {min(amounts)} to {max(amounts)} RPs, on average"
    return Figure.average(label, odds.mean(lambda outcome: outcome.rps[faction]))


def roll_for_aid(referee: Referee, eligible: list[Faction]) -> AidOutcome:
    rps = {
        faction: referee.stage(_roll, faction, place, len(eligible))
        for faction, place in zip(eligible, _PLACES, strict=False)
    }
    return AidOutcome(FrozenMap(rps))


def _roll(referee: Referee, faction: Faction, place: str, eligible: int) -> int:
    table, modifiers = referee.chart(AID), referee.sheet(AID_INITIATIVE)
    drm, extra = modifiers.read(place, AID_ROLL), modifiers.read(place, AID_EXTRA)
    roll = referee.dice.die(f"{faction.label}'s aid")
    rps = max(table.read(table.column(eligible), roll + drm) + extra, 0)
    working = f"{roll} {signed(drm)} for being {place} of the eligible" if drm else roll
    bonus = f", with {signed(extra)} for being {place} of the eligible" if extra else ""
    text = "{} rolls {}: {}{}"
    referee.note("10.2" if drm else "8.2", text, faction.label, working, counted(rps, "RP"), bonus)
    return rps
