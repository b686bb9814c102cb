"""Dice as a rule asks for them: thrown once, or counted over every way that they can fall."""

from chinawar.dice.counting import CountedDice
from chinawar.dice.dice import Dice, ThrownDice
from chinawar.dice.rolls import Cup, Roll, Throw
from chinawar.dice.sources import (
    Faces,
    Recorded,
    Seeded,
    Source,
    SystemRandom,
    Typed,
    choose_source,
)

__all__ = [
    "CountedDice",
    "Cup",
    "Dice",
    "Faces",
    "Recorded",
    "Roll",
    "Seeded",
    "Source",
    "SystemRandom",
    "Throw",
    "ThrownDice",
    "Typed",
    "choose_source",
]
