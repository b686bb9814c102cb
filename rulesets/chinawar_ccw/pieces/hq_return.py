"""Rule 13.5: the loss of an HQ, and its return."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, option
from chinawar_ccw.pieces.war_zones import named
from chinawar_ccw.terms import HQ_ABSENCE, LAST_TURN, Zone


@frozen
class HqReturnOutcome:
    turn: int | None
    """None if the game ends first."""
    zone: Zone | None

    def __str__(self) -> str:
        if self.turn is None:
            return "The game ends before the HQ can return"
        return f"The HQ may return in the KMT Replacement Phase of turn {self.turn}"


class HqReturn(Action[HqReturnOutcome]):
    """Say when and where an eliminated HQ comes back, and what its loss costs until then."""

    examples = ("5", "5 --zone honan")
    bare_options = "zone"

    turn: int = argument("the turn in which it was lost", low=1, high=LAST_TURN)
    zone: Input[Zone | None] = option("its command", default=None)

    def adjudicate(self, referee: Referee) -> HqReturnOutcome:
        back = self.turn + HQ_ABSENCE
        referee.note("13.5.C", "it is out for two turns: {} + 2 = {}", self.turn, back)
        text = "meanwhile {} attacks and defends unit by unit, with no leader"
        referee.now("13.5.D", text, named(self.zone))
        referee.now("19.1.B", "it rebuilds nothing, since units arrive only in their HQ's zone")
        if back > LAST_TURN:
            return HqReturnOutcome(None, self.zone)
        home = self.zone.title() if self.zone else "its home zone"
        referee.now(
            "13.5.C", "by our reading it returns to a KMT town in {}, or waits for one", home
        )
        referee.now("14.2", "its leader is gone for good; a spare 0 takes his place")
        return HqReturnOutcome(back, self.zone)
