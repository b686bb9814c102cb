"""Mutation testing: `python tools/mutation PART [FILE...] [--fresh]`.

PART is a ruleset or one of `PARTS`. It prints each mutant that the part's tests let through, and
the score. Work is kept in `.mutation/`, so that after adding a test only that test is tried, and
only on the survivors; `--fresh` starts again. It needs `pip install ".[mutation]"`, and fork.
"""

import argparse
import shelve
import sys
import tempfile
from pathlib import Path

import pytest
from filelock import FileLock
from trials import Trials

ROOT = Path(__file__).parents[2]
PARTS = {
    "dice": ("chinawar.dice", "core/test_dice.py core/test_reported.py core/test_asking.py"),
    "tables": (
        "chinawar.tables",
        "core/test_tables.py core/test_chart_files.py core/test_lookups.py core/test_asking.py"
        " core/test_own_charts.py",
    ),
    "ccw.match": ("chinawar_ccw.match", "ccw/match"),
    "warlords.match": ("chinawar_warlords.match", "warlords/match core/test_own_charts.py"),
    "matches": ("chinawar.matches", "core/test_match_values.py */match"),
    "guards": ("chinawar.web", "web/test_guards.py"),
}
"""Each with its package, and where its tests are."""
GUARDS = ("guards.py", "keys.py")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("part")
    parser.add_argument("files", nargs="*", help="only the files whose paths end so")
    parser.add_argument("--fresh", action="store_true")
    asked = parser.parse_args()
    package, places = PARTS.get(asked.part, (f"chinawar_{asked.part}", asked.part))
    tests = [path for place in places.split() for path in (ROOT / "tests").glob(place)]
    files = asked.files or GUARDS * (asked.part == "guards")
    if Path("/dev/shm").is_dir():
        tempfile.tempdir = "/dev/shm"  # saved games wait for the disk
    (ROOT / ".mutation").mkdir(exist_ok=True)
    with (
        FileLock(ROOT / ".mutation" / f"{asked.part}.lock"),
        shelve.open(str(ROOT / ".mutation" / asked.part), "n" if asked.fresh else "c") as kept,
        tempfile.TemporaryDirectory() as scratch,
    ):
        flags = ["-qq", "-s", "--assert=plain", "-p", "no:cacheprovider"]
        flags += ["-k", "not the_command_in_each_form"]  # it starts processes of its own
        trials = Trials(package, files, kept)
        return pytest.main([*map(str, tests), *flags, f"--basetemp={scratch}/t"], [trials])


if __name__ == "__main__":
    sys.exit(main())
