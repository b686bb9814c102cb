"""Sections 7 and 13: each battle and revolt, fought by the single action."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from chinawar.adjudication import Step as Advice
from chinawar.errors import Reason
from chinawar.matches import Order, Umpire, evolve
from chinawar.values import counted
from chinawar_warlords.combat.battle import Battle
from chinawar_warlords.combat.casualties import loss_of
from chinawar_warlords.combat.revolt import Revolt
from chinawar_warlords.match import control
from chinawar_warlords.match.position import Army, Position, Stage, Task
from chinawar_warlords.match.steps import guerrillas
from chinawar_warlords.match.steps.step import DONE, Step
from chinawar_warlords.notebook.combat import holder_after_battle, holder_after_revolt
from chinawar_warlords.notebook.entering import accounts, territory
from chinawar_warlords.notebook.phases import Phase
from chinawar_warlords.pieces.forces import Contingent, Force
from chinawar_warlords.provinces.notation import Site
from chinawar_warlords.rulings import GuerrillasExpelGarrison
from chinawar_warlords.terms import Faction, Local, Power, Role

Defenders = tuple[Faction, ...]
"""Allies defend as one. A minor has no faction, and the CCP may have only guerrillas there."""


def targets(position: Position, attacker: Faction, province: str) -> list[Defenders]:
    """Whom an attack there would fall on, in turn: the holder first (13.1).

    Those who give leave are attacked only if there is nobody else.
    """
    side, holder = position.side_of(attacker), position.in_control(province)
    present = [
        a.faction for a in position.regulars_in(province) if a.faction not in side and not a.fled
    ]
    present.sort(key=lambda faction: faction is not holder)
    forces = {
        frozenset(f for f in position.side_of(faction) if f in present): None for faction in present
    }
    groups = [tuple(sorted(force, key=present.index)) for force in forces]
    welcoming = position.welcoming(attacker)
    refusing = [group for group in groups if not welcoming.issuperset(group)]
    if holder is Local.MINOR:
        return [(), *refusing]
    may_hunt = Faction.CCP not in side and holder in side and position.guerrillas_in(province)
    return refusing or ([(Faction.CCP,)] if may_hunt else groups)


def force_of(armies: Iterable[Army]) -> Force:
    """Regulars are declared as each faction's total. Guerrillas may be halved one by one."""
    totals: dict[Faction, int] = {}
    bands = []
    for army in armies:
        if army.guerrilla:
            bands.append(army.factors)
        else:
            totals[army.faction] = totals.get(army.faction, 0) + army.factors
    parts = [Contingent(faction, (factors,)) for faction, factors in totals.items()]
    return Force((*parts, *([Contingent(Faction.CCP, tuple(bands), True)] if bands else [])))


def _minor_in(position: Position, province: str) -> Force:
    return Force((Contingent(Local.MINOR, (position.minors.get(province, 0),)),))


def attackers(position: Position, by: Faction, province: str) -> list[Army]:
    side = position.side_of(by)
    return [
        a for a in position.pieces if a.attacks and a.province == province and a.faction in side
    ]


def fronts(position: Position, armies: Iterable[Army]) -> list[str]:
    """Where these armies attack, in the order declared (13.2)."""
    attacked = [army.province for army in armies if army.attacks]
    return [name for name in dict.fromkeys((*position.declared, *attacked)) if name in attacked]


def _standing(position: Position, province: str, against: Defenders) -> list[Army]:
    """The defending regulars. Those that retreated there take no part (13.6)."""
    return [a for a in position.regulars_in(province) if a.faction in against and not a.fled]


def defenders(position: Position, province: str, against: Defenders) -> list[Army]:
    regulars = _standing(position, province, against)
    is_a_hunt = against == (Faction.CCP,) and not regulars
    return position.guerrillas_in(province) if is_a_hunt else regulars


def battle_of(
    position: Position, province: str, ours: Sequence[Army], theirs: Sequence[Army]
) -> Battle:
    """With no defending armies, it is against the minor."""
    holder = position.holder(province)
    return Battle(
        force_of(ours),
        force_of(theirs) or _minor_in(position, province),
        province=Site(province),
        scenario=position.scenario,
        across_mountains=all(army.over_mountains for army in ours),
        controller=holder if isinstance(holder, Faction) else None,
        uncontrolled=holder is None,
    )


class Combat(Step):
    """Guerrillas alone fight only once."""

    stage = Stage.COMBAT

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        fighting = [army for army in position.pieces if army.attacks]
        tasks = []
        for name in fronts(position, fighting):
            sides = {
                frozenset(position.side_of(a.faction)): a.faction
                for a in fighting
                if a.province == name
            }
            for by in sides.values():
                series = targets(position, by, name)
                is_a_raid = all(army.guerrilla for army in attackers(position, by, name))
                for against in series[: 1 if is_a_raid else None]:
                    tasks.append(Task(Stage.STAND, (Faction.CCP,), name, by=by, against=against))
        return position.then(*tasks)


class Stand(Step):
    """Before the dice, the CCP's guerrillas may join a defence and its regulars may melt away."""

    stage = Stage.STAND
    is_private = True  # so that the `done` that is asked for never falls on a later step

    def waiting(self, position: Position, task: Task, umpire: Umpire) -> tuple[Faction, ...]:
        assert task.by
        ours = attackers(position, task.by, task.province)
        may_act = task.names or task.number or any(_stands(position, task))
        is_asked = ours and Faction.CCP not in position.side_of(task.by) and may_act
        return task.seats if is_asked else ()

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterable[Order]:
        return [DONE._replace(note="to the dice"), *_stands(position, position.agenda[0])]

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        task = position.agenda[0]
        if order.line == DONE.line:
            return position.excused(seat)
        if order.words[0] == "convert":
            return guerrillas.converted(position.instead(evolve(task, number=1)), order, umpire)
        umpire.say("14.4", f"{order.piece} joins the defence of {task.province}")
        engaged = evolve(position.army(order.piece), fled=True)  # it is attacked only once (13.1)
        position = evolve(position, pieces=position.with_armies(engaged))
        return position.instead(evolve(task, names=(*task.names, order.piece)))

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        assert task.by
        battle, name = evolve(task, stage=Stage.BATTLE, seats=()), task.province
        if task.number and not _standing(position, name, task.against):  # they have all melted away
            position = position.then(Task(Stage.PURSUIT, (task.by,), name))
        else:
            position = position.then(battle)
        return control.settled(position, umpire, [name]) if task.number else position

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterator[Advice]:
        task = view.agenda[0]
        assert task.by
        ways = {
            "join": "guerrillas may `join` the defence at half strength",
            "convert": "your regulars may `convert` and give up the province",
        }
        open_ways = dict.fromkeys(ways[order.words[0]] for order in _stands(view, task))
        text = f"{task.by.label} attacks in {task.province}: {', or '.join(open_ways)}"
        yield Advice("14.4", f"{text}; then `done`" if open_ways else f"{text}say `done`")

    def objections(
        self, view: Position, seat: Faction, words: list[str], umpire: Umpire
    ) -> Iterator[Reason]:
        name = view.agenda[0].province
        if any(army.name in words and army.province != name for army in view.armies_of(seat)):
            text = f"only armies in {name} act now; convert another in your move, or under attack"
            yield Reason("14.1", text)
        elif words[0] == "convert":
            named = (army for army in view.armies_of(seat) if army.name in words)
            yield from filter(None, (guerrillas.against_converting(view, army) for army in named))


def _stands(position: Position, task: Task) -> Iterator[Order]:
    regulars = _standing(position, task.province, task.against)
    yield from guerrillas.conversions(position, (a for a in regulars if a.faction is Faction.CCP))
    if regulars and len({Faction.CCP, *(army.faction for army in regulars)}) <= 2:
        for army in position.guerrillas_in(task.province):
            if not army.fled:
                yield Order(f"join {army.name}", "at half strength", army.name)


class Pursuit(Step):
    """An attacker whose enemy has turned guerrilla may carry on, or stand down."""

    stage = Stage.PURSUIT

    def waiting(self, position: Position, task: Task, umpire: Umpire) -> tuple[Faction, ...]:
        return tuple(
            f for f in task.seats if targets(position, f, task.province) == [(Faction.CCP,)]
        )

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterable[Order]:
        return DONE._replace(note="stand down"), Order("pursue", "as guerrilla combat")

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        name = position.agenda[0].province
        if order.line != DONE.line:
            return position.instead(Task(Stage.BATTLE, (), name, by=seat, against=(Faction.CCP,)))
        umpire.say("14.1", f"{seat.label} stands down in {name}")
        return position.excused(seat)

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterator[Advice]:
        name = view.agenda[0].province
        yield Advice("14.1", f"the defenders of {name} have turned guerrilla: `pursue`, or `done`")


class BattleStep(Step):
    stage = Stage.BATTLE

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        assert task.by
        name, side = task.province, position.side_of(task.by)
        ours, theirs = attackers(position, task.by, name), defenders(position, name, task.against)
        holder = position.holder(name)
        if any(not army.guerrilla for army in theirs):
            theirs += map(position.army, task.names)  # the guerrillas that have joined them
            is_on = holder is not Local.MINOR
        elif theirs:
            is_on = holder in side  # only a garrison may attack guerrillas (13.1)
        else:
            is_on = not task.against and holder is Local.MINOR
        if not (ours and is_on):
            return position
        battle = battle_of(position, name, ours, theirs)
        umpire.say("13.2", f"In {name}, {battle.attacking} attacks {battle.defending}")
        outcome = umpire.judge(battle)
        beaten = {Role.ATTACKER: theirs, Role.DEFENDER: ours, None: []}[outcome.winner]
        stay = outcome.guerrilla_combat and umpire.ruled(GuerrillasExpelGarrison.NO)
        if beaten is ours or all(army.guerrilla for army in ours):  # the series is over
            position = evolve(
                position, pieces=position.with_armies(*(evolve(a, attacks=False) for a in ours))
            )
        leaving = [] if stay else [army.faction for army in beaten if not army.guerrilla]
        if leaving and beaten is ours:  # only the victors remain (13.6)
            leaving += (army.faction for army in position.regulars_in(name) if army.faction in side)
        held = holder_after_battle(battle, outcome)
        _tell_of_disbanding(umpire, name, outcome.disbands)
        return _after(
            position, umpire, name, [*ours, *theirs], outcome.losses, leaving, held, outcome.points
        )


class RevoltStep(Step):
    """The holder and its ally fight. If the rebels win, every regular there must leave."""

    stage = Stage.REVOLT

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        position = evolve(position, phase=Phase.REVOLT)
        name = umpire.judge(Revolt()).province
        holder, present = position.holder(name), position.regulars_in(name)
        side = position.side_of(holder) if isinstance(holder, Faction) else ()
        armies = [army for faction in side for army in present if army.faction is faction]
        garrison = _minor_in(position, name) if holder is Local.MINOR else force_of(armies)
        outcome = umpire.judge(Revolt(name, garrison, scenario=position.scenario))
        held = holder_after_revolt(garrison, outcome)
        _tell_of_disbanding(umpire, name, outcome.disbands)
        leaving = [
            a.faction
            for a in (present if outcome.minor else armies)
            if outcome.minor or a.faction in outcome.retreats
        ]
        return _after(position, umpire, name, armies, outcome.losses, leaving, held, outcome.points)


def _tell_of_disbanding(umpire: Umpire, province: str, factors: int) -> None:
    if factors:
        left = counted(factors, "factor")
        umpire.say("15.1", f"The minor in {province} cannot retreat, and disbands with {left}")


def _losses(faction: Faction, fighters: Sequence[Army], loss: int) -> Iterator[Task]:
    own = [army for army in fighters if army.faction is faction]
    force = force_of(own)
    for part in force:
        if share := loss_of(part, force, loss):
            names = tuple(army.name for army in own if army.guerrilla == part.guerrilla)
            yield Task(Stage.LOSSES, (faction,), names=names, number=share, by=faction)


def _after(
    position: Position,
    umpire: Umpire,
    name: str,
    fighters: Sequence[Army],
    lost: Mapping[Power, int],
    leaving: Iterable[Faction],
    holder: territory.Holder,
    points: Mapping[Faction, int],
) -> Position:
    retreats = (Task(Stage.RETREAT, (faction,), name) for faction in dict.fromkeys(leaving))
    shares = [
        task
        for faction in position.factions
        if faction in lost
        for task in _losses(faction, fighters, lost[faction])
    ]
    position = position.then(*retreats, Task(Stage.CONTROL, province=name))
    if isinstance(holder, Faction) and holder is not position.holder(name):
        umpire.say("1.5", f"{holder.label} now controls {name}{control.in_points(points)}")
    elif holder is None and isinstance(position.holder(name), Faction):
        umpire.say("1.5", f"Nobody now controls {name}{control.in_points(points)}")
    elif any(points.values()):
        umpire.say("5.1", f"The track moves{control.in_points(points)}")
    position = accounts.score(position, umpire.referee, points)
    return control.handed_over(position, umpire, {name: holder}).then(*shares)  # 13.5: at once
