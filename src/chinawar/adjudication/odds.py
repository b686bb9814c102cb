"""The exact chance of each outcome, and the figures that sum them up for a player."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from attrs import frozen

from chinawar.adjudication import report
from chinawar.adjudication.verdict import Working
from chinawar.dice.spreads import Spread
from chinawar.values import shown
from chinawar.values.plain import to_plain

Outcome = TypeVar("Outcome")
K = TypeVar("K")


class Figure(NamedTuple):
    """A line or a group of lines in the table of odds: chances, or else averages."""

    title: str
    rows: dict[str, Fraction]
    averages: bool = False

    @classmethod
    def chance(cls, label: str, chance: Fraction) -> "Figure":
        return cls("", {label: chance})

    @classmethod
    def average(cls, label: str, mean: Fraction) -> "Figure":
        return cls("", {label: mean}, averages=True)

    @classmethod
    def table(cls, title: str, chances: Mapping[Any, Fraction]) -> "Figure":
        return cls(title, {shown(key): chance for key, chance in chances.items()})

    @classmethod
    def at_least(cls, title: str, chances: Mapping[int, Fraction]) -> "Figure":
        """The chance of reaching each number, until the rest is too slim to plan on."""
        rows: dict[str, Fraction] = {}
        left = Fraction(1)
        for number in sorted(chances):
            if number > 0:
                rows[f"at least {number}"] = left
            if left < Fraction(1, 100):
                break
            left -= chances[number]
        return cls(title, rows or {"none": Fraction(1)})


@frozen(kw_only=True, slots=False, eq=False)
class Odds(Working, Mapping[Outcome, Fraction]):
    """A mapping from outcome to chance. Its `steps` are the working up to the first roll."""

    _spread: Spread

    @cached_property
    def _chances(self) -> dict[Outcome, Fraction]:
        """Not made until it is wanted: sums are quicker in whole-number weights."""
        return self._spread.chances()

    def __getitem__(self, outcome: Outcome) -> Fraction:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[Outcome]:
        return (outcome for outcome, _ in self._spread.weights)

    def __len__(self) -> int:
        return len(self._spread.weights)

    def by(self, key: Callable[[Outcome], K]) -> dict[K, Fraction]:
        """The chance of each value that `key` takes."""
        weights: dict[K, int] = {}
        for outcome, weight in self._spread.weights:
            group = key(outcome)
            weights[group] = weights.get(group, 0) + weight
        return {group: Fraction(weight, self._spread.scale) for group, weight in weights.items()}

    def chance(self, test: Callable[[Outcome], object]) -> Fraction:
        return self.by(lambda outcome: bool(test(outcome))).get(True, Fraction(0))

    def mean(self, value: Callable[[Outcome], int | Fraction]) -> Fraction:
        return sum((number * chance for number, chance in self.by(value).items()), Fraction(0))

    def to_json(self) -> dict[str, Any]:
        """What `--odds --json` prints, as a dict."""
        odds = [
            {"outcome": to_plain(outcome, details=False), "probability": str(chance)}
            for outcome, chance in self._chances.items()
        ]
        return self._json({"odds": odds})

    def __str__(self) -> str:
        return "\n".join(line.text for line in report.odds_lines(self, brief=self.brief))
