"""What is paid before anything is built: bribes (8.2), then maintenance (11.1)."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, option
from chinawar.errors import BadInput
from chinawar.values import counted
from chinawar_warlords.dates import Dated
from chinawar_warlords.terms import MAX_ARMIES, MAX_RPS, Faction


@frozen
class BribeOutcome:
    payer: Faction
    payee: Faction
    paid: int
    shortfall: int
    treasury: int | None

    def __str__(self) -> str:
        short = f", {self.shortfall} short of its promise" if self.shortfall else ""
        return f"{self.payer.label} pays {self.payee.label} {counted(self.paid, 'RP')}{short}"


class Bribe(Action[BribeOutcome]):
    """Pay a promised bribe, or an agreed share of a province's tax."""

    examples = ("wu feng 5 --treasury 3", "kmt chang 2")

    payer: Input[Faction] = argument("who promised it")
    payee: Input[Faction] = argument("who is owed it")
    rps: int = argument("the RPs promised", low=1, high=MAX_RPS)
    treasury: int | None = option("the payer's RPs", default=None, low=0, high=MAX_RPS)

    def validate(self) -> None:
        if self.payer is self.payee:
            raise BadInput(f"{self.payer.label} cannot bribe itself; name two factions")

    def adjudicate(self, referee: Referee) -> BribeOutcome:
        referee.note("5.4", "an agreed bribe is paid whether or not the bargain is kept")
        if self.treasury is None:
            referee.assume("{} has the RPs", self.payer.label)
            return BribeOutcome(self.payer, self.payee, self.rps, 0, None)
        paid = min(self.rps, self.treasury)
        left = self.treasury - paid
        referee.note("8.2", "{} has {} left for maintenance", self.payer.label, left)
        return BribeOutcome(self.payer, self.payee, paid, self.rps - paid, left)


@frozen
class MaintainOutcome:
    faction: Faction
    cost: int
    disbanded: int
    treasury: int | None

    def __str__(self) -> str:
        lost = f", and disbands {counted(self.disbanded, 'army', 'armies')}" * bool(self.disbanded)
        return f"{self.faction.label} pays {counted(self.cost, 'RP')}{lost}"


class Maintain(Dated[MaintainOutcome]):
    """Pay for a year's upkeep of a faction's regular armies."""

    examples = ("wu 7 --treasury 5", "kmt 4")

    faction: Input[Faction] = argument("who pays")
    armies: int = argument("its regular armies, before it builds any", low=0, high=MAX_ARMIES)
    treasury: int | None = option("its RPs, after bribes", default=None, low=0, high=MAX_RPS)

    def adjudicate(self, referee: Referee) -> MaintainOutcome:
        self.require_production(referee)
        if self.faction is Faction.JAPAN:
            referee.note("17.4", "Japan's armies need no maintenance")
            return MaintainOutcome(self.faction, 0, 0, self.treasury)
        free = "; guerrillas are free" if self.faction is Faction.CCP else ""
        referee.note("11.1", "1 RP for each regular army, whatever its size{}", free)
        if self.treasury is None:
            referee.assume("{} has the RPs", self.faction.label)
            return MaintainOutcome(self.faction, self.armies, 0, None)
        cost = min(self.armies, self.treasury)
        if cost < self.armies:
            referee.now("3.3", "it chooses which disband; their factors are lost with them")
        referee.now("8.3", "it has {} left to build with", counted(self.treasury - cost, "RP"))
        return MaintainOutcome(self.faction, cost, self.armies - cost, self.treasury - cost)
