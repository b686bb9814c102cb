"""Save what users store, in today's format, for later releases to open: `make reference`.

Each game is the one that `examples/NAME-game.md` plays. What is there already is never replaced.
"""

import json
import re
import shutil
from contextlib import chdir
from os import environ
from pathlib import Path
from tempfile import TemporaryDirectory

from reference import GAMES

from chinawar.games.file import FORMAT
from chinawar.testing import run

ROOT = Path(__file__).parent.parent
KEPT = ROOT / "tests" / "old_games" / f"format-{FORMAT}"


def save(name):
    shutil.copytree(ROOT / "examples", "examples")
    page = (ROOT / "examples" / f"{name}-game.md").read_text(encoding="utf-8")
    for line in re.findall(r"(?m)^\$ chinawar (.*)", page):
        run(line)
    entries = run(f"game log --json --game {name}.game").out.splitlines()
    ledger = run(f"game show --json --game {name}.game").json["ledger"]
    facts = json.dumps({"entries": len(entries), "ledger": ledger}, indent=1)
    KEPT.mkdir(parents=True, exist_ok=True)
    (KEPT / f"{name}.json").write_text(facts + "\n", encoding="utf-8")
    shutil.copy(f"{name}.game", KEPT)


def save_files():
    """The examples' positions and roster, and every chart as exported, with how each is read."""
    for path in (ROOT / "examples").glob("*.toml"):
        shutil.copy(path, ".")
    for name in GAMES:
        run(f"charts export {name} charts")
    shutil.copytree(".", KEPT / "files")
    read = {}
    for path in sorted(Path("charts").glob("*/*.csv")):
        line = f"charts show {path.parent.name} {path.stem} --charts charts --json"
        cells = run(line).json["cells"]
        read[line] = {"cells": [{key: c[key] for key in ("row", "column", "value")} for c in cells]}
    for name in ("ccw-siege", "ccw-valley"):
        line = f"ccw check --position {name}.toml --json"
        read[line] = {"inputs": {"position": run(line).json["inputs"]["position"]}}
    line = "game new minis new.game --roster minis-roster.toml --json"
    read[line] = {"inputs": run(line).json["inputs"]}
    rows = (f"{json.dumps(line)}: {json.dumps(facts)}" for line, facts in read.items())
    (KEPT / "files.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    environ.pop("CHINAWAR_GAME", None)
    for name in (name for name in GAMES if not (KEPT / f"{name}.game").exists()):
        with TemporaryDirectory() as folder, chdir(folder):
            environ["CHINAWAR_CHARTS"] = folder
            save(name)
    if not (KEPT / "files").exists():
        with TemporaryDirectory() as folder, chdir(folder):
            environ["CHINAWAR_CHARTS"] = folder
            save_files()
