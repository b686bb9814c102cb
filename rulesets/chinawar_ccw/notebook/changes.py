"""Small sums on the notebook's values, which never change in place."""

from fractions import Fraction
from typing import Any, TypeVar

MAX_COUNT = 99

T = TypeVar("T")

Changes = dict[str, Any]
"""New values, by the names of the notebook's fields."""


def more(count: int | Fraction, added: int | Fraction, most: int = MAX_COUNT) -> int | Fraction:
    return min(count + added, most)


def joined(items: tuple[T, ...], *added: T) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*items, *added)))


def less(items: tuple[T, ...], *removed: T | None) -> tuple[T, ...]:
    return tuple(item for item in items if item not in removed)
