"""Rules 11.1 and 11.2: is this unit in supply?"""

from attrs import frozen

from chinawar.adjudication import Referee, argument
from chinawar.hexgrid import Hex
from chinawar_ccw.board.drawing import marked
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.supply.lines import SupplyLines, assume_sources
from chinawar_ccw.terms import Side


@frozen
class SupplyOutcome:
    hex: str
    side: Side
    supplied: bool
    route: tuple[str, ...] = ()
    """From the unit to its source."""
    cut_by: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.hex} is {'in supply' if self.supplied else 'isolated'}"


class Supply(OnBoard[SupplyOutcome]):
    """Trace a unit's supply route, or show the hexes that cut it."""

    examples = (
        "0505 --map 12x10 --kmt 0505,0506 --pla 0404 --bases 0808",
        "0505 --map 12x10 --kmt 0505 --pla 0504,0506",
    )
    usual_options = "position map kmt pla bases"

    hex: str = argument("the hex of the unit or fortress")

    def adjudicate(self, referee: Referee) -> SupplyOutcome:
        board = self.board(referee)
        where = board.grid.hex(self.hex)
        side = Side.KMT if where in board.forts else board.pieces(self.hex).side
        lines = SupplyLines(Control(referee, board), side)
        assume_sources(referee, board, side)
        if where in board.forts:
            referee.note("10.6", "a fortress needs supply as a unit does")
        if route := lines.route(where):
            _explain_route(referee, lines, route)
            answer = marked(route, "*", "route")
            outcome = SupplyOutcome(board.label(where), side, True, tuple(map(board.label, route)))
        else:
            pocket = lines.pocket(where)
            cordon = lines.cordon(pocket)
            _explain_cordon(referee, lines, pocket, cordon)
            answer = marked(cordon - board.ground.sea, "x", "cuts supply")
            outcome = SupplyOutcome(board.label(where), side, False, cut_by=board.labels(cordon))
        answer |= marked([where], "@", "this hex")
        lines.control.draw([where], answer, side.enemy)
        return outcome


def _explain_route(referee: Referee, lines: SupplyLines, route: list[Hex]) -> None:
    board, ground, source = lines.board, lines.ground, route[-1]
    if len(route) > 1:
        referee.note("11.1.B", "route {}", board.joined(route))
    if opened := set(route[1:]) & board.held[lines.side] & lines.control.of(lines.side.enemy):
        referee.note("11.1.B", "a friend cancels the ZOC in {}", board.named(opened))
    if desert := set(route[1:-1]) & ground.desert:
        referee.note("11.1.C", "a road or railway crosses the desert in {}", board.named(desert))
    if route[0] in ground.foreign:
        referee.note("17.5.B", "a unit in Mongolia or Korea may trace through it")
    if lines.side is Side.PLA:
        referee.note("11.2.1", "{} is in a Base Area", board.label(source))
    elif source in ground.south and source not in ground.ports:
        referee.note("11.2.2.A", "{} is on the south edge", board.label(source))
    elif source in ground.ports:
        referee.note("11.2.2.C", "{} is a KMT port", board.label(source))
    else:
        referee.note("11.2.3", "{} has an aircraft, for this turn only", board.label(source))


def _explain_cordon(
    referee: Referee, lines: SupplyLines, pocket: set[Hex], cordon: set[Hex]
) -> None:
    board, ground, enemy = lines.board, lines.ground, lines.side.enemy.name
    if not lines.sources:
        rule = "11.2.2" if lines.side is Side.KMT else "11.2.1"
        referee.note(rule, "no {} source on this map is open", lines.side.name)
    left = set(cordon)
    over_water = cordon.difference(*map(ground.beside, pocket))
    for rule, cause, hexes in (
        ("11.1.B", f"{enemy} units", lines.enemies),
        ("11.1.E", "a Base Area", lines.bases),
        ("11.1.B", f"{enemy} ZOCs", lines.zoc),
        ("11.1.D" if lines.side is Side.PLA else "11.2.2.C", "the sea", ground.sea),
        ("8.3.D", "Mongolia or Korea", ground.foreign),
        ("11.1.C", "trackless desert", ground.desert - over_water),
    ):
        if cut := left & hexes:
            referee.note(rule, "cut by {}: {}", cause, board.named(cut))
            left -= cut
    if cut := left & over_water:
        referee.note("11.1.B", "a lake hexside bars the way to {}", board.named(cut))
    if cut := left - over_water:
        referee.note("11.1.C", "no road or railway leaves the desert for {}", board.named(cut))
    text = "it moves and defends as usual, and dies two player-turns after the one that cut it off"
    referee.now("11.3.B", text)
