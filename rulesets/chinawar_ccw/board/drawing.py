"""The hexes around a question, with the pieces, the enemy's control and the answer marked."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from chinawar.hexgrid import Hex, Hexside, Labels
from chinawar.pictures import HexSketch, Picture, TextTable
from chinawar_ccw.board.position import Board
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import MAJOR_CITY, Side

_ROOM = 4


class Mark(NamedTuple):
    sign: str
    meaning: str
    in_key: str = ""
    """What the key shows, where the sign varies."""


def marked(hexes: Iterable[Hex], sign: str, meaning: str) -> dict[Hex, Mark]:
    return dict.fromkeys(hexes, Mark(sign, meaning))


class Drawing(Picture):
    """`zoc` is that of the side that is `against` the one asking."""

    def __init__(
        self,
        board: Board,
        base_area: set[Hex],
        zoc: set[Hex],
        focus: Sequence[Hex],
        answer: Mapping[Hex, Mark],
        against: Side | None,
    ) -> None:
        self._board = board
        self._base_area = base_area
        self._zoc = zoc
        self._against = against
        self._focus = [*focus, *answer]
        self._answer = answer

    def lines(self, width: int) -> list[str]:
        return self._sketch(width).lines(width)

    def as_drawn(self) -> Picture:
        return self._sketch(80)

    def _sketch(self, width: int) -> HexSketch:
        grid = self._board.grid
        texts: dict[Hex, str] = {}
        sides: dict[Hexside, str] = {}
        used: list[Mark] = []
        for where in HexSketch(grid, self._focus, {}, {}).visible(width):
            for mark in self._marks(where):
                if len(text := texts.get(where, "") + mark.sign) <= _ROOM:
                    texts[where] = text
                    used.append(mark)
            for near in grid.neighbors(where):
                if side := self._side(where, near):
                    sides[Hexside.between(where, near)] = side.sign
                    used.append(side)
        answers = {mark.meaning for mark in self._answer.values()}
        used.sort(key=lambda mark: (mark.meaning not in answers, not mark.sign.isalpha(), mark))
        key = {mark.in_key or mark.sign: mark.meaning for mark in used}
        return HexSketch(grid, self._focus, texts, key, sides)

    def _marks(self, where: Hex) -> Iterator[Mark]:
        """The most telling first, since a hex has room for only a few."""
        if where in self._answer:
            yield self._answer[where]
        yield from self._pieces(where)
        board, ground = self._board, self._board.ground
        points, terrain = ground.points(where), ground.terrain.get(where, "clear")
        in_base = where in self._base_area
        in_zoc = where in self._zoc and not (in_base and self._against is Side.PLA)
        enemy = self._against or Side.PLA
        for present, sign, meaning in (
            (where in board.bases, "B", "base marker"),
            (where in board.forts, "F", "fortress"),
            (where in board.guerrillas, "g", "guerrilla"),
            (where in board.aircraft, "A", "aircraft"),
            (in_zoc and where not in board.held[enemy], "z", f"{enemy.name} ZOC"),
            (in_base and where not in board.bases, "b", "Base Area"),
            (points >= MAJOR_CITY, "O", "city"),
            (0 < points < MAJOR_CITY, "o", "town"),
            (where in ground.ports, "&", "port"),
            (where in ground.desert, ":", "desert"),
            (where not in ground.desert and terrain != "clear", "^", "other terrain"),
            (where in ground.sea, "~~~~", "sea"),
            (where in ground.foreign, "//", "Mongolia or Korea"),
        ):
            if present:
                yield Mark(sign, meaning)

    def _pieces(self, where: Hex) -> Iterator[Mark]:
        for side in Side:
            if units := len(self._board.at(side, where).of(Kind.COMBAT)):
                letter = side.name[0]
                yield Mark(
                    letter * min(units, 2), f"{side.name} {'stack' if units > 1 else 'unit'}"
                )
        kmt = self._board.at(Side.KMT, where)
        for kind, sign, name in (
            (Kind.CP, "C", "CP"),
            (Kind.HQ, "H", "HQ"),
            (Kind.SUPPLY, "S", "supply"),
        ):
            if kmt.of(kind):
                yield Mark(sign, name)

    def _side(self, where: Hex, near: Hex) -> Mark | None:
        ground = self._board.ground
        for steps, mark in (
            (ground.lakes, Mark("%", "lake side")),
            (ground.rails, Mark("#", "rail crosses")),
            (ground.roads, Mark("=", "road crosses")),
            (ground.rivers, Mark("~", "river")),
        ):
            if (where, near) in steps:
                return mark
        return None


class WholeMap(Drawing):
    """A line for each row, with as many signs to a hex as the width allows."""

    def as_drawn(self) -> Picture:
        return self

    def lines(self, width: int) -> list[str]:
        grid, used = self._board.grid, dict[str, str]()
        room = max(min((width - 5) // len(grid.columns), _ROOM), 1)
        columns = grid.columns[: width - 5]
        names = [grid.labels.write(column, 0, 2).rstrip("0") for column in columns]
        names = [f"{column:02}" for column in columns] if grid.labels is Labels.DIGITS else names
        step = ceil(3 / room)
        lines = ["     " + "".join(name.ljust(room * step) for name in names[::step])]
        for row in grid.rows:
            cells = (self._cell(where, room, used) for where in grid.row(row)[: len(columns)])
            lines.append(f" {row:>3} {''.join(cells)}")
        key = ", ".join(f"{sign} {meaning}" for sign, meaning in sorted(used.items(), reverse=True))
        return [line[:width].rstrip() for line in lines] + TextTable("", (), [(key,)]).lines(width)

    def _cell(self, where: Hex, room: int, used: dict[str, str]) -> str:
        marks = [
            *self._marks(where),
            *[Mark("#", "railway")] * (where in self._board.ground.rail_hexes),
        ]
        if where in self._board.pla_holds and where in self._board.ground.cities:
            marks = [Mark("r", "PLA town") if m.sign in "oO" else m for m in marks]
        text = ""
        for sign, meaning, _ in sorted(marks, key=lambda mark: mark.sign in ("^", ":")):
            if not text or (len(text + sign) < room and sign not in "^:#"):
                text += sign[:room]
                used[sign[:room]] = meaning.replace("stack", "unit") if room == 1 else meaning
        return (text or ".").ljust(room)
