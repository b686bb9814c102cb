"""A game written out for people: its standing, each side's luck, and its log."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

from chinawar.dice import Roll
from chinawar.games.entries import Entry
from chinawar.games.standing import Standing
from chinawar.matches.umpire import restated
from chinawar.pictures import Picture, TextTable
from chinawar.pictures.markdown import markdown_page, markdown_picture, markdown_table
from chinawar.pictures.pages import html_page, html_picture, html_table
from chinawar.values import Named

LUCK_KEY = "Of all the ways that the dice could have fallen, the share that was worse; 50% is par."
_LOG = ("Entry", "Command", "Result")


class Format(Named):
    MARKDOWN = "markdown", "md"
    HTML = "html", "htm"
    JSONL = "jsonl", "json"

    @classmethod
    def chosen(
        cls, form: str | None, file: str | PathLike[str] | None, usual: str = "markdown"
    ) -> "Format":
        """The one named, else the one that the file's name ends in, else the usual one."""
        return cls(form or Path(file or "").suffix[1:] or usual)


class Luck:
    """Each side's luck, summed as the entries go by."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._sides: defaultdict[str, Counter[int]] = defaultdict(Counter)
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        if not entry.undone:
            for side, share in entry.context.get("luck", {}).items():
                self._sides[side][share] += 1

    def table(self, title: str = "Luck") -> TextTable | None:
        rows = []
        for side, shares in self._sides.items():
            average = sum(share * times for share, times in shares.items()) // shares.total()
            above = sum(times for share, times in shares.items() if share > 50)
            below = sum(times for share, times in shares.items() if share < 50)
            rows.append((side, shares.total(), f"{average}%", above, below))
        headings = ("Side", "Actions", "Average", "Above par", "Below par")
        return TextTable(f"{title}. {LUCK_KEY}", headings, rows) if rows else None


def not_restated(reports: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """An entry's reports, less the news that is restated. A ruling is always kept."""
    spare = zip(reports, restated([report["summary"] for report in reports]), strict=True)
    return [report for report, is_spare in spare if "action" in report or not is_spare]


def line_of(entry: Entry) -> str:
    """With the seat that gave it, in a match."""
    return f"{entry.record['seat']}: {entry.line}" if "seat" in entry.record else entry.line


def described(entry: Entry, *, dice: bool = True) -> list[str]:
    """What came of an entry, then what a reader of the log should know about it."""
    record, reports = entry.record, entry.record.get("reports", ())
    lines = [report["summary"] for report in not_restated(reports)] or [entry.summary]
    if dice and (
        rolls := [f"{r.purpose} {r}" for r in map(Roll.from_json, record.get("rolls", ()))]
    ):
        lines.append(f"Dice ({entry.context.get('dice')}): {'; '.join(rolls)}")
    if record.get("override"):
        lines.append(f"Overridden: {record['override']}")
    if any(chart["source"] == "stand-in" for chart in record.get("charts", ())):
        lines.append("Used a stand-in.")
    return lines


def _standing(standing: Standing, log: Iterable[Entry]) -> Iterator[Picture]:
    yield from standing.tables()
    if standing.rulings:
        yield TextTable("Rulings", ("Switch", "Value"), (r.split("=") for r in standing.rulings))
    if luck := Luck(log).table():
        yield luck


def _log_rows(log: Iterable[Entry]) -> Iterator[Sequence[str]]:
    for entry in log:
        line = f"{line_of(entry)} (undone)" if entry.undone else line_of(entry)
        yield str(entry.number), line, ". ".join(described(entry))


def report(form: Format, seen: Standing, log: Callable[[], Iterable[Entry]]) -> Iterator[str]:
    """The log is gone through more than once, and is never held whole."""
    if form is Format.JSONL:
        return (json.dumps(entry.to_json()) for entry in log())
    title, place, standing = seen.ruleset.title, str(seen.place), _standing(seen, log())
    if form is Format.HTML:
        sections = chain(map(html_picture, standing), html_table("Log", _LOG, _log_rows(log())))
        return html_page(title, place, sections, "body { max-width: 60em; margin: auto }")
    log_table = markdown_table("Log", _LOG, _log_rows(log()))
    return markdown_page(title, place, chain(map(markdown_picture, standing), [log_table]))
