"""The Production Phase: all that needs no decision is one step for the whole table."""

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar.values import FrozenMap, counted, signed
from chinawar_warlords.economy.aid import Aid, eligible_for_aid, roll_for_aid
from chinawar_warlords.economy.maintain import Maintain
from chinawar_warlords.economy.tax import Tax
from chinawar_warlords.notebook.bookkeeping import filled
from chinawar_warlords.notebook.economy import (
    AidKeeper,
    BribeKeeper,
    MaintainKeeper,
    TaxKeeper,
    next_bribe,
)
from chinawar_warlords.notebook.entering import accounts, territory, troops
from chinawar_warlords.notebook.ledger import Book, Notebook
from chinawar_warlords.notebook.phases import Chore
from chinawar_warlords.notebook.powers import JapanKeeper
from chinawar_warlords.powers.accrue import Accrue
from chinawar_warlords.powers.japan import Japan
from chinawar_warlords.powers.minor import Minor
from chinawar_warlords.terms import MAX_FACTORS, Faction


def begin(old: Notebook, referee: Referee) -> Notebook:
    if old.first_year:
        referee.note("18.1", "the first year's Production Phase has only bribes")
        book = _bribes(old, referee)
        accounts.tell_changes(referee, old, book)
        return book
    paid = _japan(_tax(_aid(old, referee), referee), referee)
    book = _bribes(paid, referee)
    for faction in book.factions:
        _tell_income(referee, faction, old, paid, book)
    book = grow_guerrillas(_grow_minors(book, referee), referee)
    armies: dict[Faction, int] = {
        f: book.armies.get(f, 0) for f in book.factions if f is not Faction.JAPAN
    }
    book = evolve(book, maintenance_due=FrozenMap({f: n for f, n in armies.items() if n}))
    for faction in armies:  # tax has gone by the provinces, and maintenance goes by the armies
        troops.too_few_armies(book, referee, faction)
    return book


def end(old: Notebook, referee: Referee) -> Notebook:
    """Maintenance that nobody typed is paid for every army, as far as the treasury goes."""
    book, paid = old, []
    for faction in old.maintenance_due:
        action = filled(book, Maintain, faction=faction)
        outcome = referee.consult(action)
        if outcome.disbanded:
            text = "{} could maintain only {} of its {} armies in {}, and must disband {} (11.1)"
            referee.warn(
                text, faction.label, outcome.cost, action.armies, old.year, outcome.disbanded
            )
        else:
            paid.append(faction.label)
        book = MaintainKeeper().settle(book, action, outcome, referee)
    if paid:
        referee.note("11.1", "maintenance is paid for {}", paid)
    accounts.tell_changes(referee, old, book)
    return book


def _aid(book: Notebook, referee: Referee) -> Notebook:
    if book.aid or not eligible_for_aid(book.factions):
        return book
    action = filled(book, Aid)
    return AidKeeper().enter(book, action, roll_for_aid(referee, action.eligible), referee)


def _tax(book: Notebook, referee: Referee) -> Notebook:
    for faction in book.factions:
        if faction is not Faction.JAPAN and faction not in book.tax:
            action = filled(book, Tax, faction=faction)
            book = TaxKeeper().enter(book, action, referee.consult(action), referee)
    return book


def _japan(book: Notebook, referee: Referee) -> Notebook:
    if Faction.JAPAN not in book.factions or Chore.JAPAN in book.done:
        return book
    action = filled(book, Japan)
    outcome = referee.consult(action, aloud=True)
    if outcome.factors < 0:
        text = "{}: {} from its pool and {} from its armies"
        referee.tell("17.4", text, outcome, outcome.from_pool, outcome.from_armies)
    if outcome.from_armies and not (outcome.defeated or book.has_roster(Faction.JAPAN)):
        text = "Japan takes {} off the armies on its card that are not isolated"
        referee.now("17.4", text, counted(outcome.from_armies, "factor"))
    if outcome.from_armies and (cut_off := territory.isolated(book, referee)):
        referee.warn("Japan withdraws none from {} (17.4); `game set` restores any excess", cut_off)
    return JapanKeeper().enter(book, action, outcome, referee)


def _bribes(book: Notebook, referee: Referee) -> Notebook:
    while action := next_bribe(book):
        outcome = referee.consult(action)
        referee.tell("8.2", "{}", outcome)
        book = BribeKeeper().enter(book, action, outcome, referee)
    return book


def _tell_income(
    referee: Referee, faction: Faction, old: Notebook, paid: Notebook, new: Notebook
) -> None:
    had, income, now = (book.rps(faction) for book in (old, paid, new))
    aid = paid.aid.get(faction, 0) - old.aid.get(faction, 0)
    main = "income" if faction is Faction.JAPAN else "tax"
    parts = {"aid": aid, main: income - had - aid, "bribes": now - income}
    working = "".join(f" {signed(rps)} {name}" for name, rps in parts.items() if rps)
    referee.tell("8.1", "{}'s RPs: {}{}", faction.label, had, working and f"{working} = {now}")


def _grow_minors(book: Notebook, referee: Referee) -> Notebook:
    grown = {
        name: min(referee.consult(filled(book, Minor, province=name)).factors, MAX_FACTORS)
        for name in book.minors
    }
    if news := [f"{name} {n}" for name, n in grown.items() if n != book.minors[name]]:
        referee.tell("15.3", "minors grow to {}", news)
    return evolve(book, minors=FrozenMap(grown))


def grow_guerrillas(book: Book, referee: Referee) -> Book:
    grown = {
        name: referee.consult(filled(book, Accrue, province=name)).armies
        for name in book.guerrillas
    }
    if news := [
        f"{name} {troops.sums(a)}" for name, a in grown.items() if a != book.guerrillas[name]
    ]:
        referee.tell("14.1", "guerrillas grow to {}", news)
    return evolve(book, guerrillas=FrozenMap(grown))
