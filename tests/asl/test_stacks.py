"""The odds of a shot at a stack, and a game that knows both sides."""

from collections import Counter
from fractions import Fraction

import pytest

from chinawar import asl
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
