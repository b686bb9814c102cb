"""A ruleset's own player, which can say why."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from chinawar.matches.orders import Order
from chinawar.matches.views import View
from chinawar.values import Names


class Thought(NamedTuple):
    """`why` is told to all who hear of the order, so it must hold no secret."""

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
        return next(self.thoughts(view, choices)).order
