import os
import subprocess
import sys
from pathlib import Path

import pytest

from chinawar import __version__
from chinawar.pictures.picture import hanging
from chinawar.testing import run

ATTACK = "ccw attack kmt 4+3 1+1 --base --leader 1"


def python(*words, **environment):
    command = [sys.executable, *words]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_the_json_of_a_verdict():
    ran = run(f"{ATTACK} --dice 2,4 --json")
    assert (ran.out.count("\n"), ran.err) == (1, "")
    verdict = ran.json
    assert (verdict["format"], verdict["ruleset"], verdict["action"]) == (1, "ccw", "attack")
    assert verdict["rolls"] == [{"for": "defection", "faces": [2]}, {"for": "combat", "faces": [4]}]
    assert verdict["inputs"]["attacking"] == "4+3"
    assert verdict["charts"][0]["cell"] == "column 2-1, row 5"
    assert set(verdict) >= {"summary", "outcome", "steps", "now", "warnings", "rulings"}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"{ATTACK} --dice 2", "the next roll is combat (1 die)"),
        (f"{ATTACK} --dice 2,7", "cannot show 7"),
        (f"{ATTACK} --dice 2,4,0", "cannot show 0"),
        (f"{ATTACK} --dice two", "not the face of a die"),
        (f"{ATTACK} --dice 2,4 --seed x", "give one of them"),
        (f"{ATTACK} --leader 0", "--leader is given more than once"),
        (f"{ATTACK} --city 6", "--city: 6 is too high; the most is 5"),
        (f"{ATTACK} --city 2.5", "not a whole number"),
        (f"{ATTACK} --fortres", "--fortress"),
        (f"{ATTACK} --ruling low-ods=lowest", "Did you mean low-odds?"),
        (f"{ATTACK} --ruling low-odds=maybe", "refuse or lowest"),
        (f"{ATTACK} --ruling low-odds", "needs a value"),
        (f"{ATTACK} --override ''", "needs a reason"),
        ("ccw attack kmt", "write it like: attack kmt 4+3"),
        ("ccw attack kmt -3 2", "cannot read '-3' as a unit"),
        ("ccw atack kmt 4 2", "Did you mean attack?"),
        ("cww attack kmt 4 2", "Did you mean ccw?"),
        ("rules ccw 99.9", "no rule is numbered"),
        ("charts show ccw crt", "kmt-crt"),
    ],
)
def test_bad_input_names_the_cure(line, words):
    plain, data = run(line), run(f"{line} --json")
    assert (plain.status, plain.out) == (2, "")
    assert words in plain.words
    assert (data.status, data.json["error"]["kind"]) == (2, "input")


def test_left_over_faces_are_reported():
    assert run(f"{ATTACK} --dice 6,4,5 --json").json["warnings"] == [
        "left-over dice ignored: 4 and 5"
    ]


def test_names_ignore_case():
    assert (
        run("CCW Attack KMT 4+CP 1 --seed x").out == run("ccw attack kmt 4+cp 1 --seed x").out != ""
    )


def test_legality_comes_before_the_dice():
    ran = run(f"{ATTACK} --unsupplied --dice '' --json")
    assert (ran.status, ran.json["error"]["kind"]) == (3, "illegal")
    assert run(f"{ATTACK} --unsupplied --odds").status == 3


def test_an_override_is_recorded_with_the_rule_that_it_breaks():
    verdict = run(f"{ATTACK} --unsupplied --override 'air drop' --json").json
    assert verdict["override"] == "air drop"
    assert "11.4.1.A" in verdict["warnings"][0]
    assert run("ccw attack kmt 4 none --override anyway").status == 3


def test_every_switch_consulted_is_recorded_and_only_a_changed_one_is_shown():
    line = f"{ATTACK} --dice 6 --ruling low-odds=lowest"
    consulted = {"name": "defection-spends-supply", "value": "yes", "default": True}
    assert run(f"{line} --json").json["rulings"] == [consulted]
    assert "Ruling" not in run(line).out


def test_a_users_text_stays_text():
    ran = run([*ATTACK.split(), "--unsupplied", "--override", "[red]{0}\x1b[2J\u202e"])
    assert "[red]{0}\\x1b[2J\\u202e" in ran.out


def test_help_gives_an_example_and_the_order_of_the_dice():
    words = run("ccw attack --help").words
    assert "defection (KMT only), then combat" in words
    assert f"chinawar {ATTACK}" in words


def test_rules_by_number_and_by_word():
    def numbers(query):
        return [rule["rule"] for rule in run(f"rules ccw {query} --json").json["rules"]]

    assert numbers("16.3.2") == ["16.3.2a", "16.3.2b"]
    assert numbers("9.1.A") == ["9.1"]
    assert numbers("2.0") == ["2.0", "2.1", "2.2", "2.2.1", "2.2.2", "2.3"]
    assert "17.1.2.2" in numbers("PLA trapped")
    assert len(numbers("")) == 151  # the rulebook's numbered headings
    assert "defection-spends-supply=yes or" in run("rules ccw 16.3.4").words


def test_rulings_lists_values_and_defaults():
    first = run("rulings ccw --json").json["rulings"][0]
    assert (first["name"], first["default"]) == ("low-odds", "refuse")
    assert first["values"] == ["refuse", "lowest"]


def test_as_a_module():
    assert python("-m", "chinawar", "--version").stdout == f"chinawar {__version__}\n"


def test_the_library_loads_neither_typer_nor_rich():
    script = (
        "import sys, chinawar; print(chinawar.ccw.Attack('kmt', 4, 2).resolve());"
        "sys.exit('typer' in sys.modules or 'rich' in sys.modules)"
    )
    assert python("-c", script).returncode == 0


def test_a_broken_plug_in_is_reported_and_stops_nothing_else():
    Path("bad-1.dist-info").mkdir()
    Path("bad-1.dist-info/METADATA").write_text("Name: bad\nVersion: 1\n")
    Path("bad-1.dist-info/entry_points.txt").write_text("[chinawar.rulesets]\nbad = bad:RULESET\n")
    Path("bad.py").write_text("1 / 0")
    listing = python("-m", "chinawar", "charts", "list")
    assert listing.returncode == 0
    assert "kmt-crt" in listing.stdout
    assert "the ruleset bad is broken (ZeroDivisionError" in listing.stderr
    itself = python("-m", "chinawar", "bad", "anything")
    assert (itself.returncode, "Traceback" in itself.stderr) == (1, False)
    assert "see line 1 of" in itself.stderr


def test_a_list_too_long_for_a_line_breaks_at_a_comma_or_else_a_plus():
    assert hanging("", "honan+hupeh+hunan,kiangsi", 12) == ["honan+hupeh+", "hunan,", "kiangsi"]
