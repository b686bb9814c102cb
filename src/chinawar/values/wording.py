"""Values as they read in a sentence."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any


def shown(value: object) -> str:
    """Halves as 2.5, thirds as 7/3, truth as yes or no, and a sequence as a list in words."""
    return _SHOWN.get(type(value), str)(value)


def _fraction(value: Fraction) -> str:
    decimal = value.denominator > 1 and 10**9 % value.denominator == 0
    return f"{Decimal(value.numerator) / value.denominator:f}" if decimal else str(value)


def _sequence(items: Iterable[object]) -> str:
    return listed(items) or "none"


_SHOWN: dict[type, Callable[[Any], str]] = {
    bool: lambda value: "yes" if value else "no",
    Fraction: _fraction,
    tuple: _sequence,
    list: _sequence,
}


def filled_in(template: str, values: Sequence[object]) -> str:
    """The template with each {} replaced by a value, as `shown` gives it."""
    if _SHOWN.keys().isdisjoint(map(type, values)):
        return template.format(*values)
    return template.format(*map(shown, values))


def signed(number: int | Fraction) -> str:
    return f"+{shown(number)}" if number > 0 else shown(number)


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """As in "a, b and c"."""
    *first, last = [shown(item) for item in items] or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int | Fraction, one: str, many: str = "") -> str:
    """As in "1 army" or "2 armies"."""
    return f"{shown(number)} {one if number == 1 else many or one + 's'}"


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves KMT alone."""
    return text[:1].upper() + text[1:]


def quoted(value: object) -> str:
    """What the user typed, short enough to repeat in a message."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:37] + "...")
