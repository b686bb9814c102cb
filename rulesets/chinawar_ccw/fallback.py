"""Section 17: the hexes to which a beaten unit may fall back."""

from typing import NamedTuple

from chinawar.adjudication import Referee, Step
from chinawar.hexgrid import Hex
from chinawar_ccw.board import Pieces
from chinawar_ccw.control import Control
from chinawar_ccw.forces import Kind, Unit
from chinawar_ccw.stacks import Stacking
from chinawar_ccw.terms import MAJOR_CITY, Fallback, Side

_FULL = Step("17.1.2", "full")


class Options(NamedTuple):
    how: Fallback
    hexes: set[Hex]


class Retreater:
    def __init__(self, referee: Referee, control: Control, pieces: Pieces) -> None:
        self.control, self.board = control, control.board
        self.start, self.side, self.unit = pieces.where, pieces.side, pieces.lead
        self.stacking = Stacking(referee, control.board, self.side)
        self.zoc = control.of(self.side.enemy)

    def options(self) -> Options:
        """A free hex if there is one; else a friend's place; else the PLA's escape."""
        if free := self.free(self.unit, self.start):
            return Options(Fallback.ONE_HEX, free)
        near = self.board.grid.neighbors(self.start)
        if taken := {there for there in near if self.displaced_to(there)}:
            return Options(Fallback.DISPLACE, taken)
        if self.side is Side.PLA and (beyond := self._escapes()):
            return Options(Fallback.TWO_HEXES, beyond)
        return Options(Fallback.NONE, set())

    def free(self, unit: Unit, here: Hex) -> set[Hex]:
        near = self.board.grid.neighbors(here)
        return {there for there in near if not self.objection(unit, here, there)} - {self.start}

    def displaced_to(self, there: Hex) -> set[Hex]:
        """Where a friend in that full hex could go to make room (17.1.1). He pushes nobody."""
        if self.objection(self.unit, self.start, there) is not _FULL or there in self.zoc:
            return set()
        if self.stacking.room(there) < 0:
            return set()
        friends = self.board.at(self.side, there).fighters
        return {hex_ for friend in friends for hex_ in self.free(friend, there)}

    def _escapes(self) -> set[Hex]:
        """Over a KMT unit or through its ZOC, to a legal hex beyond (17.1.2.2)."""
        board = self.board
        crossed = [
            near
            for near in board.ground.beside(self.start)
            if near in self.zoc
            or near in board.held[Side.KMT]
            or board.kmt_city(near) >= MAJOR_CITY
        ]
        return {there for near in crossed for there in self.free(self.unit, near)}

    def objection(self, unit: Unit, here: Hex, there: Hex) -> Step | None:
        board, ground, kmt = self.board, self.board.ground, self.side is Side.KMT
        has_friend = there in board.held[self.side]
        for barred, objection in (
            ((here, there) in ground.lakes, Step("17.2", "across a lake")),
            (there in ground.sea, Step("17.1.2", "sea")),
            (there in ground.foreign and kmt, Step("17.5.A", "Mongolia or Korea")),
            ({here, there} <= ground.foreign, Step("17.5.B", "deeper into Mongolia or Korea")),
            (there in board.held[self.side.enemy], Step("17.1", "held by the enemy")),
            (not kmt and board.kmt_city(there) >= MAJOR_CITY, Step("16.1.C", "a KMT city")),
            (
                kmt and there in self.control.base_area and not has_friend,
                Step("9.2.B", "Base Area"),
            ),
            (
                there in self.zoc and not has_friend,
                Step("17.1.2", "enemy ZOC with no friend in it"),
            ),
            (
                unit.kind is Kind.CP and there not in ground.track_hexes,
                Step("8.10.B", "no road or railway for a CP"),
            ),
            (unit.fights and self.stacking.room(there) < 1, _FULL),
        ):
            if barred:
                return objection
        return None
