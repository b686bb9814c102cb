"""Running a rule as a part of the game's own bookkeeping."""

from typing import Any, TypeVar, cast

from chinawar.adjudication import Action, Referee

Outcome = TypeVar("Outcome")


def consult(referee: Referee, action: Action[Outcome], *, aloud: bool = False) -> Outcome:
    """The action's outcome. Its dice and charts are recorded, and with `aloud` its working."""
    return action.adjudicate(cast(Referee, _Clerk(referee, aloud)))


class _Clerk:
    """A referee that asks nothing of the players, since the game does what they would be told.

    Nor does it forbid: the game asks only for what is due, and dice may have been thrown by then.
    """

    def __init__(self, referee: Referee, aloud: bool) -> None:
        self._referee = referee
        self._aloud = aloud

    def __getattr__(self, name: str) -> Any:
        return getattr(self._referee, name)

    def note(self, rule: str, text: str, *values: object) -> None:
        if self._aloud:
            self._referee.note(rule, text, *values)

    def modify(self, rule: str, amount: int, reason: str, *values: object) -> int:
        return self._referee.modify(rule, amount, reason, *values) if self._aloud else amount

    def require(self, condition: object, rule: str, text: str, *values: object) -> None:
        if not condition:
            self.forbid(rule, text, *values)

    def forbid(self, rule: str, text: str, *values: object) -> None:
        self._referee.warn(f"{text} ({rule})", *values)

    def now(self, rule: str, text: str, *values: object) -> None:
        pass

    def assume(self, text: str, *values: object) -> None:
        pass
