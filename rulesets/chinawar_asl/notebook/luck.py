"""How well a roll went for the Chinese who made it, for the log's count of luck."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from chinawar.adjudication import Action
from chinawar_asl.tables import Effect
from chinawar_asl.terms import Nation

if TYPE_CHECKING:
    from chinawar_asl.notebook.ledger import Notebook


def _rank(result: str, *worst_first: str) -> int:
    return worst_first.index(result)


_SCORES: dict[str, Callable[[Any], int]] = {
    "morale-check": lambda o: o.passed + (o.becomes is not None),
    "rally": lambda o: o.rallied - o.fate,
    "heat-of-battle": lambda o: _rank(
        o.result, "surrender", "berserk", "hardening", "hero", "hero-and-hardening"
    ),
    "leader-creation": lambda o: o.leader.morale - o.leader.modifier if o.leader else 0,
    "deploy": lambda o: o.deployed,
    "fire": lambda o: 10 * _rank(o.result.effect, *Effect) + o.result.number,
    "to-hit": lambda o: o.hit,
    "smoke": lambda o: o.placed and not o.fell_back,
    "paatc": lambda o: o.passed,
    "close-combat": lambda o: _rank(o.result, "none", "reduced", "eliminated"),
    "close-combat-vehicle": lambda o: _rank(o.result, "none", "immobilized", "eliminated"),
    "radio-contact": lambda o: o.contact - o.breakdown,
    "battery-access": lambda o: o.access,
    "fire-missions": lambda o: o.missions,
    "temporary-crew": lambda o: _rank(o.result, "bogs", "stalls", "starts"),
}


def fortunes(book: "Notebook", action: Action[Any], outcome: Any) -> dict[str, int]:
    """Nothing, where the game cannot tell whose roll it was."""
    command, army = action.command(), getattr(action, "army", None)
    surely_chinese = command == "to-hit" or getattr(action, "dare_death", False)
    if army is None and surely_chinese and book.vs is not Nation.CHINESE:
        army = book.army
    score = _SCORES.get(command)
    return {army.label: int(score(outcome))} if army and score else {}
