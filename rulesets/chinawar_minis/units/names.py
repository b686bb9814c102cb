"""The names that players give their units and sides."""

import re
from contextlib import suppress
from functools import lru_cache

from chinawar.adjudication import Ledger, Referee
from chinawar.errors import BadInput
from chinawar.values import fold, quoted
from chinawar_minis.terms import Kind, Sighting, Weapon

MIXED = "units"
"""The word that opens a move by units of any kinds."""

SIDE = r"[^\W\d][\w-]{0,19}"
_NAME = re.compile(r"\w[\w-]{0,19}")
_LETTER = re.compile(r"[^\W\d_x]")  # 3x4 is a strength


@lru_cache(maxsize=1024)  # a ledger checks its whole roster at each change
def _meaning(text: str) -> str | None:
    """What a command would read it as, if not as a name."""
    for terms, noun in ((Kind, "a unit"), (Weapon, "a weapon"), (Sighting, "a thing to spot")):
        with suppress(BadInput):
            return f"{noun} ({terms(text)})"
    if fold(text) in (MIXED, "none", "remove"):
        return "something in a line"
    return None if _LETTER.search(text.lower()) else "a strength"


def is_game_word(text: str) -> bool:
    return _meaning(text) is not None


def unit_name(text: str) -> str:
    name = text.strip().lower()
    if not _NAME.fullmatch(name):
        raise BadInput(f"{quoted(text)} is no name; use up to 20 letters, digits and hyphens")
    if meaning := _meaning(name):
        raise BadInput(f"{quoted(text)} already means {meaning}; try a name such as {name}-a")
    return name


def side_name(text: str) -> str:
    name = text.strip().lower()
    if not re.fullmatch(SIDE, name):
        raise BadInput(f"{quoted(text)} is no name for a side; give one word first, such as wu")
    return name


def on_roster(referee: Referee, name: str | None) -> bool:
    """Whether a game will remember this unit, so that nobody need be told what to type next."""
    if name is None or (ledger := referee.ledger(Ledger)) is None:
        return False
    return name in ledger.names()
