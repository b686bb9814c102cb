"""Rule 20.1: the PLA's change of doctrine. What each allows is in `pieces.warfare`."""

from attrs import frozen

from chinawar.adjudication import Action, Referee, argument, flag
from chinawar.errors import BadInput
from chinawar_ccw.pieces import warfare
from chinawar_ccw.pieces.warfare import MAY_CHANGE_ON, MUST_CHANGE_ON
from chinawar_ccw.terms import LAST_TURN


@frozen
class DoctrineOutcome:
    conventional: bool
    stacking: int | None
    """None if there is no limit."""
    drm: int

    def __str__(self) -> str:
        return warfare.doctrine_name(self.conventional)


class Doctrine(Action[DoctrineOutcome]):
    """Say which doctrine the PLA is in and what it means, or check a change."""

    examples = ("3", "8 --change")

    turn: int = argument("the game turn", low=1, high=LAST_TURN)
    conventional: bool = flag("the PLA has changed already")
    change: bool = flag("the PLA wants to change now")
    mid_turn: bool = flag("its player-turn is already under way")

    def validate(self) -> None:
        if self.mid_turn and not self.change:
            raise BadInput("--mid-turn matters only to a change; add --change, or leave it out")

    def adjudicate(self, referee: Referee) -> DoctrineOutcome:
        going_back = self.change and (self.conventional or self.turn > MUST_CHANGE_ON)
        text = "it has changed already, and there is no way back from Conventional Warfare"
        referee.require(not going_back, "20.1.B", text)
        referee.require(
            not self.mid_turn, "20.1.B", "by our reading it changes only as its player-turn begins"
        )
        conventional = warfare.is_conventional(referee, self.conventional or self.change, self.turn)
        conventional = conventional and not going_back
        rule = "20.3" if conventional else "20.2"
        limit = warfare.pla_stacking_limit(referee, conventional)
        step = "no step" if conventional else "one step"
        if limit:
            referee.note(rule, "{} units to a hex, and {} from ZOC to ZOC", limit, step)
        else:
            referee.note(rule, "{} from ZOC to ZOC", step)
            referee.note("21.1.A", "any number of units to a hex")
        if not (drm := warfare.combat_modifier(referee, conventional)):
            referee.note(rule, "no modifier to attacks")
        if not conventional:
            first = max(self.turn, MAY_CHANGE_ON)
            referee.now("20.1", "it may change from turn {}, and must on turn 12", first)
        return DoctrineOutcome(conventional, limit, drm)
