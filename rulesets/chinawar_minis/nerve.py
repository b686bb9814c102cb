"""The test of two dice against figures, taken on closing to contact and on losing a melee."""

from fractions import Fraction

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar.dice import ThrownDice
from chinawar.values import detail
from chinawar_minis import leadership
from chinawar_minis.leadership import DOUBLE_SIX
from chinawar_minis.rulings import HqHelpsAllTests, RetreatDistance
from chinawar_minis.terms import Fate, Side, Trait
from chinawar_minis.units import Unit


@frozen(slots=False)
class Nerve:
    fate: Fate
    deserted: int = 0
    inches: int | Fraction | None = detail(None)


HOLDS = Nerve(Fate.STEADY)
_FALLS_BACK = Nerve(Fate.RETREATS)


def take_test(referee: Referee, side: Side, unit: Unit, figures: int) -> Nerve:
    """More than the figures fails."""
    helped = Trait.HQ in unit.traits and referee.ruled(HqHelpsAllTests.YES)
    bonus = leadership.hq_bonus(referee, unit) if helped else 0
    most = figures + unit.heroic - bonus
    passing, purpose = range(min(most, DOUBLE_SIX) + 1), f"{side}'s test for {most} or less"
    # Odds need no distance, and so no total.
    if not (unit.unreliable or in_play(referee)):
        return HOLDS if referee.dice.passes(2, passing, purpose) else _FALLS_BACK
    roll = referee.dice.total(2, purpose)
    wavers = unit.unreliable and roll == DOUBLE_SIX
    text, officer = "the {} rolls {} against {}{}: {}", " with its officer" * unit.heroic
    verdict = "a double six" if wavers else "passes" if roll in passing else "fails"
    referee.note(unit.rule, text, side, referee.dice.last, figures + unit.heroic, officer, verdict)
    deserted = leadership.deserters(referee, unit, figures) if wavers else 0
    if deserted is None:
        return Nerve(Fate.FLEES)
    excess = roll - (most - deserted)
    if deserted:
        referee.note(
            "Unreliable 2", "without them the roll {}", "fails" if excess > 0 else "passes"
        )
    if excess <= 0:
        return Nerve(Fate.STEADY, deserted)
    inches = excess if referee.ruled(RetreatDistance.EXCESS) else roll + bonus
    return Nerve(Fate.RETREATS, deserted, inches)


def in_play(referee: Referee) -> bool:
    """False while odds are counted."""
    return isinstance(referee.dice, ThrownDice)
