"""Where `game on` stops, and what the game takes for granted between OP Turns.

A famine die of 6 draws no chit, so the one chit drawn is the revolt's.
"""

import pytest


@pytest.mark.parametrize(
    ("year", "revolt", "phase"),
    [
        (1926, "yunnan", "operations"),
        (1926, "honan", "revolt"),  # Wu has to give its garrison
        (1927, "yunnan", "production"),  # only the first year has nothing to build
    ],
)
def test_it_stops_where_a_player_first_has_a_decision(new_game, year, revolt, phase):
    table = new_game("--scenario 1926", at=(year,))
    aid = ",1,1,1,1,1" if phase == "production" else ""
    table(f"on --dice 6{aid} --drawn {revolt}")
    table.holds(year=year, turn=1, phase=phase)


def test_it_passes_nothing_while_an_army_waits_to_be_disbanded(new_game):
    table = new_game()
    table.play("set to_disband.wu 1 --add", "on --dice 6")
    table.holds(phase="famine")


def test_new_minors_are_announced_with_their_factors(new_game):
    assert "Kiangsi 2" in new_game(at=(1926, "production"))("next").words  # half of 4


def test_the_cycle_turn_looks_ahead_to_the_first_op_turn(new_game):
    table = new_game(at=(1926, "operations", 3))
    table.play("next", "set turn 3")
    assert not table.outcome("elimination ccp")["eliminated"]  # it has no unit until 1/1927


def test_the_ccp_enters_with_no_military_power(new_game):
    table = new_game(at=(1926, "operations", 3))
    table("next")
    assert "ccp:0/5/0" in table("victory --json").json["inputs"]["factions"]


def test_events_without_japan_are_not_given_its_provinces(new_game):
    war = new_game("--scenario 1937", at=(1945, "events"))
    assert not war("events --no-japan --json").json["inputs"]["japan"]
    war.holds(control__Liaoning="japan")
