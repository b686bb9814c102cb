"""Leave to pass, guerrillas on the move, and what a saved game says that it has entered."""

import pytest


@pytest.fixture
def war(new_game):
    table = new_game("--scenario 1937", at=(1937, "events"))
    table("next operations")  # Japan, the KMT, the CCP
    return table


def test_an_army_with_leave_neither_stops_nor_fights(war):
    assert "--leave chihli" in war.warnings("march kmt honan chihli shantung")
    assert "12.2" not in war.warnings("march kmt honan chihli shantung --leave chihli")
    assert war.rules("march kmt honan chihli shantung --leave chihli") == ["13.1"]
    assert "13.1" not in war.rules("march kmt honan chihli --leave chili")
    war.holds(control__Chihli="japan")


def test_leave_opens_one_province_to_a_retreat_and_to_reach(war):
    closed = war.outcome("retreat kmt honan")["provinces"]
    opened = war.outcome("retreat kmt honan --leave shensi")["provinces"]
    assert set(opened) - set(closed) == {"Shensi"}
    assert "fight in Chihli" in war("reach kmt honan").words
    assert "fight in Chihli" not in war("reach kmt honan --leave chihli").words


def test_guerrillas_stop_a_march_through_the_armys_own_province(war):  # 12.2
    assert "unless CCP lets it pass" in war.warnings("march kmt hupeh anhwei kiangsu")
    assert "12.2" not in war.warnings("march kmt hupeh anhwei kiangsu --leave anhwei")
    assert "12.2" not in war.warnings("march ccp hupeh anhwei kiangsu --leave anhwei,kiangsu")


def test_guerrillas_shorten_a_reach_unless_they_give_leave(war):  # 12.2
    stops = "guerrillas stop it in"
    assert "Anhwei" in war("reach kmt hupeh").words.partition(stops)[2].partition("though")[0]
    after = war("reach kmt hupeh --leave anhwei").words.partition(stops)[2]
    assert "Anhwei" not in after.partition("though")[0]
    assert stops not in war("reach ccp shensi").words


def test_a_minor_gives_no_leave(war):
    assert "15.1" in war("march kmt honan shansi shensi --leave shansi", 3).words
    assert "a minor never gives it" in war.warnings("retreat kmt honan --leave shansi")


def test_leave_is_not_both_given_and_refused(war):
    assert "both --hostile" in war("march kmt honan chihli --leave chihli --hostile chili", 2).words


def test_a_guerrilla_march_says_what_it_moved_and_whom_it_passed_over(war):
    words = war("march ccp honan anhwei --guerrilla").words
    assert "guerrillas in Honan: 10 to none" in words
    assert "guerrillas in Anhwei: 10 to 10+10" in words
    assert "passes over KMT" in words
    war.play("undo", "next")
    assert "passes over" not in war("march ccp honan anhwei --guerrilla").words


def test_the_line_offered_for_a_guerrilla_march_has_the_real_armies(war):
    war("guerrillas honan:7+9")
    words = war("march ccp honan anhwei --guerrilla").words
    assert "`guerrillas honan:9 anhwei:10+7`" in words
    war.holds(guerrillas__Honan=[7, 9])
    assert "none in Hupeh and 7+9 in Honan" in war("march ccp hupeh honan --guerrilla").words


def test_the_line_offered_for_a_revolt_names_the_real_garrison(war):
    assert "`revolt hunan kmt:FACTORS`" in war("revolt hunan").words
    assert "`revolt chahar`" in war("revolt chahar --without garrison").words


def test_asking_where_guerrillas_may_go_is_answered_and_begins_no_phase(war):
    assert war.outcome("place-guerrillas")["allowed"]
    war("guerrillas hunan:1+1+1+1")
    assert war.outcome("place-guerrillas")["allowed"] == []
    war.holds(phasing=1)


def test_building_beyond_the_named_armies_capacity_is_warned_of(new_game):
    table = new_game("--roster", at=(1927, "production"))
    assert not table.warnings("produce kmt kwangtung:4 --named kmt1")  # 11 and 4 make 15
    warnings = table.warnings("produce kmt kwangsi=6:5 --named kmt2")
    assert "kmt2 can take 4 of the 5 factors, as an army holds 15 (3.1)" in warnings
    table("undo")
    assert "3.1" not in table.warnings("produce kmt kwangsi=6:5+army --named kmt2")


@pytest.mark.parametrize(("turn", "famine"), [(3, []), (2, ["Kiangsi"])])
def test_the_final_count_has_famine_only_before_the_year_is_out(new_game, turn, famine):
    table = new_game("--scenario 1937", at=(1937, "operations", turn))
    table.play(f"set end {turn}/1937", "set famine kiangsi", "next")
    table.holds(over=True)
    assert table("victory --json").json["inputs"]["famine"] == famine


@pytest.mark.parametrize(
    ("line", "cure"), [("fund 2", "fund kmt 2"), ("battle 9 4 honan", "kmt:9")]
)
def test_while_allies_operate_a_bare_number_is_asked_whose_it_is(new_game, line, cure):  # 12.3
    table = new_game("--scenario 1926")
    table.play("ally kmt sun", "next operations --seed 1")
    while len(table.game.ledger.operating) < 2:
        table("next")
    assert f"both operating, so say whose this is, as in {cure}" in table(line, 2).words
