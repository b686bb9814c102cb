"""Units as a referee types them: 4+3, 2-10+4-1-6:first, 3:honan@a+cp@b."""

import re
from collections.abc import Iterator
from enum import Enum
from fractions import Fraction
from typing import Self

from attrs import frozen

from chinawar.errors import BadInput
from chinawar.values import Notation, quoted
from chinawar_ccw.terms import Zone

MAX_UNITS = 60

_UNIT = re.compile(r"([^:@]+?) *(?:: *(\w[\w-]{0,23}))? *(?:@ *(\w{1,12}))?")
_COUNTER = re.compile(r"(cp)?([1-9]\d{0,2})(?:(?:-([1-9]\d?))?-([1-9]\d?))?", re.ASCII)
_GUN = "4-1-6"  # 19.4.2.A


class Kind(Enum):
    COMBAT = "combat unit"
    CP = "cp"
    HQ = "hq"
    SUPPLY = "supply"
    GUERRILLA = "guerrilla"


_WORDS = {kind.value: kind for kind in Kind if kind is not Kind.COMBAT}
_WORDS["guerilla"] = Kind.GUERRILLA


@frozen
class Unit(Notation):
    """A counter, then perhaps :NAME (a KMT unit's command, or a gun's own name) and @HEX."""

    counter: str
    kind: Kind
    attack: int | Fraction = 0
    defense: int | Fraction = 0
    movement: int | None = None
    name: str | None = None
    hex: str | None = None

    examples = ("4", "2-10", "cp", "3:honan@a", "4-1-6:first", "hq")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (parts := _UNIT.fullmatch(text.strip().lower())):
            raise cls.malformed(text, "a unit")
        counter, name, place = parts.groups()
        counter = _GUN if counter in ("gun", "artillery") else counter
        if counter in _WORDS:
            kind: Kind = _WORDS[counter]
            # The rules give a CP no strength in battle; a half is what it counts for elsewhere.
            strength = Fraction(1, 2) if kind is Kind.CP else 0
            return cls(kind.value, kind, strength, strength, None, name, place)
        if not (numbers := _COUNTER.fullmatch(counter)):
            raise cls.malformed(text, "a unit")
        police, attack, defense, moves = numbers.groups()
        kind, movement = Kind.CP if police else Kind.COMBAT, int(moves) if moves else None
        return cls(counter, kind, int(attack), int(defense or attack), movement, name, place)

    def __str__(self) -> str:
        name, place = f":{self.name}" if self.name else "", f"@{self.hex}" if self.hex else ""
        return self.counter + name + place

    @property
    def is_gun(self) -> bool:
        return self.counter == _GUN

    @property
    def command(self) -> Zone | None:
        """A KMT unit's command, if it was named. CP belong to none (13.10)."""
        return Zone(self.name) if self.name and self.kind is not Kind.CP else None


@frozen
class Force(Notation):
    units: tuple[Unit, ...] = ()

    examples = ("4+3", "2+cp+hq", "2-10+4-1-6", "4:honan@a+3:peking@b", "none", "hq", "1")

    @classmethod
    def parse(cls, text: str) -> Self:
        if text.lower() == "none":
            return cls()
        parts = text.split("+")
        if not all(map(str.strip, parts)):
            raise cls.malformed(text, "a force")
        if len(parts) > MAX_UNITS:
            raise BadInput(f"{quoted(text)} is over the limit of {MAX_UNITS} units")
        return cls(tuple(map(Unit.parse, parts)))

    def __str__(self) -> str:
        return "+".join(map(str, self.units)) or "none"

    def __iter__(self) -> Iterator[Unit]:
        return iter(self.units)

    def __len__(self) -> int:
        return len(self.units)

    def of(self, *kinds: Kind) -> list[Unit]:
        return [unit for unit in self.units if unit.kind in kinds]

    @property
    def fighters(self) -> list[Unit]:
        """The units that have combat factors of their own, and fill a place in a stack."""
        return self.of(Kind.COMBAT, Kind.CP)
