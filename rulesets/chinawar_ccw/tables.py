"""The shapes of the game's charts. None is printed in the rulebook; ours are in `charts/`."""

from fractions import Fraction
from typing import Any

from chinawar import places
from chinawar.tables import Chart, Column, NumberAxis, OddsAxis, Origin, Sheet, Table
from chinawar_ccw.terms import ALL_POINTS, AttackerLoss, DefenderFate, Result, Side, Suppression

_DIE = NumberAxis(covers=range(1, 7))
_RESULT = Column("result", Result)

CRT = {
    side: Chart(f"{side}-crt", f"{side.name} table", columns=OddsAxis(), rows=_DIE, cells=_RESULT)
    for side in Side
}

ATTACKER_LOSS = Column("attacker loses", AttackerLoss)
DEFENDER_FATE = Column("defender", DefenderFate)
RESULTS = Sheet(
    "results",
    "key to the results",
    key="result",
    columns=[ATTACKER_LOSS, DEFENDER_FATE],
    fixed=True,
)

DEFENSE_TIMES = Column("defense times", Fraction, low=1, high=10)
DEFENSE_PLUS = Column("defense plus", int, low=0, high=20)
MOVE_COST = Column("move cost", Fraction, low=0, high=99)
TERRAIN = Sheet(
    "terrain",
    "terrain chart",
    key="terrain",
    columns=[DEFENSE_TIMES, DEFENSE_PLUS, MOVE_COST],
    aliases={"open": "clear", "mountains": "mountain", "marsh": "swamp"},
    is_board=True,
)

SUPPRESSION = Chart(
    "suppression",
    "suppression table",
    columns=NumberAxis(),
    rows=_DIE,
    cells=Column("result", Suppression),
)

POINTS = Column("points", int, low=1, high=5)
CITIES = Sheet(
    "cities",
    "list of cities",
    key="city",
    columns=[POINTS],
    source=Origin.RULEBOOK,
    aliases=places.CITIES,
)

PLA_NEEDS = Column("pla points from", int, low=0, high=ALL_POINTS)
VICTORY = Sheet("victory", "victory table", key="level", columns=[PLA_NEEDS])

ALL: tuple[Table[Any], ...] = (*CRT.values(), RESULTS, TERRAIN, SUPPRESSION, CITIES, VICTORY)
