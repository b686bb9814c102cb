"""Section 10: where a landing may be made, and what it costs."""

import re
from typing import Self

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar.values import Notation
from chinawar_invasion.tables import BEACHES, KMT_MAY_INVADE

INFILTRATION_MP = 4

STRETCH = "the coast from 5321 to 6011"
ANY_COAST = "US units may invade any coast but Hong Kong and Macao"


@frozen
class Beach(Notation):
    """A coastal hex, by the number printed on it."""

    label: str

    examples = ("5321", "6011", "5718")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.fullmatch(r"[0-9]{4}", text):
            raise cls.malformed(text, "a hex")
        return cls(text)

    def __str__(self) -> str:
        return self.label


def check_kmt_beach(referee: Referee, beach: Beach | None, *, off_beach: bool) -> None:
    """A hex's number cannot show where it lies along a coast, so only a list or a player can."""
    if off_beach:
        referee.forbid("10.0", "the KMT may invade only {}", STRETCH)
        return
    if beach is None:
        referee.assume("any KMT beach is on {}", STRETCH)
        return
    sheet = referee.sheet(BEACHES)
    allowed = sheet.get(beach.label, KMT_MAY_INVADE) if sheet.names.get(beach.label) else None
    if allowed is None:
        referee.warn("{} is not on the list of beaches; check that it is on {}", beach, STRETCH)
    elif allowed:
        referee.note("10.0", "{} is on the KMT's stretch of coast", beach)
    else:
        referee.forbid("10.0", "the KMT may invade only {}, and {} is not on it", STRETCH, beach)


def pay_to_land(referee: Referee, mp: int | None, terrain_cost: int | None) -> int | None:
    """The movement points spent, if the terrain's cost is known."""
    cost = INFILTRATION_MP + (terrain_cost or 0)
    if terrain_cost is None:
        price = f"{INFILTRATION_MP} MP plus terrain"
    else:
        price = f"{INFILTRATION_MP} + {terrain_cost} for terrain = {cost} MP"
        referee.note("10.0", "landing costs {}", price)
    if mp is not None:
        referee.require(mp >= cost, "10.0", "landing costs {}, and a unit has only {}", price, mp)
    if mp is None or terrain_cost is None:
        referee.assume("each unit can pay {}", price if terrain_cost is None else f"{cost} MP")
    return None if terrain_cost is None else cost


def go_ashore(referee: Referee) -> None:
    referee.remind("10.0", "once ashore: supplied this turn, and may make a Prepared Assault")
