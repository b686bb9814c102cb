"""A train's turrets. Each fires once a turn, and ranges in on a target of its own."""

from typing import NamedTuple

from chinawar.adjudication import Draft, Referee
from chinawar.values import FrozenMap, counted
from chinawar_minis.fire.fire import Fire
from chinawar_minis.notebook.ledger import Notebook
from chinawar_minis.notebook.roster import Aim, Record
from chinawar_minis.terms import MAX_RANGING, Kind, Weapon
from chinawar_minis.trains.train import TURRETS, Mount, Train, Turret
from chinawar_minis.units.stands import Stands
from chinawar_minis.units.unit import Unit


class _Salvo(NamedTuple):
    record: Record
    train: Train
    at: Unit | None
    named: Turret | None
    stands: Stands | None

    def turns(self, turret: Mount) -> int:
        """Its turns at this target, with this one."""
        aim = self.record.aims.get(turret)
        if not (aim and self.at and aim.target == self.at.name):
            return 1
        return min(aim.turns + (turret not in self.record.turrets_fired), MAX_RANGING)

    def guns(self) -> tuple[Mount, ...]:
        """The turret of each gun that fires. Too few crews are given to the likeliest."""
        ready = self.train.ready(self.named)
        crews = self.stands.sizes if self.stands else ()

        def unlikely(turret: Mount) -> tuple[bool, bool, int]:
            other_crew = self.train.crews[TURRETS[turret]] not in crews
            return other_crew, turret in self.record.turrets_fired, -self.turns(turret)

        if not 0 < len(crews) < len(ready):
            return ready
        return tuple(sorted(ready, key=unlikely)[: len(crews)])


def _salvo(
    book: Notebook,
    name: str,
    flags: Train,
    at: Unit | None,
    named: Turret | None,
    stands: Stands | None,
) -> _Salvo:
    """At another train the flags describe the target, so the roster speaks for the firer."""
    own = book.at_volley(name).train
    train = own if own and at and at.kind is Kind.TRAIN else flags
    return _Salvo(book.units[name], train, at, named, stands)


def _salvo_of(book: Notebook, name: str, action: Fire) -> _Salvo:
    return _salvo(book, name, action.train(), action.at, action.turret, action.stands)


def fire_from(record: Record, weapon: Weapon) -> bool:
    return weapon is Weapon.TURRET and record.train is not None


def fill(book: Notebook, name: str, draft: Draft[Fire]) -> None:
    given = ((flag, draft.value(flag)) for flag in ("steam", "crews", "guns", "mishaps"))
    (flags := Train(**{flag: value for flag, value in given if value is not None})).check()
    left = yet_to_fire(book, name)
    if book.units[name].turrets_fired and len(left) == 1 and draft.raw("stands") is None:
        draft.supply(turret=Turret(left[0]))
    salvo = _salvo(book, name, flags, *map(draft.value, ("at", "turret", "stands")))
    if salvo.train is not flags and (crews := salvo.train.gunners(salvo.named)):
        draft.supply(stands=Stands(crews))
    if draft.raw("turns_on_target") is not None or draft.raw("turns_by_gun") is not None:
        return
    turns = tuple(map(salvo.turns, salvo.guns()))
    if salvo.stands:  # a gun that the train lacks has not ranged in
        turns += (1,) * (len(salvo.stands.sizes) - len(turns))
    if len(set(turns)) > 1:
        draft.supply(turns_by_gun=turns)
    elif turns:
        draft.supply(turns_on_target=turns[0])


def check(book: Notebook, name: str, action: Fire, referee: Referee) -> None:
    salvo = _salvo_of(book, name, action)
    guns, record = salvo.guns(), salvo.record
    if again := [turret for turret in TURRETS if turret in guns and turret in record.turrets_fired]:
        whose = f"{name}'s {again[0]} turret" if len(again) == 1 else name
        referee.warn("{} has fired already this turn", whose)
    if action.at.kind is Kind.TRAIN and action.stands and len(action.stands.sizes) > len(guns):
        able = counted(len(guns), f"{action.turret or 'turret'} gun")
        referee.warn("by the roster, {} has only {} able to fire", name, able)
    for other in set(salvo.train.ready(salvo.named)) - set(guns):
        if other not in record.turrets_fired and record.aims.get(other) != record.aims.get(guns[0]):
            text = "the turrets have ranged in differently, and this is taken as the {} one"
            referee.warn(text + "; if it is not, add --turret {}", guns[0], other)
        else:
            referee.assume("the {} turret fires (if not, add --turret {})", guns[0], other)


def fired(book: Notebook, name: str, action: Fire, target: str | None) -> Notebook:
    was, guns = book.units[name], _salvo_of(book, name, action).guns()
    aims = {turret: aim for turret, aim in was.aims.items() if turret not in guns}
    if target:
        for turret, turns in zip(guns, action.turns_of(len(guns)), strict=False):
            aims[turret] = Aim(target, 1 if action.moving else turns)
    spent = tuple(dict.fromkeys((*was.turrets_fired, *guns)))
    return book.amend(name, aims=FrozenMap(aims), turrets_fired=spent)


def yet_to_fire(book: Notebook, name: str) -> list[Mount]:
    record = book.units[name]
    train = book.at_volley(name).train
    ready = dict.fromkeys(train.ready() if train else ())
    return [turret for turret in ready if turret not in record.turrets_fired]
