"""Section 13.5: the arithmetic of losses."""

from collections.abc import Mapping

from chinawar_warlords.forces import Force
from chinawar_warlords.terms import Power


def percent_of(percent: int, strength: int) -> int:
    """Halves round up (1.5)."""
    return (percent * strength + 50) // 100


def pro_rata(loss: int, force: Force, strengths: Mapping[Power, int]) -> dict[Power, int]:
    """Split a loss between allies by strength. An odd half falls on the stronger, or the first."""
    if len(strengths) == 1:
        return dict.fromkeys(strengths, loss)
    stronger, weaker = sorted(strengths, key=lambda owner: -strengths[owner])
    total = sum(strengths.values())
    share = (2 * loss * strengths[stronger] + total) // (2 * total)
    # Guerrillas have more factors than strength, so they bear what their ally cannot.
    present = {o: sum(part.factors for part in force if part.owner is o) for o in strengths}
    share = max(min(share, present[stronger]), loss - present[weaker])
    return {owner: share if owner is stronger else loss - share for owner in strengths}


def survivors(force: Force, losses: Mapping[Power, int]) -> Force:
    """What is left, as totals. The CCP's regulars fall before its guerrillas."""
    left = []
    for part in force:
        shield = force.regulars.get(part.owner, 0) if part.guerrilla else 0
        if (factors := part.factors - max(losses[part.owner] - shield, 0)) > 0:
            left.append(part._replace(armies=(factors,)))
    return Force(tuple(left))
