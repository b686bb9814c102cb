"""The charts, laid out as printed, and filled in a cell to a tap."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import dropwhile
from typing import Any, NamedTuple

from chinawar.errors import BadInput
from chinawar.service.charts.cells import set_cells
from chinawar.service.charts.listing import credits_of, state_of, tally
from chinawar.tables import Chart, Sheet, Table
from chinawar.tables.amending import column_of, drop_row, needs_columns, spare_rows
from chinawar.tables.axes import OddsAxis
from chinawar.tables.own_values import own_cells
from chinawar.tables.sheet import IN_PLAY
from chinawar.tables.store import ChartStore
from chinawar.tables.table import NO_VALUE, Layout
from chinawar.values import Named, counted
from chinawar.values.readers import unwrap
from chinawar.web.guards import Refused
from chinawar.web.visits import NOT_HERE, Page, Reply, Visit

MOST_VALUES = 31
_ODDS = (
    *(f"1-{n}" for n in range(6, 1, -1)),
    "2-3",
    "1-1",
    "3-2",
    *(f"{n}-1" for n in range(2, 11)),
)


class Square(NamedTuple):
    text: str
    state: str
    at: str
    """Its place in the grid, as an address has it."""


def listing(visit: Visit) -> Reply:
    tallies = [tally(visit.ruleset, table, visit.charts) for table in visit.ruleset.charts]
    return Page("charts", {"tallies": tallies})


def _table(visit: Visit) -> Table[Any]:
    if not (table := next((t for t in visit.ruleset.charts if t.name == visit.part), None)):
        raise Refused(404, NOT_HERE)
    return table


def _places(layout: Layout) -> dict[str, tuple[str, str]]:
    """Each cell's row and column, in the order of reading."""
    return {
        f"{down}.{across}": (row, heading)
        for down, row in enumerate(layout.rows)
        for across, heading in enumerate(layout.headings)
    }


def chart(
    visit: Visit, fields: Mapping[str, str] | None = None, notice: str = "", refusal: str = ""
) -> Page:
    """The `refusal` of a value stands beside its box, since the page's head may be out of sight."""
    table, fields = _table(visit), visit.fields if fields is None else fields
    layout = table.layout(visit.charts.in_force(table))
    rows = {
        row: [
            Square(text, "" if cell is NO_VALUE else state_of(cell), f"{down}.{across}")
            for across, (text, cell) in enumerate(cells)
        ]
        for down, (row, cells) in enumerate(layout.rows.items())
    }
    at = fields.get("_tap") or fields.get("at", "")
    cell = _places(layout).get(at) if visit.is_referee else None
    values = {"table": table, "headings": layout.headings, "rows": rows, "notice": notice}
    values |= {"at": at, "cell": cell, "palette": _palette(table, layout, cell[1]) if cell else []}
    values |= {
        "refusal": refusal,
        "to_edit": (to_edit := _to_edit(table, layout, cell)),
        "text": fields.get("text", "") if refusal else to_edit,
        "credits": credits_of(visit.charts, table),
        "spare_rows": spare_rows(visit.charts, table),
        "columns": None,
        "two_way": isinstance(table, Chart),
    }
    if isinstance(table, Chart) and visit.is_referee:
        is_first = bool(at) and needs_columns(visit.charts, table)
        if is_first or at == "columns" or "columns" in fields:
            row, column = cell or (fields.get("row", ""), fields.get("column", ""))
            values |= _columns(table, layout, fields)
            values |= {"cell": None, "tapped": {"row": row, "column": column}}
    return Page("chart", values, 422 if notice or refusal else 200)


def _to_edit(table: Table[Any], layout: Layout, cell: tuple[str, str] | None) -> str:
    """A list is quicker to change than to type again."""
    if not cell or not unwrap(column_of(table, cell[1]).kind)[1]:
        return ""
    text, known = layout.rows[cell[0]][layout.headings.index(cell[1])]
    return text if known.value else ""


def _palette(table: Table[Any], layout: Layout, heading: str) -> list[str]:
    """Every value that the cell may hold, if they are few; else those that its like hold."""
    column = column_of(table, heading)
    kind, many = unwrap(column.kind)
    if many:
        return []
    if issubclass(kind, Named):
        return [column.written(member) for member in kind]
    if kind is bool:
        return ["yes", "no"]
    numbers = []
    for number in range(-10, 101) if kind is int else ():
        with suppress(BadInput):
            numbers.append(column.written(column.parse(str(number))))
    if 0 < len(numbers) <= MOST_VALUES:
        return numbers
    if numbers:
        step = 5 if column.unit == "%" else 1
        return [n for n in numbers if int(n.removesuffix(column.unit)) % step == 0][:MOST_VALUES]
    place = layout.headings.index(heading)
    like = (cells if isinstance(table, Chart) else [cells[place]] for cells in layout.rows.values())
    return sorted({text for cells in like for text, cell in cells if cell.value is not None})


def _columns(chart: Chart[Any], layout: Layout, fields: Mapping[str, str]) -> dict[str, Any]:
    """The headings to choose among, and those chosen."""
    axis = chart.columns
    chosen = [text.strip() for text in fields.get("columns", "").split(",") if text.strip()]
    chosen = chosen if "columns" in fields else list(layout.headings)
    if toggled := fields.get("_heading"):
        chosen = [h for h in chosen if h != toggled] if toggled in chosen else [*chosen, toggled]
    odds = [axis.written(axis.parse(text)) for text in _ODDS] if isinstance(axis, OddsAxis) else []
    offered = list(dict.fromkeys([*layout.headings, *odds, *chosen]))
    with suppress(BadInput):
        offered.sort(key=lambda text: axis.parse(text).low)
    return {"columns": [text for text in offered if text in chosen], "offered": offered}


def _with_columns(visit: Visit, table: Table[Any]) -> Reply:
    """It goes on to the cell that was tapped, and says if values went with a column."""
    store, fields = visit.charts, visit.fields
    had = _own_values(store, table)
    set_cells(store, table, (), fields["columns"], add=False)
    notice = ""
    if (lost := had - _own_values(store, table)) > 0:
        kept = f"{store.path(table)} has the old chart beside it, as a .bak"
        notice = f"{counted(lost, 'value')} of yours went with the columns; {kept}"
    places = _places(table.layout(store.in_force(table)))
    tapped = fields.get("row"), fields.get("column")
    at = next((at for at in places if places[at] == tapped), "0.0")
    return chart(visit, {"at": at}, notice)._replace(status=200)


def _own_values(store: ChartStore, table: Table[Any]) -> int:
    return len(own_cells(table, store.in_force(table)))


def amend(visit: Visit) -> Reply:
    """Setting a value twice does no harm, so these taps need no mark."""
    table, fields, store = _table(visit), visit.fields, visit.charts
    try:
        if "columns" in fields:
            return _with_columns(visit, table)
        if lacked := fields.get("_drop"):
            if lacked in table.layout(store.in_force(table)).rows:
                drop_row(store, table, lacked)
            return chart(visit, {})
        if new_row := fields.get("new_row", "").strip():
            return _with_row(visit, table, new_row)
    except BadInput as error:
        return chart(visit, notice=str(error))
    return _with_value(visit, table)


def _with_row(visit: Visit, table: Table[Any], name: str) -> Reply:
    """A row that is there already keeps its values."""
    store = visit.charts
    layout = table.layout(content := store.in_force(table))
    rows = content.names if isinstance(table, Sheet) else {row: row for row in layout.rows}
    if known := rows.get(name):
        return chart(visit, {}, f"that row is there already, as {known}")
    _, *warnings = set_cells(
        store, table, (name, layout.headings[0], "?"), None, add=True
    ).sentences
    return chart(visit, {}, "\n".join(warnings))._replace(status=200)


def _with_value(visit: Visit, table: Table[Any]) -> Reply:
    """It goes on to the next cell. Done saves only what has been typed."""
    store, fields = visit.charts, visit.fields
    if "_done" in fields and fields.get("text", "").strip() in ("", fields.get("shown")):
        return chart(visit, {})
    cell = fields.get("row", ""), fields.get("column", "")
    try:
        set_cells(
            store, table, (*cell, fields.get("_value") or fields.get("text", "")), None, False
        )
    except BadInput as error:
        is_open = fields.get("at") in _places(table.layout(store.in_force(table)))
        return chart(visit, refusal=str(error)) if is_open else chart(visit, notice=str(error))
    places = _places(table.layout(store.in_force(table)))
    later = list(dropwhile(lambda at: places[at] != cell, places))[1:]
    values = (at for at in later if IN_PLAY.name not in (cell[1], places[at][1]))
    return chart(visit, {"at": "" if "_done" in fields else next(values, "")})
