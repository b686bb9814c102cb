"""Section 14.1: placing guerrilla armies, and turning them regular and back."""

from collections.abc import Iterable, Iterator, Sequence

from chinawar.errors import Reason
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
    if not _against_any(position):
        note = f"a guerrilla army of {ACCRUAL}, for {PRICE} RP"
        for name in umpire.referee.consult(_placing(position)).allowed:
            yield Order(f"place {word_for(name)}", note, place=name)


def against_placing(position: Position, name: str, umpire: Umpire) -> Sequence[Reason]:
    if reason := _against_any(position):
        return [reason]
    near = "within two provinces of Kiangsi" if position.op_turn == CCP_ENTERS else "by a CCP unit"
    text = f"guerrillas go {near}, and to a province that can grow another; {name} will not do"
    return umpire.objections(_placing(position, name)) or [Reason("14.1", text)]


def _against_any(position: Position) -> Reason | None:
    own = position.armies_of(CCP)
    if any(army.paid or army.converted or army.shifted for army in own):
        return Reason("14.1", "guerrillas are placed before the CCP does anything else")
    if position.rps(CCP) < PRICE:
        return Reason("14.1", f"a guerrilla army costs {PRICE} RP, and the CCP has none")
    if not own and position.op_turn != CCP_ENTERS:
        return Reason("14.1", "the CCP has no unit for new guerrillas to be near")
    return None


def _placing(position: Position, *provinces: str) -> PlaceGuerrillas:
    regulars = dict.fromkeys(a.province for a in position.armies_of(CCP) if not a.guerrilla)
    return filled(position, PlaceGuerrillas, regulars=list(regulars), provinces=provinces)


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


def against_converting(position: Position, army: Army) -> Reason | None:
    others = sum(other.guerrilla != army.guerrilla for other in position.armies_of(CCP))
    if others >= (most := ARMY_COUNTERS if army.guerrilla else GUERRILLA_COUNTERS):
        kind = "regular" if army.guerrilla else "guerrilla"
        return Reason("14.1", f"all {most} counters for {kind} armies are on the map")
    if (cost := _cost(position, army)) > position.rps(CCP):
        price = counted(cost, "RP") + (", with its attack's funding" if cost > CONVERSION else "")
        return Reason("14.1", f"that costs {price}, and you have {position.rps(CCP)}")
    return None


def conversions(position: Position, armies: Iterable[Army]) -> Iterator[Order]:
    for army in armies:
        if not against_converting(position, army):
            price = counted(_cost(position, army), "RP")
            note = f"to regulars, for {price}" if army.guerrilla else "to guerrillas"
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
        turned_late=bool(old.came_from) and not old.turned_late,
        attacks=attacks,
        paid=max(old.paid, FUNDING * attacks),
    )


def converted(position: Position, order: Order, umpire: Umpire) -> Position:
    old = position.army(order.piece)
    cost, new = _cost(position, old), turned(position, old)
    kind = "guerrilla" if new.guerrilla else "regular"
    price = f", for {counted(cost, 'RP')}" if cost else ""
    if funding := new.paid - old.paid:
        price += f", of which {funding} funds its attack (11.3)"
    umpire.say("14.1", f"{old.name} becomes the {kind} army {new.name}, in {new.province}{price}")
    position = position.without([old])
    return evolve(position, pieces=position.with_armies(new), treasury=position.less(CCP, cost))
