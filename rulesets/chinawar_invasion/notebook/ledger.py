"""A saved game: what lasts from turn to turn, and what has been used up in this one."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from attrs import evolve, frozen

from chinawar.adjudication import Ledger, Place
from chinawar.errors import BadInput
from chinawar.values import entry
from chinawar_invasion import terms
from chinawar_invasion.campaign.phases import OUTLINE, phase_name
from chinawar_invasion.campaign.score import Tally
from chinawar_invasion.cities import penalties
from chinawar_invasion.cities.names import Cities, City, check_list
from chinawar_invasion.terms import LAST_TURN, Phase, Side


@frozen(kw_only=True)
class Notebook(Ledger):
    """A value that fills in an option has that option's name."""

    turn: int = entry(default=1, low=1, high=LAST_TURN)
    side: Side = Side.UN
    phase: Phase = Phase.NEW_UNITS
    over: bool = False

    converted: Cities = ()
    ruins: Cities = ()
    sacrificed_at: Cities = ()
    nukes: int = entry(default=0, low=0, high=terms.MAX_COUNT)
    us_steps: int = entry(default=0, low=0, high=terms.MOST_US_STEPS)
    us_losses_due: bool = False
    """US units have suffered in an assault, and their steps have not been entered."""
    exited: int = entry(default=0, low=0, high=terms.UN_UNITS)
    """The exits that score. Each army's own count includes those that left out of supply."""
    us_exited: int = entry(default=0, low=0, high=terms.US_UNITS)
    kmt_exited: int = entry(default=0, low=0, high=terms.KMT_UNITS)
    kmt_landed: bool = False
    kmt_ashore: int | None = entry(default=None, low=0, high=terms.KMT_UNITS)
    """As the players last stated it. Moves and losses are not followed."""
    kmt_used: int = entry(default=0, low=0, high=terms.KMT_REPLACEMENTS)
    diverted: int = entry(default=0, low=0, high=terms.MAX_COUNT)
    tanks_taken: int = entry(default=0, low=0, high=terms.CCF_TANKS)
    air_taken: int = entry(default=0, low=0, high=terms.CCF_AIR)
    resisted: Cities = ()
    """Those at which an attempt has ever failed, which may be wanted again."""

    # The rest start afresh each turn, in `at_start_of`.
    tried: Cities = ()
    bombers_used: bool = False
    bombers_supporting: bool = False
    """The B-29s gave ground support. That bars razing, but not more support."""
    fleet_razed: bool = False
    us_used: bool = False
    sea_used: int = entry(default=0, low=0, high=terms.sea_lift(1))
    invaders: int = entry(default=0, low=0, high=terms.MAX_COUNT)
    """The units that `land` and `assault` put on a beach. `lift` may have counted them or not."""
    air_used: int = entry(default=0, low=0, high=terms.AIRLIFT)
    has_dropped: bool = False
    air_supply_used: int = entry(default=0, low=0, high=terms.AIR_SUPPLY)
    rail_used: int = entry(default=0, low=0, high=terms.RAIL_LIFT)
    reinforced: bool = False
    entered: int = entry(default=0, low=0, high=terms.MAX_COUNT)
    entered_named: int = entry(default=0, low=0, high=terms.MAX_COUNT)
    """Those of them for which cities were named."""
    entered_at: Cities = ()
    """The open ones among those cities."""

    phases: ClassVar[Mapping[str, str]] = OUTLINE

    def __attrs_post_init__(self) -> None:
        check_list("converted", self.converted)
        check_list("ruins", self.ruins)
        check_list("sacrificed_at", self.sacrificed_at)
        check_list("tried", self.tried)
        if both := [city for city in self.converted if city in self.ruins]:
            raise BadInput(f"{both[0]} cannot be in both converted and ruins; take it out of one")

    @classmethod
    def migrate(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """Release 0.1.0 knew fewer spellings, so it may have listed one city under two."""
        names = ("converted", "ruins", "sacrificed_at", "tried")
        lists = {name: dict.fromkeys(map(City, stored[name])) for name in names}
        lists["converted"] = {c: None for c in lists["converted"] if c not in lists["ruins"]}
        return stored | {name: list(cities) for name, cities in lists.items()}

    @property
    def tally(self) -> Tally:
        return Tally(
            cities=self.converted,
            exited=self.exited,
            kmt=self.kmt_ashore or 0,
            razed=len(self.ruins),
            diverted=self.diverted,
            us_steps=self.us_steps,
            nukes=self.nukes,
        )

    @property
    def penalty(self) -> int:
        """What is added to every de-Communizing roll."""
        return penalties.added(razed=bool(self.ruins), nuked=bool(self.nukes))

    @property
    def shipped(self) -> int:
        """The fewest units that can have gone by sea this turn."""
        return min(max(self.sea_used, self.invaders), terms.sea_lift(1))

    @property
    def bombers_busy(self) -> bool:
        return self.bombers_used or self.bombers_supporting

    @property
    def sure_turn(self) -> int | None:
        """None at turn 1: the game may never have been moved on, so that turn's bans only warn."""
        return self.turn if self.turn > 1 else None

    def is_at(self, turn: int | None) -> bool:
        """Whether an action that gives this turn, or none, counts against the present limits."""
        return turn in (None, self.turn)

    def as_of(self, turn: int | None) -> Self:
        """An action typed for another turn finds nothing used up."""
        return self if turn is None or turn == self.turn else self.at_start_of(turn)

    def at_start_of(self, turn: int) -> Self:
        """Nothing that a turn allows can be saved for the next."""
        return evolve(
            self,
            turn=turn,
            side=Side.UN,
            phase=Phase.NEW_UNITS,
            tried=(),
            bombers_used=False,
            bombers_supporting=False,
            fleet_razed=False,
            us_used=False,
            sea_used=0,
            invaders=0,
            air_used=0,
            has_dropped=False,
            air_supply_used=0,
            rail_used=0,
            reinforced=False,
            entered=0,
            entered_named=0,
            entered_at=(),
        )

    def with_kmt_ashore(self) -> Self:
        """A KMT unit has acted on the mainland, so a count of 0 is out of date."""
        count = self.kmt_ashore if self.over else self.kmt_ashore or None  # a late entry
        return evolve(self, kmt_landed=True, kmt_ashore=count)

    def place(self) -> Place:
        phase = phase_name(self.side, self.phase)
        return Place(str(self.turn), phase, self.over, f"{self.tally.points} VP")

    def names(self) -> Iterable[str]:
        return dict.fromkeys(
            city.name for city in (*self.converted, *self.ruins, *self.tried, *self.resisted)
        )
