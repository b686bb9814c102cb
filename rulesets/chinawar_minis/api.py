"""The names that `chinawar.minis` offers."""

from chinawar_minis.aircraft import Spot, SpotOutcome, Strafe
from chinawar_minis.bombing import Bomb, BombEffect, BombOutcome
from chinawar_minis.casualties import FireOutcome
from chinawar_minis.charges import Charge, Contact, Melee
from chinawar_minis.clashes import MeleeOutcome
from chinawar_minis.fire import Fire
from chinawar_minis.flanking import Flank, FlankOutcome
from chinawar_minis.marching import MoveOutcome
from chinawar_minis.morale import Morale
from chinawar_minis.movement import Move
from chinawar_minis.notebook.declarations import Enlist, EnlistOutcome
from chinawar_minis.notebook.ledger import Notebook
from chinawar_minis.notebook.new_game import Roster
from chinawar_minis.notebook.phases import Phase
from chinawar_minis.notebook.roster import Aim, Record
from chinawar_minis.ranges import Ranges, RangesOutcome
from chinawar_minis.sequence import Commander, Initiative, InitiativeOutcome
from chinawar_minis.stands import Stands
from chinawar_minis.terms import Fate, Height, Kind, Owed, Side, Sighting, Trait, Weapon
from chinawar_minis.train_damage import TrainDamage, TrainDamageOutcome
from chinawar_minis.trains import Mishap, Mount, Post, Train, TrainStrength, Turret
from chinawar_minis.units import Unit

__all__ = [
    "Aim",
    "Bomb",
    "BombEffect",
    "BombOutcome",
    "Charge",
    "Commander",
    "Contact",
    "Enlist",
    "EnlistOutcome",
    "Fate",
    "Fire",
    "FireOutcome",
    "Flank",
    "FlankOutcome",
    "Height",
    "Initiative",
    "InitiativeOutcome",
    "Kind",
    "Melee",
    "MeleeOutcome",
    "Mishap",
    "Morale",
    "Mount",
    "Move",
    "MoveOutcome",
    "Notebook",
    "Owed",
    "Phase",
    "Post",
    "Ranges",
    "RangesOutcome",
    "Record",
    "Roster",
    "Side",
    "Sighting",
    "Spot",
    "SpotOutcome",
    "Stands",
    "Strafe",
    "Train",
    "TrainDamage",
    "TrainDamageOutcome",
    "TrainStrength",
    "Trait",
    "Turret",
    "Unit",
    "Weapon",
]
