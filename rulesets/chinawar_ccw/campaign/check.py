"""A look over a whole position, for what the players may have missed."""

from collections import Counter
from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Referee, Step, flag
from chinawar.errors import BadInput
from chinawar.hexgrid import Hex
from chinawar.values import counted
from chinawar_ccw.board.drawing import marked
from chinawar_ccw.board.position import Board
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.board.stack_limit import Stacking
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.campaign.setup import setup_faults
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.pieces.war_zones import garrison_needed
from chinawar_ccw.supply.lines import SupplyLines, assume_sources
from chinawar_ccw.terms import BASE_MARKERS, Side, Zone


@frozen
class CheckOutcome:
    findings: int
    overstacked: tuple[str, ...]
    isolated: tuple[str, ...]
    exposed: tuple[str, ...]
    """Supply units alone in a PLA ZOC."""
    weak_garrisons: tuple[Zone, ...]

    def __str__(self) -> str:
        return (
            f"{counted(self.findings, 'thing')} to see to" if self.findings else "All is in order"
        )


class Check(OnBoard[CheckOutcome]):
    """Look over a position for overstacking, isolated units, exposed supply and weak garrisons."""

    examples = ("--map 12x10 --kmt 0505:4+3+2,0303:supply --pla 0304 --bases 0808",)
    usual_options = "position map kmt pla bases setup"

    setup: bool = flag("hold it to the rules for the set-up too")

    def adjudicate(self, referee: Referee) -> CheckOutcome:
        board = self.board(referee)
        if self.setup and len(board.bases) > BASE_MARKERS:
            raise BadInput(f"bases: the game has only {BASE_MARKERS} markers; take some out")
        control = Control(referee, board)
        stacking = dict(overstacked(referee, board))
        findings = [
            Step(rule, f"{board.label(where)}: {text}")
            for where, faults in stacking.items()
            for rule, text in faults
        ]
        isolated: set[Hex] = set()
        for side in Side:
            assume_sources(referee, board, side)
            lines = SupplyLines(control, side)
            pieces = board.stacks[side].keys() | (board.forts if side is Side.KMT else set())
            if cut_off := {where for where in pieces if not lines.supplies(where)}:
                findings.append(Step("11.3", f"{board.named(cut_off)}: {side.name} isolated"))
                isolated |= cut_off
        if exposed := control.exposed_supply():
            findings.append(Step("12.3.A", f"{board.named(exposed)}: lone supply is destroyed"))
        if weak := weak_garrisons(board):
            referee.assume("each zone is shown whole")
        findings += [Step("19.5.2", f"{z.title()} has only {n} of its 3") for z, n in weak.items()]
        findings += _misplaced(board)
        findings += setup_faults(referee, control) if self.setup else ()
        for finding in findings:
            referee.tell(*finding)
        answer = marked(isolated, "x", "isolated") | marked(stacking, "!", "overstacked")
        answer |= marked(exposed, "*", "exposed")
        if focus := sorted(answer or {*board.stacks[Side.KMT], *board.stacks[Side.PLA]}):
            control.draw(focus, answer, Side.PLA)
        labels = board.labels(stacking), board.labels(isolated), board.labels(exposed)
        return CheckOutcome(len(findings), *labels, tuple(weak))


def overstacked(referee: Referee, board: Board) -> Iterator[tuple[Hex, list[Step]]]:
    for side in Side:
        stacking = Stacking(referee, board, side)
        for where, force in sorted(board.stacks[side].items()):
            if faults := stacking.faults(where, force.units):
                yield where, faults


def headcounts(board: Board) -> dict[Zone, int]:
    """The KMT's combat units and CP in each zone that the map shows (19.5.2.A)."""
    zones = board.ground.zones
    units: Counter[Zone | None] = Counter()
    for where, force in board.stacks[Side.KMT].items():
        units[zones.get(where)] += len(force.fighters)
    shown = set(zones.values())
    return {zone: units[zone] for zone in Zone if zone in shown}


def weak_garrisons(board: Board) -> dict[Zone, int]:
    return {zone: n for zone, n in headcounts(board).items() if n < garrison_needed(zone)}


def _misplaced(board: Board) -> Iterator[Step]:
    ground = board.ground
    for rule, hexes, fault in (
        (
            "8.10",
            board.holding(Side.KMT, Kind.CP) - ground.track_hexes,
            "a CP is off road and rail",
        ),
        ("17.5.A", board.stacks[Side.KMT].keys() & ground.foreign, "the KMT cannot be abroad"),
        ("15.1.A", board.guerrillas - ground.rail_hexes, "a guerrilla is off the railway"),
        ("8.6.B", board.aircraft & board.pla_holds, "the city has fallen, so lift its aircraft"),
    ):
        if hexes:
            yield Step(rule, f"{board.named(hexes)}: {fault}")
    if len(board.bases) > BASE_MARKERS:
        yield Step("3.1", f"{len(board.bases)} markers are more than the game's {BASE_MARKERS}")
