"""What each action leaves in a saved game."""

import pytest

from chinawar.testing import Playthrough, run
from chinawar_invasion import RULESET


@pytest.fixture
def table(tmp_path):
    return Playthrough(RULESET, tmp_path / "test.game")


def test_the_running_score_starts_at_none_and_is_told_when_it_moves(table):
    assert "0 VP, Defeat" in table("show").words
    assert "the running score is 1 VP" in table("raze b29 hankow").words
    assert "running score" not in table("lift --by-sea 1").words


def test_the_game_knows_that_turn_2_allows_attempts_and_the_us_step(table):
    table("next --turn 2")
    for line in ("decommunize amoy:1", "replacements us"):
        assert table(f"{line} --json").json["inputs"]["turn"] == 2


@pytest.mark.parametrize("line", ["decommunize foochow:1 --dice 1", "replacements us"])
def test_a_game_at_turn_1_names_the_breach_and_does_not_assume_a_later_turn(table, line):
    words = table(line).words
    assert "the game is at turn 1, which allows no" in words
    assert "turn 2 or later" not in words
    assert "turn 2 or later" in run(f"invasion {line}").words


def test_a_success_is_the_turns_attempt_and_shows_the_kmt_ashore(table):
    table.play("next --turn 2", "decommunize amoy:1 --dice 1")
    table.holds(converted=["Amoy"], tried=["Amoy"], kmt_landed=True, sacrificed_at=[])


def test_a_second_attempt_that_was_agreed_lists_the_city_once(table):
    table.play("next --turn 2", "decommunize amoy:1 --dice 6")
    table("decommunize xiamen:1 --dice 1 --override agreed")
    table.holds(tried=["Amoy"], converted=["Xiamen"])


def test_only_a_last_step_takes_a_unit_from_the_count(table):
    table.play("game-over --kmt 5", "next --turn 2", "decommunize amoy --sacrifice")
    table.holds(kmt_ashore=5)
    table("decommunize swatow --sacrifice --last-step")
    table.holds(kmt_ashore=4)
    assert "step given up at Amoy or Swatow" in table("replacements kmt").words


def test_asking_after_the_us_step_does_not_take_it(table):
    table.play("next --turn 2", "replacements us 0")
    table.holds(us_used=False)


def test_what_is_typed_as_used_is_remembered(table):
    table.play("next --turn 2", "replacements us 0 --us-used", "lift --has-dropped")
    table.holds(us_used=True, has_dropped=True)


@pytest.mark.parametrize(
    ("line", "landed"),
    [
        ("land us", False),
        ("assault 8 8 --by us --dice 1", False),
        ("assault 8 8 --by kmt --dice 1", True),
        ("assault 8 8 --against kmt --dice 1", True),
        ("assault 8 8 --by kmt --amphibious --to-clear 2 --dice 6", True),
        ("assault 8 8 --by kmt --amphibious --to-clear 3 --dice 6", False),
        ("assault 8 8 --by kmt --amphibious --dice 6", False),
        ("exit-north kmt", True),
        ("exit-north us", False),
        ("exit-north us --kmt 2", True),
        ("game-over --kmt 1", True),
        ("game-over --kmt 0 --not-landed", False),
    ],
)
def test_what_shows_that_the_kmt_has_landed(table, line, landed):
    """The stand-in table gives the defender 2 LP for a 6 at 1-1."""
    table(line)
    table.holds(kmt_landed=landed)


def test_a_landing_is_not_forgotten(table):
    table.play("land kmt", "exit-north us", "game-over --kmt 0")
    table.holds(kmt_landed=True, over=True)


def test_the_count_ashore_is_the_last_one_stated(table):
    table.play("game-over --kmt 5", "exit-north kmt 2 --kmt 4")
    table.holds(kmt_ashore=2)
    table.play("exit-north us", "game-over")
    table.holds(kmt_ashore=2, exited=3)


@pytest.mark.parametrize(
    ("assault", "asked", "hinted"),
    [
        ("56 8 --by us --dice 1", True, False),
        ("56 8 --by us --dice 6", False, False),
        ("8 8 --by kmt --dice 1", False, False),
        ("8 8 --dice 1", False, True),
    ],
)
def test_us_steps_are_asked_for_only_if_the_us_suffered(table, assault, asked, hinted):
    """At 7-1 the stand-in table costs the attacker 1 LP on a 1, and none on a 6."""
    assert ("if US units lose steps" in table(f"assault {assault}").words) == hinted
    table.holds(us_losses_due=asked)


@pytest.mark.parametrize(
    ("line", "luck"),
    [
        ("decommunize amoy:1 --dice 3", {"UN": 75, "CCF": 25}),
        ("nuke 4 --strikes 2 --ruling nuclear-weapons=on --dice 4", {"UN": 75, "CCF": 25}),
        ("divert --infantry 1 --dice 6", {"UN": 8, "CCF": 92}),
        ("assault 8 8 --by kmt --dice 6", {"UN": 92, "CCF": 8}),
        ("assault 8 8 --against kmt --dice 6", {"UN": 8, "CCF": 92}),
        ("assault 8 8 --dice 6", {}),
    ],
)
def test_luck_goes_to_the_side_that_gained(table, line, luck):
    """Ties count a half: the better of two even chances is 75%, and the best of six 92%."""
    table(line)
    assert table.game.log()[-1].context.get("luck", {}) == luck


@pytest.mark.parametrize(("army", "units"), [("us", 3 + 1), ("kmt", 4 + 9)])
def test_an_army_exits_no_more_units_than_it_has(table, army, units):
    table.play(f"exit-north {army} {units - 2}", f"exit-north {army} --unsupplied")
    assert f"game set {army}-exited N" in table(f"exit-north {army} 2", 3).words
    table(f"exit-north {army}")
    table(f"exit-north {army}", 3)
    assert table.outcome("score")["points"] == 2 * (units - 1)


def test_an_agreed_exit_past_all_17_units_says_what_it_scored(table):
    table.play("exit-north us 4", "exit-north us 4 --override agreed")
    assert "counts only +18 VP" in table.warnings("exit-north kmt 13")
    table.holds(exited=17, us_exited=4, kmt_exited=13)


def test_steps_lost_before_draw_no_warning_if_the_game_agrees(table):
    table("us-losses 3")
    assert not table.warnings("us-losses 1")
    assert not table.warnings("us-losses 1 --us-steps 4")
    table.play("us-losses 1 --us-steps 0", "verify")
    table.holds(us_steps=6)


def test_a_count_of_no_kmt_units_is_a_count(table):
    assert not table.warnings("score --kmt 0")
    table.holds(kmt_ashore=0)
    assert not table.warnings("score")
    table("land kmt")
    assert "add --kmt N" in table.warnings("score")
    table("verify")


def test_the_b29s_that_give_ground_support_raze_no_city_that_turn(table):
    table.play(*["air-range un --to-coast 3 --markers 9"] * 2)
    assert "B-29s on ground support" in table("show").words
    table("raze b29 hankow", 3)
    table.play("raze fleet swatow", "next --turn 2", "raze b29 hankow")
    table.holds(ruins=["Swatow", "Hankow"])


@pytest.mark.parametrize("flight", ["--to-coast 10 --markers 8", "--to-coast 11 --markers 9"])
def test_the_b29s_stay_free_unless_they_fly(table, flight):
    assert "raze no city" not in table(f"air-range un {flight}").words
    assert table.outcome("raze b29 hankow")["points"] == 1


def test_room_taken_by_air_units_is_owned_as_a_reading(table):
    assert "by our reading" in table("divert --air 6 --entry-cities 1", 3).words
    for line in ("divert --air 2", "reinforcements --entry-cities 2 --dice 4,4"):
        assert "by our reading, units from Korea, even air" in table(line).words


def test_landings_count_against_the_sea_lift(table):
    table.play("next --turn 2", "next strategic")
    assert [bool(table.warnings("land us")) for _ in range(5)] == [False] * 3 + [True] * 2
    assert "6 invaders, and the ships carry 3 on turn 2 (10.0)" in table.warnings("land us")
    assert table.outcome("lift")["sea_left"] == 0
    table.play("next --turn 3", "next strategic", "land us --units 2")
    assert "1 of 3 left" in table("show").words
    assert "over this turn's 3 (10.0)" in table.warnings("lift --by-sea 2")


def test_units_that_lift_has_counted_are_not_counted_again_as_they_land(table):
    table.play("next strategic", "lift --by-sea 4", "land us --units 3")
    table("assault 15 4 --by us --amphibious --seed 1")
    assert table.outcome("lift")["sea_left"] == 2
    table.holds(invaders=4)


def test_the_last_exit_by_the_games_count_is_told_and_heads_the_next_answer(table):  # 4.0
    table("game-over --kmt 2")
    assert "none left ashore" not in table("exit-north kmt").words
    assert "none left ashore" in table("exit-north kmt").words
    assert table("game-over").words.startswith("Warning: the KMT's last count")


def test_the_ships_that_are_left_allow_for_those_that_have_landed():  # 10.0
    table = Playthrough(RULESET, "k.game")
    table.play("next strategic", "land kmt --units 5")
    lifts = [table.outcome(f"lift --by-sea {units}")["sea_left"] for units in (2, 3, 1)]
    assert lifts == [1, 1, 0]  # the first five may be the same five


def test_a_score_with_strikes_that_the_game_does_not_allow_is_doubted(table):  # 15.5
    assert "ruling is off" in table.warnings("score --nukes 1")


def test_a_count_entered_just_after_its_turn_is_questioned_first(table):  # 4.0
    table.play("land kmt", "next --turn 2")
    assert "if this is turn 1's count, it needs --turn 1" in table("game-over --kmt 6").words
    table("next --turn 8")
    assert table("game-over --kmt 6 --odds").words.startswith("Warning: turn 8 has only begun")
    assert "has only begun" not in table("game-over --kmt 6 --turn 7").words
    table.holds(over=False)


def test_a_phase_is_named_without_quotation_marks(table):
    assert "CCF Prepared Assault" in table("next ccf prepared assault brief").words
    assert "Turn 2, UN New Units" in table("next un new units").words


@pytest.mark.parametrize(("entered", "warned"), [(3, False), (4, True)])
def test_a_diversion_after_four_units_asks_for_the_cities(table, entered, warned):  # 9.0
    table(f"set entered {entered}")
    assert ("name the cities" in table.warnings("divert --tanks 1")) is warned


def test_an_end_with_no_landing_recorded_is_questioned_before_the_result(table):  # 4.0
    assert table("game-over --kmt 0").words.startswith("Warning: no KMT landing is recorded")


@pytest.mark.parametrize(
    ("who", "warned"), [("by us", True), ("marines", False), ("by kmt", False)]
)
def test_a_us_landing_with_no_marines_named_is_warned_of(table, who, warned):  # 10.0
    assert ("add --marines" in table(f"assault 30 6 amphibious {who} dice 1").words) is warned


@pytest.mark.parametrize(
    ("cities", "entered"), [("nanking", 0), ("hankow", 7 - 4), ("hankow,canton,nanking", 7)]
)
def test_those_who_entered_elsewhere_take_no_room_in_a_city(table, cities, entered):  # 9.0
    table("reinforcements --at hankow,canton --dice 3,4")
    assert table(f"divert --tanks 1 --at {cities} --json").json["inputs"]["entered"] == entered
    table.holds(entered=7 + 1)


@pytest.mark.parametrize(("word", "meant"), [("sacrifce", "--sacrifice"), ("adjacent", "--dist")])
def test_a_slip_for_a_flag_is_no_city_and_scores_nothing(table, word, meant):
    table("next --turn 2")
    ran = run(f"invasion decommunize foochow distance 0 {word} dice 61 --game {table.game.path}")
    assert (ran.status, meant in ran.words) == (2, True)


def test_a_second_strike_under_a_ruling_that_is_off_says_why_it_is_allowed(table):  # 15.5
    assert "allows more" not in table("nuke 3 --ruling nuclear-weapons=on").words
    assert "allows more" in table("nuke 3").words


def test_units_that_entered_at_no_named_city_are_not_all_put_in_the_first_one_named(table):  # 9.0
    table.play("reinforcements --dice 4,4")
    assert "8 entered earlier with no city named" in table.warnings("divert --tanks 2 --at nanking")
    assert table.outcome("divert --infantry 1 --at nanking --dice 5")["infantry"] == 4 - 2
    assert table.outcome("divert --infantry 1 --at hankow --dice 5")["infantry"] == 4


@pytest.mark.parametrize(
    ("first", "then", "is_doubted"),
    [
        ("--tanks 1", "--at nanking", True),
        ("--tanks 1 --at hankow", "--at nanking", False),
        ("--tanks 1", "--at nanking --entered 1", False),
        ("--tanks 1", "", False),
    ],
)
def test_only_units_with_no_city_named_are_doubted(table, first, then, is_doubted):  # 9.0
    table(f"divert {first}")
    assert ("no city named" in table.warnings(f"divert --air 1 {then}")) is is_doubted


@pytest.mark.parametrize(
    ("landing", "over"),
    [
        ("land us --units 2", False),
        ("assault 6 9 --amphibious --by kmt --to-clear 3 --dice 1", False),
        ("land kmt --units 2", True),
    ],
)
def test_an_empty_mainland_ends_turn_1_only_if_the_kmt_was_among_the_landings(table, landing, over):
    table.play(landing)
    assert table.outcome("game-over --kmt 0")["over"] is over


def test_a_small_bare_number_is_the_units_that_land(table):
    assert table("land kmt 3 --json").json["inputs"]["units"] == 3
