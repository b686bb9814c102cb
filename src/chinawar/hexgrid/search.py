"""Searches over a function that prices each step. A place is a hex, or any hashable state."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from heapq import heappop, heappush
from typing import Generic, TypeVar

Place = TypeVar("Place", bound=Hashable)
Cost = int | Fraction


class Routes(Generic[Place]):
    """What a search reached, nearest first: `costs` by place, and the way to each."""

    def __init__(self, costs: dict[Place, Cost], came_from: dict[Place, Place]) -> None:
        self.costs = costs
        self._came_from = came_from

    def __contains__(self, place: Place) -> bool:
        return place in self.costs

    def path(self, place: Place) -> list[Place]:
        """From a start to `place`, both included."""
        if place not in self.costs:
            raise KeyError(place)
        path = [place]
        while path[-1] in self._came_from:
            path.append(self._came_from[path[-1]])
        return path[::-1]


def cheapest(
    starts: Iterable[Place],
    neighbors: Callable[[Place], Iterable[Place]],
    cost: Callable[[Place, Place], Cost | None],
    budget: Cost | None = None,
    goal: Place | None = None,
) -> Routes[Place]:
    """The cheapest way to each place within the budget, stopping early once `goal` is reached.

    `cost(here, there)` is not negative, and is None where the step is barred.
    """
    best: dict[Place, Cost] = dict.fromkeys(starts, 0)
    settled: dict[Place, Cost] = {}
    came_from: dict[Place, Place] = {}
    # Boards have few distinct costs, so the heap holds those and each has a list of its places.
    waiting: dict[Cost, list[Place]] = {0: list(best)}
    levels: list[Cost] = [0]
    while levels:
        spent = heappop(levels)
        for here in waiting.pop(spent):
            if here in settled:
                continue
            settled[here] = spent
            if here == goal:
                return Routes(settled, came_from)
            for there in neighbors(here):
                if there in settled or (step := cost(here, there)) is None:
                    continue
                total = spent + step
                if total < best.get(there, total + 1) and (budget is None or total <= budget):
                    best[there], came_from[there] = total, here
                    if total not in waiting:
                        heappush(levels, total)
                    waiting.setdefault(total, []).append(there)
    return Routes(settled, came_from)


def flood(
    starts: Iterable[Place],
    neighbors: Callable[[Place], Iterable[Place]],
    is_open: Callable[[Place, Place], object],
    budget: int | None = None,
) -> Routes[Place]:
    """Every place that open steps lead to, each step costing 1."""
    costs: dict[Place, Cost] = dict.fromkeys(starts, 0)
    came_from: dict[Place, Place] = {}
    waiting = deque(costs)
    while waiting:
        here = waiting.popleft()
        total = costs[here] + 1
        if budget is not None and total > budget:
            break
        for there in neighbors(here):
            if there not in costs and is_open(here, there):
                costs[there], came_from[there] = total, here
                waiting.append(there)
    return Routes(costs, came_from)
