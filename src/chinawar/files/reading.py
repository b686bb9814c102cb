"""From a path to text, whichever editor saved it."""

import codecs
import os
import re
import unicodedata
from pathlib import Path
from typing import Any

from chinawar.errors import BadInput, FileFailure, located

MAX_BYTES = 2_000_000
MAX_ENTRIES = 50_000

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f\u3000"), " ")
_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')


def read_if_present(path: str | Path) -> bytes | None:
    """The file's content, or None if there is no such file."""
    try:
        os.stat(path)  # noqa: PTH116 - it fails sooner than opening, and most users have no chart
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise FileFailure(f"cannot read {path}: {cause}") from None
    if len(content) > MAX_BYTES:
        raise BadInput(f"{path} is over the limit of {MAX_BYTES:,} bytes; is it the right file?")
    return content


def read_bytes(path: Path) -> bytes:
    content = read_if_present(path)
    if content is None:
        raise FileFailure(f"there is no file {path}; check its name and folder")
    return content


def decode(content: bytes) -> str:
    """The text, with plain spaces and line ends and without invisible marks."""
    if content.startswith(_NOT_TEXT):
        raise BadInput("this is a workbook, document or picture; save it as CSV or plain text")
    try:
        text = content.decode(_encoding(content))
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    if "\0" in text:
        raise BadInput("this is not a text file; save it as CSV or plain text, in UTF-8")
    text = unicodedata.normalize("NFC", text)
    return re.sub(r"\r+\n?" if "\r\r\n" in text else r"\r\n?", "\n", text).translate(
        _INVISIBLE | _SPACES
    )


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    if content[1::2].count(0) > len(content) // 4:
        return "utf-16-le"
    if content[0::2].count(0) > len(content) // 4:
        return "utf-16-be"
    return "utf-8"


def read_toml(path: Path) -> dict[str, Any]:
    content = read_bytes(path)
    with located(str(path)):
        return parse_toml(decode(content))


def parse_toml(text: str) -> dict[str, Any]:
    import tomllib  # slow to load, and most commands read no TOML

    if max(map(text.count, ",=[")) > MAX_ENTRIES:
        raise BadInput(f"it has over {MAX_ENTRIES:,} entries; is it the right file?")
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            # Word processors curl quotes. Inside a valid file they are the user's own text.
            return tomllib.loads(text.translate(_QUOTES))
    except RecursionError:
        raise BadInput("its brackets are nested too deeply") from None
    except ValueError as error:
        raise BadInput(
            f"not valid TOML: {error}. Each entry is name = value, "
            'with text and labels in quotes, as in hex = "0505"'
        ) from None
