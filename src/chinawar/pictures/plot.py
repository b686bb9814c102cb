"""A few points on the table, such as where a bomb fell from its target."""

from collections.abc import Mapping

from chinawar.pictures.picture import Picture, flowed, hanging


class Plot(Picture):
    """Points by (right, up) from the origin, each a one-character mark, on a dotted grid.

    `key` says what each mark means.
    """

    def __init__(self, title: str, marks: Mapping[tuple[int, int], str], key: Mapping[str, str]):
        self.title = title
        self.marks = marks
        self.key = key

    def lines(self, width: int) -> list[str]:
        across, up = zip((0, 0), *self.marks, strict=True)
        columns = range(min(across) - 1, max(across) + 2)
        gap = " " * (2 * len(columns) < width)  # a space makes the grid about square
        grid = (
            "  " + gap.join(self.marks.get((x, y), ".") for x in columns)
            for y in range(max(up) + 1, min(up) - 2, -1)
        )
        key = (f"{mark} {meaning}" for mark, meaning in self.key.items())
        return [*hanging("", self.title, width), *grid, *flowed(key, width)]
