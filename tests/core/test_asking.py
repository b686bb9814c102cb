"""Real dice, and charts learned in play."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from chinawar import Game
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.tables.amending import set_values
from chinawar.testing import run


def test_each_kind_of_roll_is_asked_for_recorded_and_replayed(toy):
    run("game new toy my.game")
    ran = run("toy lots --ask --json --game my.game", "3\nback\n4\n2 2\ngold tin\n")
    assert ran.json["outcome"]["coins"] == 411
    assert ran.json["rolls"][0] == {"for": "archers", "successes": 4}
    assert "Read as 4 of the 20 succeeded" in ran.err
    assert Game("my.game").verify()


def test_enter_leaves_a_roll_to_us_and_it_cannot_be_taken_back(toy):
    assert len(run("toy lots --ask --json", "\n\n\n").json["rolls"][0]["faces"]) == 20
    assert "taken back" in run("toy lots --ask", "\nback\n").words


def test_breaking_off_records_nothing(toy):
    run("game new toy my.game")
    ran = run("toy lots --ask --game my.game", "3\n")
    assert (ran.status, ran.out, len(Game("my.game").log())) == (2, "", 1)


def test_a_silent_pipe_is_not_waited_on_for_ever():
    command = [sys.executable, "-m", "chinawar", "roll", "2d6", "--ask"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.wait(60) == 2
        assert b"no answer came" in process.stderr.read()


ATTACK = "ccw attack kmt 4+3 2 --ask --json"


def test_a_chart_is_learned_in_play_and_never_asked_for_again():
    first = run(ATTACK, "1-1 2:1 4 to 1\n1\n4\nde\n")
    assert "column 2 to 1, row 4" in first.words
    again = run(ATTACK, "1\n4\n")
    assert first.json == again.json
    assert (first.json["outcome"]["result"], first.json["charts"][0]["source"]) == ("DE", "user")
    assert run("charts list ccw --json").json["charts"][0]["values"] == {"user": 1, "unknown": 20}


def test_enter_takes_the_stand_in_this_once():
    assert run(ATTACK, "\n1\n4\n").json["charts"][0]["source"] == "stand-in"
    assert run(ATTACK, "1-1, 3-1\n1\n4\n\n").json["charts"][0]["source"] == "stand-in"
    assert run(ATTACK, "1\n4\nDX\n").status == 2
    assert run(ATTACK, "1\n4\nAR\n").json["outcome"]["result"] == "AR"


def test_back_at_a_chart_question_retypes_the_roll():
    ran = run(ATTACK, "1-1 3-1\n1\n4\nback\n5\nDE\n")
    assert ran.json["rolls"][1] == {"for": "combat", "faces": [5]}
    assert ran.json["charts"][0]["cell"] == "column 3-1, row 5"


def test_a_failure_after_our_roll_gives_the_faces():
    error = run("ccw attack pla 4 2 --conventional --no-stand-ins --json").json["error"]
    assert f"row {error['notes'][0][-1]}" in error["reasons"][0]["text"]


def test_new_columns_keep_the_cells_under_those_that_stay():
    run("charts set ccw pla-crt --columns '1-1 2-1' 1 2-1 DR 1 1-1 AE")
    assert run("charts set ccw pla-crt --columns '1-2 1-1' 1 1-1 XX").status == 2
    assert "is kept as" in run("charts set ccw pla-crt --columns '1-2 2-1+'").words
    assert run("charts set ccw pla-crt 1-6 1-2 AR").status == 2
    assert run("charts set ccw pla-crt 7 1-2 AR --add").status == 0
    assert cells("pla-crt") == ["DR", "AR"]


def test_a_sheet_is_learned_too():
    line = "ccw attack kmt 9 2 --terrain rough --dice 6 --json"
    assert run(f"{line} --ask", "1.5\n1\n\n").json["outcome"]["defense"] == 4
    assert run(f"{line} --no-stand-ins").json["outcome"]["defense"] == 4


def cells(chart):
    found = run(f"charts show ccw {chart} --json").json["cells"]
    return [cell["value"] for cell in found if cell["source"] == "user"]


def test_filling_a_row_at_a_time_and_correcting_a_cell():
    assert run("charts fill ccw pla-crt", "1-1 2-1\nae ½ ex\n\n?,DR\nstop\n").status == 0
    assert cells("pla-crt") == ["AE", "1/2EX", "DR"]
    assert run("charts set ccw pla-crt 1 2:1 ar").status == 0
    assert cells("pla-crt") == ["AE", "AR", "DR"]
    assert run("charts set ccw pla-crt 1 1-1 NE 1 2-1 DX").status == 2
    assert run("charts set ccw pla-crt 6 1-1 DE 6 2-1 DS").status == 0
    assert cells("pla-crt") == ["AE", "AR", "DR", "DE", "DS"]
    assert "it has 1-1 and 2-1" in run("charts set ccw pla-crt 1 3-1 ar").words
    assert "first give the columns" in run("charts set ccw kmt-crt 1 3-1 ar").words
    assert not list(Path().rglob("*.bak"))


def test_a_file_that_its_owner_laid_out_is_kept_when_it_is_first_amended():
    Path("mine/ccw").mkdir(parents=True)
    Path("mine/ccw/pla-crt.csv").write_text(text := "My chart\nDie;1:1;2:1\n1-6;AE;\n")
    run("charts set ccw pla-crt 3 2-1 DR --charts mine")
    assert Path("mine/ccw/pla-crt.csv").read_text() == "roll,1 to 1,2 to 1\n1 to 6,AE,DR\n"
    assert Path("mine/ccw/pla-crt.csv.1.bak").read_text() == text


def test_writers_at_once_lose_no_cell():
    run(["charts", "set", "ccw", "pla-crt", "--columns", "1-1 2-1 3-1 4-1"])
    ruleset = load_ruleset("ccw")
    chart = next(table for table in ruleset.charts if table.name == "pla-crt")

    def learn(n):
        set_values(ruleset.chart_store(), chart, {str(n % 6 + 1): {f"{n // 6 + 1} to 1": "DR"}})

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(learn, range(24)))
    assert cells("pla-crt") == ["DR"] * 24


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("charts set ccw kmt-crt --drop 7", ""),
        ("charts fill ccw kmt-crt", "no row\n"),
        ("ccw attack kmt 6 2 --leader 1 --dice 1,6 --ask-charts", "No row\n"),
    ],
)
def test_an_owner_whose_table_stops_at_row_6_can_say_so(line, typed):  # 16.3.6
    cells = " ".join(f"{row} {odds} DR" for row in range(1, 7) for odds in ("1-1", "3-1"))
    run(f'charts set ccw kmt-crt {cells} --columns "1-1 3-1"')
    attack = "ccw attack kmt 6 2 --leader 1 --dice 1,6"
    assert "if yours has no row 7" in run(attack).words
    assert "only row 7" in run("charts set ccw kmt-crt --drop 6").words
    assert run(line, typed).status == 0
    assert run(attack).words.startswith("DR")
    assert "no row of your" in run("charts set ccw kmt-crt --drop 6").words


def test_a_chart_that_is_partly_entered_still_shows_what_the_rulebook_fixes():  # Warlords 13.5
    run("charts set warlords crt 1 regular 10%")
    shown = run("charts show warlords crt").words
    assert ("3 ? ? 4 25%^ ? 5 30%^ ?" in shown, "is invented" in shown) == (True, False)
