"""Sections 4 and 20: what each turn brings, and the PLA's change of doctrine."""

from attrs import frozen

from chinawar.adjudication import Action, Referee, argument, flag
from chinawar.errors import BadInput
from chinawar.tables import Origin
from chinawar_ccw import warfare
from chinawar_ccw.allowances import KMT_FACTORS, MANCHURIAN_FACTORS, PLA_FACTORS
from chinawar_ccw.terms import GUNS, GUNS_ARRIVE, LAST_TURN, RESHUFFLES
from chinawar_ccw.warfare import MAY_CHANGE_ON, MUST_CHANGE_ON

BASES_ARRIVE = (4, 8, 12)  # 19.5.1.A


@frozen
class TurnOutcome:
    turn: int
    pla_factors: int
    new_bases: int
    guns: int
    reshuffle: bool
    may_change_doctrine: bool
    conventional: bool

    def __str__(self) -> str:
        return f"Turn {self.turn} of {LAST_TURN}"


class Turn(Action[TurnOutcome]):
    """List a turn's phases, with all that falls due in them."""

    examples = ("4", "10 --conventional")

    turn: int = argument("the game turn", low=1, high=LAST_TURN)
    conventional: bool = flag("the PLA has changed to Conventional Warfare")

    def adjudicate(self, referee: Referee) -> TurnOutcome:
        turn = self.turn
        conventional = warfare.is_conventional(referee, self.conventional, turn)
        may_change = turn >= MAY_CHANGE_ON and not conventional
        self._kmt(referee)
        if may_change:
            referee.now("20.1.B", "the PLA may change to Conventional Warfare, for good")
        bases = self._pla(referee)
        referee.now("11.3", "as each player-turn ends, see who is isolated and who is lost")
        if turn == LAST_TURN:
            referee.now("5.0.D", "the game ends: count the points")
        guns = GUNS * (turn == GUNS_ARRIVE)
        return TurnOutcome(
            turn, PLA_FACTORS(turn), bases, guns, turn in RESHUFFLES, may_change, conventional
        )

    def _kmt(self, referee: Referee) -> None:
        referee.now(
            "4.1.1", "KMT replacements: {} factors; spent supply and due HQs return", KMT_FACTORS
        )
        if self.turn == RESHUFFLES[0]:
            referee.now("19.1.D", "  the fourth +1 leader arrives")
        if self.turn in RESHUFFLES:
            referee.now("14.4.A", "  the leaders may be reassigned")
        referee.now("4.1.2", "KMT movement: 9 rail loads, 4 by sea, aircraft; fortresses last")
        referee.now("4.1.3", "KMT combat and suppression; then remove the supply that was used")

    def _pla(self, referee: Referee) -> int:
        turn, bases = self.turn, 0
        text = "PLA reinforcements: {} factors, {} of them in Manchuria"
        referee.now("4.2.1", text, PLA_FACTORS(turn), MANCHURIAN_FACTORS)
        referee.now("19.5", "  markers for weak garrisons, and those destroyed last turn")
        if turn in BASES_ARRIVE:
            bases = referee.rely_on(Origin.STAND_IN, "turn track", "new Base Areas", 1)
            referee.now("19.5.1.A", "  a new Base Area marker arrives")
        if turn == GUNS_ARRIVE:
            referee.now(
                "19.4.2.A", "  two 4-1-6 guns arrive, on two markers; they fire from turn 11"
            )
        referee.now("4.2.2", "PLA movement; guerrillas are placed last")
        guns = "; then turn up guns that fired last turn" * (turn > GUNS_ARRIVE + 1)
        referee.now("4.2.3", "PLA combat{}", guns)
        return bases


@frozen
class DoctrineOutcome:
    conventional: bool
    stacking: int | None
    """None if there is no limit."""
    drm: int

    def __str__(self) -> str:
        return "Conventional Warfare" if self.conventional else "Unconventional Warfare"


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
