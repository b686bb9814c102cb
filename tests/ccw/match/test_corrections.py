"""A saved match on a small position: the referee's corrections, and questions as units move."""

from pathlib import Path

import pytest

from chinawar.testing import run

POSITION = """
format = 1
turn = {turn}
bases = "1101"
pla-holds = "0202"
kmt = {{ 0505 = "4-6 + supply" }}
pla = {{ 0502 = "1-8" }}

[map]
size = "12x10"
cities = {{ 0202 = "Lu 2", 0909 = "Wu 5" }}
"""


def game(*commands, status=0):
    for command in commands:
        ran = run(f"{command} --game a.game")
        assert ran.status == status, ran.words
    return ran


def begin(turn=1):
    Path("ours.toml").write_text(POSITION.format(turn=turn))
    assert run("game new ccw a.game --match --position ours.toml").status == 0


def view():
    return game("game show --json").json["view"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ("at.h9 0606 --add", "there is no unit h9"),
        ("forts 0505,0505", "0505 is listed twice"),
        ("conventional yes", "before turn 7"),
    ],
)
def test_a_correction_that_the_rules_could_not_play_on_is_refused(change, fault):
    begin(turn=6)
    assert fault in game(f"game set {change} --reason slip", status=2).words


def test_conventional_warfare_may_be_entered_from_turn_7():
    begin(turn=7)
    game("game set conventional yes --reason slip")
    assert view()["conventional"]


def test_a_spare_that_a_correction_brought_on_dies_like_any_other():
    begin()
    game("game set at.r2 0504 --add --reason slip", "game order done")
    game('game order "attack 0504 h1" --dice 1,6')
    assert view()["dead"] == ["r2"]


@pytest.mark.parametrize(("needed", "winner"), [(2, "pla"), (3, "kmt")])
def test_the_pla_wins_with_just_the_points_that_it_needs(needed, winner):
    begin(turn=16)
    game(f"game set needed {needed} --reason agreed")
    while not (winners := view()["winners"]):
        game("game order done")
    assert winners == [winner]


@pytest.mark.parametrize(
    ("orders", "most"), [("move h1 0507", 4), ("move h1 0503", 0), ("move sup1 h1 0503; done", 6)]
)
def test_moves_gives_what_a_unit_has_left_until_its_phase_ends(orders, most):
    begin()
    costs = game(f'game order "{orders}"', "ccw moves h1 --json").json["outcome"]["costs"]
    assert max(costs.values(), default=0) == most
