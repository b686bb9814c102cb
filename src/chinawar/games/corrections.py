"""`game set`: changing any one value of a ledger, found by its dotted name."""

import json
from contextlib import suppress
from copy import deepcopy
from typing import Any

from chinawar.adjudication import Ledger, Ruleset
from chinawar.adjudication.rulings import read_rulings
from chinawar.errors import BadInput, located
from chinawar.games.entries import Entry, Kind
from chinawar.games.judging import ledger_in, state_of
from chinawar.matches.match import rules_of
from chinawar.values import Names, listed, quoted
from chinawar.values.dotted import children, text_of
from chinawar.values.plain import to_plain
from chinawar.values.readers import read_stored

REMOVE = "remove"


def correction(
    ruleset: Ruleset, last: Entry, name: str, value: Any, reason: str, add: bool
) -> Entry:
    ledger, rulings = ledger_in(ruleset, last), last.state["rulings"]
    kind, _, switch = name.partition(".")
    if switch and kind.lower() in ("ruling", "rulings"):
        was = read_rulings(rulings, ruleset.rulings)
        change = read_rulings({switch: value}, ruleset.rulings)
        old = [was.get(changed, changed.default()).choice for changed in change]
        rulings = [*map(str, (was | change).values())]
    else:
        ledger, old = _corrected(ledger, name, value, add)
    summary = f"Set {name} to {text_of(value)}; it was {text_of(old)}. Reason: {reason}"
    record = {"summary": summary, "name": name, "value": value, "was": old, "reason": reason}
    line, state = f"set {name} {text_of(value)}", state_of(ledger, rulings)
    state = last.state | state
    entry = Entry(kind=Kind.SET, line=line, record=record, state=state, context={"add": add})
    if last.state.get("match"):
        rules_of(ruleset).check(ledger)
    return entry


def _corrected(ledger: Ledger, name: str, value: object, add: bool) -> tuple[Ledger, Any]:
    """The ledger with the new value, and the value that it had."""
    plain = to_plain(ledger)
    holder, key = _find(plain, name, add)
    old = deepcopy(holder[key] if isinstance(holder, list) else holder.get(key))
    if value == REMOVE:
        if holder is plain or (isinstance(holder, dict) and key not in holder):
            raise BadInput(f"{name} cannot be removed; give it a value, or none")
        del holder[key]
        return _rebuilt(ledger, plain), old
    if isinstance(value, str) and value.strip().lower() == "none":
        for holder[key] in (None, [], {}):
            with suppress(BadInput):
                return _rebuilt(ledger, plain), old
    holder[key] = _value(value)
    return _rebuilt(ledger, plain), old


def _rebuilt(ledger: Ledger, plain: Any) -> Ledger:
    rebuilt: Ledger = read_stored(type(ledger), plain)
    return rebuilt


def _value(value: object) -> Any:
    if not isinstance(value, str):
        return to_plain(value)
    if not value.lstrip().startswith(("{", "[")):
        return value
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        raise BadInput(f'{quoted(value)} is not JSON; write it like {{"name": 3}}') from None


def _find(plain: Any, name: str, add: bool) -> tuple[Any, Any]:
    holder, rest = plain, name
    with located(name):
        while True:
            if not isinstance(holder, dict | list):
                raise BadInput("that goes inside a single value; `game show --all` lists the names")
            # A name as it is listed comes first: it may hold a stop, or differ only in case.
            listing = children(holder)
            exact = (each for each in listing if f"{rest}.".startswith(f"{each}."))
            last, keys = max(exact, key=len, default=rest.partition(".")[0]), Names("name", listing)
            if last == rest:
                break
            holder = holder[listing[last] if last in listing else keys.find(last)]
            rest = rest[len(last) + 1 :]
        if (key := listing.get(last, keys.get(last))) is not None:
            return holder, key
        if add and isinstance(holder, dict):
            return holder, last
        near = listed(keys.near(last), "or")
        cure = f"Did you mean {near}?" if near else "`game show --all` lists the names."
        raise BadInput(f"the game has no such value. {cure} To add one, use --add.")
