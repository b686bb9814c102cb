"""The owner's chart files: written out to be filled in, checked, and put in force."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from chinawar.adjudication import Ruleset
from chinawar.errors import BadInput, Reason
from chinawar.files import (
    read_bytes,
    read_if_present,
    replace_file,
    system_failures,
    user_path,
    write_file,
)
from chinawar.service.replies import Reply
from chinawar.tables import Origin
from chinawar.tables.own_values import (
    as_file,
    own_cells,
    own_facts,
    own_texts,
    placed_cells,
    with_cells,
)
from chinawar.tables.store import ChartStore, charts_folder
from chinawar.tables.table import Table
from chinawar.values import Names, counted, listed


class Checked(NamedTuple):
    table: Table[Any]
    path: Path
    data: bytes
    content: Any
    remarks: str


def find_table(ruleset: Ruleset, name: str) -> Table[Any]:
    return _tables(ruleset).find(name.removesuffix(".csv"))


def _tables(ruleset: Ruleset) -> Names[Table[Any]]:
    return Names(f"{ruleset.name} chart", {table.name: table for table in ruleset.charts})


def export(ruleset: Ruleset, folder: str, charts: str | None) -> Reply:
    store = ruleset.chart_store(charts).existing()
    files, sentences = [], []
    for table in ruleset.charts:
        path = ruleset.chart_store(folder or ".").path(table)
        if written := read_if_present(path) is None:
            text = table.export(store.in_force(table), store.ours(table))
            # Without a byte-order mark, Excel takes anything past ASCII for a local code page.
            write_file(path, text.encode("utf-8" if text.isascii() else "utf-8-sig"))
        files.append({"chart": table.name, "file": str(path), "written": written})
        sentences.append(f"Wrote {path}" if written else f"Left {path} as it is")
    advice = (
        "Type your game's values over ours. Ours stay marked as ours until you delete the bracket "
        f"in a file's first cell. Then: chinawar charts import {ruleset.name} {folder}"
    )
    said = [*sentences, advice] if files else [f"{ruleset.name} needs no charts."]
    return Reply({"files": files}, said)


def import_(ruleset: Ruleset, which: Sequence[str], charts: str | None) -> Reply:
    files, sentences, warnings = [], [], []
    store = ruleset.chart_store(charts)
    for new in _checked(ruleset, _named_files(ruleset, which)):
        table, path = new.table, store.path(new.table)
        old = _in_force(store, table)
        ours = store.ours(table)
        had, brought = own_facts(table, old, ours), own_facts(table, new.content, ours)
        confirmed = _confirmed(old, new, ours)
        is_news = bool(brought or confirmed.items() - had.items())
        if had and not is_news and new.path not in map(user_path, which):
            sentences.append(f"Left your {table.title} as it is: {new.path} has no value of yours.")
            continue
        data = new.data
        if confirmed:
            data = as_file(table, with_cells(own_texts(table, new.content), confirmed))
        kept = replace_file(path, data)
        files.append({"chart": table.name, "file": str(path), "kept": kept and str(kept)})
        still = f" {len(confirmed)} more, which ours match, are yours too." if confirmed else ""
        sentences.append(f"Imported the {table.title} to {path}: {new.remarks}.{still}")
        warnings += _warnings(new)
        sentences += [f"The one that it replaces is kept as {kept}"] if kept else []
        if lost := len(had.keys() - brought.keys() - confirmed.keys()):
            values = counted(lost, "value")
            warnings.append(f"Warning: your {table.title} has lost {values} of yours; see {kept}")
        now = brought | confirmed
        if changed := sum(now.get(place, text) != text for place, text in had.items()):
            values = counted(changed, "value")
            warnings.append(f"Warning: this changes {values} that you had entered; see {kept}")
    return Reply({"files": files}, [*sentences, *warnings])


def _in_force(store: ChartStore, table: Table[Any]) -> Any:
    with suppress(BadInput):  # an import may be the cure for a faulty file
        return store.in_force(table)
    return store.ours(table)


def _confirmed(old: Any, new: Checked, ours: Any) -> dict[tuple[str, str], str]:
    """The owner's values that come back in an export as ours, only because ours are the same.

    They are those that he had already, and any in a cell where the export showed none of ours.
    """
    table = new.table
    had, before, layout = own_cells(table, old), table.layout(old), table.layout(new.content)
    if layout.headings != before.headings:  # or our columns would pass for his
        return {}
    written = own_cells(table, table.load_theirs(new.data, str(new.path), ours, trusting=True))
    typed = written.keys() & before.open_places if before.is_origin_of(new.data) else ()
    return {
        place: text
        for place, text, cell in placed_cells(layout)
        if cell.source is not Origin.USER and (had.get(place) == text or place in typed)
    }


def _warnings(one: Checked) -> list[str]:
    return [f"Warning: {doubt}" for doubt in one.table.doubts(one.content)]


def check(rulesets: Sequence[Ruleset], which: Sequence[str], charts: str | None) -> Reply:
    checked, sentences = [], []
    folder = charts_folder(charts)
    for ruleset in rulesets:
        store = ruleset.chart_store(charts).existing()
        if len(which) == 1 and not user_path(which[0]).exists():
            table = _tables(ruleset).get(which[0])
            which = [str(store.path(table))] if table else which
        if which:
            checked += _checked(ruleset, _named_files(ruleset, which))
            continue
        present = [(t, store.path(t)) for t in ruleset.charts if store.path(t).exists()]
        checked += _checked(ruleset, present)
        strays = set(_files_in(folder / ruleset.name)) - {path for _, path in present}
        names = listed((f"{table.name}.csv" for table in ruleset.charts), "or")
        sentences += [f"{path} is not read: it is not named {names}." for path in sorted(strays)]
    sentences[:0] = [f"{one.path} is sound: {one.remarks}." for one in checked]
    sentences += (warning for one in checked for warning in _warnings(one))
    files = [{"chart": one.table.name, "file": str(one.path)} for one in checked]
    return Reply({"files": files}, sentences or [f"There are no charts of yours in {folder}"])


def _files_in(folder: Path) -> list[Path]:
    with system_failures(f"read {folder}"):
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in paths if path.suffix != ".bak" and not path.name.startswith(".")]


def _named_files(ruleset: Ruleset, which: Sequence[str]) -> list[tuple[Table[Any], Path]]:
    tables, path = _tables(ruleset), user_path(which[-1])
    if len(which) == 2 and not user_path(which[0]).is_file():
        return [(find_table(ruleset, which[0]), path)]
    paths = []
    for path in map(user_path, which):
        inside = path / ruleset.name if (path / ruleset.name).is_dir() else path
        found = [file for file in _files_in(inside) if tables.get(file.stem)]
        if path.is_dir() and not found:
            raise BadInput(f"{inside} holds no file named after a chart: {listed(tables, 'or')}")
        paths += found or [path]
    named: dict[Table[Any], Path] = {}
    for path in paths:
        if (table := tables.get(path.stem)) is None:
            read_bytes(path)
            raise BadInput(f"which chart is {path}? Put {listed(tables, 'or')} before its name")
        if named.setdefault(table, path) != path:
            raise BadInput(f"{named[table]} and {path} are both the {table.title}; name one")
    return list(named.items())


def _checked(ruleset: Ruleset, files: Sequence[tuple[Table[Any], Path]]) -> list[Checked]:
    """Every file, or else the faults of all of them."""
    checked: list[Checked] = []
    faults: list[Reason | str] = []
    for table, path in files:
        data = read_bytes(path)
        try:
            content = table.load_theirs(data, str(path), ruleset.chart_store().ours(table))
        except BadInput as error:
            if (other := _tables(ruleset).get(path.stem)) in (table, None):
                faults += error.reasons
            elif other:
                faults.append(f"{path} is the {other.title} by its name; leave out {table.name}")
            continue
        cells = list(table.layout(content).cells())
        faults += [cell.slip for cell in cells if cell.slip][:5]
        own = len(own_cells(table, content))
        remarks = [f"{own} of its {counted(len(cells), 'value')} are yours"]
        remarks += table.remarks(data, str(path), ruleset.chart_store().ours(table))
        checked.append(Checked(table, path, data, content, "; ".join(remarks)))
    if faults:
        raise BadInput(*faults)
    return checked
