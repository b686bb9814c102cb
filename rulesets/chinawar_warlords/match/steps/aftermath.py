"""Sections 13.5, 13.6 and 17.5: losses shared by their owner, retreats, control and capitals."""

from collections.abc import Iterable, Iterator, Sequence

from chinawar.adjudication import Step as Advice
from chinawar.errors import Reason
from chinawar.matches import Order, Umpire, evolve
from chinawar.values import counted, listed
from chinawar_warlords.combat.retreat import Retreat, RetreatOutcome
from chinawar_warlords.match import control
from chinawar_warlords.match.geography import geography, word_for
from chinawar_warlords.match.position import Army, Position, Stage, Task
from chinawar_warlords.match.steps import diplomacy
from chinawar_warlords.match.steps.step import Step
from chinawar_warlords.notebook.entering import territory, troops
from chinawar_warlords.terms import Faction, capacity


def _bearing(position: Position, task: Task) -> list[Army]:
    return [army for army in position.pieces if army.name in task.names]


class Losses(Step):
    stage = Stage.LOSSES

    def waiting(self, position: Position, task: Task, umpire: Umpire) -> tuple[Faction, ...]:
        armies = _bearing(position, task)
        is_open = armies[1:] and 0 < task.number < sum(army.factors for army in armies)
        return task.seats if is_open and task.by not in position.spreading else ()

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterator[Order]:
        yield Order("spread", "each falls on the strongest")
        for army in _bearing(position, position.agenda[0]):
            yield Order(f"lose {army.name}", f"one of its {army.factors}", army.name, repeats=True)

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        if not order.piece:
            return position.excused(seat)
        task, army = position.agenda[0], position.army(order.piece)
        position = position.instead(evolve(task, number=task.number - 1))
        return _weakened(position, seat, [evolve(army, factors=army.factors - 1)], umpire)

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        assert task.by
        armies = _bearing(position, task)
        left = troops.shared(
            {army: army.factors for army in armies}, -task.number, capacity(task.by)
        )
        hurt = [evolve(army, factors=n) for army, n in left.items() if n != army.factors]
        return _weakened(position, task.by, hurt, umpire) if hurt else position

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterator[Advice]:
        factors = counted(view.agenda[0].number, "factor")
        where = listed(dict.fromkeys(army.province for army in _bearing(view, view.agenda[0])))
        how = "`lose` them army by army, or `spread` them"
        yield Advice("13.5", f"you must take off {factors} in {where}: {how}")


def _weakened(
    position: Position, seat: Faction, armies: Sequence[Army], umpire: Umpire
) -> Position:
    if left := [f"{army.name} has {army.factors}" for army in armies]:
        umpire.say("13.5", ", ".join(left), [seat])
    for army in armies:
        if not army.factors:
            umpire.say("3.3", f"{army.name} is destroyed")
    return evolve(position, pieces=position.with_armies(*armies))


def _beaten(position: Position, faction: Faction, province: str) -> list[Army]:
    return [army for army in position.regulars_in(province) if army.faction is faction]


def _ways_out(position: Position, seat: Faction, province: str, umpire: Umpire) -> RetreatOutcome:
    welcoming, is_japan = position.welcoming(seat), seat is Faction.JAPAN
    names: Iterable[str] = position.control if is_japan else geography(umpire).exits[province]
    near = {name: position.control.get(name) for name in names if name != province}
    return umpire.referee.consult(
        Retreat(
            seat,
            province,
            hostile=[name for name, holder in near.items() if holder and holder not in welcoming],
            minors=[name for name in near if name in position.minors],
            lifted=position.evacuated if is_japan else 0,
            soviets=bool(position.soviets),
            soviets_now=position.soviets_now and not position.phase.in_cycle_turn,
        )
    )


class RetreatStep(Step):
    stage = Stage.RETREAT

    def waiting(self, position: Position, task: Task, umpire: Umpire) -> tuple[Faction, ...]:
        return tuple(faction for faction in task.seats if _beaten(position, faction, task.province))

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterator[Order]:
        here = position.agenda[0].province
        armies, ways = _beaten(position, seat, here), _ways_out(position, seat, here, umpire)
        for name in ways.provinces:
            yield Order(f"retreat {word_for(name)}", "all of them", place=name)
        for army in armies:
            for name in ways.provinces if armies[1:] and ways.provinces[1:] else ():
                yield Order(f"retreat {army.name} {word_for(name)}", "", army.name, name)
            for name in ways.by_sea:
                yield Order(f"sail {army.name} {word_for(name)}", "", army.name, name)
        holders = (position.control.get(name) for name in geography(umpire).exits[here])
        hosts = (holder for holder in holders if holder and holder not in position.welcoming(seat))
        yield from diplomacy.requests(position, seat, hosts, f"retreat from {here}")
        if not ways.provinces:
            yield Order("disband", "all that are left")

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        here, verb = position.agenda[0].province, order.words[0]
        if verb == "ask":
            return diplomacy.asked(position, seat, order, umpire, f"retreat from {here}")
        armies = [position.army(order.piece)] if order.piece else _beaten(position, seat, here)
        names = listed(army.name for army in armies)
        if verb == "disband":
            umpire.say("13.6", f"With nowhere to go, {names} must disband")
            return position.without(armies)
        goes = "fall" if armies[1:] else "falls"
        how = " by sea" if verb == "sail" else ""
        umpire.say("13.6", f"{names} {goes} back to {order.place}{how}")
        fled = (evolve(army, province=order.place, attacks=False, fled=True) for army in armies)
        position = evolve(
            position,
            pieces=position.with_armies(*fled),
            evacuated=position.evacuated + (verb == "sail"),
        )
        return control.settled(position, umpire, [order.place])

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterator[Advice]:
        here = view.agenda[0].province
        yield Advice(
            "13.6",
            f"you are beaten in {here}: `retreat` to a province that is yours or empty, or `ask` a "
            "neighbour for leave. With nowhere to go, armies `disband`",
        )
        if any(order.words[0] == "sail" for order in self.choices(view, seat, umpire)):
            yield Advice("17.4", "Japan may `sail` away instead")

    def objections(
        self, view: Position, seat: Faction, words: list[str], umpire: Umpire
    ) -> Iterator[Reason]:
        here, land = view.agenda[0].province, geography(umpire)
        name = next((name for name in view.control if word_for(name) == words[-1]), "")
        if words == ["disband"]:
            yield Reason("13.6", "armies disband only if they have nowhere to `retreat` to")
        ways = self.choices(view, seat, umpire) if words[0] == "retreat" else ()
        if voyages := [o for o in ways if o.words[0] == "sail" and o.words[2] == words[-1]]:
            yield Reason("17.4", f"that is by sea, an army at a time: `{voyages[0].line}`")
        if voyages or words[0] != "retreat" or not name:
            return
        if name not in land.exits[here]:
            yield Reason("13.6", f"{name} is not next to {here}")
        elif name in view.minors:
            yield Reason("15.1", f"a minor holds {name}, and never gives leave")
        elif (holder := view.control[name]) and holder not in view.welcoming(seat):
            yield Reason("13.6", f"{holder.label} holds {name}, and has not given you leave")


class Control(Step):
    """Of the task's province, or else of all."""

    stage = Stage.CONTROL

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        names = [task.province] if task.province else control.in_doubt(position)
        return control.settled(position, umpire, names)


class CapitalStep(Step):
    stage = Stage.CAPITAL

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterable[Order]:
        return [Order(f"capital {word_for(name)}", place=name) for name in position.agenda[0].names]

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        umpire.say("17.5", f"{seat.label}'s capital is in {order.place}")
        return territory.with_capital(position.excused(seat), seat, order.place)

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterator[Advice]:
        homes = listed(view.agenda[0].names, "or")
        yield Advice("17.5", f"your `capital` must move to a nearest province: {homes}")
