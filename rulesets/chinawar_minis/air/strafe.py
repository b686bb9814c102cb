"""Airplanes: strafing."""

from collections.abc import Iterator
from fractions import Fraction

from chinawar.adjudication import Figure, Input, Odds, Referee, option
from chinawar_minis.air.attack_run import AirAttack
from chinawar_minis.fire import casualties, to_hit
from chinawar_minis.fire.casualties import FireOutcome
from chinawar_minis.fire.protection import Missile, Shot
from chinawar_minis.fire.weapons import REACH
from chinawar_minis.terms import ARMORED, MAX_INCHES, Height, Weapon, without_inches
from chinawar_minis.units.unit import Unit


class Strafe(AirAttack[FireOutcome]):
    """Strafe a target that has been spotted."""

    examples = ("--at cavalry:6", "--at car --range 12", "--at hmg --cover")
    dice_order = "six to hit, saves, then the officer, a mortar's crew or the train's tables"
    usual_options = "at range cover"
    bare_options = "at range"

    at: Input[Unit] = option("the target", default="infantry", metavar="UNIT")
    range: Input[Fraction] = option(
        "inches from it on firing", default=0, low=0, high=MAX_INCHES, respell=without_inches
    )

    def validate(self) -> None:
        self.at.require_one_gun()
        self.check_train(self.at)
        self.refuse_train_flags(self.at, "add --at train")

    def thrower_of(self, purpose: str) -> str:
        return casualties.thrower_of(purpose, "the pilot", self.at)

    def adjudicate(self, referee: Referee) -> FireOutcome:
        hits = referee.stage(self._hits)
        shot = Shot(Missile.MACHINE_GUN, self.cover, self.range)
        return casualties.suffer(referee, hits, shot, self.at, self.train(self.at))

    def _hits(self, referee: Referee) -> int:
        self.check_approach(referee, Height.LOW, self.at)
        reach = REACH[Weapon.HMG]
        referee.require(reach.covers(self.range), "Ranges", 'its guns reach {}"', reach.most)
        if self.at.kind in ARMORED and not self.range:
            referee.assume("it fires from point-blank")
        automatic = reach.is_point_blank(self.range) and to_hit.earns_automatic_hit(
            referee, plain=False, in_the_air=True
        )
        return to_hit.bursts(referee, "Airplanes", (to_hit.FULL_BURST,), automatic)

    def summarize(self, outcome: FireOutcome) -> str:
        return casualties.summary(outcome, self.at)

    def outlook(self, odds: Odds[FireOutcome]) -> Iterator[Figure]:
        return casualties.outlook(odds, self.at, self.train(self.at))
