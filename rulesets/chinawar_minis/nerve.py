"""The test of two dice against figures, taken on closing to contact and on losing a melee."""

from fractions import Fraction

from attrs import frozen

from chinawar.adjudication import Referee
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


def take_test(referee: Referee, side: Side, unit: Unit, figures: int) -> Nerve:
    """More than the figures fails."""
    helped = Trait.HQ in unit.traits and referee.ruled(HqHelpsAllTests.YES)
    bonus = leadership.hq_bonus(referee, unit) if helped else 0
    most = figures + unit.heroic - bonus
    passing, purpose = range(min(most, DOUBLE_SIX) + 1), f"{side}'s test for {most} or less"
    if unit.unreliable:  # only they must tell a double six from any other roll
        roll = referee.dice.total(2, purpose)
        passed, wavers = roll in passing, roll == DOUBLE_SIX
    else:
        passed, wavers = referee.dice.passes(2, passing, purpose), False
    text, officer = "the {} rolls {} against {}{}: {}", " with its officer" * unit.heroic
    verdict = "a double six" if wavers else "passes" if passed else "fails"
    referee.note(unit.rule, text, side, referee.dice.last, figures + unit.heroic, officer, verdict)
    deserted = leadership.deserters(referee, unit, figures) if wavers else 0
    if deserted is None:
        return Nerve(Fate.FLEES)
    if deserted:
        most -= deserted
        passed = most >= DOUBLE_SIX
        referee.note("Unreliable 2", "without them the roll {}", "passes" if passed else "fails")
    if passed:
        return Nerve(Fate.STEADY, deserted) if deserted else HOLDS
    return Nerve(Fate.RETREATS, deserted, _retreat(referee, most, bonus))


def _retreat(referee: Referee, most: int, bonus: int) -> int | None:
    """How far the latest roll sends a unit back. It is a detail, and so may read `dice.last`."""
    roll = referee.dice.last.sum
    inches = roll - most if referee.ruled(RetreatDistance.EXCESS) else roll + bonus
    return inches if inches > 0 else None
