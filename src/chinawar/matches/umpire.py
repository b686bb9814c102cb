"""What a match's rules work with: the dice, the charts and rulings, and a way to tell the seats."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property, partial
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from attrs import evolve

from chinawar.adjudication import REFEREE, Action, Odds, Referee, Ruling, Step, Verdict, argument
from chinawar.adjudication.conditions import Conditions, NoDice, warned
from chinawar.dice.sources import Source
from chinawar.errors import IllegalAction, Reason
from chinawar.pictures import Picture
from chinawar.tables import Chart, Origin, Table

T = TypeVar("T")


class News(Action[str]):
    """Something that happened in a match, and needed no ruling."""

    rule: str = argument("the rule that it comes under")


class Report(NamedTuple):
    what: Verdict[Any] | Step
    to: Collection[str] | None
    """The seats that may hear it, unless all may."""
    picture: Picture | None = None
    warnings: tuple[str, ...] = ()

    def is_for(self, onlooker: str) -> bool:
        return self.to is None or onlooker == REFEREE or onlooker in self.to

    def verdict(self, ruleset: str) -> Verdict[Any]:
        """The match carries it out, so it asks nothing of the players."""
        if not isinstance(self.what, Step):
            told = evolve(self.what, now=(), offers=(), reminders=(), assumed=())
            return warned(told, self.warnings)
        nothing: dict[str, Any] = dict.fromkeys(
            ("steps", "assumed", "charts", "rulings", "rolls", "now"), ()
        )
        nothing |= {"pictures": (self.picture,) if self.picture else (), "warnings": self.warnings}
        action, text = News(self.what.rule), self.what.text
        return Verdict(ruleset=ruleset, action=action, outcome=text, override=None, **nothing)


def restated(news: Sequence[str]) -> list[bool]:
    """A factor at a time gives a run of sentences alike but for their numbers.

    Of those in a run that differ only in a count, as in "wu1 has 4", the last will do. A number
    of four digits is a hex, and no count.
    """
    spare: list[bool] = []
    for _, alike in groupby(news, partial(re.sub, r"\d+( RPs?)?", "")):
        run = [(re.sub(r"(?<= )\d{1,3}\b( RPs?)?", "", text), text) for text in alike]
        last = dict(run)
        spare += (text != last[gist] for gist, text in run)
    return spare


class Umpire:
    """One serves one order, and all that it sets off."""

    def __init__(
        self, conditions: Conditions, memory: dict[object, Any], source: Source | None = None
    ) -> None:
        self._conditions, self._memory, self._source = conditions, memory, source or NoDice()
        self.reports: list[Report] = []

    def judge(self, action: Action[T], to: Collection[str] | None = None) -> T:
        """Resolve a single action, whose verdict is told `to` these seats, or else to all."""
        verdict = self._conditions.resolve(action, self._source)
        self.reports.append(Report(verdict, _seats(to)))
        return verdict.outcome

    @property
    def has_rolled(self) -> bool:
        return any(isinstance(each.what, Verdict) and each.what.rolls for each in self.reports)

    def objections(self, action: Action[Any]) -> Sequence[Reason]:
        """Each rule that forbids a single action. Nothing is rolled or told."""
        try:
            self._conditions.check(action)
        except IllegalAction as refusal:
            return refusal.reasons
        return ()

    def odds(self, action: Action[T]) -> Odds[T]:
        return self._conditions.odds(action)

    def say(self, rule: str, text: str, to: Collection[str] | None = None) -> None:
        self.reports.append(Report(Step(rule, text), _seats(to)))

    def show(self, picture: Picture) -> None:
        """With what was last said. A terminal draws it, and a saved game does not keep it."""
        self.reports[-1] = self.reports[-1]._replace(picture=picture)

    def ruled(self, choice: Ruling) -> bool:
        return self._conditions.in_force(type(choice)) is choice

    @cached_property
    def referee(self) -> Referee:
        """For a rule's function that wants one. It has no dice, and what it is told is dropped."""
        return Referee(NoDice(), self._conditions)

    def remembered(self, work_out: Callable[["Umpire"], T]) -> T:
        """Something that depends on the charts and rulings alone, such as the map."""
        if work_out not in self._memory:
            self._memory[work_out] = work_out(self)
        found: T = self._memory[work_out]
        return found

    def stand_ins(self, tables: Iterable[Table[Any]]) -> list[str]:
        """The titles of those that hold a value of our invention, or a gap for one to fill."""
        store = self._conditions.store

        def is_invented(table: Table[Any]) -> bool:
            gaps = isinstance(table, Chart) and table.source is Origin.STAND_IN
            cells = table.layout(store.in_force(table)).cells()
            return any(c.source is Origin.STAND_IN or (gaps and c.value is None) for c in cells)

        return [table.title for table in tables if is_invented(table)]


def _seats(to: Collection[str] | None) -> Collection[str] | None:
    """One seat will do for a list of them. As text, it would let in any seat that is part of it."""
    return [to] if isinstance(to, str) else to
