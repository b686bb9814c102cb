"""How many factors each side may bring on in a turn (19.1, 19.2)."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from chinawar.tables import Bands
from chinawar_ccw.pieces.forces import Kind, Unit

KMT_FACTORS = 6  # 19.1.A
PLA_FACTORS = Bands({1: 5, 6: 6, 12: 8})  # 19.2.A
MANCHURIAN_FACTORS = 3  # 19.2.D


def kmt_cost(unit: Unit) -> int | Fraction:
    return Fraction(1, 2) if unit.kind is Kind.CP else unit.attack  # 19.1.A


def factors(units: Iterable[Unit]) -> int | Fraction:
    return sum(unit.defense for unit in units)


def heavy_factors(units: Iterable[Unit]) -> int | Fraction:
    return factors(unit for unit in units if unit.defense == 2)


def light_units_owed(units: Sequence[Unit]) -> int | Fraction:
    """The 1-8s that must join these units for the 2-10s to be no more than half (19.2.C)."""
    return max(2 * heavy_factors(units) - factors(units), 0)
