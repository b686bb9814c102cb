"""The names that `chinawar.ccw` offers."""

from chinawar_ccw.board.look import Look, LookOutcome
from chinawar_ccw.board.map import Map
from chinawar_ccw.board.position import Position
from chinawar_ccw.board.stack_limit import StackLimit, StackLimitOutcome
from chinawar_ccw.board.zoc import Zoc, ZocOutcome
from chinawar_ccw.campaign.capture import Capture, CaptureOutcome
from chinawar_ccw.campaign.check import Check, CheckOutcome
from chinawar_ccw.campaign.doctrine import Doctrine, DoctrineOutcome
from chinawar_ccw.campaign.setup import Setup, SetupOutcome
from chinawar_ccw.campaign.turn import Turn, TurnOutcome
from chinawar_ccw.campaign.victory import Victory, VictoryOutcome
from chinawar_ccw.combat.advance import Advance, AdvanceOutcome
from chinawar_ccw.combat.attack import Attack
from chinawar_ccw.combat.battle import AttackOutcome
from chinawar_ccw.combat.retreat import Retreat, RetreatOutcome
from chinawar_ccw.combat.suppress import Suppress, SuppressOutcome
from chinawar_ccw.movement.airlift import Airlift, AirliftOutcome, Service
from chinawar_ccw.movement.loads import Loads, LoadsOutcome
from chinawar_ccw.movement.moves import Moves, MovesOutcome
from chinawar_ccw.movement.path import Path, PathOutcome
from chinawar_ccw.movement.rail_block import RailBlock, RailBlockOutcome
from chinawar_ccw.notebook.ledger import Notebook
from chinawar_ccw.pieces.abandon import Abandon, AbandonOutcome
from chinawar_ccw.pieces.forces import Force
from chinawar_ccw.pieces.hq import Hq, HqOutcome, Whereabouts
from chinawar_ccw.pieces.hq_return import HqReturn, HqReturnOutcome
from chinawar_ccw.pieces.leaders import Leaders, LeadersOutcome
from chinawar_ccw.pieces.war_zones import Leader
from chinawar_ccw.reinforcements.garrison import Garrison, GarrisonOutcome
from chinawar_ccw.reinforcements.new_base import NewBase, NewBaseOutcome
from chinawar_ccw.reinforcements.place import Piece, Place, PlaceOutcome
from chinawar_ccw.reinforcements.replacements import Replacements, ReplacementsOutcome
from chinawar_ccw.supply.combat_supply import CombatSupply, CombatSupplyOutcome
from chinawar_ccw.supply.isolation import Isolation, IsolationOutcome
from chinawar_ccw.supply.relieve import Relieve, RelieveOutcome
from chinawar_ccw.supply.spend_supply import SpendSupply, SpendSupplyOutcome
from chinawar_ccw.supply.supply import Supply, SupplyOutcome
from chinawar_ccw.terms import Fallback, Result, Side, Zone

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
    "Look",
    "LookOutcome",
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
