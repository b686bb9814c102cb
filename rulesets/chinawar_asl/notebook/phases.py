"""The sequence of play (A3)."""

from chinawar.values import Named


class Phase(Named):
    SETUP = "Setup"
    RALLY = "Rally"
    PREP_FIRE = "Prep Fire"
    MOVEMENT = "Movement"
    DEFENSIVE_FIRE = "Defensive Fire"
    ADVANCING_FIRE = "Advancing Fire"
    ROUT = "Rout"
    ADVANCE = "Advance"
    CLOSE_COMBAT = "Close Combat"


class Side(Named):
    """Where Chinese fight Chinese, the game's `army` is CHINESE and the other is the ENEMY."""

    CHINESE = "chinese"
    ENEMY = "enemy", "japanese"

    @property
    def other(self) -> "Side":
        return Side.ENEMY if self is Side.CHINESE else Side.CHINESE


PHASES = {
    Phase.SETUP: "once: Dare-Death squads and Commissars are chosen",
    Phase.RALLY: "opens each side's Player Turn; rally and Deploy",
    Phase.PREP_FIRE: "the ATTACKER's radios and fire; Mopping Up",
    Phase.MOVEMENT: "Dare-Death charges, Human Waves, smoke",
    Phase.DEFENSIVE_FIRE: "the DEFENDER's radios and fire",
    Phase.ADVANCING_FIRE: "the ATTACKER fires at half strength",
    Phase.ROUT: "broken units rout",
    Phase.ADVANCE: "a PAATC to advance on an AFV",
    Phase.CLOSE_COMBAT: "Ambush, attacks; then voluntary berserk ends",
}
