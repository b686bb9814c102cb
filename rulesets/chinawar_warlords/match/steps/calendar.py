"""Section 4: what comes round by itself, by the same bookkeepers as in a notebook."""

from collections.abc import Iterable, Iterator

from chinawar.adjudication import Step as Advice
from chinawar.matches import Order, Umpire, evolve
from chinawar.values import FrozenMap, counted, listed, shown
from chinawar_warlords.campaign.automatic_victory import AutomaticVictory
from chinawar_warlords.campaign.events import Events
from chinawar_warlords.campaign.victory import Victory, VictoryOutcome
from chinawar_warlords.economy.aid import Aid, eligible_for_aid
from chinawar_warlords.economy.tax import Tax
from chinawar_warlords.match import control
from chinawar_warlords.match.geography import geography
from chinawar_warlords.match.position import Position, Stage, Task
from chinawar_warlords.match.steps.step import DONE, Step, entered
from chinawar_warlords.notebook import production, sequence
from chinawar_warlords.notebook.bookkeeping import filled
from chinawar_warlords.notebook.campaign import EventsKeeper
from chinawar_warlords.notebook.economy import AidKeeper, BribeKeeper, TaxKeeper, next_bribe
from chinawar_warlords.notebook.entering import territory
from chinawar_warlords.notebook.phases import Phase
from chinawar_warlords.notebook.politics import InitiativeKeeper
from chinawar_warlords.notebook.powers import JapanKeeper
from chinawar_warlords.notebook.provinces import FamineKeeper
from chinawar_warlords.politics.initiative import Initiative, moved_down, order_in_words
from chinawar_warlords.powers.japan import Japan
from chinawar_warlords.powers.minor import minors_share
from chinawar_warlords.provinces.atlas import SOVIET_ZONE
from chinawar_warlords.provinces.famine import Famine
from chinawar_warlords.terms import MAX_FACTORS, Faction


def new_year(position: Position) -> Position:
    stages = (Stage.FAMINE, Stage.REVOLT, Stage.INCOME, Stage.EVENTS)
    position = evolve(position, said=FrozenMap())
    return position.then(Task(Stage.DIPLOMACY, position.factions), *map(Task, stages))


class FamineStep(Step):
    stage = Stage.FAMINE

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        return entered(evolve(position, phase=Phase.FAMINE), umpire, FamineKeeper(), Famine())


class Income(Step):
    stage = Stage.INCOME

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        book = evolve(position, phase=Phase.PRODUCTION).as_notebook()
        if book.first_year:
            return _bribes(book, umpire).as_match()
        if eligible_for_aid(book.factions):
            book = entered(book, umpire, AidKeeper(), filled(book, Aid))
        for faction in book.factions:
            if faction is not Faction.JAPAN and book.held_by(faction):
                book = entered(
                    book, umpire, TaxKeeper(), filled(book, Tax, faction=faction), [faction]
                )
        if Faction.JAPAN in book.factions:
            book = _reinforced(book, umpire)
        position = _grown(_bribes(book, umpire), umpire).as_match()
        position = position.then(Task(Stage.PRODUCTION, position.factions))
        return control.settled(position, umpire, control.in_doubt(position))


def _bribes(book: Position, umpire: Umpire) -> Position:
    while debt := next_bribe(book):
        had = book.rps(debt.payee)
        book = entered(book, umpire, BribeKeeper(), debt, [debt.payer])
        paid = counted(book.rps(debt.payee) - had, "RP")
        umpire.say(
            "8.2", f"{debt.payee.label} receives {paid} from {debt.payer.label}", [debt.payee]
        )
    return book


def _reinforced(book: Position, umpire: Umpire) -> Position:
    cut_off, had = territory.isolated(book, umpire.referee), book.factors[Faction.JAPAN]
    isolated = sum(a.factors for a in book.armies_of(Faction.JAPAN) if a.province in cut_off)
    action = filled(book, Japan, isolated_factors=isolated)
    book = entered(book, umpire, JapanKeeper(), action, [Faction.JAPAN])
    if Faction.JAPAN not in book.factions:
        umpire.say("17.4", "Japan withdraws its last factors, and is out")
        return book
    return evolve(book, cut_off=cut_off, to_withdraw=had - book.factors[Faction.JAPAN])


def _grown(book: Position, umpire: Umpire) -> Position:
    land, bands = geography(umpire), book.counters
    minors = {
        name: min(had + minors_share(land.resource(book, name, bands.get(name, 0))), MAX_FACTORS)
        for name, had in book.minors.items()
    }
    book = production.grow_guerrillas(evolve(book, minors=FrozenMap(minors)), umpire.referee)
    if book.minors:
        umpire.say(
            "15.3",
            f"The minors have: {', '.join(f'{n} {f}' for n, f in sorted(book.minors.items()))}",
        )
    grown = [
        evolve(army, factors=factors)
        for name, strengths in book.guerrillas.items()
        for army, factors in zip(book.guerrillas_in(name), strengths, strict=True)
    ]
    if grown:
        text = f"The guerrillas have: {', '.join(f'{army.name} {army.factors}' for army in grown)}"
        umpire.say("14.1", text, [Faction.CCP])
    return evolve(book, pieces=book.with_armies(*grown))


class EventsStep(Step):
    stage = Stage.EVENTS

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        book = evolve(position, phase=Phase.EVENTS).as_notebook()
        action = filled(book, Events)
        shared = {
            a.province for a in book.pieces if a.faction is not Faction.JAPAN and not a.guerrilla
        }
        if action.japan:  # a guest there takes what Japan leaves
            action = filled(
                book, Events, japan=[site for site in action.japan if site.name not in shared]
            )
        position = entered(book, umpire, EventsKeeper(), action).as_match()
        if new := [
            f"{n} {factors}" for n, factors in position.minors.items() if n not in book.minors
        ]:
            umpire.say("15.4", f"Minors take {listed(new)}")
        if position.soviets:
            japanese = position.armies_of(Faction.JAPAN)
            position = position.without(army for army in japanese if army.province in SOVIET_ZONE)
        position = position.then(Task(Stage.INITIATIVE))
        position = control.settled(position, umpire, control.in_doubt(position))
        for faction in position.factions:
            has_enough = len(position.held_by(faction)) >= position.needed
            if (
                has_enough
                and umpire.judge(filled(position, AutomaticVictory, faction=faction)).wins
            ):
                return ended(evolve(position, automatic=faction), umpire)
        return position if position.factions else ended(position, umpire)


def ranking(position: Position, umpire: Umpire) -> VictoryOutcome:
    return umpire.judge(filled(position.as_notebook(), Victory, so_far=False))


def ended(position: Position, umpire: Umpire) -> Position:
    if not position.factions:
        return evolve(position, over=True, agenda=())
    found = ranking(position, umpire)
    for faction, rank in found.ranks.items():
        indices = {
            "military": found.military,
            "resource": found.resource,
            "political": found.political,
        }
        parts = listed(f"{shown(index[faction])} {name}" for name, index in indices.items())
        umpire.say("16.1", f"{rank}. {faction.label}, {shown(found.totals[faction])} VPs: {parts}")
    return evolve(position, over=True, winners=found.winners, agenda=())


class InitiativeStep(Step):
    stage = Stage.INITIATIVE

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        position = evolve(position, phase=Phase.INITIATIVE)
        position = entered(position, umpire, InitiativeKeeper(), filled(position, Initiative))
        leader = position.with_option if len(position.order) > 1 else None
        return position.then(
            Task(Stage.OPTION, (leader,) if leader else ()), Task(Stage.OP_PHASE, number=1)
        )


class Option(Step):
    stage = Stage.OPTION

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterator[Order]:
        yield DONE._replace(note="go first")
        yield from (Order(f"after {slot[-1]}") for slot in position.order if seat not in slot)

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        if order.line != DONE.line:
            position = evolve(
                position, order=moved_down(position.order, seat, Faction(order.words[1]))
            )
        umpire.say("10.1", f"The order of play is {order_in_words(position.order)}")
        return position.excused(seat)

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterable[Advice]:
        yield Advice("10.1", "you have the initiative: `done` to go first, or go `after` another")


class OpPhase(Step):
    stage = Stage.OP_PHASE

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        position = evolve(
            position,
            pieces=tuple(army.rested() for army in position.pieces),
            leave=tuple(each for each in position.leave if each.lasting),
            said=FrozenMap(),
            declared=(),
        )
        if task.number > len(position.order):
            return position.then(Task(Stage.INTERPHASE))
        position = evolve(position.in_op_phase(task.number), phase=Phase.OPERATIONS)
        umpire.say(
            "10.2",
            f"{position.op_turn}: the OP Phase of {listed(f.label for f in position.operating)}",
        )
        return position.then(
            Task(Stage.MOVEMENT, position.operating), evolve(task, number=task.number + 1)
        )


class Interphase(Step):
    stage = Stage.INTERPHASE

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        position = sequence.after_famine(position, umpire.referee)
        if position.op_turn >= position.end:
            return ended(position, umpire)
        later = sequence.in_next_turn(position, umpire.referee).as_match()
        for faction in later.factions:
            if faction not in position.factions:
                umpire.say("9.2", f"{faction.label} enters")
        return later.then(Task(Stage.EVENTS)) if later.phase is Phase.EVENTS else new_year(later)
