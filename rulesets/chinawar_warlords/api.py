"""The names that `chinawar.warlords` offers."""

from chinawar_warlords.aid import Aid, AidOutcome
from chinawar_warlords.alliances import AllianceOutcome, Ally, BreakAlliance
from chinawar_warlords.battle import Battle
from chinawar_warlords.capitals import Capital, CapitalOutcome, PlaceCapital
from chinawar_warlords.dates import Turn
from chinawar_warlords.events import Elimination, EliminationOutcome, Events, EventsOutcome
from chinawar_warlords.famine import Famine, FamineOutcome
from chinawar_warlords.forces import Force
from chinawar_warlords.guerrilla_armies import Accrue, AccrueOutcome, Convert, ConvertOutcome
from chinawar_warlords.guerrillas import PlaceGuerrillas, PlaceGuerrillasOutcome
from chinawar_warlords.holdings import Holding
from chinawar_warlords.initiative import Initiative, InitiativeOutcome
from chinawar_warlords.japan import Isolation, IsolationOutcome, Japan, JapanOutcome
from chinawar_warlords.mapping import Map, MapOutcome
from chinawar_warlords.minors import Minor, MinorOutcome
from chinawar_warlords.movement import March, MarchOutcome, Reach, ReachOutcome
from chinawar_warlords.naming import ArmyName
from chinawar_warlords.notebook.armies import (
    Army,
    ArmyOutcome,
    Disband,
    DisbandOutcome,
    Guerrillas,
    GuerrillasOutcome,
)
from chinawar_warlords.notebook.declarations import (
    Control,
    ControlOutcome,
    Fund,
    FundOutcome,
    Promise,
    PromiseOutcome,
    SpecialOption,
    SpecialOptionOutcome,
)
from chinawar_warlords.notebook.ledger import Debt, Notebook
from chinawar_warlords.notebook.new_game import NewGame
from chinawar_warlords.notebook.phases import Phase
from chinawar_warlords.payments import Bribe, BribeOutcome, Maintain, MaintainOutcome
from chinawar_warlords.places import Site, Tally
from chinawar_warlords.politics import Drift, Points, TrackOutcome
from chinawar_warlords.production import Order, Produce, ProduceOutcome
from chinawar_warlords.results import BattleOutcome
from chinawar_warlords.retreat import Retreat, RetreatOutcome
from chinawar_warlords.revenue import Province, ProvinceOutcome, Tax, TaxOutcome
from chinawar_warlords.revolt import Revolt, RevoltOutcome
from chinawar_warlords.sea import SeaLift, SeaLiftOutcome
from chinawar_warlords.sequence import Segment, Year, YearOutcome
from chinawar_warlords.setup import Setup, SetupOutcome
from chinawar_warlords.standings import Alliance, Standing
from chinawar_warlords.supply import Supply, SupplyOutcome
from chinawar_warlords.terms import Deed, Faction, Local, Role, Scenario
from chinawar_warlords.transfer import Transfer, TransferOutcome
from chinawar_warlords.unification import AutomaticVictory, AutomaticVictoryOutcome
from chinawar_warlords.victory import Might, Victory, VictoryOutcome
from chinawar_warlords.war_end import Soviets, SovietsOutcome, Surrender, SurrenderOutcome

__all__ = [
    "Accrue",
    "AccrueOutcome",
    "Aid",
    "AidOutcome",
    "Alliance",
    "AllianceOutcome",
    "Ally",
    "Army",
    "ArmyName",
    "ArmyOutcome",
    "AutomaticVictory",
    "AutomaticVictoryOutcome",
    "Battle",
    "BattleOutcome",
    "BreakAlliance",
    "Bribe",
    "BribeOutcome",
    "Capital",
    "CapitalOutcome",
    "Control",
    "ControlOutcome",
    "Convert",
    "ConvertOutcome",
    "Debt",
    "Deed",
    "Disband",
    "DisbandOutcome",
    "Drift",
    "Elimination",
    "EliminationOutcome",
    "Events",
    "EventsOutcome",
    "Faction",
    "Famine",
    "FamineOutcome",
    "Force",
    "Fund",
    "FundOutcome",
    "Guerrillas",
    "GuerrillasOutcome",
    "Holding",
    "Initiative",
    "InitiativeOutcome",
    "Isolation",
    "IsolationOutcome",
    "Japan",
    "JapanOutcome",
    "Local",
    "Maintain",
    "MaintainOutcome",
    "Map",
    "MapOutcome",
    "March",
    "MarchOutcome",
    "Might",
    "Minor",
    "MinorOutcome",
    "NewGame",
    "Notebook",
    "Order",
    "Phase",
    "PlaceCapital",
    "PlaceGuerrillas",
    "PlaceGuerrillasOutcome",
    "Points",
    "Produce",
    "ProduceOutcome",
    "Promise",
    "PromiseOutcome",
    "Province",
    "ProvinceOutcome",
    "Reach",
    "ReachOutcome",
    "Retreat",
    "RetreatOutcome",
    "Revolt",
    "RevoltOutcome",
    "Role",
    "Scenario",
    "SeaLift",
    "SeaLiftOutcome",
    "Segment",
    "Setup",
    "SetupOutcome",
    "Site",
    "Soviets",
    "SovietsOutcome",
    "SpecialOption",
    "SpecialOptionOutcome",
    "Standing",
    "Supply",
    "SupplyOutcome",
    "Surrender",
    "SurrenderOutcome",
    "Tally",
    "Tax",
    "TaxOutcome",
    "TrackOutcome",
    "Transfer",
    "TransferOutcome",
    "Turn",
    "Victory",
    "VictoryOutcome",
    "Year",
    "YearOutcome",
]
