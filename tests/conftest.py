import importlib
import pkgutil
import re
import signal

import pytest
from hypothesis import settings

# Hypothesis draws on the constants of whichever of our modules are loaded. Loading them all first
# gives a test the same examples alone as in the whole suite, in any order.
for package in [
    found.name for found in pkgutil.iter_modules() if found.name.startswith("chinawar")
]:
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)

settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")

# A suite started in the background ignores Ctrl-C, and so would every process that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Keep every test away from the charts and games of whoever runs it."""
    monkeypatch.setenv("CHINAWAR_CHARTS", str(tmp_path / "default charts"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.delenv("CHINAWAR_GAME", raising=False)
    monkeypatch.delenv("COLUMNS", raising=False)
    monkeypatch.chdir(tmp_path)


SCRAPS = [
    *"+-:@=,;./x0169 \"'{}[]#?\n\t\\½²٣雪\x1b",
    *("", "", "-1", "00", "99", "999999", "9" * 5000, "1e9", "nan", "1/0", "0.5", "none", "all"),
    *("{0}", "[/b]", "true", "[]", "{}", "[[x]]", "\udc80"),
]


def _spoiled(random, text):
    parts = re.findall(r"\w+|\W", text) or [""]
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(parts))
        scrap = random.choice(random.choice([SCRAPS, parts]))
        parts[at] = random.choice([scrap, parts[at] + scrap, parts[at] * 2])
    return "".join(parts)


@pytest.fixture
def spoiled():
    """A function that spoils a good text in a few places."""
    return _spoiled
