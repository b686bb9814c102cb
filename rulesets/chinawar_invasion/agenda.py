"""Section 5: a whole turn at a glance."""

from attrs import frozen

from chinawar.adjudication import Action, Referee, option
from chinawar_invasion import sequence
from chinawar_invasion.rulings import NuclearWeapons
from chinawar_invasion.terms import LAST_TURN, Phase


@frozen
class PhasesOutcome:
    turn: int
    phases: tuple[Phase, ...]
    """Each player goes through them all, the UN first."""

    def __str__(self) -> str:
        return f"Turn {self.turn} of {LAST_TURN}: the UN plays first, then the CCF"


class Phases(Action[PhasesOutcome]):
    """List what is due in a turn, and the action for each."""

    examples = ("", "--turn 2")

    turn: int = option("the game turn", default=1, low=1, high=LAST_TURN)

    def adjudicate(self, referee: Referee) -> PhasesOutcome:
        nuclear = referee.ruled(NuclearWeapons.ON)
        for side, phase in sequence.ORDER:
            referee.note("5.0", "{}", sequence.name_of(side, phase))
            for duty in sequence.due(self.turn, side, phase, nuclear=nuclear):
                referee.note(duty.rule, "  {}", duty)
        if self.turn == LAST_TURN:
            referee.note("4.0", "The game ends: score")
        else:
            referee.note("4.0", "End of turn: game-over, if no KMT unit is left ashore")
        referee.warn(
            "the order of the phases is inferred, and there may be more; see the base game's 5.0, "
            "less 5.3 and 5.4"
        )
        return PhasesOutcome(self.turn, tuple(Phase))
