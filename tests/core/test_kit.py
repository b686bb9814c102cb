"""The test kit must fail when it should."""

from contextlib import nullcontext
from pathlib import Path

import pytest

from chinawar.testing import Case, Playthrough, check_cases, check_game
from chinawar_ccw import RULESET


def case(folder, **expected):
    line = "rail-block --dice 4"
    return Case(ruleset=RULESET, folder=folder, rule="15.2.B", says="", line=line, **expected)


@pytest.mark.parametrize(
    "expected",
    [{}, {"outcome": {"blocked": False}}, {"refused": ["15.2"]}, {"hides": ["15.2.B"]}],
    ids=str,
)
def test_a_wrong_case_fails(tmp_path, expected):
    with pytest.raises(AssertionError):
        case(tmp_path, **expected).check()


def test_an_applied_rule_needs_a_case(tmp_path):
    with pytest.raises(AssertionError, match=r"16\.3\.4") as failure:
        check_cases(RULESET, [case(tmp_path, outcome={"blocked": True})])
    assert "15.2," not in str(failure.value)


def test_a_playthrough_checks_the_status_and_the_ledger():
    table = Playthrough(RULESET, "test.game")
    table.play("set turn 3")
    table.holds(turn=3, leaders__honan=None)
    with pytest.raises(AssertionError):
        table.holds(turn=4)
    with pytest.raises(AssertionError):
        table("rail-block --dice 7")


def test_even_the_shortest_check_of_a_game_plays_every_line():
    ledgers = []
    check_game(RULESET, ["rail-block"], holds=ledgers.append, games=1, steps=1)
    assert len(ledgers) > len(RULESET.commands)


def test_one_phrase_needs_no_list_and_a_chance_no_flag(tmp_path):
    with pytest.raises(AssertionError):
        case(tmp_path, shows="blocks the train").check()  # though each letter is there
    line = {"ruleset": RULESET, "folder": tmp_path, "rule": "15.2.B", "says": ""}
    Case(**line, line="rail-block", outcome={"blocked": True}, chance="2/3").check()
    with pytest.raises(AssertionError, match="give the outcome's `chance`"):
        Case(**line, line="rail-block --odds", outcome={"blocked": True}).check()


@pytest.mark.parametrize(("wanted", "holds"), [(0, True), (3, False), ({"value": 0}, False)])
def test_a_case_may_give_an_outcome_that_is_a_plain_number(wanted, holds):
    case = Case(ruleset=RULESET, folder=Path(), rule="16.3", says="", line="", outcome=wanted)
    answer = {"outcome": 0, "steps": [], "now": []}
    with nullcontext() if holds else pytest.raises(AssertionError, match="the outcome has 0"):
        case._check_json("attack", answer)
