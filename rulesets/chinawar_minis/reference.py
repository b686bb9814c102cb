"""The tables on the printed sheet, from the constants that the rules use."""

from collections.abc import Iterator

from chinawar.pictures import TextTable
from chinawar_minis.distances import STEAM
from chinawar_minis.ranges import range_table
from chinawar_minis.to_hit import MORTAR_ON_ARMOR, MORTAR_ON_MEN, SHELL
from chinawar_minis.train_tables import CRITICAL, DAMAGE

_FACES = range(1, 7)
_DISASTERS = (
    "a coupling breaks",
    "turret fire: even misses a turn, odd abandons it",
    "a die of steam lost",
    "each engineer deserts on an odd die",
    "the train withdraws",
    "the boiler bursts; odd derails",
)


def tables() -> Iterator[TextTable]:
    yield range_table("Ranges in inches")
    effects = {"Shell or bomb": SHELL, "Mortar": MORTAR_ON_MEN, "Mortar on armor": MORTAR_ON_ARMOR}
    hits = [(name, *map(effect.table, _FACES)) for name, effect in effects.items()]
    yield TextTable("Hits from the effect die", ("Die", *map(str, _FACES)), hits)
    moves = [
        (steam, f"{dice}d6" + f"-{less}" * bool(less) + ", re-rolling 1s and 2s" * rerolls)
        for steam, (dice, rerolls, less) in STEAM.items()
        if steam
    ]
    yield TextTable("A train's move", ("Steam", "Inches"), moves)
    yield TextTable(
        "Damage to a train", ("Die", "Damage", "Critical", "Disaster"), map(_row, _FACES)
    )


def _row(face: int) -> tuple[int, str, str, str]:
    damage = loss.text if (loss := DAMAGE(face)) else "critical"
    other = "a heavy weapon lost" if face == 1 else "disaster"
    return face, damage, CRITICAL[face].text if face in CRITICAL else other, _DISASTERS[face - 1]
