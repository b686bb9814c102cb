"""How often each side's computer wins Chinese Civil War. `easy` is the greedy player.

Give a scenario and a number of matches to play only those.
"""

import sys
from concurrent.futures import ProcessPoolExecutor

from measuring import on_our_charts

from chinawar.matches import simulate

SEED = "held out"
DUELS = (
    ("normal", "normal"),
    ("normal", "random"),
    ("random", "normal"),
    ("normal", "easy"),
    ("easy", "easy"),
    ("easy", "normal"),
)


def duels(scenario, games, executor):
    for kmt, pla in DUELS:
        players = {"kmt": kmt, "pla": pla}
        sample = simulate(
            "ccw", games, scenario=scenario, players=players, seed=SEED, executor=executor
        ).sample
        share = "{:.0%} ({:.0%}-{:.0%})".format(sample.share("pla"), *sample.interval("pla"))
        print(f"{scenario}, KMT {kmt}, PLA {pla}: the PLA wins {share} of {games}", flush=True)


if __name__ == "__main__":
    on_our_charts()
    chosen = {sys.argv[1]: int(sys.argv[2])} if sys.argv[1:] else {"manchuria": 100, "campaign": 10}
    with ProcessPoolExecutor() as pool:
        for name, number in chosen.items():
            duels(name, number, pool)
