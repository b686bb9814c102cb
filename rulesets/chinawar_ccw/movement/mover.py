"""Sections 7 and 8, a step at a time, and the inputs that `moves` and `path` both take."""

from collections.abc import Hashable, Iterator
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeVar

from chinawar.adjudication import Input, Referee, Step, option
from chinawar.errors import BadInput
from chinawar.hexgrid import Hex
from chinawar_ccw.board.map import Hexes
from chinawar_ccw.board.position import Board, Pieces
from chinawar_ccw.board.sketch import OnBoard
from chinawar_ccw.board.stack_limit import Stacking
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.movement.costs import Cost, Costs
from chinawar_ccw.pieces.forces import Force, Kind, Unit
from chinawar_ccw.rulings import EnterHeldBase, KmtZocToZoc, StopInZoc
from chinawar_ccw.terms import MAJOR_CITY, RAIL_LOADS, SEA_LOADS, SUPPLY_MOVES, Side, Way

Outcome = TypeVar("Outcome")

_KMT_MOVES = 6  # taken for a counter that does not say
_PLA_MOVES = {1: 8, 2: 10, 4: 6}  # by strength, as on the three kinds of counter

TRIP = 1  # MP, by rail, sea or air (8.4.3.A, 8.5.2.B, 12.2.A)


def moves_of(unit: Unit, side: Side) -> int:
    if unit.movement or unit.kind is Kind.SUPPLY:
        return unit.movement or SUPPLY_MOVES
    return _KMT_MOVES if side is Side.KMT else _PLA_MOVES.get(int(unit.attack), 8)


class Progress(NamedTuple):
    """Where a unit has got to, by what way, and how many trips it has made."""

    where: Hex
    way: Way | None = None
    """None until it has moved."""
    rail_trips: int = 0
    sea_trips: int = 0

    def on(self, there: Hex, way: Way) -> "Progress":
        boards = way is Way.RAIL and self.way is not Way.RAIL
        return Progress(there, way, self.rail_trips + boards, self.sea_trips + (way is Way.SEA))


class Mover:
    def __init__(self, control: Control, pieces: Pieces) -> None:
        self.referee, self.control = control.referee, control
        self.board = board = control.board
        self.ground = board.ground
        self.start, self.side, self.unit = pieces.where, pieces.side, pieces.lead
        self.stacking = Stacking(self.referee, board, self.side)
        self.costs = Costs(self.referee, board.ground)
        self.zoc = control.of(self.side.enemy)
        self.left_behind = board.at(self.side, self.start).without(Force((self.unit,)))[0]
        still_held = self.left_behind.of(Kind.COMBAT, Kind.CP, Kind.HQ)
        self.friends = board.held[self.side] - (set() if still_held else {self.start})
        self.unconventional = self.side is Side.PLA and not self.stacking.conventional

    @property
    def zoc_rule(self) -> str:
        return "7.1" if self.side is Side.KMT else "20.2.B" if self.unconventional else "20.3.B"

    @property
    def must_stop(self) -> bool:
        """Whether entering an enemy ZOC ends its move."""
        return self.unconventional or self.referee.ruled(StopInZoc.YES)

    def in_transit(self) -> "Mover":
        """For the steps after its first, which are the same wherever it started."""
        mover = copy(self)
        mover.friends = self.board.held[self.side]
        return mover

    @cached_property
    def contested(self) -> set[Hex]:
        """The only hexes into or out of which the pieces bear on a march."""
        if self.side is Side.PLA:
            return self.zoc | self.board.held[Side.KMT] | self.ground.cities.keys()
        return self.zoc | self.board.held[Side.PLA] | self.control.base_area

    def obstacles(self, carried: bool) -> Hashable:
        """All that `objections` reads of the pieces, for its marches or for its trips as well."""
        board, kmt, ruled = self.board, self.side is Side.KMT, self.referee.ruled
        is_loose = not self.must_stop or ruled(EnterHeldBase.YES) or ruled(KmtZocToZoc.ON)
        heeds_friends = kmt and (carried or is_loose)
        sets = (
            self.zoc,
            board.held[self.side.enemy],
            self.control.base_area if kmt else set(),
            board.held[self.side] & self.contested if heeds_friends else set(),
            board.pla_holds
            if carried
            else set()
            if kmt
            else set(filter(board.kmt_city, self.ground.cities)),
        )
        return self.unconventional, *map(frozenset, sets)

    def cost(self, now: Progress, after: Progress) -> Cost:
        if after.way is Way.LAND:
            return self.costs.step(now.where, after.where)
        return 0 if now.way is after.way is Way.RAIL else TRIP

    def objections(self, now: Progress, there: Hex, way: Way) -> Iterator[Step]:
        """Each rule that forbids the next step, whatever it costs."""
        yield from self._to_going_on(now, way)
        yield from self.to_entering(there, way)
        if way is Way.LAND:
            yield from self._by_land(now.where, there)
        elif self.side is Side.PLA:
            yield Step("8.4" if way is Way.RAIL else "8.5", "the PLA moves only by land")
        elif way is Way.RAIL:
            yield from self._by_rail(now.where, there)
        else:
            yield from self._by_sea_or_air(now.where, there, way)

    def _to_going_on(self, now: Progress, way: Way) -> Iterator[Step]:
        if now.way is None or now.where not in self.zoc:
            return
        if now.way is way is Way.RAIL:
            if now.where not in self.friends:  # 7.6
                yield Step("8.4.2.C", "a train cannot pass through an enemy ZOC")
        elif self.must_stop:
            yield Step(self.zoc_rule, "a move ends on entering an enemy ZOC")

    def to_entering(self, there: Hex, way: Way) -> Iterator[Step]:
        board, kmt = self.board, self.side is Side.KMT
        if there in self.ground.sea:
            yield Step("8.1.C", "no unit may enter the sea")
        elif there in self.ground.foreign:
            yield Step("8.3.D", "no unit may move into Mongolia or Korea")
        elif there in board.held[self.side.enemy]:
            rule = "8.4.2.B" if way is Way.RAIL else "8.3.A" if kmt else "8.1.D"
            yield Step(rule, "an enemy unit is there")
        elif not kmt and board.kmt_city(there) >= MAJOR_CITY:
            yield Step("16.1.C", "by our reading a KMT city of 3 or more points must be attacked")
        elif kmt and there in self.control.base_area and not self._is_let_in(there, way):
            yield self._to_base_area(there, way)

    def _to_base_area(self, there: Hex, way: Way) -> Step:
        rule = "8.4.2.A" if way is Way.RAIL else "8.3.C"
        text = "the KMT enters a Base Area only by advancing after combat"
        if there in self.friends:
            text += "; the ruling enter-held-base=yes lets it join a friend there"
        return Step(rule if there in self.control.base_zoc else "9.2.B", text)

    def _is_let_in(self, there: Hex, way: Way) -> bool:
        carried = way in (Way.RAIL, Way.AIR)  # 7.6, 8.6.A
        return there in self.friends and (carried or self.referee.ruled(EnterHeldBase.YES))

    def _by_land(self, here: Hex, there: Hex) -> Iterator[Step]:
        if (here, there) in self.ground.lakes:
            yield Step("8.7.A", "no unit crosses an all-blue hexside")
        if self.unit.kind is Kind.CP and (here, there) not in self.ground.tracks:
            yield Step("8.10.A", "a CP moves only along a road or railway")
        if here in self.zoc and there in self.zoc and not self.unconventional:
            if self.side is Side.PLA:
                yield Step("20.3.B", "in Conventional Warfare it cannot step from ZOC to ZOC")
            elif not (there in self.friends and self.referee.ruled(KmtZocToZoc.ON)):
                yield Step("7.1", "it cannot step from one enemy ZOC into another")

    def _by_rail(self, here: Hex, there: Hex) -> Iterator[Step]:
        if (here, there) not in self.ground.rails:
            yield Step("8.4.3.A", "no railway joins them")
        elif all(where in self.zoc and where not in self.friends for where in (here, there)):
            yield Step("7.1", "it cannot go from one enemy ZOC into another")

    def _by_sea_or_air(self, here: Hex, there: Hex, way: Way) -> Iterator[Step]:
        board = self.board
        if way is Way.SEA:
            taken = {here} if self.unit.fights else set()  # by standing in it (5.0.C)
            if not {here, there} <= self.ground.ports - (board.pla_holds - taken):
                yield Step("8.5.2.A", "a voyage joins two ports that the PLA does not control")
            return
        if self.unit.kind is not Kind.SUPPLY:
            yield Step("8.6.A", "only supply units fly")
        if min(board.kmt_city(here), board.kmt_city(there)) < MAJOR_CITY:
            yield Step("12.2.C", "a flight joins two KMT cities of 3 or more points")

    def to_stopping(self, where: Hex) -> list[Step]:
        """Why its move cannot end there. A full hex may be passed through."""
        there = self.left_behind if where == self.start else self.board.at(self.side, where)
        if not (there and self.unit.fights):
            return []
        return self.stacking.faults(where, [*there, self.unit])

    @property
    def strands_supply(self) -> bool:
        """Whether it is the last escort of a supply unit in a PLA ZOC (12.3.A)."""
        unguarded = self.start in self.zoc and self.start not in self.friends
        return unguarded and bool(self.left_behind.of(Kind.SUPPLY))

    def is_exposed(self, where: Hex) -> bool:
        """Whether a supply unit that came here alone would be destroyed (12.3.A)."""
        return self.unit.kind is Kind.SUPPLY and where in self.zoc and where not in self.friends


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
        mover = Mover(Control(referee, board), pieces)
        if mover.is_exposed(mover.start):
            referee.warn("it starts unescorted in a PLA ZOC, which destroys it (12.3.A)")
        elif mover.strands_supply:
            text = "supply that it leaves unescorted in {} is destroyed"
            referee.now("12.3.A", text, board.label(mover.start))
        return mover

    def assumes_mp(self, mover: Mover) -> bool:
        return self.mp is None and not mover.unit.movement and mover.unit.kind is not Kind.SUPPLY

    def allowance(self, referee: Referee, mover: Mover) -> Cost:
        if self.mp is not None:
            return self.mp
        moves = moves_of(mover.unit, mover.side)
        if self.assumes_mp(mover):
            referee.assume("it has {} MP", moves)
        return moves

    def closed_lines(self, board: Board) -> tuple[set[Hex], set[Hex]]:
        """The guerrillas that stop trains, and those that have yet to roll (15.2)."""
        blocked = board.ground.hexes("--blocked", self.blocked)
        unblocked = board.ground.hexes("--unblocked", self.unblocked)
        if both := blocked & unblocked:
            raise BadInput(f"{board.named(both)} is both --blocked and --unblocked; keep one")
        return blocked, (board.guerrillas & board.ground.rail_hexes) - blocked - unblocked
