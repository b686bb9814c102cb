"""What a saved game does about supply: what is spent, and the clock of each pocket."""

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.values import Names, closest, listed
from chinawar_ccw.notebook.bookkeeping import check_cities, fill_cities, more
from chinawar_ccw.notebook.ledger import Clock, Notebook
from chinawar_ccw.notebook.names import city_known_as
from chinawar_ccw.supply.combat_supply import CombatSupply
from chinawar_ccw.supply.isolation import Isolation, IsolationOutcome
from chinawar_ccw.supply.relieve import Relieve, RelieveOutcome
from chinawar_ccw.supply.spend_supply import SpendSupply, SpendSupplyOutcome
from chinawar_ccw.supply.supply import Supply
from chinawar_ccw.terms import Side


class SupplyLineKeeper(Bookkeeper[Notebook, Supply | CombatSupply, object]):
    def fill(self, book: Notebook, draft: Draft[Supply | CombatSupply]) -> None:
        fill_cities(book, draft)

    def check(self, book: Notebook, question: Supply | CombatSupply, referee: Referee) -> None:
        check_cities(book, question, referee)


class SpendSupplyKeeper(Bookkeeper[Notebook, SpendSupply, SpendSupplyOutcome]):
    def record(
        self, book: Notebook, spend: SpendSupply, outcome: SpendSupplyOutcome, referee: Referee
    ) -> Notebook:
        return evolve(book, supply_spent=more(book.supply_spent, outcome.spent))


class IsolationKeeper(Bookkeeper[Notebook, Isolation, IsolationOutcome]):
    def fill(self, book: Notebook, draft: Draft[Isolation]) -> None:
        """Asking again about a pocket does not restart its clock."""
        name = city_known_as(draft.value("name") or "", book.isolated)
        start = book.isolated[name] if name else book
        if draft.value("turn") in (None, start.turn):
            draft.supply(turn=start.turn, side=start.side)

    def check(self, book: Notebook, pocket: Isolation, referee: Referee) -> None:
        if not pocket.name:
            return
        if pocket.turn > book.turn:
            referee.warn("the game is only at turn {}", book.turn)
        elif (pocket.turn, pocket.side, book.side) == (book.turn, Side.PLA, Side.KMT):
            referee.warn("pla is the player-turn, and the game is still in the KMT's; leave it out")
        is_new = not city_known_as(pocket.name, book.isolated)
        if is_new and (near := closest(pocket.name, book.isolated, cutoff=0.8)):
            text = "{} gets a clock of its own; did you mean {}?"
            referee.warn(text, pocket.name, listed(near, "or"))

    def record(
        self, book: Notebook, pocket: Isolation, outcome: IsolationOutcome, referee: Referee
    ) -> Notebook:
        if pocket.name is None:
            referee.now("11.3", "give it a --name, and the game will keep its clock")
            return book
        name = city_known_as(pocket.name, book.isolated) or pocket.name
        referee.remind("11.3", "the game keeps its clock; `relieve` stops it")
        clock = Clock(turn=pocket.turn, side=pocket.side)
        return evolve(book, isolated=book.isolated | {name: clock})


class RelieveKeeper(Bookkeeper[Notebook, Relieve, RelieveOutcome]):
    def check(self, book: Notebook, relief: Relieve, referee: Referee) -> None:
        if book.isolated:
            name = city_known_as(relief.name, book.isolated) or relief.name
            Names("isolated unit", book.isolated).find(name)
        else:
            referee.warn("the game has no clock running")

    def record(
        self, book: Notebook, relief: Relieve, outcome: RelieveOutcome, referee: Referee
    ) -> Notebook:
        name = city_known_as(relief.name, book.isolated)
        return evolve(book, isolated=book.isolated.without(name)) if name else book
