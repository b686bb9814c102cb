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
    "Match",
    "Odds",
    "Verdict",
    "run",
    "schema",
]
__version__ = "0.2.0"

if TYPE_CHECKING:
    from chinawar.games import Game
    from chinawar.matches import Match
    from chinawar.service.running import run
    from chinawar.service.schemas import schema
else:
    _LATER = {
        "Game": "games",
        "Match": "matches",
        "run": "service.running",
        "schema": "service.schemas",
    }

    def __getattr__(name: str) -> object:
        """Load a ruleset, or saved games, on first use: `import chinawar` pays for neither."""
        if name in _LATER:
            return getattr(import_module(f"{__name__}.{_LATER[name]}"), name)
        try:
            return import_module(f"{__name__}.{name}")
        except ModuleNotFoundError as error:
            if error.name != f"{__name__}.{name}":
                raise
        from chinawar.adjudication.ruleset import plug_in_module, plug_ins

        if name not in plug_ins():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return plug_in_module(name)
