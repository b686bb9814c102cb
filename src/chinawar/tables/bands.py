"""A table that a rulebook states in full, small enough to stand beside its rule."""

from bisect import bisect_right
from collections.abc import Mapping
from fractions import Fraction
from typing import Generic, TypeVar

T = TypeVar("T")


class Bands(Generic[T]):
    """Values keyed by the lowest number of each band. The first and last bands have no end.

    `Bands({1: "good", 3: "fair", 5: "poor"})` reads 1-2 good, 3-4 fair, 5-6 poor.
    """

    def __init__(self, bands: Mapping[int, T]) -> None:
        self._starts = sorted(bands)
        self._values = [bands[start] for start in self._starts]

    def __call__(self, number: int | Fraction) -> T:
        return self._values[max(bisect_right(self._starts, number) - 1, 0)]
