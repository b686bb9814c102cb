"""Section 3 in a match: changing the set-up that the Manchurian scenario offers."""

import pytest


def unit_in(table, label):
    return next(name for name, where in table.at.items() if where == label)


def places(table, *units):
    return {order.place for order in table.match.choices_of(table.match.waiting[0], *units)}


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("move sup1 2815", "8.3.D"),
        ("move sup1 3614", "8.3.D"),
        ("move m1 2612", "3.2.B"),
        ("move cp1 3210", "3.2.B"),
        ("move m1 3711", "3.2.C"),
        ("move m1 3708", "6.1.A"),
    ],
)
def test_where_the_kmt_may_not_start(scenario, line, rule):
    assert scenario("manchuria").refusal(line) == {rule}


def test_police_start_on_a_road_or_railway_of_any_zone(scenario):
    assert scenario("manchuria")("move cp1 2612").at["cp1"] == "2612"


def test_a_unit_is_offered_the_hexes_of_its_zone_that_have_room(scenario):
    offered = places(scenario("manchuria"), "m1")
    assert {"3410", "3213"} <= offered
    assert not offered & {"3411", "3708", "2612", "3711", "3415"}


def test_each_unit_is_set_up_once_and_spends_no_mp(scenario):
    table = scenario("manchuria")("move m1 3410")
    assert (table.at["m1"], dict(table.state.doings.moved)) == ("3410", {"m1": 0})
    assert (table.refusal("move m1 3510"), places(table, "m1")) == ({"3.0"}, set())


@pytest.mark.parametrize("units", [(), ("m1", "m2"), ("r1",)])
def test_hexes_are_offered_only_for_one_unit_of_ones_own(scenario, units):
    assert places(scenario("manchuria"), *units) <= {""}


def test_the_pla_starts_on_or_beside_a_marker(scenario):
    table = scenario("manchuria")("done")
    spare = unit_in(table, "3402")
    assert table.refusal(f"move {spare} 3205") == {"3.3"}
    assert table(f"move {spare} 4207").at[spare] == "4207"


def test_a_markers_only_unit_stays_by_it(scenario):
    table = scenario("manchuria")("done")
    guard = unit_in(table, "4208")
    assert places(table, guard) == {"4108", "4109", "4207", "4209", "4308", "4309"}
    assert table.refusal(f"move {guard} 3403") == {"3.3"}


def test_a_good_leader_with_no_command_holds_up_the_kmts_done_alone(scenario):
    table = scenario("manchuria")("demote manchuria; done")
    assert (table.state.phase, "(3.2.A)" in table.said[1]) == ("KMT Set-up", True)
    assert table("done").state.phase == "PLA Set-up"
    assert table("done").state.phase == "KMT Movement"
