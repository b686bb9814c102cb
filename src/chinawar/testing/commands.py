"""Run a command line inside the test's own process."""

import json
import shlex
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import Any, NamedTuple
from unittest.mock import patch

from chinawar.cli import main
from chinawar.testing.isolation import apart


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self) -> Any:
        """The one object that `--json` printed."""
        return json.loads(self.out)

    @property
    def words(self) -> str:
        """All that was printed, as one line, so that a test need not know where it wrapped."""
        return " ".join(f"{self.out} {self.err}".split())


@apart()
def run(line: str | Sequence[str], typed: str = "") -> Ran:
    """Run what follows `chinawar`, with `typed` piped in."""
    out, err = StringIO(), StringIO()
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", StringIO(typed)):
        status = main(shlex.split(line) if isinstance(line, str) else line)
    return Ran(status, out.getvalue(), err.getvalue())
