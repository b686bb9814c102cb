"""Charts learned from their owner: in play, or a row at a time."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from chinawar.adjudication.ruleset import find_ruleset
from chinawar.cli import keyboard
from chinawar.cli.chart_files import find_table
from chinawar.cli.flags import ChartsFolder, RulesetName, SomeChart
from chinawar.errors import BadInput, StartAgain, located
from chinawar.tables import Chart, Heading, Origin, Table
from chinawar.tables.amending import (
    checked,
    column_of,
    needs_columns,
    read_columns,
    set_columns,
    set_values,
)
from chinawar.tables.cells import UNKNOWN, Cell
from chinawar.tables.shelf import Shelf, Tutor
from chinawar.tables.table import NO_VALUE
from chinawar.values import listed
from chinawar.values.names import few_choices
from chinawar.values.readers import unwrap


class AskingTutor(Tutor):
    """Asks for each value that a rule lacks, saves it, and has the action judged afresh."""

    def __init__(self, ruleset: str, shelf: Shelf, take_back: Callable[[], None]) -> None:
        self._take_back = take_back
        self._ruleset = ruleset
        self._shelf = shelf
        self._asked: set[tuple[str, ...]] = set()

    def lacks_columns(self, chart: Any) -> None:
        if self._first_time(chart.name) and _learn_columns(self._shelf, chart):
            raise StartAgain

    def lacks_cell(self, chart: Any, row: Heading, column: Heading) -> None:
        self.lacks_value(chart, chart.rows.written(row), chart.columns.written(column))

    def lacks_value(self, table: Table[Any], row: str, column: str) -> None:
        if needs_columns(self._shelf, table) or not self._first_time(table.name, row, column):
            return
        where = f"column {column}, row {row}" if isinstance(table, Chart) else f"{row}, {column}"

        def save(text: str) -> bool:
            if text.lower() == "back":
                self._asked.discard((table.name, row, column))
                self._take_back()
            if text not in ("", UNKNOWN):
                set_values(self._shelf, table, {row: {column: checked(table, column, text)}})
            return text not in ("", UNKNOWN)

        asked = f"On your {table.title}, {where}{_hint(table, column)}? Enter skips it this once:"
        if keyboard.ask(asked, save):
            keyboard.tell(
                f"Saved. `charts set {self._ruleset} {table.name}` corrects a slip.", "dim"
            )
            raise StartAgain

    def _first_time(self, *what: str) -> bool:
        first = what not in self._asked
        self._asked.add(what)
        return first


def _learn_columns(shelf: Shelf, chart: Chart[Any]) -> bool:
    if not needs_columns(shelf, chart):
        return False
    ours = " ".join(heading.label for heading in shelf.ours(chart).columns[:4])
    asked = f"The column headings of your printed {chart.title}, as in {ours}? Enter skips it:"
    if headings := keyboard.ask(asked, lambda text: text and read_columns(chart, text)):
        set_columns(shelf, chart, list(headings), again=False)
    return bool(headings)


def _hint(table: Table[Any], heading: str) -> str:
    kind, many = unwrap(column_of(table, heading).kind)
    if choices := few_choices(kind):
        return f" ({listed(choices, 'or')})"
    return " (yes or no)" if kind is bool else " (a list, or none)" if many else ""


def _is_gap(cell: Cell) -> bool:
    return cell is not NO_VALUE and (cell.value is None or cell.source is Origin.STAND_IN)


def fill(
    name: RulesetName,
    chart: SomeChart = None,
    charts: ChartsFolder = None,
) -> None:
    """Ask for the values that are not yours yet, a row at a time. Each row is saved at once."""
    ruleset = find_ruleset(name)
    shelf = ruleset.shelf(charts)
    keyboard.tell(
        "Type a row's values in order. ? skips one, Enter the row, and `stop` ends.", "dim"
    )
    try:
        _fill(shelf, [find_table(ruleset, chart)] if chart else ruleset.charts)
    except keyboard.NoAnswer:
        if not keyboard.at_terminal():
            raise BadInput("the answers ran out; the rows before that are saved") from None


def _fill(shelf: Shelf, tables: Sequence[Table[Any]]) -> None:
    for table in tables:
        if isinstance(table, Chart):
            _learn_columns(shelf, table)
        headings, rows = table.layout(shelf.in_force(table))
        for row, cells in () if needs_columns(shelf, table) else rows.items():
            gaps = [h for h, (_, cell) in zip(headings, cells, strict=True) if _is_gap(cell)]
            if gaps and not _fill_row(shelf, table, row, gaps):
                return
    keyboard.tell("That is every row. `chinawar charts list` shows what is still ours.")


def _fill_row(shelf: Shelf, table: Table[Any], row: str, gaps: Sequence[str]) -> bool:
    lists = any(unwrap(column_of(table, heading).kind)[1] for heading in gaps)

    def save(text: str) -> bool:
        if text and text.lower() != "stop":
            parts = _split(text, len(gaps), lists)
            values = {}
            for heading, part in zip(gaps, parts, strict=True):
                with located(heading):
                    values[heading] = checked(table, heading, part)
            set_values(shelf, table, {row: {h: v for h, v in values.items() if v != UNKNOWN}})
        return text.lower() != "stop"

    return keyboard.ask(f"{table.title}, {table.corner} {row}: {'; '.join(gaps)}?", save)


def _split(text: str, wanted: int, lists: bool) -> list[str]:
    """Commas part the values too, unless one of them is itself a list."""
    text = re.sub(r"(½|1/2) (?=[A-Za-z])", r"\1", text)
    text = re.sub(r"\s*,\s*", ",", text)
    for pattern in ("(?!)", ";", r"\s+", *([] if lists else [",", r"[\s,]+"])):
        if len(parts := re.split(pattern, text)) == wanted:
            return [part.strip() for part in parts]
    raise BadInput(
        f"that row takes {wanted} values, with spaces or semicolons between; ? skips one"
    )
