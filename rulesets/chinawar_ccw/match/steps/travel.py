"""Where a unit can go with the MP and the loads that are left, and by which way."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any, NamedTuple

from chinawar.hexgrid import Hex
from chinawar_ccw.match.counters import side_of
from chinawar_ccw.match.survey import Survey, once
from chinawar_ccw.movement.costs import Cost
from chinawar_ccw.movement.mover import Mover, Progress, moves_of
from chinawar_ccw.movement.search import Network, Reach, Trips
from chinawar_ccw.pieces.forces import Kind, Unit
from chinawar_ccw.terms import Side

_MOST_KEPT = 600  # searches


class Route(NamedTuple):
    trips: Trips
    cost: Cost
    is_risky: bool
    """Whether its train must pass a guerrilla that has yet to roll."""
    reach: Reach


def points_left(look: Survey, name: str) -> Cost:
    left = moves_of(look.counters[name], side_of(name)) - look.doings.moved.get(name, 0)
    return 0 if name in look.doings.building else int(left) if left.denominator == 1 else left


@once
def travel(look: Survey, name: str) -> "Travel":
    return Travel(look, name)


class Travel:
    """One unit's. A search is kept for as long as nothing that it depends on has changed."""

    def __init__(self, look: Survey, name: str) -> None:
        self.look, self.unit = look, look.counters[name]
        self.mover = Mover(look.control, look.pieces(name))
        self.points, self.has_moved = points_left(look, name), name in look.doings.moved
        rail, sea = look.doings.loads_left
        load = self.unit.load
        self.most = Trips(rail // load, sea // load) if self.mover.side is Side.KMT else Trips()

    @property
    def start(self) -> Progress:
        return self.marching.start

    @property
    def is_stopped(self) -> bool:
        """By having entered an enemy ZOC."""
        mover = self.mover
        return self.has_moved and mover.start in mover.zoc and mover.must_stop

    @property
    def is_spent(self) -> bool:
        return self.points <= 0 or self.is_stopped

    @cached_property
    def marching(self) -> Reach:
        return self._reach(carried=False, closed=frozenset())

    @cached_property
    def _riding(self) -> list[Reach]:
        """Round the guerrillas that have yet to roll; then, if there are any, past them."""
        look = self.look
        blocked = frozenset(look.hexes(look.doings.blocked))
        closed = dict.fromkeys((blocked | unrolled(look), blocked))
        return [self._reach(carried=True, closed=hexes) for hexes in closed]

    @cached_property
    def on_foot(self) -> set[Hex]:
        """Where it may end a march."""
        return self.marching.hexes(Trips()) - self._full

    def hexes(self) -> set[Hex]:
        """Where it may end a move."""
        if self.most == Trips():
            return self.on_foot
        return self._riding[-1].hexes(self.most) - self._full

    def surely(self) -> set[Hex]:
        """The same, by ways that need no roll."""
        return (
            self.on_foot if self.most == Trips() else self._riding[0].hexes(self.most) - self._full
        )

    def safely(self) -> set[Hex]:
        """The same, less those in which it would be destroyed."""
        hexes = self.surely()
        if self.unit.kind is Kind.SUPPLY:
            hexes = hexes - {at for at in hexes & self.mover.zoc if self.mover.is_exposed(at)}
        return hexes

    def route(self, where: Hex, *, thrifty: bool = True) -> Route | None:
        """The thrifty one needs no roll if any does, and then the fewest loads. Else fewest MP."""
        for trips, cost in self.marching.ways(where, Trips()) if thrifty else ():
            return Route(trips, cost, False, self.marching)
        routes: list[Route] = []
        for is_risky, reach in enumerate(self._riding):
            routes += [Route(*way, bool(is_risky), reach) for way in reach.ways(where, self.most)]
            if routes and thrifty:
                return min(routes, key=lambda route: (sum(route.trips), route.cost))
        return min(routes, key=lambda route: route.cost, default=None)

    @property
    def _full(self) -> set[Hex]:
        side = self.mover.side
        return _full(self.look, side, self.unit.kind, self.unit.name if side is Side.KMT else None)

    def _reach(self, *, carried: bool, closed: frozenset[Hex]) -> Reach:
        look, mover, kept = self.look, self.mover, self.look.kept
        if len(kept) > _MOST_KEPT:
            kept.clear()
        if (key := (Network, mover.side, carried)) not in look.known:
            look.known[key] = mover.obstacles(carried)
        board = (mover.side, self.unit.kind, carried, look.known[key])
        start = (mover.start, mover.start in mover.friends, self.has_moved, self.points, closed)
        if board not in kept:
            plain = look.umpire.remembered(_plain)
            kept[board] = Network(
                mover, plain.setdefault((mover.side, self.unit.kind is Kind.CP), {})
            )
        if (board, start) not in kept:
            kept[board, start] = Reach(mover, self.points, closed, kept[board], self.has_moved)
        reach: Reach = kept[board, start]
        return reach


@once
def _full(look: Survey, side: Side, kind: Kind, command: str | None) -> set[Hex]:
    """The hexes in which a unit of this kind and command may not stack."""
    unit, stacking = Unit("", kind, name=command), look.stacking[side]
    barred = look.kept.setdefault((side, unit, stacking.terms), {})
    stacks = look.board.stacks[side].items() if unit.fights else ()
    for where, there in (stack for stack in stacks if stack not in barred):
        barred[where, there] = bool(stacking.faults(where, [*there, unit]))
    return {stack[0] for stack in stacks if barred[stack]}


def _plain(_: object) -> dict[Hashable, Any]:
    return {}


def unrolled(look: Survey) -> set[Hex]:
    """The guerrillas on a railway that no train has come to in this phase (15.2)."""
    rolled = look.hexes((*look.doings.blocked, *look.doings.unblocked))
    return (look.board.guerrillas & look.ground.rail_hexes) - rolled
