"""Warlords: China in Disarray, 1916-1950. Programs import it as `chinawar.warlords`."""

from chinawar.adjudication import Ruleset
from chinawar_warlords import rulings, tables

RULESET = Ruleset(
    "warlords",
    "Warlords: China in Disarray, 1916-1950",
    package=__name__,
    actions={
        "setup": ["Setup"],
        "mapping": ["Map"],
        "sequence": ["Year"],
        "alliances": ["Ally", "BreakAlliance"],
        "famine": ["Famine"],
        "revolt": ["Revolt"],
        "aid": ["Aid"],
        "revenue": ["Province", "Tax"],
        "payments": ["Bribe", "Maintain"],
        "production": ["Produce"],
        "minors": ["Minor"],
        "japan": ["Japan", "Isolation"],
        "events": ["Events", "Elimination"],
        "war_end": ["Soviets", "Surrender"],
        "initiative": ["Initiative"],
        "politics": ["Points", "Drift"],
        "guerrillas": ["PlaceGuerrillas"],
        "guerrilla_armies": ["Accrue", "Convert"],
        "supply": ["Supply"],
        "transfer": ["Transfer"],
        "movement": ["March", "Reach"],
        "sea": ["SeaLift"],
        "battle": ["Battle"],
        "retreat": ["Retreat"],
        "capitals": ["Capital", "PlaceCapital"],
        "victory": ["Victory"],
        "unification": ["AutomaticVictory"],
    },
    charts=tables.ALL,
    rulings=rulings.ALL,
)
