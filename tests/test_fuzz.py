"""Whatever is typed or saved, the answer is a verdict or a message: never a traceback.

Each test spoils a good input in a few places. FUZZ=50 runs fifty times as many.
"""

import os
import re
import shlex
import shutil
from pathlib import Path
from random import Random

import pytest

from chinawar.adjudication.inputs import fields_of, spelling
from chinawar.adjudication.ruleset import load_ruleset
from chinawar.testing import run

ROOT = Path(__file__).parent.parent
TIMES = int(os.environ.get("FUZZ", "1"))
RULESETS = [load_ruleset(name) for name in ("ccw", "warlords", "invasion", "minis", "asl")]
SCRAPS = [
    *"+-:@=,;./x0169 \"'{}[]#?\n\t\\½²٣雪\x1b",
    *("", "", "-1", "00", "99", "999999", "9" * 5000, "1e9", "nan", "1/0", "0.5", "none", "all"),
    *("{0}", "[/b]", "true", "[]", "{}", "[[x]]", "\udc80"),
]


def spoiled(random, text):
    parts = re.findall(r"\w+|\W", text) or [""]
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(parts))
        scrap = random.choice(random.choice([SCRAPS, parts]))
        parts[at] = random.choice([scrap, parts[at] + scrap, parts[at] * 2])
    return "".join(parts)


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
def test_command_lines(ruleset, in_game):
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
def test_dice_and_hex_labels(line):
    random, words = Random(line), line.split()
    for _ in range(100 * TIMES):
        survives([*words[:-1], spoiled(random, words[-1])])
        survives([*words[:-2], spoiled(random, words[-2]), words[-1]])


@pytest.mark.parametrize("ruleset", [r for r in RULESETS if r.charts], ids=lambda r: r.name)
def test_chart_files(ruleset):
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
def test_positions_and_rosters(line):
    random, path = Random(line), Path(re.search(r"examples/\S+\.toml", line)[0])
    good = re.sub(r"(?m)^#.*\n", "", path.read_text())
    for _ in range(60 * TIMES):
        path.write_text(spoiled(random, good), errors="replace")
        survives(shlex.split(line))
        for game in Path().glob("*.game"):
            game.unlink()


@pytest.mark.parametrize("ruleset", RULESETS, ids=lambda ruleset: ruleset.name)
def test_prompt_lines_and_corrections(ruleset):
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
