"""What a saved game does about razing, nuclear strikes and de-Communizing."""

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.values import closest, listed
from chinawar_invasion.campaign.phases import phase_name
from chinawar_invasion.cities.decommunize import Decommunize, DecommunizeOutcome
from chinawar_invasion.cities.names import Cities, City
from chinawar_invasion.cities.nuke import Nuke, NukeOutcome
from chinawar_invasion.cities.raze import Raze, RazeOutcome
from chinawar_invasion.notebook.bookkeeping import check_turn, good_for, note_score, warn_too_early
from chinawar_invasion.notebook.ledger import Notebook
from chinawar_invasion.rulings import NuclearWeapons
from chinawar_invasion.terms import MAX_COUNT, Bombardment, Phase, Side


class RazeKeeper(Bookkeeper[Notebook, Raze, RazeOutcome]):
    def phases(self, raze: Raze) -> list[str]:
        return [phase_name(Side.UN, Phase.NEW_UNITS)]

    def fill(self, book: Notebook, draft: Draft[Raze]) -> None:
        city = draft.value("city")
        draft.supply(after_razing=bool(book.ruins), after_nuke=bool(book.nukes))
        draft.supply(converted=_only(book.converted, city), ruins=_only(book.ruins, city))
        draft.supply(after_rolls=bool(book.tried), bombers_used=book.bombers_busy)
        draft.supply(fleet_razed=book.fleet_razed)

    def check(self, book: Notebook, raze: Raze, referee: Referee) -> None:
        _warn_of_similar_name(book, raze.city, referee)

    def record(
        self, book: Notebook, raze: Raze, outcome: RazeOutcome, referee: Referee
    ) -> Notebook:
        after = evolve(
            book,
            ruins=_with(book.ruins, raze.city),
            converted=_without(book.converted, raze.city),  # an override may raze a converted city
            fleet_razed=book.fleet_razed or raze.by is Bombardment.FLEET,
            bombers_used=book.bombers_used or raze.by is Bombardment.B29,
        )
        return note_score(book, after, referee)


class NukeKeeper(Bookkeeper[Notebook, Nuke, NukeOutcome]):
    def phases(self, nuke: Nuke) -> list[str]:
        return [phase_name(Side.UN, Phase.NEW_UNITS)]

    def fill(self, book: Notebook, draft: Draft[Nuke]) -> None:
        draft.supply(after_razing=bool(book.ruins), after_nuke=bool(book.nukes))
        draft.supply(after_rolls=bool(book.tried))

    def check(self, book: Notebook, nuke: Nuke, referee: Referee) -> None:
        if book.nukes and nuke.after_nuke and referee.ruled(NuclearWeapons.OFF):
            referee.warn(
                "the game's ruling is off, but it has had a strike, and so allows more; "
                "`game undo` or `game set nukes 0` takes the earlier ones back"
            )

    def record(
        self, book: Notebook, nuke: Nuke, outcome: NukeOutcome, referee: Referee
    ) -> Notebook:
        after = evolve(book, nukes=min(book.nukes + outcome.strikes, MAX_COUNT))
        return note_score(book, after, referee)

    def luck(self, book: Notebook, nuke: Nuke, outcome: NukeOutcome) -> dict[str, int]:
        return good_for(Side.UN, outcome.eliminated + outcome.points)


class DecommunizeKeeper(Bookkeeper[Notebook, Decommunize, DecommunizeOutcome]):
    def phases(self, attempt: Decommunize) -> list[str]:
        return [phase_name(Side.UN, Phase.NEW_UNITS)]

    def fill(self, book: Notebook, draft: Draft[Decommunize]) -> None:
        book = book.as_of(draft.value("turn"))
        target = draft.value("city")
        city = target.city if target else None
        draft.supply(turn=book.sure_turn)
        draft.supply(after_razing=bool(book.ruins), after_nuke=bool(book.nukes))
        draft.supply(tried=_only(book.tried, city))
        draft.supply(converted=_only(book.converted, city), ruins=_only(book.ruins, city))

    def check(self, book: Notebook, attempt: Decommunize, referee: Referee) -> None:
        check_turn(book, attempt.turn, referee)
        _warn_of_similar_name(book, attempt.city.city, referee)
        if (attempt.after_razing or attempt.ruins) and not book.ruins:
            referee.warn(
                "the game has no razing, so later rolls will miss it; `game set ruins CITY`"
            )
        if attempt.after_nuke and not book.nukes:
            referee.warn("the game has no strike, so later rolls will miss it; `game set nukes N`")
        if attempt.turn is None and book.turn == 1:
            warn_too_early(referee, "de-Communizing (15.1)")
        if attempt.within > 1:
            referee.warn(
                "--within tries for several turns, but the game stays at turn {}", book.turn
            )

    def record(
        self, book: Notebook, attempt: Decommunize, outcome: DecommunizeOutcome, referee: Referee
    ) -> Notebook:
        if outcome.needs == 0:
            return book  # no die was rolled, so a sacrifice is still open
        city, after = outcome.city, book.with_kmt_ashore()
        if book.is_at(attempt.turn):
            after = evolve(after, tried=_with(book.tried, city))
        if outcome.success:
            converted, ruins = _with(book.converted, city), _without(book.ruins, city)
            after = evolve(after, converted=converted, ruins=ruins)
        else:
            after = evolve(after, resisted=_with(book.resisted, city))
        if outcome.sacrificed:
            after = evolve(after, sacrificed_at=_with(book.sacrificed_at, city))
        if outcome.unit_lost and book.kmt_ashore:
            after = evolve(after, kmt_ashore=book.kmt_ashore - 1)
        return note_score(book, after, referee)

    def luck(
        self, book: Notebook, attempt: Decommunize, outcome: DecommunizeOutcome
    ) -> dict[str, int]:
        return good_for(Side.UN, int(outcome.success))


def _warn_of_similar_name(book: Notebook, city: City, referee: Referee) -> None:
    """One city under two spellings would score twice."""
    known = (*book.converted, *book.ruins, *book.tried, *book.resisted)
    if city not in known and (near := closest(city.name, map(str, known), cutoff=0.85)):
        referee.warn("{} is taken to be another city than {}", city, listed(near, "or"))


def _only(cities: Cities, city: City | None) -> Cities:
    """The other cities on a list have no bearing on this one, so they are not filled in."""
    return tuple(other for other in cities if other == city)


def _with(cities: Cities, city: City) -> Cities:
    return cities if city in cities else (*cities, city)


def _without(cities: Cities, city: City) -> Cities:
    return tuple(other for other in cities if other != city)
