"""One line of a game's roster: a named unit, and what the players would have to remember of it."""

from attrs import evolve, frozen

from chinawar.errors import BadInput
from chinawar.values import FrozenMap, entry
from chinawar_minis.terms import (
    FINAL,
    MAX_INCHES,
    MAX_RANGING,
    TESTS,
    TROOPS,
    Fate,
    Kind,
    Owed,
    Weapon,
)
from chinawar_minis.trains.train import FIRES, Mishap, Mount, Train
from chinawar_minis.units.unit import Unit

_GONE = {Fate.BREAKS_DOWN: "broken down", Fate.FLEES: "fled", Fate.WITHDRAWS: "withdrawn"}


@frozen
class Aim:
    """What a turret is ranging in on, and for how many turns it has fired at it."""

    target: str
    turns: int = entry(default=1, low=1, high=MAX_RANGING)


@frozen(kw_only=True)
class Record:
    side: str
    unit: Unit
    train: Train | None = None
    lost: Fate | None = None
    """How it left the battle. `unit` is then as it last stood."""
    target: str | None = None
    turns_on_target: int = entry(default=0, low=0, high=MAX_RANGING)
    aims: FrozenMap[Mount, Aim] = entry(default=FrozenMap())
    """A train keeps those two for each turret."""
    attacking: str | None = None
    """The unit that it has closed with, for as long as they stay in contact."""
    attached_to: str | None = None
    """The infantry that a machine gun keeps up with."""
    spotted: bool = False
    """Seen from the air, and it has not moved since."""
    flanking: int | None = entry(default=None, low=0, high=MAX_INCHES)
    """Inches up the table's edge, while it is off the table."""
    turned_in: int | None = entry(default=None, low=1)
    """The turn in which its flank march turned toward the table."""

    # The rest start afresh each turn.
    owes: Owed | None = None
    tested: bool = False
    halted: bool = False
    retreating: bool = False
    """A gun or train that must go back this turn, and has yet to roll for it."""
    retreats_next_turn: bool = False
    burning: tuple[Mishap, ...] = ()
    """Fires that were put out this turn, and will silence their turrets in the next."""
    heroic: bool = False
    """Its officer has led heroically this turn, whatever his habit."""
    moved: bool = False
    held_back: bool = False
    """Its roll sent it back, or let it go nowhere."""
    fired: tuple[Weapon, ...] = ()
    turrets_fired: tuple[Mount, ...] = ()
    fought: bool = False
    sought: bool = False
    """An aircraft has looked for it."""
    high: bool = False
    """It is an aircraft, and flew high when it last spotted or attacked."""

    def turns_at(self, target: str | None, weapon: Weapon) -> int:
        """Its turns of ranging in, with this one. A second shot in a turn adds none."""
        turns = self.turns_on_target + (weapon not in self.fired) if target == self.target else 1
        return min(max(turns, 1), MAX_RANGING)

    def __attrs_post_init__(self) -> None:
        self.unit.require_figures()
        self.unit.require_one_gun()
        if self.unit.name:
            raise BadInput(f"a unit is listed under its name; leave out {self.unit.name}=")
        if (self.train is None) == (self.unit.kind is Kind.TRAIN):
            raise BadInput("a train, and nothing else, has a train's state; enlist the unit afresh")
        if self.train:
            self.train.check()
            if self.unit.number is not None:
                raise BadInput("a train's steam is kept as train.steam; set that")
        if self.attached_to and self.unit.kind is not Kind.HMG:
            raise BadInput("only a machine gun can be attached to infantry; attach this to none")
        if self.lost not in (None, *FINAL):
            raise BadInput(f"lost is none, or one of {', '.join(FINAL)}")
        if not set(self.burning) <= set(FIRES.values()):
            raise BadInput(f"burning is none, or lists {' or '.join(FIRES.values())}")

    def may_join(self, host: "Record") -> bool:
        return host.unit.kind is Kind.INFANTRY and host.side == self.side

    @property
    def is_off_the_table(self) -> bool:
        return self.flanking is not None and not self.turned_in

    @property
    def must_go_back(self) -> bool:
        return self.retreating and not self.moved

    @property
    def leads_heroically(self) -> bool:
        """Its officer has done so this turn, and lives."""
        return self.heroic and not self.unit.leaderless

    @property
    def measure(self) -> int:
        """Its figures, the hits that it can still take, or a train's steam."""
        return self.train.steam if self.train else self.unit.figures

    @property
    def strength(self) -> str:
        """What is left of it, in a few words."""
        if self.lost:
            return _GONE.get(self.lost, self.lost.value)
        if not (train := self.train):
            return str(self.unit)
        crews = ",".join(map(str, train.crews))
        return f"steam {train.steam}, crews {crews}, guns {','.join(train.guns) or 'none'}"


def owed_by(unit: Unit) -> Owed | None:
    if unit.kind in TROOPS:
        return Owed.UNDER_HALF if unit.is_under_half() else None
    return TESTS[unit.kind] if unit.hits_to_beat else None


def thinned(unit: Unit, losses: int, deserted: int = 0) -> Unit:
    """Deserters are a full stand. Other losses empty the last stand first. Some must be left."""
    left = unit.after(losses + deserted) if losses + deserted else unit
    stands = list(unit.stands)
    if deserted in stands:
        stands.remove(deserted)
    while sum(stands) > left.figures:
        stands[-1] -= 1
        stands = [size for size in stands if size]
    return evolve(left, stands=tuple(stands))
