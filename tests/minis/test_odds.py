"""Exact odds, against closed forms and against icepool."""

import runpy
from fractions import Fraction
from math import comb
from pathlib import Path

import icepool
import pytest
from icepool import Die, d6

from chinawar import BadInput, minis

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def fractions(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def binomial(trials, p):
    return {k: comb(trials, k) * p**k * (1 - p) ** (trials - k) for k in range(trials + 1)}


@pytest.fixture
def models(monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    return runpy.run_path(str(BENCHMARKS / "bench_odds.py"))


def test_the_benchmark_compares_equal_answers(models):
    for action, terms, model in models["PROBLEMS"].values():
        assert action().odds().by(terms) == fractions(model())


def test_a_small_charge_in_which_every_test_can_fail(models):
    odds = minis.Charge("infantry:7", "infantry:5").odds()
    assert odds.by(models["clash"]) == fractions(models["charge"](7, 5))
    assert odds.chance(lambda outcome: outcome.goes_in) == Fraction(21, 36)


def test_a_battery_firing_at_the_train(models):
    rolls = 3 @ (d6 <= 3).if_else(Die([1, 2, 3]), 0)
    odds = minis.Fire("field", "3x3", range=20, at="train").odds()
    found = odds.by(lambda outcome: (outcome.train.steam, outcome.train.crew, outcome.train.guns))
    assert found == fractions(rolls.map(models["train"]))


def test_a_large_charge_with_heroic_officers_and_unreliable_troops():
    def nerve(figures):
        """(whether it stays, the figures left), with the officer as one more."""

        def read(roll):
            if roll == 12 and figures + 1 < 12:
                return False, figures
            left = figures - 4 * (roll == 12)
            return roll <= left + 1, left

        return (d6 + d6).map(read)

    def fight(ours, theirs):
        """(whether the defender is gone, whether his officer fell)"""

        def after(lost, killed):
            lost, killed = min(lost, ours), min(killed, theirs)
            gone = Die([killed == theirs])
            if lost < killed < theirs:
                gone = nerve(theirs - killed).map(lambda stays, _: not stays, star=True)
            return icepool.tupleize(gone, d6 < min(killed, 6))

        one = Die({0: 5, 1: 1})
        return icepool.map(after, theirs @ one, ours @ one)

    def meet(attack, defense):
        if not attack[0]:
            return False, False
        return fight(attack[1], defense[1]) if defense[0] else (True, False)

    odds = minis.Charge("infantry:6x4+heroic+unreliable", "infantry:4x4+heroic+unreliable").odds()
    found = odds.by(lambda end: (end.defender_gives_way, "defender" in end.officers_lost))
    assert found == fractions(icepool.map(meet, nerve(24), nerve(16), star=False))


@pytest.mark.parametrize(
    ("at", "through"),
    [("infantry", Fraction(1, 2)), ("hmg", Fraction(1, 4)), ("hq", Fraction(1, 12))],
)
def test_six_stands_into_cover(at, through):
    odds = minis.Fire("rifle", "6x4", range=6, cover=True, at=at).odds()
    assert odds.by(lambda outcome: outcome.casualties) == binomial(6, Fraction(4, 6) * through)


def test_the_mean_of_a_battery_against_a_tank():
    odds = minis.Fire("field", [3, 2], range=20, turns_on_target=2, at="tank").odds()
    assert odds.mean(lambda outcome: outcome.casualties) == Fraction(4 + 3, 6) * 2 / 2


@pytest.mark.parametrize(("ruling", "depth"), [("once", 1), ("until-gone", "inf")])
def test_full_steam(ruling, depth):
    odds = minis.Move("train", 10).odds(rulings={"steam-rerolls": ruling})
    assert odds.by(lambda move: move.inches) == fractions(4 @ d6.reroll([1, 2], depth=depth))


def test_a_high_bomb():
    drift = 2 @ d6 - 2 @ d6
    odds = minis.Bomb("high").odds()
    assert odds.by(lambda bomb: (bomb.right, bomb.over)) == fractions(
        icepool.tupleize(drift, drift)
    )


def test_a_gun_gives_way_on_a_roll_over_its_crew():
    odds = minis.Contact("infantry:12", "gun:2").odds()
    assert odds.chance(lambda outcome: outcome.defender_gives_way) == Fraction(4, 6)


def test_odds_too_large_to_count_are_refused():
    with pytest.raises(BadInput, match="too many ways"):
        minis.Melee("infantry:400", "infantry:400").odds()


def test_the_odds_of_a_charge_rest_on_no_guess():
    assert not minis.Charge("infantry:5", "infantry:5").odds(stand_ins=False).charts


def test_odds_leave_out_details():
    assert {outcome.inches for outcome in minis.Melee("cavalry:4", "hq").odds()} == {None}
    assert {outcome.train_state for outcome in minis.TrainDamage(2).odds()} == {None}
