"""Miniatures rules for the warlord armies of the 1920s. Programs import it as `chinawar.minis`."""

from chinawar.adjudication import Ruleset
from chinawar_minis import rulings, tables

RULESET = Ruleset(
    "minis",
    "Miniatures rules for the warlord armies of the 1920s",
    package=__name__,
    actions={
        "sequence": ["Initiative"],
        "movement": ["Move"],
        "morale": ["Morale"],
        "fire": ["Fire"],
        "charges": ["Charge", "Contact", "Melee"],
        "aircraft": ["Spot", "Strafe"],
        "bombing": ["Bomb", "BombEffect"],
        "train_damage": ["TrainDamage"],
        "flanking": ["Flank"],
        "ranges": ["Ranges"],
        "notebook.declarations": ["Enlist"],
    },
    charts=tables.ALL,
    rulings=rulings.ALL,
    ledger="notebook.ledger:Notebook",
    setup="notebook.new_game:NewGame",
    reference="reference:tables",
)
