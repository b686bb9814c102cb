"""What a referee types and reads, beyond one verdict's outcome."""

import json
import shlex

import pytest

from chinawar import IllegalAction, minis
from chinawar.pictures import Plot
from chinawar.testing import run


def test_a_whole_side_moves_in_one_line_with_the_dice_in_order():
    ran = run("minis move infantry 12 5 cavalry:6 car --hq --dice 3,4,4,5,2,6,6 --json")
    assert [json.loads(line)["outcome"]["inches"] for line in ran.out.splitlines()] == [
        7,
        -2,
        9,
        12,
    ]


def test_two_whole_units_need_no_word_before_them():
    ran = run("minis move infantry:12 cavalry:6 --dice 3,4,2 --json")
    assert [json.loads(line)["outcome"]["inches"] for line in ran.out.splitlines()] == [5, 8]


def test_one_illegal_unit_stops_the_whole_line():
    ran = run("minis move infantry 12 car --rough")
    assert ran.status == 3
    assert "may move" not in ran.words


def test_the_flags_that_a_verdict_prints_carry_the_train_on():
    first = minis.TrainDamage(4).resolve(dice=[6, 5, 6, 1, 1, 6, 6, 5, 4]).outcome.train_state
    second = run(["minis", "train-damage", "1", *shlex.split(str(first)), "--dice=4", "--json"])
    assert second.json["outcome"]["train_state"] == {
        "steam": 5,
        "crews": [4, 3, 3],
        "guns": ["rear"],
        "lose_first": [],
        "couplings": 2,
        "mishaps": ["withdrawing"],
    }


@pytest.mark.parametrize("text", [*minis.Unit.examples, "infantry:1x4", "cavalry:6+stand2"])
def test_a_unit_prints_as_it_is_typed(text):
    assert str(minis.Unit.parse(text)) == text


def test_the_library_takes_typed_values_or_text():
    assert minis.Fire("rifle", [4, 4, 4], range=7.5) == minis.Fire("Rifles", "3x4", range="7 1/2")
    assert minis.Move(minis.Kind.INFANTRY, 12).resolve(dice=[3, 4]).outcome.inches == 5
    foot = minis.Unit(minis.Kind.INFANTRY, 9)
    assert minis.Melee(foot, foot) == minis.Melee("foot:9", "Infantry: 9")
    with pytest.raises(IllegalAction):
        minis.Charge("gun", foot).odds()


def test_a_bomb_is_drawn_where_it_fell():
    lines = run("minis bomb low --dice 3,1,2,1").out.splitlines()
    assert [line for line in lines if line.startswith("  .")] == [
        "  . . . . .",
        "  . * . . .",
        "  . . . + .",
        "  . . . . .",
    ]


def test_a_plot_keeps_within_a_narrow_terminal():
    lines = Plot("Far apart", {(0, 0): "+", (10, 0): "*"}, {"*": "bomb"}).lines(20)
    assert "  .+.........*." in lines
    assert max(map(len, lines)) <= 20


def test_the_printed_sheet_has_the_tables():
    page = run("sheet minis").out
    assert "4d6, re-rolling 1s and 2s" in page
    assert "3 steam and 2 crew lost" in page
    assert "figures less 1d6, and 4 further" in page
    assert "3 machine gun hits at point-blank make 1 damage roll" in page


def test_the_help_for_a_move_lists_every_kind():
    words = run("minis move --help").words.partition("What moves:")[2].partition("FIGURES")[0]
    assert [kind for kind in minis.Kind if f"{kind}," not in words] == []


def test_a_bare_hq_after_troops_moves_as_a_unit_with_a_word_on_the_flag():  # HQ 2
    assert "write --hq" in run("minis move infantry 12 hq --dice 3,4,3").words
