"""What has been offered keeps working. `make reference` records additions."""

import json
from importlib import import_module
from pathlib import Path

import pytest


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent / "tools")
    return import_module


def missing(wanted, found):
    gaps = {place: set(names) - set(found.get(place, ())) for place, names in wanted.items()}
    return {place: names for place, names in gaps.items() if names}


def test_no_public_name_is_lost_and_each_new_one_is_recorded(tool):
    names = tool("public_names")
    promised, offered = json.loads(names.SNAPSHOT.read_text()), names.surface()
    assert not missing(promised, offered), "this breaks a promise"
    assert not missing(offered, promised), "run `make reference`"


def test_the_reference_is_current(tool):
    page = tool("reference")
    assert page.PAGE.read_text(encoding="utf-8") == page.reference(), "run `make reference`"
