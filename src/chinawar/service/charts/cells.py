"""A chart's values, entered or corrected on one line."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

from chinawar.errors import BadInput, located
from chinawar.service.replies import Reply
from chinawar.tables import Chart, Sheet, Table
from chinawar.tables.amending import (
    checked,
    column_of,
    drop_row,
    needs_columns,
    read_columns,
    set_columns,
    set_values,
)
from chinawar.tables.cells import UNKNOWN
from chinawar.tables.own_values import Texts
from chinawar.tables.sheet import Rows, own_lists
from chinawar.tables.store import ChartStore
from chinawar.values import Names, listed, quoted


def set_cells(
    store: ChartStore, table: Table[Any], cell: Sequence[str], columns: str | None, add: bool
) -> Reply:
    """`cell` is a row, a column and a value, as many times over as there are values."""
    if len(cell) % 3 or not (cell or columns):
        raise BadInput("give the row, the column and the value; put any with spaces in quotes")
    sentences, doubts = [], []
    if columns:
        if not isinstance(table, Chart):
            raise BadInput(f"the columns of the {table.title} are fixed; leave out --columns")
        headings = read_columns(table, columns)
        for text in cell[2::3]:  # a slip in a value must not cost a column
            checked(table, "", text)
        sentences.append(f"Your {table.title} has those columns, and no cells under any other.")
        if kept := set_columns(store, table, headings, again=True):
            sentences.append(f"The old one is kept as {kept}.")
    if cell:
        if needs_columns(store, table):
            raise BadInput(f'first give the columns of your {table.title}: add --columns "A, B, C"')
        values = _values(store, table, cell, add)
        doubted = table.doubts(store.in_force(table))
        set_values(store, table, values)
        doubts = [doubt for doubt in table.doubts(store.in_force(table)) if doubt not in doubted]
        parts = (f"{v} in row {r}, column {c}" for r in values for c, v in values[r].items())
        sentences.append(f"Your {table.title} now has {'; '.join(parts)}.")
    said = [" ".join(sentences), *(f"Warning: {doubt}" for doubt in doubts)]
    return Reply({"file": str(store.path(table))}, said)


def _values(store: ChartStore, table: Table[Any], cell: Sequence[str], add: bool) -> Texts:
    values: Texts = {}
    for row, column, text in zip(cell[::3], cell[1::3], cell[2::3], strict=True):
        row, column = _headings(store, table, row, column, add)
        if column in values.get(row, ()):
            raise BadInput(f"row {row}, column {column} is given two values; keep one")
        with located(f"row {row}, column {column}") if cell[3:] else nullcontext():
            values.setdefault(row, {})[column] = checked(table, column, text)
    if isinstance(table, Sheet):
        _add_other_sides(table, store.in_force(table), values)
    return values


def _add_other_sides(sheet: Sheet, rows: Rows, values: Texts) -> None:
    """A border that is changed in one row is changed in the user's other rows that have it."""
    for heading in sheet.both_ways:
        column, theirs = column_of(sheet, heading), own_lists(rows, heading)
        typed = {name: row[heading] for name, row in values.items() if heading in row}
        given = {
            name: [*map(rows.names.get, column.parse(text))]
            for name, text in typed.items()
            if text != UNKNOWN
        }
        for other, had in theirs.items():
            now = {name for name in had if name not in given}
            now |= {name for name, others in given.items() if other in others}
            if other not in typed and now != set(had):
                values.setdefault(other, {})[heading] = column.written(tuple(sorted(now)))


def without_row(store: ChartStore, table: Table[Any], row: str) -> Reply:
    drop_row(store, table, row)
    return Reply({"file": str(store.path(table))}, [f"Your {table.title} now has no row {row}."])


def _headings(
    store: ChartStore, table: Table[Any], row: str, column: str, add: bool
) -> tuple[str, str]:
    content = store.in_force(table)
    if isinstance(table, Sheet):
        rows = Names.of(table.corner, content.cells)
        try:
            name = content.names.get(row) or rows.get(row) or (row if add else rows.find(row))
        except BadInput as error:
            if not table.fixed:
                error.add_note(f"--add makes a new row for {quoted(row)}.")
            raise
        return name, column_of(table, column).name
    assert isinstance(table, Chart)
    found = []
    for axis, text, printed in (
        (table.rows, row, content.rows),
        (table.columns, column, content.columns),
    ):
        wanted = axis.parse(text)
        fits = [h for h in printed if h.low <= wanted.low <= wanted.high <= h.high]
        if not fits and not (add and printed is content.rows):
            cure = ". --add makes a new row" if printed is content.rows else ""
            raise BadInput(f"your {table.title} has no {wanted}; it has {listed(printed)}{cure}")
        is_part = fits and (fits[0].low, fits[0].high) != (wanted.low, wanted.high)
        if is_part and add and printed is content.rows:
            raise BadInput(
                f"{wanted} is part of the row {fits[0]}, which --add cannot split; write the chart "
                "as a file, and `chinawar charts import` it"
            )
        found.append(axis.written(fits[0] if fits else wanted))
    return found[0], found[1]
