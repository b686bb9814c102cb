"""Section 6, with what 10.3 and 13 add to it: which units may share a hex."""

from collections.abc import Hashable, Sequence

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, Step, argument, flag, option
from chinawar.errors import BadInput
from chinawar.hexgrid import Hex
from chinawar_ccw.board.position import Board
from chinawar_ccw.pieces.forces import MAX_UNITS, Force, Kind, Unit
from chinawar_ccw.pieces.limits import Limit, ill_matched, limit, too_many
from chinawar_ccw.pieces.war_zones import Commands
from chinawar_ccw.pieces.warfare import has_changed, is_conventional
from chinawar_ccw.terms import LAST_TURN, Side


class Stacking:
    """The same rules, for the hexes of a board."""

    def __init__(self, referee: Referee, board: Board, side: Side) -> None:
        self._referee, self._board, self._side = referee, board, side
        turn = board.position.turn
        declared = has_changed(board.position.conventional, turn)
        self.conventional = side is Side.PLA and is_conventional(referee, declared, turn)

    def limit(self, where: Hex) -> Limit:
        return limit(self._referee, self._side, where in self._board.forts, self.conventional)

    def room(self, where: Hex) -> int:
        most = self.limit(where)[1]
        return most - len(self._board.at(self._side, where).fighters) if most else MAX_UNITS

    @property
    def terms(self) -> Hashable:
        """All that `faults` reads, besides the hex and its units."""
        board, position = self._board, self._board.position
        excused = position.hq_lost, position.abandoned, position.hq_retreated
        zones = frozenset((command, board.hq_zone(command)) for command in board.hqs)
        return (
            (frozenset(board.forts), zones, excused)
            if self._side is Side.KMT
            else self.conventional
        )

    def faults(self, where: Hex, units: Sequence[Unit]) -> list[Step]:
        board, position = self._board, self._board.position
        faults = list(too_many(units, *self.limit(where)))
        if self._side is Side.KMT and where not in board.forts:
            excused = (*position.abandoned, *position.hq_retreated)  # 13.4.B, 13.8
            commands = {unit.command for unit in units if unit.kind is Kind.COMBAT}
            away = any(board.is_away(c, where) and c not in excused for c in commands)
            faults += ill_matched(units, away)
        return faults


@frozen
class StackLimitOutcome:
    units: int
    limit: int | None
    """None if there is none."""

    def __str__(self) -> str:
        if self.limit is None:
            return "The hex may hold any number of units"
        if not self.units:
            return f"The hex may hold {self.limit} units"
        return f"The stack fills {self.units} of {self.limit} places"


class StackLimit(Action[StackLimitOutcome]):
    """Give a hex's stacking limit, or check a stack against it."""

    examples = ("kmt 4:honan+cp+hq", "kmt 4:honan+3:peking+2:shansi --fortress", "pla --turn 12")
    usual_options = "fortress conventional"

    side: Input[Side] = argument("whose units")
    units: Input[Force] = argument("the units in the hex", default="none")
    fortress: bool = flag("the hex is a KMT fortress")
    hq_away: Input[Commands] = option("commands whose HQ is in another zone, or all", default=())
    hq_retreated: Input[Commands] = option(
        "those whose HQ was driven there in this player-turn, or all", default=()
    )
    conventional: bool = flag("the PLA has changed to Conventional Warfare")
    turn: int | None = option("the game turn", default=None, low=1, high=LAST_TURN)

    def validate(self) -> None:
        self.units.check_side(self.side)
        if self.side is Side.PLA and (self.hq_away.anyone or self.hq_retreated.anyone):
            raise BadInput("only the KMT has HQs; leave out --hq-away and --hq-retreated")
        if (self.hq_away.zones or self.hq_retreated.zones) and None in self.units.commands:
            raise BadInput("say whose the units are, as in 4:honan, or use `all` for a command")

    def adjudicate(self, referee: Referee) -> StackLimitOutcome:
        kmt, units = self.side is Side.KMT, self.units.units
        referee.require(kmt or not self.fortress, "10.0.A", "only the KMT holds fortresses")
        conventional = not kmt and is_conventional(referee, self.conventional, self.turn)
        rule, most = limit(referee, self.side, self.fortress, conventional)
        what = "combat units or CP" if kmt else "units"
        referee.note(rule, "{} {} to this hex", most or "any number of", what)
        faults = list(too_many(units, rule, most))
        if self.units.of(Kind.HQ, Kind.SUPPLY):
            referee.note("6.1.B", "HQs, leaders and supply take no place")
        excused = [command for command in self.units.commands if command in self.hq_retreated]
        away = [command for command in self.units.commands if command in self.hq_away]
        if excused:
            referee.note("13.8", "an HQ's retreat breaks up no stack until the next turn")
        if kmt and not self.fortress:
            faults += ill_matched(units, any(command not in excused for command in away))
            troops = self.units.of(Kind.COMBAT)
            if len(troops) > 1 and not all(unit.command for unit in troops):
                referee.assume("one command")
            if len(troops) > 1 and not (away or excused):
                referee.assume("its HQ in the zone")
        for fault in faults:
            referee.forbid(*fault)
        return StackLimitOutcome(len(self.units.fighters), most)
