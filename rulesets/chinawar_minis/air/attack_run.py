"""Airplanes: what must hold before an aircraft bombs or strafes."""

from fractions import Fraction
from typing import TypeVar

from chinawar.adjudication import Input, Referee, flag, option
from chinawar_minis.terms import MAX_INCHES, Height, Kind, without_inches
from chinawar_minis.trains.train import WithTrain
from chinawar_minis.units.names import on_roster
from chinawar_minis.units.unit import Unit

Outcome = TypeVar("Outcome")

_LOW_RUN = 12


class AirAttack(WithTrain[Outcome], kw_only=True):
    """What bombing and strafing share."""

    cover: bool = flag("the target is under cover")
    unspotted: bool = flag("the target has not been spotted")
    run: Input[Fraction | None] = option(
        "inches flown low and straight at the target",
        default=None,
        low=0,
        high=MAX_INCHES,
        respell=without_inches,
    )
    by: str | None = option("the aircraft's name on a game's roster", default=None)

    def check_approach(self, referee: Referee, height: Height, target: Unit | None) -> None:
        referee.require(not self.unspotted, "Airplanes", "the target must be spotted first")
        if not (target and on_roster(referee, target.name)):  # or else the game knows
            referee.assume("the target is spotted")
        check_on_the_ground(referee, target)
        if height is Height.LOW:
            if self.run is None:
                referee.assume('a straight, low run of {}"', _LOW_RUN)
            elif self.run < _LOW_RUN:
                referee.forbid("Airplanes", 'it must fly the last {}" low and straight', _LOW_RUN)
            referee.remind("Airplanes", "rifles and machine guns in range may fire at the aircraft")
        elif self.run is not None:
            referee.note("Airplanes", "bombing from high up needs no straight run")


def check_on_the_ground(referee: Referee, target: Unit | None) -> None:
    if target and target.kind is Kind.AIRCRAFT:
        referee.forbid("Airplanes", "an aircraft attacks only what is on the ground")
