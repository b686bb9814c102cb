"""Captured weapons (18.4), and a Temporary Crew's start (18.43)."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, flag
from chinawar.errors import BadInput
from chinawar.tables import Bands
from chinawar.values import Named
from chinawar_asl.base_game import borrowed, inferred
from chinawar_asl.rolls import Drm, Modified, Rolled
from chinawar_asl.terms import Army, Nation
from chinawar_asl.unit_actions import OneUnit
from chinawar_asl.units import Kind


class Equipment(Named):
    SW = "sw", "mg", "atr"
    GUN = "gun"
    VEHICLE = "vehicle", "afv", "tank"


@frozen
class CapturedEquipmentOutcome:
    captured: bool
    breakdown: int = 0
    rate_of_fire: int = 0
    to_hit_drm: int = 0

    def __str__(self) -> str:
        return "It is used as captured" if self.captured else "It is used with no penalty"


class CapturedEquipment(Action[CapturedEquipmentOutcome]):
    """Say what it costs Chinese troops to use equipment that they have taken."""

    examples = ("gun chinese", "sw japanese", "sw chinese --scrounged")

    item: Input[Equipment] = argument("what was taken")
    nation: Input[Nation] = argument("whose counter it is")
    scrounged: bool = flag("the SW was Scrounged or Removed from a vehicle")

    def validate(self) -> None:
        if self.scrounged and self.item is not Equipment.SW:
            raise BadInput("only a SW is Scrounged; leave out --scrounged")

    def adjudicate(self, referee: Referee) -> CapturedEquipmentOutcome:
        if self.nation is Nation.CHINESE:
            referee.note("18.4", "G.M.D. and Reds share their SW and Guns, but not their vehicles")
            if self.scrounged:
                referee.now("18.4", "use the matching two-tone Chinese SW counter")
            elif self.item is not Equipment.SW:
                referee.now("18.44", "it still scores x4 if its captor holds it at the end")
            if self.item is not Equipment.VEHICLE:
                return CapturedEquipmentOutcome(captured=False)
        elif self.scrounged:
            referee.note("18.4", "a SW becomes Chinese only if it comes from a Chinese vehicle")
        breakdown = borrowed(referee, "captured use", "breakdown number", -2)
        rate = borrowed(referee, "captured use", "ROF", -1)
        to_hit = borrowed(referee, "captured use", "To Hit", +2)
        referee.note("A21", "breakdown number {}, ROF {}, To Hit DRM +{}", breakdown, rate, to_hit)
        referee.note("18.41", "red To Hit numbers, even for an ATR or MG")
        return CapturedEquipmentOutcome(True, breakdown, rate, to_hit)


class Start(Named):
    STARTS = "starts"
    STALLS = "stalls"
    BOGS = "bogs"


START_TABLE = Bands({4: Start.STARTS, 5: Start.STALLS, 6: Start.BOGS})
CHINESE_START = Drm("18.43", +2, "for a Chinese half-squad or infantry crew")


@frozen
class TemporaryCrewOutcome:
    result: Start
    drm: int

    def __str__(self) -> str:
        stalled = self.result is Start.STALLS
        return "The AFV cannot move in this phase" if stalled else f"The AFV {self.result}"


class TemporaryCrew(Modified[TemporaryCrewOutcome], OneUnit[TemporaryCrewOutcome]):
    """Start an AFV that a half-squad or an infantry crew has taken over."""

    examples = ("gmd 127", "red 228")
    dice_order = "one"

    def adjudicate(self, referee: Referee) -> TemporaryCrewOutcome:
        unit, drm = self.piece(referee).unit, 0
        if unit.kind is Kind.VEHICLE_CREW:
            referee.note("A21.22", "a vehicle crew starts without a roll")
            return TemporaryCrewOutcome(Start.STARTS, drm)
        if unit.kind in (Kind.HALF_SQUAD, Kind.INFANTRY_CREW):
            drm = CHINESE_START.apply(referee)
        else:
            referee.forbid(
                "A21.22", "this roll is for a half-squad or an infantry crew, not a {}", unit.kind
            )
        if self.army is Army.RED and unit.is_crew:
            inferred(referee, "a Red crew does not add the Russian +1")
        drm += self.further(referee, "A21.22")

        roll = Rolled(referee.dice.die("AFV start"), drm)
        referee.note("A21.22", "dr {}: up to 4 starts, 5 stalls, 6 or more Bogs", roll)
        result = borrowed(referee, "AFV start", f"dr {roll.final}", START_TABLE(roll.final))
        if result is Start.STARTS:
            referee.now("A21.22", "it has half its MP, and rolls again before each start")
        return TemporaryCrewOutcome(result, drm)
