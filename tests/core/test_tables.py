from fractions import Fraction

import pytest

from chinawar import BadInput
from chinawar.tables import Bands, NameAxis, NumberAxis, OddsAxis, ratio
from chinawar.tables.headings import locate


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
        (OddsAxis(), "1,5:1", (Fraction(3, 2),) * 2, "1.5 to 1"),
        (OddsAxis(), "1:10", (Fraction(1, 10),) * 2, "1 to 10"),
        (NumberAxis(), "2–4", (2, 4), "2 to 4"),
        (NumberAxis(), "-3 to -1", (-3, -1), "-3 to -1"),
        (NumberAxis(), "≤ −1", (-1, -1), "-1 or less"),
        (NumberAxis(), "½", (Fraction(1, 2),) * 2, "0.5"),
        (NameAxis("regular", "guerrilla"), "GUERRILLA", (1, 1), "guerrilla"),
    ],
)
def test_a_heading_is_read_and_written_back(axis, text, span, written):
    heading = axis.parse(text)
    assert ((heading.low, heading.high), axis.written(heading)) == (span, written)
    assert axis.parse(written) == heading


@pytest.mark.parametrize(
    ("axis", "text"), [(OddsAxis(), "0-1"), (OddsAxis(), "3"), (NumberAxis(), "4-2")]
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
