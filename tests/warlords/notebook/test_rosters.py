"""Which army the game offers when a roster no longer adds up to its faction's factors (3.1)."""

import pytest

FULL = " ".join(f"chang{number}:10" for number in range(1, 4))


def offered(table, factors, line):
    """Chang has three armies, of at most 10. `line` changes one, and so brings the advice."""
    table(f"set factors.chang {factors}")
    return table(f"army {line}").words.partition("`army ")[2].partition(":")[0]


@pytest.mark.parametrize(
    ("factors", "line", "army"),
    [
        (9 + 4 + 4 + 1, "chang1:9", "chang1"),  # room for the 1
        (9 + 4 + 4 + 2, "chang1:9", "chang2"),
        (9 + 4 + 4 + 8, "chang1:9", "chang2"),  # none has room for all, and it has the most
        (1 + 4 + 4 - 1, "chang1:1", "chang1"),
        (1 + 4 + 4 - 4, "chang1:1", "chang2"),
        (1 + 4 + 4 - 6, "chang1:1", "chang2"),
    ],
)
def test_it_is_the_first_that_can_best_bear_the_change(new_game, factors, line, army):
    assert offered(new_game("--scenario 1916 --roster"), factors, line) == army


def test_it_is_a_new_one_if_all_are_full(new_game):
    assert offered(new_game("--scenario 1916 --roster"), 31, FULL) == "chang4"


@pytest.mark.parametrize(("factors", "army"), [(14, "chang4"), (12, "chang1")])
def test_one_that_is_counted_but_not_listed_takes_a_gain_and_no_loss(new_game, factors, army):
    table = new_game("--scenario 1916 --roster")
    table("set armies.chang 4")
    assert offered(table, factors, "chang1:5") == army


def test_a_gain_of_one_goes_to_a_new_army_only_while_a_counter_is_left(new_game):
    table = new_game("--scenario 1916 --roster")
    table("army " + " ".join(f"chang{number}:10" for number in range(1, 23)))
    assert offered(table, 231, "chang23:10") == "chang24"


def test_a_build_is_told_only_of_the_provinces_that_it_names(new_game):  # 8.3
    table = new_game("--scenario 1916", at=(1917, "production"))
    assert table("produce chang kirin:1 --json").json["inputs"]["holds"] == ["Kirin"]


def test_armies_that_a_typed_maintenance_takes_as_lost_are_said_to_be(new_game):  # 11.1
    table = new_game("--scenario 1937", at=(1938, "diplomacy"))
    table.play("set factors.kmt 155", "next production --seed 1")  # 14 armies, and 11 will do
    words = table("maintain kmt 10").words
    assert "3 armies are taken as lost in battle" in words
    assert "enter the 1 army" in words
