from fractions import Fraction

import pytest

import chinawar
from chinawar import BadInput, invasion
from chinawar.testing import run


@pytest.mark.parametrize(
    ("razed", "nuked", "near", "far"),
    [(False, False, 3, 2), (True, False, 2, 1), (False, True, 1, 0), (True, True, 0, 0)],
)
def test_chances_in_sixths(razed, nuked, near, far):
    for distance, sixths in enumerate([near, near, far]):
        attempt = invasion.Decommunize(
            "amoy", distance=distance, after_razing=razed, after_nuke=nuked
        )
        assert attempt.odds().chance(lambda outcome: outcome.success) == Fraction(sixths, 6)


def test_several_cities_take_the_dice_in_order():
    ran = run("invasion decommunize amoy swatow:2 canton --distance 1 --dice 3,3,1")
    headlines = [verdict.splitlines()[0] for verdict in ran.out.split("\n\n")]
    assert headlines == [
        "Amoy is de-Communized: +1 VP",
        "Swatow stays Communist",
        "Guangzhou is de-Communized: +5 VP",
    ]


def test_one_forbidden_city_stops_the_whole_line():
    ran = run("invasion decommunize amoy macao --distance 1 --dice 1,1")
    assert ran.status == 3
    assert "Amoy" not in ran.words


def test_a_line_names_each_city_once():
    line = [invasion.Decommunize(city, distance=1) for city in ("amoy", "xiamen:2")]
    with pytest.raises(BadInput, match="listed twice"):
        invasion.Decommunize.validate_together(line)


def test_odds_show_the_turns_that_are_left():
    words = run("invasion decommunize amoy --distance 2 --turn 6 --odds").words
    assert "within 3 turns 70.4% 19/27" in words  # 1 - (2/3)^3
    assert "within 4" not in words


def test_a_city_made_in_code_is_the_same_as_one_typed():
    assert invasion.Score(cities=[invasion.City("canton")]).resolve().outcome.points == 5


def test_hopeless_odds_do_not_read_as_a_success():
    words = run("invasion decommunize nanking:0 --after-nuke --after-razing --odds").words
    assert words.startswith("Chance of de-Communizing Nanking this turn 0%")


@pytest.mark.parametrize("cities", ["swatow, hankow", "swatow,hankow", "swatow hankow"])
def test_commas_or_spaces_part_the_cities_of_a_line(cities):  # 15.1
    verdicts = chinawar.run(f"invasion decommunize {cities} --distance 1 --dice 1,6")
    found = [(str(verdict.outcome.city), verdict.outcome.success) for verdict in verdicts]
    assert found == [("Swatow", True), ("Hankow", False)]
