"""An order: one small thing that a seat may do."""

from typing import NamedTuple

WAIT = "Wait: "
"""What news begins with if it asks a seat to think again. The page keeps it in sight."""


class Order(NamedTuple):
    """Its line says all of it. The rest helps a person to choose."""

    line: str
    note: str = ""
    """What it costs or leads to."""
    piece: str = ""
    place: str = ""
    """These two say what on a board is tapped to reach it."""
    repeats: bool = False
    """Whether a number after its line, or `all`, gives it so many times."""
    is_dear: bool = False
    """Whether it spends something scarce, or runs a risk. A hex map marks it more faintly."""

    @property
    def words(self) -> list[str]:
        return self.line.split()

    def __str__(self) -> str:
        return self.line
