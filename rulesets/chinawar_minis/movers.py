"""The two words that say who moves: infantry 12, units tank+hits2, or one unit alone."""

from chinawar.errors import BadInput, located
from chinawar.values import fold
from chinawar_minis.naming import MIXED
from chinawar_minis.terms import CREWED, TROOPS, Kind
from chinawar_minis.units import Unit


def heading_of(word: str) -> Kind | None:
    return None if fold(word) == MIXED else Unit.parse(word).kind


def read_mover(heading: str, figures: str | None) -> Unit:
    """A bare strength or trait belongs to the kind that heads the line."""
    text = figures or ""
    whole = text[:1].isalpha() or "=" in text
    if fold(heading) != MIXED:
        with located("KIND"):
            first = Unit.parse(heading)
        if not text:
            return first
        # A bare tank or gun is a whole unit too, which as a mere heading would never move.
        may_be_a_unit = whole and first.kind not in TROOPS and not _is_named(text, first.kind)
        if may_be_a_unit or first != Unit(first.kind, model=first.model):
            cure = f"to move several, open with units: move units {heading} {text}"
            counted = first.kind in (*CREWED, Kind.TRAIN) and first.number is None
            raise BadInput(cure + f" (a strength is written {heading}:2)" * counted)
    elif not whole:
        raise BadInput("after units, give each with its kind: move units infantry:12 tank")
    with located("FIGURES"):
        return Unit.parse(text if whole else f"{heading}{':' * (text[0] != '+')}{text}")


def _is_named(text: str, kind: Kind) -> bool:
    """As in `move tank renault`, where the heading only says what the name is."""
    with located("FIGURES"):
        return "=" in text and Unit.parse(text).kind is kind
