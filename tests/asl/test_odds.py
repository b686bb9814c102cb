"""Odds and tables against calculations that share no code with the rules."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, product

import pytest

from chinawar import asl
from chinawar.testing import run

ROLLS = list(product(range(1, 7), repeat=2))


def shares(results):
    counts = Counter(results)
    return {result: Fraction(count, counts.total()) for result, count in counts.items()}


@pytest.mark.parametrize(
    ("majority", "black", "red"), [("537", 6, 2), ("447", 5, 2), ("337", 5, 3), ("336", 5, 3)]
)
def test_missions_are_the_black_chits_above_the_second_red(majority, black, red):
    expected = shares(places[1] - 1 for places in combinations(range(black + red), red))
    odds = asl.FireMissions("gmd", majority=majority).odds()
    assert odds.by(lambda outcome: outcome.missions) == expected


@pytest.mark.parametrize(
    ("army", "unit", "broken", "drm"),
    [("gmd", 337, False, 0), ("gmd", 447, False, -1), ("gmd", 336, True, 2), ("red", 337, True, 2)],
)
def test_heat_of_battle(army, unit, broken, drm):
    def result(final):
        if final >= 9:
            return "surrender" if final >= 12 and army == "gmd" else "berserk"
        return "hardening" if final >= 7 else "hero-and-hardening" if final >= 5 else "hero"

    odds = asl.HeatOfBattle(army, unit, broken=broken).odds()
    assert odds.by(lambda o: o.result) == shares(result(a + b + drm) for a, b in ROLLS)


def test_each_close_combat_column_adds_one_and_red_adds_two():
    odds = [(1, 9), (1, 8), (1, 6), (1, 4), (1, 2), (1, 1), (3, 2), (2, 1), (3, 1), (4, 1)]
    odds += [(6, 1), (8, 1), (10, 1), (11, 1)]
    for black, (attack, defense) in enumerate(odds):
        for red in (False, True):
            verdict = asl.CloseCombat(attack, defense, hand_to_hand=red).resolve(dice=[3, 4])
            assert verdict.outcome.kill_number == black + 2 * red


def test_red_partisans_ambush_the_gmd_by_night():
    def ambusher(red, gmd):
        return "attacker" if red <= gmd - 2 else "defender" if gmd <= red - 3 else None

    odds = asl.Ambush("red", "gmd", night=True).odds()
    assert odds.by(lambda o: o.ambusher) == shares(ambusher(a - 1, b + 1) for a, b in ROLLS)


def test_the_ift_never_gets_worse_with_more_firepower_or_a_lower_roll():
    ranks = ["none", "PTC", "NMC", "1MC", "2MC", "3MC", "4MC", "K/1", "K/2", "K/3", "K/4"]
    ranks += [f"{number}KIA" for number in range(1, 8)]
    rows = {}
    for cell in run("charts show asl ift --json").json["cells"]:
        assert cell["source"] == "base-game"
        rows.setdefault(cell["row"], []).append(ranks.index(cell["value"]))
    assert [len(row) for row in rows.values()] == [11] * 16
    for line in [*rows.values(), *zip(*reversed(rows.values()), strict=True)]:
        assert all(a <= b for a, b in pairwise(line))


@pytest.mark.parametrize(("squads", "allowed"), [(1, 1), (10, 1), (11, 2), (20, 2), (21, 3)])
@pytest.mark.parametrize("army", ["gmd", "red"])
def test_a_tenth_rounded_up_may_be_dare_death(army, squads, allowed):
    assert asl.Brief(army, f"{squads}x337").resolve().outcome.dare_death == allowed
