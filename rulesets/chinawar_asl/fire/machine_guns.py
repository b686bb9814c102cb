"""Machine guns: their rate of fire (A9.2) and their breakdown (A9.7)."""

import re
from typing import NamedTuple, Self

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.values import Named, Notation
from chinawar_asl.morale.random_selection import select
from chinawar_asl.tables import BREAKDOWN, FIREPOWER, MACHINE_GUNS, RANGE, ROF
from chinawar_asl.terms import CHINESE, Army

USUAL_BREAKDOWN = 12

_TYPED = re.compile(
    r"([lmh]mg)s?(?::([1-9]\d?)-([1-9]\d?)r(?:of)?(\d)(?:b([2-9]|1[0-2]))?)?", re.ASCII
)


class Rating(NamedTuple):
    firepower: int
    range: int
    rof: int
    breakdown: int


@frozen
class MachineGun(Notation):
    """Its name, and perhaps the numbers on its counter: firepower-range, ROF and B#."""

    name: str
    printed: Rating | None = None

    examples = ("LMG", "MMG:4-10r2b11", "HMG:6-12r3")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (parts := _TYPED.fullmatch(text.lower())):
            raise cls.malformed(text, "a machine gun")
        numbers = (int(part or USUAL_BREAKDOWN) for part in parts.groups()[1:])
        return cls(parts[1].upper(), Rating(*numbers) if parts[2] else None)

    def __str__(self) -> str:
        return self.name + (":{}-{}r{}b{}".format(*self.printed) if self.printed else "")

    def rating(self, referee: Referee, army: Army) -> Rating:
        if self.printed:
            return self.printed
        sheet, row = referee.sheet(MACHINE_GUNS), f"{_MAKERS.get(army, army)} {self.name}"
        numbers = [sheet.get(row, column) for column in (FIREPOWER, RANGE, ROF, BREAKDOWN)]
        if None in numbers:
            raise BadInput(
                f"we have no source for the {row}. Read its counter, and write firepower-range, "
                "ROF and any B#, as in MMG:4-10r2b11; or enter it once in the chart machine-guns"
            )
        return Rating(*(number or 0 for number in numbers))


_MAKERS = {**dict.fromkeys(CHINESE, "Chinese"), Army.JAPANESE: "Japanese"}


class Fate(Named):
    MAY_FIRE_AGAIN = "keeps its rate of fire"
    HAS_FIRED = "has fired"
    MALFUNCTIONS = "malfunctions"
    REMOVED = "is removed"


class Manned(NamedTuple):
    """A gun in this attack. `penalty` is off its B#, and `rof` is what it has for this shot."""

    name: str
    rating: Rating
    penalty: int
    rof: int


def fates(
    referee: Referee, guns: tuple[Manned, ...], colored: int, original: int
) -> tuple[Fate, ...]:
    """Of several whose B# was rolled, Random Selection says which fail (A9.71)."""
    risked = [at for at, gun in enumerate(guns) if original >= gun.rating.breakdown - gun.penalty]
    failed = {risked[at] for at in select(referee, 1, tuple(guns[at].name for at in risked))}
    ends = []
    for place, gun in enumerate(guns):
        if place not in failed:
            ends.append(Fate.MAY_FIRE_AGAIN if colored <= gun.rof else Fate.HAS_FIRED)
            referee.tell(
                "A9.2", "the {} {}: {} against ROF {}", gun.name, ends[-1], colored, gun.rof
            )
            continue
        is_ruined = gun.penalty and original >= gun.rating.breakdown
        ends.append(Fate.REMOVED if is_ruined else Fate.MALFUNCTIONS)
        number = gun.rating.breakdown - gun.penalty
        referee.tell("A9.7", "the {} {}: {} against B{}", gun.name, ends[-1], original, number)
    return tuple(ends)
