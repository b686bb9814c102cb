"""Each example of the rulebook, played in a match."""

CITIES = {"0202": "Peking 5", "1009": "Shanghai 4", "0605": "Yenan 3"}
RINGED = {"0201": "1-8", "0203": "1-8"}


def test_3_2_c_the_kmt_may_set_up_in_taiyuan_beside_a_marker(scenario):
    table = scenario()("move s1 1716; move s4 taiyuan")
    assert table.at["s4"] == table.at["shq"]
    assert table.refusal("move s5 1818") >= {"3.2.C"}


def test_5_0_e_the_opening_points(scenario):
    assert scenario().state.points == {"pla": 17, "kmt": 70}


def test_8_4_3_rail_a_detour_and_rail_again(table):
    """Seven hexes by rail, 4 MP round a guerrilla that blocks the line, and on by rail."""
    table = table(
        size="3x16",
        rails=["0201..0216"],
        terrain={"rough": "0209"},
        guerrillas="0209",
        kmt={"0201": "3-6"},
    )
    table("ride h1 0216", dice=[4])
    assert table.at["h1"] == "0208"
    table("move h1 0211; ride h1 0216")
    assert (table.state.doings.moved["h1"], table.state.doings.rail_used) == (6, 2)
    assert table.refusal("move h1 0215") == {"8.1.B"}


def test_11_3_cut_off_in_one_kmt_turn_and_lost_as_the_next_ends(table):
    table = table(kmt={"0202": "3-6", "0909": "2-6"}, pla=RINGED, bases="0401 0404")
    assert "h1" in table.to("KMT Combat", turn=2).at
    assert "h1" not in table.to("PLA Reinforcement").at
    assert table.state.dead == ("h1",)


def test_12_2_an_aircraft_on_peking_gives_general_supply_alone(table):
    table = table(cities=CITIES, kmt={"0202": "3-6", "0909": "supply"}, pla=RINGED, bases="0405")
    table("airlift peking")
    assert table.state.dead == ("sup1",)
    assert table.to("KMT Combat").refusal("attack 0201 h1") == {"11.4.1.A"}
    assert "h1" not in table.to("PLA Movement").state.clocks


def test_12_2_supply_flown_to_yenan_costs_two_others(table):
    kmt = {"0605": "3-6", "1009": "supply", "0110": "supply+supply"}
    table = table(cities=CITIES, kmt=kmt, pla={"0604": "1-8", "0606": "1-8"}, bases="0802")
    table("fly sup1 yenan; spend sup2; airlift yenan; spend sup3")
    assert (table.at["sup1"], table.state.doings.moved["sup1"]) == ("0605", 1)
    assert set(table.state.dead) == {"sup2", "sup3"}
    assert "attack 0604 h1" in table.to("KMT Combat").lines
    assert "h1" not in table.to("PLA Movement").state.clocks


def test_13_3_units_in_two_zones_cannot_combine(table):
    zones = {"honan": "0101..0510", "peking": "0601..1210"}
    kmt = {"0505": "3-6:honan+supply", "0605": "3-6:honan"}
    table = table("KMT Combat", zones=zones, kmt=kmt, pla={"0604": "1-8"})
    assert table.refusal("attack 0604 h1 h2") == {"13.3"}
    assert table.lines == ["attack 0604 h1", "attack 0604 h2", "done"]
    assert table("attack 0604 h1", dice=[1, 2]).refusal("attack 0604 h2") == {"16.0.A"}


def test_16_3_3_three_and_a_half_to_one_is_three(table):
    table = table("KMT Combat", kmt={"0505": "4-6+3-6+supply"}, pla={"0504": "2-10"})
    table("attack 0504 all", dice=[1, 2])
    assert table.match.verdicts[1].outcome.column == "3-1"


def test_16_6_a_gun_rests_for_a_turn(table):
    """Guns come on turn 10, so the example's turn 4 is 12 here. A 2 at 2-1 has no effect."""
    entries = {"kmt": {"0505": "2-6"}, "pla": {"0504": "4-1-6"}, "bases": "0502"}
    table = table("PLA Combat", turn=12, **entries)("attack 0505 gun1", dice=[2])
    table.to("PLA Movement", turn=13)("move gun1 0503; move gun1 0504")
    assert table.to("PLA Combat").refusal("attack 0505 gun1") == {"16.6.A"}
    assert "attack 0505 gun1" in table.to("PLA Combat", turn=14).lines
