"""What a saved game does about new units, garrisons and Base Areas."""

from fractions import Fraction

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar_ccw.notebook.bookkeeping import (
    among,
    ask_whose,
    check_cities,
    check_turn,
    fill_cities,
    joined,
    less,
    more,
)
from chinawar_ccw.notebook.ledger import Notebook, Phase
from chinawar_ccw.pieces.forces import MAX_UNITS, Force
from chinawar_ccw.pieces.war_zones import HOMEBOUND
from chinawar_ccw.reinforcements.allowances import KMT_FACTORS
from chinawar_ccw.reinforcements.garrison import Garrison, GarrisonOutcome
from chinawar_ccw.reinforcements.new_base import NewBase, NewBaseOutcome
from chinawar_ccw.reinforcements.place import Place, PlaceOutcome
from chinawar_ccw.reinforcements.replacements import Replacements, ReplacementsOutcome
from chinawar_ccw.terms import BASE_MARKERS, Side, Zone


class ReplacementsKeeper(Bookkeeper[Notebook, Replacements, ReplacementsOutcome]):
    def phases(self, order: Replacements) -> list[str]:
        """A line that only asks, and uses nothing up, belongs anywhere."""
        return [Phase.REPLACEMENT.of(order.side)] if _lists_units(order) else []

    def fill(self, book: Notebook, draft: Draft[Replacements]) -> None:
        draft.supply(side=book.side)
        this_turn = book.is_at(draft.value("turn"))
        if draft.value("side") is Side.PLA:
            if this_turn:
                north, south = book.manchuria_earlier, book.elsewhere_earlier
                draft.supply(turn=book.turn, manchuria_earlier=north, elsewhere_earlier=south)
            return
        if this_turn:
            draft.supply(kmt_factors=book.kmt_factors)
        units = draft.value("units") or Force()
        units.check_side(Side.KMT)
        commands = (*units.commands, Zone.PEKING) if draft.value("militia") else units.commands
        draft.supply(
            hq_lost=among(book.hq_lost, commands),
            hq_out=among(book.hq_out, commands),
            abandoned=among(book.abandoned, commands),
        )

    def check(self, book: Notebook, order: Replacements, referee: Referee) -> None:
        if _lists_units(order) and check_turn(book, order.turn, referee) and order.side is Side.KMT:
            ask_whose(_cannot_rebuild(book), order.units, "cannot rebuild", referee)

    def record(
        self, book: Notebook, order: Replacements, outcome: ReplacementsOutcome, referee: Referee
    ) -> Notebook:
        if not (outcome.units and book.is_at(order.turn)):
            return book
        if order.side is Side.KMT:  # an override may pass the limit
            factors = min(outcome.earlier + outcome.factors, KMT_FACTORS)
            return evolve(book, kmt_factors=Fraction(factors))
        return evolve(
            book,
            manchuria_earlier=Force((*order.manchuria_earlier, *order.manchuria)[:MAX_UNITS]),
            elsewhere_earlier=Force((*order.elsewhere_earlier, *order.elsewhere)[:MAX_UNITS]),
        )


def _lists_units(order: Replacements) -> bool:
    return any((order.units, order.militia, order.manchuria, order.elsewhere))


def _cannot_rebuild(book: Notebook) -> tuple[Zone, ...]:
    away = (zone for zone in book.hq_out if zone in HOMEBOUND)
    return tuple(dict.fromkeys((*book.hq_lost, *book.abandoned, *away)))


class PlaceKeeper(Bookkeeper[Notebook, Place, PlaceOutcome]):
    def fill(self, book: Notebook, draft: Draft[Place]) -> None:
        """What stops a command from rebuilding. An HQ that is on the board outranks the game."""
        fill_cities(book, draft)
        if draft.value("piece") != "kmt-unit" or not (zone := draft.value("zone")):
            return
        board = draft.build().given_board
        if not book.is_at(board.position.turn):
            return
        shown_in = board.hq_zone(zone) if zone in board.hqs else None
        if shown_in is None:
            draft.supply(hq_out=among(book.hq_out, (zone,)))
        if zone not in board.hqs:
            draft.supply(hq_lost=among(book.hq_lost, (zone,)))
        if shown_in is not zone:
            draft.supply(abandoned=among(book.abandoned, (zone,)))

    def check(self, book: Notebook, place: Place, referee: Referee) -> None:
        check_cities(book, place, referee)
        if place.zone and place.zone in book.hq_lost and place.piece in ("hq", "kmt-unit"):
            back = book.hq_returns[place.zone]
            referee.warn("the {} HQ is lost until turn {} (13.5)", place.zone.title(), back)
        if place.piece == "kmt-unit" and not place.zone:
            for zone in _cannot_rebuild(book):
                text = "{} cannot rebuild; if this unit is its own, say so with --zone {}"
                referee.warn(text, zone.title(), zone)

    def record(
        self, book: Notebook, place: Place, outcome: PlaceOutcome, referee: Referee
    ) -> Notebook:
        """It only asks where a piece may go, so the game waits to be told that it went."""
        lines = {
            "base": ("19.5.1", "new-base"),
            "garrison-base": ("19.5.2", f"new-base {place.zone or 'ZONE'}"),
            "fortress": ("10.5", "spend-supply"),
        }
        if outcome.hexes and place.piece in lines:
            rule, line = lines[place.piece]
            offer = None if "ZONE" in line else line
            referee.now(rule, "once it is placed, tell the game: {}", line, offer=offer)
        return book


class GarrisonKeeper(Bookkeeper[Notebook, Garrison, GarrisonOutcome]):
    def phases(self, garrison: Garrison) -> list[str]:
        return [Phase.REPLACEMENT.of(Side.PLA)]

    def fill(self, book: Notebook, draft: Draft[Garrison]) -> None:
        draft.supply(penalized=book.penalized, still_short=book.still_short, markers=book.markers)

    def record(
        self, book: Notebook, garrison: Garrison, outcome: GarrisonOutcome, referee: Referee
    ) -> Notebook:
        if outcome.bases:
            line = f"new-base {outcome.bases[0]}"
            referee.now("19.5.2.B", "once it is placed: {}", line, offer=line)
        counted_now = [count.zone for count in garrison.headcounts]
        return evolve(
            book,
            garrison_bases=(*book.garrison_bases, *outcome.bases)[-BASE_MARKERS:],
            penalized=joined(book.penalized, *garrison.penalized, *outcome.bases),
            still_short=joined(less(book.still_short, *counted_now), *outcome.short),
        )


class NewBaseKeeper(Bookkeeper[Notebook, NewBase, NewBaseOutcome]):
    def phases(self, base: NewBase) -> list[str]:
        return [Phase.REPLACEMENT.of(Side.PLA)]

    def check(self, book: Notebook, base: NewBase, referee: Referee) -> None:
        if base.zone and base.zone not in book.garrison_bases:
            referee.warn("the game has no garrison's marker due in {}", base.zone.title())
        elif not base.zone and not book.bases_due:
            cure = "; for a weak garrison's, name its zone" if book.garrison_bases else ""
            referee.warn("the game has no such marker due{}", cure)

    def record(
        self, book: Notebook, base: NewBase, outcome: NewBaseOutcome, referee: Referee
    ) -> Notebook:
        if book.markers == BASE_MARKERS:
            referee.breach("the game has all {} markers on the map already (3.1)", BASE_MARKERS)
        book = evolve(book, markers=more(book.markers, 1, BASE_MARKERS))
        if base.zone is None:
            return evolve(book, bases_due=max(book.bases_due - 1, 0))
        waiting = list(book.garrison_bases)
        if base.zone in waiting:
            waiting.remove(base.zone)  # one only: a zone that lapsed twice may be owed two
        penalized = joined(book.penalized, base.zone)
        return evolve(book, garrison_bases=tuple(waiting), penalized=penalized)
