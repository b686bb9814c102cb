"""Adding to the user's own tables a few values at a time, from any number of programs at once."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from chinawar.errors import BadInput, FileFailure
from chinawar.files import read_if_present, system_failures, write_file
from chinawar.tables.axes import NameAxis
from chinawar.tables.cells import UNKNOWN, Column, Origin
from chinawar.tables.chart import Chart, rows_to_spare
from chinawar.tables.own_values import Texts, as_file, own_texts
from chinawar.tables.sheet import Sheet
from chinawar.tables.store import ChartStore
from chinawar.tables.table import Table
from chinawar.values import Names, listed


def needs_columns(store: ChartStore, table: Table[Any]) -> bool:
    """Whether the user has yet to say which columns the printed chart has."""
    if not isinstance(table, Chart) or isinstance(table.columns, NameAxis):
        return False
    return table.source is Origin.STAND_IN and not store.in_force(table).own_columns


def read_columns(chart: Chart[Any], text: str) -> list[str]:
    """Headings typed on one line, as a file writes them."""
    spaced = r"(?<!\bto)(?<!\bor)(?<![<>=≤≥])\s+(?!to\b|or\b|\s)"
    parts = re.split("[,;]" if re.search("[,;]", text) else spaced, " ".join(text.split()))
    headings = [chart.columns.parse(part.strip()) for part in parts if part.strip()]
    if len(headings) < 2:
        raise BadInput(
            f"give every column's heading on one line, each like {chart.columns.example}"
        )
    chart.columns.check(sorted(headings, key=lambda heading: heading.low))
    if sorted(headings, key=lambda heading: heading.low) not in (headings, headings[::-1]):
        raise BadInput("the headings are out of order; is one mistyped?")
    return [chart.columns.written(heading) for heading in headings]


def column_of(table: Table[Any], heading: str) -> Column[Any]:
    if isinstance(table, Chart):
        return table.cells
    assert isinstance(table, Sheet)
    return Names("column", {column.name: column for column in table.columns}).find(heading)


def checked(table: Table[Any], heading: str, text: str) -> str:
    """A typed value as a file writes it."""
    column = column_of(table, heading)
    return text if text == UNKNOWN else column.written(column.parse(text))


def set_columns(
    store: ChartStore, chart: Chart[Any], headings: list[str], *, again: bool
) -> Path | None:
    """Cells under a heading that stays are kept. Only `again` replaces the user's own headings."""

    def change(texts: Texts) -> Texts:
        if not (again or needs_columns(store, chart)):
            return texts
        was = {chart.columns.parse(h).low: h for h in next(iter(texts.values()))}
        source = {h: was.get(chart.columns.parse(h).low, "") for h in headings}
        return {
            name: {h: row.get(source[h], UNKNOWN) for h in headings} for name, row in texts.items()
        }

    return _amend(store, chart, change, keep=again)


def set_values(store: ChartStore, table: Table[Any], values: Texts) -> None:
    """All of them are saved, or none."""

    def change(texts: Texts) -> Texts:
        unknown = dict.fromkeys(next(iter(texts.values())), UNKNOWN)
        if not all(row.keys() <= unknown.keys() for row in values.values()):
            raise BadInput(f"the columns of your {table.title} have just changed; try again")
        return texts | {name: texts.get(name, unknown) | row for name, row in values.items()}

    _amend(store, table, change)


def spare_rows(store: ChartStore, table: Table[Any]) -> list[str]:
    return rows_to_spare(table, store.in_force(table)) if isinstance(table, Chart) else []


def drop_row(store: ChartStore, table: Table[Any], row: str) -> None:
    """The old file is kept as a backup."""

    def change(texts: Texts) -> Texts:
        if isinstance(table, Sheet):
            gone = Names.of(table.corner, texts).find(row)
            if gone in store.ours(table).cells:
                cure = "" if table.fixed else f'; to strike it out, set "{gone}" "in play" no'
                raise BadInput(f"only a row that you added can be dropped{cure}")
            return {name: cells for name, cells in texts.items() if name != gone}
        if row not in (spare := spare_rows(store, table)):
            which = f"only row {listed(spare, 'or')}" if spare else "no row"
            raise BadInput(
                f"{which} of your {table.title} can be dropped. A row may go only if it is at an "
                "end, no bare die can reach it, and you have given the chart's columns"
            )
        return {name: cells for name, cells in texts.items() if name != row}

    _amend(store, table, change, keep=True)


def _amend(
    store: ChartStore, table: Table[Any], change: Callable[[Texts], Texts], keep: bool = False
) -> Path | None:
    """Returns where the old file is kept, if it is."""
    path = store.path(table)
    with system_failures(f"write {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(path.with_name(f".{path.name}.lock"), timeout=30):
                store.forget()
                texts = own_texts(table, store.in_force(table))
                data = as_file(table, change(texts))
                content = table.load_theirs(data, str(path), store.ours(table))
                data = as_file(table, own_texts(table, content))  # as it will next be compared
                # A file that the user laid out, with titles or notes, is kept as a backup.
                as_we_wrote_it = read_if_present(path) == as_file(table, texts)
                return write_file(path, data, keep_old=keep or not as_we_wrote_it)
        except Timeout:  # an OSError too, so it is caught before `system_failures` sees it
            raise FileFailure(f"another program is holding {path}; try again") from None
        finally:
            store.forget()
