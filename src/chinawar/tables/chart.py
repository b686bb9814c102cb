"""A two-way chart, such as a combat table, and its file."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from chinawar.errors import BadInput, Reason, located
from chinawar.files import Row
from chinawar.tables.axes import Axis, NameAxis, NumberAxis
from chinawar.tables.cells import UNKNOWN, Cell, Column, Origin
from chinawar.tables.headings import Heading, locate
from chinawar.tables.table import Layout, Table

T = TypeVar("T")


class Grid(NamedTuple):
    """A chart's content. `own_columns` is false while its columns are still the ones we ship."""

    columns: tuple[Heading, ...]
    rows: tuple[Heading, ...]
    cells: dict[tuple[str, str], Cell]
    own_columns: bool
    doubts: tuple[str, ...] = ()


class Chart(Table[Grid], Generic[T]):
    """A chart's shape. Ours is `charts/NAME.csv` in the ruleset; a user's replaces it whole."""

    def __init__(
        self,
        name: str,
        title: str,
        *,
        columns: Axis,
        rows: Axis,
        cells: Column[T],
        source: Origin = Origin.STAND_IN,
        corner: str = "roll",
    ) -> None:
        super().__init__(name, title, source, corner)
        self.columns = columns
        self.rows = rows
        self.cells = cells

    def find_header(self, rows: Sequence[Row]) -> int:
        """The first row made mostly of column headings, which skips any titles above it."""
        scores = [sum(map(self.columns.recognizes, row.cells[1:])) for row in rows[:20]]
        for index, score in enumerate(scores):
            if score and 2 * score >= sum(map(bool, rows[index].cells[1:])):
                return index
        if sum(self.columns.recognizes(row.cells[0]) for row in rows[1:]) > 1 and not any(scores):
            raise BadInput(
                f"its columns seem to run down the side; put headings like {self.columns.example} "
                f"across the top, and each {self.corner} down the side"
            )
        raise BadInput(
            f"no row holds the column headings; above the {self.cells.name}s put a row that "
            f"starts with {self.corner}, then has headings like {self.columns.example}"
        )

    def read(self, header: Row, body: Sequence[Row], file: str, shipped: Origin | None) -> Grid:
        header, *body = self._row_headings_first(header, body)
        body = [row for row in body if row.cells != header.cells]
        if not body:
            raise BadInput(f"{file}: there is nothing under the headings; add a row for each roll")
        if self.columns.recognizes(header.cells[0]) and len(body[0].cells) > len(header.cells):
            header = Row(header.line, (self.corner, *header.cells))  # the corner was left out
        with located(f"{file}, line {header.line}"):
            columns = self._columns(header, body)
        rows: list[Heading] = []
        cells: dict[tuple[str, str], Cell] = {}
        faults: list[Reason] = []
        for row in body:
            try:
                with located(f"{file}, line {row.line}"):
                    rows.append(self.rows.parse(row.cells[0]))
                    if any(row.cells[len(header.cells) :]):
                        raise BadInput("there are more cells than headings; remove the extra one")
                cells |= dict(self._cells(row, rows[-1], columns, file, shipped))
            except BadInput as error:
                faults += error.reasons
        if faults:
            raise BadInput(*faults[:5])
        rows.sort(key=lambda heading: heading.low)
        with located(f"{file}, among the rows"):
            self.rows.check(rows)
        ordered = sorted(columns.values(), key=lambda heading: heading.low)
        return Grid(tuple(ordered), tuple(rows), cells, own_columns=not shipped)

    def _row_headings_first(self, header: Row, body: Sequence[Row]) -> list[Row]:
        at = self.key_place(header)
        return [Row(n, c[at : at + 1] + c[:at] + c[at + 1 :]) for n, c in (header, *body)]

    def _is_value(self, text: str) -> bool:
        with suppress(BadInput):
            return self.cells.parse(text) is not None
        return False

    def is_note(self, row: Row, header: Row, ours: Grid) -> bool:
        """A footnote or a line of the key: no heading, and no values beside it."""
        _, (_, (name, *rest)) = self._row_headings_first(header, [row])
        if row.cells == header.cells or self.rows.recognizes(name):
            return False
        return not any(map(self._is_value, rest))

    def is_row_heading(self, text: str, ours: Grid) -> bool:
        return self.rows.recognizes(text)

    def is_value(self, text: str, heading: str) -> bool:
        return text == UNKNOWN or self._is_value(text)

    def doubts(self, content: Grid) -> Sequence[str]:
        return content.doubts

    def doubting(self, content: Grid, doubts: Sequence[str]) -> Grid:
        return content._replace(doubts=(*content.doubts, *doubts))

    def _columns(self, header: Row, body: Sequence[Row]) -> dict[int, Heading]:
        columns = {}
        for place, text in enumerate(header.cells[1:], 1):
            below = [row.cells[place] for row in body if place < len(row.cells)]
            if self.columns.recognizes(text) or any(map(self._is_value, below)):
                columns[place] = self.columns.parse(text)
        ordered = sorted(columns.values(), key=lambda heading: heading.low)
        self.columns.check(ordered)
        in_order = list(columns.values()) in (ordered, ordered[::-1])
        if not in_order and not isinstance(self.columns, NameAxis):
            raise BadInput("the column headings are out of order; is one mistyped?")
        return columns

    def _cells(
        self, row: Row, name: Heading, columns: dict[int, Heading], file: str, ours: Origin | None
    ) -> Iterator[tuple[tuple[str, str], Cell]]:
        short = len(row.cells) <= max(columns)
        for place, column in columns.items():
            where = f"{file}, line {row.line}, column {column}, row {name}"
            cell = self.cells.cell(row.cells[place] if place < len(row.cells) else "", where, ours)
            if short:  # any of its cells may have slid left
                slip = f"{where}: the row has fewer cells than there are headings; add the rest"
                cell = Cell(None, cell.source, slip)
            yield (column.label, name.label), cell

    def merge(self, ours: Grid, theirs: Grid, copied: bool) -> Grid:
        cells = dict(theirs.cells)
        columns, rows = _began_as(theirs.columns, ours.columns), _began_as(theirs.rows, ours.rows)
        for key, cell in theirs.cells.items():
            if copied and key in ours.cells and ours.cells[key].value == cell.value:
                cells[key] = ours.cells[key]
            elif copied and cell.value is not None:
                earlier = product(columns[key[0]], rows[key[1]])
                if any(ours.cells[place].value == cell.value for place in earlier):
                    cells[key] = cell._replace(source=Origin.STAND_IN)
            elif cell.value is None and not cell.slip and key in ours.cells:
                is_known = ours.cells[key].source is not Origin.STAND_IN  # as from the rulebook
                cells[key] = ours.cells[key] if is_known else cell
        # The lowest column is the one that can forbid an attack, so it must really be theirs.
        still_ours = copied and theirs.columns[0] == ours.columns[0]
        return theirs._replace(cells=cells, own_columns=not still_ours)

    def nearest(self, ours: Grid, column: Heading, row: Heading) -> Cell:
        """Our value for a cell that the user has marked as not known yet."""
        closest = min(ours.columns, key=lambda heading: self.columns.gap(heading, column))
        our_row = locate(ours.rows, row.low)
        cell = ours.cells[closest.label, our_row.label]
        same = closest.low == column.low and our_row.covers(row.low)
        return cell if same else cell._replace(source=Origin.STAND_IN)

    def layout(self, content: Grid) -> Layout:
        def line(row: Heading) -> list[tuple[str, Cell]]:
            cells = (content.cells[column.label, row.label] for column in content.columns)
            return [(self.cells.written(cell.value), cell) for cell in cells]

        headings = [self.columns.written(column) for column in content.columns]
        return Layout(headings, {self.rows.written(row): line(row) for row in content.rows})


def _began_as(theirs: Sequence[Heading], ours: Sequence[Heading]) -> dict[str, set[str]]:
    """The headings of ours under which each row or column of a copy may have been exported.

    Once a heading has been typed over, only its place is left to tell, counted from either end.
    """
    new, old = ([heading.label for heading in each] for each in (theirs, ours))
    found = {label: {label} & {*old} for label in new}
    if {*new} - {*old} and {*old} - {*new}:
        for label, earlier in (
            *zip(new, old, strict=False),
            *zip(new[::-1], old[::-1], strict=False),
        ):
            found[label].add(earlier)
    return found


def rows_to_spare(chart: Chart[Any], content: Grid) -> list[str]:
    """Those of an owner's that no bare die needs, and his printed chart may therefore lack."""
    covers = chart.rows.covers if isinstance(chart.rows, NumberAxis) else ()
    ends = dict.fromkeys((content.rows[0], content.rows[-1])) if content.own_columns else ()
    spare = (row for row in ends if covers and not any(map(row.covers, covers)))
    return list(map(chart.rows.written, spare))
