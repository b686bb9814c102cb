"""Templates, and what they may call. Everything that they are given is escaped."""

import re
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from hashlib import sha256
from importlib.resources import files
from math import ceil
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from chinawar.adjudication import Odds, Verdict, notices
from chinawar.adjudication.report import percent, tenths
from chinawar.adjudication.verdict import Working
from chinawar.dice import Roll
from chinawar.pictures import Picture, TextTable
from chinawar.values import FrozenMap, listed
from chinawar.web.visits import Page, Visit
from chinawar.web.wording import commands_in, flags_after, sentence, title_of

KINDS = {
    "page.css": "text/css",
    "page.js": "text/javascript",
    "map.js": "text/javascript",
    "icon.svg": "image/svg+xml",
}
STATIC = {name: (files(__package__) / "static" / name).read_text("utf-8") for name in KINDS}
_EDITION = sha256("".join(STATIC.values()).encode()).hexdigest()[:8]
_MARKED = re.compile(r"(`[^`]+`|(?:--|the )ruling [\w-]+=[\w-]+|the chart [\w-]+|--[\w-]+)")


class Chance(NamedTuple):
    label: str
    text: str
    share: int | None
    """The length of its bar, in hundredths. An average has none."""
    exact: str


def outlook(answer: Working) -> list[tuple[str, list[Chance]]]:
    """Each group of the odds, under its title."""
    groups: list[tuple[str, list[Chance]]] = []
    for figure in answer.action.outlook(answer) if isinstance(answer, Odds) else ():
        rows = [_chance(label, value, figure.averages) for label, value in figure.rows.items()]
        if groups and not figure.title and not groups[-1][0]:
            groups[-1][1].extend(rows)
        else:
            groups.append((figure.title, rows))
    return groups


def _chance(label: str, value: Fraction, is_average: bool) -> Chance:
    if is_average:
        return Chance(label, tenths(value), None, "")
    exact = str(value) if 1 < value.denominator < 10_000 else ""
    return Chance(label, percent(value), ceil(100 * value), exact)


def headlines(groups: Sequence[tuple[str, list[Chance]]]) -> list[Chance]:
    """The few that stay in sight: those that stand alone, or else the first group's likeliest.

    Rows that can all come true at once have no likeliest, and keep their order.
    """
    if alone := [row for title, rows in groups if not title for row in rows]:
        return alone[:3]
    title, rows = groups[0] if groups else ("", [])
    overlap = sum(row.share or 0 for row in rows) > 100 + len(rows)  # each share is rounded up
    likeliest = (rows if overlap else sorted(rows, key=lambda row: -(row.share or 0)))[:3]
    return [row._replace(label=f"{title}: {row.label}") for row in rows if row in likeliest]


def _is_cut_short(groups: Sequence[tuple[str, list[Chance]]]) -> bool:
    """Whether the headlines leave out any chance."""
    every, shown = (row for _, rows in groups for row in rows), headlines(groups)
    return sum(row.share is not None for row in every) > sum(r.share is not None for r in shown)


def caveats(answers: Sequence[Working]) -> Iterator[tuple[str, str]]:
    """Each with its kind."""
    for text, style in notices.caveats(answers, brief=False, told=frozenset()):
        kind = "warning" if style == "yellow" else "aside"
        yield text, "stand-in" if text.startswith("Stand-in") else kind


def prose(text: str, controls: Mapping[str, tuple[str, str]] = FrozenMap()) -> Markup:
    """What a message has in backticks is a command.

    `controls` has the label and address of each flag's control, which then stands in its place.
    """

    def marked(part: str) -> Markup:
        if part in controls:
            return Markup('<a href="{1}">{0}</a>').format(*controls[part])
        is_command = part[:1] == part[-1:] == "`" and part[2:]
        return Markup("<code>{}</code>").format(part[1:-1]) if is_command else escape(part)

    return Markup().join(map(marked, _MARKED.split(text)))


def unbroken(text: str) -> Markup:
    """A line must not end in the middle of a counter or of odds, as in 4-4-7 or 3-1."""
    parts, tag = re.split(r"(\d+(?:-\d+)+)", text), Markup('<span class="whole">{}</span>')
    return Markup().join(tag.format(p) if n % 2 else escape(p) for n, p in enumerate(parts))


def jointed(text: str) -> Markup:
    """A narrow cell may break a unit such as infantry:3x4+heroic between its parts."""
    if "`" in text:  # a command stays whole
        return prose(text)
    return Markup("<wbr>").join(map(prose, re.split(r"(?<=\w)(?=\+[a-z])|(?<=[a-z]:)(?=\d)", text)))


def _as_image(picture: Picture) -> str:
    """As an image, a plug-in's drawing can run no script."""
    data = b64encode(picture.svg().encode(errors="replace")).decode()
    return f"data:image/svg+xml;base64,{data}"


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= {f.__name__: f for f in (outlook, headlines, caveats, prose, listed)}
_TEMPLATES.filters |= {"as_image": _as_image, "capitalized": sentence}
_TEMPLATES.filters |= {
    "as_roll": Roll.from_json,
    "zip": zip,
    "unbroken": unbroken,
    "jointed": jointed,
}
_TEMPLATES.globals |= {"title_of": title_of, "commands_in": commands_in, "flags_after": flags_after}
_TEMPLATES.tests |= {
    "verdict": lambda answer: isinstance(answer, Verdict),
    "cut_short": _is_cut_short,
    "table": lambda picture: isinstance(picture, TextTable),
}


def rendered(page: Page, visit: Visit | None) -> str:
    values: dict[str, Any] = {"visit": visit, "edition": _EDITION, "notice": "", **page.values}
    return _TEMPLATES.get_template(f"{page.template}.html").render(values)
