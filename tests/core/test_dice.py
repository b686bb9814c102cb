from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import prod

import icepool
import pytest

from chinawar import BadInput, IllegalAction
from chinawar.dice import Roll, counting
from chinawar.dice.counting import CountedDice, working_at_most
from chinawar.dice.dice import ThrownDice
from chinawar.dice.sources import Seeded, choose_source
from chinawar.tables import Bands
from chinawar.testing import run


def chances(rule):
    dice = CountedDice()
    return dice.count(lambda: rule(dice)).chances()


def thrown(rule, faces):
    return rule(ThrownDice(choose_source(faces)))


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
        (lambda dice: dice.successes(3, (1, 7), ""), lambda faces: faces.count(1)),
        (lambda dice: dice.successes(3, (), ""), lambda faces: 0),
        (lambda dice: dice.passes(3, range(3), ""), lambda faces: False),
        (lambda dice: dice.repeat(3, lambda n: n * dice.die(""), 1), prod),
        (
            lambda dice: (dice.faces(2, ""), dice.pick("abc", "")),
            lambda f: (tuple(sorted(f[:2])), "aabbcc"[f[2] - 1]),
        ),
        (
            lambda dice: (dice.pick("aab", ""), dice.successes(1, (6,), ""), dice.die("")),
            lambda f: ("aaaabb"[f[0] - 1], f[1] == 6, f[2]),
        ),
        (
            lambda dice: (dice.band(1, Bands({1: 0, 3: 1}), ""), dice.passes(2, (7,), "")),
            lambda f: (f[0] > 2, f[1] + f[2] == 7),
        ),
        (
            lambda dice: dice.passes(1, (1, 2, 3), "") and dice.successes(2, (1, 2), "") + 5,
            lambda f: f[0] < 4 and (f[1] < 3) + (f[2] < 3) + 5,
        ),
    ],
)
def test_counted_and_thrown_dice_agree_with_every_fall_of_three_dice(rule, reading):
    assert chances(rule) == brute_force(3, reading)
    for faces in product(range(1, 7), repeat=3):
        assert thrown(rule, faces) == reading(faces)


@pytest.mark.parametrize(("number", "sides"), [(1, 2), (4, 3), (2, 20), (30, 6)])
def test_totals_of_any_dice(number, sides):
    peer = number @ icepool.d(sides)
    assert chances(lambda dice: dice.total(number, "", sides)) == of_icepool(peer)


def test_no_dice_are_no_roll():
    def rule(dice):
        none = dice.total(0, "a"), dice.faces(0, "b"), dice.successes(0, (1,), "c")
        return *none, dice.draw(0, "xy", "d")

    dice = ThrownDice(choose_source([]))
    assert rule(dice) == (0, (), 0, ())
    assert dice.rolls == []
    assert chances(rule) == {(0, (), 0, ()): 1}


def test_the_last_roll_is_at_hand_for_a_note():
    dice = ThrownDice(choose_source("5,2", drawn="b,a"))
    dice.faces(2, "omen")
    assert dice.last == Roll("omen", (5, 2))
    dice.total(0, "reserves")
    assert (dice.last.purpose, str(dice.last)) == ("reserves", "no dice")
    dice.draw(2, "abc", "famine")
    assert (dice.last.purpose, str(dice.last)) == ("famine", "b and a")
    dice.draw(0, "abc", "flood")
    assert (dice.last.purpose, str(dice.last)) == ("flood", "nothing")
    assert [roll.purpose for roll in dice.rolls] == ["omen", "famine"]


def test_nothing_is_thrown_or_drawn_until_the_action_is_found_legal():
    def forbid():
        raise IllegalAction("not now")

    dice = ThrownDice(Seeded("x"), forbid)
    with pytest.raises(IllegalAction):
        dice.die("")
    with pytest.raises(IllegalAction):
        dice.draw(1, "ab", "")
    assert dice.rolls == []


def test_the_systems_dice_show_every_face_and_no_other():
    source = choose_source()
    assert set(ThrownDice(source).faces(500, "")) == {1, 2, 3, 4, 5, 6}
    assert source.leftovers() == []


def test_a_repeated_step_is_counted_by_its_states():
    def walk(dice):
        return dice.repeat(40, lambda left: left and max(left - dice.die("") // 5, 0), 12)

    peer = icepool.map(lambda left, d: max(left - d // 5, 0), 12, icepool.d6, repeat=40)
    assert chances(walk) == of_icepool(peer)


@pytest.mark.parametrize("times", [-1, 0, 1, 2, 3])
def test_a_step_is_repeated_just_so_many_times(times):
    def rule(dice):
        return dice.repeat(times, lambda total: total + dice.die(""), 10)

    assert chances(rule) == brute_force(max(times, 0), lambda faces: 10 + sum(faces))
    assert thrown(rule, [2, 2, 2, 2]) == 10 + 2 * max(times, 0)


def test_a_step_is_worked_out_once_for_each_state_however_it_is_reached():
    dice, states = CountedDice(), []

    def wear(left):
        states.append(left)
        return left - dice.passes(1, range(1, left + 1), "") if left else 0

    def rule():
        start, times = dice.pick((2, 3), ""), dice.pick((4, 1, 2), "")
        return dice.repeat(times, wear, start), dice.passes(1, (6,), "")

    def peer(start, times):
        return icepool.map(lambda left, d: left - (d <= left), start, icepool.d6, repeat=times)

    ends = of_icepool(icepool.map(peer, icepool.Die([2, 3]), icepool.Die([4, 1, 2])))
    assert dice.count(rule).chances() == {
        (left, six): chance * Fraction(1 if six else 5, 6)
        for left, chance in ends.items()
        for six in (True, False)
    }
    assert Counter(states) == {3: 2, 2: 2, 1: 2, 0: 1}  # once for each answer of its dice


def test_stages_with_other_arguments_are_counted_apart():
    def rule(dice):
        return dice.stage(dice.total, 1, ""), dice.stage(dice.total, 2, "")

    assert chances(rule) == brute_force(3, lambda f: (f[0], f[1] + f[2]))
    assert thrown(rule, [1, 2, 3]) == (1, 5)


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
    assert thrown(lambda dice: dice.until(duel, dice), [2, 3, 1, 6]) is False


def test_a_roll_that_is_made_again_is_counted_once_among_other_rolls():
    calls = []

    def under_five(dice):
        calls.append(1)
        return face if (face := dice.die("")) < 5 else None

    found = chances(lambda dice: (dice.die(""), dice.until(under_five, dice), dice.die("")))
    assert found == dict.fromkeys(product(range(1, 7), range(1, 5), range(1, 7)), Fraction(1, 144))
    assert len(calls) == 6


def test_each_distinct_result_is_tidied_once():
    dice, tidied = CountedDice(), []

    def tidy(total):
        tidied.append(total)
        return Fraction(total)

    found = dice.count(lambda: dice.die("") + dice.die(""), tidy=tidy).chances()
    assert sorted(tidied) == list(range(2, 13))
    assert {type(total) for total in found} == {Fraction}


def test_draws_are_not_put_back():
    ways = Counter(permutations("bbbrr", 2))
    expected = {pair: Fraction(count, 20) for pair, count in ways.items()}
    assert chances(lambda dice: dice.draw(2, "bbbrr", "")) == expected
    assert sorted(ThrownDice(choose_source()).draw(5, "abcde", "")) == list("abcde")


@pytest.mark.parametrize("number", [-1, 3])
def test_a_cup_gives_no_more_than_it_holds(number):
    for judge in (chances, lambda rule: thrown(rule, None)):
        with pytest.raises(BadInput, match=f"cannot draw {number} for famine from a cup of 2"):
            judge(lambda dice: dice.draw(number, "ab", "famine"))


@pytest.mark.parametrize(
    ("options", "faces", "picked"),
    [
        ("a", [], "a"),
        ("ab", [3], "a"),
        ("ab", [4], "b"),
        ("abcd", [5, 6, 4], "d"),
        ("abcdef", [6], "f"),
        ("abcdefg", [6, 6, 1, 6], "b"),  # five of the 36 falls each, and the last is left over
        ("abcdefghi", [6, 6], "i"),
        (range(36), [2, 3], 8),
    ],
)
def test_picking_with_real_dice(options, faces, picked):
    source = choose_source(faces)
    assert ThrownDice(source).pick(options, "") == picked
    assert source.leftovers() == []


@pytest.mark.parametrize("options", [0, 37])
def test_two_dice_pick_among_36_at_most(options):
    with pytest.raises(ValueError, match="1 to 36 options"):
        ThrownDice(Seeded("x")).pick(range(options), "")


def test_detail_is_left_out_of_the_odds():
    assert len(chances(lambda dice: [dice.for_detail.total(500, ""), dice.die("")][1])) == 6


def test_detail_is_thrown_in_play_like_any_roll():
    assert thrown(lambda dice: (dice.for_detail.die(""), dice.die("")), [2, 5]) == (2, 5)


def test_five_thousand_dice_can_be_thrown_at_once_though_not_counted():
    assert ThrownDice(Seeded("x")).successes(5_000, range(1, 7), "") == 5_000
    with pytest.raises(BadInput, match="leave out --odds"):
        chances(lambda dice: dice.total(5_000, ""))


@pytest.mark.parametrize("number", [-1, 5_001])
def test_a_throw_past_the_limit_is_refused(number):
    for judge in (chances, lambda rule: thrown(rule, None)):
        with pytest.raises(BadInput, match="the limit is 5,000"):
            judge(lambda dice: dice.total(number, ""))
        with pytest.raises(BadInput, match="the limit is 5,000"):
            judge(lambda dice: dice.successes(number, (1,), ""))


@pytest.mark.parametrize(
    ("ask", "most", "answer", "chance"),
    [
        (lambda dice, n: dice.total(n, "", 1_000), 3, 4, Fraction(3, 1_000**3)),
        (lambda dice, n: dice.total(1, "", n), 3_000, 3_000, Fraction(1, 3_000)),
        (lambda dice, n: dice.faces(n, "")[0], 16, 6, Fraction(1, 6**16)),
        (lambda dice, n: dice.successes(n, (1, 2, 3), "") > 0, 1_000, False, Fraction(1, 2**1_000)),
    ],
    ids=["dice", "sides", "faces", "successes"],
)
def test_the_largest_throws_that_are_counted(ask, most, answer, chance):
    assert chances(lambda dice: ask(dice, most))[answer] == chance
    with pytest.raises(BadInput, match="too many ways"):
        chances(lambda dice: ask(dice, most + 1))


def test_odds_past_the_budget_are_refused():
    with pytest.raises(BadInput, match="too many ways"):
        chances(lambda dice: dice.successes(999, (1,), "") > dice.successes(999, (1,), ""))


def coin(dice):
    return dice.passes(1, (1, 2, 3), "")


@pytest.mark.parametrize(
    ("rule", "work"),
    [
        # A run counts 15, and 1 for each of its rolls.
        (lambda dice: dice.die("") + dice.die(""), 36 * 17),
        (lambda dice: dice.stage(coin, dice) + dice.stage(coin, dice), 2 * 16 + 4 * 17),
        # The first of these weights is in halves, and is merged again when quarters appear.
        (lambda dice: coin(dice) or coin(dice), 16 + 2 * 17 + 1),
        # Two runs of the step from each of two states, the merges of ten rounds, and two runs.
        (lambda dice: dice.repeat(10, lambda up: up ^ coin(dice), False), 64 + 2 + 9 * 4 + 32),
    ],
    ids=["runs", "a stage", "merging", "rounds"],
)
def test_the_budget_is_a_count_of_work(rule, work, monkeypatch):
    monkeypatch.setattr(counting, "MAX_WORK", work)
    assert sum(chances(rule).values()) == 1
    monkeypatch.setattr(counting, "MAX_WORK", work - 1)
    with pytest.raises(BadInput, match="too many ways"):
        chances(rule)


def test_endless_rounds_are_refused_without_being_finished(monkeypatch):
    monkeypatch.setattr(counting, "MAX_WORK", 1_000)
    with pytest.raises(BadInput, match="too many ways"):
        chances(lambda dice: dice.repeat(10**12, lambda up: up ^ coin(dice), False))


def test_long_numbers_use_up_the_budget_sooner(monkeypatch):
    def volleys(size):
        return lambda dice: dice.repeat(50, lambda up: up ^ dice.passes(size, (size,), ""), False)

    def volley(size):
        return lambda dice: dice.passes(size, (size,), "")

    for budget, rule in [(40, volley), (500, volleys)]:
        monkeypatch.setattr(counting, "MAX_WORK", budget)
        assert len(chances(rule(1))) == 2
        with pytest.raises(BadInput, match="too many ways"):
            chances(rule(200))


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


def test_our_dice_beside_typed_chits_are_called_neither_typed_nor_random():
    source = choose_source(drawn="gold")
    ThrownDice(source).die("famine")
    assert source.kind == "ours, with chits typed"


def test_odds_give_up_sooner_only_inside_the_block():
    def three_dice():
        dice = CountedDice()
        return dice.count(lambda: dice.faces(3, ""))

    with working_at_most(100), pytest.raises(BadInput, match="too many ways"):
        three_dice()
    assert three_dice().scale == 6**3
