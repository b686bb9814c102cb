"""The close combat table (A11): the column, its kill number, and what a roll does."""

from fractions import Fraction

from chinawar.adjudication import Referee
from chinawar.values import Named
from chinawar_asl.rolls import Rolled
from chinawar_asl.tables import BLACK_KILL, CLOSE_COMBAT, RED_KILL
from chinawar_asl.terms import CombatOdds

_RATIOS = {Fraction(odds.replace("-", "/")): odds for odds in list(CombatOdds)[1:-1]}


class CombatResult(Named):
    ELIMINATED = "eliminated"
    REDUCED = "reduced"
    NONE = "none"

    @property
    def label(self) -> str:
        if self is CombatResult.NONE:
            return "No effect"
        return "Casualty Reduction" if self is CombatResult.REDUCED else "The target is eliminated"


def look_up(
    referee: Referee, attack: Fraction, defense: Fraction, hand_to_hand: bool
) -> tuple[CombatOdds, int]:
    """The column and its kill number."""
    column, color = _column(attack / defense), RED_KILL if hand_to_hand else BLACK_KILL
    # The file spells odds out, so that no spreadsheet takes them for dates.
    row = column.replace("-", " to ").replace("<", "under ").replace(">", "over ")
    number = referee.sheet(CLOSE_COMBAT).read(row, color)
    referee.note(
        "A11",
        "{} against {} is {}: {} kill number {}",
        attack,
        defense,
        column,
        color.name,
        number,
    )
    return column, number


def _column(ratio: Fraction) -> CombatOdds:
    if ratio > max(_RATIOS):
        return CombatOdds.BEST
    reached = [printed for printed in _RATIOS if printed <= ratio]
    return _RATIOS[max(reached)] if reached else CombatOdds.WORST


def result_of(referee: Referee, roll: Rolled, kill_number: int) -> CombatResult:
    referee.note("A11", "DR {} against {}: less eliminates, equal Reduces", roll, kill_number)
    if roll.original in (2, 12):
        who = "attackers" if roll.original == 2 else "units attacked"
        referee.now("A11", "on an Original {} the {} may withdraw", roll.original, who)
    if roll.final == kill_number:
        referee.now("A11", "Reduce one target by Random Selection, or more on a tie")
        return CombatResult.REDUCED
    return CombatResult.ELIMINATED if roll.final < kill_number else CombatResult.NONE
