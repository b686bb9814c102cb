"""The heading of a chart's row or column, and the search for the one that a number falls under."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from operator import attrgetter
from typing import NamedTuple

_LOW = attrgetter("low")


class Heading(NamedTuple):
    """It prints as its label, such as 3-1, and covers the numbers from `low` to `high`."""

    label: str
    low: int | Fraction
    high: int | Fraction
    or_less: bool = False
    or_more: bool = False

    def __str__(self) -> str:
        return self.label

    def covers(self, number: int | Fraction) -> bool:
        return (self.or_less or self.low <= number) and (self.or_more or number <= self.high)


def in_full(heading: Heading) -> str:
    """Its label, and any open end."""
    end = " or less" if heading.or_less else " or more" if heading.or_more else ""
    return heading.label + end


def locate(headings: Sequence[Heading], number: int | Fraction) -> Heading:
    """The highest heading that `number` reaches, or the first if it reaches none."""
    return headings[bisect_right(headings, number, lo=1, key=_LOW) - 1]
