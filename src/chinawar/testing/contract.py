"""What holds for every action, whatever its inputs."""

import json
from collections.abc import Sequence
from typing import Any

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chinawar.adjudication import Action, Ruleset, Ruling, Verdict
from chinawar.adjudication.report import WIDTH
from chinawar.dice import Roll
from chinawar.dice.rolls import Throw
from chinawar.dice.sources import Recorded, Seeded
from chinawar.errors import BadInput, IllegalAction
from chinawar.testing.commands import run
from chinawar.testing.index import check_citations
from chinawar.testing.inputs import Strategies, command_words, rebuilt, varied_inputs
from chinawar.values.plain import to_plain


def check_action(
    ruleset: Ruleset, command: str, strategies: Strategies | None = None, examples: int = 40
) -> None:
    """Check an action on inputs and rulings drawn by hypothesis, the same ones on every run.

    `strategies` gives richer values than an input's type suggests, by the input's name.
    """
    kind = ruleset.action(command)
    rulings = st.tuples(*(st.sampled_from(switch) for switch in ruleset.rulings))

    @settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(varied_inputs(kind, strategies or {}), rulings, st.integers(0, 9999).map(str))
    def check(inputs: dict[str, Any], chosen: tuple[Ruling, ...], seed: str) -> None:
        try:
            action = rebuilt(kind, inputs)
            kind.validate_together([action])
        except BadInput:
            return
        stored = json.loads(json.dumps(to_plain(action)))
        assert rebuilt(kind, stored) == action, "the inputs do not survive JSON"
        _check(action, chosen, seed)

    check()


class _Watched(Seeded):
    used = False

    def throw(self, throw: Throw) -> Roll:
        self.used = True
        return super().throw(throw)

    def draw(self, purpose: str, cup: Sequence[str], number: int) -> Roll:
        self.used = True
        return super().draw(purpose, cup, number)


def _check(action: Action[Any], rulings: Sequence[Ruling], seed: str) -> None:
    dice = _Watched(seed)
    try:
        verdict = action.resolve(dice=dice, rulings=rulings)
    except (BadInput, IllegalAction) as error:
        reasons = [reason._asdict() for reason in error.reasons]
        answer = {"format": 1, "error": {"kind": error.kind, "reasons": reasons}}
        if isinstance(error, IllegalAction):
            assert not dice.used, "an illegal action rolled dice"
            _check_override(action, rulings, seed)
    else:
        answer = verdict.to_json()
        _check_verdict(verdict, rulings)
    check_citations(action.ruleset(), action.command(), answer)
    if words := command_words(action):
        flags = [f"--seed={seed}", "--json", *(f"--ruling={ruling}" for ruling in rulings)]
        ran = run([*words[:2], *flags, *words[2:]])
        assert ran.json == json.loads(json.dumps(answer)), "the library and the command differ"


def _check_override(action: Action[Any], rulings: Sequence[Ruling], seed: str) -> None:
    """It resolves, and says so, or else it fails in one of our own ways."""
    try:
        verdict = action.resolve(seed=seed, rulings=rulings, override="a test")
    except (BadInput, IllegalAction):
        return
    assert verdict.override == "a test", "the override is not recorded"


def _check_verdict(verdict: Verdict[Any], rulings: Sequence[Ruling]) -> None:
    action = verdict.action
    replayed = action.resolve(dice=Recorded(verdict.rolls), rulings=rulings)
    assert replayed.to_json() == verdict.to_json(), "the recorded rolls give another verdict"
    assert not verdict.rolls or action.dice_order != "none", "the help does not list the dice"
    odds = action.odds(rulings=rulings)
    assert sum(odds.values()) == 1, "the odds do not sum to 1"
    assert verdict.outcome in odds, f"{verdict.outcome!r} is not among the odds"
    json.dumps(odds.to_json())
    for line in f"{verdict}\n{odds}".splitlines():
        assert len(line) <= WIDTH, f"over {WIDTH} columns: {line}"
