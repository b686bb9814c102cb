"""What a saved game does about lift and landings."""

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.values import counted
from chinawar_invasion.campaign.phases import phase_name
from chinawar_invasion.movement.land import Land, LandOutcome
from chinawar_invasion.movement.lift import Lift, LiftOutcome
from chinawar_invasion.notebook.bookkeeping import add_up, check_invaders, check_turn, with_invaders
from chinawar_invasion.notebook.ledger import Notebook
from chinawar_invasion.terms import AIR_SUPPLY, AIRLIFT, RAIL_LIFT, Army, Phase, Side, sea_lift


def _shipped_before(book: Notebook, now: int) -> int:
    """Units that are shipped now may be among those that have been landed, and then count once."""
    return max(book.sea_used, book.shipped - now)


class LiftKeeper(Bookkeeper[Notebook, Lift, LiftOutcome]):
    def phases(self, lift: Lift) -> list[str]:
        """Air supply's timing is the base game's, so it is never out of sequence."""
        moving = {Side.UN: lift.by_sea or lift.by_air or lift.drop, Side.CCF: lift.by_rail}
        return [phase_name(side, Phase.STRATEGIC_MOVEMENT) for side in Side if moving[side]]

    def fill(self, book: Notebook, draft: Draft[Lift]) -> None:
        book = book.as_of(draft.value("turn"))
        shipped = _shipped_before(book, draft.value("by_sea") or 0)
        draft.supply(turn=book.turn, sea_used=shipped, air_used=book.air_used)
        draft.supply(has_dropped=book.has_dropped, air_supply_used=book.air_supply_used)
        draft.supply(rail_used=book.rail_used)

    def check(self, book: Notebook, lift: Lift, referee: Referee) -> None:
        check_turn(book, lift.turn, referee)
        uncounted, most = book.invaders > lift.sea_used, sea_lift(book.turn)
        if (
            book.is_at(lift.turn)
            and lift.by_sea
            and uncounted
            and book.invaders + lift.by_sea > most
        ):
            text = (
                "{} landed already; unless these are the same, that is over this turn's {} (10.0)"
            )
            referee.breach(text, counted(book.invaders, "unit"), most)

    def record(
        self, book: Notebook, lift: Lift, outcome: LiftOutcome, referee: Referee
    ) -> Notebook:
        if not book.is_at(lift.turn):
            return book
        typed = 0 if lift.sea_used == _shipped_before(book, lift.by_sea) else lift.sea_used
        markers = add_up(book.air_supply_used, lift.air_supply_used, lift.air_supply, AIR_SUPPLY)
        return evolve(
            book,
            sea_used=add_up(book.sea_used, typed, lift.by_sea, sea_lift(1)),
            air_used=add_up(book.air_used, lift.air_used, lift.by_air, AIRLIFT),
            has_dropped=book.has_dropped or lift.has_dropped or lift.drop,
            air_supply_used=markers,
            rail_used=add_up(book.rail_used, lift.rail_used, lift.by_rail, RAIL_LIFT),
        )


class LandKeeper(Bookkeeper[Notebook, Land, LandOutcome]):
    def phases(self, land: Land) -> list[str]:
        return [phase_name(Side.UN, Phase.STRATEGIC_MOVEMENT)]

    def check(self, book: Notebook, land: Land, referee: Referee) -> None:
        check_invaders(book, land.units, referee)

    def record(
        self, book: Notebook, land: Land, outcome: LandOutcome, referee: Referee
    ) -> Notebook:
        book = with_invaders(book, land.units, referee)
        return book.with_kmt_ashore() if land.army is Army.KMT else book
