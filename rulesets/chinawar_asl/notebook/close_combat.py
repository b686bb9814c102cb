"""Close combat in a game, which knows whether it is night and whose Player Turn it is."""

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.values import listed
from chinawar_asl.close_combat.ambush import Ambush, AmbushOutcome
from chinawar_asl.close_combat.close_combat import CloseCombat, CloseCombatOutcome, CombatResult
from chinawar_asl.close_combat.close_combat_vehicle import (
    CloseCombatVehicle,
    CloseCombatVehicleOutcome,
    VehicleFate,
)
from chinawar_asl.close_combat.paatc import Paatc, PaatcOutcome
from chinawar_asl.close_combat.sides import cannot_be_chinese, lone_enemy, may_own
from chinawar_asl.notebook.ledger import Luck, Notebook, Phase
from chinawar_asl.terms import CHINESE, Army, Nation
from chinawar_asl.units.armies import candidates


class Ambushes(Bookkeeper[Notebook, Ambush, AmbushOutcome]):
    def phases(self, action: Ambush) -> list[Phase]:
        return [Phase.ADVANCE, Phase.CLOSE_COMBAT]

    def fill(self, book: Notebook, draft: Draft[Ambush]) -> None:
        draft.supply(night=book.night)

    def check(self, book: Notebook, action: Ambush, referee: Referee) -> None:
        phasing, defender = book.army_of(book.phasing), action.defender.army or Army.OTHER
        is_turned = phasing is defender is not (action.attacker.army or Army.OTHER)
        if is_turned and book.phase is not Phase.SETUP:
            text = "it is the {} Player Turn, and the side that advances is named first"
            referee.warn(text, book.label(book.phasing))


class CloseCombats(Bookkeeper[Notebook, CloseCombat, CloseCombatOutcome]):
    def phases(self, action: CloseCombat) -> list[Phase]:
        return [Phase.CLOSE_COMBAT]

    def in_longhand(self, book: Notebook, words: list[str]) -> list[str]:
        if (enemy := lone_enemy(words)) and (army := book.opponent_of(enemy)):
            return [*words, f"--army={army}"]
        if book.vs is Nation.CHINESE and words and len(owners := may_own(words[0])) == 1:
            return [*words, f"--army={owners[0]}"]
        is_theirs = book.vs is Nation.JAPANESE and words and cannot_be_chinese(words[0])
        return [*words, f"--army={Army.JAPANESE}"] if is_theirs else words

    def fill(self, book: Notebook, draft: Draft[CloseCombat]) -> None:
        unit = draft.value("unit")
        if unit and book.vs is Nation.JAPANESE and not candidates(Army.JAPANESE, unit):
            draft.supply(army=book.army)
        if draft.value("dare_death"):
            draft.supply(army=book.only_army)
        if book.phase is Phase.SETUP:
            return
        is_japans_turn = book.army_of(book.phasing) is Army.JAPANESE
        if is_japans_turn and draft.value("phasing") and not draft.value("dare_death"):
            draft.supply(army=Army.JAPANESE)
        if draft.value("army") is Army.JAPANESE:
            draft.supply(phasing=is_japans_turn)
        elif draft.value("dare_death"):
            # Where the game cannot tell whose Dare-Death squad it is, it is not the ATTACKER's.
            army = draft.value("army")
            phasing, waiting = book.armies(book.phasing), book.armies(book.phasing.other)
            draft.supply(phasing=not waiting or (army in phasing and army not in waiting))

    def check(self, book: Notebook, action: CloseCombat, referee: Referee) -> None:
        armies = [action.army] if action.army else CHINESE
        berserk = [name for army in armies for name in book.berserk_of(army)]
        if berserk and action.leader and not action.berserk:
            text = "no leader directs an attack that {} is in (A15.4); if so, add --berserk"
            referee.warn(text, listed(berserk, "or"))
        is_plain = not (action.hand_to_hand or action.ambush or action.army is Army.JAPANESE)
        if book.army_of(book.phasing) is Army.JAPANESE and is_plain:
            referee.warn(
                "in their own Player Turn the Japanese fight Hand-to-Hand (G1.64); add --army "
                "japanese for their attack, and --hand-to-hand for the reply"
            )
        elif action.dare_death and is_plain and not (action.army or action.phasing):
            if book.armies(book.phasing) and book.phase is not Phase.SETUP:
                text = "if this is the {} attack, it is Hand-to-Hand (18.62); say whose with --army"
                referee.breach(text, book.label(book.phasing))
        elif book.hand_to_hand and not (action.hand_to_hand or action.phasing or action.ambush):
            referee.warn(
                "this Player Turn has seen Hand-to-Hand (G1.64); if this is the same Location, "
                "it needs --hand-to-hand"
            )

    def record(
        self, book: Notebook, action: CloseCombat, outcome: CloseCombatOutcome, referee: Referee
    ) -> Notebook:
        return evolve(book, hand_to_hand=book.hand_to_hand or outcome.hand_to_hand)

    def luck(self, book: Notebook, action: CloseCombat, outcome: CloseCombatOutcome) -> Luck:
        army = action.army or (book.only_army if action.dare_death else None)
        ranked = (CombatResult.NONE, CombatResult.REDUCED, CombatResult.ELIMINATED)
        return {army.label: ranked.index(outcome.result)} if army else {}


class Paatcs(Bookkeeper[Notebook, Paatc, PaatcOutcome]):
    def phases(self, action: Paatc) -> list[Phase]:
        return [Phase.ADVANCE]

    def check(self, book: Notebook, action: Paatc, referee: Referee) -> None:
        book.check_side(referee, action.army, book.phasing)

    def luck(self, book: Notebook, action: Paatc, outcome: PaatcOutcome) -> Luck:
        return {action.army.label: int(outcome.passed)}


class VehicleAttacks(Bookkeeper[Notebook, CloseCombatVehicle, CloseCombatVehicleOutcome]):
    def phases(self, action: CloseCombatVehicle) -> list[Phase]:
        return [Phase.CLOSE_COMBAT]

    def luck(
        self, book: Notebook, action: CloseCombatVehicle, outcome: CloseCombatVehicleOutcome
    ) -> Luck:
        ranked = (VehicleFate.NONE, VehicleFate.IMMOBILIZED, VehicleFate.ELIMINATED)
        return {action.army.label: ranked.index(outcome.result)}
