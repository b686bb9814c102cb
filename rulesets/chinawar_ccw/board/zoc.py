"""Section 7: which hexes each side controls, and why."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from attrs import frozen

from chinawar.adjudication import Referee, argument
from chinawar.hexgrid import Hex
from chinawar_ccw.board.drawing import Drawing, Mark, marked
from chinawar_ccw.board.position import Board
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.rulings import PoliceZoc
from chinawar_ccw.terms import GREAT_CITY, Side


class _of_the_board:  # noqa: N801
    """A set that no ruling changes, worked out once for all the questions about a board."""

    def __init__(self, work_out: Callable[["Control"], set[Hex]]) -> None:
        self._work_out = work_out

    def __get__(self, control: "Control", owner: object) -> set[Hex]:
        name = self._work_out.__name__
        if (found := control.board.derived.get(name)) is None:
            found = control.board.derived[name] = self._work_out(control)
        return found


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

    def exposed_supply(self) -> set[Hex]:
        """The supply units that have no escort in a PLA ZOC, and so are destroyed (12.3.A)."""
        lone = self.board.lone_supply()
        return lone and lone & self._pla

    def is_safe_for_supply(self, where: Hex) -> bool:
        return where in self.board.held[Side.KMT] or where not in self._pla  # 12.3.A

    def drawing(
        self, focus: Sequence[Hex], answer: Mapping[Hex, Mark], against: Side | None
    ) -> Drawing:
        """The answer on the board, with the ZOC of the side `against` the one asking."""
        zoc = self.of(against) if against else set()
        return Drawing(self.board, self.base_area, zoc, focus, answer, against)

    def draw(self, focus: Sequence[Hex], answer: Mapping[Hex, Mark], against: Side | None) -> None:
        self.referee.show(self.drawing(focus, answer, against))

    @cached_property
    def _kmt(self) -> set[Hex]:
        if self._police and self.referee.ruled(PoliceZoc.YES):
            return self._kmt_units | self._police_zoc
        return self._kmt_units

    @_of_the_board
    def _police(self) -> set[Hex]:
        return self.board.holding(Side.KMT, Kind.CP)

    @_of_the_board
    def _police_zoc(self) -> set[Hex]:
        return self.around(self._police) & self.board.ground.track_hexes  # 7.4

    @_of_the_board
    def _kmt_units(self) -> set[Hex]:
        return self.around(self.board.holding(Side.KMT, Kind.COMBAT)) | self._police

    @_of_the_board
    def _pla(self) -> set[Hex]:
        return self.pla_units | self.base_zoc

    @_of_the_board
    def pla_units(self) -> set[Hex]:
        return self.around(self.board.held[Side.PLA]) - self.board.forts  # 10.4

    @_of_the_board
    def base_zoc(self) -> set[Hex]:
        return self.base_area & self.around(self.board.bases)  # 7.3.A, 7.5

    @_of_the_board
    def base_area(self) -> set[Hex]:
        board = self.board
        area = self.area_of(board.bases) - board.forts  # 10.4
        # 3.2.C frees a great city beside a marker, and not one under it.
        cities = area.intersection(board.ground.cities) - board.bases
        return area - {at for at in cities if board.kmt_city(at) >= GREAT_CITY}


@frozen
class ZocOutcome:
    hex: str
    kmt: bool
    pla: bool
    base_area: bool

    def __str__(self) -> str:
        if self.kmt and self.pla:
            return f"{self.hex} is in the ZOC of both sides"
        whose = "a KMT" if self.kmt else "a PLA" if self.pla else "no"
        return f"{self.hex} is in {whose} ZOC"


class Zoc(OnBoard[ZocOutcome]):
    """Say whose zones of control reach a hex, and why."""

    examples = ("0505 --map 12x10 --kmt 0506 --pla 0504 --lakes 0504-0505",)
    usual_options = "position map kmt pla"

    hex: str = argument("the hex")

    def adjudicate(self, referee: Referee) -> ZocOutcome:
        board = self.board(referee)
        control, where = Control(referee, board), board.grid.hex(self.hex)
        for near in (where, *board.grid.neighbors(where)):
            _explain(referee, control, near, where)
        kmt, pla = (where in control.of(side) for side in Side)
        if where in control.base_area - control.base_zoc:
            referee.note("9.0.B", "it is part of the Base Area all the same")
        if kmt and where in control.base_area:
            referee.note("7.3.C", "a KMT ZOC reaches into a Base Area")
        if pla and where in board.held[Side.KMT]:
            referee.note("7.6", "the KMT unit here opens the hex to supply and trains")
        if where in board.guerrillas.union(*map(board.grid.neighbors, board.guerrillas)):
            referee.note("15.4", "a guerrilla has no ZOC")
        against = Side.KMT if kmt and not pla else Side.PLA
        control.draw([where], marked([where], "@", "this hex"), against)
        return ZocOutcome(board.label(where), kmt, pla, where in control.base_area)


def _explain(referee: Referee, control: Control, source: Hex, where: Hex) -> None:
    """What each piece in `source` does to the hex."""
    board, label = control.board, control.board.label(source)
    kmt = board.at(Side.KMT, source)
    by_police = where in control.of(Side.KMT) and where in board.ground.track_hexes | {source}
    for present, piece, rule, controls in (
        (kmt.of(Kind.COMBAT), "KMT unit", "7.0", True),
        (kmt.of(Kind.CP) and not kmt.of(Kind.COMBAT), "CP", "7.4", by_police),
        (board.at(Side.PLA, source), "PLA unit", "7.0", where in control.pla_units),
        (source in board.bases, "marker", "7.3.A", where in control.base_zoc),
    ):
        if not present:
            continue
        if {source, where} & board.ground.foreign:
            referee.note("17.5.B", "the {} in {} controls nothing over the frontier", piece, label)
        elif where not in control.around([source]):
            referee.note("7.5", "water stops the ZOC of the {} in {}", piece, label)
        elif controls:
            referee.note(rule, "the {} in {} controls it", piece, label)
        elif piece == "CP":
            referee.note(rule, "the CP in {} does not control it", label)
        elif where in board.forts:
            referee.note("10.4", "the fortress shuts out the {} in {}", piece, label)
        else:
            referee.note("3.2.C", "a KMT city of 4 or 5 points shuts out the marker in {}", label)
