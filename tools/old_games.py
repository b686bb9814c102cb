"""Save what users store, in today's format, for later releases to open: `make reference`.

Each notebook is the one that `examples/NAME-game.md` plays. What is there is never replaced.
"""

import json
import re
import shutil
from contextlib import chdir, contextmanager
from functools import partial
from os import environ
from pathlib import Path
from tempfile import TemporaryDirectory

from reference import GAMES

from chinawar import Game
from chinawar.games.store import MATCH_FORMAT
from chinawar.testing import run
from chinawar.values import to_plain

ROOT = Path(__file__).parent.parent
KEPT = ROOT / "tests" / "old_games" / f"format-{MATCH_FORMAT}"
MATCHES = {"warlords": ("1916", "wu", "feng,sun,chang"), "ccw": ("manchuria", "kmt", "pla")}
"""A scenario, the person's seat, and the computer's."""


def save(name):
    shutil.copytree(ROOT / "examples", "examples")
    page = (ROOT / "examples" / f"{name}-game.md").read_text(encoding="utf-8")
    for line in re.findall(r"(?m)^\$ chinawar (.*)", page):
        run(line)
    keep(name)


def save_match(ruleset):
    """Some way in, with hints taken, a correction and an undo."""
    scenario, seat, others = MATCHES[ruleset]
    game = f"--game {ruleset}-match.game"
    start = f"--match --scenario {scenario} --computer {others} --seed 1"
    must(f"game new {ruleset} {ruleset}-match.game {start}")
    for number in range(25):
        order = must(f"game hint --seat {seat} --json {game}").json["order"]
        must(f"game order '{order}' --seat {seat} --seed {number} {game}")
    switch = must(f"game show --json {game}").json["rulings"][0]
    must(f"game set rulings.{switch} --reason agreed {game}")
    must(f"game undo {game}")
    keep(f"{ruleset}-match")


def must(line):
    ran = run(line)
    assert ran.status == 0, ran.words
    return ran


def keep(name):
    entries = run(f"game log --json --game {name}.game").out.splitlines()
    ledger = to_plain(Game(f"{name}.game").ledger)
    facts = json.dumps({"entries": len(entries), "ledger": ledger}, indent=1)
    KEPT.mkdir(parents=True, exist_ok=True)
    (KEPT / f"{name}.json").write_text(facts + "\n", encoding="utf-8")
    shutil.copy(f"{name}.game", KEPT)


def save_files():
    """Positions, a roster, every chart as exported, and preferences, with how each is read."""
    for path in (ROOT / "examples").glob("*.toml"):
        shutil.copy(path, ".")
    for name in GAMES:
        run(f"charts export {name} charts")
    must(f"game export ccw-match.toml --game {KEPT / 'ccw-match.game'}")
    must("prefer ask dice")
    shutil.copytree(".", KEPT / "files")
    read = {}
    for path in sorted(Path("charts").glob("*/*.csv")):
        line = f"charts show {path.parent.name} {path.stem} --charts charts --json"
        cells = run(line).json["cells"]
        read[line] = {"cells": [{key: c[key] for key in ("row", "column", "value")} for c in cells]}
    for name in ("ccw-siege", "ccw-valley", "ccw-match"):
        line = f"ccw check --position {name}.toml --json"
        read[line] = {"inputs": {"position": run(line).json["inputs"]["position"]}}
    read["prefer --json"] = must("prefer --json").json
    line = "game new minis new.game --roster minis-roster.toml --json"
    read[line] = {"inputs": run(line).json["inputs"]}
    rows = (f"{json.dumps(line)}: {json.dumps(facts)}" for line, facts in read.items())
    (KEPT / "files.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


@contextmanager
def afresh():
    with TemporaryDirectory() as folder, chdir(folder):
        environ.update(CHINAWAR_CHARTS=folder, XDG_CONFIG_HOME=f"{folder}/config")
        yield


if __name__ == "__main__":
    environ.pop("CHINAWAR_GAME", None)
    jobs = {f"{name}.game": partial(save, name) for name in GAMES}
    jobs |= {f"{name}-match.game": partial(save_match, name) for name in MATCHES}
    for name, job in (jobs | {"files": save_files}).items():
        if not (KEPT / name).exists():
            with afresh():
                job()
