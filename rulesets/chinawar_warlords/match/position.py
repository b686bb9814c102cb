"""What a match holds: a notebook's cards and tracks, every army, and what is still to be done."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any, Self

from attrs import frozen

from chinawar.adjudication import TABLE, Place
from chinawar.errors import BadInput
from chinawar.matches import evolve
from chinawar.values import FrozenMap, Named, entry, repeated
from chinawar_warlords.economy.promise import Debt
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.provinces.atlas import ABROAD
from chinawar_warlords.terms import GUERRILLA_COUNTERS, Faction, Local, Power, capacity

GUERRILLA = "ga"
SECRET = 0
"""The strength, in a view, of an army whose card is another's."""


@frozen(slots=False)
class Army:
    name: str
    faction: Faction
    province: str
    factors: int = entry(low=1, high=capacity(Faction.JAPAN))
    guerrilla: bool = False

    # These start afresh with each OP Phase.
    came_from: str = ""
    over_mountains: bool = False
    paid: int = entry(default=0, low=0, high=2)
    attacks: bool = False
    fled: bool = False
    """It takes no part in another defence: it has retreated, or is a guerrilla that joined one."""
    converted: bool = False
    turned_late: bool = False
    """It moved as the other kind of army, and so was that kind when supply was reckoned (4.1)."""
    shifted: int = entry(default=0, low=-1, high=1)
    """-1 once it has given factors, and 1 once it has taken some."""

    @property
    def room(self) -> int:
        return capacity(self.faction) - self.factors

    def rested(self) -> "Army":
        if self.paid or self.came_from or self.fled or self.converted or self.shifted:
            return Army(self.name, self.faction, self.province, self.factors, self.guerrilla)
        return self


class Stage(Named):
    DEPLOYMENT = "deployment"
    DIPLOMACY = "diplomacy"
    FAMINE = "famine"
    REVOLT = "revolt"
    INCOME = "income"
    PRODUCTION = "production"
    EVENTS = "events"
    INITIATIVE = "initiative"
    OPTION = "option"
    OP_PHASE = "op-phase"
    MOVEMENT = "movement"
    SUPPLY = "supply"
    COMBAT = "combat"
    STAND = "stand"
    BATTLE = "battle"
    PURSUIT = "pursuit"
    LOSSES = "losses"
    RETREAT = "retreat"
    LEAVE = "leave"
    CAPITAL = "capital"
    CONTROL = "control"
    INTERPHASE = "interphase"


@frozen(slots=False)
class Task:
    """A step of play that is due. With no seats, it needs no decision."""

    stage: Stage
    seats: tuple[Faction, ...] = ()
    province: str = ""
    names: tuple[str, ...] = ()
    """The armies, or the provinces, that it is about."""
    number: int = 0
    by: Faction | None = None
    """Who attacks, or asks."""
    against: tuple[Faction, ...] = ()
    """The defenders. None are named for a minor, or for guerrillas alone."""


@frozen
class Leave:
    """For the guest's armies to pass, stay or retreat where the host's are."""

    host: Faction
    guest: Faction
    lasting: bool = True


@frozen(kw_only=True, slots=False)
class Position(Notebook):
    """A notebook's counts of factors, armies and guerrillas are filled only by `as_notebook`."""

    players: tuple[Faction, ...] = ()
    pieces: tuple[Army, ...] = ()
    agenda: tuple[Task, ...] = ()
    """The first is under way. One that interrupts is put before it."""
    leave: tuple[Leave, ...] = ()
    spreading: tuple[Faction, ...] = ()
    """Those who are not asked how to take their losses."""
    said: FrozenMap[Faction, tuple[str, ...]] = FrozenMap()
    """What each has done in this phase that is done only once."""
    offers: tuple[Debt, ...] = ()
    proposals: FrozenMap[Faction, Faction] = FrozenMap()
    declared: tuple[str, ...] = ()
    """The provinces to be attacked, in order."""

    # The Production Phase.
    maintained: tuple[Faction, ...] = ()
    built: FrozenMap[str, int] = entry(default=FrozenMap(), low=1)
    raised: tuple[str, ...] = ()
    cut_off: tuple[str, ...] = ()
    to_withdraw: int = entry(default=0, low=0)

    def __attrs_post_init__(self) -> None:
        """The rules keep it sound, and an order must be quick. A correction is checked."""

    def but(self, **changes: Any) -> Self:
        return evolve(self, **changes)

    def check(self) -> None:
        Notebook.__attrs_post_init__(self)
        if twice := repeated(army.name for army in self.pieces):
            raise BadInput(f"two armies are named {twice[0]}; rename one")
        if sum(army.guerrilla for army in self.pieces) > GUERRILLA_COUNTERS:
            raise BadInput(f"there are only {GUERRILLA_COUNTERS} guerrilla counters (14.1)")
        for army in self.pieces:
            if army.province not in (*self.control, *ABROAD):
                raise BadInput(f"{army.name} must be in a province, spelt as in Honan")
            if army.room < 0:
                raise BadInput(f"{army.name} holds at most {capacity(army.faction)} factors (3.1)")
        if not (self.agenda or self.over):
            raise BadInput("the agenda cannot be empty until the match is over")

    # The armies.

    def army(self, name: str) -> Army:
        return next(army for army in self.pieces if army.name == name)

    def armies_of(self, faction: Faction) -> list[Army]:
        return [army for army in self.pieces if army.faction is faction]

    def regulars_in(self, province: str) -> list[Army]:
        return [a for a in self.pieces if a.province == province and not a.guerrilla]

    def guerrillas_in(self, province: str) -> list[Army]:
        return [a for a in self.pieces if a.province == province and a.guerrilla]

    @property
    def counters(self) -> Mapping[str, int]:
        return Counter(army.province for army in self.pieces if army.guerrilla)

    def free_name(self, stem: str) -> str:
        taken = {army.name for army in self.pieces}
        return next(name for n in count(1) if (name := f"{stem}{n}") not in taken)

    def with_armies(self, *changed: Army) -> tuple[Army, ...]:
        """The pieces, with these put in by name. One with no factors disbands (3.3)."""
        pieces = {army.name: army for army in (*self.pieces, *changed)}
        return tuple([army for army in pieces.values() if army.factors])

    def without(self, gone: Iterable[Army]) -> Self:
        names = {army.name for army in gone}
        return evolve(self, pieces=tuple(army for army in self.pieces if army.name not in names))

    def in_control(self, province: str) -> Power | None:
        """By the armies that stand there now (1.5). The points wait for the end of a move."""
        present = [army.faction for army in self.regulars_in(province)]
        if (holder := self.holder(province)) is Local.MINOR or holder in present:
            return holder
        return max(present, key=present.count, default=None)

    # The factions.

    def settled_capitals(self) -> dict[Faction, str]:
        """Less those whose owners have yet to choose, which stand meanwhile in the first choice."""
        asked = {seat for task in self.agenda if task.stage is Stage.CAPITAL for seat in task.seats}
        return {faction: name for faction, name in self.capitals.items() if faction not in asked}

    def promised_by(self, faction: Faction) -> int:
        """Its bribes in RPs, whether agreed or only offered."""
        return sum(debt.rps for debt in self.bribes + self.offers if debt.payer is faction)

    def is_landless(self, faction: Faction) -> bool:
        """Whether it needs a province to stay in the game (9.3), and its armies hold none."""
        holders = (self.in_control(army.province) for army in self.armies_of(faction))
        return faction not in (Faction.CCP, Faction.JAPAN) and faction not in holders

    def welcoming(self, guest: Faction) -> set[Faction]:
        """Its own side, and those who give it leave."""
        return {*self.side_of(guest), *(each.host for each in self.leave if each.guest is guest)}

    def less(self, faction: Faction, rps: int) -> FrozenMap[Faction, int]:
        return self.treasury | {faction: self.rps(faction) - rps}

    def has_said(self, faction: Faction, what: str) -> bool:
        return what in self.said.get(faction, ())

    def having_said(self, faction: Faction, what: str) -> Self:
        said = dict.fromkeys((*self.said.get(faction, ()), what))
        return evolve(self, said=self.said | {faction: tuple(said)})

    # The agenda.

    def then(self, *tasks: Task) -> Self:
        """With these to be done first."""
        return evolve(self, agenda=(*tasks, *self.agenda))

    def instead(self, task: Task) -> Self:
        return evolve(self, agenda=(task, *self.agenda[1:]))

    def excused(self, faction: Faction) -> Self:
        """No longer waited for in the step that is under way."""
        task = self.agenda[0]
        return self.instead(evolve(task, seats=tuple(f for f in task.seats if f is not faction)))

    # As a notebook, for the rules that the two share.

    def as_notebook(self) -> Self:
        factors, armies = dict.fromkeys(self.factions, 0), dict.fromkeys(self.factions, 0)
        guerrillas: dict[str, tuple[int, ...]] = {}
        for army in self.pieces:
            if army.guerrilla:
                guerrillas[army.province] = (*guerrillas.get(army.province, ()), army.factors)
            elif army.faction in factors:
                factors[army.faction] += army.factors
                armies[army.faction] += 1
        return evolve(
            self,
            factors=FrozenMap(factors),
            armies=FrozenMap(armies),
            guerrillas=FrozenMap(guerrillas),
        )

    def as_match(self) -> Self:
        """Back again. A faction that has gone out takes its armies with it."""
        pieces = tuple(army for army in self.pieces if army.faction in self.factions)
        empty = FrozenMap[Faction, int]()
        return evolve(
            self,
            pieces=pieces,
            factors=empty,
            armies=empty,
            guerrillas=FrozenMap(),
            to_disband=empty,
        )

    # What the core asks of it.

    def place(self) -> Place:
        is_deploying = self.agenda and self.agenda[0].stage is Stage.DEPLOYMENT
        return super().place()._replace(phase="deployment") if is_deploying else super().place()

    def seats(self) -> Iterable[str]:
        return [faction.value for faction in self.players]

    def names(self) -> Iterable[str]:
        return [*(army.name for army in self.pieces), *self.control]

    def seen_by(self, player: str) -> Self:
        if self.over:  # the ranking has laid the cards down (16.1)
            return self
        faction = None if player == TABLE else Faction(player)
        own = (
            {*self.held_by(faction), *(ABROAD if faction is Faction.JAPAN else ())}
            if faction
            else ()
        )
        pieces = (
            army if army.faction is faction else evolve(army, factors=SECRET, paid=0, shifted=0)
            for army in self.pieces
        )
        return evolve(
            super().seen_by(player),
            pieces=tuple(pieces),
            said=FrozenMap({f: said for f, said in self.said.items() if f is faction}),
            offers=tuple(debt for debt in self.offers if faction in (debt.payer, debt.payee)),
            proposals=FrozenMap({a: b for a, b in self.proposals.items() if faction in (a, b)}),
            maintained=tuple(f for f in self.maintained if f is faction),
            built=FrozenMap({name: n for name, n in self.built.items() if name in own}),
            from_mongolia=self.from_mongolia if faction is Faction.FENG else 0,
            to_withdraw=self.to_withdraw if faction is Faction.JAPAN else 0,
        )
