"""Weapon Ranges, and the family of rules that each weapon fires by."""

from fractions import Fraction
from typing import NamedTuple

from chinawar_minis.terms import Weapon

SMALL_ARMS = frozenset({Weapon.RIFLE, Weapon.CARBINE})
MACHINE_GUNS = frozenset({Weapon.HMG, Weapon.VEHICLE_MG})
ARTILLERY = frozenset({Weapon.FIELD, Weapon.MOUNTAIN, Weapon.TANK, Weapon.TURRET})


class Reach(NamedTuple):
    """In inches. Every limit is itself in range."""

    title: str
    most: int
    point_blank: int | None = None
    least: int = 0

    def covers(self, inches: Fraction) -> bool:
        return self.least <= inches <= self.most

    def is_point_blank(self, inches: Fraction) -> bool:
        return self.point_blank is not None and inches <= self.point_blank


# A train's turret is missing, since the rules do not say what gun it holds.
REACH = {
    Weapon.FIELD: Reach("field gun", 60),
    Weapon.MOUNTAIN: Reach("mountain gun", 40),
    Weapon.MORTAR: Reach("mortar", 36, least=6),
    Weapon.TANK: Reach("tank gun", 34),
    Weapon.HMG: Reach("machine gun", 30, point_blank=8),
    Weapon.VEHICLE_MG: Reach("vehicle's machine gun", 30, point_blank=8),
    Weapon.RIFLE: Reach("rifle", 12, point_blank=2),
    Weapon.CARBINE: Reach("carbine", 8, point_blank=2),
}
