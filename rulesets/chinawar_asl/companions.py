"""The leaders and heroes around a Dare-Death squad, and who may join its charge (18.6)."""

from typing import Self

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar.values import Named, Notation
from chinawar_asl.counters import Counter
from chinawar_asl.terms import BERSERK_MF, WOUNDED_MF


class Status(Named):
    PIN = "pin", "pinned"
    PREP = "prep"
    BOUNDING = "bounding"
    TI = "ti"
    BROKEN = "broken"
    BERSERK = "berserk"
    MELEE = "melee"
    MOUNTED = "mounted", "cavalry", "rider", "passenger"
    HUMAN_WAVE = "human-wave"
    WOUNDED = "wounded"
    ADJACENT = "adjacent"
    DISTANT = "distant"
    NO_LOS = "no-los"


# What keeps anyone out of a charge, whether as the leader that it needs or as a follower.
HINDRANCES = {
    Status.PIN: "is pinned",
    Status.PREP: "is marked Prep Fire",
    Status.BOUNDING: "is marked Bounding Fire",
    Status.TI: "is TI",
    Status.BROKEN: "is broken, so not in Good Order",
    Status.BERSERK: "is berserk, so not in Good Order",
    Status.MELEE: "is in Melee, so not in Good Order",
    Status.DISTANT: "is neither with the squad nor ADJACENT",
}


@frozen
class Companion(Notation):
    counter: Counter
    statuses: frozenset[Status] = frozenset()

    examples = ("8-1", "8-0:adjacent", "7-0:pin", "hero:wounded", "9-1:mounted", "hero")

    @classmethod
    def parse(cls, text: str) -> Self:
        counter, *statuses = text.split(":")
        return cls(Counter.parse(counter), frozenset(map(Status, statuses)))

    def __str__(self) -> str:
        return ":".join([str(self.counter), *sorted(self.statuses)])

    @property
    def mf(self) -> int:
        return WOUNDED_MF if Status.WOUNDED in self.statuses else BERSERK_MF

    @property
    def hindrances(self) -> list[str]:
        return [text for status, text in HINDRANCES.items() if status in self.statuses]

    @property
    def failings(self) -> list[str]:
        """Why he cannot be the leader that a charge needs. One who only joins needs no LOS."""
        return self.hindrances + ["has no LOS to the target"] * (Status.NO_LOS in self.statuses)


def may_join(referee: Referee, companion: Companion, name: str, enabling: bool = False) -> bool:
    """Only the leader who makes the charge possible may join it from the next hex."""
    if Status.HUMAN_WAVE in companion.statuses:
        referee.note("18.61", "the {} stays: he was in a Human Wave this Player Turn", name)
        return False
    reasons = companion.hindrances
    if Status.MOUNTED in companion.statuses:
        reasons.append("is not Infantry")
    if Status.ADJACENT in companion.statuses and not enabling:
        reasons.append("is not stacked with the squad")
    if reasons:
        referee.note("18.6", "the {} stays: he {}", name, reasons)
    return not reasons
