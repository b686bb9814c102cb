"""What a saved game does about movement: it counts the loads by rail and by sea."""

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar_ccw.movement.airlift import Airlift, AirliftOutcome
from chinawar_ccw.movement.loads import Loads, LoadsOutcome
from chinawar_ccw.movement.moves import Moves, MovesOutcome
from chinawar_ccw.movement.path import Path, PathOutcome
from chinawar_ccw.movement.rail_block import RailBlock, RailBlockOutcome
from chinawar_ccw.notebook.bookkeeping import (
    ask_for_capture,
    check_board,
    check_turn,
    fill_cities,
    fill_doctrine,
    for_the_kmt,
    more,
    turn_of,
)
from chinawar_ccw.notebook.ledger import Notebook, Phase
from chinawar_ccw.terms import RAIL_LOADS, SEA_LOADS, Side


class MovesKeeper(Bookkeeper[Notebook, Moves, MovesOutcome]):
    def fill(self, book: Notebook, draft: Draft[Moves]) -> None:
        _fill_journey(book, draft, may_take_a_trip=True)

    def check(self, book: Notebook, moves: Moves, referee: Referee) -> None:
        check_board(book, moves, referee)


class PathKeeper(Bookkeeper[Notebook, Path, PathOutcome]):
    def phases(self, path: Path) -> list[str]:
        return [Phase.MOVEMENT.of(side) for side in Side]

    def fill(self, book: Notebook, draft: Draft[Path]) -> None:
        _fill_journey(book, draft, any(":" in step for step in draft.value("steps") or ()))

    def check(self, book: Notebook, path: Path, referee: Referee) -> None:
        if check_turn(book, turn_of(path), referee):
            check_board(book, path, referee)

    def record(
        self, book: Notebook, path: Path, outcome: PathOutcome, referee: Referee
    ) -> Notebook:
        if not book.is_at(turn_of(path)):
            return book
        if outcome.captured:
            ask_for_capture(referee, path.given_board.pieces(path.hex).side, after_combat=False)
        if not (outcome.rail_loads or outcome.sea_loads):
            return book
        rail, sea = path.rail_used + outcome.rail_loads, path.sea_used + outcome.sea_loads
        text = "the game has counted it: {} of {} rail loads, {} of {} by sea"
        referee.note("8.9", text, rail, RAIL_LOADS, sea, SEA_LOADS)
        return _loaded(book, rail, sea)


def _fill_journey(book: Notebook, draft: Draft[Moves] | Draft[Path], may_take_a_trip: bool) -> None:
    if not fill_doctrine(book, draft):
        return
    fill_cities(book, draft)
    if may_take_a_trip and (book.rail_used or book.sea_used):
        journey = draft.build()
        if journey.given_board.pieces(journey.hex).side is Side.KMT:
            draft.supply(rail_used=book.rail_used, sea_used=book.sea_used)


class LoadsKeeper(Bookkeeper[Notebook, Loads, LoadsOutcome]):
    def phases(self, loads: Loads) -> list[str]:
        return [Phase.MOVEMENT.of(Side.KMT)] if loads.by_rail or loads.by_sea else []

    def fill(self, book: Notebook, draft: Draft[Loads]) -> None:
        draft.supply(rail_used=book.rail_used, sea_used=book.sea_used)

    def record(
        self, book: Notebook, loads: Loads, outcome: LoadsOutcome, referee: Referee
    ) -> Notebook:
        return _loaded(book, outcome.rail_used, outcome.sea_used)


def _loaded(book: Notebook, rail: int, sea: int) -> Notebook:
    """An override may pass the limit."""
    return evolve(book, rail_used=min(rail, RAIL_LOADS), sea_used=min(sea, SEA_LOADS))


class AirliftKeeper(Bookkeeper[Notebook, Airlift, AirliftOutcome]):
    def phases(self, airlift: Airlift) -> list[str]:
        return [Phase.MOVEMENT.of(Side.KMT)]

    def record(
        self, book: Notebook, airlift: Airlift, outcome: AirliftOutcome, referee: Referee
    ) -> Notebook:
        return evolve(book, supply_spent=more(book.supply_spent, outcome.spent))


class RailBlockKeeper(Bookkeeper[Notebook, RailBlock, RailBlockOutcome]):
    def phases(self, block: RailBlock) -> list[str]:
        return [Phase.MOVEMENT.of(Side.KMT)]

    def luck(self, book: Notebook, block: RailBlock, outcome: RailBlockOutcome) -> dict[str, int]:
        return for_the_kmt(-int(outcome.blocked))
