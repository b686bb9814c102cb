"""Sections 12.1, 14 and 19 in a match: the units, markers and leaders that come on."""

import pytest

NORTH = {"manchuria": "0101..1205", "ningsia": "0106..1210"}
GARRISONED = {"1105": "1-6:manchuria+1-6:manchuria", "1104": "1-6:manchuria"}
SHORT = {"zones": NORTH, "kmt": {"1105": "1-6:manchuria"}}
THREE_LEADERS = {"honan": 1, "peking": 1, "ningsia": 1}
HQS = {"0202": "hq:honan", "0404": "hq:peking", "0606": "hq:ningsia", "0808": "hq:shansi"}
SHANGHAI = {"cities": {"0808": "Shanghai 4", "0310": "Lu 1"}, "rails": ["0310..0308-0408..0808"]}
BESET = {"pla": {"0908": "1-8"}, "bases": "1203"}


def test_two_factors_go_elsewhere_after_manchurias_three(table):
    bases = "0202 0502 0802 0208 0508"
    table = table("PLA Reinforcement", bases=bases, zones=NORTH, kmt=GARRISONED)
    for label in bases.split():
        table(f"place 1-8 {label}")
    assert [table.at[f"r{n}"] for n in range(1, 6)] == bases.split()
    assert "r5" not in table.state.unused


def test_a_marker_takes_one_rebuilt_unit(table):
    entries = {"kmt": {"0505": "4-6+4-6+supply"}, "pla": {"0504": "1-8+1-8"}, "bases": "1101"}
    table = table("KMT Combat", **entries)("attack 0504 all", dice=[1, 6])("hold")
    assert table.to("PLA Reinforcement")("place r1 1101").refusal("place r2 1101") == {"9.4.B"}


def test_a_gun_takes_no_units_place_on_a_marker(table):
    table = table("PLA Reinforcement", turn=10, bases="0202")("place gun 0202; place 1-8 0202")
    assert table.at == {"gun1": "0202", "r1": "0202"}


def test_a_gun_rests_in_the_turn_that_it_comes_and_no_other(table):
    entries = {"kmt": {"0505": "1-6"}, "pla": {"0604": "1-8"}, "bases": "0503"}
    table = table("PLA Reinforcement", turn=10, **entries)("place gun 0503")
    table.to("PLA Movement")("move gun1 0504").to("PLA Combat")
    assert "19.4.2.A" in table.refusal("attack 0505 gun1")
    assert "gun1 4-1-6 resting" in str(table.match.view("pla"))
    assert "attack 0505 gun1" in table.to("PLA Combat", turn=11).lines
    assert "resting" not in str(table.match.view("pla"))


def test_one_line_places_a_light_unit_and_the_heavy_one_that_it_allows(table):
    table = table("PLA Reinforcement", ["units-per-marker=any-two"], bases="0202 0505")
    table("place 1-8 0202; place 1-8 2-10 0505")
    placed = [(table.state.counters[name].counter, label) for name, label in table.at.items()]
    assert placed == [("1-8", "0202"), ("1-8", "0505"), ("2-10", "0505")]


def test_a_marker_offers_the_strongest_unit_first(table):
    match = table("PLA Reinforcement", bases="0202 0505 0808")(
        "place 1-8 0202; place 1-8 0505"
    ).match
    offered = [(order.note, order.place) for order in match.choices_of("pla") if order.piece]
    assert offered == [("new 2-10", "0808"), ("new 1-8", "0808")]
    assert [order.line for order in match.choices_of("pla", "r3")] == ["place r3 0808"]


def test_turn_4_brings_one_marker_for_a_supplied_units_hex_or_zoc(table):
    table = table("PLA Reinforcement", turn=4, size="1x9", pla={"0105": "1-8"}, bases="0101")
    assert [line for line in table.lines if "base" in line] == [f"base 010{n}" for n in (4, 5, 6)]
    assert table("base 0104").refusal("base 0106") == {"19.5"}


@pytest.mark.parametrize(("turn", "rows"), [(3, "123"), (4, "123678")])
def test_a_garrisons_marker_is_offered_all_over_its_zone(table, turn, rows):
    entries = {"size": "1x9", "zones": {"manchuria": "0101..0103", "ningsia": "0104..0109"}}
    table = table("PLA Reinforcement", turn=turn, pla={"0107": "1-8"}, bases="0109", **entries)
    assert [line for line in table.lines if "base" in line] == [f"base 010{n}" for n in rows]


def test_a_garrisons_marker_does_not_go_on_another(table):
    assert table("PLA Reinforcement", bases="0202", **SHORT).refusal("base 0202") == {"9.0.A"}


def test_there_are_twenty_markers(table):
    table = table(
        "PLA Reinforcement", turn=4, bases="0101..0110 0201..0209", pla={"0306": "1-8"}, **SHORT
    )
    assert table("base 0602").refusal("base 0406") == {"3.1"}


def test_a_destroyed_marker_is_due_on_the_next_turn(table):
    table = table("KMT Combat", kmt={"0505": "4-6+supply"}, bases="0504 1101")
    table("attack 0504 h1", dice=[1, 6])("hold")
    assert table.to("PLA Reinforcement").state.bases_due == 0
    assert table.to("PLA Reinforcement", turn=2).state.bases_due == 1


def test_militia_costs_its_factors_and_only_the_kmts_dead_are_rebuilt(table):
    kmt = {"0505": "4-4:peking+1-6:peking+1-6:peking+hq:peking", "0202": "4-6:peking+supply"}
    table = table(kmt=kmt, pla={"0201": "1-8"})("done; done; lose p1")
    table("attack 0201 p4", dice=[1, 6])("hold").to("KMT Replacement", turn=2)
    assert table.refusal("place p2 0505") == table.refusal("place r1 0505") == {"19.1.A"}
    assert table("place p1 0505").at["p1"] == "0505"


@pytest.mark.parametrize(
    ("entries", "guard", "label"),
    [
        (SHANGHAI, "0310", "0808"),
        (SHANGHAI | BESET, "0808", "0808"),
        (SHANGHAI | BESET, "0610", "0310"),
        ({"rails": ["0608..0610"]}, "0310", "0610"),
        ({}, "0710", "0710"),
    ],
)
def test_spent_supply_returns_where_it_is_safe_at_shanghai_or_else_on_a_railway(
    table, entries, guard, label
):
    table = table(kmt={"0202": "supply", guard: "1-6"}, **entries)("fortify 0202")
    assert table.to("KMT Movement", turn=2).at["sup1"] == label


def test_done_warns_of_an_hq_that_could_return(table):
    entries = {"kmt": {"0505": "1-6:honan"}, "cities": {"0909": "Lu 1"}, "hq_lost": ["honan"]}
    table = table("KMT Replacement", **entries)("done")
    assert (table.state.phase, "hhq could return" in table.said[0]) == ("KMT Replacement", True)


@pytest.mark.parametrize(
    ("turn", "leaders", "idle"),
    [
        (3, THREE_LEADERS, 0),
        (4, THREE_LEADERS, 1),
        (4, THREE_LEADERS | {"shansi": 1}, 0),
        (10, THREE_LEADERS, 0),
    ],
)
def test_the_fourth_good_leader_arrives_on_turn_4(table, turn, leaders, idle):
    assert table(None, turn=turn, kmt=HQS, leaders=leaders).state.idle_leaders == idle


def test_in_a_reshuffle_even_ma_may_move(table):
    table = table(None, turn=10, kmt=HQS, leaders=THREE_LEADERS)("demote ningsia; promote shansi")
    assert set(table.state.leaders) == {"honan", "peking", "shansi"}


def test_no_reshuffle_is_waited_for_if_every_hq_has_a_good_leader(table):
    table = table(None, turn=10, kmt={"0202": "hq:honan"}, leaders={"honan": 1})
    assert table.state.phase == "KMT Movement"


def test_the_advice_lists_only_the_markers_that_take_each_counter(table):  # 9.4.B
    entries = {"kmt": {"0505": "6-6+6-6+supply"}, "pla": {"0504": "2-10"}, "bases": "0901 1101"}
    table = table("KMT Combat", **entries)("attack 0504 all", dice=[1, 6])("hold")
    table.to("PLA Reinforcement")("place 1-8 1101")
    advice = [step.text for step in table.match.view("pla").advice]
    assert "`place 1-8 HEX` brings on a unit at 0901" in advice
