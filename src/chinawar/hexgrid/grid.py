"""A map's hexes, with the labels printed on them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Self

from attrs import frozen

from chinawar.errors import BadInput
from chinawar.hexgrid.hexes import Hex, Hexside
from chinawar.hexgrid.labels import Labels, Layout
from chinawar.values import Notation, quoted

MAX_SIDE = 300


@frozen
class MapSize(Notation):
    columns: int
    rows: int

    examples = ("12x10", "30x20")
    joiner = "x"

    def __attrs_post_init__(self) -> None:
        if not (1 <= self.columns <= MAX_SIDE and 1 <= self.rows <= MAX_SIDE):
            raise BadInput(f"a map has 1 to {MAX_SIDE} columns and as many rows, not {self}")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := re.fullmatch(r"(\d{1,9}) ?[x\u00d7] ?(\d{1,9})", text.lower())):
            raise cls.malformed(text, "columns by rows")
        return cls(int(match[1]), int(match[2]))

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"


@frozen(cache_hash=True)
class Grid:
    """A rectangle of hexes: a whole board, or any corner of one."""

    columns: range
    rows: range
    layout: Layout = Layout.EVEN_LOW
    labels: Labels = Labels.DIGITS

    @classmethod
    def of(
        cls,
        size: MapSize,
        layout: Layout = Layout.EVEN_LOW,
        labels: Labels = Labels.DIGITS,
        first: str | None = None,
    ) -> Self:
        """`first` is the label of the north-west hex."""
        column, row = labels.read(first) if first else (1, 1)
        columns, rows = range(column, column + size.columns), range(row, row + size.rows)
        if columns[-1] > (999 if labels is Labels.DIGITS else MAX_SIDE) or rows[-1] > 999:
            raise BadInput(f"a {size} map that starts at {first} runs out of labels")
        return cls(columns, rows, layout, labels)

    def __contains__(self, where: Hex) -> bool:
        column, row = self.layout.place_of(where)
        return column in self.columns and row in self.rows

    def __iter__(self) -> Iterator[Hex]:
        return (self.layout.hex_at(column, row) for column in self.columns for row in self.rows)

    def __len__(self) -> int:
        return len(self.columns) * len(self.rows)

    def hex(self, label: str) -> Hex:
        found = self.layout.hex_at(*self.labels.read(label))
        if found not in self:
            first = next(where for where in self if where in self)
            last = self.layout.hex_at(self.columns[-1], self.rows[-1])
            raise BadInput(
                f"{label.strip()} is off the map, which runs from {self.label(first)} to "
                f"{self.label(last)}; correct the hex, unless a size that you gave is wrong"
            )
        return found

    def label(self, where: Hex) -> str:
        digits = 2 if self.columns.stop <= 100 and self.rows.stop <= 100 else 3
        return self.labels.write(*self.layout.place_of(where), digits)

    def sorted_labels(self, hexes: Iterable[Hex]) -> tuple[str, ...]:
        """By column, then row."""
        return tuple(map(self.label, sorted(hexes, key=self.layout.place_of)))

    def path(self, text: str) -> list[Hex]:
        """Hexes that each touch the next, as in 0505-0506-0606."""
        hexes = [self.hex(label) for label in re.split(r"\s*[-/>\u2013]\s*|\s+", text.strip())]
        for one, other in pairwise(hexes):
            if one.distance(other) != 1:
                beside = ", ".join(self.sorted_labels(self.neighbors(one)))
                raise BadInput(
                    f"{self.label(one)} and {self.label(other)} do not touch; "
                    f"{self.label(one)} touches {beside}"
                )
        return hexes

    def hexside(self, text: str) -> Hexside:
        """The side between two hexes, as in 0505-0506."""
        if len(hexes := self.path(text)) != 2:
            raise BadInput(f"{quoted(text)} is not a hexside; name two hexes, as in 0505-0506")
        return Hexside.between(*hexes)

    def row(self, row: int) -> list[Hex]:
        return [self.layout.hex_at(column, row) for column in self.columns]

    def neighbors(self, where: Hex) -> tuple[Hex, ...]:
        """Those on the map."""
        return self.adjacency[where]

    @property
    def adjacency(self) -> dict[Hex, tuple[Hex, ...]]:
        """Each hex's neighbours, found when first asked for, in the form quickest to search."""
        return _adjacency(self)


class _Adjacency(dict[Hex, tuple[Hex, ...]]):
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._shared: dict[Hex, Hex | None] = {}

    def __missing__(self, where: Hex) -> tuple[Hex, ...]:
        # One object for each hex lets a search's dictionaries match by identity.
        found = []
        for near in where.neighbors():
            if near not in self._shared:
                self._shared[near] = near if near in self._grid else None
            if (shared := self._shared[near]) is not None:
                found.append(shared)
        self[where] = neighbors = tuple(found)
        return neighbors


_adjacency = lru_cache(maxsize=8)(_Adjacency)
