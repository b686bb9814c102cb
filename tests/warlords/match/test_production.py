"""Maintenance, building and Japan's forces. Resource values are the stand-in map's."""

import pytest

from chinawar_warlords.terms import Scenario


@pytest.fixture
def works(table):
    return lambda armies, *seats, **more: table(armies, *seats, stage="production", **more)


def test_each_regular_army_is_maintained_once_and_a_new_one_not_at_all(works):  # 11.1, 8.3
    start = works("ccp1:1@Honan ccp2:1@Hupeh ga1:2@Hunan", "ccp")
    assert start("done").rps["ccp"] == 20 - 2
    after = start("raise honan; build hupeh 2; done")
    assert (after.rps["ccp"], after.step) == (20 - 2 - 3 - 2, "diplomacy")
    assert after.factors == {"ccp1": 1, "ccp2": 3, "ga1": 2, "ccp3": 1}


def test_armies_that_cannot_be_maintained_disband(works):  # 11.1
    start = works("wu1:1@Honan wu2:1@Hupeh ", "wu", rps=1)
    assert start.lines() == {"disband wu1", "disband wu2"}
    assert start.refusal("build honan") == ["11.1"]
    after = start("disband wu2")
    assert (after.lines(), after.points["wu"], after.at) == ({"done"}, -1, {"wu1": "Honan"})


def test_an_army_may_be_disbanded_only_before_it_is_paid_for(works):  # 11.1
    start = works("wu1:5@Honan wu2:5@Honan sun1:1@Kiangsu", "wu")
    assert start.any_time("wu", "disband") == {"disband wu1", "disband wu2"}
    assert start.any_time("sun", "disband") == set()
    assert start("build honan").any_time("wu", "disband") == set()
    after = start("disband wu1; done")
    assert (after.rps["wu"], "wu1" in after.at) == (19, False)


@pytest.mark.parametrize(
    ("more", "famine", "most"),
    [("", (), 5), ("", ("Liaoning",), 2), ("ga1:2@Liaoning", ("Liaoning",), 1)],
)
def test_a_province_builds_up_to_its_current_value(works, more, famine, most):  # 8.3, 17.6
    after = works(f"wu1:1@Liaoning {more}", "wu", famine=famine)("build liaoning all")
    assert (after.factors["wu1"], after.rps["wu"]) == (1 + most, 20 - 1 - most)
    assert after.refusal("raise liaoning") == ["8.3", "3.3"]  # since an army needs a factor


def test_a_factor_goes_to_the_army_named_or_else_the_weakest(works):  # 8.3
    start = works("wu1:8@Honan wu2:3@Honan wu3:10@Honan wu4:1@Hupeh", "wu")
    assert start.lines("build") == {"build honan", "build wu1", "build wu2", "build hupeh"}
    assert start("build honan; build wu1 2; build wu4 2").factors == {
        "wu1": 10,
        "wu2": 4,
        "wu3": 10,
        "wu4": 3,
    }


def test_a_spent_province_does_not_stop_the_next(works):  # 8.3
    after = works("wu1:1@Kansu wu2:1@Kiangsi", "wu")("build kansu 2")
    assert after.lines() == {"done", "build kiangsi", "raise kiangsi"}


@pytest.mark.parametrize(
    ("armies", "rps", "line", "rules"),
    [
        ("wu1:1@Honan", 9, "build hupeh", ["8.3"]),
        ("wu1:1@Honan", 9, "raise korea", ["8.3"]),
        ("wu1:10@Honan", 9, "build honan", ["3.1"]),
        ("wu1:10@Honan wu2:1@Honan", 2, "build wu1", ["8.1"]),
        ("wu1:10@Honan", 9, "build wu1", ["3.1"]),
        ("wu1:10@Honan", 1, "build honan", ["8.1", "3.1"]),
        ("wu1:1@Honan", 3, "raise honan", ["8.1"]),
        ("wu1:10@Honan", 9, "retreat honan", ["8.3"]),
        ("wu1:1@Honan", 9, "build", ["8.3"]),
    ],
)
def test_what_cannot_be_built_says_why(works, armies, rps, line, rules):
    assert works(armies, "wu", rps=rps).refusal(line) == rules


def test_a_new_army_and_its_factor_may_take_the_last_three_rps(works):  # 8.3
    assert works("wu1:1@Honan", "wu", rps=4)("raise honan").rps["wu"] == 0


def test_armies_are_limited_to_the_counters(works):  # 3.1
    armies = " ".join(f"wu{n}:1@Honan" for n in range(1, 23))
    full = works(f"{armies} wu23:1@Hupeh", "wu", rps=40)("raise honan")
    assert full.refusal("raise hupeh") == ["3.1"]


@pytest.mark.parametrize(
    ("seat", "province", "scenario", "most"),
    [
        ("feng", "Tsinghai", Scenario.CAMPAIGN, 1 + 5),
        ("feng", "Tsinghai", Scenario.WARLORD_ERA, 1),
        ("feng", "Kiangsi", Scenario.CAMPAIGN, 4),
        ("wu", "Tsinghai", Scenario.CAMPAIGN, 1),
    ],
)
def test_mongolia_serves_only_feng_on_its_border(works, seat, province, scenario, most):  # 17.3
    after = works(f"{seat}1:1@{province}", seat, scenario=scenario)(f"build {province} all; done")
    assert after.factors[f"{seat}1"] == 1 + most


def test_the_years_building_is_ruled_on_for_its_owner_alone(works):  # 8.3
    done = works("wu1:1@Honan wu2:1@Hupeh wu3:1@Hunan", "wu")("raise honan; build hupeh 2; done")
    assert [outcome.cost for outcome in done.outcomes("produce", "wu")] == [3 + 2]
    assert done.outcomes("produce", "sun") == done.outcomes("maintain", "sun") == []


def test_japan_takes_factors_from_its_pool_and_pays_only_for_armies(works):  # 17.4
    start = works("japan1:1@Jehol", "japan", pool=30, rps=6)
    after = start("build jehol all; raise korea; raise korea; raise jehol; done")
    assert after.factors == {"japan1": 20, "japan2": 1, "japan3": 1, "japan4": 1}
    assert (after.rps["japan"], after.seen["pool"]) == (0, 30 - 22)
    assert start("raise jehol").refusal("raise jehol") == ["8.3"]
    assert start("build jehol 5; done").outcomes("produce")[0].cost == 0


def test_japan_builds_no_more_than_its_pool(works):  # 17.4
    after = works("japan1:1@Korea", "japan", pool=3)("build korea all; done")
    assert after.factors == {"japan1": 4}
    assert works("japan1:1@Korea", "japan").refusal("build korea") == ["17.4"]


def test_an_isolated_japanese_army_gets_nothing(table):  # 17.4
    after = table("japan1:1@Liaoning japan2:1@Szechwan", "japan", before="income")("done")
    assert (after.rps["japan"], after.seen["pool"]) == (20 + 15, 25)
    assert after.lines("build") == {"build liaoning"}
    assert after.refusal("build szechwan") == ["17.4"]


@pytest.fixture
def withdrawal(table):
    """The stand-in table takes 10 factors on a 2 in 1942."""
    return lambda armies, **more: table(armies, "japan", year=1942, before="income", **more)(
        "done", dice=[2]
    )


def test_japan_withdraws_from_its_pool_and_then_from_armies_not_isolated(withdrawal):  # 17.4
    start = withdrawal("japan1:9@Liaoning japan2:2@Chihli japan3:9@Szechwan", pool=4)
    assert start.lines() == {"withdraw japan1", "withdraw japan2"}
    assert [start.match.view(seat).state.to_withdraw for seat in ("japan", "wu")] == [6, 0]
    after = start("withdraw japan2 2; withdraw japan1 all")
    assert (after.factors, after.control["Chihli"]) == ({"japan1": 5, "japan3": 9}, None)
    assert "done" in after.lines()


def test_what_only_isolated_armies_could_give_is_waived(withdrawal):  # 17.4
    after = withdrawal("japan1:2@Korea japan2:9@Szechwan")("withdraw japan1 all")
    assert (after.factors, after.lines()) == ({"japan2": 9}, {"done"})


def test_japan_is_out_when_it_withdraws_its_last_factors(table):  # 17.4
    start = table("japan1:5@Chihli ccp1:5@Shensi ccp2:1@Chihli", "ccp", year=1942, before="income")
    after = start("done", dice=[2])
    assert (after.seen["factions"], after.control["Chihli"]) == (["ccp"], "ccp")
    assert ("japan1" in after.at, after.points["ccp"]) == (False, 1)


def test_what_a_faction_builds_is_its_secret(works):
    start = works("feng1:1@Kansu japan1:1@Jehol", "feng", "japan", pool=9)
    match = start("build kansu 3")("raise korea; build jehol", "japan").match
    known = {
        "feng": ({"Kansu": 3}, 1, ("feng",)),
        "japan": ({"Korea": 1, "Jehol": 1}, 0, ("japan",)),
        "wu": ({}, 0, ()),
        "table": ({}, 0, ()),
    }
    for seat, secrets in known.items():
        state = match.view(seat).state
        assert (dict(state.built), state.from_mongolia, state.maintained) == secrets


def test_japans_building_is_judged_against_the_pool_that_it_began_with(works):  # 17.4
    after = works("japan1:1@Jehol", "japan", pool=30)("build jehol 5; done")
    assert [v.action.pool for v in after.match.verdicts if v.action.command() == "produce"] == [30]


def test_the_standing_orders_may_still_be_given_while_building(works):
    assert works("wu1:5@Honan sun1:1@Kiangsu", "wu").any_time("wu") >= {"allow sun", "disband wu1"}


def test_a_match_counts_its_armies_for_the_rules_that_it_shares_with_a_notebook(table):
    state = table("wu1:5@Honan wu2:3@Honan sun1:1@Kiangsu", "wu").match.view("referee").state
    assert dict(state.as_notebook().armies) == {"wu": 2, "sun": 1}


def test_an_order_that_is_awaited_is_not_listed_again_for_any_time(works):
    start = works("wu1:1@Honan wu2:1@Hupeh", "wu", rps=1)
    assert "disband wu1" in start.lines() - start.any_time("wu")
