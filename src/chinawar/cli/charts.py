"""`chinawar charts`: see which tables are in force, and put the game's own in place of ours."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from chinawar.adjudication import Ruleset
from chinawar.adjudication.report import Line, paragraph
from chinawar.adjudication.ruleset import find_ruleset
from chinawar.cli import keyboard, terminal
from chinawar.cli.flags import ChartsFolder, Json, RulesetName, SomeChart, SomeRuleset
from chinawar.cli.rulesets import working_rulesets
from chinawar.errors import BadInput
from chinawar.pictures import TextTable
from chinawar.service.charts import files
from chinawar.service.charts.cells import set_cells, without_row
from chinawar.service.charts.files import find_table
from chinawar.service.charts.learning import ColumnsWanted, RowWanted, rows_wanted
from chinawar.service.charts.listing import contents, credits_of, state_of, tally
from chinawar.tables import Origin, Table
from chinawar.tables.cells import Cell
from chinawar.tables.store import ChartStore, charts_folder

_HELP = """See the charts in use, and enter your game's own.

Add --ask to any action to enter values as play needs them; or fill a chart a row at a time; or
export ours, type over them in a spreadsheet, and import the files."""

_WHICH = "A file or folder; put the chart's name before a file that is not named after it."
_MARKS = {"stand-in": "*", "rulebook": "^", "reported": "~", "base-game": "'", "user": ""}


def register(app: typer.Typer, path: Sequence[str]) -> None:
    group = typer.Typer(help=_HELP)
    for command in (list_, show, export, import_, check, fill, set_):
        negatives = {"ignore_unknown_options": command is set_}
        group.command(command.__name__.rstrip("_"), context_settings=negatives)(command)
    app.add_typer(group, name="charts")


def list_(
    name: SomeRuleset = None,
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """List the charts, and count each one's values by source."""
    rulesets = [find_ruleset(name)] if name else working_rulesets()
    entries = [
        tally(r, table, r.chart_store(charts).existing()) for r in rulesets for table in r.charts
    ]

    def lines(width: int) -> Iterator[Line]:
        rows = [(e["ruleset"], e["chart"], e["title"], _counted(e)) for e in entries]
        yield from map(Line, TextTable("", ("Game", "Chart", "", "Values"), rows).lines(width))
        yield from paragraph(f"Your own charts are kept in {charts_folder(charts)}", width)

    terminal.answer(json, {"charts": entries}, lines)


def _counted(entry: dict[str, Any]) -> str:
    counts = ", ".join(f"{count} {state}" for state, count in entry["values"].most_common())
    return "faulty: see `charts check`" if entry["fault"] else counts


def show(
    name: RulesetName,
    chart: SomeChart = None,
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """Print a chart, or all of a game's, with the source of each value."""
    ruleset = find_ruleset(name)
    store = ruleset.chart_store(charts).existing()
    tables = [find_table(ruleset, chart)] if chart else ruleset.charts
    for table in tables:
        store.in_force(table)  # a faulty one is reported before anything is printed
    for table in tables:
        _show(ruleset, table, store, json)


def _show(ruleset: Ruleset, table: Table[Any], store: ChartStore, as_json: bool) -> None:
    layout = table.layout(store.in_force(table))
    sources = dict.fromkeys(s for s in map(state_of, layout.cells()) if s in _MARKS)
    mixed = len(sources) > 1

    def marked(text: str, cell: Cell) -> str:
        if cell.slip:
            return "(blank)"
        return text + _MARKS.get(state_of(cell), "") if mixed else text

    def lines(width: int) -> Iterator[Line]:
        rows = [[name, *(marked(*pair) for pair in row)] for name, row in layout.rows.items()]
        yield Line(f"{table.title} ({ruleset.name} {table.name})", "bold")
        yield from map(Line, TextTable("", [table.corner, *layout.headings], rows).lines(width))
        key = (f"{_MARKS[s] or 'unmarked'} {s}" if mixed else s for s in sources)
        yield from paragraph(f"Source: {', '.join(key) or 'no value is known yet'}.", width)
        if set(sources) != {Origin.USER}:
            yield from paragraph(" ".join(credits_of(store, table)), width, "dim")

    terminal.answer(as_json, contents(ruleset, table, store), lines)


def export(
    name: RulesetName,
    folder: Annotated[str, typer.Argument(metavar="DIR", help="A folder, made if need be.")],
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """Write a game's charts to DIR/RULESET/, to be filled in. No file is overwritten."""
    terminal.reply(json, files.export(find_ruleset(name), folder, charts))


def import_(
    name: RulesetName,
    which: Annotated[list[str], typer.Argument(metavar="FILE", help=_WHICH)],
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """Check your charts and put them in force. A file that is replaced is kept beside it."""
    terminal.reply(json, files.import_(find_ruleset(name), which, charts))


def check(
    name: SomeRuleset = None,
    which: Annotated[list[str] | None, typer.Argument(metavar="[FILE]", help=_WHICH)] = None,
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """Check a file, or all of your charts that are in force, and change nothing."""
    rulesets = [find_ruleset(name)] if name else working_rulesets()
    terminal.reply(json, files.check(rulesets, which or (), charts))


def fill(name: RulesetName, chart: SomeChart = None, charts: ChartsFolder = None) -> None:
    """Ask for the values that are not yours yet, a row at a time. Each row is saved at once."""
    ruleset = find_ruleset(name)
    tables = [find_table(ruleset, chart)] if chart else ruleset.charts
    keyboard.tell(
        "Type a row's values in order. ? skips one, Enter the row, and `stop` ends.", "dim"
    )
    try:
        if all(map(_answered, rows_wanted(ruleset.chart_store(charts), tables))):
            keyboard.tell(
                "There is no more to ask. `chinawar charts list` shows what is still ours."
            )
    except terminal.BrokenOff:
        if not keyboard.at_terminal():
            raise BadInput("the answers ran out; the rows before that are saved") from None


def _answered(question: ColumnsWanted | RowWanted) -> bool:
    def save(text: str) -> bool:
        if text.lower() in ("stop", "quit"):
            return False
        question.save(text)
        return True

    return keyboard.ask(str(question), save, leave=())


def set_(
    name: RulesetName,
    chart: Annotated[str, typer.Argument(metavar="CHART", help="As `charts list` names it.")],
    cell: Annotated[
        list[str] | None, typer.Argument(metavar="ROW COLUMN VALUE", help="? gives it back to us.")
    ] = None,
    columns: Annotated[
        str | None, typer.Option("--columns", metavar="HEADINGS", help="A chart's printed columns.")
    ] = None,
    add: Annotated[bool, typer.Option("--add", help="The row is a new one.")] = False,
    drop: Annotated[
        str | None, typer.Option("--drop", metavar="ROW", help="One that your chart lacks.")
    ] = None,
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """Enter or correct a value, as in: set RULESET CHART 4 3-1 DR.

    Several may go on one line. A border that you change in one row is changed in the other too.
    """
    ruleset = find_ruleset(name)
    store, table = ruleset.chart_store(charts), find_table(ruleset, chart)
    if drop is None:
        terminal.reply(json, set_cells(store, table, cell or (), columns, add))
    elif cell or columns or add:
        raise BadInput("--drop goes on a line of its own")
    else:
        terminal.reply(json, without_row(store, table, drop))
