"""What the players tell a saved game: a promise, a place in the order, funding, and control."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, capitalized, counted, fold, listed
from chinawar_warlords.atlas import SOVIET_ZONE, Atlas
from chinawar_warlords.forces import power
from chinawar_warlords.notebook import cautions, duties, territory
from chinawar_warlords.notebook.ledger import Debt, open_notebook
from chinawar_warlords.notebook.overview import together
from chinawar_warlords.terms import (
    FORCED_FUNDING,
    FUNDING,
    MAX_ARMIES,
    MAX_FACTORS,
    MAX_RPS,
    Faction,
    Local,
    Power,
)
from chinawar_warlords.treasury import spend


@frozen
class PromiseOutcome:
    debt: Debt

    def __str__(self) -> str:
        debt = self.debt
        return f"{debt.payer.label} owes {debt.payee.label} {counted(debt.rps, 'RP')}"


class Promise(Action[PromiseOutcome]):
    """Enter an agreed bribe in a saved game, which pays it in the next Production Phase."""

    examples = ("wu feng 5",)

    payer: Input[Faction] = argument("who promises it")
    payee: Input[Faction] = argument("who is to have it")
    rps: int = argument("the RPs", low=1, high=MAX_RPS)

    def validate(self) -> None:
        if self.payer is self.payee:
            raise BadInput(f"{self.payer.label} cannot bribe itself; name two factions")

    def adjudicate(self, referee: Referee) -> PromiseOutcome:
        open_notebook(referee)
        referee.note("5.4", "it is paid after tax, whether or not the bargain is kept")
        return PromiseOutcome(Debt(self.payer, self.payee, self.rps))


@frozen
class SpecialOptionOutcome:
    phases: tuple[tuple[Faction, ...], ...]

    def __str__(self) -> str:
        return f"Order of play: {', '.join(map(together, self.phases))}"


class SpecialOption(Action[SpecialOptionOutcome]):
    """Move the faction with the initiative to a later place in a saved game's order of play."""

    examples = ("chang",)

    after: Input[Faction] = argument("the faction that it is to follow")

    def adjudicate(self, referee: Referee) -> SpecialOptionOutcome:
        book = open_notebook(referee)
        if not book.order:
            raise BadInput("this turn has no order of play yet; see `game next initiative`")
        if (leader := duties.with_option(book)) is None:
            referee.refuse("10.1", "allies lead, and they have no special option")
        others = [slot for slot in book.order if leader not in slot]
        place = next((n for n, slot in enumerate(others, 1) if self.after in slot), None)
        if place is None:
            names = listed((faction.label for slot in others for faction in slot), "or")
            raise BadInput(f"{leader.label} cannot follow {self.after.label}; name {names}")
        referee.note("10.1", "{} chooses to follow {}", leader.label, together(others[place - 1]))
        return SpecialOptionOutcome((*others[:place], (leader,), *others[place:]))


@frozen
class FundOutcome:
    faction: Faction
    armies: int
    forced: int
    cost: int
    treasury: int | None

    def __str__(self) -> str:
        armies = counted(self.armies, "army", "armies")
        return f"{self.faction.label} pays {counted(self.cost, 'RP')} to fund {armies}"


class Fund(Action[FundOutcome]):
    """Pay for all the armies that a faction funds in an OP Phase.

    Count those that move or attack, and any idle ones that cannot forage; `supply` finds those.
    """

    examples = ("kmt 5 --forced 1", "wu 2 --treasury 3")

    faction: Input[Faction] = argument("whose OP Phase it is")
    armies: int = argument("the armies funded, guerrillas included", low=0, high=MAX_ARMIES)
    forced: int = option(
        "how many of those that move force-march", default=0, low=0, high=MAX_ARMIES
    )
    treasury: int | None = option("its RPs", default=None, low=0, high=MAX_RPS)

    def validate(self) -> None:
        if self.forced > self.armies:
            raise BadInput("--forced is a part of the armies funded; count those among them")

    def adjudicate(self, referee: Referee) -> FundOutcome:
        usual = self.armies - self.forced
        referee.note("11.3", "{} at {} RP", counted(usual, "army", "armies"), FUNDING)
        if self.forced:
            referee.note("12.1", "{} force-marching, at {} RPs", self.forced, FORCED_FUNDING)
        cost = FUNDING * usual + FORCED_FUNDING * self.forced
        referee.assume("its other armies can forage")
        left = spend(referee, cost, self.treasury)
        return FundOutcome(self.faction, self.armies, self.forced, cost, left)


@frozen
class ControlOutcome:
    holder: Power | None
    provinces: tuple[str, ...]
    minor: int | None
    """The factors of a minor warlord."""
    points: FrozenMap[Faction, int]

    def __str__(self) -> str:
        holder = self.holder.label if self.holder else "nobody"
        return capitalized(f"{holder} controls {listed(self.provinces)}")


class Control(Action[ControlOutcome]):
    """Tell a saved game who now controls a province. It enters the points, and moves capitals."""

    examples = ("kmt hunan kiangsi", "none jehol", "minor yunnan --factors 8")

    owner: str = argument("a faction, minor or none")
    provinces: Input[tuple[str, ...]] = argument("the provinces")
    factors: int | None = option("a minor's factors", default=None, low=1, high=MAX_FACTORS)
    no_points: bool = flag("the points for the provinces have been entered already")

    @property
    def holder(self) -> Power | None:
        return None if fold(self.owner) in ("none", "nobody", "vacant") else power(self.owner)

    def validate(self) -> None:
        if not self.provinces:
            raise BadInput("name the provinces, as in kmt hunan kiangsi")
        if (self.holder is Local.MINOR) != (self.factors is not None):
            raise BadInput("a minor needs --factors, and nobody else takes it")

    def adjudicate(self, referee: Referee) -> ControlOutcome:
        book, names = open_notebook(referee), Atlas(referee).names(self.provinces)
        for name in names:
            was = book.holder(name)
            referee.note("1.5", "{} was {}", name, f"{was.label}'s" if was else "vacant")
            if book.soviets and name in SOVIET_ZONE and self.holder is Faction.JAPAN:
                referee.forbid("9.4", "the Soviets have closed {} to Japan", name)
            elif isinstance(self.holder, Faction) and self.holder is not was:
                cautions.closed_this_turn(book, referee, name)
            if was is Local.MINOR and isinstance(self.holder, Faction):
                referee.warn("a minor must be beaten in `battle` (15.1); {}'s is taken off", name)
        scoring = [] if self.no_points else names
        points = territory.points_for(book, referee, scoring, self.holder)
        return ControlOutcome(self.holder, tuple(names), self.factors, points)
