"""The battles that an order leads to, as far as its giver can see them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from chinawar.matches import Order, Umpire, evolve
from chinawar.values import counted, listed
from chinawar_warlords.combat.battle import Battle
from chinawar_warlords.match.position import SECRET, Army, Position, Stage
from chinawar_warlords.match.steps import combat, guerrillas, movement
from chinawar_warlords.terms import Faction, capacity


class _Fight(NamedTuple):
    province: str
    attackers: Sequence[Army]
    defenders: Sequence[Army]


class _Guess(NamedTuple):
    share: Fraction
    how: str

    def of(self, armies: Sequence[Army]) -> dict[Army, Army]:
        return {a: evolve(a, factors=int(capacity(a.faction) * self.share) or 1) for a in armies}

    def in_words(self, armies: Sequence[Army]) -> str:
        factors = counted(sum(army.factors for army in self.of(armies).values()), "factor")
        owners = listed(dict.fromkeys(army.faction.label for army in armies))
        return f"{factors} for {owners} ({self.how})"


_LEAST = _Guess(Fraction(0), "the least")
_HALF = _Guess(Fraction(1, 2), "half of what can be held")
_FULL = _Guess(Fraction(1), "all that can be held")


def battles(
    view: Position, seat: Faction, order: Order, umpire: Umpire
) -> Iterator[tuple[Battle, str]]:
    """A secret strength is supposed at half of what its armies hold, and then at its worst."""
    is_stand = view.agenda[0].stage is Stage.STAND
    fights = list(_defence(view, order) if is_stand else _attacks(view, seat, order, umpire))
    for name, *sides in fights:
        friends, foes = (
            [army for army in side if army.factors == SECRET]
            for side in (reversed(sides) if is_stand else sides)
        )
        if not (friends or foes):
            which = f"this is the battle in {name}" if fights[1:] else ""
            yield combat.battle_of(view, name, *sides), which
            continue
        secret = f"the strength of {listed(army.name for army in (*friends, *foes))} is secret"
        for ours, theirs in ((_HALF, _HALF), (_LEAST, _FULL)):
            guess = ours.of(friends) | theirs.of(foes)
            words = listed(g.in_words(a) for g, a in ((theirs, foes), (ours, friends)) if a)
            yield (
                combat.battle_of(view, name, *([guess.get(a, a) for a in side] for side in sides)),
                f"in {name}, {secret}; this supposes {words}",
            )


def _attacks(view: Position, seat: Faction, order: Order, umpire: Umpire) -> Iterator[_Fight]:
    armies = _sent_in(view, seat, order, umpire)
    view = evolve(view, pieces=tuple({a.name: a for a in (*view.pieces, *armies)}.values()))
    for name in combat.fronts(view, armies):
        for against in combat.targets(view, seat, name)[:1]:
            yield _Fight(
                name, combat.attackers(view, seat, name), combat.defenders(view, name, against)
            )


def _sent_in(view: Position, seat: Faction, order: Order, umpire: Umpire) -> list[Army]:
    verb, task = order.words[0], view.agenda[0]
    if verb in ("attack", "commit"):
        return movement.committed(view, seat, order)
    if task.stage is not Stage.MOVEMENT:
        return combat.attackers(view, seat, task.province) if verb == "pursue" else []
    if verb in ("move", "sail"):
        return [movement.moved(view, order, umpire)]
    if verb == "convert":
        return [guerrillas.turned(view, view.army(order.piece))]
    return list(view.armies_of(seat)) if verb == "done" else []


def _defence(view: Position, order: Order) -> Iterator[_Fight]:
    """The attack that is about to fall, with the guerrillas that have joined, or would."""
    task, verb = view.agenda[0], order.words[0]
    assert task.by
    standing = combat.defenders(view, task.province, task.against)
    if verb in ("join", "done") and any(not army.guerrilla for army in standing):
        joined = map(view.army, (*task.names, *filter(None, [order.piece])))
        yield _Fight(
            task.province, combat.attackers(view, task.by, task.province), [*standing, *joined]
        )
