"""Writes that either happen whole or leave the old file as it was."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from chinawar.errors import BadInput, FileFailure


@contextmanager
def system_failures(doing: str) -> Iterator[None]:
    """Report an operating-system error as a `FileFailure`."""
    try:
        yield
    except OSError as error:
        raise FileFailure(f"cannot {doing}: {error.strerror or error}") from None


def write_file(path: Path, content: bytes, *, new: bool = False) -> None:
    """Write in one atomic step, making the folder if need be. A `new` file replaces nothing."""
    with system_failures(f"write {path}"):
        path = path.resolve() if path.is_symlink() and not new else path
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.parent / f".{path.name}.{os.urandom(4).hex()}.tmp"
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if new:
                _claim(path, draft)
            else:
                draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _claim(path: Path, draft: Path) -> None:
    try:
        os.link(draft, path)
    except FileExistsError:
        raise BadInput(
            f"{path} is there already, and is left as it is; choose a new name"
        ) from None
    except OSError:  # a file system without links
        path.touch(exist_ok=False)
        draft.replace(path)


def replace_file(path: Path, content: bytes) -> Path | None:
    """Write `path`, first keeping any other content that it had. Returns where that is kept."""
    kept = None
    with system_failures(f"write {path}"):
        if path.exists() and (old := path.read_bytes()) != content:
            if old.startswith(b"SQLite format 3"):
                raise BadInput(f"{path} is a saved game or a database; choose another name")
            names = (path.with_name(f"{path.name}.{n}.bak") for n in count(1))
            kept = next(name for name in names if not name.exists())
            write_file(kept, old)
    write_file(path, content)
    return kept
