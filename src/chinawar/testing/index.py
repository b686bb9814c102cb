"""Checks that a ruleset's index, charts and rulings agree with its code."""

import ast
from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from chinawar.adjudication import Ruleset, Ruling, Verdict
from chinawar.adjudication.bookkeeper import BOOKKEEPERS, Bookkeeper
from chinawar.adjudication.ledger import chapter_of
from chinawar.service.commands import Command
from chinawar.service.reading import read
from chinawar.service.requests import Host
from chinawar.service.words import split
from chinawar.values import closest

# Where each of the referee's methods takes its rule number.
_CITING = {"note": 0, "now": 0, "modify": 0, "forbid": 0, "refuse": 0, "require": 1}


def check_ruleset(ruleset: Ruleset) -> None:
    index, commands = ruleset.index, set(ruleset.commands)
    for rule in index:
        assert rule.actions or rule.not_adjudicated, f"{rule.rule} has no action and no reason"
        assert set(rule.actions) <= commands, f"{rule.rule} names an action that does not exist"
    for command in commands:
        action = ruleset.action(command)
        assert action.__doc__, f"{command} has no help"
        assert action.examples, f"{command} has no example"
        assert any(command in rule.actions for rule in index), f"{command} applies no rule"
    for place, citation in _citations_in_code(ruleset):
        assert index.cited(citation), f"{place} cites {citation}, which the index lacks"
    for switch in Ruling.__subclasses__():
        if switch.__module__.partition(".")[0] == ruleset.package:
            assert switch in ruleset.rulings, f"the ruleset does not list {switch.switch()}"
            assert index.cited(switch.__rule__), f"the index lacks {switch.__rule__}"
    for table in ruleset.charts:
        _check_table(ruleset, table)
    for file in (ruleset.folder / "charts").glob("*.csv"):
        is_listed = any(table.name == file.stem for table in ruleset.charts)
        assert is_listed, f"the ruleset does not list {file.stem}, so no owner could enter it"
    for path in filter(None, (ruleset.match, ruleset.computer, ruleset.screens, ruleset.reference)):
        ruleset.load(path)
    _check_bookkeepers(ruleset)


def _check_bookkeepers(ruleset: Ruleset) -> None:
    """One that stands anywhere else would be found only if something had happened to import it."""
    for module in walk_packages([str(ruleset.folder / "notebook")], f"{ruleset.package}.notebook."):
        import_module(module.name)
    actions = set(map(ruleset.action, ruleset.commands))
    for action, bookkeeper in BOOKKEEPERS.items():
        if action.ruleset() is ruleset:
            name, module_name = type(bookkeeper).__name__, type(bookkeeper).__module__
            chapter = f"{ruleset.package}.notebook.{chapter_of(action, ruleset.package)}"
            found = module_name in (action.__module__, ruleset.package, _ledger_module(ruleset))
            assert action in actions, f"{name} is for {action.__name__}, which is no command"
            assert found or module_name == chapter, f"{name} belongs in {chapter}"
            _check_spelling(type(bookkeeper))


def _check_spelling(keeper: type[Bookkeeper[Any, Any, Any]]) -> None:
    """A method whose name is one slip from ours would never be called."""
    ours = [name for name in vars(Bookkeeper) if not name.startswith("_")]
    unwritten = [name for name in ours if getattr(keeper, name) is getattr(Bookkeeper, name)]
    for name in (name for name in vars(keeper) if name not in ours and not name.startswith("_")):
        for meant in closest(name, unwritten, cutoff=0.8):
            raise AssertionError(
                f"{keeper.__name__}.{name} is never called by a game; name it {meant}, or _{name}"
            )


def _ledger_module(ruleset: Ruleset) -> str | None:
    return ruleset.load(ruleset.ledger).__module__ if ruleset.ledger else None


def _check_table(ruleset: Ruleset, table: Any) -> None:
    ours = ruleset.chart_store().ours(table)
    assert not any(cell.slip for cell in table.layout(ours).cells()), f"{table.name} has a blank"
    assert not table.faults(ours), table.faults(ours)
    assert ruleset.chart_store().credits(table), (
        f"{table.name} does not say where its values came from; begin its file with a # line"
    )
    exported = table.load_theirs(table.export(ours, ours).encode(), table.name, ours)
    assert table.layout(exported) == table.layout(ours), f"{table.name} changes on export"


def _citations_in_code(ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    for path in ruleset.folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Attribute(value=ast.Name("referee"), attr=name), args=args):
                    if name in _CITING and isinstance(cited := args[_CITING[name]], ast.Constant):
                        yield f"{path.name}, line {node.lineno}", str(cited.value)


def check_citations(ruleset: Ruleset, command: str, answer: dict[str, Any]) -> None:
    """Each rule that a JSON answer cites is in the index, as applied by this action."""
    reasons = answer.get("error", {}).get("reasons", [])
    for step in (*answer.get("steps", ()), *answer.get("now", ()), *reasons):
        if step["rule"] is not None:
            rule = ruleset.index.cited(step["rule"])
            assert rule, f"{command} cites {step['rule']}, which the index lacks"
            assert command in rule.actions, f"the index does not list {command} under {rule.rule}"


def check_offers(ruleset: Ruleset, verdict: Verdict[Any]) -> None:
    """Each line that is offered under "Now" can be read as one of the ruleset's actions."""
    for offer in verdict.offers:
        name, *words = split(offer.line)
        assert name in ruleset.commands, f"{offer.line!r} is offered, and is no action"
        read(Command((ruleset.name, name), ruleset.action(name)), words, Host())
