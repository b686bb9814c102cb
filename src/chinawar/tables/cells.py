"""One value of a chart or sheet: what it may hold, and where it came from."""

import re
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from chinawar.errors import BadInput
from chinawar.values import Named, listed, quoted, reader, shown

T = TypeVar("T")

UNKNOWN = "?"


class Origin(StrEnum):
    """A value's source."""

    RULEBOOK = "rulebook"
    REPORTED = "reported"
    BASE_GAME = "base-game"
    STAND_IN = "stand-in"
    USER = "user"


class Cell(NamedTuple):
    """A cell with no value is not known yet, unless `slip` says that it was left out by mistake."""

    value: Any
    source: Origin
    slip: str = ""


class Column(Generic[T]):
    """What a chart's cells, or one column of a sheet, hold: any type that an input may have."""

    def __init__(
        self,
        name: str,
        kind: type[T],
        *,
        low: int | None = None,
        high: int | None = None,
        unit: str = "",
    ) -> None:
        self.name = name
        self.kind = kind
        self.unit = unit
        self._read = reader(kind, low, high)

    def parse(self, text: str) -> T:
        try:
            value: T = self._read(text.removesuffix(self.unit))
        except BadInput as error:
            if self.unit == "%" and "." in text:
                raise BadInput(f"{quoted(text)} is not a whole percentage, such as 25%") from error
            if not (isinstance(self.kind, type) and issubclass(self.kind, Named)):
                raise
            allowed = listed([*self.kind, f"{UNKNOWN} if it is not known yet"], "or")
            raise BadInput(f"{quoted(text)} is not allowed here; write {allowed}") from None
        return value

    def written(self, value: object) -> str:
        if value is None:
            return UNKNOWN
        if isinstance(value, tuple):
            return ", ".join(map(shown, value)) or "none"
        return shown(value) + self.unit

    def cell(self, text: str, place: str, shipped: Origin | None) -> Cell:
        """Read a user's cell, or one of ours, which may name its own source: `25 [rulebook]`."""
        source = shipped or Origin.USER
        if shipped and (marked := re.fullmatch(r"(.*) \[([a-z-]+)\]", text)):
            text, source = marked[1], Origin(marked[2])
        if not text:
            slip = f"{place} is blank; fill it in, or write {UNKNOWN} if it is not known yet"
            return Cell(None, source, slip)
        if text in (UNKNOWN, "\uff1f"):
            return Cell(None, source)
        try:
            return Cell(self.parse(text), source)
        except BadInput as error:
            raise error.at(place) from None
