"""Infantry and Cavalry: the movement roll, which is also the test for being under half."""

from fractions import Fraction

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar.values import counted, shown, signed
from chinawar_minis.rulings import CavalryZero
from chinawar_minis.terms import Fate, Kind
from chinawar_minis.units.hq import hq_bonus, hq_penalty
from chinawar_minis.units.unit import Unit
from chinawar_minis.units.unreliable import DOUBLE_SIX, deserters

CAVALRY_PACE = 4


@frozen
class MoveOutcome:
    inches: int | Fraction
    """The most that it may move; or, if negative, how far it must go back."""
    fate: Fate = Fate.STEADY
    deserted: int = 0

    def __str__(self) -> str:
        if self.inches < 0:
            text = f'must go back {shown(-self.inches)}"'
        elif self.inches > 0:
            text = f'may move {shown(self.inches)}"'
            text += "" if self.fate is Fate.STEADY else f", and {self.fate.phrase}"
        else:
            text = "stays where it is" if self.fate is Fate.STEADY else self.fate.phrase
        return f"loses {self.deserted} deserters and {text}" if self.deserted else text


def march(referee: Referee, unit: Unit, rough: bool, holding: bool = False) -> MoveOutcome:
    """Figures less the roll. A unit that is `holding` moves only if it must go back."""
    rule, cavalry = unit.kind.rule, unit.kind is Kind.CAVALRY
    modifier = hq_bonus(referee, unit) + hq_penalty(referee, unit)
    officer = referee.modify("Officers", int(unit.heroic), "figure: the officer leads heroically")
    roll = referee.dice.total(1 if cavalry else 2, "under-half test" if holding else "movement")
    deserted: int | None = 0
    if unit.unreliable and roll == DOUBLE_SIX:
        deserted = deserters(referee, unit, unit.figures)
    if deserted is None:
        return MoveOutcome(0, Fate.FLEES)

    figures = unit.figures - deserted + officer
    margin = figures - (roll + modifier)
    thrown = f"{referee.dice.last} {signed(modifier)}" if modifier else referee.dice.last
    men = counted(figures, "figure")
    referee.note(rule, "roll {}: {} less {} = {}", thrown, men, roll + modifier, margin)
    if holding and margin >= 0:
        return MoveOutcome(0, deserted=deserted)
    inches: int | Fraction = _gallop(referee, margin) if cavalry else margin
    if rough and inches:
        referee.note(rule, "halved in rough going")
        inches = Fraction(inches, 2)
    if unit.leaderless and inches > 0:
        referee.now("Officers", "with no commander it may hold or fall back, but not advance")
    return MoveOutcome(inches, Fate.RETREATS if inches < 0 else Fate.STEADY, deserted)


def _gallop(referee: Referee, margin: int) -> int:
    if margin == 0 and referee.ruled(CavalryZero.STAYS):
        return 0
    referee.note("Cavalry", 'horses go {}" further, forward or back', CAVALRY_PACE)
    return margin - CAVALRY_PACE if margin < 0 else margin + CAVALRY_PACE


def hold(referee: Referee, unit: Unit, rough: bool) -> MoveOutcome:
    """Troops that stand still roll only when they are under half strength."""
    if unit.start is None:
        referee.assume("under half strength (write 5/12 for 5 left of 12)")
    elif not unit.is_under_half():
        referee.note(
            unit.kind.rule, "{} of {} is not under half: no test", unit.figures, unit.start
        )
        return MoveOutcome(0)
    else:
        referee.note(
            unit.kind.rule, "{} of {} is under half, so it rolls", unit.figures, unit.start
        )
    return march(referee, unit, rough, holding=True)
