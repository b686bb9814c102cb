"""An action's odds, held against playing it once for each way that real dice can fall."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import Any

from chinawar.adjudication import Action
from chinawar.dice.sources import _Generated

MOST_THROWS = 1_296


class _TooMany(Exception):
    pass


class _EachInTurn(_Generated):
    """It repeats the choices of `path`, and then makes the first of each further one."""

    def __init__(self, path: Sequence[int]) -> None:
        self.path, self.limits = list(path), list[int]()

    def _below(self, limit: int) -> int:
        self.limits.append(limit)
        if prod(self.limits) > MOST_THROWS:
            raise _TooMany
        self.path += [0] * (len(self.limits) - len(self.path))
        return self.path[len(self.limits) - 1]

    def next_path(self) -> list[int] | None:
        path = self.path
        while path and path[-1] + 1 == self.limits[len(path) - 1]:
            path = path[:-1]
        return [*path[:-1], path[-1] + 1] if path else None


def check_every_throw(action: Action[Any]) -> None:
    """A way of more than four dice is not followed, so the odds may exceed what is found."""
    found: dict[object, Fraction] = defaultdict(Fraction)
    path: list[int] | None = []
    while path is not None:
        dice = _EachInTurn(path)
        try:
            outcome = action.resolve(dice=dice).outcome
        except _TooMany:
            dice.limits.pop()
        else:
            found[outcome] += Fraction(1, prod(dice.limits))
        path = dice.next_path()
    odds = action.odds()
    for outcome, chance in found.items():
        assert chance <= (counted := odds.get(outcome, 0)), (
            f"{outcome!r} has odds of {counted}, but comes of {chance} of all throws; a rule must "
            "not decide by `dice.last`, and a step must depend on its arguments alone"
        )
