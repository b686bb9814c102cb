"""The values in a table that are the user's own, and the file that holds only those."""

from collections.abc import Iterator, Mapping
from typing import Any

from chinawar.files import join_rows
from chinawar.tables.axes import NameAxis
from chinawar.tables.cells import UNKNOWN, Cell, Origin
from chinawar.tables.chart import Chart
from chinawar.tables.sheet import IN_PLAY, Rows
from chinawar.tables.table import NO_VALUE, Layout, Table
from chinawar.values import shown

Texts = dict[str, dict[str, str]]
"""The text of each cell, by row heading and then column heading."""


def own_texts(table: Table[Any], content: Any) -> Texts:
    """With ? in place of any value of ours."""
    headings, rows = table.layout(content)
    return {
        name: {heading: _own(*pair) for heading, pair in zip(headings, row, strict=True)}
        for name, row in rows.items()
    }


def _own(text: str, cell: Cell) -> str:
    return text if cell is NO_VALUE or cell.source is Origin.USER else UNKNOWN


def as_file(table: Table[Any], texts: Texts) -> bytes:
    header = [table.corner, *next(iter(texts.values()))]
    text = join_rows([header, *([name, *row.values()] for name, row in texts.items())])
    return text.encode("utf-8" if text.isascii() else "utf-8-sig", errors="replace")


def own_cells(table: Table[Any], content: Any) -> dict[tuple[str, str], str]:
    """The text of each value that is the user's, by row heading and column heading."""
    return {
        place: text
        for place, text, cell in placed_cells(table.layout(content))
        if cell.source is Origin.USER and cell.value is not None
    }


def own_facts(table: Table[Any], content: Any, ours: Any) -> dict[tuple[str, str], str]:
    """As `own_cells`, with the rest that a user can say: columns, and rows added or struck out."""
    facts = own_cells(table, content)
    if isinstance(table, Chart):
        is_said = content.own_columns and not isinstance(table.columns, NameAxis)
        headings = table.layout(content).headings if is_said else ()
        return facts | {("", heading): heading for heading in headings}
    facts |= {(name, ""): name for name in table.added_rows(content, ours)}
    return facts | {(name, IN_PLAY.name): shown(False) for name in content.struck}


def placed_cells(layout: Layout) -> Iterator[tuple[tuple[str, str], str, Cell]]:
    """Each cell with its row and column headings, and its text."""
    for name, row in layout.rows.items():
        for heading, (text, cell) in zip(layout.headings, row, strict=True):
            yield (name, heading), text, cell


def with_cells(texts: Texts, cells: Mapping[tuple[str, str], str]) -> Texts:
    """Those that have no place in it are left out."""
    return {
        name: {heading: cells.get((name, heading), text) for heading, text in row.items()}
        for name, row in texts.items()
    }


def laid_over(table: Table[Any], ours: Any, earlier: Any, later: Any) -> Texts | None:
    """The later values, with the earlier ones where it has none. None if that is the later."""
    old, new = own_texts(table, earlier), own_texts(table, later)
    if not isinstance(table, Chart):
        texts, shipped = dict(old), own_texts(table, ours)
        for name, row in new.items():
            said = {h: t for h, t in row.items() if t != shipped.get(name, {}).get(h, UNKNOWN)}
            texts[name] = texts.get(name, row) | said
    elif later.own_columns:
        texts = with_cells(new, own_cells(table, earlier) | own_cells(table, later))
    elif earlier.own_columns or not own_cells(table, later):
        texts = with_cells(old, own_cells(table, later))
    else:  # both are copies of ours, which a file of own values cannot say
        return None
    return None if texts == new != old else texts


def with_rows_of(sheet: Table[Rows], earlier: Rows, texts: Texts) -> Texts:
    """With just those rows in play that were in play before."""
    playing, rows = set(earlier.names), own_texts(sheet, earlier) | texts
    return {name: row | {IN_PLAY.name: shown(name in playing)} for name, row in rows.items()}
