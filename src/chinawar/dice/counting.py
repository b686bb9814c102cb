"""Exact odds: run a rule again and again, under dice that walk every way that they can fall."""

from collections.abc import Callable, Container, Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import Any, TypeVar, TypeVarTuple

from chinawar.dice import spreads
from chinawar.dice.dice import Dice, ThrownDice, check_cup
from chinawar.dice.sources import Seeded
from chinawar.dice.spreads import Spread, spread

T = TypeVar("T")
Args = TypeVarTuple("Args")

MAX_WORK = 1_500_000
"""Merging two weights counts 1, and running a rule or a step once counts `_RUN`."""
_RUN = 15


class _Walk:
    """The path now being taken through the tree of rolls, depth first."""

    __slots__ = ("answers", "depth", "forks", "scale", "weight")

    def __init__(self) -> None:
        self.answers: list[Any] = []
        # At each roll: the answers not yet tried, the weight above it, and the scale below it.
        self.forks: list[tuple[Iterator[tuple[Any, int]], int, int]] = []
        self.depth = 0
        self.weight = self.scale = 1

    def extend(self, options: Spread) -> Any:
        untried = iter(options.weights)
        answer, weight = next(untried)
        self.scale *= options.scale
        self.forks.append((untried, self.weight, self.scale))
        self.answers.append(answer)
        self.weight *= weight
        return answer

    def advance(self) -> bool:
        """Move to the next path, if there is one."""
        self.depth = 0
        while self.forks:
            untried, above, self.scale = self.forks[-1]
            for self.answers[-1], weight in untried:
                self.weight = above * weight
                return True
            del self.forks[-1], self.answers[-1]
        return False


class CountedDice(Dice):
    """Dice for one odds query. A rule must depend on nothing but its inputs and their answers."""

    def __init__(self) -> None:
        self._walk = _Walk()
        self._known: dict[tuple[Any, ...], Spread] = {}
        self._work = 0
        self._detail = ThrownDice(Seeded("detail"))

    def chances(self, rule: Callable[[], T]) -> dict[T, Fraction]:
        weights, scale = self._count(rule)
        return {outcome: Fraction(weight, scale) for outcome, weight in weights}

    def _count(self, rule: Callable[..., Any], *args: Any) -> Spread:
        outer, walk = self._walk, _Walk()
        self._walk = walk
        by_scale: dict[int, dict[Any, int]] = {}
        while True:
            result = rule(*args)
            weights = by_scale.setdefault(walk.scale, {})
            weights[result] = weights.get(result, 0) + walk.weight
            self._spend(_RUN + walk.depth)
            if not walk.advance():
                self._walk = outer
                return _merge(by_scale)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MAX_WORK:
            raise spreads.too_much()

    def _fork(self, options: Callable[..., Spread], *args: Any) -> Any:
        walk = self._walk
        depth = walk.depth
        walk.depth = depth + 1
        if depth < len(walk.answers):
            return walk.answers[depth]
        return walk.extend(options(*args))

    def _remembered(self, count: Callable[..., Spread], *args: Any) -> Spread:
        key = (count, *args)
        if (known := self._known.get(key)) is None:
            known = self._known[key] = count(*args)
        return known

    def _repeated(self, times: int, step: Callable[[Any], Any], start: Any) -> Spread:
        # States are numbered as they appear, so that each is hashed once and not once a round.
        states, numbers = [start], {start: 0}
        moves: dict[int, tuple[list[tuple[int, int]], int]] = {}
        weights = {0: 1}
        for _ in range(times):
            for source in [number for number in weights if number not in moves]:
                results, scale = self._remembered(self._count, step, states[source])
                moves[source] = [], scale
                for result, weight in results:
                    if (target := numbers.setdefault(result, len(states))) == len(states):
                        states.append(result)
                    moves[source][0].append((target, weight))
            common = lcm(*{moves[source][1] for source in weights})
            after: dict[int, int] = {}
            for source, before in weights.items():
                targets, scale = moves[source]
                share = before * (common // scale)
                self._spend(len(targets) * (1 + share.bit_length() // 1024))
                for target, weight in targets:
                    after[target] = after.get(target, 0) + share * weight
            weights = after
        return spread({states[number]: weight for number, weight in weights.items()})

    def _settled(self, step: Callable[..., Any], *args: Any) -> Spread:
        tries = self._count(step, *args).weights
        return spread({result: weight for result, weight in tries if result is not None})

    def total(self, number: int, purpose: str, sides: int = 6) -> int:
        answer: int = self._fork(spreads.totals, number, sides)
        return answer

    def faces(self, number: int, purpose: str) -> tuple[int, ...]:
        answer: tuple[int, ...] = self._fork(spreads.faces, number)
        return answer

    def successes(self, number: int, hits: Container[int], purpose: str) -> int:
        answer: int = self._fork(spreads.successes, number, hits)
        return answer

    def band(self, number: int, table: Callable[[int], T], purpose: str) -> T:
        answer: T = self._fork(spreads.bands, number, table)
        return answer

    def passes(self, number: int, passing: Container[int], purpose: str) -> bool:
        answer: bool = self._fork(spreads.passes, number, passing)
        return answer

    def pick(self, options: Sequence[T], purpose: str) -> T:
        answer: T = self._fork(spreads.evenly, options)
        return answer

    def draw(self, number: int, cup: Sequence[str], purpose: str) -> tuple[str, ...]:
        check_cup(number, cup, purpose)
        left, drawn = list(cup), []
        for _ in range(number):
            drawn.append(self.pick(left, purpose))
            left.remove(drawn[-1])
        return tuple(drawn)

    def stage(self, step: Callable[[*Args], T], *args: *Args) -> T:
        answer: T = self._fork(self._remembered, self._count, step, *args)
        return answer

    def repeat(self, times: int, step: Callable[[T], T], state: T) -> T:
        answer: T = self._fork(self._remembered, self._repeated, times, step, state)
        return answer

    def until(self, step: Callable[[*Args], T | None], *args: *Args) -> T:
        answer: T = self._fork(self._remembered, self._settled, step, *args)
        return answer

    @property
    def for_detail(self) -> Dice:
        self._detail.rolls.clear()
        return self._detail


def _merge(by_scale: dict[int, dict[Any, int]]) -> Spread:
    """Bring weights that were counted over different scales to one."""
    common = lcm(*by_scale)
    merged: dict[Any, int] = {}
    for scale, weights in by_scale.items():
        factor = common // scale
        for result, weight in weights.items():
            merged[result] = merged.get(result, 0) + weight * factor
    return spread(merged)
