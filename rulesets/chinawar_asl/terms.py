"""The game's own words."""

from typing import TypeVar

from chinawar.values import Named

Outcome = TypeVar("Outcome")

BERSERK_MF = 8
WOUNDED_MF = 3
NO_QUARTER_FROM = 1938
CAPTURED_TO_HIT = +2  # A21

# Limits on what may be typed or stored.
FIRST_YEAR, LAST_YEAR = 1911, 1960
MAX_BLACK, MAX_RED = 20, 10
MAX_ELR = 6  # after a Massacre (A20.4)


class Army(Named):
    GMD = "gmd", "kmt", "nationalist", "nationalists", "kuomintang", "guomindang"
    RED = "red", "reds", "communist", "communists", "ccp", "pla"
    JAPANESE = "japanese", "japan", "ija", "jp"
    OTHER = "other"

    @property
    def label(self) -> str:
        return _LABELS[self]

    @property
    def other(self) -> "Army":
        """The other Chinese army."""
        return Army.RED if self is Army.GMD else Army.GMD


CHINESE = (Army.GMD, Army.RED)
COUNTRY = {Army.GMD: "neutral", Army.RED: "friendly"}  # 18.71
_LABELS = {
    Army.GMD: "G.M.D.",
    Army.RED: "Red Chinese",
    Army.JAPANESE: "Japanese",
    Army.OTHER: "other army",
}


class Nation(Named):
    """As finely as G18 tells one opponent from another."""

    JAPANESE = "japanese", "japan", "ija"
    CHINESE = "chinese", "china", "gmd", "kmt", "nationalist", "red", "communist"
    OTHER = "other"


def no_quarter(year: int | None, vs: Nation | None) -> bool:
    """Whether 18.7 is known to hold."""
    return vs is Nation.JAPANESE and year is not None and year >= NO_QUARTER_FROM


class SquadType(Named):
    """From the worst to the best."""

    CONSCRIPT = "3-3-6"
    FIRST_LINE = "3-3-7"
    ELITE = "4-4-7"
    ASSAULT = "5-3-7"


class Leader(Named):
    """The Chinese from the worst to the best, their two Commissars, then other armies' own."""

    SIX_PLUS_ONE = "6+1"
    SEVEN = "7-0"
    EIGHT = "8-0"
    EIGHT_ONE = "8-1"
    NINE_ONE = "9-1"
    NINE_TWO = "9-2"
    TEN_TWO = "10-2"
    TEN_THREE = "10-3"
    COMMISSAR_NINE = "9-0"
    COMMISSAR_TEN = "10-0"
    EIGHT_PLUS_ONE = "8+1"
    TEN_ONE = "10-1"

    @property
    def morale(self) -> int:
        return int(self.value[:-2])

    @property
    def modifier(self) -> int:
        return int(self.value[-2:])

    @property
    def is_commissar(self) -> bool:
        """Whether a Chinese with these numbers is one."""
        return self in (Leader.COMMISSAR_NINE, Leader.COMMISSAR_TEN)


class CombatOdds(Named):
    """The columns of the close combat table."""

    WORST = "<1-8"
    ONE_TO_EIGHT = "1-8", "1:8"
    ONE_TO_SIX = "1-6", "1:6"
    ONE_TO_FOUR = "1-4", "1:4"
    ONE_TO_TWO = "1-2", "1:2"
    EVEN = "1-1", "1:1"
    THREE_TO_TWO = "3-2", "3:2"
    TWO_TO_ONE = "2-1", "2:1"
    THREE_TO_ONE = "3-1", "3:1"
    FOUR_TO_ONE = "4-1", "4:1"
    SIX_TO_ONE = "6-1", "6:1"
    EIGHT_TO_ONE = "8-1", "8:1"
    TEN_TO_ONE = "10-1", "10:1"
    BEST = ">10-1"

    @property
    def columns_below_even(self) -> int:
        columns = list(CombatOdds)
        return max(columns.index(CombatOdds.EVEN) - columns.index(self), 0)


class Entry(Named):
    """How a row of the terrain chart counts toward the cost of a step."""

    HEX = "hex"
    ADDED = "added"
    HEXSIDE = "hexside"
