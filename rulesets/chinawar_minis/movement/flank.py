"""Flanking Moves Off Table."""

from fractions import Fraction

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, flag, option
from chinawar_minis.terms import MAX_INCHES, Kind, without_inches
from chinawar_minis.units.names import on_roster

MAY_FLANK = (Kind.CAVALRY, Kind.CAR)
_STRIDE = 12
_SEEN_WITHIN = 16


@frozen
class FlankOutcome:
    inches: int
    gone: int
    """How far up the table's edge it is now."""
    enters_next_turn: bool = False
    enemy_told: bool | None = False
    """None if it turns in and the enemy's distance was not given."""

    def __str__(self) -> str:
        if self.enters_next_turn:
            return f'Turns in {self.gone}" up the edge, and may enter next turn'
        gain = f'Gains {self.inches}"' if self.inches else "No progress"
        return f'{gain}: {self.gone}" up the edge'


class Flank(Action[FlankOutcome]):
    """Take one turn of a flank march off the table."""

    examples = ("cavalry", "car --gone 24", "cavalry --gone 36 --turn-in --enemy 10")
    dice_order = "one, unless the unit turns in"

    kind: Input[Kind] = argument("what marches")
    gone: int = option(
        "inches gained so far", default=0, low=0, high=MAX_INCHES, respell=without_inches
    )
    turn_in: bool = flag("it turns toward the table instead of going on")
    enemy: Input[Fraction | None] = option(
        "inches from that edge to the nearest enemy",
        default=None,
        low=0,
        high=MAX_INCHES,
        respell=without_inches,
    )
    by: str | None = option("its name on a game's roster", default=None)

    @property
    def thrower(self) -> str:
        return self.by or f"the {self.kind.noun}"

    def adjudicate(self, referee: Referee) -> FlankOutcome:
        eligible = self.kind in MAY_FLANK
        referee.require(eligible, "Flanking", "only cavalry and armored cars may march off table")
        if on_roster(referee, self.by):
            referee.remind("Flanking", "all can see this in the game; to hide it, roll outside one")
        if self.turn_in:
            return self._turn_in(referee)
        inches = _STRIDE if referee.dice.passes(1, (4, 5, 6), "flank march") else 0
        referee.note("Flanking", '4-6 gains {}": roll {}', _STRIDE, referee.dice.last)
        if self.enemy is not None:
            referee.note("Flanking", "the enemy's distance matters only on turning in")
        gone = "" if on_roster(referee, self.by) else f", with --gone {self.gone + inches}"
        referee.now("Flanking", "next turn, go on or --turn-in{}", gone)
        return FlankOutcome(inches, self.gone + inches)

    def _turn_in(self, referee: Referee) -> FlankOutcome:
        referee.note("Flanking", "turning in takes the turn, and no roll")
        told = None if self.enemy is None else self.enemy <= _SEEN_WITHIN
        if told is None:
            referee.now("Flanking", 'tell the enemy, if any is within {}" of it', _SEEN_WITHIN)
        elif told:
            referee.now("Flanking", 'tell the enemy: he is within {}" of the edge', _SEEN_WITHIN)
        else:
            referee.note("Flanking", 'no enemy is within {}", so say nothing', _SEEN_WITHIN)
        return FlankOutcome(0, self.gone, enters_next_turn=True, enemy_told=told)
