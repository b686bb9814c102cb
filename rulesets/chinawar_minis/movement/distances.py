"""How far everything but infantry and cavalry moves: each goes as far as it rolls."""

from fractions import Fraction
from typing import NamedTuple

from chinawar.adjudication import Referee
from chinawar_minis.rulings import HqLossSlowsAll, SteamRerolls
from chinawar_minis.terms import Kind, Trait
from chinawar_minis.units.hq import HQ_LOST
from chinawar_minis.units.unit import Unit


class Going(NamedTuple):
    rough: bool
    road: bool

    @classmethod
    def of(cls, *, rough: bool, road: bool) -> "Going":
        """A road through rough going is a road, so at most one of the two is true."""
        return cls(rough and not road, road)


class Throttle(NamedTuple):
    dice: int
    rerolls: bool = False
    less: int = 0


STEAM = {
    10: Throttle(4, rerolls=True),
    9: Throttle(4),
    8: Throttle(3, rerolls=True),
    7: Throttle(3),
    6: Throttle(2, rerolls=True),
    5: Throttle(2),
    4: Throttle(1),
    3: Throttle(1, less=1),
    2: Throttle(1, less=2),
    1: Throttle(1, less=3),
    0: Throttle(0),
}
ROAD_BONUS = {Kind.GUN: 2, Kind.CAR: 4, Kind.TANK: 2}
HMG_BONUS, MORTAR_IN_ROUGH, GUN_STICKS = +1, -2, 5
BREAKDOWN = (2, 3)
AIRSPEED, TURN_COST = 40, 2


def overland(referee: Referee, unit: Unit, going: Going, detail: bool = False) -> int | Fraction:
    """A normal move by an HQ, gun, mortar, machine gun, car or tank. Odds skip a `detail`."""
    kind, dice = unit.kind, referee.dice.for_detail if detail else referee.dice
    inches = dice.total(2 if kind is Kind.CAR else 1, "movement")
    if kind is Kind.HQ:
        return _staff(referee, inches, going)
    referee.note(kind.rule, "movement roll {}", dice.last)
    if going.road:
        inches += referee.modify(kind.rule, ROAD_BONUS.get(kind, 0), "on a road")
    if kind is Kind.HMG:
        inches += referee.modify(
            "HMG", HMG_BONUS, "by itself; one attached to infantry just keeps up"
        )
    if going.rough and kind is Kind.MORTAR:
        inches += referee.modify("Mortars", MORTAR_IN_ROUGH, "in rough going")
    if going.rough and kind is Kind.GUN and inches >= GUN_STICKS:
        referee.note("Artillery", "5 or 6 in rough going: it is stuck")
        return 0
    inches = slowed(referee, unit, inches)
    if going.rough and kind is Kind.HMG:
        referee.note("HMG", "halved in rough going")
        return Fraction(inches, 2)
    return inches


def _staff(referee: Referee, roll: int, going: Going) -> int:
    referee.note("HQ 3", "movement roll {}, doubled", roll)
    if going.rough:
        referee.note("HQ 3", "halved in rough going")
        return roll
    if going.road:
        referee.note("HQ 3", "tripled on a road")
        return 2 * roll * 3
    return 2 * roll


def slowed(referee: Referee, unit: Unit, inches: int) -> int:
    if Trait.HQ_LOST in unit.traits:
        if referee.ruled(HqLossSlowsAll.YES):
            inches += referee.modify("HQ 1", -HQ_LOST, "for the lost HQ")
        else:
            referee.note("HQ 1", "a lost HQ slows only infantry and cavalry")
    return max(inches, 0)


def breaks_down(referee: Referee) -> bool:
    broken = referee.dice.passes(2, BREAKDOWN, "breakdown")
    referee.note("Vehicles", "a total of 2 or 3 is a breakdown: roll {}", referee.dice.last)
    return broken


def flight(referee: Referee, turns: tuple[int, ...]) -> int:
    inches = AIRSPEED + referee.dice.total(2, "movement")
    referee.note("Airplanes", '40" and roll {} = {}', referee.dice.last, inches)
    quarters = sum(-(-degrees // 90) for degrees in turns)
    if not turns:
        referee.remind("Airplanes", 'each turn of up to 90 degrees costs 2" of that')
    return inches + referee.modify(
        "Airplanes", -TURN_COST * quarters, "for turning, 2 per 90 degrees"
    )


def under_steam(referee: Referee, steam: int) -> int:
    throttle = STEAM[steam]
    if throttle.rerolls:
        faces = referee.dice.faces(throttle.dice, "movement")
        referee.note(
            "Trains", "steam {} rolls {}, and re-rolls 1s and 2s", steam, referee.dice.last
        )
        kept = [face for face in faces if face > 2]
        return sum(kept) + referee.stage(_reroll, throttle.dice - len(kept))
    inches = referee.dice.total(throttle.dice, "movement")
    referee.note("Trains", "steam {} rolls {}", steam, referee.dice.last)
    return inches + referee.modify("Trains", -throttle.less, "for low steam")


def _reroll(referee: Referee, dice: int) -> int:
    if not dice:
        return 0
    if referee.ruled(SteamRerolls.UNTIL_GONE):
        return sum(referee.until(_three_or_more) for _ in range(dice))
    total = referee.dice.total(dice, "re-rolls")
    referee.note("Trains", "re-roll {}", referee.dice.last)
    return total


def _three_or_more(referee: Referee) -> int | None:
    face = referee.dice.die("re-roll")
    referee.note("Trains", "re-roll {}", face)
    return face if face > 2 else None
