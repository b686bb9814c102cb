"""Section 3.3: disbanding armies."""

from collections.abc import Callable, Iterable
from typing import Self

from attrs import evolve, frozen

from chinawar.adjudication import Action, Input, Referee, argument
from chinawar.errors import BadInput
from chinawar.values import Notation, counted
from chinawar_warlords.notebook.bookkeeping import Keeper
from chinawar_warlords.notebook.entering import troops
from chinawar_warlords.notebook.entering.troops import strength
from chinawar_warlords.notebook.ledger import Notebook, open_notebook
from chinawar_warlords.pieces.army_names import ArmyName
from chinawar_warlords.terms import Faction, Power, capacity, each_once, whole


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

    @classmethod
    def in_longhand(cls, words: list[str], warn: Callable[[str], object]) -> list[str]:
        """Armies may be listed as in a battle: feng:3+3+2."""
        return [army for word in words for army in _one_by_one(word)]

    def validate(self) -> None:
        if not self.losses:
            raise BadInput("list the armies, as in wu:4 or kmt3")
        each_once(army.name for army in self.losses if army.name)

    def adjudicate(self, referee: Referee) -> DisbandOutcome:
        book = open_notebook(referee)
        factors = [strength(book, a.name) if a.name else a.factors for a in self.losses]
        referee.note("3.3", "an army's factors are lost with it")
        return DisbandOutcome(len(factors), sum(factors))


def _one_by_one(word: str) -> list[str]:
    owner = word.partition(":")[0]
    first, *rest = word.split("+")
    return [first, *(f"{owner}:{part}" if part.isdigit() else part for part in rest)]


class DisbandKeeper(Keeper[Disband, DisbandOutcome]):
    def parties(self, action: Disband) -> Iterable[Power | None]:
        return [loss.faction for loss in action.losses]

    def enter(
        self, book: Notebook, action: Disband, outcome: DisbandOutcome, referee: Referee
    ) -> Notebook:
        for loss in action.losses:
            named = [loss.name] if loss.name else []
            factors = book.roster[loss.name] if loss.name else loss.factors
            book = troops.change_factors(
                book, referee, loss.faction, -factors, among=named, armies=-1
            )
            book = troops.owing(book, loss.faction, -1).untrapped(loss.faction)
            if owed := book.maintenance_due.get(loss.faction):
                due = book.maintenance_due | {loss.faction: owed - 1}
                book = evolve(book, maintenance_due=due)
        return book
