"""Section 6, 10.3 and 13: how many units a hex may hold, and whose."""

from collections.abc import Iterator, Sequence

from chinawar.adjudication import Referee, Step
from chinawar_ccw.pieces.forces import Kind, Unit
from chinawar_ccw.pieces.warfare import pla_stacking_limit
from chinawar_ccw.terms import FORTRESS_STACK, KMT_STACK, Side

Limit = tuple[str, int | None]
"""The rule, and how many combat units and CP it allows; None for any number."""


def limit(referee: Referee, side: Side, fortress: bool, conventional: bool) -> Limit:
    if side is Side.PLA:
        most = pla_stacking_limit(referee, conventional)
        return "6.2" if most else "21.1.A", most
    return ("10.3", FORTRESS_STACK) if fortress else ("6.1.A", KMT_STACK)


def ill_matched(units: Sequence[Unit], away: bool) -> Iterator[Step]:
    """What is wrong with KMT units sharing a hex that is no fortress. CP go with any (13.10)."""
    troops = [unit for unit in units if unit.kind is Kind.COMBAT]
    if len({unit.command for unit in troops} - {None}) > 1:
        yield Step("13.7.A", "two commands stack only in a fortress")
    elif away and len(troops) > 1:
        yield Step("13.2.B", "units away from their HQ's zone stack only in a fortress")


def too_many(units: Sequence[Unit], rule: str, most: int | None) -> Iterator[Step]:
    if most and (fighters := sum(unit.fights for unit in units)) > most:
        yield Step(rule, f"{fighters} units are over the limit of {most}")
