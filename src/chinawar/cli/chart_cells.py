"""`chinawar charts set`: entering or correcting values on one line."""

from typing import Annotated, Any

import typer

from chinawar.adjudication.report import paragraph
from chinawar.adjudication.ruleset import find_ruleset
from chinawar.cli import terminal
from chinawar.cli.chart_files import find_table
from chinawar.cli.flags import ChartsFolder, Json, RulesetName
from chinawar.errors import BadInput
from chinawar.tables import Chart, Sheet, Table
from chinawar.tables.amending import (
    Texts,
    checked,
    column_of,
    needs_columns,
    read_columns,
    set_columns,
    set_values,
)
from chinawar.tables.shelf import Shelf
from chinawar.values import Names, listed

ChartName = Annotated[str, typer.Argument(metavar="CHART", help="As `charts list` names it.")]


def set_(
    name: RulesetName,
    chart: ChartName,
    cell: Annotated[
        list[str] | None, typer.Argument(metavar="ROW COLUMN VALUE", help="? gives it back to us.")
    ] = None,
    columns: Annotated[
        str | None, typer.Option("--columns", metavar="HEADINGS", help="A chart's printed columns.")
    ] = None,
    add: Annotated[bool, typer.Option("--add", help="The row is a new one.")] = False,
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """Enter or correct a value, as in: set RULESET CHART 4 3-1 DR.

    Values that must change together, such as both sides of a border, go on one line.
    """
    ruleset = find_ruleset(name)
    shelf, table = ruleset.shelf(charts), find_table(ruleset, chart)
    if len(cell or ()) % 3 or not (cell or columns):
        raise BadInput("give the row, the column and the value; put any with spaces in quotes")
    sentences = []
    if columns:
        if not isinstance(table, Chart):
            raise BadInput(f"the columns of the {table.title} are fixed; leave out --columns")
        headings = read_columns(table, columns)
        for text in (cell or [])[2::3]:  # a slip in a value must not cost a column
            checked(table, "", text)
        sentences.append(f"Your {table.title} has those columns, and no cells under any other.")
        if kept := set_columns(shelf, table, headings, again=True):
            sentences.append(f"The old one is kept as {kept}.")
    if cell:
        if needs_columns(shelf, table):
            raise BadInput(f'first give the columns of your {table.title}: add --columns "A, B, C"')
        values: Texts = {}
        for row, column, text in zip(cell[::3], cell[1::3], cell[2::3], strict=True):
            row, column = _headings(shelf, table, row, column, add)
            values.setdefault(row, {})[column] = checked(table, column, text)
        set_values(shelf, table, values)
        parts = (f"{v} in row {r}, column {c}" for r in values for c, v in values[r].items())
        sentences.append(f"Your {table.title} now has {'; '.join(parts)}.")
    terminal.answer(
        json, {"file": str(shelf.path(table))}, lambda w: paragraph(" ".join(sentences), w)
    )


def _headings(shelf: Shelf, table: Table[Any], row: str, column: str, add: bool) -> tuple[str, str]:
    content = shelf.in_force(table)
    if isinstance(table, Sheet):
        rows = Names(table.corner, {name: name for name in content.cells})
        name = content.names.get(row) or rows.get(row) or (row if add else rows.find(row))
        return name, column_of(table, column).name
    assert isinstance(table, Chart)
    found = []
    for axis, text, printed in (
        (table.rows, row, content.rows),
        (table.columns, column, content.columns),
    ):
        wanted = axis.parse(text)
        fits = [h for h in printed if h.low <= wanted.low <= wanted.high <= h.high]
        if not (fits := fits or [wanted] * (add and printed is content.rows)):
            raise BadInput(f"your {table.title} has no {wanted}; it has {listed(printed)}")
        found.append(axis.written(fits[0]))
    return found[0], found[1]
