"""A saved game: the scenario, both majorities, the piles of chits, and the Dare-Death squads."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Self

from attrs import evolve, frozen

from chinawar.adjudication import Action, Draft, Ledger, Place, Referee
from chinawar.errors import BadInput
from chinawar.pictures import TextTable
from chinawar.values import FrozenMap, entry, fold, repeated
from chinawar_asl.notebook import (
    berserks,
    cautions,
    duties,
    filling,
    luck,
    overview,
    recording,
    stepping,
)
from chinawar_asl.notebook.phases import PHASES, Phase, Side
from chinawar_asl.terms import (
    FIRST_YEAR,
    LAST_YEAR,
    MAX_BLACK,
    MAX_ELR,
    MAX_RED,
    Army,
    Nation,
    SquadType,
)

MAX_TURNS = 99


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

    batteries: FrozenMap[str, Chits] = entry(default=FrozenMap())
    """By army and name, as in gmd-guns; by army alone, if it has no name."""
    seals: FrozenMap[Army, tuple[str, ...]] = entry(default=FrozenMap())
    revealed: FrozenMap[Army, tuple[str, ...]] = entry(default=FrozenMap())
    allowance: FrozenMap[Army, int] = entry(default=FrozenMap(), low=0)
    """The Dare-Death squads that each OB allows."""
    charged: FrozenMap[Army, tuple[str, ...]] = entry(default=FrozenMap())
    """All who have chosen to go berserk, in any turn."""
    berserk: FrozenMap[Army, tuple[str, ...]] = entry(default=FrozenMap())
    """Those who chose to go berserk in this Player Turn."""
    berserk_in_melee: FrozenMap[Army, tuple[str, ...]] = entry(default=FrozenMap())
    human_wave: bool = False
    """Whether this Player Turn has seen one."""

    phases: ClassVar[Mapping[str, str]] = {phase.value: what for phase, what in PHASES.items()}

    def __attrs_post_init__(self) -> None:
        if self.turns and self.turns.denominator > 2:
            raise BadInput("a scenario lasts whole or half turns, as in 6 or 6.5")
        for key in self.batteries:
            if key.partition("-")[0] not in list(Army):
                raise BadInput("a battery's name starts with its army, as in gmd or red-mortars")
        if any(repeated(self.berserk_of(army)) for army in Army):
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
            return tuple(Army)
        return (self.army if side is Side.CHINESE else self.army.other,)

    def batteries_of(self, army: Army) -> dict[str, Chits]:
        parts = ((key.partition("-"), chits) for key, chits in self.batteries.items())
        return {name: chits for (owner, _, name), chits in parts if owner == army}

    def berserk_of(self, army: Army) -> tuple[str, ...]:
        return (*self.berserk.get(army, ()), *self.berserk_in_melee.get(army, ()))

    def is_shared(self, name: str) -> bool:
        """Whether each army has a berserk unit of this name."""
        return all(berserks.find(name, self.berserk_of(army)) for army in Army)

    def called(self, *groups: berserks.Units) -> tuple[str, ...]:
        """Their names, with the army where a name alone would not do."""
        return tuple(
            f"{army.label} {name}" if self.is_shared(name) else name
            for army, name in berserks.each(*groups)
        )

    def with_pile(self, army: Army, name: str, black: int, red: int, reds_drawn: int) -> Self:
        name = next((known for known in self.batteries_of(army) if fold(known) == fold(name)), name)
        key = f"{army}-{name}" if name else army.value
        return evolve(self, batteries=self.batteries | {key: Chits(black, red, reds_drawn)})

    def place(self) -> Place:
        whose = "" if self.phase is Phase.SETUP else f"{self.label(self.phasing)} Player Turn"
        return Place(str(self.turn), self.phase.value, self.over, "" if self.over else whose)

    def advance(self, referee: Referee) -> "Notebook":
        return stepping.advance(self, referee)

    def due(self, referee: Referee) -> None:
        duties.due(self, referee)

    def fill(self, draft: Draft) -> None:
        filling.fill(self, draft)

    def phases_of(self, action: Action[Any]) -> Sequence[str]:
        return cautions.phases_of(action)

    def before(self, action: Action[Any], referee: Referee) -> None:
        cautions.before(self, action, referee)

    def after(self, action: Action[Any], outcome: Any, referee: Referee) -> "Notebook":
        return recording.after(self, action, outcome, referee)

    def fortunes(self, action: Action[Any], outcome: Any) -> Mapping[str, int]:
        return luck.fortunes(self, action, outcome)

    def tables(self) -> Iterator[TextTable]:
        return overview.tables(self)

    def names(self) -> Iterator[str]:
        yield from (name for army in Army for name in self.batteries_of(army) if name)
        yield from dict.fromkeys(name for army in Army for name in self.berserk_of(army))
