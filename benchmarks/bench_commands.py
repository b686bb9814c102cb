"""A cold command beside a minimal typer program, a line at the prompt, and a library call."""

import sys
import tempfile
from pathlib import Path

import d20
from measuring import CHINAWAR, best_times, compare, heading, process

from chinawar import ccw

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


def library(calls=200):
    def attack():
        return ccw.Attack("kmt", [4, 3], [1, 1], base=True, leader=1)

    def resolved(ready=attack()):  # noqa: B008
        for seed in range(calls):
            ready.resolve(seed=seed)

    def built_and_resolved():
        for seed in range(calls):
            attack().resolve(seed=seed)

    def rolls():
        for _ in range(calls):
            d20.roll("1d6+1")

    heading("A seeded attack from the library", peer="d20 1d6+1")
    *ours, peer = best_times(resolved, built_and_resolved, rolls, rounds=60)
    for label, seconds in zip(("resolved", "built and resolved"), ours, strict=True):
        compare(f"{label}, with its working", seconds / calls, peer / calls, "us")


if __name__ == "__main__":
    commands()
    library()
