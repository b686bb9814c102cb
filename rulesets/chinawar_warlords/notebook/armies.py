"""More declarations: what the players tell a saved game of their armies."""

from typing import Self

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, Notation, counted, fold
from chinawar_warlords.atlas import Atlas
from chinawar_warlords.naming import ArmyName
from chinawar_warlords.notebook import cautions
from chinawar_warlords.notebook.fillers.forces import strength
from chinawar_warlords.notebook.ledger import open_notebook
from chinawar_warlords.notebook.troops import sums
from chinawar_warlords.terms import GUERRILLA_COUNTERS, Faction, capacity, each_once, whole


@frozen
class Strength(Notation):
    name: ArmyName
    factors: int

    examples = ("kmt1:12", "wu3:0", "japan2:20")

    @classmethod
    def parse(cls, text: str) -> Self:
        army, colon, factors = text.partition(":")
        if not colon:
            raise cls.malformed(text, "an army and its factors")
        name = ArmyName.parse(army)
        return cls(name, whole(factors, f"{name}'s factors", 0, capacity(name.faction)))

    @property
    def faction(self) -> Faction:
        return self.name.faction

    def __str__(self) -> str:
        return f"{self.name}:{self.factors}"


@frozen
class ArmyOutcome:
    armies: FrozenMap[ArmyName, int]

    def __str__(self) -> str:
        return ", ".join(f"{name} has {factors}" for name, factors in self.armies.items())


class Army(Action[ArmyOutcome]):
    """Tell a saved game how a faction's factors are shared among its armies.

    The faction's total does not change, so the game can say whether the armies add up to it.
    """

    examples = ("kmt1:15 kmt2:15 kmt3:2", "wu4:0")

    strengths: Input[tuple[Strength, ...]] = argument("each army that changes, and its factors")

    def validate(self) -> None:
        if not self.strengths:
            raise BadInput("list the armies and their factors, as in kmt1:12 kmt2:8")
        each_once(army.name for army in self.strengths)

    def adjudicate(self, referee: Referee) -> ArmyOutcome:
        open_notebook(referee)
        return ArmyOutcome(FrozenMap({army.name: army.factors for army in self.strengths}))


@frozen
class LostArmy(Notation):
    """An army on the roster, or a faction and the army's factors."""

    faction: Faction
    factors: int = 0
    name: ArmyName | None = None

    examples = ("wu:4", "kmt3")

    @classmethod
    def parse(cls, text: str) -> Self:
        owner, colon, factors = text.partition(":")
        if colon:
            faction = Faction(owner)
            return cls(faction, whole(factors, "one army's factors", 1, capacity(faction)))
        name = ArmyName.parse(text)
        return cls(name.faction, name=name)

    def __str__(self) -> str:
        return str(self.name or f"{self.faction}:{self.factors}")


@frozen
class DisbandOutcome:
    armies: int
    factors: int

    def __str__(self) -> str:
        armies = counted(self.armies, "army", "armies")
        return f"Disbanded: {armies}, with {counted(self.factors, 'factor')}"


class Disband(Action[DisbandOutcome]):
    """Take armies out of a saved game: unpaid, unfed, or with nowhere to retreat."""

    examples = ("wu:4 wu:2", "kmt3")

    losses: Input[tuple[LostArmy, ...]] = argument("each army: its name, or faction:factors")

    def validate(self) -> None:
        if not self.losses:
            raise BadInput("list the armies, as in wu:4 or kmt3")
        each_once(army.name for army in self.losses if army.name)

    def adjudicate(self, referee: Referee) -> DisbandOutcome:
        book = open_notebook(referee)
        factors = [strength(book, a.name) if a.name else a.factors for a in self.losses]
        referee.note("3.3", "an army's factors are lost with it")
        return DisbandOutcome(len(factors), sum(factors))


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
                cautions.closed_this_turn(book, referee, name)
        had = sum(map(sum, book.guerrillas.values()))
        referee.note("14.1", "guerrilla factors in all: {}, and were {}", sum(armies), had)
        return GuerrillasOutcome(FrozenMap(stated))
