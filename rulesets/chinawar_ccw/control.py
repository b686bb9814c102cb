"""Section 7: which hexes each side controls."""

from collections.abc import Iterable
from functools import cached_property

from chinawar.adjudication import Referee
from chinawar.hexgrid import Hex
from chinawar_ccw.board import Board
from chinawar_ccw.forces import Kind
from chinawar_ccw.rulings import PoliceZoc
from chinawar_ccw.terms import GREAT_CITY, Side


class Control:
    """The zones of control on a board, under the rulings in force."""

    def __init__(self, referee: Referee, board: Board) -> None:
        self.referee = referee
        self.board = board

    def of(self, side: Side) -> set[Hex]:
        return self._kmt if side is Side.KMT else self._pla

    def around(self, hexes: Iterable[Hex]) -> set[Hex]:
        """Those hexes and their neighbours, but not over water (7.5) or the frontier (17.5)."""
        ground = self.board.ground
        inside = set(hexes) - ground.foreign
        return inside.union(*map(ground.beside, inside)) - ground.foreign

    def area_of(self, markers: Iterable[Hex]) -> set[Hex]:
        """Each marker's hex and the land around it, even over a lake hexside (9.0.B)."""
        ground = self.board.ground
        inside = set(markers) - ground.foreign
        return inside.union(*map(ground.grid.neighbors, inside)) - ground.foreign - ground.sea

    def supply_overrun(self, entered: set[Hex]) -> set[Hex]:
        """The supply units that a PLA unit destroys by entering these hexes (10.4, 12.3.A)."""
        return self.board.lone_supply() & (self.around(entered) - (self.board.forts - entered))

    @cached_property
    def _kmt(self) -> set[Hex]:
        board = self.board
        police = board.holding(Side.KMT, Kind.CP)
        zoc = self.around(board.holding(Side.KMT, Kind.COMBAT)) | police
        if police and self.referee.ruled(PoliceZoc.YES):
            zoc |= self.around(police) & board.ground.track_hexes  # 7.4
        return zoc

    @cached_property
    def _pla(self) -> set[Hex]:
        return self.pla_units | self.base_zoc

    @cached_property
    def pla_units(self) -> set[Hex]:
        return self.around(self.board.held[Side.PLA]) - self.board.forts  # 10.4

    @cached_property
    def base_zoc(self) -> set[Hex]:
        return self.base_area & self.around(self.board.bases)  # 7.3.A, 7.5

    @cached_property
    def base_area(self) -> set[Hex]:
        board = self.board
        area = self.area_of(board.bases) - board.forts  # 10.4
        # 3.2.C frees a great city beside a marker, and not one under it.
        return {at for at in area if at in board.bases or board.kmt_city(at) < GREAT_CITY}
