"""Ending a saved battle. The rules have no game length and no victory, so the players say."""

from attrs import evolve, frozen

from chinawar.adjudication import Action, Bookkeeper, Referee, argument
from chinawar.pictures import TextTable
from chinawar.values import FrozenMap, Names
from chinawar_minis.notebook.ledger import Notebook
from chinawar_minis.notebook.losses import Losses, losses_of


@frozen
class EndBattleOutcome:
    winner: str | None
    losses: FrozenMap[str, Losses]

    def __str__(self) -> str:
        return "The battle is over" + (f": {self.winner.capitalize()} wins" if self.winner else "")


class EndBattle(Action[EndBattleOutcome]):
    """End a saved battle, and sum up each side's losses."""

    examples = ("", "wu")

    winner: str | None = argument("the side that has won, if you agree on one", default=None)

    def adjudicate(self, referee: Referee) -> EndBattleOutcome:
        if (book := referee.ledger(Notebook)) is None:
            referee.warn("only a saved game keeps the losses; add --game FILE")
            return EndBattleOutcome(self.winner, FrozenMap())
        sides = Names.of("side", book.ratings)
        winner = sides.find(self.winner) if self.winner and book.ratings else self.winner
        referee.note(
            "Sequence", "it ends in turn {}; the rules leave the victory to you", book.turn
        )
        losses = {side: losses_of(book, side) for side in book.ratings}
        if book.units:
            rows = [(side.capitalize(), str(lost)) for side, lost in losses.items()]
            referee.show(TextTable("Losses", (), rows))
        return EndBattleOutcome(winner, FrozenMap(losses))


class EndKeeper(Bookkeeper[Notebook, EndBattle, EndBattleOutcome]):
    def record(
        self, book: Notebook, action: EndBattle, outcome: EndBattleOutcome, referee: Referee
    ) -> Notebook:
        return evolve(book, over=True, winner=outcome.winner)
