"""A match at the prompt, while other seats play from elsewhere."""

import re

import pytest

from chinawar.cli import keyboard
from chinawar.cli.match_session import MatchSession
from chinawar.cli.preferences import Preferences
from chinawar.cli.session import Session
from chinawar.games import Game, SavedMatch
from chinawar.testing import run


def test_a_prompt_gives_no_order_for_a_phase_that_has_ended_under_it(capsys):
    run("game new ccw g.game --match --scenario manchuria")
    saved, session = SavedMatch("g.game"), MatchSession("g.game", Preferences(), (), None)
    while "KMT Movement" not in session.status():
        session.run("done")
    saved.order("kmt", "move m10 3305; done")
    entries = saved.game.entry().number
    assert (session.run("done"), saved.game.entry().number) == (2, entries)
    assert "gone on to" in capsys.readouterr().err


def test_a_prompt_leaves_a_seat_to_the_phone_that_plays_it_and_tells_its_news(capsys):
    run("game new ccw g.game --match --scenario manchuria")
    saved, session = SavedMatch("g.game"), MatchSession("g.game", Preferences(), (), None)
    session.run_in_step("done")
    assert (session.seat, session.has_news()) == ("pla", False)
    saved.order("pla", "done")
    capsys.readouterr()
    session.catch_up()
    assert (session.seat, "PLA Set-up ends" in capsys.readouterr().out) == ("kmt", True)
    session.run_in_step("done; done")
    assert (session.seat, saved.match().waiting) == ("kmt", ("pla",))


def test_a_prompt_that_keeps_to_a_seat_gives_no_order_for_another():
    run("game new ccw g.game --match --scenario manchuria")
    assert run("play g.game --seat kmt", "done\ndone\n").status == 3
    assert "PLA Set-up" in str(SavedMatch("g.game").match().view("table").place)


def test_a_prompt_tells_no_secret_of_what_was_entered_elsewhere(capsys):
    run("game new warlords g.game --match --scenario 1916")
    session = MatchSession("g.game", Preferences(), (), None)
    session.keep_to("sun")
    SavedMatch("g.game").order("wu", "transfer wu1 wu2")
    session.catch_up()
    assert "wu2" not in capsys.readouterr().out


def test_a_line_is_not_run_for_the_seat_that_news_has_just_handed_the_keyboard(capsys):
    run("game new ccw g.game --match --scenario manchuria")
    saved, session = SavedMatch("g.game"), MatchSession("g.game", Preferences(), (), None)
    session.run_in_step("done")
    saved.order("pla", "done")
    session.run_in_step("done")  # typed as the PLA
    assert "KMT Movement" in session.status()
    assert "was not run" in "".join(capsys.readouterr())


def test_the_keyboard_goes_to_one_who_shares_it_when_a_phone_has_finished():
    run("game new warlords g.game --match --scenario 1916")
    saved, session = SavedMatch("g.game"), MatchSession("g.game", Preferences(), (), None)
    first, second, third, last = saved.match().waiting
    for line in ("done", "done", "done"):
        session.run_in_step(line)
    assert session.seat == last
    saved.order(last, "done")
    session.catch_up()
    assert session.seat in {first, second, third} & {*saved.match().waiting}


@pytest.fixture
def asked(monkeypatch):
    """A Warlords prompt at a terminal. Each reply is text, or a function that gives it."""
    run("game new warlords g.game --match --scenario 1916")

    def session(*replies):
        left, questions = iter(replies), []

        def ask(question, read):
            questions.append(question)
            return reply() if callable(reply := next(left)) else reply

        monkeypatch.setattr(keyboard, "at_terminal", lambda: True)
        monkeypatch.setattr(keyboard, "ask", ask)
        (prompt := MatchSession("g.game", Preferences(), (), None)).open()
        return prompt, [question.split()[4].strip(",") for question in questions]

    return session


def wu_deploys_on_a_phone():
    SavedMatch("g.game").order("wu", "done")
    return ""


@pytest.mark.parametrize(
    ("replies", "names"),
    [
        (["skip"], ["wu"]),
        (["seat feng", "skip"], ["wu", "wu"]),
        ([wu_deploys_on_a_phone], ["wu"]),
    ],
)
def test_the_card_of_a_player_on_a_phone_is_not_shown(asked, capsys, replies, names):
    prompt, asked_for = asked(*replies, "")
    assert (prompt.seat, asked_for) == ("feng", [*names, "feng"])
    assert set(re.findall(r"([a-z]+)\d:\d", capsys.readouterr().out)) == {"feng"}


def test_several_seats_may_be_kept_to():
    run("game new warlords g.game --match --scenario 1916")
    run("play g.game --seat feng,sun", "done\ndone\n")
    assert SavedMatch("g.game").match().waiting == ("wu", "chang")


def test_go_gives_the_order_that_was_hinted():
    run("game new ccw g.game --match --scenario manchuria")
    hinted = run("game hint --game g.game --json").json["order"]
    run("play g.game", "hint\ngo\n")
    assert SavedMatch("g.game").game.entry().line == hinted


def test_a_game_that_a_phone_has_moved_is_not_moved_again_on_a_yes(monkeypatch):
    run("game new ccw g.game")

    def yes(question, read):
        run("game next combat --game g.game")
        return "yes"

    monkeypatch.setattr(keyboard, "at_terminal", lambda: True)
    monkeypatch.setattr(keyboard, "ask", yes)
    assert Session("g.game", Preferences(), (), None).run("attack kmt 4 2 dice 1,1") == 0
    assert Game("g.game").ledger.place()[:2] == ("1", "KMT Combat")


def test_a_roll_that_a_phone_has_made_unfit_is_said_to_be_dropped(monkeypatch, capsys):
    run("game new minis g.game")
    run("minis enlist wu reds=infantry:6 --game g.game")
    run("minis enlist chang blues=infantry:6 --game g.game")
    asked = []

    def none(question, read):
        asked.append(question)
        if len(asked) == 2:
            run("minis enlist chang blues=infantry:5 --game g.game")
        return read("0")

    monkeypatch.setattr(keyboard, "ask", none)
    Session("g.game", Preferences(), (), None).run("melee reds blues --ask-dice")
    assert (len(asked), "no longer fits" in "".join(capsys.readouterr())) == (3, True)
