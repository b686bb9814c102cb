"""Fire, smoke and OBA in a game, which keeps each battery's pile of chits (18.42)."""

from typing import Any, TypeVar

from attrs import evolve

from chinawar.adjudication import Bookkeeper, Draft, Referee
from chinawar.values import Names
from chinawar_asl.fire.battery_access import BatteryAccess, BatteryAccessOutcome
from chinawar_asl.fire.fire import Fire, FireOutcome
from chinawar_asl.fire.fire_missions import FireMissions, FireMissionsOutcome
from chinawar_asl.fire.oba import Battery, Observed
from chinawar_asl.fire.radio_contact import RadioContact, RadioContactOutcome
from chinawar_asl.fire.smoke import Smoke, SmokeOutcome
from chinawar_asl.fire.to_hit import ToHit, ToHitOutcome
from chinawar_asl.notebook.ledger import FIRE_PHASES, Chits, Luck, Notebook, Phase, Side, find_name
from chinawar_asl.notebook.morale import after_stack, badness, fill_for_stack
from chinawar_asl.terms import CHINESE, MAX_RED, Army, Outcome
from chinawar_asl.units.stacks import Stack

Call = TypeVar("Call", bound=Observed[Any])
Draw = TypeVar("Draw", bound=Battery[Any])
Left = TypeVar("Left", bound=BatteryAccessOutcome | FireMissionsOutcome)

_RADIO_PHASES = [Phase.PREP_FIRE, Phase.DEFENSIVE_FIRE]


def _check_firer(book: Notebook, army: Army, phases: list[Phase], referee: Referee) -> None:
    if book.phase in phases:
        book.check_side(referee, army, book.firing)


class FireAttacks(Bookkeeper[Notebook, Fire, FireOutcome]):
    def phases(self, action: Fire) -> list[Phase]:
        return FIRE_PHASES

    def fill(self, book: Notebook, draft: Draft[Fire]) -> None:
        at: Stack | None = draft.value("at")
        if at and at.army:
            draft.supply(army=book.opponent_of(at.army))
        elif book.phase in FIRE_PHASES:
            draft.supply(army=book.army_of(book.firing))
        if book.phase is Phase.ADVANCING_FIRE:
            if (firer := draft.value("army")) in CHINESE:
                draft.supply(advancing=firer in book.armies(book.phasing))
            else:
                draft.supply(advancing=book.phasing is Side.ENEMY)
        if at and not at.army and (army := book.opponent_of(draft.value("army"))):
            draft.expand(at=(at := evolve(at, army=army)))
        if at:
            fill_for_stack(book, draft, at.army)

    def check(self, book: Notebook, action: Fire, referee: Referee) -> None:
        _check_firer(book, action.army, self.phases(action), referee)

    def record(self, book: Notebook, action: Fire, outcome: FireOutcome, _: Referee) -> Notebook:
        return after_stack(book, action, action.at.army if action.at else None)

    def luck(self, book: Notebook, action: Fire, outcome: FireOutcome) -> Luck:
        harm = outcome.harm
        return {action.army.label: outcome.result.severity if harm is None else badness(harm)}


class Shots(Bookkeeper[Notebook, ToHit, ToHitOutcome]):
    def phases(self, action: ToHit) -> list[Phase]:
        return FIRE_PHASES

    def check(self, book: Notebook, action: ToHit, referee: Referee) -> None:
        if book.only_army:
            _check_firer(book, book.only_army, FIRE_PHASES, referee)

    def luck(self, book: Notebook, action: ToHit, outcome: ToHitOutcome) -> Luck:
        return {book.only_army.label: int(outcome.hit)} if book.only_army else {}


class SmokeThrows(Bookkeeper[Notebook, Smoke, SmokeOutcome]):
    def phases(self, action: Smoke) -> list[Phase]:
        return [Phase.MOVEMENT]

    def fill(self, book: Notebook, draft: Draft[Smoke]) -> None:
        draft.supply(army=book.moving_chinese)

    def check(self, book: Notebook, action: Smoke, referee: Referee) -> None:
        book.check_side(referee, action.army, book.phasing)

    def luck(self, book: Notebook, action: Smoke, outcome: SmokeOutcome) -> Luck:
        return {action.army.label: int(outcome.placed and not outcome.fell_back)}


class KeepsOriginalMajority(Bookkeeper[Notebook, Call, Outcome]):
    def fill(self, book: Notebook, draft: Draft[Call]) -> None:
        if book.phase in _RADIO_PHASES and (firer := book.army_of(book.firing)) in CHINESE:
            draft.supply(army=firer)
        if draft.value("army") is Army.GMD:
            draft.supply(majority=book.majority)

    def check(self, book: Notebook, action: Call, referee: Referee) -> None:
        if action.army is Army.GMD and book.majority not in (None, action.majority):
            referee.breach(
                "the G.M.D.'s original majority is {0}, not {1} (18.42); leave out --majority, or "
                "`game set majority {1}`",
                book.majority,
                action.majority,
            )

    def record(self, book: Notebook, action: Call, outcome: Outcome, _: Referee) -> Notebook:
        if action.army is Army.GMD and book.majority is None:
            return evolve(book, majority=action.majority)
        return book


class RadioCalls(KeepsOriginalMajority[RadioContact, RadioContactOutcome]):
    def phases(self, action: RadioContact) -> list[Phase]:
        return _RADIO_PHASES

    def check(self, book: Notebook, action: RadioContact, referee: Referee) -> None:
        super().check(book, action, referee)
        _check_firer(book, action.army, self.phases(action), referee)
        piles = book.batteries_of(action.army).values()
        if piles and all(pile.reds_drawn == 2 for pile in piles):
            referee.breach("every battery that has drawn a chit is lost for the scenario (C1.2)")

    def luck(self, book: Notebook, action: RadioContact, outcome: RadioContactOutcome) -> Luck:
        return {action.army.label: -1 if outcome.breakdown else int(outcome.contact)}


class KeepsPile(KeepsOriginalMajority[Draw, Left]):
    def fill(self, book: Notebook, draft: Draft[Draw]) -> None:
        super().fill(book, draft)
        piles = book.batteries_of(draft.value("army"))
        if len(piles) == 1:
            draft.supply(battery=next(iter(piles)))
        if not (chits := Names("battery", piles).get(draft.value("battery") or "")):
            return
        # If one count of the red chits was typed, the other follows from it.
        reds = chits.red + chits.reds_drawn
        left, drawn = draft.value("red"), draft.value("reds_drawn")
        if drawn is None:
            drawn = chits.reds_drawn if left is None else min(max(reds - left, 0), 2)
        draft.supply(black=chits.black, red=min(max(reds - drawn, 0), MAX_RED), reds_drawn=drawn)

    def check(self, book: Notebook, action: Draw, referee: Referee) -> None:
        super().check(book, action, referee)
        known = book.batteries_of(action.army)
        if known and find_name(action.battery, known) is None:
            names = [name or "one with no name" for name in known]
            referee.warn("this is taken as a new --battery; so far the game has {}", names)

    def record(self, book: Notebook, action: Draw, left: Left, referee: Referee) -> Notebook:
        book = super().record(book, action, left, referee)
        known = find_name(action.battery, book.batteries_of(action.army))
        name = action.battery if known is None else known
        key = f"{action.army}-{name}" if name else action.army.value
        pile = Chits(left.black, left.red, left.reds_drawn)
        return evolve(book, batteries=book.batteries | {key: pile})


class AccessDraws(KeepsPile[BatteryAccess, BatteryAccessOutcome]):
    def phases(self, action: BatteryAccess) -> list[Phase]:
        return _RADIO_PHASES

    def check(self, book: Notebook, action: BatteryAccess, referee: Referee) -> None:
        super().check(book, action, referee)
        _check_firer(book, action.army, self.phases(action), referee)

    def luck(self, book: Notebook, action: BatteryAccess, outcome: BatteryAccessOutcome) -> Luck:
        return {action.army.label: int(outcome.access)}


class MissionCounts(KeepsPile[FireMissions, FireMissionsOutcome]):
    def luck(self, book: Notebook, action: FireMissions, outcome: FireMissionsOutcome) -> Luck:
        return {action.army.label: outcome.missions}
