"""Section 4: what each turn brings."""

from attrs import frozen

from chinawar.adjudication import Action, Referee, argument, flag
from chinawar.tables import Origin
from chinawar_ccw.pieces import warfare
from chinawar_ccw.pieces.warfare import MAY_CHANGE_ON
from chinawar_ccw.reinforcements.allowances import KMT_FACTORS, MANCHURIAN_FACTORS, PLA_FACTORS
from chinawar_ccw.terms import GUNS, GUNS_ARRIVE, LAST_TURN, RESHUFFLES

BASES_ARRIVE = (4, 8, 12)  # 19.5.1.A


def new_bases(referee: Referee, turn: int) -> int:
    """The markers that arrive. The rules do not say how many."""
    if turn not in BASES_ARRIVE:
        return 0
    return referee.rely_on(Origin.STAND_IN, "turn track", "new Base Areas", 1)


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
        guns = GUNS if turn == GUNS_ARRIVE else 0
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
        turn = self.turn
        text = "PLA reinforcements: {} factors, {} of them in Manchuria"
        referee.now("4.2.1", text, PLA_FACTORS(turn), MANCHURIAN_FACTORS)
        referee.now("19.5", "  markers for weak garrisons, and those destroyed last turn")
        if bases := new_bases(referee, turn):
            referee.now("19.5.1.A", "  a new Base Area marker arrives")
        if turn == GUNS_ARRIVE:
            referee.now(
                "19.4.2.A", "  two 4-1-6 guns arrive, on two markers; they fire from turn 11"
            )
        referee.now("4.2.2", "PLA movement; guerrillas are placed last")
        guns = "; then turn up guns that fired last turn" if turn > GUNS_ARRIVE + 1 else ""
        referee.now("4.2.3", "PLA combat{}", guns)
        return bases
