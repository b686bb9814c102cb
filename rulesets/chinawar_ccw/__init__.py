"""Chinese Civil War, 1946-1949, as a chinawar plug-in. Programs import it as `chinawar.ccw`."""

from chinawar.adjudication import Ruleset
from chinawar_ccw import rulings, tables

RULESET = Ruleset(
    "ccw",
    "Chinese Civil War, 1946-1949",
    package=__name__,
    actions={
        "combat": ["Attack"],
        "retreats": ["Retreat"],
        "advance": ["Advance"],
        "guerrillas": ["RailBlock", "Suppress"],
        "movement": ["Moves"],
        "paths": ["Path"],
        "transport": ["Loads", "Airlift"],
        "zoc": ["Zoc"],
        "supply": ["Supply", "CombatSupply"],
        "isolation": ["Isolation"],
        "stacking": ["StackLimit"],
        "replacements": ["Replacements"],
        "placement": ["Place"],
        "garrisons": ["Garrison"],
        "headquarters": ["Leaders", "Abandon", "HqReturn"],
        "setup": ["Setup"],
        "sequence": ["Turn", "Doctrine"],
        "inspection": ["Check"],
        "victory": ["Capture", "Victory"],
        "notebook.declarations": ["Relieve", "SpendSupply", "NewBase", "Hq"],
    },
    charts=tables.ALL,
    rulings=rulings.ALL,
    ledger="notebook.ledger:Notebook",
    reference="reference:tables",
    sample="attack kmt 4+3 1+1 --base --leader 1",
)
