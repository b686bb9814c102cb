"""What a saved game does about Japan, the minor warlords and the guerrillas."""

from collections.abc import Iterable

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar_warlords.dates import CCP_ENTERS, JAPAN_ENTERS, Turn
from chinawar_warlords.notebook.bookkeeping import (
    Keeper,
    check_names,
    check_not_first_year,
    check_strengths,
    expand_forces,
    fill_hardship,
    fill_one_province,
    fill_scenario,
    named,
    province_in,
    warn_automatic,
)
from chinawar_warlords.notebook.entering import accounts, territory, troops
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.notebook.phases import Chore, Phase
from chinawar_warlords.powers.accrue import Accrue, AccrueOutcome
from chinawar_warlords.powers.convert import Convert, ConvertOutcome
from chinawar_warlords.powers.isolation import Isolation, IsolationOutcome
from chinawar_warlords.powers.japan import ON_ENTRY, Japan, JapanOutcome
from chinawar_warlords.powers.minor import Minor, MinorOutcome
from chinawar_warlords.powers.place_guerrillas import (
    ACCRUAL,
    PlaceGuerrillas,
    PlaceGuerrillasOutcome,
)
from chinawar_warlords.powers.soviets import Soviets, SovietsOutcome
from chinawar_warlords.powers.surrender import Surrender, SurrenderOutcome
from chinawar_warlords.provinces.atlas import SOVIET_ZONE
from chinawar_warlords.provinces.notation import Tally
from chinawar_warlords.terms import GUERRILLA_COUNTERS, MAX_FACTORS, Faction, Power


class JapanKeeper(Keeper[Japan, JapanOutcome]):
    belongs = (Phase.PRODUCTION,)

    def parties(self, action: Japan) -> Iterable[Power | None]:
        return [Faction.JAPAN]

    def fill(self, book: Notebook, draft: Draft[Japan]) -> None:
        fill_scenario(book, draft, draft.value("year"), always=True)
        draft.supply(
            year=book.year, pool=book.pool, deployed=book.factors.get(Faction.JAPAN) or None
        )

    def enter(
        self, book: Notebook, action: Japan, outcome: JapanOutcome, referee: Referee
    ) -> Notebook:
        if Chore.JAPAN in book.done:
            referee.warn("nothing is entered: Japan has had this year's RPs and factors")
            return book
        had = ON_ENTRY if action.year == JAPAN_ENTERS else 0  # entered as the year began
        book = accounts.earn(book.having_done(Chore.JAPAN), Faction.JAPAN, outcome.rps - had)
        pool = (action.pool or book.pool) + max(outcome.factors - had, 0) - outcome.from_pool
        book = evolve(book, pool=min(pool, MAX_FACTORS))
        if outcome.defeated:
            return territory.without_faction(book, Faction.JAPAN)
        return troops.change_factors(book, referee, Faction.JAPAN, -outcome.from_armies)

    def luck(self, book: Notebook, action: Japan, outcome: JapanOutcome) -> dict[str, int]:
        return {Faction.JAPAN.label: outcome.factors}


class IsolationKeeper(Bookkeeper[Notebook, Isolation, IsolationOutcome]):
    def fill(self, book: Notebook, draft: Draft[Isolation]) -> None:
        draft.supply(provinces=book.held_by(Faction.JAPAN) or None)


class SovietsKeeper(Keeper[Soviets, SovietsOutcome]):
    belongs = (Phase.EVENTS,)

    def parties(self, action: Soviets) -> Iterable[Power | None]:
        return [Faction.JAPAN]

    def fill(self, book: Notebook, draft: Draft[Soviets]) -> None:
        draft.supply(turn=book.op_turn)

    def check(self, book: Notebook, action: Soviets, referee: Referee) -> None:
        warn_automatic(referee, "rolls for the Soviets, if that rule is on")

    def enter(
        self, book: Notebook, action: Soviets, outcome: SovietsOutcome, referee: Referee
    ) -> Notebook:
        return invaded(book, referee, action.turn, japan_stays=True) if outcome.intervenes else book

    def luck(self, book: Notebook, action: Soviets, outcome: SovietsOutcome) -> dict[str, int]:
        return {Faction.JAPAN.label: -outcome.intervenes}


def invaded(book: Notebook, referee: Referee, turn: Turn, japan_stays: bool) -> Notebook:
    lost = [name for name in book.held_by(Faction.JAPAN) if name in SOVIET_ZONE]
    if lost and japan_stays:
        referee.now("9.4", "enter each army lost in {}: `disband japan:FACTORS+...`", lost)
        book = troops.owing(book, Faction.JAPAN, len(lost))  # a garrison each, at the least
    return territory.hand_over(evolve(book, soviets=turn), referee, dict.fromkeys(lost))


class SurrenderKeeper(Keeper[Surrender, SurrenderOutcome]):
    belongs = (Phase.EVENTS,)

    def parties(self, action: Surrender) -> Iterable[Power | None]:
        return [Faction.JAPAN]

    def fill(self, book: Notebook, draft: Draft[Surrender]) -> None:
        draft.supply(turn=book.op_turn, soviets=bool(book.soviets))

    def check(self, book: Notebook, action: Surrender, referee: Referee) -> None:
        warn_automatic(referee, "rolls for surrender")

    def enter(
        self, book: Notebook, action: Surrender, outcome: SurrenderOutcome, referee: Referee
    ) -> Notebook:
        return territory.without_faction(book, Faction.JAPAN) if outcome.surrenders else book

    def luck(self, book: Notebook, action: Surrender, outcome: SurrenderOutcome) -> dict[str, int]:
        return {Faction.JAPAN.label: -outcome.surrenders}


class MinorKeeper(Keeper[Minor, MinorOutcome]):
    belongs = (Phase.PRODUCTION, Phase.EVENTS)

    def fill(self, book: Notebook, draft: Draft[Minor]) -> None:
        fill_scenario(book, draft, draft.value("year"))
        draft.supply(factors=book.minors.get(fill_one_province(book, draft)))

    def check(self, book: Notebook, action: Minor, referee: Referee) -> None:
        warn_automatic(referee, "grows and creates minors")

    def enter(
        self, book: Notebook, action: Minor, outcome: MinorOutcome, referee: Referee
    ) -> Notebook:
        return with_minors(book, referee, {outcome.province: outcome.factors})


def with_minors(book: Notebook, referee: Referee, minors: dict[str, int]) -> Notebook:
    if held := [name for name in minors if book.control[name]]:
        referee.warn("no minor is entered in {}, which a faction holds; see `control`", held)
    return territory.hand_over(book, referee, {n: f for n, f in minors.items() if n not in held})


class PlaceGuerrillasKeeper(Keeper[PlaceGuerrillas, PlaceGuerrillasOutcome]):
    belongs = (Phase.OPERATIONS,)

    def parties(self, action: PlaceGuerrillas) -> Iterable[Power | None]:
        return [Faction.CCP]

    def begins_op_phase(self, action: PlaceGuerrillas, outcome: PlaceGuerrillasOutcome) -> bool:
        return bool(outcome.placed)  # or it only asks

    def fill(self, book: Notebook, draft: Draft[PlaceGuerrillas]) -> None:
        draft.supply(turn=book.op_turn if book.op_turn >= CCP_ENTERS else None)
        draft.supply(regulars=book.held_by(Faction.CCP))
        draft.supply(placed=[Tally(name, armies) for name, armies in book.placed.items()])
        fill_hardship(book, draft, book.control)
        draft.supply(soviets_now=book.soviets_now)

    def enter(
        self,
        book: Notebook,
        action: PlaceGuerrillas,
        outcome: PlaceGuerrillasOutcome,
        referee: Referee,
    ) -> Notebook:
        if not outcome.placed:
            return book
        if Faction.CCP in book.operating and (book.marched or book.defended):
            referee.breach(
                "guerrillas are placed before any move or battle, and only beside the units as "
                "they stood then (14.1)"
            )
        placed = {
            name: min(book.placed.get(name, 0) + number, GUERRILLA_COUNTERS)
            for name, number in outcome.placed.items()
        }
        book = evolve(book, placed=book.placed | placed)
        grown = {
            name: (*book.guerrillas.get(name, ()), *[ACCRUAL] * number)
            for name, number in outcome.placed.items()
        }
        book = troops.with_guerrillas(book.having_done(Chore.PLACE_GUERRILLAS), referee, grown)
        return accounts.pay(book, referee, Faction.CCP, outcome.cost, outcome.treasury)


class AccrueKeeper(Keeper[Accrue, AccrueOutcome]):
    belongs = (Phase.PRODUCTION,)

    def parties(self, action: Accrue) -> Iterable[Power | None]:
        return [Faction.CCP]

    def fill(self, book: Notebook, draft: Draft[Accrue]) -> None:
        fill_scenario(book, draft, draft.value("year"))
        name = province_in(book, draft)
        draft.supply(famine=name in book.famine, armies=book.guerrillas.get(name))

    def check(self, book: Notebook, action: Accrue, referee: Referee) -> None:
        if check_not_first_year(book, referee):
            warn_automatic(referee, "grows the guerrillas")

    def enter(
        self, book: Notebook, action: Accrue, outcome: AccrueOutcome, referee: Referee
    ) -> Notebook:
        return troops.with_guerrillas(book, referee, {outcome.province: outcome.armies})


class ConvertKeeper(Keeper[Convert, ConvertOutcome]):
    belongs = (Phase.OPERATIONS,)

    def parties(self, action: Convert) -> Iterable[Power | None]:
        return [Faction.CCP]

    def fill(self, book: Notebook, draft: Draft[Convert]) -> None:
        expand_forces(book, draft, province_in(book, draft), "army")
        if (army := draft.value("army")) and army.regulars:
            draft.supply(in_play=sum(map(len, book.guerrillas.values())))

    def check(self, book: Notebook, action: Convert, referee: Referee) -> None:
        check_names(book, action.named, referee)
        check_strengths(book, referee, action.province, action.army)
        if action.army.guerrillas and Faction.CCP in sum(book.order[: book.phasing - 1], ()):
            referee.breach(
                "guerrillas turn regular only in the CCP's OP Phase, which is over (14.1)"
            )

    def begins_op_phase(self, action: Convert, outcome: ConvertOutcome) -> bool:
        return bool(action.army.guerrillas)

    def enter(
        self, book: Notebook, action: Convert, outcome: ConvertOutcome, referee: Referee
    ) -> Notebook:
        factors = outcome.becomes.factors
        book = accounts.pay(book, referee, Faction.CCP, outcome.cost, outcome.treasury)
        stated = named(book, [action.province])
        if outcome.becomes.guerrillas:
            for name in stated:
                grown = (*book.guerrillas.get(name, ()), factors)
                book = troops.with_guerrillas(book, referee, {name: grown})
            if not stated:
                text = "list that province's guerrillas: `guerrillas PROVINCE:{}`"
                referee.now("14.1", text, factors)
                book = troops.unplaced(book, factors)
            return troops.change_factors(
                book, referee, Faction.CCP, -factors, among=action.named, armies=-1
            )
        book = troops.raise_army(book, referee, Faction.CCP, factors)
        places = [name for name, armies in book.guerrillas.items() if factors in armies]
        places = [name for name in places if name in stated or not stated]
        if len(places) != 1:
            referee.now(
                "14.1", "list the guerrillas left in its province: `guerrillas PROVINCE:none`"
            )
            book = territory.occupy(book, referee, Faction.CCP, stated[0]) if stated else book
            return troops.unplaced(book, -factors, among=stated)
        left = list(book.guerrillas[places[0]])
        left.remove(factors)
        referee.note(
            "14.1", "it was in {}, whose guerrillas are now {}", places[0], troops.sums(left)
        )
        return territory.occupy(
            troops.with_guerrillas(book, referee, {places[0]: left}),
            referee,
            Faction.CCP,
            places[0],
        )
