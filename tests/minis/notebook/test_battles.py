"""A battle as it is fought: several units at once, split fire, batteries, aircraft and its end."""

import random
from fractions import Fraction

import pytest

from chinawar import minis
from chinawar.testing import Playthrough, run
from chinawar_minis import RULESET


@pytest.fixture
def table():
    table = Playthrough(RULESET, "my.game")
    table("enlist wu guards=infantry:3x4 krupps=field:3,3 lone=field hawk=aircraft")
    table("enlist chang left=infantry:2x4 right=infantry:4,2 dodge=car+hits3")
    return table


def dice_thrown(ran, purpose):
    return [len(roll["faces"]) for roll in ran.json["rolls"] if roll["for"] == purpose]


@pytest.mark.parametrize("kind", [minis.Melee, minis.Charge])
def test_two_units_have_the_odds_of_one_with_all_their_figures(kind):
    def chances(action):
        return action.odds().by(lambda o: (o.attacker_losses, o.defender_losses, o.defender_fate))

    apart = kind("infantry:5", "infantry:4", with_=["infantry:3"], against=["infantry:2"])
    assert chances(apart) == chances(kind("infantry:8", "infantry:6"))


def test_the_chance_that_three_figures_kill_nobody():
    odds = minis.Melee("infantry:1", "infantry:9", with_="infantry:2").odds()
    assert odds.chance(lambda outcome: not outcome.defender_losses) == Fraction(5, 6) ** 3


def test_all_who_touch_fight_one_melee(table):
    table.play("contact left guards --dice 2,2,2,2", "contact right guards --dice 2,2,2,2")
    assert "melee left guards --with right" in table("next melee").words
    ran = table("melee left guards --seed 1 --json")
    assert dice_thrown(ran, "attacker's melee") == [8 + 6]
    assert dice_thrown(ran, "defender's melee") == [12]
    assert "already this turn, and so has guards" in table.warnings("melee right guards")


def test_a_defender_that_has_thrown_its_dice_is_named(table):
    table("melee left guards --seed 1")
    assert "guards has fought already" in table.warnings("melee right guards")


def test_one_attacker_stays_in_contact_with_two(table):
    table(f"melee guards left --against right --dice {'2' * 26}")
    assert "melee guards left --against right" in table("next melee --turn 2").words


def test_stands_fire_at_different_targets_once_each(table):
    table("next fire")
    assert table.warnings("fire guards 2x4 --at left --range 6") == ""
    assert "guards" in table("show").words.partition("yet to fire")[2]
    ran = table("fire guards --at right --range 6 --json")
    assert (ran.json["inputs"]["stands"], ran.json["warnings"]) == ("4", [])
    assert "has fired already" in table.warnings("fire guards 4 --at right --range 6")


def test_a_battery_fires_and_ranges_in_as_one(table):
    table.play("next fire", "fire krupps --at left --range 20 --dice 6,6", "next fire --turn 2")
    ran = table("fire krupps --at left --range 20 --dice 6,5 --json")
    assert (ran.json["inputs"]["stands"], ran.json["inputs"]["turns_by_gun"]) == ("3,3", [2, 2])
    assert "krupps-1 has fired already" in table.warnings("fire krupps --at left --range 20")


def test_fire_at_a_battery_falls_on_one_gun(table):
    table.play("next fire", "fire left --at krupps --range 6 --dice 1,6")
    assert [table.game.ledger.unit(f"krupps-{n}").figures for n in (1, 2)] == [2, 3]


def test_a_gun_that_rolled_to_move_and_stayed_keeps_its_range(table):
    shot = "fire lone --at left --range 20 --dice 6"
    table.play("next fire", shot, "next movement --turn 2", "move lone --dice 3", "next")
    assert table(f"{shot} --without moving --json").json["inputs"]["turns_on_target"] == 2


@pytest.mark.parametrize(
    ("before", "name"),
    [
        ("set units.lone.lost destroyed", "lone"),
        ("set units.hawk.lost withdraws", "hawk"),
        ("morale dodge --dice 1", "dodge"),
    ],
)
def test_the_first_line_says_that_a_unit_cannot_move(table, before, name):
    table.play("next", before)
    ran = table(f"move {name} --dice 3,3")
    assert "cannot move" in ran.out.splitlines()[0]
    assert "may move" not in ran.words


def test_an_aircraft_attacks_once_a_turn(table):
    table.play("next", "spot hawk low left --dice 6")
    assert table.warnings("bomb hawk low left") == ""
    assert "hawk has attacked already" in table.warnings("bomb low --at left")
    assert "has attacked already" in table.warnings("bomb low")


def test_a_side_with_no_aircraft_left_cannot_strafe(table):
    table.play("next", "set units.hawk.lost destroyed")
    assert "gives Wu no aircraft" in table.warnings("strafe --at left")


def test_the_losses_so_far_and_the_end(table):
    table.play("next fire", "fire guards --at right --range 6 --dice 1,1,6")
    assert "Chang 2 of 14 figures" in table("show").words
    assert table.outcome("end-battle wu")["losses"]["chang"]["figures"] == 2
    assert str(table.game.ledger.place()) == "The game is over (turn 1), won by Wu"
    assert table.game.verify()


def test_the_sheet_does_not_say_that_cover_saves_a_vehicle(tmp_path):
    run("sheet minis sheet.html")
    assert "cover saves against any hit" not in (tmp_path / "sheet.html").read_text()


@pytest.mark.parametrize("seed", range(4))
def test_random_play_loses_only_the_figures_that_the_verdicts_say(seed):
    table, dice = Playthrough(RULESET, "my.game"), random.Random(seed)
    table.play("enlist wu a=infantry:9x4 b=infantry:9x4", "enlist chang c=infantry:9x4")

    def figures():
        return sum(r.unit.figures for r in table.game.ledger.units.values() if not r.lost)

    for step in range(10):
        had, ours, rolled = figures(), dice.choice("ab"), f"--seed {seed}-{step}"
        if dice.random() < 0.7:
            firer, target = dice.sample([ours, "c"], 2)
            lost = table.outcome(f"fire {firer} {target} 6 {rolled}")["casualties"]
        else:
            melee = table.outcome(f"melee a c --with b {rolled}")
            lost = melee["attacker_losses"] + melee["defender_losses"]
        if any(record.lost for record in table.game.ledger.units.values()):
            assert figures() <= had - lost  # and the rest of a unit that has fled
            break
        assert figures() == had - lost


@pytest.mark.parametrize("near", ["few hq", "few --hq", "few+hq"])
def test_the_hq_helps_a_test_however_it_is_typed(table, near):  # HQ 2: 7 - 2 against 5 figures
    table.play("enlist wu few=infantry:5/12 staff=hq", "next movement")
    assert table(f"morale {near} --dice 3,4 --json").json["outcome"]["fate"] == "steady"


def test_damage_to_a_train_that_is_not_named_says_that_nothing_is_noted(table):
    assert "nothing is noted" not in table("train-damage 1 --dice 4").words
    table("enlist chang ironclad=train")
    assert "name one: at ironclad" in table("train-damage 1 --dice 4").words
    assert "nothing is noted" not in table("train-damage 1 --at ironclad --dice 4").words


def test_a_turn_that_ends_with_a_melee_unfought_says_so(table):  # Sequence 3
    table("contact left guards --dice 2,2,2,2")
    assert "no melee recorded for left" in table("next --turn 2").words


@pytest.mark.parametrize(("unit", "doubted"), [("hq", True), ("staff", False), ("tank", False)])
def test_only_a_bare_hq_among_those_that_test_is_doubted(table, unit, doubted):  # HQ 2
    table("enlist wu staff=hq")
    assert ("is taken for a unit" in table.warnings(f"morale {unit}")) is doubted


def test_a_gun_that_was_charged_fights_beside_its_rescuers(table):  # Artillery: one die a gun
    table.play("contact left lone --dice 2,2,3", "contact guards left --dice 2,2,3,3")
    assert "melee guards left --with lone" in table("next melee").words
    ran = table(f"melee guards left --json --dice {','.join(['2'] * (13 + 8))}")
    assert (dice_thrown(ran, "attacker's melee"), ran.json["warnings"]) == ([12 + 1], [])
    table("charge guards right --with lone", status=3)
    table("melee guards dodge --with lone", status=3)


def test_a_gun_beside_the_attacker_has_the_odds_of_one_beside_the_defender():
    ours = minis.Melee("infantry:2", "infantry:4", with_="mortar").odds()
    theirs = minis.Melee("infantry:4", "infantry:2", against="mortar").odds()
    assert ours.by(lambda o: o.attackers) == theirs.by(lambda o: o.defenders)


@pytest.mark.parametrize("order", [1, -1])
def test_a_unit_that_attacks_a_car_and_is_attacked_fights_both_with_no_warning(table, order):
    table.play("contact guards dodge --dice 2,2", "contact left guards --dice 2,2,3,3")
    table("next melee")
    for line, dice in [("melee guards dodge", 12), ("melee left guards", 20)][::order]:
        assert not table.warnings(f"{line} --dice {','.join(['2'] * dice)}")


def test_a_target_that_the_game_knows_is_not_taken_as_spotted(table):  # Airplanes
    words = table("bomb hawk low left --odds").words
    assert ("no aircraft has spotted" in words, "the target is spotted" in words) == (True, False)
