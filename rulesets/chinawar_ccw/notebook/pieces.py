"""Sections 13 and 14 in a saved game: each command's HQ and leader."""

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.values import FrozenMap
from chinawar_ccw.notebook.bookkeeping import joined, less, more
from chinawar_ccw.notebook.ledger import Notebook
from chinawar_ccw.pieces.abandon import Abandon, AbandonOutcome
from chinawar_ccw.pieces.hq import Hq, HqOutcome
from chinawar_ccw.pieces.hq_return import HqReturn, HqReturnOutcome
from chinawar_ccw.pieces.leaders import Leaders, LeadersOutcome
from chinawar_ccw.terms import GOOD_LEADERS, HQ_ABSENCE, RESHUFFLES, Zone

_OTHER_TURN = "the game is at turn {}, so this is logged but changes nothing"


def without_hqs(book: Notebook, zones: list[Zone], back: int) -> Notebook:
    """The leader dies with it (14.2). It returns to its home zone, which ends any absence."""
    led = [zone for zone in book.leaders if zone in zones]
    return evolve(
        book,
        hq_returns=book.hq_returns | dict.fromkeys(zones, back),
        leaders=book.leaders | dict.fromkeys(led, 0),
        good_lost=more(book.good_lost, sum(book.leaders[zone] for zone in led), GOOD_LEADERS),
        vacant=joined(book.vacant, *zones),
        hq_out=less(book.hq_out, *zones),
        abandoned=less(book.abandoned, *zones),
    )


class HqReturnKeeper(Bookkeeper[Notebook, HqReturn, HqReturnOutcome]):
    def fill(self, book: Notebook, draft: Draft[HqReturn]) -> None:
        """Without a turn it means the loss that the game knows of, or else one in this turn."""
        zone = draft.value("zone")
        known = [book.hq_returns[zone]] if zone in book.hq_lost else book.unnamed_hq_returns
        coming = [back for back in known if back > book.turn]
        draft.supply(turn=max(coming[-1] - HQ_ABSENCE, 1) if coming else book.turn)

    def record(
        self, book: Notebook, loss: HqReturn, outcome: HqReturnOutcome, referee: Referee
    ) -> Notebook:
        back = loss.turn + HQ_ABSENCE
        if loss.zone is None:
            referee.now("13.5", "name its --zone, and the game will keep track of it")
            return book
        if loss.turn > book.turn or back < book.turn:
            referee.warn(_OTHER_TURN, book.turn)
            return book
        unnamed = list(book.unnamed_hq_returns)
        if back in unnamed and loss.zone not in book.hq_lost:
            unnamed.remove(back)
        return evolve(without_hqs(book, [loss.zone], back), unnamed_hq_returns=tuple(unnamed))


class HqKeeper(Bookkeeper[Notebook, Hq, HqOutcome]):
    def check(self, book: Notebook, hq: Hq, referee: Referee) -> None:
        if hq.zone in book.hq_lost and hq.where != "waiting":
            back = book.hq_returns[hq.zone]
            referee.warn("the game had this HQ lost until turn {} (13.5.C)", back)

    def record(self, book: Notebook, hq: Hq, outcome: HqOutcome, referee: Referee) -> Notebook:
        zone = hq.zone
        if hq.where == "waiting":
            back = max(book.hq_returns.get(zone, 0), book.turn + 1)
            return evolve(book, hq_returns=book.hq_returns | {zone: back})
        book = evolve(book, hq_returns=book.hq_returns.without(zone))
        if hq.where == "out":
            return evolve(book, hq_out=joined(book.hq_out, zone))
        return evolve(book, hq_out=less(book.hq_out, zone), abandoned=less(book.abandoned, zone))


class AbandonKeeper(Bookkeeper[Notebook, Abandon, AbandonOutcome]):
    def record(
        self, book: Notebook, abandon: Abandon, outcome: AbandonOutcome, referee: Referee
    ) -> Notebook:
        zone = abandon.zone
        referee.now("13.4.B", "when its HQ goes back, tell the game: hq {} home", zone)
        return evolve(
            book, abandoned=joined(book.abandoned, zone), hq_out=joined(book.hq_out, zone)
        )


class LeadersKeeper(Bookkeeper[Notebook, Leaders, LeadersOutcome]):
    def fill(self, book: Notebook, draft: Draft[Leaders]) -> None:
        """With no turn it is the set-up's assignment, which may be told to the game late."""
        if book.turn in RESHUFFLES or book.vacant or (book.leaders and book.turn > 1):
            draft.supply(turn=book.turn)
        draft.supply(vacant=book.vacant, good_lost=book.good_lost)

    def record(
        self, book: Notebook, leaders: Leaders, outcome: LeadersOutcome, referee: Referee
    ) -> Notebook:
        if not book.is_at(leaders.turn):
            referee.warn(_OTHER_TURN, book.turn)
            return book
        values = {leader.command: leader.value for leader in outcome.leaders}
        if leaders.turn not in (None, *RESHUFFLES):
            return evolve(book, leaders=book.leaders | values, vacant=less(book.vacant, *values))
        # In a whole assignment, a command that is not named has a 0.
        if dropped := [z.title() for z, value in book.leaders.items() if value and z not in values]:
            text = "this replaces the whole assignment, and takes the +1 from {}; {}"
            referee.warn(text, dropped, "to keep a +1, name it on the same line")
        return evolve(book, leaders=FrozenMap(dict.fromkeys(Zone, 0) | values), vacant=())
