"""Advanced Squad Leader, chapter G18: the Chinese. Programs import it as `chinawar.asl`."""

from chinawar.adjudication import Ruleset

RULESET = Ruleset(
    "asl", "Advanced Squad Leader, chapter G18: the Chinese", package=__name__, actions={}
)
