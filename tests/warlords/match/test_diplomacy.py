"""Alliances, bribes, leave to pass, and handing a province over."""

import pytest

from chinawar import BadInput
from chinawar_warlords.terms import Faction, Scenario

THREE = "wu1:5@Honan sun1:5@Kiangsu feng1:5@Shensi"
ROAD = "wu1:1@Shantung wu2:5@Shantung sun1:1@Kiangsu feng1:1@Honan chang1:1@Yunnan"


@pytest.fixture
def talks(table):
    return lambda **more: table(THREE, "wu", "sun", "feng", stage="diplomacy", **more)


def test_a_faction_may_bargain_with_each_of_the_others(talks):  # 5.2
    assert talks().lines() == {"done", "ally sun", "ally feng", "bribe sun", "bribe feng"}


def test_an_alliance_takes_the_word_of_both(talks):  # 5.3
    proposed = talks()("ally sun")
    assert (proposed.seen["alliances"], proposed.seen["proposals"]) == ([], {"wu": "sun"})
    assert proposed.lines("ally") == {"ally feng"}
    assert "accepts" in proposed.notes(seat="sun")["ally wu"]
    assert "proposes" in proposed.notes(seat="feng")["ally wu"]
    allied = proposed("ally wu", "feng")("ally wu", "sun")
    assert allied.points == {"wu": 1, "sun": 1, "feng": 0}
    assert allied.seen["proposals"] == {"feng": "wu"}


def test_nobody_is_in_two_alliances(talks):  # 5.3
    allied = talks(allies=("wu", "sun"))
    assert allied.lines("ally", "wu") == allied.lines("ally", "feng") == set()
    assert allied.refusal("ally feng") == ["5.3"]


def test_one_alliance_may_be_broken_and_another_made_at_once(talks):  # 5.3
    after = talks(allies=("wu", "sun"))("break; ally feng")("ally wu", "feng")
    assert after.points == {"wu": -2 + 1, "sun": 0, "feng": 1}


def test_the_1937_scenario_has_no_alliances(talks):  # 18.4
    war = talks(scenario=Scenario.WAR_YEARS, year=1938)
    assert war.lines("ally") == set()
    assert war.refusal("ally sun") == ["18.4"]
    assert war.refusal("accept sun") == ["8.2"]


@pytest.mark.parametrize(
    ("line", "rule", "words"),
    [
        ("ally wu", "5.2", "name another"),
        ("bribe wu", "5.2", "name another"),
        ("ally chang", "5.3", "two factions in play"),
        ("ally", "5.2", "cannot be done"),
        ("ally sun; ally sun", "5.3", "proposed it already"),
        ("bribe chang", "5.2", "cannot be done"),
        ("accept sun", "8.2", "no such bribe"),
        ("break", "5.3", "no ally"),
    ],
)
def test_a_bargain_that_cannot_be_made_says_why(talks, line, rule, words):
    (reason,) = talks().reasons(line)
    assert reason.rule == rule
    assert words in reason.text


@pytest.mark.parametrize(
    ("stage", "cost"), [("diplomacy", "(PPs: Wu -2)"), ("movement", "(PPs: Wu -3)")]
)
def test_the_price_of_breaking_is_shown_first(table, stage, cost):  # 5.3
    assert table(THREE, "wu", stage=stage, allies=("wu", "sun")).notes()["break"].endswith(cost)


def test_japan_is_shown_no_price_for_it_has_no_points(table):  # 10.1
    start = table("japan1:5@Chihli wu1:5@Honan", "japan", allies=("japan", "wu"))
    assert start.notes()["break"] == "the alliance with Wu"


@pytest.mark.parametrize(
    ("stage", "order", "points", "after"),
    [
        ("movement", "feng wu+sun chang", {"sun": 2}, "feng sun wu chang"),
        ("movement", "feng wu+sun chang", {"wu": 9}, "feng wu sun chang"),
        ("movement", "wu+sun feng", {}, "wu+sun feng"),
        ("initiative", "wu+sun feng+chang", {}, "sun wu feng+chang"),
        ("movement", "feng wu+japan", {"wu": 15}, "feng japan wu"),
    ],
)
def test_a_broken_pair_whose_phase_is_to_come_go_apart_by_score(table, stage, order, points, after):
    def slots(text):  # 10.1
        return [[Faction(name) for name in slot.split("+")] for slot in text.split()]

    pair = next(slot for slot in slots(order) if "wu" in slot)
    start = table(
        f"{THREE} chang1:1@Kirin japan1:1@Korea",
        "feng",
        stage=stage,
        allies=pair,
        points=points,
        order=tuple(map(tuple, slots(order))),
        before="diplomacy",
    )
    assert start("break", "wu").seen["order"] == slots(after)


def test_no_alliance_is_broken_while_battles_are_still_to_be_fought(table):  # 13.1
    armies = "wu1:9@Honan wu2:1@Honan sun1:1@Kiangsu ccp1:5@Hupeh"
    start = table(armies, "wu", allies=("wu", "sun"))
    assert start.any_time("sun", "break") == {"break"}
    assert start("move wu1 hupeh; done").any_time("sun", "break") == set()


def test_offers_add_up_for_each_payer_and_payee(talks):  # 8.2
    offered = talks()("bribe sun 2; bribe feng; bribe sun")("bribe wu 5", "sun")
    assert offered.notes("accept", "sun") == {"accept wu": "its bribe of 3 RPs"}
    assert offered.notes("accept", "feng") == {"accept wu": "its bribe of 1 RP"}
    accepted = offered("accept wu", "sun")
    assert accepted.seen["bribes"] == [{"payer": "wu", "payee": "sun", "rps": 3}]
    assert [accepted.lines("accept", seat) for seat in ("sun", "feng", "wu")] == [
        set(),
        {"accept wu"},
        {"accept sun"},
    ]


def test_only_an_accepted_bribe_is_paid_and_only_in_production(table):  # 8.2, 18.1
    start = table(THREE, "wu", "sun", stage="diplomacy", year=1926, before="income")
    agreed = start("bribe sun 3; bribe feng 4; ally feng; done")("accept wu")
    assert agreed.rps == {"wu": 20, "sun": 20, "feng": 20}
    paid = agreed("done")
    assert paid.rps == {"wu": 17, "sun": 23, "feng": 20}
    assert (paid.seen["offers"], paid.seen["proposals"]) == ([], {})
    assert "Sun receives 3 RPs from Wu" in paid.told("sun")
    assert not paid.outcomes("bribe", "feng")


def test_one_who_is_done_may_still_answer(talks):
    offered = talks()("done")("bribe wu; ally wu", "sun")
    assert offered.waiting == ("sun", "feng")
    assert offered("accept sun; ally sun", "wu").points["wu"] == 1


def test_no_bargain_is_made_outside_the_diplomacy_phase(table):  # 5.2
    assert table(THREE, "wu").any_time("sun") == {"allow wu", "allow feng", "losses spread"}


def test_offers_are_known_only_to_the_two_parties(talks):  # 5.4
    match = talks()("bribe sun; ally sun").match
    for seat, knows in {"wu": True, "sun": True, "feng": False, "table": False}.items():
        seen = match.view(seat).to_json()
        assert (bool(seen["offers"]), bool(seen["proposals"])) == (knows, knows)


def test_leave_that_is_given_stands_until_it_is_taken_back(table):  # 12.2
    given = table(ROAD, "wu")("allow wu; allow sun", "feng")("allow wu", "chang")
    assert given.notes()["move wu2 honan"] == "1 RP"
    assert given.any_time("feng") == {"forbid wu", "forbid sun", "allow chang", "losses spread"}
    assert given.any_time("sun", "forbid") == set()
    taken = given("forbid wu", "feng")
    assert taken.notes()["move wu2 honan"] == "1 RP, to attack"
    assert [(each["host"], each["guest"]) for each in taken.seen["leave"]] == [
        ("feng", "sun"),
        ("chang", "wu"),
    ]


def test_an_ally_needs_no_leave(table):  # 12.3
    allied = table(ROAD, "wu", allies=("wu", "feng"))
    assert allied.any_time("feng", "allow") == {"allow sun", "allow chang"}
    assert allied.notes()["move wu2 honan"] == "1 RP"


def test_leave_is_asked_once_and_only_of_those_in_reach(table):  # 12.2
    start = table(ROAD, "wu")
    assert start.lines("ask") == {"ask sun", "ask feng"}
    asked = start("ask feng")
    assert (asked.waiting, asked.lines()) == (("feng",), {"agree", "refuse"})
    refused = asked("refuse")
    assert refused.lines("ask") == {"ask sun"}
    assert refused.notes()["move wu2 honan"] == "1 RP, to attack"
    assert refused("ask sun")("refuse").lines("ask") == set()


def test_leave_that_was_asked_for_ends_with_the_phase(table):  # 12.2
    start = table(ROAD, "wu", points={"wu": 5, "sun": 3, "feng": 1}, before="initiative")
    moving = start("done")("done")("allow wu", "sun")("ask feng")("agree")
    assert moving.any_time("feng", "forbid") == set()
    assert [each["host"] for each in moving.seen["leave"]] == ["sun", "feng"]
    assert [each["host"] for each in moving("done").seen["leave"]] == ["sun"]


@pytest.mark.parametrize("stage", ["diplomacy", "movement"])
def test_a_province_is_ceded_to_one_who_can_garrison_it(table, stage):  # 17.5
    armies = "wu1:1@Honan wu2:1@Hupeh sun1:1@Kiangsu sun2:1@Hupeh wu3:1@Kiangsu ga1:2@Honan"
    start = table(armies, "wu", stage=stage)
    assert start.lines("cede") == {"cede hupeh sun"}
    assert start.any_time("sun", "cede") == {"cede kiangsu wu"}
    assert start("cede hupeh").control["Hupeh"] == "sun"
    ceded = start("cede Hupeh to Sun")
    assert (ceded.control["Hupeh"], ceded.points["wu"], ceded.points["sun"]) == ("sun", -1, 1)
    assert ceded("cede hupeh wu", "sun").lines("cede") == set()


def test_a_province_is_not_ceded_to_its_attacker_nor_in_production(table):  # 17.5
    armies = "wu1:1@Honan sun1:1@Kiangsu sun2:1@Kiangsu"
    assert table(armies, "sun")("move sun2 honan").any_time("wu", "cede") == set()
    assert (
        table(f"{armies} sun3:1@Honan", "sun", stage="production").any_time("wu", "cede") == set()
    )


def test_a_faction_with_the_initiative_may_cede_before_it_chooses(table):  # 17.5
    start = table(f"{THREE} sun2:1@Honan", "wu", points={"wu": 5, "sun": 3}, before="initiative")
    assert start("done").any_time("wu", "cede") == {"cede honan sun"}


def test_a_proposal_that_was_withdrawn_may_still_be_made_from_the_other_side(talks):
    asked = talks()("ally sun; ally feng")
    assert "withdraws its proposal to Sun" in asked.told("sun")
    assert asked("ally wu", "sun")("ally sun", "wu").seen["alliances"]


def test_the_ally_may_be_named_in_breaking_with_it(talks):
    assert not talks(allies=("wu", "sun"))("break with sun").seen["alliances"]


def test_an_alliance_may_be_broken_in_the_move_until_both_allies_stand_in_one_battle(table):  # 5.3
    armies = "wu1:1@Honan wu2:5@Honan sun1:1@Hupeh sun2:6@Hupeh feng1:4@Shensi"
    moved = table(armies, "wu", "sun", allies=("wu", "sun"))("move wu2 shensi")
    assert moved("move sun2 shensi", "sun").refusal("break") == ["5.3"]
    broken = moved("break", "sun")
    assert (broken.points["sun"], broken.seen["alliances"]) == (-3, [])
    (battle,) = broken("done", "wu").outcomes("battle")
    assert (battle.attacker_strength, battle.defender_strength) == (5, 4)


def test_two_who_are_attacked_together_cannot_part_before_the_dice(table):  # 5.3, 13.1
    armies = "wu1:1@Honan wu2:5@Honan sun1:1@Hupeh feng1:4@Hupeh"
    attacked = table(armies, "wu", allies=("sun", "feng"))("move wu2 hupeh")
    assert attacked.any_time("sun", "break") == set()


def test_no_more_than_99_rps_are_offered_or_owed_to_one_faction(talks):
    offered = talks()("bribe sun 99")
    owed = offered("accept wu", "sun")
    assert offered.match.view("wu").state.offers[0].rps == 99
    assert offered.lines("bribe", "wu") == owed.lines("bribe", "wu") == {"bribe feng"}


@pytest.mark.parametrize(("offer", "warned"), [(5, False), (6, True)])
def test_one_who_offers_more_than_he_holds_is_told_so(table, offer, warned):  # 8.2
    talks = table("wu1:1@Honan sun1:1@Hupeh", "wu", "sun", stage="diplomacy", rps=5)
    match = talks(f"bribe sun {offer}", "wu").match
    assert ("and hold 5" in str(match.view("wu"))) is warned
    assert "and hold" not in str(match.view("sun"))
    assert f"Wu offers you {offer} RPs" in str(match.view("sun"))


def test_a_bribe_of_all_is_what_is_held_and_not_yet_promised(talks):
    offered = talks()("bribe feng 3; bribe sun all")
    assert offered.notes("accept", "sun") == {"accept wu": "its bribe of 17 RPs"}


def test_a_bribe_may_be_taken_back_until_it_is_accepted(talks):  # 5.4
    again = talks()("bribe sun 9; cancel sun; bribe sun 2")
    assert again.notes("accept", "sun") == {"accept wu": "its bribe of 2 RPs"}
    assert again("cancel sun").lines("accept", "sun") == set()
    assert talks()("bribe sun 9")("accept wu", "sun").any_time("wu", "cancel") == set()


def test_a_bribe_past_our_limit_is_bad_input_and_breaks_no_rule(talks):
    with pytest.raises(BadInput, match="at most 99 RPs"):
        talks()("bribe sun 100")


def test_a_bribe_is_told_as_one_offer(talks):
    assert talks()("bribe sun 4").told("sun") == "Wu offers Sun 4 RPs"


@pytest.mark.parametrize("rps", ["3rp", "-1", "0", "999999999999"])
def test_a_sum_that_cannot_be_offered_is_blamed_and_not_the_faction(talks, rps):
    with pytest.raises(BadInput, match="no sum that can be offered"):
        talks()(f"bribe sun {rps}")


def test_two_bribes_together_stop_at_our_limit(talks):
    with pytest.raises(BadInput, match="holds at most 99 RPs"):
        talks()("bribe sun 60; bribe sun 40")


@pytest.mark.parametrize(
    ("wu", "sun", "breaker", "order"),
    [
        ("", "", "wu", [["sun"], ["wu"]]),  # the breaker has lost 3 PPs
        ("", "", "sun", [["wu"], ["sun"]]),
        ("move wu2 shensi", "", "wu", [["wu"], ["sun"]]),
        ("", "transfer sun2 sun1", "sun", [["sun"], ["wu"]]),
        ("move wu2 shensi", "transfer sun2 sun1", "wu", [["wu", "sun"]]),
    ],
)
def test_an_ally_that_has_not_acted_operates_apart_after_a_break(table, wu, sun, breaker, order):
    armies = "wu1:1@Honan wu2:5@Honan sun1:1@Hupeh sun2:6@Hupeh feng1:4@Shensi"  # 12.3
    joint = table(armies, "wu", "sun", allies=("wu", "sun"))
    for seat, line in (("wu", wu), ("sun", sun)):
        joint = joint(line, seat) if line else joint
    broken = joint("break", breaker)
    assert (broken.seen["order"][: len(order)], [*broken.match.waiting]) == (order, order[0])


def test_an_ex_ally_cannot_answer_an_attack_before_it_is_fought(scenario):  # 12.3, 13.2
    talks = scenario("1916")
    for line in (*["done"] * 4, "ally feng; done", "ally wu; done", "done"):
        talks = talks(line)
    match = talks.match.play("chang", "done", dice=[6], drawn=["tsinghai"])
    match = match.play("wu", "break")
    assert match.waiting == ("feng",)
    assert match.play("feng", "done").waiting == ("wu",)


@pytest.mark.parametrize(
    ("line", "breaker", "first"), [("place hupeh", "ccp", "ccp"), ("", "wu", "ccp")]
)
def test_placing_guerrillas_is_acting_in_the_joint_phase(table, line, breaker, first):  # 12.3, 14.1
    joint = table("ga1:2@Honan wu1:1@Shensi", "ccp", "wu", allies=("ccp", "wu"))
    joint = joint(line, "ccp") if line else joint
    assert joint("break", breaker).match.waiting == (first,)


def test_a_break_between_others_leaves_a_joint_phase_whole(table):  # 12.3
    armies = "wu1:1@Honan sun1:1@Hupeh feng1:4@Shensi chang1:1@Kirin"
    joint = table(armies, "wu", "sun", allies=("feng", "chang"))
    assert joint("break", "feng").match.waiting == ("wu", "sun")
