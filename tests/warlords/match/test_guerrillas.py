"""Section 14: placing, converting, moving and fighting guerrilla armies."""

import pytest

from chinawar import BadInput
from chinawar_warlords.terms import Faction

RAIDER = "wu1:1@Hupeh wu2:10@Hupeh"
RAID = "move wu2 honan; done"


def strengths(table):
    return [(b.attacker_strength, b.defender_strength) for b in table.outcomes("battle")]


def many(stem, number, province):
    return " ".join(f"{stem}{n}:2@{province}" for n in range(1, number + 1))


def test_one_is_placed_in_or_beside_a_province_with_a_ccp_unit(table):  # 14.1
    start = table("ccp1:5@Kirin", "ccp", rps=2)
    assert start.lines("place") == {"place kirin", "place liaoning", "place heilungkiang"}
    placed = start("place liaoning")
    assert (placed.factors["ga1"], placed.rps["ccp"]) == (2, 1)
    assert placed.lines("place") == {"place kirin", "place heilungkiang"}
    assert placed("place kirin").lines("place") == set()


@pytest.mark.parametrize("order", ["move ccp1 liaoning", "convert ccp1", "transfer ccp1 ccp2"])
def test_none_is_placed_once_the_phase_has_begun(table, order):  # 14.1
    assert table("ccp1:5@Kirin ccp2:5@Kirin", "ccp")(order).lines("place") == set()


@pytest.mark.parametrize("turn", [1, 2])
def test_the_ccp_starts_near_kiangsi_two_to_a_province_and_only_as_1927_opens(table, turn):  # 14.1
    more = {"factions": (Faction.WU, Faction.CCP), "treasury": {"ccp": 5}}
    start = table("wu1:1@Kirin", "ccp", year=1927, turn=turn, **more)
    assert ("place honan" in start.lines()) is (turn == 1)
    assert "place chihli" not in start.lines()
    assert turn == 2 or "place honan" not in start("place honan; place honan").lines()


def test_guerrillas_move_one_province_over_any_ground_and_attack_nobody(table):  # 14.3, 14.4
    start = table("ga1:5@Sikang wu1:5@Szechwan", "ccp")
    ways = ("szechwan", "tsinghai", "yunnan")
    assert start.notes("move") == {f"move ga1 {name}": "1 RP" for name in ways}
    assert (start.refusal("move ga1 hunan"), start.lines("ask")) == (["14.3"], set())
    done = start("move ga1 szechwan; done")
    assert (done.rps["ccp"], strengths(done), done.control["Szechwan"]) == (19, [], "wu")
    assert start("move ga1 tsinghai; done").control["Tsinghai"] is None  # 1.5


def test_guerrillas_need_funds_and_may_not_enter_korea(table):  # 14.3, 17.4
    assert table("ga1:5@Kirin", "ccp").lines("move") == {
        "move ga1 liaoning",
        "move ga1 heilungkiang",
    }
    assert table("ga1:5@Sikang", "ccp", rps=0).refusal("move ga1 tsinghai") == ["11.3"]


def test_guerrillas_give_and_take_no_factors(table):  # 3.1
    assert table("ga1:5@Honan ga2:5@Honan ccp1:5@Honan", "ccp").lines("transfer") == set()


def test_regulars_turn_guerrilla_for_nothing_and_lose_control(table):  # 14.1
    turned = table("ccp1:7@Honan", "ccp", rps=0)("convert ccp1")
    assert (turned.factors, turned.rps["ccp"], turned.lines("convert")) == ({"ga1": 7}, 0, set())
    assert turned("done").control["Honan"] is None


def test_guerrillas_turn_regular_for_an_rp_and_the_first_capital_earns_four(table):  # 14.1, 17.5
    assert table("ga1:7@Honan", "ccp", rps=0).lines("convert") == set()
    turned = table("ga1:7@Honan", "ccp", rps=1)("convert ga1")
    assert (turned.factors, turned.rps["ccp"], turned.lines("move")) == ({"ccp1": 7}, 0, set())
    done = turned("done")
    assert (done.capitals, done.points) == ({"ccp": "Honan"}, {"ccp": 1 + 4})
    assert "capital goes to Honan (PPs: CCP +4)" in done.told()


def test_an_army_may_march_as_regulars_and_melt_away_again(table):  # 14.1
    after = table("ga1:7@Honan", "ccp", rps=5)("convert ga1; move ccp1 hupeh; convert ccp1")
    assert (after.at, after.rps["ccp"]) == ({"ga1": "Hupeh"}, 5 - 1 - 1)


def test_a_conversion_that_is_refused_says_why(table):  # 14.1
    (reason,) = table("ga1:7@Honan", "ccp", rps=0).reasons("convert ga1")
    assert reason == ("14.1", "that costs 1 RP, and you have 0")
    (reason,) = table("wu1:7@Honan", "wu").reasons("convert wu1")
    assert reason.text == "only the CCP has guerrillas"


def test_a_number_after_an_order_that_takes_none_is_what_is_blamed(table):
    (reason,) = table("ga1:7@Honan", "ccp").reasons("place honan 2")
    assert reason.text == "`place honan` takes no number; give it once for each time"


@pytest.mark.parametrize(
    ("leaver", "orders", "cost"),
    [
        ("ccp2", "move ccp2 shensi", 1),
        ("ccp2", "move ccp2 shensi; convert ccp2", 1),
        ("ccp2", "convert ccp2; move ga1 shensi", 1 + 1),
        ("ga1", "move ga1 shensi", 1 + 1),
        ("ga1", "move ga1 shensi; convert ga1", 1 + 1 + 1),
        ("ga1", "move ga1 shensi; convert ga1; convert ccp2", 1 + 1 + 1),
    ],
)
def test_forage_is_as_it_was_before_an_army_moved_and_converted(table, leaver, orders, cost):
    """Kansu feeds one army, or none beside a guerrilla (4.1, 14.5)."""
    start = table(f"ccp1:5@Kansu {leaver}:5@Kansu ccp3:5@Shensi", "ccp")
    assert start(f"{orders}; done").rps["ccp"] == 20 - cost


@pytest.mark.parametrize(("start", "order"), [("Honan", ""), ("Hupeh", "move ga1 honan;")])
def test_one_that_turns_regular_in_anothers_province_is_funded_and_attacks(table, start, order):
    turned = table(f"wu1:2@Honan ga1:10@{start}", "ccp", rps=2)(f"{order} convert ga1")  # 13.1
    assert (turned.rps["ccp"], strengths(turned("done"))) == (0, [(10, 2)])


def test_regulars_that_turn_guerrilla_need_not_attack(table):  # 14.4
    start = table("wu1:2@Honan ccp1:10@Hupeh", "ccp")
    assert strengths(start("move ccp1 honan; convert ccp1; done")) == []


def test_an_army_that_was_funded_still_moves_after_turning_guerrilla(table):  # 11.3
    start = table("ccp1:5@Honan wu1:5@Honan", "ccp", rps=1)("attack honan; convert ccp1")
    assert start("move ga1 hupeh").rps["ccp"] == 0


@pytest.mark.parametrize(
    ("bands", "regulars", "army", "may"),
    [(9, 1, "ccp1", True), (10, 1, "ccp1", False), (2, 23, "ga1", True), (2, 24, "ga1", False)],
)
def test_conversion_needs_a_counter(table, bands, regulars, army, may):  # 14.1
    start = table(f"{many('ga', bands, 'Kirin')} {many('ccp', regulars, 'Sikang')}", "ccp")
    assert (f"convert {army}" in start.lines()) is may


def test_guerrillas_attack_at_full_strength_and_stay_when_beaten(table):  # 14.4
    start = table("wu1:10@Honan ga1:9@Honan ga2:3@Honan", "ccp")
    assert (start.lines("attack"), start.lines("commit")) == (set(), {"commit ga1", "commit ga2"})
    after = start("commit ga1; done", dice=[1, 6])
    assert (strengths(after), after.step) == ([(9, 10)], "diplomacy")
    assert (after.at["ga1"], after.points) == ("Honan", {"wu": 0, "ccp": 0})


def test_guerrillas_may_attack_a_minor(table):  # 15.1
    after = table("ga1:10@Honan", "ccp", minors={"Honan": 4})("commit ga1; done", dice=[6, 1])
    assert (strengths(after), after.control["Honan"]) == ([(10, 4)], None)


def test_guerrillas_alone_attack_once(table):  # 13.1
    start = table("wu1:1@Honan sun1:1@Honan ga1:10@Honan", "ccp")
    after = start("commit ga1; done", dice=[6, 1])
    assert (set(after.at), after.control["Honan"]) == ({"sun1", "ga1"}, "sun")


@pytest.mark.parametrize(("ruling", "step"), [("yes", "retreat"), ("no", "diplomacy")])
def test_a_garrison_that_guerrillas_beat_leaves_unless_ruled_otherwise(table, ruling, step):  # 13.6
    start = table(
        "wu1:5@Honan ga1:10@Honan", "ccp", rulings=[f"guerrillas-expel-garrison={ruling}"]
    )
    assert start("commit ga1; done", dice=[6, 1]).step == step


def test_that_ruling_spares_no_loser_of_a_regular_battle(table):  # 13.6
    start = table(f"{RAIDER} sun1:5@Honan", "wu", rulings=["guerrillas-expel-garrison=no"])
    assert start(RAID, dice=[5, 4]).step == "retreat"


def test_only_the_garrison_and_its_ally_hunt_guerrillas(table):  # 13.1
    armies = "wu1:10@Honan sun1:8@Honan ga1:6@Honan"
    allied = table(armies, "sun", allies=("wu", "sun"))
    assert strengths(allied("attack honan; done")) == [(8, 6)]
    assert strengths(table(armies, "sun")("attack honan; done")("done")) == [(8, 10)]


def test_nobody_hunts_its_allys_guerrillas(table):  # 13.1
    assert table("wu1:10@Honan ga1:6@Honan", "wu", allies=("wu", "ccp")).lines("attack") == set()


def test_guerrillas_join_an_attack_at_half_strength_and_regulars_fall_first(table):  # 14.4
    start = table("wu1:10@Honan ga1:9@Honan ccp1:1@Hupeh", "ccp")
    after = start("move ccp1 honan; commit ga1; done", dice=[4, 5])
    assert (strengths(after), after.factors) == ([(1 + 4, 10)], {"wu1": 8, "ga1": 7})


def test_guerrillas_may_join_a_defence_or_stay_out(table):  # 14.4
    asked = table(f"{RAIDER} ccp1:6@Honan ga1:5@Honan ga2:3@Honan", "wu")(RAID)
    assert asked.waiting == ("ccp",)
    assert asked.lines() == {"done", "convert ccp1", "join ga1", "join ga2"}
    assert asked("join ga1").lines("join") == {"join ga2"}
    assert strengths(asked("done")) == [(10, 6)]
    assert strengths(asked("join ga1 ga2; done")) == [(10, 6 + 4)]


@pytest.mark.parametrize(
    ("garrison", "more", "step"),
    [
        ("sun1:2@Honan", {}, "stand"),
        ("sun1:1@Honan feng1:1@Honan", {"allies": ("sun", "feng")}, "diplomacy"),
        ("sun1:2@Honan", {"allies": ("wu", "ccp")}, "diplomacy"),
        ("", {"minors": {"Honan": 1}}, "diplomacy"),
    ],
)
def test_guerrillas_join_one_factions_defence_but_no_minors(table, garrison, more, step):  # 14.4
    start = table(f"{RAIDER} {garrison} ga1:5@Honan", "wu", **more)
    assert start(RAID).step == step


def test_regulars_melt_away_and_the_attacker_pursues_or_stands_down(table):  # 14.1, 17.2
    melted = table(f"{RAIDER} ccp1:6@Honan", "wu")(RAID)("convert ccp1; done")
    assert (melted.waiting, melted.lines()) == (("wu",), {"done", "pursue"})
    assert (melted.control["Honan"], melted.points["wu"]) == ("wu", 1)
    assert (len(melted.match.odds("wu", "pursue")), melted.match.odds("wu", "done")) == (2, [])
    assert (strengths(melted("done")), melted("done").step) == ([], "diplomacy")
    (battle,) = melted("pursue").outcomes("battle")
    assert (battle.guerrilla_combat, battle.defender_strength) == (True, 6)


def test_regulars_who_do_not_melt_away_fight(table):  # 14.1
    asked = table(f"{RAIDER} ccp1:6@Honan ccp2:4@Honan", "wu")(RAID)
    assert strengths(asked("convert ccp1; done")) == [(10, 4)]


def test_guerrillas_join_one_defence_in_a_segment(table):  # 13.1
    armies = "wu1:1@Hupeh wu2:10@Hupeh wu3:10@Hupeh sun1:1@Honan feng1:1@Honan ga1:10@Honan"
    attacked = table(armies, "wu")("losses spread")("move wu2 wu3 honan; done")
    after = attacked("join ga1")("done", dice=[5, 1, 5, 1])
    assert len(after.outcomes("battle")) == 2
    assert "join ga1" not in after.lines()


def test_a_conversion_that_must_attack_says_so_and_has_odds(table):  # 13.1
    start = table("ga1:7@Honan", "ccp", minors={"Honan": 3})
    assert start.notes()["convert ga1"].endswith(", to attack")
    (odds,) = start.match.odds("ccp", "convert ga1")
    assert odds.by(lambda o: (o.attacker_strength, o.defender_strength)) == {(7, 3): 1}


@pytest.mark.parametrize(("order", "defence"), [("done", 6), ("join ga1", 6 + 8 // 2)])
def test_the_odds_of_a_defence_count_the_guerrillas_that_would_join(table, order, defence):  # 14.4
    asked = table(f"{RAIDER} ccp1:6@Honan ga1:8@Honan", "wu")(RAID)
    for odds in (found := asked.match.odds("ccp", order)):
        assert odds.mean(lambda outcome: outcome.defender_strength) == defence
    assert len(found) == 2  # the attacker's strength is secret


@pytest.mark.parametrize(
    ("rps", "line", "words"),
    [
        (9, "place kiangsi; place kiangsi", "takes only 1"),
        (9, "place kansu", "by a CCP unit"),
        (9, "move ga1 hunan; place kiangsi", "before the CCP does anything else"),
        (0, "place kiangsi", "costs 1 RP"),
    ],
)
def test_a_placing_that_is_refused_says_why(table, rps, line, words):  # 14.1
    (reason,) = table("ga1:2@Kiangsi", "ccp", rps=rps).reasons(line)
    assert (reason.rule, words in reason.text) == ("14.1", True)


def test_a_landless_ccp_is_not_told_to_build(table):  # 8.3
    start = table("ga1:2@Kiangsi", "ccp", stage="production")
    assert "build nothing" in start.match.view("ccp").advice[0].text
    assert len(start.reasons("raise kiangsi")) == 1


def test_guerrillas_are_told_why_they_cannot_transfer(table):  # 3.1
    (reason,) = table("ga1:5@Honan ga2:5@Honan", "ccp").reasons("transfer ga1 ga2")
    assert "guerrillas neither give" in reason.text


def test_a_conversion_says_what_it_costs_and_only_regulars_must_attack(table):  # 13.1, 14.1
    notes = table("ga1:7@Honan ga2:2@Kansu ccp1:5@Honan", "ccp", minors={"Honan": 3}).notes("conv")
    attack = {line: note.endswith(", to attack") for line, note in notes.items()}
    assert attack == {"convert ga1": True, "convert ga2": False, "convert ccp1": False}
    assert notes["convert ga1"].startswith("to regulars, for ")


def test_a_defender_supposes_the_attacker_at_half_and_then_full(table):  # 3.1
    asked = table(f"{RAIDER} ccp1:6@Honan ga1:8@Honan", "wu")(RAID)
    odds = asked.match.odds("ccp", "done")
    assert [each.mean(lambda outcome: outcome.attacker_strength) for each in odds] == [5, 10]
    assert asked.match.odds("ccp", "convert ccp1") == []


def test_an_army_that_is_not_under_attack_is_told_when_it_may_convert(table):  # 14.1
    asked = table(f"{RAIDER} ccp1:6@Honan ccp2:4@Kansu", "wu")(RAID)
    assert "only armies in Honan" in asked.reasons("convert ccp2")[0].text


def test_an_attack_where_only_guerrillas_stand_points_to_commit(table):  # 14.4
    (reason,) = table("wu1:2@Honan ga1:7@Honan", "ccp").reasons("attack honan")
    assert "`commit ga1`" in reason.text


def test_guerrillas_alone_are_not_told_the_rules_of_regulars(table):  # 14.3, 14.4
    told = " ".join(step.text for step in table("ga1:7@Honan", "ccp").match.view("ccp").advice)
    assert ("`commit`" in told, "forced march" in told, "is to attack" in told) == (
        True,
        False,
        False,
    )


def test_under_attack_a_conversion_is_refused_with_its_reason(table):  # 14.1
    bands = " ".join(f"ga{n}:1@Honan" for n in range(1, 11))
    start = table(f"kmt1:1@Hupeh kmt2:9@Hupeh ccp1:3@Honan {bands}", "kmt")
    (reason,) = start("move kmt2 honan; done").reasons("convert ccp1")
    assert "all 10 counters" in str(reason)


def test_a_province_that_guerrillas_empty_is_said_to_be_lost(table):  # 14.4
    after = table("wu1:1@Honan wu2:5@Hupeh ga1:8@Honan ccp1:1@Kirin", "ccp")("commit ga1")
    assert "Nobody now controls Honan (PPs: Wu -1)" in after("done", dice=[6, 1]).told()


def test_an_attack_by_conversion_takes_its_place_in_the_order_declared(table):  # 13.2
    start = table("ga1:5@Anhwei ccp1:5@Honan wu1:1@Anhwei wu2:1@Shensi", "ccp")
    advice = start("convert ga1; move ccp1 shensi").match.view("ccp").advice
    assert any("the dice in Anhwei and Shensi" in step.text for step in advice)


def test_a_count_that_is_no_whole_number_is_not_taken_for_a_province(table):
    with pytest.raises(BadInput, match="no count"):
        table("ccp1:5@Honan ccp2:1@Honan", "ccp")("transfer ccp1 ccp2 -1")
