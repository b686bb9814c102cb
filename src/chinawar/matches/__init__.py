"""Matches: chinawar holds every piece, offers only legal orders, and does the rest itself."""

from chinawar.matches.boards import Board, HexBoard, Token, Town
from chinawar.matches.changing import evolve
from chinawar.matches.computers import Computer, Thought
from chinawar.matches.match import Match
from chinawar.matches.orders import WAIT, Order
from chinawar.matches.players import Player, computer_player, random_player
from chinawar.matches.rules import MatchRules
from chinawar.matches.simulation import Sample, Simulation, Variant, simulate
from chinawar.matches.umpire import Umpire
from chinawar.matches.views import View

__all__ = [
    "WAIT",
    "Board",
    "Computer",
    "HexBoard",
    "Match",
    "MatchRules",
    "Order",
    "Player",
    "Sample",
    "Simulation",
    "Thought",
    "Token",
    "Town",
    "Umpire",
    "Variant",
    "View",
    "computer_player",
    "evolve",
    "random_player",
    "simulate",
]
