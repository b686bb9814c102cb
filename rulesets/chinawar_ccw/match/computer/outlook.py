"""How a board looks to one side: what each hex is worth, and what could hold or take it."""

from functools import cached_property

from chinawar.hexgrid import Hex
from chinawar_ccw.match.survey import Survey, once
from chinawar_ccw.movement.costs import terrain_of
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.tables import DEFENSE_PLUS, DEFENSE_TIMES, TERRAIN
from chinawar_ccw.terms import MAJOR_CITY, Side

STRIKING_RANGE = {Side.KMT: 5, Side.PLA: 7}
"""The hexes from which a side's units are likely to reach a fight in one turn."""
MARKER = 2.0
"""What a Base Area is worth, in points."""
FACTOR = 0.5
"""And a combat factor, with the game young."""


class _Distances(dict[Hex, int]):
    def __init__(self, centre: Hex) -> None:
        self._centre = centre

    def __missing__(self, where: Hex) -> int:
        self[where] = distance = self._centre.distance(where)
        return distance


@once
def _enemies(look: Survey) -> tuple[list[tuple[Hex, float]], dict[Hex, float]]:
    """Their factors by hex, and the threats that have been worked out from them."""
    stacks = look.board.stacks[look.side.enemy].items()
    enemies = [(where, float(force.attack)) for where, force in stacks if force.fighters]
    return enemies, look.kept.setdefault((look.side, *enemies), {})


class Outlook:
    """Its sums are estimates for planning. An attack is chosen on its exact odds."""

    def __init__(self, look: Survey) -> None:
        self.look, self.side, self.enemy = look, look.side, look.side.enemy
        self.board, self.ground = look.board, look.ground
        self.turns_left = look.state.last_turn - look.state.turn

    def distances(self, where: Hex) -> dict[Hex, int]:
        known = self.look.kept.setdefault(_Distances, {})
        found: _Distances = known.get(where) or known.setdefault(where, _Distances(where))
        return found

    def strength(self, name: str) -> float:
        return float(self.look.counters[name].attack)

    @property
    def factor_worth(self) -> float:
        """Units matter less as the count draws near."""
        return FACTOR * min(1, (self.turns_left + 0.3) / 3)

    def is_ours(self, town: Hex) -> bool:
        return (town in self.board.pla_holds) == (self.side is Side.PLA)

    def worth(self, where: Hex) -> float:
        """Of taking the hex, besides its defenders."""
        points = 0 if self.is_ours(where) else self.ground.points(where)
        is_a_prize = self.side is Side.KMT and where in self.board.bases
        return points + MARKER * is_a_prize * min(1, self.turns_left / 2) + self._opens(where)

    def _opens(self, where: Hex) -> float:
        """A marker, or a town in its area, is attacked from a hex that must first be taken."""
        board, beside = self.board, self.ground.beside
        if self.side is Side.PLA or not self.turns_left or where in board.bases:
            return 0
        near = [
            at for at in beside(where) if at in board.bases and where not in board.held[Side.KMT]
        ]
        footholds = sum(at in board.held[Side.KMT] for marker in near for at in beside(marker))
        return (0.9 + 0.3 * (where in self.ground.rail_hexes)) * bool(near) * (footholds < 2)

    def cover(self, where: Hex) -> tuple[float, float]:
        """What its terrain multiplies a defense by, and adds to it."""
        known = self.look.kept.setdefault(Outlook, {})
        if where not in known:
            chart, times, plus = self.look.referee.sheet(TERRAIN), 1.0, 0.0
            for kind in map(chart.names.find, terrain_of(self.ground, where)):
                times *= float(chart.read(kind, DEFENSE_TIMES))
                plus += chart.read(kind, DEFENSE_PLUS)
            known[where] = times, plus
        found: tuple[float, float] = known[where]
        return found

    def defense(self, where: Hex, side: Side, factors: float | None = None) -> float:
        """With the units that are there, or else with so many factors."""
        force = self.board.at(side, where)
        if factors is None:
            factors = float(sum(force.defenses))
            factors += len(force.of(Kind.COMBAT)) * (side is Side.KMT and where in self.board.forts)
        if side is Side.PLA:
            own = int(where in self.look.control.base_area)
        else:
            own = len(force.of(Kind.HQ)) + (self.board.kmt_city(where) >= MAJOR_CITY)
        if not factors:
            return own
        times, plus = self.cover(where)
        return (factors + own * (side is Side.PLA)) * times + plus

    def held_by(self, where: Hex, factors: float) -> float:
        """Our defense there with so many factors."""
        return self.defense(where, self.side, factors) if factors else 0

    def threat(self, where: Hex) -> float:
        """The enemy factors that could attack the hex next turn."""
        reach, (enemies, known) = STRIKING_RANGE[self.enemy], _enemies(self.look)
        if where not in known:
            near = ((at.distance(where), factors) for at, factors in enemies)
            known[where] = sum(f if d < reach else f / 2 for d, f in near if d <= reach + 1)
        return known[where]

    @cached_property
    def prizes(self) -> dict[Hex, float]:
        """The enemy's towns and markers."""
        hexes = sorted({*self.ground.cities, *self.board.bases})
        theirs = (at for at in hexes if at in self.board.bases or not self.is_ours(at))
        return {where: worth for where in theirs if (worth := self.worth(where))}
