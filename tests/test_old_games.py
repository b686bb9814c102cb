"""Games and files of each release, which every later one must open whole. Never remake them."""

import json
import shutil
from pathlib import Path

import pytest

from chinawar import Game
from chinawar.testing import run
from chinawar.values import to_plain

KEPT = Path(__file__).parent / "old_games"
SAVED = sorted(KEPT.glob("*/*.game"))


def holds_all_of(now, then):
    """A later release may add values, and may lose or change none."""
    if isinstance(then, dict):
        return all(key in now and holds_all_of(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds_all_of, now, then))
    return now == then


def test_there_is_one_of_each_ruleset():
    notebooks = {"ccw", "warlords", "invasion", "minis", "asl"}
    assert {path.stem for path in SAVED} == {*notebooks, "ccw-match", "warlords-match"}


@pytest.mark.parametrize("saved", SAVED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_an_old_game_opens_whole_and_plays_on(saved, monkeypatch):
    monkeypatch.setenv("CHINAWAR_GAME", shutil.copy(saved, "copy.game"))
    then = json.loads(saved.with_suffix(".json").read_text())
    assert holds_all_of(to_plain(Game("copy.game").ledger), then["ledger"])
    if not saved.stem.endswith("-match"):  # a match shows only what a seat may know
        assert holds_all_of(run("game show --json").json["ledger"], then["ledger"])
    assert len(run("game log --json").out.splitlines()) == then["entries"]
    for command in ("verify", "log", "export", "undo"):
        ran = run(f"game {command}")
        assert ran.status == 0, ran.words
    while run("game show --json").json["over"]:
        assert run("game undo").status == 0
    if saved.stem.endswith("-match"):
        assert run(["game", "order", run("game hint --json").json["order"]]).status == 0
    else:
        assert run("game next").status == 0


@pytest.mark.parametrize("release", sorted(KEPT.iterdir()), ids=lambda path: path.name)
def test_old_charts_positions_and_rosters_read_as_they_did(release, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(Path("config").resolve()))
    shutil.copytree(release / "files", ".", dirs_exist_ok=True)
    for line, then in json.loads((release / "files.json").read_text()).items():
        assert holds_all_of(run(line).json, then), line
