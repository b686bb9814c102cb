"""However many flags a line has, it means the same without their dashes."""

import shlex
from pathlib import Path

import pytest

from chinawar import ccw
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.testing import load_cases, run


@pytest.mark.parametrize("name", ["ccw", "warlords", "invasion", "minis", "asl"])
def test_the_longest_cases_read_alike_with_no_dashes(name):
    chapters = {path.parent for path in Path(__file__).parents[1].glob(f"{name}/*/*.toml")}
    cases = [case for folder in chapters for case in load_cases(load_ruleset(name), folder)]
    lines = {case.line for case in cases if not (case.error or case.charts or "{" in case.line)}
    run(f"game new {name} a.game")
    for line in sorted(lines, key=lambda line: (-line.count("--"), line))[:8]:
        dashed = shlex.split(line)
        bare = [word.removeprefix("--") for word in dashed]
        for game in ("", "a.game"):
            asked = ["--odds", "--json", "--game", game]
            ours, theirs = run([name, *bare, "brief", *asked]), run([name, *dashed, *asked])
            assert ours.status == theirs.status, line
            assert theirs.status or ours.json == theirs.json, line


def test_a_side_that_is_also_a_flag_does_not_hide_a_line_of_many_short_flags():
    run("game new ccw a.game")
    said = run("play a.game", "at kmt 4+3 1+1 b m rough l 1 d 24 --json\n").json
    attack = ccw.Attack("kmt", [4, 3], [1, 1], base=True, marker=True, terrain="rough", leader=1)
    assert said["outcome"] == attack.resolve(dice=[2, 4]).to_json()["outcome"]


def test_a_first_word_that_is_a_side_is_the_side_and_not_the_flag_of_that_name():
    dashed = "invasion supply kmt 0904 --map 12x10 --coast east --converted 1204 --ccf 1004"
    assert run(dashed.replace("--", "") + " --json").json == run(f"{dashed} --json").json


def test_a_reading_that_takes_a_flag_for_a_value_is_not_quoted_back():
    assert "dice" not in run("asl paatc 337 dice 3,4").words


def test_the_logs_last_needs_no_dashes_at_the_prompt():
    run("game new ccw a.game")
    assert run("play a.game", "next\nlog last 1 --json\n").out.count('"entry"') == 1


def test_nor_do_a_corrections_reason_and_show_all():
    run("game new ccw a.game")
    ran = run("play a.game", "set turn 3 reason late\nshow all\n")
    assert (ran.status, "Reason: late" in ran.words, "conventional" in ran.words) == (0, True, True)
