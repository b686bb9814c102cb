"""The shapes of the game's charts. None is printed in the rulebook; ours are in `charts/`."""

from fractions import Fraction
from typing import Any

from chinawar.tables import Chart, Column, NumberAxis, OddsAxis, Sheet, Table
from chinawar_ccw.terms import AttackerLoss, DefenderFate, Result, Side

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
TERRAIN = Sheet(
    "terrain",
    "terrain chart",
    key="terrain",
    columns=[DEFENSE_TIMES, DEFENSE_PLUS],
    aliases={"open": "clear", "mountains": "mountain", "marsh": "swamp"},
)

ALL: tuple[Table[Any], ...] = (*CRT.values(), RESULTS, TERRAIN)
