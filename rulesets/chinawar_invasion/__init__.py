"""The Nationalist invasion of 1951 as a plug-in. Programs import it as `chinawar.invasion`."""

from chinawar.adjudication import Ruleset
from chinawar_invasion import rulings, tables

RULESET = Ruleset(
    "invasion",
    "The Nationalist invasion of 1951, a variant of When Tigers Fight",
    package=__name__,
    actions={
        "setup": ["Setup"],
        "agenda": ["Phases"],
        "razing": ["Raze"],
        "nuclear": ["Nuke"],
        "conversion": ["Decommunize"],
        "replacing": ["Replacements"],
        "reinforcing": ["Reinforcements"],
        "diversions": ["Divert"],
        "transport": ["Lift"],
        "landing": ["Land"],
        "combat": ["Assault"],
        "notebook.declarations": ["UsLosses"],
        "supply_lines": ["Supply"],
        "air_power": ["AirRange"],
        "stacks": ["Stacking"],
        "ending": ["ExitNorth", "GameOver"],
        "victory": ["Score"],
    },
    charts=tables.ALL,
    rulings=rulings.ALL,
    ledger="notebook.ledger:Notebook",
    reference="reference:tables",
)
