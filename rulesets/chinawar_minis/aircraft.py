"""Airplanes: finding a target, and strafing it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypeVar

from attrs import frozen

from chinawar.adjudication import Action, Figure, Input, Odds, Referee, argument, flag, option
from chinawar_minis import casualties, to_hit
from chinawar_minis.casualties import FireOutcome
from chinawar_minis.protection import Missile, Shot
from chinawar_minis.terms import ARMORED, MAX_INCHES, Height, Kind, Sighting, Weapon
from chinawar_minis.trains import WithTrain
from chinawar_minis.units import Unit
from chinawar_minis.weapons import REACH

Outcome = TypeVar("Outcome")

_SPOTTING_RANGE = 12
_LOW_RUN = 12


@frozen
class SpotOutcome:
    spotted: bool

    def __str__(self) -> str:
        return "The target is spotted" if self.spotted else "The pilot sees nothing"


class Spot(Action[SpotOutcome]):
    """Look for a target from the air, before any attack on it."""

    examples = ("high train", "low infantry --range 10")
    dice_order = "one, unless a low aircraft looks for a town, bridge or train"

    height: Input[Height] = argument("how the aircraft flies")
    target: Input[Sighting] = argument("what it looks for", default="other")
    range: Input[Fraction | None] = option(
        "how near it passes, in inches", default=None, low=0, high=MAX_INCHES
    )
    has_tried: bool = flag("it has looked for this target already this turn")
    at: str | None = option("the target's name on a game's roster", default=None)

    def adjudicate(self, referee: Referee) -> SpotOutcome:
        referee.require(
            not self.has_tried,
            "Airplanes",
            "by our reading, a pilot gets one try a turn at a target",
        )
        if self.range is None:
            referee.assume('it passes within {}"', _SPOTTING_RANGE)
        elif self.range > _SPOTTING_RANGE:
            referee.forbid("Airplanes", 'it must pass within {}" to spot', _SPOTTING_RANGE)
        large, low = self.target is not Sighting.OTHER, self.height is Height.LOW
        if large and low:
            spotted = True
            referee.note("Airplanes", "from low down, a {} cannot be missed", self.target)
        else:
            faces, needs = ((4, 5, 6), "4-6") if large or low else ((6,), "a 6")
            spotted = referee.dice.passes(1, faces, "spotting")
            referee.note("Airplanes", "it takes {} to spot: roll {}", needs, referee.dice.last)
        if spotted:
            referee.now("Airplanes", "it may bomb or strafe that target")
            referee.now(
                "Airplanes", "by our reading, the sighting lasts while the target stays put"
            )
        return SpotOutcome(spotted)


class AirAttack(WithTrain[Outcome], kw_only=True):
    """What bombing and strafing share."""

    cover: bool = flag("the target is under cover")
    unspotted: bool = flag("the target has not been spotted")
    run: Input[Fraction | None] = option(
        "inches flown low and straight at the target", default=None, low=0, high=MAX_INCHES
    )

    def check_approach(self, referee: Referee, height: Height, target: Unit | None) -> None:
        referee.require(not self.unspotted, "Airplanes", "the target must be spotted first")
        referee.assume("the target is spotted")
        check_on_the_ground(referee, target)
        if height is Height.LOW:
            if self.run is None:
                referee.assume('a straight, low run of {}"', _LOW_RUN)
            elif self.run < _LOW_RUN:
                referee.forbid("Airplanes", 'it must fly the last {}" low and straight', _LOW_RUN)
            referee.now("Airplanes", "rifles and machine guns in range may fire at the aircraft")
        elif self.run is not None:
            referee.note("Airplanes", "bombing from high up needs no straight run")


def check_on_the_ground(referee: Referee, target: Unit | None) -> None:
    if target and target.kind is Kind.AIRCRAFT:
        referee.forbid("Airplanes", "an aircraft attacks only what is on the ground")


class Strafe(AirAttack[FireOutcome]):
    """Strafe a target that has been spotted."""

    examples = ("--at cavalry:6", "--at car --range 12", "--at hmg --cover")
    dice_order = "six to hit, saves, then the officer, a mortar's crew or the train's tables"

    at: Input[Unit] = option("the target", default="infantry", metavar="UNIT")
    range: Input[Fraction] = option("inches from it on firing", default=0, low=0, high=MAX_INCHES)

    def validate(self) -> None:
        self.at.require_one_gun()
        self.check_train(self.at)
        if self.at.kind is not Kind.TRAIN:
            self.refuse_train_flags("add --at train")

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
