"""Which charts are in force, and where each of their values came from."""

from collections import Counter
from typing import Any

from chinawar.adjudication import Ruleset
from chinawar.errors import BadInput
from chinawar.tables import Chart
from chinawar.tables.cells import Cell
from chinawar.tables.own_values import own_cells, placed_cells
from chinawar.tables.store import ChartStore
from chinawar.tables.table import NO_VALUE, Table


def state_of(cell: Cell) -> str:
    return "blank" if cell.slip else "unknown" if cell.value is None else cell.source.value


def tally(ruleset: Ruleset, table: Table[Any], store: ChartStore) -> dict[str, Any]:
    """A chart's values counted by source, or the fault in its file."""
    path, entry = store.path(table), _named(ruleset, table)
    try:
        counts, fault = Counter(map(state_of, table.layout(store.in_force(table)).cells())), None
    except BadInput as error:
        counts, fault = Counter(), str(error)
    return entry | {"file": str(path) if path.exists() else None, "values": counts, "fault": fault}


def contents(ruleset: Ruleset, table: Table[Any], store: ChartStore) -> dict[str, Any]:
    layout = table.layout(store.in_force(table))
    cells = [
        {"row": name, "column": heading, "value": text, "source": state_of(cell)}
        for (name, heading), text, cell in placed_cells(layout)
        if cell is not NO_VALUE
    ]
    return _named(ruleset, table) | {"cells": cells}


def _named(ruleset: Ruleset, table: Table[Any]) -> dict[str, Any]:
    return {"ruleset": ruleset.name, "chart": table.name, "title": table.title}


def credits_of(store: ChartStore, table: Table[Any]) -> list[str]:
    """None once the owner's chart has taken the place of ours, to which they belong."""
    is_theirs = isinstance(table, Chart) and store.in_force(table).own_columns
    notes = [] if is_theirs else store.credits(table)
    is_mixed = notes and own_cells(table, store.in_force(table))
    return ["Of the values that are not yours:", *notes] if is_mixed else notes
