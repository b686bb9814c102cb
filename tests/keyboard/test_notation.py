"""What a player would write on paper is read, if it can mean only one thing."""

import shutil
from pathlib import Path

import pytest

import chinawar
from chinawar import Game
from chinawar.testing import run

ROSTER = Path(__file__).parents[2] / "examples" / "minis-roster.toml"
SHOT = "minis fire rifle 3x4"
ATTACK = "ccw attack kmt 4+3 2"


def judged(line, **where):
    return [(answer.action, answer.outcome) for answer in chinawar.run(line, **where)]


@pytest.mark.parametrize(
    ("typed", "same"),
    [
        (f'{SHOT} --range 7.5"', f"{SHOT} --range 7.5"),
        (f"{SHOT} --range 7.5in", f"{SHOT} --range 7.5"),
        (f"{SHOT} 7.5 cover", f"{SHOT} --range 7.5 --cover"),
        (f"{ATTACK} \u2014base", f"{ATTACK} --base"),
        (f"{ATTACK} \u2013leader 1", f"{ATTACK} --leader 1"),
        (f"{ATTACK} --BASE", f"{ATTACK} --base"),
        ("ccw attack kmt \uff14+\uff13 \uff12", ATTACK),
        ("ccw attack\u00a0kmt 4+3\u30002", ATTACK),
        ("ccw attack kmt 4 + 3 2", ATTACK),
        (f"{ATTACK} base leader 1", f"{ATTACK} --base --leader 1"),
        (f"{ATTACK} rough", f"{ATTACK} --terrain rough"),
        ("warlords battle sun:30 wu:10 open", "warlords battle sun:30 wu:10 --open"),
        ("invasion assault 30 8 tanks", "invasion assault 30 8 --tanks"),
        ("invasion decommunize amoy 1", "invasion decommunize amoy --distance 1"),
        ("roll 9+2d6", "roll 2d6+9"),
        ("roll 2d6 + 1", "roll 2d6+1"),
        ("roll 1d20+-5", "roll 1d20-5"),
        ("asl fire gmd 8+2", "asl fire gmd 8 --drm +2"),
        ("asl fire gmd 8-1", "asl fire gmd 8 --drm -1"),
        ("asl fire gmd 447 9-1", "asl fire gmd 447 --leader 9-1"),
        ("asl fire gmd 447+337+9-1", "asl fire gmd 447 337 --leader 9-1"),
        ("asl morale-check gmd 447 --mc 1MC", "asl morale-check gmd 447 --mc 1"),
        ("asl morale-check gmd 447 --mc NMC", "asl morale-check gmd 447 --mc 0"),
        ("asl close-combat 447 337+8-1", "asl close-combat 4 4 --unit 447"),
        ("asl brief gmd 4x447s", "asl brief gmd 4x447"),
        ("asl brief gmd 447x4", "asl brief gmd 4x447"),
        ("asl brief gmd 4 x 4-4-7", "asl brief gmd 4x447"),
    ],
)
def test_two_ways_to_write_one_line(typed, same):
    assert judged(f"{typed} --seed a") == judged(f"{same} --seed a")


def test_a_shell_may_part_a_reason_in_curly_quotes():
    ran = run(f"{ATTACK} --unsupplied --override \u201chouse rule\u201d --json")
    assert ran.json["override"] == "house rule"


def test_the_working_shows_how_a_line_was_read():
    assert "Read as attack kmt 4+3 2 --leader 1 --base" in run(f"{ATTACK} base leader 1").words
    assert "Read as" not in run(f"{ATTACK} --base").words
    assert "8-1 is read as a shot of 8 at -1" in run("asl fire gmd 8-1").words


def test_a_line_with_two_meanings_names_both():
    ran = run("play invasion", "assault 30 8 dr 4 dice 3\nassault 30 8 a")
    assert ran.status == 2
    assert "--amphibious` or `assault 30 8 --a" in ran.words


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("roll 2d6-1d6 --dice 6,5,2", {"total": 9}),
        ("roll 2d6 --dice 34", {"total": 7}),
        ("roll 2d6 --dice 12", {"total": 12}),
        ("roll 2d6 --dice t5", {"total": 5}),
        ("asl morale-check gmd 447 --dice 8", {"passed": False}),
        ("asl fire gmd 1.5 --dice 3,4", {"firepower": 1.5, "column": "1"}),
        ("asl fire gmd 8 --drm FFMO,stone --dice 3,4", {"drm": -1 + 3}),
        ("asl fire gmd 8 --terrain jungle --dice 3,4", {"drm": 2}),
    ],
)
def test_outcomes(line, fields):
    assert fields.items() <= run(f"{line} --json").json["outcome"].items()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("asl fire gmd 8 --dice 7", "needs each face"),
        ("asl fire gmd 8 --dice 12", "as in 1,2"),
        ("roll 2d6 --dice 5", "write t5"),
        ("roll 1d6 --dice 12", "cannot show 12"),
        ("asl fire gmd 8 --drm building", "stone (+3) or wooden (+2)"),
        (f"{ATTACK} base leader 9", "--leader: 9 is too high"),
    ],
)
def test_what_cannot_be_read_names_the_cure(line, words):
    ran = run(line)
    assert (ran.status, words in ran.words) == (2, True), ran.words


def test_dice_run_together_may_be_left_over():
    assert run(f"{ATTACK} --dice 62 --json").json["warnings"] == ["left-over dice ignored: 2"]


def test_weapons_in_an_order_of_battle_are_no_squads():
    ran = run("asl brief gmd 4x447 2xLMG MMG --json")
    assert ran.json["outcome"] == run("asl brief gmd 4x447 --json").json["outcome"]


def test_hex_labels_that_two_kinds_of_map_read_differently():
    assert "--labels asl" in run("hex distance Z5 BB5").words
    assert run("hex distance Z5 BB5 --labels asl").out.splitlines()[0] == "2"
    assert run("hex neighbors 0000").out.splitlines()[0] == "0001 0100 0101"


@pytest.mark.parametrize(
    ("setup", "before", "typed", "same"),
    [
        (
            f"minis --roster {ROSTER}",
            "",
            "fire krupp lancers 40",
            "fire krupp --at lancers --range 40",
        ),
        (f"minis --roster {ROSTER}", "", "move chang", "move units lancers renault ironclad"),
        (f"minis --roster {ROSTER}", "", "move renault+road", "move renault --road"),
        ("asl", "brief gmd 4x447", "fire 447", "fire gmd 447"),
        ("ccw", "next combat", "attack 4+3 2", "attack kmt 4+3 2"),
        ("warlords --scenario campaign", "next operations", "fund 2", "fund kmt 2"),
        (
            "warlords --scenario campaign",
            "next operations",
            "battle 20 10 hupeh",
            "battle kmt:20 wu:10 --province hupeh",
        ),
        (
            "warlords --scenario campaign",
            "next operations",
            "battle 20 hunan",
            "battle kmt:20 minor --province hunan",
        ),
        (
            "warlords --scenario campaign",
            "set year 1927 --reason test",
            "place-guerrillas kiangsi:2",
            "place-guerrillas kiangsi kiangsi",
        ),
    ],
)
def test_a_game_supplies_what_it_knows(setup, before, typed, same):
    outcomes = []
    for name, line in (("a.game", typed), ("b.game", same)):
        ruleset, _, flags = setup.partition(" ")
        run(f"game new {ruleset} {name} {flags}")
        seed = " --seed 1" if before.startswith("next") else ""
        assert run(f"play {name}", before + seed).status == 0
        outcomes.append([outcome for _, outcome in judged(f"{line} --seed a", game=name)])
    assert outcomes[0] == outcomes[1]


def test_factors_may_be_built_into_a_named_army():
    run("game new warlords my.game --scenario campaign --roster")
    lines = "army wu1:6\nset factors.wu 36 --reason test\nproduce wu wu1:4"
    assert run("play my.game", lines).status == 0
    assert {str(name): n for name, n in Game("my.game").ledger.roster.items()}["wu1"] == 10


def test_guerrillas_convert_in_the_province_that_is_named():
    run("game new warlords my.game --scenario 1937")
    lines = "guerrillas shansi:10 shensi:10\nconvert guerrilla:10 --province shansi"
    assert run("play my.game", lines).status == 0
    left = Game("my.game").ledger.guerrillas
    assert (left.get("Shansi"), left.get("Shensi")) == (None, (10,))


def test_a_faulty_roster_lists_all_its_faults():
    Path("bad.toml").write_text(
        'format = 1\n[sides.wu.units]\na = "infantri:8"\nb = "cavalry:x"\n[sides.sun]\nrating = "z"'
    )
    ran = run("game new minis my.game --roster bad.toml")
    assert ran.status == 2
    assert all(word in ran.words for word in ("infantri", "cavalry:x", "rating"))


def test_a_faulty_position_lists_all_its_faults():
    text = (ROSTER.parent / "ccw-valley.toml").read_text(encoding="utf-8")
    Path("bad.toml").write_text(f'turn = "soon"\ncolour = 1\n{text.replace("turn =", "# ")}')
    shutil.copy(ROSTER.parent / "ccw-map.toml", ".")
    ran = run("ccw check --position bad.toml")
    assert ran.status == 2
    assert all(word in ran.words for word in ("soon", "colour"))


@pytest.mark.parametrize(
    "line",
    [
        "minis fire rifle 6x4 range 6 at infantry+moving",
        "minis fire rifle 6x4+cover range 6",
        "ccw attack kmt 4 2+unsupplied",
        "asl fire gmd 337 at japanese:447+advancing",
        "asl close-combat 447+broken 337",
        "asl close-combat 447 337+broken+447",
    ],
)
def test_a_mark_is_never_taken_for_the_other_sides_flag(line):
    assert run(line).status == 2
