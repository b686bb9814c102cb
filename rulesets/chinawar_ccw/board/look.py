"""A plain look at the board: all of it, or the hexes around one."""

from attrs import frozen

from chinawar.adjudication import Referee, argument
from chinawar_ccw.board.drawing import WholeMap, marked
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.terms import Side

_AROUND = 3


@frozen
class LookOutcome:
    hex: str | None
    facts: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.hex}: {'; '.join(self.facts)}" if self.hex else "The whole map"


class Look(OnBoard[LookOutcome]):
    """Draw the whole board, or the hexes around one."""

    examples = ("--map 12x10 --kmt 0505 --bases 0808", "0505 --map 12x10 --kmt 0505:4+hq")
    usual_options = "position map kmt pla"

    hex: str | None = argument("the hex to close in on", default=None)

    def adjudicate(self, referee: Referee) -> LookOutcome:
        board = self.board(referee)
        control, ground = Control(referee, board), board.ground
        if self.hex is None:
            referee.note("2.1", "a line is a row of hexes; name a hex to see how they touch")
            referee.show(WholeMap(board, control.base_area, set(), (), {}, None))
            return LookOutcome(None)
        where = board.grid.hex(self.hex)
        closed = "sea" if where in ground.sea else "Mongolia or Korea" * (where in ground.foreign)
        holder = Side.PLA if where in board.pla_holds else Side.KMT
        facts = [
            closed or ground.terrain.get(where, "clear"),
            f"{ground.cities[where]}, the {holder.name}'s" if where in ground.cities else "",
            f"{ground.zones[where].title()} zone" if where in ground.zones else "",
            *(f"{side.name} {force}" for side in Side if (force := board.at(side, where))),
        ]
        referee.note("2.1", "the hexes within {} of it", _AROUND)
        near = [at for at in where.within(_AROUND - 1) if at in board.grid]
        control.draw(near, marked([where], "@", "this hex"), None)
        return LookOutcome(board.label(where), tuple(filter(None, facts)))
