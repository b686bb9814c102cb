"""Dice as a rule asks for them: thrown once, or counted over every way that they can fall."""

from chinawar.dice.dice import Dice
from chinawar.dice.rolls import Cup, Roll

__all__ = ["Cup", "Dice", "Roll"]
