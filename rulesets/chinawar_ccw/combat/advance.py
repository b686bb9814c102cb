"""Rule 16.3.7: who may follow up into a hex that combat has emptied."""

from itertools import combinations

from attrs import frozen

from chinawar.adjudication import Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.hexgrid import Hex
from chinawar.values import counted
from chinawar_ccw.board.drawing import marked
from chinawar_ccw.board.map import Hexes
from chinawar_ccw.board.position import Board, Pieces
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.board.spoils import tell_spoils
from chinawar_ccw.board.stack_limit import Stacking
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.pieces.forces import Kind, Unit
from chinawar_ccw.terms import GREAT_CITY, Side


@frozen
class AdvanceOutcome:
    hex: str
    hexes: tuple[str, ...]
    """Those from which units may come."""
    units: int
    """The most combat units and CP that may."""
    captures: bool
    bonus: bool

    def __str__(self) -> str:
        if not self.units:
            return f"No unit may advance into {self.hex}"
        return f"{counted(self.units, 'unit')} may advance into {self.hex}"


class Advance(OnBoard[AdvanceOutcome]):
    """Say who may advance after combat, and what the advance gains."""

    examples = ("0504 --attackers 0505,0604 --map 12x10 --pla 0505:1+1,0604 --cities 0504:4",)
    usual_options = "attackers position map kmt pla cities"

    hex: str = argument("the hex that was attacked")
    attackers: Input[Hexes] = option("the hexes that attacked it", default=(), metavar="HEX,...")
    captured_before: bool = flag("the PLA has taken this city once already")

    def validate(self) -> None:
        if not self.attackers:
            raise BadInput("say which hexes attacked, as in --attackers 0505,0604")
        super().validate()

    def adjudicate(self, referee: Referee) -> AdvanceOutcome:
        board = self.board(referee)
        target, attackers = board.grid.hex(self.hex), board.several(self.attackers)
        side, control = attackers[0].side, Control(referee, board)
        if any(pieces.side is not side for pieces in attackers) or board.at(side, target):
            raise BadInput("the attackers must be of one side, and the hex attacked not theirs")
        referee.assume("they attacked, and every defender has gone")
        closed = target in board.ground.foreign or target in board.ground.sea
        referee.require(not closed, "8.3.D", "no unit may enter the sea, Mongolia or Korea")
        able = {
            pieces.where: able_to_advance(referee, board, pieces, target) for pieces in attackers
        }
        units = [unit for some in able.values() for unit in some]
        most = _most(referee, Stacking(referee, board, side), target, units)
        if any(pieces.force.of(Kind.HQ, Kind.SUPPLY) for pieces in attackers):
            referee.note("16.3.7.B", "HQs and supply may go along, and take no place")
        if side is Side.KMT and target in board.bases:
            referee.now("9.3", "remove the marker, if the attack's result destroyed it")
        elif side is Side.KMT and target in control.base_area:
            referee.now("9.1.E", "the Base Area's point is cancelled there while the KMT stays")
        again = self.captured_before or target in board.captured
        captures, bonus = gains(referee, board, side, target, again) if most else (False, False)
        if side is Side.PLA and most:
            tell_spoils(referee, control, [target])
        origins = [where for where, some in able.items() if some]
        escorted = board.holding(side, Kind.SUPPLY) - board.holding(side, Kind.HQ)
        if escorted.intersection(origins, control.of(Side.PLA)):
            referee.now("12.3.A", "supply that is left unescorted in a PLA ZOC is destroyed")
        answer = marked(origins, "*", "may advance") | marked([target], "@", "target")
        control.draw([target], answer, None)
        return AdvanceOutcome(board.label(target), board.labels(origins), most, captures, bonus)


def able_to_advance(referee: Referee, board: Board, pieces: Pieces, target: Hex) -> list[Unit]:
    label, step = board.label(pieces.where), (pieces.where, target)
    referee.require(pieces.where.distance(target) == 1, "16.0.B", "{} is not beside it", label)
    referee.require(step not in board.ground.lakes, "16.5", "{} is across a lake", label)
    if pieces.force.of(Kind.CP) and step not in board.ground.tracks:
        referee.note("8.10.A", "the CP in {} has no road or railway to follow", label)
        return pieces.force.of(Kind.COMBAT)
    return list(pieces.force.fighters)


def _most(referee: Referee, stacking: Stacking, target: Hex, units: list[Unit]) -> int:
    rule, limit = stacking.limit(target)
    if limit is None:
        referee.note(rule, "the hex holds any number")
        return len(units)
    referee.note(rule, "the hex holds {}", counted(limit, "unit"))
    # Units of one kind and command are alike here, so a stack's worth of each is enough to try.
    alike: dict[object, list[Unit]] = {}
    for unit in units:
        alike.setdefault((unit.kind, not unit.is_gun and unit.name), []).append(unit)
    units = [unit for group in alike.values() for unit in group[:limit]]
    for number in range(min(limit, len(units)), 0, -1):
        faults = [stacking.faults(target, group) for group in combinations(units, number)]
        for fault in dict.fromkeys(fault for some in faults for fault in some):
            referee.note(*fault)
        if not all(faults):
            return number
    return 0


def gains(
    referee: Referee, board: Board, side: Side, target: Hex, again: bool
) -> tuple[bool, bool]:
    points, pla = board.ground.points(target), side is Side.PLA
    captures = board.changes_hands(target, side)
    prize = pla and captures and points >= GREAT_CITY
    if prize and again:
        referee.note("19.4.1.A", "no bonus unit: only the first capture earns one")
    bonus = prize and not again
    if captures:
        referee.now("5.0.C", "the {} takes control of {}", side.name, counted(points, "point"))
    if bonus:
        referee.assume("a first capture")
        referee.now("19.4.1", "place a 2-10 there, if one is free; it cannot attack in this phase")
    return captures, bonus
