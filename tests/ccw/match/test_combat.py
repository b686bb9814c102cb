"""Sections 9, 11.4, 13.5 and 16 to 18 in a match. Each roll is chosen from the stand-in tables."""

import pytest

STRONG = {"0505": "4-6+2-6+supply"}


def test_an_attack_with_no_units_offers_them(table):
    table = table("KMT Combat", kmt=STRONG | {"0604": "1-6"}, pla={"0504": "2-10"})
    table("attack 0504")
    assert "h1 (4-6 in 0505), h2 (2-6 in 0505) and h3 (1-6 in 0604)" in table.said[0]
    assert table("with h1 0604", dice=[1, 3]).match.verdicts[1].outcome.attack == 5


def test_one_supply_unit_feeds_two_attacks_and_returns(table):
    kmt = {"0505": "4-6+supply", "0605": "4-6+supply"}
    table = table("KMT Combat", kmt=kmt, pla={"0504": "1-8", "0706": "1-8"}, bases="1101")
    table("attack 0504 h1; attack 0706 h2", dice=[1, 1, 1, 1])("done")
    assert table.state.dead == ("sup1",)
    assert table.to("KMT Movement").at["sup1"][2:] == "10"


def test_the_player_may_name_the_supply_unit(table):
    table = table(
        "KMT Combat", kmt=STRONG | {"0507": "supply", "0509": "supply"}, pla={"0504": "1-8"}
    )
    assert table.refusal("attack 0504 h1 sup3") == {"11.4.1.A"}
    assert table("attack 0504 h1 sup2", dice=[1, 1]).state.doings.fed == ("sup2",)


def test_ningsias_supply_goes_for_good(table):
    kmt = {"0505": "4-6:ningsia+supply:ningsia"}
    table = table("KMT Combat", kmt=kmt, pla={"0504": "1-8"}, cities={"0505": "Ningsia 3"})
    assert table("attack 0504 x1", dice=[1, 1])("done").state.gone == ("xsup",)


@pytest.mark.parametrize(("ruling", "fed"), [("yes", ("sup1",)), ("no", ())])
def test_after_a_defection_others_may_attack_the_hex(table, ruling, fed):
    rulings = [f"defection-spends-supply={ruling}"]
    table = table("KMT Combat", rulings, kmt=STRONG, pla={"0504": "1-8"})
    assert table("attack 0504 h1", dice=[6]).state.doings.fed == fed
    assert table.lines == ["attack 0504 h2", "done"]


def test_the_owner_chooses_an_exchanges_losses(table):
    table = table("KMT Combat", kmt=STRONG, pla={"0504": "2-10"})("attack 0504 all", dice=[1, 3])
    assert table.lines == ["lose h1", "lose h2"]
    assert table("lose h2").lines == ["advance h1", "hold"]
    assert table("advance").at == {"h1": "0504", "sup1": "0504"}


def test_losses_go_on_until_the_debt_is_met(table):
    pla = {"0504": "1-8+1-8", "0604": "1-8+2-10", "0404": "1-8+1-8"}
    table = table("PLA Combat", kmt={"0505": "2-6"}, pla=pla, bases="0502")
    table("attack 0505 all", dice=[3])  # 3-1, and row 2 is an exchange
    assert "lose r2" in table("lose r1").lines
    assert "hold" in table("lose r2").lines


def test_the_defender_chooses_his_retreat_and_adds_nothing_there(table):
    kmt = STRONG | {"0402": "4-6+supply"}
    table = table("KMT Combat", kmt=kmt, pla={"0504": "2-10", "0503": "1-8"})
    table("attack 0504 h1 h2", dice=[1, 4])
    assert (table.match.waiting, table.lines) == (("pla",), ["retreat r1 0503", "retreat r1 0603"])
    table("retreat 0503")("hold")("attack 0503 h3", dice=[1, 6])
    assert table.match.verdicts[1].outcome.defense == 1
    assert set(table.state.dead) == {"r1", "r2"}


def test_an_attacker_retreats_with_his_hq_and_supply(table):
    table = table("KMT Combat", kmt={"0505": "2-6+hq+supply"}, pla={"0504": "2-10"})
    table("attack 0504 h1", dice=[1, 2])("retreat 0506")
    assert [table.at[name] for name in ("h1", "hhq", "sup1")] == ["0506"] * 3


def test_a_surrounded_stack_is_lost_with_its_hq_which_returns_two_turns_on(table):
    entries = {"kmt": {"0505": "1-6+hq+supply", "0909": "1-6"}, "leaders": {"honan": 1}}
    entries |= {"pla": {"0504": "2-10", "0506": "1-8"}, "cities": {"0909": "Lu 1"}}
    table = table("PLA Combat", bases="0502", **entries)("attack 0505 all", dice=[5])("hold")
    assert (set(table.state.dead), table.state.leaders) == ({"h1", "hhq", "sup1"}, ())
    table.to("KMT Replacement", turn=2)
    assert (table.refusal("place hhq lu"), table.refusal("place h1 lu")) == ({"13.5.C"}, {"19.1.B"})
    assert table.to("KMT Replacement", turn=3)("place hhq lu; place h1 lu").at["h1"] == "0909"


def test_a_friend_is_displaced_if_there_is_no_free_hex(table):
    table = table(
        "KMT Combat",
        size="1x6",
        kmt={"0105": "4-6+2-6+supply"},
        pla={"0104": "2-10", "0103": "1-8+1-8"},
    )
    table("attack 0104 all", dice=[1, 4])
    assert table.lines == ["displace r2 0102", "displace r3 0102"]
    table("displace r3 0102")
    assert [table.at[name] for name in ("r1", "r2", "r3")] == ["0103", "0103", "0102"]


def test_the_pla_escapes_two_hexes(table):
    table = table("KMT Combat", kmt=STRONG | {"0503": "1-6"}, pla={"0504": "2-10"})
    table("attack 0504 h1 h2", dice=[1, 4])
    assert "retreat r1 0304" in table.lines
    assert table.refusal("retreat r1 0403") >= {"17.1.2"}


def test_a_fortress_need_not_be_left(table):
    pla = {"0504": "2-10+2-10", "0604": "2-10"}
    table = table("PLA Combat", kmt={"0505": "1-6"}, pla=pla, forts="0505", bases="0502")
    table("attack 0505 all", dice=[5])("stay")
    assert (table.at["h1"], table.lines) == ("0505", ["done"])


def test_a_stack_with_no_hq_is_attacked_unit_by_unit(table):
    entries = {"kmt": {"0505": "1-6:honan+3-6:honan"}, "hq_lost": ["honan"], "bases": "0502"}
    table = table("PLA Combat", pla={"0504": "2-10+2-10", "0604": "2-10"}, **entries)
    assert table.refusal("attack 0505 r1") == {"16.3.2b"}
    table("attack 0505:h1 r1 r2", dice=[6])
    assert ("h1" in table.at, table.lines) == (False, ["attack 0505 r3", "done"])


def test_a_first_capture_earns_a_unit_that_cannot_attack(table):
    entries = {"cities": {"0505": "Lu 4"}, "kmt": {"0506": "1-6"}, "bases": "0502"}
    table = table("PLA Combat", pla={"0504": "2-10+2-10"}, **entries)
    table("attack 0505 all", dice=[6])("advance")
    there = [name for name in table.at if table.at[name] == "0505"]
    assert [table.state.counters[name].counter for name in there] == ["2-10"] * 3
    assert (table.state.points["pla"], table.lines) == (4, ["done"])
    assert len(table.to("PLA Movement")("done; done").lines) == 3


def test_a_stack_advances_over_a_border_with_its_hq(table):
    zones = {"honan": "0101..0410", "peking": "0501..1210"}
    table = table("KMT Combat", kmt={"0404": "4-6+4-6+hq+supply"}, pla={"0504": "1-8"}, zones=zones)
    assert set(table("attack 0504 all", dice=[1, 6])("advance").at.values()) == {"0504"}


def test_a_second_capture_earns_none(table):
    entries = {"cities": {"0505": "Lu 4"}, "captured": "0505", "bases": "0502"}
    table = table("PLA Combat", pla={"0504": "2-10+2-10"}, **entries)
    assert len(table("attack 0505 all", dice=[6])("advance").at) == 2


def test_a_base_is_entered_by_combat_and_its_marker_returns_next_turn(table):
    table = table("KMT Combat", kmt=STRONG, bases="0503 1101", pla={"1101": "1-8"})
    table("attack 0504 h1", dice=[1, 4])("advance h1; advance sup1")
    table.to("KMT Movement", turn=2)("move sup1 0506").to("KMT Combat")
    table("attack 0503 h1", dice=[1, 4])("hold")
    assert table.state.bases == ("1101",)
    assert table.to("PLA Reinforcement").refusal("base 1102") == {"19.5"}
    assert table.to("PLA Reinforcement", turn=3)("base 1102").refusal("place 1-8 1102") == {
        "19.5.1.B"
    }


def test_a_unit_hunts_guerrillas_or_attacks_regulars(table):
    entries = {"kmt": STRONG, "pla": {"0504": "1-8"}, "guerrillas": "0506 0605"}
    hunting = table("KMT Combat", **entries)("suppress 0506 h1", dice=[3])
    assert hunting.state.guerrillas == ("0605",)
    assert hunting.refusal("attack 0504 h1") == {"18.0.B"}
    assert hunting("suppress 0605", dice=[1]).refusal("suppress 0605") == {"18.2.A"}
    fighting = table("KMT Combat", **entries)("attack 0504 h1", dice=[1, 1])
    assert fighting.refusal("suppress 0506 h1") == {"18.0.B"}
    assert fighting("suppress 0506", dice=[1]).match.verdicts[1].outcome.strength == 2


@pytest.mark.parametrize("line", ["retreat 0103", "retreat r1 0103; retreat r2 0103"])
def test_a_line_may_name_the_retreat_that_it_leaves_no_choice_about(table, line):
    kmt, pla = {"0105": "4-6+2-6+supply"}, {"0104": "1-8+1-8"}
    table = table("KMT Combat", size="1x6", kmt=kmt, pla=pla)
    table("attack 0104 all", dice=[1, 4])(line)
    assert (table.at["r1"], table.at["r2"]) == ("0103", "0103")


def test_a_loss_too_small_to_spare_the_rest_is_pointed_out(table):  # 16.7
    table = table("PLA Combat", kmt={"0505": "4-6+4-6"}, pla={"0504": "2-10+1-8"}, bases="0502")
    table("attack 0505 all", dice=[4])  # the stand-in's 1-3 column halves the attacker
    small = next(name for name, unit in table.state.counters.items() if unit.counter == "1-8")
    advice = [step.text for step in table.match.view("pla").advice]
    assert advice[1:] == [f"If {small} goes, so must all the rest."]


def test_a_retreat_to_one_hex_takes_as_many_as_it_holds(table):  # 6.2.A, 17.1.2
    pla = {"0504": "1-8+1-8", "0604": "1-8"}
    table = table("PLA Combat", kmt={"0505": "3-6"}, pla=pla, bases="0502")
    table("attack 0505 all", dice=[2])("retreat 0603")
    assert [*table.at.values()].count("0603") == 2


def test_hunters_may_be_picked_on_the_page(table):  # 18.0
    match = table("KMT Combat", kmt=STRONG, guerrillas="0506").match
    assert [order.line for order in match.choices_of("kmt", "h1")] == ["suppress 0506 h1"]
    assert [order.piece for order in match.choices_of("kmt") if order.place] == ["h1 h2"]
    tokens = [token for stack in match.view("kmt").board().tokens.values() for token in stack]
    assert {token.name for token in tokens if token.ready} == {"h1", "h2"}
