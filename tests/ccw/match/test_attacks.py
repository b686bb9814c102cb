"""Sections 13.3, 16 and 18 in a match: the attacks and hunts that are offered."""

from itertools import combinations
from pathlib import Path

import pytest

PAIR = {"kmt": {"0505": "4-6+2-6+supply"}, "pla": {"0504": "2-10"}}


def offered(table, *units):
    return [order.line for order in table.match.choices_of(table.match.waiting[0], *units)]


@pytest.mark.parametrize(("points", "lines"), [(2, ["done"]), (3, ["attack 0505 r1", "done"])])
def test_an_empty_city_of_three_points_can_be_attacked(table, points, lines):
    cities = {"0505": f"Lu {points}"}
    assert table("PLA Combat", pla={"0504": "2-10"}, cities=cities, bases="0502").lines == lines


def test_every_group_of_four_units_is_listed(table):
    table = table("PLA Combat", kmt={"0505": "1-6"}, pla={"0504": "1-8+1-8", "0604": "1-8+1-8"})
    groups = (group for n in (1, 2, 3, 4) for group in combinations(("r1", "r2", "r3", "r4"), n))
    assert set(table.lines) == {"done", *(f"attack 0505 {' '.join(group)}" for group in groups)}


def test_of_five_units_the_whole_each_stack_and_each_unit_are_listed(table):
    pla = {"0504": "1-8+1-8", "0604": "1-8+1-8", "0404": "1-8"}
    table = table("PLA Combat", kmt={"0505": "1-6"}, pla=pla)
    groups = ("r1 r2 r3 r4 r5", "r1 r2", "r3 r4", "r1", "r2", "r3", "r4", "r5")
    assert set(table.lines) == {"done", *(f"attack 0505 {group}" for group in groups)}
    assert table("attack 0505 r1 r3 r5", dice=[1]).match.verdicts[1].outcome.attack == 3


@pytest.mark.parametrize("units", ["h1", "h2", "h1 h2"])
def test_the_units_that_are_picked_are_offered_their_own_attack(table, units):
    assert offered(table("KMT Combat", **PAIR), *units.split()) == [f"attack 0504 {units}"]


def test_with_none_picked_the_strongest_attack_is_offered(table):
    assert offered(table("KMT Combat", **PAIR)) == ["attack 0504 h1 h2", "done"]


def test_of_units_in_several_zones_all_sends_those_of_the_strongest(table):
    zones = {"shansi": "0101..0410", "honan": "0501..0510", "peking": "0601..1210"}
    kmt = {"0505": "2-6:honan+2-6:honan+supply", "0604": "3-6:peking", "0404": "3-6:shansi"}
    table = table("KMT Combat", kmt=kmt, pla={"0504": "1-8"}, zones=zones)
    assert "13.3" in table.refusal("attack 0504 h1 p1")
    assert offered(table, "h1", "p1") == []
    assert table("attack 0504 all", dice=[1, 1]).match.verdicts[1].outcome.attack == 4


def test_units_too_weak_for_the_table_alone_may_attack_together(table):
    Path("mine/ccw").mkdir(parents=True)
    Path("mine/ccw/kmt-crt.csv").write_text("roll,1 to 1,2 to 1,3 to 1\n1 to 7,NE,NE,NE\n")
    table = table("KMT Combat", charts="mine", kmt={"0505": "1-6+1-6+supply"}, pla={"0504": "2-10"})
    assert table.refusal("attack 0504 h1") == {"16.3.3"}
    assert table.lines == ["attack 0504 h1 h2", "done"]


@pytest.mark.parametrize(("line", "rule"), [("attack 0504", "11.4.1.A"), ("attack 0909", "16.0.B")])
def test_a_hex_that_no_unit_can_attack_is_refused_with_the_reason(table, line, rule):
    table = table("KMT Combat", kmt={"0505": "4-6"}, pla={"0504": "1-8", "0909": "1-8"})
    assert table.refusal(line) == {rule}


@pytest.mark.parametrize(("enemy", "hinted"), [("0504", True), ("0502", False)])
def test_the_advice_points_to_a_reason_only_if_an_enemy_is_beside_a_unit(table, enemy, hinted):
    (advice,) = (
        table("KMT Combat", kmt={"0505": "4-6"}, pla={enemy: "1-8"}).match.view("kmt").advice
    )
    assert ("says why" in advice.text) is hinted


@pytest.mark.parametrize(("line", "attack"), [("attack 0504", 6), ("attack 0504 h2", 2)])
def test_odds_are_for_the_units_named_or_else_for_all(table, line, attack):
    (odds,) = table("KMT Combat", **PAIR).match.odds("kmt", line)
    assert {(outcome.attack, outcome.defense) for outcome in odds} == {(attack, 2)}


def test_a_fortress_defends_as_one_though_its_hq_is_lost(table):
    entries = {"kmt": {"0505": "1-6:honan+3-6:honan"}, "hq_lost": ["honan"], "forts": "0505"}
    table = table("PLA Combat", pla={"0504": "2-10"}, **entries)
    assert table.lines == ["attack 0505 r1", "done"]
    assert table.refusal("attack 0505:h1 r1") == {"16.3.2b"}


@pytest.mark.parametrize("name", ["sup1", "sup2"])
def test_of_two_supply_units_in_a_hex_the_one_named_is_spent(table, name):
    table = table("KMT Combat", kmt={"0505": "4-6+supply+supply"}, pla={"0504": "1-8"})
    assert table(f"attack 0504 h1 {name}", dice=[1, 1])("done").state.dead == (name,)


def test_ningsias_supply_is_spared_while_another_will_do(table):
    kmt = {"0505": "4-6:ningsia+supply:ningsia+supply"}
    table = table("KMT Combat", kmt=kmt, pla={"0504": "1-8"}, cities={"0505": "Ningsia 3"})
    table("attack 0504 x1", dice=[1, 1])("done")
    assert (table.state.dead, table.state.gone) == (("sup1",), ())


def test_a_unit_that_attacked_an_empty_base_hex_may_still_hunt(table):
    table = table("KMT Combat", kmt={"0505": "4-6+supply"}, bases="0503", guerrillas="0506")
    assert table("attack 0504 h1", dice=[1, 1]).lines == ["suppress 0506", "done"]
    assert table("suppress 0506 h1", dice=[3]).state.guerrillas == ()


@pytest.mark.parametrize(
    ("line", "rule"),
    [("suppress 0507", "18.0"), ("suppress 0507 h1", "18.0"), ("suppress 0506 r1", "4.0")],
)
def test_only_kmt_units_on_or_beside_a_guerrilla_hunt_it(table, line, rule):
    table = table("KMT Combat", kmt={"0505": "4-6"}, pla={"0101": "1-8"}, guerrillas="0506 0507")
    assert table.refusal(line) == {rule}
