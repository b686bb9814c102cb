from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import icepool
import pytest

from chinawar import BadInput
from chinawar.dice import CountedDice, Recorded, Roll, Seeded, ThrownDice, choose_source
from chinawar.tables import Bands
from chinawar.testing import run


def chances(rule):
    dice = CountedDice()
    return dice.chances(lambda: rule(dice))


def brute_force(number, reading):
    ways = Counter(map(reading, product(range(1, 7), repeat=number)))
    return {answer: Fraction(count, 6**number) for answer, count in ways.items()}


def of_icepool(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def test_seeded_faces_never_change():
    # From `printf 'game 1:0' | sha256sum` and so on, each taken modulo 6, plus 1.
    dice = ThrownDice(Seeded("game 1"))
    assert [dice.die("test") for _ in range(8)] == [4, 5, 3, 3, 2, 5, 3, 6]


def test_seeded_draws_never_change():
    # The same hashes modulo 5, 4 and 3 are the places drawn from what is left.
    assert ThrownDice(Seeded("game 1")).draw(3, "abcde", "test") == ("c", "a", "e")


@pytest.mark.parametrize(
    ("rule", "reading"),
    [
        (lambda dice: dice.total(3, ""), sum),
        (lambda dice: dice.faces(3, ""), lambda faces: tuple(sorted(faces))),
        (lambda dice: dice.successes(3, (5, 6), ""), lambda faces: sum(f > 4 for f in faces)),
        (lambda dice: dice.successes(3, range(1, 7), ""), lambda faces: 3),
        (lambda dice: dice.passes(3, range(10), ""), lambda faces: sum(faces) < 10),
        (lambda dice: dice.band(3, Bands({3: 0, 9: 1}), ""), lambda faces: int(sum(faces) > 8)),
        (lambda dice: dice.die("") == 6 and dice.total(2, ""), lambda f: f[0] == 6 and sum(f[1:])),
    ],
)
def test_counted_and_thrown_dice_agree_with_every_fall_of_three_dice(rule, reading):
    assert chances(rule) == brute_force(3, reading)
    for faces in product(range(1, 7), repeat=3):
        assert rule(ThrownDice(choose_source(faces))) == reading(faces)


def test_a_repeated_step_is_counted_by_its_states():
    def walk(dice):
        return dice.repeat(40, lambda left: left and max(left - dice.die("") // 5, 0), 12)

    peer = icepool.map(lambda left, d: max(left - d // 5, 0), 12, icepool.d6, repeat=40)
    assert chances(walk) == of_icepool(peer)


def test_a_stage_is_counted_once():
    calls = []

    def best(dice):
        calls.append(1)
        return max(dice.die(""), dice.die(""))

    found = chances(lambda dice: dice.stage(best, dice) + dice.stage(best, dice))
    assert found == brute_force(4, lambda f: max(f[:2]) + max(f[2:]))
    assert len(calls) == 36


def test_rolling_ties_again():
    def duel(dice):
        lead = dice.die("") + 1 - dice.die("")
        return lead > 0 if lead else None

    assert chances(lambda dice: dice.until(duel, dice))[True] == Fraction(21, 31)
    thrown = ThrownDice(choose_source([2, 3, 1, 6]))
    assert thrown.until(duel, thrown) is False


def test_draws_are_not_put_back():
    ways = Counter(permutations("bbbrr", 2))
    expected = {pair: Fraction(count, 20) for pair, count in ways.items()}
    assert chances(lambda dice: dice.draw(2, "bbbrr", "")) == expected
    assert sorted(ThrownDice(choose_source()).draw(5, "abcde", "")) == list("abcde")


def test_chits_can_be_named():
    cup = ["Honan", "Hunan", "Kansu"]
    assert ThrownDice(choose_source(drawn="kansu, HONAN")).draw(2, cup, "") == ("Kansu", "Honan")
    for drawn, fault in [("kansu,kansu", "more often"), ("kansu", "too few"), ("a,b", "unknown")]:
        with pytest.raises(BadInput, match=fault):
            ThrownDice(choose_source(drawn=drawn)).draw(2, cup, "famine")


@pytest.mark.parametrize(
    ("options", "faces", "picked"),
    [("ab", [3], "a"), ("ab", [4], "b"), ("abcd", [5, 6, 4], "d"), ("abcdefghi", [6, 6], "i")],
)
def test_picking_with_real_dice(options, faces, picked):
    assert ThrownDice(choose_source(faces)).pick(options, "") == picked


def test_detail_is_left_out_of_the_odds():
    assert len(chances(lambda dice: [dice.for_detail.total(500, ""), dice.die("")][1])) == 6


def test_a_record_may_hold_only_a_total_or_a_count():
    dice = ThrownDice(Recorded([Roll("move", total=9), Roll("melee", successes=4)]))
    assert (dice.total(2, "move"), dice.successes(20, (1,), "melee")) == (9, 4)
    assert dice.rolls[1].to_json() == {"for": "melee", "successes": 4}


def test_odds_past_the_budget_are_refused():
    with pytest.raises(BadInput, match="too many ways"):
        chances(lambda dice: tuple(dice.die("") for _ in range(12)))


def test_the_roll_command():
    assert run("roll 2d6+1 --dice 3,4 --json").json["outcome"] == {"total": 8}
    assert run("roll d20-2 --dice 17 --json").json["outcome"] == {"total": 15}
    odds = run("roll 3d10+1 --odds --json").json["odds"]
    found = {entry["outcome"]["total"]: Fraction(entry["probability"]) for entry in odds}
    assert found == of_icepool(3 @ icepool.d10 + 1)


def test_odds_never_round_to_a_false_certainty():
    lines = run("roll 6d6 --odds").out.splitlines()
    assert lines[1].split()[:2] == ["6", "<0.1%"]


@pytest.mark.parametrize("formula", ["", "2d", "0d6", "2d1", "d6+", "999999d6", "2d6*3", "1 2d6"])
def test_a_bad_formula(formula):
    assert run(["roll", formula]).status == 2
