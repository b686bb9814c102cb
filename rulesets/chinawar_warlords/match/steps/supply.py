"""Section 11: the armies that were not funded forage where they stood, or are paid for or lost."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from chinawar.adjudication import Step as Advice
from chinawar.matches import Order, Umpire, evolve
from chinawar.values import counted, listed
from chinawar_warlords.economy.supply import forage
from chinawar_warlords.match.geography import geography
from chinawar_warlords.match.position import Army, Position, Stage, Task
from chinawar_warlords.match.steps.production import disbanded, disbandings
from chinawar_warlords.match.steps.step import Step
from chinawar_warlords.provinces.atlas import ABROAD
from chinawar_warlords.rulings import GuerrillaForage
from chinawar_warlords.terms import FUNDING, Faction


class Hunger(NamedTuple):
    cost: int
    armies: list[Army]
    """All that are idle where not all of their kind can forage."""
    foraging: dict[str, int]


def hunger(position: Position, faction: Faction, umpire: Umpire) -> Hunger:
    land, twice = geography(umpire), umpire.ruled(GuerrillaForage.TWICE)
    idle = [a for a in position.armies_of(faction) if not a.paid and a.province not in ABROAD]
    bands = [army for army in position.pieces if army.guerrilla != army.turned_late]
    at_start = Counter(army.came_from or army.province for army in bands)
    active = Counter(army.came_from or army.province for army in bands if army.paid)
    cost, hungry, foraging = 0, [], {}
    for (name, are_guerrillas), number in Counter((a.province, a.guerrilla) for a in idle).items():
        value = land.forage(position, name, at_start[name])
        fed = min(
            forage(value, active[name], position.foraged.get(name, 0), twice)[are_guerrillas],
            number,
        )
        if not are_guerrillas:
            foraging[name] = fed
        if fed < number:
            cost += FUNDING * (number - fed)
            hungry += [a for a in idle if (a.province, a.guerrilla) == (name, are_guerrillas)]
    return Hunger(cost, hungry, foraging)


class Supply(Step):
    """Its task names the faction as `by`, which is asked only if it cannot pay."""

    stage = Stage.SUPPLY

    def waiting(self, position: Position, task: Task, umpire: Umpire) -> tuple[Faction, ...]:
        assert task.by
        return (task.by,) if hunger(position, task.by, umpire).cost > position.rps(task.by) else ()

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterable[Order]:
        return disbandings(hunger(position, seat, umpire).armies)

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        return disbanded(position, order, umpire)

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        assert task.by
        cost, hungry, foraging = hunger(position, task.by, umpire)
        if cost:
            where = listed(dict.fromkeys(army.province for army in hungry))
            text = f"{task.by.label} pays {counted(cost, 'RP')} for what cannot forage in {where}"
            umpire.say("11.3", text, [task.by])
        foraged = {name: position.foraged.get(name, 0) + n for name, n in foraging.items()}
        return evolve(
            position, treasury=position.less(task.by, cost), foraged=position.foraged | foraged
        )

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterable[Advice]:
        yield Advice("11.1", "more armies stand idle than can forage or be paid for: `disband` one")
