"""The sequence of play, in the five parts that a game counts."""

from collections.abc import Mapping

from chinawar.values import Named


class Phase(Named):
    INITIATIVE = "initiative"
    MOVEMENT = "movement"
    STATIONARY_FIRE = "stationary fire"
    MOVING_FIRE = "moving fire"
    MELEE = "melee"


PHASES: Mapping[str, str] = {
    Phase.INITIATIVE: "two dice and the rating; the winner picks who moves first",
    Phase.MOVEMENT: "one side, then the other, with the tests owed and contact tests",
    Phase.STATIONARY_FIRE: "units that stood still; the shots land together",
    Phase.MOVING_FIRE: "units that moved, and aircraft",
    Phase.MELEE: "units in contact fight, and the losers test",
}
