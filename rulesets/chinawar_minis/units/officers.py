"""Officers: the risk that one runs by leading heroically."""

from chinawar.adjudication import Referee


def officer_falls(referee: Referee, losses: int, left: int | None, purpose: str) -> bool:
    """A heroic officer's risk. One loss is no risk, and a 6 always saves him."""
    if losses < 2:
        return False
    needs = min(losses, 6)
    if referee.dice.passes(1, range(needs, 7), purpose):
        referee.note("Officers", "the {} needs {}+: roll {}", purpose, needs, referee.dice.last)
        return False
    referee.note("Officers", "the {} needs {}+: roll {}, killed", purpose, needs, referee.dice.last)
    if left != 0:
        text = "the {} is dead: his unit is +leaderless, and may not attack"
        referee.now("Officers", text, purpose)
    return True
