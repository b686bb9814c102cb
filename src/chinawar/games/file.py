"""The game file: SQLite, one file at rest, one transaction for each command."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

from attrs import evolve

from chinawar.errors import FileFailure
from chinawar.files import write_file
from chinawar.games.entries import Entry, Kind

APPLICATION_ID = int.from_bytes(b"CWAR", "big")
FORMAT = 1
PATIENCE = 30
"""Seconds to wait for another command to finish with the file."""

_LARGE = 1_000
_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (ruleset TEXT NOT NULL);
-- Ledgers, chart files and positions, each stored once however many entries use it.
CREATE TABLE things (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE entries (
    number INTEGER PRIMARY KEY, command INTEGER NOT NULL, previous INTEGER NOT NULL,
    kind TEXT NOT NULL, time TEXT NOT NULL, line TEXT NOT NULL, record TEXT NOT NULL,
    context TEXT NOT NULL, state INTEGER NOT NULL REFERENCES things, digest BLOB NOT NULL
);
"""


class Book:
    """An open game file, inside a transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    @property
    def ruleset(self) -> str:
        return str(self._one("SELECT ruleset FROM game")[0])

    def last(self) -> Entry:
        return self._entry(self._one("SELECT * FROM entries ORDER BY number DESC LIMIT 1"))

    def entry(self, number: int) -> Entry:
        return self._entry(self._one("SELECT * FROM entries WHERE number = ?", number))

    def entries(self) -> list[Entry]:
        if (damage := self._one("PRAGMA quick_check(1)")[0]) != "ok":
            raise sqlite3.DatabaseError(damage)
        rows = self._database.execute("SELECT * FROM entries ORDER BY number").fetchall()
        things: dict[int, Any] = {}
        entries = [self._entry(row, things) for row in rows]
        undone = {entry.record["undoes"] for entry in entries if entry.kind is Kind.UNDO}
        return [evolve(e, undone=True) if e.command in undone else e for e in entries]

    def append(self, entries: Sequence[Entry], after: int, previous: int) -> list[Entry]:
        """Add one command's entries, numbered on from `after`."""
        time = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        numbered = [
            evolve(entry, number=number, command=after + 1, previous=previous, time=time)
            for number, entry in enumerate(entries, after + 1)
        ]
        for entry in numbered:
            self._insert(entry)
        return numbered

    def _insert(self, entry: Entry) -> None:
        inputs = entry.record.get("inputs", {})
        large = {name: text for name, v in inputs.items() if len(text := _json(v)) > _LARGE}
        record = entry.record | ({"inputs": inputs | dict.fromkeys(large)} if large else {})
        context = entry.context | {
            "charts": {name: self._keep(data) for name, data in entry.charts.items()},
            "inputs": {name: self._keep(text.encode()) for name, text in large.items()},
        }
        place = (entry.number, entry.command, entry.previous, entry.kind.value, entry.time)
        texts = (_json(entry.line), _json(record), _json(context))
        row = (*place, *texts, self._keep(_json(entry.state).encode()))
        self._database.execute(f"INSERT INTO entries VALUES ({'?,' * 9}?)", (*row, _digest(row)))

    def _keep(self, data: bytes) -> int:
        digest = sha256(data).digest()
        self._database.execute("INSERT OR IGNORE INTO things VALUES (NULL, ?, ?)", (digest, data))
        return int(self._one("SELECT id FROM things WHERE digest = ?", digest)[0])

    def _entry(self, row: Sequence[Any], things: dict[int, Any] | None = None) -> Entry:
        known = {} if things is None else things

        def thing(key: int, read: Any = json.loads) -> Any:
            if key not in known:
                digest, data = self._one("SELECT digest, data FROM things WHERE id = ?", key)
                if sha256(data).digest() != digest:
                    raise ValueError("a stored value does not match its digest")
                known[key] = read(data)
            return known[key]

        number, command, previous, kind, time, *texts, state, digest = row
        try:
            if _digest(row[:-1]) != digest:
                raise ValueError("it differs from what was written")
            line, record, context = map(json.loads, texts)
            for name, key in context.pop("inputs").items():
                record["inputs"][name] = thing(key)
            charts = {name: thing(key, bytes) for name, key in context.pop("charts").items()}
            entry = Entry(kind=Kind(kind), line=line, record=record, state=thing(state))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise sqlite3.DatabaseError(f"entry {number}: {error}") from None
        entry = evolve(entry, context=context, charts=charts, time=time)
        return evolve(entry, number=number, command=command, previous=previous)

    def _one(self, query: str, *values: object) -> Sequence[Any]:
        row: Sequence[Any] | None = self._database.execute(query, values).fetchone()
        if row is None:
            raise sqlite3.DatabaseError("a record is missing")
        return row


def _digest(row: Sequence[object]) -> bytes:
    """SQLite does not notice a changed letter in a row, so each carries a check of its own."""
    return sha256(_json(list(row)).encode()).digest()[:8]


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def create(path: Path, ruleset: str, first: Entry) -> None:
    """The file appears whole or not at all, and never in place of another."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(_SCHEMA)
        database.execute("INSERT INTO game VALUES (?)", (ruleset,))
        Book(database).append([first], after=0, previous=0)
        database.commit()
        write_file(path, database.serialize(), new=True)


@contextmanager
def opened(path: Path, *, writing: bool = False) -> Iterator[Book]:
    """What is appended is committed if the block ends well, and otherwise leaves no trace."""
    _check_header(path)
    try:
        address = f"{path.absolute().as_uri()}?mode=rw"
        with closing(
            sqlite3.connect(address, timeout=PATIENCE, isolation_level=None, uri=True)
        ) as database:
            database.execute("PRAGMA synchronous = EXTRA")
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            _check_whole(path, Book(database))
            yield Book(database)
            database.execute("COMMIT")
    except sqlite3.Error as error:
        raise FileFailure(_explained(path, error)) from None


def _check_header(path: Path) -> None:
    """Look before SQLite does, so that a file that is not ours is never touched."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise FileFailure(f"there is no game {path}; `chinawar game new` starts one") from None
    except OSError as error:
        raise FileFailure(f"cannot read {path}: {error.strerror}") from None
    if not header.startswith(b"SQLite format 3\0") or header[68:72] != b"CWAR":
        raise FileFailure(f"{path} is not a chinawar game, or is cut short; it was not touched")
    if (version := int.from_bytes(header[60:64], "big")) > FORMAT:
        raise FileFailure(
            f"{path} is in format {version}, and this chinawar reads up to format {FORMAT}; "
            "upgrade chinawar. The file was not touched"
        )


def _check_whole(path: Path, book: Book) -> None:
    (pages,), (size,) = book._one("PRAGMA page_count"), book._one("PRAGMA page_size")
    if path.stat().st_size < pages * size:
        raise sqlite3.DatabaseError("it is cut short")


def _explained(path: Path, error: sqlite3.Error) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return f"{path} is in use by another program; nothing was recorded, so try again"
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
        return f"{path} or its folder is read-only; nothing was recorded"
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return f"cannot write {path} ({error}); is the disk full? Nothing was recorded"
    return f"{path} is damaged ({error}); it was not changed, so go back to a copy of it"
