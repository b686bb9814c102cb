"""Marches, voyages, transfers and supply. Ground and forage values are the stand-in map's."""

import pytest

from chinawar_warlords.dates import Turn

HOME = "wu1:5@Honan wu2:5@Honan"


@pytest.mark.parametrize(
    ("start", "goal", "rps"),
    [
        ("Honan", "Hupeh", 1),
        ("Honan", "Hunan", 1),
        ("Honan", "Shansi", 1),
        ("Honan", "Kwangtung", 2),
        ("Chihli", "Shansi", 2),
    ],
)
def test_two_mps_cost_one_rp_and_a_third_another(table, start, goal, rps):  # 11.3, 12.1
    before = table(f"wu1:5@{start}", "wu", rps=2)
    assert before.notes()[f"move wu1 {goal.lower()}"] == ("1 RP", "2 RPs")[rps - 1]
    after = before(f"move wu1 {goal}")
    assert (after.at["wu1"], after.rps["wu"]) == (goal, 2 - rps)
    assert ("force-marches" in after.told()) is (rps == 2)


@pytest.mark.parametrize(
    ("armies", "rps", "line", "rule", "words"),
    [
        (HOME, 9, "move wu1 hupeh; move wu1 hunan", "12.1", "moved already"),
        (f"{HOME} sun1:1@Honan", 9, "attack honan; move wu1 hupeh", "12.1", "joined an attack"),
        (HOME, 9, "move wu1 honan", "12.1", "in Honan already"),
        (HOME, 9, "move wu1 yunnan", "12.1", "too far"),
        (HOME, 1, "move wu1 kwangtung", "11.3", "too few"),
        (HOME, 0, "move wu1 hupeh", "11.3", "too few"),
        (HOME, 9, "move wu1", "12.1", "cannot be done"),
        (HOME, 9, "move hupeh", "12.1", "cannot be done"),
        (HOME, 9, "sail wu1 fukien", "17.4", "Japan alone"),
        (HOME, 9, "attack", "12.1", "cannot be done"),
        ("wu1:5@Kirin", 9, "move wu1 korea", "17.4", "closed"),
        ("wu1:5@Kirin sun1:1@Liaoning", 9, "move wu1 chihli", "12.2", "must stop"),
        ("wu1:5@Honan sun1:1@Hupeh", 9, "move sun1 hunan", "3.1", "not Wu's"),
        ("wu1:5@Honan sun1:1@Hupeh", 9, "attack hupeh", "13.1", "no regulars"),
        (HOME, 9, "attack honan", "13.1", "nobody"),
        (f"{HOME} sun1:1@Honan", 1, "attack honan", "11.3", "cannot fund"),
        (f"{HOME} sun1:1@Honan", 9, "attack honan; attack honan", "13.2", "already"),
        ("wu1:5@Honan wu2:5@Hupeh", 9, "transfer wu1 wu2", "3.1", "wu2 is in Hupeh"),
        ("wu1:5@Honan wu2:10@Honan", 9, "transfer wu1 wu2", "3.1", "wu2 is full"),
        ("wu1:2@Honan wu2:5@Honan", 9, "transfer wu1 wu2 3", "3.3", "wu1 has given its last"),
        (HOME, 9, "transfer wu1", "3.1", "name the army that gives"),
        (HOME, 9, "transfer wu1 wu1", "3.1", "name the army that gives"),
        (HOME, 9, "move wu2 hupeh; transfer wu1 wu2", "3.1", "too late for wu2"),
        (HOME, 9, "transfer wu1 wu2; transfer wu2 wu1", "3.1", "wu2 has taken"),
        (f"{HOME} wu3:5@Honan", 9, "transfer wu1 wu2; transfer wu3 wu1", "3.1", "wu1 has given"),
    ],
)
def test_an_order_that_cannot_be_given_says_why(table, armies, rps, line, rule, words):
    (reason,) = table(armies, "wu", rps=rps).reasons(line)
    assert reason.rule == rule
    assert words in reason.text


def test_an_army_stops_at_a_minor(table):  # 12.2, 15.1
    assert table("wu1:5@Kirin", "wu", minors={"Liaoning": 3}).notes("move") == {
        "move wu1 heilungkiang": "1 RP",
        "move wu1 liaoning": "1 RP, to attack",
    }


def test_an_army_stops_at_guerrillas_with_no_fight_unless_the_ccp_gives_leave(table):  # 12.2, 13.1
    start = table("wu1:5@Kirin ga1:5@Liaoning", "wu")
    assert start.notes("move") == {"move wu1 heilungkiang": "1 RP", "move wu1 liaoning": "1 RP"}
    assert [reason.rule for reason in start.reasons("move wu1 chihli")] == ["12.2"]
    assert start("ask ccp")("agree").notes()["move wu1 chihli"] == "1 RP"


def test_by_the_other_ruling_an_army_marches_past_guerrillas(table):
    start = table("wu1:5@Kirin ga1:5@Liaoning", "wu", rulings=["guerrillas-stop-marches=no"])
    assert start.notes()["move wu1 chihli"] == "1 RP"
    assert "ask ccp" not in start.lines()


def test_an_army_may_march_out_from_among_strangers(table):  # 12.2
    assert table("sun1:1@Kirin wu1:5@Kirin", "wu")("move wu1 chihli").at["wu1"] == "Chihli"


def test_the_way_round_a_stranger_is_paid_for(table):  # 12.2
    start = table("wu1:5@Shantung sun1:1@Honan", "wu")
    assert start("move wu1 hupeh").rps["wu"] == 20 - 2  # by Kiangsu and Anhwei


def test_one_army_that_has_moved_does_not_hold_up_the_next(table):  # 12.1
    assert table(HOME, "wu")("move wu1 hupeh; move wu2 anhwei").rps["wu"] == 18


def test_control_follows_the_garrisons_when_the_move_is_done(table):  # 1.5, 17.5
    moved = table("wu1:5@Honan", "wu")("move wu1 hupeh")
    assert moved.points == {"wu": 0}
    done = moved("done")
    assert (done.control["Honan"], done.control["Hupeh"]) == (None, "wu")
    assert (done.capitals, done.points) == ({"wu": "Hupeh"}, {"wu": 1 - 1 - 1})


def test_a_guest_takes_over_what_its_host_leaves(table):  # 1.5
    armies = "wu1:1@Hunan wu2:5@Honan feng1:1@Shensi feng2:1@Honan sun1:1@Honan sun2:1@Honan"
    done = table(armies, "wu")("move wu2 hunan; done")
    assert (done.control["Honan"], done.points["wu"], done.points["sun"]) == ("sun", -1, 1)


@pytest.mark.parametrize(
    ("others", "homes", "cost"),
    [
        ("Hupeh Hunan", ["Hupeh"], 1),
        ("Hunan", ["Hunan"], 2),
        ("Hupeh Anhwei", ["Anhwei", "Hupeh"], 1),
    ],
)
def test_a_capital_goes_to_a_nearest_province(table, others, homes, cost):  # 17.5
    armies = [f"wu{n}:1@{name}" for n, name in enumerate(["Honan", *others.split()], 1)]
    done = table(" ".join(armies), "wu")(f"move wu1 {others.split()[0]}; done")
    assert f"capital goes to {' or '.join(homes)} (PPs: Wu -{cost})" in done.told()
    if homes[1:]:
        assert done.lines() == {"capital anhwei", "capital hupeh"}
        done = done("capital hupeh")
    assert (done.step, done.capitals, done.points) == (
        "diplomacy",
        {"wu": homes[-1]},
        {"wu": -1 - cost},
    )


def test_factors_change_armies_before_they_move_and_within_capacity(table):  # 3.1
    start = table("wu1:10@Honan wu2:7@Honan wu3:2@Honan wu4:1@Hupeh", "wu")
    pairs = {"wu1 wu2", "wu1 wu3", "wu2 wu3", "wu3 wu2"}
    assert start.lines("transfer") == {f"transfer {pair}" for pair in pairs}
    assert start("transfer wu1 wu2 all").factors == {"wu1": 7, "wu2": 10, "wu3": 2, "wu4": 1}
    assert start("move wu1 hupeh").lines("transfer") == {"transfer wu2 wu3", "transfer wu3 wu2"}
    assert start("transfer wu3 wu2 2").factors == {"wu1": 10, "wu2": 9, "wu4": 1}  # 3.3


def test_an_army_gives_or_takes_but_not_both(table):  # 3.1
    after = table(f"{HOME} wu3:5@Honan", "wu")("transfer wu1 wu2")
    assert after.lines("transfer") == {"transfer wu1 wu2", "transfer wu1 wu3", "transfer wu3 wu2"}


def test_japan_sails_from_port_to_port_for_an_rp(table):  # 17.4
    start = table("japan1:5@Shantung japan2:5@Honan wu1:5@Kiangsu", "japan")
    ports = ["chekiang", "chihli", "fukien", "kwangtung", "liaoning", "korea", "japan"]
    assert start.notes("sail") == {f"sail japan1 {port}": "1 RP, by sea" for port in ports} | {
        "sail japan1 kiangsu": "1 RP, to attack, by sea"
    }
    landed = start("sail japan1 kwangtung")
    assert (landed.at["japan1"], landed.rps["japan"]) == ("Kwangtung", 19)


def test_a_march_takes_no_ship(table):  # 17.4
    start = table("japan1:5@Korea japan2:5@Korea japan3:5@Korea", "japan")
    after = start("move japan1 kirin; sail japan2 fukien; sail japan3 chihli")
    assert after.at == {"japan1": "Kirin", "japan2": "Fukien", "japan3": "Chihli"}


@pytest.mark.parametrize(
    ("seat", "soviets", "may"),
    [
        ("wu", None, True),
        ("wu", Turn(1945, 2), False),
        ("wu", Turn(1945, 1), True),
        ("japan", None, True),
        ("japan", Turn(1945, 1), False),
    ],
)
def test_the_soviets_shut_out_japan_for_good_and_china_for_a_turn(table, seat, soviets, may):  # 9.4
    start = table(f"{seat}1:5@Chihli", seat, year=1945, turn=2, soviets=soviets)
    assert any(line.endswith("liaoning") for line in start.lines()) is may
    assert may or start.refusal(f"move {seat}1 liaoning") == ["9.4"]


def stack(stem, number, province):
    return " ".join(f"{stem}{n}:2@{province}" for n in range(1, number + 1))


@pytest.mark.parametrize(
    ("armies", "famine", "order", "cost"),
    [
        (stack("wu", 3, "Honan"), (), "done", 0),
        (stack("wu", 5, "Honan"), (), "done", 2),
        (stack("wu", 3, "Honan"), ("Honan",), "done", 2),  # 6.2
        (stack("wu", 3, "Honan") + " ga1:2@Honan", (), "done", 1),  # 14.5
        (stack("wu", 4, "Honan"), (), "move wu4 hupeh; done", 1),
        (stack("wu", 4, "Honan") + " wu5:1@Kansu wu6:1@Kansu", (), "done", 2),
        (stack("japan", 5, "Korea"), (), "done", 0),
        (stack("ga", 4, "Honan"), (), "done", 1),  # 14.2
        (stack("ga", 3, "Honan") + " ccp1:1@Honan", (), "done", 1),
        (stack("ga", 3, "Honan") + " ccp1:1@Honan", (), "move ga1 hupeh; done", 2),
    ],
)
def test_idle_armies_beyond_the_forage_are_funded(table, armies, famine, order, cost):  # 11.2
    seat = {"wu": "wu", "ja": "japan", "ga": "ccp"}[armies[:2]]
    done = table(armies, seat, famine=famine, rps=2)(order)
    assert (done.step, done.rps[seat]) == ("diplomacy", 2 - cost)


@pytest.mark.parametrize(("order", "cost"), [("done", 1), ("move ga1 hupeh; done", 1 + 0)])
def test_by_the_other_ruling_a_guerrilla_lowers_the_forage_and_then_eats(table, order, cost):
    start = table(stack("ga", 2, "Honan"), "ccp", rulings=["guerrilla-forage=twice"])
    assert start(order).rps["ccp"] == 20 - cost


def test_allies_forage_from_one_pool(table):  # 11.2
    armies = f"{HOME} sun1:1@Honan sun2:1@Honan sun3:1@Anhwei"
    assert table(armies, "wu", "sun", allies=("wu", "sun"))("done")("done").rps == {
        "wu": 20,
        "sun": 19,
    }


def test_an_army_that_can_neither_forage_nor_be_funded_disbands(table):  # 11.1
    armies = f"wu9:1@Hupeh {stack('wu', 3, 'Kansu')}"
    hungry = table(armies, "wu", rps=1)("done")
    assert hungry.lines() == {"disband wu1", "disband wu2", "disband wu3"}
    fed = hungry("disband wu2")
    assert (set(fed.at), fed.rps["wu"], fed.step) == ({"wu1", "wu3", "wu9"}, 0, "diplomacy")


def test_guerrillas_that_can_forage_are_not_the_ones_to_disband(table):  # 14.2
    hungry = table(f"ga1:2@Kansu {stack('ccp', 2, 'Kansu')}", "ccp", rps=1)("done")
    assert hungry.lines() == {"disband ccp1", "disband ccp2"}


@pytest.mark.parametrize(
    ("line", "rule"),
    [("cede honan sun", "17.5"), ("commit wu1", "13.2"), ("sail wu1 chihli", "17.4")],
)
def test_an_order_that_is_seldom_open_is_refused_with_what_it_needs(table, line, rule):
    assert [reason.rule for reason in table("wu1:5@Honan", "wu").reasons(line)] == [rule]


def test_a_faction_that_empties_its_capital_is_told_so(scenario):  # 17.5
    match = scenario("1916").match
    while match.view("table").place.phase[:10] != "operations" or "sun" not in match.waiting:
        match = match.play(match.waiting[0], match.choices(match.waiting[0])[0])
    (army,) = match.view("sun").state.regulars_in("Kwangtung")
    match = match.play("sun", f"move {army.name} kwangsi")
    assert "17.5" in [step.rule for step in match.view("sun").advice]


def test_an_army_is_not_disbanded_once_its_upkeep_is_paid(table):  # 11.1
    built = table("wu1:1@Honan wu2:1@Honan", "wu", stage="production", year=1917)("build honan")
    assert [reason.rule for reason in built.reasons("disband wu2")] == ["11.1"]


def test_an_army_is_supplied_before_it_gives_its_factors(table):  # 3.3, 4.1: Honan feeds three
    emptied = table(stack("wu", 4, "Honan"), "wu", rps=0)("transfer wu1 wu4 all; done")
    assert emptied.lines() == {"disband wu2", "disband wu3", "disband wu4"}
    assert table(stack("wu", 4, "Honan"), "wu", rps=1)("transfer wu1 wu4 all; done").rps["wu"] == 0
    thinned = table(stack("wu", 4, "Honan"), "wu", rps=0)("transfer wu1 wu4; done")
    assert thinned.lines() == {"disband wu2", "disband wu3", "disband wu4"}
    assert "that has given no factors" in thinned.match.view("wu").advice[0].text


def test_a_giver_beyond_the_forage_is_funded_or_gives_nothing(table):  # 11.3: Kansu feeds one
    poor = table(stack("wu", 3, "Kansu"), "wu", rps=0)("transfer wu1 wu3")
    assert poor.lines("transfer") == {"transfer wu1 wu2", "transfer wu1 wu3"}
    assert poor.refusal("transfer wu2 wu3") == ["3.3"]
    funded = table(stack("wu", 3, "Kansu"), "wu", rps=3)("transfer wu1 wu3 2; transfer wu2 wu3 2")
    assert (funded.rps["wu"], funded("done").rps["wu"]) == (2, 1)


def test_a_giver_that_was_funded_moves_for_nothing_more(table):  # 11.3
    start = table(stack("wu", 3, "Kansu"), "wu", rps=1)("transfer wu1 wu3; transfer wu2 wu3")
    assert (start.rps["wu"], start("move wu2 ningsia").at["wu2"]) == (0, "Ningsia")


@pytest.mark.parametrize("factors", [1, 2, 3])
def test_a_giver_forages_once_whatever_it_gives(table, factors):  # 11.2: Honan feeds three
    start = table("wu1:3@Honan wu2:1@Honan wu3:1@Honan wu4:1@Honan", "wu", rps=5)
    assert start(f"transfer wu1 wu4 {factors}; done").rps["wu"] == 4


def test_the_hungry_of_every_province_may_be_disbanded(table):  # 11.1
    hungry = table("wu1:1@Kansu wu2:1@Kansu wu3:1@Ningsia wu4:1@Ningsia", "wu", rps=0)("done")
    assert hungry.lines() == {f"disband wu{number}" for number in range(1, 5)}


@pytest.mark.parametrize(("order", "cost"), [("done", 1), ("move ga1 hupeh; done", 1)])
def test_by_the_other_ruling_only_idle_guerrillas_eat_before_regulars(table, order, cost):  # 14.5
    armies = "ga1:2@Honan ccp1:1@Honan ccp2:1@Honan"  # 3, less 1 for the band, less 1 if it eats
    start = table(armies, "ccp", rulings=["guerrilla-forage=twice"])
    assert start(order).rps["ccp"] == 20 - cost


def test_only_the_giver_is_blamed_for_having_no_supply(table):  # 3.3
    poor = table(stack("wu", 4, "Kansu"), "wu", rps=0)("transfer wu1 wu3")
    assert [reason.text[:3] for reason in poor.reasons("transfer wu2 wu4")] == ["wu2"]
