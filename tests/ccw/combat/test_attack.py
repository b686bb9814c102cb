from fractions import Fraction
from itertools import pairwise

import pytest

from chinawar import BadInput, IllegalAction, ccw
from chinawar.testing import run

WORST_TO_BEST = ["AE", "1/2AE", "AR", "NE", "EX", "1/2EX", "DR", "DE", "DS"]


@pytest.mark.parametrize("chart", ["kmt-crt", "pla-crt"])
def test_a_stand_in_never_gets_worse_as_the_odds_or_the_roll_rise(chart):
    rows = {}
    for cell in run(f"charts show ccw {chart} --json").json["cells"]:
        assert cell["source"] == "stand-in"
        rows.setdefault(cell["row"], []).append(WORST_TO_BEST.index(cell["value"]))
    for line in [*rows.values(), *zip(*rows.values(), strict=True)]:
        assert all(a <= b for a, b in pairwise(line))
    assert {rank for row in rows.values() for rank in row} == set(range(9))


def test_the_library_takes_typed_values_or_text():
    attack = ccw.Attack("kmt", [4, 3], [1, 1], base=True, leader=1)
    assert attack == ccw.Attack(ccw.Side.KMT, "4 + 3", ccw.Force.parse("1+1"), base=1, leader="+1")
    assert attack.resolve(dice=[2, 4]).outcome.column == "2-1"
    assert ccw.Attack("KMT", 4, [], base=True).defending == ccw.Force()


def test_a_sixth_of_kmt_attacks_are_called_off():
    odds = ccw.Attack("kmt", "4+3", 2).odds()
    assert odds.chance(lambda outcome: outcome.aborted) == Fraction(1, 6)
    assert not any(outcome.aborted for outcome in ccw.Attack("pla", "2+2", 2).odds())


def test_malformed_and_illegal_are_different_errors():
    with pytest.raises(BadInput, match="ATTACKING: cannot read '4\\+' as a force"):
        ccw.Attack("kmt", "4+", 1)
    with pytest.raises(IllegalAction) as refusal:
        ccw.Attack("kmt", 4, 1, unsupplied=True, across_lake=True).resolve()
    assert {reason.rule for reason in refusal.value.reasons} == {"11.4.1.A", "16.5"}


def test_help_lists_the_usual_flags_first():
    options = run("ccw attack --help-all").out
    usual = ["--leader", "--base", "--unsupplied"]
    places = [options.index(f"  {flag} ") for flag in (*usual, "--hq-away", "--map")]
    assert places == sorted(places)


def test_only_a_garrisons_loss_is_sure_to_open_its_fortress():
    """One that is told to retreat may stay (10.2.C)."""
    odds = ccw.Attack("pla", "3", "cp", fortress=True).odds()
    shown = {label: p for figure in odds.action.outlook(odds) for label, p in figure.rows.items()}
    retreats = odds.chance(lambda outcome: outcome.result == "DR")
    assert retreats > 0
    assert shown["If the fortress is given up"] - shown["The attacker may advance"] == retreats
