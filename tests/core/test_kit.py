"""The test kit must fail when it should."""

import subprocess
import sys
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path

import pytest
from attrs import frozen

from chinawar import Game, ccw
from chinawar.adjudication import Bookkeeper
from chinawar.adjudication.ledger import bookkeeper_of
from chinawar.testing import (
    Case,
    Playthrough,
    check_action,
    check_cases,
    check_game,
    check_ruleset,
    load_cases,
    run,
)
from chinawar.testing.every_throw import check_every_throw
from chinawar_ccw import RULESET
from chinawar_ccw import tables as ccw_tables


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


def by_the_last_roll(self, referee):
    return Loot(referee.dice.passes(1, range(4, 7), "shot") + (referee.dice.last.faces == (6,)))


def by_a_step_that_changes(self, referee):
    def shot(referee, hits):
        return hits + referee.dice.passes(1, range(need, 7), "shot")

    hits = 0
    for need in (6, 3):  # noqa: B007
        hits = referee.repeat(1, shot, hits)
    return Loot(hits)


@frozen
class Loot:
    coins: int


@pytest.mark.parametrize("rule", [by_the_last_roll, by_a_step_that_changes])
def test_odds_that_real_dice_would_not_give_are_found(toy, monkeypatch, rule):
    raid = import_module("toy").Raid("red", turn=1)
    check_every_throw(raid)
    monkeypatch.setattr(type(raid), "adjudicate", rule)
    with pytest.raises(AssertionError, match="of all throws"):
        check_every_throw(raid)


def test_the_kit_leaves_the_testers_own_game_and_charts_alone(monkeypatch):
    game = Game.new("ccw", "real.game")
    monkeypatch.setenv("CHINAWAR_GAME", "real.game")
    assert run('charts set ccw terrain rough "defense times" 3').status == 0
    checks = """
from chinawar.testing import Playthrough, check_action, run
from chinawar_ccw import RULESET
from chinawar_ccw import tables as ccw_tables
check_action(RULESET, "rail-block", examples=2)
assert run("ccw rail-block").status == 0
attack = Playthrough(RULESET, "test.game").outcome("attack kmt 6 1 --terrain rough --dice 1,1")
assert attack["column"] == "3-1"  # our stand-in doubles the defense
"""
    subprocess.run([sys.executable, "-c", checks], check=True)
    assert len(game.log()) == 1


def test_a_misspelt_phase_is_found(toy, monkeypatch):
    toy = import_module("toy")
    monkeypatch.setattr(toy.Book, "phases_of", lambda book, action: ["dark nihgt"])
    with pytest.raises(AssertionError, match="belongs in 'dark nihgt', which is no phase"):
        check_game(toy.RULESET, games=1, steps=1)


def test_a_bookkeepers_misspelt_method_is_found(monkeypatch):
    keeper = bookkeeper_of(ccw.Notebook(), ccw.RailBlock)
    monkeypatch.setattr(type(keeper), "fil", lambda *_: None, raising=False)
    monkeypatch.setattr(type(keeper), "fill", Bookkeeper.fill)
    with pytest.raises(AssertionError, match="fil is never called by a game; name it fill"):
        check_ruleset(RULESET)


def test_an_outcome_that_holds_a_list_is_explained(toy, monkeypatch):
    toy = import_module("toy")
    monkeypatch.setattr(toy.Hide, "adjudicate", lambda hide, referee: Loot([1]))
    with pytest.raises(AssertionError, match=r"Loot cannot be hashed .* a tuple for a list"):
        check_action(toy.RULESET, "hide", examples=1)


def test_a_chart_that_the_ruleset_does_not_list_is_found(monkeypatch):
    monkeypatch.setattr(RULESET, "charts", ccw_tables.ALL[:-1])
    with pytest.raises(AssertionError, match="does not list victory"):
        check_ruleset(RULESET)


def test_a_toml_file_that_holds_no_cases_is_named(tmp_path):
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "junks"\n')
    with pytest.raises(AssertionError, match=r"pyproject\.toml is not a file of cases"):
        load_cases(None, tmp_path)
