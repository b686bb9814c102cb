"""The names that `chinawar.invasion` offers."""

from chinawar_invasion.agenda import Phases, PhasesOutcome
from chinawar_invasion.air_power import AirRange, AirRangeOutcome
from chinawar_invasion.cities import City
from chinawar_invasion.combat import Assault, AssaultOutcome
from chinawar_invasion.conversion import Decommunize, DecommunizeOutcome, Target
from chinawar_invasion.diversions import Divert, DivertOutcome
from chinawar_invasion.ending import ExitNorth, ExitNorthOutcome, GameOver, GameOverOutcome
from chinawar_invasion.landing import Land, LandOutcome
from chinawar_invasion.notebook.declarations import UsLosses, UsLossesOutcome
from chinawar_invasion.notebook.ledger import Notebook
from chinawar_invasion.nuclear import Nuke, NukeOutcome
from chinawar_invasion.razing import Raze, RazeOutcome
from chinawar_invasion.reinforcing import Reinforcements, ReinforcementsOutcome
from chinawar_invasion.replacing import Replacements, ReplacementsOutcome
from chinawar_invasion.setup import Setup, SetupOutcome
from chinawar_invasion.stacks import Stacking, StackingOutcome
from chinawar_invasion.supply_lines import Supply, SupplyOutcome, SupplySource
from chinawar_invasion.terms import Army, Bombardment, DropZone, Level, Phase, Side
from chinawar_invasion.transport import Lift, LiftOutcome
from chinawar_invasion.victory import Score, ScoreOutcome

__all__ = [
    "AirRange",
    "AirRangeOutcome",
    "Army",
    "Assault",
    "AssaultOutcome",
    "Bombardment",
    "City",
    "Decommunize",
    "DecommunizeOutcome",
    "Divert",
    "DivertOutcome",
    "DropZone",
    "ExitNorth",
    "ExitNorthOutcome",
    "GameOver",
    "GameOverOutcome",
    "Land",
    "LandOutcome",
    "Level",
    "Lift",
    "LiftOutcome",
    "Notebook",
    "Nuke",
    "NukeOutcome",
    "Phase",
    "Phases",
    "PhasesOutcome",
    "Raze",
    "RazeOutcome",
    "Reinforcements",
    "ReinforcementsOutcome",
    "Replacements",
    "ReplacementsOutcome",
    "Score",
    "ScoreOutcome",
    "Setup",
    "SetupOutcome",
    "Side",
    "Stacking",
    "StackingOutcome",
    "Supply",
    "SupplyOutcome",
    "SupplySource",
    "Target",
    "UsLosses",
    "UsLossesOutcome",
]
