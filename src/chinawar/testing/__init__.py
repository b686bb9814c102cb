"""The checks that every ruleset must pass, ours and anyone's. They need `chinawar[testing]`."""

from chinawar.testing.cases import Case, load_cases
from chinawar.testing.commands import Ran, run
from chinawar.testing.contract import check_action
from chinawar.testing.games import check_game
from chinawar.testing.index import check_ruleset

__all__ = ["Case", "Ran", "check_action", "check_game", "check_ruleset", "load_cases", "run"]
