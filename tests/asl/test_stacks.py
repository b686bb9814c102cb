"""The odds of a shot at a stack, and a game that knows both sides."""

import re
from collections import Counter
from fractions import Fraction

import pytest

import chinawar
from chinawar import BadInput, asl
from chinawar.testing import Playthrough
from chinawar_asl import RULESET


def at_most(total):
    return Fraction(sum(a + b <= total for a in range(1, 7) for b in range(1, 7)), 36)


@pytest.mark.parametrize("squads", [1, 2, 3])
def test_a_pin_check_of_a_led_stack(squads):
    odds = asl.StackCheck("gmd", [f"{squads}x337", "8-1"], result="PTC").odds()
    assert odds.chance(lambda outcome: not outcome.harm) == at_most(8) ** (1 + squads)


def test_a_shot_at_a_japanese_leader():
    """A Red 1 firepower at +2 gives a NMC on a 2 and a PTC on a 3, which he does not take."""
    odds = asl.Fire("red", ["1"], drm="+2", at="japanese:9-0").odds()
    fails, twelve = 1 - at_most(9), Fraction(1, 36)
    dies = twelve + (fails - twelve) * Fraction(2, 6)
    assert odds.chance(lambda outcome: outcome.harm.leader_fell) == dies / 36
    assert odds.chance(lambda outcome: outcome.harm) == fails / 36


@pytest.mark.parametrize("targets", ["gmd:447,9-1,336", "japanese:2x447,237hs,9-1"])
def test_dice_in_the_order_of_the_rules_agree_with_the_odds(targets):
    shot = asl.Fire("red", ["20"], at=targets, elr=2)
    chances, trials = shot.odds().by(lambda outcome: outcome.harm), 1500
    seen = Counter(shot.resolve(seed=n).outcome.harm for n in range(trials))
    assert set(seen) <= set(chances)
    for harm, chance in chances.items():
        assert (seen[harm] - trials * chance) ** 2 <= 16 * trials * chance + 4


def test_an_empty_stack_takes_no_check():
    with pytest.raises(BadInput, match="from 1 to 10 units"):
        asl.StackCheck("gmd", [])


def pin_check(squads):
    return asl.StackCheck("gmd", [f"{squads}x337"], result="PTC")


def pinning_shot(squads):
    """At +3 on the 1 column, only a 2 does anything, and that is a PTC."""
    return asl.Fire("red", ["1"], drm="+3", at=f"gmd:{squads}x337")


@pytest.mark.parametrize(("action", "checked"), [(pin_check, 1), (pinning_shot, Fraction(1, 36))])
def test_the_odds_follow_each_of_three_targets_and_only_the_harm_to_four(action, checked):
    def only_the_first_is_pinned(outcome):
        return [bool(piece.conditions) for piece in outcome.targets] == [True, False, False]

    passes = at_most(7)
    three, four = action(3).odds(), action(4).odds()
    assert three.chance(only_the_first_is_pinned) == checked * (1 - passes) * passes**2
    assert four.chance(lambda outcome: outcome.harm.pinned) == checked * (1 - passes**4)
    assert four.chance(lambda outcome: outcome.targets) == 0


@pytest.fixture
def table():
    return Playthrough(RULESET, "my.game", "--army gmd --vs japanese --elr 2 --first enemy")


def test_the_game_knows_who_fires_and_at_whom(table):
    table("next prep")
    inputs = table("fire 447 --at 337 --seed 1 --json").json["inputs"]
    assert (inputs["army"], inputs["at"], inputs["elr"]) == ("japanese", "gmd:3-3-7", 2)
    table.play("next defensive", "fire 337 --at 447 --elr 4 --seed 1")
    table.holds(elr=2, enemy_elr=4)
    assert table("morale-check japanese 447 --seed 1 --json").json["inputs"]["elr"] == 4


def test_in_the_japanese_player_turn_the_attacker_fights_hand_to_hand(table):
    table("next close")
    assert table.outcome("close-combat 4 3 --phasing --dice 3,4")["result"] == "eliminated"
    assert table.outcome("close-combat japanese 4 3 --dice 3,4")["result"] == "eliminated"
    assert table.outcome("close-combat ija 4 3 --dice 3,4")["result"] == "eliminated"
    assert "--hand-to-hand for the reply" in table.warnings("close-combat 3 4")
    assert "--hand-to-hand for the reply" in table.warnings("close-combat 3 4 --dare-death")


@pytest.mark.parametrize("line", ["stack-check gmd 337", "fire japanese 447 --at gmd:337"])
def test_the_majority_in_play_is_remembered_from_a_stacks_check(table, line):
    table(f"{line} --majority-in-play 4-4-7 --seed 1")
    assert table.game.ledger.majority_in_play == "4-4-7"


def inputs(table, line):
    return table(f"{line} --seed 1 --json").json["inputs"]


def test_outside_a_fire_phase_a_unit_with_no_army_is_chinese(table):
    table.play("next close", "next")
    assert inputs(table, "fire 337")["army"] == "gmd"
    assert inputs(table, "morale-check 337")["army"] == "gmd"


def test_only_the_attackers_fire_is_halved_in_advancing_fire(table):
    table("next advancing")
    assert table.outcome("fire 447 --dice 3,4")["firepower"] == 2
    assert table.outcome("fire gmd 447 --dice 3,4")["firepower"] == 4
    table("next advancing")
    assert table.outcome("fire 447 --dice 3,4")["firepower"] == 2
    assert table.outcome("fire japanese 447 --dice 3,4")["firepower"] == 4


def test_a_leader_after_at_is_the_target_and_directs_nothing(table):
    table("next prep")
    found = inputs(table, "fire 447 447 at 8-1")
    assert (found["at"], found["leader"]) == ("gmd:8-1", None)


def test_the_game_guesses_no_target_for_an_army_that_is_not_in_it(table):
    table("next prep")
    assert "say whose they are" in table("fire red 337 --at 447", status=2).words


def test_the_game_guesses_no_firer_until_it_knows_which_chinese_play():
    table = Playthrough(RULESET, "my.game", "--vs japanese")
    table("next prep")
    assert "say whose it is" in table("fire 337", status=2).words


def test_the_reds_keep_their_own_elr_whatever_the_enemys():
    table = Playthrough(RULESET, "my.game", "--army red --vs japanese")
    table("morale-check japanese 447 --elr 0 --dice 2,2")
    assert table.outcome("morale-check red 337 --dice 4,4")["becomes"]["counter"] == "3-3-7"


def test_a_stacks_heat_of_battle_goes_by_the_scenario():
    setup = "--army gmd --vs japanese --year 1938 --majority 537"
    table = Playthrough(RULESET, "my.game", setup)
    (no_quarter,) = table.outcome("stack-check gmd 337 --dice 1,1,6,6")["targets"]
    (hardened,) = table.outcome("stack-check gmd 337 --dice 1,1,3,4")["targets"]
    assert (no_quarter["conditions"], hardened["counter"]) == (["berserk"], "5-3-7")
    assert inputs(table, "stack-check japanese 447")["vs"] is None


@pytest.mark.parametrize("flags", ["--hand-to-hand", "--ambush", "--army japanese"])
def test_no_reminder_of_hand_to_hand_for_an_attack_that_has_settled_it(table, flags):
    table("next close")
    assert "for the reply" not in table.warnings(f"close-combat 3 4 {flags} --dice 3,4")


def test_no_reminder_of_hand_to_hand_in_the_chinese_player_turn(table):
    table.play("next close", "next close")
    assert "for the reply" not in table.warnings("close-combat 3 4 --dice 3,4")


def test_the_game_knows_the_attacker_though_it_was_left_in_an_earlier_phase(table):  # 18.62
    table.play("next close", "next advance")
    assert table.outcome("close-combat gmd 337 447 dare-death dice 24")["hand_to_hand"]


def test_the_reply_to_a_dare_death_attack_is_reminded_of_hand_to_hand(table):  # G1.64
    table.play("next close", "next close")
    reply = "close-combat japanese 447 337 dice 34"
    assert "--hand-to-hand" not in table.warnings(reply)
    table("close-combat 337 447 dare-death dice 45")
    assert "needs --hand-to-hand" in table.warnings(reply)
    assert "needs --hand-to-hand" not in table.warnings(f"{reply} hand-to-hand")
    table("next rally")
    table.holds(hand_to_hand=False)


def test_the_counter_that_attacks_may_create_a_leader(table):  # A18
    assert table.outcome("close-combat 337 447 army red dice 1,1,1")["leader"] == "8-1"
    assert table.outcome("close-combat 337 447 dice 1,1,1")["leader"]  # no Japanese is a 3-3-7
    assert "again with --army" in table("close-combat 447 337 dice 1,1").words


def test_an_ambush_names_first_the_side_whose_turn_it_is(table):  # A11.4
    table("next close")
    assert "named first" in table.warnings("ambush gmd japanese")
    assert "named first" not in table.warnings("ambush japanese gmd")


def test_a_leader_is_doubted_while_a_squad_is_berserk(table):  # A15.4
    table.play("next close", "next movement", "go-berserk 337 name K mf 6", "next close")
    assert "that K is in" in table.warnings("close-combat 337+8-1 447 dice 44")
    for line in ("337+berserk+8-1 447", "337 447", "japanese 447+9-1 337"):
        assert "that K is in" not in table.warnings(f"close-combat {line} dice 44")


@pytest.mark.parametrize(
    "unit", ["gmd 537", "gmd 336", "gmd 8-1", "japanese 448", "japanese 237hs"]
)
def test_the_advice_for_want_of_an_elr_leads_to_the_same_piece(unit):  # A19.13
    check = f"asl morale-check {unit} 3MC dice 65"
    advice = re.findall(r"`(asl replace .*)`", str(chinawar.run(check)[0].now))
    (advised,), (told,) = chinawar.run(advice[0]), chinawar.run(f"{check} elr 0")
    assert advised.outcome.becomes == told.outcome.becomes
    assert "asl replace" not in str(chinawar.run(check.replace("65", "66,1"))[0].now)


@pytest.mark.parametrize("dice", ["11", "12", "7", "t5"])
def test_a_total_is_not_taken_for_the_colored_and_the_white_die(dice):
    with pytest.raises(BadInput, match="is a total, and this rule needs each face"):
        chinawar.run(f"asl fire japanese 447 LMG dice {dice}")
    (verdict,) = chinawar.run("asl fire japanese 447 LMG dice 21")
    assert [roll.faces for roll in verdict.rolls] == [(2,), (1,)]


def test_a_leader_whom_a_k_wounds_is_said_to_take_no_check():  # A7.302
    (verdict,) = chinawar.run("asl stack-check gmd 8-1 K/2 elr 3 dice 3")
    assert "takes no check" in verdict.steps[-1].text
