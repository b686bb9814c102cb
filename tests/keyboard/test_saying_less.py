"""Brief verdicts, notices that are given once, and fewer steps."""

import importlib.util
import re
from pathlib import Path

import pytest

from chinawar import Game
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.dice.sources import Seeded
from chinawar.errors import ChinawarError
from chinawar.service.commands import command_at
from chinawar.service.reading import read
from chinawar.service.requests import Host
from chinawar.service.words import split
from chinawar.testing import run

ROOT = Path(__file__).parents[2]
ATTACK = "attack kmt 4+3 2 --dice 2,4"

_spec = importlib.util.spec_from_file_location("evenings", ROOT / "benchmarks" / "evenings.py")
recorded = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(recorded)


@pytest.mark.parametrize("evening", list(recorded.evenings()), ids=lambda evening: evening.name)
def test_an_evening_takes_half_the_keys_for_the_same_outcomes(evening):
    for game, lines in (("then.game", evening.then), ("now.game", evening.now)):
        run(evening.start(game))
        ran = run(f"play {game}", "\n".join(lines))
        assert ran.status == 0, ran.err
    assert recorded.outcomes("now.game") == recorded.outcomes("then.game")
    assert 2 * recorded.keys(evening.now) <= recorded.keys(evening.then)


def test_a_brief_verdict_keeps_the_column_and_row():
    ran = run(f"ccw {ATTACK} --brief")
    assert "column 3-1, row 4" in ran.words
    assert "the PLA retreats" in ran.words
    assert "7 against 2" not in ran.words
    assert run(f"ccw {ATTACK} --brief --json").json == run(f"ccw {ATTACK} --json").json


def test_brief_for_good_and_for_an_evening():
    assert "7 against 2" not in run("play ccw", f"brief\n{ATTACK}").out
    assert "7 against 2" in run("play ccw --brief", f"{ATTACK}\nwhy").out
    assert "7 against 2" in run(f"ccw {ATTACK}").out
    run("prefer brief on")
    assert "7 against 2" not in run(f"ccw {ATTACK}").out
    assert "7 against 2" in run(f"ccw {ATTACK} --full").out


def test_a_notice_is_given_in_full_once():
    run("game new ccw my.game")
    in_a_game = "".join(run(f"ccw {ATTACK} --game my.game").out for _ in range(2))
    for printed in (run("play ccw", f"{ATTACK}\n{ATTACK}").out, in_a_game):
        assert printed.count("On your own KMT table") == printed.count("Taken as met: adj") == 1
        assert printed.count("column 3-1, row 4") == 2
    assert run(f"ccw {ATTACK} --game my.game --json").json["assumed"]


def test_a_sides_move_is_a_line_to_a_unit():
    ran = run("minis move infantry:8 cavalry:6 tank --dice 2,3,4,3,4,5 --brief")
    assert [line.split()[0] for line in ran.out.splitlines()] == ["Infantry", "Cavalry", "Tank"]


def test_each_result_shows_as_soon_as_its_dice_are_in():
    err = run("minis move infantry:8 cavalry:6 --ask-dice", "5\n2\n").err
    assert err.index("Infantry (8) may move 3") < err.index("avalry")


class Listening(Seeded):
    def __init__(self):
        super().__init__("a")
        self.throws = []

    def throw(self, throw):
        self.throws.append(throw)
        return super().throw(throw)


@pytest.mark.parametrize("name", ["ccw", "warlords", "invasion", "minis", "asl"])
def test_each_question_says_who_throws(name):
    ruleset, dice = load_ruleset(name), Listening()
    for action in ruleset.commands:
        command = command_at([name, action])
        for example in command.action.examples:
            try:
                request = read(command, split(example), Host())
                request.resolve(dice, request.chart_store())
            except ChinawarError:
                continue  # it needs a game or a file
    assert dice.throws
    assert not [t.purpose for t in dice.throws if not (t.by or "'s " in t.purpose)]


def test_dice_and_charts_are_asked_for_apart():
    assert "column" not in run("ccw attack pla 4 2 --ask-dice", "5\n").err
    assert "throws" not in run("ccw attack pla 4 2 --ask-charts", "\n" * 5).err


def test_not_now_holds_for_the_evening():
    line = "attack pla 4 2 --dice 6"
    ran = run("play ccw --ask-charts", f"{line}\n\n{line}\n{line}")
    assert (ran.status, ran.out.count("Defender retreats")) == (0, 3)


def test_quit_leaves_a_question_and_records_nothing():
    run("game new ccw my.game")
    ran = run("ccw attack kmt 4 2 --ask-dice --game my.game", "quit\n")
    assert (ran.status, ran.out, len(Game("my.game").log())) == (2, "", 1)


def test_on_passes_the_phases_in_which_nobody_decides():
    run("game new warlords my.game --scenario campaign")
    run("play my.game", "on d 6 drawn hupeh\nrevolt wu:10 d 25\non")
    assert Game("my.game").ledger.place()[:2] == ("1/1926", "operations")


@pytest.mark.parametrize(("follow", "phase"), [("on", "KMT Combat"), ("off", "KMT Replacement")])
def test_an_action_of_a_later_phase_may_move_the_game(follow, phase):
    run("game new ccw my.game")
    run("play my.game", f"follow {follow}\n{ATTACK}")
    assert Game("my.game").ledger.place().phase == phase


def test_outside_the_prompt_the_line_that_moves_the_game_is_named():
    run("game new ccw my.game")
    assert 'game next "KMT Combat"' in run(f"ccw {ATTACK} --game my.game").words


def test_an_offer_is_taken_with_one_key_and_only_once():
    run("game new ccw my.game")
    ran = run("play my.game", "next --turn 1 reinforcement\ngarrison honan=2\n1\n1")
    assert Game("my.game").log()[-1].line == "new-base honan"
    assert "nothing is on offer" in ran.err


def test_several_commands_are_undone_at_once():
    run("game new ccw my.game")
    run("play my.game", "next\nnext\nnext\nnext\nundo 3")
    assert Game("my.game").ledger.place().phase == "KMT Movement"


def test_a_start_or_the_initials_of_an_action_will_do():
    ran = run("play asl", "cc 4 4 d 23\nmor gmd 447 d 23\nclo 4 4")
    assert ran.out.count("DR 5") == 2
    assert "may be close-combat or close-combat-vehicle" in ran.words


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("amoy distance 1", "amoy --distance 1"),
        ("amoy garrison --distance 1", "amoy --garrison --distance 1"),
    ],
)
def test_a_flag_is_not_taken_for_a_city(typed, meant):
    short, full = (run(f"invasion decommunize {w} --dice 3 --json").json for w in (typed, meant))
    assert short["inputs"] == full["inputs"]


@pytest.mark.parametrize(
    ("line", "blamed", "sound"),
    [
        ("minis move gaurds rough --game m.game", "'gaurds'", "'rough'"),
        ("minis move gaurds dice 34 --game m.game", "'gaurds'", "'dice'"),
        ("asl fire gmd 447 at 338 range 1 FFMO", "--at", "'FFMO'"),
        ("asl brief gmd 10x337 year 1938 vs japanese elr 2", "'elr'", "'year'"),
    ],
)
def test_an_error_blames_the_word_that_is_wrong(line, blamed, sound):
    run("game new minis m.game")
    run("minis enlist wu guards=infantry:3x4 --game m.game")
    assert blamed in (words := run(line).words)
    assert sound not in words


def test_an_argument_that_is_typed_is_not_also_left_to_the_game():
    run("game new asl a.game --army gmd --vs japanese")
    run("asl designate 10x337 --ids K --salt plum-blossom-38 --game a.game")
    assert "Dare-Death: K" in run("asl reveal gmd K salt plum-blossom-38 --game a.game").out


def test_undo_names_every_part_of_a_command():
    run("game new invasion i.game")
    run("invasion decommunize shanghai nanking --distance 1 --dice 1,6 --game i.game")
    words = run("game undo --game i.game").words
    assert words.index("Shanghai is de-Communized") < words.index("Nanking stays Communist")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("asl fire gmd 447 range 2 dice 23 45", "--dice 23,45"),
        ("asl fire gmd 447 at japanese:447 447 range 2", "--at japanese:447,447"),
        ("asl fire gmd 447 at japanese:447 9-1 range 2", "--at japanese:447,9-1"),
    ],
)
def test_a_list_typed_with_spaces_is_not_given_to_another_input_in_silence(typed, meant):
    ran = run(typed)
    assert ran.status == 2
    assert meant in ran.words


def test_dice_typed_with_spaces_where_they_can_be_nothing_else():
    spaced, whole = (run(f"warlords battle wu:10 sun:12 kiangsu dice {d}") for d in ("5 3", "5,3"))
    assert (spaced.status, spaced.out) == (0, whole.out)


def test_fire_in_the_advancing_fire_phase_is_halved():
    run("game new asl a.game --vs japanese")
    run("game next advancing --game a.game")
    assert (
        run("asl fire gmd 447 --dice 3,4 --game a.game --json").json["outcome"]["column"] == "2"
    )  # A7.24


def test_ask_charts_asks_though_the_dice_are_typed():
    assert "column headings" in run("play ccw", f"ask charts\n{ATTACK}\nquit").err


def test_breaking_off_gives_the_faces_that_we_threw():
    ran = run("ccw attack pla 4+3 2 --ask-charts", "1-1 2-1 3-1\nquit")
    row = re.search(r"row (\d)", ran.words)[1]
    face = re.search(r"To keep them: --dice (\d)", ran.words)[1]
    assert int(row) == max(int(face) - 1, 1)  # 20.2.C


@pytest.mark.parametrize(
    ("line", "phase"),
    [
        ("fire 337 at 447 dice 66", "Advance"),
        ("fire gmd 337 at 447 dice 66", "Advance"),
        ("smoke 537 dice 2", "Advance"),
        ("fire japanese 448 at 337 dice 66", "Prep Fire"),
    ],
)
def test_only_a_line_of_the_next_side_begins_its_player_turn(line, phase):
    run("game new asl a.game --army gmd --vs japanese")
    run("play a.game", f"next advance\nfollow on\n{line}")
    last = Game("a.game").entry()
    assert (last.kind, Game("a.game").ledger.phase) == ("action", phase)


def test_a_line_one_phase_late_does_not_begin_the_next_player_turn():
    run("game new asl a.game --army gmd --vs japanese --majority 337")
    run("play a.game", "next advancing\nfollow on\nradio-contact dice 23")
    last = Game("a.game").entry()
    assert (last.kind, Game("a.game").ledger.phase) == ("action", "Advancing Fire")


@pytest.mark.parametrize(
    ("first", "phase"), [("chinese", "Prep Fire"), ("enemy", "Defensive Fire")]
)
def test_a_line_goes_to_the_phase_of_its_own_side(first, phase):
    run(f"game new asl a.game --army gmd --vs japanese --majority 337 --first {first}")
    run("play a.game", "next\nfollow on\nradio-contact dice 23")
    assert Game("a.game").ledger.phase == phase


def test_a_line_that_fails_leaves_the_game_where_it_was():
    run("game new ccw a.game")
    assert "is back at Turn 1" in run("play a.game", "follow on\nattack kmt 4 2 dice 1").words
    assert Game("a.game").ledger.place().phase == "KMT Replacement"


def test_every_unit_that_breaks_is_to_be_marked():
    words = run("play asl", "brief on\n" + "morale-check gmd 337 1MC elr 3 dice 45\n" * 2).words
    assert words.count("mark it with DM") == 2


def test_a_line_of_several_lists_what_forbids_each_and_owns_up_once():
    run("game new invasion i.game")
    run("game next --turn 2 --game i.game")
    words = run("invasion decommunize swatow:3 macao distance 1 --game i.game").words
    assert "swatow:3: 3 hexes is too far" in words.lower()
    assert ("macao:" in words.lower(), words.count("From the game")) == (True, 1)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("invasion decommunize amoy sacrifice last step", "amoy --sacrifice --last-step"),
        ("invasion decommunize shanghai distance 1 razed", "did you mean --after-razing?"),
        ("invasion decommunize chang kow distance 1", "if they are one, chang-kow"),
        ("invasion decommunize shanghai:1 turn 9", "--turn: 9 is too high"),
        ("invasion score cities shanghai foochow kmt 6", "--cities takes a list with commas"),
        ("asl battery-access extra", "missing ARMY"),
        ("asl radio-contact blue", "Choose gmd or red."),
    ],
)
def test_plain_words_are_not_taken_for_names(line, said):
    assert said in run(line).words


def test_a_number_after_spaced_dice_is_not_taken_for_an_argument_in_silence():
    assert "write --dice 34,12" in run("asl fire gmd 337 --range 2 --dice 34 12").words
