"""Who bears a battle in a saved game: which faction pays for the province, and which army bleeds.

The dice that matter fall on the rulebook's two cells: a 4 is 25%, and a 5 is 30% (13.5).
"""

import pytest


@pytest.fixture
def table(new_game):
    return new_game("--scenario 1926 --roster", at=(1926, "operations"))


@pytest.fixture
def war(new_game):
    return new_game("--scenario 1937", at=(1937, "operations"))


def next_line(table, line):
    steps = table(f"{line} --json").json["now"]
    (text,) = (step["text"] for step in steps if step["text"].startswith("next: "))
    return text.removeprefix("next: ").strip()


def test_a_guest_pays_nothing_for_a_province_whose_holder_is_gone(table):
    table("battle sun:30 wu:10 --then feng:5 --province honan --dice 5,4")
    table("battle sun:27 feng:5 --province honan --dice 5,3")
    table.holds(control__Honan="sun", points__feng=3 - 1, points__sun=2 + 1 + 2)


def test_a_guest_pays_nothing_for_its_hosts_province(table):
    words = table("battle sun:30 chang:10 --province honan --dice 5,4").words
    assert "if Wu has left Honan" in words
    table.holds(control__Honan="wu", points__chang=4 - 1, points__wu=5, points__sun=2 + 1)


def test_a_typed_controller_outranks_a_vacant_province(table):
    table("battle sun:30 chang:10 --province hunan --controller chang --dice 5,4")
    table.holds(control__Hunan="sun", points__chang=4 - 2)


@pytest.mark.parametrize(
    ("there", "fought", "left"),
    [
        ("7+9", "7", [4, 9]),
        ("7+3+4", "7", [4, 3, 4]),
        ("9+5+2", "2+5", [9, 2, 2]),
        ("9+5+2", "7", [9, 2, 2]),  # a total that only 5 and 2 make
        ("3+9", "3", [9]),
    ],
)
def test_only_the_guerrillas_that_fought_take_losses(war, there, fought, left):
    war(f"guerrillas hunan:{there}")
    war(f"battle kmt:30 guerrilla:{fought} --province hunan --dice 4,1")  # our 10% of 30
    war.holds(guerrillas__Hunan=left)


@pytest.mark.parametrize("there", [[6, 9], [6, 1, 5, 2]])
def test_the_game_asks_if_it_cannot_tell_which_guerrillas_fought(war, there):
    armies = "+".join(map(str, there))
    war(f"guerrillas hunan:{armies}")
    words = war("battle kmt:30 guerrilla:7 --province hunan --dice 4,1").words
    assert f"left, of {armies}: `guerrillas hunan:FACTORS`" in words
    war.holds(guerrillas__Hunan=there)


@pytest.mark.parametrize("scenario", ["", "--scenario 1937"])
def test_guerrillas_join_a_defence_without_an_alliance(war, scenario):
    line = f"battle japan:20 kmt:10+guerrilla --province honan --dice 3,3 {scenario}"
    assert not war.warnings(line)


@pytest.mark.parametrize(
    "forces", ["kmt:10+guerrilla:10 japan:20", "japan:20 kmt:10+ccp:2+guerrilla:10"]
)
def test_other_joint_forces_need_an_alliance(war, forces):
    line = f"battle {forces} --province honan --dice 3,3"
    assert "18.4" in war(f"{line} --scenario 1937", 3).words
    assert "KMT+CCP as allies" in war.warnings(line)


def test_the_next_battle_keeps_the_armies_names(table):
    line = next_line(table, "battle sun1+sun2+sun3 wu1 --then chang1 --province honan --dice 5,4")
    assert line == "battle sun1+sun2+sun3 chang1 --province honan --uncontrolled"
    table(f"{line} --dice 5,4")  # 30% of 27
    table.holds(roster__chang1=10 - 8, roster__wu1=10 - 9)


def test_the_next_battle_leaves_out_an_army_that_was_destroyed(table):
    table("army sun1:1 sun2:1 sun3:1 sun4:1 sun5:1")
    line = "battle sun1+sun2+sun3+sun4+sun5 wu:4 --then feng:2 --dice 5,4"  # Sun loses 1, Wu 2
    assert next_line(table, line).startswith("battle sun2+sun3+sun4+sun5 feng:2")


def test_names_that_are_only_a_part_of_the_force_stay_under_named(table):
    line = next_line(table, "battle sun:30 wu:10 --then chang:5 --named sun1 --dice 5,4")
    assert line == "battle sun:27 chang:5 --named sun1 --uncontrolled"


def test_an_army_that_retreated_there_is_named_and_loses_nothing(table):
    table("battle sun:30 wu1 --retreated wu2 --province honan --dice 5,4")
    table.holds(roster__wu1=10 - 9, roster__wu2=10)
    assert "wu2" in table("battle sun:9 wu2 --retreated wu2", 2).words


def test_the_minor_is_attacked_though_guerrillas_share_its_province(new_game):  # 13.1, 15.1
    table = new_game("--scenario 1926")
    table.play("set minors.Kiangsi 3 --add", "set control.Kiangsi none", "guerrillas kiangsi:2")
    assert table("battle kmt:20 kiangsi --seed 1 --json").json["inputs"]["defending"] == "minor:3"
