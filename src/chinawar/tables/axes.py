"""The kinds of heading that a chart can have, as printed and as spreadsheets leave them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise

from chinawar.errors import BadInput
from chinawar.tables.headings import Heading, in_full
from chinawar.values import Names, parse_number, quoted, shown
from chinawar.values.numbers import DASHES

_OR_MORE = re.compile(r"^(?:>=|=>|≥)\s*|\s*(?:\+|\b(?:or|and) (?:more|over|higher|better|up))$")
_OR_LESS = re.compile(r"^(?:<=|=<|≤)\s*|\s*\b(?:or|and) (?:less|under|lower|worse|below|fewer)$")
_TERM = r"(\d{1,3}(?:[.,]\d)?)"
_ODDS = re.compile(rf"{_TERM} ?(?:to|[-:/\uff1a]) ?{_TERM}")
_TIME = re.compile(r"(\d\d?):(\d\d)(?::00(?:\.0+)?)?(?: ?am)?")
_RANGE = re.compile(r"(.*\d) ?(?:to|-|\.\.) ?(-?\d.*)")
_DATE = re.compile(
    r"\d\d?[-./ ]+(?!to\b|or\b|and\b)[^\W\d]{3,9}\.?([-./ ]+\d+)?"  # 1-Mar, 1. März 26
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?[-./ ]+\d\d?([-./, ]+\d+)?"
    r"|\d{1,4}(?P<mark>[-./])\d\d?(?P=mark)\d{1,4}([ t].*)?"  # 3/1/2026, but not 1.5-1
    r"|0\d[-./]\d\d?\.?|\d\d?[-/]0\d|\d+月\d+日|[34]\d{4}"  # 03-01, and a day's serial number
)


def ratio(attack: int | Fraction, defense: int | Fraction) -> str:
    """Whole odds, rounded in the defender's favour: 7 against 2 is 3-1, and 2 against 5 is 1-3."""
    return f"{attack // defense}-1" if attack >= defense else f"1-{-(-defense // attack)}"


def _simplest(number: Fraction) -> int | Fraction:
    return number.numerator if number.denominator == 1 else number


class Axis(ABC):
    example: str

    @abstractmethod
    def _span(self, text: str) -> Heading | None: ...

    def parse(self, text: str) -> Heading:
        plain = text.translate(DASHES).lower()
        plain, more = _OR_MORE.subn("", plain)
        plain, less = _OR_LESS.subn("", plain)
        if self.is_date(plain):
            raise BadInput(
                f"the headings became dates, such as {quoted(text)}, and day cannot be told from "
                f"month. Type them again like {self.example}, which a spreadsheet leaves alone"
            )
        if (heading := self._span(plain)) is None:
            raise BadInput(f"cannot read the heading {quoted(text)}; write it like {self.example}")
        return heading._replace(or_less=bool(less), or_more=bool(more))

    def is_date(self, text: str) -> bool:
        return bool(_DATE.fullmatch(text.lower()))

    def recognizes(self, text: str) -> bool:
        """Whether `text` is a heading, or was one until a spreadsheet changed it."""
        with suppress(BadInput):
            return bool(self.is_date(text) or self.parse(text))
        return False

    def check(self, headings: Sequence[Heading]) -> None:
        """Refuse sorted headings that overlap, or that run on in the middle of the chart."""
        for before, after in pairwise(headings):
            if after.low <= before.high:
                raise BadInput(f"the headings {before} and {after} cover the same; correct one")
            if before.or_more or after.or_less:
                raise BadInput(
                    f"{before if before.or_more else after} is open-ended; only the first heading "
                    "may say 'or less', and only the last 'or more'"
                )

    def written(self, heading: Heading) -> str:
        return re.sub(r"(?<=\d)-", " to ", in_full(heading))

    def describe(self, number: int | Fraction) -> str:
        return shown(number)

    def gap(self, one: Heading, other: Heading) -> int | Fraction:
        return abs(Fraction(one.low - other.low))


class OddsAxis(Axis):
    """Ratios of attack to defense."""

    example = "3 to 1"

    def _span(self, text: str) -> Heading | None:
        if not (match := _TIME.fullmatch(text) or _ODDS.fullmatch(text)):
            return None
        attack, defense = map(parse_number, match.groups())
        if not (attack and defense):
            return None
        odds = _simplest(attack / defense)
        return Heading(f"{shown(attack)}-{shown(defense)}", odds, odds)

    def describe(self, number: int | Fraction) -> str:
        return ratio(number, 1)

    def gap(self, one: Heading, other: Heading) -> int | Fraction:
        return max(Fraction(one.low, other.low), Fraction(other.low, one.low))


class NumberAxis(Axis):
    """Numbers or ranges. A chart must have a heading for each number in `covers`: a die's, say."""

    example = "4, or 4 to 6"

    def __init__(self, covers: range = range(0)) -> None:
        self.covers = covers

    def _span(self, text: str) -> Heading | None:
        ends = match.groups() if (match := _RANGE.fullmatch(text)) else (text, text)
        try:
            low, high = (_simplest(parse_number(end)) for end in ends)
        except BadInput:
            return None
        joiner = "-" if low >= 0 else " to "
        label = shown(low) if low == high else f"{shown(low)}{joiner}{shown(high)}"
        return Heading(label, low, high) if low <= high else None

    def check(self, headings: Sequence[Heading]) -> None:
        super().check(headings)
        if not self.covers:
            return
        first, last = headings[0], headings[-1]
        start = first.low if first.or_less else min(first.low, self.covers[0])
        missing = [start] if start < first.low else []
        missing += [a.high + 1 for a, b in pairwise(headings) if b.low > a.high + 1]
        missing += [last.high + 1] if last.high < self.covers[-1] and not last.or_more else []
        if missing:
            raise BadInput(f"nothing is headed {shown(missing[0])}; add it, with ? if need be")


class NameAxis(Axis):
    """A fixed set of names, all of which a chart must have."""

    def __init__(self, *names: str) -> None:
        self.example = names[0]
        self.names = Names("heading", {n: Heading(n, i, i) for i, n in enumerate(names)})

    def _span(self, text: str) -> Heading | None:
        return self.names.get(text)

    def is_date(self, text: str) -> bool:
        return False

    def check(self, headings: Sequence[Heading]) -> None:
        super().check(headings)
        for name in self.names:
            if all(heading.label != name for heading in headings):
                raise BadInput(f"nothing is headed {name}; add it, with ? if need be")
