"""Our arithmetic and data against independent calculations and the rulebook's totals."""

from fractions import Fraction
from itertools import product
from math import floor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chinawar import warlords


def test_battle_odds_against_a_count_by_hand():
    """A KMT 30 attacks a minor's 25 in rough ground. Our table gives 5% for each pip, plus 5%."""

    def inflicts(strength, roll):
        return floor(Fraction(5 * (roll + 1) * strength, 100) + Fraction(1, 2))

    rolls = list(product((1, 0, -1), range(1, 7), range(1, 7)))
    wins = sum(inflicts(30, ours) > inflicts(25, theirs + cer) for cer, ours, theirs in rolls)
    odds = warlords.Battle("kmt:30", "minor:25", rough=True).odds()
    assert odds.chance(lambda outcome: outcome.winner == "attacker") == Fraction(wins, len(rolls))


@given(st.integers(1, 200), st.integers(1, 30), st.integers(1, 30), st.integers(1, 6))
def test_allies_share_by_largest_remainder(attack, wu, sun, roll):
    outcome = warlords.Battle(f"kmt:{attack}", f"wu:{wu}+sun:{sun}").resolve(dice=[roll, 1]).outcome
    loss, sizes = outcome.defender_losses, {"wu": wu, "sun": sun}
    exact = {name: Fraction(loss * size, wu + sun) for name, size in sizes.items()}
    shares = {name: floor(share) for name, share in exact.items()}
    shares[max(sizes, key=lambda name: (exact[name] % 1, sizes[name]))] += loss - sum(
        shares.values()
    )
    assert {name: outcome.losses[name] for name in sizes} == shares


def test_the_largest_tie_can_be_counted():
    odds = warlords.Initiative("japan,kmt:0,ccp:0,chang:0,feng:0,sun:0,wu:0").odds()
    assert set(odds.values()) == {Fraction(1, 720)}


@pytest.mark.parametrize(
    ("scenario", "expected"),
    [
        (
            "1916",
            {"wu": (28, 10, 4, 6), "feng": (22, 10, 3, 8), "sun": (18, 10, 2, 5)}
            | {"chang": (12, 20, 1, 3)},
        ),
        (
            "1926",
            {"kmt": (32, 10, 6, 2), "wu": (40, 10, 5, 3), "chang": (60, 10, 4, 4)}
            | {"feng": (25, 60, 3, 7), "sun": (40, 20, 2, 3)},
        ),
        ("1937", {"japan": (170, 40, None, 6), "kmt": (200, 20, 3, 12), "ccp": (40, 10, 0, 2)}),
    ],
)
def test_factors_rps_points_and_provinces_at_the_start(scenario, expected):
    factions = warlords.Setup(scenario).resolve().outcome.factions
    assert {
        f: (s.factors, s.rps, s.points, len(s.provinces)) for f, s in factions.items()
    } == expected
    assert all(s.capital in s.provinces for f, s in factions.items() if f != "japan")


def test_the_library_takes_typed_values():
    sun = warlords.Standing(warlords.Faction.SUN, 3)
    outcome = warlords.Initiative(["kmt:6", "feng:-1", sun], allied="feng+sun").resolve().outcome
    assert outcome.order == ("kmt", "sun", "feng")
    assert warlords.Battle("sun:30", "wu:10").resolve(dice=[5, 4]).outcome.losses["wu"] == 9
