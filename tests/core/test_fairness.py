"""Thrown dice against their exact odds, with fixed seeds."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import sqrt

import pytest

from chinawar import ccw, minis, warlords
from chinawar.dice.dice import ThrownDice
from chinawar.dice.sources import Seeded


def assert_fits(samples, chances):
    """Pearson's test, pooling rare outcomes, at about one false alarm in a thousand."""
    seen, size = Counter(samples), len(samples)
    assert set(seen) <= set(chances)
    cells = [(seen[key], size * chance) for key, chance in chances.items() if size * chance >= 10]
    rest = size - sum(count for count, _ in cells), size - sum(due for _, due in cells)
    cells += [rest] if rest[1] else []
    spread = 2 / (9 * (len(cells) - 1))
    limit = (len(cells) - 1) * (1 - spread + 3.09 * sqrt(spread)) ** 3  # Wilson and Hilferty
    assert sum((count - due) ** 2 / due for count, due in cells) < limit


def evenly(outcomes):
    outcomes = list(outcomes)
    return dict.fromkeys(outcomes, Fraction(1, len(outcomes)))


def test_the_test_notices_a_loaded_die():
    with pytest.raises(AssertionError):
        assert_fits([1, 2, 3, 4, 5, 6] * 1000 + [6] * 200, evenly(range(1, 7)))


def test_each_face_is_even_and_says_nothing_of_the_next():
    dice = ThrownDice(Seeded("fair"))
    pairs = [(dice.die(""), dice.die("")) for _ in range(18_000)]
    assert_fits(pairs, evenly(product(range(1, 7), repeat=2)))


def test_seeds_that_look_alike_do_not_roll_alike():
    firsts = [ThrownDice(Seeded(f"game {n}")).die("") for n in range(6_000)]
    assert_fits(firsts, evenly(range(1, 7)))


def test_draws_and_picks_are_even():
    dice = ThrownDice(Seeded("cup"))
    assert_fits([dice.draw(2, "abcde", "") for _ in range(6_000)], evenly(permutations("abcde", 2)))
    assert_fits([dice.pick("abcdefg", "") for _ in range(6_000)], evenly("abcdefg"))


@pytest.mark.parametrize(
    "make",
    [
        lambda: ccw.Attack("kmt", "4+3", "1+1", marker=True, leader=1),
        lambda: warlords.Battle("sun:30", "minor:20", rough=True),
        lambda: minis.Melee("cavalry:6", "infantry:9"),
        lambda: minis.TrainDamage(5),
    ],
    ids=["attack", "battle", "melee", "train"],
)
def test_a_chain_falls_as_its_odds_say(make):
    action = make()
    assert_fits([action.resolve(seed=n).outcome for n in range(2_500)], action.odds())
