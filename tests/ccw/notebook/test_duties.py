"""What a saved game says is due, phase by phase."""

import pytest


def test_the_phases_of_a_quiet_turn(table):
    assert table.rules("next --turn 2") == ["19.1.A"]
    assert [table.rules("next") for _ in range(5)] == [
        ["4.1.2", "12.1", "5.0.C"],
        ["4.1.3", "11.3"],
        ["19.5.2", "19.2"],
        ["4.2.2", "5.0.C"],
        ["4.2.3", "11.3"],
    ]


def test_the_set_up_is_due_until_the_leaders_are_told(table):
    assert "setup lists the steps" in table("show").words
    table("leaders honan=1")
    assert "setup lists the steps" not in table("show").words


def test_what_is_left_of_the_kmts_factors(table):
    table("replacements kmt 4")
    assert "rebuild up to 2 factors" in table("show").words
    table("replacements kmt 2")
    assert "rebuild up to" not in table("show").words


def test_what_is_left_of_the_loads(table):
    table("loads --by-rail supply --by-sea 4")
    assert "loads: 7 by rail, 3 by sea" in table("next").words


def test_the_plas_factors_are_due_until_some_are_taken(table):
    table("replacements pla --manchuria 1")
    assert "19.2" not in table.rules("next pla")
    assert "19.2" in table.rules("next pla --turn 2")


def test_only_the_hqs_that_are_due_return(table):
    table.play("set turn 2", "hq-return 1 --zone honan", "hq-return --zone peking")
    table("attack pla 4 hq --dice 6")
    words = table("next --turn 3").words
    assert "the Honan HQ may return" in words
    assert "the Peking HQ may return" not in words
    assert "a lost HQ may return" not in words
    assert "the units of Peking fight one by one" in table("next combat").words
    table.holds(hq_returns={"peking": 4}, unnamed_hq_returns=[4])
    table("next movement --turn 4")
    table.holds(hq_returns={}, unnamed_hq_returns=[])


def test_doctrine_is_not_offered_once_it_has_changed(table):
    table.play("set turn 7", "doctrine --change")
    assert "20.1.B" not in table.rules("next pla")
    assert "in Conventional Warfare" in table("next combat").words


@pytest.mark.parametrize(("markers", "short"), [(18, False), (19, True)])
def test_more_markers_may_be_due_than_the_game_has(table, markers, short):
    table.play(f"set markers {markers}", "set bases-due 1", "garrison honan=2")
    due = table.rules("next pla")
    assert "19.5.2.C" in due
    assert ("3.1" in due) == short


def test_the_guns_wait_a_turn_and_rest_a_turn(table):
    table("set turn 10")
    assert "the new guns cannot fire yet" in table("next 'PLA Combat'").words
    table.play("next 'PLA Combat'", "attack pla gun:a 1 --dice 2")
    assert "4-1-6:a fired last turn" in table("next 'PLA Combat'").words


def test_a_pocket_is_told_when_its_last_phase_has_come(table):
    table("isolation --name Tsinan")
    assert "Tsinan is lost as KMT turn 2 ends" in table("next 'PLA Combat'").words
    assert "Tsinan is lost as this phase ends" in table("next combat").words


def test_ningsias_supply_is_removed_in_the_turn_that_it_is_used(table):
    table.play("next combat", "attack kmt 4 1 --ningsia-supply --dice 1,1")
    assert "12.4.C" in table.rules("next")
    assert "12.4.C" not in table.rules("next pla --turn 2")
    assert "12.4.C" in table("attack kmt 4 1 --ningsia-supply --dice 1,1", 3).words
    table.holds(ningsia_spent_on=1, attacks_fed=0)


def test_supply_that_has_returned_is_forgotten(table):
    table.play("spend-supply 2", "attack kmt 4 1 --dice 1,1", "next --turn 2")
    table.holds(supply_spent=0, attacks_fed=0, supply_returning=2, attacks_fed_last_turn=1)
    assert "supply is back in play" in table("next").words
    table.holds(supply_returning=0, attacks_fed_last_turn=0)


def test_the_game_ends_with_the_score(table):
    table.play("set turn 16", "next 'PLA Combat'")
    assert table.rules("next") == ["5.0.D"]


@pytest.mark.parametrize(("turn", "told"), [(9, False), (10, True)])
def test_the_guns_are_announced_on_turn_10(table, turn, told):
    table.play(f"set turn {turn}", "next pla")
    assert ("the PLA has its two guns" in table("next").words) == told


@pytest.mark.parametrize(
    ("turn", "changed", "told"), [(10, False, False), (11, False, True), (11, True, False)]
)
def test_turn_12_forces_the_doctrine_on_a_pla_that_has_not_chosen_it(table, turn, changed, told):
    table.play(f"set turn {turn}", *["doctrine --change"] * changed, "next 'PLA Combat'")
    assert ("must change to Conventional Warfare" in table("next").words) == told


def test_a_gun_that_is_lost_while_it_rests_is_not_turned_face_up(table):
    table.play("set turn 11", "attack pla gun:a 1 --dice 2", "next --turn 12")
    table.play("attack kmt 4 gun:a --dice 1,5", "next 'PLA Combat'")
    assert "16.6.B" not in table.rules("next")


def test_a_flag_with_no_value_is_blamed_though_the_side_was_left_to_the_game(table):
    table("next combat")
    assert "--leader needs a value" in table("attack 2+2 3 leader", 2).words
