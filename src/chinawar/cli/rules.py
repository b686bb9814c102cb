"""`chinawar rules` and `chinawar rulings`: the rulebook in our words, and its switches."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from chinawar.adjudication import Ruleset, Ruling
from chinawar.adjudication.report import Line, paragraph
from chinawar.adjudication.rule_index import Rule
from chinawar.adjudication.ruleset import find_ruleset
from chinawar.cli import terminal
from chinawar.cli.flags import Json, RulesetName
from chinawar.pictures import TextTable
from chinawar.values.plain import to_plain

Query = Annotated[
    list[str] | None, typer.Argument(metavar="[RULE or WORDS]", help="Such as 16.3, or retreat.")
]


def register(app: typer.Typer, path: Sequence[str]) -> None:
    app.command()(rules)
    app.command()(rulings)


def rules(name: RulesetName, query: Query = None, json: Json = False) -> None:
    """Look up a rule: its sense, the actions that apply it, and how we read it."""
    ruleset = find_ruleset(name)
    found = ruleset.index.search(" ".join(query)) if query else list(ruleset.index)
    data = [
        to_plain(rule) | {"rulings": [switch.switch() for switch in _switches(ruleset, rule)]}
        for rule in found
    ]
    terminal.answer(
        json,
        {"ruleset": ruleset.name, "rules": data},
        lambda width: _in_full(ruleset, found, width) if query else _contents(ruleset, width),
    )


def _switches(ruleset: Ruleset, rule: Rule) -> list[type[Ruling]]:
    return [switch for switch in ruleset.rulings if ruleset.index.cited(switch.__rule__) is rule]


def _contents(ruleset: Ruleset, width: int) -> Iterator[Line]:
    rows = [
        (rule.rule, rule.title, ", ".join(rule.actions) or f"({rule.not_adjudicated})")
        for rule in ruleset.index
    ]
    yield Line(ruleset.title, "bold")
    yield from map(Line, TextTable("", ("Rule", "Subject", "Applied by"), rows).lines(width))


def _in_full(ruleset: Ruleset, found: Sequence[Rule], width: int) -> Iterator[Line]:
    for rule in found:
        yield from paragraph(f"{rule.rule}  {rule.title}", width, "bold")
        yield from paragraph(rule.summary, width, lead="  ")
        for reading in rule.readings:
            yield from paragraph(reading, width, lead="  Our reading: ")
        for switch in _switches(ruleset, rule):
            yield from paragraph(" or ".join(map(str, switch)), width, lead="  Ruling: ")
        if rule.actions:
            yield from paragraph(", ".join(rule.actions), width, lead="  Applied by: ")
        if rule.not_adjudicated:
            yield from paragraph(rule.not_adjudicated, width, lead="  Not judged: ")


def rulings(name: RulesetName, json: Json = False) -> None:
    """List a game's switches, which --ruling NAME=VALUE changes."""
    ruleset = find_ruleset(name)
    data = {"ruleset": ruleset.name, "rulings": list(map(_described, ruleset.rulings))}
    terminal.answer(json, data, lambda width: _listed(ruleset, width))


def _described(switch: type[Ruling]) -> dict[str, Any]:
    return {
        "name": switch.switch(),
        "rule": switch.__rule__,
        "question": switch.question(),
        "default": switch.default().choice,
        "values": [member.choice for member in switch],
        "meanings": {member.choice: member.value for member in switch},
    }


def _listed(ruleset: Ruleset, width: int) -> Iterator[Line]:
    if not ruleset.rulings:
        yield Line(f"{ruleset.name} has no switches.")
    for switch in ruleset.rulings:
        yield Line(f"{switch.switch()}  ({switch.__rule__})", "bold")
        yield from paragraph(switch.question(), width, lead="  ")
        margin = max(len(member.choice) for member in switch) + 2
        for member in switch:
            meaning = member.value + " (default)" * (member is switch.default())
            yield from paragraph(meaning, width, lead=f"    {member.choice:{margin}}")
