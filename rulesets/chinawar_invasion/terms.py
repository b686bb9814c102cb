"""The game's own words, and the numbers that more than one rule needs."""

from chinawar.values import Named

LAST_TURN = 8  # 4.0

# The counters of 2.0.
US_UNITS = 4
US_STEPS = 3 * 4 + 2
KMT_UNITS = 4 + 9
UN_UNITS = US_UNITS + KMT_UNITS
GROUND_SUPPORT = 8
AIR_SUPPLY = 3
CCF_TANKS = 3
CCF_AIR = 6

KMT_REPLACEMENTS = 4  # 9.0
ENTRY_LIMIT = 4  # 9.0
RAIL_LIFT = 3  # 10.0
AIRLIFT = 2  # 10.0
ONE_MISSION = "by our reading, the B-29s fly only one mission a turn"  # 15.2

MAX_COUNT = 999  # for what no rule limits

_COMMUNIST = ("pla", "ccp", "communist", "communists")
_NATIONALIST = ("kuomintang", "guomindang", "gmd", "nationalist", "nationalists")


def sea_lift(turn: int) -> int:
    """10.0: the units that the ships can carry in a turn."""
    return 6 if turn == 1 else 3


def us_steps_by(turn: int) -> int:
    """9.0: the most steps that the US can have had, with a replacement each turn but the first."""
    return US_STEPS + turn - 1


MOST_US_STEPS = us_steps_by(LAST_TURN)


class Worth:
    """4.0: the UN's victory points for each of these."""

    GREAT_CITY = 5
    CITY = 1
    EXIT = 2
    KMT_UNIT = 1
    RAZING = 1
    INCREMENT = 1
    US_STEP = -1
    NUKE = -1


class Side(Named):
    """A player. US and KMT units both belong to the UN."""

    UN = "un", "us", "usa", "kmt", *_NATIONALIST
    CCF = "ccf", *_COMMUNIST


class Army(Named):
    US = "us", "usa", "american", "americans"
    KMT = "kmt", *_NATIONALIST
    CCF = "ccf", *_COMMUNIST

    @property
    def side(self) -> Side:
        return Side.CCF if self is Army.CCF else Side.UN


class Phase(Named):
    """The phases that the variant mentions, in the order that it implies."""

    NEW_UNITS = "new-units"
    STRATEGIC_MOVEMENT = "strategic-movement"
    OPERATIONAL_MOVEMENT = "operational-movement"
    PREPARED_ASSAULT = "prepared-assault"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


class Bombardment(Named):
    B29 = "b29", "bomber", "bombers"
    FLEET = "fleet", "7th fleet", "navy"

    @property
    def rule(self) -> str:
        return "15.2" if self is Bombardment.B29 else "15.3"


class DropZone(Named):
    """What the paratroops would come down on."""

    LAND = "land"
    ENEMY = "enemy", "ccf"
    SEA = "sea", "water"
    NEUTRAL = "neutral", "hong kong", "macao"


class Level(Named):
    """The levels of victory, from the UN's worst to its best."""

    DEFEAT = "defeat"
    DRAW = "draw"
    OPERATIONAL = "operational"
    MAJOR = "major"

    @property
    def label(self) -> str:
        won = self in (Level.OPERATIONAL, Level.MAJOR)
        return f"{self.title()} Victory" if won else self.title()
