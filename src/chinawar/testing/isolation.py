"""Keeping tests away from the game and the charts of whoever runs them."""

import atexit
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from tempfile import TemporaryDirectory
from unittest.mock import patch

from chinawar.tables.store import charts_folder

_THEIR_GAME = os.environ.get("CHINAWAR_GAME")
_THEIR_CHARTS = charts_folder()


@contextmanager
def apart() -> Iterator[None]:
    """Those that were in force on import are set aside. A test may still name its own."""
    changes = {}
    if _THEIR_GAME and os.environ.get("CHINAWAR_GAME") == _THEIR_GAME:
        changes["CHINAWAR_GAME"] = ""
    if charts_folder() == _THEIR_CHARTS:
        changes["CHINAWAR_CHARTS"] = _scratch()
    with patch.dict(os.environ, changes) if changes else nullcontext():
        yield


@cache
def _scratch() -> str:
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    return folder.name
