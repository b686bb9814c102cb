"""The sequence of play (A3), and where in it each action belongs."""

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

_FIRE = (Phase.PREP_FIRE, Phase.MOVEMENT, Phase.DEFENSIVE_FIRE, Phase.ADVANCING_FIRE)
_RADIO = (Phase.PREP_FIRE, Phase.DEFENSIVE_FIRE)
_MOVES = ("go-berserk", "human-wave", "smoke", "temporary-crew")

# By command, so that a game need not import every action to judge one.
BELONGS: dict[str, tuple[Phase, ...]] = {
    "designate": (Phase.SETUP,),
    "rally": (Phase.RALLY,),
    "mop-up": (Phase.PREP_FIRE,),
    "paatc": (Phase.ADVANCE,),
    "ambush": (Phase.ADVANCE, Phase.CLOSE_COMBAT),
    **dict.fromkeys(("fire", "to-hit"), _FIRE),
    **dict.fromkeys(("radio-contact", "battery-access"), _RADIO),
    **dict.fromkeys(_MOVES, (Phase.MOVEMENT,)),
    **dict.fromkeys(("close-combat", "close-combat-vehicle"), (Phase.CLOSE_COMBAT,)),
}
