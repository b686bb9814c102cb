"""What cannot be so, or can be done only once: the typed facts or the game show it."""

import random

import pytest

from chinawar import ccw

SKETCH = "--map 9x9 --kmt 0505:4,0503:4,0404:4 --pla 0504:1,0606:1"


@pytest.mark.parametrize(
    ("side", "defenders", "facts", "rule"),
    [
        ("pla", "1+1", {}, None),
        ("pla", "1+1+hq+supply", {}, None),
        ("pla", "1+1+cp", {}, "6.1.A"),
        ("pla", "1+1+1+1+1", {}, "6.1.A"),
        ("pla", "1+1+1+1", {"fortress": True}, None),
        ("pla", "1+1+1+1+1", {"fortress": True}, "10.3"),
        ("kmt", "1+1+1", {}, None),  # it may be in Conventional Warfare
        ("kmt", "1+1+1", {"turn": 6}, "6.2"),
        ("kmt", "1+1+1", {"turn": 7}, None),  # 20.1.B
        ("kmt", "1+1+1+1", {}, "6.2"),
    ],
)
def test_too_many_defenders_are_named(side, defenders, facts, rule):
    warnings = ccw.Attack(side, "4+4", defenders, **facts).resolve(seed=1).warnings
    assert [text[text.rindex("(") :] for text in warnings] == ([f"({rule})"] if rule else [])


@pytest.mark.parametrize(("units", "warned"), [(12, False), (13, True)])
def test_six_hexes_hold_twelve_attackers(units, warned):
    verdict = ccw.Attack("kmt", "+".join("1" * units), "2+2").resolve(seed=1)
    assert bool(verdict.warnings) == warned


@pytest.mark.parametrize(("units", "warned"), [(18, False), (19, True)])
def test_six_hexes_hold_eighteen_in_conventional_warfare(units, warned):
    verdict = ccw.Attack("pla", "+".join("1" * units), "4+4", turn=12).resolve(seed=1)
    assert bool(verdict.warnings) == warned


@pytest.mark.parametrize("city", ["Peking", "Beijing", "Tientsin", "Taiyuan", "Tsinan", "Shanghai"])
def test_a_printed_fortress_is_missed_on_a_sketch(city):
    board = {"map": "9x9", "kmt": "0505:4", "pla": "0504:2-10", "cities": f"0505:{city}:5"}

    def warnings(side="pla", hexes=("0504", "0505"), **more):
        attack = ccw.Attack(side, attackers=hexes[0], target=hexes[1], **board | more)
        return " ".join(attack.resolve(seed=1).warnings)

    assert "(10.1)" in warnings()
    assert "(10.1)" in warnings("kmt", ("0505", "0504"))
    assert not warnings(forts="0505")
    assert not warnings(captured_before=True)
    assert not warnings(cities="0505:Nanking:5")


def test_a_hex_is_attacked_once_in_a_phase(table):
    table("next combat")
    first, second = (
        f"attack kmt --attackers {at} --target 0504 {SKETCH}" for at in ("0505", "0503")
    )
    assert not table.warnings(f"{first} --dice 1,1")
    again = table(f"{second} --dice 1,1").words
    assert again.index("0504 has been attacked already") < again.index("No effect")
    assert "0505 have attacked already" in table.warnings(f"{first} --dice 1,1")
    table("next --turn 2")
    table("next combat")
    assert not table.warnings(f"{second} --dice 1,1")


def test_others_may_attack_a_hex_after_a_defection(table):
    table("next combat")
    table(f"attack kmt --attackers 0505 --target 0504 {SKETCH} --dice 6")
    assert not table.warnings(f"attack kmt --attackers 0503 --target 0504 {SKETCH} --dice 1,1")


@pytest.mark.parametrize(
    ("defenders", "die", "returning"),
    [
        ("1+supply", 6, 1),
        ("1+supply+supply", 6, 2),
        ("1+supply", 1, 0),
        ("1+supply:ningsia", 6, 0),
        ("1+supply --fortress", 6, 0),  # no ZOC reaches it there (10.4)
        ("supply --city 3", 1, 1),
    ],
)
def test_supply_destroyed_with_its_stack_returns(table, defenders, die, returning):
    table(f"attack pla 2+2 {defenders} --dice {die}")
    assert ("12.1.B" in table.rules("next --turn 2")) == bool(returning)
    table.holds(supply_returning=returning, supply_lost=0)


@pytest.mark.parametrize("seed", range(3))
def test_supply_and_markers_that_leave_the_map_all_come_due(table, seed):
    """On this table a roll of 5 or 6 clears the hex, and the PLA's rolls take -1."""
    dice, markers = random.Random(seed), table.value("markers")
    for turn in (2, 3):
        supply = bases = 0
        for _ in range(8):
            die, kind = dice.randint(1, 6), dice.randrange(3)
            if kind == 0:
                table(f"attack pla 2+2 1+supply --dice {die}")
                supply += die == 6
            elif kind == 1:
                table(f"attack kmt 4 1 --marker --dice 1,{die}")
                bases += die >= 4
            else:
                table("spend-supply")
                supply += 1
        due = table.value("bases_due")
        table(f"next --turn {turn}")
        markers -= bases
        table.holds(supply_returning=supply, markers=markers, bases_due=due + bases)
