"""What a saved game warns of before an action, and what it writes down after one."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import count
from typing import TYPE_CHECKING, Any

from attrs import evolve

from chinawar.values import fold
from chinawar_asl.sequence import Phase
from chinawar_asl.terms import Army

if TYPE_CHECKING:
    from chinawar.adjudication import Action, Referee
    from chinawar_asl.battery import Battery, BatteryAccessOutcome, FireMissionsOutcome
    from chinawar_asl.briefing import Brief, BriefOutcome
    from chinawar_asl.charge import GoBerserk
    from chinawar_asl.dare_death import Designate, DesignateOutcome, EndBerserk, EndBerserkOutcome
    from chinawar_asl.human_wave import HumanWave
    from chinawar_asl.ledger import Notebook
    from chinawar_asl.seals import Reveal, RevealOutcome


def find(name: str, names: Iterable[str]) -> str | None:
    """The name as the game first had it."""
    return next((known for known in names if fold(known) == fold(name)), None)


def _without(name: str, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(known for known in names if fold(known) != fold(name))


def _check_battery(book: Notebook, action: Battery[Any], referee: Referee) -> None:
    known = book.batteries_of(action.army)
    if known and find(action.battery, known) is None:
        names = [name or "one with no name" for name in known]
        referee.warn("this is taken as a new --battery; so far the game has {}", names)


def _check_designation(book: Notebook, action: Designate, referee: Referee) -> None:
    if action.ids and action.army in book.seals:
        referee.warn("this takes the place of an earlier choice, and the log shows that")


def _check_charge(book: Notebook, action: GoBerserk, referee: Referee) -> None:
    _check_own_turn(book, referee, action.army in book.armies(book.phasing))
    if action.name and find(action.name, (*book.berserk, *book.berserk_in_melee)):
        referee.warn("the game has {} as berserk already", action.name)
    if book.human_wave:
        referee.warn("no unit of this Player Turn's Human Wave may take part (18.61)")


def _check_wave(book: Notebook, action: HumanWave, referee: Referee) -> None:
    _check_own_turn(book, referee, bool(book.armies(book.phasing)))
    if book.berserk:
        referee.warn("{} went berserk, and may not take part (18.61)", book.berserk)


def _check_own_turn(book: Notebook, referee: Referee, own: bool) -> None:
    if book.phase is not Phase.SETUP and not own:
        referee.warn("it is the {} Player Turn", book.label(book.phasing))


def _check_ending(book: Notebook, action: EndBerserk, referee: Referee) -> None:
    units = (*book.berserk, *book.berserk_in_melee)
    if units and not action.involuntary and not find(action.name, units):
        referee.warn("to end one that the game has, give its --name: {}", units)


def gmd_values(book: Notebook, action: Action[Any]) -> Notebook:
    """The majority in play may change. The original and the ELR are kept as first given."""
    if getattr(action, "army", None) is not Army.GMD:
        return book
    return evolve(
        book,
        majority=book.majority or getattr(action, "majority", None),
        majority_in_play=getattr(action, "majority_in_play", None) or book.majority_in_play,
        elr=getattr(action, "elr", None) if book.elr is None else book.elr,
    )


def _brief(book: Notebook, action: Brief, outcome: BriefOutcome, referee: Referee) -> Notebook:
    book = evolve(
        book, army=book.army or outcome.army, vs=action.vs or book.vs, year=action.year or book.year
    )
    if outcome.army is Army.RED:
        return book
    in_play = None if book.phase is Phase.SETUP else book.majority_in_play
    return evolve(book, majority=outcome.majority, majority_in_play=in_play or outcome.majority)


def _draw(
    book: Notebook,
    action: Battery[Any],
    left: BatteryAccessOutcome | FireMissionsOutcome,
    referee: Referee,
) -> Notebook:
    return book.with_pile(action.army, action.battery, left.black, left.red, left.reds_drawn)


def _seal(
    book: Notebook, action: Designate, outcome: DesignateOutcome, referee: Referee
) -> Notebook:
    if not outcome.seals:
        return book
    seals = book.seals | {action.army: outcome.seals}
    return evolve(book, seals=seals, revealed=book.revealed.without(action.army))


def _reveal(book: Notebook, action: Reveal, outcome: RevealOutcome, referee: Referee) -> Notebook:
    if set(action.seals) != set(book.seals.get(action.army, ())):
        return book
    known = book.revealed.get(action.army, ())
    fresh = (name for name in outcome.confirmed if not find(name, known))
    return evolve(book, revealed=book.revealed | {action.army: (*known, *fresh)})


def _charge(book: Notebook, action: GoBerserk, outcome: object, referee: Referee) -> Notebook:
    taken = (*book.berserk, *book.berserk_in_melee)
    numbered = (f"squad-{number}" for number in count(1))
    name = action.name or next(name for name in numbered if not find(name, taken))
    referee.now("18.6", "the game has it as berserk, by the name {}", name)
    return evolve(
        book,
        berserk=(*_without(name, book.berserk), name),
        berserk_in_melee=_without(name, book.berserk_in_melee),
    )


def _calm(
    book: Notebook, action: EndBerserk, outcome: EndBerserkOutcome, referee: Referee
) -> Notebook:
    if action.involuntary or not action.name or (action.mid_turn and not action.melee):
        return book
    name = find(action.name, (*book.berserk, *book.berserk_in_melee)) or action.name
    held = _without(name, book.berserk_in_melee) + (() if outcome.ends else (name,))
    return evolve(book, berserk=_without(name, book.berserk), berserk_in_melee=held)


def _wave(book: Notebook, action: HumanWave, outcome: object, referee: Referee) -> Notebook:
    return evolve(book, human_wave=True)


CHECKS: dict[str, Callable[[Notebook, Any, Referee], None]] = {
    "battery-access": _check_battery,
    "fire-missions": _check_battery,
    "designate": _check_designation,
    "go-berserk": _check_charge,
    "end-berserk": _check_ending,
    "human-wave": _check_wave,
}
RECORDS: dict[str, Callable[[Notebook, Any, Any, Referee], Notebook]] = {
    "brief": _brief,
    "battery-access": _draw,
    "fire-missions": _draw,
    "designate": _seal,
    "reveal": _reveal,
    "go-berserk": _charge,
    "end-berserk": _calm,
    "human-wave": _wave,
}
