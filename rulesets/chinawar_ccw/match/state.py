"""All that a match holds. Hexes are kept as their labels, so that `game set` can reach them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, ClassVar, Self

from attrs import frozen

from chinawar.adjudication import Ledger, Place
from chinawar.matches import evolve
from chinawar.values import FrozenMap, Named, entry
from chinawar_ccw.board.map import Map
from chinawar_ccw.match.counters import hq_of, side_of
from chinawar_ccw.notebook.ledger import MAX_COUNT, OUTLINE, Clock, Phase
from chinawar_ccw.notebook.new_game import Scenario
from chinawar_ccw.pieces.forces import Unit
from chinawar_ccw.terms import (
    GOOD_LEADERS,
    HQ_ABSENCE,
    LAST_TURN,
    RAIL_LOADS,
    SEA_LOADS,
    Side,
    Zone,
    loads_left,
)

Names = tuple[str, ...]
Hexes = tuple[str, ...]


class Stage(Named):
    SET_UP = "set-up"
    REPLACEMENT = "replacement"
    REINFORCEMENT = "reinforcement"
    MOVEMENT = "movement"
    PAYMENT = "payment"
    UNSTACKING = "unstacking"
    GUERRILLAS = "guerrillas"
    COMBAT = "combat"
    LOSSES = "losses"
    RETREAT = "retreat"
    DISPLACEMENT = "displacement"
    ADVANCE = "advance"
    PLAYER_TURN = "player-turn"
    """What falls due as one begins. It asks nothing."""


_PHASES = {
    Stage.REPLACEMENT: Phase.REPLACEMENT,
    Stage.REINFORCEMENT: Phase.REPLACEMENT,
    Stage.MOVEMENT: Phase.MOVEMENT,
    Stage.UNSTACKING: Phase.MOVEMENT,
    Stage.COMBAT: Phase.COMBAT,
}


@frozen(slots=False)
class Task:
    """Something that a side has yet to settle."""

    stage: Stage
    side: Side
    units: Names = ()
    hex: str = ""
    owed: Fraction = Fraction(0)
    """Factors to lose, or supply units to spend."""
    begun: bool = False
    warned: bool = False
    """Whether the side has just been told what it would regret."""


@frozen(slots=False, kw_only=True)
class Doings:
    """What has been done in this player-turn."""

    new: Names = ()
    rebuilt: Names = ()
    reassigned: tuple[Zone, ...] = ()
    moved: FrozenMap[str, Fraction] = entry(default=FrozenMap(), low=0)
    """The MP that each unit has spent."""
    rail_used: int = entry(default=0, low=0, high=RAIL_LOADS)
    sea_used: int = entry(default=0, low=0, high=SEA_LOADS)
    blocked: Hexes = ()
    unblocked: Hexes = ()
    """These two are the guerrillas that have rolled."""
    landed: Hexes = ()
    """Aircraft that have carried supply."""
    building: Names = ()
    """Supply units that become fortresses as the Movement Phase ends."""
    laid: Hexes = ()
    """Guerrillas that were placed."""
    aim: str = ""
    """The hex of an attack whose units are yet to be named."""
    attackers: Names = ()
    fought: Names = ()
    """Those of them that attacked regular units."""
    hunters: Names = ()
    hunted: Hexes = ()
    attacked: tuple[str, ...] = ()
    """Hexes, and the units that defended them."""
    retreated: Names = ()
    fed: Names = ()
    """Supply units that have fed an attack."""

    @property
    def loads_left(self) -> tuple[int, int]:
        return loads_left(self.rail_used, self.sea_used)


@frozen(slots=False, kw_only=True)
class State(Ledger):
    map: Map
    scenario: Scenario | None = None
    turn: int = entry(default=1, low=1, high=LAST_TURN)
    last_turn: int = entry(default=LAST_TURN, low=1, high=LAST_TURN)
    side: Side = Side.KMT
    agenda: tuple[Task, ...] = ()
    doings: Doings = Doings()
    struck: Hexes = ()
    """Those that were attacked in the last player-turn."""
    winners: tuple[Side, ...] = ()
    off_map: FrozenMap[Side, int] = entry(default=FrozenMap(), low=0)
    """The points that a scenario leaves out of play."""
    needed: int | None = entry(default=None, low=0)
    """The PLA points that win one of our scenarios."""

    counters: FrozenMap[str, Unit] = entry(default=FrozenMap())
    at: FrozenMap[str, str] = entry(default=FrozenMap())
    """Those on the map, in the order of their coming to their hexes."""
    unused: Names = ()
    """Those that have not been in play. Any other that is off the map has been eliminated."""
    clocks: FrozenMap[str, Clock] = entry(default=FrozenMap())
    """Of each isolated unit, and by its hex of each isolated fortress."""

    pla_holds: Hexes = ()
    captured: Hexes = ()
    forts: Hexes = ()
    aircraft: Hexes = ()
    leaders: tuple[Zone, ...] = ()
    """The commands that have a +1."""
    idle_leaders: int = entry(default=0, low=0, high=GOOD_LEADERS)
    hq_due: FrozenMap[Zone, int] = entry(default=FrozenMap(), low=1, high=LAST_TURN + HQ_ABSENCE)
    hq_retreated: tuple[Zone, ...] = ()
    abandoned: tuple[Zone, ...] = ()

    conventional: bool = False
    guerrillas: Hexes = ()
    fired: FrozenMap[str, int] = entry(default=FrozenMap(), low=0, high=LAST_TURN)
    bases: Hexes = ()
    new_bases: Hexes = ()
    bases_due: int = entry(default=0, low=0, high=MAX_COUNT)
    bases_lost: int = entry(default=0, low=0, high=MAX_COUNT)
    garrison_bases: tuple[Zone, ...] = ()
    penalized: tuple[Zone, ...] = ()
    still_short: tuple[Zone, ...] = ()

    phases: ClassVar[Mapping[str, str]] = OUTLINE

    @property
    def task(self) -> Task:
        return self.agenda[0]

    @property
    def spare(self) -> Names:
        return tuple(name for name in self.unused if name not in self.at)

    @property
    def dead(self) -> Names:
        """The dead pile."""
        return self._eliminated(for_good=False)

    @property
    def gone(self) -> Names:
        """Guns and Ningsia's supply, which never return (19.4.2.B, 12.4.C)."""
        return self._eliminated(for_good=True)

    def _eliminated(self, *, for_good: bool) -> Names:
        lost = self.counters.keys() - self.at.keys() - set(self.unused)
        units = ((name, unit) for name, unit in self.counters.items() if name in lost)
        return tuple(n for n, unit in units if (unit.is_gun or unit.is_ningsia_supply) is for_good)

    @property
    def hq_lost(self) -> tuple[Zone, ...]:
        return tuple(z for z in Zone if hq_of(z) in self.counters and hq_of(z) not in self.at)

    @property
    def phase(self) -> str:
        for task in self.agenda:
            if task.stage in (Stage.SET_UP, Stage.GUERRILLAS):
                return f"{task.side.name} {task.stage.capitalize()}"
            if task.stage in _PHASES:
                return _PHASES[task.stage].of(task.side)
        return "Over"

    @property
    def points(self) -> dict[Side, int]:
        ground = self.map.ground
        pla = sum(ground.points(ground.hex(label)) for label in self.pla_holds)
        kmt = sum(city.points for city in ground.cities.values()) - pla
        return {s: n + self.off_map.get(s, 0) for s, n in ((Side.PLA, pla), (Side.KMT, kmt))}

    def place(self) -> Place:
        note = ", ".join(f"{side.name} {points}" for side, points in self.points.items())
        if self.winners:
            note += f": the {self.winners[0].name} wins" if len(self.winners) == 1 else ": a draw"
        return Place(str(self.turn), self.phase, not self.agenda, note)

    def seats(self) -> Iterable[str]:
        return [side.value for side in Side]

    def names(self) -> Iterable[str]:
        return self.at

    def on_map(self, side: Side) -> list[str]:
        """In the order of the counter mix."""
        return [name for name in self.counters if name in self.at and side_of(name) is side]

    def with_counter(self, name: str) -> str:
        return f"{name} ({self.counters[name].counter})"

    def is_resting(self, gun: str) -> bool:
        """Whether it fired in this turn or the last (16.6)."""
        return self.fired.get(gun, -1) >= self.turn - 1

    def did(self, **changes: Any) -> Self:
        return evolve(self, doings=evolve(self.doings, **changes))

    def first(self, *tasks: Task) -> Self:
        """These come before all else."""
        return evolve(self, agenda=(*tasks, *self.agenda))

    def with_task(self, **changes: Any) -> Self:
        return evolve(self, agenda=(evolve(self.task, **changes), *self.agenda[1:]))

    def finished(self) -> Self:
        return evolve(self, agenda=self.agenda[1:])
