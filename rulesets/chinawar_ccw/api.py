"""The names that `chinawar.ccw` offers."""

from chinawar_ccw.advance import Advance, AdvanceOutcome
from chinawar_ccw.battle import AttackOutcome
from chinawar_ccw.combat import Attack
from chinawar_ccw.forces import Force
from chinawar_ccw.garrisons import Garrison, GarrisonOutcome
from chinawar_ccw.guerrillas import RailBlock, RailBlockOutcome, Suppress, SuppressOutcome
from chinawar_ccw.headquarters import (
    Abandon,
    AbandonOutcome,
    HqReturn,
    HqReturnOutcome,
    Leaders,
    LeadersOutcome,
)
from chinawar_ccw.inspection import Check, CheckOutcome
from chinawar_ccw.isolation import Isolation, IsolationOutcome
from chinawar_ccw.movement import Moves, MovesOutcome
from chinawar_ccw.notebook.declarations import (
    Hq,
    HqOutcome,
    NewBase,
    NewBaseOutcome,
    Relieve,
    RelieveOutcome,
    SpendSupply,
    SpendSupplyOutcome,
    Whereabouts,
)
from chinawar_ccw.notebook.ledger import Notebook
from chinawar_ccw.paths import Path, PathOutcome
from chinawar_ccw.placement import Place, PlaceOutcome
from chinawar_ccw.positions import Map, Position
from chinawar_ccw.replacements import Replacements, ReplacementsOutcome
from chinawar_ccw.retreats import Retreat, RetreatOutcome
from chinawar_ccw.sequence import Doctrine, DoctrineOutcome, Turn, TurnOutcome
from chinawar_ccw.setup import Setup, SetupOutcome
from chinawar_ccw.sites import Piece
from chinawar_ccw.stacking import StackLimit, StackLimitOutcome
from chinawar_ccw.supply import CombatSupply, CombatSupplyOutcome, Supply, SupplyOutcome
from chinawar_ccw.terms import Fallback, Result, Side, Zone
from chinawar_ccw.transport import Airlift, AirliftOutcome, Loads, LoadsOutcome, Service
from chinawar_ccw.victory import Capture, CaptureOutcome, Victory, VictoryOutcome
from chinawar_ccw.war_zones import Leader
from chinawar_ccw.zoc import Zoc, ZocOutcome

__all__ = [
    "Abandon",
    "AbandonOutcome",
    "Advance",
    "AdvanceOutcome",
    "Airlift",
    "AirliftOutcome",
    "Attack",
    "AttackOutcome",
    "Capture",
    "CaptureOutcome",
    "Check",
    "CheckOutcome",
    "CombatSupply",
    "CombatSupplyOutcome",
    "Doctrine",
    "DoctrineOutcome",
    "Fallback",
    "Force",
    "Garrison",
    "GarrisonOutcome",
    "Hq",
    "HqOutcome",
    "HqReturn",
    "HqReturnOutcome",
    "Isolation",
    "IsolationOutcome",
    "Leader",
    "Leaders",
    "LeadersOutcome",
    "Loads",
    "LoadsOutcome",
    "Map",
    "Moves",
    "MovesOutcome",
    "NewBase",
    "NewBaseOutcome",
    "Notebook",
    "Path",
    "PathOutcome",
    "Piece",
    "Place",
    "PlaceOutcome",
    "Position",
    "RailBlock",
    "RailBlockOutcome",
    "Relieve",
    "RelieveOutcome",
    "Replacements",
    "ReplacementsOutcome",
    "Result",
    "Retreat",
    "RetreatOutcome",
    "Service",
    "Setup",
    "SetupOutcome",
    "Side",
    "SpendSupply",
    "SpendSupplyOutcome",
    "StackLimit",
    "StackLimitOutcome",
    "Supply",
    "SupplyOutcome",
    "Suppress",
    "SuppressOutcome",
    "Turn",
    "TurnOutcome",
    "Victory",
    "VictoryOutcome",
    "Whereabouts",
    "Zoc",
    "ZocOutcome",
    "Zone",
]
