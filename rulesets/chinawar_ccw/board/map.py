"""Rule 2.1: a `Map` as its owner writes it, and its `Ground`, checked and ready for questions."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Self, TypeVar

from attrs import frozen

from chinawar.errors import BadInput, Faults, located
from chinawar.hexgrid import Grid, Hex, Labels, Layout, MapSize
from chinawar.places import CITIES
from chinawar.values import Document, FrozenMap, Notation, entry, fold, quoted
from chinawar_ccw.terms import Zone

T = TypeVar("T")

MAX_PLACES = 200  # a search tries every pair of ports, and of cities

Steps = set[tuple[Hex, Hex]]
"""Pairs of hexes that touch, each pair both ways round."""

Hexes = tuple[str, ...]
"""Labels, and blocks from corner to corner such as 0101..0610."""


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
    terrain: FrozenMap[str, Hexes] = entry(default=FrozenMap())
    cities: FrozenMap[Label, City] = entry(default=FrozenMap())
    zones: FrozenMap[Zone, Hexes] = entry(default=FrozenMap())

    def __attrs_post_init__(self) -> None:
        _ = self.ground  # so that a fault is found while its file can still be named

    @cached_property
    def ground(self) -> "Ground":
        return Ground(self)


class Ground:
    def __init__(self, source: Map) -> None:
        with located("first"):
            self.grid = grid = Grid.of(source.size, source.layout, source.labels, source.first)
        self._beside: dict[Hex, list[Hex]] = {}
        self._written: dict[Hex, str] = {}
        self._read: dict[str, Hex] = {}  # a match sets out the same hexes for every order
        with Faults() as faults:
            nowhere: set[Hex] = set()
            no_steps: Steps = set()
            self.sea = faults.spared(self.hexes, "sea", source.sea, otherwise=nowhere)
            self.foreign = faults.spared(self.hexes, "foreign", source.foreign, otherwise=nowhere)
            self.ports = faults.spared(self.on_land, "ports", source.ports, otherwise=nowhere)
            south = faults.spared(self.hexes, "south", source.south or (), otherwise=nowhere)
            self.roads = faults.spared(self._lines, "roads", source.roads, otherwise=no_steps)
            self.rails = faults.spared(self._lines, "rails", source.rails, otherwise=no_steps)
            self.rivers = faults.spared(self._sides, "rivers", source.rivers, otherwise=no_steps)
            self.lakes = faults.spared(self._sides, "lakes", source.lakes, otherwise=no_steps)
            self.terrain = self._areas("terrain", source.terrain, faults)
            self.zones = self._areas("zones", source.zones, faults)
            self.cities = self.by_hex("cities", source.cities, faults)
            for key, places in (("ports", self.ports), ("cities", self.cities)):
                if len(places) > MAX_PLACES:
                    faults.add(BadInput(f"{key}: a map has at most {MAX_PLACES}; list fewer"))
        self.south_is_assumed = source.south is None
        edge = set(grid.row(grid.rows[-1])) if self.south_is_assumed else south
        self.south = edge - self.sea - self.foreign
        self.tracks = self.roads | self.rails
        self.rail_hexes = {here for here, _ in self.rails}
        self.track_hexes = {here for here, _ in self.tracks}
        self.desert = {where for where, kind in self.terrain.items() if fold(kind) == "desert"}

    def points(self, where: Hex) -> int:
        return self.cities[where].points if where in self.cities else 0

    def called(self, *names: str) -> list[Hex]:
        """The hexes of these towns, however the map spells them."""
        return [at for name in names for at in self._by_name.get(CITIES.identity(name), ())]

    @cached_property
    def _by_name(self) -> dict[str, list[Hex]]:
        found: dict[str, list[Hex]] = {}
        for where, city in self.cities.items():
            if city.name:
                found.setdefault(CITIES.identity(city.name), []).append(where)
        return found

    def beside(self, where: Hex) -> list[Hex]:
        """The neighbours that no water parts from it."""
        if where not in self._beside:
            dry = (near for near in self.grid.neighbors(where) if near not in self.sea)
            self._beside[where] = [near for near in dry if (where, near) not in self.lakes]
        return self._beside[where]

    def label(self, where: Hex) -> str:
        if where not in self._written:
            self._written[where] = self.grid.label(where)
        return self._written[where]

    def hex(self, label: str) -> Hex:
        if label not in self._read:
            self._read[label] = self.grid.hex(label)
        return self._read[label]

    def hexes(self, key: str, items: Sequence[str]) -> set[Hex]:
        if all(map(self._read.__contains__, items)):
            return set(map(self._read.__getitem__, items))
        found: list[Hex] = []
        with located(key), Faults() as faults:
            for item in items:
                for word in re.sub(r" *(\.{2,3}|\u2026) *", "..", item).split():
                    found += faults.spared(self._block, word, otherwise=[])
                    if len(found) > 10 * len(self.grid):
                        raise BadInput("it covers the map ten times over; list each hex once")
        return set(found)

    def on_land(self, key: str, items: Sequence[str]) -> set[Hex]:
        found = self.hexes(key, items)
        self._check_dry(key, found)
        return found

    def by_hex(self, key: str, entries: Mapping[Label, T], faults: Faults) -> dict[Hex, T]:
        found: dict[Hex, T] = {}
        for label, value in entries.items():
            with faults.at():
                for where in sorted(self.on_land(key, [label])):
                    if where in found:
                        raise BadInput(f"{key}: {self.grid.label(where)} is given twice; keep one")
                    found[where] = value
        return found

    def _check_dry(self, key: str, hexes: set[Hex]) -> None:
        if not hexes.isdisjoint(self.sea):
            wet = self.grid.sorted_labels(hexes & self.sea)
            cure = "correct the hex, or take it out of sea"
            raise BadInput(*(f"{key}: {label} is sea; {cure}" for label in wet[:5]))

    def _block(self, word: str) -> list[Hex]:
        first, dots, last = word.partition("..")
        if not dots:
            if re.fullmatch(r"\w+-\w+", word):
                raise BadInput(f"{quoted(word)} is not a hex; write a block as 0101..0610")
            return [self.hex(word)]
        layout = self.grid.layout
        corners = (layout.place_of(self.grid.hex(corner)) for corner in (first, last))
        columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
        return [layout.hex_at(column, row) for column in columns for row in rows]

    def _lines(self, key: str, lines: Iterable[str]) -> Steps:
        with located(key), Faults() as faults:
            paths = [faults.spared(self.line, text, otherwise=list[Hex]()) for text in lines]
            if any(len(path) == 1 for path in paths):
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
        found = []
        with Faults() as faults:
            for side in sides:
                with faults.at(key):
                    found.append(self.grid.hexside(side))
        return _both_ways(found)

    def _areas(self, key: str, areas: Mapping[T, Hexes], faults: Faults) -> dict[Hex, T]:
        found: dict[Hex, T] = {}
        for kind, items in areas.items():
            hexes = faults.spared(self.hexes, f"{key}: {kind}", items, otherwise=set[Hex]())
            if twice := hexes & found.keys():
                where = min(twice)
                both = f"both {found[where]} and {kind}"
                faults.add(BadInput(f"{key}: {self.grid.label(where)} is {both}; keep one"))
            found |= dict.fromkeys(hexes, kind)
        return found


def _both_ways(steps: Iterable[tuple[Hex, Hex]]) -> Steps:
    return {step for one, other in steps for step in ((one, other), (other, one))}
