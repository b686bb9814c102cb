"""A Movement Phase as jobs, the most pressing first. Each takes the units that it needs.

The plan is made afresh for every order. A unit that has moved keeps the job that it went to,
because a job is first offered the units that already stand where it wants them.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from chinawar.hexgrid import Hex
from chinawar_ccw.campaign.check import headcounts
from chinawar_ccw.match.computer.outlook import Outlook
from chinawar_ccw.match.steps.moving import MOVE
from chinawar_ccw.match.steps.step import Intent, Verb
from chinawar_ccw.match.steps.travel import travel
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.pieces.war_zones import garrison_needed
from chinawar_ccw.terms import Side, Zone

MOST_HEXES = 10
"""That any unit marches."""


class Idea(NamedTuple):
    verb: Verb
    intent: Intent
    why: str
    rule: str = "8.1"


Ideas = Iterator[Idea]
Posts = dict[str, Hex]
"""Where each unit of a job is to stand."""


class Plan:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.look = outlook, outlook.look
        look = self.look
        self.free = {name for name in look.on_map[look.side] if look.counters[name].fights}
        """The fighters that have no job yet."""
        self.guards: set[str] = set()
        """Those whose job is to hold a town."""
        self.spare = Counter[Zone | None](dict.fromkeys((*Zone, None), len(self.free)))
        """Of each zone's garrison."""
        if look.side is Side.KMT and outlook.turns_left > 1:
            for zone, units in headcounts(look.board).items():
                if zone not in look.state.penalized:
                    self.spare[zone] = units - garrison_needed(zone)

    def may_move(self, name: str) -> bool:
        """It moves each unit once."""
        return name not in self.look.doings.moved and name not in self.look.doings.building

    def reach(self, name: str, *, carried: bool = False) -> set[Hex]:
        if not self.may_move(name):
            return set()
        going = travel(self.look, name)
        return going.surely() if carried else going.on_foot

    def near(self, where: Hex, hexes: int) -> list[str]:
        """The free fighters within so many hexes, the nearest first."""
        apart, hex_of = self.outlook.distances(where), self.look.hex_of
        distances = [(d, name) for name in self.free if (d := apart[hex_of[name]]) <= hexes]
        return [name for _, name in sorted(distances)]

    def keeps_garrison(self, name: str, to: Hex, posts: Posts) -> bool:
        zones = self.look.ground.zones
        home = zones.get(self.look.hex_of[name])
        leaving = sum(
            zones.get(self.look.hex_of[n]) is home is not zones.get(at) for n, at in posts.items()
        )
        return zones.get(to) is home or self.spare[home] > leaving

    def has_room(self, name: str, where: Hex, posts: Posts) -> bool:
        look = self.look
        coming = [n for n, at in posts.items() if at == where and look.hex_of[n] != where]
        units = look.force([*look.fighters_in(where), *coming, name]).units
        return not coming or not look.stacking[look.side].faults(where, units)

    def post_for(
        self, name: str, wanted: Sequence[Hex], posts: Posts, *, carried: bool = False
    ) -> Hex | None:
        """The first of these hexes that it stands in, or else the first that it can go to."""
        if (here := self.look.hex_of[name]) in wanted:
            return here
        reach = self.reach(name, carried=carried)
        fit = (at for at in wanted if at in reach and self.has_room(name, at, posts))
        return next((at for at in fit if self.keeps_garrison(name, at, posts)), None)

    def given(self, posts: Posts, why: str) -> Ideas:
        """The units take the job. Supply goes last, to find its escort there."""
        self.free -= posts.keys()
        for name in sorted(posts, key=lambda name: self.look.counters[name].kind is Kind.SUPPLY):
            if posts[name] != self.look.hex_of[name]:
                yield from self.sent(name, posts[name], why)

    def sent(self, name: str, where: Hex, why: str) -> Ideas:
        """Supply that it alone escorts in a ZOC gets away first."""
        look = self.look
        if look.counters[name].kind is not Kind.SUPPLY and travel(look, name).mover.strands_supply:
            for supply in look.names_in(look.hex_of[name], Kind.SUPPLY):
                if safe := sorted(self.safe_for_supply(self.reach(supply)), key=where.distance):
                    yield Idea(MOVE, Intent((supply,), safe[0]), "its escort is leaving")
        yield Idea(MOVE, Intent((name,), where), why)

    def safe_for_supply(self, hexes: Iterable[Hex]) -> list[Hex]:
        return sorted(filter(self.look.control.is_safe_for_supply, hexes))

    def fed(self, hexes: Collection[Hex]) -> list[Hex]:
        """Those that a supply route reaches, if any is."""
        reached = self.look.lines[self.look.side].reached()
        return sorted(where for where in hexes if where in reached) or sorted(hexes)
