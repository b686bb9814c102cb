"""A referee for wargames set in China's wars of 1916-1951. Each game is a module of actions."""

from importlib import import_module
from typing import TYPE_CHECKING

from chinawar.adjudication import Action, Odds, Verdict
from chinawar.errors import BadInput, ChinawarError, FileFailure, IllegalAction

__all__ = [
    "Action",
    "BadInput",
    "ChinawarError",
    "FileFailure",
    "Game",
    "IllegalAction",
    "Odds",
    "Verdict",
]
__version__ = "0.1.0"

if TYPE_CHECKING:
    from chinawar.games import Game
else:

    def __getattr__(name: str) -> object:
        """Load a ruleset, or saved games, on first use: `import chinawar` pays for neither."""
        if name == "Game":
            return import_module("chinawar.games").Game
        try:
            return import_module(f"{__name__}.{name}")
        except ModuleNotFoundError as error:
            if error.name != f"{__name__}.{name}":
                raise
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}") from None
