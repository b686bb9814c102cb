"""One of those who fire in an attack, as a player types it."""

import re
from fractions import Fraction
from typing import Self

from attrs import evolve, frozen

from chinawar.errors import BadInput
from chinawar.values import Notation, shown
from chinawar_asl.fire.machine_guns import MachineGun
from chinawar_asl.units.counters import Lot


@frozen
class Firer(Notation):
    """Counters, a machine gun, or else bare firepower with perhaps its normal range: 4/10."""

    lot: Lot | None = None
    firepower: int | Fraction = 0
    range: int | None = None
    gun: MachineGun | None = None
    pinned: bool = False

    examples = ("337", "2x447", "8", "4/10", "336", "hero", "LMG", "MMG:4-10r2b11", "337+pinned")

    @classmethod
    def parse(cls, text: str) -> Self:
        if marked := re.fullmatch(r"(?i)([^+]+)\+pin(?:ned)?", text):
            return evolve(cls.parse(marked[1]), pinned=True)
        if parts := re.fullmatch(r"([1-9][0-9]?|0?(?=\.5|½))(\.5|½)?(?:/([1-9][0-9]?))?", text):
            firepower = int(parts[1] or 0) + (Fraction(1, 2) if parts[2] else 0)
            return cls(None, firepower, int(parts[3]) if parts[3] else None)
        if text[1:3].lower() == "mg":
            return cls(gun=MachineGun.parse(text))
        try:
            return cls(Lot.parse(text))
        except BadInput:
            raise cls.malformed(text, "one firer (put spaces between them)") from None

    def __str__(self) -> str:
        reach = f"/{self.range}" if self.range else ""
        mark = "+pinned" if self.pinned else ""
        return f"{shown(self.gun or self.lot or self.firepower)}{reach}{mark}"
