"""In a saved game each turret fires, and ranges in, for itself."""

import re

import pytest

from chinawar.testing import Playthrough
from chinawar_minis import RULESET

BOTH = "fire ironclad --range 20 --at krupp --dice 6,6"
FORWARD_BURNS = "train-damage 1 --at ironclad --dice 6,6,2,1,2"


@pytest.fixture
def table(tmp_path):
    table = Playthrough(RULESET, tmp_path / "test.game")
    table.play("enlist wu krupp=field guards=infantry:3x4 rival=train")
    table.play("enlist chang ironclad=train", "next fire")
    return table


def one(target, flags="", crew=3):
    return f"fire turret {crew} --by ironclad --range 20 --at {target} --dice 6 {flags}"


def needs(ran):
    return re.findall(r"\d guns? on [-\d]+", ran.words)


@pytest.mark.parametrize("target", ["krupp", "rival"])
def test_a_turret_that_paused_starts_again_and_the_other_goes_on(table, target):
    fire = f"fire ironclad --range 20 --at {target} --dice 6"
    table.play(f"{fire},6", FORWARD_BURNS, "next --turn 2 fire")
    assert needs(table(fire)) == ["1 gun on 1-4"]
    due = table("next --turn 3 fire").words
    assert f"ironclad (rear) is ranging in on {target}: this would be turn 3" in due
    assert "(forward)" not in due
    assert needs(table(f"{fire},6")) == ["1 gun on 1-3", "1 gun on 1-5"]
    table.holds(
        units__ironclad__aims={
            "forward": {"target": target, "turns": 1},
            "rear": {"target": target, "turns": 3},
        }
    )


@pytest.mark.parametrize("order", [("krupp", "guards"), ("guards", "krupp")])
def test_each_turret_keeps_to_its_own_target(table, order):
    assert "the forward turret fires (if not, add --turret rear)" in table(one("krupp")).words
    assert "rival and ironclad" in table("show").words
    assert table.warnings(one("guards")) == ""
    assert "rival and ironclad" not in table("show").words
    table("next --turn 2 fire")
    for target in order:
        ran = table(f"{one(target)} --full")
        assert needs(ran) == ["1 gun on 1-4"]
        assert "add --turret" in ran.words
        assert "fired already" not in ran.words


def test_a_guess_that_changes_the_roll_is_a_warning_and_the_flag_settles_it(table):
    table.play(one("krupp", "--turret rear"), "next --turn 2 fire")
    assert "add --turret forward" in table.warnings(one("krupp", "--odds").replace("--dice 6", ""))
    ran = table(one("krupp", "--turret forward"))
    assert (needs(ran), "add --turret" in ran.words) == (["1 gun on 1-3"], False)


def test_a_crew_tells_which_turret_it_is(table):
    table.play("set units.ironclad.train.crews 6,3,2", one("krupp", crew=2))
    table.holds(units__ironclad__turrets_fired=["rear"])


def test_a_second_shot_from_a_turret_is_warned_of(table):
    table(one("krupp", "--turret rear"))
    again = table.warnings(one("krupp", "--turret rear"))
    assert again == "ironclad's rear turret has fired already this turn"
    table(one("krupp", "--turret forward"))
    assert table.warnings(BOTH) == "ironclad has fired already this turn"


@pytest.mark.parametrize("target", ["krupp", "rival"])
def test_a_train_fires_only_the_turret_that_has_not_fired(table, target):
    table(one("krupp", "--turret rear"))
    ran = table(f"fire ironclad --range 20 --at {target} --dice 6")
    assert (needs(ran), "fired already" in ran.words) == (["1 gun on 1-3"], False)
    table.holds(units__ironclad__turrets_fired=["rear", "forward"])


@pytest.mark.parametrize(
    ("before", "flags", "expected"),
    [
        ([], "", ["2 guns on 1-4"]),
        ([], "--turns-on-target 1", ["2 guns on 1-3"]),
        ([], "--turns-by-gun 3,1", ["1 gun on 1-5", "1 gun on 1-3"]),
        (["move ironclad --dice 3,3,3,3"], "", ["2 guns on 1-3"]),
        (["set units.ironclad.aims.rear.turns 2"], "", ["1 gun on 1-4", "1 gun on 1-5"]),
    ],
)
def test_the_second_turn_of_both_turrets(table, before, flags, expected):
    table.play(BOTH, "next --turn 2", *before)
    assert needs(table(f"{BOTH} {flags}")) == expected


def test_typed_crews_do_not_wake_a_silent_turret(table):
    table.play(FORWARD_BURNS, "next --turn 2 fire")
    line = "fire turret 3,3 --by ironclad --range 20 --dice 6,6 --at"
    assert "only 1 turret gun can fire" in table(f"{line} krupp", 3).words
    assert "only 1 turret gun" in table.warnings(f"{line} rival")
