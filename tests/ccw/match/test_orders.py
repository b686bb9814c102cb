"""Orders as they are typed, refused and listed."""

import pytest

from chinawar.errors import BadInput, IllegalAction

STRONG = {"0505": "4-6+2-6+supply"}
FACING = {"kmt": STRONG, "pla": {"0504": "2-10"}}
BORDER = {"honan": "0101..0410", "peking": "0501..1210"}
EXCHANGE, ROUT = [1, 3], [1, 6]
"""No defection, and then a roll on the stand-in table."""


def lines_of(table, *units):
    return [order.line for order in table.match.choices_of(table.match.waiting[0], *units)]


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("move h1 h2 h3", "0707"),
        ("move h1 h2 san yuan", "0303"),
        ("move 0505 to sanyuan", "0303"),
    ],
)
def test_a_hex_is_named_by_its_town_or_a_unit_in_it(table, line, label):
    kmt = {"0505": "4-6+2-6", "0707": "1-6"}
    table = table(kmt=kmt, cities={"0303": "San Yuan 1"}, forts="0707")(line)
    assert (table.at["h1"], table.at["h2"]) == (label, label)


@pytest.mark.parametrize(("labels", "start"), [("letters", "B3"), ("doubled-letters", "AA3")])
def test_a_stack_is_named_by_a_lettered_hex(table, labels, start):
    goal = start.replace("3", "4")
    table = table(size="28x5", labels=labels, kmt={start: "4-6+2-6"})
    assert table(f"move {start} {goal}").at == {"h-1": goal, "h-2": goal}


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("move h9 0506", "there is no unit .h9."),
        ("move 5x 0506", "^(?!there is no unit).*5x"),
        ("move h1 r9", "r9 is not on the map"),
        ("fortify", "write it as `fortify HEX`"),
        ("fortify 0505 now", "write it as `fortify HEX`"),
        ("done now", "write it as `done`"),
    ],
)
def test_an_unreadable_order_is_told_its_fault(table, line, fault):
    with pytest.raises(BadInput, match=fault):
        table(kmt=STRONG)(line)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("move r1 0503", "r1 is the PLA's"),
        ("move phq 0506", "phq is not on the map"),
        ("attack 0504", "`attack` is no order of KMT Movement"),
        ("hold", "`hold` is asked for just after an attack has emptied a hex"),
        ("guerrilla 0504", "`guerrilla` is asked for between the PLA's moves and its Combat"),
    ],
)
def test_a_refusal_says_what_is_amiss(table, line, fault):
    with pytest.raises(IllegalAction, match=fault):
        table(hq_lost=["peking"], **FACING)(line)


def test_losses_come_before_any_other_order(table):
    table = table("KMT Combat", **FACING)("attack 0504 all", dice=EXCHANGE)
    assert table.refusal("done") == {"16.7"}


def test_an_order_out_of_turn_is_refused_unread(table):
    with pytest.raises(IllegalAction, match="waiting for kmt"):
        table(**FACING).match.play("pla", "move r99 nowhere")
    with pytest.raises(IllegalAction, match="the match is over"):
        table("Over", turn=16).match.play("pla", "done")


def test_another_order_renews_the_warning_of_done(table):
    table = table(kmt={"0505": "1-6+1-6+1-6", "0909": "1-6"})("done; move h4 0908; done")
    assert table.state.phase == "KMT Movement"
    assert table("done").lines == ["lose h1", "lose h2", "lose h3"]
    assert table("lose h1").state.dead == ("h1",)


def test_supply_enters_a_zoc_after_its_escort(table):
    table = table(kmt={"0507": "supply+4-6"}, pla={"0504": "1-8"})("move sup1 h1 0505")
    assert (table.at["h1"], table.at["sup1"]) == ("0505", "0505")


def test_all_the_attackers_may_follow_a_named_supply_unit(table):
    table = table("KMT Combat", **FACING | {"kmt": STRONG | {"0507": "supply"}})
    doings = table("attack 0504 sup2 all", dice=ROUT).state.doings
    assert (doings.attackers, doings.fed) == (("h1", "h2"), ("sup2",))


def test_attackers_in_any_order_make_the_attack_that_is_listed(table):
    table = table("KMT Combat", **FACING)
    assert table.match.play("kmt", "attack 0504 h2 h1", dice=ROUT) == table.match.play(
        "kmt", "attack 0504 h1 h2", dice=ROUT
    )


def test_an_hq_advances_behind_a_unit_though_it_is_named_first(table):
    table = table("KMT Combat", kmt={"0505": "4-6+hq+supply"}, pla={"0504": "1-8"})
    table("attack 0504 h1", dice=ROUT)("advance hhq h1")
    assert (table.at["h1"], table.at["hhq"]) == ("0504", "0504")


@pytest.mark.parametrize(
    ("kmt", "attackers", "advanced"),
    [
        ({"0404": "4-6+3-6+supply", "0405": "2-6"}, "h1 h2 h3", {"h1", "h2", "sup1"}),
        ({"0404": "4-6+3-6+supply+hq"}, "h1", {"h1"}),
    ],
)
def test_a_bare_advance_fills_the_hex_and_leaves_what_has_an_escort(
    table, kmt, attackers, advanced
):
    table = table("KMT Combat", kmt=kmt, pla={"0505": "1-8"})
    table(f"attack 0505 {attackers}", dice=ROUT)("advance")
    assert {name for name, label in table.at.items() if label == "0505"} == advanced


def test_a_bare_advance_takes_the_hq_that_lets_two_stack_over_a_border(table):
    kmt = {"0404": "4-6+1-6+hq", "0405": "4-6+supply"}
    table = table("KMT Combat", kmt=kmt, pla={"0505": "1-8"}, zones=BORDER)
    table("attack 0505 h1 h3", dice=ROUT)("advance")
    assert table.at == dict.fromkeys(("h1", "h3", "hhq", "sup1"), "0505") | {"h2": "0404"}


def test_a_retreat_that_names_no_unit_takes_those_that_can_go_there(table):
    entries = {"kmt": {"0505": "2-6+cp+supply"}, "rails": ["0505-0506"]}
    table = table("KMT Combat", **FACING | entries)("attack 0504 all", dice=[1, 2])("retreat 0405")
    assert (table.at["h1"], table.at["cp1"]) == ("0405", "0506")


def test_the_odds_of_an_attack_and_of_an_order_that_throws_no_dice(table):
    match = table("KMT Combat", **FACING).match
    (odds,) = match.odds("kmt", "attack 0504 all")
    assert {(outcome.attack, outcome.defense) for outcome in odds} == {(6, 2)}
    assert match.odds("kmt", "done") == []


def test_a_units_moves_are_listed_in_the_order_of_the_hexes(table):
    table = table(size="3x3", kmt={"0202": "1-6"})
    labels = ("0101", "0102", "0103", "0201", "0203", "0301", "0302", "0303")
    assert table.lines == [*(f"move h1 {label}" for label in labels), "done"]


def test_the_strongest_attack_is_listed_first(table):
    lines = ["attack 0504 h1 h2", "attack 0504 h1", "attack 0504 h2", "done"]
    assert table("KMT Combat", **FACING).lines == lines


def test_the_choices_are_a_sequence_like_any_other(table):
    choices = table(size="2x2", kmt={"0101": "1-6", "0202": "1-6"}).match.choices("kmt")
    orders = tuple(choices)
    assert tuple(choices[n] for n in range(len(choices))) == orders
    assert (choices[-1].line, choices[2:5]) == ("done", orders[2:5])
    assert (choices == orders, choices == orders[1:], choices == 7) == (True, False, False)


def test_one_pieces_choices_are_its_own(table):
    table = table("KMT Combat", **FACING)("attack 0504 all", dice=EXCHANGE)
    assert lines_of(table, "h2") == ["lose h2"]


@pytest.mark.parametrize("phase", ["KMT Movement", "KMT Combat", "PLA Reinforcement"])
def test_a_piece_that_does_not_exist_has_no_choices(table, phase):
    table = table(phase, guerrillas="0506", bases="0502", **FACING)
    assert lines_of(table, "h9") == lines_of(table, "h1", "h9") == []


def test_an_order_says_what_to_tap_and_whether_it_is_dear(table):
    orders = table(size="1x2", kmt={"0101": "supply"}).match.choices("kmt")
    assert {order.line: (order.piece, order.place, order.is_dear) for order in orders} == {
        "move sup1 0102": ("sup1", "0102", False),
        "fortify 0101": ("", "0101", True),
        "done": ("", "", False),
    }


def test_the_pla_is_offered_no_ride(table):  # 8.9
    assert "ride" in table(**FACING).match.verbs("kmt")
    assert table("PLA Movement", **FACING).match.verbs("pla") == ["move", "done"]


def test_spent_supply_is_shown_as_due_back_and_not_as_dead(table):  # 12.1.B
    after = table("KMT Combat", **FACING)("attack 0504 all", dice=ROUT)("hold; done")
    shown = str(after.match.view("kmt"))
    assert ("Supply due back" in shown, shown.count("Dead pile")) == (True, 1)  # the PLA's


def test_the_odds_of_a_hunt_say_who_gives_up_an_attack(table):  # 18.0.B
    match = table("KMT Combat", guerrillas="0506", **FACING).match
    assert "h1 and h2 can then attack no regulars" in str(match.odds("kmt", "suppress 0506")[0])


@pytest.mark.parametrize(("goal", "is_named"), [("0510", True), ("1201", False)])
def test_a_refused_move_names_a_zoc_that_is_in_its_way(table, goal, is_named):  # 7.2
    table = table(kmt={"0501": "4-6"}, pla={"0505": "2-10"})
    with pytest.raises(IllegalAction) as refused:
        table(f"move h1 {goal}")
    assert ("must stop on entering" in str(refused.value)) is is_named
