"""A match at the prompt, and in a fresh process."""

import pickle
import subprocess
import sys
from copy import deepcopy

import pytest

from chinawar import Game, Match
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
