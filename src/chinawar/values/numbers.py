"""Exact numbers from typed text."""

import re
from fractions import Fraction

from chinawar.errors import BadInput
from chinawar.values.wording import quoted

DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\uff0d"), "-")

_GLYPHS = DASHES | str.maketrans(
    {"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "\u2044": "/", "\uff0e": "."}
)
# A comma before three digits may be a thousands mark, so it is not read as a decimal one.
_DECIMAL = re.compile(r"[+-]?(\d{1,9}\.?|\d{0,9}(\.\d{1,17}|,\d{1,2}))([eE][+-]0\d)?")
_MIXED = re.compile(r"([+-]?) *(?:(\d{1,9}) +)?(\d{1,9})/([1-9]\d{0,8})")


def parse_number(text: str) -> Fraction:
    """Read 7, -2, 7.5, 7,5, 15/2, 7½, or a spreadsheet's 7.5E+00."""
    plain = text.translate(_GLYPHS).strip()
    if _DECIMAL.fullmatch(plain):
        return Fraction(plain.replace(",", "."))
    if mixed := _MIXED.fullmatch(plain):
        sign, whole, top, bottom = mixed.groups()
        size = int(whole or 0) + Fraction(int(top), int(bottom))
        return -size if sign == "-" else size
    raise BadInput(f"{quoted(text)} is not a number that can be used; write one such as 3 or 7.5")


def parse_whole(text: str) -> int:
    try:
        number = parse_number(text)
    except BadInput:
        number = None
    if number is None or number.denominator != 1:
        raise BadInput(f"{quoted(text)} is not a whole number that can be used, such as 3")
    return number.numerator
