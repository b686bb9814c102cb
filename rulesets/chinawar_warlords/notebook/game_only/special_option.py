"""Section 10.1: the leader's choice of a later place."""

from collections.abc import Callable

from attrs import evolve, frozen

from chinawar.adjudication import Action, Input, Referee, argument
from chinawar.errors import BadInput
from chinawar.values import listed
from chinawar_warlords.notebook.bookkeeping import Keeper
from chinawar_warlords.notebook.ledger import Notebook, open_notebook
from chinawar_warlords.notebook.phases import Phase
from chinawar_warlords.politics.initiative import moved_down, order_in_words
from chinawar_warlords.terms import Faction, together


@frozen
class SpecialOptionOutcome:
    phases: tuple[tuple[Faction, ...], ...]

    def __str__(self) -> str:
        return f"Order of play: {order_in_words(self.phases)}"


class SpecialOption(Action[SpecialOptionOutcome]):
    """Move the faction with the initiative to a later place in a saved game's order of play."""

    examples = ("chang",)

    after: Input[Faction] = argument("the faction that it is to follow")

    @classmethod
    def in_longhand(cls, words: list[str], warn: Callable[[str], object]) -> list[str]:
        """As `initiative` and a match take it: after chang."""
        return words[1:] if words[:1] == ["after"] else words

    def adjudicate(self, referee: Referee) -> SpecialOptionOutcome:
        book = open_notebook(referee)
        if not book.order:
            raise BadInput("this turn has no order of play yet; see `game next initiative`")
        if (leader := book.with_option) is None:
            referee.refuse("10.1", "allies lead, and they have no special option")
        others = [slot for slot in book.order if leader not in slot]
        followed = next((slot for slot in others if self.after in slot), None)
        if followed is None:
            names = listed((faction.label for slot in others for faction in slot), "or")
            raise BadInput(f"{leader.label} cannot follow {self.after.label}; name {names}")
        referee.note("10.1", "{} chooses to follow {}", leader.label, together(followed))
        return SpecialOptionOutcome(moved_down(book.order, leader, self.after))


class SpecialOptionKeeper(Keeper[SpecialOption, SpecialOptionOutcome]):
    belongs = (Phase.INITIATIVE, Phase.OPERATIONS)

    def check(self, book: Notebook, action: SpecialOption, referee: Referee) -> None:
        if book.phase is Phase.OPERATIONS and (book.phasing > 1 or book.funded):
            referee.warn("out of sequence: this belongs in initiative, before any faction operates")

    def enter(
        self, book: Notebook, action: SpecialOption, outcome: SpecialOptionOutcome, referee: Referee
    ) -> Notebook:
        return evolve(book, order=outcome.phases)
