"""What a saved game does about replacements, reinforcements and forces from Korea."""

from typing import Any

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.values import listed
from chinawar_invasion import terms
from chinawar_invasion.campaign.phases import phase_name
from chinawar_invasion.new_units.divert import Divert, DivertOutcome
from chinawar_invasion.new_units.entry import Entering
from chinawar_invasion.new_units.reinforcements import Reinforcements, ReinforcementsOutcome
from chinawar_invasion.new_units.replacements import Replacements, ReplacementsOutcome
from chinawar_invasion.notebook.bookkeeping import (
    add_up,
    check_turn,
    good_for,
    note_score,
    warn_too_early,
)
from chinawar_invasion.notebook.ledger import Notebook
from chinawar_invasion.terms import Army, Phase, Side, Worth


class ReplacementsKeeper(Bookkeeper[Notebook, Replacements, ReplacementsOutcome]):
    def phases(self, action: Replacements) -> list[str]:
        return [phase_name(Side.UN, Phase.NEW_UNITS)] if action.steps else []

    def fill(self, book: Notebook, draft: Draft[Replacements]) -> None:
        book = book.as_of(draft.value("turn"))
        if draft.value("army") is Army.US:
            draft.supply(turn=book.sure_turn, us_used=book.us_used)
        else:
            draft.supply(turn=book.sure_turn, kmt_used=book.kmt_used)

    def check(self, book: Notebook, action: Replacements, referee: Referee) -> None:
        check_turn(book, action.turn, referee)
        if action.army is Army.US and action.turn is None and book.turn == 1:
            warn_too_early(referee, "US replacement (9.0)")

    def record(
        self, book: Notebook, action: Replacements, outcome: ReplacementsOutcome, referee: Referee
    ) -> Notebook:
        if action.army is Army.US:
            taken = book.is_at(action.turn) and (action.us_used or action.steps > 0)
            return evolve(book, us_used=book.us_used or taken)
        if book.sacrificed_at:
            where = listed(book.sacrificed_at, "or")
            referee.now("15.1", "do not replace a step given up at {}", where)
        used = add_up(book.kmt_used, action.kmt_used, action.steps, terms.KMT_REPLACEMENTS)
        return evolve(book, kmt_used=used)


def _fill_entry(book: Notebook, draft: Draft[Any]) -> None:
    """Those that entered before count against the cities named only if the others were full."""
    entered = book.entered
    if named := draft.value("at"):
        elsewhere = [city for city in book.entered_at if city not in named]
        entered = max(book.entered_named - terms.ENTRY_LIMIT * len(elsewhere), 0)
    draft.supply(entered=entered, converted=book.converted, ruins=book.ruins)


def _doubt_entry(book: Notebook, action: Entering[Any], referee: Referee) -> None:
    unplaced = book.entered - book.entered_named
    if action.at and unplaced > 0 and action.entered <= book.entered_named:
        text = "{} entered earlier with no city named; if any are in these, give --entered (9.0)"
        referee.warn(text, unplaced)


def _with_entry(book: Notebook, action: Entering[Any], units: int) -> Notebook:
    closed = {*action.ruins, *action.un_in, *({*action.converted} - {*action.ccf_in})}
    cities = (city for city in action.at if not (city in closed or city.is_neutral))
    named = add_up(book.entered_named, action.entered, units) if action.at else book.entered_named
    return evolve(
        book,
        entered=add_up(book.entered, action.entered, units),
        entered_named=named,
        entered_at=tuple(dict.fromkeys((*book.entered_at, *cities))),
    )


class ReinforcementsKeeper(Bookkeeper[Notebook, Reinforcements, ReinforcementsOutcome]):
    def phases(self, roll: Reinforcements) -> list[str]:
        return [phase_name(Side.CCF, Phase.NEW_UNITS)]

    def fill(self, book: Notebook, draft: Draft[Reinforcements]) -> None:
        _fill_entry(book, draft)

    def check(self, book: Notebook, roll: Reinforcements, referee: Referee) -> None:
        _doubt_entry(book, roll, referee)
        if book.reinforced:
            referee.breach("turn {}'s reinforcements have been rolled already (9.0)", book.turn)

    def record(
        self, book: Notebook, roll: Reinforcements, outcome: ReinforcementsOutcome, referee: Referee
    ) -> Notebook:
        return evolve(_with_entry(book, roll, outcome.units), reinforced=True)

    def luck(
        self, book: Notebook, roll: Reinforcements, outcome: ReinforcementsOutcome
    ) -> dict[str, int]:
        return good_for(Side.CCF, outcome.units)


class DivertKeeper(Bookkeeper[Notebook, Divert, DivertOutcome]):
    def phases(self, divert: Divert) -> list[str]:
        return [phase_name(Side.CCF, Phase.NEW_UNITS)]

    def fill(self, book: Notebook, draft: Draft[Divert]) -> None:
        _fill_entry(book, draft)
        draft.supply(tanks_taken=book.tanks_taken, air_taken=book.air_taken)

    def check(self, book: Notebook, divert: Divert, referee: Referee) -> None:
        _doubt_entry(book, divert, referee)

    def record(
        self, book: Notebook, divert: Divert, outcome: DivertOutcome, referee: Referee
    ) -> Notebook:
        units = outcome.tanks + outcome.air + outcome.infantry
        after = evolve(
            _with_entry(book, divert, units),
            diverted=min(book.diverted + outcome.points // Worth.INCREMENT, terms.MAX_COUNT),
            tanks_taken=add_up(book.tanks_taken, divert.tanks_taken, divert.tanks, terms.CCF_TANKS),
            air_taken=add_up(book.air_taken, divert.air_taken, divert.air, terms.CCF_AIR),
        )
        return note_score(book, after, referee)

    def luck(self, book: Notebook, divert: Divert, outcome: DivertOutcome) -> dict[str, int]:
        return good_for(Side.CCF, outcome.infantry)
