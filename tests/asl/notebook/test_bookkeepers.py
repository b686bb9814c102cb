"""What a saved game reminds the players of, warns them of, and writes down."""

import pytest

from chinawar.testing import Playthrough, run
from chinawar_asl import RULESET

SALT = "--salt plum-blossom-38"


def start(setup=""):
    return Playthrough(RULESET, "t.game", setup)


def new(setup):
    return run(f"game new asl t.game {setup}")


@pytest.mark.parametrize(
    ("setup", "asked"),
    [
        ("--majority 447", True),
        ("--army gmd", True),
        ("--army gmd --majority 447", False),
        ("--army red --vs japanese", False),
        ("--army red --vs chinese", True),
    ],
)
def test_setup_asks_for_the_ob_until_the_army_and_any_gmd_majority_are_known(setup, asked):
    words = new(setup).words
    assert ("list the OB" in words) is asked
    assert "write down the Dare-Death IDs" in words


@pytest.mark.parametrize(
    ("setup", "status"),
    [
        ("--army red --vs japanese --majority 447", 2),
        ("--army red --vs japanese --elr 0", 2),
        ("--army red --vs japanese", 0),
        ("--army red --vs chinese --elr 2", 0),
        ("--army gmd --vs japanese --elr 2", 0),
    ],
)
def test_a_majority_and_an_elr_need_the_gmd_in_the_scenario(setup, status):
    assert new(setup).status == status


@pytest.mark.parametrize(
    ("setup", "phase", "reminder", "due"),
    [
        ("--army gmd", "rally", "do not Deploy", True),
        ("--army gmd --first enemy", "rally", "do not Deploy", False),
        ("--army gmd --majority 537", "rally", "majority in play has changed", True),
        ("--army gmd --majority 447", "rally", "majority in play has changed", False),
        ("--army red --first enemy", "rally", "Commissar", True),
        ("--army gmd", "rally", "Commissar", False),
        ("--army gmd --vs chinese --first enemy", "rally", "Red Chinese Player Turn", True),
        ("--army gmd", "advance", "1PAATC", True),
        ("--army red", "advance", "1PAATC", False),
        ("--army gmd --night", "close-combat", "Lax", True),
        ("--army gmd", "close-combat", "Lax", False),
        ("--army red --night", "close-combat", "Lax", False),
    ],
)
def test_a_reminder_is_for_the_army_that_it_binds(setup, phase, reminder, due):
    game = start(setup)
    game(f"set phase {phase}")
    assert (reminder in game("show").words) is due


def test_the_end_asks_for_the_squads_that_are_still_sealed():
    game = start("--army gmd --turns 1")
    game.play(f"designate gmd 9x337 --ids A {SALT}", "next close", "next close")
    words = game("next").words
    assert "`reveal` the rest" in words
    assert "Player Turn" not in words
    game(f"reveal gmd A {SALT}")
    assert "`reveal` the rest" not in game("show").words


def test_a_game_keeps_the_seals_and_the_pile_itself():
    game = start("--majority 447")
    assert "give your opponent" not in game(f"designate gmd 9x337 --ids A {SALT}").words
    words = game("battery-access gmd --drawn black").words
    assert "next time" not in words
    assert "new --battery" not in words
    assert "new --battery" not in game.warnings("battery-access gmd --drawn black")


@pytest.mark.parametrize("typed", ["--red 0", "--reds-drawn 2"])
def test_a_typed_count_can_show_that_a_battery_is_lost(typed):
    game = start()
    game("battery-access red --drawn black")
    assert "the battery is lost" in game(f"battery-access red {typed}", status=3).words


def test_a_pile_with_no_red_chit_is_not_given_one():
    game = start()
    game("battery-access gmd --black 3 --red 1 --reds-drawn 0 --drawn red")
    game("battery-access gmd --drawn black")
    game.holds(batteries={"gmd": {"black": 2, "red": 0, "reds_drawn": 1}})


def test_the_briefing_tells_the_game_its_scenario():
    game = start()
    game("brief gmd 10x337 --year 1938 --vs chinese")
    game("brief red 10x337")
    game.holds(army="gmd", year=1938, vs="chinese", majority="3-3-7")


def test_a_second_briefing_at_setup_corrects_both_majorities_and_says_so():
    game = start()
    assert not game.warnings("brief gmd 10x337")
    assert not game.warnings("brief gmd 12x337")
    assert not game.warnings("brief gmd 10x537 --majority 337")
    assert "5-3-7 takes the place of 3-3-7" in game.warnings("brief gmd 10x537")
    game.holds(majority="5-3-7", majority_in_play="5-3-7")


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ("brief gmd 2x537 5x337", True),
        ("brief gmd 6x537 5x337 --majority 337", True),
        ("brief gmd 2x537 5x337 --without majority", True),
        ("brief gmd 6x537 4x337", False),
        ("brief red 5x337", False),
    ],
)
def test_a_briefing_during_play_leaves_the_original_majority(line, warned):
    game = start()
    game.play("brief gmd 6x537 5x337", "next", "set majority-in-play 447")
    assert ("keeps 5-3-7 as the original" in game.warnings(line)) is warned
    game.holds(majority="5-3-7", majority_in_play="4-4-7")
    assert game.outcome("radio-contact gmd --dice 4,4")["number"] == 8


def test_a_first_briefing_during_play_is_kept_and_a_later_card_goes_by_it():
    game = start()
    game.play("next", "brief gmd 6x537 5x337")
    game.holds(majority="5-3-7", majority_in_play="5-3-7")
    assert game.outcome("brief gmd 2x537 5x337")["radio"] == 8


@pytest.mark.parametrize("line", ["radio-contact --dice 2,3", "battery-access --seed 1"])
@pytest.mark.parametrize(("phase", "is_ours"), [("prep", False), ("defensive", True)])
def test_the_defender_calls_his_battery_in_defensive_fire_alone(line, phase, is_ours):
    game = start("--army gmd --vs japanese --majority 337 --first enemy")
    game(f"next {phase}")
    assert ("it is the Japanese Player Turn" not in game.warnings(line)) is is_ours


def test_a_charge_is_for_the_phasing_army_and_a_squad_not_yet_berserk():
    game = start("--army gmd --vs chinese")
    game("next movement")
    assert not game.warnings("go-berserk gmd 337 --name A")
    assert "berserk already" in game.warnings("go-berserk gmd 337 --name a")
    assert "it is the G.M.D. Player Turn" in game.warnings("go-berserk red 337 --name B")


@pytest.mark.parametrize(
    ("before", "limit"),
    [
        (f"designate gmd 30x337 --ids A,B {SALT}", "2 sealed"),
        ("designate gmd 20x337", "an OB that allows 2"),
        ("brief gmd 20x337", "an OB that allows 2"),
    ],
)
@pytest.mark.parametrize("names", [("--name A", "--name B", "--name C"), ("", "", "")])
def test_a_third_charge_by_two_dare_death_squads_is_pointed_out(before, limit, names):
    game = start()
    game.play(before, "next movement")
    first, second, third = (game.warnings(f"go-berserk gmd 337 {name}") for name in names)
    assert (first, second) == ("", "")
    assert f"3 Dare-Death units, and the game has {limit} (18.6)" in third


@pytest.mark.parametrize(("name", "warned"), [("--name a", False), ("", False), ("--name B", True)])
def test_a_squad_may_charge_again_in_a_later_turn_but_not_one_more_squad(name, warned):
    game = start()
    game.play("brief gmd 10x337", "next movement", "go-berserk gmd 337 --name A")
    game.play("next movement", "next movement", "brief gmd 30x337")
    assert ("2 Dare-Death units" in game.warnings(f"go-berserk gmd 337 {name}")) is warned


def test_a_revealed_squad_counts_and_the_other_armys_do_not():
    game = start("--vs chinese")
    game.play(f"designate gmd 9x337 --ids A {SALT}", f"reveal gmd A {SALT}", "next movement")
    assert not game.warnings("go-berserk red 337 --name R")
    assert "1 sealed" in game.warnings("go-berserk gmd 337 --name B")
    game("undo")
    assert not game.warnings("go-berserk gmd 337 --name A")


def test_ending_a_berserk_that_the_game_does_not_have_names_those_that_it_has():
    game = start()
    assert not game.warnings("end-berserk")
    game.play("next movement", "go-berserk gmd 337 --name A", "go-berserk gmd 337 --name B")
    assert "give its --name: A and B" in game.warnings("end-berserk --name C")
    assert not game.warnings("end-berserk --name A")
    assert not game.warnings("end-berserk --involuntary")


def test_only_the_end_of_its_player_turn_calms_a_voluntary_berserk():
    game = start()
    game.play("next movement", "go-berserk gmd 337 --name A", "end-berserk --name A")
    game("end-berserk --name A --involuntary --enemy-eliminated")
    game.holds(berserk={"gmd": ["A"]}, berserk_in_melee={})
    game("next close")
    assert game.outcome("end-berserk --name A")["ends"]
    game.holds(berserk={}, berserk_in_melee={})


def test_a_melee_from_an_earlier_turn_can_end_in_any_phase():
    game = start()
    game.play("next movement", "go-berserk gmd 337 --name A", "next close", "end-berserk --melee")
    game.play("next movement", "end-berserk")
    game.holds(berserk={}, berserk_in_melee={})


# Luck is the share of worse rolls, and half the share of rolls as good. Of 36, 10 miss on an 8;
# 26 leave a target standing at 1-1 with a -1. Of 6, 5 give a worse leader than an 8-1.
@pytest.mark.parametrize(
    ("vs", "line", "luck"),
    [
        ("japanese", "to-hit vehicle 7 --dice 4,4", {"G.M.D.": 64}),
        ("chinese", "to-hit vehicle 7 --dice 4,4", {}),
        ("japanese", "close-combat 4 4 --dare-death --dice 1,2", {"G.M.D.": 86}),
        ("japanese", "close-combat 4 4 --dare-death --army red --dice 1,2", {"Red Chinese": 86}),
        ("japanese", "close-combat 4 4 --dice 1,2", {}),
        ("chinese", "leader-creation red 337 --dice 1", {"Red Chinese": 92}),
    ],
)
def test_a_roll_counts_as_luck_only_where_the_game_can_tell_whose_it_was(vs, line, luck):
    game = start(f"--army gmd --vs {vs}")
    game(line)
    assert game.game.log()[-1].context.get("luck", {}) == luck


@pytest.mark.parametrize(
    ("line", "worse", "better", "ways"),
    [
        # Immobilized on a 5: 6 or more misses, and 4 or less destroys it.
        ("close-combat-vehicle red 337 --dice 2,3", 26, 6, 36),
        # No contact: a 12 breaks the radio, and 6 or less gets through.
        ("radio-contact red --dice 4,4", 1, 15, 36),
        # Reduced: a 12 eliminates it, and 6 or less passes.
        ("morale-check red 337 --broken --dice 4,4", 1, 15, 36),
        # Still broken: a 12 is Fate, and 5 or less rallies it.
        ("rally red 337 --self-rally --dice 4,4", 1, 10, 36),
        # Broken: a 12 Reduces it too, and 7 or less is no worse than a pin.
        ("stack-check red 337 --dice 4,4", 1, 21, 36),
        # A 1MC: 8 or more is milder, and 5 or less is harsher.
        ("fire red 8 --dice 3,4", 15, 10, 36),
        # A PTC passed: harm needs a 2 and then 7 or more, or a 3 and then 8 or more.
        ("fire red 1 --drm +2 --at other:467/7 --elr 5 --dice 1,2,2,2", 0, 21 + 2 * 15, 36 * 36),
        # Smoke reaches the hill on a 1 or 2, and then a 1 to 3.
        ("smoke gmd 537 --uphill --dice 1,1", 30, 0, 36),
        ("smoke gmd 537 --uphill --dice 1,6", 0, 6, 36),
        # Only a 6 gives the G.M.D. no leader.
        ("leader-creation gmd 337 --dice 6", 0, 5, 6),
    ],
)
def test_luck_ranks_a_roll_among_all_that_could_have_fallen(line, worse, better, ways):
    game = start()
    game(line)
    (luck,) = game.game.log()[-1].context["luck"].values()
    ties = ways - worse - better
    assert abs(luck - 100 * (worse + ties / 2) / ways) <= 0.5


def test_a_second_briefing_at_setup_corrects_the_dare_death_allowance():
    game = start()
    game.play("brief gmd 10x337", "brief gmd 11x337")
    game.holds(allowance={"gmd": 2})
    game.play("next", "brief red 21x337")
    game.holds(allowance={"gmd": 2, "red": 3})


@pytest.mark.parametrize("line", ["battle-harden red 337", "stack-check red 337 --dice 2,2"])
def test_a_red_unit_leaves_the_gmds_majority_in_play_alone(line):
    game = start("--army gmd --vs chinese --majority 447")
    game(f"{line} --majority-in-play 537")
    game.holds(majority_in_play="4-4-7")


def test_naming_the_army_does_not_excuse_an_unknown_berserk_unit():
    game = start()
    game.play("next movement", "go-berserk gmd 337 --name A")
    assert "give its --name: A" in game.warnings("end-berserk --army gmd --name C")


def test_the_end_of_an_involuntary_berserk_is_not_written_down():
    game = start()
    game.play("next movement", "go-berserk gmd 337 --name A", "next close")
    game("end-berserk --name A --involuntary --enemy-eliminated")
    game.holds(berserk={"gmd": ["A"]}, berserk_in_melee={})


def test_only_the_first_mmc_of_its_own_player_turn_may_self_rally():  # A10.6, A18
    table, alone = start("--army gmd --vs japanese --first enemy"), "rally gmd 337 --self-rally"
    table("next")
    assert run(f"asl {alone} --game t.game").status == 3
    table("rally japanese 237hs --dice 6,5")
    table.play("next close-combat", "next", "rally gmd 8-1 --self-rally --dice 6,5")
    assert table(f"{alone} --dice 1,1,1 --json").json["outcome"]["leader"]
    assert run(f"asl {alone} --game t.game").status == 3
    crew = table("rally gmd 227crew --self-rally --dice 1,1 --json").json["outcome"]
    assert (crew["rallied"], crew["leader"]) == (True, None)
    table("next --turn 3")
    table.holds(mmc_has_rallied=False)


def test_designate_knows_the_ob_that_was_briefed():  # 18.6: a tenth of 14 squads, rounded up
    table = start("--vs japanese")
    assert "`designate --ids A,K`" in table("brief gmd 10x337 4x447").words + table("show").words
    assert table("designate --ids A,K --json").json["outcome"]["allowed"] == 2
    assert "--salt" not in table("designate --ids A,B,C", status=3).words
    assert table("designate gmd 30x337 --json").json["outcome"]["allowed"] == 3


@pytest.mark.parametrize(("cover", "doubted"), [("woods", True), ("tem 1", True), ("open", False)])
def test_ffmo_in_cover_is_doubted(cover, doubted):  # A4.6
    assert (
        "Open Ground; leave it out" in run(f"asl fire gmd 8 ffmo {cover} odds").words
    ) is doubted


def test_only_a_self_rally_in_the_rally_phase_is_counted_against():  # A10.6
    table = start("--army gmd --vs japanese")
    table.play("rally gmd 337 --self-rally --dice 6,5", "rally gmd 337 --self-rally --dice 6,5")
    table.holds(mmc_has_rallied=False)  # it is still Setup
    table.play("next", "rally gmd 337 --leader 8-1 --dice 6,5")
    assert table("rally gmd 337 --leader 8-1 --dice 6,5 --json").json["filled"] == ["--vs japanese"]
    table.play("next", "rally gmd 337 --self-rally --dice 6,5")


@pytest.mark.parametrize(
    ("phase", "line", "army"),
    [
        ("prep", "morale-check 447 1MC", None),
        ("prep", "stack-check 447 9-1 1MC", None),
        ("prep", "morale-check 337 1MC", "gmd"),
        ("defensive", "morale-check 447 1MC", "gmd"),
        ("rout", "morale-check 448 1MC", "japanese"),
        ("rally", "rally 237hs", "gmd"),
        ("close,rally", "rally 237hs", None),
        ("close,rally", "rally 447", "gmd"),  # a Japanese squad never breaks
    ],
)
def test_a_counter_that_both_sides_have_is_not_guessed_to_be_chinese(phase, line, army):  # G1.1
    table = start("--army gmd --vs japanese --elr 2")
    table.play("set enemy-elr 3", *(f"next {each}" for each in phase.split(",")))
    ran = table(f"{line} --odds --json", status=0 if army else 2)
    assert ran.json["inputs"]["army"] == army if army else "put gmd or japanese" in ran.out


def test_a_check_is_the_chineses_while_the_game_knows_no_enemy():
    table = start("--army gmd --elr 2")
    table("next prep")
    assert table("morale-check 447 1MC --odds --json").json["inputs"]["army"] == "gmd"


def test_in_a_civil_war_a_counter_that_both_armies_have_needs_its_army():
    table = start("--army red --vs chinese")
    assert "put gmd or red before it" in table("morale-check 337 1MC", status=2).words
    assert table("rally 537 --leader 8-1 --json").json["inputs"]["army"] == "gmd"


@pytest.mark.parametrize("line", ["deploy 337", "go-berserk 337 name A mf 5", "smoke 447"])
def test_in_a_civil_war_any_action_asks_whose_counter_it_is(line):
    assert "put gmd or red before" in start("--army red --vs chinese")(line, status=2).words


def test_a_game_that_lacks_its_army_says_so():
    assert "its Chinese army with `brief`" in start()("morale-check 337 1MC", status=2).words


def test_the_defenders_army_tells_the_game_who_attacks():  # 18.62
    table = start("--vs chinese --army gmd --year 1946")
    table("next close")
    outcome = table.outcome("close-combat 337 red:337 dare-death dice 3,4")
    assert (outcome["hand_to_hand"], outcome["kill_number"]) == (True, 7)


def test_a_dare_death_attack_is_the_chineses_and_so_may_create_a_leader():  # 18.62, A18
    table = start("--army gmd --vs japanese")
    table("next close")
    assert table.outcome("close-combat 447 447 dare-death dice 1,1,1")["leader"]


def test_an_ob_without_its_leaders_is_still_the_one_that_was_briefed():
    table = start()
    table("brief gmd 12x337 8-1")
    assert "briefed" not in table.warnings("designate gmd 12x337")
    assert "briefed" in table.warnings("designate gmd 11x337")


@pytest.mark.parametrize("action", ["radio-contact --seed 1", "battery-access --drawn black"])
def test_oba_in_a_civil_war_is_the_firers_and_keeps_to_its_majority(action):  # 18.42, 18.421
    table = start("--vs chinese --army gmd --majority 337")
    assert "missing ARMY" in table(action, status=2).words
    table("next prep")
    assert not table.warnings(action)
    assert "original majority is 3-3-7, not 5-3-7" in table.warnings(f"{action} --majority 537")


def test_counters_that_one_chinese_army_alone_has_say_who_attacks():  # 18.62
    table = start("--vs chinese --army gmd --year 1946")
    table("next close")
    assert "say whose with --army" in table.warnings("close-combat 337 337 dare-death dice 3,4")
    outcome = table.outcome("close-combat 447 337 dare-death dice 3,4")
    assert (outcome["hand_to_hand"], outcome["kill_number"]) == (True, 7)


@pytest.mark.parametrize(
    ("setup", "phase", "line"),
    [
        ("--vs chinese --army gmd", "close", "337 337"),
        ("--vs chinese --army gmd", "close", "red:337 337 dare-death"),
        ("--vs chinese --army gmd", "close", "337 337 dare-death phasing"),
        ("--vs chinese --army gmd", "close", "337 337 dare-death hand-to-hand"),
        ("--vs chinese --army gmd", "", "337 337 dare-death"),
    ],
)
def test_whose_attack_it_is_is_asked_only_where_it_decides_hand_to_hand(setup, phase, line):
    table = start(setup)
    table.play(*([f"next {phase}"] if phase else []))
    assert "say whose" not in table.warnings(f"close-combat {line} dice 3,4")


def test_random_selection_tells_like_counters_apart_by_their_markers():  # A7.301
    ran = run("asl stack-check red 337+broken 337 1KIA dice 2,5 --json")
    assert ["(broken)" in str(roll) for roll in ran.json["rolls"]] == [True, False]


def test_a_half_squad_that_a_twelve_eliminates_is_not_replaced():  # A10.31, A7.302
    assert not run("asl morale-check other 347hs 1MC elr 2 dice 6,6 --json").json["now"]
