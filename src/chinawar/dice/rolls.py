"""A roll before and after it is made."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from chinawar.values import counted, listed

Scores = range | tuple[int, ...] | frozenset[int]
"""Some faces or totals, in a form that can be hashed."""


class Throw(NamedTuple):
    """The dice that a rule wants thrown."""

    purpose: str
    number: int
    sides: int = 6
    hits: Scores | None = None
    """The faces that succeed, if only their count matters."""
    each_face: bool = False
    """Whether the rule needs the faces, and not only their total."""
    passing: Scores | None = None
    """The totals that the rule is looking for, if it only passes or fails."""
    by: str = ""
    """Who throws, if the purpose does not say."""
    opens_pair: bool = False
    """Whether it is the first of two dice that players throw together, and may add up."""

    @property
    def dice(self) -> str:
        dice = counted(self.number, "die", "dice")
        return dice if self.sides == 6 else f"{dice} of {self.sides} sides"

    def __str__(self) -> str:
        return f"{self.purpose} ({self.dice})"


class Cup(tuple[str, ...]):
    """Chits that players may also name by other spellings. Any sequence will do for the rest."""

    aliases: Mapping[str, str]

    def __new__(cls, chits: Iterable[str], aliases: Mapping[str, str]) -> Self:
        cup = super().__new__(cls, chits)
        cup.aliases = aliases
        return cup


class Roll(NamedTuple):
    """What was thrown or drawn. Real dice may be reported as a total or a count, without faces."""

    purpose: str
    faces: tuple[int, ...] | None = None
    total: int | None = None
    successes: int | None = None
    drawn: tuple[str, ...] | None = None

    def __str__(self) -> str:
        if self.faces is not None:
            return ",".join(map(str, self.faces)) or "no dice"
        if self.drawn is not None:
            return listed(self.drawn) or "nothing"
        return f"scoring {self.successes}" if self.total is None else str(self.total)

    @property
    def sum(self) -> int:
        return sum(self.faces or ()) if self.total is None else self.total

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Roll":
        parts = (data.get(key) for key in ("for", *cls._fields[1:]))
        return cls._make(tuple(part) if isinstance(part, list) else part for part in parts)

    def to_json(self) -> dict[str, Any]:
        parts = zip(("for", *self._fields[1:]), self, strict=True)
        return {k: list(v) if isinstance(v, tuple) else v for k, v in parts if v is not None}
