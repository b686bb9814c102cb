from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from chinawar.adjudication.ruleset import plug_ins


@pytest.fixture
def toy(monkeypatch):
    """Install the ruleset in toy/, which has one of everything that a ledger can do."""
    monkeypatch.syspath_prepend(Path(__file__).parent)
    monkeypatch.setitem(plug_ins(), "toy", EntryPoint("toy", "toy:RULESET", "chinawar.rulesets"))
