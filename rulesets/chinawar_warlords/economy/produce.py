"""Section 8.3: building armies and factors, with Mongolia (17.3) and Japan's way (17.4)."""

import re
from typing import Self

from attrs import frozen

from chinawar.adjudication import Input, Referee, argument, option
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, Notation, counted, repeated
from chinawar_warlords.dates import Dated
from chinawar_warlords.economy.treasury import spend
from chinawar_warlords.pieces.army_names import ARMY_NAME, ArmyName, ByNamedArmies
from chinawar_warlords.pieces.counters import require_counters
from chinawar_warlords.provinces.atlas import ABROAD, object_to
from chinawar_warlords.provinces.current_values import InManyProvinces, Land
from chinawar_warlords.provinces.mongolia import MONGOLIAN_VALUE, may_use_mongolia, touches_mongolia
from chinawar_warlords.provinces.notation import Site, Tally
from chinawar_warlords.terms import (
    MAX_ARMIES,
    MAX_FACTORS,
    MAX_RPS,
    Faction,
    capacity,
    each_once,
    whole,
)

ARMY_COST = 2
_ORDER = re.compile(r"([^:]+):([^+a-z]+)(?:\+ *(\d{1,2})? *arm(?:y|ies))?", re.IGNORECASE)


@frozen
class Order(Notation):
    """The factors to raise in one province, and any new armies."""

    place: Site
    factors: int
    armies: int = 0

    examples = ("kiangsi:4", "kansu:2+army", "kiangsu=7:7", "korea:40+2armies", "tsinghai:6")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (parts := _ORDER.fullmatch(text)):
            raise cls.malformed(text, "an order")
        armies = int(parts[3] or 1) if "+" in text else 0
        return cls(Site.parse(parts[1]), whole(parts[2], "factors", 0, MAX_FACTORS), armies)

    @property
    def army(self) -> ArmyName | None:
        """The army that takes the factors, if it is named in place of its province."""
        return ArmyName.parse(self.place.name) if ARMY_NAME.fullmatch(self.place.name) else None

    def __str__(self) -> str:
        armies = {0: "", 1: "+army"}.get(self.armies, f"+{self.armies}armies")
        return f"{self.place}:{self.factors}{armies}"


@frozen
class ProduceOutcome:
    faction: Faction
    cost: int
    factors: FrozenMap[str, int]
    armies: FrozenMap[str, int]
    from_mongolia: int
    treasury: int | None

    def __str__(self) -> str:
        factors = counted(sum(self.factors.values()), "factor")
        armies = counted(sum(self.armies.values()), "new army", "new armies")
        bought = f"{factors} and {armies}" if self.armies else factors
        return f"{self.faction.label} pays {counted(self.cost, 'RP')} for {bought}"


class Produce(
    ByNamedArmies[ProduceOutcome], InManyProvinces[ProduceOutcome], Dated[ProduceOutcome]
):
    """Check and price a faction's production.

    An order is a province and its factors (kiangsi:4), with +army for a new army. Japan's factors
    come from its pool, and it may order several armies abroad (korea:40+2armies). An army's name
    may stand for its province (wu1:4).
    """

    examples = (
        "chang liaoning:5+army --treasury 12",
        "feng kansu:4 tsinghai:4+army",
        "japan korea:40+2armies --pool 45",
    )
    usual_options = "treasury named pool"

    faction: Input[Faction] = argument("who builds")
    orders: Input[tuple[Order, ...]] = argument("an order for each province")
    treasury: int | None = option("its RPs, after maintenance", default=None, low=0, high=MAX_RPS)
    room: Input[tuple[Tally, ...]] = option(
        "the factors that its armies there can still take", default=(), metavar="kansu:3,..."
    )
    holds: Input[tuple[str, ...] | None] = option("the provinces that it controls", default=None)
    in_play: int | None = option("its regular armies in play", default=None, low=0, high=MAX_ARMIES)
    pool: int | None = option("Japan's unassigned factors", default=None, low=0, high=MAX_FACTORS)
    isolated: Input[tuple[str, ...]] = option("Japan's isolated provinces", default=())

    def validate(self) -> None:
        if not self.orders:
            raise BadInput("give an order for each province, as in kiangsi:4+army")
        if self.faction is not Faction.JAPAN and (self.pool is not None or self.isolated):
            raise BadInput("--pool and --isolated are for Japan alone; leave them out")
        if twice := repeated(order.place.name for order in self.orders if not order.army):
            like = (
                f"{twice[0]}:40+2armies" if self.faction is Faction.JAPAN else f"{twice[0]}:4+army"
            )
            raise BadInput(f"{twice[0]} is named twice; give it one order for all, as in {like}")
        each_once(armies := [order.army for order in self.orders if order.army])
        if strangers := [army for army in armies if army.faction is not self.faction]:
            raise BadInput(f"{strangers[0]} is not {self.faction.label}'s; name one of its own")
        if any(order.army and order.armies for order in self.orders):
            raise BadInput("a new army is raised in a province; name that, as in kansu:2+army")

    def adjudicate(self, referee: Referee) -> ProduceOutcome:
        self.mind_names(referee)
        self.require_production(referee)
        self.doubt_absentees(referee, [self.faction])
        land = self.land(referee)
        placed = [order for order in self.orders if not order.army]
        names = land.names((order.place for order in placed), abroad=True)
        orders = dict(zip(names, placed, strict=True))
        by_army = {str(order.army): order.factors for order in self.orders if order.army}
        self._check_deployment(referee, land, orders)
        factors = {name: order.factors for name, order in orders.items() if order.factors}
        factors |= self._for_armies(referee, land, by_army, sum(factors.values()))
        armies = {name: order.armies for name, order in orders.items() if order.armies}
        new_factors, new_armies = sum(factors.values()), sum(armies.values())
        if self.in_play is not None and new_armies:
            require_counters(referee, self.in_play + new_armies)

        cost, mongolian = ARMY_COST * new_armies, 0
        if self.faction is Faction.JAPAN:
            self._check_japan(referee, land, orders, new_factors)
        else:
            mongolian = self._check_resources(referee, land, orders)
            referee.note("8.3", "1 RP for a factor, and {} for an army", ARMY_COST)
            cost += new_factors
        referee.remind("8.3", "deploy them at once, where they were raised")
        left = spend(referee, cost, self.treasury)
        return ProduceOutcome(
            self.faction, cost, FrozenMap(factors), FrozenMap(armies), mongolian, left
        )

    def _for_armies(
        self, referee: Referee, land: Land, by_army: dict[str, int], elsewhere: int
    ) -> dict[str, int]:
        """Where an army stands is not said, so it is held only to the best that it could be."""
        most = capacity(self.faction)
        for army, factors in by_army.items():
            referee.note("8.3", "{} for {}", factors, army)
            referee.require(factors <= most, "3.1", "an army holds only {} factors", most)
            if self.faction is not Faction.JAPAN:
                referee.assume("each army named is in a province that can build so many")
        has_mongolia = may_use_mongolia(self.faction, self.in_1916_scenario)
        if by_army and self.holds and self.faction is not Faction.JAPAN and not has_mongolia:
            values = [land.value(Site(name)) for name in land.names(self.holds)]
            best, total = max(v.current for v in values), sum(v.current for v in values)
            firm = all(value.firm for value in values)
            if max(by_army.values()) > best:
                object_to(
                    referee, firm, "8.3", "none of its provinces can build more than {}", best
                )
            elif sum(by_army.values()) + elsewhere > total:
                object_to(referee, firm, "8.3", "its provinces can build only {} in all", total)
        return {army: factors for army, factors in by_army.items() if factors}

    def _check_deployment(self, referee: Referee, land: Land, orders: dict[str, Order]) -> None:
        room = land.tallies(self.room, abroad=True)
        held = None if self.holds is None else land.names(self.holds)
        for name, order in orders.items():
            if name in ABROAD:
                referee.require(self.faction is Faction.JAPAN, "17.4", "only Japan uses {}", name)
            else:
                referee.require(order.armies <= 1, "8.3", "{} can raise only one army", name)
                if held is None:
                    referee.assume("it controls them")
                else:
                    referee.require(name in held, "8.3", "it does not control {}", name)
            text = "a new army in {} needs a factor, or it disbands at once"
            referee.require(order.factors >= order.armies, "3.3", text, name)
            space = order.armies * capacity(self.faction) + room.get(name, 0)
            if name in room:
                text = "its armies in {} have room for {} factors, not {}"
                referee.require(order.factors <= space, "3.1", text, name, space, order.factors)
            elif order.factors > space:
                referee.assume("its armies there have room, at {} each", capacity(self.faction))

    def _check_japan(
        self, referee: Referee, land: Land, orders: dict[str, Order], factors: int
    ) -> None:
        for name in land.names(self.isolated):
            referee.require(name not in orders, "17.4", "{} is isolated, and gets nothing", name)
        if self.pool is None:
            referee.assume("the pool has the factors")
        else:
            referee.require(factors <= self.pool, "17.4", "the pool has only {}", self.pool)
        referee.note("17.4", "{} RPs for an army; factors come free from the pool", ARMY_COST)

    def _check_resources(self, referee: Referee, land: Land, orders: dict[str, Order]) -> int:
        """Hold each order to its province's value, and give the factors drawn from Mongolia."""
        has_mongolia = may_use_mongolia(self.faction, self.in_1916_scenario)
        drawn = firmly_drawn = 0
        for name, order in orders.items():
            if name in ABROAD:
                continue
            value = land.value(order.place)
            referee.note("8.3", "{} in {}, whose value is {}", order.factors, name, value)
            if (excess := order.factors - value.current) <= 0:
                continue
            firm = value.firm
            if has_mongolia:
                border = touches_mongolia(land, [name])
                if border.value:
                    drawn += excess
                    firmly_drawn += excess if firm else 0
                    continue
                firm &= border.firm or excess > MONGOLIAN_VALUE
            text = "{} can build {}, not {}"
            object_to(referee, firm, "8.3", text, name, value.current, order.factors)
        if drawn > MONGOLIAN_VALUE:
            text = "Mongolia adds {} factors in all, not {}"
            object_to(referee, firmly_drawn > MONGOLIAN_VALUE, "17.3", text, MONGOLIAN_VALUE, drawn)
        elif drawn:
            referee.note("17.3", "Mongolia supplies {} of its {}", drawn, MONGOLIAN_VALUE)
        return drawn
