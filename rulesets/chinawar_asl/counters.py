"""Counters as a player types them: 337, 2-2-7crew, 8-1, hero, and 10x337 for ten of one."""

import re
from typing import Self

from attrs import frozen

from chinawar.errors import BadInput
from chinawar.values import Notation, quoted

MAX_COPIES = 200
HERO = "1-4-9"

_FACTORS = re.compile(r"(\d)-?(\d)-?(\d)[ :-]?(hs|crew)?", re.ASCII)
_LEADER = re.compile(r"\d\d?[-+]\d", re.ASCII)
_LOT = re.compile(r"(?:(\d{1,9}) ?[x*\u00d7] ?)?(.*)", re.ASCII | re.DOTALL)


@frozen
class Counter(Notation):
    """What is printed on a counter. Only with its army does it name a unit."""

    factors: str
    size: str = ""
    """`hs` or `crew`, where the same factors are printed on both."""

    examples = ("337", "4-4-7", "227hs", "227crew", "8-1", "hero", "336", "537", "127hs", "9-0")

    @classmethod
    def parse(cls, text: str) -> Self:
        word = text.strip().lower()
        if word == "hero":
            return cls(HERO)
        if _LEADER.fullmatch(word):
            return cls(word)
        if not (parts := _FACTORS.fullmatch(word)):
            raise cls.malformed(text, "a counter")
        return cls("-".join(parts.groups()[:3]), parts[4] or "")

    def __str__(self) -> str:
        return self.factors + self.size


@frozen
class Lot(Notation):
    """So many of one counter."""

    counter: Counter
    number: int = 1

    examples = ("10x337", "4x447", "537", "2x227crew", "8-1", "3x127hs", "8-0", "9-0")

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = _LOT.fullmatch(text.lower())
        assert parts
        if not 1 <= (number := int(parts[1] or 1)) <= MAX_COPIES:
            raise BadInput(f"{quoted(text)}: the number before the x is from 1 to {MAX_COPIES}")
        try:
            return cls(Counter.parse(parts[2]), number)
        except BadInput:
            raise cls.malformed(text, "counters") from None

    def __str__(self) -> str:
        return f"{self.number}x{self.counter}" if self.number > 1 else str(self.counter)
