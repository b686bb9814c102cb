"""What razing and nuclear strikes do to every later de-Communizing roll (15.2, 15.3, 15.5)."""

from chinawar.adjudication import Referee
from chinawar_invasion.rulings import NuclearWeapons

RAZING = 1
NUCLEAR = 2

NEAR = 3  # 15.1: the highest roll that succeeds from the city's hex or beside it
FAR = 2  # and from two hexes


def total(referee: Referee, *, razed: bool, nuked: bool) -> int:
    """Each penalty counts once, however many cities or strikes there were."""
    if nuked:
        referee.adopt(NuclearWeapons.ON)
    return RAZING * razed + NUCLEAR * nuked


def winning_rolls(highest: int) -> str:
    return "none" if highest < 1 else "a 1" if highest == 1 else f"1-{highest}"


def announce(referee: Referee, penalty: int) -> None:
    if penalty >= NEAR:
        effect = "only a sacrifice can succeed"
    else:
        near, far = winning_rolls(NEAR - penalty), winning_rolls(FAR - penalty)
        effect = f"{near} succeeds within one hex, {far} at two"
    referee.now("15.1", "de-Communizing is now +{}: {}", penalty, effect)
