"""A line that stops with a question, and is judged afresh with each answer.

So a verdict never rests on two versions of a chart, and no game is held open while someone thinks.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, Protocol

from chinawar.adjudication import Ruleset, Verdict
from chinawar.dice import Roll
from chinawar.dice.rolls import Throw
from chinawar.dice.sources import Source, SystemRandom, Typed
from chinawar.errors import BadInput
from chinawar.service.charts.learning import ColumnsWanted, ValueWanted, question_about
from chinawar.service.flags import Flags
from chinawar.service.questions import DrawWanted, RollWanted
from chinawar.service.requests import Watcher
from chinawar.tables import Table
from chinawar.tables.store import ChartStore, Gap

Question = RollWanted | DrawWanted | ColumnsWanted | ValueWanted


class Askable(Protocol):
    """A single action's request, or an order's."""

    @property
    def flags(self) -> Flags: ...

    @property
    def ruleset(self) -> Ruleset: ...

    def chart_store(self) -> ChartStore: ...

    def resolve(self, source: Source, store: ChartStore, watch: Watcher) -> list[Verdict[Any]]: ...


class Inquiry:
    """Call `attempt` until it gives verdicts, and `answer` each question that it gives instead."""

    def __init__(self, request: Askable, put_off: Collection[Table[Any]] = ()) -> None:
        """No value is asked for in the tables that were `put_off`."""
        self._request = request
        self._dice = _HeldDice(request.flags.source(), request.flags.asks_dice)
        self._store = request.chart_store()
        self._store.on_gap = self._meet
        self._put_off = frozenset(put_off)
        self._passed: set[Gap] = set()
        self.skipped: set[Table[Any]] = set()
        self.reached: list[Verdict[Any]] = []
        """The verdicts whose dice are in. None is recorded until all are."""
        self.has_dropped = False
        """Whether the last attempt gave up a roll, since the question is no longer the same."""

    @property
    def has_rolls(self) -> bool:
        return bool(self._dice.held)

    @property
    def rolls_to_keep(self) -> list[Roll]:
        """All so far, if we made any of them at random."""
        held, is_random = self._dice.held, isinstance(self._dice.ours, SystemRandom)
        is_ours = is_random and not self._request.flags.dice and not all(h.reported for h in held)
        return [each.roll for each in held] if is_ours else []

    def attempt(self) -> Question | list[Verdict[Any]]:
        self._dice.rewind()
        self._store.forget()
        self.reached.clear()
        had = len(self._dice.held)
        try:
            return self._request.resolve(self._dice, self._store, self.reached.append)
        except _Stop as stop:
            self.has_dropped = len(self._dice.held) < had
            return stop.question

    def answer(self, question: Question, text: str) -> str:
        """No text leaves a roll to us, or a chart as it is. Gives back what was made of it."""
        if isinstance(question, RollWanted | DrawWanted):
            roll = question.read(text) if text else question.made_by(self._dice.ours)
            self._dice.held.append(_Held(question, roll, reported=bool(text)))
            return question.echo(roll, bool(text))
        saved = question.save(text)
        self._passed.add(question.gap)
        if not saved:
            self.skipped.add(question.gap.table)
        elif isinstance(question, ValueWanted):
            chart = f"{self._request.ruleset.name} {question.gap.table.name}"
            return f"Saved. `charts set {chart}` corrects a slip."
        return ""

    def take_back(self) -> None:
        if not self._dice.held or not self._dice.held[-1].reported:
            raise BadInput("only a roll that you have just typed can be taken back")
        self._dice.held.pop()

    def _meet(self, gap: Gap) -> None:
        if not self._request.flags.asks_charts or gap.table in self._put_off:
            return
        if gap not in self._passed and (question := question_about(self._store, gap)):
            raise _Stop(question)


class _Stop(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class _Held(NamedTuple):
    question: RollWanted | DrawWanted
    roll: Roll
    reported: bool


class _HeldDice(Source):
    """The rolls made so far, then any from --dice, then a question if it `asks`."""

    def __init__(self, given: Source, asks: bool) -> None:
        self._given, self._asks = given, asks
        self.held: list[_Held] = []
        self._typed = given if isinstance(given, Typed) else None
        self.ours = SystemRandom() if self._typed else given
        self._position = 0
        self.kind = "asked" if asks else given.kind

    def rewind(self) -> None:
        self._position = 0

    def leftovers(self) -> list[str]:
        return self._typed.leftovers() if self._typed else []

    def is_chance(self, roll: Roll) -> bool:
        return not self._asks and self._given.is_chance(roll)

    def throw(self, throw: Throw) -> Roll:
        return self._next(RollWanted(throw), throw)

    def draw(self, purpose: str, cup: Sequence[str], number: int) -> Roll:
        chits = cup if isinstance(cup, tuple) else tuple(cup)  # a Cup keeps its aliases
        return self._next(DrawWanted(purpose, chits, number), None)

    def _next(self, question: RollWanted | DrawWanted, throw: Throw | None) -> Roll:
        if self._position < len(self.held) and self.held[self._position].question != question:
            del self.held[self._position :]
        if self._position == len(self.held):
            if self._asks and not (self._typed and self._typed.covers(throw)):
                raise _Stop(question)
            self.held.append(_Held(question, question.made_by(self._given), reported=False))
        if self._asks:
            self.kind = "asked" if all(held.reported for held in self.held) else "asked, or ours"
        self._position += 1
        return self.held[self._position - 1].roll
