"""A saved game: the scenario, both majorities, the piles of chits, and the Dare-Death squads."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, ClassVar, Self

import attrs
from attrs import frozen

from chinawar.adjudication import Draft, Ledger, Place, Referee
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, Named, entry, fold, repeated
from chinawar_asl.terms import (
    CHINESE,
    FIRST_YEAR,
    LAST_YEAR,
    MAX_BLACK,
    MAX_ELR,
    MAX_RED,
    Army,
    Nation,
    SquadType,
)
from chinawar_asl.units.counters import Lot

MAX_TURNS = 99

UnitNames = FrozenMap[Army, tuple[str, ...]]
"""By army, since each has its own letters."""
Luck = dict[str, int]
"""How well a roll went for the army that made it, by its label: higher is better."""


class Phase(Named):
    """The sequence of play (A3)."""

    SETUP = "Setup"
    RALLY = "Rally"
    PREP_FIRE = "Prep Fire"
    MOVEMENT = "Movement"
    DEFENSIVE_FIRE = "Defensive Fire"
    ADVANCING_FIRE = "Advancing Fire"
    ROUT = "Rout"
    ADVANCE = "Advance"
    CLOSE_COMBAT = "Close Combat"


class Side(Named):
    """Where Chinese fight Chinese, the game's `army` is CHINESE and the other is the ENEMY."""

    CHINESE = "chinese"
    ENEMY = "enemy", "japanese"

    @property
    def other(self) -> "Side":
        return Side.ENEMY if self is Side.CHINESE else Side.CHINESE


FIRE_PHASES = [Phase.PREP_FIRE, Phase.MOVEMENT, Phase.DEFENSIVE_FIRE, Phase.ADVANCING_FIRE]
PHASES = {
    Phase.SETUP: "once: Dare-Death squads and Commissars are chosen",
    Phase.RALLY: "opens each side's Player Turn; rally and Deploy",
    Phase.PREP_FIRE: "the ATTACKER's radios and fire; Mopping Up",
    Phase.MOVEMENT: "Dare-Death charges, Human Waves, smoke",
    Phase.DEFENSIVE_FIRE: "the DEFENDER's radios and fire",
    Phase.ADVANCING_FIRE: "the ATTACKER fires at half strength",
    Phase.ROUT: "broken units rout",
    Phase.ADVANCE: "a PAATC to advance on an AFV",
    Phase.CLOSE_COMBAT: "Ambush, attacks; then voluntary berserk ends",
}


@frozen
class Chits:
    """One battery's pile as it stands."""

    black: int = entry(low=0, high=MAX_BLACK)
    red: int = entry(low=0, high=MAX_RED)
    reds_drawn: int = entry(default=0, low=0, high=2)


@frozen
class Notebook(Ledger):
    turn: int = entry(default=1, low=1)
    phase: Phase = Phase.SETUP
    phasing: Side = Side.CHINESE
    first: Side = Side.CHINESE
    turns: Fraction | None = entry(default=None, low=1, high=MAX_TURNS)
    over: bool = False

    army: Army | None = None
    vs: Nation | None = None
    year: int | None = entry(default=None, low=FIRST_YEAR, high=LAST_YEAR)
    night: bool = False

    # These three are the G.M.D.'s. The Reds' never vary.
    majority: SquadType | None = None
    majority_in_play: SquadType | None = None
    elr: int | None = entry(default=None, low=0, high=MAX_ELR)
    enemy_elr: int | None = entry(default=None, low=0, high=MAX_ELR)
    """Of an enemy who is not Chinese."""

    batteries: FrozenMap[str, Chits] = entry(default=FrozenMap())
    """By army and name, as in gmd-guns; by army alone, if it has no name."""
    ob: FrozenMap[Army, tuple[Lot, ...]] = entry(default=FrozenMap())
    """As it was briefed at setup."""
    seals: UnitNames = entry(default=FrozenMap())
    revealed: UnitNames = entry(default=FrozenMap())
    allowance: FrozenMap[Army, int] = entry(default=FrozenMap(), low=0)
    """The Dare-Death squads that each OB allows."""
    charged: UnitNames = entry(default=FrozenMap())
    """All who have chosen to go berserk, in any turn."""
    berserk: UnitNames = entry(default=FrozenMap())
    """Those who chose to go berserk in this Player Turn."""
    berserk_in_melee: UnitNames = entry(default=FrozenMap())
    human_wave: bool = False
    hand_to_hand: bool = False
    """Whether this Player Turn has seen either."""
    mmc_has_rallied: bool = False
    """Whether an MMC of the side whose Player Turn it is has tried to."""

    phases: ClassVar[Mapping[str, str]] = {phase.value: what for phase, what in PHASES.items()}

    def __attrs_post_init__(self) -> None:
        if self.turns and self.turns.denominator > 2:
            raise BadInput("a scenario lasts whole or half turns, as in 6 or 6.5")
        for key in self.batteries:
            if key.partition("-")[0] not in CHINESE:
                raise BadInput("a battery's name starts with its army, as in gmd or red-mortars")
        if any(repeated(self.berserk_of(army)) for army in CHINESE):
            raise BadInput("a berserk unit is listed twice; take it out of one place first")

    def label(self, side: Side) -> str:
        if side is Side.CHINESE:
            return self.army.label if self.army else "Chinese"
        if self.army and self.vs is Nation.CHINESE:
            return self.army.other.label
        return "Japanese" if self.vs is Nation.JAPANESE else "enemy"

    def armies(self, side: Side) -> tuple[Army, ...]:
        """The Chinese armies that may be on a side, as far as the game knows."""
        if side is Side.ENEMY and self.vs is not Nation.CHINESE:
            return ()
        if self.army is None:
            return CHINESE
        return (self.army if side is Side.CHINESE else self.army.other,)

    @property
    def only_army(self) -> Army | None:
        """The army of any Chinese unit, unless both sides are Chinese."""
        return None if self.vs is Nation.CHINESE else self.army

    @property
    def firing(self) -> Side:
        """In one of the `FIRE_PHASES`."""
        is_attackers = self.phase in (Phase.PREP_FIRE, Phase.ADVANCING_FIRE)
        return self.phasing if is_attackers else self.phasing.other

    @property
    def moving_chinese(self) -> Army | None:
        army = self.army_of(self.phasing)
        return army if self.phase is Phase.MOVEMENT and army in CHINESE else None

    def army_of(self, side: Side) -> Army | None:
        if side is Side.ENEMY and self.vs in (Nation.JAPANESE, Nation.OTHER):
            return Army(self.vs)
        armies = self.armies(side)
        return armies[0] if len(armies) == 1 else None

    def may_be_on(self, army: Army, side: Side) -> bool:
        return army in self.armies(side) if army in CHINESE else side is Side.ENEMY

    def check_side(self, referee: Referee, army: Army, side: Side) -> None:
        """Warn if the army is known not to be on the side whose part this is (A3)."""
        if self.phase is not Phase.SETUP and not self.may_be_on(army, side):
            text = "it is the {} Player Turn, and its {} Phase is not when the {} side does this"
            referee.breach(text, self.label(self.phasing), self.phase, self.label(side.other))

    def opponent_of(self, army: Army | None) -> Army | None:
        ours, theirs = self.army_of(Side.CHINESE), self.army_of(Side.ENEMY)
        return theirs if army is ours else ours if army is theirs else None

    def elr_of(self, army: Army | None) -> int | None:
        return self.elr if army is Army.GMD else None if army in CHINESE else self.enemy_elr

    def having_seen(self, army: Army | None, elr: int | None) -> Self:
        """A side's ELR is kept as it was first given."""
        if army in (None, Army.RED) or self.elr_of(army) is not None:
            return self
        return (
            attrs.evolve(self, elr=elr) if army is Army.GMD else attrs.evolve(self, enemy_elr=elr)
        )

    def batteries_of(self, army: Army) -> dict[str, Chits]:
        parts = ((key.partition("-"), chits) for key, chits in self.batteries.items())
        return {name: chits for (owner, _, name), chits in parts if owner == army}

    def berserk_of(self, army: Army) -> tuple[str, ...]:
        return (*self.berserk.get(army, ()), *self.berserk_in_melee.get(army, ()))

    def is_ambiguous(self, name: str) -> bool:
        """Whether each army has a berserk unit of this name."""
        return all(find_name(name, self.berserk_of(army)) for army in CHINESE)

    def labels(self, *groups: UnitNames) -> tuple[str, ...]:
        """Their names, with the army where a name alone would not do."""
        return tuple(
            f"{army.label} {name}" if self.is_ambiguous(name) else name
            for army, name in each_unit(*groups)
        )

    def fill(self, draft: Draft[Any]) -> None:
        army = attrs.fields_dict(draft.action).get("army")
        if army and army.default is attrs.NOTHING:
            draft.supply(army=self.only_army)
            typed = str(draft.raw("army") or "")
            if not self.only_army and typed[:1].isdigit():
                cure = "" if self.army else ", or tell the game its Chinese army with `brief`"
                text = f"say whose it is: put gmd or red before {typed}{cure}"
                raise BadInput(text).about("army")
        Ledger.fill(self, draft)

    def place(self) -> Place:
        whose = "" if self.phase is Phase.SETUP else f"{self.label(self.phasing)} Player Turn"
        return Place(str(self.turn), self.phase.value, self.over, "" if self.over else whose)

    def names(self) -> Iterator[str]:
        yield from (name for army in CHINESE for name in self.batteries_of(army) if name)
        yield from dict.fromkeys(name for army in CHINESE for name in self.berserk_of(army))


def find_name(name: str, names: Iterable[str]) -> str | None:
    """The name as the game first had it."""
    return next((known for known in names if fold(known) == fold(name)), None)


def each_unit(*groups: UnitNames) -> Iterator[tuple[Army, str]]:
    return ((army, name) for units in groups for army, names in units.items() for name in names)
