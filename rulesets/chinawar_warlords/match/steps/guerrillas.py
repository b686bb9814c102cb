"""Section 14.1: placing guerrilla armies, and turning them regular and back."""

from collections.abc import Iterable, Iterator

from chinawar.matches import Order, Umpire, evolve
from chinawar.values import counted
from chinawar_warlords.dates import CCP_ENTERS
from chinawar_warlords.match.geography import word_for
from chinawar_warlords.match.position import GUERRILLA, Army, Position
from chinawar_warlords.notebook.bookkeeping import filled
from chinawar_warlords.pieces.counters import ARMY_COUNTERS
from chinawar_warlords.powers.convert import CONVERSION
from chinawar_warlords.powers.place_guerrillas import ACCRUAL, PRICE, PlaceGuerrillas
from chinawar_warlords.terms import FUNDING, GUERRILLA_COUNTERS, Faction, Local

CCP = Faction.CCP


def placings(position: Position, umpire: Umpire) -> Iterator[Order]:
    """Only as the CCP's OP Phase starts."""
    own = position.armies_of(CCP)
    has_begun = any(army.paid or army.converted or army.shifted for army in own)
    if has_begun or position.rps(CCP) < PRICE:
        return
    regulars = list(dict.fromkeys(army.province for army in own if not army.guerrilla))
    if own or position.op_turn == CCP_ENTERS:
        question = filled(position, PlaceGuerrillas, regulars=regulars)
        note = f"a guerrilla army of {ACCRUAL}, for {PRICE} RP"
        for name in umpire.referee.consult(question).allowed:
            yield Order(f"place {word_for(name)}", note, place=name)


def placed(position: Position, order: Order, umpire: Umpire) -> Position:
    army = Army(position.free_name(GUERRILLA), CCP, order.place, ACCRUAL, guerrilla=True)
    umpire.say("14.1", f"CCP places {army.name} in {order.place}")
    return evolve(
        position,
        pieces=position.with_armies(army),
        treasury=position.less(CCP, PRICE),
        placed=position.placed | {order.place: position.placed.get(order.place, 0) + 1},
    )


def intrudes(position: Position, faction: Faction, province: str) -> bool:
    """Whether regulars that come there must attack (13.1)."""
    holder = position.holder(province)
    return holder is Local.MINOR or (
        holder is not None and holder not in position.welcoming(faction)
    )


def _cost(position: Position, army: Army) -> int:
    """One that must attack as it appears has to be funded too."""
    unfunded = intrudes(position, CCP, army.province) and not army.paid
    return CONVERSION + FUNDING * unfunded if army.guerrilla else 0


def conversions(position: Position, armies: Iterable[Army]) -> Iterator[Order]:
    bands = sum(position.counters.values())
    regulars = len(position.armies_of(CCP)) - bands
    for army in armies:
        has_counter = regulars < ARMY_COUNTERS if army.guerrilla else bands < GUERRILLA_COUNTERS
        if (
            has_counter
            and not army.converted
            and (cost := _cost(position, army)) <= position.rps(CCP)
        ):
            note = f"to regulars, for {counted(cost, 'RP')}" if army.guerrilla else "to guerrillas"
            if army.guerrilla and intrudes(position, CCP, army.province):
                note += ", to attack"
            yield Order(f"convert {army.name}", note, army.name)


def turned(position: Position, old: Army) -> Army:
    """The army that it becomes."""
    attacks = old.guerrilla and intrudes(position, CCP, old.province)
    return evolve(
        old,
        name=position.free_name(CCP if old.guerrilla else GUERRILLA),
        guerrilla=not old.guerrilla,
        converted=True,
        attacks=attacks,
        paid=max(old.paid, FUNDING * attacks),
    )


def converted(position: Position, order: Order, umpire: Umpire) -> Position:
    old = position.army(order.piece)
    cost, new = _cost(position, old), turned(position, old)
    kind = "guerrilla" if new.guerrilla else "regular"
    umpire.say("14.1", f"{old.name} becomes the {kind} army {new.name}, in {new.province}")
    position = position.without([old])
    return evolve(position, pieces=position.with_armies(new), treasury=position.less(CCP, cost))
