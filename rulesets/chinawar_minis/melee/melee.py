"""A round of melee between units that are in contact."""

from functools import cached_property

from chinawar.adjudication import Referee
from chinawar_minis.melee.common import MeleeOutcome
from chinawar_minis.melee.fighting import FIGHTS_BACK, Fighters, assault, fight, line_up
from chinawar_minis.melee.several import Several
from chinawar_minis.terms import TROOPS


class Melee(Several):
    """Fight a round of melee between units that are in contact.

    Units are written as for charge.
    """

    examples = (
        "cavalry:6 infantry:9",
        "infantry:12+heroic gun:3,2",
        "infantry:6 infantry:12 --with cavalry:4",
        "infantry:3x4 train",
    )
    dice_order = "attacker, defender, the loser's test, officers"
    usual_options = "with against rough road"

    def adjudicate(self, referee: Referee) -> MeleeOutcome:
        if self.with_ or self.against:
            # A gun that was charged fights on beside those who come to its rescue.
            is_man_for_man = self.defender.kind in FIGHTS_BACK
            self._check_pairing(referee, FIGHTS_BACK if is_man_for_man else TROOPS)
            return self._fight_together(referee, closing=False)
        if fighters := self._fighters:
            outcome = fight(referee, fighters)
            return self._in_the_going(referee, outcome) if outcome.inches else outcome
        self._check_pairing(referee)
        return assault(
            referee, self.attacker, self.defender, self.train(self.defender), self._going
        )

    @cached_property
    def _fighters(self) -> Fighters | None:
        return line_up(self.attacker, self.defender)
