"""The names that `chinawar.warlords` offers."""

from chinawar_warlords.campaign.automatic_victory import AutomaticVictory, AutomaticVictoryOutcome
from chinawar_warlords.campaign.elimination import Elimination, EliminationOutcome
from chinawar_warlords.campaign.events import Events, EventsOutcome
from chinawar_warlords.campaign.map import Map, MapOutcome
from chinawar_warlords.campaign.setup import Setup, SetupOutcome
from chinawar_warlords.campaign.victory import Might, Victory, VictoryOutcome
from chinawar_warlords.campaign.year import Segment, Year, YearOutcome
from chinawar_warlords.combat.battle import Battle, BattleOutcome
from chinawar_warlords.combat.retreat import Retreat, RetreatOutcome
from chinawar_warlords.combat.revolt import Revolt, RevoltOutcome
from chinawar_warlords.dates import Turn
from chinawar_warlords.economy.aid import Aid, AidOutcome
from chinawar_warlords.economy.bribe import Bribe, BribeOutcome
from chinawar_warlords.economy.fund import Fund, FundOutcome
from chinawar_warlords.economy.maintain import Maintain, MaintainOutcome
from chinawar_warlords.economy.produce import Order, Produce, ProduceOutcome
from chinawar_warlords.economy.promise import Debt, Promise, PromiseOutcome
from chinawar_warlords.economy.supply import Supply, SupplyOutcome
from chinawar_warlords.economy.tax import Tax, TaxOutcome
from chinawar_warlords.movement.march import March, MarchOutcome
from chinawar_warlords.movement.reach import Reach, ReachOutcome
from chinawar_warlords.movement.sea_lift import SeaLift, SeaLiftOutcome
from chinawar_warlords.notebook.game_only.control import Control, ControlOutcome
from chinawar_warlords.notebook.game_only.disband import Disband, DisbandOutcome
from chinawar_warlords.notebook.game_only.guerrillas import Guerrillas, GuerrillasOutcome
from chinawar_warlords.notebook.game_only.new_game import NewGame
from chinawar_warlords.notebook.game_only.special_option import SpecialOption, SpecialOptionOutcome
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.notebook.phases import Phase
from chinawar_warlords.pieces.army import Army, ArmyOutcome
from chinawar_warlords.pieces.army_names import ArmyName
from chinawar_warlords.pieces.forces import Force
from chinawar_warlords.pieces.transfer import Transfer, TransferOutcome
from chinawar_warlords.politics.alliances import AllianceOutcome, Ally, BreakAlliance
from chinawar_warlords.politics.capitals import Capital, CapitalOutcome, PlaceCapital
from chinawar_warlords.politics.drift import Drift
from chinawar_warlords.politics.initiative import Initiative, InitiativeOutcome
from chinawar_warlords.politics.points import Points
from chinawar_warlords.politics.track import Alliance, Standing, TrackOutcome
from chinawar_warlords.powers.accrue import Accrue, AccrueOutcome
from chinawar_warlords.powers.convert import Convert, ConvertOutcome
from chinawar_warlords.powers.isolation import Isolation, IsolationOutcome
from chinawar_warlords.powers.japan import Japan, JapanOutcome
from chinawar_warlords.powers.minor import Minor, MinorOutcome
from chinawar_warlords.powers.place_guerrillas import PlaceGuerrillas, PlaceGuerrillasOutcome
from chinawar_warlords.powers.soviets import Soviets, SovietsOutcome
from chinawar_warlords.powers.surrender import Surrender, SurrenderOutcome
from chinawar_warlords.provinces.famine import Famine, FamineOutcome
from chinawar_warlords.provinces.notation import Holding, Site, Tally
from chinawar_warlords.provinces.province import Province, ProvinceOutcome
from chinawar_warlords.terms import Deed, Faction, Local, Role, Scenario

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
