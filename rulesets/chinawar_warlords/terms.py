"""The game's own words."""

from collections.abc import Hashable, Iterable

from chinawar.errors import BadInput
from chinawar.values import Named, parse_whole, repeated

FIRST_YEAR = 1916
LAST_YEAR = 1999  # players may agree to go on past 1950 (9.5)
MAX_FACTORS = 2_000
MAX_RPS = 9_999
MAX_ARMIES = 99
GUERRILLA_COUNTERS = 10  # 14.1
SEA_LIFT = 2  # armies in a segment (17.4)
ALLOWANCE, FORCED_ALLOWANCE = 2, 3  # MPs (12.1)
FUNDING, FORCED_FUNDING = 1, 2  # RPs an army (11.3)
NEEDS_A_GAME = "this is written in a saved game; add --game FILE, or see `game new`"


class Faction(Named):
    KMT = "kmt", "kuomintang", "guomindang", "gmd", "nationalist", "nationalists"
    CCP = "ccp", "communist", "communists", "pla"
    JAPAN = "japan", "japanese"
    CHANG = "chang", "zhang"
    FENG = "feng"
    SUN = "sun"
    WU = "wu"

    @property
    def label(self) -> str:
        return self.name if self in (Faction.KMT, Faction.CCP) else self.name.title()


class Local(Named):
    """Forces that belong to no player."""

    MINOR = "minor", "minors"
    REBELS = "rebels"

    @property
    def label(self) -> str:
        return "the minor" if self is Local.MINOR else "the revolt"


Power = Faction | Local


def power(text: str) -> Power:
    """A faction, or a minor warlord."""
    if text.strip().lower() in ("minor", "minors"):
        return Local.MINOR
    try:
        return Faction(text.strip())
    except BadInput as error:
        raise BadInput(f"{error} A minor warlord is minor; guerrillas are guerrilla.") from None


def together(owners: Iterable[Power]) -> str:
    """As in Feng+Sun."""
    return "+".join(owner.label for owner in owners)


_LARGER_ARMIES: dict[Power, int] = {Faction.JAPAN: 20, Faction.KMT: 15}


def capacity(owner: Power) -> int:
    """The most factors that one army holds (3.1)."""
    return _LARGER_ARMIES.get(owner, 10)


def armies_for(owner: Power, factors: int) -> int:
    """The fewest armies that hold so many factors."""
    return -(-factors // capacity(owner))


class Role(Named):
    ATTACKER = "attacker"
    DEFENDER = "defender"


class Scenario(Named):
    WARLORD_ERA = "1916", "1916-1925"
    NANKING_DECADE = "1926", "1926-1935"
    WAR_YEARS = "1937", "1937-1950"
    CAMPAIGN = "campaign", "1926-1950"

    @property
    def first_year(self) -> int:
        return 1926 if self is Scenario.CAMPAIGN else int(self)

    @property
    def has_japan(self) -> bool:
        return self in (Scenario.WAR_YEARS, Scenario.CAMPAIGN)


class Deed(Named):
    """What the Political Points Schedule pays for (5.1)."""

    BATTLE_WON = "battle-won"
    BATTLE_LOST = "battle-lost"
    PROVINCE_GAINED = "province-gained"
    PROVINCE_LOST = "province-lost"
    ALLIANCE_FORMED = "alliance-formed"
    ALLIANCE_ENDED = "alliance-ended"
    ALLIANCE_BETRAYED = "alliance-betrayed"
    CAPITAL_MOVED_NEAR = "capital-moved-near"
    CAPITAL_MOVED_FAR = "capital-moved-far"
    CAPITAL_FOUNDED = "capital-founded"


def whole(text: str, what: str, low: int, high: int) -> int:
    """A number inside a notation."""
    number = parse_whole(text)
    if not low <= number <= high:
        raise BadInput(f"{what} cannot be {number}; give a number from {low} to {high:,}")
    return number


def each_once(items: Iterable[Hashable]) -> None:
    if twice := repeated(items):
        raise BadInput(f"{twice[0]} is named twice; keep one")
