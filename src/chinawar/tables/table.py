"""What charts and sheets share: a file of ours, perhaps one of the user's, and an export."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar
from zlib import crc32

from chinawar.errors import BadInput, located
from chinawar.files import Row, decode, join_rows, split_rows
from chinawar.tables.cells import Cell, Origin

Content = TypeVar("Content")

# An export says in its corner that it began as ours, so that our inventions never become "user".
_COPY_MARK = re.compile(r"\s*\(\s*copy of ours ?(\w*)[^)]*\)?", re.IGNORECASE)

NO_VALUE = Cell(None, Origin.USER)
"""Stands in a layout beside text that is no value of the game's, such as "in play"."""


class Layout(NamedTuple):
    """A table as printed: each cell's text beside the cell, by row heading."""

    headings: list[str]
    rows: dict[str, list[tuple[str, Cell]]]

    def cells(self) -> Iterator[Cell]:
        return (cell for row in self.rows.values() for _, cell in row if cell is not NO_VALUE)


class Table(ABC, Generic[Content]):
    def __init__(self, name: str, title: str, source: Origin, corner: str) -> None:
        self.name = name
        self.title = title
        self.source = source
        self.corner = corner

    @abstractmethod
    def find_header(self, rows: Sequence[Row]) -> int: ...

    @abstractmethod
    def read(self, header: Row, body: Sequence[Row], file: str, shipped: Origin | None) -> Content:
        """`shipped` is the source of our unmarked cells, or None for a user's file."""

    @abstractmethod
    def merge(self, ours: Content, theirs: Content, copied: bool) -> Content:
        """The table in force. In a `copied` file, a value that is still ours keeps our source."""

    @abstractmethod
    def layout(self, content: Content) -> Layout: ...

    def faults(self, content: Content) -> list[str]:
        """What is wrong between values that are each valid alone."""
        return []

    def doubts(self, content: Content) -> Sequence[str]:
        """What is allowed, and may be a slip."""
        return ()

    def load_ours(self, data: bytes) -> Content:
        return self.read(*self._split(data, self.name), self.name, self.source)

    def load_theirs(self, data: bytes, file: str, ours: Content) -> Content:
        header, body = self._split(data, file)
        marks = [mark for cell in header.cells if (mark := _COPY_MARK.search(cell))]
        if marks and marks[0][1].lower() != self._fingerprint(ours):
            raise BadInput(
                f"{file} began as a copy of a {self.title} that this release no longer ships, so "
                "your values cannot be told from ours. Write ? in each cell that is not yours, "
                "then delete the bracket in the first heading"
            )
        header = Row(header.line, tuple(_COPY_MARK.sub("", cell) for cell in header.cells))
        theirs = self.read(header, body, file, None)
        # A whole table that matches our inventions is a copy, whatever its corner says.
        texts = self._texts(ours)
        unchanged = self._texts(theirs) == texts and sum(map(len, texts)) > 30
        content = self.merge(ours, theirs, copied=bool(marks) or unchanged)
        if faults := self.faults(content):
            raise BadInput(*faults[:5]).at(file)
        return content

    def export(self, content: Content, ours: Content) -> str:
        (_, *headings), *rows = self._texts(content)
        corner = self.corner
        cells = self.layout(content).cells()
        if any(cell.value is not None and cell.source is not Origin.USER for cell in cells):
            corner += (
                f" (copy of ours {self._fingerprint(ours)}: "
                "delete this bracket once every value is checked against your game)"
            )
        return join_rows([[corner, *headings], *rows])

    def _split(self, data: bytes, file: str) -> tuple[Row, Sequence[Row]]:
        with located(file):
            rows = split_rows(decode(data))
            if not rows:
                raise BadInput("the file is empty; `chinawar charts export` writes one to fill in")
            start = self.find_header(rows)
        # A title or a note may stand to the left of the table, in a column of its own.
        left = 0
        while not any(row.cells[left : left + 1] > ("",) for row in rows[start:]):
            left += 1
        header, *body = (Row(line, cells[left:] or ("",)) for line, cells in rows[start:])
        return header, body

    def _texts(self, content: Content) -> list[list[str]]:
        headings, rows = self.layout(content)
        body = ([name, *(text for text, _ in cells)] for name, cells in rows.items())
        return [[self.corner, *headings], *body]

    def _fingerprint(self, ours: Content) -> str:
        return f"v{crc32(repr(self._texts(ours)).encode()) % 10_000:04}"
