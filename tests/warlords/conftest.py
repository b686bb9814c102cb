import pytest

from chinawar.testing import Playthrough
from chinawar_warlords import RULESET


@pytest.fixture
def new_game():
    def start(setup="", at=()):
        """`at` is a year and a phase, and perhaps an OP Turn, to jump to."""
        table = Playthrough(RULESET, "test.game", setup)
        for name, value in zip(("year", "phase", "turn"), at, strict=False):
            table(f"set {name} {value}")
        return table

    return start
