"""The Nationalist invasion of 1951, a variant of When Tigers Fight. Programs import it as `chinawar.invasion`."""

from chinawar.adjudication import Ruleset

RULESET = Ruleset(
    "invasion",
    "The Nationalist invasion of 1951, a variant of When Tigers Fight",
    package=__name__,
    actions={},
)
