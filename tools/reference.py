"""Write docs/reference.md from the code: `make reference`."""

from collections import Counter
from inspect import cleandoc, get_annotations
from pathlib import Path

import typer

import chinawar
from chinawar.adjudication.inputs import About, in_order, spelling
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.adjudication.setups import setup_of
from chinawar.cli.built_in import described
from chinawar.cli.names import BUILT_IN, SUBCOMMANDS
from chinawar.service.commands import command_at
from chinawar.service.flags import Flags
from chinawar.values.names import few_choices
from chinawar.values.readers import unwrap

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"
GAMES = ("ccw", "warlords", "invasion", "minis", "asl")
OTHER_COMMANDS = [
    tuple(filter(None, (name, sub))) for name in BUILT_IN for sub in SUBCOMMANDS.get(name, [None])
]


def reference():
    contents = ", ".join(f"[{name}](#{name})" for name in GAMES)
    lines = ["# Reference", "", "Made from the code by `make reference`. Every action also takes"]
    lines += [
        "[the common flags](commands.md).",
        "",
        f"{contents}, [other commands](#other-commands)",
    ]
    for ruleset in map(load_ruleset, GAMES):
        lines += _ruleset(ruleset)
    lines += ["", "## Other commands"]
    for path in OTHER_COMMANDS:
        lines += _other(path)
    return "\n".join(lines) + "\n"


def _ruleset(ruleset):
    actions = {f"{ruleset.name} {name}": ruleset.action(name) for name in ruleset.commands}
    if ruleset.setup:
        actions[f"game new {ruleset.name} FILE"] = setup_of(ruleset)
    # A long set of options that several actions inherit is listed under the first of them.
    heirs = Counter(base for action in actions.values() for base in action.__mro__[1:])
    shared = [base for base, n in heirs.items() if n > 1 and len(_options_of(base)) > 3]
    listed_under = {}
    lines = ["", f"## {ruleset.name}"]
    for command, action in actions.items():
        lines += ["", f"### {command}", "", cleandoc(action.__doc__), ""]
        example = f"{command} {action.examples[0]}".strip()
        lines += [f"Dice: {action.dice_order}. Example: `{example}`"]
        elsewhere = {}
        for base in (base for base in shared if issubclass(action, base)):
            if (first := listed_under.setdefault(base, command)) != command:
                elsewhere |= dict.fromkeys(_options_of(base), first)
        lines += _inputs(action, elsewhere)
        if command.startswith(ruleset.name):
            fields = chinawar.schema(ruleset.name, action.command())["actions"][action.command()]
            names = ", ".join(f"`{name}`" for name in fields["outcome"]["properties"])
            lines += ["", f"Outcome: {names}."]
    lines += ["", f"### Rulings of {ruleset.name}", "", "The first value is the default."]
    lines += ["", "| Switch | Rule | Values |", "|---|---|---|"]
    for switch in ruleset.rulings:
        values = "; ".join(f"`{member.choice}`: {member.value}" for member in switch)
        lines.append(f"| `{switch.switch()}` | {switch.__rule__} | {values} |")
    return lines


def _options_of(base):
    fields = in_order(base) if "__attrs_attrs__" in vars(base) else ()
    return [field for field in fields if field.kw_only and field.name in get_annotations(base)]


def _inputs(action, elsewhere):
    rows, borrowed = {}, {}
    for field in in_order(action):
        first = next((c for f, c in elsewhere.items() if f.metadata == field.metadata), None)
        if first:
            borrowed.setdefault(first, []).append(f"`{spelling(field)}`")
        else:
            about = field.metadata[About]
            choices = list(map(str, about.among)) or few_choices(unwrap(field.type)[0])
            text = about.help + (f": {', '.join(choices)}" if choices else "")
            rows[f"`{spelling(field)}`"] = text
    for first, flags in borrowed.items():
        rows[" ".join(flags)] = f"as for [{first}](#{first.replace(' ', '-')})"
    return _table(rows)


def _other(path):
    command = described(*path)
    lines = ["", f"### {' '.join(path)}", "", cleandoc(command.help)]
    rows = {}
    for each in command.params:
        if not each.hidden and not (command_at(path) and each.name in Flags._fields):
            argument = isinstance(each, typer.core.TyperArgument)
            name = each.metavar if argument else each.opts[0]
            rows[f"`{name}`"] = each.help or ""
    return lines + _table(rows)


def _table(rows):
    lines = [f"| {name} | {text.replace('|', '&#124;')} |" for name, text in rows.items()]
    return ["", "| Input | Meaning |", "|---|---|", *lines] if rows else []


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
