"""Smoke grenades (A24), and the 5-3-7's white phosphorus (18.21)."""

from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Figure, Odds, Referee, flag
from chinawar_asl.base_game import borrowed
from chinawar_asl.rolls import Modified, Rolled
from chinawar_asl.units.counters import UnitType
from chinawar_asl.units.one_unit import ChineseUnit


@frozen
class SmokeOutcome:
    placed: bool
    exponent: int
    mf: int
    fell_back: bool = False
    must_stop: bool = False


class Smoke(Modified[SmokeOutcome], ChineseUnit[SmokeOutcome]):
    """Throw smoke or WP grenades in the Movement Phase."""

    examples = ("gmd 447", "gmd 537 --wp --adjacent")
    dice_order = "one; one more if it is thrown uphill"
    usual_options = "wp adjacent"

    wp: bool = flag("it is white phosphorus")
    adjacent: bool = flag("into an ADJACENT Location, not its own")
    uphill: bool = flag("into an ADJACENT Location one level up")
    upwind: bool = flag("into an ADJACENT Location against a Mild Breeze")
    water: bool = flag("into water, marsh or a sewer")
    not_good_order: bool = flag("the squad is not in Good Order")
    has_tried: bool = flag("it has tried already in this phase")

    def adjudicate(self, referee: Referee) -> SmokeOutcome:
        unit = self.piece(referee).unit
        self._check_throw(referee, unit)
        mf = borrowed(
            referee, "smoke rules", "MF", 2 if self.adjacent or self.uphill or self.upwind else 1
        )
        exponent = unit.smoke
        referee.note("A24", "the {} has exponent {}, and spends {} MF", unit, exponent, mf)
        if self.wp:
            referee.note("18.21", "a 5-3-7 may try for WP")
            exponent += referee.modify("A24.3", -1, "to the exponent for WP")
        drm = self.further(referee, "A24")

        roll = Rolled(referee.dice.die("smoke"), drm)
        referee.note("A24", "dr {} against {}", roll, exponent)
        if must_stop := roll.original == 6:
            referee.now("A24", "a 6 ends the squad's move")
        placed = roll.final <= exponent
        fell_back = placed and self.uphill and not referee.dice.passes(1, (1, 2, 3), "uphill throw")
        if placed and self.uphill:
            referee.note("A24", "uphill it needs a further 1-3: dr {}", referee.dice.last)
        if placed:
            referee.now("A24", "it hinders by +{} until this Movement Phase ends", 2 - self.wp)
        if placed and self.wp:
            referee.now("A24.3", "all there, friends too, take a NMC; broken units come under DM")
        return SmokeOutcome(placed, exponent, mf, fell_back, must_stop)

    def _check_throw(self, referee: Referee, unit: UnitType) -> None:
        referee.require(unit.smoke, "A24", "this {} has no smoke exponent", unit)
        if self.wp and not unit.has_wp:
            referee.forbid("18.21", "only a 5-3-7 squad has WP")
        referee.require(not self.not_good_order, "A24", "the squad must be in Good Order")
        referee.require(not self.has_tried, "A24", "a squad tries once in a Movement Phase")
        referee.require(not self.water, "A24", "no smoke goes into water, marsh or a sewer")
        referee.require(not self.upwind, "A24", "no smoke is thrown against a Mild Breeze")

    def summarize(self, outcome: SmokeOutcome) -> str:
        what = "WP" if self.wp else "smoke"
        if outcome.fell_back:
            return f"The {what} falls back on the thrower"
        return f"The {what} is placed" if outcome.placed else f"No {what}"

    def outlook(self, odds: Odds[SmokeOutcome]) -> Iterator[Figure]:
        yield Figure.table("", odds.by(self.summarize))
        yield Figure.chance("Its move ends", odds.chance(lambda outcome: outcome.must_stop))
