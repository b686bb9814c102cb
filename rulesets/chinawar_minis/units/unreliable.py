"""Unreliable Troops: what a double six does to them."""

from chinawar.adjudication import Referee
from chinawar_minis.rulings import UnreliableTwelve
from chinawar_minis.units.unit import Unit

DOUBLE_SIX = 12


def deserters(referee: Referee, unit: Unit, figures: int) -> int | None:
    """What a double six costs unreliable troops: a stand's figures, or None if they all flee."""
    if (stand := _deserting(referee, unit, figures)) is None:
        referee.now("Unreliable", "they flee the field: take the unit off the table")
    else:
        referee.now("Unreliable 2", "remove a full stand, of {} figures", stand)
    return stand


def _deserting(referee: Referee, unit: Unit, figures: int) -> int | None:
    counted = figures + unit.heroic
    if unit.leaderless:
        referee.note("Unreliable", "a double six, and no commander: they flee")
        return None
    if counted < DOUBLE_SIX or (counted == DOUBLE_SIX and referee.ruled(UnreliableTwelve.FLEES)):
        referee.note("Unreliable 1", "a double six against {} figures: they flee", counted)
        return None
    stand = unit.full_stand(referee)
    referee.note("Unreliable 2", "a double six against {} figures: {} desert", counted, stand)
    return stand if stand < figures else None
