"""Section 7 as a question: is this hex in a zone of control?"""

from attrs import frozen

from chinawar.adjudication import Referee, argument
from chinawar.hexgrid import Hex
from chinawar_ccw.control import Control
from chinawar_ccw.drawing import Drawing, marked
from chinawar_ccw.forces import Kind
from chinawar_ccw.sketch import OnBoard
from chinawar_ccw.terms import Side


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
        referee.show(Drawing(control, [where], marked([where], "@", "this hex"), against))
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
