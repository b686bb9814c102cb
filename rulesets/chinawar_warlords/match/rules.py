"""Warlords as a match: each step on the agenda is asked, or run, in turn."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from attrs import asdict

from chinawar.adjudication import Action, Draft
from chinawar.adjudication import Step as Advice
from chinawar.errors import BadInput, Reason
from chinawar.matches import Board, MatchRules, Order, Umpire, evolve
from chinawar.pictures import Picture
from chinawar.values import FrozenMap, listed, shown
from chinawar_warlords import tables
from chinawar_warlords.campaign.map import Map
from chinawar_warlords.match import overview, prospects, reading
from chinawar_warlords.match.geography import geography
from chinawar_warlords.match.position import Position, Stage, Task
from chinawar_warlords.match.steps import (
    aftermath,  # noqa: F401 - importing a step puts it in STEPS
    calendar,
    deployment,
    diplomacy,
    production,
)
from chinawar_warlords.match.steps.step import STEPS, Step
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.provinces.atlas import ABROAD
from chinawar_warlords.provinces.notation import Tally
from chinawar_warlords.rulings import OpenCards
from chinawar_warlords.terms import Faction, Scenario

_SEATS = {faction.value: faction for faction in Faction}


def _step(position: Position) -> Step:
    return STEPS[position.agenda[0].stage]


class WarlordsMatch(MatchRules[Position]):
    state = Position
    opened_by = OpenCards.YES
    scenarios = tuple(scenario.value for scenario in Scenario)
    routine = ("", "3.1", "5.2", "8.3", "10.1", "10.2", "12.1", "13.5", "18.1")

    def begin(self, setup: Notebook, umpire: Umpire) -> Position:
        cards: dict[str, Any] = asdict(setup, recurse=False)
        cards |= {"roster": FrozenMap(), "keeps_roster": False}
        position = Position(
            **cards,
            players=(*setup.factions, *setup.entries),
            pieces=tuple(deployment.offered(setup, umpire)),
        )
        players = listed(faction.label for faction in position.players)
        umpire.say("18.1", f"A match of {setup.year} to {setup.end.year}, for {players}")
        if invented := umpire.stand_ins(tables.ALL):
            text = (
                f"It is played on stand-ins, which are not the published game's: {listed(invented)}"
            )
            umpire.say("2.1", f"{text}. `chinawar charts` enters your own")
        if setup.guessed_capitals:
            umpire.say("18.1", "The capitals are our guesses; `game new --capitals` takes yours")
        return calendar.new_year(position.as_match()).then(Task(Stage.DEPLOYMENT, setup.factions))

    def waiting(self, state: Position, umpire: Umpire) -> Sequence[str]:
        land = geography(umpire).areas
        if len(state.control) + len(ABROAD) != len(land) or not land.keys() >= state.control.keys():
            odd = listed(sorted(state.control.keys() ^ (land.keys() - set(ABROAD))))
            raise BadInput(f"the match and its province map differ in {odd}; undo that correction")
        return _step(state).waiting(state, state.agenda[0], umpire) if state.agenda else ()

    def check(self, state: Position) -> None:
        state.check()

    def may_hurry(self, state: Position) -> bool:
        return bool(state.agenda) and not _step(state).is_private

    def reveals(self, before: Position, after: Position, seat: str) -> bool:
        """At the end the cards lie open. A battle shows strengths too, but it throws dice."""
        return after.over

    def throwers(self, state: Position) -> Collection[str]:
        return state.operating

    def choices(self, state: Position, seat: str, umpire: Umpire) -> Sequence[Order]:
        return list(_step(state).choices(state, _SEATS[seat], umpire))

    def any_time(self, state: Position, seat: str, umpire: Umpire) -> Sequence[Order]:
        faction, task = _SEATS[seat], state.agenda[0]
        if faction not in state.factions or task.stage is Stage.DEPLOYMENT:
            return ()
        orders = list(diplomacy.standing_choices(state, faction))
        orders += diplomacy.betrayals(state, faction, umpire)
        if task.stage in (Stage.DIPLOMACY, Stage.MOVEMENT, Stage.OPTION):
            orders += diplomacy.cessions(state, faction)
        if task.stage is Stage.DIPLOMACY:
            orders += diplomacy.bargains(state, faction, umpire)
            orders += diplomacy.retractions(state, faction)
        if task.stage is Stage.PRODUCTION and faction in task.seats:
            orders += production.economies(state, faction, umpire)
        return orders

    def play(self, state: Position, seat: str, order: Order, umpire: Umpire) -> Position:
        play = diplomacy.played if order.line.startswith(diplomacy.VERBS) else _step(state).play
        state = play(state, _SEATS[seat], order, umpire)
        while state.agenda and not _step(state).waiting(state, task := state.agenda[0], umpire):
            state = _step(state).run(evolve(state, agenda=state.agenda[1:]), task, umpire)
        return state

    def winners(self, state: Position) -> Sequence[str]:
        return state.winners

    def read(
        self, view: Position, seat: str, words: Sequence[str], umpire: Umpire
    ) -> Sequence[str]:
        return reading.lines_for(view, _SEATS[seat], words)

    def objections(self, view: Position, seat: str, line: str, umpire: Umpire) -> Iterable[Reason]:
        faction, words = _SEATS[seat], line.split()
        general = list(reading.objections(view, faction, words))
        if general or faction not in view.agenda[0].seats:
            return general
        return list(_step(view).objections(view, faction, words, umpire)) or reading.needs(words)

    def advice(self, view: Position, seat: str, umpire: Umpire) -> Iterable[Advice]:
        return _step(view).advice(view, _SEATS[seat], umpire)

    def standing(self, view: Position, seat: str, umpire: Umpire) -> Iterator[Advice]:
        faction = _SEATS.get(seat)
        if faction and faction in view.entries:
            yield Advice("9.2", f"{faction.label} enters the game in {view.entries[faction]}")
        elif faction and faction not in view.factions:
            yield Advice("9.3", f"{faction.label} has been eliminated; the log tells how")
        if view.automatic:
            yield Advice("16.2", f"{view.automatic.label} has won an automatic victory")
        if view.over and view.factions:
            found = calendar.ranking(view, umpire)
            scores = (f"{each.label} {shown(found.totals[each])}" for each in found.ranks)
            yield Advice("16.1", f"victory points: {', '.join(scores)}")

    def prospects(
        self, view: Position, seat: str, order: Order, umpire: Umpire
    ) -> Iterator[tuple[Action[Any], str]]:
        return prospects.battles(view, _SEATS[seat], order, umpire)

    def to_json(self, view: Position) -> dict[str, Any]:
        return overview.to_json(view)

    def tables(self, view: Position, umpire: Umpire) -> Iterable[Picture]:
        return overview.tables(view)

    def board(self, view: Position, umpire: Umpire) -> Board:
        return overview.board(view, umpire)

    def fill(self, view: Position, draft: Draft[Any], umpire: Umpire) -> None:
        if draft.action is Map and not (draft.raw("holdings") or draft.raw("scenario")):
            there = Counter(
                a.province for a in view.pieces if not a.guerrilla and a.province in view.control
            )
            draft.supply(armies=[Tally(*pair) for pair in there.items()])
            view.fill(draft)

    def addressed(self, state: Position) -> Iterable[str]:
        if state.agenda[0].stage is not Stage.DIPLOMACY:  # another step has broken in
            return ()
        return (*(debt.payee for debt in state.offers), *state.proposals.values())

    def period(self, state: Position) -> int:
        return state.year

    def measures(self, state: Position) -> Mapping[str, Mapping[str, int]]:
        return {
            "Provinces": {f.value: len(state.held_by(f)) for f in state.players},
            "Factors": {f.value: sum(a.factors for a in state.armies_of(f)) for f in state.players},
        }

    def ending(self, state: Position) -> str:
        return "automatic victory" if state.automatic else "the ranking"


RULES = WarlordsMatch()
