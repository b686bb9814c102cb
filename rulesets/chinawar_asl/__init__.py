"""Advanced Squad Leader, chapter G18: the Chinese. Programs import it as `chinawar.asl`."""

from chinawar.adjudication import Ruleset
from chinawar_asl import rulings, tables

RULESET = Ruleset(
    "asl",
    "Advanced Squad Leader, chapter G18: the Chinese",
    package=__name__,
    actions={
        "briefing": ["Brief"],
        "unit_changes": ["Identify", "BattleHarden", "Replace", "Deploy"],
        "morale": ["MoraleCheck"],
        "rally": ["Rally"],
        "heat_of_battle": ["HeatOfBattle"],
        "leader_creation": ["LeaderCreation"],
        "infantry_fire": ["Fire"],
        "ordnance": ["ToHit"],
        "smoke": ["Smoke"],
        "ambush": ["Ambush"],
        "close_combat": ["CloseCombat"],
        "tank_hunting": ["Paatc", "CloseCombatVehicle"],
        "radio": ["RadioContact"],
        "battery": ["BatteryAccess", "FireMissions"],
        "dare_death": ["Designate", "EndBerserk"],
        "seals": ["Reveal"],
        "charge": ["GoBerserk"],
        "movement": ["PathCost"],
        "human_wave": ["HumanWave"],
        "equipment": ["CapturedEquipment", "TemporaryCrew"],
        "victory": ["VictoryPoints"],
        "prisoners": ["NoQuarter", "MopUp"],
        "interrogation": ["Interrogate", "AskCivilians"],
    },
    charts=tables.ALL,
    rulings=rulings.ALL,
    ledger="notebook.ledger:Notebook",
    setup="notebook.new_game:NewGame",
    reference="reference:tables",
)
