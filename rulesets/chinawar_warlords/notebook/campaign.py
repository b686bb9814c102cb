"""What a saved game does about the calendar, the map, the events and the game's end."""

from collections.abc import Iterable

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar_warlords import dates
from chinawar_warlords.campaign.automatic_victory import AutomaticVictory, AutomaticVictoryOutcome
from chinawar_warlords.campaign.elimination import Elimination, EliminationOutcome
from chinawar_warlords.campaign.events import Events, EventsOutcome
from chinawar_warlords.campaign.map import Map, MapOutcome
from chinawar_warlords.campaign.setup import Setup, SetupOutcome
from chinawar_warlords.campaign.victory import Victory, VictoryOutcome
from chinawar_warlords.campaign.year import Year, YearOutcome
from chinawar_warlords.notebook.bookkeeping import Keeper, fill_hardship, fill_scenario, named
from chinawar_warlords.notebook.entering import territory
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.notebook.phases import Chore, Phase
from chinawar_warlords.notebook.powers import invaded, with_minors
from chinawar_warlords.terms import MAX_FACTORS, Faction, Power


class SetupKeeper(Bookkeeper[Notebook, Setup, SetupOutcome]):
    def fill(self, book: Notebook, draft: Draft[Setup]) -> None:
        fill_scenario(book, draft, None)


class MapKeeper(Bookkeeper[Notebook, Map, MapOutcome]):
    def fill(self, book: Notebook, draft: Draft[Map]) -> None:
        """What is typed is drawn over the game's map, unless it asks for a scenario's start."""
        if draft.raw("scenario") is not None:
            return
        typed = draft.value("holdings") or ()
        places = [
            *(place for held in typed for place in held.places),
            *(draft.value("vacant") or ()),
        ]
        changed = named(book, places)
        held = {name: book.holder(name) for name in book.control if name not in changed}
        owners = dict.fromkeys(filter(None, held.values()))
        ours = [f"{o}:{'+'.join(name for name in held if held[name] is o)}" for o in owners]
        vacant = [*(draft.value("vacant") or ()), *(name for name in held if not held[name])]
        draft.expand(holdings=[*ours, *typed], vacant=vacant)
        capitals = {f: n for f, n in book.capitals.items() if f not in book.guessed_capitals}
        draft.supply(
            capitals=[f"{f}:{name}" for f, name in capitals.items() if name not in changed]
        )
        draft.supply(scenario=book.scenario if book.guessed_capitals else None)
        fill_hardship(book, draft, book.control)


class YearKeeper(Bookkeeper[Notebook, Year, YearOutcome]):
    def fill(self, book: Notebook, draft: Draft[Year]) -> None:
        fill_scenario(book, draft, draft.value("year"), always=True)
        draft.supply(year=book.year)


class EventsKeeper(Keeper[Events, EventsOutcome]):
    belongs = (Phase.EVENTS,)

    def fill(self, book: Notebook, draft: Draft[Events]) -> None:
        typed = draft.value("turn")
        fill_scenario(book, draft, typed.year if typed else None, always=True)
        draft.supply(turn=book.op_turn, landless=territory.landless(book))
        turn, typed_japan = draft.value("turn"), named(book, draft.value("japan") or ())
        draft.supply(vacant=[name for name in book.vacant if name not in typed_japan])
        vacant = named(book, draft.value("vacant") or ())
        scenario = draft.value("scenario")
        if dates.FIRST_SURRENDER_ROLL <= turn <= dates.JAPAN_MUST_SURRENDER:
            draft.supply(no_japan=Faction.JAPAN not in book.factions and not typed_japan)
            draft.supply(soviets=bool(book.soviets))
            if not draft.value("no_japan") and scenario and scenario.has_japan:
                draft.supply(japan=[n for n in book.held_by(Faction.JAPAN) if n not in vacant])
        fill_hardship(book, draft, [*vacant, *named(book, draft.value("japan") or ())])

    def check(self, book: Notebook, action: Events, referee: Referee) -> None:
        if Chore.EVENTS in book.done:
            referee.warn("the game has had its events already; this is on top of that")

    def enter(
        self, book: Notebook, action: Events, outcome: EventsOutcome, referee: Referee
    ) -> Notebook:
        if outcome.soviets_intervene:
            book = invaded(book, referee, action.turn, japan_stays=not outcome.surrenders)
        if outcome.surrenders:
            book = territory.without_faction(book, Faction.JAPAN)
        for faction in outcome.eliminated:
            book = territory.without_faction(book, faction)
        return with_minors(book.having_done(Chore.EVENTS), referee, dict(outcome.minors))


class EliminationKeeper(Keeper[Elimination, EliminationOutcome]):
    belongs = (Phase.EVENTS,)

    def parties(self, action: Elimination) -> Iterable[Power | None]:
        return [action.faction]

    def fill(self, book: Notebook, draft: Draft[Elimination]) -> None:
        faction = draft.value("faction")
        left = {
            Faction.JAPAN: book.factors.get(faction, 0),
            Faction.CCP: book.armies.get(faction, 0) + sum(map(len, book.guerrillas.values())),
        }
        draft.supply(left=left.get(faction, len(book.held_by(faction))), turn=book.op_turn)

    def enter(
        self, book: Notebook, action: Elimination, outcome: EliminationOutcome, referee: Referee
    ) -> Notebook:
        return territory.without_faction(book, outcome.faction) if outcome.eliminated else book


class AutomaticVictoryKeeper(Keeper[AutomaticVictory, AutomaticVictoryOutcome]):
    belongs = (Phase.EVENTS,)

    def parties(self, action: AutomaticVictory) -> Iterable[Power | None]:
        return [action.faction]

    def fill(self, book: Notebook, draft: Draft[AutomaticVictory]) -> None:
        faction = draft.value("faction")
        draft.supply(provinces=faction and book.held_by(faction), needed=book.needed)

    def enter(
        self,
        book: Notebook,
        action: AutomaticVictory,
        outcome: AutomaticVictoryOutcome,
        referee: Referee,
    ) -> Notebook:
        if not outcome.wins:
            return book
        return evolve(book, over=True, automatic=outcome.faction, winners=(outcome.faction,))


class VictoryKeeper(Bookkeeper[Notebook, Victory, VictoryOutcome]):
    def fill(self, book: Notebook, draft: Draft[Victory]) -> None:
        if draft.raw("factions") is None:
            guerrillas = {Faction.CCP: book.guerrilla_factors}
            mights = [
                f"{f}:{min(book.factors.get(f, 0) + guerrillas.get(f, 0), MAX_FACTORS)}"
                f"/{book.rps(f)}/{book.points.get(f, 0)}"
                for f in book.factions
            ]
            automatic = book.automatic if book.automatic in book.factions else None
            held = [f"{f}:{'+'.join(book.held_by(f))}" for f in book.factions if book.held_by(f)]
            draft.supply(factions=mights, holds=held, automatic=automatic)
        draft.supply(so_far=not book.over)
        holds = draft.value("holds") or ()
        fill_hardship(book, draft, named(book, (place for held in holds for place in held.places)))

    def check(self, book: Notebook, action: Victory, referee: Referee) -> None:
        if not book.over:
            referee.breach("the game is not over, so this is only who leads")

    def record(
        self, book: Notebook, action: Victory, outcome: VictoryOutcome, referee: Referee
    ) -> Notebook:
        return evolve(book, vps=outcome.totals) if book.over else book
