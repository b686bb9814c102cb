"""Section 4: going on a phase, with all that needs no decision, and saying what is then due."""

from collections.abc import Callable

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar.values import FrozenMap, counted
from chinawar_warlords.campaign.automatic_victory import AutomaticVictory
from chinawar_warlords.campaign.events import Events
from chinawar_warlords.campaign.scenarios import CCP_ENTRY_RPS
from chinawar_warlords.campaign.victory import Victory
from chinawar_warlords.combat.revolt import Revolt
from chinawar_warlords.dates import CCP_ENTERS
from chinawar_warlords.notebook import production
from chinawar_warlords.notebook.bookkeeping import filled
from chinawar_warlords.notebook.campaign import EventsKeeper
from chinawar_warlords.notebook.combat import RevoltKeeper, fight_revolt
from chinawar_warlords.notebook.entering import accounts, territory, troops
from chinawar_warlords.notebook.ledger import Book, Notebook
from chinawar_warlords.notebook.phases import YEARLY, Chore, Phase
from chinawar_warlords.notebook.politics import InitiativeKeeper
from chinawar_warlords.notebook.provinces import FamineKeeper
from chinawar_warlords.politics.initiative import Initiative
from chinawar_warlords.politics.track import scores_in_words
from chinawar_warlords.powers.japan import ON_ENTRY
from chinawar_warlords.provinces.famine import Famine
from chinawar_warlords.terms import Faction, Scenario


def advance(book: Notebook, referee: Referee) -> Notebook:
    book = territory.on_this_map(book, referee)
    if book.phase is Phase.OPERATIONS:
        if book.phasing < len(book.order):
            return book.in_op_phase(book.phasing + 1)
        return _interphase(book, referee)
    if book.phase is Phase.PRODUCTION:
        book = _end_cycle_turn(book, referee)
    phases = list(Phase)
    book = evolve(book, phase=phases[phases.index(book.phase) + 1])
    return _OPENINGS[book.phase](book, referee)


def _famine(book: Notebook, referee: Referee) -> Notebook:
    if Chore.FAMINE in book.done:
        return book
    outcome = referee.consult(action := Famine(), aloud=True)
    if outcome.provinces:
        referee.tell("6.2", "famine in {}, all through {}", outcome.provinces, book.year)
    return FamineKeeper().enter(book, action, outcome, referee)


def _revolt(book: Notebook, referee: Referee) -> Notebook:
    """The game cannot know the size of a player's garrison, so it leaves that fight to them."""
    if Chore.REVOLT in book.done:
        return book
    province = referee.consult(Revolt()).province
    referee.tell("7.1", "the revolt of {} is in {}", book.year, province)
    if book.control[province]:
        return evolve(book.having_done(Chore.REVOLT), revolt=province)
    action = filled(book, Revolt, province=province)
    outcome = referee.consult(action, aloud=True)
    referee.tell("7.2", "{}", outcome)
    return RevoltKeeper().enter(book, action, outcome, referee)


def _end_cycle_turn(book: Notebook, referee: Referee) -> Notebook:
    if book.revolt:
        referee.warn("the revolt of {} in {} was never fought", book.year, book.revolt)
        book = evolve(book, revolt=None, done=tuple(c for c in book.done if c is not Chore.REVOLT))
    return evolve(production.end(book, referee), turn=1)


def _events(book: Notebook, referee: Referee) -> Notebook:
    for faction in book.factions:
        book = territory.vacate_if_no_regulars(book, referee, faction)
        troops.too_few_armies(book, referee, faction)
    if Chore.EVENTS not in book.done:
        action = filled(book, Events)
        outcome = referee.consult(action, aloud=True)
        if outcome.minors:
            minors = [f"{name} {factors}" for name, factors in outcome.minors.items()]
            referee.tell("15.4", "{}: place minors in {}", book.op_turn, minors)
        if outcome.soviets_intervene:
            referee.tell("9.4", "{}: the Soviets intervene", book.op_turn)
        if outcome.surrenders:
            referee.tell("17.4", "{}: Japan surrenders; remove its armies", book.op_turn)
        for faction in outcome.eliminated:
            text = "{} is out in {} (9.3); if the game missed something, `game undo` and enter it"
            referee.warn(text, faction.label, book.op_turn)
        book = EventsKeeper().enter(book, action, outcome, referee)
    for faction in book.factions:
        if len(book.held_by(faction)) >= book.needed:
            claim = referee.consult(filled(book, AutomaticVictory, faction=faction))
            if claim.wins:
                referee.tell("16.2", "{}", claim)
                return _end(evolve(book, automatic=faction), referee)
    return book if book.factions else _end(book, referee)


def _initiative(book: Notebook, referee: Referee) -> Notebook:
    if Chore.INITIATIVE in book.done or not book.factions:
        return book
    action = filled(book, Initiative)
    outcome = referee.consult(action, aloud=True)
    referee.tell("10.1", "{}", outcome)
    if any(standing.points for standing in action.standings):
        referee.note("5.1", "scores drift to {}", scores_in_words(outcome.scores))
    return InitiativeKeeper().enter(book, action, outcome, referee)


_OPENINGS: dict[Phase, Callable[[Notebook, Referee], Notebook]] = {
    Phase.FAMINE: _famine,
    Phase.REVOLT: _revolt,
    Phase.PRODUCTION: production.begin,
    Phase.EVENTS: _events,
    Phase.INITIATIVE: _initiative,
    Phase.OPERATIONS: lambda book, _: book.in_op_phase(1),
}


def _interphase(book: Notebook, referee: Referee) -> Notebook:
    book = after_famine(book, referee)
    if book.op_turn >= book.end:
        referee.tell("9.5", "{} was the last turn", book.op_turn)
        return _end(book, referee)
    book = in_next_turn(book, referee)
    return _events(book, referee) if book.phase is Phase.EVENTS else book


def after_famine(book: Book, referee: Referee) -> Book:
    if book.turn == 3 and book.famine:
        referee.tell("6.2", "the famine of {} ends; lift its markers", book.year)
        return evolve(book, famine=())
    return book


def in_next_turn(book: Book, referee: Referee) -> Book:
    """At the next OP Turn's events, or else at the next year's diplomacy."""
    done = tuple(chore for chore in book.done if chore in YEARLY)
    book = book.but(done=done, ranked_on=FrozenMap(), order=(), lifted=0).in_op_phase(1)
    book = book.but(funded=FrozenMap(), foraged=FrozenMap(), placed=FrozenMap())
    if book.turn < 3:
        return book.but(turn=book.turn + 1, phase=Phase.EVENTS)
    book = book.but(year=book.year + 1, turn=1, phase=Phase.DIPLOMACY, done=(), revolt=None)
    book = book.but(aid=FrozenMap(), tax=FrozenMap(), built_in=(), from_mongolia=0)
    for faction, year in book.entries.items():
        if year <= book.year:
            book = _enter(book, referee, faction)
    return book


def _enter(book: Book, referee: Referee, faction: Faction) -> Book:
    book = evolve(
        book,
        factions=tuple(dict.fromkeys((*book.factions, faction))),
        entries=book.entries.without(faction),
        factors=FrozenMap({faction: 0}) | book.factors,
        armies=FrozenMap({faction: 0}) | book.armies,
    )
    if faction is Faction.JAPAN:
        referee.tell("9.2", "Japan enters, with {0} RPs and {0} factors in its pool", ON_ENTRY)
        return accounts.earn(evolve(book, pool=ON_ENTRY), faction, ON_ENTRY)
    rps = counted(CCP_ENTRY_RPS, "RP")
    referee.tell("9.2", "{} enters, with {} and no forces", faction.label, rps)
    return accounts.earn(evolve(book, points=book.points | {faction: 0}), faction, CCP_ENTRY_RPS)


def _end(book: Notebook, referee: Referee) -> Notebook:
    if not book.factions:
        return evolve(book, over=True)
    outcome = referee.consult(filled(book, Victory))
    return evolve(book, over=True, winners=outcome.winners, vps=outcome.totals)


# What is due. Every player may see it, so it gives away no strength and no treasury.


def is_idle(book: Notebook, referee: Referee) -> bool:
    """The special option may still be taken as the first OP Phase begins."""
    if book.revolt or any(map(book.to_disband.get, book.factions)):
        return False
    automatic = (Phase.FAMINE, Phase.REVOLT, Phase.EVENTS, Phase.INITIATIVE)
    return book.phase in automatic or (book.phase is Phase.PRODUCTION and book.first_year)


def due(book: Notebook, referee: Referee) -> None:
    if book.over:
        referee.now("16.1", "`victory` shows the final ranking", offer="victory")
        return
    _revolt_due(book, referee)
    _losses_due(book, referee)
    match book.phase:
        case Phase.DIPLOMACY:
            referee.remind("5.2", "negotiate, and enter each bribe agreed: `promise`")
            if book.scenario is not Scenario.WAR_YEARS:
                referee.remind("5.3", "then declare: `break-alliance`, `ally`")
        case Phase.FAMINE if book.famine:
            referee.now("6.2", "mark the famine, and put the chits back in the cup")
        case Phase.PRODUCTION if not book.first_year:
            _production_due(book, referee)
        case Phase.INITIATIVE if (leader := book.with_option) and len(book.order) > 1:
            referee.now("10.1", "{} may choose a later place: `special-option`", leader.label)
        case Phase.OPERATIONS:
            _operations_due(book, referee)
    if uneven := [faction.label for faction in book.factions if book.unassigned(faction)]:
        referee.now("3.1", "armies do not add up to the total for {}: see `army`", uneven)


def _revolt_due(book: Notebook, referee: Referee) -> None:
    if book.revolt:
        fight_revolt(book, referee, book.revolt)
        if book.tax:
            referee.warn("the revolt comes before tax (4.1); fighting it now corrects the tax")


def _losses_due(book: Notebook, referee: Referee) -> None:
    for faction in filter(book.to_disband.get, book.factions):
        armies = counted(book.to_disband[faction], "army", "armies")
        more = " or more" if faction is Faction.JAPAN else ""  # the Soviets may catch stacks
        text = "{} has still to `disband` {}{}, as in `disband {}:3+2`"
        referee.now("3.3", text, faction.label, armies, more, faction)
    for faction in book.trapped:
        if faction in book.factions:
            text = "{} had nowhere to go: `disband` what was beaten, or `retreat --leave`"
            referee.now("13.6", text, faction.label)
    if book.unplaced:
        cure = "see `guerrillas`, or if they are, `game set unplaced 0`"
        referee.now("14.1", "the guerrillas are not up to date: {}", cure)


def _production_due(book: Notebook, referee: Referee) -> None:
    if owing := [faction.label for faction in book.maintenance_due]:
        referee.now("11.1", "`maintain` {}", owing)
    referee.remind("8.3", "then each faction may `produce`")
    if Faction.JAPAN in book.factions and not book.factors.get(Faction.JAPAN):
        referee.now("9.3", "Japan must deploy, or it is out: `produce japan korea:20+army`")


def _operations_due(book: Notebook, referee: Referee) -> None:
    if Faction.CCP in book.operating and Chore.PLACE_GUERRILLAS not in book.done:
        if book.op_turn == CCP_ENTERS:
            referee.now("17.2", "the CCP must `place-guerrillas` now, or it is out")
        else:
            referee.remind("14.1", "the CCP may first `place-guerrillas`")
    if any(faction not in book.funded for faction in book.operating):
        referee.remind("11.3", "`fund` the armies that move or attack, and any that cannot forage")
    referee.remind("13.2", "move, then each `battle`; state any other change of `control`")
