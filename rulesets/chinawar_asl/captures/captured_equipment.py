"""Captured weapons and vehicles (18.4, A21)."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, flag
from chinawar.errors import BadInput
from chinawar.values import Named
from chinawar_asl.base_game import borrowed
from chinawar_asl.terms import CAPTURED_TO_HIT, Nation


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
        to_hit = borrowed(referee, "captured use", "To Hit", CAPTURED_TO_HIT)
        referee.note("A21", "breakdown number {}, ROF {}, To Hit DRM +{}", breakdown, rate, to_hit)
        referee.note("18.41", "red To Hit numbers, even for an ATR or MG")
        return CapturedEquipmentOutcome(True, breakdown, rate, to_hit)
