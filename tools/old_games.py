"""Save a game of each ruleset in today's format, for later releases to open: `make reference`.

Each is the game that `examples/NAME-game.md` plays. One that is there already is never replaced.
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


if __name__ == "__main__":
    environ.pop("CHINAWAR_GAME", None)
    for name in (name for name in GAMES if not (KEPT / f"{name}.game").exists()):
        with TemporaryDirectory() as folder, chdir(folder):
            environ["CHINAWAR_CHARTS"] = folder
            save(name)
