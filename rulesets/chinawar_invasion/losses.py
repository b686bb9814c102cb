"""A cell of the combat table."""

import re
from typing import Self

from attrs import frozen

from chinawar.values import Notation

_LP = r"(\d\d?|-)"
_CELL = re.compile(rf"a ?{_LP} *d ?{_LP}|{_LP} ?/ ?{_LP}", re.ASCII)


@frozen
class Losses(Notation):
    """Loss points, the attacker's first. We write A1 D2, since a spreadsheet makes 1/2 a date."""

    attacker: int
    defender: int

    examples = ("A1 D2", "1/2", "-/3")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := _CELL.fullmatch(text.lower())):
            raise cls.malformed(text, "the attacker's and the defender's loss points")
        return cls(*(0 if lp == "-" else int(lp) for lp in match.groups() if lp))

    def __str__(self) -> str:
        return f"A{self.attacker} D{self.defender}"
