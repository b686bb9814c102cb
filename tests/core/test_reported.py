"""A roll as a player reports it: in answer to a question, with --dice, or in a game's record."""

import pytest

from chinawar import BadInput
from chinawar.dice import Cup, Roll
from chinawar.dice.dice import ThrownDice
from chinawar.dice.reported import echo, question, read_report
from chinawar.dice.rolls import Throw
from chinawar.dice.sources import Recorded, Seeded, choose_source

ONE, TWO, DOUBLES = Throw("luck", 1), Throw("move", 2), Throw("omen", 2, each_face=True)
SAVE, TWENTY = Throw("save", 1, hits=(4, 5, 6)), Throw("melee", 20, hits=(1,))
SURE, HOPELESS = Throw("sure", 3, hits=range(1, 7)), Throw("hopeless", 3, hits=(7,))


@pytest.mark.parametrize(
    ("throw", "text", "read"),
    [
        *((TWO, text, {"faces": [2, 5]}) for text in ("2 5", "2,5", "25", "2+5", "2, 5", " 2;5 ")),
        (TWO, "2", {"total": 2}),
        (TWO, "12", {"total": 12}),
        (TWO, "11", {"total": 11}),
        (TWO, "1 2", {"faces": [1, 2]}),
        (TWO, "13", {"faces": [1, 3]}),
        (TWO, "66", {"faces": [6, 6]}),
        (ONE, "4", {"faces": [4]}),
        (DOUBLES, "33", {"faces": [3, 3]}),
        (TWENTY, "0", {"successes": 0}),
        (TWENTY, "11", {"successes": 11}),
        (TWENTY, "20", {"successes": 20}),
        (TWENTY, "12345 " * 4, {"faces": [1, 2, 3, 4, 5] * 4}),
        (Throw("volley", 2, hits=(6,)), "2", {"successes": 2}),
        (Throw("volley", 2, hits=(6,)), "11", {"faces": [1, 1]}),
        (SURE, "3", {"successes": 3}),
        (HOPELESS, "0", {"successes": 0}),
        (SAVE, "1", {"faces": [1]}),
        (Throw("big", 2, 9), "99", {"faces": [9, 9]}),
        (Throw("big", 2, 10), "10 3", {"faces": [10, 3]}),
        (Throw("big", 2, 20), "1 17", {"faces": [1, 17]}),
    ],
)
def test_a_report_is_read_as_it_was_meant(throw, text, read):
    assert read_report(throw, text).to_json() == {"for": throw.purpose, **read}


@pytest.mark.parametrize(
    ("throw", "text", "words"),
    [
        (TWO, "1", "cannot come from 2 dice; type 2 faces from 1 to 6, or their total$"),
        (TWO, "27", "cannot come from"),
        (TWO, "0 5", "cannot come from"),
        (TWO, "2 5 1", "cannot come from"),
        (TWO, "six", "is not a roll"),
        (TWO, "2 x", "is not a roll"),
        (TWO, "-3", "is not a roll"),
        (TWO, ",", "is not a roll"),
        (ONE, "7", "cannot come from 1 die; type 1 face from 1 to 6$"),
        (TWENTY, "21", "or how many succeeded$"),
        (SURE, "2", "cannot come from"),
        (HOPELESS, "1", "cannot come from"),
        (DOUBLES, "12", "needs each face"),
        (DOUBLES, "77", "type 2 faces from 1 to 6$"),
        (Throw("big", 2, 20), "99", "cannot come from 2 dice of 20 sides"),
    ],
)
def test_an_impossible_report(throw, text, words):
    with pytest.raises(BadInput, match=words):
        read_report(throw, text)


@pytest.mark.parametrize(
    ("throw", "asked"),
    [
        (ONE, "Luck: throw 1 die. Face?"),
        (TWO._replace(by="the KMT"), "Move: the KMT throws 2 dice. Total?"),
        (DOUBLES, "Omen: throw 2 dice. Faces?"),
        (TWO._replace(passing=range(10)), "Move: throw 2 dice, testing for 2 to 9. Total?"),
        (TWO._replace(passing=range(11, 99)), "Move: throw 2 dice, testing for 11 or 12. Total?"),
        (TWO._replace(passing=(2, 7, 12)), "Move: throw 2 dice, testing for 2, 7 or 12. Total?"),
        (SAVE, "Save: throw 1 die, for 4 to 6. Face?"),
        (TWENTY, "Melee: throw 20 dice. How many show 1?"),
        (HOPELESS, "Hopeless: throw 3 dice. How many show what no roll can give?"),
    ],
)
def test_a_question_says_who_throws_what_and_for_what(throw, asked):
    assert question(throw) == asked


@pytest.mark.parametrize(
    ("throw", "text", "repeated"),
    [
        (ONE, "4", "a 4"),
        (TWO, "12", "a total of 12"),
        (TWO, "13", "faces 1,3, a total of 4"),
        (TWENTY, "0", "0 of the 20 succeeded"),
        (Throw("volley", 3, hits=(5, 6)), "615", "faces 6,1,5, of which 2 succeeded"),
    ],
)
def test_a_report_is_repeated_as_it_was_read(throw, text, repeated):
    assert echo(throw, read_report(throw, text)) == repeated


class Player(Recorded):
    """Dice that wait for a person, and remember what he was asked."""

    def throw(self, throw):
        self.asked = question(throw)
        return Seeded("x").throw(throw)


@pytest.mark.parametrize(
    ("rule", "asked"),
    [
        (lambda dice: dice.total(2, "move", 8), "2 dice of 8 sides. Total?"),
        (lambda dice: dice.faces(2, "move"), "2 dice. Faces?"),
        (lambda dice: dice.successes(2, (6,), "move"), "2 dice. How many show 6?"),
        (lambda dice: dice.passes(2, (7,), "move"), "2 dice, testing for 7. Total?"),
    ],
)
def test_a_player_is_asked_for_no_more_than_the_rule_needs(rule, asked):
    player = Player(())
    rule(ThrownDice(player, thrower=lambda purpose: "Red"))
    assert player.asked == f"Move: Red throws {asked}"


@pytest.mark.parametrize(
    ("given", "faces"),
    [*((g, (6, 1)) for g in ("6,1", " 6, 1,", "6;1", "6 1", [6, 1], ("6", "1"))), (4, (4,))],
)
def test_typed_faces_are_used_in_order(given, faces):
    source = choose_source(given)
    assert source.throw(Throw("move", len(faces))) == Roll("move", faces)
    assert source.leftovers() == []


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("2", r"the next roll is move \(2 dice\); add 1 more face to"),
        ("", "add 2 more faces"),
        ("27", "a die cannot show 27"),
        ("2,7", "a die cannot show 7"),
        ("0,2", "a die cannot show 0"),
        ("2,five", "'five' is not the face of a die"),
        ([2, -5], "'-5' is not the face of a die"),
        ([2, 2.5], "'2.5' is not the face of a die"),
    ],
)
def test_faces_that_will_not_do(given, words):
    with pytest.raises(BadInput, match=words):
        choose_source(given).throw(TWO)


def test_what_is_left_over_is_reported():
    source = choose_source("2,5,6,1", drawn="a,b")
    source.throw(TWO)
    source.draw("famine", "abc", 1)
    assert source.leftovers() == ["left-over dice ignored: 6 and 1", "left-over chits ignored: b"]


def test_a_face_that_no_die_has_is_refused_even_if_nothing_is_rolled():
    assert choose_source("6").leftovers() == ["left-over dice ignored: 6"]
    with pytest.raises(BadInput, match="a die cannot show 7"):
        choose_source("7").leftovers()


def test_a_larger_die_has_more_faces():
    source = choose_source("20,19")
    assert source.throw(Throw("big", 1, 20)).faces == (20,)
    assert source.leftovers() == ["left-over dice ignored: 19"]


def test_a_player_is_asked_only_for_what_he_has_not_typed():
    faces, chits = choose_source("2,5"), choose_source(drawn="a")
    wanted = (ONE, TWO, TWENTY, None)
    assert [faces.covers(throw) for throw in wanted] == [True, True, False, False]
    assert [chits.covers(throw) for throw in wanted] == [False, False, False, True]


def test_chits_can_be_named():
    cup = ["Honan", "Hunan", "Kansu"]
    assert ThrownDice(choose_source(drawn="kansu, HONAN")).draw(2, cup, "") == ("Kansu", "Honan")
    for drawn, fault in [("kansu,kansu", "more often"), ("kansu", "1 more"), ("a,b", "unknown")]:
        with pytest.raises(BadInput, match=fault):
            ThrownDice(choose_source(drawn=drawn)).draw(2, cup, "famine")


@pytest.mark.parametrize("drawn", ["Gansu,kansu", "gansu, ,kansu,", ["gansu", "Kansu"]])
def test_a_chit_may_have_another_spelling_and_a_twin(drawn):
    cup = Cup(["Honan", "Kansu", "Kansu"], {"gansu": "Kansu"})
    assert choose_source(drawn=drawn).draw("famine", cup, 2).drawn == ("Kansu", "Kansu")


def test_we_roll_or_draw_whichever_was_not_typed():
    # The seed's first faces are in test_dice.py.
    assert choose_source(seed="game 1", drawn="a").throw(TWO).faces == (4, 5)
    assert sorted(choose_source("2,5").draw("famine", "abc", 3).drawn) == ["a", "b", "c"]


def test_a_seed_may_be_a_number():
    assert choose_source(seed=0).throw(TWENTY) == Seeded("0").throw(TWENTY)


def test_faces_and_a_seed_cannot_both_be_given():
    with pytest.raises(BadInput, match="give one of them"):
        choose_source("2,5", seed="game 1")


@pytest.mark.parametrize(
    ("given", "kind"),
    [
        ({}, "random"),
        ({"seed": "x"}, "seeded"),
        ({"dice": "2"}, "typed"),
        ({"seed": "x", "drawn": "a"}, "typed"),
        ({"dice": Recorded([])}, "given"),
    ],
)
def test_a_log_can_say_how_the_dice_were_rolled(given, kind):
    assert choose_source(**given).kind == kind


@pytest.mark.parametrize(
    ("roll", "stored", "text"),
    [
        (Roll("move", (2, 5)), {"faces": [2, 5]}, "2,5"),
        (Roll("move", total=9), {"total": 9}, "9"),
        (Roll("move", successes=0), {"successes": 0}, "scoring 0"),
        (Roll("move", drawn=("a", "b")), {"drawn": ["a", "b"]}, "a and b"),
    ],
)
def test_a_roll_is_stored_and_shown_as_it_was_reported(roll, stored, text):
    assert roll.to_json() == {"for": "move", **stored}
    assert Roll.from_json({"for": "move", **stored}) == roll
    assert str(roll) == text


def test_a_record_may_hold_only_a_total_or_a_count():
    rolls = [Roll("move", total=9), Roll("melee", successes=4), Roll("famine", drawn=("b",))]
    dice = ThrownDice(Recorded(rolls))
    assert (dice.total(2, "move"), dice.successes(20, (1,), "melee")) == (9, 4)
    assert dice.draw(1, "ab", "famine") == ("b",)
    assert dice.rolls == rolls


@pytest.mark.parametrize("rolls", [[], [Roll("melee", (1,)), Roll("luck", (1,))]])
def test_a_record_must_have_the_right_roll_next(rolls):
    with pytest.raises(BadInput, match="does not have the roll for luck next"):
        Recorded(rolls).throw(ONE)


@pytest.mark.parametrize(
    ("given", "rolls"),
    [
        ("7", [Roll("move", total=7)]),
        ("12", [Roll("move", total=12)]),
        ("t5", [Roll("move", total=5)]),
        ("13", [Roll("move", (1, 3))]),
        ("2345", [Roll("move", (2, 3)), Roll("move", (4, 5))]),
        ("234,5", [Roll("move", (2, 3)), Roll("move", (4, 5))]),
    ],
)
def test_a_number_that_no_die_shows_is_a_total_or_faces_run_together(given, rolls):
    source = choose_source(given)
    assert [source.throw(TWO) for _ in rolls] == rolls
    assert source.leftovers() == []


def test_dice_that_are_counted_are_never_a_total():
    assert choose_source("11").throw(Throw("melee", 2, hits=(1,))).faces == (1, 1)


def test_what_may_have_been_a_total_is_not_half_used():
    for given, spare in (("12", None), ("13", ["left-over dice ignored: 3"])):
        source = choose_source(given)
        source.throw(ONE)
        if spare:
            assert source.leftovers() == spare
        else:
            with pytest.raises(BadInput, match="cannot show 12"):
                source.leftovers()


@pytest.mark.parametrize(("sides", "runs_together"), [(9, True), (10, False)])
def test_faces_run_together_only_on_dice_of_one_digit(sides, runs_together):
    pair, source = Throw("big", 2, sides, each_face=True), choose_source("5,99")
    assert choose_source("99").covers(pair) is runs_together
    source.throw(Throw("big", 1, sides))
    if runs_together:
        assert source.leftovers() == ["left-over dice ignored: 99"]
        assert source.throw(pair).faces == (9, 9)
    else:
        for misuse in (source.leftovers, lambda: source.throw(pair)):
            with pytest.raises(BadInput, match="cannot show 99"):
                misuse()
