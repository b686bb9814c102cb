"""A counter as a player types it, and the kind of unit that it can stand for."""

import re
from enum import Enum
from typing import NamedTuple, Self

from attrs import frozen

from chinawar.errors import BadInput
from chinawar.values import Named, Notation, quoted
from chinawar_asl.terms import SquadType

MAX_COPIES = 200
HERO = "1-4-9"

_FACTORS = re.compile(r"(\d)-?(\d)-?(\d)(?:/(10|\d))?[ :-]?(hs|crew|full|r|half)?s?", re.ASCII)
_MORALE_LAST = re.compile(r"(hs|crew)(/\d\d?)$")
_LEADER = re.compile(r"\d\d?[-+]\d", re.ASCII)
_LOT = re.compile(r"(?:(\d{1,9}) ?[x*\u00d7] ?)?(.*)", re.ASCII | re.DOTALL)
_COUNT_LAST = re.compile(r"(\d-?\d-?\d\w*?|\d\d?[-+]\d|hero) ?[x*\u00d7] ?(\d\d?)", re.ASCII)


@frozen
class Counter(Notation):
    """What is printed on a counter. Only with its army does it name a unit."""

    factors: str
    size: str = ""
    """Which of the units with these factors: `hs`, `crew`, or a Japanese squad, `full` or `r`.

    `half` is the half-squad of this squad, where we do not know the half's own factors.
    """
    broken_morale: int | None = None
    """As typed, for an army whose counters we do not know."""

    examples = ("337", "4-4-7", "227hs", "227crew", "8-1", "hero", "336", "537", "127hs", "9-0")

    @classmethod
    def parse(cls, text: str) -> Self:
        word = text.strip().lower()
        if word == "hero":
            return cls(HERO)
        if _LEADER.fullmatch(word):
            return cls(word)
        if not (parts := _FACTORS.fullmatch(_MORALE_LAST.sub(r"\2\1", word))):
            raise cls.malformed(text, "a counter")
        return cls(
            "-".join(parts.groups()[:3]), parts[5] or "", int(parts[4]) if parts[4] else None
        )

    def __str__(self) -> str:
        broken = "" if self.broken_morale is None else f"/{self.broken_morale}"
        return self.factors + broken + self.size


@frozen
class Lot(Notation):
    """So many of one counter."""

    counter: Counter
    number: int = 1

    examples = ("10x337", "4x447", "537", "2x227crew", "8-1", "3x127hs", "8-0", "9-0")

    @classmethod
    def parse(cls, text: str) -> Self:
        last = _COUNT_LAST.fullmatch(text.lower())
        parts = _LOT.fullmatch(f"{last[2]}x{last[1]}" if last else text.lower())
        assert parts
        if not 1 <= (number := int(parts[1] or 1)) <= MAX_COPIES:
            raise BadInput(f"{quoted(text)}: the number before the x is from 1 to {MAX_COPIES}")
        try:
            return cls(Counter.parse(parts[2]), number)
        except BadInput:
            raise cls.malformed(text, "counters") from None

    def __str__(self) -> str:
        return f"{self.number}x{self.counter}" if self.number > 1 else str(self.counter)


def stacked(text: str) -> list[str]:
    """The parts of 447+337+8-1. The plus of a leader such as the 6+1 parts nothing."""
    return re.findall(r"[68]\+1(?![\d-])|[^+]+", text.replace(" ", ""))


class Kind(Named):
    SQUAD = "squad"
    HALF_SQUAD = "half-squad"
    INFANTRY_CREW = "infantry crew"
    VEHICLE_CREW = "vehicle crew"
    LEADER = "leader"
    COMMISSAR = "Commissar"
    HERO = "hero"

    @property
    def one(self) -> str:
        return f"an {self}" if self is Kind.INFANTRY_CREW else f"a {self}"


class Quality(Enum):
    ELITE = "elite"
    FIRST_LINE = "1st Line"
    SECOND_LINE = "2nd Line"
    CONSCRIPT = "Conscript"
    NOT_ELITE = "non-elite"
    PARTISAN = "Partisan"
    UNKNOWN = "as typed"


class UnitType(NamedTuple):
    counter: Counter
    kind: Kind
    quality: Quality
    firepower: int
    range: int
    morale: int
    broken_morale: int | None
    family: SquadType | None = None
    """The squad that it is, or is half of."""
    smoke: int = 0
    striped: bool = False
    """Whether it is the Reduced-Strength side of a Japanese squad or crew."""

    def __str__(self) -> str:
        if self.counter.size == "half":
            return f"half-squad of the {self.counter.factors}"
        name = f"{self.counter.factors} {'striped ' if self.striped else ''}{self.kind}"
        return "hero" if self.kind is Kind.HERO else name

    @property
    def is_crew(self) -> bool:
        return self.kind in (Kind.INFANTRY_CREW, Kind.VEHICLE_CREW)

    @property
    def is_leader(self) -> bool:
        return self.kind in (Kind.LEADER, Kind.COMMISSAR)

    @property
    def is_smc(self) -> bool:
        return self.is_leader or self.kind is Kind.HERO

    @property
    def has_wp(self) -> bool:
        """18.21: only a whole 5-3-7 has white phosphorus."""
        return self.kind is Kind.SQUAD and self.family is SquadType.ASSAULT

    @property
    def inexperienced(self) -> bool:
        return self.quality is Quality.CONSCRIPT
