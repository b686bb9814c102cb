"""Section 17.3: Mongolia, which only Feng can draw on."""

from collections.abc import Iterable

from chinawar_warlords.provinces.atlas import Atlas, Known
from chinawar_warlords.tables import MONGOLIA
from chinawar_warlords.terms import Faction

MONGOLIAN_VALUE = 5


def may_use_mongolia(faction: Faction, in_1916_scenario: bool) -> bool:
    return faction is Faction.FENG and not in_1916_scenario  # 18.2


def touches_mongolia(atlas: Atlas, provinces: Iterable[str]) -> Known[bool]:
    """Whether any of them does. A firm yes is looked for first, so as to need no stand-in."""
    firm = True
    for name in sorted(provinces, key=lambda name: not atlas.is_firm(name, MONGOLIA)):
        if (answer := atlas.read(name, MONGOLIA)).value:
            return answer
        firm &= answer.firm
    return Known(False, firm)
