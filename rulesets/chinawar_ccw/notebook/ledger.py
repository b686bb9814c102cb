"""What a saved game holds."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import pairwise, product
from typing import ClassVar

from attrs import frozen

from chinawar.adjudication import Ledger, Place
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, Named, entry, quoted, repeated
from chinawar_ccw.notebook.names import UNNAMED_GUNS, known_as
from chinawar_ccw.pieces.forces import Force, Unit
from chinawar_ccw.pieces.warfare import has_changed
from chinawar_ccw.reinforcements.allowances import KMT_FACTORS
from chinawar_ccw.terms import (
    ALL_POINTS,
    BASE_MARKERS,
    GOOD_LEADERS,
    GUNS,
    HQ_ABSENCE,
    LAST_TURN,
    MARKERS_AT_START,
    PLA_POINTS_AT_START,
    RAIL_LOADS,
    SEA_LOADS,
    Side,
    Zone,
)

MAX_COUNT = 99


class Phase(Named):
    REPLACEMENT = "replacement", "reinforcement"
    MOVEMENT = "movement"
    COMBAT = "combat"

    def of(self, side: Side) -> str:
        """Its name in that side's player-turn."""
        if (side, self) == (Side.PLA, Phase.REPLACEMENT):
            return "PLA Reinforcement"
        return f"{side.name} {self.value.title()}"


FOLLOWING = dict(pairwise(product(Side, Phase)))
"""The phase after each, but for the last of the turn."""

OUTLINE = {
    Phase.REPLACEMENT.of(Side.KMT): "spent supply and due HQs return; rebuild units",
    Phase.MOVEMENT.of(Side.KMT): "land, rail, sea and air; build fortresses last",
    Phase.COMBAT.of(Side.KMT): "attack and suppress; remove used supply; isolation",
    Phase.REPLACEMENT.of(Side.PLA): "doctrine; count garrisons; new units and Base Areas",
    Phase.MOVEMENT.of(Side.PLA): "move; place guerrillas last",
    Phase.COMBAT.of(Side.PLA): "attack; turn up rested guns; isolation",
}


@frozen(kw_only=True)
class Clock:
    """The player-turn in which something was cut off."""

    turn: int = entry(low=1, high=LAST_TURN)
    side: Side

    def runs_out_by(self, turn: int, side: Side) -> bool:
        """Whether it is lost by the end of that player-turn (11.3)."""
        return (self.turn + 1, self.side is Side.PLA) <= (turn, side is Side.PLA)

    @property
    def fate(self) -> str:
        if self.turn == LAST_TURN:
            return "outlasts the game"
        return f"is lost as {self.side.name} turn {self.turn + 1} ends"


@frozen(kw_only=True)
class Notebook(Ledger):
    """A value that fills in an option has that option's name."""

    turn: int = entry(default=1, low=1, high=LAST_TURN)
    side: Side = Side.KMT
    phase: Phase = Phase.REPLACEMENT
    over: bool = False
    conventional: bool = False

    # These five start afresh each turn.
    rail_used: int = entry(default=0, low=0, high=RAIL_LOADS)
    sea_used: int = entry(default=0, low=0, high=SEA_LOADS)
    kmt_factors: Fraction = entry(default=Fraction(0), low=0, high=KMT_FACTORS)
    manchuria_earlier: Force = entry(default=Force())
    elsewhere_earlier: Force = entry(default=Force())

    supply_spent: int = entry(default=0, low=0, high=MAX_COUNT)
    """Supply units that left the map this turn, other than for attacks."""
    attacks_fed: int = entry(default=0, low=0, high=MAX_COUNT)
    """One supply unit can feed many attacks, so only the board shows how many units these took."""
    supply_lost: int = entry(default=0, low=0, high=MAX_COUNT)
    """Supply units destroyed in attacks this turn."""
    supply_returning: int = entry(default=0, low=0, high=MAX_COUNT)
    attacks_fed_last_turn: int = entry(default=0, low=0, high=MAX_COUNT)
    ningsia_spent_on: int | None = entry(default=None, low=1, high=LAST_TURN)

    # The hexes of this Combat Phase, where a board named them.
    attacked: tuple[str, ...] = ()
    attacked_from: tuple[str, ...] = ()

    guns_fired: FrozenMap[str, int] = entry(default=FrozenMap(), low=1, high=LAST_TURN)
    """The turn of each gun's last attack."""
    guns_lost: tuple[str, ...] = ()
    isolated: FrozenMap[str, Clock] = entry(default=FrozenMap())

    leaders: FrozenMap[Zone, int] = entry(default=FrozenMap(), low=0, high=1)
    good_lost: int = entry(default=0, low=0, high=GOOD_LEADERS)
    vacant: tuple[Zone, ...] = ()
    hq_returns: FrozenMap[Zone, int] = entry(
        default=FrozenMap(), low=1, high=LAST_TURN + HQ_ABSENCE
    )
    """The turn on which each lost HQ is due back."""
    unnamed_hq_returns: tuple[int, ...] = entry(default=(), low=1, high=LAST_TURN + HQ_ABSENCE)
    hq_out: tuple[Zone, ...] = ()
    abandoned: tuple[Zone, ...] = ()

    markers: int = entry(default=MARKERS_AT_START, low=0, high=BASE_MARKERS)
    bases_due: int = entry(default=0, low=0, high=MAX_COUNT)
    bases_lost: int = entry(default=0, low=0, high=MAX_COUNT)
    """Markers destroyed this turn, which are due on the next."""
    garrison_bases: tuple[Zone, ...] = ()
    """Markers that weak garrisons have earned, and that are not yet placed."""
    penalized: tuple[Zone, ...] = ()
    still_short: tuple[Zone, ...] = ()

    pla_points: int = entry(default=PLA_POINTS_AT_START, low=0, high=ALL_POINTS)
    pla_cities: tuple[str, ...] = ("Tsitsihar", "Harbin", "Chifeng", "Kalgan", "Yenan")
    captured: tuple[str, ...] = ()
    """The cities that the PLA has ever taken."""
    city_points: FrozenMap[str, int] = entry(default=FrozenMap(), low=1, high=5)

    phases: ClassVar[Mapping[str, str]] = OUTLINE

    def __attrs_post_init__(self) -> None:
        lists: dict[str, Iterable[str]] = {
            "guns-fired": self.guns_fired,
            "guns-lost": self.guns_lost,
            "isolated": self.isolated,
            "pla-cities": self.pla_cities,
            "captured": self.captured,
            "city-points": self.city_points,
        }
        for title, names in lists.items():
            if twice := repeated(names):
                raise BadInput(f"{title} names {quoted(twice[0])} twice; keep one")
        if len(self.guns_lost) > GUNS:
            raise BadInput("guns-lost: there are only two guns; name one or both")

    @property
    def is_conventional(self) -> bool:
        return has_changed(self.conventional, self.turn)

    @property
    def pla_arrivals(self) -> list[Unit]:
        return [*self.manchuria_earlier, *self.elsewhere_earlier]

    @property
    def fired(self) -> list[str]:
        return self._guns_that_fired(self.turn)

    @property
    def inverted(self) -> list[str]:
        return self._guns_that_fired(self.turn - 1)

    def _guns_that_fired(self, turn: int) -> list[str]:
        """Leaving out those that are known to have been lost since."""
        if len(self.guns_lost) == GUNS:
            return []
        lost = [gun for gun in self.guns_lost if gun not in UNNAMED_GUNS]
        return [
            gun for gun, on in self.guns_fired.items() if on == turn and not known_as(gun, lost)
        ]

    @property
    def hq_lost(self) -> tuple[Zone, ...]:
        return tuple(zone for zone, back in self.hq_returns.items() if back > self.turn)

    def is_at(self, turn: int | None) -> bool:
        """Whether a line that names this turn, or none, is about the game's."""
        return turn in (None, self.turn)

    def place(self) -> Place:
        points = f"PLA {self.pla_points}, KMT {ALL_POINTS - self.pla_points}"
        return Place(str(self.turn), self.phase.of(self.side), self.over, points)

    def names(self) -> Iterable[str]:
        return dict.fromkeys(
            (*self.guns_fired, *self.isolated, *self.pla_cities, *self.city_points)
        )
