"""A Chinese Civil War campaign: listing moves, an order at the prompt, thinking, and its file."""

import shutil
import tempfile
import time
from pathlib import Path

from measuring import CHINAWAR, best_times, compare, heading, process

from chinawar import Match
from chinawar.games.matches import SavedMatch
from chinawar.hexgrid import cheapest
from chinawar.matches import computer_player
from chinawar.testing import run
from chinawar_ccw.movement.costs import Costs

COMPUTER = computer_player("ccw")


def listing():
    """On a new board each time, as after another unit's move. Steps already judged are shared."""
    heading("Listing one unit's moves", peer="one search")
    match = Match.new("ccw", seed=0).play("kmt", "done").play("pla", "done")
    view = match.view("kmt")
    ground, start = view.state.map.ground, view.state.at["y1"]
    costs = Costs(view.umpire.referee, ground)

    def step(here, there):
        return None if there in ground.foreign else costs.step(here, there)

    def search():
        cheapest([ground.hex(start)], ground.beside, step)

    boards = iter(
        [match.play("kmt", f"move {o.piece} {o.place}") for o in match.choices("kmt")[:7]]
    )
    units, found = iter(("y1", "h1", "n1", "c1", "p1", "m1", "y3")), []
    reach, lines, bare = best_times(
        lambda: found.append(next(boards).choices_of("kmt", next(units))),
        lambda: list(found[-1]),
        search,
    )
    compare("its reach by land, rail and sea", reach, bare)
    compare(f"with its {len(found[-1])} orders written out", reach + lines, bare)


def at_the_prompt(path, cold):
    """A turn's moves, less the same prompt with none."""
    run(["game", "new", "ccw", str(path), "--match"])
    saved = SavedMatch(path)
    match, lines = (saved.order("kmt", "done"), saved.order("pla", "done"))[1], []
    while (order := COMPUTER.decide(match.view("kmt"), match.choices("kmt"))).line != "done":
        match = match.play("kmt", order)
        lines.append(order.line)

    def seconds(typed):
        copy = shutil.copy(path, path.with_suffix(".copy"))
        return process([*CHINAWAR, "play", str(copy)], "".join(f"{line}\n" for line in typed))[0]

    every, first = (min(seconds(typed) for _ in range(3)) for typed in (lines, lines[:1]))
    heading("In a saved campaign", peer="a cold start")
    compare(f"an order at the prompt, of {len(lines)}", (every - first) / (len(lines) - 1), cold)


def campaign(path, cold):
    """Two people give the computer's orders, each as a line of its own."""
    run(["game", "new", "ccw", str(path), "--match"])
    saved, match, spent, number = SavedMatch(path), Match.new("ccw", seed=0), {}, 0
    while not match.over:
        seat, start = match.waiting[0], time.process_time()
        order = COMPUTER.decide(match.view(seat), match.choices(seat))
        state, match = match._state, match.play(seat, order)
        turn = state.turn, state.side
        spent[turn] = spent.get(turn, 0) + time.process_time() - start
        faces = [face for v in match.verdicts for roll in v.rolls for face in roll.faces]
        saved.order(seat, order.line, dice=faces or None)
        number += 1
    compare("the computer's mean player-turn", sum(spent.values()) / len(spent), cold)
    compare("its longest", max(spent.values()), cold)
    print(f"  {number:,} orders make a file of {path.stat().st_size / 1e6:.1f} MB")


listing()
with tempfile.TemporaryDirectory() as folder:
    start = min(process([*CHINAWAR, "ccw", "attack", "kmt", "4", "2"])[0] for _ in range(5))
    at_the_prompt(Path(folder, "a.game"), start)
    campaign(Path(folder, "b.game"), start)
