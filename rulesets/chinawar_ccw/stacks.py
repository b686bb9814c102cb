"""Section 6, with what 10.3 and 13 add to it: which units may share a hex."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from chinawar.adjudication import Referee, Step
from chinawar_ccw.forces import MAX_UNITS, Kind, Unit
from chinawar_ccw.terms import FORTRESS_STACK, KMT_STACK, Side
from chinawar_ccw.warfare import MUST_CHANGE_ON, is_conventional, pla_stacking_limit

if TYPE_CHECKING:
    from chinawar.hexgrid import Hex
    from chinawar_ccw.board import Board

Limit = tuple[str, int | None]
"""The rule, and how many combat units and CP it allows; None for any number."""


def limit(referee: Referee, side: Side, fortress: bool, conventional: bool) -> Limit:
    if side is Side.PLA:
        most = pla_stacking_limit(referee, conventional)
        return "6.2" if most else "21.1.A", most
    return ("10.3", FORTRESS_STACK) if fortress else ("6.1.A", KMT_STACK)


def too_many(units: Sequence[Unit], rule: str, most: int | None) -> Iterator[Step]:
    if most and (fighters := sum(unit.fights for unit in units)) > most:
        yield Step(rule, f"{fighters} units are over the limit of {most}")


def ill_matched(units: Sequence[Unit], away: bool) -> Iterator[Step]:
    """What is wrong with KMT units sharing a hex that is no fortress. CP go with any (13.10)."""
    troops = [unit for unit in units if unit.kind is Kind.COMBAT]
    if len({unit.command for unit in troops} - {None}) > 1:
        yield Step("13.7.A", "two commands stack only in a fortress")
    elif away and len(troops) > 1:
        yield Step("13.2.B", "units away from their HQ's zone stack only in a fortress")


class Stacking:
    """The same rules, for the hexes of a board."""

    def __init__(self, referee: Referee, board: "Board", side: Side) -> None:
        self._referee, self._board, self._side = referee, board, side
        turn = board.position.turn
        declared = board.position.conventional or (turn or 0) >= MUST_CHANGE_ON
        self.conventional = side is Side.PLA and is_conventional(referee, declared, turn)

    def limit(self, where: "Hex") -> Limit:
        return limit(self._referee, self._side, where in self._board.forts, self.conventional)

    def room(self, where: "Hex") -> int:
        most = self.limit(where)[1]
        return most - len(self._board.at(self._side, where).fighters) if most else MAX_UNITS

    def faults(self, where: "Hex", units: Sequence[Unit]) -> list[Step]:
        board, position = self._board, self._board.position
        faults = list(too_many(units, *self.limit(where)))
        if self._side is Side.KMT and where not in board.forts:
            excused = (*position.abandoned, *position.hq_retreated)  # 13.4.B, 13.8
            commands = {unit.command for unit in units if unit.kind is Kind.COMBAT}
            away = any(board.is_away(c, where) and c not in excused for c in commands)
            faults += ill_matched(units, away)
        return faults
