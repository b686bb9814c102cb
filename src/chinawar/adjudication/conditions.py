"""The conditions under which actions are judged: whose charts, which rulings, and what game."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

from attrs import evolve

from chinawar.adjudication.inputs import as_line, name_inputs, subject_of
from chinawar.adjudication.odds import Odds
from chinawar.adjudication.referee import Referee
from chinawar.adjudication.ruleset import Ruleset
from chinawar.adjudication.rulings import Choices, Ruling, read_rulings
from chinawar.adjudication.verdict import Verdict, Working
from chinawar.dice import Roll
from chinawar.dice.rolls import Throw
from chinawar.dice.sources import Source
from chinawar.errors import BadInput, IllegalAction, Reason
from chinawar.files import replace_file, user_path
from chinawar.tables.store import ChartStore
from chinawar.values import listed
from chinawar.values.plain import without_detail
from chinawar.values.readers import check_length

if TYPE_CHECKING:
    from chinawar.adjudication.action import Action
    from chinawar.adjudication.ledger import Ledger

Outcome = TypeVar("Outcome")
Answer = TypeVar("Answer", Verdict[Any], Odds[Any])

TO_KEEP = "To keep them: "


class Settings(TypedDict, total=False):
    charts: str | PathLike[str] | ChartStore | None
    rulings: Choices
    override: str | None
    stand_ins: bool
    save: bool


class NothingDecided(BadInput):
    """Any dice that were rolled on the way decided nothing, so they are not offered again."""


class Conditions:
    """In a game, set `ledger`; each action that is resolved then moves it on."""

    def __init__(
        self,
        ruleset: Ruleset,
        *,
        charts: str | PathLike[str] | ChartStore | None = None,
        rulings: Choices = (),
        override: str | None = None,
        stand_ins: bool = True,
        save: bool = False,
    ) -> None:
        if override is not None and not override.strip():
            raise BadInput('--override needs a reason, as in --override "house rule"')
        if override:
            check_length("--override", override)
        self.ruleset = ruleset
        self.store = (
            charts if isinstance(charts, ChartStore) else ruleset.chart_store(charts).existing()
        )
        self.rulings = read_rulings(rulings, ruleset.rulings) if rulings else {}
        self.override = override
        self.stand_ins = stand_ins
        self.save = save
        self.ledger: Ledger | None = None

    def in_force(self, switch: type[Ruling]) -> Ruling:
        return self.rulings.get(switch) or switch.default()

    def every_ruling(self) -> list[str]:
        """A game stores them all, so that a later release's defaults cannot change it."""
        return [str(self.in_force(switch)) for switch in self.ruleset.rulings]

    def resolve(self, action: "Action[Outcome]", source: Source) -> Verdict[Outcome]:
        referee = Referee(source, self, partial(type(action).thrower_of, action))
        try:
            outcome = self._judge(action, referee)
            if self.ledger is not None:
                self.ledger = self.ledger.after(action, outcome, referee)
        except BadInput as error:
            if not isinstance(error, NothingDecided):
                offer_to_keep(error, referee._thrown.rolls, source)
            raise
        verdict = Verdict(
            action=action,
            outcome=outcome,
            rolls=tuple(referee._thrown.rolls),
            now=tuple(referee._now),
            offers=tuple(referee._offers),
            news=tuple(referee._news),
            reminders=tuple(referee._reminders),
            **referee._working(),
        )
        referee._retire()
        return _saved(verdict) if self.save else verdict

    def odds(self, action: "Action[Outcome]") -> Odds[Outcome]:
        referee = self.check(action)
        dice = referee._start_counting()
        spread = dice.count(action.adjudicate, referee, tidy=without_detail)
        return Odds(action=action, spread=spread, **referee._working())

    def check(self, action: "Action[Any]") -> Referee:
        """Run the rule as far as its first roll, by when its legality is settled."""
        referee = Referee(NoDice(), self)
        with suppress(_DiceWanted):
            self._judge(action, referee)
        return referee

    def foresee(self, action: "Action[Any]") -> Working:
        """Its verdict, if it needs no dice. Otherwise its working as far as the first roll."""
        try:
            return self.resolve(action, NoDice())
        except _DiceWanted:
            return Working(action=action, **self.check(action)._working())

    def check_together(self, actions: "Sequence[Action[Any]]") -> None:
        """No die is rolled for the first of a line's actions unless all of them are legal."""
        actions[0].validate_together(actions)
        reasons: list[Reason] = []
        for action in actions if len(actions) > 1 else ():
            try:
                self.check(action)
            except IllegalAction as refusal:
                name = subject_of(action)
                reasons += (Reason(rule, f"{name}: {text}") for rule, text in refusal.reasons)
        if reasons:
            raise IllegalAction(*dict.fromkeys(reasons))

    def _judge(self, action: "Action[Outcome]", referee: Referee) -> Outcome:
        try:
            if self.ledger is not None:
                _admit(self.ledger, action, referee)
            outcome = action.adjudicate(referee)
        except BadInput as error:
            name_inputs(error, type(action))
            referee._settle_legality()  # no use mending a chart for an action that is forbidden
            raise
        referee._settle_legality()
        return outcome


def _admit(ledger: "Ledger", action: "Action[Any]", referee: Referee) -> None:
    place, phases = ledger.place(), ledger.phases_of(action)
    if phases and place.over:
        referee.warn("the game is over")
    elif phases and place.phase not in phases:
        referee.warn(
            "out of sequence: this belongs in {}, not {}", listed(phases, "or"), place.phase
        )
    ledger.before(action, referee)


def _saved(verdict: Verdict[Outcome]) -> Verdict[Outcome]:
    for name, text in verdict.files().items():
        if kept := replace_file(user_path(name), text.encode(errors="replace")):
            verdict = warned(verdict, [f"the {name} that was there is kept as {kept}"])
    return evolve(verdict, saved=True)


def warned(answer: Answer, warnings: Sequence[str]) -> Answer:
    return evolve(answer, warnings=(*answer.warnings, *warnings)) if warnings else answer


def with_leftovers(answer: Answer, source: Source) -> Answer:
    return warned(answer, source.leftovers())


class _DiceWanted(Exception):
    pass


class NoDice(Source):
    """For running a rule only as far as its first roll."""

    def throw(self, throw: Throw) -> Roll:
        raise _DiceWanted

    def draw(self, purpose: str, cup: Sequence[str], number: int) -> Roll:
        raise _DiceWanted


def offer_to_keep(error: Exception, rolls: Sequence[Roll], source: Source) -> None:
    """What we threw or drew before a failure can be typed in, so that nobody gains a second try."""
    if note := how_to_keep(list(filter(source.is_chance, rolls))):
        error.add_note(note)


def how_to_keep(rolls: Sequence[Roll]) -> str:
    faces = ",".join(str(face) for roll in rolls for face in roll.faces or ())
    chits = ",".join(chit for roll in rolls for chit in roll.drawn or ())
    words = [*(("--dice", faces) if faces else ()), *(("--drawn", chits) if chits else ())]
    what = "dice had been rolled" if faces else "chits had been drawn"
    return f"The {what}. {TO_KEEP}{as_line(words)}" if words else ""
