"""What comes of trying one reading of a line, and how many are tried."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import islice
from typing import Any, NamedTuple

from chinawar.adjudication import Action
from chinawar.errors import BadInput
from chinawar.service.requests import Request
from chinawar.service.shorthand import Reading

MOST_READINGS = 3_000
MOST_BUILT = 300
"""Of those. Most are quickly found to have a word with no place."""


class Progress(IntEnum):
    """How far a reading got."""

    NOWHERE = 0
    PLACED = 1
    BUILT = 2


class Failure(NamedTuple):
    error: BadInput
    progress: Progress
    unreadable: int = 1
    """How many of its words are no value of their input."""
    request: Request | None = None
    guesses: int = 0
    """How many bare words it took as the values of options that would take any word."""
    strays: int = 0
    """How many names of flags it took for values, or blames for being no argument."""

    @property
    def likelihood(self) -> tuple[int, ...]:
        placed, built = self.progress > Progress.NOWHERE, self.progress is Progress.BUILT
        return placed, built, -self.strays, -self.guesses, -self.unreadable


class Meaning(NamedTuple):
    request: Request
    actions: tuple[Action[Any], ...]
    reading: Reading


def within_limits(attempts: Iterator[Meaning | Failure]) -> Iterator[Meaning | Failure]:
    built = 0
    for attempt in islice(attempts, MOST_READINGS):
        yield attempt
        built += isinstance(attempt, Meaning) or attempt.progress > Progress.NOWHERE
        if built == MOST_BUILT:
            return
