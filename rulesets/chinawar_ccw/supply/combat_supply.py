"""Rule 11.4: which supply units can feed an attack?"""

from attrs import frozen

from chinawar.adjudication import Referee, argument
from chinawar_ccw.board.drawing import marked
from chinawar_ccw.board.position import some
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.pieces.forces import Kind, only_ningsias
from chinawar_ccw.supply.lines import ATTACK_SUPPLY_RANGE, SupplyLines
from chinawar_ccw.terms import Side


@frozen
class CombatSupplyOutcome:
    hex: str
    supplied: bool
    sources: tuple[str, ...] = ()
    """The hexes of the supply units that could feed it."""
    assumed: bool = False
    """Whether it is only taken as met, because the sketch has no supply unit."""

    def __str__(self) -> str:
        if self.assumed:
            return f"Attack supply for {self.hex} is assumed, not checked"
        source = f", from {some(self.sources, 'or')}" if self.sources else ""
        return f"{self.hex} has {'' if self.supplied else 'no '}attack supply{source}"


class CombatSupply(OnBoard[CombatSupplyOutcome]):
    """Say which supply units can feed an attack from a hex."""

    examples = ("0505 --map 12x10 --kmt 0505,0507:supply --pla 0504",)
    usual_options = "position map kmt pla"

    hex: str = argument("the attacker's hex")

    def adjudicate(self, referee: Referee) -> CombatSupplyOutcome:
        board = self.board(referee)
        where, side, _ = board.pieces(self.hex)
        if side is Side.PLA:
            referee.note("11.4.2", "the PLA is always in attack supply")
            return CombatSupplyOutcome(board.label(where), True)
        placed = board.holding(side, Kind.SUPPLY)
        if not placed and self.position is None:
            referee.assume("attack supply, since the sketch has no supply unit")
            text = "to check it, add the supply units to --kmt, as in {}:4+supply"
            referee.now("11.4.1.A", text, board.label(where))
            return CombatSupplyOutcome(board.label(where), True, assumed=True)
        lines = SupplyLines(Control(referee, board), side)
        depots = lines.depots(where)
        near = {depot for depot in placed if depot.distance(where) <= ATTACK_SUPPLY_RANGE}
        referee.note("11.4.1.A", "supply units within two hexes: {}", board.named(near))
        for depot in sorted(near - depots.keys()):
            if only_ningsias(board.at(side, depot).of(Kind.SUPPLY)):
                referee.note("12.4.B", "Ningsia's feeds only units in that city")
            else:
                referee.note(
                    "11.4.1.A", "no clear path of two hexes reaches {}", board.label(depot)
                )
        if depots:
            referee.remind("11.4.1.D", "a unit that feeds an attack is removed when the phase ends")
        answer = marked(near, "x", "cannot feed it") | marked(depots, "*", "can feed it")
        answer |= marked([where], "@", "this hex")
        lines.control.draw([where], answer, Side.PLA)
        return CombatSupplyOutcome(board.label(where), bool(depots), board.labels(depots))
