"""Hexes in axial coordinates, which know nothing of how a map numbers them."""

from fractions import Fraction
from math import floor
from typing import NamedTuple

_DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


class Hex(NamedTuple):
    q: int
    r: int

    def neighbors(self) -> tuple["Hex", ...]:
        """The six around it, clockwise."""
        q, r = self
        return tuple(Hex(q + dq, r + dr) for dq, dr in _DIRECTIONS)

    def distance(self, other: "Hex") -> int:
        dq, dr = self.q - other.q, self.r - other.r
        return max(abs(dq), abs(dr), abs(dq + dr))

    def ring(self, radius: int) -> list["Hex"]:
        """The hexes at exactly this distance, clockwise."""
        ring = []
        for side, (q, r) in enumerate(_DIRECTIONS):
            dq, dr = _DIRECTIONS[(side + 2) % 6]
            corner = Hex(self.q + q * radius, self.r + r * radius)
            ring += [Hex(corner.q + dq * n, corner.r + dr * n) for n in range(radius)]
        return ring or [self]

    def within(self, radius: int) -> list["Hex"]:
        """The hexes in range, itself first."""
        return [near for distance in range(radius + 1) for near in self.ring(distance)]

    def line(self, other: "Hex") -> list["Hex"]:
        """The straight run to `other`, ends included. Along a hexside it keeps to one side."""
        steps = self.distance(other)
        nudge = Fraction(1, 16 * (steps + 1))

        def along(part: Fraction) -> Hex:
            q, r = (start + (end - start) * part for start, end in zip(self, other, strict=True))
            return _nearest(q + nudge, r + 2 * nudge)

        return [along(Fraction(step, steps or 1)) for step in range(steps + 1)]


def _nearest(q: Fraction, r: Fraction) -> Hex:
    def apart(near: Hex) -> Fraction:
        dq, dr = near.q - q, near.r - r
        return dq * dq + dq * dr + dr * dr

    return min((Hex(floor(q) + i, floor(r) + j) for i in (0, 1) for j in (0, 1)), key=apart)


class Hexside(NamedTuple):
    """The edge that two hexes share. Make one with `between`, so that their order is fixed."""

    first: Hex
    second: Hex

    @classmethod
    def between(cls, one: Hex, other: Hex) -> "Hexside":
        if one.distance(other) != 1:
            raise ValueError(f"{one} and {other} do not touch")
        return cls(one, other) if one < other else cls(other, one)
