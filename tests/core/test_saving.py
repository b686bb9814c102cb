"""Files as they are written: durable, with their modes, and on systems unlike this one."""

import errno
import io
import json
import os
import sqlite3
import stat
import subprocess
import sys
import tracemalloc
from contextlib import closing, redirect_stdout
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from chinawar import Game, ccw
from chinawar.cli import app, main
from chinawar.files import databases, writing
from chinawar.games import file, store
from chinawar.testing import run

SET = "charts set ccw terrain rough 'defense times' {} --charts mine"
CHART = Path("mine/ccw/terrain.csv")
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes and folders")


def lengthened(path, entries):
    """A game of so many entries, nearly all of them one attack over again."""
    game = Game.new("ccw", path)
    game.play(ccw.Attack("pla", 4, 2), seed="1")
    with file.opened(game.path, writing=True) as opened:
        attack = opened.last()
        for number in range(2, entries):
            opened.append([attack], after=number, previous=number)
    return game


def test_the_last_few_entries_are_read_without_the_rest(monkeypatch):
    game, read = lengthened("long.game", 300), []
    game.undo()
    entry = store.Store._entry
    monkeypatch.setattr(store.Store, "_entry", lambda *a: read.append(a[1][0]) or entry(*a))
    monkeypatch.delattr(store.Store, "check_every_page")
    ran = run("game log --last 3 --game long.game")
    assert set(read) == {299, 300, 301}
    assert "300 UNDONE attack" in ran.words
    assert "Luck in these entries" in ran.words


@pytest.mark.parametrize(
    "line", ["log", "log --json", "verify", "export a.html", "export a.jsonl", "export --json"]
)
def test_a_long_game_takes_no_more_memory_than_a_short_one(line):
    def peak(entries):
        words = ["game", *line.split(), "--game", str(lengthened(f"{entries}.game", entries).path)]
        with Path("printed").open("w") as printed, redirect_stdout(printed):
            tracemalloc.start()
            assert main(words) == 0
            _, most = tracemalloc.get_traced_memory()
            tracemalloc.stop()
        return most

    peak(2)  # which loads all that is needed
    assert peak(600) < 1.5 * peak(200)


def test_a_reader_who_stops_half_way_holds_up_no_player(monkeypatch):
    monkeypatch.setattr(file, "PATIENCE", 0)
    game = lengthened("long.game", 150)
    entries = iter(game.entries())
    next(entries)
    game.next()
    assert [entry.number for entry in entries] == list(range(2, 151))


def test_a_report_printed_as_json_is_the_report():
    Game.new("ccw", "my.game").set("turn", 2, 'a "quoted" \\ 雪')
    report = run("game export --format html --game my.game").out
    assert run("game export --format html --json --game my.game").json["text"] == report


@pytest.mark.parametrize("journal_mode", ["delete", "wal"])
def test_a_strangers_database_is_untouched_even_with_its_journal_still_hot(journal_mode):
    script = (
        "import os, sqlite3; db = sqlite3.connect('theirs.db', isolation_level=None);"
        f"db.executescript('PRAGMA journal_mode = {journal_mode}; PRAGMA cache_size = 1;"
        "CREATE TABLE t (x); BEGIN; INSERT INTO t VALUES (zeroblob(99999));'); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert len(before) > 1
    assert "not a chinawar game" in run("game next --game theirs.db").words
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_new_game_does_not_inherit_the_journal_of_an_old_one():
    Path("my.game-journal").write_bytes(b"pages of another game")
    ran = run("game new ccw my.game")
    assert (ran.status, "my.game-journal" in ran.words) == (2, True)
    assert not Path("my.game").exists()


@pytest.mark.parametrize(
    "line",
    [
        "game export my.game --format md --game my.game",
        "sheet ccw my.game",
        "ccw check --position my.game",
        "charts import ccw kmt-crt my.game",
    ],
)
def test_a_game_named_in_place_of_another_file_is_not_opened(line, monkeypatch):
    Game.new("ccw", "my.game")
    path_open = Path.open

    def guarded(path, *how, **more):
        assert path.name != "my.game"
        return path_open(path, *how, **more)

    monkeypatch.setattr(Path, "open", guarded)
    ran = run(line)
    assert (ran.status, "is a saved game" in ran.words) == (2, True)


def test_a_commit_is_as_firm_as_the_system_allows():
    with file.opened(Game.new("ccw", "my.game").path) as opened:
        assert opened._one("PRAGMA synchronous") == (3,)  # EXTRA
        assert opened._one("PRAGMA fullfsync") == (1,)


@pytest.mark.parametrize(
    ("name", "says", "never"),
    [
        ("SQLITE_FULL", "is the disk full?", "damaged"),
        ("SQLITE_IOERR_READ", "SQLITE_IOERR_READ", "disk full"),
        ("SQLITE_IOERR_LOCK", "cannot lock", "disk full"),
        ("SQLITE_NOMEM", "SQLITE_NOMEM", "damaged"),
        ("SQLITE_READONLY_DBMOVED", "moved or replaced", "read-only"),
        ("SQLITE_IOERR_DIR_FSYNC", "`game log` shows", "Nothing was recorded"),
    ],
)
def test_a_failure_is_blamed_on_its_own_cause(name, says, never, monkeypatch):
    def fail(*_):
        error = sqlite3.OperationalError("it failed")
        error.sqlite_errorname = name
        raise error

    Game.new("ccw", "my.game")
    monkeypatch.setattr(store.Store, "append", fail)
    ran = run("game next --game my.game")
    assert (ran.status, says in ran.words, never in ran.words) == (1, True, False)


def test_a_game_starts_without_links_or_serialize(monkeypatch):
    class Plain(sqlite3.Connection):
        serialize = None

    connect = sqlite3.connect
    monkeypatch.delattr(os, "link")
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Plain))
    assert [run("game new ccw my.game").status for _ in range(2)] == [0, 2]
    assert Game("my.game").verify()
    assert [path.name for path in Path().iterdir()] == ["my.game"]


@pytest.mark.parametrize("name", [r"\\nas\share\a.game", r"\\?\C:\a.game", r"C:\a b\#1%.game"])
def test_sqlite_is_given_a_windows_path_whole_and_with_no_host(name):
    class Absolute(PureWindowsPath):
        def absolute(self):
            return self

    parts = urlsplit(databases.address(Absolute(name), "mode=rw"))
    assert (parts.netloc, unquote(parts.path), parts.query) == ("", name, "mode=rw")


@posix
def test_a_path_may_start_with_two_slashes():
    assert len(Game.new("ccw", f"/{Path.cwd()}/my.game").log()) == 1


@posix
@pytest.mark.parametrize("line", ["game new ccw a/b/my.game", "sheet ccw a/b/sheet.html"])
def test_a_new_name_is_synced_in_each_new_folder(line, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    run(line)
    assert {Path(folder).stat().st_ino for folder in (".", "a", "a/b")} <= set(synced)


@posix
def test_macos_is_asked_to_empty_the_drives_cache(monkeypatch):
    import fcntl

    asked = []
    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        macos.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        macos.setattr(fcntl, "fcntl", lambda descriptor, command: asked.append(command))
        writing.write_file(Path("a.txt"), b"a")
    assert asked == [51, 51]  # the file, then its folder


@posix
def test_a_replaced_chart_and_its_backup_keep_its_mode():
    CHART.parent.mkdir(parents=True)
    CHART.write_text("terrain,defense times\nrough,2\n")
    CHART.chmod(0o400)
    assert run(SET.format(3)).status == 0
    for path in (CHART, CHART.with_name("terrain.csv.1.bak")):
        assert stat.S_IMODE(path.stat().st_mode) == 0o400


def test_on_windows_a_chart_is_replaced_once_its_reader_lets_go(monkeypatch):
    refusals, replace = [1, 2], Path.replace

    def held(draft, path):
        if refusals and refusals.pop():
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, path)

    run(SET.format(2))
    monkeypatch.setattr(writing, "WINDOWS", True)
    monkeypatch.setattr(Path, "replace", held)
    assert run(SET.format(3)).status == 0
    assert "rough,3" in CHART.read_text()
    refusals.append(1)
    monkeypatch.setattr(writing, "PATIENCE", -1)
    assert "is open in another program" in run(SET.format(4)).words
    assert "rough,3" in CHART.read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_on_windows_a_pipe_is_as_on_linux(encoding):
    Game.new("ccw", "my.game")
    script = (
        "import sys; from chinawar.cli import app; app.WINDOWS = True;"
        "sys.stdout.reconfigure(encoding='cp1252'); sys.exit(app.main(['play', 'my.game']))"
    )
    typed = "set turn 2 --reason René\nexport --format html\n".encode(encoding)
    ran = subprocess.run([sys.executable, "-c", script], input=typed, capture_output=True)
    assert ran.stdout.decode().count("Reason: René") == 2


def test_a_page_piped_in_another_encoding_is_still_utf8(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    Game.new("ccw", "my.game").set("turn", 2, "René")
    with closing(io.TextIOWrapper(io.BytesIO(), "cp1252")) as pipe, redirect_stdout(pipe):
        main(["game", "export", "--format", "html", "--game", "my.game"])
        assert "Ren&#233;" in pipe.buffer.getvalue().decode()


def test_on_windows_a_closed_pipe_is_no_error_to_report(monkeypatch, capfd):
    def closed(words):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(app, "WINDOWS", True)
    monkeypatch.setattr(app, "run", closed)
    monkeypatch.setattr(app.os, "dup2", lambda *ends: None)  # the output is pytest's own
    assert (main(["roll", "d6"]), capfd.readouterr().err) == (1, "")


def test_powershell_leaves_its_variable_empty_and_sends_no_trailing_space(monkeypatch):
    monkeypatch.setenv("_CHINAWAR_COMPLETE", "")
    assert run("ccw attack kmt 4+3 2 --json").json["outcome"]["column"] == "3-1"
    for line, word, wanted in [("ccw", "", "attack"), ("cc", "cc", "ccw"), ("game", "", "undo")]:
        settings = {
            "_CHINAWAR_COMPLETE": "complete_powershell",
            "_TYPER_COMPLETE_ARGS": f"chinawar {line}",
            "_TYPER_COMPLETE_WORD_TO_COMPLETE": word,
        }
        command = [sys.executable, "-m", "chinawar"]
        offered = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
        assert f"{wanted}:::" in offered.stdout


def test_a_tilde_is_the_home_folder_wherever_a_file_is_named(monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(Path("home").absolute()))
    Path("home").mkdir()
    Path("home/at.toml").write_text('format = 1\nmap = {size = "5x5"}\n')
    lines = [
        "game new ccw ~/my.game",
        "game export ~/report.md --game ~/my.game",
        "sheet ccw ~/sheet.html",
        "warlords map --out ~/map.svg",
        "charts export ccw ~/charts",
        "charts import ccw ~/charts --charts mine",
        "ccw check --position ~/at.toml",
    ]
    for line in lines:
        assert json.loads(run(f"{line} --json").out).get("error") is None, line
    assert {path.name for path in Path().iterdir()} == {"home", "mine"}
