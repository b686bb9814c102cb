"""A match at the prompt, and in a fresh process."""

import pickle
import subprocess
import sys
from copy import deepcopy

import pytest

from chinawar import Game, Match
from chinawar.games import SavedMatch
from chinawar.matches import computer_player
from chinawar.testing import run


@pytest.mark.parametrize("dice", ["--dice 13", "dice 1 3", "d 13"])
def test_an_order_takes_dice_as_an_action_does(dice):
    run("game new ccw m.game --match --scenario manchuria --computer pla")
    ran = run("play m.game", f"done\nmove changchun 3706; done\nattack 3805 all {dice}")
    assert ran.status == 0, ran.words
    assert [roll["faces"] for roll in Game("m.game").entry().to_json()["rolls"]] == [[1], [3]]


def test_importing_the_rules_alone_gives_every_stage_its_step():
    """In a fresh interpreter, since other tests import every module."""
    code = "from chinawar_ccw.match import rules, state; assert {*rules.STEPS} == {*state.Stage}"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("copied", [deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_a_match_is_copied_in_mid_play_and_goes_on_alike(copied):
    match, player = Match.new("ccw", scenario="manchuria", seed=1), computer_player("ccw", 1)
    for _ in range(25):
        seat = match.waiting[0]
        order = player.decide(match.view(seat), match.choices(seat))
        twin, match = copied(match), match.play(seat, order)
        assert twin.play(seat, order) == match


def test_choices_says_when_a_word_is_no_piece():
    run("game new ccw m.game --match --scenario manchuria")
    assert "No piece called m99" in run("play m.game", "choices m99").words
    assert run("play m.game", "choices --seat kmt").out == run("play m.game", "choices").out


AN_ATTACK = "move changchun 3706; done; attack 3805 all"


@pytest.fixture
def war(monkeypatch):
    run("game new ccw m.game --match --scenario manchuria --computer pla")
    monkeypatch.setenv("CHINAWAR_GAME", "m.game")
    run("game order done")


def test_dice_that_an_order_did_not_need_are_reported(war):
    match = SavedMatch("m.game").match().play("kmt", AN_ATTACK, dice=[1, 3, 4, 5])
    assert match.verdicts[-1].warnings == ("left-over dice ignored: 4 and 5",)
    assert run(["game", "order", AN_ATTACK, "--dice=1,3,9"]).status == 2  # and nothing is done
    ran = run(["game", "order", AN_ATTACK, "--dice=1,3,4,5"])
    assert ran.words.count("Warning: left-over dice ignored: 4 and 5") == 1


@pytest.mark.parametrize(("flags", "has_working"), [([], False), (["--full"], True)])
def test_an_order_is_as_brief_as_was_preferred(war, flags, has_working):
    run("prefer brief on")
    ran = run(["game", "order", AN_ATTACK, "--dice=1,3", *flags])
    assert ("defection roll 1" in ran.words) is has_working


def test_a_port_that_stands_for_the_south_edge_closes_when_the_pla_takes_it():  # 11.2.2.C
    run("game new ccw s.game --match --scenario manchuria")
    lines = "done/done/move chinchow 3410/fortify mukden/done/done/done/done/move r1 3012"
    run("play s.game", f"{lines}/move r1 2811/done/done/done".replace("/", "\n"))
    asked = run("ccw supply m10 --game s.game").words
    assert "is in supply" in asked
    assert "3012" not in asked.partition("route")[2].partition("11.2.2")[0]
