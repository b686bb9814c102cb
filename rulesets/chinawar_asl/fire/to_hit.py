"""To Hit (C3), for which most Chinese ordnance reads the red numbers (18.41)."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from attrs import frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import Named
from chinawar_asl.base_game import borrowed, inferred, unverified
from chinawar_asl.rolls import Modified, Rolled
from chinawar_asl.tables import TO_HIT
from chinawar_asl.terms import CAPTURED_TO_HIT

# These rows lose 1 for each band of hexes, and go on doing so past the table's last column.
_FALLS_OFF = ("up to 57mm", "APCR")
_POINT_BLANK = 2
_BAND, _LAST_BAND_ENDS = 12, 60


class TargetType(Named):
    VEHICLE = "vehicle"
    INFANTRY = "infantry"
    AREA = "area"


class Ordnance(Named):
    GUN = "gun", "mortar", "mtr"
    ATR = "atr"
    MG = "mg"


class Barrel(Named):
    SHORT = "short", "*"
    L = "L"
    LL = "LL"


class Ammunition(Named):
    APCR = "APCR", "apds"
    SMOKE = "smoke", "wp"


@frozen
class ToHitOutcome:
    hit: bool
    number: int
    drm: int
    red: bool

    def __str__(self) -> str:
        return "Hit" if self.hit else "Miss"


class ToHit(Modified[ToHitOutcome]):
    """Fire Chinese ordnance. Give the firer's and the target's To Hit modifiers with --drm."""

    examples = (
        "vehicle 14 --caliber 37 --barrel L",
        "vehicle 8 --weapon atr",
        "area 10 --ammo smoke",
    )
    dice_order = "two"
    thrower = "the firer"
    usual_options = "weapon caliber barrel ammo drm"

    target: Input[TargetType] = argument("the Target Type")
    range: int = argument("hexes to the target", low=0, high=999)
    weapon: Input[Ordnance] = option("what fires", default=Ordnance.GUN)
    caliber: int | None = option("its caliber in mm", default=None, low=1, high=999)
    barrel: Input[Barrel | None] = option("its barrel, short for a *", default=None)
    ammo: Input[Ammunition | None] = option("special ammunition", default=None)
    captured: bool = flag("the weapon was captured")
    chinese: bool = flag("the captured weapon is a Chinese SW or Gun, from the other Chinese side")

    def validate(self) -> None:
        super().validate()
        if self.chinese and not self.captured:
            raise BadInput("--chinese says whose a --captured weapon was; give both or neither")

    def adjudicate(self, referee: Referee) -> ToHitOutcome:
        captured = self.captured and not self.chinese
        if self.chinese:
            referee.note("18.4", "no Chinese treat a Chinese SW or Gun as captured")
        red = captured or self.weapon is Ordnance.GUN
        if red:
            referee.note("18.41", "Chinese ordnance reads the red numbers")
        else:
            referee.note("18.41", "an ATR or MG that is not captured keeps the black numbers")
        number = self._number(referee, "red" if red else "black")
        drm = self.further(referee, "C3")
        if captured:
            penalty = borrowed(referee, "captured use", "To Hit", CAPTURED_TO_HIT)
            drm += referee.modify("A21", penalty, "captured")
        if self.ammo is Ammunition.SMOKE and self.target is not TargetType.AREA:
            referee.warn("smoke is fired on the area Target Type, not at {}", self.target)
        has_case_l = any("blank" in each.reason.lower() for each in self.drm)
        if self.range <= _POINT_BLANK and self.target is not TargetType.AREA and not has_case_l:
            referee.warn("any point-blank modifier is left out; give it as --drm -1:point-blank")
        if 2 + drm > number:
            referee.warn("an Original 2 may still be an Improbable Hit, which is not judged here")

        roll = Rolled(referee.dice.total(2, "To Hit"), drm)
        referee.note("C3", "DR {} against {}", roll, number)
        if roll.final <= number:
            referee.now("C3", "roll for effect; a Critical Hit is not judged here")
        return ToHitOutcome(roll.final <= number, number, drm, red)

    def _number(self, referee: Referee, color: str) -> int:
        table = referee.chart(TO_HIT)
        column, rows = table.column(self.range), {row.label: row for row in table.rows}
        basic = "area" if self.target is TargetType.AREA else f"{self.target} {color}"
        number = table.read(column, rows[basic])
        either = ", in either color" if self.target is TargetType.AREA else ""
        referee.note("C3", "{} target at range {}: {}{}", self.target, self.range, number, either)
        for row in self._adjustments():
            number += referee.modify("C3", table.read(column, rows[row]), "to the number: {}", row)
            if row in _FALLS_OFF and column.low <= _LAST_BAND_ENDS < self.range:
                number += self._beyond_the_table(referee, row)
        if self.caliber is None and table.read(column, rows["up to 57mm"]):
            if self.weapon is Ordnance.GUN:
                referee.assume("over 57mm (else --caliber)")
            else:
                unverified(referee, "an ATR or MG counts as 40mm or less; --caliber settles it")
        return number

    def _beyond_the_table(self, referee: Referee, row: str) -> int:
        if row == Ammunition.APCR:
            inferred(referee, "APCR falls off beyond the table as a small caliber does")
        bands = ceil(Fraction(self.range - _LAST_BAND_ENDS, _BAND))
        return referee.modify("C3", -bands, "more beyond {} hexes: {}", _LAST_BAND_ENDS, row)

    def _adjustments(self) -> Iterator[str]:
        if self.barrel:
            yield f"{self.barrel} barrel"
        for limit in (57, 40):
            if self.caliber <= limit if self.caliber else self.weapon is not Ordnance.GUN:
                yield f"up to {limit}mm"
        if self.ammo:
            yield self.ammo.value

    def outlook(self, odds: Odds[ToHitOutcome]) -> Iterator[Figure]:
        yield Figure.chance("Hit", odds.chance(lambda outcome: outcome.hit))
