"""What a match begins with: a scenario's terms, and what is made of an owner's position."""

from collections import Counter

import pytest

from chinawar.errors import BadInput

COMMANDS = ("honan", "peking", "shansi", "ningsia", "yangtze")


@pytest.mark.parametrize(("name", "turns", "needed"), [("manchuria", 5, 23), ("campaign", 16, 47)])
def test_a_scenarios_length_and_victory_level(scenario, name, turns, needed):
    state = scenario(name).state
    assert (state.last_turn, state.needed) == (turns, needed)


def test_the_spares_are_what_the_board_leaves_of_the_counter_mix(table):
    state = table("PLA Movement", turn=10, pla={"0505": "1-8+2-10", "0506": "gun"}).state
    spares = Counter(state.counters[name].counter for name in state.spare)
    assert spares == {"1-8": 43, "2-10": 21, "4-1-6": 1}


def test_an_inverted_gun_rests_for_one_turn(table):
    entries = {"kmt": {"0505": "1-6"}, "pla": {"0504": "gun:first+1-8"}, "bases": "0502"}
    table = table("PLA Combat", turn=12, inverted=["first"], **entries)
    assert table.refusal("attack 0505 gun1") == {"16.6.A"}
    assert "gun1 4-1-6 resting" in str(table.match.view("pla"))
    assert "attack 0505 gun1" in table.to("PLA Combat", turn=13).lines
    assert "resting" not in str(table.match.view("pla"))


def test_a_lost_hq_returns_a_turn_later(table):
    entries = {"kmt": {"0505": "1-6:honan"}, "cities": {"0909": "Lu 1"}, "hq_lost": ["honan"]}
    table = table(None, turn=5, **entries)
    assert (table.state.phase, dict(table.state.hq_due)) == ("KMT Movement", {"honan": 6})
    table.to("KMT Replacement", turn=6)("place hhq lu")
    assert (table.at["hhq"], dict(table.state.hq_due)) == ("0909", {})


def test_the_game_has_four_good_leaders(table):
    entries = {"kmt": {"0505": "1-6"}, "turn": 5}
    assert table(leaders=dict.fromkeys(COMMANDS[:4], 1), **entries).state.leaders == COMMANDS[:4]
    with pytest.raises(BadInput, match="only 4"):
        table(leaders=dict.fromkeys(COMMANDS, 1), **entries)


def test_a_leader_of_0_or_of_a_lost_hq_is_no_good_leader(table):
    leaders = {"honan": 1, "peking": 0, "shansi": 1}
    table = table(kmt={"0505": "1-6"}, leaders=leaders, hq_lost=["shansi"])
    assert table.state.leaders == ("honan",)


def test_a_unit_with_no_command_takes_its_stacks_or_else_its_zones(table):
    table = table(kmt={"0505": "hq:peking+3-6", "0707": "2-6"}, zones={"shansi": "0101..1210"})
    assert table.at == {"phq": "0505", "p1": "0505", "s1": "0707"}


def test_there_are_eight_guerrillas(table):
    entries = {"rails": ["0201..0210"], "guerrillas": "0201..0207", "pla": {"0309": "1-8"}}
    table = table("PLA Guerrillas", bases="0409", **entries)("guerrilla 0208")
    assert table.refusal("guerrilla 0209") == {"15.5.B"}


def test_there_are_five_fortress_counters(table):
    table = table(kmt={"0505": "supply", "0707": "supply"}, forts="0201..0204")
    assert table("fortify 0505").refusal("fortify 0707") == {"10.5.B"}
