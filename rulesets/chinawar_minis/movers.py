"""The two words that say who moves: infantry 12, units tank+hits2, or one unit alone."""

from chinawar.errors import BadInput, located
from chinawar.values import fold
from chinawar_minis.naming import MIXED
from chinawar_minis.units import Unit


def read_mover(heading: str, figures: str | None) -> Unit:
    """A bare strength or trait belongs to the kind that heads the line."""
    text = figures or ""
    whole = text[:1].isalpha() or "=" in text
    if fold(heading) != MIXED:
        with located("KIND"):
            first = Unit.parse(heading)
        if not text:
            return first
        if first != Unit(first.kind, model=first.model):
            raise BadInput(f"to move several, open with units: move units {heading} {text}")
    elif not whole:
        raise BadInput("after units, give each with its kind: move units infantry:12 tank")
    with located("FIGURES"):
        return Unit.parse(text if whole else f"{heading}{':' * (text[0] != '+')}{text}")
