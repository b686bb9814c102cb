"""A match's board, laid out for tapping, and the orders that the taps so far lead to."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import ceil
from typing import NamedTuple

from chinawar.matches import Board, Order, Token
from chinawar.pictures.area_map import FILLS, Projection

DONE = "done"
"""The order that ends a step. It has the main button."""
CLOSEST = 380
"""The least width of a close view. On a phone, the smallest area is then a finger wide."""
_AROUND = 70
_PASSES = 4


class Picked(NamedTuple):
    """What has been tapped, of all that a seat may do."""

    orders: Sequence[Order]
    piece: str
    place: str
    line: str

    @property
    def order(self) -> Order | None:
        """The one that only needs confirming."""
        if self.line:
            return next((order for order in self.orders if order.line == self.line), None)
        if len(self.here) == 1 and all(order.line != DONE for order in self.orders):
            return self.here[0]  # something must be chosen, so the tap was not just to look
        return next((o for o in self.ways if o.place == self.place), None)

    @property
    def ways(self) -> list[Order]:
        return [o for o in self.orders if self.piece and o.piece == self.piece and o.place]

    @property
    def here(self) -> list[Order]:
        """Those that are about the piece, or else the place, and take nothing anywhere."""
        about = (self.piece, "") if self.piece else ("", self.place)
        return [o for o in self.orders if any(about) and (o.piece, o.place) == about]

    @property
    def pieces(self) -> list[str]:
        return list(dict.fromkeys(order.piece for order in self.orders if order.piece))

    @property
    def places(self) -> list[str]:
        return sorted({order.place for order in self.orders if order.place and not order.piece})


class Region(NamedTuple):
    name: str
    outline: str
    fill: str
    x: int
    y: int
    title: str
    captions: Sequence[str]
    holder: str
    tokens: Sequence[Token]

    @property
    def box(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of its words and counters, as board.html draws them."""
        across = 54 if self.tokens[1:] else max(27, 4 * len(self.title))
        rows = min(ceil(len(self.tokens) / 2), 2)
        return self.x - across, self.y - 34, self.x + across, self.y - 9 + 19 * rows


class Drawing(NamedTuple):
    window: str
    is_close: bool
    regions: list[Region]
    barriers: list[str]
    colours: Mapping[str, str]
    notes: Sequence[str]
    whereabouts: Mapping[str, str]


def drawing(board: Board, picked: Picked) -> Drawing:
    """It closes in on what was tapped, with all that can be reached from there."""
    points = [point for area in board.areas for ring in area.shape.rings for point in ring]
    project, colours = Projection(points), {who: FILLS[n][0] for who, n in board.fills.items()}
    regions = [
        Region(
            area.name,
            project.outline(area.shape),
            colours.get(area.holder or "", "#fff"),
            *project(area.shape.label),
            f"{area.name} {area.badge}".strip(),
            area.captions,
            area.holder or "",
            board.tokens.get(area.name, ()),
        )
        for area in board.areas
    ]
    whereabouts = {t.name: name for name, there in board.tokens.items() for t in there if t.name}
    wanted = {picked.place, whereabouts.get(picked.piece), *(way.place for way in picked.ways)}
    near = [(region.x, region.y) for region in regions if region.name in wanted]
    window = _window(near, _AROUND, CLOSEST) if near else _window(list(map(project, points)), 8, 0)
    barriers = list(project.borders(board.areas, board.barriers))
    return Drawing(window, bool(near), _apart(regions), barriers, colours, board.notes, whereabouts)


def _apart(regions: Sequence[Region]) -> list[Region]:
    """Labels that would cover each other both give way, up or down."""
    placed = sorted(regions, key=lambda region: region.y)
    for _ in range(_PASSES):
        for upper, lower in combinations(range(len(placed)), 2):
            (left, _, right, bottom), below = placed[upper].box, placed[lower].box
            if below[0] < right and left < below[2] and (step := ceil((bottom - below[1]) / 2)) > 0:
                placed[upper] = placed[upper]._replace(y=placed[upper].y - step)
                placed[lower] = placed[lower]._replace(y=placed[lower].y + step)
    moved = {region.name: region for region in placed}
    return [moved[region.name] for region in regions]


def _window(points: Sequence[tuple[int, int]], margin: int, least: int) -> str:
    """An SVG view box."""
    spans = [(min(axis), max(axis)) for axis in zip(*points, strict=True)]
    sizes = [max(high - low + 2 * margin, least) for low, high in spans]
    corner = [(low + high - size) // 2 for (low, high), size in zip(spans, sizes, strict=True)]
    return " ".join(map(str, (*corner, *sizes)))
