"""Nothing is lost: the game file under kills, crowds, full disks and damage."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from chinawar import BadInput, Game, ccw
from chinawar.testing import run

ATTACK = "ccw attack pla 4 2 --game my.game"
PLAYER = """
import sys, chinawar
game = chinawar.Game("my.game")
for _ in range(int(sys.argv[1])):
    game.play(chinawar.ccw.Attack("pla", 4, 2))
    print(flush=True)
"""
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


@pytest.fixture(autouse=True)
def game():
    return Game.new("ccw", "my.game")


def player(times):
    return subprocess.Popen([sys.executable, "-c", PLAYER, str(times)], stdout=subprocess.PIPE)


def test_a_kill_at_any_moment_loses_no_verdict_that_was_shown(game):
    moments = random.Random(1)
    for _ in range(8):
        before = len(game.log())
        with player(10**6) as process:
            process.stdout.readline()
            time.sleep(moments.random() / 20)
            process.kill()
            shown = 1 + len(process.stdout.readlines())
        assert len(game.log()) - before in (shown, shown + 1)
    assert game.verify()
    game.next()
    assert [path.name for path in Path().iterdir()] == ["my.game"]


def test_eight_writers_at_once(game):
    for process in [player(10) for _ in range(8)]:
        process.communicate()
        assert process.returncode == 0
    assert [entry.number for entry in game.log()] == list(range(1, 82))
    assert game.verify()


@posix
def test_a_full_disk_shows_no_verdict_and_harms_nothing(game):
    size = Path("my.game").stat().st_size
    script = (
        "import resource, sys; from chinawar.cli import main;"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}));"
        f"sys.exit(any(main('{ATTACK} --json'.split()) for _ in range(99)))"
    )
    ran = subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, text=True)
    *verdicts, failure = ran.stdout.splitlines()
    assert (ran.returncode, ran.stderr) == (1, "")
    assert "is the disk full? Nothing was recorded" in failure
    assert len(game.log()) == 1 + len(verdicts)
    assert game.verify()


@posix
def test_a_read_only_game_can_be_read_and_not_written():
    run(ATTACK), run("game show --game my.game")  # load all that is needed while we still may
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kept.game")
        path.write_bytes(before := Path("my.game").read_bytes())
        path.chmod(0o444)
        path.parent.chmod(0o755)
        flags, user = f"--game {path} --charts {folder}", os.geteuid()
        os.seteuid(user or 65534)  # root may write to anything
        try:
            written, read = run(f"{ATTACK} {flags}"), run(f"game show {flags}")
        finally:
            os.seteuid(user)
        assert (written.status, written.out, read.status) == (1, "", 0)
        assert "read-only" in written.words
        assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "not a chinawar game"),
        (lambda data: b"turn 4, KMT to move\n" * 20, "not a chinawar game"),
        (lambda data: data[:68] + bytes(4) + data[72:], "not a chinawar game"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:-100], "damaged"),
        (lambda data: data.replace(b'"ledger":', b'"ledgar":'), "damaged"),
        (
            lambda data: data[:63] + b"\7" + data[64:],
            "in format 7, and this chinawar reads up to format 2",
        ),
    ],
)
def test_a_file_that_is_not_a_sound_game_is_refused_untouched(spoil, words):
    Path("my.game").write_bytes(spoiled := spoil(Path("my.game").read_bytes()))
    for line in (ATTACK, "game next --game my.game", "game log --game my.game"):
        ran = run(line)
        assert (ran.status, words in ran.words) == (1, True), ran.words
    assert Path("my.game").read_bytes() == spoiled


def test_another_rulesets_game_and_a_second_new_one_are_refused_untouched(toy):
    before = Path("my.game").read_bytes()
    assert "a game of ccw, not of toy" in run("toy raid red --game my.game").words
    assert run("game new ccw my.game").status == 2
    assert Path("my.game").read_bytes() == before


def test_a_missing_game_is_not_created():
    assert run("game next --game other.game").status == 1
    assert not Path("other.game").exists()


def test_a_path_may_hold_any_character():
    game = Game.new("ccw", "a b#%41 雪.game" if os.name == "nt" else "a b?#%41 雪.game")
    game.play(ccw.Attack("pla", 4, 2))
    assert len(game.log()) == 2


def test_a_misspelt_setting_of_a_new_game_is_named_and_leaves_no_file():
    with pytest.raises(BadInput, match="scenario"):
        Game.new("warlords", "typo.game", scenerio="1916")
    assert not Path("typo.game").exists()
