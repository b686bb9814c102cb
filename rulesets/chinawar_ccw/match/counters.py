"""The counter mix, and what each counter is called. A number that no rule gives is a stand-in."""

from collections import Counter
from functools import cache

from chinawar.errors import BadInput
from chinawar.hexgrid import Labels
from chinawar_ccw.pieces.forces import Force, Kind, Unit
from chinawar_ccw.terms import Side, Zone

LIGHT, HEAVY = Unit.parse("1-8"), Unit.parse("2-10")
PLA_MIX = {LIGHT: 44, HEAVY: 22}
GUERRILLAS = 8
AIRCRAFT = 2
FORTRESS_COUNTERS = 5
"""Besides the five that the map prints."""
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


class Namer:
    """h1 is Honan's first unit and hhq its HQ. The PLA's are r1, r2 and so on, for red.

    Where H1 could be a hex, the unit is h-1.
    """

    def __init__(self, labels: Labels) -> None:
        self._joint = "" if labels is Labels.DIGITS else "-"
        self.numbers = Counter[str]()

    def name(self, unit: Unit, side: Side) -> str:
        if side is Side.PLA:
            stem = "gun" if unit.is_gun else "r"
        elif unit.kind is Kind.HQ and unit.command:
            return hq_of(unit.command)
        elif unit.kind is Kind.COMBAT and unit.command:
            stem = _LETTERS[unit.command]
        else:
            stem = "cp" if unit.kind is Kind.CP else "xsup" if unit.is_ningsia_supply else "sup"
        self.numbers[stem] += 1
        is_the_only_one = stem == "xsup" and self.numbers[stem] == 1
        return stem if is_the_only_one else f"{stem}{self._joint}{self.numbers[stem]}"


def check_counter(unit: Unit, side: Side) -> None:
    force = Force((unit,))
    force.check_side(side)
    force.check_rated()
    if side is Side.PLA and not (unit.is_gun or unit.attack == unit.defense <= HEAVY.attack):
        raise BadInput(f"the PLA has no {unit.counter}; its counters are 1-8, 2-10 and 4-1-6")
