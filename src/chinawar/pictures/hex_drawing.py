"""Hexes as SVG. Only drawing uses floats."""

from collections.abc import Iterator, Mapping, Sequence
from math import cos, radians, sin, sqrt

from chinawar.hexgrid import Grid, Hex, Hexside
from chinawar.pictures import svg

RADIUS = 36
_LABEL = 'text-anchor="middle" font-size="11" fill="#555"'
_MARK = 'text-anchor="middle" font-size="16" font-weight="bold"'

Point = tuple[int, int]


def drawing(
    grid: Grid,
    hexes: Sequence[Hex],
    marks: Mapping[Hex, str],
    sides: Mapping[Hexside, str],
    key: Sequence[str],
) -> str:
    flat = grid.layout.flat
    centres = {where: centre(where, flat) for where in hexes}
    left, top = (min(axis) - RADIUS - 5 for axis in zip(*centres.values(), strict=True))
    right, bottom = (max(axis) + RADIUS + 5 for axis in zip(*centres.values(), strict=True))
    outlines, on_top = [], []
    for where, (x, y) in centres.items():
        x, y = x - left, y - top
        outline = corners(x, y, flat)
        points = " ".join(f"{across},{down}" for across, down in outline)
        outlines.append(f'<polygon points="{points}" fill="#f7f3e8" stroke="#555"/>')
        on_top.append(svg.text(x, y - 10, grid.label(where), _LABEL))
        on_top.append(svg.text(x, y + 12, marks.get(where, ""), _MARK))
        on_top += _walls(where, outline, sides)
    return svg.captioned("The hexes", (right - left, bottom - top), outlines + on_top, key)


def centre(where: Hex, flat: bool) -> Point:
    if flat:
        return round(RADIUS * 1.5 * where.q), round(RADIUS * sqrt(3) * (where.r + where.q / 2))
    return round(RADIUS * sqrt(3) * (where.q + where.r / 2)), round(RADIUS * 1.5 * where.r)


def corners(x: int, y: int, flat: bool) -> list[Point]:
    """Clockwise, so that wall n, which faces neighbour n, runs from corner n to the next."""
    angles = (radians((240 if flat else 210) + 60 * corner) for corner in range(6))
    return [(round(x + RADIUS * cos(a)), round(y + RADIUS * sin(a))) for a in angles]


def _walls(where: Hex, corners: Sequence[Point], sides: Mapping[Hexside, str]) -> Iterator[str]:
    for wall, neighbor in enumerate(where.neighbors()):
        if mark := sides.get(Hexside.between(where, neighbor)):
            (x1, y1), (x2, y2) = corners[wall], corners[(wall + 1) % 6]
            yield f'<path d="M{x1},{y1} {x2},{y2}" stroke="#9ccbee" stroke-width="12"/>'
            yield svg.text((x1 + x2) // 2, (y1 + y2) // 2 + 5, mark, 'text-anchor="middle"')
