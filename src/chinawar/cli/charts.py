"""`chinawar charts`: see which tables are in force, and put the game's own in place of ours."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import typer

from chinawar.adjudication import Ruleset
from chinawar.adjudication.report import Line, paragraph
from chinawar.adjudication.ruleset import find_ruleset
from chinawar.cli import terminal
from chinawar.cli.chart_cells import set_
from chinawar.cli.chart_files import check, export, find_table, import_
from chinawar.cli.flags import ChartsFolder, Json, RulesetName, SomeChart, SomeRuleset
from chinawar.cli.learning import fill
from chinawar.cli.rulesets import working_rulesets
from chinawar.errors import BadInput
from chinawar.pictures import TextTable
from chinawar.tables import Origin
from chinawar.tables.cells import Cell
from chinawar.tables.shelf import Shelf, charts_folder
from chinawar.tables.table import NO_VALUE, Table

_HELP = """See the charts in use, and enter your game's own.

Add --ask to any action to enter values as play needs them; or fill a chart a row at a time; or
export ours, type over them in a spreadsheet, and import the files."""

_MARKS = {"stand-in": "*", "rulebook": "^", "reported": "~", "base-game": "'", "user": ""}


def register(app: typer.Typer, path: Sequence[str]) -> None:
    group = typer.Typer(help=_HELP)
    for command in (list_, show, export, import_, check, fill, set_):
        negatives = {"ignore_unknown_options": command is set_}
        group.command(command.__name__.rstrip("_"), context_settings=negatives)(command)
    app.add_typer(group, name="charts")


def _state(cell: Cell) -> str:
    return "blank" if cell.slip else "unknown" if cell.value is None else cell.source.value


def list_(
    name: SomeRuleset = None,
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """List the charts, and count each one's values by source."""
    rulesets = [find_ruleset(name)] if name else working_rulesets()
    entries = [_entry(r, table, r.shelf(charts).existing()) for r in rulesets for table in r.charts]

    def lines(width: int) -> Iterator[Line]:
        rows = [(e["ruleset"], e["chart"], e["title"], _tally(e)) for e in entries]
        yield from map(Line, TextTable("", ("Game", "Chart", "", "Values"), rows).lines(width))
        yield from paragraph(f"Your own charts are kept in {charts_folder(charts)}", width)

    terminal.answer(json, {"charts": entries}, lines)


def _entry(ruleset: Ruleset, table: Table[Any], shelf: Shelf) -> dict[str, Any]:
    path: Path = shelf.path(table)
    entry = {"ruleset": ruleset.name, "chart": table.name, "title": table.title}
    try:
        counts, fault = Counter(map(_state, table.layout(shelf.in_force(table)).cells())), None
    except BadInput as error:
        counts, fault = Counter(), str(error)
    return entry | {"file": str(path) if path.exists() else None, "values": counts, "fault": fault}


def _tally(entry: dict[str, Any]) -> str:
    counts = ", ".join(f"{count} {state}" for state, count in entry["values"].most_common())
    return "faulty: see `charts check`" if entry["fault"] else counts


def show(
    name: RulesetName,
    chart: SomeChart = None,
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """Print a chart, or all of a game's, with the source of each value."""
    ruleset = find_ruleset(name)
    shelf = ruleset.shelf(charts).existing()
    tables = [find_table(ruleset, chart)] if chart else ruleset.charts
    for table in tables:
        shelf.in_force(table)  # a faulty one is reported before anything is printed
    for table in tables:
        _show(ruleset, table, shelf, json)


def _show(ruleset: Ruleset, table: Table[Any], shelf: Shelf, as_json: bool) -> None:
    layout = table.layout(shelf.in_force(table))
    sources = dict.fromkeys(s for s in map(_state, layout.cells()) if s in _MARKS)
    mixed = len(sources) > 1

    def marked(text: str, cell: Cell) -> str:
        return "(blank)" if cell.slip else text + _MARKS.get(_state(cell), "") * mixed

    def lines(width: int) -> Iterator[Line]:
        rows = [[name, *(marked(*pair) for pair in row)] for name, row in layout.rows.items()]
        yield Line(f"{table.title} ({ruleset.name} {table.name})", "bold")
        yield from map(Line, TextTable("", [table.corner, *layout.headings], rows).lines(width))
        key = (f"{_MARKS[s] or 'unmarked'} {s}" if mixed else s for s in sources)
        yield from paragraph(f"Source: {', '.join(key) or 'no value is known yet'}.", width)
        if set(sources) != {Origin.USER}:
            yield from paragraph(" ".join(shelf.credits(table)), width, "dim")

    cells = [
        {"row": name, "column": heading, "value": text, "source": _state(cell)}
        for name, row in layout.rows.items()
        for heading, (text, cell) in zip(layout.headings, row, strict=True)
        if cell is not NO_VALUE
    ]
    data = {"ruleset": ruleset.name, "chart": table.name, "title": table.title, "cells": cells}
    terminal.answer(as_json, data, lines)
