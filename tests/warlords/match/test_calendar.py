"""What comes round by itself: income, events, initiative, new years and the end."""

import pytest

from chinawar import Match
from chinawar.service.orders import hint
from chinawar_warlords.dates import Turn

THREE = "wu1:5@Honan sun1:5@Kiangsu feng1:5@Shensi"
RANKED = {"wu": 5, "sun": 3, "feng": 1}


def test_tax_is_secret_and_the_ccp_has_no_aid(table):  # 8.2, 17.2, 17.6
    after = table("ccp1:1@Liaoning ccp2:1@Kiangsi", "ccp", before="income")("done")
    assert (after.rps["ccp"], after.outcomes("aid")) == (20 + 10 + 4, [])
    assert (after.step, after.seen["phase"], after.outcomes("tax", "wu")) == (
        "production",
        "production",
        [],
    )


def test_a_warlord_has_aid_and_japan_no_tax(table):  # 8.2, 17.4
    start = table("wu1:1@Kiangsi japan1:1@Liaoning ga1:2@Honan", "wu", before="income")
    after = start("done", dice=[2])  # with 1 for being first, 4 RPs on the stand-in table
    assert after.rps == {"wu": 20 + 4 + 4, "japan": 20 + 15, "ccp": 20}
    assert (len(after.outcomes("tax")), after.waiting) == (1, ("wu", "japan", "ccp"))


def test_minors_and_guerrillas_grow_each_year(table):  # 15.3, 14.1
    minors = {"Szechwan": 18, "Liaoning": 1, "Kiangsi": 1}
    armies = "ga1:2@Kiangsi ga2:9@Kiangsi"
    after = table(armies, "ccp", minors=minors, famine=("Szechwan",), before="income")("done")
    assert after.minors == {"Szechwan": 21, "Liaoning": 4, "Kiangsi": 2}
    assert after.factors == {"ga1": 4, "ga2": 10}


def test_famine_strikes_as_many_provinces_as_the_die_shows(table):  # 6.1
    after = table(THREE, "wu", before="famine")("done", dice=[2], drawn=["Honan", "Kansu"])
    assert (after.seen["famine"], after.seen["phase"]) == (["Honan", "Kansu"], "famine")


def test_minors_take_what_has_no_garrison_and_the_landless_are_out(table):  # 15.4, 9.3
    start = table(f"{THREE} chang1:5@Honan", "wu", minors={"Kansu": 9}, before="events")
    after = start("done")
    assert [after.minors[name] for name in ("Kiangsi", "Liaoning", "Kansu")] == [2, 3, 9]
    assert (after.seen["factions"], "chang1" in after.at) == (["wu", "sun", "feng"], False)
    news = next(line for line in after.told().splitlines() if line.startswith("Minors take"))
    assert ("Kiangsi 2" in news, "Kansu" in news) == (True, False)


def test_the_match_ends_when_nobody_is_left(table):  # 9.3
    after = table("wu1:1@Korea", "wu", before="events")("done")
    assert (after.match.over, after.seen["over"], after.match.winners) == (True, True, ())


def test_a_guest_takes_what_japan_surrenders(table):  # 17.4, 15.4
    armies = "japan1:5@Liaoning japan2:5@Kiangsi wu1:1@Honan wu2:1@Kiangsi ga1:2@Liaoning"
    after = table(armies, "wu", year=1947, points={"wu": 3}, before="events")("done")
    assert (after.control["Kiangsi"], after.minors["Liaoning"]) == ("wu", 2)
    assert set(after.at) == {"wu1", "wu2", "ga1"}


def test_the_soviets_destroy_the_japanese_in_manchuria(table):  # 9.4
    armies = "japan1:5@Kirin japan2:5@Chihli wu1:1@Liaoning japan3:1@Liaoning"
    start = table(armies, "wu", year=1945, before="events", rulings=["soviet-intervention=on"])
    assert set(start("done", dice=[6, 1]).at) == {"japan2", "wu1"}
    assert len(start("done", dice=[1, 1]).at) == 4


@pytest.mark.parametrize(
    ("second", "needed", "winners"), [("Chihli", 2, ("wu",)), ("Chihli", 3, ()), ("Hupeh", 2, ())]
)
def test_enough_provinces_with_chihli_win_outright(table, second, needed, winners):  # 16.2
    armies = f"sun1:10@Szechwan wu1:1@Kansu wu2:1@{second}"
    after = table(armies, "wu", needed=needed, points={"sun": 9}, before="events")("done")
    assert (after.match.winners, after.seen["over"]) == (winners, bool(winners))
    assert bool(after.outcomes("automatic-victory")) is (needed == 2)


def test_the_leader_may_go_after_any_other_and_then_the_points_drift(table):  # 10.1, 5.1
    asked = table(THREE, "wu", points=RANKED, before="initiative")("done")
    assert (asked.waiting, asked.lines()) == (("wu",), {"done", "after sun", "after feng"})
    assert (asked.points, asked.seen["phase"]) == ({"wu": 4, "sun": 2, "feng": 0}, "initiative")
    assert asked("done").waiting == ("wu",)
    turn, order = asked("after sun"), []
    for _ in RANKED:
        order.append((*turn.waiting, turn.step, turn.seen["phase"], turn.seen["turn"]))
        turn = turn("done")
    assert order == [(seat, "movement", "operations", 1) for seat in ("sun", "wu", "feng")]
    assert turn.seen["turn"] == 2


def test_allies_operate_together_on_the_lower_score_and_have_no_option(table):  # 10.1, 12.3
    start = table(THREE, "wu", points=RANKED, allies=("wu", "sun"), before="initiative")("done")
    assert (start.step, set(start.waiting)) == ("movement", {"wu", "sun"})
    asked = table(THREE, "wu", points=RANKED, allies=("sun", "feng"), before="initiative")("done")
    (line,) = asked.lines("after")
    assert set(asked(line).waiting) == {"sun", "feng"}


def test_a_lone_faction_has_no_option(table):  # 10.1
    assert table("wu1:1@Honan", "wu", before="initiative")("done").step == "movement"


@pytest.mark.parametrize(
    ("order", "again"),
    [
        ("move ccp1 hupeh", "move ccp1 honan"),
        ("transfer ccp1 ccp2", "transfer ccp2 ccp1"),
        ("convert ccp1", "convert ga1"),
    ],
)
def test_armies_start_afresh_each_op_turn(table, order, again):  # 4.1
    start = table("ccp1:5@Honan ccp2:5@Honan", "ccp", before="initiative")("done")
    assert again in start(f"{order}; done").lines()


@pytest.mark.parametrize(("turn", "famine"), [(2, ["Honan"]), (3, [])])
def test_famine_lasts_the_year(table, turn, famine):  # 6.2
    after = table(THREE, "wu", turn=turn, famine=("Honan",), before="interphase")("done")
    assert (after.seen["famine"], after.seen["year"]) == (famine, 1928 + turn)


def test_the_ccp_enters_in_1927_with_five_rps(table):  # 9.2
    start = table(THREE, "wu", year=1926, turn=3, entries={"ccp": 1927}, before="interphase")
    assert (start.refusal("done", "ccp"), start.any_time("ccp")) == (["9.2"], set())
    after = start("done")
    assert (after.waiting, after.rps["ccp"]) == (("wu", "sun", "feng", "ccp"), 5)
    assert [line for line in after.told().splitlines() if "enters" in line] == ["CCP enters"]


def test_after_the_last_turn_the_best_ranking_wins(table):  # 16.1
    more = {"turn": 2, "end": Turn(1930, 2), "points": {"sun": 1}}
    after = table("wu1:9@Kansu sun1:5@Kiangsi", "wu", before="interphase", **more)("done")
    assert (after.match.winners, after.seen["over"]) == (("sun",), True)
    assert "1. Sun, 5 VPs: 1 military, 2 resource and 2 political" in after.told()


def test_a_new_year_runs_through_the_cycle_turn_in_order(table):  # 4.1
    talks = table("ccp1:9@Honan", "ccp", turn=3, before="interphase")("done")
    assert (talks.step, talks.seen["year"]) == ("diplomacy", 1931)
    building = talks("done", dice=[6], drawn="Kansu")
    assert (building.step, building.seen["famine"]) == ("production", [])
    assert (building.minors, building.rps["ccp"]) == ({"Kansu": 5 + 1}, 20 + 7)  # 7.2, 15.3
    assert building("done").step == "movement"


def test_a_province_builds_and_an_army_is_maintained_anew_each_year(table):  # 8.3, 11.1
    first = table("ccp1:1@Kansu", "ccp", turn=3, before="income interphase")("done")
    second = first("raise kansu; build kansu; done")("done", dice=[6], drawn="Honan")
    assert second.lines("raise") == {"raise kansu"}
    assert second("done").rps["ccp"] == 20 + (2 - 1 - 4) + (2 - 2)


@pytest.mark.parametrize("ally", ["sun", "chang"])
def test_the_leader_may_go_after_an_alliance_by_either_name(ally):  # 10.1
    match = Match.new("warlords", scenario="1916", seed=1)
    for seat in match.seats:
        match = match.play(seat, "done")
    match = match.play("sun", "ally chang").play("chang", "ally sun")
    while "after feng" not in map(str, match.choices("wu")):
        match = match.play(match.waiting[0], "done")
    order = match.play("wu", f"after {ally}").view("wu").state.order
    assert order[-2:] == (("sun", "chang"), ("wu",))


def until(match, seat, step):
    """Everyone takes the first choice, until the seat is waited for in that step."""
    while not (seat in match.waiting and match.view("table").to_json()["step"] == step):
        match = match.play(match.waiting[0], match.choices(match.waiting[0])[0])
    return match


@pytest.mark.parametrize(
    ("seat", "step", "cure", "year"),
    [("ccp", "movement", "place kiangsi", 1927), ("japan", "production", "raise korea", 1930)],
)
def test_a_newcomer_is_warned_before_it_is_eliminated_and_told_after(seat, step, cure, year):  # 9.3
    match = Match.new("warlords", scenario="campaign", seed=1)
    assert f"enters the game in {year}" in str(match.view(seat))
    match = until(match, seat, step)
    assert f"`{cure}`" in " ".join(each.text for each in match.view(seat).advice)
    assert seat not in match.play(seat, f"{cure}; done").waiting[:1]
    warned = match.play(seat, "done")
    assert (seat in warned.waiting, warned.told("table")) == (True, ())
    assert "will be eliminated" in warned.told(seat)[0].summary
    later = warned.play(seat, "done")
    while seat in later.view("table").to_json()["factions"]:
        later = later.play(later.waiting[0], later.choices(later.waiting[0])[0])
    assert [each.rule for each in later.view(seat).advice] == ["9.3"]
    assert ("Eliminated" in str(later.view("table")), later.view("table").advice) == (True, ())


def test_a_faction_with_no_province_is_warned_and_its_hint_is_to_take_one(table):  # 9.3
    armies = "wu1:4@Chihli sun1:1@Chihli sun2:1@Chihli"
    start = table(armies, "sun", minors=dict.fromkeys(("Jehol", "Honan", "Shansi"), 9))
    assert (start.control["Chihli"], start.match.view("sun").advice[0].rule) == ("wu", "9.3")
    assert "with no province Sun will be eliminated" in start("done").told("sun")
    assert hint(start.match, "sun").order.words[0] == "move"
    assert "eliminated" not in table("sun1:1@Chihli", "sun")("done").told("sun")
