"""Sections 5, 8.6, 11.3 and 14.2 in a match: what follows from a move or a loss, and who wins."""

from pathlib import Path

import pytest

BESIEGED = {"kmt": {"0202": "3-6"}, "pla": {"0201": "1-8", "0203": "1-8"}, "bases": "0401 0404"}


def test_a_march_takes_each_town_and_port_on_its_way(table):
    entries = {"cities": {"0102": "A 1", "0104": "B 2"}, "ports": "0105", "pla_holds": "0102"}
    table = table("PLA Movement", size="1x9", pla={"0101": "1-8"}, **entries)("move r1 0106")
    assert set(table.state.pla_holds) == {"0102", "0104", "0105"}


def test_an_aircraft_leaves_a_city_that_falls(table):
    entries = {"cities": {"0505": "Lu 3"}, "kmt": {"0909": "supply"}, "bases": "0502"}
    table = table(pla={"0504": "2-10+2-10"}, **entries)("airlift lu").to("PLA Combat")
    assert table("attack 0505 all", dice=[6]).state.aircraft == ("0505",)
    assert table("advance").state.aircraft == ()


def test_a_leader_outlives_his_units(table):
    table = table(kmt={"0505": "1-6+1-6+1-6+hq"}, leaders={"honan": 1})("done; done; lose h1")
    assert (table.state.dead, table.state.leaders) == (("h1",), ("honan",))


def test_the_board_marks_the_hex_that_was_attacked_last(table):
    table = table("KMT Combat", kmt={"0505": "4-6+supply"}, pla={"0504": "1-8"}, bases="1101")
    table("attack 0504 h1", dice=[1, 6])("hold").to("PLA Reinforcement")
    board = table.match.view("pla").board()
    assert [board.grid.label(where) for where in board.marks["attacked last"][1]] == ["0504"]


@pytest.mark.parametrize(
    ("turn", "fate"), [(15, "to starve as KMT turn 16 ends"), (16, "too late to matter")]
)
def test_a_unit_that_is_cut_off_is_told_its_fate(table, turn, fate):
    table = table(turn=turn, **BESIEGED)
    while table.state.side == "kmt":
        table("done")
    assert f"Cut off, {fate}: the KMT's h1" in table.said


@pytest.mark.parametrize(
    ("held", "result"),
    [("0202", "PLA 2, KMT 2: a draw"), ("0202 0505", "PLA 3, KMT 1: the PLA wins")],
)
def test_the_last_view_gives_the_score_and_the_result(table, held, result):
    cities = {"0202": "A 2", "0505": "B 1", "0808": "C 1"}
    assert result in str(table("Over", turn=16, cities=cities, pla_holds=held).match.view("table"))


@pytest.mark.parametrize(("last", "winners"), [(2, ("kmt", "pla")), (3, ("pla",))])
def test_the_owners_table_decides_up_to_the_games_87_points(table, last, winners):
    Path("mine/ccw").mkdir(parents=True)
    Path("mine/ccw/victory.csv").write_text("level,pla points from\nKMT victory,0\nDraw,80\n")
    labels = [f"0{column}0{row}" for column in (1, 2) for row in range(1, 10)]
    cities = dict(zip(labels, ["5"] * 17 + [str(last)], strict=True))
    ended = table("Over", charts="mine", turn=16, cities=cities, pla_holds=" ".join(labels))
    assert ended.match.winners == winners
