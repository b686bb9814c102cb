"""Replaying a game from its file alone, with today's rules."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from chinawar.adjudication import Ledger, Ruleset, Verdict
from chinawar.adjudication.conditions import Conditions, Settings
from chinawar.adjudication.setups import setup_of
from chinawar.dice import Roll
from chinawar.dice.sources import Recorded
from chinawar.errors import ChinawarError, FileFailure
from chinawar.games.corrections import correction
from chinawar.games.entries import Entry, Kind
from chinawar.games.judging import judge, ledger_in, match_after
from chinawar.games.stepping import Next
from chinawar.matches import Match
from chinawar.values import counted
from chinawar.values.dotted import leaves
from chinawar.values.plain import to_plain
from chinawar.values.readers import read_stored


class Verification(NamedTuple):
    """True if every entry replayed. A `secret` entry's inputs are not in the file to replay."""

    entries: int
    secret: int
    first_difference: int | None = None
    difference: str = ""

    def __bool__(self) -> bool:
        return self.first_difference is None


def agreement(found: Verification) -> str:
    """In words. A difference is raised."""
    if not found:
        raise FileFailure(f"entry {found.first_difference} differs. {found.difference}")
    replayed = counted(found.entries - found.secret, "entry", "entries")
    rest = f" {found.secret} more held secrets, and could not be replayed." if found.secret else ""
    return f"Replayed {replayed}; all agree.{rest}"


def verify(
    ruleset: Ruleset, log: Sequence[Entry], watch: Callable[[Sequence[Entry]], Iterable[Entry]]
) -> Verification:
    before: Entry | None = None
    agreed = secret = 0
    for entry in watch(log):
        secret += (hidden := bool(entry.context.get("secret")))
        try:
            if entry.number != agreed + 1:
                found: str | None = f"entry {agreed + 1}, before it, is missing"
            else:
                found = None if hidden else _difference(ruleset, entry, before, log)
        except (ChinawarError, LookupError, TypeError) as error:
            found = f"it cannot be replayed: {error}"
        if found:
            return Verification(agreed, secret, entry.number, f"{entry.line}: {found}")
        before, agreed = entry, agreed + 1
    return Verification(agreed, secret)


def _difference(
    ruleset: Ruleset, entry: Entry, before: Entry | None, log: Sequence[Entry]
) -> str | None:
    record = entry.record
    if before and entry.kind is Kind.UNDO:
        undone = log[before.standing - 1]
        ledger = ledger_in(ruleset, log[undone.previous - 1])
    elif before and entry.kind is Kind.SEAT:
        ledger = ledger_in(ruleset, before)
    elif before and entry.kind is Kind.SET:
        change = record["name"], record["value"], record["reason"], entry.context["add"]
        ledger = ledger_in(ruleset, correction(ruleset, before, *change))
    elif "reports" in record:
        match = replay_match(ruleset, entry, before)
        ledger, rolls = match._state, [r.to_json() for v in match.verdicts for r in v.rolls]
        if found := _first_change(record["rolls"], rolls, "rolls"):
            return found
    else:
        ledger, verdict = replay(ruleset, entry, ledger_in(ruleset, before) if before else None)
        replayed = json.loads(json.dumps(verdict.to_json()))
        for part in ("rolls", "outcome"):
            if found := _first_change(record[part], replayed[part], part):
                return found
    then, now = (to_plain(each) for each in (ledger_in(ruleset, entry), ledger))
    _drop_later_fields(entry.state["ledger"], then, now)
    return _first_change(then, now, "ledger")


def _drop_later_fields(stored: Any, then: Any, now: Any) -> None:
    """`then` is `stored` as it is read today, so what it adds is a later release's."""
    if isinstance(stored, list) and isinstance(then, list) and isinstance(now, list):
        for parts in zip(stored, then, now, strict=False):
            _drop_later_fields(*parts)
    elif isinstance(stored, dict) and isinstance(then, dict) and isinstance(now, dict):
        for key in list(then):
            if key in stored:
                _drop_later_fields(stored[key], then[key], now.get(key))
            else:
                del then[key]
                now.pop(key, None)


def replay_match(ruleset: Ruleset, entry: Entry, before: Entry | None) -> Match:
    settings = Settings(charts=ruleset.chart_store().holding(entry.charts))
    record, dice = entry.record, Recorded(map(Roll.from_json, entry.record["rolls"]))
    if before and entry.kind is Kind.ORDER:
        return match_after(ruleset, before, settings).play(record["seat"], entry.line, dice=dice)
    conditions = Conditions(ruleset, **settings | {"rulings": entry.context["rulings"]})
    return Match._begun(conditions, read_stored(setup_of(ruleset), record["inputs"]), dice)


def replay(ruleset: Ruleset, entry: Entry, ledger: Ledger | None) -> tuple[Ledger, Verdict[Any]]:
    """`ledger` is the one before the entry. Gives the one after it, and the verdict."""
    record = entry.record
    if entry.kind is Kind.ACTION:
        kind = ruleset.action(record["action"])
    else:
        kind = Next if entry.kind is Kind.NEXT else setup_of(ruleset)
    conditions = Conditions(
        ruleset,
        charts=ruleset.chart_store().holding(entry.charts),
        rulings=entry.context["rulings"],
        stand_ins=entry.context.get("stand_ins", True),
    )
    conditions.ledger = ledger
    conditions.override = entry.context["override"]  # set here, since it may predate a limit
    dice = Recorded(map(Roll.from_json, record["rolls"]))
    verdict = judge(conditions, entry.kind, read_stored(kind, record["inputs"]), dice)
    assert conditions.ledger is not None
    return conditions.ledger, verdict


def _first_change(recorded: Any, replayed: Any, name: str) -> str | None:
    """A field that a later release adds is no difference."""
    now = dict(leaves(replayed, name))
    for key, value in leaves(recorded, name):
        if now.get(key) != value:
            return f"{key} is recorded as {value}, and replays as {now.get(key, 'nothing')}"
    if name == "ledger" and recorded != replayed:
        return "the replayed ledger holds more than the recorded one"
    return None
