"""A match at the prompt, and in a fresh process."""

import subprocess
import sys

import pytest

from chinawar import Game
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
