"""Forces as a referee types them: sun:30, kmt:25+wu:8, feng:10+9, ccp:6+guerrilla:9."""

import re
from collections.abc import Iterator
from typing import NamedTuple, Self

from attrs import frozen

from chinawar.errors import BadInput
from chinawar.values import Notation, listed
from chinawar_warlords.terms import (
    GUERRILLA_COUNTERS,
    MAX_ARMIES,
    MAX_FACTORS,
    Faction,
    Power,
    capacity,
    power,
    together,
    whole,
)

_GUERRILLA = ("guerrilla", "guerrillas", "guerilla", "guerillas", "ga", "gas")


class Contingent(NamedTuple):
    """One owner's regulars, or the guerrillas. A lone number may be the total of several armies."""

    owner: Power
    armies: tuple[int, ...]
    guerrilla: bool = False

    @property
    def factors(self) -> int:
        return sum(self.armies)

    @property
    def label(self) -> str:
        return "the guerrillas" if self.guerrilla else self.owner.label

    def __str__(self) -> str:
        return f"{'guerrilla' if self.guerrilla else self.owner}:{'+'.join(map(str, self.armies))}"

    def check_capacity(self) -> None:
        if (largest := max(self.armies)) > (limit := capacity(self.owner)):
            raise BadInput(f"{self}: an army of {largest} is over its capacity of {limit} (3.1)")


@frozen
class Force(Notation):
    contingents: tuple[Contingent, ...] = ()

    examples = ("sun:30", "kmt:25+wu:8", "feng:10+9", "minor:10", "guerrilla:9", "japan:20")

    @classmethod
    def parse(cls, text: str) -> Self:
        if text.lower() == "none":
            return cls()
        armies: dict[tuple[Power, bool], list[int]] = {}
        key = None
        for part in re.split("[+,]", text):
            name, colon, factors = map(str.strip, part.rpartition(":"))
            if colon:
                key = (Faction.CCP, True) if name.lower() in _GUERRILLA else (power(name), False)
            if key is None or not factors or factors.isalpha():
                raise cls.malformed(text, "a force")
            armies.setdefault(key, []).append(whole(factors, "factors", 1, MAX_FACTORS))
        force = cls(
            tuple(Contingent(o, tuple(a), guerrilla) for (o, guerrilla), a in armies.items())
        )
        force._check()
        return force

    def _check(self) -> None:
        if len(self.owners) > 2:
            names = listed(owner.label for owner in self.owners)
            raise BadInput(f"{names} cannot be one force: an alliance has only two factions (5.3)")
        for part in self:
            most = GUERRILLA_COUNTERS if part.guerrilla else MAX_ARMIES
            if len(part.armies) > most or part.factors > most * capacity(part.owner):
                raise BadInput(f"that is more than {most} armies can hold; check {part.label}")
            if len(part.armies) > 1:
                try:
                    part.check_capacity()
                except BadInput as error:
                    raise BadInput(f"{error}; list each army, or give only the total") from None

    def __str__(self) -> str:
        return "+".join(map(str, self)) or "none"

    def __iter__(self) -> Iterator[Contingent]:
        return iter(self.contingents)

    def __len__(self) -> int:
        return len(self.contingents)

    @property
    def owners(self) -> list[Power]:
        return list(dict.fromkeys(part.owner for part in self))

    @property
    def regulars(self) -> dict[Power, int]:
        return {part.owner: part.factors for part in self if not part.guerrilla}

    @property
    def guerrillas(self) -> int:
        return sum(part.factors for part in self if part.guerrilla)

    @property
    def factors(self) -> int:
        return sum(part.factors for part in self)

    @property
    def label(self) -> str:
        return together(self.owners)

    def one_army(self) -> Contingent:
        if len(self) != 1 or len(self.contingents[0].armies) != 1:
            one = next((part._replace(armies=part.armies[:1]) for part in self), "ccp:8")
            raise BadInput(f"{self} is not one army; write one, as in {one}")
        self.contingents[0].check_capacity()
        return self.contingents[0]
