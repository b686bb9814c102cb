import csv
import json
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import pytest

from chinawar.matches import Sample, Simulation, Variant, random_player, simulate
from chinawar.matches.simulation import _Played
from chinawar.testing import run

SHORT = {"scenario": "1916", "last_year": 1917, "seed": "s"}


def test_the_figures_do_not_depend_on_who_plays_them_out():
    alone = simulate("warlords", 4, players={"wu": random_player}, **SHORT)
    with ThreadPoolExecutor(3) as pool:
        shared = simulate("warlords", 4, players={"Wu": "random"}, executor=pool, **SHORT)
    assert alone.to_json() == shared.to_json()
    assert sum(alone.sample.wins.values()) == 4
    assert alone.sample.means()["Provinces"]["wu"][1916] == 6  # 18.2
    assert alone.sample.lengths == {2: 4}


def test_an_interruption_keeps_the_figures_so_far():
    def watch(so_far):
        if so_far.sample.games == 2:
            raise KeyboardInterrupt

    found = simulate("warlords", 1000, watch=watch, **SHORT)
    assert (found.interrupted, found.sample.games) == (True, 2)


def test_a_setting_does_not_differ_from_itself():
    found = simulate("warlords", 3, versus=Variant(), **SHORT)
    assert (found.versus.wins, found.beyond_chance()) == (found.sample.wins, [])


def test_wilsons_interval():
    sample = Sample(("a",), [])
    sample.games, sample.wins["a"] = 263, Fraction(81)  # Newcombe (1998), example 1
    assert sample.interval("a") == pytest.approx((0.2553, 0.3662), abs=5e-5)


@pytest.mark.parametrize(("turned", "seats"), [(6, []), (7, ["a", "b"])])
def test_a_difference_is_called_only_when_chance_would_not_give_it(turned, seats):
    """All one way has a chance of 2/2^n, which must be under 2.5% for each of two seats."""
    found = Simulation("", [Sample(("a", "b"), []) for _ in range(2)])
    for first, second in ["ab"] * turned + ["aa"] * 20:
        found._add([_Played({winner: Fraction(1)}, "", {}) for winner in (first, second)])
    assert found.beyond_chance() == seats


def test_the_command_in_each_form():
    line = "simulate warlords --scenario 1916 --games 2 --seed s --players wu=random,sun=random"
    one, two = (json.loads(run(f"{line} --json --jobs {jobs}").out) for jobs in (1, 2))
    assert one == two
    assert (one["format"], one["games"], sum(one["wins"].values())) == (1, 2, 2)
    line += " --jobs 1"
    rows = csv.DictReader(run(f"{line} --format csv").out.splitlines())
    assert {row["seat"]: float(row["wins"]) for row in rows} == one["wins"]
    run(f"{line} --versus-ruling mongolia-income=yes --out r.html")
    page = Path("r.html").read_text()
    assert page.count("<svg") == 4
    assert all(words in page for words in ("samples of computer play", "stand-ins", "chance"))
    assert "odds" not in page


@pytest.mark.parametrize(
    "words",
    [
        "invasion",
        "warlords --games 0",
        "warlords --players mao=easy",
        "warlords --players wu=clever",
        "warlords --players wu,wu",
        "warlords --scenario 1066",
        "warlords --versus-ruling nothing=yes",
        "warlords --versus-charts nowhere",
        "warlords --json --format csv",
    ],
)
def test_bad_input_plays_nothing(words):
    assert run(f"simulate {words} --jobs 1").status == 2


def test_the_commands_take_the_flags_of_a_new_game():
    short = "--scenario 1916 --last-year 1917"
    assert run(f"simulate warlords {short} --games 1 --jobs 1 --seed a").words.count("lasted 2.0")
    assert "after 3/1917" in run(f"play warlords --solo wu {short}", "show\n").words


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate warlords --gmes 2", "Did you mean --games?"),
        ("simulate warlords --last-yaer 1917", "Did you mean --last-year"),
        ("simulate warlords 1916", "no place for '1916'"),
        ("play --brif ccw", "Did you mean --brief?"),
        ("play warlords --last-year 1917", "no place for '--last-year'"),
    ],
)
def test_a_slip_among_those_flags_is_named(line, words):
    ran = run(line)
    assert (ran.status, words in ran.words) == (2, True)
