"""Section 11 as questions: is this unit in supply, and may it attack?"""

from collections.abc import Collection
from functools import cached_property
from itertools import combinations

from chinawar.adjudication import Referee
from chinawar.hexgrid import Hex, Routes, flood
from chinawar_ccw.board.position import Board
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.pieces.forces import Kind, Unit, only_ningsias
from chinawar_ccw.rulings import OnlyMarkerBlocksSupply
from chinawar_ccw.terms import Side

ATTACK_SUPPLY_RANGE = 2  # 11.4.1.A


class SupplyLines:
    def __init__(self, control: Control, side: Side) -> None:
        self.control, self.side = control, side
        self.board = board = control.board
        self.ground = ground = board.ground
        self.enemies = set(board.stacks[side.enemy])
        self.bases: set[Hex] = set()
        if side is Side.KMT:
            self.zoc = control.pla_units - board.held[side]  # 11.1.B
            self.bases = control.base_area - board.held[side]  # 11.1.E
            if self.bases and control.referee.ruled(OnlyMarkerBlocksSupply.ON):
                self.bases &= board.bases
            # A port may stand for an edge that is off the map, and then closes as any port does.
            edge = ground.south - ground.ports.difference(ground.grid.row(ground.grid.rows[-1]))
            sources = edge | ((board.aircraft | ground.ports) - board.pla_holds)  # 11.2.2
        else:
            self.zoc = control.of(Side.KMT) - board.held[side]
            sources = control.base_area  # 11.2.1
        self._closed_abroad = self.enemies | self.zoc | self.bases | ground.sea
        self.closed = self._closed_abroad | ground.foreign
        self.sources = sources - self.closed

    def route(self, start: Hex) -> list[Hex] | None:
        """A shortest route from the hex to a source, both included."""
        if not (entries := self._entries(start)):
            return None
        routes = self._routes(start)
        first = min(entries, key=routes.costs.__getitem__)
        return ([start] if first != start else []) + routes.path(first)[::-1]

    def supplies(self, start: Hex) -> bool:
        return bool(self._entries(start))

    def reached(self) -> Collection[Hex]:
        """The open hexes that a route joins to a source."""
        return self._at_home.costs.keys()

    def _entries(self, start: Hex) -> list[Hex]:
        """Where a route can be joined. It leaves its first hex, and does not pass through it."""
        routes = self._routes(start)
        if start in self.sources or (start in routes and start not in self.ground.desert):
            return [start]
        return [n for n in self.ground.beside(start) if n in routes and self._may_leave(n, start)]

    def _may_leave(self, here: Hex, there: Hex) -> bool:
        ground = self.ground
        return here not in ground.desert or here in self.sources or (here, there) in ground.tracks

    def _routes(self, start: Hex) -> Routes[Hex]:
        sheltering = self.side is Side.PLA and start in self.ground.foreign  # 17.5.B
        return self._from_abroad if sheltering else self._at_home

    @cached_property
    def _at_home(self) -> Routes[Hex]:
        return self._spread(self.closed)

    @cached_property
    def _from_abroad(self) -> Routes[Hex]:
        return self._spread(self._closed_abroad)

    def _spread(self, closed: set[Hex]) -> Routes[Hex]:
        """Outward from all the sources at once."""
        lakes, tracks = self.ground.lakes, self.ground.tracks
        desert = self.ground.desert - self.sources

        def is_open(here: Hex, there: Hex) -> bool:
            if there in closed or (here, there) in lakes:
                return False
            return (here not in desert and there not in desert) or (here, there) in tracks  # 11.1.C

        return flood(sorted(self.sources), self.board.grid.adjacency.__getitem__, is_open)

    def cordon(self, pocket: set[Hex]) -> set[Hex]:
        """The hexes at which every route out of a pocket comes to a stop."""
        return {near for here in pocket for near in self.board.grid.neighbors(here)} - pocket

    def pocket(self, start: Hex) -> set[Hex]:
        """The hexes that a route from an isolated hex can reach."""
        ground = self.ground
        sheltering = self.side is Side.PLA and start in ground.foreign
        closed = self._closed_abroad if sheltering else self.closed

        def is_open(here: Hex, there: Hex) -> bool:
            dry = {here, there} & ground.desert - {start}
            return there not in closed and (not dry or (here, there) in ground.tracks)

        return set(flood([start], ground.beside, is_open).costs)

    def depots(self, start: Hex) -> dict[Hex, list[Unit]]:
        """The supply units that can feed an attack from this hex, nearest first (11.4.1)."""
        near = flood(
            [start],
            self.ground.beside,
            lambda _, there: there not in self.closed,
            budget=ATTACK_SUPPLY_RANGE,
        )
        found = {
            where: [
                unit
                for unit in self.board.at(Side.KMT, where).of(Kind.SUPPLY)
                if not unit.is_ningsia_supply or start == self._ningsia(where)  # 12.4.B
            ]
            for where in near.costs
        }
        return {where: units for where, units in found.items() if units}

    def _ningsia(self, supply: Hex) -> Hex:
        """The city. On a map that does not name it, it is where its supply unit stands."""
        return next(iter(self.ground.called("Ningsia")), supply)


def feeders(
    depots: Collection[dict[Hex, list[Unit]]], first: Collection[Hex] = ()
) -> dict[Hex, list[Unit]]:
    """From each attacker's `depots`: the fewest that feed them all, besides those to use `first`.

    Ningsia's, which never returns, is used last.
    """
    units = {where: units for found in depots for where, units in found.items()}
    ranked = sorted(units, key=lambda at: only_ningsias(units[at]))
    enough = (
        chosen
        for number in range(1, min(len(depots), len(ranked)) + 1)
        for chosen in combinations(ranked, number)
        if all(not found.keys().isdisjoint(chosen) for found in depots)
    )
    used = (
        min(enough, key=lambda some: sum(at not in first for at in some)) if first else next(enough)
    )
    return {where: units[where] for where in used}


def assume_sources(referee: Referee, board: Board, side: Side) -> None:
    if side is Side.KMT and board.ground.south_is_assumed:
        referee.assume("row {} is the south edge", board.grid.rows[-1])
    referee.assume("no base or route is off the map")
