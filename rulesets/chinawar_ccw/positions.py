"""A map, and a position on it, as their owner writes them."""

import re
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from attrs import frozen

from chinawar.errors import BadInput
from chinawar.hexgrid import Labels, Layout, MapSize
from chinawar.values import Document, FrozenMap, Notation, entry, quoted
from chinawar_ccw.forces import Force
from chinawar_ccw.terms import LAST_TURN, Zone

if TYPE_CHECKING:
    from chinawar_ccw.board import Board
    from chinawar_ccw.ground import Ground

Hexes = tuple[str, ...]
"""Labels, and blocks from corner to corner such as 0101..0610."""

_EMPTY: FrozenMap[Any, Any] = FrozenMap()


class Label(str, Notation):
    """A hex as the key of a table."""

    __slots__ = ()
    examples = ("0505", "D12")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.search(r"\d", text):
            raise BadInput(
                f"{quoted(text)} is not a hex; if it is a key of its own, "
                "move it above the first [heading]"
            )
        return cls(text)


@frozen
class City(Notation):
    points: int
    name: str = ""

    examples = ("Peking 5", "3")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := re.fullmatch(r"(?:([^\d:]{1,40}?)[ :]+)?([1-5])", text)):
            raise cls.malformed(text, "a city, which has 1 to 5 points")
        return cls(int(match[2]), " ".join((match[1] or "").split()))

    def __str__(self) -> str:
        return f"{self.name} {self.points}".strip()


@frozen(slots=False, kw_only=True)
class Map(Document):
    """What is printed on the board, or on a corner of it. A hex that is not listed is clear."""

    name: str = ""
    size: MapSize
    first: str | None = None
    layout: Layout = Layout.EVEN_LOW
    labels: Labels = Labels.DIGITS
    south: Hexes | None = None
    """The hexes on the south edge of the whole board; left out, the last row."""
    sea: Hexes = ()
    foreign: Hexes = ()
    """Mongolia and Korea."""
    ports: Hexes = ()
    roads: tuple[str, ...] = ()
    rails: tuple[str, ...] = ()
    rivers: tuple[str, ...] = ()
    lakes: tuple[str, ...] = ()
    terrain: FrozenMap[str, Hexes] = entry(default=_EMPTY)
    cities: FrozenMap[Label, City] = entry(default=_EMPTY)
    zones: FrozenMap[Zone, Hexes] = entry(default=_EMPTY)

    def __attrs_post_init__(self) -> None:
        _ = self.ground  # so that a fault is found while its file can still be named

    @cached_property
    def ground(self) -> "Ground":
        from chinawar_ccw.ground import Ground  # an attack that is typed needs no board

        return Ground(self)


@frozen(slots=False, kw_only=True)
class Position(Document):
    """The pieces on a map, and what the players remember about them."""

    map: Map
    turn: int | None = entry(default=None, low=1, high=LAST_TURN)
    conventional: bool = False
    bases: Hexes = ()
    new_bases: Hexes = ()
    """Markers that were placed this turn."""
    forts: Hexes = ()
    guerrillas: Hexes = ()
    aircraft: Hexes = ()
    pla_holds: Hexes = ()
    """The towns, cities and ports that the PLA was the last to pass through."""
    captured: Hexes = ()
    """The cities that the PLA has ever taken."""
    hq_lost: tuple[Zone, ...] = ()
    hq_retreated: tuple[Zone, ...] = ()
    abandoned: tuple[Zone, ...] = ()
    inverted: tuple[str, ...] = ()
    leaders: FrozenMap[Zone, int] = entry(default=_EMPTY, low=0, high=1)
    kmt: FrozenMap[Label, Force] = entry(default=_EMPTY)
    pla: FrozenMap[Label, Force] = entry(default=_EMPTY)

    def __attrs_post_init__(self) -> None:
        _ = self.board

    @cached_property
    def board(self) -> "Board":
        from chinawar_ccw.board import Board

        return Board(self)
