"""What the bookkeepers of several chapters have in common."""

from collections.abc import Iterable
from typing import Any, TypeVar

from chinawar.adjudication import Draft, Referee
from chinawar.hexgrid import Hex
from chinawar_ccw.board.position import Board
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.notebook.ledger import MAX_COUNT, Notebook
from chinawar_ccw.pieces.forces import Force
from chinawar_ccw.pieces.warfare import MAY_CHANGE_ON
from chinawar_ccw.terms import Side, Zone

T = TypeVar("T")


def more(count: int, added: int, most: int = MAX_COUNT) -> int:
    return min(count + added, most)


def joined(items: tuple[T, ...], *added: T) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*items, *added)))


def less(items: Iterable[T], *removed: T | None) -> tuple[T, ...]:
    return tuple(item for item in items if item not in removed)


def for_the_kmt(gain: int) -> dict[str, int]:
    """One side's luck is the other's misfortune."""
    return {Side.KMT.name: gain, Side.PLA.name: -gain}


def ask_for_capture(referee: Referee, side: Side, *, after_combat: bool) -> None:
    """An advance is the player's choice, and a hex need not have a name."""
    flags = " --by kmt" if side is Side.KMT else " --after-combat" if after_combat else ""
    referee.now("5.0.C", "if a town changes hands: capture NAME POINTS{}", flags)


# The turn and the doctrine. A line about another turn uses up nothing of the game's.


def turn_of(action: OnBoard[Any]) -> int | None:
    return action.turn or (action.position.turn if action.position else None)


def check_turn(book: Notebook, turn: int | None, referee: Referee) -> bool:
    if not book.is_at(turn):
        text = "the game is at turn {}, not {}, so this is logged but changes nothing"
        referee.warn(text, book.turn, turn)
    return book.is_at(turn)


def fill_doctrine(
    book: Notebook, draft: Draft, *, on_board: bool = True, side: Side | None = None
) -> bool:
    """Fill in the turn and the doctrine. False if the line is about some other turn."""
    position = draft.value("position") if on_board else None
    turn = draft.value("turn") or (position and position.turn)
    declared = draft.value("conventional") or (position and position.conventional)
    if side is not Side.KMT and book.conventional and (turn or book.turn) >= book.turn:
        draft.supply(conventional=True)
    too_early = (declared or book.conventional) and book.turn < MAY_CHANGE_ON
    # A game at turn 1 may never have been moved on, so turn 1's bans only draw a warning.
    if not turn and not too_early and book.turn > 1:
        draft.supply(turn=book.turn)
    return book.is_at(turn)


def check_doctrine(book: Notebook, conventional: bool, turn: int | None, referee: Referee) -> None:
    if conventional and not book.is_conventional and book.is_at(turn):
        cure = f"it cannot change before turn {MAY_CHANGE_ON}"
        if book.turn >= MAY_CHANGE_ON:
            cure = "doctrine --change records a change"
        referee.warn("the game has the PLA in Unconventional Warfare; {}", cure)


# Commands. A fact about one is filled in only for units that name theirs; the rest get a warning.


def among(zones: Iterable[Zone], commands: tuple[Zone | None, ...]) -> tuple[Zone, ...]:
    return () if None in commands else tuple(zone for zone in zones if zone in commands)


def ask_whose(zones: tuple[Zone, ...], force: Force, trouble: str, referee: Referee) -> None:
    if None in force.commands:
        for zone in zones:
            text = "{} {}; if these units are its own, say so, as in 4:{}"
            referee.warn(text, zone.title(), trouble, zone)


# The named cities of a sketch or position.


def fill_cities(book: Notebook, draft: Draft) -> Board | None:
    """A position that lists the PLA's towns outranks the game, as --pla-holds does.

    Gives back the board, if it is of the game's turn and may name cities.
    """
    if not any(map(draft.raw, ("cities", "position", "map_file"))):
        return None
    board: Board = draft.build().given_board
    if not book.is_at(board.position.turn):
        return None
    if not board.position.pla_holds:
        draft.supply(pla_holds=board.labels(_disputed(book, board)))
    return board


def fill_capture(book: Notebook, draft: Draft, board: Board, target: str) -> None:
    """Whether the PLA has taken the city that it attacks once already."""
    if taken := set(board.ground.called(*book.captured)) - board.captured:
        where = board.grid.hex(target.partition(":")[0])
        if board.pieces(draft.value("attackers")[0]).side is Side.PLA and where in taken:
            draft.supply(captured_before=True)


def check_cities(book: Notebook, action: OnBoard[Any], referee: Referee) -> None:
    if action.has_board and book.is_at((board := action.given_board).position.turn):
        for where in sorted(_disputed(book, board)):
            text = "the game has the PLA holding {}; if it does, add {} to --pla-holds"
            referee.warn(text, board.ground.cities[where].name, board.label(where))


def _disputed(book: Notebook, board: Board) -> set[Hex]:
    """The PLA's cities that the board would give to the KMT, though no KMT unit is in them."""
    cities = set(board.ground.called(*book.pla_cities)) - board.pla_holds
    return {where for where in cities if not board.at(Side.KMT, where).fighters}


# A question about a board, to which both the doctrine and the cities matter.


def fill_board(book: Notebook, draft: Draft) -> Board | None:
    return fill_cities(book, draft) if fill_doctrine(book, draft) else None


def check_board(book: Notebook, action: OnBoard[Any], referee: Referee) -> None:
    check_doctrine(book, action.conventional, action.turn, referee)
    check_cities(book, action, referee)
