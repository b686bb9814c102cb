"""What a saved game does about assaults, and the US steps lost in them."""

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar_invasion.campaign.phases import phase_name
from chinawar_invasion.combat.assault import Assault, AssaultOutcome
from chinawar_invasion.combat.us_losses import UsLosses, UsLossesOutcome
from chinawar_invasion.notebook.bookkeeping import (
    add_up,
    check_invaders,
    good_for,
    note_score,
    with_invaders,
)
from chinawar_invasion.notebook.ledger import Notebook
from chinawar_invasion.terms import MOST_US_STEPS, Army, Phase, Side, us_steps_by


class AssaultKeeper(Bookkeeper[Notebook, Assault, AssaultOutcome]):
    def phases(self, assault: Assault) -> list[str]:
        if assault.amphibious:
            return [phase_name(Side.UN, Phase.STRATEGIC_MOVEMENT)]
        phase = Phase.OPERATIONAL_MOVEMENT if assault.infiltration else Phase.PREPARED_ASSAULT
        return [phase_name(side, phase) for side in Side if assault.side in (side, None)]

    def fill(self, book: Notebook, draft: Draft[Assault]) -> None:
        draft.supply(fleet_razed=book.fleet_razed)

    def check(self, book: Notebook, assault: Assault, referee: Referee) -> None:
        if assault.amphibious:
            check_invaders(book, 1, referee)  # a strength does not say how many units make it
        if assault.airborne and not book.has_dropped:
            referee.breach(
                "no drop is recorded this turn; --airborne is for the turn of a drop (10.0)"
            )

    def record(
        self, book: Notebook, assault: Assault, outcome: AssaultOutcome, referee: Referee
    ) -> Notebook:
        if assault.amphibious:
            book = with_invaders(book, 1, referee)
        armies = (*assault.attackers, assault.against)
        if Army.US not in armies and Army.KMT not in armies:
            referee.remind("4.0", "if US units lose steps, count them with us-losses N")
        if Army.US in armies and outcome.us_lp != 0:
            book = evolve(book, us_losses_due=True)
        if Army.KMT in armies and (outcome.landed or not assault.amphibious):
            book = book.with_kmt_ashore()
        return book

    def luck(self, book: Notebook, assault: Assault, outcome: AssaultOutcome) -> dict[str, int]:
        if assault.side is None:
            return {}
        return good_for(assault.side, outcome.defender_lp - outcome.attacker_lp)


class UsLossesKeeper(Bookkeeper[Notebook, UsLosses, UsLossesOutcome]):
    def fill(self, book: Notebook, draft: Draft[UsLosses]) -> None:
        draft.supply(us_steps=book.us_steps)

    def check(self, book: Notebook, losses: UsLosses, referee: Referee) -> None:
        total = max(book.us_steps, losses.us_steps) + losses.steps
        if losses.us_steps != book.us_steps:
            referee.warn(
                "--us-steps is {}, but the game had {} lost before. It goes on from the higher, to "
                "{} in all; if that is wrong, `game set us-steps N`",
                losses.us_steps,
                book.us_steps,
                min(total, MOST_US_STEPS),
            )
        if total > (most := us_steps_by(book.turn)):
            referee.warn("by turn {} the US can have lost only {} steps", book.turn, most)

    def record(
        self, book: Notebook, losses: UsLosses, outcome: UsLossesOutcome, referee: Referee
    ) -> Notebook:
        steps = add_up(book.us_steps, losses.us_steps, losses.steps, MOST_US_STEPS)
        return note_score(book, evolve(book, us_steps=steps, us_losses_due=False), referee)
