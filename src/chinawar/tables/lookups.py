"""How a rule reads a table. Each value that it takes is recorded, with its source."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from chinawar.errors import BadInput
from chinawar.tables.axes import NameAxis
from chinawar.tables.cells import Column, Origin
from chinawar.tables.chart import Chart, rows_to_spare
from chinawar.tables.headings import Heading, in_full, locate
from chinawar.tables.sheet import IN_PLAY, Sheet
from chinawar.tables.store import ChartStore, Gap
from chinawar.values import listed, shown

T = TypeVar("T")


class Lookup(NamedTuple):
    """One value that a verdict used. `place` is a chart's column or a sheet's row."""

    chart: str
    title: str
    place: str
    within: str
    value: str
    source: Origin
    two_way: bool = False

    @property
    def cell(self) -> str:
        if self.two_way:
            return f"column {self.place}, row {self.within}"
        return f"{self.place} {self.within}".strip()

    def to_json(self) -> dict[str, Any]:
        source = self.source.value
        return {"chart": self.chart, "cell": self.cell, "source": source, "value": self.value}


def what_to_look_up(lookups: Iterable[Lookup]) -> list[str]:
    """A sentence for each table, telling an owner where to find the real values."""
    lookups = list(lookups)
    two_way = {lookup.title for lookup in lookups if lookup.two_way}
    return [
        f"On your own {title} {'read' if title in two_way else 'check'} {cells}."
        for title, cells in cells_read(lookups).items()
    ]


def cells_read(lookups: Iterable[Lookup]) -> dict[str, str]:
    """By each table's title."""
    tables: dict[str, dict[str, list[Lookup]]] = {}
    for lookup in lookups:
        tables.setdefault(lookup.title, {}).setdefault(lookup.place, []).append(lookup)
    cells = {}
    for title, places in tables.items():
        parts = [(_in_chart if f[0].two_way else _in_sheet)(p, f) for p, f in places.items()]
        if len(parts) > 8:
            parts[7:] = [f"and {len(parts) - 7} more, which the command line lists with --json"]
        cells[title] = "; ".join(parts)
    return cells


def _in_chart(column: str, found: list[Lookup]) -> str:
    rows = sorted((lookup.within for lookup in found), key=lambda row: (len(row), row))
    if len(rows) > 2 and all(map(str.isdigit, rows)) and int(rows[-1]) - int(rows[0]) < len(rows):
        return f"column {column}, rows {rows[0]} to {rows[-1]}"
    return f"column {column}, {'rows' if len(rows) > 1 else 'row'} {listed(rows)}"


def _in_sheet(row: str, found: list[Lookup]) -> str:
    return f"{row} ({', '.join(f'{one.within} {one.value}'.strip() for one in found)})"


class ChartReader(Generic[T]):
    def __init__(
        self,
        chart: Chart[T],
        store: ChartStore,
        record: Callable[[Lookup], None],
        warn: Callable[[str], None],
    ) -> None:
        self._chart = chart
        self._store = store
        self._grid = store.in_force(chart)
        self._record = record
        self._warn = warn
        self._read: dict[tuple[str, str], T] = {}
        self.columns = self._grid.columns
        self.rows = self._grid.rows
        for doubt in self._grid.doubts:
            warn(doubt)
        if store.on_gap and self.invented:
            store.on_gap(Gap(chart))

    @property
    def invented(self) -> bool:
        """Whether the columns are a stand-in's, and so can forbid nothing."""
        return not self._grid.own_columns and self._chart.source is Origin.STAND_IN

    def column(self, number: int | Fraction | str) -> Heading:
        """The best column that `number` reaches, or the end one. Off a stand-in's end, it warns."""
        axis = self._chart.columns
        if isinstance(number, str):
            number = (axis.names.find if isinstance(axis, NameAxis) else axis.parse)(number).low
        column = locate(self.columns, number)
        below = column is self.columns[0] and number < column.low
        above = column is self.columns[-1] and number >= column.high + 1
        if (below or above) and self.invented and not column.covers(number):
            self._warn(
                f"{axis.describe(number)} is off the end of the stand-in {self._chart.title}, so "
                f"its {column} column is used; yours may go further or stop short"
            )
        return column

    def starts_above(self, number: int | Fraction) -> bool:
        """Whether a real chart has no column as low as `number`."""
        first = self.columns[0]
        return not self.invented and not first.or_less and number < first.low

    def shift(self, column: Heading, steps: int) -> Heading:
        """The column so many to the right, stopping at either edge."""
        return self.columns[min(max(self.columns.index(column) + steps, 0), len(self.columns) - 1)]

    def row(self, number: int | Fraction) -> Heading:
        """The row for `number`, or the end one. Off a stand-in's end, it warns."""
        row, (first, last) = locate(self.rows, number), (self.rows[0], self.rows[-1])
        if not first.low <= number < last.high + 1 and not row.covers(number):
            if self.invented:
                self._warn(f"the stand-in has no row {shown(number)}; if yours has, read that")
            elif self._has_our_rows():
                text = f"your {self._chart.title} has no row {shown(number)} yet, so row {row} is"
                self._warn(f"{text} read; if the printed one has, enter it with `charts set --add`")
        return row

    def _has_our_rows(self) -> bool:
        """An owner who is still entering his chart has not said where its rows end."""
        is_unfinished = any(cell.value is None for cell in self._grid.cells.values())
        is_guess = self._chart.source is Origin.STAND_IN and is_unfinished
        return is_guess and self.rows == self._store.ours(self._chart).rows

    def read(self, column: Heading, row: Heading | int) -> T:
        row = row if isinstance(row, Heading) else self.row(row)
        key = column.label, row.label
        if key not in self._read:
            chart, cell = self._chart, self._grid.cells[key]
            if gap := cell.value is None and not cell.slip:
                cell = chart.nearest(self._store.ours(chart), column, row)
            if self._store.on_gap and (cell.slip or cell.source is Origin.STAND_IN):
                self._store.on_gap(
                    Gap(chart, chart.rows.written(row), chart.columns.written(column))
                )
            if cell.slip:
                raise BadInput(cell.slip)
            if gap and cell.source is Origin.STAND_IN:
                ours = "stand-in" if isinstance(chart.columns, NameAxis) else "nearest column"
                self._warn(f"your {chart.title} has ? there, so our {ours} fills the gap")
                if (name := chart.rows.written(row)) in rows_to_spare(chart, self._grid):
                    self._warn(f"if yours has no row {name}, drop it: see `charts set --drop`")
            value = chart.cells.written(cell.value)
            is_ours = cell.source is Origin.STAND_IN  # the real one may go on past an open end
            place, within = map(in_full, (column, row)) if is_ours else key
            self._record(
                Lookup(chart.name, chart.title, place, within, value, cell.source, two_way=True)
            )
            self._read[key] = cell.value
        return self._read[key]


class SheetReader:
    """Rows are named as the user typed them; `names` holds the ones in play."""

    def __init__(
        self,
        sheet: Sheet,
        store: ChartStore,
        record: Callable[[Lookup], None],
        warn: Callable[[str], None],
    ) -> None:
        self._sheet = sheet
        self._store = store
        self._record = record
        self._cells, self.names, doubts, struck = store.in_force(sheet)
        for doubt in doubts:
            warn(doubt)
        if struck:
            self.names = self.names._lacking({row: self._how_to_restore(row) for row in struck})

    def _how_to_restore(self, row: str) -> str:
        line = self._store.line_to_set(self._sheet, row, "in-play", "yes")
        return f"Your {self._sheet.title} strikes it out; `{line}` restores it."

    def peek(self, row: str, column: Column[T]) -> T | None:
        """The value, unrecorded: for a search, after which the rule reads what it found."""
        cell = self._cells[self.names.find(row)].get(column.name)
        if cell and cell.slip:
            raise BadInput(cell.slip)
        return cell.value if cell else None

    def source(self, row: str, column: Column[Any]) -> Origin | None:
        """Where the value came from, or None if it is not known."""
        known = self.peek(row, column) is not None
        return self._cells[self.names.find(row)][column.name].source if known else None

    def get(self, row: str, column: Column[T]) -> T | None:
        """The value, or None where neither we nor the user have one."""
        name = self.names.find(row)
        cell = self._cells[name].get(column.name)
        is_gap = cell is None or cell.value is None or cell.source is Origin.STAND_IN
        if is_gap and self._store.on_gap:
            self._store.on_gap(Gap(self._sheet, name, column.name))
        if (value := self.peek(name, column)) is not None:
            sheet, source = self._sheet, self._cells[name][column.name].source
            text = column.written(value)
            self._record(Lookup(sheet.name, sheet.title, name, column.name, text, source))
        return value

    def read(self, row: str, column: Column[T]) -> T:
        if (value := self.get(row, column)) is None:
            name, columns = self.names.find(row), self._sheet.columns
            gaps = (c.name for c in columns if c is not IN_PLAY and self.peek(name, c) is None)
            lacks = listed(dict.fromkeys((column.name, *gaps)), "or")
            error = BadInput(
                f"the {self._sheet.title} has no {lacks} for {name} yet; "
                "enter it with `chinawar charts set`, or at a terminal add --ask to be asked for it"
            )
            if name not in self._store.ours(self._sheet).cells:
                line = self._store.line_to_set(self._sheet, "--drop", name)
                error.add_note(f"If that row is a slip, `{line}` takes it out.")
            raise error
        return value
