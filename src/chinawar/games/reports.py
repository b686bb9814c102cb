"""A game written out for people: its standing, each side's luck, and its log."""

import re
from collections.abc import Iterator, Sequence

from chinawar.adjudication import Ledger
from chinawar.dice import Roll
from chinawar.games.corrections import leaves
from chinawar.games.entries import Entry
from chinawar.pictures import Picture, TextTable
from chinawar.pictures.pages import html_page, html_picture, plain_text
from chinawar.values.plain import to_plain

LUCK_KEY = "Of all the ways that the dice could have fallen, the share that was worse; 50% is par."


def ledger_tables(ledger: Ledger, every_value: bool = False) -> list[Picture]:
    own = [] if every_value else list(ledger.tables())
    return own or [TextTable("", (), leaves(to_plain(ledger)))]


def luck_table(entries: Sequence[Entry]) -> TextTable | None:
    sides: dict[str, list[int]] = {}
    for entry in entries:
        for side, share in () if entry.undone else entry.context.get("luck", {}).items():
            sides.setdefault(side, []).append(share)
    rows = [
        (side, len(s), f"{sum(s) // len(s)}%", sum(n > 50 for n in s), sum(n < 50 for n in s))
        for side, s in sides.items()
    ]
    headings = ("Side", "Actions", "Average", "Above par", "Below par")
    return TextTable(f"Luck. {LUCK_KEY}", headings, rows) if rows else None


def described(entry: Entry) -> list[str]:
    """What came of an entry, then what a reader of the log should know about it."""
    record = entry.record
    remarks = [f"{r.purpose} {r}" for r in map(Roll.from_json, record.get("rolls", ()))]
    lines = [entry.summary]
    lines += [f"Dice ({entry.context.get('dice')}): {'; '.join(remarks)}"] if remarks else []
    lines += [f"Overridden: {record['override']}"] if record.get("override") else []
    invented = any(chart["source"] == "stand-in" for chart in record.get("charts", ()))
    return lines + ["Used a stand-in."] * invented


def _tables(ledger: Ledger, rulings: Sequence[str], entries: Sequence[Entry]) -> Iterator[Picture]:
    yield from ledger_tables(ledger)
    if rulings:
        yield TextTable("Rulings", ("Switch", "Value"), (r.split("=") for r in rulings))
    if luck := luck_table(entries):
        yield luck
    rows = (
        (entry.number, entry.line + " (undone)" * entry.undone, ". ".join(described(entry)))
        for entry in entries
    )
    yield TextTable("Log", ("Entry", "Command", "Result"), rows)


def as_html(title: str, ledger: Ledger, rulings: Sequence[str], entries: Sequence[Entry]) -> str:
    sections = map(html_picture, _tables(ledger, rulings, entries))
    return html_page(title, str(ledger.place()), sections, "body { max-width: 60em; margin: auto }")


def as_markdown(title: str, ledger: Ledger, rulings: Sequence[str], log: Sequence[Entry]) -> str:
    lines = [f"# {_escaped(title)}", "", _escaped(str(ledger.place()))]
    for picture in _tables(ledger, rulings, log):
        lines += ["", *_markdown(picture)]
    return "\n".join(lines) + "\n"


def _markdown(picture: Picture) -> Iterator[str]:
    if not isinstance(picture, TextTable):
        yield from (f"    {plain_text(line)}" for line in picture.lines(80))
        return
    if picture.title:
        yield from (f"## {_escaped(picture.title)}", "")
    headings = picture.headings or [""] * max(map(len, picture.body), default=1)
    yield f"| {' | '.join(map(_escaped, headings))} |"
    yield "|" + "---|" * len(headings)
    for row in picture.body:
        yield f"| {' | '.join(map(_escaped, row))} |"


def _escaped(text: str) -> str:
    """Text that Markdown shows as it is, and in which it finds no link, tag or table edge."""
    safe = plain_text(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*_\[\]|#~$]|:(?=//)|(?<=www)\.", r"\\\g<0>", safe)
