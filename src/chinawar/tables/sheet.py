"""A data sheet, such as a list of provinces: named rows, typed columns, and its file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from chinawar.errors import BadInput, located
from chinawar.files import Row
from chinawar.tables.cells import Cell, Column, Origin
from chinawar.tables.table import NO_VALUE, Layout, Table
from chinawar.values import Names, fold, listed

IN_PLAY = Column("in play", bool)
_REMARKS = ("note", "notes", "comment", "comments", "remark", "remarks", "source")
_NOT_KNOWN = Cell(None, Origin.USER)
_YES = Cell(True, Origin.USER)


class Rows(NamedTuple):
    """A sheet's content, by row name and then column name. `names` finds the rows in play."""

    cells: dict[str, dict[str, Cell]]
    names: Names[str]
    doubts: tuple[str, ...] = ()


class Sheet(Table[Rows]):
    """The shape of a sheet. Ours is `charts/NAME.csv`; a user's values replace ours one by one.

    Unless its rows are `fixed`, a user may add rows, or strike one out with `no` under `in play`.
    `check` is given the values by row and column, and yields what is wrong between them.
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
    ) -> None:
        super().__init__(name, title, source, corner=key)
        self.columns = (*columns,) if fixed else (*columns, IN_PLAY)
        self.fixed = fixed
        self._aliases = aliases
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
        keys = [i for i, text in enumerate(header.cells) if fold(text) == fold(self.corner)] or [0]
        with located(f"{file}, line {header.line}"):
            columns = self._columns(header, keys[0])
        cells: dict[str, dict[str, Cell]] = {}
        for line, texts in body:
            if len(texts) < 2 or list(map(fold, texts)) == list(map(fold, header.cells)):
                continue  # a note, or the headings again
            where = f"{file}, line {line}"
            if any(texts[len(header.cells) :]):
                raise BadInput(f"{where}: more cells than headings; put a list in double quotes")
            if len(texts) <= max([*columns, keys[0]]):
                raise BadInput(f"{where}: fewer cells than headings; add the rest, or ? for each")
            if not (name := texts[keys[0]]) or (name in cells and sum(map(bool, texts)) > 1):
                raise BadInput(f"{where}: each row needs a {self.corner} of its own")
            cells[name] = {
                column.name: column.cell(texts[i], f"{where}, {name}'s {column.name}", shipped)
                for i, column in columns.items()
                if texts[i] or column is not IN_PLAY
            }
        return self._rows(cells)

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

    def _rows(self, cells: dict[str, dict[str, Cell]], doubts: Iterable[str] = ()) -> Rows:
        playing = (n for n, row in cells.items() if row.get(IN_PLAY.name, _YES).value is not False)
        return Rows(cells, Names(self.corner, {n: n for n in playing}, self._aliases), (*doubts,))

    def merge(self, ours: Rows, theirs: Rows, copied: bool) -> Rows:
        cells = {name: dict(row) for name, row in ours.cells.items()}
        seen, doubts = set(), []
        for typed, row in theirs.cells.items():
            if not ours.names.get(typed) and all(cell.slip for cell in row.values()):
                continue  # a note, padded out with empty cells
            with located(f"your {self.title}"):
                name = ours.names.find(typed) if self.fixed else ours.names.get(typed) or typed
            if fold(name) in seen:
                raise BadInput(f"your {self.title} has two rows for {name}; keep one")
            seen.add(fold(name))
            if name not in cells and (near := ours.names.near(name, cutoff=0.8)):
                doubts.append(f"your {self.title} adds {name}; did you mean {listed(near, 'or')}?")
            merged = cells.setdefault(name, {})
            for column, cell in row.items():
                still_ours = copied and merged.get(column, _NOT_KNOWN).value == cell.value
                if cell.slip or (cell.value is not None and not still_ours):
                    merged[column] = cell
        return self._rows(cells, doubts)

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

    def layout(self, content: Rows) -> Layout:
        def cell(row: dict[str, Cell], column: Column[Any]) -> tuple[str, Cell]:
            if column is IN_PLAY:
                return "no" if row.get(column.name, _YES).value is False else "yes", NO_VALUE
            found = row.get(column.name, _NOT_KNOWN)
            return column.written(found.value), found

        rows = {name: [cell(row, c) for c in self.columns] for name, row in content.cells.items()}
        return Layout([column.name for column in self.columns], rows)
