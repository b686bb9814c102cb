"""Saved games: a ledger, and the record of every command that changed it."""

from chinawar.games.entries import Entry
from chinawar.games.game import Game
from chinawar.games.matches import SavedMatch
from chinawar.games.standing import Standing
from chinawar.games.verifying import Verification

__all__ = ["Entry", "Game", "SavedMatch", "Standing", "Verification"]
