"""The cheapest ways from a hex, for each number of trips by rail, sea and air."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import product
from typing import NamedTuple

from chinawar.hexgrid import Hex, flood
from chinawar_ccw.movement.costs import Cost
from chinawar_ccw.movement.mover import TRIP, Mover, Progress
from chinawar_ccw.terms import Way

_CARRIED = (Way.RAIL, Way.SEA, Way.AIR)
Marches = list[tuple[Hex, Cost]]


class Trips(NamedTuple):
    rail: int = 0
    sea: int = 0
    air: int = 0

    def less(self, way: Way) -> "Trips":
        return Trips(*(n - (each is way) for n, each in zip(self, _CARRIED, strict=True)))


class Network:
    """The steps that a mover may take, each worked out once. Like movers may share one.

    `plain` holds the marches that no piece bears on, and so may serve on another board.
    """

    def __init__(self, mover: Mover, plain: dict[Hex, Marches] | None = None) -> None:
        self.mover = mover.in_transit()
        self._plain = {} if plain is None else plain
        self._marches: dict[Hex, Marches] = {}
        self._trips: dict[tuple[Progress, Way], list[Hex]] = {}

    def marches(self, here: Hex) -> Marches:
        if here not in self._marches:
            near = self.mover.ground.grid.neighbors(here)
            is_plain = self.mover.contested.isdisjoint((here, *near))
            known = self._plain if is_plain else self._marches
            if here not in known:
                known[here] = _marches(self.mover, Progress(here, Way.LAND))
            self._marches[here] = known[here]
        return self._marches[here]

    def trips(self, now: Progress, way: Way) -> list[Hex]:
        if (now, way) not in self._trips:
            self._trips[now, way] = _trips(self.mover, now, way)
        return self._trips[now, way]


def _is_lost(mover: Mover, now: Progress) -> bool:
    """Supply that has come alone into a ZOC goes no further, even where others need not stop."""
    return now.way is not None and mover.is_exposed(now.where)


def _marches(mover: Mover, now: Progress) -> Marches:
    if _is_lost(mover, now):
        return []
    return [
        (there, mover.costs.step(now.where, there))
        for there in mover.ground.grid.neighbors(now.where)
        if not any(mover.objections(now, there, Way.LAND))
    ]


def _trips(mover: Mover, now: Progress, way: Way) -> list[Hex]:
    """By rail, only the next hex."""
    if _is_lost(mover, now):
        return []
    ground, here = mover.ground, now.where
    if way is Way.RAIL:
        ends = [there for there in ground.grid.neighbors(here) if (here, there) in ground.rails]
    else:
        ends = sorted((ground.ports if way is Way.SEA else ground.cities.keys()) - {here})
    return [there for there in ends if not any(mover.objections(now, there, way))]


class _Leg(NamedTuple):
    way: Way
    hexes: Sequence[Hex]
    """From where it boards."""


class _Layer(NamedTuple):
    """The hexes that so many trips reach more cheaply than any fewer do."""

    costs: dict[Hex, Cost]
    marched_from: dict[Hex, Hex]
    boarded_in: dict[Hex, tuple[Way, Hex]]
    least: dict[Hex, Cost]
    """To each hex, with these trips or fewer."""


class Reach:
    """No train runs in a hex that is `closed`. Each layer is searched when it is first wanted."""

    def __init__(
        self,
        mover: Mover,
        points: Cost,
        closed: Collection[Hex] = (),
        network: Network | None = None,
        has_moved: bool = False,
    ) -> None:
        self._mover, self._points, self._closed = mover, points, closed
        self._network = network or Network(mover)
        self.start = Progress(mover.start, Way.LAND if has_moved else None)
        self._hexes: dict[Trips, set[Hex]] = {}
        self._useful: dict[Trips, list[tuple[Trips, dict[Hex, Cost]]]] = {}
        self._layers: dict[Trips, _Layer] = {}

    def hexes(self, most: Trips) -> set[Hex]:
        if most not in self._hexes:
            found = set[Hex]().union(*(costs for _, costs in self._within(most)))
            self._hexes[most] = found - {self.start.where}
        return self._hexes[most]

    def ways(self, where: Hex, most: Trips) -> list[tuple[Trips, Cost]]:
        """The fewest trips first. Each later way is listed only if it saves MP."""
        return [(trips, costs[where]) for trips, costs in self._within(most) if where in costs]

    def _within(self, most: Trips) -> list[tuple[Trips, dict[Hex, Cost]]]:
        if most not in self._useful:
            every = _up_to(most, int(self._points // TRIP))
            self._useful[most] = [(n, costs) for n in every if (costs := self._layer(n).costs)]
        return self._useful[most]

    def trail(self, where: Hex, trips: Trips) -> list[Progress]:
        legs = []
        while where != self.start.where:
            layer = self._layer(trips)
            if where in layer.marched_from:
                legs.append(_Leg(Way.LAND, (layer.marched_from[where], where)))
            else:
                way, start = layer.boarded_in[where]
                legs.append(
                    _Leg(way, self.track(start, where) if way is Way.RAIL else (start, where))
                )
                trips = trips.less(way)
            where = legs[-1].hexes[0]
        trail = [self.start]
        for way, hexes in reversed(legs):
            for there in hexes[1:]:
                trail.append(trail[-1].on(there, way))
        return trail

    def track(self, start: Hex, goal: Hex) -> list[Hex]:
        """The hexes of one train's run, both ends included. Empty if none runs."""
        routes = flood([start], lambda here: self._onward(here, here != start), lambda *_: True)
        return routes.path(goal) if goal in routes else []

    def _layer(self, trips: Trips) -> _Layer:
        if trips in self._layers:
            return self._layers[trips]
        self._layers[trips] = layer = _Layer({}, {}, {}, {})
        fewer = {w: self._layer(trips.less(w)) for w, n in zip(_CARRIED, trips, strict=True) if n}
        if not fewer:
            layer.least[self.start.where] = layer.costs[self.start.where] = 0
        elif not any(before.costs for before in fewer.values()):
            return layer  # one trip fewer gained nothing, so there is nowhere new to board
        for before in fewer.values():
            _merge(layer.least, before.least)
        for way, before in fewer.items():
            self._board(layer, way, before)
        self._march(layer)
        return layer

    def _board(self, layer: _Layer, way: Way, before: _Layer) -> None:
        ground, seen = self._mover.ground, set[Hex]()
        stations = {Way.RAIL: ground.rail_hexes, Way.SEA: ground.ports}.get(
            way, ground.cities.keys()
        )
        for spent, start in sorted((before.costs[at], at) for at in before.costs.keys() & stations):
            if (total := spent + TRIP) > self._points:
                break
            ends = self._run(start, seen) if way is Way.RAIL else self._ends(start, way)
            for end in ends:
                if total < layer.least.get(end, total + 1):
                    layer.least[end] = layer.costs[end] = total
                    layer.boarded_in[end] = way, start

    def _run(self, start: Hex, seen: set[Hex]) -> list[Hex]:
        """Where a train goes that no earlier one has."""
        ends = [there for there in self._onward(start, False) if there not in seen]
        seen.update(ends)
        for here in ends:  # which grows
            ends += (fresh := [there for there in self._onward(here, True) if there not in seen])
            seen.update(fresh)
        return ends

    def _onward(self, here: Hex, on_train: bool) -> list[Hex]:
        if here in self._closed or (on_train and here == self.start.where):
            return []
        ends = self._network.trips(Progress(here, Way.RAIL), Way.RAIL) if on_train else None
        ends = self._ends(here, Way.RAIL) if ends is None else ends
        return [there for there in ends if there not in self._closed] if self._closed else ends

    def _ends(self, here: Hex, way: Way) -> list[Hex]:
        if here == self.start.where:
            return _trips(self._mover, self.start, way)
        return self._network.trips(Progress(here, Way.LAND), way)

    def _march(self, layer: _Layer) -> None:
        costs, marched_from, _, least = layer
        marches, start, points = self._network.marches, self.start.where, self._points
        waiting = [(spent, here) for here, spent in costs.items()]
        heapify(waiting)
        while waiting:
            spent, here = heappop(waiting)
            if spent > costs[here]:
                continue
            for there, step in (
                _marches(self._mover, self.start) if here == start else marches(here)
            ):
                total = spent + step
                if total <= points and (there not in least or total < least[there]):
                    least[there] = costs[there] = total
                    marched_from[there] = here
                    heappush(waiting, (total, there))


@lru_cache(maxsize=256)
def _up_to(most: Trips, in_all: int) -> list[Trips]:
    every = (Trips(*counts) for counts in product(*(range(min(n, in_all) + 1) for n in most)))
    return sorted((trips for trips in every if sum(trips) <= in_all), key=sum)


def _merge(least: dict[Hex, Cost], other: dict[Hex, Cost]) -> None:
    if least:
        other = {at: cost for at, cost in other.items() if at not in least or cost < least[at]}
    least |= other
