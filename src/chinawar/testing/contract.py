"""What holds for every action, whatever its inputs."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import chinawar
from chinawar.adjudication import Action, Ruleset, Ruling, Verdict
from chinawar.adjudication.report import WIDTH
from chinawar.dice import Roll
from chinawar.dice.rolls import Throw
from chinawar.dice.sources import Recorded, Seeded
from chinawar.errors import BadInput, ChinawarError, IllegalAction
from chinawar.service.inputs import inputs_of
from chinawar.tables.store import charts_folder
from chinawar.testing.commands import run
from chinawar.testing.every_throw import check_every_throw
from chinawar.testing.index import check_citations, check_offers
from chinawar.testing.inputs import Strategies, command_words, rebuilt, varied_inputs
from chinawar.testing.isolation import apart
from chinawar.values.plain import to_plain


@apart()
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
    for line in kind.examples:
        with suppress(ChinawarError):  # it may need a game or a file
            (first, *_) = chinawar.run(f"{ruleset.name} {command} {line} --odds")
            check_every_throw(first.action)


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
        verdict = action.resolve(dice=dice, rulings=rulings, save=True)
    except (BadInput, IllegalAction) as error:
        answer = error.to_json()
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
        _check_run(action, [*words[:2], *flags, *words[2:]], answer)


def _check_run(action: Action[Any], words: Sequence[str], answer: dict[str, Any]) -> None:
    """`chinawar.run` gives what the command gives, unless the line names a file."""
    if any('"' in word for word in words):
        return  # no line can hold it
    try:
        line = " ".join(f'"{word}"' for word in words)
        found = chinawar.run(line, charts=_own_charts())[0].to_json()
    except ChinawarError as error:
        found = error.to_json()
    files = [info for info in inputs_of(type(action)) if info.names_a_file]
    if any(getattr(action, info.name) != info.default for info in files):
        assert found.get("error", {}).get("kind") == "input", "`run` took a file's name"
    else:
        unsaved = {"summary": None} if files else {}  # it says whether a picture was saved
        assert found | unsaved == answer | unsaved, "`run` and the command differ"


def _own_charts() -> Path | None:
    return folder if (folder := charts_folder()).is_dir() else None


@cache
def _validators(ruleset: str, command: str) -> dict[str, Draft202012Validator]:
    schemas = chinawar.schema(ruleset, command)["actions"][command]
    for each in schemas.values():
        Draft202012Validator.check_schema(each)
    return {part: Draft202012Validator(each) for part, each in schemas.items()}


def _check_override(action: Action[Any], rulings: Sequence[Ruling], seed: str) -> None:
    """It resolves, and says so, or else it fails in one of our own ways."""
    try:
        verdict = action.resolve(seed=seed, rulings=rulings, override="a test")
    except (BadInput, IllegalAction):
        return
    assert verdict.override == "a test", "the override is not recorded"


def _check_hashable(outcome: object) -> None:
    try:
        hash(outcome)
    except TypeError as error:
        raise AssertionError(
            f"odds are kept by outcome, and {type(outcome).__name__} cannot be hashed ({error}); "
            "make it frozen, with a tuple for a list and a FrozenMap for a dict"
        ) from None


def _check_verdict(verdict: Verdict[Any], rulings: Sequence[Ruling]) -> None:
    action = verdict.action
    replayed = action.resolve(dice=Recorded(verdict.rolls), rulings=rulings, save=True)
    assert replayed.to_json() == verdict.to_json(), "the recorded rolls give another verdict"
    assert not verdict.rolls or action.dice_order != "none", "the help does not list the dice"
    _check_hashable(verdict.outcome)
    odds = action.odds(rulings=rulings)
    assert sum(odds.values()) == 1, "the odds do not sum to 1"
    assert verdict.outcome in odds, f"{verdict.outcome!r} is not among the odds"
    json.dumps(odds.to_json())
    for part, validator in _validators(verdict.ruleset, action.command()).items():
        validator.validate(verdict.to_json()[part])
    check_offers(action.ruleset(), verdict)
    for line in f"{verdict}\n{odds}".splitlines():
        assert len(line) <= WIDTH, f"over {WIDTH} columns: {line}"
