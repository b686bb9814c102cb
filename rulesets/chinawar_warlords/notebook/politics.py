"""What a saved game does about alliances, the track, the order of play and capitals."""

from collections.abc import Iterable, Mapping

from attrs import evolve

from chinawar.adjudication import Draft, Referee
from chinawar.values import FrozenMap
from chinawar_warlords.notebook.bookkeeping import (
    Keeper,
    fill_scenario,
    province_in,
    warn_automatic,
)
from chinawar_warlords.notebook.entering import accounts, territory
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.notebook.phases import Chore, Phase
from chinawar_warlords.politics.alliances import AllianceOutcome, Ally, BreakAlliance
from chinawar_warlords.politics.capitals import Capital, CapitalOutcome, PlaceCapital
from chinawar_warlords.politics.drift import Drift
from chinawar_warlords.politics.initiative import Initiative, InitiativeOutcome
from chinawar_warlords.politics.points import Points
from chinawar_warlords.politics.track import Alliance, Standing, TrackOutcome, scores
from chinawar_warlords.provinces.atlas import Atlas
from chinawar_warlords.terms import Faction, Power, Scenario


class AllyKeeper(Keeper[Ally, AllianceOutcome]):
    belongs = (Phase.DIPLOMACY,)

    def parties(self, action: Ally) -> Iterable[Power | None]:
        return action.first.faction, action.second.faction

    def fill(self, book: Notebook, draft: Draft[Ally]) -> None:
        fill_scenario(book, draft, None, always=book.scenario is Scenario.WAR_YEARS)
        draft.supply(allied=book.alliances)

    def enter(
        self, book: Notebook, action: Ally, outcome: AllianceOutcome, referee: Referee
    ) -> Notebook:
        return _realigned(book, outcome, referee)


class BreakAllianceKeeper(Keeper[BreakAlliance, AllianceOutcome]):
    def parties(self, action: BreakAlliance) -> Iterable[Power | None]:
        return action.breaker.faction, action.partner.faction

    def fill(self, book: Notebook, draft: Draft[BreakAlliance]) -> None:
        draft.supply(mid_turn=book.phase is not Phase.DIPLOMACY)
        if breaker := draft.value("breaker"):
            draft.supply(partner=book.ally_of(breaker.faction))

    def enter(
        self, book: Notebook, action: BreakAlliance, outcome: AllianceOutcome, referee: Referee
    ) -> Notebook:
        return _realigned(book, outcome, referee)


def _realigned(book: Notebook, outcome: AllianceOutcome, referee: Referee) -> Notebook:
    pair = set(outcome.factions)
    if outcome.allied:
        others = tuple(a for a in book.alliances if not pair & set(a.factions))
        alliances = (*others, Alliance(outcome.factions))
    else:
        alliances = tuple(a for a in book.alliances if pair != set(a.factions))
        if alliances == book.alliances:
            referee.warn("the game did not have them as allies")
    book = accounts.score(book, referee, outcome.points.without(*outcome.scores))
    return evolve(book, alliances=alliances, points=book.points | outcome.scores)


class PointsKeeper(Keeper[Points, TrackOutcome]):
    def parties(self, action: Points) -> Iterable[Power | None]:
        return [action.standing.faction]

    def fill(self, book: Notebook, draft: Draft[Points]) -> None:
        if (typed := draft.value("standing")) and (scored := _scored(typed, book.points)) != typed:
            draft.expand(standing=scored)

    def enter(
        self, book: Notebook, action: Points, outcome: TrackOutcome, referee: Referee
    ) -> Notebook:
        return evolve(book, points=book.points | outcome.scores)


class DriftKeeper(Keeper[Drift, TrackOutcome]):
    belongs = (Phase.INITIATIVE,)

    def parties(self, action: Drift) -> Iterable[Power | None]:
        return [standing.faction for standing in action.standings]

    def fill(self, book: Notebook, draft: Draft[Drift]) -> None:
        _fill_standings(book, draft, book.points)

    def check(self, book: Notebook, action: Drift, referee: Referee) -> None:
        warn_automatic(referee, "drifts the scores")

    def enter(
        self, book: Notebook, action: Drift, outcome: TrackOutcome, referee: Referee
    ) -> Notebook:
        return evolve(book, points=book.points | outcome.scores)


class InitiativeKeeper(Keeper[Initiative, InitiativeOutcome]):
    belongs = (Phase.INITIATIVE,)

    def parties(self, action: Initiative) -> Iterable[Power | None]:
        return [standing.faction for standing in action.standings]

    def fill(self, book: Notebook, draft: Draft[Initiative]) -> None:
        ranked = _fill_standings(book, draft, book.points | book.ranked_on)
        draft.supply(allied=[pair for pair in book.alliances if set(pair.factions) <= ranked])

    def check(self, book: Notebook, action: Initiative, referee: Referee) -> None:
        if Chore.INITIATIVE in book.done:
            referee.warn("this replaces the initiative already entered")

    def enter(
        self, book: Notebook, action: Initiative, outcome: InitiativeOutcome, referee: Referee
    ) -> Notebook:
        """Ranking again on the same scores does not drift them again."""
        if left_out := [faction.label for faction in book.factions if faction not in outcome.order]:
            text = "this leaves {} with no OP Phase (10.2); `initiative` alone ranks every faction"
            referee.warn(text, left_out)
        typed = scores(action.standings)
        drifted = {f: n for f, n in outcome.scores.items() if typed[f] != book.ranked_on.get(f)}
        return evolve(
            book.having_done(Chore.INITIATIVE),
            points=book.points | drifted,
            ranked_on=FrozenMap(typed),
            ranking=outcome.ranking,
            order=outcome.phases,
            phasing=1,
        )


def _scored(standing: Standing, track: Mapping[Faction, int]) -> Standing:
    if standing.points is not None or standing.faction is Faction.JAPAN:
        return standing
    return Standing(standing.faction, track.get(standing.faction, 0))


def _fill_standings(
    book: Notebook, draft: Draft[Drift] | Draft[Initiative], track: Mapping[Faction, int]
) -> set[Faction]:
    typed = draft.value("standings")
    standings = tuple(_scored(each, track) for each in typed or map(Standing, book.factions))
    if standings != typed:
        draft.expand(standings=standings)
    return {standing.faction for standing in standings}


class CapitalKeeper(Keeper[Capital, CapitalOutcome]):
    def parties(self, action: Capital) -> Iterable[Power | None]:
        return [action.faction]

    def fill(self, book: Notebook, draft: Draft[Capital]) -> None:
        faction = draft.value("faction")
        draft.supply(province=book.capitals.get(faction))
        draft.supply(
            holds=[name for name in book.held_by(faction) if name != province_in(book, draft)]
        )

    def enter(
        self, book: Notebook, action: Capital, outcome: CapitalOutcome, referee: Referee
    ) -> Notebook:
        faction, lost = outcome.faction, Atlas(referee).name(action.province)
        if book.capitals.get(faction) == lost:
            book = accounts.score(book, referee, outcome.points)
            referee.now("1.5", "say who holds it now: `control FACTION {}`", lost.lower())
        else:
            referee.warn("no points are entered: the game does not have its capital in {}", lost)
        return _seat(book, referee, faction, outcome.choices)


class PlaceCapitalKeeper(Keeper[PlaceCapital, CapitalOutcome]):
    def parties(self, action: PlaceCapital) -> Iterable[Power | None]:
        return [action.faction]

    def fill(self, book: Notebook, draft: Draft[PlaceCapital]) -> None:
        draft.supply(placed_before=book.ccp_had_capital and draft.value("faction") is Faction.CCP)

    def enter(
        self, book: Notebook, action: PlaceCapital, outcome: CapitalOutcome, referee: Referee
    ) -> Notebook:
        moved = _seat(book, referee, outcome.faction, outcome.choices)
        return book if moved is book else accounts.score(moved, referee, outcome.points)


def _seat(book: Notebook, referee: Referee, faction: Faction, choices: tuple[str, ...]) -> Notebook:
    held = [name for name in choices if book.control[name] is faction]
    if choices and not held:
        text = "the capital is not entered until it holds the province: `control {} {}`"
        referee.warn(text, faction, choices[0].lower())
        return book
    if len(held) > 1:
        referee.note("17.5", "the game has it in {}; `place-capital` changes that", held[0])
    return territory.with_capital(book, faction, held[0] if held else None)
