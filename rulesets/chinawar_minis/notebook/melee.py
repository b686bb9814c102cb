"""What a saved game does about contact and melee: who touches whom, and the losses."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar, TypeVar

from attrs import evolve

from chinawar.adjudication import Draft
from chinawar.values import listed
from chinawar_minis.melee.charge import Charge
from chinawar_minis.melee.common import Clash, MeleeOutcome, Share
from chinawar_minis.melee.contact import Contact
from chinawar_minis.melee.fighting import FIGHTS_BACK
from chinawar_minis.melee.melee import Melee
from chinawar_minis.notebook.bookkeeping import (
    Keeper,
    Roles,
    Who,
    known,
    parted,
    setback,
    suffered,
    touching,
    train_now,
)
from chinawar_minis.notebook.engagements import engagements
from chinawar_minis.notebook.expanding import expand_target, expand_unit, gun_by_gun, unit_in
from chinawar_minis.notebook.ledger import Notebook, Phase
from chinawar_minis.terms import Fate, Kind, Side
from chinawar_minis.units.unit import Unit

Act = TypeVar("Act", bound=Clash)


class ClashKeeper(Keeper[Act, MeleeOutcome]):
    closes: ClassVar[bool] = True
    """Whether the attacker moves to make it."""
    fights: ClassVar[bool] = True

    def parties(self, clash: Act) -> tuple[Who, Who]:
        return clash.attacker, clash.defender

    def expand(self, book: Notebook, draft: Draft[Act]) -> None:
        expand_unit(book, draft, "attacker")
        expand_target(book, draft, "defender")

    def doubts(self, book: Notebook, clash: Act, roles: Roles) -> Iterator[str]:
        attackers, defenders = ([*filter(None, (known(book, u) for u in s))] for s in clash.sides)
        throwing = [*attackers, *(n for n in defenders if book.units[n].unit.kind in FIGHTS_BACK)]
        again = [name for name in throwing if book.units[name].fought or name in book.defended]
        due = ({*ours, *theirs} for ours, theirs in engagements(book))
        if self.fights and again and {*attackers, *defenders} not in due:
            yield f"{again[0]} has fought already this turn" + "".join(
                f", and so has {name}" for name in again[1:]
            )
        for name in (*attackers[1:], *defenders[1:]):
            if book.units[name].lost:
                yield f"{name} is out of the battle already"
        for first, *others in filter(None, (attackers, defenders)):
            for name in (n for n in others if book.units[n].side != book.units[first].side):
                yield (
                    f"{name} fights beside {first}, who is of another side; --with adds to the "
                    "attackers, and --against to the defenders"
                )
        for name in attackers if self.closes else ():
            yield from _of_closing(book, name, defenders)

    def enter(self, book: Notebook, clash: Act, outcome: MeleeOutcome, roles: Roles) -> Notebook:
        ours, theirs = (list(_named(book, clash, outcome, side)) for side in Side)
        met = [] if self.fights else _met_in_this_move(book, roles)
        for name, unit, share in (*ours, *theirs):
            book = _came_out(book, name, unit, share, clash, outcome)
        if outcome.fought:
            book = evolve(book, defended=(*book.defended, *(name for name, _, _ in theirs)))
        holding = [name for name, _, share in theirs if share.fate is Fate.STEADY]
        for attacker, _, share in ours:
            if self.closes:
                book = book.amend(attacker, moved=True, spotted=False)
            for defender, _, _ in theirs:
                if book.units[defender].attacking == attacker:  # one melee, typed either way
                    book = touching(book, defender, [])
            held = holding if share.fate is Fate.STEADY else []
            earlier = met if share.fate in (Fate.STEADY, Fate.STOPS_SHORT) else []
            book = touching(book, attacker, [*earlier, *held])
            book = book.amend(attacker, fought=outcome.fought)
        return book

    def hurts(self, outcome: MeleeOutcome) -> bool:
        return bool(outcome.defender_losses)

    def gain(self, outcome: MeleeOutcome) -> int:
        edge = outcome.defender_losses - outcome.attacker_losses
        return edge + setback(outcome.defender_fate) - setback(outcome.attacker_fate)


def _met_in_this_move(book: Notebook, roles: Roles) -> list[str]:
    """The others that the attacker has closed with, each by a `contact` of its own."""
    if not (roles.actor and book.units[roles.actor].moved):
        return []
    return [met for name, met in book.contacts() if name == roles.actor and met != roles.target]


def _of_closing(book: Notebook, name: str, targets: list[str]) -> Iterator[str]:
    touched = {other for pair in book.contacts() if name in pair for other in pair}
    if name in book.pinned() and touched.isdisjoint(targets):
        yield f"{name} is pinned, if it is still in contact"
    if book.units[name].held_back and touched.isdisjoint(targets):
        yield f"{name}'s roll let it go no nearer this turn"


def _named(
    book: Notebook, clash: Clash, outcome: MeleeOutcome, side: Side
) -> Iterator[tuple[str, Unit, Share]]:
    """Each of a side's units that is on the roster, and what befell it."""
    fell = side in outcome.officers_lost
    if side is Side.ATTACKER:
        units, shares = clash.sides[0], outcome.attackers
        whole = outcome.attacker_losses, outcome.attacker_deserted, outcome.attacker_fate
    else:
        units, shares = clash.sides[1], outcome.defenders
        whole = outcome.defender_losses, outcome.defender_deserted, outcome.defender_fate
    for unit, share in zip(units, shares or [Share(*whole, fell)], strict=True):
        if name := known(book, unit):
            yield name, unit, share


def _came_out(
    book: Notebook, name: str, unit: Unit, share: Share, clash: Clash, outcome: MeleeOutcome
) -> Notebook:
    if unit.kind is Kind.TRAIN:
        book = train_now(book, name, clash.train(unit), outcome.train_state)
    else:
        losses = share.losses, share.deserted
        book = suffered(book, name, unit, share.fate, *losses, share.officer_lost)
    if share.fate is not Fate.RETREATS:
        return book
    is_emplaced = unit.kind in (Kind.HMG, Kind.MORTAR)  # so its fire must not unsay the move
    return parted(book.amend(name, held_back=True) if is_emplaced else book, name)


def _expand_others(book: Notebook, draft: Draft[Any]) -> None:
    """The rest of each side, by name. A battery that is attacked brings all its guns."""
    guns = gun_by_gun(book, [str(draft.raw("defender") or "")])[1:]
    for field, more in (("with_", []), ("against", guns)):
        typed = draft.raw(field) or ()
        texts = [typed] if isinstance(typed, str) else map(str, typed)
        words = [*more, *(word for text in texts for word in re.split(Unit.between, text))]
        units = [unit_in(book, word) or word for word in gun_by_gun(book, words)]
        if more or any(isinstance(unit, Unit) for unit in units):
            draft.expand(**{field: units})


class ContactKeeper(ClashKeeper[Contact]):
    belongs = (Phase.MOVEMENT,)
    fights = False

    def doubts(self, book: Notebook, contact: Contact, roles: Roles) -> Iterator[str]:
        yield from super().doubts(book, contact, roles)
        others = book.guns_beside(roles.target) if roles.target else []
        if others and contact.defender.kind in FIGHTS_BACK:
            yield f"this tests {roles.target} alone; `charge` them to test {listed(others)} too"


class ChargeKeeper(ClashKeeper[Charge]):
    belongs = (Phase.MOVEMENT, Phase.MELEE)

    def expand(self, book: Notebook, draft: Draft[Charge]) -> None:
        _expand_others(book, draft)
        super().expand(book, draft)


class MeleeKeeper(ClashKeeper[Melee]):
    belongs = (Phase.MELEE,)
    closes = False

    def expand(self, book: Notebook, draft: Draft[Melee]) -> None:
        """All who are in contact with these two take part."""
        _expand_others(book, draft)
        super().expand(book, draft)
        if (
            not (draft.raw("attacker") and draft.raw("defender"))
            or draft.raw("with_")
            or draft.raw("against")
        ):
            return
        attacker, defender = (known(book, draft.value(role)) for role in ("attacker", "defender"))
        for sides in engagements(book):
            for ours, theirs in (sides, sides[::-1]):
                if attacker in ours and defender in theirs:
                    draft.supply(
                        with_=[book.unit(name) for name in ours if name != attacker],
                        against=[book.unit(name) for name in theirs if name != defender],
                    )
