"""How good an outcome is for each side. Only named units and commanders have a side."""

from fractions import Fraction
from typing import TYPE_CHECKING, Any

from chinawar_minis.notebook.roles import cast, known
from chinawar_minis.notebook.roster import FINAL
from chinawar_minis.terms import Fate

if TYPE_CHECKING:
    from chinawar_minis.notebook.ledger import Notebook

_DECISIVE = 1_000
"""More than any distance or number of losses."""


def fortunes(book: "Notebook", action: Any, outcome: Any) -> dict[str, int | Fraction]:
    if action.command() == "initiative":
        names = filter(None, (action.first.name, action.second.name))
        return {name: int(name == outcome.winner) for name in names}
    if (gain := _gain(action, outcome)) is None:
        return {}
    actor, target = (known(book, who) for who in cast(action))
    stakes = ((target, -gain), (actor, gain))
    return {book.units[name].side: stake for name, stake in stakes if name}


def _gain(action: Any, outcome: Any) -> int | Fraction | None:
    """For the unit that acts."""
    gain: int | Fraction | None = None
    match action.command():
        case "move" | "morale":
            gain = outcome.inches - outcome.deserted - _setback(outcome.fate)
        case "fire" | "strafe" | "bomb" | "bomb-effect":
            gain = outcome.casualties + outcome.officer_lost + _setback(outcome.fate)
        case "charge" | "contact" | "melee":
            gain = outcome.defender_losses - outcome.attacker_losses
            gain += _setback(outcome.defender_fate) - _setback(outcome.attacker_fate)
        case "train-damage":
            gain = _DECISIVE * outcome.finished - outcome.steam - outcome.crew - outcome.guns
        case "spot":
            gain = int(outcome.spotted)
        case "flank":
            gain = outcome.inches
    return gain


def _setback(fate: Fate) -> int:
    return _DECISIVE * ((fate is not Fate.STEADY) + (fate in FINAL))
