"""What an action gives back: the outcome, and everything that led to it."""

from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from attrs import field, frozen

from chinawar.adjudication import report
from chinawar.adjudication.rulings import Ruling
from chinawar.dice import Roll
from chinawar.errors import JSON_FORMAT
from chinawar.pictures import Picture
from chinawar.tables import Lookup
from chinawar.values import listed
from chinawar.values.plain import to_plain

if TYPE_CHECKING:
    from chinawar.adjudication.action import Action

Outcome = TypeVar("Outcome")


class Step(NamedTuple):
    rule: str
    text: str


class Offer(NamedTuple):
    """A step under "Now" that one action carries out, and the line that asks for that action."""

    step: Step
    line: str


@frozen(kw_only=True, slots=False, eq=False, repr=False)
class Working:
    """What a verdict and a table of odds both carry."""

    ruleset: str
    action: "Action[Any]"
    steps: tuple[Step, ...]
    assumed: tuple[str, ...]
    warnings: tuple[str, ...]
    charts: tuple[Lookup, ...]
    rulings: tuple[Ruling, ...]
    """The value of each switch that was consulted."""
    override: str | None
    """The reason given, if a rule was overridden."""
    pictures: tuple[Picture, ...] = field(eq=False, repr=False)
    filled: tuple[str, ...] = ()
    """The inputs that a game supplied, as they would have been typed."""
    breaches: tuple[str, ...] = ()
    """Those of the `warnings` that are printed before the result."""
    reminders: tuple[Step, ...] = ()
    """The steps under "Now" that are standing advice."""
    read_as: str = field(default="", eq=False)
    """The line in full, if it was typed in a shorter way."""
    brief: bool = field(default=False, eq=False, repr=False)
    """Whether it prints as with --brief."""

    @property
    def inputs(self) -> dict[str, Any]:
        """What was asked, as JSON holds it. `action` has the same as typed values."""
        inputs: dict[str, Any] = to_plain(self.action)
        return inputs

    def files(self) -> dict[str, str]:
        """The text of each picture that is meant for a file, by the file's name."""
        return {name: text for each in self.pictures for name, text in each.files().items()}

    def _json(self, result: dict[str, Any]) -> dict[str, Any]:
        return {
            "format": JSON_FORMAT,
            "ruleset": self.ruleset,
            "action": self.action.command(),
            "inputs": self.inputs,
            **result,
            "steps": [step._asdict() for step in self.steps],
            "assumed": list(self.assumed),
            "warnings": list(self.warnings),
            "charts": [lookup.to_json() for lookup in self.charts],
            "rulings": [ruling.to_json() for ruling in self.rulings],
            "override": self.override,
            "filled": list(self.filled),
        }


@frozen(kw_only=True, slots=False)
class Verdict(Working, Generic[Outcome]):
    """A resolved action. It prints as the command line shows it."""

    outcome: Outcome
    rolls: tuple[Roll, ...]
    now: tuple[Step, ...]
    offers: tuple[Offer, ...] = field(default=(), repr=False)
    news: tuple[Step, ...] = field(default=(), repr=False)
    """Those of the `steps` that are part of the result."""
    saved: bool = field(default=False, eq=False, repr=False)
    """Whether its `files` were written."""

    @property
    def summary(self) -> str:
        if not self.saved and (files := self.files()):
            return f"Drawn, and not saved to {listed(files)}"
        return self.action.summarize(self.outcome)

    def to_json(self) -> dict[str, Any]:
        """What `--json` prints, as a dict."""
        return self._json(
            {
                "summary": self.summary,
                "outcome": to_plain(self.outcome),
                "rolls": [roll.to_json() for roll in self.rolls],
                "now": [step._asdict() for step in self.now],
            }
        )

    def __str__(self) -> str:
        return "\n".join(line.text for line in report.verdict_lines(self, brief=self.brief))
