"""A map's hexes and hexsides, checked and ready to be asked about."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING, TypeVar

from chinawar.errors import BadInput, located
from chinawar.hexgrid import Grid, Hex
from chinawar.values import fold, quoted

if TYPE_CHECKING:
    from chinawar_ccw.positions import Hexes, Label, Map

T = TypeVar("T")

MAX_PLACES = 200  # a search tries every pair of ports, and of cities

Steps = set[tuple[Hex, Hex]]
"""Pairs of hexes that touch, each pair both ways round."""


class Ground:
    def __init__(self, source: "Map") -> None:
        with located("first"):
            self.grid = grid = Grid.of(source.size, source.layout, source.labels, source.first)
        self.sea = self.hexes("sea", source.sea)
        self.foreign = self.hexes("foreign", source.foreign)
        self.ports = self.on_land("ports", source.ports)
        last_row = set(grid.row(grid.rows[-1]))
        south = last_row if source.south is None else self.hexes("south", source.south)
        self.south = south - self.sea - self.foreign
        self.south_is_assumed = source.south is None
        self.roads = self._lines("roads", source.roads)
        self.rails = self._lines("rails", source.rails)
        self.tracks = self.roads | self.rails
        self.rail_hexes = {here for here, _ in self.rails}
        self.track_hexes = {here for here, _ in self.tracks}
        self.rivers = self._sides("rivers", source.rivers)
        self.lakes = self._sides("lakes", source.lakes)
        self.terrain = self._areas("terrain", source.terrain)
        self.desert = {where for where, kind in self.terrain.items() if fold(kind) == "desert"}
        self.zones = self._areas("zones", source.zones)
        self.cities = self.by_hex("cities", source.cities)
        for key, places in (("ports", self.ports), ("cities", self.cities)):
            if len(places) > MAX_PLACES:
                raise BadInput(f"{key}: a map has at most {MAX_PLACES}; list fewer")

    def points(self, where: Hex) -> int:
        return self.cities[where].points if where in self.cities else 0

    def beside(self, where: Hex) -> list[Hex]:
        """The neighbours that no water parts from it."""
        near = self.grid.neighbors(where)
        return [n for n in near if n not in self.sea and (where, n) not in self.lakes]

    def hexes(self, key: str, items: Iterable[str]) -> set[Hex]:
        found: list[Hex] = []
        with located(key):
            for item in items:
                for word in re.sub(r" *(\.{2,3}|\u2026) *", "..", item).split():
                    found += self._block(word)
                    if len(found) > 10 * len(self.grid):
                        raise BadInput("it covers the map ten times over; list each hex once")
        return set(found)

    def on_land(self, key: str, items: Iterable[str]) -> set[Hex]:
        found = self.hexes(key, items)
        self._check_dry(key, found)
        return found

    def by_hex(self, key: str, entries: Mapping["Label", T]) -> dict[Hex, T]:
        found: dict[Hex, T] = {}
        for label, value in entries.items():
            for where in sorted(self.on_land(key, [label])):
                if where in found:
                    raise BadInput(f"{key}: {self.grid.label(where)} is given twice; keep one")
                found[where] = value
        return found

    def _check_dry(self, key: str, hexes: set[Hex]) -> None:
        if wet := self.grid.sorted_labels(hexes & self.sea):
            raise BadInput(f"{key}: {wet[0]} is sea; correct the hex, or take it out of sea")

    def _block(self, word: str) -> list[Hex]:
        first, dots, last = word.partition("..")
        if not dots:
            if re.fullmatch(r"\w+-\w+", word):
                raise BadInput(f"{quoted(word)} is not a hex; write a block as 0101..0610")
            return [self.grid.hex(word)]
        layout = self.grid.layout
        corners = (layout.place_of(self.grid.hex(corner)) for corner in (first, last))
        columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
        return [layout.hex_at(column, row) for column in columns for row in rows]

    def _lines(self, key: str, lines: Iterable[str]) -> Steps:
        with located(key):
            paths = [self.line(text) for text in lines]
            if any(len(path) < 2 for path in paths):
                raise BadInput("a line joins two hexes or more, as in 0505-0506-0606")
        self._check_dry(key, {where for path in paths for where in path})
        return _both_ways(step for path in paths for step in pairwise(path))

    def line(self, text: str) -> list[Hex]:
        """Hexes that each touch the next. Two dots stand for the straight run between two."""
        first, *runs = (self.grid.path(run) for run in re.split(r"\.{2,3}|\u2026", text))
        for run in runs:
            between = first[-1].line(run[0])[1:]
            if not all(where in self.grid for where in between):
                raise BadInput(f"{quoted(text)} strays off the map; list its hexes, joined by -")
            first += between + run[1:]
        return first

    def _sides(self, key: str, sides: Iterable[str]) -> Steps:
        with located(key):
            return _both_ways(map(self.grid.hexside, sides))

    def _areas(self, key: str, areas: Mapping[T, "Hexes"]) -> dict[Hex, T]:
        found: dict[Hex, T] = {}
        for kind, items in areas.items():
            hexes = self.hexes(f"{key}: {kind}", items)
            if twice := hexes & found.keys():
                where = min(twice)
                both = f"both {found[where]} and {kind}"
                raise BadInput(f"{key}: {self.grid.label(where)} is {both}; keep one")
            found |= dict.fromkeys(hexes, kind)
        return found


def _both_ways(steps: Iterable[tuple[Hex, Hex]]) -> Steps:
    return {step for one, other in steps for step in ((one, other), (other, one))}
