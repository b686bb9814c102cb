"""The modifiers to a shot that players call by name: FFMO, stone, jungle."""

import re

from chinawar.errors import BadInput
from chinawar.values import Named, Names
from chinawar_asl.rolls import Modifier


class Cover(Named):
    """The terrain that a target is in, or behind."""

    OPEN = "open", "open-ground", "clear"
    WOODS = "woods"
    WOODEN = "wooden", "wood", "wooden-building"
    STONE = "stone", "stone-building"
    WALL = "wall"
    HEDGE = "hedge"
    JUNGLE = "jungle", "dense-jungle"
    LIGHT_JUNGLE = "light-jungle"
    BAMBOO = "bamboo"
    HUT = "hut"
    SWAMP = "swamp"
    KUNAI = "kunai"
    PALMS = "palms", "palm-trees"


TEM = {
    Cover.OPEN: Modifier(0, "Open Ground"),
    Cover.WOODS: Modifier(1, "woods"),
    Cover.WOODEN: Modifier(2, "wooden building"),
    Cover.STONE: Modifier(3, "stone building"),
    Cover.WALL: Modifier(2, "wall"),
    Cover.HEDGE: Modifier(1, "hedge"),
    Cover.JUNGLE: Modifier(2, "jungle: dense unless light-jungle"),  # G2.1
    Cover.LIGHT_JUNGLE: Modifier(1, "light jungle"),
    Cover.BAMBOO: Modifier(1, "bamboo"),
    Cover.HUT: Modifier(1, "hut"),
    Cover.SWAMP: Modifier(1, "swamp"),
    Cover.KUNAI: Modifier(0, "kunai"),
    Cover.PALMS: Modifier(0, "palm trees"),
}
COVERS = frozenset(TEM[terrain] for terrain in Cover if terrain is not Cover.OPEN)
FFMO, _FFNAM = Modifier(-1, "FFMO"), Modifier(-1, "FFNAM")
_MOVING = Names("modifier", {"FFMO": FFMO, "FFNAM": _FFNAM})
_HINDRANCES = ("kunai", "palms", "palm-trees", "grain", "brush", "orchard", "smoke")


def with_amounts(text: str) -> str:
    """Each name in a list of modifiers, with the amount that it stands for."""
    words = re.split("[,;]", text)
    return ",".join(str(_named(w.strip())) if w.strip()[:1].isalpha() else w for w in words)


def _named(word: str) -> Modifier | str:
    if word.lower() == "building":
        raise BadInput("a building is stone (+3) or wooden (+2); say which")
    if word.lower() in _HINDRANCES:
        raise BadInput(f"what {word} adds depends on the hexes between; write it like +1:{word}")
    return word if word.lower() == "none" else _MOVING.get(word) or TEM[Cover(word)]
