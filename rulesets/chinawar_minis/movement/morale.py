"""The tests that hurt units owe every turn: under-half troops, gun crews, vehicles and pilots."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Self

from attrs import evolve

from chinawar.adjudication import Action, Figure, Input, Odds, Referee, argument, flag
from chinawar.errors import BadInput
from chinawar_minis.movement import troops
from chinawar_minis.movement.troops import MoveOutcome
from chinawar_minis.rulings import FailedVehicleTest
from chinawar_minis.tables import guess
from chinawar_minis.terms import TROOPS, Fate, Kind, Trait
from chinawar_minis.units.names import on_roster
from chinawar_minis.units.unit import Unit

HQ_AS_A_UNIT = "hq is taken for a unit; to say that one is near the troops, write --hq"


def mind_the_missing(referee: Referee, unit: Unit, *, heroic: bool, hq: bool, deed: str) -> None:
    """What is written on a unit outranks the flags, which may be meant for others on the line."""
    if heroic and unit.leaderless:
        referee.warn("{} has no officer to be heroic, and {} without", unit.label, deed)
    if hq and Trait.HQ_LOST in unit.traits:
        referee.warn("{} has lost its HQ, and {} without; leave out --hq", unit.label, deed)


class Morale(Action[MoveOutcome]):
    """Take the test that a hurt unit owes, if it is not moving.

    Write units as infantry:5/12 (5 left of 12), gun:2 (crew left) or tank+hits3. `move` takes the
    same test by itself.
    """

    examples = ("gun:2", "tank+hits3 aircraft+hits1 infantry:5/12+hq")
    dice_order = "one for each unit that owes a test, or two for infantry"
    in_a_table = True

    unit: Input[Unit] = argument("the units, each of which gets a verdict", each=True)
    rough: bool = flag("it is in rough going, which halves a retreat")
    hq: bool = flag('the HQ is within 6" of troops')
    heroic: bool = flag("their officer leads heroically")

    @cached_property
    def tested_unit(self) -> Unit:
        """The unit, with the flags that bear on it."""
        traits = {
            Trait.HQ: self.hq and Trait.HQ_LOST not in self.unit.traits,
            Trait.HEROIC: self.heroic and not self.unit.leaderless,
        }
        flagged = {trait for trait in traits if traits[trait] and self.unit.kind in TROOPS}
        return evolve(self.unit, traits=self.unit.traits | flagged)

    @classmethod
    def validate_together(cls, actions: Sequence[Self]) -> None:
        is_flagged = actions[0].hq or actions[0].heroic
        if is_flagged and not any(action.unit.kind in TROOPS for action in actions):
            raise BadInput("only infantry and cavalry gain by an HQ or an officer; leave that out")

    @property
    def thrower(self) -> str:
        return self.unit.label

    def validate(self) -> None:
        self.tested_unit.require_figures()
        self.unit.require_one_gun()

    def adjudicate(self, referee: Referee) -> MoveOutcome:
        if self.unit.kind is Kind.HQ and not self.unit.name:
            referee.warn(HQ_AS_A_UNIT)
        mind_the_missing(referee, self.unit, heroic=self.heroic, hq=self.hq, deed="tests")
        return stand_fast(referee, self.tested_unit, self.rough)

    def summarize(self, outcome: MoveOutcome) -> str:
        return f"{self.unit.label} {'carries on' if outcome == MoveOutcome(0) else outcome}"

    def outlook(self, odds: Odds[MoveOutcome]) -> Iterator[Figure]:
        yield Figure.table(self.unit.label, odds.by(lambda outcome: outcome.fate.phrase))


def stand_fast(referee: Referee, unit: Unit, rough: bool) -> MoveOutcome:
    if unit.kind in TROOPS:
        return troops.hold(referee, unit, rough)
    if not unit.hits_to_beat:
        referee.note(unit.kind.rule, "it owes no test")
    return MoveOutcome(0, take_test(referee, unit))


def take_test(referee: Referee, unit: Unit) -> Fate:
    """One die must beat the hits taken so far."""
    if not (hits := unit.hits_to_beat):
        return Fate.STEADY
    who = "pilot" if unit.kind is Kind.AIRCRAFT else "crew"
    passed = referee.dice.passes(1, range(hits + 1, 7), f"{who}'s test")
    text = "the {} must roll over {}, the hits taken: roll {}"
    referee.note(unit.kind.rule, text, who, hits, referee.dice.last)
    if passed:
        return Fate.STEADY
    if unit.kind is Kind.GUN:
        how = "" if on_roster(referee, unit.name) else ": move --retreating"
        referee.now("Artillery", "next turn it goes back a normal move{}", how)
        return Fate.RETREATS_NEXT_TURN
    if unit.kind is Kind.AIRCRAFT or referee.ruled(FailedVehicleTest.WITHDRAWS):
        return Fate.WITHDRAWS
    if referee.ruled(FailedVehicleTest.ABANDONED):
        return Fate.ABANDONED
    return guess(referee, "a failed vehicle test", Fate.HALTS)
