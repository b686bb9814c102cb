"""What a typed word stands for: a unit, a hex, or the units in one."""

from collections.abc import Sequence

from chinawar.errors import BadInput
from chinawar.hexgrid import Hex
from chinawar.values import Names, quoted
from chinawar_ccw.match.survey import Survey
from chinawar_ccw.pieces.forces import Kind


def unit(look: Survey, word: str) -> str:
    if word.lower() not in look.counters:
        raise BadInput(f"there is no unit {quoted(word)}; `show` lists them")
    return word.lower()


def town(look: Survey, word: str) -> Hex | None:
    """In any of its spellings."""
    return next(iter(look.ground.called(word)), None)


def _is_a_label(look: Survey, word: str) -> bool:
    is_lettered = look.ground.grid.labels != "digits"
    return word[:1].isdigit() or (is_lettered and word[-1:].isdigit())


def place(look: Survey, word: str) -> Hex:
    """A label, a town or the start of its name, or the hex of a unit."""
    if word in look.counters:
        if word not in look.hex_of:
            raise BadInput(f"{word} is not on the map; name a hex")
        return look.hex_of[word]
    if any(map(str.isdigit, word)):
        return look.ground.grid.hex(word)
    towns = {each.name: at for at, each in look.ground.cities.items() if each.name}
    return town(look, word) or Names("town", towns).begun(word)


def units(look: Survey, word: str, *kinds: Kind) -> Sequence[str]:
    """The one so named, or those of these kinds in a hex or town."""
    if word in look.counters or not (_is_a_label(look, word) or town(look, word)):
        return [unit(look, word)]
    where = place(look, word)
    if not (names := look.names_in(where, *kinds)):
        raise BadInput(f"no unit is in {look.label(where)}; `show` lists them")
    return names


def with_towns_joined(look: Survey, words: Sequence[str]) -> list[str]:
    """A town of two words becomes one."""
    joined: list[str] = []
    for word in words:
        if joined and word.isalpha() and town(look, joined[-1] + word):
            joined[-1] += word
        else:
            joined.append(word)
    return joined
