"""What charts and sheets share: a file of ours, perhaps one of the user's, and an export."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar
from zlib import crc32

from chinawar.errors import BadInput, located
from chinawar.files import Row, decode, join_rows, split_loosely, splittings
from chinawar.tables.cells import Cell, Origin
from chinawar.values import fold, listed, quoted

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

    @property
    def has_ours(self) -> bool:
        return any(map(_is_ours, self.cells()))

    @property
    def open_places(self) -> list[tuple[str, str]]:
        """By row and column, the cells in which an export shows no value of ours."""
        return [
            (name, heading)
            for name, row in self.rows.items()
            for heading, (_, cell) in zip(self.headings, row, strict=True)
            if cell is not NO_VALUE and not _is_ours(cell)
        ]

    @property
    def open_mark(self) -> str:
        places = self.open_places
        return f"y{crc32(repr(places).encode()) % 1_000_000:06}" if places else ""

    def is_origin_of(self, data: bytes) -> bool:
        """Whether the file began as an export with just these `open_places`."""
        mark = _COPY_MARK.search(decode(data)[0])
        return bool(mark and self.open_mark and self.open_mark in mark[0].lower())


def _is_ours(cell: Cell) -> bool:
    return cell.value is not None and cell.source is not Origin.USER


class Parts(NamedTuple):
    """A file's lines. `notes` are the titles and remarks, which are not read."""

    header: Row
    body: list[Row]
    notes: list[Row]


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
    def is_note(self, row: Row, header: Row, ours: Content) -> bool:
        """Whether a line under the headings is no row of the table, as it stands."""

    @abstractmethod
    def is_row_heading(self, text: str, ours: Content) -> bool: ...

    @abstractmethod
    def is_value(self, text: str, heading: str) -> bool:
        """Whether the text could stand under that heading, and could not be a word of a note."""

    @abstractmethod
    def merge(self, ours: Content, theirs: Content, copied: bool) -> Content:
        """The table in force. In a `copied` file, a value that is still ours keeps our source."""

    @abstractmethod
    def layout(self, content: Content) -> Layout: ...

    def faults(self, content: Content) -> list[str]:
        """What is wrong between values that are each valid alone."""
        return []

    @abstractmethod
    def doubts(self, content: Content) -> Sequence[str]:
        """What is allowed, and may be a slip."""

    @abstractmethod
    def doubting(self, content: Content, doubts: Sequence[str]) -> Content:
        """The content with more doubts."""

    def added_rows(self, content: Content, ours: Content) -> list[str]:
        """The rows that the user has added to ours."""
        return []

    def key_place(self, header: Row) -> int:
        """The column that names the rows. Some charts print the roll on the right."""
        names = [fold(text) for text in header.cells]
        return names.index(fold(self.corner)) if fold(self.corner) in names else 0

    def load_ours(self, data: bytes) -> Content:
        header, body, _ = self._split(data.decode(), self.name)
        return self.read(header, body, self.name, self.source)

    def load_theirs(self, data: bytes, file: str, ours: Content, trusting: bool = False) -> Content:
        """If `trusting`, every value in the file is the user's, though it is a copy of ours."""
        with located(file):
            text, code_page = decode(data)
        header, body, notes = self._split(text, file)
        marks = [mark for cell in header.cells if (mark := _COPY_MARK.search(cell))]
        if marks and marks[0][1].lower() != self._fingerprint(ours):
            raise BadInput(
                f"{file} began as a copy of a {self.title} that this release no longer ships, so "
                "your values cannot be told from ours. Write ? in each cell that is not yours, "
                "then delete the bracket in the first heading"
            )
        header = Row(header.line, tuple(_COPY_MARK.sub("", cell) for cell in header.cells))
        header, body, notes = self._sort_out(Parts(header, body, notes), ours)
        doubts = list(self._data_among(notes, header, file, ours))
        theirs = self.read(header, body, file, None)
        is_copy = bool(marks) or self._is_copy(theirs, ours)
        content = self.merge(ours, theirs, copied=is_copy and not trusting)
        if faults := self.faults(content):
            raise BadInput(*faults[:5]).at(file)
        if code_page and (odd := [n for n in self.added_rows(content, ours) if not n.isascii()]):
            doubts.append(
                f"your {self.title}, read as {code_page}, adds {listed(odd[:5])}; "
                "save it as UTF-8 to be sure of the names"
            )
        return self.doubting(content, doubts)

    def _is_copy(self, theirs: Content, ours: Content) -> bool:
        """A whole table that matches ours is a copy, whatever its corner says."""
        texts = self._texts(ours)
        return self._texts(theirs) == texts and sum(map(len, texts)) > 30

    def remarks(self, data: bytes, file: str, ours: Content) -> Iterator[str]:
        """How a sound file of the user's was read, for its owner to check."""
        content, (text, code_page) = self.load_theirs(data, file, ours), decode(data)
        if code_page:
            yield f"it is not in Unicode, and was read as {code_page}"
        if added := self.added_rows(content, ours):
            yield f"it adds {listed(added)}"
        if notes := [row.line for row in self._sort_out(self._split(text, file), ours).notes]:
            yield f"titles and notes, which are not read, are on line {listed(notes)}"
        if (
            not _COPY_MARK.search(text)
            and self._is_copy(content, ours)
            and self.layout(content).has_ours
        ):
            yield (
                "it matches ours in every value, so it counts as a copy even with no bracket; "
                "a value that you enter with `chinawar charts set` is yours"
            )

    def export(self, content: Content, ours: Content) -> str:
        (_, *headings), *rows = self._texts(self._for_export(content, ours))
        corner = self.corner
        if (layout := self.layout(content)).has_ours:
            marks = filter(None, [self._fingerprint(ours), layout.open_mark])
            corner += (
                f" (copy of ours {' '.join(marks)}: "
                "delete this bracket once every value is checked against your game)"
            )
        return join_rows([[corner, *headings], *rows])

    def _for_export(self, content: Content, ours: Content) -> Content:
        return content

    def _split(self, text: str, file: str) -> Parts:
        with located(file):
            rows, start = self._rows_and_header(text)
        # A title or a note may stand to the left of the table, in a column of its own.
        left = 0
        while not any(row.cells[left : left + 1] > ("",) for row in rows[start:]):
            left += 1
        header, *body = (Row(line, cells[left:] or ("",)) for line, cells in rows[start:])
        return Parts(header, body, rows[:start])

    def _rows_and_header(self, text: str) -> tuple[list[Row], int]:
        """The first way of splitting the text that shows this table's headings."""
        tried = []
        for rows in splittings(text):
            if not rows:
                raise BadInput("the file is empty; `chinawar charts export` writes one to fill in")
            with suppress(BadInput):
                return rows, self.find_header(rows)
            tried.append(rows)
        rows = max(tried, key=lambda each: sum(len(row.cells) > 1 for row in each))
        return rows, self.find_header(rows)  # whose error is of the likeliest splitting

    def _sort_out(self, parts: Parts, ours: Content) -> Parts:
        """Set the notes aside, but for a whole row that was only typed with other separators."""
        header, body, notes = parts.header, [], list(parts.notes)
        for row in parts.body:
            if not self.is_note(row, header, ours):
                body.append(row)
            elif whole := [
                again
                for again in split_loosely(row)
                if all(self._likeness(again, header, ours)) and _width(again) == _width(header)
            ]:
                body.append(Row(row.line, whole[0].cells + header.cells[_width(header) :]))
            else:
                notes.append(row)
        return Parts(header, body, notes)

    def _data_among(
        self, notes: Sequence[Row], header: Row, file: str, ours: Content
    ) -> Iterator[str]:
        """Refuse a note that is surely a row gone wrong, and question one that may be."""
        for note in notes:
            text, doubtful = quoted(" ".join(filter(None, note.cells))), False
            cure = "lay it out as the other rows are, under the headings, or start it with '# '"
            for row in split_loosely(note):
                has_heading, has_values = self._likeness(row, header, ours)
                if has_heading and has_values:
                    raise BadInput(f"{file}, line {note.line}: {text} looks like a row; {cure}")
                doubtful = doubtful or (has_values and _width(row) == _width(header))
            if doubtful:
                yield f"line {note.line} of your {self.title}, {text}, is not read; {cure}"

    def _likeness(self, row: Row, header: Row, ours: Content) -> tuple[bool, bool]:
        """Whether it has a row's heading, and whether most of its other cells are values."""
        key, cells = self.key_place(header), dict(enumerate(row.cells))
        headings = dict(enumerate(header.cells))
        name = cells.pop(key, "")
        values = sum(self.is_value(text, headings.get(i, "")) for i, text in cells.items())
        return bool(name) and self.is_row_heading(name, ours), 2 * values > len(cells)

    def _texts(self, content: Content) -> list[list[str]]:
        headings, rows = self.layout(content)
        body = ([name, *(text for text, _ in cells)] for name, cells in rows.items())
        return [[self.corner, *headings], *body]

    def _fingerprint(self, ours: Content) -> str:
        return f"v{crc32(repr(self._texts(ours)).encode()) % 10_000:04}"


def _width(row: Row) -> int:
    """Less any empty cells at its end."""
    return max((place for place, text in enumerate(row.cells, 1) if text), default=0)
