"""A game with many units: batteries, whole sides, crowded melees, several aircraft, and losses."""

import json

import pytest

from chinawar.testing import Playthrough
from chinawar_minis import RULESET

FOOT = "left=infantry:2x4 right=infantry:4,2"
NEXT_TURN = "next fire --turn 2"


def battle(wu, *lines, chang=FOOT):
    table = Playthrough(RULESET, "my.game")
    table.play(f"enlist wu {wu}", f"enlist chang {chang}", *lines)
    return table


def inputs(table, line):
    return table(f"{line} --json").json["inputs"]


def those(table, field):
    return [name for name, record in table.game.ledger.units.items() if getattr(record, field)]


def touch(*pairs):
    """Lines that bring each pair into contact, with both sides passing their tests."""
    return [f"contact {pair} --dice 1,1,1,1" for pair in pairs]


# Batteries

KRUPPS = "krupps=field:3,2"
SHELL = "fire krupps --at left --range 20"
FIRST_LOST, SECOND_LOST = (f"set units.krupps-{n}.lost destroyed" for n in (1, 2))


@pytest.mark.parametrize(
    ("before", "crews", "moving"),
    [
        (["next", "move krupps-1 --dice 3", "next"], "2", False),
        (["next", "move krupps-1 --dice 3", "next", "next"], "3", True),
        (["fire krupps-1 left 20 --dice 6", "next", "next", "next"], "2", False),
        ([FIRST_LOST, "next fire"], "2", False),
        ([SECOND_LOST, "next fire", f"{SHELL} --dice 6"], "3", False),
    ],
    ids=["stood still", "moved", "has not fired", "is left", "is left, though it has fired"],
)
def test_a_battery_fires_the_gun_that(before, crews, moving):
    given = inputs(battle(KRUPPS, *before), f"{SHELL} --dice 6")
    assert (given["stands"], given["moving"]) == (crews, moving)


def test_one_crew_fires_one_gun_of_a_battery():
    table = battle(KRUPPS, "next fire", "fire krupps 3 --at left --range 20 --dice 6")
    assert those(table, "fired") == ["krupps-1"]


def test_a_battery_of_unknown_guns_must_be_told_its_kind():
    table = battle("krupps=gun:3,3", "next fire")
    assert "say what kind of guns" in table(SHELL, 2).words


def test_each_gun_of_a_battery_ranges_in_on_its_own_target():
    shots = ["fire krupps-1 left 20 --dice 6", "fire krupps-2 right 20 --dice 6"]
    table = battle(KRUPPS, "next fire", *shots, NEXT_TURN)
    assert inputs(table, f"{SHELL} --dice 6,6")["turns_by_gun"] == [2, 1]


@pytest.mark.parametrize(
    "line",
    [
        f"{SHELL} --turns-on-target 3 --dice 6,6",
        "fire krupps --at right --range 20 --dice 6,6",
        "fire krupps 3,2,1 --at left --range 20 --dice 6,6,6",
    ],
    ids=["the turns are typed", "the target is new", "a gun is not on the roster"],
)
def test_a_battery_is_given_no_turns_on_target_when(line):
    table = battle(KRUPPS, "next fire", f"{SHELL} --dice 6,6", NEXT_TURN)
    assert inputs(table, line)["turns_by_gun"] == []


def test_only_mortars_are_told_that_their_target_moved():
    table = battle(f"{KRUPPS} stokes=mortar:2,2", "next", "move left --dice 1,1", "next")
    assert table.outcome("fire stokes --at left --range 20 --dice 2,2")["hits"] == 0
    assert not inputs(table, f"{SHELL} --dice 6,6")["target_moving"]


def test_fire_at_a_battery_passes_over_a_lost_gun():
    table = battle("krupps=field:3,3", FIRST_LOST, "fire left krupps 6 --dice 1,6")
    assert table.game.ledger.unit("krupps-2").figures == 2
    table(SECOND_LOST)
    assert "krupps-1 is out of the battle" in table.warnings("fire right krupps 6 --dice 6,6")


def test_a_battery_moves_the_guns_that_are_left():
    table = battle("krupps=field:3,3,3", SECOND_LOST, "next", "move krupps --dice 2,3")
    assert those(table, "moved") == ["krupps-1", "krupps-3"]


def test_a_battery_in_melee_throws_a_die_for_each_gun():
    table = battle(KRUPPS)
    assert table.outcome("melee left krupps --dice 22222222,11,1,1")["attacker_losses"] == 2


def test_a_battery_is_among_the_names_to_complete():
    names = battle(KRUPPS).game.ledger.names()
    assert sorted(names) == ["krupps", "krupps-1", "krupps-2", "left", "right"]


def test_a_unit_outranks_a_battery_of_the_same_name():
    table = battle(KRUPPS, "enlist wu krupps=infantry:2x3")
    assert inputs(table, "fire krupps left 6 --dice 6,6")["weapon"] == "rifle"


def test_a_lone_gun_is_no_battery():
    assert battle(KRUPPS).outcome("enlist wu lone=field:3")["battery"] == {}


# Moving a side

WU = "guards=infantry:3x4 levies=infantry:3x4 krupp=field"


def movers(table, line):
    """The name and inches of each unit that the line moves, when every die is a 2."""
    out = table(f"{line} --dice 2,2,2,2,2 --json").out
    verdicts = map(json.loads, out.splitlines())
    return [(v["inputs"]["figures"].partition("=")[0], v["outcome"]["inches"]) for v in verdicts]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("move wu", [("guards", 8), ("levies", 8), ("krupp", 2)]),
        ("move wu+hq", [("guards", 10), ("levies", 10), ("krupp", 2)]),
        ("move wu guards+hq", [("levies", 8), ("krupp", 2), ("guards", 10)]),
        ("move guards+hq krupp", [("guards", 10), ("krupp", 2)]),
    ],
)
def test_one_line_moves_several_by_name_or_by_side(line, expected):
    assert movers(battle(WU, "next"), line) == expected


@pytest.mark.parametrize(
    ("spare", "before"),
    [
        ("field", "move spare --dice 3"),
        ("infantry:5/12", "morale spare --dice 1,1"),
        ("field", "set units.spare.lost destroyed"),
        ("car", "set units.spare.flanking 12"),
        ("car+hits3", "morale spare --dice 1"),
        ("hmg", "set units.spare.attached_to guards"),
        ("infantry:2x4", *touch("left spare")),
    ],
    ids=["moved", "rolled to stand", "lost", "flanking", "halted", "attached", "pinned"],
)
def test_a_side_moves_without_a_unit_that_is(spare, before):
    table = battle(f"guards=infantry:3x4 spare={spare}", "next", before)
    assert movers(table, "move wu") == [("guards", 8)]


def test_a_gun_that_passed_its_test_still_moves_with_its_side():
    table = battle("krupp=field:2", "next", "morale krupp --dice 6")
    assert movers(table, "move wu") == [("krupp", 2)]


def test_a_side_that_has_all_moved_moves_only_those_named():
    table = battle("krupp=field", "next", "move wu --dice 3")
    assert "no unit of Wu has yet to move" in table("move wu", 2).words
    assert movers(table, "move wu left") == [("left", 4)]


@pytest.mark.parametrize("line", ["flank lancers --dice 4", *touch("lancers left")])
def test_a_sighting_ends_with_a_flank_march_or_a_charge(line):
    table = battle("lancers=cavalry:2x4", "next", "spot low lancers --dice 6")
    assert those(table, "spotted") == ["lancers"]
    table(line)
    assert those(table, "spotted") == []


# Melees

PAIR = "guards=infantry:3x4 levies=infantry:2x4"


def melees_due(table):
    lines = table("next melee").out.splitlines()
    return [line[line.index("melee ") :] for line in lines if "  melee " in line]


def test_two_melees_apart_are_both_due():
    table = battle(PAIR, "next", *touch("guards left", "levies right"))
    assert melees_due(table) == ["melee guards left", "melee levies right"]


def test_a_melee_is_due_though_another_has_been_fought():
    table = battle(PAIR, "next", *touch("guards left", "levies right"))
    table(f"melee guards left --dice {'2' * 20}")
    assert melees_due(table) == ["melee levies right"]


def test_a_tank_is_fought_apart_from_the_other_melees():
    table = battle(PAIR, "next", chang=f"{FOOT} renault=tank")
    table.play("contact guards renault --dice 1,1", *touch("levies right"))
    assert sorted(melees_due(table)) == ["melee guards renault", "melee levies right"]


def test_two_of_one_side_that_were_put_in_contact_still_have_a_melee():
    assert melees_due(battle(PAIR, "next", *touch("guards levies"))) == ["melee guards levies"]


@pytest.mark.parametrize(
    ("line", "beside_attacker", "beside_defender"),
    [
        ("melee guards left", [], ["right"]),
        ("melee left levies", [], []),
        ("melee left guards --against levies", [], ["levies"]),
        ("melee guards left --with levies", ["levies"], []),
    ],
    ids=["typed the other way", "not in contact", "against is typed", "with is typed"],
)
def test_who_joins_a_melee(line, beside_attacker, beside_defender):
    table = battle(PAIR, "next", *touch("left guards", "right guards"))
    given = inputs(table, f"{line} --seed 1")
    names = [[unit.partition("=")[0] for unit in given[key]] for key in ("with", "against")]
    assert names == [beside_attacker, beside_defender]


def test_a_melee_with_no_defender_asks_for_one():
    assert "DEFENDER" in battle(PAIR)("melee guards", 2).words


@pytest.mark.parametrize(("flag", "name"), [("--with", "levies"), ("--against", "right")])
def test_a_lost_unit_that_joins_a_melee_is_warned_of(flag, name):
    table = battle(PAIR, f"set units.{name}.lost flees")
    warnings = table.warnings(f"melee guards left {flag} {name} --seed 1")
    assert f"{name} is out of the battle already" in warnings


def test_a_defender_that_moves_off_leaves_the_other_contacts_as_they_were():
    table = battle(PAIR, "next", chang=f"{FOOT} reserve=infantry:2x4")
    table.play(f"melee guards left --against right --dice {'2' * 26}", *touch("levies reserve"))
    table("move left --dice 1,1")
    assert table.game.ledger.contacts() == [("guards", "right"), ("levies", "reserve")]
    table.holds(also_touching={})


def test_a_unit_that_loses_a_stand_and_then_all_the_rest_is_destroyed():
    table = battle("levies=infantry:3x4+unreliable reserve=infantry:1x4")
    dice = f"6,6,1,1,{'2' * 12},{'1' * 8},1,1"
    table(f"charge levies left --with reserve --losses-first levies --dice {dice}")
    table.holds(units__levies__lost="destroyed", units__reserve__lost=None)


def test_an_officer_who_was_heroic_this_turn_leaves_his_unit_unreliable():
    table = battle("levies=infantry:3x4+unreliable", "next", "move levies+heroic --dice 1,1")
    assert str(table.game.ledger.unit("levies")) == "levies=infantry:3x4/12+heroic+unreliable"


# Fire


def test_the_stand_that_has_fired_is_the_one_left_out():
    table = battle(PAIR, "next fire", "fire right 2 guards 6 --dice 6")
    assert inputs(table, "fire right levies 6 --dice 6")["stands"] == "4"


def test_a_heroic_officer_fires_only_once_when_his_unit_splits_its_fire():
    table = battle("guards=infantry:3x4+heroic", "next fire")
    assert inputs(table, "fire guards 2x4 left 6 --dice 6,6")["heroic"]
    assert not inputs(table, "fire guards right 6 --dice 6")["heroic"]


def test_a_gun_crew_is_not_noted_as_a_stand_that_fired():
    table = battle("krupp=field", "next fire", "fire krupp left 20 --dice 6")
    table.holds(stands_fired={})


def test_a_tank_that_stayed_put_keeps_its_range_after_firing_its_machine_gun():
    shot = "fire renault left 20 --dice 6"
    table = battle("renault=tank", "next fire", shot, "next movement --turn 2")
    table.play("move renault --dice 3,3,3", "next")
    table("fire vehicle-mg by renault left 20 without moving --dice 222222")
    assert inputs(table, shot)["turns_on_target"] == 2


def test_a_tank_that_fired_its_machine_gun_on_the_move_has_lost_its_range():
    table = battle("renault=tank", "next fire", "fire renault left 20 --dice 6")
    table.play("next movement --turn 2", "move renault --dice 3,3,3", "next", "next")
    table("fire vehicle-mg by renault left 20 --dice 222222")
    table.holds(units__renault__target=None, units__renault__turns_on_target=0)


def test_a_train_that_fires_its_machine_gun_twice_is_warned():
    table = battle("ironclad=train --guns forward,mg", "next fire")
    burst = "fire vehicle-mg by ironclad left 20 --dice 222222"
    assert table.warnings(burst) == ""
    assert table.warnings(burst) == "ironclad has fired already this turn"
    table.holds(units__ironclad__turrets_fired=[])


def test_both_turrets_may_fire_at_a_train_and_count_their_turns_as_one():
    table = battle("ironclad=train", "next fire", chang="rival=train")
    verdict = table("fire ironclad rival 20 --dice 6,6 --json").json
    assert (verdict["warnings"], verdict["inputs"]["turns_by_gun"]) == ([], [])


def test_a_gun_that_the_train_lacks_has_not_ranged_in():
    table = battle("ironclad=train", "next fire", chang="rival=train")
    table.play("fire ironclad rival 20 --dice 6,6", NEXT_TURN)
    given = inputs(table, "fire ironclad 3,3,3 --at rival --range 20 --dice 6,6,6")
    assert given["turns_by_gun"] == [2, 2, 1]


def test_a_second_shot_is_told_above_the_result():
    shot = "fire left guards 6 --dice 6,6"
    table = battle(PAIR, "next fire", shot)
    assert "left has fired already" in table(shot).out.splitlines()[0]


# Aircraft

PLANES = "hawk=aircraft kite=aircraft"
MISS = "--dice 222222"


def test_each_pilot_has_one_try_at_a_target():
    table = battle(PLANES, "next", "spot hawk low left --dice 1", "spot kite low right --dice 1")
    assert "each pilot gets one try" in table.warnings("spot hawk low left --dice 1")
    assert "each pilot gets one try" in table.warnings("spot low left --dice 1")
    assert table.warnings("spot kite low left --dice 1") == ""


def test_two_aircraft_make_two_attacks_though_neither_is_named():
    table = battle(PLANES, "next", "spot hawk low left --dice 6")
    assert [table.warnings(f"strafe left {MISS}") for _ in range(2)] == ["", ""]
    assert "every aircraft there is (hawk, kite)" in table.warnings(f"strafe left {MISS}")


def test_one_sides_attacks_do_not_use_up_the_others():
    table = battle(f"{PLANES} {PAIR}", "next", chang=f"{FOOT} crow=aircraft")
    table.play("spot hawk low left --dice 6", "spot crow low guards --dice 6")
    table(f"strafe left {MISS}")
    assert table.warnings(f"strafe crow guards {MISS}") == ""


def test_an_aircraft_is_counted_against_its_own_side_whatever_it_attacks():
    table = battle("hawk=aircraft", "next", f"strafe {MISS}", chang="crow=aircraft")
    assert "every aircraft there is (hawk)" in table.warnings(f"strafe hawk {MISS}")


# Going on


def phase_after(table, line="next --skip-idle"):
    table(line)
    return table.value("turn"), table.value("phase")


@pytest.mark.parametrize(
    ("wu", "before", "expected"),
    [
        ("staff=hq", [], (2, "initiative")),
        ("krupp=field", [], (1, "stationary fire")),
        ("krupp=field", ["move krupp --dice 3"], (1, "moving fire")),
        ("hawk=aircraft", [], (1, "moving fire")),
        (
            "guards=infantry:2x4",
            ["contact guards aide --dice 1,1", "fire guards aide 1 --dice 6,6"],
            (1, "melee"),
        ),
    ],
    ids=["nobody armed", "a gun", "a gun that moved", "an aircraft", "a contact"],
)
def test_the_game_goes_on_to_the_first_phase_with_something_to_do(wu, before, expected):
    table = battle(wu, chang="aide=hq")
    assert phase_after(table) == (1, "movement")
    table.play(*before)
    assert phase_after(table) == expected


def test_with_no_roster_no_phase_is_passed_over():
    table = Playthrough(RULESET, "my.game")
    table("next")
    assert phase_after(table) == (1, "stationary fire")


def test_the_initiative_is_offered_once_both_sides_are_known():
    def offers():
        return [offer.line for offer in table.game.due().offers]

    table = Playthrough(RULESET, "my.game")
    table("enlist wu staff=hq")
    assert offers() == []
    table("enlist chang aide=hq")
    assert offers() == ["initiative"]


# The end


def test_the_machines_that_count_as_damaged():
    table = battle("whole=tank holed=tank wreck=tank came=car+hits2 guards=infantry:3x4")
    table.play("set units.holed.unit tank+hits1", "set units.guards.unit infantry:2x4/12")
    table.play("set units.wreck.unit tank+hits5", "set units.wreck.lost destroyed")
    assert table.outcome("end-battle")["losses"]["wu"] == {
        "figures": 4,
        "of_figures": 12,
        "units": ["wreck"],
        "of_units": 5,
        "damaged": ["holed"],
    }


def test_a_train_is_damaged_by_a_loss_of_steam_or_crew_or_by_a_mishap():
    table = battle("whole=train:8 slowed=train:8 bled=train split=train")
    for name, dice in (("slowed", "4"), ("bled", "6,2"), ("split", "6,6,1,1")):
        table(f"train-damage 1 --at {name} --dice {dice}")
    assert table.outcome("end-battle")["losses"]["wu"]["damaged"] == ["slowed", "bled", "split"]


def test_the_winner_is_one_of_the_sides():
    table = battle(PAIR)
    assert "feng" in table("end-battle feng", 2).words
    assert table.outcome("end-battle WU")["winner"] == "wu"


def test_stationary_fire_comes_first_though_it_is_entered_in_the_movers_phase():  # Sequence 3
    table = Playthrough(RULESET, "late.game")
    table.play("enlist wu guards=infantry:3x4 maxim=hmg", "enlist sun levies=infantry:3x4")
    table.play("next movement", "move wu --dice 3,3,3", "move sun --dice 3,3", "next moving")
    table("fire guards levies 6 without moving dice 1,1,1")
    table("fire maxim levies 6 dice 1,1,1,1,2,2")  # 3, and 4 with 1 more at point-blank
    assert inputs(table, "fire levies guards 6 dice 2")["stands"] == "4"
    table("undo")
    assert inputs(table, "fire levies guards 6 without moving dice 2,2,2")["stands"] == "3x4"


@pytest.mark.parametrize("who", ["guards", "wu"])
def test_hq_after_a_name_is_the_flag(who):  # HQ 2: 12 figures - (7 - 2)
    table = battle("guards=infantry:3x4", "next")
    assert table.outcome(f"move {who} hq --dice 3,4")["inches"] == 7


def test_a_dead_officer_is_not_brought_back_by_heroic():  # Officers
    table = battle("guards=infantry:3x4+leaderless levy=infantry:3x4", "next")
    assert "lost its officer" in table("charge guards+heroic left", status=2).words
    assert "no officer to be heroic" in table.warnings("move guards+heroic --dice 3,3")
    table("undo")
    moved = table("move wu heroic --dice 3,3,3,3 --json").out.splitlines()
    assert [json.loads(each)["outcome"]["inches"] for each in moved] == [12 - 6, 13 - 6]
    assert table.game.ledger.unit("guards").leaderless


@pytest.mark.parametrize(
    ("before", "name", "words"),
    [
        ("morale rolls --dice 1", "rolls", "cannot move this turn"),
        ("contact left uhlans --dice 1,1,1,1", "uhlans", "uhlans is pinned"),
    ],
)
def test_what_stops_a_move_is_said_of_a_flank_march_too(before, name, words):
    table = battle("rolls=car+hits2 uhlans=cavalry:2x4", "next movement", before)
    assert words in table.warnings(f"flank {name} --dice 5")
    assert not [*table.game.ledger.contacts()]


def test_a_car_on_a_flank_march_takes_its_test_there():
    table = battle("rolls=car+hits2", "next movement", "flank rolls --dice 5")
    assert "off the table" not in table.warnings("morale rolls --dice 6")


def test_a_batterys_misspelt_target_gets_the_nearest_name():
    assert "Did you mean left?" in battle("bty=field:3,3")("fire bty lefft 20", 2).words


@pytest.mark.parametrize("name", ["field", "krupp"])
def test_guns_of_two_sides_are_no_battery_though_their_names_are_alike(name):
    table = battle(f"{name}-1=field", "next movement", chang=f"{FOOT} {name}-2=field")
    assert "tests" not in table.warnings(f"contact left {name}-1 --dice 1,1,1")


def test_a_weapons_own_word_spends_the_shot_of_no_unit_that_is_named_after_it():
    table = battle("hmg-1=hmg hmg-2=hmg", "next fire")
    table("fire hmg 2 --range 10 --at infantry:12 --dice 111222")
    assert those(table, "fired") == []


def test_nobody_is_told_to_charge_machine_guns_together():
    table = battle("maxims=hmg:3,3", "next movement")
    assert "charge" not in table.warnings("contact left maxims-1 --seed 1")


def test_a_train_that_cannot_fire_is_not_listed_as_yet_to():
    table = battle("iron=train", "set units.iron.train.crews 6,0,0")
    assert "iron" not in table("next stationary").words.partition("yet to fire")[2]


def test_a_gun_that_must_retreat_is_sure_to():  # Artillery
    words = battle("a=car")("move gun:1 --retreating --odds").words
    assert "retreats 100%" in words
    assert "retreats again next turn 33.3%" in words


def test_a_name_that_is_taken_from_the_other_side_is_said_to_be():
    assert "replaces Chang's left" in battle("a=car").warnings("enlist wu left=tank")


def test_a_unit_left_under_half_is_named_with_what_it_has_left():
    words = battle("a=car")("melee infantry:12 infantry:6/12 dice 122222222222,111222,t4").words
    assert "Infantry (5) is left under half" in words


def test_a_pinned_machine_gun_does_not_keep_up_with_its_infantry():  # Sequence 2
    table = battle("browns=infantry:3x4", "enlist wu lewis=hmg --attached-to browns", "next")
    table("contact left lewis --dice 1,2,3")
    assert "lewis is pinned, and stays" in table("move browns --dice 1,2").words
    assert "lewis" not in those(table, "moved")
