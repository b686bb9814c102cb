"""Section 18: how each scenario begins."""

from typing import NamedTuple

from chinawar.values import FrozenMap
from chinawar_warlords.dates import CCP_ENTERS, JAPAN_ENTERS
from chinawar_warlords.terms import Faction, Scenario


class Deployment(NamedTuple):
    """A faction's start. The text has lost the marks on its capitals, so ours are history's."""

    factors: int
    rps: int
    points: int | None
    capital: str | None
    provinces: tuple[str, ...]
    guerrillas: int = 0


class Start(NamedTuple):
    rule: str
    last_year: int
    players: str
    deployments: FrozenMap[Faction, Deployment]
    minors: FrozenMap[str, int]
    special_rules: tuple[str, ...]
    entries: FrozenMap[Faction, int] = FrozenMap()
    """The year in which each latecomer enters."""
    other_minors: int = 0
    """Our guess at a minor for each province that is not listed."""


def _in(provinces: str) -> tuple[str, ...]:
    return tuple(provinces.split())


_1916 = {
    Faction.WU: Deployment(28, 10, 4, "Chihli", _in("Chihli Honan Hunan Hupeh Kiangsi Kiangsu")),
    Faction.FENG: Deployment(
        22, 10, 3, "Shensi", _in("Anhwei Chahar Chekiang Fukien Jehol Shantung Shensi Suiyuan")
    ),
    Faction.SUN: Deployment(
        18, 10, 2, "Kwangtung", _in("Kwangsi Kwangtung Kweichow Szechwan Yunnan")
    ),
    Faction.CHANG: Deployment(12, 20, 1, "Liaoning", _in("Heilungkiang Kirin Liaoning")),
}

_1926 = {
    Faction.KMT: Deployment(32, 10, 6, "Kwangtung", _in("Kwangsi Kwangtung")),
    Faction.WU: Deployment(40, 10, 5, "Hupeh", _in("Chihli Honan Hupeh")),
    Faction.CHANG: Deployment(60, 10, 4, "Liaoning", _in("Heilungkiang Kirin Liaoning Shantung")),
    Faction.FENG: Deployment(
        25, 60, 3, "Suiyuan", _in("Chahar Jehol Kansu Ningsia Shensi Suiyuan Tsinghai")
    ),
    Faction.SUN: Deployment(40, 20, 2, "Kiangsu", _in("Chekiang Fukien Kiangsu")),
}

_1937 = {
    Faction.JAPAN: Deployment(
        170, 40, None, None, _in("Chihli Heilungkiang Jehol Kirin Liaoning Shantung")
    ),
    Faction.KMT: Deployment(
        200,
        20,
        3,
        "Kiangsu",
        _in(
            "Anhwei Chekiang Fukien Honan Hunan Hupeh Kiangsi Kiangsu Kwangsi Kwangtung Kweichow "
            "Szechwan"
        ),
    ),
    Faction.CCP: Deployment(40, 10, 0, "Shensi", _in("Kansu Shensi"), guerrillas=60),
}

CCP_ENTRY_RPS = 5  # 9.2

STARTS = {
    Scenario.WARLORD_ERA: Start(
        "18.2",
        1925,
        "4",
        FrozenMap(_1916),
        FrozenMap({"Kansu": 4}),
        ("every CER is 0, and Feng cannot use Mongolia",),
    ),
    Scenario.NANKING_DECADE: Start(
        "18.3",
        1935,
        "5 or 6",
        FrozenMap(_1926),
        FrozenMap(),
        ("with five players, leave out the CCP",),
        entries=FrozenMap({Faction.CCP: CCP_ENTERS.year}),
    ),
    Scenario.WAR_YEARS: Start(
        "18.4",
        1950,
        "3",
        FrozenMap(_1937),
        FrozenMap({"Chahar": 10}),
        ("there are no formal alliances", "guerrilla armies start anywhere, one to a province"),
        other_minors=5,
    ),
    Scenario.CAMPAIGN: Start(
        "18.5",
        1950,
        "6 or 7",
        FrozenMap(_1926),
        FrozenMap(),
        ("Japan or the CCP may be left out; a player who is out may take Japan",),
        entries=FrozenMap({Faction.CCP: CCP_ENTERS.year, Faction.JAPAN: JAPAN_ENTERS}),
    ),
}
