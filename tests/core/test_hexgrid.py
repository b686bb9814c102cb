from fractions import Fraction
from itertools import pairwise
from math import dist, isclose, sqrt
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chinawar import BadInput
from chinawar.hexgrid import Grid, Hex, Hexside, Labels, Layout, MapSize, cheapest, flood
from chinawar.pictures import HexSketch
from chinawar.testing import run

layouts = st.sampled_from(Layout)
places = st.tuples(st.integers(1, 9), st.integers(1, 8))


def centre(layout, column, row):
    """Where a printer would put the hex, with 1 between neighbours."""
    shifted = (column if "low" in layout else row) % 2 == layout.startswith("odd")
    if "low" in layout:
        return column * sqrt(3) / 2, row + shifted / 2
    return column + shifted / 2, row * sqrt(3) / 2


def board(layout):
    grid = Grid.of(MapSize(9, 8), layout)
    centres = {h: centre(layout, int(grid.label(h)[:2]), int(grid.label(h)[2:])) for h in grid}
    touching = [(a, b) for a in grid for b in grid if isclose(dist(centres[a], centres[b]), 1)]
    return grid, nx.DiGraph(touching)


BOARDS = {layout: board(layout) for layout in Layout}


@given(layouts, places, places, st.integers(0, 4))
def test_geometry_agrees_with_networkx(layout, one, other, radius):
    grid, graph = BOARDS[layout]
    start, end = layout.hex_at(*one), layout.hex_at(*other)
    steps = nx.single_source_shortest_path_length(graph, start)
    assert set(grid.neighbors(start)) == set(graph[start])
    assert start.distance(end) == steps[end]
    assert {h for h in start.ring(radius) if h in grid} == {h for h in grid if steps[h] == radius}
    assert len(set(start.within(radius))) == 3 * radius * (radius + 1) + 1
    line = start.line(end)
    assert (line[0], line[-1], len(line)) == (start, end, steps[end] + 1)
    assert all(a.distance(b) == 1 for a, b in pairwise(line))
    assert line == end.line(start)[::-1]


@given(layouts, st.lists(places, min_size=1), st.integers(0, 999), st.none() | st.integers(0, 6))
def test_searches_agree_with_networkx(layout, starts, seed, budget):
    grid, graph = BOARDS[layout]
    random, starts = Random(seed), {layout.hex_at(*place) for place in starts[:2]}
    prices = {edge: random.choice([None, None, 0, Fraction(1, 2), 1, 3]) for edge in graph.edges}

    def cost(here, there):
        return prices[here, there]

    def lengths(weight):
        return nx.multi_source_dijkstra_path_length(graph, starts, budget, weight)

    routes = cheapest(starts, grid.neighbors, cost, budget)
    assert routes.costs == lengths(lambda a, b, _: cost(a, b))
    for goal, total in list(routes.costs.items())[::9]:
        path = cheapest(starts, grid.neighbors, cost, goal=goal).path(goal)
        assert path[0] in starts
        assert sum(cost(a, b) for a, b in pairwise(path)) == total
    flooded = flood(starts, grid.neighbors, lambda a, b: cost(a, b) is not None, budget)
    assert flooded.costs == lengths(lambda a, b, _: None if cost(a, b) is None else 1)


@pytest.mark.parametrize(
    ("labels", "text", "place"),
    [
        ("digits", "0412", (4, 12)),
        ("letters", "D12", (4, 12)),
        ("letters", "Z1", (26, 1)),
        ("letters", "AB3", (28, 3)),
        ("letters", "BA3", (53, 3)),
        ("doubled-letters", "BB3", (28, 3)),
        ("doubled-letters", "AAA3", (53, 3)),
    ],
)
def test_printed_labels(labels, text, place):
    assert Labels(labels).read(text.lower()) == place
    assert Labels(labels).write(*place) == text


def test_a_hexside_is_the_same_from_either_hex():
    grid = Grid.of(MapSize(12, 10))
    assert grid.hexside("0505-0506") == grid.hexside("0506/505")
    with pytest.raises(BadInput, match="0505 and 0507 do not touch"):
        grid.hexside("0505-0507")
    with pytest.raises(ValueError, match="do not touch"):
        Hexside.between(Hex(0, 0), Hex(0, 2))


def test_a_corner_of_a_board():
    grid = Grid.of(MapSize(3, 3), first="2011")
    assert grid.sorted_labels(grid.neighbors(grid.hex("2011"))) == ("2012", "2111", "2112")
    with pytest.raises(BadInput, match="off the map, which runs from 2011 to 2213"):
        grid.hex("0101")


def test_the_hex_commands():
    assert run("hex distance 0101 0412 --json").json["outcome"]["distance"] == 13
    assert run("hex distance 0101 0501").out.split()[2:] == ["0101", "0201", "0301", "0401", "0501"]
    assert run("hex neighbors 0505").out == "0404 0405 0504 0506 0604 0605\n"
    assert run("hex neighbors a1 --layout odd-low").out == "A2 B1 B2\n"
    assert len(run("hex range 0505 2 --json").json["outcome"]["hexes"]) == 18
    assert len(run("hex range 0505 2 --ring --json").json["outcome"]["hexes"]) == 12
    for line in (
        "neighbors 5",
        "range 0505 -- -1",
        "neighbors 0505 --map 999x9",
        "distance A1 0101",
    ):
        assert run(f"hex {line}").status == 2


@given(layouts, st.integers(40, 80))
def test_a_sketch_fits_and_keeps_its_subject(layout, width):
    grid = Grid.of(MapSize(40, 40), layout)
    subject = grid.hex("2030")
    lines = HexSketch(grid, [subject, *grid], {subject: "HERE"}, {"HERE": "it"}).lines(width)
    assert max(map(len, lines)) <= width
    above = next(n for n, line in enumerate(lines) if "2030" in line)
    assert lines[above + 1].index("HERE") == lines[above].index("2030")
