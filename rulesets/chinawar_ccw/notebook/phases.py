"""Section 4: the six phases of a turn, and player-turns as points in time."""

from itertools import pairwise, product

from attrs import frozen

from chinawar.values import Named, entry
from chinawar_ccw.terms import LAST_TURN, Side

HQ_ABSENCE = 2  # turns (13.5.C)


class Phase(Named):
    REPLACEMENT = "replacement", "reinforcement"
    MOVEMENT = "movement"
    COMBAT = "combat"

    def of(self, side: Side) -> str:
        """Its name in that side's player-turn."""
        if (side, self) == (Side.PLA, Phase.REPLACEMENT):
            return "PLA Reinforcement"
        return f"{side.name} {self.value.title()}"


FOLLOWING = dict(pairwise(product(Side, Phase)))
"""The phase after each, but for the last of the turn."""

OUTLINE = {
    Phase.REPLACEMENT.of(Side.KMT): "spent supply and due HQs return; rebuild units",
    Phase.MOVEMENT.of(Side.KMT): "land, rail, sea and air; build fortresses last",
    Phase.COMBAT.of(Side.KMT): "attack and suppress; remove used supply; isolation",
    Phase.REPLACEMENT.of(Side.PLA): "doctrine; count garrisons; new units and Base Areas",
    Phase.MOVEMENT.of(Side.PLA): "move; place guerrillas last",
    Phase.COMBAT.of(Side.PLA): "attack; turn up rested guns; isolation",
}


@frozen(kw_only=True)
class Clock:
    """The player-turn in which something was cut off."""

    turn: int = entry(low=1, high=LAST_TURN)
    side: Side

    def runs_out_by(self, turn: int, side: Side) -> bool:
        """Whether it is lost by the end of that player-turn (11.3)."""
        return (self.turn + 1, self.side is Side.PLA) <= (turn, side is Side.PLA)

    @property
    def fate(self) -> str:
        if self.turn == LAST_TURN:
            return "outlasts the game"
        return f"is lost as {self.side.name} turn {self.turn + 1} ends"
