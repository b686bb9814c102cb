"""One side of an ambush, as a player types it: gmd, red+8-1, other+concealed."""

import re
from typing import Self

from attrs import frozen

from chinawar.errors import BadInput
from chinawar.values import Named, Names, Notation
from chinawar_asl.terms import Army, Leader


class Trait(Named):
    CONCEALED = "concealed", "hidden"
    STEALTHY = "stealthy"
    LAX = "lax"
    INEXPERIENCED = "inexperienced", "conscript", "336"
    CX = "cx"
    BROKEN = "broken"
    PINNED = "pinned"
    BERSERK = "berserk"
    PANJI = "panji"
    BUTTONED = "buttoned", "bu", "stunned"
    CAVALRY = "cavalry"
    VEHICLE = "vehicle"
    PILLBOX = "pillbox"
    BANK = "bank"
    DARE_DEATH = "dare-death"


_ARMIES: Names[Army | None] = Names(
    "army",
    {"gmd": Army.GMD, "red": Army.RED, "other": None},
    {"kmt": "gmd", "nationalist": "gmd", "communist": "red", "japanese": "other"},
)


@frozen
class Party(Notation):
    """One side of an ambush: its army (None if not Chinese), its best leader and its traits."""

    army: Army | None
    leader: Leader | None = None
    traits: frozenset[Trait] = frozenset()

    examples = ("gmd", "red+8-1", "other+concealed", "gmd+dare-death+cx", "red+berserk")

    @classmethod
    def parse(cls, text: str) -> Self:
        army, *words = (word.strip() for word in re.split(r"\+(?!1\b)", text))  # not within 6+1
        leaders = [Leader(word) for word in words if re.fullmatch(r"\d+[-+]\d", word)]
        if len(leaders) > 1:
            raise BadInput("only a side's best leader counts; name one")
        traits = frozenset(Trait(word) for word in words if word not in leaders)
        side = _ARMIES.find(army)
        if side is None and Trait.DARE_DEATH in traits:
            raise BadInput("only Chinese are Dare-Death; write gmd+dare-death or red+dare-death")
        if side is Army.RED and Trait.INEXPERIENCED in traits:
            raise BadInput("Red Chinese are never Inexperienced (18.3); leave that out")
        return cls(side, leaders[0] if leaders else None, traits)

    def __str__(self) -> str:
        return "+".join(filter(None, [self.army or "other", self.leader, *sorted(self.traits)]))

    def has(self, *traits: Trait) -> bool:
        return not self.traits.isdisjoint(traits)
