"""Where the rulebook can be read two ways, and its optional rules."""

from chinawar.adjudication import Ruling


class LowOdds(Ruling, rule="16.3.3"):
    """What happens to an attack below the lowest column of your own table?"""

    REFUSE = "it may not be made"
    LOWEST = "it uses the lowest column"


class DefectionSpendsSupply(Ruling, rule="16.3.4"):
    """Does an attack that is stopped by a defection use up its supply unit?"""

    YES = "the supply unit is spent"
    NO = "the supply unit is kept"


class FortressBeforeTerrain(Ruling, rule="10.2.A"):
    """Does terrain multiply the fortress bonus?"""

    YES = "the bonus is added first, as a Base Area's point is"
    NO = "the bonus is added after terrain"


class SurrenderDestroysBase(Ruling, rule="9.3.A"):
    """Do DS and 1/2EX destroy a Base Area marker, though the rule lists neither?"""

    YES = "any result that clears the hex destroys the marker"
    NO = "only DE, DR and EX destroy the marker"


class EmptyBaseNeedsSupply(Ruling, rule="11.4.1.C"):
    """Does the KMT need attack supply against a Base Area hex with no unit in it?"""

    YES = "every attack needs supply"
    NO = "only an attack on combat units needs supply"


class PlaFreeStacking(Ruling, rule="21.1.A"):
    """Optional rule: may the PLA stack as high in Unconventional Warfare as in Conventional?"""

    OFF = "two units to a hex in Unconventional Warfare"
    ON = "three units to a hex in either doctrine"


class PlaNoPenalty(Ruling, rule="21.1.B"):
    """Optional rule: is the PLA spared its combat penalty in Unconventional Warfare?"""

    OFF = "its rolls take -1 in Unconventional Warfare"
    ON = "its rolls are never modified"


ALL = (
    LowOdds,
    DefectionSpendsSupply,
    FortressBeforeTerrain,
    SurrenderDestroysBase,
    EmptyBaseNeedsSupply,
    PlaFreeStacking,
    PlaNoPenalty,
)
