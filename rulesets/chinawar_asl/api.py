"""The names that `chinawar.asl` offers."""

from chinawar_asl.ambush import Ambush, AmbushOutcome, AmbushTerrain, Role
from chinawar_asl.battery import (
    BatteryAccess,
    BatteryAccessOutcome,
    Chit,
    FireMissions,
    FireMissionsOutcome,
)
from chinawar_asl.briefing import Brief, BriefOutcome
from chinawar_asl.charge import GoBerserk, GoBerserkOutcome, Marker
from chinawar_asl.close_combat import CloseCombat, CloseCombatOutcome
from chinawar_asl.companions import Companion
from chinawar_asl.counters import Counter, Lot
from chinawar_asl.dare_death import Designate, DesignateOutcome, EndBerserk, EndBerserkOutcome
from chinawar_asl.equipment import (
    CapturedEquipment,
    CapturedEquipmentOutcome,
    Equipment,
    Start,
    TemporaryCrew,
    TemporaryCrewOutcome,
)
from chinawar_asl.heat_of_battle import Heat, HeatOfBattle, HeatOfBattleOutcome
from chinawar_asl.human_wave import HumanWave, HumanWaveOutcome
from chinawar_asl.infantry_fire import Fire, FireOutcome
from chinawar_asl.interrogation import AskCivilians, Information, Interrogate, InterrogationOutcome
from chinawar_asl.kill_numbers import CombatResult
from chinawar_asl.leader_creation import LeaderCreation, LeaderCreationOutcome
from chinawar_asl.morale import MoraleCheck, MoraleCheckOutcome
from chinawar_asl.movement import PathCost, PathCostOutcome
from chinawar_asl.notebook.ledger import Chits, Notebook
from chinawar_asl.notebook.new_game import NewGame
from chinawar_asl.notebook.phases import Phase, Side
from chinawar_asl.ordnance import Ammunition, Barrel, Ordnance, TargetType, ToHit, ToHitOutcome
from chinawar_asl.parties import Party, Trait
from chinawar_asl.pieces import Condition, Piece
from chinawar_asl.prisoners import MopUp, MopUpOutcome, NoQuarter, NoQuarterOutcome
from chinawar_asl.radio import RadioContact, RadioContactOutcome
from chinawar_asl.rally import Rally, RallyOutcome, RallyTerrain
from chinawar_asl.rolls import Modifier
from chinawar_asl.seals import Reveal, RevealOutcome
from chinawar_asl.smoke import Smoke, SmokeOutcome
from chinawar_asl.tables import Effect, FireResult
from chinawar_asl.tank_hunting import (
    CloseCombatVehicle,
    CloseCombatVehicleOutcome,
    Paatc,
    PaatcOutcome,
    VehicleFate,
)
from chinawar_asl.terms import Army, CombatOdds, Leader, Nation, SquadType
from chinawar_asl.unit_changes import (
    BattleHarden,
    Deploy,
    DeployOutcome,
    ExchangeOutcome,
    Identify,
    IdentifyOutcome,
    Replace,
)
from chinawar_asl.units import Kind, Quality
from chinawar_asl.victory import Prize, VictoryPoints, VictoryPointsOutcome

__all__ = [
    "Ambush",
    "AmbushOutcome",
    "AmbushTerrain",
    "Ammunition",
    "Army",
    "AskCivilians",
    "Barrel",
    "BatteryAccess",
    "BatteryAccessOutcome",
    "BattleHarden",
    "Brief",
    "BriefOutcome",
    "CapturedEquipment",
    "CapturedEquipmentOutcome",
    "Chit",
    "Chits",
    "CloseCombat",
    "CloseCombatOutcome",
    "CloseCombatVehicle",
    "CloseCombatVehicleOutcome",
    "CombatOdds",
    "CombatResult",
    "Companion",
    "Condition",
    "Counter",
    "Deploy",
    "DeployOutcome",
    "Designate",
    "DesignateOutcome",
    "Effect",
    "EndBerserk",
    "EndBerserkOutcome",
    "Equipment",
    "ExchangeOutcome",
    "Fire",
    "FireMissions",
    "FireMissionsOutcome",
    "FireOutcome",
    "FireResult",
    "GoBerserk",
    "GoBerserkOutcome",
    "Heat",
    "HeatOfBattle",
    "HeatOfBattleOutcome",
    "HumanWave",
    "HumanWaveOutcome",
    "Identify",
    "IdentifyOutcome",
    "Information",
    "Interrogate",
    "InterrogationOutcome",
    "Kind",
    "Leader",
    "LeaderCreation",
    "LeaderCreationOutcome",
    "Lot",
    "Marker",
    "Modifier",
    "MopUp",
    "MopUpOutcome",
    "MoraleCheck",
    "MoraleCheckOutcome",
    "Nation",
    "NewGame",
    "NoQuarter",
    "NoQuarterOutcome",
    "Notebook",
    "Ordnance",
    "Paatc",
    "PaatcOutcome",
    "Party",
    "PathCost",
    "PathCostOutcome",
    "Phase",
    "Piece",
    "Prize",
    "Quality",
    "RadioContact",
    "RadioContactOutcome",
    "Rally",
    "RallyOutcome",
    "RallyTerrain",
    "Replace",
    "Reveal",
    "RevealOutcome",
    "Role",
    "Side",
    "Smoke",
    "SmokeOutcome",
    "SquadType",
    "Start",
    "TargetType",
    "TemporaryCrew",
    "TemporaryCrewOutcome",
    "ToHit",
    "ToHitOutcome",
    "Trait",
    "VehicleFate",
    "VictoryPoints",
    "VictoryPointsOutcome",
]
