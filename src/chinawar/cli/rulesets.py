"""The installed rulesets, as commands find them."""

import sys

from chinawar.adjudication import Ruleset
from chinawar.adjudication.report import paragraph
from chinawar.adjudication.ruleset import load_ruleset, plug_ins
from chinawar.cli import terminal
from chinawar.errors import FileFailure


def working_rulesets() -> list[Ruleset]:
    """All that load. One that does not is reported, and stops none of the others."""
    rulesets = []
    for name in sorted(plug_ins()):
        try:
            rulesets.append(load_ruleset(name))
        except FileFailure as error:
            terminal.say(paragraph(f"Warning: {error}", terminal.width(), "yellow"), sys.stderr)
    return rulesets
