"""A `Position` as its owner writes it, and its `Board`, checked and ready for questions."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from attrs import frozen

from chinawar.errors import BadInput, Faults, located
from chinawar.hexgrid import Hex
from chinawar.values import Document, FrozenMap, entry, listed, reader, repeated
from chinawar_ccw.board.map import Hexes, Label, Map
from chinawar_ccw.pieces.forces import Force, Kind, Unit
from chinawar_ccw.terms import LAST_TURN, MAJOR_CITY, Side, Zone

NOBODY = Force()
_LISTED = 12


@frozen(slots=False, kw_only=True)
class Position(Document):
    """The pieces on a map, and what the players remember about them."""

    map: Map
    turn: int | None = entry(default=None, low=1, high=LAST_TURN)
    conventional: bool = False
    bases: Hexes = ()
    new_bases: Hexes = ()
    """Markers that were placed this turn."""
    forts: Hexes = ()
    guerrillas: Hexes = ()
    aircraft: Hexes = ()
    pla_holds: Hexes = ()
    """The towns, cities and ports that the PLA was the last to pass through."""
    captured: Hexes = ()
    """The cities that the PLA has ever taken."""
    hq_lost: tuple[Zone, ...] = ()
    hq_retreated: tuple[Zone, ...] = ()
    abandoned: tuple[Zone, ...] = ()
    inverted: tuple[str, ...] = ()
    leaders: FrozenMap[Zone, int] = entry(default=FrozenMap(), low=0, high=1)
    kmt: FrozenMap[Label, Force] = entry(default=FrozenMap())
    pla: FrozenMap[Label, Force] = entry(default=FrozenMap())

    def __attrs_post_init__(self) -> None:
        _ = self.board

    @cached_property
    def board(self) -> "Board":
        return Board(self)


class Pieces(NamedTuple):
    """Some or all of the pieces in one hex."""

    where: Hex
    side: Side
    force: Force

    @property
    def lead(self) -> Unit:
        """The one that a question about a single unit means."""
        return (self.force.of(Kind.COMBAT) or self.force.fighters or self.force.units)[0]


class Board:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.ground = ground = position.map.ground
        self.grid = ground.grid
        self.label = ground.label
        self.derived: dict[object, set[Hex]] = {}
        with Faults() as faults:
            self._set_out(faults)
            self.hqs = self._hqs(faults)
            self._check(faults)

    def _set_out(self, faults: Faults) -> None:
        def on_land(key: str, items: Hexes) -> set[Hex]:
            return faults.spared(self.ground.on_land, key, items, otherwise=set())

        position = self.position
        self.stacks = {side: self._stacks(side, faults) for side in Side}
        self.new_bases = on_land("new-bases", position.new_bases)
        self.bases = on_land("bases", position.bases) | self.new_bases
        self.forts = on_land("forts", position.forts)
        self.guerrillas = on_land("guerrillas", position.guerrillas)
        self.aircraft = on_land("aircraft", position.aircraft)
        self.captured = on_land("captured", position.captured)
        # A supply unit alone holds nothing: the enemy's approach destroys it (12.3.A).
        self.held = {side: self.holding(side, Kind.COMBAT, Kind.CP, Kind.HQ) for side in Side}
        retaken = self.holding(Side.KMT, Kind.COMBAT, Kind.CP)
        self.pla_holds = (on_land("pla-holds", position.pla_holds) - retaken) | self.held[Side.PLA]

    def _stacks(self, side: Side, faults: Faults) -> dict[Hex, Force]:
        stacks = self.ground.by_hex(side, getattr(self.position, side), faults)
        for where, force in stacks.items():
            with faults.at(f"{side}: {self.label(where)}"):
                force.check_side(side)
                if Kind.GUERRILLA in force.kinds:
                    raise BadInput("list a guerrilla's hex under guerrillas")
                if force.hexes:
                    raise BadInput("a unit here needs no @HEX; leave it out")
        return {where: force for where, force in stacks.items() if force}

    def _hqs(self, faults: Faults) -> dict[Zone | None, Hex]:
        """An HQ that names no command is that of the units with it."""
        hqs: dict[Zone | None, Hex] = {}
        for where, force in self.stacks[Side.KMT].items():
            for hq in force.of(Kind.HQ):
                command = hq.command or next((u.command for u in force.of(Kind.COMBAT)), None)
                if command and command in hqs:
                    both = f"{self.label(hqs[command])} and {self.label(where)}"
                    faults.add(BadInput(f"kmt: the {command.title()} HQ is in {both}; keep one"))
                if command in self.position.hq_lost:
                    at = self.label(where)
                    faults.add(BadInput(f"hq-lost: the {command} HQ is in {at}; keep one"))
                hqs[command] = where
        return hqs

    def _check(self, faults: Faults) -> None:
        kmt, pla = (self.stacks[side].keys() for side in Side)
        no_airfield = {where for where in self.aircraft if self.ground.points(where) < MAJOR_CITY}
        for key, hexes, fault in (
            ("pla", kmt & pla, "holds KMT pieces too, and enemies never share a hex; move one"),
            ("forts", self.forts & pla, "holds the PLA, which destroys a fortress; take it out"),
            ("aircraft", no_airfield, "is no city of 3 or more points; add it under cities"),
        ):
            for label in self.labels(hexes):
                faults.add(BadInput(f"{key}: {label} {fault}"))

    def at(self, side: Side, where: Hex) -> Force:
        return self.stacks[side].get(where, NOBODY)

    def holding(self, side: Side, *kinds: Kind) -> set[Hex]:
        return {
            where for where, force in self.stacks[side].items() if not force.kinds.isdisjoint(kinds)
        }

    def pieces(self, text: str) -> Pieces:
        """What 0505 names, or with 0505:4+cp only those units."""
        label, _, asked = text.partition(":")
        where = self.grid.hex(label)
        for side in Side:
            if force := self.at(side, where):
                with located(self.label(where)):
                    picked = force.without(reader(Force)(asked))[1] if asked else force
                return Pieces(where, side, picked or force)
        raise BadInput(f"no unit is in {self.label(where)}; put one there with --kmt or --pla")

    def several(self, texts: Iterable[str]) -> list[Pieces]:
        found = [self.pieces(text) for text in texts]
        if repeated(pieces.where for pieces in found):
            raise BadInput("a hex is named twice; name it once, as in 0505 or 0505:4+3")
        return found

    def kmt_city(self, where: Hex) -> int:
        """The points of a town or city that the KMT controls, or else 0 (5.0.C)."""
        return 0 if where in self.pla_holds else self.ground.points(where)

    def changes_hands(self, where: Hex, side: Side) -> bool:
        """Whether a combat unit of that side would take a town or city by entering it (5.0.C)."""
        return where in self.ground.cities and (where in self.pla_holds) == (side is Side.KMT)

    def lone_supply(self) -> set[Hex]:
        """The supply units that a PLA ZOC would destroy (12.3.A)."""
        return self.holding(Side.KMT, Kind.SUPPLY) - self.held[Side.KMT]

    def hq_zone(self, command: Zone | None) -> Zone | None:
        """An HQ that is not on the board is taken to be at home."""
        return self.ground.zones.get(self.hqs[command]) if command in self.hqs else command

    def hq_is_out(self, command: Zone) -> bool:
        """Whether its HQ has left its home zone (13.9)."""
        return self.hq_zone(command) not in (None, command)

    def is_away(self, command: Zone | None, where: Hex) -> bool:
        """Whether a unit of the command, in that hex, is in another zone than its HQ (13.2)."""
        zone, hq = self.ground.zones.get(where), self.hq_zone(command)
        return bool(zone and hq) and zone is not hq and command not in self.position.hq_lost

    def labels(self, hexes: Iterable[Hex]) -> tuple[str, ...]:
        return self.grid.sorted_labels(hexes)

    def named(self, hexes: Iterable[Hex], conjunction: str = "and") -> str:
        return some(self.labels(hexes), conjunction)

    def joined(self, route: Iterable[Hex]) -> str:
        return " ".join(map(self.label, route))


def some(labels: tuple[str, ...], conjunction: str = "and") -> str:
    """Hexes for a sentence: a long list is cut short, since the outcome has them all."""
    if len(labels) > _LISTED:
        labels = (*labels[: _LISTED - 2], f"{len(labels) - _LISTED + 2} more")
    return listed(labels, conjunction) or "none"
