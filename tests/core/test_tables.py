from contextlib import nullcontext
from fractions import Fraction
from itertools import permutations

import pytest

from chinawar import BadInput
from chinawar.tables import Bands, Column, NameAxis, NumberAxis, OddsAxis, Origin, ratio
from chinawar.tables.headings import locate
from chinawar.values import Named


def test_bands_have_no_ends():
    bands = Bands({3: "fair", 1: "good", 5: "poor"})
    assert [bands(n) for n in (-4, 2, Fraction(5, 2), 3, 4, 5, 99)] == [
        *("good", "good", "good", "fair", "fair", "poor", "poor")
    ]


@pytest.mark.parametrize(
    ("attack", "defense", "odds"),
    [(7, 2, "3-1"), (2, 2, "1-1"), (2, 4, "1-2"), (2, 5, "1-3"), (Fraction(1, 2), 1, "1-2")],
)
def test_odds_round_to_the_defender(attack, defense, odds):
    assert ratio(attack, defense) == odds


@pytest.mark.parametrize(
    ("axis", "text", "span", "written"),
    [
        (OddsAxis(), "1.5-1", (Fraction(3, 2),) * 2, "1.5 to 1"),
        (OddsAxis(), "1/1.5", (Fraction(2, 3),) * 2, "1 to 1.5"),
        (OddsAxis(), "1,5:1", (Fraction(3, 2),) * 2, "1.5 to 1"),
        (OddsAxis(), "1:10", (Fraction(1, 10),) * 2, "1 to 10"),
        (NumberAxis(), "2–4", (2, 4), "2 to 4"),
        (NumberAxis(), "-3 to -1", (-3, -1), "-3 to -1"),
        (NumberAxis(), "≤ −1", (-1, -1), "-1 or less"),
        (NumberAxis(), "7+", (7, 7), "7 or more"),
        (NumberAxis(), "½", (Fraction(1, 2),) * 2, "0.5"),
        (NameAxis("regular", "guerrilla"), "GUERRILLA", (1, 1), "guerrilla"),
    ],
)
def test_a_heading_is_read_and_written_back(axis, text, span, written):
    heading = axis.parse(text)
    assert ((heading.low, heading.high), axis.written(heading)) == (span, written)
    assert axis.parse(written) == heading


@pytest.mark.parametrize(
    ("axis", "text"),
    [*((OddsAxis(), t) for t in ("0-1", "1-0", "3")), *((NumberAxis(), t) for t in ("4-2", "six"))],
)
def test_what_is_not_a_heading(axis, text):
    with pytest.raises(BadInput):
        axis.parse(text)


def test_a_number_falls_under_the_highest_heading_that_it_reaches():
    columns = [OddsAxis().parse(text) for text in ("1-2", "1-1", "3-2", "3-1")]
    numbers = (Fraction(1, 9), Fraction(149, 100), Fraction(3, 2), Fraction(299, 100), 3, 40)
    assert [locate(columns, n).label for n in numbers] == ["1-2", "1-1", "3-2", "3-2", "3-1", "3-1"]


def test_a_chart_of_named_columns_needs_them_all():
    axis = NameAxis("regular", "guerrilla")
    with pytest.raises(BadInput, match="nothing is headed guerrilla"):
        axis.check([axis.parse("regular")])


def test_a_chart_may_have_every_name_and_none_is_taken_for_a_date():
    axis = NameAxis("1 Army", "May 4")
    headings = [axis.parse("1 army"), axis.parse("may 4")]
    axis.check(headings)
    assert [heading.label for heading in headings] == ["1 Army", "May 4"]
    with pytest.raises(BadInput, match="write it like 1 Army"):
        axis.parse("2 Army")
    with pytest.raises(BadInput, match="cover the same"):
        axis.check([headings[0], *headings])


@pytest.mark.parametrize(
    ("text", "label"), [("0 to 2", "0-2"), ("-1..1", "-1 to 1"), ("3 to 3", "3"), ("2.50", "2.5")]
)
def test_how_a_verdict_names_a_row(text, label):
    assert str(NumberAxis().parse(text)) == label


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ("1, 2, 3, 4, 5, 6", None),
        ("-1, 0-2, 3-8", None),
        ("3 or less, 4+", None),
        ("1-5", "nothing is headed 6"),
        ("2-6", "nothing is headed 1"),
        ("3-4, 6", "nothing is headed 1"),
        ("1-2, 4-6", "nothing is headed 3"),
        ("1, 2-3", "nothing is headed 4"),
        ("1 or less, 2, 3", "nothing is headed 4"),
        ("2, 3, 4+", "nothing is headed 1"),
        ("-1, 1-6", "nothing is headed 0"),
        ("1-3, 3-6", "1-3 and 3-6 cover the same"),
        ("1-3+, 4-6", "1-3 is open-ended"),
        ("1-3, 4-6 or less", "4-6 is open-ended"),
    ],
)
def test_every_face_of_a_die_needs_one_row(texts, fault):
    axis = NumberAxis(covers=range(1, 7))
    with pytest.raises(BadInput, match=fault) if fault else nullcontext():
        axis.check([axis.parse(text) for text in texts.split(", ")])


def test_columns_of_strength_may_leave_gaps():
    axis = NumberAxis()
    columns = [axis.parse(text) for text in ("5", "10", "20")]
    axis.check(columns)
    assert [locate(columns, n).label for n in (1, 9, 10, 19, 20)] == ["5", "5", "10", "10", "20"]


def test_numbers_are_near_by_their_difference_and_odds_by_their_ratio():
    numbers, odds = NumberAxis(), OddsAxis()
    for one, other in permutations((2, 6)):
        assert numbers.gap(numbers.parse(f"{one}"), numbers.parse(f"{other}")) == 4
        assert odds.gap(odds.parse(f"{one}-1"), odds.parse(f"{other}-1")) == 3


class Weather(Named):
    FAIR = "fair"
    FOUL = "foul"


@pytest.mark.parametrize(
    ("kind", "unit", "text", "value", "written"),
    [
        (int, "%", "25%", 25, "25%"),
        (int, "%", "25", 25, "25%"),
        (Fraction, "", "1½", Fraction(3, 2), "1.5"),
        (bool, "", "N", False, "no"),
        (Weather, "", "FOUL", Weather.FOUL, "foul"),
        (tuple[str, ...], "", "Honan;Hupeh", ("Honan", "Hupeh"), "Honan, Hupeh"),
        (tuple[str, ...], "", "None", (), "none"),
    ],
)
def test_a_value_is_read_and_written_back(kind, unit, text, value, written):
    column = Column("value", kind, unit=unit)
    assert (column.parse(text), column.written(value)) == (value, written)


@pytest.mark.parametrize(
    ("kind", "text", "words"),
    [
        (int, "-1", "the least is 0"),
        (int, "10", "the most is 9"),
        (tuple[int, ...], "1, x", "not a whole number"),
        (Weather, "wet", r"write fair, foul or \? if it is not known yet"),
    ],
)
def test_a_bad_value_says_where_it_is_and_what_is_allowed(kind, text, words):
    with pytest.raises(BadInput, match=f"^line 3: .*{words}"):
        Column("value", kind, low=0, high=9).cell(text, "line 3", None)


def test_only_our_own_cells_can_name_their_source():
    column = Column("value", str)
    assert column.cell("25 [rulebook]", "", Origin.STAND_IN)[:2] == ("25", Origin.RULEBOOK)
    assert column.cell("25", "", Origin.REPORTED)[:2] == ("25", Origin.REPORTED)
    assert column.cell("25 [rulebook]", "", None)[:2] == ("25 [rulebook]", Origin.USER)
