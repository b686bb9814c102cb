"""Whatever is typed or saved, the answer is a verdict or a message: never a traceback.

Each test spoils a good input in a few places. FUZZ=50 runs fifty times as many.
"""

import os
import re
import shlex
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from chinawar import BadInput, IllegalAction, Match
from chinawar.adjudication.inputs import fields_of, spelling
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.testing import run

ROOT = Path(__file__).parent.parent
TIMES = int(os.environ.get("FUZZ", "1"))
RULESETS = [load_ruleset(name) for name in ("ccw", "warlords", "invasion", "minis", "asl")]


def survives(words, typed=""):
    try:
        ran = run(words, typed)
    except Exception as error:
        error.add_note(f"from {[word[:80] for word in words]} {typed[:200]!r}")
        raise
    assert ran.status in (0, 1, 2, 3)
    assert "\x1b" not in ran.out + ran.err
    assert ran.status == 0 or ran.err or ran.out
    assert "reinstall or remove" not in ran.words


def examples(ruleset):
    return [(c, shlex.split(e)) for c in ruleset.commands for e in ruleset.action(c).examples]


@pytest.fixture(autouse=True)
def beside_the_examples():
    shutil.copytree(ROOT / "examples", "examples")


@pytest.mark.parametrize("ruleset", RULESETS, ids=lambda ruleset: ruleset.name)
@pytest.mark.parametrize("in_game", [False, True], ids=["alone", "in a game"])
def test_command_lines(spoiled, ruleset, in_game):
    random, lines = Random(in_game), examples(ruleset)
    run(f"game new {ruleset.name} my.game")
    for number in range(120 * TIMES):
        command, words = random.choice(lines)
        words, others = list(words), [word for c, line in lines if c == command for word in line]
        values = [at for at, word in enumerate(words) if not word.startswith("--")]
        if values and random.random() < 0.6:
            at = random.choice(values)
            words[at] = spoiled(random, words[at]).replace("/", "_")  # some of them name files
        options = [field for field in fields_of(ruleset.action(command)) if field.kw_only]
        for field in random.sample(options, min(len(options), random.randint(0, 2))):
            value = random.choice(["0", "1", "3", "all", "none", "0505", *others])
            words.append(spelling(field) + f"={value}" * (field.type is not bool))
        extra = random.choice([[], [], ["--override=fuzz"], ["--json"], ["--odds"]])
        game = ["--game=my.game"] * in_game
        survives([ruleset.name, command, *words, *extra, *game, f"--seed={number}"])
        if in_game and random.random() < 0.2:
            survives(["game", random.choice(["next", "next", "undo", "show"]), *game])
    assert run("game verify --game my.game").status == 0


@pytest.mark.parametrize("line", ["roll 2d6+1", "hex distance 0101 0412", "hex range D12 2"])
def test_dice_and_hex_labels(spoiled, line):
    random, words = Random(line), line.split()
    for _ in range(100 * TIMES):
        survives([*words[:-1], spoiled(random, words[-1])])
        survives([*words[:-2], spoiled(random, words[-2]), words[-1]])


@pytest.mark.parametrize("ruleset", [r for r in RULESETS if r.charts], ids=lambda r: r.name)
def test_chart_files(spoiled, ruleset):
    random, lines = Random(1), examples(ruleset)
    run(f"charts export {ruleset.name} mine")
    for _ in range(40 * TIMES):
        path = random.choice(sorted(Path("mine", ruleset.name).iterdir()))
        good = path.read_text()
        path.write_text(spoiled(random, re.sub(r" \(copy.*\)", "", good)), errors="replace")
        survives(["charts", "show", ruleset.name, path.stem, "--charts=mine"])
        command, words = random.choice(lines)
        survives([ruleset.name, command, *words, "--charts=mine", "--seed=1"])
        path.write_text(good)


def file_readers():
    """Each command in the manual that reads a TOML file from examples/."""
    pages = "".join(page.read_text() for page in sorted(ROOT.glob("[de]*/*.md")))
    lines = re.findall(r"^\$ chinawar (.*examples/\S+\.toml.*)$", pages, re.MULTILINE)
    return list({re.search(r"\S+\.toml", line)[0] + line[:9]: line for line in lines}.values())


@pytest.mark.parametrize("line", file_readers())
def test_positions_and_rosters(spoiled, line):
    random, path = Random(line), Path(re.search(r"examples/\S+\.toml", line)[0])
    good = re.sub(r"(?m)^#.*\n", "", path.read_text())
    for _ in range(60 * TIMES):
        path.write_text(spoiled(random, good), errors="replace")
        survives(shlex.split(line))
        for game in Path().glob("*.game"):
            game.unlink()


@pytest.mark.parametrize("ruleset", RULESETS, ids=lambda ruleset: ruleset.name)
def test_prompt_lines_and_corrections(spoiled, ruleset):
    random = Random(2)
    run(f"game new {ruleset.name} my.game")
    shown = run("game show --all --game my.game").out
    names = re.findall(r"(?m)^  ([a-z][\w.-]*)  ", shown)
    good = [
        "next",
        "undo",
        "odds",
        "go",
        "again",
        "rules 1",
        "log --last 2",
        "show",
        "help",
        "roll d6",
    ]
    good += [f"{command} {shlex.join(words)}" for command, words in examples(ruleset)[:5]]
    for _ in range(40 * TIMES):
        value = random.choice(["-1", "0", "1", "99", "none", "remove", "yes", "x", "{}", "[1]"])
        lines = [f"set {random.choice(names)} {value} --reason fuzz", "show", "next"]
        lines += [spoiled(random, random.choice(good)).replace("/", "_"), random.choice(good)]
        survives(["play", "my.game"], "\n".join(lines))


@pytest.mark.parametrize("ruleset", RULESETS, ids=lambda ruleset: ruleset.name)
def test_short_forms(spoiled, ruleset):
    """With no dashes, and with words cut short."""
    random, lines = Random(3), examples(ruleset)
    for _ in range(4 * TIMES):
        typed = []
        for command, words in random.sample(lines, 12):
            bare = [w[2 : random.randint(3, 9)] if w.startswith("--") else w for w in words]
            line = shlex.join([command[: random.randint(2, 9)], *bare])
            typed.append(random.choice([line, spoiled(random, line)]).replace("/", "_"))
        survives(["play", ruleset.name], "\n".join(typed))


@pytest.mark.parametrize(
    ("name", "setup"),
    [("warlords", {"scenario": "1937"}), ("ccw", {"position": "examples/ccw-siege.toml"})],
)
def test_orders(spoiled, name, setup):
    """A spoilt order is refused or is played, and a legal one then moves the match on."""
    random, match, seen = Random(4), Match.new(name, seed=0, **setup), []
    for number in range(150 * TIMES):
        if match.over:
            match = Match.new(name, seed=number, **setup)
        seat = random.choice(match.waiting)
        seen.append(order := str(random.choice(match.choices(seat))))
        for line in (order, random.choice(seen), f"{order} {random.choice(seen).split()[-1]}"):
            for attempt in (match.play, match.odds):
                with suppress(BadInput, IllegalAction):
                    attempt(random.choice(match.seats), spoiled(random, line))
        match = match.play(seat, order)


@pytest.mark.parametrize(
    "setup", ["warlords --scenario 1916", "ccw --position examples/ccw-siege.toml"]
)
def test_corrections_of_a_match(setup):
    random, (name, flags) = Random(5), setup.split(" ", 1)
    run(f"game new {name} my.game --match {flags}")
    for _ in range(12 * TIMES):
        shown = run("game show --all --game my.game").out
        names = re.findall(r"(?m)^  (?!map\.|counters\.r[1-9]\d)([a-z][\w.-]*)  ", shown)
        value = random.choice(
            ["0", "1", "9", "none", "remove", "yes", "r1", "0505", "honan", "pla"]
        )
        survives(["game", "set", random.choice(names), value, "--reason=fuzz", "--game=my.game"])
        survives(["play", "my.game"], "show\nhint\ndone")
