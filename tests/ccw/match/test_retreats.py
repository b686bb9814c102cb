"""Section 17 in a match, with 13.8. Each roll is chosen from the stand-in tables."""

import pytest

from chinawar.web.forms.hex_taps import HexTaps

ZONES = {"honan": "0101..1205", "peking": "0106..1210"}
HORDE = {"pla": {"0504": "2-10+2-10", "0604": "2-10+2-10"}, "bases": "0502"}


def test_hq_and_supply_leave_with_the_first_unit_if_all_must_go(table):
    table = table("PLA Combat", kmt={"0505": "1-6+1-6+hq+supply"}, **HORDE)
    table("attack 0505 all", dice=[5])("retreat h1 0506")  # 4-1, row 4
    assert [table.at[name] for name in ("hhq", "sup1")] == ["0506", "0506"]


def test_hq_and_supply_stay_with_a_unit_that_did_not_attack(table):
    table = table("KMT Combat", kmt={"0505": "2-6+1-6+hq+supply"}, pla={"0504": "2-10"})
    table("attack 0504 h1", dice=[1, 2])("retreat h1 0506")
    assert [table.at[name] for name in ("h1", "hhq", "sup1")] == ["0506", "0505", "0505"]


def test_an_hq_leaves_a_fortress_only_with_the_last_unit(table):
    table = table("PLA Combat", kmt={"0505": "1-6+1-6+hq"}, forts="0505", **HORDE)
    table("attack 0505 all", dice=[5])  # 2-1, row 4
    assert table("retreat h1 0506").at["hhq"] == "0505"
    assert table("retreat h2 0405").at["hhq"] == "0405"


@pytest.mark.parametrize(("where", "excused"), [("0506", ("honan",)), ("0405", ())])
def test_an_hq_that_is_driven_over_a_border_is_excused_for_the_player_turn(table, where, excused):
    table = table("PLA Combat", kmt={"0505": "1-6+1-6+hq"}, zones=ZONES, **HORDE)
    table("attack 0505 all", dice=[5])(f"retreat {where}")("hold")
    assert table.state.hq_retreated == excused
    assert table.to("KMT Movement", turn=2).state.hq_retreated == ()


@pytest.mark.parametrize(
    ("units", "hexes"),
    [("r1", ["0403", "0503", "0603"]), ("r1 r2", ["0403", "0603"]), ("r1 r3", [])],
)
def test_beaten_units_retreat_together_where_there_is_room_for_all(table, units, hexes):
    pla = {"0504": "1-8+1-8", "0503": "1-8"}
    table = table("KMT Combat", kmt={"0505": "6-6+supply"}, pla=pla)
    table("attack 0504 h1", dice=[1, 4])
    offered = table.match.choices_of("pla", *units.split())
    assert [order.line for order in offered] == [f"retreat {units} {where}" for where in hexes]


def test_the_owner_chooses_which_full_hex_makes_room(table):
    pla = {"0504": "2-10", "0503": "1-8+1-8", "0603": "1-8+1-8"}
    table = table("KMT Combat", kmt={"0505": "6-6+supply"}, pla=pla, sea="0403")
    table("attack 0504 h1", dice=[1, 4])
    assert table.lines == ["retreat r1 0503", "retreat r1 0603"]
    table("retreat r1 0603; displace r4 0602")
    assert [table.at[name] for name in ("r1", "r4", "r5")] == ["0603", "0602", "0603"]


@pytest.mark.parametrize(
    ("host", "forts", "defense"),
    [("3-6:peking", "", 3), ("3-6:honan", "", 5), ("3-6:peking", "0506", 7)],
)
def test_a_unit_that_fell_back_on_another_command_adds_only_in_a_fortress(
    table, host, forts, defense
):
    kmt = {"0505": "2-6:honan+supply", "0506": host}
    table = table("KMT Combat", kmt=kmt, pla={"0504": "2-10"}, forts=forts, bases="0502")
    table("attack 0504 h1", dice=[1, 2])("retreat h1 0506")
    table.to("PLA Movement")("move r1 0505").to("PLA Combat")
    (odds,) = table.match.odds("pla", "attack 0506 r1")
    assert {outcome.defense for outcome in odds} == {defense}


def test_a_friend_who_must_retreat_too_gives_no_shelter_in_a_zoc(table):
    table = table("PLA Combat", kmt={"0505": "4-6"}, pla={"0504": "1-8", "0604": "1-8"})
    table("attack 0505 all", dice=[4])
    assert "retreat r1 0503" in table.lines
    assert table.refusal("retreat r1 0604") >= {"17.1.2"}


def test_a_line_goes_on_past_a_retreat_that_was_made_for_it(table):
    kmt, pla = {"0105": "4-6+2-6+supply"}, {"0104": "1-8+1-8"}
    table = table("KMT Combat", size="1x6", kmt=kmt, pla=pla)("attack 0104 all", dice=[1, 4])
    assert table.refusal("retreat r1 r2 h1 0103")


def test_a_tap_on_the_other_unit_picks_it_to_make_room_instead(table):  # 17.1.1
    pla = {"0504": "2-10", "0503": "1-8+1-8", "0603": "1-8+1-8"}
    table = table("KMT Combat", kmt={"0505": "6-6+supply"}, pla=pla, sea="0403")
    match = table("attack 0504 h1", dice=[1, 4])("retreat r1 0603").match
    taps = HexTaps(match, "pla", match.view("pla").board(), {})
    assert (taps.pieces, taps.toggled("r5")) == (("r4",), "r5")
