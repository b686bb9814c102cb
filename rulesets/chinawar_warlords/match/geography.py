"""The province sheet as a match plays on it: read once, and with stand-ins as firm as the rest."""

from functools import cache, lru_cache
from typing import NamedTuple

from chinawar.hexgrid import cheapest
from chinawar.matches import Umpire
from chinawar_warlords import tables
from chinawar_warlords.match.position import Position
from chinawar_warlords.movement.march import entry_cost
from chinawar_warlords.provinces.atlas import ABROAD, Atlas
from chinawar_warlords.provinces.current_values import Value
from chinawar_warlords.terms import FORCED_ALLOWANCE


class Area(NamedTuple):
    name: str
    exits: tuple[tuple[str, int], ...]
    """Each neighbour, and what it costs to enter from here."""
    mountains: tuple[str, ...] = ()
    resource: int = 0
    forage: int = 0
    rough: bool = False
    port: bool = True
    by_mongolia: bool = False


class Way(NamedTuple):
    mp: int
    over_mountains: bool


class Geography:
    def __init__(self, areas: tuple[Area, ...]) -> None:
        self.areas = {area.name: area for area in areas}
        self.exits = {area.name: dict(area.exits) for area in areas}
        self.ports = [area.name for area in areas if area.port]
        nothing = frozenset[str]()
        self.near = {name: frozenset(self.ways(name, nothing, nothing)) for name in self.areas}
        """All that a forced march could reach."""

    @lru_cache(maxsize=8192)  # noqa: B019 - there is one for each map, and it is kept anyway
    def ways(self, start: str, halts: frozenset[str], closed: frozenset[str]) -> dict[str, Way]:
        """Where a regular army can march. It may enter one of `halts`, but go no further (12.2)."""

        def cost(here: str, there: str) -> int | None:
            is_barred = there in closed or (here in halts and here != start)
            return None if is_barred else self.exits[here][there]

        routes = cheapest([start], self.exits.__getitem__, cost, FORCED_ALLOWANCE)
        return {
            name: Way(int(mp), name in self.areas[routes.path(name)[-2]].mountains)
            for name, mp in sorted(routes.costs.items())
            if name != start
        }

    def resource(self, position: Position, name: str, guerrillas: int) -> Value:
        return Value(self.areas[name].resource, True, name in position.famine, guerrillas)

    def forage(self, position: Position, name: str, guerrillas: int) -> Value:
        return Value(self.areas[name].forage, True, name in position.famine, guerrillas)


_shared = lru_cache(maxsize=8)(Geography)


def _read(umpire: Umpire) -> Geography:
    referee = umpire.referee
    board = Atlas(referee)

    def area(name: str) -> Area:
        exits = tuple(
            (
                there,
                entry_cost(
                    referee,
                    there not in ABROAD and board.read(there, tables.ROUGH).value,
                    there in board.mountains(name),
                ),
            )
            for there in board.adjacent(name)
        )
        if name in ABROAD:
            return Area(name, exits)
        resource, forage = (board.read(name, c).value for c in (tables.RESOURCE, tables.FORAGE))
        facts = (board.read(name, c).value for c in (tables.ROUGH, tables.COAST, tables.MONGOLIA))
        return Area(name, exits, tuple(board.mountains(name)), resource, forage, *facts)

    return _shared(tuple(map(area, (*board.provinces, *ABROAD))))


def geography(umpire: Umpire) -> Geography:
    return umpire.remembered(_read)


@cache
def word_for(province: str) -> str:
    """As an order spells it."""
    return province.lower().replace(" ", "-")
