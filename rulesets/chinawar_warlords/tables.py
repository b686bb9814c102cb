"""The shapes of the game's charts. None is printed in the rulebook; ours are in `charts/`."""

from collections.abc import Iterator
from typing import Any

from chinawar import places
from chinawar.errors import BadInput
from chinawar.tables import Chart, Column, NameAxis, NumberAxis, Sheet, Table
from chinawar.values import Names

_DIE = NumberAxis(covers=range(1, 7))

CRT = Chart(
    "crt",
    "combat table",
    columns=NameAxis("regular", "guerrilla"),
    rows=_DIE,
    cells=Column("percentage", int, low=0, high=100, unit="%"),
)

AID = Chart(
    "aid",
    "foreign aid table",
    columns=NumberAxis(),
    rows=_DIE,
    cells=Column("amount", int, low=0, high=200),
)
AID_ROLL = Column("roll", int, low=-6, high=6)
AID_EXTRA = Column("extra rps", int, low=-50, high=50)
AID_INITIATIVE = Sheet(
    "aid-initiative", "aid modifiers", key="place", columns=[AID_ROLL, AID_EXTRA], fixed=True
)

JAPAN = Chart(
    "japan",
    "Japanese table",
    columns=NumberAxis(),
    rows=_DIE,
    cells=Column("factor", int, low=-500, high=500),
)

WORTH = Column("points", int, low=-15, high=15)
POINTS = Sheet("points", "point schedule", key="event", columns=[WORTH], fixed=True)

MOVEMENT = Column("movement", int, low=0, high=9)
ATTACK = Column("attack", int, low=-6, high=6)
TERRAIN = Sheet(
    "terrain",
    "terrain chart",
    key="terrain",
    columns=[MOVEMENT, ATTACK],
    aliases={"clear": "open", "mountain": "mountain border"},
    fixed=True,
)

RESOURCE = Column("resource", int, low=0, high=99)
FORAGE = Column("forage", int, low=0, high=99)
ROUGH = Column("rough", bool)
COAST = Column("coast", bool)
MONGOLIA = Column("mongolia", bool)
NEIGHBOURS = Column("neighbours", tuple[str, ...])
MOUNTAINS = Column("mountain borders", tuple[str, ...])


def _border_faults(rows: dict[str, dict[str, Any]]) -> Iterator[str]:
    """Borders run both ways. One with a province that was struck out is simply ignored."""
    known = {places.PROVINCES.identity(name): name for name in (*places.PROVINCES.values(), *rows)}
    aliases = {alias: known[places.PROVINCES.identity(alias)] for alias in places.PROVINCES}
    names = Names.of("province", known.values(), aliases)
    for column in (NEIGHBOURS.name, MOUNTAINS.name):
        lists = {name: row[column] or () for name, row in rows.items()}
        for name, others in lists.items():
            for typed in others:
                try:
                    other = names.find(typed)
                except BadInput as error:
                    yield f"{name}'s {column}: {error}"
                    continue
                if other not in rows:
                    continue
                if other == name:
                    yield f"{name} is among its own {column}; take it out"
                elif name not in map(names.get, lists[other]):
                    yield (
                        f"a one-way border: {name} has {other} among its {column}, but {other} "
                        f"lacks {name}; list it in both rows or in neither, or write ? for "
                        f"{other}'s"
                    )
                elif other not in map(names.get, rows[name][NEIGHBOURS.name] or ()):
                    yield (
                        f"{name} has a mountain border with {other}; make them neighbours too, "
                        "or first take it out of the mountain borders"
                    )


PROVINCES = Sheet(
    "provinces",
    "province map",
    key="province",
    columns=[RESOURCE, FORAGE, ROUGH, COAST, MONGOLIA, NEIGHBOURS, MOUNTAINS],
    aliases=places.PROVINCES,
    check=_border_faults,
    both_ways=[NEIGHBOURS, MOUNTAINS],
    is_board=True,
)

ALL: tuple[Table[Any], ...] = (PROVINCES, CRT, TERRAIN, POINTS, AID, AID_INITIATIVE, JAPAN)
