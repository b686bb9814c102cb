"""Charts learned from their owner: in play, or a row at a time."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from chinawar.errors import BadInput, located
from chinawar.tables import Chart, Origin, Table
from chinawar.tables.amending import (
    checked,
    column_of,
    drop_row,
    needs_columns,
    read_columns,
    set_columns,
    set_values,
    spare_rows,
)
from chinawar.tables.cells import UNKNOWN, Cell
from chinawar.tables.store import ChartStore, Gap
from chinawar.tables.table import NO_VALUE
from chinawar.values import listed
from chinawar.values.names import few_choices
from chinawar.values.readers import unwrap

NO_ROW = "no row"


class ColumnsWanted(NamedTuple):
    store: ChartStore
    chart: Chart[Any]

    @property
    def gap(self) -> Gap:
        return Gap(self.chart)

    def __str__(self) -> str:
        ours = " ".join(heading.label for heading in self.store.ours(self.chart).columns[:4])
        title = self.chart.title
        return f"The column headings of your printed {title}, as in {ours}? Enter skips it:"

    def save(self, text: str) -> bool:
        if text:
            set_columns(self.store, self.chart, read_columns(self.chart, text), again=False)
        return bool(text)


class ValueWanted(NamedTuple):
    store: ChartStore
    gap: Gap

    def __str__(self) -> str:
        table, row, column = self.gap
        where = f"column {column}, row {row}" if isinstance(table, Chart) else f"{row}, {column}"
        choices = _hint(table, column) + _if_lacking(self.store, table, row)
        return f"On your {table.title}, {where}{choices}? Enter skips it:"

    def save(self, text: str) -> bool:
        table, row, column = self.gap
        if text.lower() == NO_ROW:
            drop_row(self.store, table, row)
            return True
        if known := text not in ("", UNKNOWN):
            set_values(self.store, table, {row: {column: checked(table, column, text)}})
        return known


class RowWanted(NamedTuple):
    store: ChartStore
    table: Table[Any]
    row: str
    headings: Sequence[str]

    def __str__(self) -> str:
        wanted = "; ".join(self.headings) + _if_lacking(self.store, self.table, self.row)
        return f"{self.table.title}, {self.table.corner} {self.row}: {wanted}?"

    def save(self, text: str) -> bool:
        if text in ("", UNKNOWN):
            return False
        if text.lower() == NO_ROW:
            drop_row(self.store, self.table, self.row)
            return True
        table, values = self.table, {}
        lists = any(unwrap(column_of(table, heading).kind)[1] for heading in self.headings)
        parts = _split(text, len(self.headings), lists)
        for heading, part in zip(self.headings, parts, strict=True):
            with located(heading):
                values[heading] = checked(table, heading, part)
        set_values(self.store, table, {self.row: {h: v for h, v in values.items() if v != UNKNOWN}})
        return True


def question_about(store: ChartStore, gap: Gap) -> ColumnsWanted | ValueWanted | None:
    """No value is asked for until the owner has said which columns his chart has."""
    if isinstance(gap.table, Chart) and needs_columns(store, gap.table):
        return None if gap.row else ColumnsWanted(store, gap.table)
    return ValueWanted(store, gap) if gap.row else None


def rows_wanted(
    store: ChartStore, tables: Sequence[Table[Any]]
) -> Iterator[ColumnsWanted | RowWanted]:
    """Each depends on the answers before it, so save one before taking the next."""
    for table in tables:
        if isinstance(table, Chart) and needs_columns(store, table):
            yield ColumnsWanted(store, table)
        if needs_columns(store, table):
            continue
        headings, rows = table.layout(store.in_force(table))
        for row, cells in rows.items():
            if gaps := [h for h, (_, cell) in zip(headings, cells, strict=True) if _is_gap(cell)]:
                yield RowWanted(store, table, row, gaps)


def _is_gap(cell: Cell) -> bool:
    return cell is not NO_VALUE and (cell.value is None or cell.source is Origin.STAND_IN)


def _if_lacking(store: ChartStore, table: Table[Any], row: str) -> str:
    return f', or "{NO_ROW}" if yours has none' if row in spare_rows(store, table) else ""


def _hint(table: Table[Any], heading: str) -> str:
    kind, many = unwrap(column_of(table, heading).kind)
    if choices := few_choices(kind):
        return f" ({listed(choices, 'or')})"
    return " (yes or no)" if kind is bool else " (a list, or none)" if many else ""


def _split(text: str, wanted: int, lists: bool) -> list[str]:
    """Commas part the values too, unless one of them is itself a list."""
    text = re.sub(r"(½|1/2) (?=[A-Za-z])", r"\1", text)
    text = re.sub(r"\s*,\s*", ",", text)
    for pattern in ("(?!)", ";", r"\s+", *([] if lists else [",", r"[\s,]+"])):
        if len(parts := re.split(pattern, text)) == wanted:
            return [part.strip() for part in parts]
    raise BadInput(
        f"that row takes {wanted} values, with spaces between, or semicolons if a value has a "
        "space in it; ? skips one"
    )
