"""What a saved game does about the calendar, the doctrine, and who holds each city."""

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.values import closest, counted, listed
from chinawar_ccw.campaign.capture import Capture, CaptureOutcome, Holding
from chinawar_ccw.campaign.check import Check, CheckOutcome
from chinawar_ccw.campaign.doctrine import Doctrine, DoctrineOutcome
from chinawar_ccw.campaign.turn import Turn, TurnOutcome
from chinawar_ccw.campaign.victory import Victory, VictoryOutcome, may_make_up_the_north
from chinawar_ccw.notebook.bookkeeping import check_board, check_turn, fill_board, joined, less
from chinawar_ccw.notebook.ledger import Notebook, Phase
from chinawar_ccw.notebook.names import city_known_as, spellings_of
from chinawar_ccw.pieces.warfare import MAY_CHANGE_ON, MUST_CHANGE_ON
from chinawar_ccw.terms import ALL_POINTS, Side


class TurnKeeper(Bookkeeper[Notebook, Turn, TurnOutcome]):
    def fill(self, book: Notebook, draft: Draft[Turn]) -> None:
        _fill_calendar(book, draft)


class DoctrineKeeper(Bookkeeper[Notebook, Doctrine, DoctrineOutcome]):
    def phases(self, doctrine: Doctrine) -> list[str]:
        return [Phase.REPLACEMENT.of(Side.PLA)] if doctrine.change else []

    def fill(self, book: Notebook, draft: Draft[Doctrine]) -> None:
        _fill_calendar(book, draft)

    def check(self, book: Notebook, doctrine: Doctrine, referee: Referee) -> None:
        if doctrine.change:
            check_turn(book, doctrine.turn, referee)

    def record(
        self, book: Notebook, doctrine: Doctrine, outcome: DoctrineOutcome, referee: Referee
    ) -> Notebook:
        changes = doctrine.change and book.is_at(doctrine.turn)
        return evolve(book, conventional=outcome.conventional) if changes else book


def _fill_calendar(book: Notebook, draft: Draft[Turn] | Draft[Doctrine]) -> None:
    draft.supply(turn=book.turn)
    if draft.value("turn") in range(max(book.turn, MAY_CHANGE_ON), MUST_CHANGE_ON):
        draft.supply(conventional=book.conventional)


class CheckKeeper(Bookkeeper[Notebook, Check, CheckOutcome]):
    def fill(self, book: Notebook, draft: Draft[Check]) -> None:
        fill_board(book, draft)

    def check(self, book: Notebook, check: Check, referee: Referee) -> None:
        check_board(book, check, referee)


class CaptureKeeper(Bookkeeper[Notebook, Capture, CaptureOutcome]):
    def fill(self, book: Notebook, draft: Draft[Capture]) -> None:
        if (typed := draft.value("name")) is None:
            return
        city = Holding.parse(typed)
        if not city.points and (name := city_known_as(city.name, book.city_points)):
            draft.supply(points=book.city_points[name])
        is_kmts_move = book.side is Side.KMT and book.phase is not Phase.REPLACEMENT
        if is_kmts_move and city_known_as(city.name, book.pla_cities):
            draft.supply(by=Side.KMT)
        if draft.value("by") is not Side.KMT and city_known_as(city.name, book.captured):
            draft.supply(captured_before=True)

    def check(self, book: Notebook, capture: Capture, referee: Referee) -> None:
        if capture.by is not book.side and book.phase is not Phase.REPLACEMENT:
            text = "this is the {0}'s player-turn; if the {0} took it, this needs --by {1}"
            referee.warn(text, book.side.name, book.side)

    def record(
        self, book: Notebook, capture: Capture, outcome: CaptureOutcome, referee: Referee
    ) -> Notebook:
        city, pla = outcome.city, outcome.side is Side.PLA
        held, listed_as = (
            city_known_as(city, book.pla_cities),
            city_known_as(city, book.city_points),
        )
        was_worth = book.city_points[listed_as] if listed_as else outcome.points
        if not (held or listed_as) and (near := closest(city, book.city_points, cutoff=0.8)):
            referee.warn("{} is new to the game; did you mean {}?", city, listed(near, "or"))
        if was_worth != outcome.points:
            referee.warn(
                "the game had {} at {} points, and now has {}", city, was_worth, outcome.points
            )
        if bool(held) == pla:
            text = "the game has the {} holding {} already; to enter a capture again, undo it first"
            referee.warn(text, outcome.side.name, city)

        worth = book.city_points | {listed_as or city: outcome.points}
        if may_make_up_the_north(book.city_points) and not may_make_up_the_north(worth):
            text = "Tsitsihar, Harbin, Chifeng and Kalgan make 14 (5.0.E); check their points"
            referee.warn(text)

        spellings = spellings_of(city, book.pla_cities)
        credited = sum(book.city_points.get(name, was_worth) for name in spellings)
        points = book.pla_points - credited + (outcome.points if pla else 0)
        others = less(book.pla_cities, *spellings[1:])
        if not 0 <= points <= ALL_POINTS:
            referee.warn("that makes {} PLA points; count them, and `game set pla-points`", points)
            points = min(max(points, 0), ALL_POINTS)
        referee.note(
            "5.0.D",
            "the PLA now holds {}, and the KMT {}",
            counted(points, "point"),
            ALL_POINTS - points,
        )
        first = pla and not city_known_as(city, book.captured)
        return evolve(
            book,
            pla_points=points,
            pla_cities=joined(others, held or city) if pla else less(others, held),
            captured=(*book.captured, city) if first else book.captured,
            city_points=worth,
        )


class VictoryKeeper(Bookkeeper[Notebook, Victory, VictoryOutcome]):
    def fill(self, book: Notebook, draft: Draft[Victory]) -> None:
        if not draft.value("pla_cities"):
            draft.supply(points=book.pla_points)

    def check(self, book: Notebook, victory: Victory, referee: Referee) -> None:
        if victory.pla_cities:
            return
        tell_of_doubles(book, referee)
        if victory.points != book.pla_points:
            text = "the game has {} PLA points; `game set pla-points` corrects it"
            referee.warn(text, book.pla_points)


def tell_of_doubles(book: Notebook, referee: Referee) -> None:
    for city in book.pla_cities:
        if (first := city_known_as(city, book.pla_cities)) != city:
            text = "{} and {} are one city, counted twice; capture it once more to mend that"
            referee.now("5.0.D", text, first, city)
