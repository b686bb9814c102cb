"""What a saved game makes of whose OP Phase it is: short lines, funding, and single attacks.

The KMT's CER is +1, so its 4 inflicts 30%. Wu's 4 inflicts 25% (13.5).
"""

import pytest


@pytest.fixture
def table(new_game):
    table = new_game("--scenario 1926 --roster", at=(1926, "production"))
    table("next operations")  # minors arise; then the KMT, Wu, Chang, Feng, Sun
    return table


@pytest.fixture
def war(new_game):
    table = new_game("--scenario 1937 --roster", at=(1937, "events"))
    table("next operations")  # Japan, the KMT, the CCP
    return table


def next_battles(table, line):
    steps = table(f"{line} --json").json["now"]
    return [step["text"].strip() for step in steps if step["text"].startswith("next: ")]


def test_bare_factors_are_the_operating_factions_and_the_holders(table):
    table("battle 30 10 honan --dice 4,4")
    table.holds(factors__kmt=32 - 3, factors__wu=40 - 9, control__Honan="kmt")


def test_a_minor_defends_without_being_named(table):
    table("battle 20 kiangsi --dice 3,4,4")  # it has half of Kiangsi's 4, and a CER of 0
    table.holds(factors__kmt=32 - 1, minors__Kiangsi=None, control__Kiangsi="kmt")


def test_a_factions_garrison_has_to_be_given(table):
    assert "defending" in table("battle kmt:20 --province honan", 2).words.lower()


def test_bare_factors_are_not_guessed_where_guerrillas_could_be_meant(war):
    war("battle japan:20 10 honan --dice 3,4", 2)
    war("battle japan:20 10 hupeh --dice 3,3")  # it has no guerrillas
    war.holds(factors__kmt=200 - 6)


def test_allies_have_to_say_which_of_them_is_meant(new_game):
    table = new_game("--scenario 1926")
    table.play("ally kmt wu", "set phase events", "next operations")
    for line in ("fund 2", "battle 20 sun:10 fukien", "battle kmt:20 10 honan"):
        table(line, 2)
    table.holds(funded={}, factors__kmt=32, factors__wu=40)


def test_funding_is_the_operating_factions_until_a_later_one_draws_supply(table):
    table.play("fund 2", "supply wu honan=3 1", "fund 1")
    table.holds(phasing=2, funded={"kmt": 2, "wu": 1})


@pytest.mark.parametrize(("faction", "armies"), [("japan", 9), ("ccp", 4 + 6)])
def test_a_faction_funds_only_the_armies_that_it_has_with_its_guerrillas(war, faction, armies):
    assert "to fund" not in war.warnings(f"fund {faction} {armies}")
    assert f"only {armies} armies to fund" in war.warnings(f"fund {faction} {armies + 1}")


def test_one_rp_pays_for_one_attacker_in_the_whole_phase(table):
    table("fund 1")
    assert not table.warnings("battle kmt1 wu1 honan --dice 4,4")
    assert "too little for 2 armies" in table.warnings("battle kmt2 wu2 hupeh --dice 4,4")


def test_armies_listed_by_their_factors_each_need_funding(table):
    table("fund 1")
    assert "too little for 2 armies" in table.warnings("battle kmt:10+10 wu:10 honan --dice 4,4")


def test_a_garrison_may_be_attacked_again_by_a_later_faction(table):
    table("battle kmt:1 sun:10 fukien --dice 4,4")
    assert "attacked already" not in table.warnings("battle wu:1 sun:10 fukien --dice 4,4")
    table.holds(phasing=2, control__Fukien="sun")


@pytest.mark.parametrize(
    ("first", "is_spent"),
    [("", True), ("--then chang:2 --province honan", True), ("--then chang:2", False)],
)
def test_an_army_attacks_again_only_where_a_second_defender_may_be_waiting(table, first, is_spent):
    table(f"battle kmt1 wu:4 {first} --dice 4,4")
    warnings = table.warnings("battle kmt1 chang:2 --dice 4,4")
    assert ("kmt1 attacked already" in warnings) is is_spent


@pytest.mark.parametrize(
    ("forces", "offered"),
    [
        ("kmt:30 wu:10 --then chang:5", ["next: battle kmt:27 chang:5 --uncontrolled"]),
        ("kmt1 wu:4", []),
        ("kmt1 wu:40 --then chang:5", []),  # the KMT loses 10 to 3
    ],
)
def test_a_next_battle_is_offered_once_to_a_winner_with_a_defender_left(table, forces, offered):
    assert next_battles(table, f"battle {forces} --dice 4,4") == offered


def test_a_beaten_army_stays_trapped_until_it_has_somewhere_to_go(table):
    table.play("set trapped wu", "retreat wu kwangtung")  # among Sun, the KMT and minors
    table.holds(trapped=["wu"])
    table("retreat wu kwangtung --leave kwangsi")
    table.holds(trapped=[])


@pytest.mark.parametrize(
    ("line", "is_late"),
    [("set phase initiative", False), ("show", False), ("fund 1", True), ("next", True)],
)
def test_the_special_option_is_open_until_somebody_operates(table, line, is_late):
    table(line)
    assert ("out of sequence" in table.warnings("special-option chang")) is is_late


def test_guerrillas_turn_regular_in_the_ccps_phase_and_not_after_it(war):
    war.play("special-option ccp", "next")  # the KMT, the CCP, Japan
    assert "14.1" not in war.warnings("convert guerrilla:10 honan")
    war.holds(guerrillas__Honan=None, guerrillas__Anhwei=[10], factors__ccp=50, unplaced=0)
    war("next")
    assert "which is over (14.1)" in war.warnings("convert guerrilla:10 anhwei")


def test_regulars_turn_guerrilla_in_anybodys_phase_and_join_those_there(war):
    war.play("special-option ccp", "next", "next", "guerrillas kansu:3")
    assert "14.1" not in war.warnings("convert ccp1 kansu")
    war.holds(guerrillas__Kansu=[3, 10], factors__ccp=40 - 10, treasury__ccp=10)


def test_a_conversion_needs_its_army(war):
    assert "army" in war("convert --province honan", 2).words.lower()


def test_guerrillas_that_shrink_do_not_account_for_factors_waiting_to_be_placed(war):
    war.play("set unplaced 5", "guerrillas honan:8")
    war.holds(unplaced=5)


def test_guerrillas_who_turn_regular_begin_the_ccps_phase(new_game):  # 14.1
    table = new_game("--scenario 1937")
    table.play("next operations --seed 2", "fund japan 1", "convert guerrilla:10 anhwei")
    assert [faction.value for faction in table.game.ledger.operating] == ["ccp"]
