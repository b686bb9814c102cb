"""What a saved game writes on the players' cards: RPs, PPs, factors and armies."""

import pytest

from chinawar import warlords
from chinawar.testing import run


def test_a_treasury_may_be_spent_to_the_last_rp(new_game):
    table = new_game(at=(1926, "operations"))
    assert not table.warnings("fund kmt 5 --forced 5")
    table.holds(treasury__kmt=0, funded={"kmt": 10})
    table("supply wu hunan=0 2")
    table("fund wu 1")
    table.holds(treasury__wu=7, funded__wu=3, foraged={})
    assert "a part of the armies funded" in table("fund wu 1 --forced 2", 2).words


def test_the_verdict_tells_what_was_written_and_no_more(new_game):
    table = new_game()
    words = table("battle sun:30 wu:10 --province honan --dice 5,4").words
    assert "entered factors: Wu 40 to 31, Sun 40 to 37" in words
    assert "entered PPs: Wu 5 to 3, Sun 2 to 4" in words
    assert "entered RPs" not in words
    assert "`capital`" not in words  # the game knows that it is in Hupeh


def test_a_faction_that_is_added_by_hand_starts_with_nothing(new_game):
    table = new_game(at=(1927, "operations"))
    table("set factions kmt,ccp")
    assert table.outcome("elimination ccp --turn 1/1927")["eliminated"] is False
    assert table.outcome("points ccp")["scores"] == {"ccp": 0}
    table("undo")
    assert "CCP has only 0" in table.warnings("fund ccp 1")
    table("undo")
    assert "entered RPs: KMT 10 to 9, CCP 0 to 1" in table("bribe kmt ccp 1").words
    assert "CCP has 0 armies for 1 province" in table.warnings("control ccp kiangsi")
    table.holds(treasury__ccp=1, points__ccp=1 + 4)
    table("convert guerrilla:4")
    table.holds(factors__ccp=4, armies__ccp=1)


def test_a_bribe_paid_by_hand_settles_the_promise_of_that_sum(new_game):
    table = new_game()
    table.play("promise wu kmt 1", "promise wu kmt 2", "promise wu kmt 3", "bribe wu kmt 2")
    assert [debt["rps"] for debt in table.value("bribes")] == [1, 3]
    assert table.outcome("bribe wu kmt 9")["shortfall"] == 1
    table.holds(treasury__wu=0, treasury__kmt=20)
    assert [debt["rps"] for debt in table.value("bribes")] == [1, 3]
    assert "cannot bribe itself" in table("promise wu wu 1", 2).words


def test_aid_that_is_rolled_again_replaces_the_first(new_game):
    table = new_game("--scenario 1937", at=(1938, "production"))
    table("aid --dice 3")  # alone and first, the KMT reads row 4 of the first column
    table.holds(treasury__kmt=20 + 8)
    table("aid --dice 1")
    table.holds(treasury__kmt=20 + 4, aid={"kmt": 4})


def test_aid_goes_by_the_last_ranking(new_game):
    table = new_game("--left-out chang,feng,sun", at=(1927, "production"))
    table.play("initiative kmt:0 wu:3", "aid ccp wu kmt --dice 1,1")
    table.holds(aid={"wu": 2, "kmt": 0})
    assert table.outcome("aid --dice 6,3")["rps"] == {"wu": 12, "kmt": 4}


def test_there_is_no_aid_when_only_japan_and_the_ccp_are_left(new_game):
    table = new_game("--scenario 1937 --left-out kmt", at=(1938, "revolt"))
    table("next")
    table.holds(aid={}, tax={"ccp": 2 + 3}, treasury={"japan": 40 + 25, "ccp": 15}, pool=50)


def test_a_treasury_typed_with_the_tax_outranks_the_games(new_game):
    table = new_game()
    table("tax kmt kiangsi --treasury 1")
    table.holds(treasury__kmt=5, tax={"kmt": 4})


def test_production_shows_each_factions_income(new_game):
    table = new_game("--left-out chang,feng,sun", at=(1927, "revolt"))
    table("promise wu kmt 3")
    words = table("next --dice 3,1").words
    assert "KMT's RPs: 10 +6 aid +11 tax +3 bribes = 30" in words
    assert "Wu's RPs: 10 +21 tax -3 bribes = 28" in words


def test_japan_has_its_due_once_a_year(new_game):
    table = new_game("--scenario 1937", at=(1938, "revolt"))
    table.play("set pool 5", "japan")
    table.holds(treasury__japan=65, pool=55)
    assert "Japan has had this year's" in table.warnings("japan")
    table("next --dice 1")
    table.holds(treasury__japan=65, pool=55)
    assert "entered Japan's pool: 55 to 35" in table("produce japan korea:20+army").words


def test_japan_builds_from_its_pool(new_game):
    table = new_game("--scenario 1937", at=(1938, "production"))
    table("set pool 10")
    assert not table.warnings("produce japan kirin:10")
    assert "pool has only 0" in table("produce japan korea:1", 3).words
    table.holds(pool=0, factors__japan=180, armies__japan=9)
    table("produce japan korea:4 --pool 9")
    table.holds(pool=5, built_in=[])


def test_japan_is_limited_in_a_province_only_to_one_new_army(new_game):  # 17.4
    table = new_game("--scenario 1937", at=(1938, "production"))
    table("set pool 20")
    lines = ["kirin:3", "kirin:3", "kirin:3+army", "kirin:3+army"]
    warned = ["this year already" in table.warnings(f"produce japan {line}") for line in lines]
    assert warned == [False, False, False, True]


def test_an_army_that_was_charged_for_is_the_one_to_take_the_factors_left_over(new_game):  # 3.1
    table = new_game("--scenario 1937 --roster", at=(1938, "production"))
    table("set pool 40")
    assert "`army japan11:FACTORS`" in table("produce japan korea:40+army").words


def test_a_withdrawal_spares_isolated_provinces(new_game):
    table = new_game("--scenario 1937 --left-out kmt", at=(1942, "revolt"))
    table.play("control japan hunan", "set pool 19")
    assert table.outcome("isolation")["isolated"] == ["Hunan"]
    assert "withdraws none from Hunan" in table.warnings("next --dice 1")  # 20 factors
    table.holds(pool=0, factors__japan=169)
    table.play("undo", "set pool 25")
    assert not table.warnings("next --dice 1")
    table.holds(pool=5, factors__japan=170)


def test_a_withdrawal_of_every_deployed_factor_puts_japan_out(new_game):
    table = new_game("--scenario 1937", at=(1942, "production"))
    table.play("set factors.japan 20", "japan --dice 1")
    table.holds(factions=["kmt", "ccp"], control__Chihli=None, armies__japan=0)


def test_building_goes_by_the_games_famine_and_control(new_game):
    table = new_game(at=(1927, "production"))
    table("set famine liaoning")
    table("produce chang liaoning:3", 3)
    assert "must be paid for" in table.warnings("produce chang liaoning:2")  # six armies hold 60
    assert "does not control Kiangsi" in table("produce chang kiangsi:1", 3).words
    assert not table.warnings("produce chang kiangsi:1 --holds kiangsi")
    table.holds(factors__chang=63, armies__chang=7, treasury__chang=7)


def test_mongolias_limit_is_not_warned_of_twice(new_game):
    table = new_game(at=(1927, "production"))
    assert "this year" not in table.warnings("produce feng suiyuan:7")
    table.holds(from_mongolia=6)


def test_the_1916_scenarios_rules_apply_unasked(new_game):
    table = new_game("--scenario 1916")
    assert table.outcome("battle feng:9 wu:9 --dice 1,1")["attacker_drm"] == 0


def test_a_typed_year_is_read_in_the_games_scenario(new_game):
    table = new_game("--scenario 1937")
    table("tax kmt --year 1937", 3)
    table("japan", 3)
    assert table.outcome("tax ccp")["rps"] == 2 + 3
    assert table.outcome("tax ccp --year 1930")["rps"] == 2 + 3


def test_an_alliance_is_scored_once_and_leaves_the_others_standing(new_game):
    table = new_game()
    table.play("ally kmt wu", "ally feng:9 sun")
    table.holds(alliances=["kmt+wu", "feng+sun"], points__feng=10, points__sun=3)
    assert not table.warnings("break-alliance wu")
    table.holds(alliances=["feng+sun"], points__wu=5 + 1 - 2, points__kmt=7)
    assert "did not have them as allies" in table.warnings("break-alliance wu kmt")


def test_points_and_drift_start_from_the_games_track(new_game):
    table = new_game()
    table.play("points kmt --by 2", "points wu:9 --by 1", "drift kmt wu")
    table.holds(points={"kmt": 7, "wu": 9, "chang": 4, "feng": 3, "sun": 2})
    table.play("initiative", "drift kmt")
    table.holds(points__kmt=5)


def test_an_initiative_for_some_factions_leaves_out_the_alliances_of_others(new_game):
    table = new_game()
    table.play("ally feng sun", "initiative feng sun")
    table.holds(order=[["feng", "sun"]])
    table("initiative kmt feng")
    table.holds(order=[["kmt"], ["feng"]])


def test_a_roster_starts_with_even_armies(new_game):
    table = new_game("--left-out wu,chang,feng,sun --roster")
    table.holds(roster={"kmt1": 11, "kmt2": 11, "kmt3": 10}, keeps_roster=True)
    assert table.game.ledger.names() == ["kmt1", "kmt2", "kmt3"]


def test_one_faction_may_keep_a_roster_in_a_game_without_them(new_game):
    table = new_game()
    assert "add 1 factor to KMT's armies" in table("army kmt1:15 kmt2:15 kmt3:1").words
    assert table.rules("show") == ["5.2", "5.3", "3.1"]
    table("army kmt4:1")
    table.holds(armies__kmt=4, armies__wu=4)
    assert table.rules("show") == ["5.2", "5.3"]
    assert table.rules("army kmt3:2 kmt4:0") == []
    table.holds(armies__kmt=3, roster={"kmt1": 15, "kmt2": 15, "kmt3": 2})


def test_a_new_army_takes_the_lowest_free_number(new_game):
    table = new_game("--roster", at=(1927, "production"))
    table.play("disband wu1", "produce wu honan:3+army hupeh:2 --named wu1")
    table.holds(roster__wu1=5, factors__wu=35, armies__wu=4)


def test_gains_go_to_the_weakest_army_named_up_to_its_capacity(new_game):
    table = new_game("--roster", at=(1927, "production"))
    table("produce kmt kwangtung:3 --named kmt1,kmt3")
    table.holds(roster__kmt1=12, roster__kmt2=11, roster__kmt3=12)
    assert "add 2 factors to KMT's armies" in table("produce kmt kwangsi=6:6 --named kmt2").words
    table.holds(roster__kmt2=15, factors__kmt=41)


def test_disbanding_takes_off_armies_and_their_factors(new_game):
    table = new_game()
    assert table.outcome("disband chang:10 feng:1 feng:2") == {"armies": 3, "factors": 13}
    table.holds(factors__chang=50, armies__chang=5, factors__feng=22, armies__feng=5, roster={})
    table("set factors.sun 4")
    assert "only 4 factors" not in table.warnings("disband sun:4")
    assert "only 0 factors for Sun" in table.warnings("disband sun:1")
    table.holds(factors__sun=0, armies__sun=0)


def test_a_faction_with_no_factors_has_no_named_armies(new_game):
    table = new_game("--left-out wu,chang,feng,sun --roster")
    assert table.outcome("disband kmt3") == {"armies": 1, "factors": 10}
    assert "take 11 factors from KMT's armies" in table("disband kmt:11").words
    table("disband kmt:11")
    table.holds(roster={}, armies__kmt=0)


def test_a_transfer_needs_both_armies_named(new_game):
    table = new_game("--roster", at=(1926, "operations"))
    assert "name both armies" in table.warnings("transfer kmt1 kmt:3 2")
    assert "name both armies" in table.warnings("transfer kmt:5 kmt:3 2 --named kmt1,kmt9")
    table.holds(roster__kmt1=11)
    table.play("transfer kmt3 kmt1 4", "army kmt2:9", "army kmt3:8", "transfer kmt3 kmt2 2")
    table.holds(roster__kmt1=15, roster__kmt2=11, roster__kmt3=6)
    table.play("transfer feng7 feng1 3")
    table.holds(roster__feng7=None, roster__feng1=7, armies__feng=6)


def test_a_transfer_changes_nothing_for_a_faction_without_a_roster(new_game):
    table = new_game(at=(1926, "operations"))
    table("army kmt1:15")
    assert not table.warnings("transfer wu:5 wu:3 2")


def test_too_few_armies_names_the_cure(new_game):
    table = new_game("--roster")
    assert "more armies with `army`" in table.warnings("disband feng1")
    assert "garrison" not in table.warnings("fund feng 1")  # it is said once


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("army kmt1", "an army and its factors"),
        ("army wu1:11", "from 0 to 10"),
        ("army wu0:1", "cannot be 0"),
        ("disband wu:0", "cannot be 0"),
        ("guerrillas kiangsi", "a province and its guerrillas"),
        ("guerrillas kiangsi:4+0", "cannot be 0"),
        ("control minor hunan", "a minor needs --factors"),
        ("control kmt hunan --factors 3", "nobody else takes it"),
        ("battle kmt1+kmt1 wu1", "named twice"),
        ("battle kmt1 minor", "no province is named"),
        ("battle kmt1 minor --province hunan", "no minor in Hunan"),
        ("battle kmt1 guerrilla --province hunan", "no guerrilla in Hunan"),
        ("set points.japan 3 --add", "Japan has neither"),
        ("set famine honan,honan", "named twice"),
        ("set guerrillas.hunan 1,1,1,1,1,1,1,1,1,1,1 --add", "the most is 10"),
    ],
)
def test_a_slip_in_a_declaration_is_caught(new_game, line, error):
    assert error in new_game("--roster")(line, 2).words


@pytest.mark.parametrize(
    ("setup", "error"),
    [
        ("--scenario 1937 --left-out japan,kmt,ccp", "leaves nobody on the map"),
        ("--last-year 1925", "begins in 1926"),
    ],
)
def test_a_slip_in_the_set_up_is_caught(setup, error):
    ran = run(f"game new warlords test.game {setup}")
    assert ran.status == 2
    assert error in ran.words


def test_the_standings_count_guerrillas_and_famine(new_game):
    table = new_game("--scenario 1937")
    table.play("set factors.kmt 100", "set factors.japan 101", "set famine kansu")
    # Japan's provinces are worth 28 less two guerrilla armies, and the CCP's 1 + 3.
    table.play("set treasury.japan 0", "set treasury.ccp 22")
    outcome = table.outcome("victory")
    assert outcome["military"] == {"japan": 3, "kmt": 1.5, "ccp": 1.5}
    assert outcome["resource"] == {"japan": 1.5, "kmt": 3, "ccp": 1.5}


@pytest.mark.parametrize(
    ("action", "dice", "stakes"),
    [
        (warlords.Battle("sun:30", "wu:10"), [5, 4], {"Sun": 9 - 3, "Wu": 3 - 9}),
        (warlords.Battle("sun:30", "minor:10"), [3, 5, 4], {"Sun": 9 - 3}),
        (warlords.Revolt("hunan", "wu:10"), [4, 4], {"Wu": 3 - 1}),
        (warlords.Revolt("hunan", "none"), None, {}),
        (warlords.Aid("kmt"), [3], {"KMT": 8}),
        (warlords.Japan(1942), [1], {"Japan": -20}),
        (warlords.Surrender("3/1944"), [6], {"Japan": -1}),
        (warlords.Soviets("1/1945"), [6], {"Japan": -1}),
        (warlords.Famine(), [6], {}),
    ],
)
def test_luck_is_what_a_roll_gained_each_faction(new_game, action, dice, stakes):
    outcome = action.resolve(dice=dice).outcome
    assert new_game().game.ledger.fortunes(action, outcome) == stakes
