"""Values as they read in a sentence."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction


def shown(value: object) -> str:
    """Halves as 2.5, thirds as 7/3, truth as yes or no, and a sequence as a list in words."""
    if type(value) is str:
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if type(value) is Fraction and value.denominator > 1 and 10**9 % value.denominator == 0:
        return f"{Decimal(value.numerator) / value.denominator:f}"
    if type(value) in (tuple, list):
        assert isinstance(value, Iterable)
        return listed(value) or "none"
    return str(value)


def signed(number: int | Fraction) -> str:
    return f"+{shown(number)}" if number > 0 else shown(number)


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """As in "a, b and c"."""
    *first, last = [shown(item) for item in items] or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int | Fraction, one: str, many: str = "") -> str:
    """As in "1 army" or "2 armies"."""
    return f"{shown(number)} {one if number == 1 else many or one + 's'}"


def quoted(value: object) -> str:
    """What the user typed, short enough to repeat in a message."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:37] + "...")
