import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from chinawar import Game
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.cli.prompt import _History
from chinawar.testing import run

pexpect = pytest.importorskip("pexpect")
posix = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
CHINAWAR = str(Path(sys.executable).with_name("chinawar"))


def test_a_bot_gets_a_line_for_each_line_and_errors_stop_nothing():
    lines = "attack pla 4 2 --json\n\n# a remark\natack --json\nrules 16.5 --json\n"
    ran = run("play ccw", lines + 'attack "x --json\nattack kmt 4 2 --unsupplied --json')
    answers = [json.loads(line) for line in ran.out.splitlines()]
    assert [a.get("error", {}).get("kind") for a in answers] == [
        None,
        "input",
        None,
        "input",
        "illegal",
    ]
    assert ran.status == 2


def test_odds_then_go_then_again(toy):
    run("game new toy my.game")
    lines = [
        "odds raid Xi'an",
        "go --dice 1,1",
        "go",
        "again --dice 2,2",
        "next",
        "undo",
        "quit",
        "next",
    ]
    ran = run("play my.game", "\n".join(lines))
    assert "nothing for `go` yet" in ran.err
    assert Game("my.game").ledger.purses == {"Xi'an": 8}
    assert [entry.kind for entry in Game("my.game").log()][3:] == ["next", "undo"]


def test_real_dice_are_a_setting(toy):
    ran = run("play toy", "ask on\nraid red --turn 1\n12\nask off\nraid red --turn 1 --dice 1,1")
    assert (ran.status, ran.out) == (0, "13 coins\n3 coins\n")


@pytest.fixture
def terminal():
    children = []

    def spawn(*words, **environment):
        settings = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"} | environment
        child = pexpect.spawn(
            CHINAWAR,
            list(words),
            env=settings,
            encoding="utf-8",
            timeout=60,
        )
        children.append(child)
        return child

    yield spawn
    for child in children:
        child.close(force=True)


def say(child, *exchanges):
    for wanted, typed in zip(exchanges[::2], exchanges[1::2], strict=True):
        child.expect_exact(wanted)
        child.send(typed)


def exit_status(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


@posix
def test_the_prompt_completes_asks_forgives_and_remembers(terminal):
    child = terminal("play", "ccw")
    say(child, "ccw>", "atta\t", "ck", " pla 4 2 --conv\t", "entional", " --dice 6\r")
    say(child, "Stand-in chart", "", "ccw>", "nonsense\x03", "ccw>", "attack\r")
    say(child, "Who attacks", "kmd\r", "Did you mean kmt", "", "Who attacks", "kmt\r")
    say(child, "attacking units", "4+3\r", "hex attacked", "2\r", "[", "\r", "[", ".\r")
    say(child, "The short line: attack kmt 4+3 2", "", "ccw>", "\x04")
    assert exit_status(child) == 0
    say(terminal("play", "ccw"), "ccw>", "\x1b[A\x1b[A\r", "Stand-in chart", "")


@posix
def test_a_slip_is_retyped_and_ctrl_c_records_nothing(terminal):
    Game.new("ccw", "my.game")
    child = terminal("ccw", "attack", "kmt", "4", "2", "--ask", "--game", "my.game")
    say(
        child,
        "headings",
        "\r",
        "Defection",
        "7\r",
        "cannot come from 1 die",
        "",
        "Defection",
        "2\r",
    )
    say(child, "Read as a 2", "", "Combat", "\x03")
    assert exit_status(child) == 130
    assert len(Game("my.game").log()) == 1


@posix
def test_a_narrow_ascii_terminal_without_colour(terminal):
    line = "ccw attack kmt 4+3 1+1 --base --odds".split()  # noqa: SIM905
    screen = terminal(*line, COLUMNS="60", PYTHONIOENCODING="ascii", NO_COLOR="1").read()
    assert "####" in screen
    assert screen.isascii()
    assert "\x1b[33m" not in screen
    assert max(map(len, re.sub(r"\x1b\[\d+m", "", screen).splitlines())) <= 60
    assert "█" in terminal(*line, PYTHONIOENCODING="utf-8").read()


@posix
def test_a_closed_pipe_is_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([CHINAWAR, "rules", "ccw"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("cc", "ccw"),
        ("ccw atta", "attack"),
        ("ccw attack --fortr", "--fortress"),
        ("game ver", "verify"),
    ],
)
def test_shell_completion(line, offered):
    shell = {"COMP_WORDS": f"chinawar {line}", "COMP_CWORD": str(len(line.split()))}
    settings = os.environ | shell | {"_CHINAWAR_COMPLETE": "complete_bash"}
    assert subprocess.check_output([CHINAWAR], env=settings, text=True).split() == [offered]


@posix
def test_leaving_at_a_hand_over_does_not_say_that_the_order_was_lost():
    run("game new warlords h.game --match --scenario 1916")
    child = pexpect.spawn(CHINAWAR, ["play", "h.game"], encoding="utf-8", timeout=60)
    child.expect("Pass the keyboard to wu")
    assert "wu1" not in child.before  # no card shows until its owner is there
    child.sendline("")
    child.expect("wu1")
    child.expect("warlords>")
    child.sendline("done")
    child.expect("clear the screen")
    child.sendeof()
    child.expect("The match is saved")
    child.expect(pexpect.EOF)
    assert Game("h.game").entry().line == "done"


@posix
def test_a_match_that_goes_on_during_a_hand_over_is_shown_as_it_then_stands():
    run("game new warlords h.game --match --scenario 1916")
    child = pexpect.spawn(CHINAWAR, ["play", "h.game"], encoding="utf-8", timeout=60)
    child.expect("keyboard to wu")
    for seat in ("wu", "feng", "sun", "chang"):
        run(f"game order done --seat {seat} --game h.game")
    child.sendline("")
    child.expect("Waiting for")
    assert "diplomacy" in child.before
    child.close()


@posix
def test_breaking_off_a_hand_over_leaves_the_keyboard_with_nobody():
    run("game new warlords h.game --match --scenario 1916")
    child = pexpect.spawn(CHINAWAR, ["play", "h.game"], encoding="utf-8", timeout=60)
    for sign, line in (("keyboard to wu", ""), ("warlords>", "done"), ("clear the screen", "")):
        child.expect(sign)
        child.sendline(line)
    child.expect("keyboard to feng")
    child.sendintr()
    child.expect("warlords>")
    child.sendline("show")
    child.expect("Waiting for")
    assert "wu1" in child.before
    assert "wu1:" not in child.before
    child.close()


def test_a_line_with_a_secret_is_not_recalled_by_the_up_arrow():
    history = _History(load_ruleset("asl"))
    for line in ("fire gmd 447", "designate ids M,N", "reveal gmd M salt abc"):
        history.append_string(line)
    assert history.get_strings() == ["fire gmd 447"]
