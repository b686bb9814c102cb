"""What a saved game warns of, and what it lets pass."""

from pathlib import Path

import pytest

from chinawar import ccw, run

VALLEY = Path(__file__).parents[3] / "examples" / "ccw-valley.toml"  # at turn 4
GUN = "attack pla {} 1 --dice 2"


@pytest.mark.parametrize(
    ("action", "phases"),
    [
        (ccw.Attack("pla", 4, 1), ["PLA Combat"]),
        (ccw.Suppress("cp"), ["KMT Combat"]),
        (ccw.RailBlock(), ["KMT Movement"]),
        (ccw.Airlift("carry"), ["KMT Movement"]),
        (ccw.Loads(by_rail="4"), ["KMT Movement"]),
        (ccw.Loads(by_sea="4"), ["KMT Movement"]),
        (ccw.Path("0101", "0102", map="1x2", kmt="0101"), ["KMT Movement", "PLA Movement"]),
        (ccw.Replacements("kmt", "4"), ["KMT Replacement"]),
        (ccw.Replacements("pla", turn=1, manchuria="1"), ["PLA Reinforcement"]),
        (ccw.Doctrine(7, change=True), ["PLA Reinforcement"]),
        (ccw.Garrison("honan=3"), ["PLA Reinforcement"]),
        (ccw.NewBase(), ["PLA Reinforcement"]),
        (ccw.Loads(), []),
        (ccw.Replacements("kmt"), []),
        (ccw.Doctrine(7), []),
    ],
)
def test_an_action_has_its_phase_and_a_mere_question_has_none(action, phases):
    assert ccw.Notebook().phases_of(action) == phases


def test_a_position_from_another_turn_spends_nothing(table):
    attack = f"attack kmt --attackers 0506 --target 0406 --dice 1,1 --position '{VALLEY}'"
    assert "the game is at turn 1, not 4" in table.warnings(attack)
    table.holds(attacks_fed=0)


def test_a_change_of_doctrine_that_the_game_has_not_seen(table):
    question = "stack-limit pla --conventional"
    table("set turn 6")
    assert "cannot change before turn 7" in table.warnings(question)
    assert not table.warnings(f"{question} --turn 9")
    table("set turn 7")
    assert "doctrine --change" in table.warnings(question)
    assert not table.warnings("stack-limit pla")
    table("doctrine --change")
    assert not table.warnings(question)


def test_a_lost_hq_is_mentioned_where_unnamed_units_would_miss_it(table):
    table("hq-return --zone honan")
    for line in ("kmt 4 1 --leader 1 --dice 1,1", "pla 4 2+1 --dice 2"):
        assert "Honan has no HQ" in table.warnings(f"attack {line}")
    for line in ("kmt 4 1 --dice 1,1", "kmt 4:peking+3:peking 1 --dice 1,1", "pla 2+2 1 --dice 2"):
        assert "no HQ" not in table.warnings(f"attack {line}")


def test_the_defenders_of_a_sketch_are_seen_too(table):
    attack = "attack pla --attackers 0101 --target 0102 --map 1x2 --pla 0101:2 --dice 2"
    table("hq-return --zone honan")
    table(f"{attack} --kmt 0102:1:honan+1:honan", 3)


def test_a_typed_leader_is_held_against_the_games(table):
    table.play("leaders honan=1", "next combat")
    assert not table.warnings("attack kmt 4:honan 1 --leader 1 --dice 1,1")
    assert "leader of 0 for Peking" in table.warnings("attack kmt 4:peking 1 --leader 1 --dice 1,1")


def test_a_gun_in_a_game_that_was_never_moved_on(table):
    assert "guns first fire on turn 11" in table.warnings(GUN.format("gun"))
    assert "guns" not in table.warnings(GUN.format("2"))


@pytest.mark.parametrize(
    ("first", "second", "doubted"),
    [
        ("gun:a", "gun", True),
        ("gun", "gun:b", True),
        ("gun:a", "gun:b", False),
        ("gun", "2", False),
    ],
)
def test_only_names_tell_the_resting_gun_from_its_twin(table, first, second, doubted):
    table.play("set turn 11", GUN.format(first), "set turn 12")
    assert ("one gun fired last turn" in table.warnings(GUN.format(second))) == doubted


def test_a_gun_fires_once_in_a_turn(table):
    table.play("set turn 11", "next 'PLA Combat'")
    assert not table.warnings(GUN.format("gun:a"))
    assert not table.warnings(GUN.format("gun:b"))
    assert "a has attacked already" in table.warnings(GUN.format("gun:a"))


def test_unnamed_replacements_may_belong_to_a_barred_command(table):
    table.play("hq shansi out", "hq peking out", "abandon honan")
    assert "cannot rebuild" not in table.warnings("replacements kmt cp")
    warnings = table.warnings("replacements kmt 1")
    assert "Shansi cannot rebuild" in warnings
    assert "Honan cannot rebuild" in warnings
    assert "Peking" not in warnings


def test_each_sides_replacements_are_counted_apart(table):
    table.play("replacements kmt", "replacements kmt 4")
    assert "6 of 6 factors come on this turn, 2 now" in table("replacements kmt 2").words
    table("next pla")
    assert not table.warnings("replacements pla --manchuria 1+1")
    assert "3 of 5 factors come on this turn" in table("replacements pla --manchuria 1").words
    table.holds(kmt_factors=6, manchuria_earlier="1+1+1")


def test_an_order_that_was_overridden_is_not_warned_of_again(table):
    assert "this turn, over" not in table.warnings("replacements kmt 4+3 --override agreed")


def test_a_lost_hq_is_not_placed_early(table):
    place = "place {} --map 1x2 --cities 0101:2"
    table("hq-return --zone honan")
    for piece in ("hq", "kmt-unit --without hq-lost"):
        assert "lost until turn 3" in table.warnings(place.format(f"{piece} --zone honan"))
    for piece in ("hq --zone peking", "garrison-base --zone honan"):
        assert not table.warnings(place.format(piece))


def test_a_lost_hq_that_turns_up_early(table):
    table("hq-return --zone honan")
    assert not table.warnings("hq peking out")
    assert not table.warnings("hq honan waiting")
    table.holds(hq_returns={"honan": 3})
    assert "lost until turn 3" in table.warnings("hq honan home")
    table.holds(hq_returns={})


def test_a_doubtful_clock(table):
    assert "no clock running" in table.warnings("relieve Tsinan")
    assert not table.warnings("isolation --name Tsinan")
    assert not table.warnings("isolation --name tsinan")
    assert "did you mean Tsinan" in table.warnings("isolation --name Tsinam")
    assert "only at turn 1" in table.warnings("isolation 2 kmt --name Mukden")


def test_a_marker_that_is_not_due(table):
    table.play("next pla", "garrison honan=2")
    assert "for a weak garrison's, name its zone" in table.warnings("new-base")
    assert "no garrison's marker due in Peking" in table.warnings("new-base peking")
    assert not table.warnings("new-base honan")
    table.holds(penalized=["honan", "peking"], markers=18, bases_due=0)
    table("set bases-due 2")
    assert not table.warnings("new-base")
    table.holds(bases_due=1)


def test_there_is_no_twenty_first_marker(table):
    table("set markers 20")
    assert "all 20 markers" in table.warnings("new-base")
    assert "19.5.2.B" in (due := table.rules("garrison honan=2"))
    assert "3.1" in due
    table.holds(markers=20)


def test_a_typed_score_is_held_against_the_games(table):
    assert not table.warnings("victory 17")
    assert "the game has 17 PLA points" in table.warnings("victory 18")
    assert not table.warnings("victory --pla-cities peking")
    assert table.outcome("victory --pla-cities peking")["pla_points"] == 5


@pytest.mark.parametrize(
    ("start", "capture", "end", "warned"),
    [
        (82, "peking", 87, False),
        (83, "peking", 87, True),
        (3, "yenan --by kmt", 0, False),
        (2, "yenan --by kmt", 0, True),
    ],
)
def test_the_score_stays_within_the_maps_points(table, start, capture, end, warned):
    table(f"set pla-points {start}")
    assert bool(table.warnings(f"capture {capture}")) == warned
    table.holds(pla_points=end)


def test_a_capture_in_the_kmts_player_turn(table):
    table("next")
    table("capture kalgan 2")
    table.holds(pla_points=15)
    assert "needs --by kmt" in table.warnings("capture kaifeng 2")


def test_a_clock_that_starts_in_a_player_turn_still_to_come(table):
    assert "still in the KMT's" in table.warnings("isolation pla --name shantung")


def test_a_change_of_doctrine_on_turn_7_does_not_bring_the_guns_early(table):
    table.play("set turn 7", "doctrine --change")
    assert "19.4.2" in table(GUN.format("gun"), 3).words


def test_a_gun_that_only_defends_has_not_fired(table):
    table.play("set turn 11", "attack kmt 4 gun:a --dice 1,1")
    table.holds(guns_fired={}, guns_lost=[])


@pytest.mark.parametrize(
    ("attack", "lost"),
    [
        ("kmt 4 gun:a+gun:b --dice 1,5", ["a", "b"]),
        ("pla gun:a 1 --retreated 4 --dice 4", ["a"]),
    ],
)
def test_a_side_that_is_wiped_out_loses_every_gun(table, attack, lost):
    table.play("set turn 11", f"attack {attack}")
    table.holds(guns_lost=lost)


def test_replacements_for_another_turn_are_not_held_to_this_turns_commands(table):
    table("abandon honan")
    warnings = table.warnings("replacements kmt 4 --turn 5")
    assert "changes nothing" in warnings
    assert "cannot rebuild" not in warnings


def test_a_command_that_cannot_rebuild_is_nothing_to_the_police(table):
    table("abandon honan")
    assert not table.warnings("place cp --map 1x3 --cities 0101:2")  # 13.10


def test_a_city_that_changes_hands_again_is_not_taken_for_a_misspelling(table):
    table.play("capture mukden 4", "capture mukden --by kmt")
    assert "new to the game" not in table.warnings("capture mukden")


@pytest.mark.parametrize(("zone", "lines"), [("--zone honan", ["new-base honan"]), ("", [])])
def test_a_garrisons_marker_is_offered_as_a_line_only_if_its_zone_is_known(table, zone, lines):
    (verdict,) = run(f"place garrison-base --map 1x3 {zone}", game=table.game.path)
    assert [offer.line for offer in verdict.offers] == lines


def test_the_northern_cities_cannot_come_to_more_than_fourteen(table):  # 5.0.E
    table("capture harbin 5 by kmt")
    assert "5.0.E" not in table.warnings("capture kalgan 5 by kmt")
    assert "5.0.E" in table.warnings("capture chifeng 5 by kmt")


def test_no_supply_returns_at_shanghai_once_the_pla_holds_it(table):  # 12.1.B
    table.play("next combat", "attack 4+3 2 dice 14", "next 'pla combat'", "capture shanghai")
    words = table("next").words + table("next movement").words
    assert (words.count("the south edge"), "Shanghai" in words) == (2, False)
