"""What a saved game holds. Of the board it knows who controls each province, and the guerrillas."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, ClassVar, Self, TypeVar

from attrs import evolve, frozen

from chinawar.adjudication import TABLE, Action, Ledger, Place, Referee
from chinawar.errors import BadInput
from chinawar.places import PROVINCES
from chinawar.values import FrozenMap, Names, entry, fold, listed
from chinawar_warlords.campaign.automatic_victory import PROVINCES_TO_WIN
from chinawar_warlords.dates import Turn, check_year
from chinawar_warlords.economy.promise import Debt
from chinawar_warlords.notebook.phases import OUTLINE, Chore, Phase
from chinawar_warlords.pieces.army_names import ArmyName
from chinawar_warlords.politics.track import LIMIT, Alliance, partners
from chinawar_warlords.provinces.notation import Tally
from chinawar_warlords.terms import (
    FIRST_YEAR,
    GUERRILLA_COUNTERS,
    LAST_YEAR,
    MAX_ARMIES,
    MAX_FACTORS,
    MAX_RPS,
    NEEDS_A_GAME,
    SEA_LIFT,
    Faction,
    Local,
    Power,
    Scenario,
    capacity,
    each_once,
    together,
)

IN_THE_OPEN = frozenset(
    [
        "ally",
        "battle",
        "break-alliance",
        "capital",
        "control",
        "drift",
        "events",
        "famine",
        "initiative",
        "march",
        "minor",
        "place-capital",
        "points",
        "retreat",
        "revolt",
        "sea-lift",
        "soviets",
        "special-option",
        "surrender",
    ]
)
"""The actions whose results are on the map or the tracks. A battle's are declared (13.2)."""


@frozen(kw_only=True, slots=False)
class Notebook(Ledger):
    """The referee's copy of every player's index card."""

    scenario: Scenario
    year: int = entry(low=FIRST_YEAR, high=LAST_YEAR)
    turn: int = entry(default=1, low=1, high=3)
    """The OP Turn; in the Cycle Turn, the one to come."""
    phase: Phase = Phase.DIPLOMACY
    over: bool = False
    end: Turn
    """The last OP Turn."""
    needed: int = entry(default=PROVINCES_TO_WIN, low=1, high=99)
    """The provinces that an automatic victory takes."""
    automatic: Faction | None = None
    winners: tuple[Faction, ...] = ()
    vps: FrozenMap[Faction, Fraction] = entry(default=FrozenMap(), low=0)
    """The final count, which all may see."""

    factions: tuple[Faction, ...]
    """Those in play now."""
    entries: FrozenMap[Faction, int] = entry(default=FrozenMap(), low=FIRST_YEAR, high=LAST_YEAR)
    treasury: FrozenMap[Faction, int] = entry(default=FrozenMap(), low=0, high=MAX_RPS)
    points: FrozenMap[Faction, int] = entry(default=FrozenMap(), low=-LIMIT, high=LIMIT)
    alliances: tuple[Alliance, ...] = ()
    bribes: tuple[Debt, ...] = ()

    factors: FrozenMap[Faction, int] = entry(default=FrozenMap(), low=0, high=MAX_FACTORS)
    """All of a faction's regular factors."""
    armies: FrozenMap[Faction, int] = entry(default=FrozenMap(), low=0, high=MAX_ARMIES)
    roster: FrozenMap[ArmyName, int] = entry(
        default=FrozenMap(), low=1, high=capacity(Faction.JAPAN)
    )
    """How the factors are shared among armies, for those factions that keep it here."""
    keeps_roster: bool = False
    """Whether every faction does, even one that has no army yet."""
    to_disband: FrozenMap[Faction, int] = entry(default=FrozenMap(), low=0, high=MAX_ARMIES)
    """Armies that are lost, and still counted because only their owner knows their factors."""
    pool: int = entry(default=0, low=0, high=MAX_FACTORS)
    soviets: Turn | None = None
    """When they intervened."""

    control: FrozenMap[str, Faction | None]
    """Every province. One that no faction holds is a minor warlord's, or vacant."""
    minors: FrozenMap[str, int] = entry(default=FrozenMap(), low=1, high=MAX_FACTORS)
    guerrillas: FrozenMap[str, tuple[int, ...]] = entry(
        default=FrozenMap(), low=1, high=capacity(Faction.CCP)
    )
    unplaced: int = entry(default=0, low=-MAX_FACTORS, high=MAX_FACTORS)
    """Guerrilla factors gained or lost in a province that was not named."""
    guerrilla_counters: FrozenMap[str, int] = entry(default=FrozenMap(), low=1)
    """What another player sees of `guerrillas`. It is empty but in such a view."""
    capitals: FrozenMap[Faction, str] = FrozenMap()
    guessed_capitals: tuple[Faction, ...] = ()
    """The factions whose capitals are still our stand-ins."""
    ccp_had_capital: bool = False
    ranking: tuple[Faction, ...] = ()
    """The last order of initiative before the special option, which foreign aid goes by."""

    # These start afresh each year.
    famine: tuple[str, ...] = ()
    revolt: str | None = None
    """Where one is still to be fought."""
    aid: FrozenMap[Faction, int] = entry(default=FrozenMap(), low=0)
    tax: FrozenMap[Faction, int] = entry(default=FrozenMap(), low=0)
    maintenance_due: FrozenMap[Faction, int] = entry(default=FrozenMap(), low=0, high=MAX_ARMIES)
    built_in: tuple[str, ...] = ()
    from_mongolia: int = entry(default=0, low=0)
    """The factors that Feng has built on Mongolia's value."""
    done: tuple[Chore, ...] = ()

    # These start afresh each OP Turn.
    ranked_on: FrozenMap[Faction, int] = entry(default=FrozenMap(), low=-LIMIT, high=LIMIT)
    """The political points before they drifted."""
    order: tuple[tuple[Faction, ...], ...] = ()
    phasing: int = entry(default=1, low=1, high=len(Faction))
    """The place in `order` of whoever is operating."""
    funded: FrozenMap[Faction, int] = entry(default=FrozenMap(), low=0)
    """The RPs paid for supply."""
    foraged: FrozenMap[str, int] = entry(default=FrozenMap(), low=0, high=MAX_ARMIES)
    """The regular armies that `supply` has had forage in each province."""
    placed: FrozenMap[str, int] = entry(default=FrozenMap(), low=1, high=GUERRILLA_COUNTERS)
    """The new guerrilla armies in each province."""
    lifted: int = entry(default=0, low=0, high=SEA_LIFT)
    """The armies shipped in Japan's Movement Segment."""
    evacuated: int = entry(default=0, low=0, high=SEA_LIFT)
    """Those shipped in retreat. Every OP Phase has its own Combat Segment, and starts afresh."""
    marched: bool = False
    """Whether any army has, in this OP Phase."""
    attacked_in: FrozenMap[ArmyName, str] = entry(default=FrozenMap())
    """Where each named army has attacked in this OP Phase, if that was said."""
    defended: tuple[str, ...] = ()
    """The armies attacked in this OP Phase, and the garrisons, as in `Wu in Honan`."""
    trapped: tuple[Faction, ...] = ()
    """Losers with nowhere to go, who have yet to disband or be given leave."""

    phases: ClassVar[Mapping[str, str]] = OUTLINE

    def __attrs_post_init__(self) -> None:
        for name, value in _respelled(self).items():
            object.__setattr__(self, name, value)
        _check(self)

    # What the bookkeeping asks of it.

    @property
    def op_turn(self) -> Turn:
        return Turn(self.year, 1 if self.phase.in_cycle_turn else self.turn)

    @property
    def first_year(self) -> bool:
        return self.year == self.scenario.first_year

    @property
    def operating(self) -> tuple[Faction, ...]:
        in_phase = self.phase is Phase.OPERATIONS and self.phasing <= len(self.order)
        return self.order[self.phasing - 1] if in_phase else ()

    @property
    def ready_to_operate(self) -> bool:
        """Whether the order of play is settled, and nobody has begun."""
        return self.phase is Phase.INITIATIVE and bool(self.order) and not self.over

    @property
    def soviets_now(self) -> bool:
        """Whether they intervened in this turn (9.4)."""
        return self.soviets is not None and self.soviets == self.op_turn

    @property
    def guerrilla_factors(self) -> int:
        return max(sum(map(sum, self.guerrillas.values())) + self.unplaced, 0)

    @property
    def vacant(self) -> list[str]:
        return [name for name in self.control if self.holder(name) is None]

    @property
    def guerrilla_armies(self) -> tuple[Tally, ...]:
        return tuple(Tally(name, armies) for name, armies in self.counters.items())

    @property
    def counters(self) -> Mapping[str, int]:
        """The guerrilla armies in each province, which every player can see."""
        return {name: len(a) for name, a in self.guerrillas.items()} or self.guerrilla_counters

    @property
    def with_option(self) -> Faction | None:
        """The highest-ranked faction, unless it is allied (10.1)."""
        return self.ranking[0] if self.ranking and self.ranking[:1] in self.order else None

    @property
    def provinces(self) -> Names[str]:
        return _names_of(tuple(self.control))

    def holder(self, province: str) -> Power | None:
        return Local.MINOR if province in self.minors else self.control.get(province)

    def but(self, **changes: Any) -> Self:
        """A changed copy. A match makes so many that it has a quicker way."""
        return evolve(self, **changes)

    def rps(self, faction: Faction) -> int:
        return self.treasury.get(faction, 0)

    def ally_of(self, owner: Power) -> Faction | None:
        if not self.alliances:
            return None
        pairs = (alliance.factions for alliance in self.alliances if owner in alliance.factions)
        return next((other for pair in pairs for other in pair if other is not owner), None)

    def side_of(self, faction: Faction) -> tuple[Faction, ...]:
        return (faction, ally) if (ally := self.ally_of(faction)) else (faction,)

    def held_by(self, faction: Faction) -> list[str]:
        return [name for name, holder in self.control.items() if holder is faction]

    def roster_of(self, faction: Faction) -> dict[ArmyName, int]:
        return {name: n for name, n in sorted(self.roster.items()) if name.faction is faction}

    def has_roster(self, faction: Faction) -> bool:
        return self.keeps_roster or bool(self.roster_of(faction))

    def unassigned(self, faction: Faction) -> int:
        """How far the faction's factors exceed its roster's, if it keeps one."""
        assigned = sum(self.roster_of(faction).values())
        return self.factors.get(faction, 0) - assigned if self.has_roster(faction) else 0

    def ungarrisoned(self, faction: Faction) -> int:
        """How far the faction's provinces exceed its armies, though each needs one (1.5)."""
        return max(len(self.held_by(faction)) - self.armies.get(faction, 0), 0)

    def in_op_phase(self, place: int) -> Self:
        return self.but(
            phasing=place, evacuated=0, marched=False, attacked_in=FrozenMap(), defended=()
        )

    def untrapped(self, faction: Faction) -> Self:
        return evolve(self, trapped=tuple(f for f in self.trapped if f is not faction))

    def having_done(self, chore: Chore) -> Self:
        return self if chore in self.done else self.but(done=(*self.done, chore))

    # What the core asks of it.

    def phases_of(self, action: Action[Any]) -> Sequence[str]:
        phases = super().phases_of(action)
        return () if self.ready_to_operate and Phase.OPERATIONS.value in phases else phases

    def place(self) -> Place:
        turn = str(self.year if self.phase.in_cycle_turn else self.op_turn)
        note = together(self.operating)
        if self.over:
            note = f"won by {listed(f.label for f in self.winners)}" if self.winners else ""
        return Place(turn, self.phase.value, self.over, note)

    def seen_by(self, player: str) -> Self:
        """Strengths, treasuries and bribes are private. What the board shows is not."""
        faction = None if player == TABLE else Faction(player)

        def own(values: Mapping[Faction, int]) -> FrozenMap[Faction, int]:
            return FrozenMap({each: value for each, value in values.items() if each is faction})

        return evolve(
            self,
            treasury=own(self.treasury),
            factors=own(self.factors),
            aid=own(self.aid),
            tax=own(self.tax),
            funded=own(self.funded),
            roster=FrozenMap(self.roster_of(faction) if faction else {}),
            bribes=tuple(debt for debt in self.bribes if faction in (debt.payer, debt.payee)),
            pool=self.pool if faction is Faction.JAPAN else 0,
            guerrillas=self.guerrillas if faction is Faction.CCP else FrozenMap(),
            unplaced=self.unplaced if faction is Faction.CCP else 0,
            guerrilla_counters=FrozenMap(self.counters),
        )

    def seats(self) -> Iterable[str]:
        return [faction.value for faction in (*self.factions, *self.entries)]

    def seat_named(self, name: str) -> str:
        """Any spelling of a faction will do, and one that is out of play sees what all do."""
        return TABLE if fold(name) == TABLE else Faction(name).value

    def may_hear(self, player: str, command: str, inputs: Mapping[str, Any]) -> bool:
        is_open = command in IN_THE_OPEN or (command == "victory" and self.over)
        return is_open or player in map(inputs.get, ("faction", "payer", "payee"))

    def names(self) -> Iterable[str]:
        return [str(name) for name in self.roster]


Book = TypeVar("Book", bound=Notebook)
"""A notebook, or a match's position, which is one with the pieces added."""


@lru_cache(maxsize=8)
def _names_of(provinces: tuple[str, ...]) -> Names[str]:
    return Names.of("province", provinces, PROVINCES)


def open_notebook(referee: Referee) -> Notebook:
    """For an action that makes sense only in a game."""
    if (book := referee.ledger(Notebook)) is None:
        raise BadInput(NEEDS_A_GAME)
    return book


# What must be true of a notebook, so that a slip in `game set` is caught at once.


def _respelled(book: Notebook) -> dict[str, object]:
    """The values that name provinces, in the map's own spelling. Empty if they are so already."""
    named = [*book.minors, *book.guerrillas, *book.capitals.values(), *book.famine, *book.foraged]
    named += [*book.placed, *filter(None, [book.revolt])]
    if all(name in book.control for name in named) and all(book.guerrillas.values()):
        return {}
    find = book.provinces.find
    return {
        "minors": FrozenMap({find(name): n for name, n in book.minors.items()}),
        "guerrillas": FrozenMap({find(name): a for name, a in book.guerrillas.items() if a}),
        "capitals": FrozenMap({faction: find(name) for faction, name in book.capitals.items()}),
        "famine": tuple(map(find, book.famine)),
        "foraged": FrozenMap({find(name): n for name, n in book.foraged.items()}),
        "placed": FrozenMap({find(name): n for name, n in book.placed.items()}),
        "revolt": find(book.revolt) if book.revolt else None,
    }


def _check(book: Notebook) -> None:
    check_year(book.scenario, book.year)
    partners(book.alliances)
    for names in (book.factions, book.famine, book.ranking, sum(book.order, ())):
        each_once(names)
    if Faction.JAPAN in (*book.points, *book.capitals):
        raise BadInput("Japan has neither political points nor a capital; leave it out")
    if any(debt.payer is debt.payee for debt in book.bribes):
        raise BadInput("a faction cannot bribe itself; name two factions")
    if (total := sum(map(len, book.guerrillas.values()))) > GUERRILLA_COUNTERS:
        raise BadInput(f"that makes {total} guerrilla armies; the most is {GUERRILLA_COUNTERS}")
    for name, factors in book.roster.items():
        if factors > (most := capacity(name.faction)):
            raise BadInput(f"{name} cannot hold {factors} factors; the most is {most} (3.1)")
    _check_provinces(book)


def _check_provinces(book: Notebook) -> None:
    for province in book.minors:
        if faction := book.control[province]:
            raise BadInput(
                f"{province} cannot be both {faction.label}'s and a minor's; "
                "hand it over with `warlords control`"
            )
    for faction, province in book.capitals.items():
        if book.control[province] is not faction:
            raise BadInput(
                f"{faction.label}'s capital cannot be in {province} unless it controls it; "
                "`warlords control` hands over a province, and moves the capital"
            )
