"""The test of two dice against figures, taken on closing to contact and on losing a melee."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar.dice import ThrownDice
from chinawar.values import detail
from chinawar_minis import leadership
from chinawar_minis.leadership import DOUBLE_SIX
from chinawar_minis.rulings import HqHelpsAllTests, RetreatDistance
from chinawar_minis.terms import Fate, Side, Trait
from chinawar_minis.units import Unit


@frozen(slots=False, cache_hash=True)
class Nerve:
    fate: Fate
    deserted: int = 0
    inches: int | Fraction | None = detail(None)


HOLDS = Nerve(Fate.STEADY)
_EXCESS = RetreatDistance.EXCESS


def take_test(referee: Referee, side: Side, unit: Unit, figures: int) -> Nerve:
    """More than the figures fails."""
    helped = bool(unit.traits) and Trait.HQ in unit.traits and referee.ruled(HqHelpsAllTests.YES)
    bonus = leadership.hq_bonus(referee, unit) if helped else 0
    most = figures + unit.heroic - bonus
    safe = min(most, DOUBLE_SIX - unit.unreliable)
    roll = referee.dice.band(2, _over(safe), f"{side}'s test for {most} or less")
    wavers = unit.unreliable and roll == DOUBLE_SIX
    text, officer = "the {} rolls {} against {}{}: {}", " with its officer" * unit.heroic
    verdict = "a double six" if wavers else "fails" if roll else "passes"
    referee.note(unit.rule, text, side, referee.dice.last, figures + unit.heroic, officer, verdict)
    if not roll:
        return HOLDS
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
    inches = excess if referee.ruled(_EXCESS) else roll + bonus
    return _goes_back(inches if in_play(referee) else None, deserted)


def in_play(referee: Referee) -> bool:
    """False while odds are counted. They leave out details, and are quicker if given none."""
    return isinstance(referee.dice, ThrownDice)


@cache
def _goes_back(inches: int | None, deserted: int) -> Nerve:
    return Nerve(Fate.RETREATS, deserted, inches)


@cache
def _over(safe: int) -> Callable[[int], int]:
    """Every safe total reads as 0, so that odds count them as one."""
    return lambda total: total if total > safe else 0
