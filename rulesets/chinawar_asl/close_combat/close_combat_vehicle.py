"""Close combat against a vehicle (A11), in which Dare-Death counts for nothing (18.62)."""

from attrs import frozen

from chinawar.adjudication import Input, Referee, flag, option
from chinawar.values import Named
from chinawar_asl.base_game import borrowed, unverified
from chinawar_asl.morale import leader_creation
from chinawar_asl.rolls import Modified, Rolled
from chinawar_asl.terms import Leader
from chinawar_asl.units.armies import check_if_commissar, check_leader, is_commissar
from chinawar_asl.units.conditions import Piece, morale_of
from chinawar_asl.units.counters import Kind
from chinawar_asl.units.one_unit import ChineseUnit

CCV = {Kind.SQUAD: 5, Kind.INFANTRY_CREW: 4, Kind.VEHICLE_CREW: 4, Kind.HALF_SQUAD: 3}
SMC_CCV = 2


class VehicleFate(Named):
    ELIMINATED = "eliminated"
    IMMOBILIZED = "immobilized"
    NONE = "none"


@frozen
class CloseCombatVehicleOutcome:
    kill_number: int
    drm: int
    result: VehicleFate
    leader: Leader | None = None

    def __str__(self) -> str:
        return "No effect" if self.result is VehicleFate.NONE else f"The vehicle is {self.result}"


class CloseCombatVehicle(
    Modified[CloseCombatVehicleOutcome], ChineseUnit[CloseCombatVehicleOutcome]
):
    """Attack a vehicle in close combat. Give the vehicle's own modifiers with --drm."""

    examples = ("gmd 337 --dare-death", "red 337 --leader 8-1 --drm=-1:immobile")
    dice_order = "two; after an MMC's Original 2, one for a leader"
    usual_options = "leader dare-death drm"
    bare_options = "leader"

    leader: Input[Leader | None] = option("a leader who joins the attack", default=None)
    dare_death: bool = flag("it is a Dare-Death MMC")
    fanatic: bool = flag("it is Fanatic")
    berserk: bool = flag("it is berserk")
    unarmored: bool = flag("the vehicle is no AFV, which matters to Leader Creation")

    def validate(self) -> None:
        super().validate()
        check_leader(self.army, self.leader)

    def adjudicate(self, referee: Referee) -> CloseCombatVehicleOutcome:
        piece = self.piece(referee, fanatic=self.fanatic, berserk=self.berserk)
        unit = piece.unit
        check_if_commissar(referee, self.army, self.leader)
        ccv = borrowed(referee, "close combat values", unit.kind, CCV.get(unit.kind, SMC_CCV))
        referee.note("A11", "{} has a close combat value of {}", unit.kind.one, ccv)
        ccv += referee.modify("A11", -1 if unit.inexperienced else 0, "to it, as Inexperienced")
        ccv += referee.modify("A11", +1 if self.leader else 0, "to it, for the leader")
        if self.dare_death:
            referee.note("18.62", "no Dare-Death -1 and no Hand-to-Hand against a vehicle")
        drm = self.further(referee, "A11")
        drm += referee.modify("A11", -1 if unit.kind is Kind.HERO else 0, "hero")
        led = self._leadership(referee, self.leader)

        original, created = referee.dice.total(2, "close combat"), None
        if original == 2 and not unit.is_smc and (created := self._new_leader(referee, piece)):
            if self.leader:
                unverified(referee, "a new leader adds nothing where one is attacking already")
            else:
                ccv += referee.modify("A18", +1, "to its value, for the new leader")
                led = self._leadership(referee, created)
        roll = Rolled(original, drm + led)
        referee.note("A11", "DR {} against {}: less kills, equal immobilizes", roll, ccv)
        if original in (2, 12):
            referee.now("A11", "see what else an Original {} does against a vehicle", original)
        fate = VehicleFate.IMMOBILIZED if roll.final == ccv else VehicleFate.NONE
        fate = VehicleFate.ELIMINATED if roll.final < ccv else fate
        return CloseCombatVehicleOutcome(ccv, roll.drm, fate, created)

    def _leadership(self, referee: Referee, leader: Leader | None) -> int:
        modifier = leader.modifier if leader and not self.berserk else 0
        return referee.modify("A11", modifier, "for the {} leader", leader)

    def _new_leader(self, referee: Referee, piece: Piece) -> Leader | None:
        referee.note("A18", "an Original 2: Leader Creation")
        morale = morale_of(referee, piece, is_commissar(self.army, self.leader))
        drm = leader_creation.VS_AFV.apply(referee, not self.unarmored)
        return leader_creation.create(referee, piece, morale, drm).leader
