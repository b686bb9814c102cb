"""Section 8.2: what provinces yield, with Mongolia (17.3) and Liaoning's factory (17.6)."""

from collections.abc import Iterable

from attrs import frozen

from chinawar.adjudication import Input, Referee, argument, option
from chinawar.values import FrozenMap, counted
from chinawar_warlords.atlas import Atlas, Known
from chinawar_warlords.dates import Dated
from chinawar_warlords.hardship import InManyProvinces, InOneProvince, Value
from chinawar_warlords.places import Site
from chinawar_warlords.rulings import MongoliaIncome
from chinawar_warlords.tables import FORAGE, MONGOLIA
from chinawar_warlords.terms import MAX_RPS, Faction

MONGOLIAN_VALUE = 5
FACTORY = 5


@frozen
class ProvinceOutcome:
    province: str
    resource: int
    income: int
    growing: int
    forage: int | None
    """None where we have only a stand-in."""
    may_place_guerrilla: bool

    def __str__(self) -> str:
        pays, builds = counted(self.income, "RP"), counted(self.resource, "factor")
        return f"{self.province} pays {pays}, and can build {builds}"


class Province(InOneProvince[ProvinceOutcome]):
    """Give a province's current values, after famine and guerrillas.

    To give your map's values in place of ours, write kiangsu=7, or kiangsu=7/3 with the forage.
    """

    examples = ("kiangsi --guerrillas 3", "liaoning --famine", "kiangsu=7/3")

    province: Input[Site] = argument("the province")

    def adjudicate(self, referee: Referee) -> ProvinceOutcome:
        atlas = Atlas(referee)
        name, value = atlas.name(self.province), self.resource(atlas, self.province)
        rule = "14.5" if self.guerrillas else "6.2" if self.famine else "2.3"
        referee.note(rule, "resource value {}", value)
        forage = None
        if self.province.forage is not None or atlas.is_firm(name, FORAGE):
            printed = atlas.read(name, FORAGE, self.province.forage)
            forage = Value(*printed, self.famine, self.guerrillas)
            referee.note(rule, "forage value {}", forage)
        income = value.current + _factory(referee, name)
        growing = min(self.guerrillas, value.after_famine)
        room = self.guerrillas < value.after_famine
        if self.guerrillas:
            text = "guerrilla armies that grow: {} of {}; {} may be placed there"
            referee.note("14.1", text, growing, self.guerrillas, "another" if room else "no more")
        current_forage = forage.current if forage else None
        return ProvinceOutcome(name, value.current, income, growing, current_forage, room)


@frozen
class TaxOutcome:
    faction: Faction
    rps: int
    by_province: FrozenMap[str, int]
    treasury: int | None

    def __str__(self) -> str:
        balance = "" if self.treasury is None else f", and now has {self.treasury}"
        return f"{self.faction.label} collects {counted(self.rps, 'RP')}{balance}"


class Tax(InManyProvinces[TaxOutcome], Dated[TaxOutcome]):
    """Add up a faction's tax.

    To give your map's value in place of ours, write kiangsu=7.
    """

    examples = (
        "chang liaoning kirin=3 --famine liaoning",
        "kmt kiangsi kiangsu=7 --guerrillas kiangsi:3 --treasury 4",
        "feng kansu tsinghai",
    )

    faction: Input[Faction] = argument("who collects")
    provinces: Input[tuple[Site, ...]] = argument("the provinces that it controls", default=())
    treasury: int | None = option("its RPs beforehand", default=None, low=0, high=MAX_RPS)

    def adjudicate(self, referee: Referee) -> TaxOutcome:
        self.require_production(referee)
        self.doubt_absentees(referee, [self.faction])
        land = self.land(referee)
        names = land.names(self.provinces)
        if self.faction is Faction.JAPAN:
            referee.note("17.4", "provinces pay Japan nothing; `japan YEAR` gives its income")
            return TaxOutcome(self.faction, 0, FrozenMap(), self.treasury)

        if not names:
            referee.note("8.2", "no province is listed; name those that it controls")
        values = dict(zip(names, map(land.value, self.provinces), strict=True))
        plain = [f"{name} {v}" for name, v in values.items() if not (v.famine or v.guerrillas)]
        if plain:
            referee.note("8.2", "{}", ", ".join(plain))
        for name, value in values.items():
            if value.famine or value.guerrillas:
                referee.note("14.5" if value.guerrillas else "6.2", "{} {}", name, value)
        paid = {name: value.current + _factory(referee, name) for name, value in values.items()}
        if (
            self.faction is Faction.FENG
            and not self.in_1916_scenario
            and referee.ruled(MongoliaIncome.YES)
            and touches_mongolia(land, names).value
        ):
            paid["Mongolia"] = referee.modify("17.3", MONGOLIAN_VALUE, "from Mongolia")
        total = sum(paid.values())
        treasury = None if self.treasury is None else self.treasury + total
        return TaxOutcome(self.faction, total, FrozenMap(paid), treasury)


def _factory(referee: Referee, province: str) -> int:
    bonus = FACTORY if province == "Liaoning" else 0
    return referee.modify("17.6", bonus, "RPs for Liaoning's factory, which builds nothing")


def touches_mongolia(atlas: Atlas, provinces: Iterable[str]) -> Known[bool]:
    """Whether any of them does. A firm yes is looked for first, so as to need no stand-in."""
    firm = True
    for name in sorted(provinces, key=lambda name: not atlas.is_firm(name, MONGOLIA)):
        if (answer := atlas.read(name, MONGOLIA)).value:
            return answer
        firm &= answer.firm
    return Known(False, firm)
