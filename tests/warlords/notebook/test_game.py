"""Scripted games. Each expected ledger was worked out from the rules and our charts."""

from pathlib import Path

import pytest

from chinawar import warlords
from chinawar.games import Game
from chinawar.testing import check_game, run
from chinawar_warlords import RULESET


@pytest.mark.parametrize(
    ("setup", "year", "end", "treasury", "factors"),
    [
        ("--scenario 1916", 1916, "3/1925", [10, 10, 10, 20], [28, 22, 18, 12]),
        ("--scenario 1926", 1926, "3/1935", [10, 10, 10, 60, 20], [32, 40, 60, 25, 40]),
        ("--scenario 1937", 1937, "3/1950", [40, 20, 10], [170, 200, 40]),
        ("--scenario campaign", 1926, "3/1950", [10, 10, 10, 60, 20], [32, 40, 60, 25, 40]),
    ],
)
def test_each_scenario_starts_as_printed(new_game, setup, year, end, treasury, factors):
    table = new_game(f"{setup} --roster")
    ledger = table("show --json").json["ledger"]
    assert (ledger["year"], ledger["end"]) == (year, end)
    assert [*ledger["treasury"].values()] == treasury
    assert [*ledger["factors"].values()] == factors
    assert sum(ledger["roster"].values()) == sum(factors)
    assert sum(map(sum, ledger["guerrillas"].values())) == (60 if year == 1937 else 0)
    assert table("next --seed 1 --json").json["outcome"]["phase"] == "famine"


def test_the_first_year_has_only_bribes(new_game):
    table = new_game()
    table.play("promise feng wu 7", "promise kmt sun 12", "next --dice 6", "next --drawn hunan")
    assert "2 short of its promise" in table("next").words
    table.holds(
        treasury={"kmt": 0, "wu": 17, "chang": 10, "feng": 53, "sun": 30},
        bribes=[],
        minors={"Hunan": 5},
        maintenance_due={},
    )
    table("next")
    table.holds(minors__Szechwan=6, minors__Kiangsi=2, minors__Hunan=5)


def test_production_is_one_step_and_then_a_line_a_faction(new_game):
    table = new_game(at=(1927, "revolt"))
    table.play("set factions kmt,wu,chang,ccp", "set famine liaoning,kiangsi")
    table.play("guerrillas liaoning:9 kiangsi:2+2+2", "control minor szechwan --factors 18")
    table.play("promise chang kmt 3", "next --dice 6,1,4")
    # Aid for three: 6+1 is 10, 1 is 0, 4 is 4. Liaoning pays 5 // 2 - 1 + 5.
    table.holds(
        aid={"kmt": 10, "wu": 0, "chang": 4},
        tax={"kmt": 3 + 8, "wu": 8 + 7 + 6, "chang": 2 + 3 + 6 + 8, "ccp": 0},
        treasury__kmt=10 + 10 + 11 + 3,
        treasury__chang=10 + 4 + 19 - 3,
        minors={"Szechwan": 24},
        guerrillas={"Liaoning": [10], "Kiangsi": [4, 4, 2]},
    )
    table.play("maintain kmt", "produce kmt kwangtung:8+army", "maintain wu 5")
    table.holds(
        treasury__kmt=34 - 3 - 10, factors__kmt=40, armies__kmt=4, treasury__wu=26, armies__wu=5
    )
    assert "built this year already" in table("produce kmt kwangtung:1").words
    table("tax wu chihli=5 honan=5 hupeh=5")
    table.holds(treasury__wu=26 - 21 + 15)
    table("next")  # Chang's six armies are paid for unasked
    table.holds(treasury__chang=24, treasury__kmt=20, treasury__wu=20, maintenance_due={})


def test_what_was_typed_early_is_not_done_again(new_game):
    table = new_game("--scenario 1916", at=(1917, "diplomacy"))
    table.play("famine honan", "revolt ningsia", "aid --dice 1,1,1,1", "tax chang")
    assert table("next production --json").json["rolls"] == []
    table.holds(famine=["Honan"], treasury__chang=20 + 15, treasury__wu=10 + 0 + 40 - 4)


def test_funding_is_one_line_and_a_shortfall_only_warns(new_game):
    table = new_game()
    table("fund kmt 5 --forced 1")
    table.holds(treasury__kmt=4)
    assert "KMT has only 4" in table("fund kmt 5").words
    table.holds(treasury__kmt=0)
    table("fund kmt 2 --treasury 9")
    table.holds(treasury__kmt=7)
    assert warlords.Fund("kmt", 5, forced=1).resolve().outcome.cost == 6


def test_a_battle_enters_losses_points_control_and_the_capital(new_game):
    table = new_game()
    table("battle sun:30 wu:10 --province hupeh --dice 5,4")
    table.holds(
        factors__sun=37,
        factors__wu=31,
        points__sun=2 + 1 + 1,
        points__wu=5 - 1 - 1 - 1,
        control__Hupeh="sun",
        capitals__wu="Honan",
    )
    assert "no points are entered" in table("capital wu hupeh").words
    table.holds(points__wu=2)
    table.play("undo", "undo")
    table.holds(factors__wu=40, control__Hupeh="wu", capitals__wu="Hupeh")


def test_named_armies_share_losses_until_told_otherwise(new_game):
    table = new_game("--roster")
    table("battle sun1+sun2+sun3 wu4 --province honan --dice 5,4")
    table.holds(roster__sun1=9, roster__sun2=9, roster__sun3=9, roster__sun4=10, roster__wu4=1)
    assert "take 1 factor from Sun's armies" in table("army sun1:10").words
    assert "add up to its 37" in table("army sun2:10 sun3:7").words
    table.play("transfer sun4 sun3 3", "disband wu4", "produce kmt kwangsi:3 --named kmt3")
    table.holds(roster__sun3=10, roster__sun4=7, factors__wu=30, armies__wu=3, roster__kmt3=13)
    assert "no army wu4" in table("battle sun1 wu4", 2).words


def test_minors_and_guerrillas_fight_at_the_strength_that_the_game_has(new_game):
    table = new_game("--scenario 1937")
    table("battle japan:20 minor --province chahar --dice 3,3,4")  # 30% of 20, and 25% of 10
    table.holds(factors__japan=167, minors__Chahar=None, control__Chahar="japan")
    table("battle kmt:20 guerrilla --province honan --dice 4,1")  # 10% of 20
    table.holds(guerrillas__Honan=[8], factors__ccp=40, points__kmt=3)


def test_a_revolt_waits_for_a_players_garrison(new_game):
    table = new_game()
    table.play("next --dice 6", "next --drawn jehol")
    assert "revolt jehol feng:FACTORS" in table("show").words
    table("revolt jehol feng:1 --dice 5,1")  # 30% of 5 is 2
    table.holds(revolt=None, minors={"Jehol": 5}, factors__feng=24, armies__feng=6, points__feng=2)


def test_a_guest_named_first_in_a_revolt_does_not_take_the_province(new_game):
    table = new_game()
    table("revolt hupeh sun:10+wu:10 --dice 4,4")  # 1 loss against 5
    table.holds(control__Hupeh="wu", capitals__wu="Hupeh", points__wu=5)
    assert "had Wu holding Honan" in table.warnings("revolt honan none")


def test_a_name_that_is_not_on_the_roster_is_pointed_out(new_game):
    assert "no army kmt9" in new_game("--roster").warnings("produce kmt kwangsi:1 --named kmt9")


def test_an_army_disbanded_before_maintenance_is_not_paid_for(new_game):
    table = new_game(at=(1927, "revolt"))
    table.play("next --seed 1", "set treasury.wu 10", "disband wu:10", "maintain wu")
    table.holds(treasury__wu=7, armies__wu=3)


def test_a_revolt_that_was_skipped_is_pointed_out(new_game):
    table = new_game()
    assert "in Jehol was never fought" in table("next events --dice 6 --drawn jehol").words
    table.holds(revolt=None, control__Jehol="feng")


def test_control_can_simply_be_stated(new_game):
    table = new_game()
    table("control kmt hunan kiangsu")
    table.holds(points__kmt=8, points__sun=2 - 1 - 1, capitals__sun="Chekiang")
    table("control none chekiang fukien --no-points")
    table.holds(points__sun=-2, capitals__sun=None)
    table("march sun kiangsu anhwei")
    table.holds(points__sun=-1, capitals__sun="Anhwei", control__Anhwei="sun")


def test_a_landless_faction_goes_out_at_the_next_events(new_game):
    table = new_game()
    table.play("ally sun wu", "control kmt chekiang fukien kiangsu", "set phase production")
    assert "Sun is out in 1/1926" in table("next").words
    table.holds(factions=["kmt", "wu", "chang", "feng"], alliances=[], factors__sun=0)
    assert "nothing is entered" in table("fund sun 1").words


def test_an_initiative_that_leaves_factions_out_says_so(new_game):
    table = new_game(at=(1926, "initiative"))
    assert "leaves Wu and Chang with no OP Phase" in table("initiative kmt feng sun").words
    assert "no OP Phase" not in table("initiative").words
    table.holds(
        order=[["kmt"], ["wu"], ["chang"], ["feng"], ["sun"]],
        points={"kmt": 5, "wu": 4, "chang": 3, "feng": 2, "sun": 1},
    )


def test_alliances_initiative_and_drift(new_game):
    table = new_game(at=(1926, "diplomacy"))
    table("ally feng sun")
    table("ally feng wu", 3)
    table.play("set phase events", "next")
    order = [["kmt"], ["wu"], ["chang"], ["feng", "sun"]]
    drifted = {"kmt": 5, "wu": 4, "chang": 3, "feng": 3, "sun": 2}
    table.holds(order=order, points=drifted)
    table("special-option after chang")
    table.holds(order=[["wu"], ["chang"], ["kmt"], ["feng", "sun"]])
    table("initiative")
    table.holds(order=order, points=drifted)
    table.play("next", "fund chang 1", "break-alliance sun feng")
    table.holds(phasing=3, points__sun=-1, alliances=[])
    assert "has had its OP Phase" in table("fund kmt 1").words


def test_the_ccp_enters_and_founds_its_capital_once(new_game):
    table = new_game(at=(1926, "operations", 3))
    table.play("set famine kiangsi", "next")
    table.holds(year=1927, phase="diplomacy", famine=[], treasury__ccp=5, entries={"japan": 1930})
    table.play("place-guerrillas kiangsi kiangsi hunan", "convert guerrilla:2")
    table.play("guerrillas kiangsi:2", "control ccp kiangsi")
    table.holds(treasury__ccp=1, factors__ccp=2, points__ccp=1 + 4, capitals__ccp="Kiangsi")
    table.play("control none kiangsi", "control ccp hunan", "march ccp kiangsi hunan --guerrilla")
    table.holds(points__ccp=5 - 1 - 2 + 1, guerrillas={"Hunan": [2, 2]})


@pytest.mark.parametrize(("ruling", "rps", "pool"), [("both", 35, 45), ("entry-only", 20, 20)])
def test_japan_enters(new_game, ruling, rps, pool):
    table = new_game(f"--left-out ccp --ruling japan-1930={ruling}", at=(1929, "operations", 3))
    table("next")
    table.holds(treasury__japan=20, pool=20)
    table("next production --seed 1")
    table.holds(treasury__japan=rps, pool=pool)
    table("produce japan korea:20+army")
    table.holds(treasury__japan=rps - 2, pool=pool - 20, factors__japan=20)
    table("control japan hupeh")
    assert "Hupeh isolated" in table("produce japan hupeh:1 --pool 1").words


def test_japans_withdrawal_the_soviets_and_surrender(new_game):
    table = new_game("--scenario 1937 --ruling soviet-intervention=on", at=(1945, "revolt"))
    table.play("set pool 20", "next --dice 1,1")  # aid, then 50 to withdraw
    table.holds(pool=0, factors__japan=140, treasury__japan=65)
    table("next --dice 6,3")
    table.holds(
        soviets="1/1945", control__Liaoning=None, minors__Liaoning=3, control__Chihli="japan"
    )
    table("march kmt chihli jehol", 3)
    table.play("set phase operations", "next --dice 4")
    table.holds(factions=["kmt", "ccp"], minors__Chihli=4)
    assert Game("test.game").verify()


def test_an_agreed_end_and_the_standings(new_game):
    table = new_game("--scenario 1916 --last-year 1916 --last-turn 1", at=(1916, "operations"))
    # Resources are 10+40, 10+29, 10+28 and 20+10, so each index has the same order.
    totals = table("victory --json").json["outcome"]["totals"]
    assert totals == {"wu": 12, "feng": 9, "sun": 6, "chang": 3}
    assert "won by Wu" in table("next").words
    table("next", 2)


def test_another_threshold_for_automatic_victory(new_game):
    table = new_game("--scenario 1916 --needed 6", at=(1916, "production"))
    table("next")  # Feng has eight, but not Chihli
    table.holds(over=True, automatic="wu", winners=["wu"])


def test_the_map_comes_from_the_game(new_game):
    table = new_game()
    table("control kmt hupeh")
    drawn = table("map sun:hunan --json").json["outcome"]
    assert (drawn["controllers"]["Hupeh"], drawn["controllers"]["Hunan"]) == ("kmt", "sun")
    assert drawn["capitals"]["wu"] == "Honan"
    assert Path("warlords-map.svg").exists()


def test_the_game_follows_the_owners_map(new_game):
    table = new_game("--scenario 1937")
    Path("mine/warlords").mkdir(parents=True)
    Path("mine/warlords/provinces.csv").write_text("province,in play\nSikang,no\n")
    assert "drops Sikang" in table("next --dice 6 --charts mine").words
    table.holds(minors__Sikang=None, minors__Yunnan=5)
    assert Game("test.game").verify()


def test_a_player_sees_only_its_own_card(new_game):
    table = new_game("--scenario 1937 --roster")
    table("promise japan ccp 3")
    seen = table("show kmt --json").json["ledger"]
    assert (seen["treasury"], seen["factors"]) == ({"kmt": 20}, {"kmt": 200})
    assert (seen["guerrillas"], seen["bribes"]) == ({}, [])
    assert all(name.startswith("kmt") for name in seen["roster"])
    assert "170" not in table("show kmt").out


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ("famine atlantis", "unknown province"),
        ("control.chahar kmt", "both KMT's and a minor's"),
        ("capitals.kmt kansu", "unless it controls it"),
        ("year 1920", "begins in 1937"),
        ("points.kmt 16", "too high"),
        ("roster.kmt1 16 --add", "the most is 15"),
    ],
)
def test_a_slip_in_a_correction_is_caught(new_game, change, error):
    assert error in new_game("--scenario 1937")(f"set {change}", 2).words


@pytest.mark.parametrize("scenario", ["1916", "1926", "1937", "campaign"])
def test_the_usual_lines_work_on_a_new_game(new_game, scenario):
    table = new_game(f"--scenario {scenario}")
    table.play(
        "battle sun:30 kmt:25+wu:8 --seed 1",
        "initiative kmt:6 feng:-1 sun:3 --allied feng+sun",
        "province kiangsi --famine --guerrillas 1",
        "surrender 3/1944 --soviets --seed 1",
    )
    assert Game("test.game").verify()


def test_any_order_of_play_leaves_a_sound_ledger():
    def holds(book):
        for faction in book.factions:
            assert book.armies[faction] <= book.factors[faction]
        assert {*book.control.values()} <= {*book.factions, None}

    lines = [
        "battle kmt1+kmt2 minor --province yunnan",
        "battle japan:60 kmt:9+guerrilla:10 --province kiangsu --override test",
        "battle wu:30 sun:2 --then feng:3 --province kiangsu",
        "battle guerrilla:30 kmt:1 --province honan",
        "place-guerrillas hunan hunan hunan hunan hunan --override test",
        "convert guerrilla:10",
        "control ccp kiangsi kwangtung kwangsi",
        "revolt kiangsu sun:1",
        "transfer kmt1 kmt2 9 --override test",
        *("events", "aid", "initiative", "victory", "map", "tax kmt", "maintain kmt", "japan"),
    ]
    setups = ["", "--roster", "--scenario 1916", "--scenario 1937 --roster", "--last-year 1926"]
    check_game(RULESET, lines, setups, holds, games=5, steps=30)


def test_a_reminder_is_given_once_though_several_phases_are_passed():
    run("game new warlords r.game --scenario 1926 --roster")
    lines = ("game next revolt --dice 6 --drawn hupeh", "warlords revolt hupeh wu:5 dice 66")
    assert [run(f"{line} --game r.game").status for line in lines] == [0, 0]
    assert run("game on --seed 1 --game r.game").words.count("do not add up") == 1


def test_a_province_with_no_minor_in_place_of_the_defender_says_who_is_there():
    run("game new warlords r.game --scenario 1926")
    assert "Sun holds Fukien" in run("warlords battle kmt:9 fukien --game r.game").words
    run("warlords control none hunan --game r.game")
    assert "nobody holds Hunan" in run("warlords battle kmt:9 hunan --game r.game").words


def test_factors_that_no_army_has_room_for_are_pointed_to_a_new_one():  # 3.1
    run("game new warlords q.game --scenario 1926 --roster")
    lines = ("game next production --turn 1927 --seed 1", "warlords maintain wu")
    assert [run(f"{line} --game q.game").status for line in lines] == [0, 0]
    said = run("warlords produce wu honan:3 --game q.game").words
    assert ("`army wu5:FACTORS`" in said, "2 RPs (8.3) on top" in said) == (True, True)


def test_two_orders_for_korea_are_told_how_to_be_one():  # 17.4
    assert "korea:40+2armies" in run("warlords produce japan korea:20+army korea:20+army").words


def test_aid_for_only_some_of_those_in_play_is_pointed_out(new_game):
    table = new_game("--scenario 1916", at=(1917, "production"))
    assert "this leaves out" in table.warnings("aid chang --dice 1")
    assert "leaves out" not in table.warnings("aid --dice 1,1,1,1")


@pytest.mark.parametrize(
    ("line", "is_offered"), [("famine honan", False), ("revolt ningsia", False), ("aid", True)]
)
def test_no_move_is_offered_to_a_phase_that_would_do_the_line_again(new_game, line, is_offered):
    table = new_game("--scenario 1916", at=(1917, "diplomacy"))
    assert ("To move the game there" in table(line).words) is is_offered


@pytest.mark.parametrize("step", [1, -1])
def test_a_faction_that_is_short_receives_its_bribes_before_it_pays(new_game, step):  # 8.2
    table = new_game("--scenario 1937")
    table.play(*["promise kmt ccp 25", "promise japan kmt 10"][::step], "next production --seed 1")
    table.holds(treasury={"japan": 40 - 10, "kmt": 20 + 10 - 25, "ccp": 10 + 25})


def test_a_faction_that_is_short_pays_its_earlier_promise_first(new_game):  # 8.2
    table = new_game("--scenario 1937")
    table.play("promise kmt ccp 25", "promise kmt japan 5", "next production --seed 1")
    table.holds(treasury={"japan": 40, "kmt": 0, "ccp": 10 + 20})


def test_two_who_owe_each_other_more_than_they_have_pay_in_the_order_promised(new_game):
    table = new_game("--scenario 1937")
    table.play("promise kmt ccp 25", "promise ccp kmt 15", "next production --seed 1")
    table.holds(treasury={"japan": 40, "kmt": 15, "ccp": 10 + 20 - 15})


def test_income_in_the_first_year_is_warned_of_before_the_result(new_game):  # 18.1
    table = new_game("--scenario 1916", at=(1916, "production"))
    assert "only bribes" in table("tax wu").words.partition("RPs")[0]


def test_a_march_that_opens_with_japan_is_japans_in_any_op_phase(new_game):  # 17.4
    table = new_game("--scenario 1937", at=(1937, "operations"))
    table("set phasing 1")
    assert table.game.ledger.operating != ("japan",)
    inputs = table("march japan shantung kiangsu armies 2 --json").json["inputs"]
    assert inputs["faction"] == "japan"


def test_armies_to_disband_may_be_listed_as_in_a_battle(new_game):  # 11.1
    table = new_game("--scenario 1926", at=(1927, "production"))
    table(f"set treasury.feng {table.game.ledger.armies['feng'] - 3}")
    assert "`disband feng:FACTORS+FACTORS+FACTORS`" in table("maintain feng").words
    assert table.outcome("disband feng:3+3+2") == {"armies": 3, "factors": 8}


@pytest.mark.parametrize(("phase", "is_late"), [("famine", False), ("production", True)])
def test_a_famine_typed_after_tax_says_that_tax_stands(new_game, phase, is_late):  # 6.2
    table = new_game("--scenario 1916", at=(1917, "diplomacy"))
    table(f"next {phase} --seed 1")
    assert ("`tax` again" in table.warnings("famine honan")) is is_late


def test_guerrillas_to_convert_are_told_to_be_one_guerrilla_army():  # 14.1
    assert "as in guerrilla:2" in run("warlords convert guerrilla:2+2").words


@pytest.mark.parametrize(
    ("promises", "treasury"),
    [
        # Each can pay as promised, though the first is owed something too.
        (["kmt ccp 20", "ccp kmt 25"], {"japan": 40, "kmt": 25, "ccp": 5}),
        # Japan is short and is owed nothing, so the KMT waits for what it can pay.
        (["kmt ccp 50", "japan kmt 45"], {"japan": 0, "kmt": 10, "ccp": 60}),
        # The CCP has just enough, and so pays first, though it is owed.
        (["kmt ccp 30", "ccp kmt 10"], {"japan": 40, "kmt": 0, "ccp": 30}),
    ],
)
def test_bribes_are_paid_in_an_order_that_lets_the_most_be_paid(new_game, promises, treasury):
    table = new_game("--scenario 1937")  # with 40, 20 and 10 RPs
    table.play(*(f"promise {terms}" for terms in promises), "next production --seed 1")
    table.holds(treasury=treasury)
