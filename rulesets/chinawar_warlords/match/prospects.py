"""The battles that an order leads to, as far as its giver can see them."""

from collections.abc import Iterator, Sequence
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


def battles(
    view: Position, seat: Faction, order: Order, umpire: Umpire
) -> Iterator[tuple[Battle, str]]:
    """A secret strength is supposed at half of what its armies hold, and then at all of it."""
    is_stand = view.agenda[0].stage is Stage.STAND
    fights = list(_defence(view, order) if is_stand else _attacks(view, seat, order, umpire))
    for name, *sides in fights:
        hidden = [army for side in sides for army in side if army.factors == SECRET]
        if not hidden:
            which = f"this is the battle in {name}" if fights[1:] else ""
            yield combat.battle_of(view, name, *sides), which
        for part, how in ((2, "half of what"), (1, "all that")) if hidden else ():
            guess = {army: evolve(army, factors=capacity(army.faction) // part) for army in hidden}
            factors = counted(sum(army.factors for army in guess.values()), "factor")
            secret = f"the strength of {listed(army.name for army in hidden)} is secret"
            yield (
                combat.battle_of(view, name, *([guess.get(a, a) for a in side] for side in sides)),
                f"in {name}, {secret}; this supposes {factors}, {how} can be held",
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
