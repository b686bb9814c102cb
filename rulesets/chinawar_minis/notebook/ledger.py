"""What a game remembers."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from attrs import evolve, frozen

from chinawar.adjudication import Ledger, Place
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, Named, Names, entry, fold, repeated
from chinawar_minis.notebook.roster import Record
from chinawar_minis.terms import ARMORED, CREWED, MAX_RATING, TROOPS, Kind, Trait
from chinawar_minis.units.names import is_game_word, side_name, unit_name
from chinawar_minis.units.unit import Unit

MAX_UNITS = 200
MAX_TURNS_SKIPPED = 50


class Phase(Named):
    INITIATIVE = "initiative"
    MOVEMENT = "movement"
    STATIONARY_FIRE = "stationary fire"
    MOVING_FIRE = "moving fire"
    MELEE = "melee"


PHASES: Mapping[str, str] = {
    Phase.INITIATIVE: "two dice and the rating; the winner picks who moves first",
    Phase.MOVEMENT: "one side, then the other, with the tests owed and contact tests",
    Phase.STATIONARY_FIRE: "units that stood still; the shots land together",
    Phase.MOVING_FIRE: "units that moved, and aircraft",
    Phase.MELEE: "units in contact fight, and the losers test",
}


@frozen(kw_only=True)
class Notebook(Ledger):
    turn: int = entry(default=1, low=1)
    phase: Phase = Phase.INITIATIVE
    initiative: str | None = None
    """Who won it this turn."""
    ratings: FrozenMap[str, int] = entry(default=FrozenMap(), low=-MAX_RATING, high=MAX_RATING)
    units: FrozenMap[str, Record] = entry(default=FrozenMap())
    before_volley: FrozenMap[str, Record] = entry(default=FrozenMap())
    """Units hit in this phase of fire, as they stood before it: all its shots land together."""
    for_movers: FrozenMap[str, Record] = entry(default=FrozenMap())
    """Units as stationary fire left them, where it was entered in the phase of moving fire."""
    enlisted: FrozenMap[str, int] = entry(default=FrozenMap(), low=0)
    """The `measure` with which each unit came to the battle."""
    also_touching: FrozenMap[str, tuple[str, ...]] = FrozenMap()
    """For an attacker in contact with several units, all but the one that it is `attacking`."""
    over: bool = False
    winner: str | None = None

    # These start afresh each turn.
    before_move: FrozenMap[str, Record] = entry(default=FrozenMap())
    """Guns as they stood before they rolled to move, in case they stay put after all."""
    stands_fired: FrozenMap[str, tuple[int, ...]] = entry(default=FrozenMap(), low=1)
    defended: tuple[str, ...] = ()
    """Those who have thrown their dice as defenders in a melee."""
    sorties: tuple[str, ...] = ()
    """The aircraft that have attacked; or their side, where none was named."""
    searches: FrozenMap[str, tuple[str, ...]] = FrozenMap()
    """What each aircraft has looked for."""
    spotters: FrozenMap[str, tuple[str, ...]] = FrozenMap()
    """For a unit that is spotted, the aircraft that are known to have seen it."""

    phases: ClassVar[Mapping[str, str]] = PHASES

    def __attrs_post_init__(self) -> None:
        if len(self.units) > MAX_UNITS:
            raise BadInput(f"a roster holds {MAX_UNITS} units at most; leave some unnamed")
        if repeated(self.units):
            raise BadInput("two units have names that differ only in hyphens; rename one")
        sides = {*self.ratings, *(record.side for record in self.units.values())}
        for names, tidy in ((self.units, unit_name), (sides, side_name)):
            if untidy := [name for name in names if tidy(name) != name]:
                raise BadInput(f"names are kept in lower case; write {tidy(untidy[0])}")
        for name, gun in self.units.items():
            host = self.units.get(gun.attached_to or "")
            if gun.attached_to and not (host and gun.may_join(host)):
                raise BadInput(
                    f"{name} is attached to {gun.attached_to}, which is no infantry of its side; "
                    "attach it to some, or to none"
                )

    def find(self, text: str) -> str | None:
        """The roster's own spelling of a name."""
        return Names.of("unit", self.units).get(text)

    def unit(self, name: str) -> Unit:
        """A unit of the roster as an action takes it, with its name."""
        name = Names.of("unit", self.units).find(name)
        record = self.units[name]
        traits = record.unit.traits
        if record.leads_heroically and record.unit.kind in TROOPS:
            traits |= {Trait.HEROIC}
        return evolve(record.unit, name=name, traits=traits)

    def at_volley(self, name: str) -> Record:
        """A unit as it stood when this phase of fire began, since all its shots land together."""
        if name in self.for_movers and self.units[name].moved:
            return self.for_movers[name]
        return self.before_volley.get(name, self.units[name])

    def takes_side(self, name: str | None) -> bool:
        """Once two sides are known, a new name at the initiative is probably a slip."""
        return name is not None and (name in self.ratings or len(self.ratings) < 2)

    def hq_lost(self, side: str) -> bool:
        """Whether the side had an HQ on the roster, and has none left."""
        staffs = [r for r in self.units.values() if r.side == side and r.unit.kind is Kind.HQ]
        return bool(staffs) and all(staff.lost for staff in staffs)

    def contacts(self) -> list[tuple[str, str]]:
        """Each attacker with the unit that it is touching."""
        active = {name: record for name, record in self.units.items() if not record.lost}
        return [
            (name, other)
            for name, record in active.items()
            if record.attacking
            for other in (record.attacking, *self.also_touching.get(name, ()))
            if other in active
        ]

    def battery(self, text: str) -> list[str]:
        """One side's guns that share a name. A game word is none, so field-1 stands alone."""
        if self.find(text) or is_game_word(text):
            return []
        crewed = (name for name, record in self.units.items() if record.unit.kind in CREWED)
        guns = [name for name in crewed if _battery_of(name) == fold(text)]
        return guns if len({self.units[gun].side for gun in guns}) == 1 else []

    def guns_beside(self, name: str) -> list[str]:
        """The rest of a gun's battery that is still in the battle."""
        guns = self.battery(_battery_of(name))
        return [gun for gun in guns if name in guns and gun != name and not self.units[gun].lost]

    def aircraft(self, side: str) -> list[str]:
        """Those still in the battle."""
        own = ((name, r) for name, r in self.units.items() if r.side == side and not r.lost)
        return [name for name, record in own if record.unit.kind is Kind.AIRCRAFT]

    def pinned(self) -> list[str]:
        """Armor is not pinned, and pins nobody."""
        pairs = (pair for pair in self.contacts() if self.units[pair[1]].unit.kind not in ARMORED)
        return list(dict.fromkeys(name for pair in pairs for name in pair))

    def amend(self, name: str, **changes: Any) -> Self:
        return evolve(self, units=self.units | {name: evolve(self.units[name], **changes)})

    def place(self) -> Place:
        note = f"won by {self.winner.capitalize()}" if self.over and self.winner else ""
        return Place(str(self.turn), self.phase.value, self.over, note)

    def may_reach(self, turn: str) -> bool:
        return turn in map(str, range(self.turn, self.turn + MAX_TURNS_SKIPPED + 1))

    def names(self) -> Iterable[str]:
        batteries = (name.rpartition("-")[0] for name in self.units if _battery_of(name))
        return [*self.units, *dict.fromkeys(batteries)]


def _battery_of(name: str) -> str:
    battery, _, number = name.rpartition("-")
    return fold(battery) if number.isdigit() else ""
