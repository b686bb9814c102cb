"""Building and maintaining in a saved game: which army takes the factors, and what is owed."""

import pytest


@pytest.fixture
def table(new_game):
    """The KMT has armies of 11, 11 and 10, and 10 RPs."""
    return new_game("--roster", at=(1927, "production"))


@pytest.fixture
def unlisted(new_game):
    return new_game(at=(1927, "production"))


def test_an_army_or_a_province_shows_who_is_building(table):
    assert "kmt1 11 to 14" in table("produce kmt1:3").words
    table("produce honan:2+army")
    table.holds(roster__kmt1=14, treasury__kmt=10 - 3, roster__wu5=2, treasury__wu=10 - 4)


def test_a_named_army_is_held_to_its_factions_best_province(table):
    assert "more than 8" in table.warnings("produce kmt kmt3:9")  # our value for Kwangtung


def test_orders_by_army_and_by_province_each_reach_their_own_army(table):
    table("produce kmt kmt1:3 kwangsi:2 --named kmt2")
    table.holds(roster__kmt1=11 + 3, roster__kmt2=11 + 2, factors__kmt=32 + 5)


def test_names_pair_off_with_the_orders_that_raise_no_army(table):
    table("produce feng kansu:2+army chahar:1 jehol:2 --named feng1,feng2")  # each had 4
    table.holds(roster__feng1=4 + 1, roster__feng2=4 + 2, roster__feng8=2)


def test_a_new_army_begins_no_roster(unlisted):
    unlisted("produce kmt kwangtung:2+army")
    unlisted.holds(roster={}, armies__kmt=4)


def test_with_no_roster_an_overflow_is_counted_and_not_charged(unlisted):
    assert "Wu's 4 armies cannot hold its factors" in unlisted.warnings("produce wu honan:2")
    unlisted.holds(armies__wu=5, treasury__wu=10 - 2)


def test_the_counter_mix_is_mentioned_only_when_an_army_is_added(unlisted):
    unlisted("set armies.kmt 25")
    assert not unlisted.warnings("produce kmt kwangtung:1")


def test_an_army_added_to_a_whole_roster_is_paid_for(unlisted):
    unlisted.play("army kmt1:15 kmt2:10 kmt3:7", "army kmt3:4 kmt4:3")
    unlisted.holds(armies__kmt=4, treasury__kmt=10 - 2)


def test_armies_are_free_while_the_roster_is_being_listed(unlisted):
    unlisted.play("army kmt1:15", "army kmt2:5 kmt3:5 kmt4:7")
    unlisted.holds(armies__kmt=4, treasury__kmt=10)


@pytest.mark.parametrize("owed", [1, 2])
def test_armies_unpaid_for_a_second_year_are_not_lost_twice(unlisted, owed):
    unlisted.play("set maintenance_due.chang 6 --add", f"set to_disband.chang {owed} --add")
    unlisted("maintain chang --treasury 4")
    unlisted.holds(to_disband={"chang": 6 - 4})
    unlisted("disband chang:10 chang:10")
    unlisted.holds(to_disband={})


def test_armies_left_out_disband_along_with_those_that_cannot_be_afforded(unlisted):
    unlisted.play("set maintenance_due.chang 6 --add", "maintain chang 5 --treasury 4")
    unlisted.holds(to_disband={"chang": 6 - 4})  # its 60 factors cannot be in fewer than 6


@pytest.mark.parametrize(
    ("line", "pool"),
    [
        ("japan --pool 3", 3 + 50),
        ("produce japan korea:10+army --pool 30", 30 - 10),
        ("produce japan korea:10+army --without pool", 12 - 10),
    ],
)
def test_a_typed_pool_replaces_the_games(new_game, line, pool):
    war = new_game("--scenario 1937", at=(1938, "production"))
    war.play("set pool 12", line)
    war.holds(pool=pool)


def test_japan_withdraws_from_korea_if_it_holds_no_province(new_game):
    war = new_game("--scenario 1937", at=(1943, "revolt"))
    war("control none chihli heilungkiang jehol kirin liaoning shantung")
    war("next --dice 1,1")  # the KMT's aid, and then 30 factors by our table
    war.holds(factors__japan=170 - 30)


def test_a_late_revolt_that_is_crushed_leaves_the_tax_alone(unlisted):
    unlisted("tax wu")
    rps = unlisted.value("treasury.wu")
    assert "gives back" not in unlisted("revolt honan wu:10 --dice 4,5").words  # 1 lost to 3
    unlisted.holds(treasury__wu=rps, control__Honan="wu", factors__wu=40 - 1)


def test_a_revolt_against_a_faction_that_is_not_in_play_is_not_entered(unlisted):
    assert "nothing is entered" in unlisted.warnings("revolt honan japan:1 --dice 5,1")
    unlisted.holds(control__Honan="wu")


def test_a_build_in_anothers_province_lists_what_the_faction_does_hold(new_game):  # 8.3
    table = new_game("--scenario 1937", at=(1938, "production"))
    assert "Kiangsu" in table("produce kmt chihli:1", status=3).words
