"""An action: one thing that a referee is asked to judge."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from os import PathLike
from typing import Any, ClassVar, Generic, TypeVar, dataclass_transform

import attrs

from chinawar.adjudication.inputs import argument, option, with_readers
from chinawar.adjudication.odds import Figure, Odds
from chinawar.adjudication.referee import Referee
from chinawar.adjudication.ruleset import Ruleset, ruleset_of
from chinawar.adjudication.rulings import Choices, read_rulings
from chinawar.adjudication.verdict import Verdict
from chinawar.dice import Roll, Source, Throw, choose_source
from chinawar.errors import BadInput
from chinawar.values import kebab, without_detail

Outcome = TypeVar("Outcome")


@dataclass_transform(frozen_default=True, field_specifiers=(argument, option))
class Action(Generic[Outcome]):
    """Subclass it, declare the inputs, and write `adjudicate`. The rest is derived.

    A subclass is a frozen attrs class. Its docstring is its help, and its name its command.
    A base class that only shares options among actions is declared with `kw_only=True`.
    """

    examples: ClassVar[Sequence[str]] = ()
    """What follows the command's name, for its help. The test kit starts from these too."""
    dice_order: ClassVar[str] = "none"

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        super().__init_subclass__()
        attrs.frozen(cls, slots=False, field_transformer=with_readers)

    def __attrs_post_init__(self) -> None:
        self.validate()

    def validate(self) -> None:
        """Raise `BadInput` for inputs that make no sense together."""

    def adjudicate(self, referee: Referee) -> Outcome:
        """The rule itself. It depends on nothing but the inputs and the referee."""
        raise NotImplementedError

    def summarize(self, outcome: Outcome) -> str:
        """A verdict's first line."""
        return str(outcome)

    def outlook(self, odds: Odds[Outcome]) -> Iterable[Figure]:
        """The odds, grouped as a player would ask for them."""
        yield Figure.table("", odds.by(self.summarize))

    @classmethod
    def command(cls) -> str:
        return kebab(cls.__name__)

    @classmethod
    def ruleset(cls) -> Ruleset:
        return ruleset_of(cls.__module__)

    def resolve(
        self,
        *,
        dice: Source | str | Iterable[int] | None = None,
        seed: str | int | None = None,
        drawn: str | Iterable[str] | None = None,
        charts: str | PathLike[str] | None = None,
        rulings: Choices = (),
        override: str | None = None,
        stand_ins: bool = True,
    ) -> Verdict[Outcome]:
        """Roll, or use the faces given, and give the verdict. Each keyword is a flag's twin."""
        source = choose_source(dice, seed, drawn)
        referee = self._referee(source, charts, rulings, override, stand_ins)
        outcome = self._judge(referee)
        for leftover in () if source is dice else source.leftovers():
            referee.warn(leftover)
        rolls, now = tuple(referee._thrown.rolls), tuple(referee._now)
        return Verdict(action=self, outcome=outcome, rolls=rolls, now=now, **referee._working())

    def odds(
        self,
        *,
        charts: str | PathLike[str] | None = None,
        rulings: Choices = (),
        override: str | None = None,
        stand_ins: bool = True,
    ) -> Odds[Outcome]:
        """The exact chance of each outcome. Nothing is rolled."""
        referee = self._up_to_the_dice(charts, rulings, override, stand_ins)
        counted = referee._start_counting().chances(lambda: self.adjudicate(referee))
        chances = {without_detail(outcome): chance for outcome, chance in counted.items()}
        return Odds(action=self, chances=chances, **referee._working())

    def check(
        self,
        *,
        charts: str | PathLike[str] | None = None,
        rulings: Choices = (),
        override: str | None = None,
        stand_ins: bool = True,
    ) -> None:
        """Raise `IllegalAction` if the rules forbid this. Nothing is rolled."""
        self._up_to_the_dice(charts, rulings, override, stand_ins)

    def _up_to_the_dice(self, *settings: Any) -> Referee:
        referee = self._referee(_NoDice(), *settings)
        with suppress(_DiceWanted):
            self._judge(referee)
        return referee

    def _referee(
        self,
        source: Source,
        charts: str | PathLike[str] | None,
        rulings: Choices,
        override: str | None,
        stand_ins: bool,
    ) -> Referee:
        if override is not None and not override.strip():
            raise BadInput('--override needs a reason, as in --override "house rule"')
        ruleset = self.ruleset()
        shelf = ruleset.shelf(charts)
        shelf.require_folder()
        chosen = read_rulings(rulings, ruleset.rulings) if rulings else {}
        return Referee(source, shelf, chosen, override, stand_ins)

    def _judge(self, referee: Referee) -> Outcome:
        try:
            outcome = self.adjudicate(referee)
        except BadInput:
            referee._settle_legality()  # no use mending a chart for an action that is forbidden
            raise
        referee._settle_legality()
        return outcome


class _DiceWanted(Exception):
    pass


class _NoDice(Source):
    """Stops a rule at its first roll, by when its legality is settled."""

    def throw(self, throw: Throw) -> Roll:
        raise _DiceWanted

    def draw(self, purpose: str, cup: Sequence[str], number: int) -> Roll:
        raise _DiceWanted
