"""Saved games. Each expected ledger is worked out from the rules."""

import re
from hashlib import sha256
from pathlib import Path

import pytest

from chinawar.testing import Playthrough, check_game, run
from chinawar_asl import RULESET

SALT = "plum-blossom-38"


def start(setup=""):
    return Playthrough(RULESET, "t.game", setup)


def test_two_player_turns_make_a_turn_and_a_half_turn_ends_the_game():
    game = start("--army red --vs chinese --first enemy --turns 1.5")
    assert "Turn 1, Rally, G.M.D. Player Turn" in game("next").words
    for place in ("Turn 1, Rally, Red Chinese Player Turn", "Turn 2, Rally, G.M.D. Player Turn"):
        game.play(*["next"] * 7)
        assert place in game("next").words
    game("next close")
    assert "x4" in game("next").words
    game.holds(turn=2, over=True)


def test_a_whole_last_turn_has_both_player_turns():
    game = start("--turns 1")
    game.play("next close", "next close")
    game.holds(phasing="enemy", over=False)
    game("next")
    game.holds(turn=1, over=True)


@pytest.mark.parametrize(
    "line",
    [
        "brief gmd 10x337 4x447 --year 1938 --vs japanese",
        "close-combat 3 4 --dare-death --dice 3,4",
        "heat-of-battle red 337 --broken --dice 6,6",
        "paatc gmd 337 --dice 3,4",
        "end-berserk",
    ],
)
def test_a_new_game_changes_no_verdict(line):
    game = start()
    assert game.outcome(line) == run(f"asl {line} --json").json["outcome"]


def test_the_two_majorities_part_ways():
    game = start()
    game("brief gmd 6x537 4x337 --year 1938 --vs japanese")
    assert game.outcome("battle-harden gmd 337")["becomes"]["counter"] == "5-3-7"
    game("battle-harden gmd 337 --majority-in-play 337")
    game.holds(majority="5-3-7", majority_in_play="3-3-7")
    assert game.outcome("battle-harden gmd 337")["becomes"]["counter"] == "4-4-7"
    assert game.outcome("radio-contact gmd --dice 4,4")["number"] == 8
    assert game.outcome("heat-of-battle gmd 337 --dice 6,6")["result"] == "berserk"
    assert game.outcome("brief gmd 10x336")["majority"] == "3-3-6"


def test_the_reds_are_not_given_the_gmds_values():
    game = start("--army gmd --vs chinese --majority 537 --elr 0")
    assert game.outcome("radio-contact red --dice 4,4")["number"] == 6
    assert game.outcome("morale-check red 337 --dice 4,4")["becomes"]["counter"] == "3-3-7"
    assert game.outcome("morale-check gmd 337 --dice 4,4")["becomes"]["counter"] == "3-3-6"


def test_the_first_elr_and_majority_are_kept():
    game = start()
    game.play("morale-check gmd 337 --elr 0 --dice 3,3", "morale-check gmd 337 --elr 4 --dice 3,3")
    game.play(
        "radio-contact gmd --majority 447 --dice 3,3", "radio-contact gmd --majority 537 --seed 1"
    )
    game.holds(elr=0, majority="4-4-7")


def test_each_battery_has_its_own_pile_until_its_second_red():
    game = start("--majority 447")
    game.play("battery-access gmd --battery Guns --drawn black", "battery-access gmd --drawn red")
    assert "new --battery" in game("battery-access gmd --battery mortars --drawn black").words
    game.play("battery-access red --drawn red", "battery-access gmd --battery guns --drawn red")
    assert game.value("batteries") == {
        "gmd-Guns": {"black": 4, "red": 0, "reds_drawn": 2},
        "gmd-mortars": {"black": 4, "red": 2, "reds_drawn": 0},
        "red": {"black": 5, "red": 2, "reds_drawn": 1},
    }
    assert "lost" in game("battery-access gmd --battery guns", status=3).words


@pytest.mark.parametrize("typed", ["--red 2", "--reds-drawn 0"])
def test_one_typed_count_of_the_reds_outranks_both_of_the_games(typed):
    game = start("--majority 447")
    game.play("battery-access gmd --drawn red", f"battery-access gmd {typed} --drawn black")
    game.holds(batteries={"gmd": {"black": 4, "red": 2, "reds_drawn": 0}})


def test_berserk_ends_with_the_player_turn_unless_in_melee():
    game = start("--army gmd --vs japanese")
    game.play("next movement", "go-berserk gmd 337 --name A", "go-berserk gmd 337")
    assert not game.outcome("end-berserk --name a")["ends"]
    assert "may not take part" in game("human-wave 2 2 2").words
    game.play("next close", "end-berserk --name a --melee")
    game.holds(berserk={"gmd": ["squad-1"]}, berserk_in_melee={"gmd": ["A"]}, human_wave=True)
    assert "squad-1 and any who joined in are no longer berserk" in game("next").words
    game.holds(berserk={}, berserk_in_melee={"gmd": ["A"]}, human_wave=False)
    assert "it is the Japanese Player Turn" in game("human-wave 2 2 2").words
    assert "end-berserk --name A" in game("next close").words
    game("end-berserk")
    game.holds(berserk_in_melee={})


@pytest.mark.parametrize(
    ("setup", "flags", "hand_to_hand"),
    [
        ("--vs japanese", "", True),
        ("--vs japanese --first enemy", "", False),
        ("--vs chinese --army red", "", False),
        ("--vs chinese --army red", "--army red", True),
        ("--vs chinese --army red", "--army gmd", False),
    ],
)
def test_dare_death_squads_fight_hand_to_hand_in_their_own_turn(setup, flags, hand_to_hand):
    game = start(setup)
    game("next close")
    line = f"close-combat 3 4 --dare-death {flags} --dice 3,4"
    assert game.outcome(line)["hand_to_hand"] is hand_to_hand


def test_the_night_reaches_an_ambush():
    game = start("--night")
    assert game.outcome("ambush gmd red --dice 3,3")["attacker_drm"] == 1


def test_the_file_holds_neither_ids_nor_salt_until_a_squad_is_revealed():
    game = start()
    line = "designate gmd 20x337 --ids heron,tiger --squads 2x337 --json"
    salt = game(line).json["inputs"]["salt"]
    assert "no seal fits tiger" in game("reveal gmd tiger --salt wrong", status=3).words
    game(f"reveal gmd crane --salt {salt}", status=3)
    game(f"reveal gmd HERON --salt {salt}")
    game.holds(revealed={"gmd": ["HERON"]})
    stored = Path("t.game").read_bytes() + game("log --json").out.encode()
    assert not any(secret.encode() in stored for secret in (salt, "tiger", "2x3-3-7"))


def test_seals_work_without_a_game():
    seal = sha256(f"{SALT}:a".encode()).hexdigest()[:32]
    sealed = run(f"asl designate red 9x337 --ids A --salt {SALT} --json").json["outcome"]
    assert sealed == {"allowed": 1, "designated": 1, "seals": [seal]}
    assert run(f"asl reveal red A --salt {SALT} --seals {seal}").status == 0
    assert run("asl designate red 9x337 --ids A,B").status == 3
    assert run("asl designate red 20x337 --ids A,a").status == 2


def test_a_second_choice_of_squads_is_pointed_out():
    game = start()
    assert "earlier choice" not in game.warnings("designate red 9x337 --ids A")
    assert "earlier choice" in game.warnings("designate red 9x337 --ids A")


@pytest.mark.parametrize(
    "change",
    [
        "turns 6.25",
        "berserk.gmd A,a --add",
        "phase lunch",
        "elr 9",
        'batteries.x \'{"black":1,"red":1}\' --add',
    ],
)
def test_a_bad_correction_is_refused(change):
    game = start()
    game(f"set {change} --reason test", status=2)


def test_the_rout_phase_is_the_one_that_can_be_skipped():
    game = start()
    game.play("next defensive", "next --skip-idle")
    game.holds(phase="Advancing Fire")
    game("next --skip-idle")
    game.holds(phase="Advance")


def test_luck_goes_to_the_army_that_rolled():
    game = start()
    game.play("paatc gmd 337 --dice 1,2", "fire red 8 --dice 6,5")
    # Of 36 rolls, 15 pass a 1PAATC at morale 7, and 6 do nothing on the 8 column. Ties count half.
    luck = [entry.context["luck"] for entry in game.game.log()[1:]]
    assert luck == [{"G.M.D.": 79}, {"Red Chinese": 8}]


def test_the_sheet_is_built_from_the_rules():
    tables = {
        table.title.partition(" (")[0]: table.body for table in RULESET.load(RULESET.reference)()
    }
    assert ["5-3-7", "Plentiful", "6 black and 2 red", "8"] in tables[
        "OBA, by the original majority"
    ]
    heat = [row[0] for row in tables["Heat of Battle"][:5]]
    assert heat == ["DR 4 or less", "DR 5-6", "DR 7-8", "DR 9-11", "DR 12 or more"]
    assert "Easy to forget" in run("sheet asl").out


def test_the_sheet_shows_no_terrain_as_free():
    page = re.sub(r"(<[^>]*>|\s)+", " ", run("sheet asl").out)
    for row in ("marsh all MF", "bamboo Minimum Move", "cliff no charge", "woods 2"):
        assert row in page


def test_any_play_keeps_the_ledger_sound():
    def holds(book):
        for army, names in book.berserk.items():
            assert not {*names} & {*book.berserk_in_melee.get(army, ())}
        assert all(len(book.revealed[army]) <= len(book.seals[army]) for army in book.revealed)

    lines = [
        f"designate gmd 20x337 --ids A,K --salt {SALT}",
        f"reveal gmd K --salt {SALT}",
        "go-berserk red 337 --name K",
        "go-berserk gmd 537 --override test",
        "end-berserk --name K --melee",
        "end-berserk --name k",
        "go-berserk gmd 337 --name K",
        "end-berserk --name K --army gmd --melee",
        "battery-access gmd --battery guns --extra",
        "battery-access red --red 10 --reds-drawn 1",
        "battery-access red --reds-drawn 0",
        "fire-missions red --draws 2",
    ]
    setups = ["", "--army red --vs chinese --majority 537 --turns 1 --night --first enemy"]
    check_game(RULESET, lines, setups, holds, games=4, steps=30)


def test_in_a_civil_war_the_phase_says_who_fires():
    game = start("--army red --vs chinese")
    game("next prep")
    assert game("fire 337 at 447 --seed 1 --json").json["inputs"]["army"] == "red"
    game("next defensive")
    assert game("fire 447 at 337 --seed 1 --json").json["inputs"]["army"] == "gmd"


@pytest.mark.parametrize("line", ["radio-contact dice 44", "battery-access drawn black"])
def test_a_short_line_that_lacks_its_army_is_told_so(line):
    assert "missing ARMY" in start("--army red --vs chinese")(line, 2).words


def test_a_chit_that_was_named_is_not_logged_as_random():
    game = start("--army gmd --majority 337")
    game("battery-access --drawn black")
    assert game.game.entry().to_json()["dice"] == "typed"


@pytest.mark.parametrize("attackers", ["448", "347r+9-1"])
def test_a_counter_that_only_the_japanese_have_fights_hand_to_hand_in_their_turn(attackers):
    game = start("--army gmd --vs japanese --first enemy")  # G1.64
    game("next close")
    assert game(f"close-combat {attackers} 337 --dice 4,4 --json").json["outcome"]["hand_to_hand"]


def test_with_no_game_a_striped_counter_is_japanese_and_any_other_is_supposed_not_to_be():
    assert "fights Hand-to-Hand" in run("asl close-combat 347r 337 phasing dice 44").words
    assert "not Japanese (--army)" in run("asl close-combat 448 337 phasing dice 44").words


def test_a_chinese_gun_does_not_fire_in_the_enemys_prep_fire():  # A3.2
    game = start("--army gmd --vs japanese --first enemy")
    game("next pre")
    assert "not when the G.M.D. side does this" in game("to-hit infantry 8 --dice 3,3").words
    game("next def")
    assert "side does this" not in game("to-hit infantry 8 --dice 3,3").words


@pytest.mark.parametrize(("ob", "warned"), [("30x337", True), ("6x337 6x337", False)])
def test_a_designation_on_another_ob_than_was_briefed_is_warned_of(ob, warned):
    game = start("--army gmd")
    game("brief gmd 12x337")
    assert ("was briefed" in game(f"designate gmd {ob}").words) is warned


def test_between_two_chinese_armies_the_one_that_moves_need_not_be_named():
    game = start("--army red --vs chinese")
    game("next movement")
    assert game("go-berserk 337 --name A --mf 6 --json").json["inputs"]["army"] == "red"
    assert "unknown army '337'" in run("asl go-berserk 337 --name A").words


def test_a_lone_leader_is_no_dare_death_unit():  # 18.6
    assert "only an MMC" in run("asl close-combat 8-1 447 army gmd dare-death dice 22").words
    assert "only an MMC" not in run("asl close-combat 127hs 447 army gmd dare-death dice 22").words


def test_a_late_line_is_moved_to_its_own_sides_phase():  # C1.2
    game = start("--army gmd --majority 447 --first enemy")
    game("next rally")
    assert 'game next "Defensive Fire"' in game("radio-contact --dice 3,3").words


def test_a_second_choice_of_dare_death_squads_is_refused_once_play_has_begun():  # 18.6
    game = start("--army gmd")
    game.play(f"designate gmd 11x337 --ids A,K --salt {SALT}", "next movement")
    assert "18.6" in game("designate gmd 11x337 --ids B,C", 3).words


def test_targets_of_the_wrong_army_bring_up_who_is_firing():
    game = start("--army gmd --vs other")
    game("next defensive")
    assert "fire gmd ..." in game("fire 447 337 at 467", 2).words


def test_a_call_to_a_battery_that_is_lost_is_warned_of():  # C1.2
    game = start("--army gmd --majority 337")
    game("battery-access --drawn red")
    assert "is lost" not in game.warnings("radio-contact --dice 2,2")
    game("battery-access --drawn red")
    assert "is lost" in game.warnings("radio-contact --dice 2,2")


def test_each_side_may_have_a_leader_of_the_same_kind():
    game = start("--army gmd --vs japanese --elr 2")
    inputs = game("fire gmd 537 9-1 at 447 9-1 range 1 --json").json["inputs"]
    assert (inputs["leader"], "9-1" in str(inputs["at"])) == ("9-1", True)
