"""How well a roll went, for the log of a saved game."""

from typing import Any

from chinawar_warlords.terms import Faction, Local


def fortunes(action: Any, outcome: Any) -> dict[Faction, int]:
    """Higher is better, for each faction with a stake."""
    stakes: dict[Any, int] = {}
    match action.command():
        case "battle":
            edge = outcome.defender_losses - outcome.attacker_losses
            stakes = dict.fromkeys(action.attacking.owners, edge)
            stakes |= dict.fromkeys(action.defending.owners, -edge)
        case "revolt" if outcome.losses:
            edge = 2 * outcome.losses[Local.REBELS] - sum(outcome.losses.values())
            stakes = dict.fromkeys(outcome.losses, edge)
        case "aid":
            stakes = dict(outcome.rps)
        case "japan":
            stakes = {Faction.JAPAN: outcome.factors}
        case "surrender":
            stakes = {Faction.JAPAN: -outcome.surrenders}
        case "soviets":
            stakes = {Faction.JAPAN: -outcome.intervenes}
    return {owner: stake for owner, stake in stakes.items() if isinstance(owner, Faction)}
