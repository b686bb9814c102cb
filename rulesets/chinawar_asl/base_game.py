"""G18 amends a rulebook that we do not have. These say so, and how sure each borrowed fact is."""

from typing import TypeVar

from chinawar.adjudication import Referee
from chinawar.tables import Origin

T = TypeVar("T")


def borrowed(referee: Referee, title: str, fact: str, value: T) -> T:
    """Record a value of the base game's that is in no chart, and give it back."""
    return referee.rely_on(Origin.BASE_GAME, title, fact, value)


def inferred(referee: Referee, claim: str) -> None:
    """The result rests on something that follows from the sources, though none states it."""
    referee.warn("it is inferred that {}", claim)


def unverified(referee: Referee, claim: str) -> None:
    """The result rests on something that was checked against no source."""
    referee.warn("it is unverified that {}", claim)
