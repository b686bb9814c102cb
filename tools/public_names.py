"""Record every name that users may rely on, in tests/public_names.json: `make reference`.

It only adds. A recorded name that the code has lost stays, and fails a test.
"""

import json
import os
import typing
from contextlib import chdir
from enum import Enum
from importlib import import_module
from inspect import isclass, isroutine, signature
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import attrs
import typer
from reference import GAMES, OTHER_COMMANDS

from chinawar.adjudication.ruleset import load_ruleset
from chinawar.adjudication.setups import ledger_of
from chinawar.cli.built_in import described
from chinawar.testing import run
from chinawar.values import Notation

SNAPSHOT = Path(__file__).parent.parent / "tests" / "public_names.json"
PACKAGES = (
    "adjudication dice errors games hexgrid matches pictures places screens tables testing values"
)
# The core's layers call these on one another. They are in no manual, and are not promised.
INTERNAL = {
    "Draft": "of copy strictly supplied",
    "Entry": "__init__ standing charts command context previous record state",
    "Game": "entry record report undo_several",
    "SavedMatch": "account may_take_back",
    "Referee": "__init__",
    "Ruleset": "load chart_store folder",
    "Column": "cell",
    "Umpire": "__init__ stand_ins",
    "View": "__init__ lines now",
    **dict.fromkeys(("ChartReader", "SheetReader", "Odds", "Verdict"), "__init__"),
    **dict.fromkeys(("Match", "Player", "Sample", "Simulation"), "__init__"),
    **dict.fromkeys(("NameAxis", "NumberAxis", "OddsAxis"), "check describe example gap is_date"),
    **dict.fromkeys(
        ("Chart", "Sheet", "Table"),
        "added_rows doubting doubts export faults find_header is_note is_row_heading is_value "
        "key_place layout load_ours load_theirs merge nearest read remarks",
    ),
}
GAME_LINES = ("new ccw g", "next", "set turn 2 --reason r", "undo", "log", "show", "verify")
JSON_LINES = (
    *(f"game {line}" for line in GAME_LINES),
    *(
        "ccw attack kmt 4 2 --dice 1,1",
        "ccw attack kmt 4 2 --odds",
        "ccw attack kmt 4 2 --from-sea",
    ),
    *("rules ccw 16.3.4", "rulings ccw", "charts list ccw", "charts show ccw kmt-crt"),
    *("charts export ccw out", "charts check ccw out", "charts import ccw out"),
    *("charts set ccw kmt-crt 1 1-1 DR", "sheet ccw out.html"),
    *("roll 1d6", "hex distance 0101 0202", "hex neighbors 0202", "hex range 0202 1"),
)


def surface():
    """Every name that users may rely on, by where it is found."""
    found = {}
    for package in ("", *PACKAGES.split(), *GAMES):
        module = import_module(f"chinawar.{package}".rstrip("."))
        found[f"import {module.__name__}"] = list(module.__all__)
        for name in module.__all__ if package else ():
            if members := _members(name, getattr(module, name), package in GAMES):
                found[f"{package}.{name}"] = members
    paths = list(OTHER_COMMANDS)
    for ruleset in map(load_ruleset, GAMES):
        paths += [(ruleset.name, command) for command in ruleset.commands]
        paths.append(("game", "new", ruleset.name))
        for command in ruleset.commands:
            outcome = _outcome(ruleset.action(command))
            found[f"outcome of {ruleset.name} {command}"] = _json_fields(outcome)
        found[f"ledger of {ruleset.name}"] = _json_fields(ledger_of(ruleset))
        found[f"rulings of {ruleset.name}"] = [str(m) for switch in ruleset.rulings for m in switch]
        found[f"charts of {ruleset.name}"] = [table.name for table in ruleset.charts]
    found |= {" ".join(["chinawar", *path]): _parameters(path) for path in paths}
    return found | _printed_keys()


def _members(name, thing, of_a_game):
    """An enum's members; and in the core, what a class offers and a function takes."""
    if isclass(thing) and issubclass(thing, Enum) and len(thing):
        return [f"{member.name}={member.value}" for member in thing]
    if of_a_game or not (isclass(thing) or isroutine(thing)):
        return []  # an action's fields are its flags, and an outcome's are its JSON
    if not isclass(thing):
        return _takes(thing)
    names = []
    for key in vars(thing):
        if key not in INTERNAL.get(name, "").split() and (key[0] != "_" or key == "__init__"):
            member = getattr(thing, key)
            names += [key, *(f"{key}({each})" for each in _takes(member))]
    return sorted(names)


def _takes(function):
    if not isroutine(function) or not hasattr(function, "__code__"):
        return []
    taken = [p for p in signature(function).parameters.values() if p.name != "self"]
    return [p.name if p.kind >= p.KEYWORD_ONLY else f"{n}:{p.name}" for n, p in enumerate(taken, 1)]


def _parameters(path):
    params = described(*path).params
    arguments = [p.name for p in params if isinstance(p, typer.core.TyperArgument)]
    flags = [flag for p in params for flag in p.opts if flag.startswith("--")]
    return [f"{place}:{name}" for place, name in enumerate(arguments, 1)] + flags


def _outcome(action):
    bases = (base for kind in action.__mro__ for base in getattr(kind, "__orig_bases__", ()))
    return next(arg for base in bases for arg in typing.get_args(base) if isinstance(arg, type))


def _json_fields(kind, prefix=""):
    if not (isinstance(kind, type) and attrs.has(kind)) or issubclass(kind, Notation):
        return [name for part in typing.get_args(kind) for name in _json_fields(part, prefix)]
    hints, names = typing.get_type_hints(kind), []
    for field in attrs.fields(kind):
        name = prefix + field.name.rstrip("_")
        names += [name, *_json_fields(hints[field.name], f"{name}.")]
    return names


def _printed_keys():
    found, here = {}, {"CHINAWAR_GAME": "g", "CHINAWAR_CHARTS": "."}
    with TemporaryDirectory() as folder, chdir(folder), patch.dict(os.environ, here):
        for line in JSON_LINES:
            printed = run(f"{line} --json").out.splitlines()
            assert printed, f"{line} prints no JSON"
            keys = (key for text in printed for key in _keys(json.loads(text)))
            found[f"JSON of {line}"] = list(dict.fromkeys(keys))
    return found


def _keys(value, prefix=""):
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, prefix)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield prefix + key
            if key not in ("inputs", "ledger"):  # those are recorded from their classes
                yield from _keys(item, f"{prefix}{key}.")


if __name__ == "__main__":
    recorded = json.loads(SNAPSHOT.read_text()) if SNAPSHOT.exists() else {}
    for place, names in surface().items():
        recorded[place] = list(dict.fromkeys([*recorded.get(place, ()), *names]))
    rows = (f"{json.dumps(place)}: {json.dumps(names)}" for place, names in recorded.items())
    SNAPSHOT.write_text("{\n" + ",\n".join(rows) + "\n}\n")
