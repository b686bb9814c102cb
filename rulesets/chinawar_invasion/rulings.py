"""Where the variant can be read two ways, and its optional rule."""

from chinawar.adjudication import Ruling


class DropUsesAirlift(Ruling, rule="10.0"):
    """Is the paratroop drop one of the turn's two airlifts?"""

    NO = "the drop takes only an air supply marker"
    YES = "the drop takes one of the two airlifts as well"


class BonusLp(Ruling, rule="13.0"):
    """How often do Marines or tanks add their loss point?"""

    PER_BATTLE = "once, however many attack"
    PER_UNIT = "once for each such unit"


class GarrisonBlocksConversion(Ruling, rule="15.1"):
    """Do CCF units in a city keep it from being de-Communized?"""

    NO = "the attempt may be made whoever is in the city"
    YES = "the CCF units must be driven out first"


class GunfireHex(Ruling, rule="15.3"):
    """Which hexes must be coastal for the Fleet to support a US attack on land?"""

    TARGET = "only the hex attacked"
    BOTH = "the attackers' hex as well as the hex attacked"


class NuclearWeapons(Ruling, rule="15.5"):
    """Optional rule: may the UN use nuclear weapons?"""

    OFF = "there are no nuclear strikes"
    ON = "nuclear strikes are allowed"


ALL = (DropUsesAirlift, BonusLp, GarrisonBlocksConversion, GunfireHex, NuclearWeapons)
