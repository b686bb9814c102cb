"""Section 20: the PLA's two ways of making war."""

from chinawar.adjudication import Referee
from chinawar_ccw.rulings import PlaFreeStacking, PlaNoPenalty

MAY_CHANGE_ON = 7  # 20.1.B
MUST_CHANGE_ON = 12  # 20.1.C
UNCONVENTIONAL_STACK = 2  # 20.2.A
PENALTY = -1  # 20.2.C
CONVENTIONAL_STACK = 3  # 20.3.A


def has_changed(declared: bool, turn: int | None) -> bool:
    """To Conventional Warfare, by choice or by the calendar (20.1)."""
    return declared or (turn or 0) >= MUST_CHANGE_ON


def doctrine_name(conventional: bool) -> str:
    return "Conventional Warfare" if conventional else "Unconventional Warfare"


def is_conventional(referee: Referee, declared: bool, turn: int | None) -> bool:
    if turn is not None and turn < MAY_CHANGE_ON:
        referee.require(not declared, "20.1.B", "Conventional Warfare cannot begin before turn 7")
    if has_changed(declared, turn) and not declared:
        referee.note("20.1.C", "by turn {} the PLA is in Conventional Warfare", turn)
        return True
    return declared


def combat_modifier(referee: Referee, conventional: bool) -> int:
    if conventional or referee.ruled(PlaNoPenalty.ON):
        return 0
    return referee.modify("20.2.C", PENALTY, "Unconventional Warfare")


def pla_stacking_limit(referee: Referee, conventional: bool) -> int | None:
    """None if there is no limit (21.1.A)."""
    if conventional or referee.ruled(PlaFreeStacking.ON):
        return CONVENTIONAL_STACK
    return None if referee.ruled(PlaFreeStacking.UNLIMITED) else UNCONVENTIONAL_STACK
