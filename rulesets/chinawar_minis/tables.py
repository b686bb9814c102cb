"""The few numbers that the rules leave to the players. Our guesses are in `charts/`."""

from typing import Any, TypeVar

from chinawar.adjudication import Referee
from chinawar.tables import Column, Origin, Sheet, Table

T = TypeVar("T")

_VALUE = Column("value", int, low=1, high=200)
HOUSE_RULES = Sheet("house-rules", "house rules", key="question", columns=[_VALUE], fixed=True)

ALL: tuple[Table[Any], ...] = (HOUSE_RULES,)


def house_rule(referee: Referee, question: str) -> int:
    return referee.sheet(HOUSE_RULES).read(question, _VALUE)


def guess(referee: Referee, question: str, answer: T) -> T:
    """Our answer to something that the rules leave open, and that is not a number."""
    return referee.rely_on(Origin.STAND_IN, HOUSE_RULES.title, question, answer)


def house_rule_if_allowed(referee: Referee, question: str) -> int | None:
    """None where we have only our guess, and stand-ins are barred."""
    guessed = referee.sheet(HOUSE_RULES).source(question, _VALUE) is Origin.STAND_IN
    if guessed and not referee.allows_stand_ins:
        return None
    return house_rule(referee, question)
