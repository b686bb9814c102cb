"""Section 17: where a beaten unit may retreat."""

from collections.abc import Collection
from typing import NamedTuple

from attrs import frozen

from chinawar.adjudication import Referee, Step, argument
from chinawar.hexgrid import Hex
from chinawar.values import counted
from chinawar_ccw.board.drawing import marked
from chinawar_ccw.board.position import Pieces, some
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.board.spoils import tell_spoils
from chinawar_ccw.board.stack_limit import Stacking
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.pieces.forces import Kind, Unit
from chinawar_ccw.terms import MAJOR_CITY, Fallback, Side

_FULL = Step("17.1.2", "full")

_HOW = {
    Fallback.ONE_HEX: "Retreat to {}",
    Fallback.DISPLACE: "Retreat to {}, displacing a friend",
    Fallback.TWO_HEXES: "Escape two hexes, to {}",
    Fallback.NONE: "No retreat: the unit stays in its fortress",
}


class Options(NamedTuple):
    how: Fallback
    hexes: set[Hex]


class Retreater:
    def __init__(self, control: Control, pieces: Pieces, leaving: Collection[Hex] = ()) -> None:
        """`leaving` is the hexes whose units must all retreat too, and so shelter nobody."""
        self.leaving = leaving
        self.control, self.board = control, control.board
        self.start, self.side, self.unit = pieces.where, pieces.side, pieces.lead
        self.stacking = Stacking(control.referee, control.board, self.side)
        self.zoc = control.of(self.side.enemy)

    def options(self) -> Options:
        """A free hex if there is one; else a friend's place; else the PLA's escape."""
        if free := self.free(self.unit, self.start):
            return Options(Fallback.ONE_HEX, free)
        near = self.board.grid.neighbors(self.start)
        if taken := {there for there in near if self.displaced_to(there)}:
            return Options(Fallback.DISPLACE, taken)
        if self.side is Side.PLA and (beyond := self._escapes()):
            return Options(Fallback.TWO_HEXES, beyond)
        return Options(Fallback.NONE, set())

    def free(self, unit: Unit, here: Hex) -> set[Hex]:
        near = self.board.grid.neighbors(here)
        return {there for there in near if not self.objection(unit, here, there)} - {self.start}

    def displaced_to(self, there: Hex) -> set[Hex]:
        """Where a friend in that full hex could go to make room (17.1.1). He pushes nobody."""
        if self.objection(self.unit, self.start, there) is not _FULL or there in self.zoc:
            return set()
        if self.stacking.room(there) < 0:
            return set()
        friends = self.board.at(self.side, there).fighters
        return {hex_ for friend in friends for hex_ in self.free(friend, there)}

    def _escapes(self) -> set[Hex]:
        """Over a KMT unit or through its ZOC, to a legal hex beyond (17.1.2.2)."""
        board = self.board
        crossed = [
            near
            for near in board.ground.beside(self.start)
            if near in self.zoc
            or near in board.held[Side.KMT]
            or board.kmt_city(near) >= MAJOR_CITY
        ]
        return {there for near in crossed for there in self.free(self.unit, near)}

    def objection(self, unit: Unit, here: Hex, there: Hex) -> Step | None:
        board, ground, kmt = self.board, self.board.ground, self.side is Side.KMT
        has_friend = there in board.held[self.side] and there not in self.leaving
        for barred, objection in (
            ((here, there) in ground.lakes, Step("17.2", "across a lake")),
            (there in ground.sea, Step("17.1.2", "sea")),
            (there in ground.foreign and kmt, Step("17.5.A", "Mongolia or Korea")),
            ({here, there} <= ground.foreign, Step("17.5.B", "deeper into Mongolia or Korea")),
            (there in board.held[self.side.enemy], Step("17.1", "held by the enemy")),
            (not kmt and board.kmt_city(there) >= MAJOR_CITY, Step("16.1.C", "a KMT city")),
            (
                kmt and there in self.control.base_area and not has_friend,
                Step("9.2.B", "Base Area"),
            ),
            (
                there in self.zoc and not has_friend,
                Step("17.1.2", "enemy ZOC with no friend in it"),
            ),
            (
                unit.kind is Kind.CP and there not in ground.track_hexes,
                Step("8.10.B", "no road or railway for a CP"),
            ),
            (unit.fights and self.stacking.room(there) < 1, _FULL),
        ):
            if barred:
                return objection
        return None


@frozen
class RetreatOutcome:
    hex: str
    hexes: tuple[str, ...]
    eliminated: bool
    how: Fallback

    def __str__(self) -> str:
        if self.eliminated:
            return "No retreat: the unit is eliminated"
        return _HOW[self.how].format(some(self.hexes, "or"))


class Retreat(OnBoard[RetreatOutcome]):
    """Show where a unit may retreat, or that it is lost."""

    examples = (
        "0505 --map 12x10 --kmt 0505,0506 --pla 0404 --bases 0808",
        "0505 --map 12x10 --pla 0505 --kmt 0504,0506",
    )
    usual_options = "position map kmt pla bases"

    hex: str = argument("the unit's hex; 0505:cp picks one from a stack")

    def adjudicate(self, referee: Referee) -> RetreatOutcome:
        board = self.board(referee)
        pieces, control = board.pieces(self.hex), Control(referee, board)
        retreater = Retreater(control, pieces)
        if pieces.where in control.exposed_supply():
            referee.now("12.3.A", "remove it: supply alone in a PLA ZOC is destroyed where it is")
            return RetreatOutcome(board.label(pieces.where), (), True, Fallback.NONE)
        options = how, hexes = retreater.options()
        _explain_barred(referee, retreater)
        if len(board.grid.neighbors(pieces.where)) < 6 or how is not Fallback.ONE_HEX:
            referee.assume("no hex lies off this map")
        in_fortress = pieces.where in board.forts
        if in_fortress:
            referee.now("10.2.C", "a unit in a fortress may stay instead")
        if hexes:
            _instruct(referee, retreater, options)
            _the_rest(referee, retreater, pieces, options)
        elif not in_fortress:
            _remove(referee, pieces)
            _the_rest(referee, retreater, pieces, options)
        answer = marked(hexes, "*", "may retreat here") | marked([pieces.where], "@", "retreats")
        control.draw([pieces.where], answer, pieces.side.enemy)
        eliminated = not hexes and not in_fortress
        return RetreatOutcome(board.label(pieces.where), board.labels(hexes), eliminated, how)


def _explain_barred(referee: Referee, retreater: Retreater) -> None:
    barred: dict[Step, list[Hex]] = {}
    for there in retreater.board.grid.neighbors(retreater.start):
        if objection := retreater.objection(retreater.unit, retreater.start, there):
            barred.setdefault(objection, []).append(there)
    for (rule, cause), hexes in sorted(barred.items()):
        referee.note(rule, "not {}: {}", retreater.board.named(hexes, "or"), cause)


def _remove(referee: Referee, pieces: Pieces) -> None:
    force, rule = pieces.force, "17.1.2.1" if pieces.side is Side.KMT else "17.1.2.2"
    alike = force.of(pieces.lead.kind)
    if pieces.side is Side.PLA:
        referee.note(rule, "nor is a hex open two away, beyond a KMT unit or its ZOC")
    referee.now(rule, "remove {}", "it" if len(alike) == 1 else f"all {len(alike)} units")
    if force.fighters and force.of(Kind.HQ, Kind.SUPPLY):
        referee.now("13.5.A", "HQs and supply are lost with the last unit in the hex")


def _instruct(referee: Referee, retreater: Retreater, options: Options) -> None:
    board, unit, (how, hexes) = retreater.board, retreater.unit, options
    if how is Fallback.DISPLACE:
        for there in sorted(hexes):
            onward = board.named(retreater.displaced_to(there), "or")
            referee.now(
                "17.1.1", "a unit in {} makes room by going to {}", board.label(there), onward
            )
    if how is Fallback.TWO_HEXES:
        referee.note("17.1.2.2", "the PLA may pass over a KMT unit or through its ZOC")
        referee.now("16.3.7.C", "a KMT attacker still advances only one hex")
    if joined := hexes & board.held[retreater.side]:
        text = "in {} it adds nothing to a defense in this phase, and shares the result"
        referee.now("17.3", text, board.named(joined, "or"))
    if retreater.side is Side.KMT and unit.kind is Kind.COMBAT and how is Fallback.ONE_HEX:
        stacks = {there: [*board.at(Side.KMT, there), unit] for there in hexes}
        if mixed := [at for at, units in stacks.items() if retreater.stacking.faults(at, units)]:
            text = "it may not stack in {}, so must leave in its next move or be eliminated"
            referee.now("17.4", text, board.named(mixed, "or"))
    if towns := {at for at in hexes if board.changes_hands(at, retreater.side) and unit.fights}:
        referee.now("5.0.C", "it takes the town in {} by going there", board.named(towns, "or"))
    for there in sorted(hexes) if retreater.side is Side.PLA else ():
        tell_spoils(referee, retreater.control, [there], f"if it goes to {board.label(there)}, ")
    if abroad := hexes & board.ground.foreign:
        referee.now("17.5.B", "in {} it neither attacks nor is attacked", board.named(abroad, "or"))


def _the_rest(referee: Referee, retreater: Retreater, pieces: Pieces, options: Options) -> None:
    """The answer is for one unit. Say how far it holds for the others in the hex."""
    board, fighters = retreater.board, pieces.force.fighters
    label, (how, hexes) = board.label(pieces.where), options
    if len({unit.kind for unit in fighters}) > 1:
        other = next(unit for unit in fighters if unit.kind is not retreater.unit.kind)
        referee.now(
            "8.10.B", "this is for the {}; ask again with {}:{}", retreater.unit, label, other
        )
    room = len(hexes) if how is Fallback.DISPLACE else sum(map(retreater.stacking.room, hexes))
    if hexes and room < len(fighters):
        text = "that is room for {} of the {}; move, then ask again for the rest"
        referee.now("17.1.2", text, room, counted(len(fighters), "unit"))
    if hexes and fighters and pieces.force.of(Kind.HQ, Kind.SUPPLY):
        referee.now("17.1", "HQs and supply retreat too, and take no place")
    zones = board.ground.zones
    if pieces.force.of(Kind.HQ) and any(zones.get(at) != zones.get(pieces.where) for at in hexes):
        referee.now("13.8", "an HQ driven into another zone brings no penalty until the next turn")
