"""The values in a table that are the user's own, and the file that holds only those."""

from contextlib import suppress
from typing import Any

from chinawar.errors import BadInput
from chinawar.files import join_rows
from chinawar.tables.cells import UNKNOWN, Cell, Origin
from chinawar.tables.chart import Chart
from chinawar.tables.table import NO_VALUE, Table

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


def laid_over(table: Table[Any], ours: Any, earlier: Any, later: Any) -> bytes | None:
    """A file of the later values, with the earlier ones where it has none.

    None if they add nothing, or if the two cannot be one table.
    """
    if isinstance(table, Chart):
        return _chart_laid_over(table, earlier, later)
    old, new, shipped = (own_texts(table, content) for content in (earlier, later, ours))
    texts = {name: dict(row) for name, row in old.items()}
    for name, row in new.items():
        said = {h: text for h, text in row.items() if text != shipped.get(name, {}).get(h, UNKNOWN)}
        texts[name] = texts.get(name, row) | said
    with suppress(BadInput):  # as when a border is in one and not in the other
        table.load_theirs(data := as_file(table, texts), table.name, ours)
        return data if texts != new else None
    return None


def _chart_laid_over(chart: Chart[Any], earlier: Any, later: Any) -> bytes | None:
    if not later.own_columns:
        return None
    old, new = own_texts(chart, earlier), own_texts(chart, later)
    texts = {
        name: {h: old.get(name, {}).get(h, t) if t == UNKNOWN else t for h, t in row.items()}
        for name, row in new.items()
    }
    return as_file(chart, texts) if texts != new else None
