"""What a game learns from a briefing: its scenario, and the G.M.D.'s original majority."""

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar_asl.notebook.ledger import Notebook, Phase
from chinawar_asl.setup.brief import Brief, BriefOutcome
from chinawar_asl.terms import Army


class Briefings(Bookkeeper[Notebook, Brief, BriefOutcome]):
    def fill(self, book: Notebook, draft: Draft[Brief]) -> None:
        draft.supply(year=book.year, vs=book.vs)
        if draft.value("army") is Army.GMD and book.phase is not Phase.SETUP:
            draft.supply(majority=book.majority)  # at setup it is counted from the OB

    def check(self, book: Notebook, action: Brief, referee: Referee) -> None:
        if action.army is not Army.GMD or book.majority is None:
            return
        at_setup = book.phase is Phase.SETUP
        filled_in = not at_setup and action.majority is book.majority
        given = action.majority
        if filled_in or given is None:
            given = action.counted_majority(referee)
        if given in (None, book.majority):
            return
        if at_setup:
            referee.warn("{} takes the place of {} as the original majority", given, book.majority)
        else:
            referee.warn(
                "the game keeps {0} as the original majority, which sets the OBA and radio "
                "(18.42, 18.421). If {1} leads now, `game set majority-in-play {1}`; if it always "
                "did, `game set majority {1}`",
                book.majority,
                given,
            )

    def record(self, book: Notebook, action: Brief, outcome: BriefOutcome, _: Referee) -> Notebook:
        army = outcome.army
        book = evolve(
            book, army=book.army or army, vs=action.vs or book.vs, year=action.year or book.year
        )
        if book.phase is Phase.SETUP or army not in book.allowance:
            book = evolve(book, allowance=book.allowance | {army: outcome.dare_death})
        if book.phase is Phase.SETUP:
            book = evolve(book, ob=book.ob | {army: action.ob})
        if army is Army.RED:
            return book
        if book.phase is Phase.SETUP:
            return evolve(book, majority=outcome.majority, majority_in_play=outcome.majority)
        original = book.majority or outcome.majority  # 18.42: losses never change it
        return evolve(book, majority=original, majority_in_play=book.majority_in_play or original)
