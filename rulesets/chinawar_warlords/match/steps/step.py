"""One step of the sequence of play."""

from collections.abc import Collection, Iterable
from typing import Any, ClassVar, TypeVar

from chinawar.adjudication import Action
from chinawar.adjudication import Step as Advice
from chinawar.errors import Reason
from chinawar.matches import WAIT, Order, Umpire
from chinawar_warlords.match.position import Position, Stage, Task
from chinawar_warlords.notebook.bookkeeping import Keeper
from chinawar_warlords.terms import Faction

Act = TypeVar("Act", bound=Action[Any])

DONE = Order("done")
STEPS: "dict[Stage, Step]" = {}


class Step:
    """While it waits for some seat, its task is the first on the agenda. Then it is `run`."""

    stage: ClassVar[Stage]
    is_private: ClassVar[bool] = False
    """Whether a lone choice is still asked for, as where their number would betray a card."""

    def __init_subclass__(cls) -> None:
        STEPS[cls.stage] = cls()

    def waiting(self, position: Position, task: Task, umpire: Umpire) -> tuple[Faction, ...]:
        return task.seats

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterable[Order]:
        return ()

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        return position.excused(seat)

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        """All that needs no decision. The task is off the agenda."""
        return position

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterable[Advice]:
        return ()

    def objections(
        self, view: Position, seat: Faction, words: list[str], umpire: Umpire
    ) -> Iterable[Reason]:
        return ()


def warned_of_elimination(
    position: Position, seat: Faction, umpire: Umpire, cure: str, lack: str = "unit"
) -> Position | None:
    """The first `done` that would put a faction out only says so."""
    if position.has_said(seat, DONE.line):
        return None
    text = f"with no {lack} {seat.label} will be eliminated (9.3)"
    umpire.say("9.3", f"{WAIT}{text}; {cure}, or say `done` again", [seat])
    return position.having_said(seat, DONE.line)


def entered(
    book: Position,
    umpire: Umpire,
    keeper: Keeper[Act, Any],
    action: Act,
    to: Collection[str] | None = None,
) -> Position:
    """Resolve a single action, and enter it as a notebook does."""
    after = keeper.enter(book, action, umpire.judge(action, to), umpire.referee)
    assert isinstance(after, Position)
    return after
