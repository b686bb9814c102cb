"""A cold command beside a minimal typer program, a line at the prompt, and a library call."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import d20
from measuring import best_times, compare, heading

from chinawar import ccw

CHINAWAR = [sys.executable, str(Path(sys.executable).with_name("chinawar"))]
LINE = "attack kmt 4+3 1+1 --base --leader 1"
MINIMAL = """
import typer
from rich.console import Console
from rich.table import Table

def main(side: str, leader: int = 0):
    table = Table("side", "leader")
    table.add_row(side, str(leader))
    Console().print(table)

typer.run(main)
"""
# A child inherits its parent's peak memory, so a bare Python starts it and reports on it.
LAUNCHER = """
import os, sys
if not (child := os.fork()):
    os.execv(sys.argv[1], sys.argv[1:])
_, status, used = os.wait4(child, 0)
print(status, used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)
"""


def process(command, lines=""):
    """Processor seconds and peak bytes of one run."""
    launch = [sys.executable, "-S", "-c", LAUNCHER, *command]
    ran = subprocess.run(launch, input=lines, capture_output=True, text=True, check=True)
    status, seconds, peak = ran.stderr.split()[-3:]
    assert status == "0", ran.stderr
    return float(seconds), int(peak) * (1 if sys.platform == "darwin" else 1024)


def best(*runs, rounds=9):
    found = [[process(*run) for run in runs] for _ in range(rounds)]
    return [tuple(map(min, zip(*results, strict=True))) for results in zip(*found, strict=True)]


def commands():
    cold, minimal = best(
        ([*CHINAWAR, "ccw", *LINE.split()],), ([sys.executable, "-c", MINIMAL, "kmt"],)
    )
    heading("A cold `ccw attack`", peer="typer + rich")
    compare("time", cold[0], minimal[0])
    compare("memory", cold[1], minimal[1], "MB")
    heading("A line at the prompt", "a line", "cold start")
    with tempfile.TemporaryDirectory() as folder:
        game = str(Path(folder, "bench.game"))
        process([*CHINAWAR, "game", "new", "ccw", game])
        for label, what in (("alone", "ccw"), ("in a saved game", game)):
            play = [*CHINAWAR, "play", what]
            one, many = best((play, f"{LINE}\n"), (play, f"{LINE}\n" * 201), rounds=3)
            compare(label, (many[0] - one[0]) / 200, cold[0])


def library(calls=2_000):
    def attacks():
        for seed in range(calls):
            ccw.Attack("kmt", [4, 3], [1, 1], base=True, leader=1).resolve(seed=seed)

    def rolls():
        for _ in range(calls):
            d20.roll("1d6+1")

    heading("From the library", peer="d20 1d6+1")
    ours, peer = best_times(attacks, rolls)
    compare("a seeded attack, with its working", ours / calls, peer / calls, "us")


if __name__ == "__main__":
    os.environ.pop("CHINAWAR_GAME", None)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled
    commands()
    library()
