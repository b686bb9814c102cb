"""What every question about the board takes: a position, a sketch, or one amended by the other."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import attrgetter
from typing import Any, TypeVar

from attrs import evolve

from chinawar.adjudication import Action, Input, Referee, flag, option
from chinawar.errors import BadInput, located
from chinawar.hexgrid import MapSize
from chinawar.values import FrozenMap, quoted, reader
from chinawar_ccw.board.map import City, Ground, Hexes, Label, Map
from chinawar_ccw.board.position import Board, Position
from chinawar_ccw.pieces.forces import Force
from chinawar_ccw.tables import TERRAIN
from chinawar_ccw.terms import LAST_TURN, Side, Zone

Outcome = TypeVar("Outcome")
T = TypeVar("T")

_MAP_LISTS = ("sea", "foreign", "ports", "roads", "rails", "rivers", "lakes")
_PIECE_LISTS = ("bases", "new_bases", "forts", "guerrillas", "aircraft", "pla_holds")
_BOARD_INPUTS = attrgetter(
    "position",
    "map",
    "map_file",
    "kmt",
    "pla",
    "cities",
    "zones",
    "south",
    *_MAP_LISTS,
    *_PIECE_LISTS,
)
_ORDINARY = {Side.KMT: "unit", Side.PLA: "1-8"}


class OnBoard(Action[Outcome], kw_only=True, group="A board"):
    terrain: Input[Hexes] = option(
        "terrain, as in 0505:rough; for an attack with no board, as in rough,river", default=()
    )
    conventional: bool = flag("the PLA has changed to Conventional Warfare")
    turn: int | None = option("the game turn", default=None, low=1, high=LAST_TURN)
    position: Input[Position | None] = option("a position's file", default=None)
    map: Input[MapSize | None] = option("a sketch's size", default=None, metavar="COLUMNSxROWS")
    map_file: Input[Map | None] = option("a map's file, to sketch the pieces on", default=None)
    kmt: Input[Hexes] = option("KMT hexes, as in 0505,0506:4+hq", default=(), metavar="HEX,...")
    pla: Input[Hexes] = option("PLA hexes, as in 0404,0405:2-10", default=(), metavar="HEX,...")
    bases: Input[Hexes] = option("Base Area markers", default=(), metavar="HEX,...")
    new_bases: Input[Hexes] = option("markers placed this turn", default=(), metavar="HEX,...")
    forts: Input[Hexes] = option("fortresses", default=(), metavar="HEX,...")
    guerrillas: Input[Hexes] = option("guerrillas", default=(), metavar="HEX,...")
    aircraft: Input[Hexes] = option("aircraft paid for as sources", default=(), metavar="HEX,...")
    cities: Input[Hexes] = option(
        "towns and cities, as in 0404:2,0505:Peking:5", default=(), metavar="HEX:POINTS,..."
    )
    ports: Input[Hexes] = option("ports", default=(), metavar="HEX,...")
    pla_holds: Input[Hexes] = option("PLA-held towns and ports", default=(), metavar="HEX,...")
    roads: Input[Hexes] = option("roads, as in 0501..0505-0605", default=(), metavar="LINE,...")
    rails: Input[Hexes] = option("railways", default=(), metavar="LINE,...")
    rivers: Input[Hexes] = option("river hexsides", default=(), metavar="HEX-HEX,...")
    lakes: Input[Hexes] = option("all-blue hexsides", default=(), metavar="HEX-HEX,...")
    sea: Input[Hexes] = option("sea, as in 1201..1210", default=(), metavar="HEX,...")
    foreign: Input[Hexes] = option("Mongolia and Korea", default=(), metavar="HEX,...")
    zones: Input[Hexes] = option("war zones", default=(), metavar="HEX..HEX:ZONE,...")
    south: Input[Hexes | None] = option(
        "the south edge, or none, if it is not the last row", default=None, metavar="HEX,..."
    )

    @property
    def has_board(self) -> bool:
        return any(_BOARD_INPUTS(self))

    def validate(self) -> None:
        if sum(source is not None for source in (self.position, self.map, self.map_file)) != 1:
            raise BadInput("give one board: --position FILE, --map 12x10, or --map-file FILE")
        _ = self.given_board

    def board(self, referee: Referee) -> Board:
        """The board, once the verdict has been told what it takes for granted."""
        board = self.given_board
        check_terrain(referee, "terrain", dict.fromkeys(board.ground.terrain.values()))
        if self.map:
            referee.assume("hexes not listed are clear and empty")
            places = board.ground.cities.keys() | board.ground.ports
            if places - board.held[Side.KMT] - board.pla_holds:
                other = "other " if self.pla_holds else ""
                referee.assume("{}empty towns and ports are the KMT's", other)  # 5.0.C
        return board

    @cached_property
    def given_board(self) -> Board:
        """The board as it was typed, for a caller that has no verdict to write."""
        start = self.position or Position(map=self.map_file or reader(Map)({"size": self.map}))
        changes = _added(start, self, _PIECE_LISTS)
        if (amended := self._amended(start.map)) is not start.map:
            changes["map"] = amended
        if self.kmt or self.pla:
            changes |= {side.value: self._stacks(start.board, side) for side in Side}
        if self.turn:
            changes["turn"] = self.turn
        if self.conventional:
            changes["conventional"] = True
        return (evolve(start, **changes) if changes else start).board

    def _amended(self, start: Map) -> Map:
        changes, ground = _added(start, self, _MAP_LISTS), start.ground
        if self.south is not None:
            changes["south"] = self.south
        if self.terrain:
            changes["terrain"] = _areas(start.terrain, _pairs("terrain", self.terrain, "rough"))
        if self.zones:
            pairs = _pairs("zones", self.zones, "honan")
            changes["zones"] = _areas(start.zones, ((hexes, Zone(zone)) for hexes, zone in pairs))
        if self.cities:
            cities = {Label(ground.grid.label(at)): city for at, city in ground.cities.items()}
            for hexes, city in _pairs("cities", self.cities, "4"):
                cities |= dict.fromkeys(_labels(ground, "cities", hexes), City.parse(city))
            changes["cities"] = FrozenMap(cities)
        return evolve(start, **changes) if changes else start

    def _stacks(self, start: Board, side: Side) -> FrozenMap[Label, Force]:
        """A hex that is typed replaces that side's stack in the position."""
        typed: dict[Label, Force] = {}
        for item in getattr(self, side):
            hexes, _, units = item.partition(":")
            for label in _labels(start.ground, side, hexes):
                if label in typed:
                    raise BadInput(f"{side}: {label} is given twice; write a stack as {label}:1+1")
                with located(f"{side}: {label}"):
                    typed[label] = Force.parse(units or _ORDINARY[side])
        kept = {Label(start.label(where)): force for where, force in start.stacks[side].items()}
        return FrozenMap(kept | typed)


def check_terrain(referee: Referee, where: str, kinds: Iterable[str]) -> None:
    """Each kind on the map must be a row of the terrain chart."""
    with located(where):
        for kind in kinds:
            referee.sheet(TERRAIN).names.find(kind)


def _added(start: object, typed: object, names: Iterable[str]) -> dict[str, Any]:
    return {n: getattr(start, n) + getattr(typed, n) for n in names if getattr(typed, n)}


def _labels(ground: Ground, key: str, hexes: str) -> list[Label]:
    return [Label(label) for label in ground.grid.sorted_labels(ground.hexes(key, [hexes]))]


def _pairs(key: str, items: Iterable[str], example: str) -> Iterator[tuple[str, str]]:
    for item in items:
        hexes, _, value = (part.strip() for part in item.partition(":"))
        if not (hexes and value):
            raise BadInput(f"{key}: cannot read {quoted(item)}; write it like 0505:{example}")
        yield hexes, value


def _areas(start: FrozenMap[T, Hexes], pairs: Iterable[tuple[str, T]]) -> FrozenMap[T, Hexes]:
    areas = dict(start)
    for hexes, kind in pairs:
        areas[kind] = (*areas.get(kind, ()), hexes)
    return FrozenMap(areas)
