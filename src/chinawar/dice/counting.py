"""Exact odds: run a rule again and again, under dice that walk every way that they can fall."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import compress
from math import gcd, lcm
from typing import Any, TypeVar, TypeVarTuple

from chinawar.dice import spreads
from chinawar.dice.dice import Dice, ThrownDice, check_cup
from chinawar.dice.rolls import Scores
from chinawar.dice.sources import Seeded
from chinawar.dice.spreads import Spread, spread

T = TypeVar("T")
Args = TypeVarTuple("Args")

MAX_WORK = 1_500_000
"""Merging two weights counts 1, and running a rule or a step `_RUN`. Long numbers count more."""
_RUN = 15
_MOST_WORK: ContextVar[int] = ContextVar("most work")
_NEW: Any = object()


Numbers = dict[Any, int]
"""Results, numbered as they appear, so that each is hashed only once."""
Weights = dict[int, int]
"""The weight of each result, by its number."""


class _Walk:
    """The path now being taken through the tree of rolls, depth first."""

    __slots__ = ("answers", "forks", "replay", "scale", "weight")

    def __init__(self) -> None:
        self.answers: list[Any] = []
        self.replay: Iterator[Any] = iter(())
        # At each roll with a choice: the answers not yet tried, the weight above it, the scale
        # below it, and its place in `answers`.
        self.forks: list[tuple[Iterator[tuple[Any, int]], int, int, int]] = []
        self.weight = self.scale = 1

    def extend(self, options: Spread) -> Any:
        weights, scale = options
        if scale == 1:  # a certainty
            answer = weights[0][0]
        else:
            untried = iter(weights)
            answer, weight = next(untried)
            self.scale *= scale
            self.forks.append((untried, self.weight, self.scale, len(self.answers)))
            self.weight *= weight
        self.answers.append(answer)
        return answer


class _Chain:
    """What is known of one repeated step: its states, where each leads, and the rounds so far."""

    __slots__ = ("moves", "numbers", "rounds")

    def __init__(self) -> None:
        self.numbers: Numbers = {}
        self.moves: dict[int, tuple[Weights, int]] = {}
        self.rounds: dict[int, list[Weights]] = {}
        """For each starting state, the weights after no rounds, one, two and so on."""


class CountedDice(Dice):
    """Dice for one odds query. A rule must depend on nothing but its inputs and their answers.

    Each question is answered from the path being replayed, or else extends it. That test is
    written out in each, since it is where the time goes.
    """

    def __init__(self) -> None:
        self._walk = _Walk()
        self._stages: dict[tuple[Any, ...], Spread] = {}
        self._known: dict[tuple[Any, ...], Spread] = {}
        self._chains: dict[Callable[[Any], Any], _Chain] = {}
        self._work = 0
        self._most = _MOST_WORK.get(MAX_WORK)
        self._detail = ThrownDice(Seeded("detail"))

    def count(
        self, rule: Callable[..., T], *args: Any, tidy: Callable[[T], T] = lambda result: result
    ) -> Spread:
        """`tidy` is given each distinct result, and must give back one that is equal to it."""
        numbers: Numbers = {}
        weights = self._tally(numbers, rule, args)
        results = zip(map(tidy, numbers), weights.values(), strict=True)  # both in order of arrival
        return Spread(tuple(results), sum(weights.values()))

    def _count(self, rule: Callable[..., Any], *args: Any) -> Spread:
        numbers: Numbers = {}
        weights = self._tally(numbers, rule, args)
        return _named(weights, list(numbers))

    def _tally(self, numbers: Numbers, rule: Callable[..., Any], args: Sequence[Any]) -> Weights:
        outer, walk = self._walk, _Walk()
        self._walk = walk
        answers, forks = walk.answers, walk.forks
        weights: Weights = {}
        scale = 1
        while True:
            number = numbers.setdefault(rule(*args), len(numbers))
            weight = walk.weight
            if walk.scale != scale:
                if scale % walk.scale:
                    factor = walk.scale // gcd(scale, walk.scale)
                    weights = {known: each * factor for known, each in weights.items()}
                    scale *= factor
                    self._work += len(weights)
                weight *= scale // walk.scale
            weights[number] = weights.get(number, 0) + weight
            self._work += _RUN + len(answers) + (scale.bit_length() >> 6)
            if self._work > self._most:
                raise spreads.too_much()
            # On to the next path: the deepest roll that has an answer still untried.
            while forks:
                untried, above, walk.scale, place = forks[-1]
                if option := next(untried, None):
                    del answers[place + 1 :]
                    answers[place], weight = option
                    walk.weight = above * weight
                    walk.replay = iter(answers)  # once spent it stays so, though the list grows
                    break
                del forks[-1]
            else:
                self._walk = outer
                return weights

    def _remembered(self, count: Callable[..., Spread], *args: Any) -> Spread:
        key = (count, *args)
        if (known := self._known.get(key)) is None:
            known = self._known[key] = count(*args)
        return known

    def _repeated(self, times: int, step: Callable[[Any], Any], start: Any) -> Spread:
        chain = self._chains.setdefault(step, _Chain())
        first = chain.numbers.setdefault(start, len(chain.numbers))
        rounds = chain.rounds.setdefault(first, [{first: 1}])
        while len(rounds) <= times:
            rounds.append(self._next_round(chain, step, rounds[-1]))
        return _named(rounds[max(times, 0)], list(chain.numbers))

    def _next_round(self, chain: _Chain, step: Callable[[Any], Any], weights: Weights) -> Weights:
        moves = chain.moves
        if fresh := [source for source in weights if source not in moves]:
            states = list(chain.numbers)
            for source in fresh:
                moves[source] = _reduced(self._tally(chain.numbers, step, (states[source],)))
        common = lcm(*{moves[source][1] for source in weights})
        size = 1 + (max(weights.values()) * common).bit_length() // 1024
        self._work += size * sum(len(moves[source][0]) for source in weights)
        if self._work > self._most:
            raise spreads.too_much()
        after = [0] * len(chain.numbers)
        for source, before in weights.items():
            targets, scale = moves[source]
            share = before * (common // scale)
            for target, weight in targets.items():
                after[target] += share * weight
        return dict(compress(enumerate(after), after))

    def _settled(self, step: Callable[..., Any], *args: Any) -> Spread:
        tries = self._count(step, *args).weights
        return spread({result: weight for result, weight in tries if result is not None})

    def total(self, number: int, purpose: str, sides: int = 6) -> int:
        answer: int = next(self._walk.replay, _NEW)
        if answer is _NEW:
            answer = self._walk.extend(spreads.totals(number, sides))
        return answer

    def faces(self, number: int, purpose: str) -> tuple[int, ...]:
        answer: tuple[int, ...] = next(self._walk.replay, _NEW)
        if answer is _NEW:
            answer = self._walk.extend(spreads.faces(number))
        return answer

    def successes(self, number: int, hits: Scores, purpose: str) -> int:
        answer: int = next(self._walk.replay, _NEW)
        if answer is _NEW:
            answer = self._walk.extend(spreads.successes(number, hits))
        return answer

    def band(self, number: int, table: Callable[[int], T], purpose: str) -> T:
        answer: T = next(self._walk.replay, _NEW)
        if answer is _NEW:
            answer = self._walk.extend(spreads.bands(number, table))
        return answer

    def passes(self, number: int, passing: Scores, purpose: str) -> bool:
        answer: bool = next(self._walk.replay, _NEW)
        if answer is _NEW:
            answer = self._walk.extend(spreads.passes(number, passing))
        return answer

    def pick(self, options: Sequence[T], purpose: str) -> T:
        answer: T = next(self._walk.replay, _NEW)
        if answer is _NEW:
            answer = self._walk.extend(spreads.evenly(options))
        return answer

    def draw(self, number: int, cup: Sequence[str], purpose: str) -> tuple[str, ...]:
        check_cup(number, cup, purpose)
        left, drawn = list(cup), []
        for _ in range(number):
            drawn.append(self.pick(left, purpose))
            left.remove(drawn[-1])
        return tuple(drawn)

    def stage(self, step: Callable[[*Args], T], *args: *Args) -> T:
        answer: T = next(self._walk.replay, _NEW)
        if answer is _NEW:
            if (known := self._stages.get((step, args))) is None:
                known = self._stages[step, args] = self._count(step, *args)
            answer = self._walk.extend(known)
        return answer

    def repeat(self, times: int, step: Callable[[T], T], state: T) -> T:
        answer: T = next(self._walk.replay, _NEW)
        if answer is _NEW:
            answer = self._walk.extend(self._remembered(self._repeated, times, step, state))
        return answer

    def until(self, step: Callable[[*Args], T | None], *args: *Args) -> T:
        answer: T = next(self._walk.replay, _NEW)
        if answer is _NEW:
            answer = self._walk.extend(self._remembered(self._settled, step, *args))
        return answer

    @property
    def for_detail(self) -> Dice:
        self._detail.rolls.clear()
        return self._detail


def _reduced(weights: Weights) -> tuple[Weights, int]:
    if (common := gcd(*weights.values())) > 1:
        weights = {number: weight // common for number, weight in weights.items()}
    return weights, sum(weights.values())


def _named(weights: Weights, results: list[Any]) -> Spread:
    weights, scale = _reduced(weights)
    return Spread(tuple([(results[number], weight) for number, weight in weights.items()]), scale)


@contextmanager
def working_at_most(work: int) -> Iterator[None]:
    """Inside the block, give up sooner on odds that are large."""
    token = _MOST_WORK.set(work)
    try:
        yield
    finally:
        _MOST_WORK.reset(token)
