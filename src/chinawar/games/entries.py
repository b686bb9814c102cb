"""What a game's file holds for each thing that was done."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from attrs import field, frozen

from chinawar.errors import JSON_FORMAT


class Kind(StrEnum):
    NEW = "new"
    ACTION = "action"
    NEXT = "next"
    ORDER = "order"
    SEAT = "seat"
    SET = "set"
    UNDO = "undo"


@frozen(kw_only=True)
class Entry:
    """A command makes one entry, or one for each of its verdicts. None is ever changed."""

    kind: Kind
    line: str
    """The short line that would ask for it."""
    record: dict[str, Any]
    """A verdict's JSON, or a correction's or an undo's. Each has a `summary`."""
    state: dict[str, Any]
    """The `ledger` and the `rulings` after it."""
    context: dict[str, Any] = field(factory=dict)
    """How it was judged: `rulings`, `override`, `dice`, `luck`, and whether it is `secret`."""
    charts: Mapping[str, bytes] = field(factory=dict)
    """The user's chart files that it read. In a match, all that it is played on."""
    number: int = 0
    command: int = 0
    """The number of the first entry of its command."""
    previous: int = 0
    """The last entry of the command that stood before it, to which an undo goes back."""
    time: str = ""
    undone: bool = False

    @property
    def summary(self) -> str:
        return str(self.record["summary"])

    @property
    def standing(self) -> int:
        """The latest entry that has not been undone, once this one is made."""
        return self.previous if self.kind is Kind.UNDO else self.number

    def __str__(self) -> str:
        return self.summary

    def to_json(self) -> dict[str, Any]:
        return {
            "format": JSON_FORMAT,
            **self.record,
            "entry": self.number,
            "kind": self.kind.value,
            "time": self.time,
            "line": self.line,
            "undone": self.undone,
            "dice": self.context.get("dice"),
            "luck": self.context.get("luck", {}),
        }
