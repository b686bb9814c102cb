"""The game's own words."""

from chinawar.places import CITIES, PROVINCES
from chinawar.values import Named

BASE_MARKERS = 20  # 3.1
MARKERS_AT_START = 15  # 3.1
GOOD_LEADERS_AT_START = 2  # besides Ma (3.2.A)
LAST_TURN = 16  # 5.0.A
ALL_POINTS = 87  # 5.0.E
PLA_POINTS_AT_START = 17  # 5.0.E
FORTRESSES = ("Peking", "Tientsin", "Taiyuan", "Tsinan", "Shanghai")  # 10.1
KMT_STACK = 2  # 6.1.A
RAIL_LOADS = 9  # 8.4.1.A
SEA_LOADS = 4  # 8.5.1
SUPPLY_LOAD = 2  # 8.4.1.B, 8.5.1
FORTRESS_STACK = 4  # 10.3
SUPPLY_MOVES = 6  # 12.2
MAJOR_CITY = 3  # the points from which a city defends itself and takes aircraft (12.2.C, 16.1.C)
GREAT_CITY = 4  # the points from which it shuts out a Base Area and earns a bonus (3.2.C, 19.4.1)
HQ_ABSENCE = 2  # turns (13.5.C)
RESHUFFLES = (4, 10)  # 14.4.A
GOOD_LEADERS = 4  # 19.1.D
GUNS = 2  # 19.4.2.A
GUNS_ARRIVE = 10  # 19.4.2.A
GARRISON = 3  # 19.5.2.A


def loads_left(rail_used: int, sea_used: int) -> tuple[int, int]:
    """By rail and by sea. An override may have passed a limit."""
    return max(RAIL_LOADS - rail_used, 0), max(SEA_LOADS - sea_used, 0)


def two_turns_after(turn: int | None) -> str:
    """When a lost HQ returns, or a gun fires again (13.5.C, 16.6)."""
    if turn is None:
        return "the turn after next"
    return f"turn {turn + 2}" + (" (after the game's end)" if turn + 2 > LAST_TURN else "")


class Side(Named):
    KMT = "kmt", "kuomintang", "guomindang", "gmd", "nationalist", "nationalists"
    PLA = "pla", "ccp", "communist", "communists"

    @property
    def enemy(self) -> "Side":
        return Side.PLA if self is Side.KMT else Side.KMT


class Zone(Named):
    """A war zone, and the command that is named after it (13.1.C)."""

    MANCHURIA = "manchuria", "man", "northeast", "dongbei", "东北", "東北", "满洲", "滿洲"
    SHANSI = "shansi", *PROVINCES.spellings("Shansi")
    PEKING = "peking", *CITIES.spellings("Peking")
    HONAN = "honan", "honah", *PROVINCES.spellings("Honan")
    YANGTZE = "yangtze", "yantze", "yangzi", "changjiang", "长江", "長江"
    CHUNGKING = "chungking", *CITIES.spellings("Chungking")
    SZECHWAN = "szechwan", *PROVINCES.spellings("Szechwan")
    NANKING = "nanking", *CITIES.spellings("Nanking")
    NINGSIA = "ningsia", *PROVINCES.spellings("Ningsia")


class Result(Named):
    """The results of 16.7, from the attacker's worst to his best."""

    AE = "AE"
    HALF_AE = "1/2AE"
    AR = "AR"
    NE = "NE"
    EX = "EX"
    HALF_EX = "1/2EX"
    DR = "DR"
    DE = "DE"
    DS = "DS"


class AttackerLoss(Named):
    """A share of the attacking factors, or a match for the defender's. Halves go up or down."""

    NONE = "none"
    HALF_DOWN = "half-down"
    HALF_UP = "half-up"
    ALL = "all"
    HALF_MATCH_DOWN = "half-match-down"
    HALF_MATCH_UP = "half-match-up"
    MATCH = "match"


class DefenderFate(Named):
    HOLDS = "holds"
    LOSES_HALF = "loses-half"
    RETREATS = "retreats"
    ELIMINATED = "eliminated"


class Suppression(Named):
    """What the suppression table does to a guerrilla."""

    STAYS = "stays", "ne", "no", "no effect"
    REMOVED = "removed", "yes", "suppressed", "eliminated", "e", "x"


class Way(Named):
    """How a unit travels."""

    LAND = "land", "march", "road"
    RAIL = "rail", "train"
    SEA = "sea", "ship"
    AIR = "air", "fly"


class Fallback(Named):
    """How a unit retreats, from the first resort to the last."""

    ONE_HEX = "one-hex"
    DISPLACE = "displace"
    TWO_HEXES = "two-hexes"
    NONE = "none"
