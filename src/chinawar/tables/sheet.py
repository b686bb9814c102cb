"""A data sheet, such as a list of provinces: named rows, typed columns, and its file."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from chinawar.errors import BadInput, located
from chinawar.files import Row
from chinawar.tables.cells import UNKNOWN, Cell, Column, Origin
from chinawar.tables.table import NO_VALUE, Layout, Table
from chinawar.values import Names, fold, listed
from chinawar.values.readers import unwrap

IN_PLAY = Column("in play", bool)
_REMARKS = ("note", "notes", "comment", "comments", "remark", "remarks", "source")
_SUMS = ("total", "totals", "total:", "sum", "合计", "合計")
# What parts two spellings in one cell: a bracket, a stroke, or a change of script.
_BETWEEN_SPELLINGS = (
    r"[()\[\]/,=\uff08\uff09]| or "
    r"|(?<=[a-z]) ?(?=[\u4e00-\u9fff])|(?<=[\u4e00-\u9fff]) ?(?=[A-Za-z])"
)
_TRIMMINGS = r"(?i)^the |\W+$| (province|prov|sheng|city|shi)$|[省市]$"
_NOT_KNOWN = Cell(None, Origin.USER)
_YES = Cell(True, Origin.USER)


class Rows(NamedTuple):
    """A sheet's content, by row name and then column name. `names` finds the rows in play."""

    cells: dict[str, dict[str, Cell]]
    names: Names[str]
    doubts: tuple[str, ...] = ()
    struck: tuple[str, ...] = ()


class Sheet(Table[Rows]):
    """The shape of a sheet. Ours is `charts/NAME.csv`; a user's values replace ours one by one.

    Unless its rows are `fixed`, a user may add rows, or strike one out with `no` under `in play`.
    `check` is given the values by row and column, and yields what is wrong between them.
    A column that runs `both_ways` lists other rows, each of which lists this one. If it
    `is_board`, a saved match keeps the rows that it began with, whatever is later added or struck.
    """

    def __init__(
        self,
        name: str,
        title: str,
        *,
        key: str,
        columns: Sequence[Column[Any]],
        source: Origin = Origin.STAND_IN,
        aliases: Mapping[str, str] | None = None,
        fixed: bool = False,
        check: Callable[[dict[str, dict[str, Any]]], Iterable[str]] | None = None,
        both_ways: Sequence[Column[tuple[str, ...]]] = (),
        is_board: bool = False,
    ) -> None:
        super().__init__(name, title, source, corner=key)
        self.columns = (*columns,) if fixed else (*columns, IN_PLAY)
        self.fixed, self.is_board = fixed, is_board
        self.both_ways = [column.name for column in both_ways]
        self._aliases = aliases or {}
        self._check = check
        self._column_names = Names("column", {column.name: column for column in self.columns})

    def find_header(self, rows: Sequence[Row]) -> int:
        for index, row in enumerate(rows):
            if any(map(self._column_names.get, row.cells[1:])) or (
                fold(self.corner) in map(fold, row.cells[1:])
                and self._column_names.get(row.cells[0])
            ):
                return index
        headings = listed([self.corner, *self._column_names])
        raise BadInput(f"no row holds the column headings; the {self.title} has {headings}")

    def read(self, header: Row, body: Sequence[Row], file: str, shipped: Origin | None) -> Rows:
        key = self.key_place(header)
        with located(f"{file}, line {header.line}"):
            columns = self._columns(header, key)
        cells: dict[str, dict[str, Cell]] = {}
        for line, texts in body:
            if list(map(fold, texts)) == list(map(fold, header.cells)):
                continue  # the headings again
            where = f"{file}, line {line}"
            if any(texts[len(header.cells) :]):
                raise BadInput(f"{where}: more cells than headings; put a list in double quotes")
            if len(texts) <= max([*columns, key]):
                raise BadInput(f"{where}: fewer cells than headings; add the rest, or ? for each")
            if not (name := texts[key]) or (name in cells and sum(map(bool, texts)) > 1):
                raise BadInput(f"{where}: each row needs a {self.corner} of its own")
            cells[name] = {
                column.name: column.cell(texts[i], f"{where}, {name}'s {column.name}", shipped)
                for i, column in columns.items()
                if texts[i] or column is not IN_PLAY
            }
        return self._rows(cells, self._unheaded(header, body, key))

    def _unheaded(self, header: Row, body: Sequence[Row], key: int) -> Iterator[str]:
        for place, heading in enumerate(header.cells):
            below = (row for row in body if row.cells[place : place + 1] > ("",))
            numbers = [row.line for row in below if row.cells[place].lstrip("-").isdigit()]
            if numbers and not heading and place != key:
                yield (
                    f"a number on line {numbers[0]} of your {self.title} has no heading above "
                    "it, so is not read; add the heading, or `notes`"
                )

    def is_note(self, row: Row, header: Row, ours: Rows) -> bool:
        """A line of one cell, a total, or a sentence that its commas or spaces have split."""
        key, filled = self.key_place(header), list(filter(None, row.cells))
        if len(row.cells) < 2:
            return True
        name = row.cells[key] if key < len(row.cells) else ""
        if self._known(name, ours):
            return False
        if fold(name) in _SUMS:
            return True
        is_prose = len(row.cells) != len(header.cells) and len(" ".join(filled).split()) > 4
        has_values = any(map(self.is_value, row.cells, header.cells))
        return (is_prose or len(filled) == 1) and not has_values

    def is_row_heading(self, text: str, ours: Rows) -> bool:
        return bool(self._known(text, ours)) or fold(text) in self._usual

    def is_value(self, text: str, heading: str) -> bool:
        column = self._column_names.get(heading)
        if column is None or text == UNKNOWN:
            return column is not None
        with suppress(BadInput):
            return unwrap(column.kind)[0] is not str and column.parse(text) is not None
        return False

    def _columns(self, header: Row, key: int) -> dict[int, Column[Any]]:
        if self._column_names.get(header.cells[key]):
            raise BadInput(f"no column names the rows; put one headed {self.corner} first")
        columns = {
            place: self._column_names.find(text)
            for place, text in enumerate(header.cells)
            if place != key and text and fold(text) not in _REMARKS
        }
        if len(set(columns.values())) < len(columns):
            raise BadInput("two columns have the same heading; keep one")
        return columns

    @cached_property
    def _usual(self) -> dict[str, str]:
        """The usual name for each folded spelling, whether or not we ship a row of that name."""
        aliases = self._aliases.items()
        return {fold(spelling): usual for alias, usual in aliases for spelling in (usual, alias)}

    def _identity(self, name: str) -> str:
        """A cell may give two spellings of one name, as in Kiangsu (Jiangsu)."""
        identities = {fold(self._usual.get(fold(part), part)) for part in _spellings(name)}
        return identities.pop() if len(identities) == 1 else fold(self._usual.get(fold(name), name))

    def _known(self, name: str, ours: Rows) -> str | None:
        return ours.names.get(name) or ours.names.get(self._identity(name))

    def _rows(self, cells: dict[str, dict[str, Cell]], doubts: Iterable[str] = ()) -> Rows:
        playing = [n for n, row in cells.items() if row.get(IN_PLAY.name, _YES).value is not False]
        rows = {self._identity(name): name for name in playing}
        aliases = {alias: rows[fold(u)] for alias, u in self._usual.items() if fold(u) in rows}
        struck = tuple(name for name in cells if name not in playing)
        return Rows(cells, Names.of(self.corner, playing, aliases), (*doubts,), struck)

    def merge(self, ours: Rows, theirs: Rows, copied: bool) -> Rows:
        cells = {name: dict(row) for name, row in ours.cells.items()}
        names: dict[str, str] = {}
        left_open = []
        for typed, row in theirs.cells.items():
            name = self._known(typed, ours) or names.setdefault(self._identity(typed), typed)
            if name not in ours.cells and self.fixed:
                with located(f"your {self.title}"):
                    ours.names.find(typed)
            merged = cells.setdefault(name, {})
            for column, cell in row.items():
                was = merged.get(column, _NOT_KNOWN)
                is_ours = copied and ours.cells.get(name, {}).get(column, was).value == cell.value
                if cell.slip or (cell.value is not None and not is_ours):
                    if was.source is Origin.USER and was.value not in (None, cell.value):
                        twice = name if name in ours.cells else typed
                        raise BadInput(f"your {self.title} has two rows for {twice}; keep one")
                    merged[column] = cell
                elif cell.value is None and column in self.both_ways:
                    left_open.append((name, column))
        rows = self._rows(cells, theirs.doubts)
        for name, column in left_open:
            _make_agree(rows, name, column)
        return self.doubting(rows, list(self._slips(rows, ours)))

    def _slips(self, rows: Rows, ours: Rows) -> Iterator[str]:
        """Added rows that may be ours misspelt. A place that we know of is no slip."""
        for name in rows.names:
            if name not in ours.cells and fold(name) not in self._usual:
                near = [each for each in _resembling(name, ours.names) if each not in rows.struck]
                if near:
                    yield f"your {self.title} adds {name}; did you mean {listed(near, 'or')}?"

    def _for_export(self, content: Rows, ours: Rows) -> Rows:
        """A list of ours that was changed to agree would be read back as the user's."""

        def kept(name: str, column: str, cell: Cell) -> Cell:
            is_as_shipped = cell == ours.cells.get(name, {}).get(column)
            return cell if cell.source is Origin.USER or is_as_shipped else _NOT_KNOWN

        rows = content.cells.items()
        return content._replace(
            cells={name: {c: kept(name, c, cell) for c, cell in row.items()} for name, row in rows}
        )

    def added_rows(self, content: Rows, ours: Rows) -> list[str]:
        return [name for name in content.cells if name not in ours.cells]

    def faults(self, content: Rows) -> list[str]:
        if self._check is None:
            return []
        values = {
            name: {c.name: content.cells[name].get(c.name, _NOT_KNOWN).value for c in self.columns}
            for name in content.names
        }
        return list(self._check(values))

    def doubts(self, content: Rows) -> Sequence[str]:
        return content.doubts

    def doubting(self, content: Rows, doubts: Sequence[str]) -> Rows:
        return content._replace(doubts=(*content.doubts, *doubts))

    def layout(self, content: Rows) -> Layout:
        def cell(row: dict[str, Cell], column: Column[Any]) -> tuple[str, Cell]:
            if column is IN_PLAY:
                return "no" if row.get(column.name, _YES).value is False else "yes", NO_VALUE
            found = row.get(column.name, _NOT_KNOWN)
            return column.written(found.value), found

        rows = {name: [cell(row, c) for c in self.columns] for name, row in content.cells.items()}
        return Layout([column.name for column in self.columns], rows)


def own_lists(rows: Rows, column: str) -> dict[str, list[str]]:
    """Those that the user has given in a column that runs both ways, in the rows' own spellings."""
    cells = {name: rows.cells[name].get(column, _NOT_KNOWN) for name in rows.names}
    return {
        name: [rows.names.get(other) or other for other in cell.value]
        for name, cell in cells.items()
        if cell.source is Origin.USER and cell.value is not None
    }


def _make_agree(rows: Rows, name: str, column: str) -> None:
    """Our list gives way to the user's in the other rows, and is still only a stand-in."""
    theirs, ours = own_lists(rows, column), rows.cells[name].get(column, _NOT_KNOWN).value or ()
    agreed = {other for other in ours if other not in theirs}
    agreed |= {other for other, others in theirs.items() if name in others}
    if name not in theirs and name not in rows.struck and agreed != set(ours):
        rows.cells[name][column] = Cell(tuple(sorted(agreed)), Origin.STAND_IN)


def _spellings(name: str) -> list[str]:
    return [part.strip() for part in re.split(_BETWEEN_SPELLINGS, name) if part.strip()]


def _resembling(name: str, known: Names[str]) -> list[str]:
    """The known rows of which a new one may be another spelling."""
    bare = (re.sub(_TRIMMINGS, "", part) for part in _spellings(name))
    return list(dict.fromkeys([*filter(None, map(known.get, bare)), *known.near(name, cutoff=0.8)]))
