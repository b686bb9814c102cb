"""Everything that is printed passes through here, so that a user's text stays text."""

import json
import re
import shutil
import sys
from collections.abc import Callable, Iterable
from typing import Any, TextIO

from chinawar.adjudication.report import WIDTH, Line, cited, paragraph
from chinawar.adjudication.verdict import JSON_FORMAT
from chinawar.errors import ChinawarError, IllegalAction

# Control characters, the marks that reverse the direction of text, and undecodable bytes.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def width() -> int:
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else WIDTH
    return min(max(columns, 40), WIDTH)


def bar_block() -> str:
    on_screen = sys.stdout.isatty() and _encodable("█", sys.stdout) == "█"
    return "█" if on_screen else "#"


def say(lines: Iterable[Line], stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    safe = [Line(_encodable(_UNSAFE.sub(_escape, text), stream), style) for text, style in lines]
    if not stream.isatty():
        stream.write("".join(f"{line.text}\n" for line in safe))
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(file=stream, highlight=False, soft_wrap=True)
    console.print(Text("\n").join(Text(*line) for line in safe))


def say_json(data: dict[str, Any]) -> None:
    sys.stdout.write(json.dumps({"format": JSON_FORMAT, **data}) + "\n")


def answer(as_json: bool, data: dict[str, Any], lines: Callable[[int], Iterable[Line]]) -> None:
    if as_json:
        say_json(data)
    else:
        say(lines(width()))


def complain(error: ChinawarError, as_json: bool) -> None:
    if as_json:
        reasons = [reason._asdict() for reason in error.reasons]
        say_json({"error": {"kind": error.kind, "reasons": reasons}})
    elif isinstance(error, IllegalAction):
        broken = cited(((rule or "", text) for rule, text in error.reasons), width())
        say([Line("Not allowed", "bold red"), *broken], sys.stderr)
    else:
        for reason in error.reasons:
            say(paragraph(str(reason), width(), "red", lead="Error: "), sys.stderr)


def _escape(match: re.Match[str]) -> str:
    return ascii(match[0])[1:-1]


def _encodable(text: str, stream: TextIO) -> str:
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)
