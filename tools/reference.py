"""Write docs/reference.md and the snapshot of public names from the code: `make reference`."""

import json
import typing
from importlib import import_module
from inspect import cleandoc, signature
from pathlib import Path

import attrs
import typer

from chinawar import Game
from chinawar.adjudication.inputs import About, fields_of, spelling
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.cli import app
from chinawar.games.stepping import ledger_of, setup_of
from chinawar.values import Notation, unwrap
from chinawar.values.names import few_choices

ROOT = Path(__file__).parent.parent
GAMES = ("ccw", "warlords", "invasion", "minis", "asl")
PACKAGES = ("adjudication", "dice", "errors", "games", "hexgrid", "pictures", "tables", "testing")


def reference():
    lines = ["# Reference", "", "Made from the code by `make reference`. Every action also takes"]
    lines += ["[the common flags](commands.md)."]
    for ruleset in map(load_ruleset, GAMES):
        lines += ["", f"## {ruleset.name}"]
        for command in ruleset.commands:
            lines += _action(f"{ruleset.name} {command}", ruleset.action(command))
        if ruleset.setup:
            lines += _action(f"game new {ruleset.name} FILE", setup_of(ruleset))
        lines += ["", f"### Rulings of {ruleset.name}", "", "The first value is the default."]
        lines += ["", "| Switch | Rule | Values |", "|---|---|---|"]
        for switch in ruleset.rulings:
            values = "; ".join(f"`{member.choice}`: {member.value}" for member in switch)
            lines.append(f"| `{switch.switch()}` | {switch.__rule__} | {values} |")
    return "\n".join(lines) + "\n"


def _action(command, action):
    lines = ["", f"### {command}", "", cleandoc(action.__doc__), ""]
    lines += [f"Dice: {action.dice_order}. Example: `{f'{command} {action.examples[0]}'.strip()}`"]
    if fields := sorted(fields_of(action), key=lambda field: field.kw_only):
        lines += ["", "| Input | Meaning |", "|---|---|"]
    for field in fields:
        kind, text = unwrap(field.type)[0], field.metadata[About].help.replace("|", r"\|")
        choices = f": {', '.join(few)}" if (few := few_choices(kind)) else ""
        lines.append(f"| `{spelling(field)}` | {text}{choices} |")
    return lines


def surface():
    """Every name that users may rely on, by where it is found."""
    modules = ["chinawar", *(f"chinawar.{name}" for name in (*PACKAGES, "values", *GAMES))]
    found = {f"import {name}": list(import_module(name).__all__) for name in modules}
    for name in ("new", "play", "odds", "next", "set", "undo", "log", "verify", "due"):
        found[f"Game.{name}"] = list(signature(getattr(Game, name)).parameters)
    paths = [(name, sub) for name in app.BUILT_IN for sub in app.SUBCOMMANDS.get(name, [None])]
    for ruleset in map(load_ruleset, GAMES):
        paths += [(ruleset.name, command) for command in ruleset.commands]
        paths.append(("game", "new", ruleset.name))
        for command in ruleset.commands:
            found[f"outcome of {ruleset.name} {command}"] = _json_fields(
                _outcome(ruleset.action(command))
            )
        found[f"ledger of {ruleset.name}"] = _json_fields(ledger_of(ruleset))
        found[f"rulings of {ruleset.name}"] = [str(m) for switch in ruleset.rulings for m in switch]
        found[f"charts of {ruleset.name}"] = [table.name for table in ruleset.charts]
    for path in ([word for word in path if word] for path in paths):
        found[" ".join(["chinawar", *path])] = _parameters(path)
    return found


def _parameters(path):
    command = app._command(*path)
    for word in path:
        command = command.commands[word]
    arguments = [p.name for p in command.params if isinstance(p, typer.core.TyperArgument)]
    flags = [flag for p in command.params for flag in p.opts if flag.startswith("--")]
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


if __name__ == "__main__":
    (ROOT / "docs/reference.md").write_text(reference(), encoding="utf-8")
    rows = (f"{json.dumps(place)}: {json.dumps(names)}" for place, names in surface().items())
    (ROOT / "tests/public_names.json").write_text("{\n" + ",\n".join(rows) + "\n}\n")
