"""What a saved game does about income and spending."""

from collections.abc import Container, Iterable

from attrs import evolve

from chinawar.adjudication import Draft, Referee
from chinawar.values import counted
from chinawar_warlords.economy.aid import Aid, AidOutcome, eligible_for_aid
from chinawar_warlords.economy.bribe import Bribe, BribeOutcome
from chinawar_warlords.economy.fund import Fund, FundOutcome
from chinawar_warlords.economy.maintain import Maintain, MaintainOutcome
from chinawar_warlords.economy.produce import Produce, ProduceOutcome
from chinawar_warlords.economy.promise import Promise, PromiseOutcome
from chinawar_warlords.economy.supply import Supply, SupplyOutcome
from chinawar_warlords.economy.tax import Tax, TaxOutcome
from chinawar_warlords.notebook.bookkeeping import (
    Keeper,
    charge_for_armies,
    check_names,
    check_not_first_year,
    fill_hardship,
    fill_one_province,
    fill_operating,
    fill_scenario,
    filled,
    luck_of,
    named,
    with_owner,
)
from chinawar_warlords.notebook.entering import accounts, territory, troops
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.notebook.phases import Phase
from chinawar_warlords.pieces.army_names import ArmyName
from chinawar_warlords.provinces.atlas import ABROAD
from chinawar_warlords.provinces.mongolia import MONGOLIAN_VALUE
from chinawar_warlords.terms import MAX_ARMIES, Faction, Power, capacity


class AidKeeper(Keeper[Aid, AidOutcome]):
    belongs = (Phase.PRODUCTION,)

    def parties(self, action: Aid) -> Iterable[Power | None]:
        return action.eligible

    def fill(self, book: Notebook, draft: Draft[Aid]) -> None:
        fill_scenario(book, draft, draft.value("year"))
        ranked = dict.fromkeys((*book.ranking, *book.factions))
        draft.supply(factions=[faction for faction in ranked if faction in book.factions])

    def check(self, book: Notebook, action: Aid, referee: Referee) -> None:
        check_not_first_year(book, referee)
        if missing := [
            f.label for f in eligible_for_aid(book.factions) if f not in action.factions
        ]:
            text = "aid goes by how many are in play (8.2), and this leaves out {}; type aid alone"
            referee.breach(text, missing)

    def enter(self, book: Notebook, action: Aid, outcome: AidOutcome, referee: Referee) -> Notebook:
        if again := [faction.label for faction in outcome.rps if faction in book.aid]:
            referee.warn("this replaces the year's aid already entered for {}", again)
        for faction, rps in outcome.rps.items():
            book = accounts.earn(book, faction, rps - book.aid.get(faction, 0))
        return evolve(book, aid=book.aid | outcome.rps)

    def luck(self, book: Notebook, action: Aid, outcome: AidOutcome) -> dict[str, int]:
        return luck_of(outcome.rps)


class TaxKeeper(Keeper[Tax, TaxOutcome]):
    belongs = (Phase.PRODUCTION,)

    def parties(self, action: Tax) -> Iterable[Power | None]:
        return [action.faction]

    def fill(self, book: Notebook, draft: Draft[Tax]) -> None:
        fill_scenario(book, draft, draft.value("year"))
        if faction := draft.value("faction"):
            draft.supply(provinces=book.held_by(faction))
        fill_hardship(book, draft, named(book, draft.value("provinces") or ()))

    def check(self, book: Notebook, action: Tax, referee: Referee) -> None:
        check_not_first_year(book, referee)

    def enter(self, book: Notebook, action: Tax, outcome: TaxOutcome, referee: Referee) -> Notebook:
        faction = outcome.faction
        if had := book.tax.get(faction, 0):
            referee.note("8.2", "this replaces the {} already entered as this year's tax", had)
        book = evolve(book, tax=book.tax | {faction: outcome.rps})
        if outcome.treasury is None:
            return accounts.earn(book, faction, outcome.rps - had)
        return accounts.with_treasury(book, faction, outcome.treasury)


class PromiseKeeper(Keeper[Promise, PromiseOutcome]):
    belongs = (Phase.DIPLOMACY,)

    def parties(self, action: Promise) -> Iterable[Power | None]:
        return action.payer, action.payee

    def enter(
        self, book: Notebook, action: Promise, outcome: PromiseOutcome, referee: Referee
    ) -> Notebook:
        return evolve(book, bribes=(*book.bribes, outcome.debt))


class BribeKeeper(Keeper[Bribe, BribeOutcome]):
    belongs = (Phase.PRODUCTION,)

    def parties(self, action: Bribe) -> Iterable[Power | None]:
        return action.payer, action.payee

    def fill(self, book: Notebook, draft: Draft[Bribe]) -> None:
        draft.supply(treasury=book.treasury.get(draft.value("payer")))

    def enter(
        self, book: Notebook, action: Bribe, outcome: BribeOutcome, referee: Referee
    ) -> Notebook:
        """Paying by hand settles a promise of the same sum."""
        terms = [(debt.payer, debt.payee, debt.rps) for debt in book.bribes]
        if (paid := (action.payer, action.payee, action.rps)) in terms:
            index = terms.index(paid)
            book = evolve(book, bribes=book.bribes[:index] + book.bribes[index + 1 :])
        book = accounts.pay(book, referee, outcome.payer, outcome.paid, outcome.treasury)
        return accounts.earn(book, outcome.payee, outcome.paid)


def next_bribe(book: Notebook) -> Bribe | None:
    """Each faction pays in the order promised, but one that is short first gets what it is owed."""
    earliest = {debt.payer: debt for debt in reversed(book.bribes)}
    due = [debt for debt in book.bribes if debt is earliest[debt.payer]]
    owed = {debt.payee for debt in book.bribes}
    ready = [debt for debt in due if debt.payer not in owed or debt.rps <= book.rps(debt.payer)]
    if not (debt := next(iter(ready or due), None)):
        return None
    return filled(book, Bribe, payer=debt.payer, payee=debt.payee, rps=debt.rps)


class MaintainKeeper(Keeper[Maintain, MaintainOutcome]):
    belongs = (Phase.PRODUCTION,)

    def parties(self, action: Maintain) -> Iterable[Power | None]:
        return [action.faction]

    def fill(self, book: Notebook, draft: Draft[Maintain]) -> None:
        fill_scenario(book, draft, draft.value("year"))
        faction = draft.value("faction")
        armies = book.maintenance_due.get(faction, book.armies.get(faction))
        draft.supply(armies=armies, treasury=book.treasury.get(faction))

    def check(self, book: Notebook, action: Maintain, referee: Referee) -> None:
        is_due = action.faction in (*book.maintenance_due, Faction.JAPAN)
        if check_not_first_year(book, referee) and not is_due:
            referee.warn("the game has no maintenance due from {}", action.faction.label)

    def enter(
        self, book: Notebook, action: Maintain, outcome: MaintainOutcome, referee: Referee
    ) -> Notebook:
        owed = book.to_disband.get(faction := outcome.faction, 0)
        book = self.settle(book, action, outcome, referee)
        if (unpaid := book.to_disband.get(faction, 0)) > owed or outcome.disbanded:
            text = "enter the {} that {} has not maintained: `disband {}:{}`"
            armies, each = counted(unpaid, "army", "armies"), "+".join(["FACTORS"] * min(unpaid, 3))
            referee.now("11.1", text, armies, faction.label, faction, each + "+..." * (unpaid > 3))
        return book

    def settle(
        self, book: Notebook, action: Maintain, outcome: MaintainOutcome, referee: Referee
    ) -> Notebook:
        """When the game pays unasked, what is left to disband is listed with all that is due."""
        faction, unpaid = outcome.faction, outcome.disbanded
        if (due := book.maintenance_due.get(faction)) is not None:
            # A number that was typed corrects the count, as far as the factors or the roster allow.
            had = book.armies.get(faction, 0)
            book = troops.recounted(book, faction, action.armies - due)
            if action.armies < due:
                fallen = had - book.armies[faction]
                unpaid += max(due - action.armies - fallen, 0)
                text = "the game had {} to maintain for {}, not {}; any left unpaid disband (11.1)"
                referee.warn(text, counted(due, "army", "armies"), faction.label, action.armies)
                if fallen > 0:
                    text = "its factors fit in fewer armies, so {} taken as lost in battle"
                    referee.tell("3.1", text, counted(fallen, "army is", "armies are"))
        if unpaid:
            # Any still owed from last year were counted again among these.
            book = troops.owing(book, faction, max(unpaid - book.to_disband.get(faction, 0), 0))
        book = evolve(book, maintenance_due=book.maintenance_due.without(faction))
        return accounts.pay(book, referee, faction, outcome.cost, outcome.treasury)


class ProduceKeeper(Keeper[Produce, ProduceOutcome]):
    belongs = (Phase.PRODUCTION,)

    def parties(self, action: Produce) -> Iterable[Power | None]:
        return [action.faction]

    def fill(self, book: Notebook, draft: Draft[Produce]) -> None:
        fill_scenario(book, draft, draft.value("year"))
        orders = draft.value("orders") or ()
        places = named(book, (order.place for order in orders))
        armies = [order.army for order in orders if order.army]
        owners = {*(book.control[name] for name in places), *(army.faction for army in armies)}
        draft.supply(faction=owners.pop() if len(owners) == 1 else None)
        faction = draft.value("faction")
        places = list(dict.fromkeys([*places, *(book.held_by(faction) if armies else ())]))
        fill_hardship(book, draft, places)
        if faction in book.factions:
            held = [name for name in book.held_by(faction) if name in places]
            # Only those named, unless the rest would explain a refusal.
            held = held if len(held) == len(places) else book.held_by(faction)
            draft.supply(holds=held if places else None)
            knows_pool = faction is Faction.JAPAN and faction in book.treasury  # a rival does not
            draft.supply(pool=book.pool if knows_pool else None)

    def check(self, book: Notebook, action: Produce, referee: Referee) -> None:
        check_names(book, action.named, referee)
        for army in (order.army for order in action.orders if order.army):
            troops.strength(book, army)
        if check_not_first_year(book, referee) and action.faction in book.maintenance_due:
            referee.breach(
                "maintenance comes before building (11.1): `maintain {}`", action.faction
            )

    def enter(
        self, book: Notebook, action: Produce, outcome: ProduceOutcome, referee: Referee
    ) -> Notebook:
        faction, total = outcome.faction, sum(outcome.factors.values())
        places = [name for name in (*outcome.factors, *outcome.armies) if name in book.control]
        # Japan's factors are not built, so its only limit in a province is one new army (17.4).
        limited = [n for n in places if faction is not Faction.JAPAN or outcome.armies.get(n)]
        if again := sorted(set(limited) & set(book.built_in)):
            referee.breach(
                "{} has built this year already, and the limits are for the year (8.3)", again
            )
        if faction is Faction.JAPAN:
            pool = book.pool if action.pool is None else action.pool
            book = evolve(book, pool=max(pool - total, 0))
            if places and (cut_off := sorted({*places} & {*territory.isolated(book, referee)})):
                referee.breach("the game has {} isolated, and so unable to build (17.4)", cut_off)
        if outcome.from_mongolia:
            book = _draw_on_mongolia(book, referee, outcome.from_mongolia)
        for name, armies in outcome.armies.items():
            for factors in troops.spread(outcome.factors.get(name, 0), armies, faction):
                book, total = troops.raise_army(book, referee, faction, factors), total - factors
        ordered = book
        for among, factors in _shares(action, total):
            _check_capacity(book, referee, faction, factors, among)
            book = troops.change_factors(book, referee, faction, factors, among=among)
        book = evolve(book, built_in=tuple(dict.fromkeys((*book.built_in, *limited))))
        book = accounts.pay(book, referee, faction, outcome.cost, outcome.treasury)
        return charge_for_armies(ordered, book, referee, faction)


def _shares(action: Produce, total: int) -> list[tuple[tuple[ArmyName, ...], int]]:
    """Who takes the factors that no new army has. One name for each order pairs them off (8.3)."""
    own = [((order.army,), order.factors) for order in action.orders if order.army]
    rest = total - sum(factors for _, factors in own)
    others = [order.factors for order in action.orders if not (order.army or order.armies)]
    if len(others) == len(action.named) > 1 and sum(others) == rest:
        return [*own, *(((army,), n) for army, n in zip(action.named, others, strict=True))]
    return [*own, (action.named, rest)]


def _draw_on_mongolia(book: Notebook, referee: Referee, factors: int) -> Notebook:
    total = book.from_mongolia + factors
    if book.from_mongolia and total > MONGOLIAN_VALUE:
        text = "that makes {} factors from Mongolia this year, and it adds {} in all (17.3)"
        referee.breach(text, total, MONGOLIAN_VALUE)
    return evolve(book, from_mongolia=total)


def _check_capacity(
    book: Notebook, referee: Referee, faction: Faction, factors: int, among: Container[ArmyName]
) -> None:
    """It only warns, since an army that was not named may be there to take the rest."""
    armies = {name: n for name, n in book.roster_of(faction).items() if name in among}
    room = capacity(faction) * len(armies) - sum(armies.values())
    if armies and factors > room:
        referee.warn(
            "{} can take {} of the {}, as an army holds {} (3.1); give the rest to another army "
            "there, or `game undo`",
            [str(name) for name in armies],
            room,
            counted(factors, "factor"),
            capacity(faction),
        )


class FundKeeper(Keeper[Fund, FundOutcome]):
    belongs = (Phase.OPERATIONS,)

    def parties(self, action: Fund) -> Iterable[Power | None]:
        return [action.faction]

    def begins_op_phase(self, action: Fund, outcome: FundOutcome) -> bool:
        return True

    def in_longhand(self, book: Notebook, words: list[str]) -> list[str]:
        return with_owner(book, words, "fund {} {}")

    def fill(self, book: Notebook, draft: Draft[Fund]) -> None:
        fill_operating(book, draft)

    def check(self, book: Notebook, action: Fund, referee: Referee) -> None:
        bands = sum(map(len, book.guerrillas.values())) if action.faction is Faction.CCP else 0
        has = book.armies.get(action.faction, 0) + bands
        if book.has_roster(action.faction) and action.armies > has:
            text = "{} has only {} to fund"
            referee.breach(text, action.faction.label, counted(has, "army", "armies"))

    def enter(
        self, book: Notebook, action: Fund, outcome: FundOutcome, referee: Referee
    ) -> Notebook:
        return _funded(book, referee, action.faction, outcome)


class SupplyKeeper(Keeper[Supply, SupplyOutcome]):
    belongs = (Phase.OPERATIONS,)

    def parties(self, action: Supply) -> Iterable[Power | None]:
        return [action.faction]

    def begins_op_phase(self, action: Supply, outcome: SupplyOutcome) -> bool:
        return True

    def fill(self, book: Notebook, draft: Draft[Supply]) -> None:
        fill_operating(book, draft)
        draft.supply(foraged=book.foraged.get(fill_one_province(book, draft)))

    def enter(
        self, book: Notebook, action: Supply, outcome: SupplyOutcome, referee: Referee
    ) -> Notebook:
        """A province has one pool of forage in an OP Turn, whoever draws on it (11.2)."""
        if outcome.foraging and outcome.province not in ABROAD:
            foraged = min(action.foraged + outcome.foraging, MAX_ARMIES)
            book = evolve(book, foraged=book.foraged | {outcome.province: foraged})
        if not action.own_guerrillas:  # or the CCP might choose to lose those
            book = troops.owing(book, action.faction, outcome.disbanded)
        return _funded(book, referee, action.faction, outcome)


def _funded(
    book: Notebook, referee: Referee, faction: Faction, outcome: FundOutcome | SupplyOutcome
) -> Notebook:
    if (paid := book.funded.get(faction, 0)) and outcome.cost:
        referee.note("11.3", "this is on top of {} paid in this OP Turn", counted(paid, "RP"))
    book = evolve(book, funded=book.funded | {faction: paid + outcome.cost})
    return accounts.pay(book, referee, faction, outcome.cost, outcome.treasury)
