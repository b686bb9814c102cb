"""What a line would come to, with nothing rolled or recorded."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

from attrs import evolve

from chinawar.adjudication import Action, Ledger, Verdict
from chinawar.adjudication.conditions import Conditions
from chinawar.adjudication.verdict import Working
from chinawar.dice.counting import MAX_WORK, working_at_most
from chinawar.dice.spreads import TooMuch
from chinawar.errors import BadInput
from chinawar.games import Entry, judging
from chinawar.service.requests import Request

QUICK_WORK = 12_000
"""About a fortieth of a second's counting."""


class Preview(NamedTuple):
    answers: Sequence[Working]
    """Verdicts, for what needs no dice; else odds, or only the working up to the roll."""
    no_odds: str = ""
    """Why, if there are none."""
    put_off: bool = False
    """Whether more patience may give them."""

    @property
    def needs_dice(self) -> bool:
        return not all(isinstance(answer, Verdict) for answer in self.answers)


def preview(
    request: Request, last: Entry | None, *, view: Ledger | None = None, patient: bool = False
) -> Preview:
    """`last` is the game's last entry. A player's `view` fills the line in, in the ledger's place.

    Raises what resolving it would raise before the first roll.
    """
    ruleset = request.command.action.ruleset()
    settings = request.settings_with(request.chart_store())
    settings["save"] = False
    conditions = (
        judging.conditions_after(ruleset, last, settings)
        if last
        else Conditions(ruleset, **settings)
    )
    answers: list[Working] = []
    no_odds, put_off = "", False
    for draft in request.drafts:
        conditions.ledger = view or conditions.ledger
        with (
            judging.filled(conditions, draft) if last else nullcontext((draft.build(), ())) as both
        ):
            action, supplied = both
            conditions.ledger = None if view else conditions.ledger
            answer = conditions.foresee(action)
        try:
            if not isinstance(answer, Verdict):
                answer = _odds(conditions, action, patient)
        except TooMuch:
            no_odds, put_off = "There are too many ways for this to fall to count.", not patient
        except BadInput as error:  # some other roll would meet a gap in a chart
            no_odds = f"No odds: {error}"
        doubts = () if answers else request.warnings
        answers.append(evolve(answer, filled=supplied, warnings=(*answer.warnings, *doubts)))
    request.command.action.validate_together([answer.action for answer in answers])
    return Preview(answers, no_odds, put_off)


def _odds(conditions: Conditions, action: Action[Any], patient: bool) -> Working:
    with working_at_most(MAX_WORK if patient else QUICK_WORK):
        return conditions.odds(action)
