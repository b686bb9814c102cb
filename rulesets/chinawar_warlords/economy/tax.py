"""Section 8.2: the tax that a faction's provinces pay."""

from attrs import frozen

from chinawar.adjudication import Input, Referee, argument, option
from chinawar.values import FrozenMap, counted
from chinawar_warlords.dates import Dated
from chinawar_warlords.provinces.current_values import InManyProvinces
from chinawar_warlords.provinces.mongolia import MONGOLIAN_VALUE, may_use_mongolia, touches_mongolia
from chinawar_warlords.provinces.notation import Site
from chinawar_warlords.provinces.province import factory_income
from chinawar_warlords.rulings import MongoliaIncome
from chinawar_warlords.terms import MAX_RPS, Faction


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
    usual_options = "treasury famine guerrillas"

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
        paid = {
            name: value.current + factory_income(referee, name) for name, value in values.items()
        }
        if (
            may_use_mongolia(self.faction, self.in_1916_scenario)
            and referee.ruled(MongoliaIncome.YES)
            and touches_mongolia(land, names).value
        ):
            paid["Mongolia"] = referee.modify("17.3", MONGOLIAN_VALUE, "from Mongolia")
        total = sum(paid.values())
        treasury = None if self.treasury is None else self.treasury + total
        return TaxOutcome(self.faction, total, FrozenMap(paid), treasury)
