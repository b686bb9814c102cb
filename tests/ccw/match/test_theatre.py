"""The stand-in theatre keeps every fact that the rulebook fixes."""

from collections import Counter

import pytest

from chinawar import Match, ccw
from chinawar.hexgrid import flood
from chinawar.testing import run
from chinawar_ccw.match import counters
from chinawar_ccw.match.opening import set_up_of
from chinawar_ccw.notebook.new_game import Scenario
from chinawar_ccw.pieces.forces import Kind

BOARD = set_up_of(Scenario.CAMPAIGN).board
GROUND = BOARD.ground
TOWNS = {town.name: where for where, town in GROUND.cities.items()}
KMT = [unit for force in BOARD.stacks["kmt"].values() for unit in force]


def points(*names):
    return sum(GROUND.points(TOWNS[name]) for name in names)


def place(where):
    """Its distance east and south, in half hexes."""
    return where.q * 3**0.5, 2 * where.r + where.q


def test_the_points():
    assert points(*TOWNS) == 87
    held = {GROUND.cities[where].name for where in BOARD.pla_holds & GROUND.cities.keys()}
    assert held == {"Tsitsihar", "Harbin", "Chifeng", "Kalgan", "Yenan"}
    assert points(*held) == 17
    assert (points("Peking"), points("Shanghai"), points("Yenan")) == (5, 4, 3)
    assert points("Taiyuan") in (4, 5)
    assert points("Ningsia") >= 3
    assert {"Changchun", "Suchow", "Nanking", "Hankow"} <= TOWNS.keys()


def test_the_fortresses():
    names = ("Peking", "Tientsin", "Taiyuan", "Tsinan", "Shanghai")
    assert BOARD.forts == {TOWNS[name] for name in names}


def test_nine_zones_cover_the_land_and_each_is_in_one_piece():
    land = set(GROUND.grid) - GROUND.sea - GROUND.foreign
    assert GROUND.zones.keys() == land
    assert set(GROUND.zones.values()) == set(ccw.Zone)
    for zone in ccw.Zone:
        hexes = {where for where in land if GROUND.zones[where] is zone}
        joined = flood([BOARD.hqs[zone]], GROUND.grid.neighbors, lambda _, at, h=hexes: at in h)
        assert joined.costs.keys() == hexes, zone


def test_fifteen_bases_with_one_beside_taiyuan():
    assert len(BOARD.bases) == 15
    assert sum(where.distance(TOWNS["Taiyuan"]) == 1 for where in BOARD.bases) == 1
    assert sum(GROUND.zones[where] == "manchuria" for where in BOARD.bases) >= 3  # for 19.2.D


def test_desert_lies_in_three_zones():
    assert {GROUND.zones[where] for where in GROUND.desert} == {"ningsia", "shansi", "peking"}


@pytest.mark.parametrize(
    ("town", "east", "south", "sides"),
    [("Changchun", 1, 0, 2), ("Suchow", -1, -1, 2), ("Nanking", -1, -1, 2), ("Hankow", 0, -1, 2)],
)
def test_the_lakes_of_8_7(town, east, south, sides):
    x, y = place(TOWNS[town])
    near = [(a, b) for a, b in GROUND.lakes if a < b and a.distance(TOWNS[town]) <= 3]
    middles = [[sum(axis) / 2 for axis in zip(place(a), place(b), strict=True)] for a, b in near]
    lying = [m for m in middles if (m[0] - x) * east + (m[1] - y) * south > 0]
    assert len(lying) == sides


def test_the_nanking_zone_has_its_great_lakes_and_a_small_one_to_their_east():
    lakes = [(a, b) for a, b in GROUND.lakes if a < b and GROUND.zones[a] == GROUND.zones[b]]
    *great, small = sorted(side for side in lakes if GROUND.zones[side[0]] == "nanking")
    assert len(great) >= 4
    assert all(small[0].distance(other[0]) > 1 for other in great)


def test_mongolia_korea_and_the_south_edge():
    (kalgan_x, kalgan_y), (antung_x, antung_y) = place(TOWNS["Kalgan"]), place(TOWNS["Antung"])
    abroad = [place(where) for where in GROUND.foreign]
    assert sum(x < kalgan_x and y < kalgan_y for x, y in abroad) > 100
    assert sum(x > antung_x and y > antung_y for x, y in abroad) > 30
    assert set(GROUND.grid.row(GROUND.grid.rows[-1])) - GROUND.sea == GROUND.south
    assert GROUND.south & GROUND.rail_hexes


def test_the_counters_come_to_200():
    state = Match.new("ccw").view("table").state
    leaders = 12  # 3.2.A, 3.2.E
    others = 20 + leaders + counters.GUERRILLAS + counters.AIRCRAFT
    turn_marker = 1
    assert len(state.counters) + others + counters.FORTRESS_COUNTERS + turn_marker == 200
    starting = Counter(state.counters[name].counter for name in state.on_map(ccw.Side.PLA))
    assert starting == {"1-8": 22, "2-10": 2}
    assert sum(unit.is_gun for unit in state.counters.values()) == 2
    assert sum(unit.kind is Kind.HQ for unit in KMT) == 9
    assert sum(map(counters.is_militia, KMT)) == 3
    assert sum(unit.is_ningsia_supply for unit in KMT) == 1
    assert sum(unit.kind is Kind.SUPPLY for unit in KMT) >= 4
    assert len(state.leaders) == 3
    assert "ningsia" in state.leaders


def test_a_railway_or_road_reaches_every_town():
    tracks = flood([TOWNS["Peking"]], GROUND.grid.neighbors, lambda *step: step in GROUND.tracks)
    assert set(TOWNS.values()) <= tracks.costs.keys()
    assert all(GROUND.sea.intersection(port.within(2)) for port in GROUND.ports)  # or up a river


@pytest.mark.parametrize("name", Scenario)
def test_each_set_up_is_legal_and_is_called_a_stand_in(name):
    assert not ccw.Check(position=set_up_of(name), setup=True).resolve().outcome.findings
    assert "STAND-IN" in run(f"game new ccw a.game --match --scenario {name}").out
    assert "stand-in theatre" in run("game show --game a.game").out
    view = run("game show --json --game a.game").json["view"]
    assert (view["points"], view["turn"], view["stand_in"]) == ({"pla": 17, "kmt": 70}, 1, True)
    assert "Stand-in" in run("game export --format toml --game a.game").out


def test_the_single_action_still_invents_no_level():
    assert ccw.Victory(60).resolve().outcome.level is None
