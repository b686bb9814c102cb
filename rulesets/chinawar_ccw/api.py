"""The names that `chinawar.ccw` offers."""

from chinawar_ccw.combat import Attack
from chinawar_ccw.forces import Force
from chinawar_ccw.results import AttackOutcome
from chinawar_ccw.terms import Result, Side, Zone

__all__ = ["Attack", "AttackOutcome", "Force", "Result", "Side", "Zone"]
