"""The berserk units of a saved game. Each army has its own letters, so a name needs its army."""

from collections.abc import Iterable, Iterator

from chinawar.values import FrozenMap, fold
from chinawar_asl.terms import Army

Units = FrozenMap[Army, tuple[str, ...]]


def find(name: str, names: Iterable[str]) -> str | None:
    """The name as the game first had it."""
    return next((known for known in names if fold(known) == fold(name)), None)


def each(*groups: Units) -> Iterator[tuple[Army, str]]:
    return ((army, name) for units in groups for army, names in units.items() for name in names)


def without(units: Units, army: Army, name: str) -> Units:
    others = tuple(known for known in units.get(army, ()) if fold(known) != fold(name))
    return units | {army: others} if others else units.without(army)


def with_(units: Units, army: Army, name: str) -> Units:
    return units | {army: (*without(units, army, name).get(army, ()), name)}
