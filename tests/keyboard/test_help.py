"""Help fits a screen, and an action typed alone asks little."""

import re

import pytest

from chinawar import BadInput, Game
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.cli import interview, keyboard
from chinawar.service.commands import command_at
from chinawar.service.inputs import inputs_of
from chinawar.testing import run

RULESETS = [load_ruleset(name) for name in ("ccw", "warlords", "invasion", "minis", "asl")]
ACTIONS = [(ruleset.name, name) for ruleset in RULESETS for name in ruleset.commands]
OTHERS = [
    "",
    "roll",
    "play",
    "prefer",
    "sheet",
    "charts set",
    "game set",
    "game new ccw",
    "hex range",
]


@pytest.mark.parametrize("words", [*map(" ".join, ACTIONS), *OTHERS])
def test_help_fits_a_screen(words):
    ran = run(f"{words} --help")
    lines = ran.out.splitlines()
    assert (ran.status, len(lines) <= 40, max(map(len, lines)) <= 80) == (0, True, True)
    assert not re.search(r"<(bool|str|int)|\[\[", ran.out)


@pytest.mark.parametrize(("ruleset", "name"), ACTIONS)
def test_help_all_names_every_input(ruleset, name):
    words = run(f"{ruleset} {name} --help-all").out.split()
    assert {info.spelling for info in inputs_of(load_ruleset(ruleset).action(name))} <= set(words)


def test_help_keeps_to_a_narrow_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    for line in ("ccw attack --help-all", "ccw --help", "game set --help"):
        assert max(map(len, run(line).out.splitlines())) <= 50


@pytest.mark.parametrize("ruleset", RULESETS, ids=lambda ruleset: ruleset.name)
def test_each_action_is_in_one_part_of_the_turn(ruleset):
    assert sorted(" ".join(ruleset.parts.values()).split()) == sorted(ruleset.commands)
    assert "For a saved game" not in list(ruleset.parts)[:-1]


@pytest.mark.parametrize(("ruleset", "name"), ACTIONS)
def test_an_action_alone_has_at_most_eight_questions(ruleset, name):
    usual = [info for info in inputs_of(load_ruleset(ruleset).action(name)) if info.usual]
    switches_together = any(info.is_switch for info in usual)
    assert sum(not info.is_switch for info in usual) + switches_together <= 8


def test_questions_fit_the_answers_so_far(monkeypatch):
    answers, told = iter(["kmt", "4+3", "2", "1", "", "", "base"]), []
    monkeypatch.setattr(keyboard, "ask", lambda _, read: read(next(answers)))
    monkeypatch.setattr(keyboard, "tell", lambda text, style="": told.append(text))
    words = interview.interview(command_at(["ccw", "attack"]), None, was_told=False)
    assert words == ["kmt", "4+3", "2", "--leader", "1", "--base"]
    assert not any("Conventional" in text for text in told)


def interviewed(monkeypatch, path, answers, ledger=None):
    answers = iter(answers)
    monkeypatch.setattr(keyboard, "ask", lambda _, read: read(next(answers)))
    monkeypatch.setattr(keyboard, "tell", lambda text, style="": None)
    return interview.interview(command_at(path.split()), ledger, was_told=False)


@pytest.mark.parametrize("answer", ["n", "No", "none"])
def test_no_is_an_answer_and_not_the_start_of_a_flag(monkeypatch, answer):
    assert interviewed(monkeypatch, "warlords soviets", ["1/1945", answer]) == ["1/1945"]


def test_yes_means_the_only_flag_and_is_asked_again_of_several(monkeypatch):
    assert interviewed(monkeypatch, "warlords soviets", ["1/1945", "y"])[1:] == ["--no-japan"]
    with pytest.raises(BadInput, match="name those that hold"):
        interviewed(monkeypatch, "ccw attack", ["kmt", "4", "2", "", "none", "", "yes"])


@pytest.mark.parametrize("action", ["map", "victory"])
def test_a_game_asks_nothing_about_what_it_knows_at_any_time(monkeypatch, action):
    ledger = Game.new("warlords", "w.game", scenario="1926").ledger
    assert interviewed(monkeypatch, f"warlords {action}", [], ledger) == []


def test_a_game_is_asked_only_for_the_part_of_its_score_that_it_does_not_keep(monkeypatch):
    ledger = Game.new("invasion", "i.game").ledger
    assert interviewed(monkeypatch, "invasion score", ["4"], ledger) == ["--kmt", "4"]


def test_none_is_a_count_where_the_count_may_be_zero(monkeypatch):
    words = interviewed(monkeypatch, "invasion game-over", ["3", "none", ""])
    assert words == ["--turn", "3", "--kmt", "0"]
