"""What a saved game says is due in each phase, and what it warns of."""

import pytest

from chinawar.testing import Playthrough
from chinawar_invasion import RULESET


@pytest.fixture
def table(tmp_path):
    return Playthrough(RULESET, tmp_path / "test.game")


def due(table):
    return [step.text for step in table.game.due().now]


def is_due(table, words):
    return any(words in text for text in due(table))


def test_each_phase_lists_its_own_actions(table):
    table("next --turn 2")
    for commands in [
        ["raze", "decommunize", "replacements"],
        ["lift", "land"],
        ["assault", "exit-north"],
        ["assault"],
        ["reinforcements", "divert"],
        ["lift"],
        ["assault"],
        ["assault", "last, game-over --kmt N"],
    ]:
        assert [text.partition(":")[0] for text in due(table)] == commands
        table("next")


def test_only_the_first_phase_of_the_game_points_to_the_setup(table):
    assert is_due(table, "setup")
    for step in ("next", "next ccf", "next --turn 2"):
        table(step)
        assert not is_due(table, "setup")


def test_razing_is_due_until_both_means_are_used(table):
    table("raze b29 hankow")
    assert is_due(table, "raze:")
    table("raze fleet swatow")
    assert not is_due(table, "raze:")


def test_strikes_are_due_under_their_rule_until_the_first_attempt(table):
    assert not is_due(table, "nuke:")
    table.play("set rulings.nuclear-weapons on", "next --turn 2")
    assert is_due(table, "nuke:")
    table("decommunize amoy:1 --dice 6")
    assert not is_due(table, "nuke:")
    assert "too late" in table("nuke 3", 3).words


def test_one_strike_shows_that_the_rule_is_played(table):
    table.play("nuke 1 --dice 1 --ruling nuclear-weapons=on", "next --turn 2")
    assert is_due(table, "nuke:")
    assert table.outcome("nuke 1 --dice 1")["penalty"] == 2


def test_replacements_are_due_while_either_army_has_one(table):
    assert is_due(table, "replacements:")
    table("replacements kmt 4")
    assert not is_due(table, "replacements:"), "the US has none on turn 1"
    table("next --turn 2")
    assert is_due(table, "replacements:")
    table("replacements us")
    assert not is_due(table, "replacements:")


def test_reinforcements_are_due_until_they_are_rolled(table):
    table.play("next ccf", "reinforcements --dice 1,1")
    assert not is_due(table, "reinforcements:")
    assert is_due(table, "divert:")


def test_silent_guns_are_recalled_wherever_there_can_be_an_assault(table):
    table("raze fleet swatow")
    recalled = []
    for _ in range(9):
        recalled.append(is_due(table, "no naval gunfire"))
        table("next")
    un, ccf = [False, True, True, True], [False, False, True, True]
    assert recalled == [*un, *ccf, False]


def test_the_penalty_is_recalled_when_the_kmt_can_roll(table):
    table.play("raze b29 hankow", "next --turn 2")
    assert is_due(table, "de-Communizing is now +1")
    table("next ccf")
    assert not is_due(table, "de-Communizing")


@pytest.mark.parametrize(
    ("line", "phase"),
    [
        ("raze b29 hankow", "UN New Units"),
        ("nuke 1 --ruling nuclear-weapons=on", "UN New Units"),
        ("decommunize amoy:1", "UN New Units"),
        ("replacements kmt", "UN New Units"),
        ("lift --by-sea 1", "UN Strategic Movement"),
        ("lift --by-air 1", "UN Strategic Movement"),
        ("lift --drop", "UN Strategic Movement"),
        ("land us", "UN Strategic Movement"),
        ("assault 9 3 --by kmt --amphibious", "UN Strategic Movement"),
        ("exit-north us", "UN Operational Movement"),
        ("assault 9 3 --by kmt", "UN Prepared Assault"),
        ("assault 9 3 --against ccf", "UN Prepared Assault"),
        ("assault 9 3", "UN Prepared Assault or CCF Prepared Assault"),
        ("lift --by-rail 1", "CCF Strategic Movement"),
        ("game-over --kmt 1", "CCF Prepared Assault"),
    ],
)
def test_an_action_out_of_sequence_is_told_its_phase(table, line, phase):
    table("next ccf")
    assert f"belongs in {phase}, not CCF New Units" in table.warnings(line)


@pytest.mark.parametrize(
    "lines",
    [
        pytest.param(["replacements kmt"], id="the KMT's steps on turn 1"),
        pytest.param(["next --turn 2", "replacements us"], id="the US step on turn 2"),
        pytest.param(["next", "replacements kmt 0"], id="asking what is left"),
        pytest.param(["lift --air-supply 1"], id="air supply in any phase"),
        pytest.param(["next", "lift --by-sea 6 --turn 1"], id="the game's own turn"),
        pytest.param(["next --turn 2", "decommunize amoy:1"], id="an attempt on turn 2"),
        pytest.param(
            ["set ruins hankow", "set nukes 1", "next --turn 2", "decommunize amoy:1"],
            id="penalties that the game knows",
        ),
        pytest.param(
            ["next --turn 2", "decommunize amoy:1 --dice 6", "next --turn 3", "raze b29 amoy"],
            id="a city named again",
        ),
        pytest.param(["next assault", "assault 9 3 --by kmt"], id="an assault with no drop"),
        pytest.param(
            ["lift --drop", "next assault", "assault 9 3 --airborne"], id="one after a drop"
        ),
        pytest.param(["air-range un --to-coast 2 --markers 3"], id="UN aircraft"),
        pytest.param(
            ["divert --air 2", "air-range ccf --to-city 2 --markers 2"], id="aircraft diverted"
        ),
        pytest.param(["air-range ccf --to-city 2 --air-taken 1"], id="aircraft vouched for"),
        pytest.param(["us-losses 14"], id="every US step"),
        pytest.param(["next --turn 3", "us-losses 14", "us-losses 2"], id="and two replaced"),
        pytest.param(["exit-north kmt 13", "next operational", "exit-north us 4"], id="all exit"),
        pytest.param(["score --kmt 3"], id="a count that is typed"),
        pytest.param(["set kmt-ashore 0", "score"], id="a count of none"),
        pytest.param(
            ["assault 8 8 --by us --dice 1", "score --kmt 3 --us-steps 2"], id="US steps typed"
        ),
    ],
)
def test_sound_play_draws_no_warning(table, lines):
    table.play(*lines[:-1])
    assert table.warnings(lines[-1]) == ""


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ([], "game-over"),
        ([], "game-over --kmt 3"),
        ([], "game-over --kmt 0 --not-landed"),
        (["game-over --kmt 0 --not-landed"], "game-over"),
        (["land kmt"], "game-over"),
        (["land kmt"], "game-over --kmt 0"),
        (["exit-north kmt --kmt 1"], "game-over --kmt 2"),
        (["exit-north kmt --kmt 1", "next --turn 8"], "game-over"),
    ],
)
def test_a_turn_ends_without_a_doubt(table, before, line):
    table.play(*before, "next ccf", "next assault")
    assert table.warnings(line) == ""


def test_an_empty_mainland_is_queried_at_the_end_of_the_turn(table):
    table("exit-north kmt --kmt 1")
    assert "if that still holds" in table.warnings("game-over")


def test_trying_for_two_turns_leaves_the_game_at_this_one(table):
    table("next --turn 2")
    assert "stays at turn 2" in table.warnings("decommunize amoy:1 --within 2")


def test_looking_at_a_later_turn_is_no_slip(table):
    assert "the game is at turn" not in table.warnings("phases --turn 3")


def test_an_attempt_said_to_be_on_turn_2_is_not_too_early(table):
    warnings = table.warnings("decommunize amoy:1 --turn 2")
    assert "turn 2's limits are not kept" in warnings
    assert "allows no" not in warnings


def test_the_last_count_stands_once_the_game_is_over(table):  # 4.0
    table.play("land kmt", "next --turn 2", "game-over --kmt 0", "decommunize amoy --sacrifice")
    assert not is_due(table, "score --kmt N: the result")
    table.holds(kmt_ashore=0)
