"""What `done` warns of, and the stacks that are broken up as movement ends."""

import pytest

POCKET = {"size": "1x8", "pla": {"0103": "1-8"}, "bases": "0106"}


def warnings(table):
    """The rules that a first `done` cites, if it leaves the phase open."""
    phase = table.state.phase
    if table("done").state.phase != phase:
        return []
    return [text.rpartition("(")[2].rstrip(")") for text in table.said[:-1]]


@pytest.mark.parametrize(("turn", "rules"), [(15, ["11.3"]), (16, [])])
def test_isolation_is_warned_of_only_while_there_is_time_to_starve(table, turn, rules):
    assert warnings(table(kmt={"0102": "4-6"}, turn=turn, **POCKET)) == rules


@pytest.mark.parametrize(
    ("stack", "turn", "rules"),
    [("4-6+supply", 1, []), ("4-6+supply", 2, ["11.3"]), ("4-6", 2, [])],
)
def test_combat_warns_of_starving_now_if_an_attack_could_open_a_route(table, stack, turn, rules):
    assert warnings(table(kmt={"0102": stack}, **POCKET).to("KMT Combat", turn=turn)) == rules


@pytest.mark.parametrize(("units", "rules"), [(4, []), (5, ["6.1.A"])])
def test_a_fortress_that_is_being_built_excuses_four_units_and_no_more(table, units, rules):
    table = table(kmt={"0404": "1-6+" * units + "supply"})
    assert warnings(table("fortify 0404")) == rules


def test_a_stack_that_breaks_two_rules_is_warned_of_once(table):
    assert warnings(table(kmt={"0404": "1-6:honan+1-6:honan+1-6:peking"})) == ["6.1.A"]


def test_a_cp_may_be_given_up_to_mend_a_stack_that_is_too_large(table):
    table = table(kmt={"0404": "1-6+1-6+cp"})("done; done")
    assert table.lines == ["lose h1", "lose h2", "lose cp1"]
    assert table("lose cp1").state.phase == "KMT Combat"
