"""Sections 6 to 8 and 15 in a match: the moves that are offered, and why others are not."""

from fractions import Fraction
from pathlib import Path

import pytest

from chinawar.errors import IllegalAction

LINE = {"rails": ["0201..0210"], "size": "3x10"}


def reach(table, *units):
    orders = table.match.choices_of(table.match.waiting[0], *units)
    return {order.place for order in orders if order.place}


def column(*rows):
    return {f"01{row:02}" for row in rows}


def ready(table):
    """The units that the page lets a player pick."""
    stacks = table.match.view("kmt").board().tokens.values()
    return {token.name for stack in stacks for token in stack if token.ready}


@pytest.mark.parametrize(
    ("units", "rows"),
    [
        ("h1", (2, 4, 5, 6, 7)),
        ("h2", (2, 4, 5)),
        ("h1 h2", (4, 5)),
        ("h1 h2 hhq", (4, 5)),
        ("h1 hhq", (2, 4, 5, 6, 7)),
        ("h1 h3", ()),
        ("r1", ()),
        ("", ()),
    ],
)
def test_units_of_one_hex_go_as_far_as_the_slowest_and_where_all_fit(table, units, rows):
    kmt = {"0101": "3-6+2-4+hq", "0102": "1-6", "0103": "1-6+1-6"}
    table = table(size="1x12", kmt=kmt, pla={"0112": "1-8"})
    assert reach(table, *units.split()) == column(*rows)


def test_a_unit_is_not_offered_the_hex_of_another_command(table):
    table = table(size="1x4", kmt={"0101": "1-6:honan", "0102": "1-6:peking", "0103": "1-6:honan"})
    assert reach(table, "h1") == column(3, 4)


@pytest.mark.parametrize("name", ["hhq", "sup1"])
def test_hqs_and_supply_may_join_any_stack(table, name):
    table = table(size="1x2", kmt={"0101": "hq+supply", "0102": "1-6+1-6+1-6"})
    assert f"move {name} 0102" in table.lines


@pytest.mark.parametrize(("units", "rows"), [("h1 h2", (2,)), ("h1 h2 hhq", (2, 3, 4))])
def test_a_stack_leaves_its_zone_together_only_with_its_hq(table, units, rows):
    zones = {"honan": "0101..0102", "peking": "0103..0104"}
    table = table(size="1x4", kmt={"0101": "1-6+1-6+hq"}, zones=zones)
    assert reach(table, *units.split()) == column(*rows)


@pytest.mark.parametrize(("units", "rows"), [("h1 sup1", (2, 3)), ("sup1 sup2", (2,))])
def test_supply_is_offered_an_enemy_zoc_only_with_an_escort(table, units, rows):
    table = table(size="1x4", kmt={"0101": "1-6+supply+supply"}, pla={"0104": "1-8"})
    assert reach(table, *units.split()) == column(*rows)


def test_a_move_that_costs_a_load_is_marked_as_dear(table):
    orders = table(kmt={"0201": "3-6"}, **LINE).match.choices_of("kmt", "h1")
    dear = {order.place: order.is_dear for order in orders}
    assert (dear["0207"], dear["0208"]) == (False, True)


def test_half_a_movement_point_is_kept_for_the_next_stage(table):
    Path("mine/ccw").mkdir(parents=True)
    rows = "terrain,defense times,defense plus,move cost\nclear,1,0,1\nroad,1,0,0.5\n"
    Path("mine/ccw/terrain.csv").write_text(rows)
    table = table(charts="mine", size="1x10", roads=["0101..0110"], kmt={"0101": "1-2"})
    assert reach(table("move h1 0102"), "h1") == column(1, 3, 4, 5)


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("move h1 0106", {"h1", "h2", "sup1"}),
        ("move h1 0107", {"h2", "sup1"}),
        ("move h2 0111", {"h1", "sup1"}),
        ("fortify 0101", {"h1", "h2"}),
    ],
)
def test_a_unit_may_be_picked_until_it_is_spent_stopped_or_set_to_build(table, line, left):
    table = table(size="1x12", kmt={"0101": "3-6+supply", "0110": "2-6"}, pla={"0112": "1-8"})
    assert ready(table(line)) == left


@pytest.mark.parametrize("lake", ["0102-0103", "0104-0105"])
def test_a_refusal_names_what_bars_the_last_step(table, lake):
    table = table(size="1x8", kmt={"0102": "3-6"}, pla={"0101": "1-8"}, lakes=[lake])
    assert table.refusal(f"move h1 {lake[-4:]}") == {"8.7.A", "8.1.C"}


@pytest.mark.parametrize(
    ("phase", "line", "text"),
    [
        ("KMT", "move h1 0110", "no way of 6 MP reaches 0110, with 9 rail and 4 sea loads left;"),
        ("PLA", "move r1 0110", "no way of 8 MP reaches 0110;"),
    ],
)
def test_a_refusal_for_distance_gives_the_mp_and_the_kmts_loads(table, phase, line, text):
    table = table(f"{phase} Movement", size="1x20", kmt={"0101": "3-6"}, pla={"0120": "1-8"})
    with pytest.raises(IllegalAction, match=text):
        table(line)


def test_a_friend_that_moves_into_a_zoc_opens_the_railway_through_it(table):
    entries = {"kmt": {"0201": "1-2", "0203": "2-6"}, "pla": {"0305": "1-8"}}
    table = table(lakes=["0305-0205"], **entries, **LINE)
    assert "0210" not in reach(table, "h1")
    assert table("move h2 0204; move h1 0210").at["h1"] == "0210"


def test_a_cp_keeps_to_the_road_that_a_combat_unit_may_leave(table):
    table = table(size="1x6", kmt={"0101": "1-6+cp"}, roads=["0101..0103"])
    assert (reach(table, "h1"), reach(table, "cp1")) == (column(2, 3, 4, 5, 6), column(2, 3))


def test_a_risky_ride_is_offered_to_one_unit_at_a_time_with_its_odds(table):
    table = table(size="1x6", rails=["0101..0106"], kmt={"0101": "1-1+1-1"}, guerrillas="0104")
    assert reach(table, "h1") == column(2, 3, 4, 5, 6)
    assert reach(table, "h1", "h2") == column(2, 3)
    (odds,) = table.match.odds("kmt", "ride h1 0106")
    assert odds.chance(lambda outcome: outcome.blocked) == Fraction(4, 6)
    assert table.match.odds("kmt", "move h1 0103") == []


def test_a_ride_runs_no_risk_that_saves_nothing(table):
    rails = ["0201..0210", "0202-0303-0304-0204"]
    table = table(size="3x10", rails=rails, kmt={"0201": "3-6"}, guerrillas="0203")
    assert table("ride h1 0210").at["h1"] == "0210"
    assert not any(verdict.rolls for verdict in table.match.verdicts)


@pytest.mark.parametrize("stack", ["3-6", "3-6+1-6+1-6"])
def test_a_stopped_train_with_no_room_on_the_way_stays_where_it_boarded(table, stack):
    table = table(kmt={"0201": stack, "0202": "2-6+2-6"}, guerrillas="0203", **LINE)
    table("ride h1 0210", dice=[1])
    assert (table.at["h1"], table.state.doings.rail_used) == ("0201", 1)


def test_a_ninth_guerrilla_waits_until_one_is_lifted(table):
    eight = " ".join(f"02{row:02}" for row in range(1, 9))
    table = table("PLA Guerrillas", pla={"0310": "1-8"}, guerrillas=eight, **LINE)
    assert table.refusal("guerrilla 0209") == {"15.5.B"}
    assert "0209" in table("lift 0201; guerrilla 0209").state.guerrillas
