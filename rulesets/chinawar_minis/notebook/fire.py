"""What a saved game does about fire: who has fired, at what, and the losses."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from attrs import evolve

from chinawar.adjudication import Draft, Referee
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, counted
from chinawar_minis.fire.casualties import FireOutcome
from chinawar_minis.fire.fire import Fire
from chinawar_minis.fire.weapons import ARTILLERY, CANNOT_MOVE, SMALL_ARMS, weapons_of
from chinawar_minis.notebook import batteries, turrets
from chinawar_minis.notebook.bookkeeping import (
    IN_FLIGHT,
    Keeper,
    Roles,
    Who,
    known,
    setback,
    stands_to_fire,
    suffered,
    train_now,
)
from chinawar_minis.notebook.expanding import (
    check_not_a_target,
    expand_target,
    fill_train,
    subject,
)
from chinawar_minis.notebook.ledger import Notebook, Phase
from chinawar_minis.notebook.roster import Record
from chinawar_minis.terms import VEHICLES, Kind, Weapon
from chinawar_minis.trains.train import Mount, Train, WithTrain
from chinawar_minis.units.stands import Stands, in_stands
from chinawar_minis.units.unit import Unit

Act = TypeVar("Act", bound=WithTrain[Any])
_USUAL_STAND = 4
"""Only for an example."""


class ShotKeeper(Keeper[Act, FireOutcome]):
    """For any action whose target may take casualties, from the ground or from the air."""

    def enter(self, book: Notebook, action: Act, outcome: FireOutcome, roles: Roles) -> Notebook:
        name, unit = roles.target, self.parties(action)[1]
        if not (name and isinstance(unit, Unit)):
            return book
        if outcome.casualties and book.phase in (Phase.STATIONARY_FIRE, Phase.MOVING_FIRE):
            before = book.before_volley.get(name, book.units[name])
            book = evolve(book, before_volley=book.before_volley | {name: before})
        if unit.kind is Kind.TRAIN:
            return train_now(book, name, action.train(unit), outcome.train_state)
        return suffered(book, name, unit, outcome.fate, outcome.casualties, 0, outcome.officer_lost)

    def hurts(self, outcome: FireOutcome) -> bool:
        return bool(outcome.casualties)

    def gain(self, outcome: FireOutcome) -> int:
        return outcome.casualties + outcome.officer_lost + setback(outcome.fate)


class FireKeeper(ShotKeeper[Fire]):
    def phases(self, fire: Fire) -> Sequence[str]:
        if fire.at.kind is Kind.AIRCRAFT:
            return IN_FLIGHT
        return (Phase.MOVING_FIRE,) if fire.moving else (Phase.STATIONARY_FIRE, Phase.MOVING_FIRE)

    def parties(self, fire: Fire) -> tuple[Who, Who]:
        return fire.by, fire.at

    def expand(self, book: Notebook, draft: Draft[Fire]) -> None:
        if batteries.expand(book, draft):
            return
        name = subject(book, draft, "weapon", "by")
        if name:
            firer = book.at_volley(name)
            if book.find(str(draft.raw("weapon") or "")):  # and not a weapon, however spelt
                draft.expand(weapon=_usual_weapon(name, firer.unit))
        check_not_a_target(book, draft)
        target = expand_target(book, draft, "at")
        if target and draft.value("weapon") is Weapon.MORTAR:
            draft.supply(target_moving=target.moved)
        if not name or (weapon := draft.value("weapon")) not in weapons_of(firer.unit):
            return
        record, at = book.units[name], draft.value("at")
        draft.supply(moving=record.moved and weapon not in CANNOT_MOVE)
        book = _for_movers(book) if draft.value("moving") else _stayed(_for_stayers(book), name)
        firer, rest = book.at_volley(name), stands_to_fire(book, name)
        draft.supply(stands=Stands(rest) if rest else _stands(firer, weapon))
        if weapon in SMALL_ARMS and not (rest and name in book.stands_fired):
            draft.supply(heroic=firer.unit.heroic or firer.leads_heroically)
        if draft.value("heroic"):
            draft.supply(leaderless=firer.unit.leaderless)
        if firer.unit.kind in VEHICLES:
            draft.supply(damage=firer.unit.hits)
        if firer.train and not (at and at.kind is Kind.TRAIN):
            fill_train(draft, firer, firer.unit)
        _ranging(book, draft, name, weapon)

    def doubts(self, book: Notebook, fire: Fire, roles: Roles) -> Iterable[str]:
        names = [roles.actor] if roles.actor else batteries.firing(book, fire)
        yield from (doubt for name in names for doubt in _of_firer(book, fire, name))
        if roles.target and book.units[roles.target].high and not fire.high:
            yield f"{roles.target} last flew high, where it cannot be hit"

    def check(self, book: Notebook, fire: Fire, referee: Referee) -> None:
        if (name := known(book, fire.by)) and fire.weapon in SMALL_ARMS and not fire.stands:
            unit = book.units[name].unit
            unit = evolve(unit, stands=in_stands(unit.figures, _USUAL_STAND))
            cure = f"`game set units.{name}.unit {unit} --reason stands`"
            raise BadInput(f"say how many figures are on each stand of {name}, as in {cure}").about(
                "stands"
            )
        super().check(_for_movers(book) if fire.moving else _for_stayers(book), fire, referee)
        if name and turrets.fire_from(book.units[name], fire.weapon):
            turrets.check(book, name, fire, referee)

    def enter(self, book: Notebook, fire: Fire, outcome: FireOutcome, roles: Roles) -> Notebook:
        if roles.actor:
            book = _for_movers(book) if fire.moving else book
            book = _fired(book, roles.actor, fire, roles.target, fire.turns_of(1)[0])
        guns = batteries.firing(book, fire)
        for gun, turns in zip(guns, fire.turns_of(len(guns)), strict=False):
            book = _fired(book, gun, fire, roles.target, turns)
        after, name = super().enter(book, fire, outcome, roles), roles.target
        is_late = book.phase is Phase.MOVING_FIRE and (roles.actor or guns) and not fire.moving
        # If a mover has hit it already, the two kinds of loss can no longer be told apart.
        if name and is_late and (name in book.for_movers or name not in book.before_volley):
            after = evolve(after, for_movers=book.for_movers | {name: after.units[name]})
        return after


def _ranging(book: Notebook, draft: Draft[Fire], name: str, weapon: Weapon) -> None:
    record, at = book.units[name], draft.value("at")
    if turrets.fire_from(record, weapon):
        turrets.fill(book, name, draft)
    elif weapon in ARTILLERY and at and at.name and draft.raw("turns_by_gun") is None:
        draft.supply(turns_on_target=record.turns_at(at.name, weapon))


def _usual_weapon(name: str, unit: Unit) -> Weapon:
    if unit.kind is Kind.GUN and not unit.model:
        raise BadInput(f"say what kind of gun it is: fire field --by {name}, or mountain")
    if not (weapons := weapons_of(unit)):
        cure = "use strafe or bomb" if unit.kind is Kind.AIRCRAFT else "name another unit"
        raise BadInput(f"{name} has no weapon that fires in this way; {cure}")
    return weapons[0]


def _stands(firer: Record, weapon: Weapon) -> Stands | None:
    sizes, train = firer.unit.stands, firer.train or Train()
    if weapon is Weapon.VEHICLE_MG and (guns := train.guns.count(Mount.MG)):
        sizes = (guns,)
    return Stands(sizes) if sizes else None


def _for_movers(book: Notebook) -> Notebook:
    """Movers fire after the stationary fire has landed, though the game has not been moved on."""
    movers = {n: r for n, r in book.units.items() if r.moved and r.unit.kind is not Kind.AIRCRAFT}
    if book.phase is not Phase.STATIONARY_FIRE or any(each.fired for each in movers.values()):
        return book
    return evolve(book, before_volley=book.before_volley.without(*movers))


def _for_stayers(book: Notebook) -> Notebook:
    """One that rolled to move and then stood still fires with the rest who did."""
    return evolve(book, for_movers=FrozenMap())


def _stayed(book: Notebook, name: str) -> Notebook:
    """A gun that rolled to move, and then stood still, has kept its range."""
    if (was := book.before_move.get(name)) is None:
        return book
    book = book.amend(name, target=was.target, turns_on_target=was.turns_on_target, aims=was.aims)
    return evolve(book, before_move=book.before_move.without(name))


def _of_firer(book: Notebook, fire: Fire, name: str) -> Iterator[str]:
    record, weapon = book.units[name], fire.weapon
    train = book.at_volley(name).train
    unarmed = weapon is Weapon.VEHICLE_MG and train and Mount.MG not in train.guns
    if weapon not in weapons_of(record.unit) or unarmed:
        yield f"the roster gives {name} no {weapon}"
    rest = stands_to_fire(book, name) if weapon in SMALL_ARMS else ()
    if weapon in record.fired and not (rest or turrets.fire_from(record, weapon)):
        yield f"{name} has fired already this turn"
    elif rest and fire.stands and len(fire.stands.sizes) > len(rest):
        yield f"{name} has only {counted(len(rest), 'stand')} to fire: {Stands(rest)}"
    if _went_back(record, weapon):
        yield f"{name} went back this turn, and so cannot fire"
    elif record.moved and weapon in CANNOT_MOVE:
        host = book.units.get(record.attached_to or "")
        how = f"keeps up with {record.attached_to}, which " if host and host.moved else ""
        yield f"{name} {how}rolled to move this turn; if it did move, it cannot fire"
    if record.halted:
        yield f"{name} failed its test, and cannot fire this turn"
    if record.owes:
        yield f"{name} has not taken this turn's test: morale {name}"
    if record.must_go_back:
        yield f"{name} must go back this turn, and then fires as a mover: move {name}"


def _went_back(record: Record, weapon: Weapon) -> bool:
    """With a weapon that cannot fire on the move. It had no choice of standing still."""
    return record.moved and record.held_back and weapon in CANNOT_MOVE


def _fired(book: Notebook, name: str, fire: Fire, target: str | None, turns: int) -> Notebook:
    book = book if fire.moving else _stayed(book, name)
    was = book.units[name]
    if fire.weapon in SMALL_ARMS and fire.stands:
        spent = (*book.stands_fired.get(name, ()), *fire.stands.sizes)
        book = evolve(book, stands_fired=book.stands_fired | {name: spent})
    fired = tuple(dict.fromkeys((*was.fired, fire.weapon)))
    heroic = was.heroic or (fire.is_led and not was.unit.heroic)
    book = book.amend(
        name, fired=fired, moved=fire.moving or _went_back(was, fire.weapon), heroic=heroic
    )
    if fire.weapon not in ARTILLERY:
        return book
    if turrets.fire_from(was, fire.weapon):
        return turrets.fired(book, name, fire, target)
    return book.amend(name, target=target, turns_on_target=1 if fire.moving else turns)
