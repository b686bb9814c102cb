"""The three ways in which a command can fail."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar, NamedTuple

__all__ = ["BadInput", "ChinawarError", "FileFailure", "IllegalAction", "Reason"]


class Reason(NamedTuple):
    """One cause of a failure, with the rule behind it if there is one."""

    rule: str | None
    text: str

    def __str__(self) -> str:
        return f"{self.rule}: {self.text}" if self.rule else self.text


class ChinawarError(Exception):
    """Any failure that chinawar can explain. `reasons` holds every cause that it found."""

    kind: ClassVar[str] = "system"
    exit_status: ClassVar[int] = 1

    def __init__(self, *reasons: Reason | str) -> None:
        super().__init__(*reasons)
        self.reasons = tuple(Reason(None, r) if isinstance(r, str) else r for r in reasons)

    def __str__(self) -> str:
        return "\n".join(map(str, self.reasons))


class FileFailure(ChinawarError):
    """A file or the system failed."""


class BadInput(ChinawarError, ValueError):
    """What was typed, or a file's content, cannot be understood."""

    kind = "input"
    exit_status = 2

    def at(self, place: str) -> "BadInput":
        """The same fault, saying where it was found."""
        return BadInput(*(Reason(r.rule, f"{place}: {r.text}") for r in self.reasons))


class IllegalAction(ChinawarError):
    """The input is clear, and the rules forbid it."""

    kind = "illegal"
    exit_status = 3


class StartAgain(Exception):
    """What an action rested on changed while its user was being asked, so judge it afresh."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Add `place` to any bad input found inside the block."""
    try:
        yield
    except BadInput as error:
        raise error.at(place) from None
