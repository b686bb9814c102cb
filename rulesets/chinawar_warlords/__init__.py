"""Warlords: China in Disarray, 1916-1950. Programs import it as `chinawar.warlords`."""

from chinawar.adjudication import Ruleset

RULESET = Ruleset(
    "warlords", "Warlords: China in Disarray, 1916-1950", package=__name__, actions={}
)
