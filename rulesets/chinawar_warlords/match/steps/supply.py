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


def _is_idle(army: Army) -> bool:
    return not army.paid and army.province not in ABROAD


def _room(position: Position, name: str, umpire: Umpire) -> tuple[int, int]:
    """How many more regular armies can forage there, and how many guerrilla armies."""
    bands = (army for army in position.pieces if army.guerrilla != army.turned_late)
    at_start = [army for army in bands if (army.came_from or army.province) == name]
    value = geography(umpire).forage(position, name, len(at_start))
    active, twice = sum(army.paid > 0 for army in at_start), umpire.ruled(GuerrillaForage.TWICE)
    return forage(value, active, position.foraged.get(name, 0), twice)


def must_fund_to_give(position: Position, giver: Army, umpire: Umpire) -> bool:
    """Supply comes before transfers (3.3, 4.1), so those that give factors forage first."""
    if giver.shifted or not _is_idle(giver):
        return False
    givers = sum(a.shifted < 0 and not a.paid for a in position.regulars_in(giver.province))
    return givers >= _room(position, giver.province, umpire)[0]


def supplied_to_give(position: Position, giver: Army, umpire: Umpire) -> Position:
    """Before it gives a factor. If that is its last, it has foraged all the same."""
    name = giver.province
    if must_fund_to_give(position, giver, umpire):
        text = f"{giver.name} cannot forage, and is funded for 1 RP before it gives factors"
        umpire.say("11.3", text, [giver.faction])
        funded = position.with_armies(evolve(giver, paid=FUNDING))
        return evolve(position, pieces=funded, treasury=position.less(giver.faction, FUNDING))
    if giver.factors == 1 and _is_idle(giver):
        foraged = position.foraged | {name: position.foraged.get(name, 0) + 1}
        return evolve(position, foraged=foraged)
    return position


def hunger(position: Position, faction: Faction, umpire: Umpire) -> Hunger:
    idle = list(filter(_is_idle, position.armies_of(faction)))
    cost, hungry, foraging = 0, [], {}
    for (name, are_guerrillas), number in Counter((a.province, a.guerrilla) for a in idle).items():
        fed = min(_room(position, name, umpire)[are_guerrillas], number)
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
        hungry = hunger(position, seat, umpire).armies
        return disbandings([army for army in hungry if army.shifted >= 0] or hungry)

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
        text = "more armies stand idle than can forage or be paid for: `disband` one"
        has_given = any(army.shifted < 0 for army in hunger(view, seat, umpire).armies)
        yield Advice("11.1", text + " that has given no factors" * has_given)
