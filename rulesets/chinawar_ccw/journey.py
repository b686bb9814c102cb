"""What the two questions about movement share: the unit, its points and the loads that are left."""

from fractions import Fraction
from typing import TypeVar

from chinawar.adjudication import Input, Referee, option
from chinawar.errors import BadInput
from chinawar.hexgrid import Hex
from chinawar_ccw.board import Board
from chinawar_ccw.control import Control
from chinawar_ccw.costs import Cost
from chinawar_ccw.forces import Kind
from chinawar_ccw.mover import Mover
from chinawar_ccw.positions import Hexes
from chinawar_ccw.sketch import OnBoard
from chinawar_ccw.terms import RAIL_LOADS, SEA_LOADS, SUPPLY_MOVES, Side

Outcome = TypeVar("Outcome")

_KMT_MOVES = 6  # taken for a counter that does not say
_PLA_MOVES = {1: 8, 2: 10, 4: 6}  # by strength, as on the three kinds of counter


class Journey(OnBoard[Outcome], kw_only=True):
    mp: Input[Fraction | None] = option("its movement points", default=None, low=0, high=30)
    rail_used: int = option("rail loads already used", default=0, low=0, high=RAIL_LOADS)
    sea_used: int = option("sea loads already used", default=0, low=0, high=SEA_LOADS)
    blocked: Input[Hexes] = option(
        "guerrillas that have closed the line this phase", default=(), metavar="HEX,..."
    )
    unblocked: Input[Hexes] = option(
        "guerrillas that have failed to", default=(), metavar="HEX,..."
    )

    def mover(self, referee: Referee, board: Board, text: str) -> Mover:
        pieces = board.pieces(text)
        if len(set(pieces.force)) > 1:
            label = board.label(pieces.where)
            referee.assume("the {} moves alone (name another as {}:UNIT)", pieces.lead, label)
        elif len(pieces.force) > 1:
            referee.assume("one unit moves alone")
        mover = Mover(referee, Control(referee, board), pieces)
        if mover.is_exposed(mover.start):
            referee.warn("it starts unescorted in a PLA ZOC, which destroys it (12.3.A)")
        elif mover.strands_supply:
            text = "supply that it leaves unescorted in {} is destroyed"
            referee.now("12.3.A", text, board.label(mover.start))
        return mover

    def assumes_mp(self, mover: Mover) -> bool:
        return self.mp is None and not mover.unit.movement and mover.unit.kind is not Kind.SUPPLY

    def allowance(self, referee: Referee, mover: Mover) -> Cost:
        unit = mover.unit
        if self.mp is not None:
            return self.mp
        if not self.assumes_mp(mover):
            return unit.movement or SUPPLY_MOVES
        moves = _KMT_MOVES if mover.side is Side.KMT else _PLA_MOVES.get(int(unit.attack), 8)
        referee.assume("it has {} MP", moves)
        return moves

    def closed_lines(self, board: Board) -> tuple[set[Hex], set[Hex]]:
        """The guerrillas that stop trains, and those that have yet to roll (15.2)."""
        blocked = board.ground.hexes("--blocked", self.blocked)
        unblocked = board.ground.hexes("--unblocked", self.unblocked)
        if both := blocked & unblocked:
            raise BadInput(f"{board.named(both)} is both --blocked and --unblocked; keep one")
        return blocked, (board.guerrillas & board.ground.rail_hexes) - blocked - unblocked
