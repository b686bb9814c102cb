"""The game file: SQLite, one file at rest, one transaction for each command."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from itertools import count
from pathlib import Path

from chinawar.errors import BadInput, FileFailure
from chinawar.files import new_file
from chinawar.files.databases import address, header_of
from chinawar.games.entries import Entry
from chinawar.games.store import MATCH_FORMAT, SCHEMA, Damage, Store

APPLICATION_ID = int.from_bytes(b"CWAR", "big")
FORMAT = 1
"""Of a notebook. A match is in `MATCH_FORMAT`."""
PATIENCE = 30
"""Seconds to wait for another command to finish with the file."""

# What SQLite can still report once a commit has taken effect.
_AFTER_THE_COMMIT = ("SQLITE_IOERR_DIR", "SQLITE_IOERR_UNLOCK", "SQLITE_IOERR_RDLOCK")


def create(path: Path, ruleset: str, first: Entry) -> None:
    """The file appears whole or not at all, and never in place of another."""
    journal = f"{path}-journal"
    if os.path.lexists(journal) and not os.path.lexists(path):
        # SQLite would play the other game's pages back into this one.
        raise BadInput(
            f"{journal} is part of an earlier game of that name; put it beside that game, "
            "or delete it if the game is gone, or choose a new name"
        )
    version = MATCH_FORMAT if first.state.get("match") else FORMAT
    with new_file(path) as draft, _explaining(path), _connected(draft, "rwc") as database:
        database.executescript(
            f"BEGIN; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version};"
            + SCHEMA
        )
        Store(database).start(ruleset, first)
        database.execute("COMMIT")


@contextmanager
def opened(path: Path, *, writing: bool = False) -> Iterator[Store]:
    """What is appended is committed if the block ends well, and otherwise leaves no trace."""
    with _explaining(path):
        _check_ours(path)
        with _connected(path, "rw") as database:
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            store = Store(database)
            if store.size() > path.stat().st_size:
                raise Damage("it is cut short")
            yield store
            database.execute("COMMIT")


@contextmanager
def _connected(path: Path, mode: str) -> Iterator[sqlite3.Connection]:
    uri = address(path, f"mode={mode}")
    with closing(
        sqlite3.connect(uri, timeout=PATIENCE, isolation_level=None, uri=True)
    ) as database:
        database.execute("PRAGMA synchronous = EXTRA")  # which syncs the folder too
        database.execute("PRAGMA fullfsync = ON")  # for macOS
        yield database


def _check_ours(path: Path) -> None:
    """Before the file is opened for writing, so that a stranger's is never touched."""
    try:
        path.stat()
    except FileNotFoundError:
        raise FileFailure(f"there is no game {path}; `chinawar game new` starts one") from None
    except (OSError, ValueError) as error:
        raise FileFailure(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    header = header_of(path) if path.is_file() else None
    if header is None or header.application != APPLICATION_ID:
        raise FileFailure(f"{path} is not a chinawar game, or is cut short; it was not touched")
    if header.version > MATCH_FORMAT:
        raise FileFailure(
            f"{path} is in format {header.version}, and this chinawar reads up to format "
            f"{MATCH_FORMAT}; upgrade chinawar. The file was not touched"
        )


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise FileFailure(_explained(path, error)) from None


def _explained(path: Path, error: sqlite3.Error) -> str:
    # An error with no name of SQLite's is ours, or Python's about text that it cannot decode.
    name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_CONSTRAINT")):
        return f"{path} is damaged ({error}); it was not changed, so go back to a copy of it"
    if name.startswith(_AFTER_THE_COMMIT):
        return f"the system did not confirm the save ({name}); `game log` shows if {path} has it"
    return f"{_cause(path, name, error)} Nothing was recorded"


def _cause(path: Path, name: str, error: sqlite3.Error) -> str:
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return f"{path} is in use by another program; try again."
    if name == "SQLITE_READONLY_DBMOVED":
        return f"{path} was moved or replaced while it was open; try again."
    if name.startswith(("SQLITE_READONLY", "SQLITE_PERM")):
        return f"{path} or its folder is read-only."
    if name.startswith("SQLITE_CANTOPEN"):
        return f"cannot open {path} or its journal; is it, or its folder, read-only or not yours?"
    if name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE"):
        return f"cannot write {path} ({error}); is the disk full?"
    if name.endswith("LOCK"):
        return f"the system cannot lock {path}; keep the game on this computer's own disk."
    return f"the system failed while using {path} ({name}); try again."


def free_name(folder: Path, ruleset: str) -> Path:
    """For a game that nobody has named."""
    stem = f"{ruleset}-{date.today()}"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.game" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
