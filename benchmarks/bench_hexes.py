"""Searches on a hex map: against networkx, for a whole side's supply, and as the map grows."""

import random
from functools import partial

import networkx as nx
from measuring import best_times, compare, heading, peak_bytes

from chinawar import ccw
from chinawar.hexgrid import Grid, MapSize, cheapest

BOARD, TEN_BOARDS = MapSize(60, 40), MapSize(200, 120)


def priced(size):
    """A grid with 200 hexes shut and a cost for each of the rest, and the same as a graph."""
    grid, chance = Grid.of(size), random.Random(1)
    hexes = list(grid)
    shut = set(chance.sample(hexes[1:-1], 200))
    costs = {where: chance.choice((1, 1, 1, 2, 3)) for where in hexes if where not in shut}
    steps = ((a, b, costs[b]) for a in costs for b in grid.neighbors(a) if b in costs)
    graph = nx.DiGraph()
    graph.add_weighted_edges_from(steps)
    start = min(costs, key=hexes[len(hexes) // 2 + size.rows // 2].distance)

    def search(**limits):
        neighbors = grid.adjacency.__getitem__
        return cheapest([start], neighbors, lambda _, there: costs.get(there), **limits)

    return search, graph, start


def against_networkx():
    search, graph, start = priced(BOARD)
    assert search().costs == nx.single_source_dijkstra_path_length(graph, start)
    goal = list(search().costs)[-1]
    heading(f"Cheapest paths, {BOARD}, 200 pieces", peer="networkx")
    for label, ours, peer in (
        ("to every hex", search, lambda: nx.single_source_dijkstra_path_length(graph, start)),
        (
            "to the furthest hex",
            lambda: search(goal=goal).path(goal),
            lambda: nx.dijkstra_path(graph, start, goal),
        ),
        (
            "the same, against its two-ended search",
            lambda: search(goal=goal).path(goal),
            lambda: nx.bidirectional_dijkstra(graph, start, goal),
        ),
        (
            "within 10 MP",
            lambda: search(budget=10),
            lambda: nx.single_source_dijkstra_path_length(graph, start, cutoff=10),
        ),
    ):
        compare(label, *best_times(ours, peer, rounds=15))


def entries(size, pieces):
    grid = Grid.of(size)
    labels = [grid.label(where) for where in random.Random(2).sample(list(grid), pieces)]
    kmt, pla = pieces * 6 // 10, pieces * 9 // 10
    return {
        "map": {"size": str(size)},
        "kmt": dict.fromkeys(labels[:kmt], "4"),
        "pla": dict.fromkeys(labels[kmt:pla], "1-8"),
        "bases": labels[pla:],
    }


def whole_side():
    position = entries(BOARD, 200)
    check = ccw.Check(position=position)
    one = ccw.Supply(next(iter(position["kmt"])), position=check.position)
    heading("Supply, 200 pieces", ours="both sides", peer="one unit")
    compare("`check` against `supply`", *best_times(check.resolve, one.resolve))


def growth():
    heading("Ten times the hexes", ours=str(TEN_BOARDS), peer=str(BOARD))
    boards = [priced(size) for size in (TEN_BOARDS, BOARD)]
    searches = [search for search, _, _ in boards]
    peers = [partial(nx.single_source_dijkstra_path_length, *graph) for _, *graph in boards]
    positions = entries(TEN_BOARDS, 2000), entries(BOARD, 200)
    checks = [lambda p=position: ccw.Check(position=p).resolve() for position in positions]
    for label, jobs in (
        ("cheapest paths", searches),
        ("the same by networkx", peers),
        ("read and check a position", checks),
    ):
        compare(f"{label}, time", *best_times(*jobs))
        compare(f"{label}, memory", *map(peak_bytes, jobs), unit="MB")


if __name__ == "__main__":
    against_networkx()
    whole_side()
    growth()
