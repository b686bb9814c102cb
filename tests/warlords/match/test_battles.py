"""Attacks, losses, retreats and revolts. A modified 4 is 25%, and a 5 is 30% (13.5)."""

import re

import pytest

from chinawar_warlords.dates import Turn

HOST = "sun1:1@Anhwei sun2:10@Anhwei sun3:10@Anhwei"
MARCH = "move sun2 sun3 honan; done"
PLAIN = "wu1:5@Honan wu2:5@Honan sun1:1@Kiangsu sun2:10@Honan"


def strengths(table):
    return [(b.attacker_strength, b.defender_strength) for b in table.outcomes("battle")]


def test_the_victor_takes_the_province_and_the_points(table):  # 13.6, 5.1
    after = table(f"{HOST} wu1:1@Chihli wu2:10@Honan", "sun")(MARCH, dice=[5, 4])
    assert (after.control["Honan"], after.points) == ("sun", {"sun": 2, "wu": -2})
    assert "Sun now controls Honan" in after.told()


def test_a_tie_goes_against_the_attacker(table):  # 13.6
    after = table(f"{HOST} wu1:10@Honan", "sun")("move sun2 honan; done", dice=[5, 5])
    assert (after.waiting, after.step) == (("sun",), "retreat")
    assert (after.control["Honan"], after.points) == ("wu", {"sun": -1, "wu": 1})
    assert "The track moves" in after.told()
    assert "now controls" not in after.told()


def test_armies_that_stand_with_strangers_fight_only_if_told_to(table):  # 13.1
    start = table(PLAIN, "wu")
    assert start.notes("attack") == {"attack honan": "with all your regulars there, for 2 RPs"}
    assert start.lines("commit") == {"commit wu1", "commit wu2"}
    assert strengths(start("done")) == []
    everyone = start("attack honan")
    assert (everyone.rps["wu"], everyone.lines("commit"), everyone.lines("move")) == (
        18,
        set(),
        set(),
    )
    assert strengths(everyone("done")) == [(10, 10)]
    assert strengths(start("commit wu1; done")) == [(5, 10)]


def test_an_army_is_funded_once_for_its_move_and_its_attack(table):  # 11.3
    start = table(f"{PLAIN} wu3:5@Hupeh", "wu", rps=3)("move wu3 honan; commit wu1")
    assert start.notes("attack") == {"attack honan": "with all your regulars there, for 1 RP"}
    assert start("attack honan").rps["wu"] == 0
    penniless = start("commit wu2")
    assert penniless.lines("commit") == {"commit wu3"}
    assert strengths(penniless("commit wu3; done")) == [(15, 10)]


def test_an_army_that_is_not_funded_cannot_attack(table):  # 11.2
    start = table(PLAIN, "wu", rps=0)
    assert start.lines("attack") == start.lines("commit") == set()


def test_a_lone_army_has_one_way_to_attack_and_none_against_an_ally(table):  # 13.1
    armies = "wu1:5@Honan sun1:5@Honan"
    assert (table(armies, "wu").lines("attack"), table(armies, "wu").lines("commit")) == (
        {"attack honan"},
        set(),
    )
    assert table(armies, "wu", allies=("wu", "sun")).lines("attack") == set()


def test_battles_are_fought_in_the_order_declared(table):  # 13.2
    start = table("wu1:10@Honan wu2:10@Hupeh sun1:1@Honan sun2:1@Hupeh", "wu")
    after = start("attack hupeh; attack honan; done", dice=[5, 4, 5, 4])
    assert [battle.province for battle in after.outcomes("battle")] == ["Hupeh", "Honan"]


def test_a_move_declares_its_attack_in_its_turn(table):  # 13.2
    start = table("wu1:9@Hupeh wu2:9@Hupeh wu3:1@Hupeh sun1:1@Honan sun2:1@Hunan", "wu")
    moved = start("move wu2 hunan; move wu1 honan")
    assert "in Hunan and Honan" in str(moved.match.view("wu"))
    heads = [str(odds).split(",")[0] for odds in moved.match.odds("wu", "done")]
    assert heads == ["Warning: in Hunan"] * 2 + ["Warning: in Honan"] * 2
    after = moved("done", dice=[5, 4, 5, 4])
    assert [battle.province for battle in after.outcomes("battle")] == ["Hunan", "Honan"]


def test_allies_attack_as_one_force(table):  # 13.1
    armies = "wu1:1@Hupeh wu2:10@Hupeh sun1:1@Anhwei sun2:6@Anhwei chang1:4@Honan"
    start = table(armies, "wu", "sun", allies=("wu", "sun"))
    after = start("move wu2 honan; done")("move sun2 honan; done", dice=[4, 4])
    assert (strengths(after), after.control["Honan"]) == ([(16, 4)], "wu")


def test_the_holder_is_attacked_first_and_a_guest_at_the_strength_left(table):  # 13.1
    start = table(f"{HOST} wu1:4@Honan chang1:3@Honan", "sun")
    start = start("cede honan chang", "wu")("losses spread")
    after = start(MARCH, dice=[5, 4, 5, 4])
    assert (strengths(after), after.control["Honan"]) == ([(20, 3), (19, 4)], "sun")


def test_a_defeat_ends_the_series(table):  # 13.1
    start = table(f"{HOST} wu1:10@Honan chang1:1@Honan", "sun")
    after = start("move sun2 honan; done", dice=[4, 4])("retreat anhwei")
    assert (after.step, after.factors["chang1"], strengths(after)) == ("diplomacy", 1, [])


def test_a_guest_who_gave_leave_is_left_alone(table):  # 13.1
    start = table(f"{HOST} wu1:2@Honan chang1:3@Honan", "sun")("allow sun", "chang")
    assert strengths(start("move sun2 honan; done", dice=[5, 4])) == [(10, 2)]


def test_a_host_who_gave_leave_may_still_be_attacked(table):  # 5.4
    start = table(f"{HOST} wu1:2@Honan", "sun")("allow sun", "wu")("move sun2 honan")
    assert strengths(start("done")) == []
    assert strengths(start("attack honan; done")) == [(10, 2)]


def test_all_are_told_that_a_beaten_minor_disbands(table):  # 15.1
    after = table(HOST, "sun", minors={"Honan": 9})("move sun2 honan; done", dice=[6, 6, 1])
    (battle,) = after.outcomes("battle")
    assert f"disbands with {9 - battle.defender_losses} factors" in after.told()


def test_a_minor_that_wins_keeps_what_it_has_left(table):  # 15.1
    start = table(HOST, "sun", minors={"Honan": 20})
    after = start("move sun2 honan; done", dice=[3, 5, 4])
    assert (after.minors, after.factors["sun2"], after.step) == ({"Honan": 17}, 5, "retreat")


def test_a_loser_places_its_losses_a_factor_at_a_time(table):  # 13.5
    hit = table(f"{HOST} wu1:1@Honan wu2:9@Honan", "sun")("move sun2 honan; done", dice=[5, 1])
    assert (hit.waiting, hit.lines()) == (("wu",), {"spread", "lose wu1", "lose wu2"})
    hit = hit("lose wu1")  # of 3; the rest can only fall on wu2
    assert (hit.step, hit.factors["wu2"], "wu1" in hit.factors) == ("retreat", 7, False)


def test_losses_that_are_spread_fall_on_the_strongest(table):  # 13.5
    start = table(f"{HOST} wu1:4@Honan wu2:6@Honan", "sun")
    hit = start("move sun2 honan; done", dice=[5, 1])
    assert [hit("lose wu1; spread").factors[name] for name in ("wu1", "wu2")] == [3, 4]
    assert hit("lose wu1 2").step == "losses"
    assert hit("lose wu1 3").step == "retreat"


def test_a_standing_choice_to_spread_losses_holds_until_it_is_changed(table):
    start = table(f"{HOST} wu1:4@Honan wu2:6@Honan", "sun")("losses spread", "wu")("losses spread")
    assert start.any_time("wu", "losses") == {"losses ask"}
    assert start(MARCH, dice=[5, 4]).step == "retreat"
    asked = start("losses ask", "wu")(MARCH, dice=[5, 4])
    assert (asked.waiting, asked.step) == (("wu",), "losses")


def test_nobody_is_asked_to_place_a_loss_of_everything(table):  # 13.5
    after = table(f"{HOST} wu1:1@Honan wu2:2@Honan", "sun")("move sun2 honan; done", dice=[5, 4])
    assert (after.step, after.factors) == ("diplomacy", {"sun1": 1, "sun2": 9, "sun3": 10})
    assert (after.capitals, after.points["wu"]) == ({"sun": "Anhwei"}, -2 - 2)  # 17.5


@pytest.fixture
def beaten(table):
    """The seat has been driven from Shantung, which borders Chihli, Honan and Kiangsu."""

    def fight(others, seat="wu", dice=(6, 1), **more):
        armies = f"sun1:1@Kiangsu sun2:10@Kiangsu sun3:10@Kiangsu {others}"
        start = table(armies, "sun", **more)("losses spread")("losses spread", seat)
        return start("move sun2 sun3 shantung; done", dice=dice)

    return fight


TWO = "wu9:1@Yunnan wu1:9@Shantung wu2:9@Shantung"


def test_a_force_retreats_together_or_splits(beaten):  # 13.6
    lost = beaten(TWO)
    ways = {f"retreat {who}{name}" for who in ("", "wu1 ", "wu2 ") for name in ("chihli", "honan")}
    assert lost.lines() == {*ways, "ask sun"}
    assert [lost("retreat honan").at[name] for name in ("wu1", "wu2")] == ["Honan", "Honan"]
    half = lost("retreat wu1 chihli")
    assert half.lines("retreat") == {"retreat chihli", "retreat honan"}
    assert half.points["wu"] == lost.points["wu"] + 1  # for Chihli, at once
    assert [half("retreat honan").at[name] for name in ("wu1", "wu2")] == ["Chihli", "Honan"]


def test_a_force_retreats_to_its_ally_but_not_to_a_minor(beaten):  # 13.6, 15.1
    lost = beaten(f"{TWO} feng1:1@Honan", allies=("wu", "feng"), minors={"Chihli": 1})
    assert lost.lines() == {"retreat honan", "ask sun"}
    assert lost("retreat honan").control["Honan"] == "feng"


def test_a_force_with_nowhere_to_go_gets_leave_or_disbands(beaten):  # 13.6
    lost = beaten(f"{TWO} feng1:1@Honan feng2:1@Chihli")
    assert lost.lines() == {"ask feng", "ask sun", "disband"}
    assert lost("ask feng")("agree")("retreat honan").at["wu1"] == "Honan"
    refused = lost("ask feng")("refuse")
    assert refused.lines() == {"ask sun", "disband"}
    assert {"wu1", "wu2", "wu9"} & {*refused("disband").at} == {"wu9"}


def test_japan_evacuates_two_armies_by_sea(beaten):  # 17.4
    armies = "japan1:4@Shantung japan2:4@Shantung japan3:4@Shantung feng1:1@Fukien"
    lost = beaten(armies, "japan", minors={"Chekiang": 1})
    ports = ["chihli", "kwangtung", "liaoning", "korea", "japan"]
    assert lost.lines("sail japan1") == {f"sail japan1 {port}" for port in ports}
    assert lost("retreat japan1 honan; sail japan2 korea").lines("sail")
    assert "`sail japan1 korea`" in lost.reasons("retreat korea")[0].text
    gone = lost("sail japan1 korea; sail japan2 kwangtung")
    assert (gone.at["japan2"], gone.lines("sail")) == ("Kwangtung", set())


@pytest.mark.parametrize(
    ("seat", "soviets", "may"),
    [("wu", None, True), ("wu", 2, False), ("wu", 1, True), ("japan", 1, False)],
)
def test_no_retreat_goes_where_the_soviets_bar_it(table, seat, soviets, may):  # 9.4
    when = {"year": 1945, "turn": 2, "soviets": soviets and Turn(1945, soviets)}
    start = table(f"sun1:10@Honan {seat}1:5@Chihli", "sun", **when)
    assert ("retreat jehol" in start("move sun1 chihli; done", dice=[6, 1]).lines()) is may


def test_a_force_that_retreats_into_a_battle_takes_no_part_and_retreats_again(table):  # 13.6
    start = table(f"{HOST} wu9:1@Yunnan wu1:8@Honan wu2:2@Hupeh", "sun")
    lost = start("move sun2 honan; move sun3 hupeh; done", dice=[5, 1])
    again = lost("retreat hupeh", dice=[5, 4])
    assert (strengths(again), again.factors["wu1"], again.step) == ([(10, 2)], 5, "retreat")
    assert again("retreat hunan").at["wu1"] == "Hunan"


@pytest.fixture
def revolt(table):
    def rise(armies, dice=None, **more):
        start = table(f"sun9:1@Yunnan {armies}", "sun", before="revolt", **more)
        return start("done", drawn="Honan", dice=dice)

    return rise


def test_a_revolt_in_an_empty_province_makes_a_minor_of_five(revolt):  # 7.2
    assert revolt("ga1:9@Honan").minors == {"Honan": 5}


def test_a_crushed_revolt_still_costs_the_garrison(revolt):  # 7.2
    after = revolt("wu1:10@Honan chang1:9@Honan", [4, 5])
    assert (after.factors["wu1"], after.factors["chang1"]) == (9, 9)
    assert (after.control["Honan"], after.step) == ("wu", "diplomacy")
    assert "track" not in after.told()


def test_the_holders_ally_fights_the_rebels_too(revolt):  # 7.2
    after = revolt("wu1:1@Honan chang1:9@Honan", [5, 5], allies=("wu", "chang"))
    assert (after.factors["wu1"], after.factors["chang1"], after.minors) == (1, 7, {})


def test_rebels_who_win_drive_out_every_regular(revolt):  # 7.2
    after = revolt("wu1:4@Honan chang1:9@Honan", [5, 4])
    assert (after.minors, after.factors["wu1"], after.waiting) == ({"Honan": 4}, 2, ("wu",))
    assert after("retreat hupeh").waiting == ("chang",)


@pytest.mark.parametrize(
    ("had", "dice", "left"), [(10, [3, 4, 5], 9), (4, [3, 5, 4], 4), (3, [3, 5, 4], 4)]
)
def test_a_minor_crushes_a_revolt_or_is_replaced(revolt, had, dice, left):  # 7.2
    assert revolt("", dice, minors={"Honan": had}).minors == {"Honan": left}


@pytest.mark.parametrize(
    ("armies", "order", "ours"),
    [
        ("japan1:9@Hupeh wu1:3@Honan", "move japan1 honan", 9),
        ("japan1:9@Korea wu1:3@Chihli", "sail japan1 chihli", 9),
        ("japan1:9@Honan japan2:4@Honan wu1:3@Honan", "attack honan", 13),
        ("japan1:9@Honan japan2:4@Honan wu1:3@Honan chang1:1@Honan", "commit japan2", 4),
    ],
)
def test_odds_suppose_a_secret_strength_at_half_and_then_at_all(table, armies, order, ours):
    odds = table(armies, "japan").match.odds("japan", order)
    means = [
        (each.mean(lambda o: o.attacker_strength), each.mean(lambda o: o.defender_strength))
        for each in odds
    ]
    assert means == [(ours, 5), (ours, 10)]


def test_odds_against_a_minor_suppose_nothing_and_a_peaceful_order_has_none(table):
    match = table(HOST, "sun", minors={"Honan": 7}).match
    (odds,) = match.odds("sun", "move sun2 honan")
    assert odds.mean(lambda outcome: outcome.defender_strength) == 7
    assert match.odds("sun", "move sun2 hupeh") == match.odds("sun", "transfer sun2 sun1") == []


def test_all_are_told_the_strengths_that_a_battle_declares(table):  # 13.2
    fought = table("wu1:1@Honan wu2:5@Honan feng1:4@Shensi", "wu")("move wu2 shensi; done")
    assert "In Shensi, wu:5 attacks feng:4" in fought.told()


def battle_in(after):
    return next(v.action for v in after.match.verdicts if v.action.command() == "battle")


@pytest.mark.parametrize(("target", "across"), [("Szechwan", True), ("Honan", False)])
def test_a_battle_knows_the_holder_and_the_border_that_was_crossed(table, target, across):
    start = table(f"wu1:1@Shensi wu2:5@Shensi sun1:4@{target}", "wu")
    battle = battle_in(start(f"move wu2 {target}; done"))
    assert (battle.controller, battle.across_mountains) == ("sun", across)


@pytest.mark.parametrize(("target", "is_secret"), [("hupeh", False), ("shensi", True)])
def test_odds_say_so_when_they_suppose_a_strength(table, target, is_secret):
    start = table("wu1:1@Honan wu2:5@Honan feng1:4@Shensi", "wu", minors={"Hupeh": 4})
    odds = start.match.odds("wu", f"move wu2 {target}")
    assert any("is secret" in warning for warning in odds[0].warnings) is is_secret
    assert all(odds[0].warnings)


def test_the_worst_case_of_a_joint_attack_has_a_weak_ally_and_a_full_enemy(table):  # 3.1, 12.3
    start = table("wu1:5@Honan sun1:3@Honan feng1:2@Hupeh", "wu", "sun", allies=("wu", "sun"))
    half, worst = start("move sun1 hupeh", "sun").match.odds("wu", "move wu1 hupeh")
    assert [(str(o.action.attacking), str(o.action.defending)) for o in (half, worst)] == [
        ("wu:5+sun:5", "feng:5"),
        ("wu:5+sun:1", "feng:10"),
    ]
    assert "10 factors for Feng (all that can be held) and 1 factor for Sun" in worst.warnings[-1]


def test_losses_are_taken_before_a_capital_is_chosen_and_none_is_starred_meanwhile(table):  # 13.5
    start = table("wu1:10@Chihli wu2:1@Chihli feng1:3@Chahar feng2:1@Jehol feng3:1@Suiyuan", "wu")
    after = start("move wu1 chahar; done", dice=[6, 1])
    (battle,) = after.outcomes("battle")
    assert (after.step, after.factors.get("feng1", 0)) == ("capital", 3 - battle.defender_losses)
    assert battle.defender_losses
    assert not re.search(r"(Jehol|Suiyuan)\*", str(after.match.view("feng")))
    assert "Suiyuan*" in str(after("capital suiyuan").match.view("feng"))


def test_done_gives_the_odds_of_every_battle_and_another_order_of_none(table):  # 13.2
    start = table("wu1:9@Hupeh wu2:8@Hupeh wu3:1@Hupeh", "wu", minors={"Honan": 2, "Hunan": 3})
    match = start("move wu1 honan; move wu2 hunan").match
    defences = [odds.mean(lambda o: o.defender_strength) for odds in match.odds("wu", "done")]
    assert defences == [2, 3]
    assert start("move wu1 honan").match.odds("wu", "transfer wu2 wu3") == []


def test_an_army_that_stands_with_a_minor_may_attack_it(table):  # 15.1
    assert table("wu1:5@Honan", "wu", minors={"Honan": 2}).lines("attack") == {"attack honan"}


def test_leave_may_be_asked_of_anyone_whom_any_army_could_reach(table):  # 12.2
    start = table("wu1:5@Kirin wu2:5@Yunnan chang1:1@Liaoning sun1:1@Kweichow", "wu")
    assert start.lines("ask") == {"ask chang", "ask sun"}


def test_only_japan_sails(table):  # 17.4
    assert table("wu1:5@Chihli", "wu").lines("sail") == set()


@pytest.mark.parametrize(
    ("place", "words"),
    [("yunnan", "not next to Shantung"), ("chihli", "a minor holds"), ("kiangsu", "Sun holds")],
)
def test_a_retreat_that_is_barred_says_why(beaten, place, words):  # 13.6, 15.1
    (reason,) = beaten(TWO, minors={"Chihli": 1}).reasons(f"retreat {place}")
    assert words in reason.text


def test_an_army_that_takes_its_last_loss_is_told_to_have_none(table):  # 13.5, 3.3
    start = table("wu1:1@Honan wu2:9@Honan sun1:10@Honan", "wu")
    hit = start("attack honan; done", dice=[4, 4])
    assert "wu1 has 0\nwu1 is destroyed" in hit("lose wu1").told("wu")


def test_a_host_is_told_that_leave_is_for_a_retreat(beaten):  # 13.6
    asked = beaten(f"{TWO} feng1:1@Honan feng2:1@Chihli")("ask feng").match
    assert "retreat from Shantung" in asked.view("feng").advice[0].text


@pytest.mark.parametrize(("seat", "rules"), [("japan", ["13.6", "17.4"]), ("wu", ["13.6"])])
def test_only_japan_is_advised_that_it_may_sail(beaten, seat, rules):  # 17.4
    lost = beaten(f"{seat}1:4@Shantung {seat}2:9@Shantung feng1:1@Fukien", seat)
    assert [step.rule for step in lost.match.view(seat).advice] == rules


def test_an_army_that_marches_into_its_sides_attack_joins_it(table):  # 12.3, 13.2
    armies = "wu1:4@Honan sun1:3@Hupeh sun2:1@Hupeh feng1:4@Honan"
    declared = table(armies, "wu", "sun", allies=("wu", "sun"))("attack honan")
    assert declared.notes("move sun1 honan", "sun") == {"move sun1 honan": "1 RP, to attack"}
    (battle,) = declared("done")("move sun1 honan; done", "sun").outcomes("battle")
    assert (battle.attacker_strength, battle.defender_strength) == (7, 4)


def test_an_ally_that_stood_by_is_told_so_and_leaves_with_the_beaten(table):  # 13.6
    armies = "wu1:4@Honan wu2:1@Hupeh sun1:3@Honan sun2:1@Anhwei feng1:10@Honan"
    declared = table(armies, "wu", "sun", allies=("wu", "sun"))("attack honan; done")
    advice = declared.match.view("sun").advice
    assert any("sun1 is not in the attack" in step.text for step in advice)
    match = declared.match.play("sun", "done", dice=[1, 6])
    while match.view("table").to_json()["step"] == "retreat":
        match = match.play(match.waiting[0], match.choices(match.waiting[0])[0])
    assert [army.name for army in match.view("table").state.regulars_in("Honan")] == ["feng1"]


def test_an_attack_with_no_rps_says_so(table):  # 11.3
    (reason,) = table("wu1:4@Honan wu2:4@Honan sun1:1@Honan", "wu", rps=0).reasons("attack honan")
    assert "you have 0 RPs" in reason.text
