"""Mutation testing: `python tools/mutation PART [FILE...] [--fresh]`.

PART is a ruleset, `dice` or `tables`. It prints each mutant that the part's tests let through, and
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
CORE_TESTS = {
    "dice": ["test_dice.py", "test_reported.py", "test_asking.py"],
    "tables": ["test_tables.py", "test_chart_files.py", "test_lookups.py", "test_asking.py"],
}


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("part")
    parser.add_argument("files", nargs="*", help="only the files whose paths end so")
    parser.add_argument("--fresh", action="store_true")
    asked = parser.parse_args()
    if asked.part in CORE_TESTS:
        package = f"chinawar.{asked.part}"
        tests = [p for p in (ROOT / "tests" / "core").iterdir() if p.name in CORE_TESTS[asked.part]]
    else:
        package, tests = f"chinawar_{asked.part}", [ROOT / "tests" / asked.part]
    if Path("/dev/shm").is_dir():
        tempfile.tempdir = "/dev/shm"  # saved games wait for the disk
    (ROOT / ".mutation").mkdir(exist_ok=True)
    with (
        FileLock(ROOT / ".mutation" / f"{asked.part}.lock"),
        shelve.open(str(ROOT / ".mutation" / asked.part), "n" if asked.fresh else "c") as kept,
        tempfile.TemporaryDirectory() as scratch,
    ):
        flags = ["-qq", "-s", "--assert=plain", "-p", "no:cacheprovider"]
        trials = Trials(package, asked.files, kept)
        return pytest.main([*map(str, tests), *flags, f"--basetemp={scratch}/t"], [trials])


if __name__ == "__main__":
    sys.exit(main())
