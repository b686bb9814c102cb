"""How often the Warlords computer wins, seat by seat, against three or more of another kind."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measuring import CHINAWAR, on_our_charts, process

from chinawar import Match
from chinawar.matches import Sample, computer_player, simulate

sys.path.append(str(Path(__file__).parents[1] / "examples"))
from greedy_player import Greedy

SEED = "held out"
DUELS = (("hard", "random"), ("hard", Greedy), ("hard", "normal"), ("normal", "easy"))
GAMES_A_SEAT = {"1916": 50, "1926": 34, "1937": 67, "campaign": 29}  # 200 or just over


def figure(sample, seat):
    return "{:.0%} ({:.0%}-{:.0%})".format(sample.share(seat), *sample.interval(seat))


def duel(scenario, ours, theirs, executor):
    seats, whole, parts = Match.new("warlords", scenario=scenario).seats, Sample(("all",), []), []
    for seat in seats:
        sample = simulate(
            "warlords",
            GAMES_A_SEAT[scenario],
            scenario=scenario,
            players=dict.fromkeys(seats, theirs) | {seat: ours},
            seed=f"{SEED}/{seat}",
            executor=executor,
        ).sample
        whole.games += sample.games
        whole.wins["all"] += sample.wins[seat]
        parts.append(f"{seat} {figure(sample, seat)}")
    name = getattr(theirs, "__name__", theirs).lower()
    print(f"{scenario}, {ours} against {name}: {figure(whole, 'all')} of {whole.games}")
    print(f"  {', '.join(parts)}", flush=True)


def thinking():
    """The longest that one seat thought over one OP Phase of a campaign."""
    match, player, spent = Match.new("warlords", seed=SEED), computer_player("warlords", SEED), {}
    while not match.over:
        seat, start = match.waiting[0], time.process_time()
        order = player.decide(match.view(seat), match.choices(seat))
        phase = seat, match._state.place()
        spent[phase] = spent.get(phase, 0) + time.process_time() - start
        match = match.play(seat, order)
    cold = min(process([*CHINAWAR, "ccw", "attack", "kmt", "4", "2"])[0] for _ in range(3))
    print(f"\nThe longest thought over a phase: {max(spent.values()):.3f} s; a start: {cold:.3f} s")


if __name__ == "__main__":
    on_our_charts()
    thinking()
    with ProcessPoolExecutor() as pool:
        for each in GAMES_A_SEAT:
            for pair in DUELS if each == "1916" else DUELS[:2]:
                duel(each, *pair, pool)
