"""Section 14.1: the guerrilla armies in a province."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, Notation, fold
from chinawar_warlords.campaign.scenarios import STARTS
from chinawar_warlords.notebook.bookkeeping import Keeper
from chinawar_warlords.notebook.entering import territory, troops
from chinawar_warlords.notebook.entering.troops import sums
from chinawar_warlords.notebook.ledger import Notebook, open_notebook
from chinawar_warlords.provinces.atlas import Atlas
from chinawar_warlords.terms import GUERRILLA_COUNTERS, Faction, Power, Scenario, capacity, whole


@frozen
class Band(Notation):
    """The factors of each guerrilla army in a province."""

    province: str
    armies: tuple[int, ...]

    examples = ("kiangsi:4+2", "hunan:none")

    @classmethod
    def parse(cls, text: str) -> Self:
        province, colon, armies = map(str.strip, text.partition(":"))
        if not (province and colon):
            raise cls.malformed(text, "a province and its guerrillas")
        each = [] if fold(armies) in ("none", "0") else armies.split("+")
        most = capacity(Faction.CCP)
        return cls(province, tuple(whole(n, "one army's factors", 1, most) for n in each))

    def __str__(self) -> str:
        return f"{self.province}:{sums(self.armies)}"


@frozen
class GuerrillasOutcome:
    armies: FrozenMap[str, tuple[int, ...]]

    def __str__(self) -> str:
        return "Guerrillas: " + ", ".join(f"{name} {sums(a)}" for name, a in self.armies.items())


class Guerrillas(Action[GuerrillasOutcome]):
    """Tell a saved game which guerrilla armies are now in a province. Others stay as they were."""

    examples = ("kiangsi:4+2 hunan:none",)

    bands: Input[tuple[Band, ...]] = argument("each province that changes, and its armies' factors")

    def validate(self) -> None:
        if not self.bands:
            raise BadInput("list the provinces and their guerrillas, as in kiangsi:4+2 hunan:none")

    def adjudicate(self, referee: Referee) -> GuerrillasOutcome:
        book = open_notebook(referee)
        names = Atlas(referee).names(band.province for band in self.bands)
        stated = {name: band.armies for name, band in zip(names, self.bands, strict=True)}
        armies = [army for band in (book.guerrillas | stated).values() for army in band]
        if len(armies) > GUERRILLA_COUNTERS:
            text = "that makes {} guerrilla armies, with counters for {}; empty the provinces left"
            referee.refuse("14.1", text, len(armies), GUERRILLA_COUNTERS)
        for name in names:
            if len(stated[name]) > len(book.guerrillas.get(name, ())):
                territory.closed_this_turn(book, referee, name)
        had = sum(map(sum, book.guerrillas.values()))
        referee.note("14.1", "guerrilla factors in all: {}, and were {}", sum(armies), had)
        return GuerrillasOutcome(FrozenMap(stated))


class GuerrillasKeeper(Keeper[Guerrillas, GuerrillasOutcome]):
    def parties(self, action: Guerrillas) -> Iterable[Power | None]:
        return [Faction.CCP]

    def enter(
        self, book: Notebook, action: Guerrillas, outcome: GuerrillasOutcome, referee: Referee
    ) -> Notebook:
        if book.first_year and book.phase.in_cycle_turn and book.scenario is Scenario.WAR_YEARS:
            _check_deployment(book, outcome.armies, referee)
        after = troops.with_guerrillas(book, referee, outcome.armies)
        # What was stated settles as much as it can of what was waiting for a province.
        change = sum(map(sum, after.guerrillas.values())) - sum(map(sum, book.guerrillas.values()))
        low, high = sorted((0, book.unplaced))
        return troops.unplaced(after, -min(max(change, low), high))


def _check_deployment(
    book: Notebook, stated: FrozenMap[str, tuple[int, ...]], referee: Referee
) -> None:
    if crowded := [name for name, armies in stated.items() if len(armies) > 1]:
        referee.breach("guerrillas deploy one to a province (18.4); {} would have more", crowded)
    total = sum(map(sum, (book.guerrillas | stated).values()))
    if total > (most := STARTS[book.scenario].deployments[Faction.CCP].guerrillas):
        rest = " ".join(f"{name.lower()}:none" for name in book.guerrillas if name not in stated)
        cure = f"; `guerrillas {rest}` empties the others" if rest else ""
        referee.breach("that makes {} factors, and the CCP deploys {} (18.4){}", total, most, cure)
