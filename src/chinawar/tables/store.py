"""Where one ruleset's tables are kept: ours in its package, the user's in their folder."""

import os
import shlex
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar
from zlib import crc32

from chinawar.errors import BadInput
from chinawar.files import read_bytes, read_if_present, user_path
from chinawar.tables.own_values import as_file, laid_over, own_texts, with_rows_of
from chinawar.tables.sheet import Sheet
from chinawar.tables.table import Table

Content = TypeVar("Content")


def charts_folder(named: str | PathLike[str] | None = None) -> Path:
    """The folder that was named, else the one in CHINAWAR_CHARTS, else the user's data folder."""
    if chosen := named or os.environ.get("CHINAWAR_CHARTS"):
        return user_path(chosen)
    from platformdirs import user_data_path

    return user_data_path("chinawar", appauthor=False) / "charts"


@lru_cache(maxsize=256)
def _file_in(folder: str | None, ruleset: str, table: str) -> str:
    """As text, which the system takes several times faster than a Path."""
    return str(charts_folder(folder) / ruleset / f"{table}.csv")


class Gap(NamedTuple):
    """A value that is a stand-in, blank or not known. With no cell named, a chart's columns."""

    table: Table[Any]
    row: str = ""
    column: str = ""


class ChartStore:
    """Each table is read once for a store, and parsed again only if its file has changed."""

    def __init__(self, ruleset: str, shipped: str, folder: str | PathLike[str] | None) -> None:
        self._ruleset = ruleset
        self._shipped = shipped
        self._folder = os.fspath(folder) if folder else None
        self._loaded: dict[Table[Any], Any] = {}
        self._sealed = False
        self._spares: Mapping[str, bytes] | None = None
        self._passed_over: Collection[str] = ()
        self.used: dict[str, bytes] = {}
        """The user's files that have been read, by table."""
        self.on_gap: Callable[[Gap], None] | None = None
        """Told of each gap in the user's tables as a rule meets it."""

    def holding(self, files: Mapping[str, bytes]) -> Self:
        """Use these as the user's files, and no folder: as a saved game's entry was judged."""
        self.used, self._sealed = dict(files), True
        return self

    def fall_back_on(self, files: Mapping[str, bytes], passed_over: Collection[str] = ()) -> None:
        """Use these where the user has no value: as a saved match keeps those it is played on.

        A file that was `passed_over` as the match began is not read while it stays as it was.
        """
        self._spares, self._passed_over = files, passed_over
        if not self._sealed:
            self.used.clear()
        self._loaded.clear()

    def passing_over(self, tables: Iterable[Table[Any]]) -> list[str]:
        """A digest of each file in the usual folder that is not the one in use here."""
        usual = ChartStore(self._ruleset, self._shipped, None)
        files = ((table, read_if_present(usual.path(table))) for table in tables)
        return [_digest(t, data) for t, data in files if data and data != self.used.get(t.name)]

    def existing(self) -> Self:
        """A folder that was named must exist: a slip in its name would hide the user's charts."""
        if self._folder and not os.path.isdir(charts_folder(self._folder)):  # noqa: PTH112
            raise BadInput(
                f"there is no folder {self._folder}; --charts names the folder that holds "
                f"{self._ruleset}/, as `chinawar charts export {self._ruleset} DIR` makes it"
            )
        return self

    def path(self, table: Table[Any]) -> Path:
        """Where the user's file is, or would be."""
        return Path(self._file(table))

    def line_to_set(self, table: Table[Any], *cell: str) -> str:
        """The command that enters a value in this store's folder."""
        folder = ("--charts", self._folder) if self._folder else ()
        return shlex.join(["chinawar", "charts", "set", self._ruleset, table.name, *cell, *folder])

    def _file(self, table: Table[Any]) -> str:
        folder = self._folder or os.environ.get("CHINAWAR_CHARTS")
        if folder and self._ruleset in folder and self._is_its_own(own := user_path(folder)):
            return str(own / f"{table.name}.csv")
        return _file_in(folder, self._ruleset, table.name)

    def _is_its_own(self, folder: Path) -> bool:
        """Whether it is the ruleset's folder of charts, named in place of the one that holds it."""
        if folder.name != self._ruleset or os.path.isdir(folder / self._ruleset):  # noqa: PTH112
            return False
        ours = Path(self._shipped).glob("*.csv")
        return any(os.path.isfile(folder / file.name) for file in ours)  # noqa: PTH113

    def ours(self, table: Table[Content]) -> Content:
        content: Content = _ours(table, self._shipped)
        return content

    def in_force(self, table: Table[Content]) -> Content:
        if table not in self._loaded:
            path = f"{table.name}.csv" if self._sealed else self._file(table)
            data = self.used.get(table.name) if self._sealed else read_if_present(path)
            spare = (self._spares or {}).get(table.name)
            if data is None or (self._passed_over and self._is_passed_over(table, data)):
                path, data = f"{table.name}.csv", spare
            elif data != spare and (spare or (self._spares is not None and _is_board(table))):
                data = _laid_over(table, self._shipped, spare, data, path)
            if data is None:
                self._loaded[table] = self.ours(table)
            else:
                self._loaded[table] = _theirs(table, self._shipped, data, path)
                self.used[table.name] = data
        content: Content = self._loaded[table]
        return content

    def _is_passed_over(self, table: Table[Any], data: bytes) -> bool:
        return not self._sealed and _digest(table, data) in self._passed_over

    @contextmanager
    def ignoring_gaps(self) -> Iterator[None]:
        on_gap, self.on_gap = self.on_gap, None
        try:
            yield
        finally:
            self.on_gap = on_gap

    def forget(self) -> None:
        """Read the user's files again when they are next wanted."""
        self._loaded.clear()
        self.used.clear()

    def credits(self, table: Table[Any]) -> list[str]:
        """The comments in our file, which say where its values came from."""
        lines = read_bytes(Path(self._shipped, f"{table.name}.csv")).decode().splitlines()
        return [line[2:] for line in lines if line.startswith("# ")]


@cache
def _ours(table: Table[Any], shipped: str) -> Any:
    return table.load_ours(read_bytes(Path(shipped, f"{table.name}.csv")))


@lru_cache(maxsize=64)
def _theirs(table: Table[Any], shipped: str, data: bytes, file: str) -> Any:
    return table.load_theirs(data, file, _ours(table, shipped))


def _digest(table: Table[Any], data: bytes) -> str:
    return f"{table.name} {crc32(data):08x}"


def _is_board(table: Table[Any]) -> bool:
    return isinstance(table, Sheet) and table.is_board


@lru_cache(maxsize=16)
def _laid_over(
    table: Table[Any], shipped: str, spare: bytes | None, data: bytes, file: str
) -> bytes | None:
    """With no `spare`, the match has been played on ours."""
    ours, later = _ours(table, shipped), _theirs(table, shipped, data, file)
    earlier = _theirs(table, shipped, spare, f"{table.name}.csv") if spare else ours
    both = laid_over(table, ours, earlier, later)
    ways = [both, own_texts(table, later)]
    for texts in filter(None, ways):
        kept = with_rows_of(table, earlier, texts) if _is_board(table) else texts
        if kept == own_texts(table, earlier):
            return spare
        if kept == ways[-1]:
            return data
        with suppress(BadInput):  # as when a border is in one and not in the other
            _theirs(table, shipped, written := as_file(table, kept), file)
            return written
    return spare
