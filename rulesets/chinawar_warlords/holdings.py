"""Who holds which provinces, as a referee types it: kmt:kwangsi+kwangtung."""

from typing import Self

from attrs import frozen

from chinawar.errors import BadInput
from chinawar.values import Notation
from chinawar_warlords.forces import power
from chinawar_warlords.places import Site
from chinawar_warlords.terms import Power


@frozen
class Holding(Notation):
    owner: Power
    places: tuple[Site, ...]

    examples = ("kmt:kwangsi+kwangtung", "wu:honan=7", "minor:yunnan", "ccp:shensi")

    @classmethod
    def parse(cls, text: str) -> Self:
        owner, colon, places = text.partition(":")
        if owner.isdigit() or owner.lower() == "campaign":
            raise BadInput(f"{owner} is no faction; for a scenario write --scenario {owner}")
        if not colon:
            raise cls.malformed(text, "a faction and its provinces")
        return cls(power(owner), tuple(map(Site.parse, places.split("+"))))

    def __str__(self) -> str:
        return f"{self.owner}:{'+'.join(map(str, self.places))}"
