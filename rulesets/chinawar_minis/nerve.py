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
    most, purpose = figures + unit.heroic - bonus, f"{side}'s test"
    if unit.unreliable:
        passed, wavers = referee.dice.band(2, lambda n: (n <= most, n == DOUBLE_SIX), purpose)
    else:
        passed, wavers = referee.dice.passes(2, range(2, min(most, 12) + 1), purpose), False
    roll, officer = referee.dice.last, " with its officer" * unit.heroic
    text = "the {} rolls {} against {}{}: {}"
    verdict = "a double six" if wavers else "passes" if passed else "fails"
    referee.note(unit.kind.rule, text, side, roll, figures + unit.heroic, officer, verdict)
    deserted = leadership.deserters(referee, unit, figures) if wavers else 0
    if deserted is None:
        return Nerve(Fate.FLEES)
    if deserted:
        most -= deserted
        passed = most >= DOUBLE_SIX
        referee.note("Unreliable 2", "without them the roll {}", "passes" if passed else "fails")
    if passed:
        return Nerve(Fate.STEADY, deserted) if deserted else HOLDS
    # The distance is a detail, so it may come from the faces, which odds do not have.
    excess = referee.ruled(RetreatDistance.EXCESS)
    inches = (roll.sum - most if excess else roll.sum + bonus) if roll.sum else None
    return Nerve(Fate.RETREATS, deserted, inches)
