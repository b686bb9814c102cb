"""Chinese Civil War, 1946-1949, as a chinawar plug-in. Programs import it as `chinawar.ccw`."""

from chinawar.adjudication import Ruleset
from chinawar_ccw import rulings, tables

RULESET = Ruleset(
    "ccw",
    "Chinese Civil War, 1946-1949",
    package=__name__,
    actions={"combat": ["Attack"]},
    charts=tables.ALL,
    rulings=rulings.ALL,
)
