"""Entries as the rows of an open game file."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from attrs import evolve

from chinawar.games.entries import Entry, Kind
from chinawar.values.plain import is_document

SCHEMA = """
CREATE TABLE game (ruleset TEXT NOT NULL);
-- Ledgers, chart files and positions, each stored once however many entries use it.
CREATE TABLE things (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE entries (
    number INTEGER PRIMARY KEY, command INTEGER NOT NULL, previous INTEGER NOT NULL,
    kind TEXT NOT NULL, time TEXT NOT NULL, line TEXT NOT NULL, record TEXT NOT NULL,
    context TEXT NOT NULL, state INTEGER NOT NULL REFERENCES things, digest BLOB NOT NULL
);
"""
MATCH_FORMAT = 2
"""As format 1, with entries of orders, and each state compressed: there are many, and large."""
_LARGE = 1_000
"""An input longer than this, such as a position, is stored once and shared."""


class Damage(sqlite3.DatabaseError):
    """What is in the file is not what was written."""


class Store:
    """An open game file, inside a transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    @property
    def ruleset(self) -> str:
        return str(self._one("SELECT ruleset FROM game")[0])

    @property
    def is_match(self) -> bool:
        return bool(self._one("PRAGMA user_version")[0] == MATCH_FORMAT)

    def size(self) -> int:
        """In bytes, as the file's header has it."""
        return int(self._one("PRAGMA page_count")[0] * self._one("PRAGMA page_size")[0])

    def check_every_page(self) -> None:
        if (damage := self._one("PRAGMA quick_check(1)")[0]) != "ok":
            raise Damage(damage)

    def count(self) -> int:
        return int(self._one("SELECT number FROM entries ORDER BY number DESC LIMIT 1")[0])

    def last(self) -> Entry:
        return self._entry(self._one("SELECT * FROM entries ORDER BY number DESC LIMIT 1"), {})

    def entry(self, number: int) -> Entry:
        return self._entry(self._one("SELECT * FROM entries WHERE number = ?", number), {})

    def entries(self, numbers: range) -> list[Entry]:
        query = "SELECT * FROM entries WHERE number >= ? AND number < ? ORDER BY number"
        rows = self._database.execute(query, (numbers.start, numbers.stop)).fetchall()
        shared: dict[int, Any] = {}
        return [self._entry(row, shared) for row in rows]

    def undone(self, since: int) -> Iterator[int]:
        """The commands that the entries from this one on have taken back."""
        query = "SELECT * FROM entries WHERE number >= ? AND kind = ?"
        for row in self._database.execute(query, (since, Kind.UNDO.value)):
            yield self._entry(row, {}).record["undoes"]

    def start(self, ruleset: str, first: Entry) -> None:
        self._database.execute("INSERT INTO game VALUES (?)", (ruleset,))
        self.append([first], after=0, previous=0)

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
        row = (*place, *texts, self._keep(self._packed(entry.state)))
        self._database.execute(f"INSERT INTO entries VALUES ({'?,' * 9}?)", (*row, _digest(row)))

    def _packed(self, state: dict[str, Any]) -> bytes:
        """A document in a match, such as its map, is stored once and shared."""
        if "match" not in state:
            return _json(state).encode()
        ledger = state["ledger"]
        kept = {n: self._keep(_json(v).encode()) for n, v in ledger.items() if is_document(v)}
        parted = {"ledger": ledger | dict.fromkeys(kept), "documents": kept} if kept else {}
        return zlib.compress(_json(state | parted).encode())

    def _keep(self, data: bytes) -> int:
        digest = sha256(data).digest()
        self._database.execute("INSERT OR IGNORE INTO things VALUES (NULL, ?, ?)", (digest, data))
        return int(self._one("SELECT id FROM things WHERE digest = ?", digest)[0])

    def _entry(self, row: Sequence[Any], shared: dict[int, Any]) -> Entry:
        """`shared` keeps the stored values that have been read, for the next entry to use."""

        def stored(key: int, read: Callable[[bytes], Any] = json.loads) -> Any:
            if key not in shared:
                digest, data = self._one("SELECT digest, data FROM things WHERE id = ?", key)
                if sha256(data).digest() != digest:
                    raise ValueError("a stored value does not match its digest")
                shared[key] = read(data)
            return shared[key]

        def unpacked(data: bytes) -> Any:
            state = json.loads(data if data.startswith(b"{") else zlib.decompress(data))
            for name, key in state.pop("documents", {}).items():
                state["ledger"][name] = stored(key)
            return state

        number, command, previous, kind, time, *texts, state, digest = row
        try:
            if _digest(row[:-1]) != digest:
                raise ValueError("it differs from what was written")
            line, record, context = map(json.loads, texts)
            for name, key in context.pop("inputs").items():
                record["inputs"][name] = stored(key)
            charts = {name: stored(key, bytes) for name, key in context.pop("charts").items()}
            return Entry(
                kind=Kind(kind),
                line=line,
                record=record,
                state=stored(state, unpacked),
                context=context,
                charts=charts,
                number=number,
                command=command,
                previous=previous,
                time=time,
            )
        except (ValueError, LookupError, TypeError, AttributeError, zlib.error) as error:
            raise Damage(f"entry {number}: {error}") from None

    def _one(self, query: str, *values: object) -> Sequence[Any]:
        row: Sequence[Any] | None = self._database.execute(query, values).fetchone()
        if row is None:
            raise Damage("a record is missing")
        return row


def _digest(row: Sequence[object]) -> bytes:
    """SQLite does not notice a changed letter in a row, so each carries a check of its own."""
    return sha256(_json(list(row)).encode()).digest()[:8]


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
