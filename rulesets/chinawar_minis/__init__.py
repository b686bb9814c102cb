"""Miniatures rules for the warlord armies of the 1920s. Programs import it as `chinawar.minis`."""

from chinawar.adjudication import Ruleset

RULESET = Ruleset(
    "minis", "Miniatures rules for the warlord armies of the 1920s", package=__name__, actions={}
)
