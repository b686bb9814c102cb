"""Units as a referee types them: 4+3, 2-10+4-1-6:first, 3:honan@a+cp@b."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Self

from attrs import frozen

from chinawar.errors import BadInput, located
from chinawar.values import Notation, fold, quoted
from chinawar_ccw.terms import SUPPLY_LOAD, Side, Zone

MAX_UNITS = 60

_UNIT = re.compile(r"([^:@]+?) *(?:: *(\w[\w-]{0,23}))? *(?:@ *(\w{1,12}))?")
_COUNTER = re.compile(r"(cp)?([1-9]\d{0,2})(?:(?:-([1-9]\d?))?-([1-9]\d?))?", re.ASCII)
_GUN = "4-1-6"  # 19.4.2.A


class Kind(StrEnum):
    COMBAT = "combat unit"
    CP = "cp"
    HQ = "hq"
    SUPPLY = "supply"
    GUERRILLA = "guerrilla"


_WORDS = {kind.value: kind for kind in Kind if kind is not Kind.COMBAT}
_WORDS["guerilla"] = Kind.GUERRILLA
_COMMANDS = frozenset(Zone)
_UNRATED = "unit"  # a combat unit whose strength does not matter to the question
_PIECES = {
    Side.KMT: (Kind.COMBAT, Kind.CP, Kind.HQ, Kind.SUPPLY),
    Side.PLA: (Kind.COMBAT, Kind.GUERRILLA),
}


@frozen(cache_hash=True)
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
        if counter == _UNRATED:
            return cls(counter, Kind.COMBAT, name=name, hex=place)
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
    def is_plain_cp(self) -> bool:
        """Whether it is a CP whose counter's strength was not typed."""
        return self.counter == "cp"

    @cached_property
    def fights(self) -> bool:
        return self.kind in (Kind.COMBAT, Kind.CP)

    @property
    def load(self) -> int:
        """What one trip takes up of the railways or the ships (8.4.1, 8.5.1)."""
        return SUPPLY_LOAD if self.kind is Kind.SUPPLY else 1

    @property
    def is_ningsia_supply(self) -> bool:
        return self.kind is Kind.SUPPLY and self.command is Zone.NINGSIA

    def is_inverted(self, guns: Iterable[str]) -> bool:
        """Whether it is a gun, and these names of resting guns cover it (16.6.A)."""
        return self.is_gun and not {"all", fold(self.name or "")}.isdisjoint(map(fold, guns))

    def answers_to(self, asked: "Unit") -> bool:
        """Whether `asked` describes it, as 4 describes 4-6:honan."""
        same = (self.kind, self.attack) == (asked.kind, asked.attack)
        named = asked.name in (None, self.name) or _one_zone(asked.name, self.name)
        return same and named and asked.movement in (None, self.movement)

    @cached_property
    def command(self) -> Zone | None:
        """A KMT unit's command, if it was named. CP belong to none (13.10)."""
        return Zone(self.name) if self.name and self.kind is not Kind.CP else None


def _one_zone(name: str | None, other: str | None) -> bool:
    with suppress(BadInput):
        return bool(name and other and Zone(name) is Zone(other))
    return False


@frozen(cache_hash=True)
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

    @cached_property
    def kinds(self) -> frozenset[Kind]:
        return frozenset(unit.kind for unit in self.units)

    @cached_property
    def fighters(self) -> tuple[Unit, ...]:
        """The units that have combat factors of their own, and fill a place in a stack."""
        return tuple(self.of(Kind.COMBAT, Kind.CP))

    @cached_property
    def attack(self) -> int | Fraction:
        return sum(unit.attack for unit in self.fighters)

    @cached_property
    def defenses(self) -> tuple[int | Fraction, ...]:
        return tuple(unit.defense for unit in self.fighters)

    @cached_property
    def has_plain_cp(self) -> bool:
        return any(unit.is_plain_cp for unit in self.units)

    @property
    def is_fed_by_ningsia(self) -> bool:
        """Whether it lists supply, and only Ningsia's own."""
        return Kind.SUPPLY in self.kinds and only_ningsias(self.of(Kind.SUPPLY))

    @cached_property
    def hexes(self) -> frozenset[str]:
        """Those that its units name."""
        return frozenset(unit.hex for unit in self.units if unit.hex)

    @cached_property
    def stacks(self) -> Mapping[str | None, Sequence[Unit]]:
        """The fighters in each hex. Those that name no hex are under None."""
        stacks: dict[str | None, list[Unit]] = {}
        for unit in self.fighters:
            stacks.setdefault(unit.hex, []).append(unit)
        return stacks

    @cached_property
    def commands(self) -> tuple[Zone | None, ...]:
        """Those of the KMT combat units. Units that name none are taken to share one."""
        return tuple(dict.fromkeys(unit.command for unit in self.of(Kind.COMBAT)))

    def without(self, asked: "Force") -> "tuple[Force, Force]":
        """The units that are left, and those that `asked` picks out."""
        left, picked = list(self.units), []
        for wanted in sorted(asked, key=lambda unit: (unit.name is None, unit.movement is None)):
            if not (found := [unit for unit in left if unit.answers_to(wanted)]):
                raise BadInput(f"the hex holds {self}, not {asked}; name units that are there")
            picked.append(wanted if wanted in found else found[0])
            left.remove(picked[-1])
        return Force(tuple(left)), Force(tuple(picked))

    def check_side(self, side: Side) -> None:
        for unit in self.units:
            if unit.kind not in _PIECES[side]:
                raise BadInput(f"the {side.name} has no {unit.counter} units; is the side right?")
            if unit.name and side is Side.KMT and unit.name not in _COMMANDS:
                with located(str(unit)):
                    Zone(unit.name)
            elif unit.name and side is Side.PLA and not unit.is_gun:
                raise BadInput(f"{unit}: of the PLA's units only a gun takes a name")

    def check_rated(self) -> None:
        for unit in self.units:
            if unit.counter == _UNRATED:
                cure = f"{unit.hex.upper()}:4+3" if unit.hex else "4+3"
                raise BadInput(f"strength matters here, so give each unit's, as in {cure}")


def only_ningsias(supply: Iterable[Unit]) -> bool:
    """Whether no other supply unit could be used in place of Ningsia's own (12.4.B)."""
    return all(unit.is_ningsia_supply for unit in supply)
