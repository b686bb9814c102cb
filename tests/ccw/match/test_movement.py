"""Sections 3, 6 to 8, 10.5, 12.2, 13.4 and 15 in a match."""

import pytest

from chinawar.errors import BadInput

LINE = {"rails": ["0201..0210"], "size": "20x10"}
ZONES = {"honan": "0101..0610", "peking": "0701..1210"}


def test_a_unit_marches_where_it_can_and_rides_where_it_must(table):
    table = table(kmt={"0201": "3-6+2-6", "0202": "supply"}, **LINE)
    assert table("move h1 0205").state.doings.rail_used == 0
    assert table("move h2 0210").state.doings.rail_used == 1
    assert table("ride sup1 0204").state.doings.rail_used == 3
    assert dict(table.state.doings.moved) == {"h1": 4, "h2": 1, "sup1": 1}


def test_nine_rail_loads_and_four_by_sea(table):
    kmt = {"0201": "supply+supply+supply+supply+3-6+2-6", "1201": "supply+supply+1-6"}
    table = table(kmt=kmt, ports="1201, 2010", **LINE)
    table("move sup1 sup2 sup3 sup4 h1 0210; move sup5 sup6 2010")
    assert table.refusal("move h2 0210") == table.refusal("move h3 2010") == {"8.1.C"}
    assert not {"move h2 0210", "move h3 2010"} & {*table.lines}
    assert "move h2 0210" in table.to("KMT Movement", turn=2).lines


def test_a_zoc_ends_a_move(table):
    table = table(kmt={"0505": "3-6"}, pla={"0502": "1-8"})("move h1 0503")
    assert table.refusal("move h1 0504") == {"7.1"}
    assert table.lines == ["done"]


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("move h1 0909", "8.3.C"),
        ("move h1 0502", "8.3.A"),
        ("move h1 0506", "6.1.A"),
        ("move h1 0101", "8.3.D"),
        ("move h1 1201", "8.1.C"),
        ("move h1 0505", "8.1"),
        ("move cp1 0407", "8.10.A"),
        ("move r1 0501", "4.0"),
        ("attack 0502", "4.0"),
    ],
)
def test_a_refusal_names_its_rule(table, line, rule):
    kmt = {"0505": "3-6", "0506": "2-6+cp"}
    table = table(kmt=kmt, pla={"0502": "1-8"}, bases="0909", foreign="0101")
    assert rule in table.refusal(line)


@pytest.mark.parametrize("line", ["move", "move h1", "move h9 0505", "move h1 9999", "move h1 x"])
def test_an_order_that_cannot_be_read(table, line):
    with pytest.raises(BadInput):
        table(kmt={"0505": "3-6"})(line)


def test_a_guerrilla_rolls_once_in_a_phase(table):
    entries = {"kmt": {"0201": "3-6+2-6"}, "guerrillas": "0205", **LINE}
    through = table(**entries)("ride h1 0210", dice=[5])("move h2 0210")
    assert through.at == {"h1": "0210", "h2": "0210"}
    assert not any(verdict.rolls for verdict in through.match.verdicts)
    stopped = table(**entries)("ride h1 0210", dice=[4])
    assert (stopped.at["h1"], stopped.state.doings.rail_used) == ("0204", 1)
    assert stopped("ride h2 0210").state.doings.rail_used == 3  # to it, round it, and on
    assert not table(**entries)("move h1 0210").state.doings.unblocked


def test_move_takes_no_gamble_and_a_refusal_says_where_the_line_is_cut(table):
    entries = {"kmt": {"0101": "cp"}, "rails": ["0101..0120"], "size": "1x20"}
    risky = table(guerrillas="0110 0111 0112 0113 0114 0115", **entries)
    assert (risky.refusal("move cp1 0120"), "ride cp1 0120" in risky.lines) == ({"15.2"}, True)
    assert "8.4.2.A" in table(bases="0110", **entries).refusal("move cp1 0120")


def test_a_stopped_train_sets_down_where_there_is_room(table):
    table = table(kmt={"0201": "3-6", "0204": "2-6+2-6"}, guerrillas="0205", **LINE)
    assert table("ride h1 0210", dice=[1]).at["h1"] == "0203"


def test_a_town_goes_to_the_last_combat_unit_through_it(table):
    entries = {"cities": {"0205": "Lu 2"}, "pla_holds": "0205", **LINE}
    table = table(kmt={"0201": "3-6+supply"}, **entries)
    assert table("move sup1 0210").state.points == {"pla": 2, "kmt": 0}
    assert table("move h1 0210").state.points == {"pla": 0, "kmt": 2}


def test_the_pla_razes_a_fortress_and_overruns_supply(table):
    entries = {"kmt": {"0505": "supply", "0604": "supply"}, "forts": "0505"}
    table = table("PLA Movement", pla={"0501": "1-8"}, **entries)("move r1 0505")
    assert (table.state.forts, set(table.state.dead)) == ((), {"sup1", "sup2"})


def test_supply_is_lost_with_its_escort_gone_but_not_when_they_leave_together(table):
    entries = {"kmt": {"0505": "3-6+supply"}, "pla": {"0504": "1-8"}}
    assert table(**entries)("move h1 0507").state.dead == ("sup1",)
    assert table(**entries)("move 0505 0507").at["sup1"] == "0507"


def test_a_fortress_is_built_as_movement_ends(table):
    table = table(kmt={"0505": "3-6+2-6+supply", "0506": "1-6"})("fortify 0505")
    assert table.refusal("move h3 0505") == {"6.1.A"}
    assert table.refusal("move sup1 0506") == {"10.5.B"}
    assert table("done").state.forts == ("0505",)
    assert table.to("KMT Movement")("move h3 0505").at["sup1"][2:] == "10"


def test_done_warns_once_of_what_would_be_regretted(table):
    kmt = {"0202": "3-6:honan", "0505": "1-6:honan+1-6:honan+1-6:honan", "0909": "2-6:peking"}
    table = table(kmt=kmt, pla={"0201": "1-8", "0203": "1-8"}, zones=ZONES)("done")
    rules = [text.rpartition("(")[2] for text in table.said[:-1]]
    assert (table.state.phase, rules) == ("KMT Movement", ["6.1.A)", "11.3)", "19.5.2)"])
    assert table("done").lines == ["lose h2", "lose h3", "lose h4"]
    assert table("lose h3").state.phase == "KMT Combat"


def test_units_that_their_hq_has_left_may_not_stay_stacked(table):
    table = table(kmt={"0505": "3-6:honan+2-6:honan+hq:honan"}, zones=ZONES)
    assert table("move hhq 0805; done; done").lines == ["lose h1", "lose h2"]


def test_a_zone_is_abandoned_until_its_hq_returns(table):
    table = table(kmt={"0605": "3-6:honan+hq:honan"}, pla={"0101": "1-8"}, zones=ZONES)
    assert table("move hhq 0705").refusal("abandon honan") == {"13.4.A"}
    assert table("move h1 0705; abandon honan").state.abandoned == ("honan",)
    assert table("move hhq 0605").state.abandoned == ()


def test_two_aircraft_and_a_source_lasts_one_turn(table):
    cities = {"0202": "A 3", "0505": "B 3", "0808": "C 3"}
    table = table(cities=cities, kmt={"0101": "supply+supply+supply"})
    table("airlift 0202; spend sup1; airlift 0505; spend sup2")
    assert table.refusal("airlift 0808") == {"8.6"}
    assert not table.to("KMT Movement", turn=2).state.aircraft


def test_guerrillas_are_placed_and_moved_after_the_pla_has_moved(table):
    table = table("PLA Movement", pla={"0605": "1-8"}, kmt={"0201": "3-6"}, bases="0909", **LINE)
    assert table.refusal("guerrilla 0205") == {"15.1.A"}
    table("move r1 0404; done; guerrilla 0205")
    assert table.refusal("guerrilla 0202") == {"15.1.A"}
    assert table.refusal("lift 0205") == {"15.5.B"}
    table.to("PLA Movement", turn=2)("done; lift 0205; guerrilla 0204")
    assert table.state.guerrillas == ("0204",)


def test_the_set_up_may_be_changed_within_the_rules(scenario):
    table = scenario()
    for line, rule in (("move m1 peking", "3.2.B"), ("move xsup sian", "12.4.A")):
        assert rule in table.refusal(line)
    assert table.refusal("promote honan") == {"14.1"}
    assert table.refusal("demote ningsia") == {"3.2.B"}
    table("move m1 antung; demote yangtze; promote honan; done")
    assert set(table.state.leaders) == {"manchuria", "ningsia", "honan"}
    assert table.refusal("move r3 yenan") >= {"3.3"}
    assert table("move r1 1020; done").state.phase == "KMT Movement"


def test_lone_supply_cannot_slip_through_a_zoc(table):
    entries = {"kmt": {"0302": "supply"}, "pla": {"0403": "1-8"}, "bases": "0801"}
    table = table(rulings=["stop-in-zoc=no"], sea="0202 0201 0301 0401 0402 0304", **entries)
    assert table.lines[:2] == ["ride sup1 0303", "fortify 0302"]
    assert table.refusal("move sup1 0303") == {"12.3.A"}
    assert table("ride sup1 0303").state.dead == ("sup1",)


def test_a_fortress_that_is_being_built_will_hold_four(table):
    table = table(kmt={"0404": "1-6+1-6+1-6+supply"})("fortify 0404; done")
    assert (table.state.phase, table.state.dead) == ("KMT Combat", ("sup1",))


def test_on_a_lettered_map_no_unit_is_named_as_a_hex(table):
    cities = {"F4": "Port Arthur 1"}
    table = table(labels="letters", kmt={"D4": "3-6", "H1": "2-6"}, cities=cities)
    assert table("move H1 H2; move h-1 port arthur").at == {"h-1": "F4", "h-2": "H2"}


@pytest.mark.parametrize(
    "entries",
    [
        {"pla": {"0101": "3-8"}},
        {"kmt": {"0101": "unit"}},
        {"kmt": {"0101": "hq", "0102": "hq"}},
        {"leaders": dict.fromkeys(("honan", "peking", "shansi", "ningsia", "nanking"), 1)},
        {"terrain": {"lava": "0101"}},
    ],
)
def test_a_position_that_no_match_can_be_played_on(table, entries):
    with pytest.raises(BadInput):
        table(None, **entries)
