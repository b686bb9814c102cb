"""Section 18.1: the deployment that is offered, and changing it."""

from collections import Counter

import pytest

from chinawar_warlords.match.position import Stage, Task
from chinawar_warlords.terms import Faction


@pytest.fixture
def setting_up(table):
    def lay(armies, seat):
        agenda = tuple(Task(s, (Faction(seat),)) for s in (Stage.DEPLOYMENT, Stage.MOVEMENT))
        return table(armies, seat, agenda=agenda)

    return lay


@pytest.mark.parametrize(
    ("name", "factors"),
    [
        ("1916", {"wu": 28, "feng": 22, "sun": 18, "chang": 12}),
        ("1926", {"kmt": 32, "wu": 40, "chang": 60, "feng": 25, "sun": 40}),
        ("1937", {"japan": 170, "kmt": 200, "ccp": 40, "ga": 60}),
    ],
)
def test_all_of_a_scenarios_factors_are_deployed_with_a_garrison_in_each_province(
    scenario, name, factors
):
    start, totals, armies = scenario(name), Counter(), Counter()
    for army, strength in start.factors.items():
        stem = army.rstrip("0123456789")
        totals[stem] += strength
        armies[stem] += 1
        assert army == f"{stem}{armies[stem]}"
        assert 1 <= strength <= {"japan": 20, "kmt": 15}.get(stem, 10)  # 3.1
    assert totals == factors
    held = {
        name: holder for name, holder in start.match.view("table").state.control.items() if holder
    }
    regulars = [a for a in start.seen["armies"] if not a["guerrilla"] and a["faction"] != "minor"]
    assert {army["province"]: army["faction"] for army in regulars} == held
    assert (start.seen["phase"], start.any_time(start.waiting[0])) == ("deployment", set())


def test_the_deployment_of_1916_is_the_manuals(scenario):
    after = scenario("1916")("raise honan; transfer wu3 wu7 2; done")
    assert [(after.at[f"wu{n}"], after.factors[f"wu{n}"]) for n in range(1, 8)] == [
        *[("Kiangsu", 4), ("Chihli", 5), ("Honan", 3), ("Hunan", 5)],
        *[("Hupeh", 4), ("Kiangsi", 4), ("Honan", 3)],
    ]
    assert [after.at[f"chang{n}"] for n in (1, 2, 3)] == ["Liaoning", "Kirin", "Heilungkiang"]
    assert (after.waiting, after.rps["wu"]) == (("feng", "sun", "chang"), 10)


def test_each_province_keeps_an_army_of_at_least_a_factor(setting_up):
    start = setting_up("wu1:1@Honan wu2:2@Hupeh wu3:1@Hunan wu4:1@Hunan", "wu")
    moves = {f"move {army} {name}" for army in ("wu3", "wu4") for name in ("honan", "hupeh")}
    assert start.lines("move") == moves
    assert {line.split()[1] for line in start.lines("transfer")} == {"wu2", "wu3", "wu4"}
    moved = start("move wu3 honan")
    assert (moved.at["wu3"], moved.rps["wu"]) == ("Honan", 20)
    assert moved.lines("move") == {"move wu1 hupeh", "move wu1 hunan"}
    assert "move wu3 hupeh" in moved("done").lines()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("transfer ccp1 ccp2", "Honan would have no army"),
        ("transfer ccp2 ga1", "between regulars and guerrillas"),
        ("transfer ccp2 ccp3", "ccp3 is full"),
    ],
)
def test_a_transfer_that_cannot_be_made_says_why(setting_up, line, words):  # 3.1, 18.1
    start = setting_up("ccp1:1@Honan ccp2:2@Hupeh ccp3:10@Hunan ga1:2@Hunan", "ccp")
    (reason,) = start.reasons(line)
    assert words in reason.text


def test_a_new_army_takes_a_factor_from_the_strongest(setting_up):
    raised = setting_up("wu1:1@Honan wu2:2@Hupeh", "wu")("raise honan")
    assert (raised.factors, raised.at["wu3"]) == ({"wu1": 1, "wu2": 1, "wu3": 1}, "Honan")
    assert raised.lines("raise") == raised.lines("transfer wu3") == raised.lines("place") == set()


@pytest.mark.parametrize(("stem", "counters", "verb"), [("ccp", 24, "raise"), ("ga", 10, "place")])
def test_no_more_armies_are_deployed_than_there_are_counters(
    scenario, setting_up, stem, counters, verb
):
    provinces = [name for name in scenario("1916").control if name != "Yunnan"][: counters - 1]
    armies = " ".join(f"{stem}{n}:10@{name}" for n, name in enumerate(provinces, 1))
    start = setting_up(armies, "ccp")
    assert start(min(start.lines(verb))).lines(verb) == set()


def test_guerrillas_deploy_anywhere_but_one_to_a_province(setting_up):  # 18.4
    start = setting_up("ccp1:9@Shensi ga1:5@Shensi ga2:3@Hupeh", "ccp")
    assert start.lines("transfer") == {"transfer ga1 ga2", "transfer ga2 ga1"}
    assert not {"move ga1 hupeh", "place hupeh", "move ccp1 honan"} & start.lines()
    assert start.reasons("move ga1 hupeh")[0].text.endswith("Hupeh has ga2")
    after = start("move ga1 yunnan; place kirin")
    assert after.factors == {"ccp1": 9, "ga1": 4, "ga2": 3, "ga3": 1}
    assert (after.at["ga1"], after.at["ga3"], after.control["Kirin"]) == ("Yunnan", "Kirin", None)


def test_the_offered_set_up_leaves_one_factor_where_no_rival_is_near(scenario):
    start = scenario("1916")
    held = Counter()
    for army, factors in start.factors.items():
        held[start.at[army]] += factors
    assert held["Kirin"] == 1 < held["Liaoning"]  # only Chang's own provinces touch Kirin


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("move wu5 honan", "would have no army"),
        ("raise hupeh; move wu5 honan; move wu5 hupeh", "moved already"),
        ("raise hupeh; move wu5 yunnan", "only in your own"),
        ("raise yunnan", "only in your own"),
    ],
)
def test_a_deployment_that_is_refused_says_why(scenario, line, words):  # 18.1
    (reason,) = scenario("1916").reasons(line, "wu")
    assert words in reason.text
