"""Orders as they are typed, what each seat sees, and the referee's corrections."""

import json
from contextlib import nullcontext

import pytest

from chinawar import Match
from chinawar.errors import BadInput
from chinawar.matches import evolve
from chinawar.testing import run

ARMIES = "wu1:5@Honan wu2:5@Honan sun1:5@Kiangsu"


@pytest.mark.parametrize(
    "line",
    [
        "move wu1 wu2 chihli",
        "MARCH Wu1 and Wu2 to Chili",
        "move wu1,wu2 into chihli",
        "mov wu1+wu02 chihli",
        "move chihli with wu1, wu2",
    ],
)
def test_an_order_is_read_in_any_spelling(table, line):
    assert table(ARMIES, "wu")(line).at == {"wu1": "Chihli", "wu2": "Chihli", "sun1": "Kiangsu"}


def test_a_guerrilla_army_may_be_named_in_full(table):
    assert table("ga1:5@Honan", "ccp")("move guerrilla1 hupeh").at == {"ga1": "Hupeh"}


@pytest.mark.parametrize(
    ("line", "fault"), [("move wu3 hupeh", "no army wu3"), ("move wu1 atlantis", "atlantis")]
)
def test_an_unknown_name_is_bad_input(table, line, fault):
    with pytest.raises(BadInput, match=fault):
        table(ARMIES, "wu")(line)


def test_a_seat_that_is_not_awaited_is_told_who_is(table):
    (reason,) = table(ARMIES, "wu").reasons("move sun1 yunnan", "sun")
    assert "waiting for wu" in reason.text


def test_a_seat_sees_no_trace_of_anothers_strength_or_spending(table):
    match = table(ARMIES, "wu")("transfer wu1 wu2; move wu2 hupeh; ask sun").match
    own, other = (match.view(seat).state for seat in ("wu", "sun"))
    assert [army["factors"] for army in match.view("sun").to_json()["armies"]] == [None, None, 5]
    assert [(army.paid, army.shifted) for army in other.pieces] == [(0, 0)] * 3
    assert (list(own.said), list(other.said)) == (["wu"], [])


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ("pieces.wu1.factors 10", ""),
        ("pieces.wu1.factors 11", "at most 10"),
        ("pieces.wu1.province Atlantis", "must be in a province"),
        ("pieces.wu1.name wu2", "two armies are named wu2"),
    ],
)
def test_a_correction_must_leave_a_sound_position(tmp_path, monkeypatch, change, fault):
    monkeypatch.chdir(tmp_path)
    assert run("game new warlords m.game --match --scenario 1916 --seed 1").status == 0
    result = run(f"game set {change} --reason r --game m.game")
    assert (result.status != 0) is bool(fault)
    assert fault in "".join(result[1:])


@pytest.mark.parametrize(("bands", "is_sound"), [(10, True), (11, False)])
def test_a_position_has_at_most_ten_guerrilla_armies(table, bands, is_sound):  # 14.1
    armies = " ".join(f"ga{n}:1@Honan" for n in range(1, bands + 1))
    state = table(f"{armies} japan1:20@Korea", "ccp").match.view("referee").state
    with nullcontext() if is_sound else pytest.raises(BadInput, match="only 10"):
        state.check()


def test_a_match_does_not_go_on_with_a_province_that_the_map_lacks(position):
    match = position(ARMIES, "wu")
    renamed = match._state.control.without("Sikang") | {"Tibet": None}
    with pytest.raises(BadInput, match="province map"):
        Match(match._setting, evolve(match._state, control=renamed))


@pytest.mark.parametrize(
    ("armies", "order", "rule", "words"),
    [
        ("wu1:5@Honan", "move wu1 hupeh", "1.5", "you will lose Honan"),
        ("wu1:5@Honan sun1:5@Hupeh", "move wu1 hupeh", "13.2", "dice in Hupeh"),
        ("wu1:5@Honan sun1:5@Hupeh", "ask sun", "12.2", "Wu asks leave"),
        ("wu1:10@Honan sun1:9@Hupeh", "move wu1 hupeh; done", "13.6", "beaten in Hupeh"),
        ("wu1:10@Honan sun1:5@Hupeh sun2:5@Hupeh", "move wu1 hupeh; done", "13.5", "3 factors"),
        ("wu1:10@Honan ccp1:5@Hupeh", "move wu1 hupeh; done", "14.4", "Wu attacks in Hupeh"),
        ("wu1:1@Honan wu2:1@Hupeh wu3:1@Anhwei", "move wu1 hupeh; done", "17.5", "Anhwei or Hupeh"),
    ],
)
def test_the_seat_that_must_decide_is_told_what_is_at_stake(table, armies, order, rule, words):
    after = table(armies, "wu")(order, dice=[5, 4] if rule in ("13.5", "13.6") else None)
    assert words in dict(after.match.view(after.waiting[0]).advice)[rule]


def test_the_map_draws_the_matchs_own_board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("game new warlords m.game --match --scenario 1916 --seed 1").status == 0
    assert run('game order "raise honan" --seat wu --game m.game').status == 0
    drawn = json.loads(run("warlords map --json --game m.game").out)
    assert {"Honan:2", "Hupeh:1"} <= {*drawn["inputs"]["armies"]}
