"""A ruleset's own player, which can say why."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from chinawar.errors import FileFailure
from chinawar.matches.orders import Order
from chinawar.matches.views import View
from chinawar.values import Names


class Thought(NamedTuple):
    """A hint gives `why`. With a `rule`, all who hear of the order are told it: hide secrets."""

    order: Order
    why: str
    rule: str = ""


class Computer(ABC):
    """The same seed, view and choices always give the same order."""

    levels: ClassVar[tuple[str, ...]] = ("normal",)
    """The weakest first. The last is the default."""

    def __init__(self, seed: str | int | None = None, level: str | None = None) -> None:
        self.seed = str(seed)
        self.level = Names.of("level", self.levels).find(level or self.levels[-1])

    @abstractmethod
    def thoughts(self, view: View, choices: Sequence[Order]) -> Iterator[Thought]:
        """Only the first is wanted. A seat that is not waited for may have none."""

    def decide(self, view: View, choices: Sequence[Order]) -> Order:
        return first_thought(self, view, choices).order


def first_thought(computer: Computer, view: View, choices: Sequence[Order]) -> Thought:
    if thought := any_thought(computer, view, choices):
        return thought
    raise faulty(view.seat, "no order")


def any_thought(computer: Computer, view: View, choices: Sequence[Order]) -> Thought | None:
    """A line will do for its order, as it does from any player."""
    for thought in computer.thoughts(view, choices):
        order: Order | str = thought.order
        return thought._replace(order=Order(order)) if isinstance(order, str) else thought
    return None


def faulty(seat: str, what: str) -> FileFailure:
    return FileFailure(
        f"the computer gave {seat} {what}, so nothing was done. It is a fault in the ruleset; "
        f"tell its author, and play on with `game seat {seat}=person`"
    )
