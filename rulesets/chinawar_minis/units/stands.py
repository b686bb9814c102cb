"""Figures per stand, or crew per gun, as a referee types them: 4,4,3 or 6x4."""

import re
from typing import Self

from attrs import frozen

from chinawar.errors import BadInput
from chinawar.values import Notation, quoted

MAX_STANDS = 60
MAX_ON_A_STAND = 20

_GROUP = re.compile("(?:([0-9]{1,9}) *[x*\u00d7] *)?([0-9]{1,9})")


@frozen
class Stands(Notation):
    sizes: tuple[int, ...]

    examples = ("4,4,3", "6x4", "2x4,3", "3", "2,1")
    joiner = ","

    @classmethod
    def parse(cls, text: str) -> Self:
        sizes: list[int] = []
        for part in text.lower().split(","):
            if not (group := _GROUP.fullmatch(part.strip())):
                raise cls.malformed(text, "stands")
            number, size = int(group[1] or 1), int(group[2])
            if not number or not size:
                raise BadInput(f"{quoted(part)} has no figures; list only the stands that are left")
            if size > MAX_ON_A_STAND:
                raise BadInput(
                    f"a stand holds at most {MAX_ON_A_STAND} figures, not {size}; "
                    "give each stand, as in 4,4,3 or 6x4"
                )
            if len(sizes) + number > MAX_STANDS:
                raise BadInput(f"{quoted(text)} is over the limit of {MAX_STANDS} stands")
            sizes += [size] * number
        return cls(tuple(sizes))

    def __str__(self) -> str:
        if len(self.sizes) > 2 and len(set(self.sizes)) == 1:
            return f"{len(self.sizes)}x{self.sizes[0]}"
        return ",".join(map(str, self.sizes))


def in_stands(figures: int, size: int) -> tuple[int, ...]:
    """Full stands, and then one of the rest."""
    full, rest = divmod(figures, size)
    return (size,) * full + ((rest,) if rest else ())
