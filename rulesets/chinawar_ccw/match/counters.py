"""The counter mix, and what each counter is called. A number that no rule gives is a stand-in."""

from collections import Counter
from collections.abc import Container
from functools import cache

from chinawar_ccw.pieces.forces import Kind, Unit
from chinawar_ccw.terms import Side, Zone

LIGHT, HEAVY = Unit.parse("1-8"), Unit.parse("2-10")
PLA_MIX = {LIGHT: 46, HEAVY: 24}
GUERRILLAS = 8
AIRCRAFT = 2
FORTRESS_COUNTERS = 5
"""Besides the five that the map prints."""
LEADERS = 12  # 3.2.A, 3.2.E
MILITIA_MOVES = 4
"""A position has no other way to say which of Peking's units are its militia."""

_LETTERS = dict(zip(Zone, "msphycznx", strict=True))


@cache
def side_of(name: str) -> Side:
    return Side.PLA if name.startswith(("r", "gun")) else Side.KMT


def is_militia(unit: Unit) -> bool:
    return unit.command is Zone.PEKING and unit.movement == MILITIA_MOVES


def hq_of(command: Zone) -> str:
    return f"{_LETTERS[command]}hq"


def name_for(unit: Unit, side: Side, numbers: Counter[str], taken: Container[str]) -> str:
    """h1 is Honan's first unit and hhq its HQ. The PLA's are r1, r2 and so on, for red."""
    if side is Side.PLA:
        stem = "gun" if unit.is_gun else "r"
    elif unit.kind is Kind.HQ and unit.command:
        return hq_of(unit.command)
    elif unit.is_ningsia_supply and "xsup" not in taken:
        return "xsup"
    elif unit.kind is Kind.COMBAT and unit.command:
        stem = _LETTERS[unit.command]
    else:
        stem = "cp" if unit.kind is Kind.CP else "sup"
    numbers[stem] += 1
    return f"{stem}{numbers[stem]}"
