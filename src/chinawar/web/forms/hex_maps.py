"""A match's hex map, laid out as the few long paths of an SVG."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, partial
from statistics import fmean

from chinawar.hexgrid import Hex
from chinawar.matches import HexBoard
from chinawar.pictures.hex_drawing import RADIUS, Point, centre, corners

_JOINS = ("railway", "road")
_LETTER, _CLEAR = 24, 44
"""In a name on the whole map: a letter's width, and how far it stands from a counter's middle."""


class HexMap:
    def __init__(self, board: HexBoard) -> None:
        self.board, self._flat = board, board.grid.layout.flat
        self.at = {where: centre(where, self._flat) for where in board.grid}
        self._corners = corners(0, 0, self._flat)

    @property
    def whole(self) -> str:
        return self.window(self.board.grid)

    def window(self, hexes: Iterable[Hex]) -> str:
        """An SVG view box."""
        spans = [
            (min(axis), max(axis)) for axis in zip(*map(self.at.__getitem__, hexes), strict=True)
        ]
        sizes = [high - low + 2 * RADIUS for low, high in spans]
        return " ".join(map(str, (*(low - RADIUS for low, _ in spans), *sizes)))

    @cached_property
    def by_label(self) -> dict[str, Hex]:
        return {self.board.grid.label(where): where for where in self.at}

    def outlines(self, hexes: Collection[Hex]) -> str:
        (x, y), *rest = self._corners
        steps = zip(self._corners, rest, strict=False)
        shape = "l" + " ".join(f"{x2 - x1} {y2 - y1}" for (x1, y1), (x2, y2) in steps) + "z"
        return "".join(
            f"M{a + x} {b + y}{shape}" for a, b in map(self.at.__getitem__, sorted(hexes))
        )

    def dots(self, hexes: Collection[Hex]) -> str:
        """A round cap makes each a disc, in a third of the text of an outline."""
        return "".join(f"M{x} {y}h0" for x, y in map(self.at.__getitem__, sorted(hexes)))

    def line(self, kind: str) -> str:
        pairs = sorted({tuple(sorted(pair)) for pair in self.board.lines[kind]})
        ends = ([*map(self.at.__getitem__, p)] if kind in _JOINS else self._wall(*p) for p in pairs)
        return "".join(f"M{x1} {y1}L{x2} {y2}" for (x1, y1), (x2, y2) in ends)

    def edge(self, hexes: Collection[Hex]) -> str:
        walls = (self._wall(a, b) for a in sorted(hexes) for b in a.neighbors() if b not in hexes)
        return "".join(f"M{x1} {y1}L{x2} {y2}" for (x1, y1), (x2, y2) in walls)

    def _wall(self, here: Hex, there: Hex) -> list[Point]:
        wall, (x, y) = here.neighbors().index(there), self.at[here]
        return [(x + dx, y + dy) for dx, dy in (self._corners[n % 6] for n in (wall, wall + 1))]

    def region_names(self) -> Iterator[tuple[str, Point]]:
        for name, hexes in self.board.regions.items():
            x, y = (
                round(fmean(axis)) for axis in zip(*map(self.at.__getitem__, hexes), strict=True)
            )
            yield name, (x, y)

    def town_names(self) -> Iterator[tuple[Hex, Point]]:
        """For the whole map: each large town's name, on the side where it hides least."""
        marked = (where for _, hexes in self.board.marks.values() for where in hexes)
        taken = [self.at[where] for where in (*self.board.tokens, *marked) if where]
        (left, _), (right, _) = min(self.at.values()), max(self.at.values())
        for where, town in self.board.towns.items():
            if town.is_large:
                (x, y), half = self.at[where], _LETTER * len(town.label) // 2
                sides = [(dx, dy) for dx in (0, half, -half) for dy in (_CLEAR, -_CLEAR)]
                sides += [(half + _CLEAR, 0), (-half - _CLEAR, 0)]
                spots = [(min(max(x + dx, left + half), right - half), y + dy) for dx, dy in sides]
                x, y = min(spots, key=partial(_hidden, taken, half))
                taken += [(x + dx, y) for dx in range(-half, half, RADIUS)]
                yield where, (x, y)

    def signs(self) -> dict[Hex, list[tuple[str, str]]]:
        """Each hex's markers, with their names."""
        found: dict[Hex, list[tuple[str, str]]] = {}
        for name, (sign, hexes) in self.board.marks.items():
            for where in sorted(hexes):
                found.setdefault(where, []).append((name, sign))
        return found

    def describe(self, label: str) -> list[str]:
        """What is printed in a hex, and its markers."""
        board, where = self.board, self.by_label.get(label)
        town = board.towns.get(where) if where else None
        return [
            *([f"{town.label} ({town.holder.upper()})"] if town else []),
            *(name for name, (_, hexes) in board.terrain.items() if where in hexes),
            *(name.title() for name, hexes in board.regions.items() if where in hexes),
            *(
                name
                for name, (_, hexes) in (*board.shaded.items(), *board.marks.items())
                if where in hexes
            ),
        ]


def _hidden(points: Iterable[Point], half: int, middle: Point) -> int:
    """How many of them a name of twice this width would touch."""
    x, y = middle
    return sum(abs(a - x) < half + RADIUS // 2 and abs(b - y) < _CLEAR for a, b in points)
