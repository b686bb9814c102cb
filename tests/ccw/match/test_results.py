"""Rules 16.3.7 and 16.7 in a match: who is lost, and who advances."""

from pathlib import Path

import pytest


@pytest.fixture
def halving():
    """An owner's charts, on which an exchange costs the defender half and the attacker nothing."""
    Path("mine/ccw").mkdir(parents=True)
    rows = ["result,attacker loses,defender", "1/2AE,half-up,holds", "EX,none,loses-half"]
    rows += ["1/2EX,half-match-up,eliminated", "DS,none,eliminated"]
    Path("mine/ccw/results.csv").write_text("\n".join(rows))
    return "mine"


def test_attacker_eliminated_takes_every_attacker_and_no_other(table):
    kmt = {"0505": "1-6+1-6+supply", "0506": "1-6"}
    table = table("KMT Combat", kmt=kmt, pla={"0504": "2-10+2-10"})
    assert set(table("attack 0504 all", dice=[1, 1]).at) == {"h3", "r1", "r2"}


def test_an_attacking_gun_pays_a_loss_with_its_attack_factor(table):
    pla = {"0504": "4-1-6+1-8", "0604": "1-8"}
    table = table("PLA Combat", turn=11, kmt={"0505": "2-6"}, pla=pla, bases="0502")
    table("attack 0505 all", dice=[3])  # 3-1, and row 2 is an exchange
    assert table("lose gun1").lines == ["advance r1", "advance r2", "hold"]


@pytest.mark.parametrize(("first", "left"), [("r1", {"gun1"}), ("gun1", set())])
def test_a_defending_gun_pays_a_loss_with_its_defense_factor(table, halving, first, left):
    entries = {"kmt": {"0505": "6-6+supply"}, "pla": {"0504": "4-1-6+2-10"}, "turn": 11}
    table = table("KMT Combat", charts=halving, **entries)
    table("attack 0504 h1", dice=[1, 4])  # 2-1: half of 3 is 2
    assert table.lines == ["lose gun1", "lose r1"]
    assert {"gun1", "r1"} & {*table(f"lose {first}").at} == left


@pytest.mark.parametrize("die", [2, 6], ids=["half of one unit", "eliminated"])
def test_an_hq_is_lost_with_the_last_unit_in_its_hex(table, halving, die):
    entries = {"kmt": {"0505": "1-6+hq"}, "pla": {"0504": "2-10+2-10"}, "bases": "0502"}
    table = table("PLA Combat", charts=halving, **entries)("attack 0505 all", dice=[die])
    assert set(table.state.dead) == {"h1", "hhq"}


def test_an_hq_outlives_a_unit_that_is_attacked_apart(table):
    entries = {"kmt": {"0505": "1-6:honan+3-6:honan+hq:peking"}, "hq_lost": ["honan"]}
    table = table("PLA Combat", pla={"0504": "2-10+2-10"}, bases="0502", **entries)
    assert set(table("attack 0505:h1 all", dice=[6]).at) == {"h2", "phq", "r1", "r2"}


def test_an_advance_keeps_to_the_stacking_limit(table):
    kmt = {"0505": "2-6+2-6+supply", "0604": "2-6"}
    table = table("KMT Combat", kmt=kmt, pla={"0504": "1-8"})("attack 0504 all", dice=[1, 4])
    assert table("advance h1; advance h2").lines == ["advance sup1", "hold"]


@pytest.mark.parametrize(("road", "may"), [("0505-0504", True), ("0505-0506", False)])
def test_a_cp_advances_only_along_a_road(table, road, may):
    table = table("KMT Combat", kmt={"0505": "6-6+cp+supply"}, pla={"0504": "1-8"}, roads=[road])
    assert ("advance cp1" in table("attack 0504 all", dice=[1, 4]).lines) is may


def test_one_marker_returns_for_a_base_that_is_destroyed(table):
    entries = {"kmt": {"0505": "6-6+supply"}, "pla": {"1101": "1-8"}, "bases": "0504 1101"}
    table = table("KMT Combat", **entries)("attack 0504 h1", dice=[1, 4])("hold")
    table.to("PLA Reinforcement", turn=2)("base 1102")
    assert table.refusal("base 1001") == {"19.5"}
