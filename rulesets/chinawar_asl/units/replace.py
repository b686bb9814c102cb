"""Replacement after an ELR failure (A19.13), which splits a Red squad (18.3)."""

from chinawar.adjudication import Referee, flag
from chinawar_asl.units import grades
from chinawar_asl.units.conditions import Condition
from chinawar_asl.units.grades import ExchangeOutcome
from chinawar_asl.units.one_unit import OneUnit


class Replace(OneUnit[ExchangeOutcome]):
    """Replace a unit that failed a morale check by more than its ELR."""

    examples = ("gmd 537", "red 337", "gmd 336 --fanatic")

    fanatic: bool = flag("it is Fanatic")

    def adjudicate(self, referee: Referee) -> ExchangeOutcome:
        piece = self.piece(referee, fanatic=self.fanatic)
        if grades.immune_to_elr(piece):
            referee.refuse("A19.13", "ELR does not affect {}", piece.unit.kind.one)
        referee.assume("it was armed and unbroken")
        if Condition.BROKEN in (left := grades.replace(referee, piece)):
            referee.now("A10.62", "mark it with DM")
        return ExchangeOutcome(left)
