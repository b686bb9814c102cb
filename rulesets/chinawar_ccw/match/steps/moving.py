"""Sections 8 and 15.2: one unit's move by land, rail and sea."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from chinawar.adjudication import Action
from chinawar.adjudication import Step as Remark
from chinawar.hexgrid import Hex, flood
from chinawar.matches import Order, Umpire
from chinawar.values import counted, listed, shown
from chinawar_ccw.match.effects import entered, exposed
from chinawar_ccw.match.state import State
from chinawar_ccw.match.steps.listing import Listed
from chinawar_ccw.match.steps.step import Intent, Remarks, UnitByUnit, not_its_own
from chinawar_ccw.match.steps.travel import Route, Travel, points_left, travel, unrolled
from chinawar_ccw.match.survey import Survey, survey
from chinawar_ccw.movement.mover import Progress
from chinawar_ccw.movement.rail_block import RailBlock
from chinawar_ccw.movement.search import Trips
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import Side, Way


def to_setting_out(look: Survey, intent: Intent) -> Remarks:
    """What forbids the unit any move at all."""
    if strangers := not_its_own(look, intent):
        return strangers
    if intent.unit in look.doings.building:
        return [("10.5.B", f"{intent.unit} is to become a fortress")]
    if points_left(look, intent.unit) <= 0:
        return [("8.1.B", f"{intent.unit} has no MP left")]
    if look.hex_of[intent.unit] == intent.where:
        return [("8.1", f"{intent.unit} is there already")]
    return []


class Move(UnitByUnit):
    """It runs no risk, and marches if it can, since a load is scarcer than an MP."""

    usage = "move UNIT HEX"
    thrifty = True

    def route(self, look: Survey, intent: Intent) -> Route | None:
        return travel(look, intent.unit).route(intent.where, thrifty=self.thrifty)

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        if reasons := to_setting_out(look, intent):
            return reasons
        going = travel(look, intent.unit)
        if not (route := self.route(look, intent)):
            return _why_not(going, intent)
        return going.mover.to_stopping(intent.where) or self._to_the_risk(going, route, intent)

    def _to_the_risk(self, going: Travel, route: Route, intent: Intent) -> Remarks:
        ride = f"`{RIDE.line(going.look, intent)}`"
        if route.is_risky:
            yield "15.2", f"its train must pass a guerrilla, which stops it on 1-4; {ride} risks it"
        if going.mover.is_exposed(intent.where):
            yield "12.3.A", f"it would be destroyed there; send an escort first, or say {ride}"

    def choices_of(self, look: Survey, units: Sequence[str]) -> Sequence[Order]:
        """Units of one hex may go together, in one line that stands for an order each."""
        intent = Intent(tuple(units))
        if not units or any(to_setting_out(look, Intent((name,))) for name in units):
            return ()
        hexes = self._hexes(look, units)
        return Listed(hexes, lambda where: self.order(look, intent._replace(where=where)))

    def _hexes(self, look: Survey, units: Sequence[str]) -> set[Hex]:
        return _together(look, units) if units[1:] else travel(look, units[0]).safely()

    def is_dear(self, note: str) -> bool:
        return not note.endswith("MP")

    def note(self, look: Survey, intent: Intent) -> str:
        route, mover = self.route(look, intent), travel(look, intent.unit).mover
        assert route
        notes, force = [f"{shown(route.cost)} MP"], look.force(intent.units)
        for trips, load in zip(route.trips, ("rail load", "sea load"), strict=False):
            notes += [counted(trips * sum(unit.load for unit in force), load)] if trips else []
        if route.is_risky:
            notes.append("past a guerrilla")
        if mover.is_exposed(intent.where) and force.kinds == {Kind.SUPPLY}:
            notes.append("destroyed there with no escort")
        left = (name for name in look.names_in(mover.start) if name not in intent.units)
        if mover.start in mover.zoc and look.force(left).kinds == {Kind.SUPPLY}:
            notes.append("leaves supply to be destroyed")
        return ", ".join(notes)

    def prospect(self, look: Survey, intent: Intent) -> Iterator[tuple[Action[Any], str]]:
        if (route := self.route(look, intent)) and route.is_risky:
            yield RailBlock(), "this is for each guerrilla that its train must pass"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        route = self.route(look, intent)
        assert route
        return carried_out(look, intent.unit, route.reach.trail(intent.where, route.trips), umpire)


class Ride(Move):
    """The fewest MP, whatever the loads and the risk. It is listed only where `move` is not."""

    usage = "ride UNIT HEX"
    thrifty = False

    def is_open(self, look: Survey) -> bool:
        return look.side is Side.KMT and super().is_open(look)

    def _to_the_risk(self, going: Travel, route: Route, intent: Intent) -> Remarks:
        return ()

    def _hexes(self, look: Survey, units: Sequence[str]) -> set[Hex]:
        going = travel(look, units[0])
        return set() if units[1:] else going.hexes() - going.safely()


def _together(look: Survey, units: Sequence[str]) -> set[Hex]:
    if len({look.hex_of[name] for name in units}) > 1:
        return set()
    is_escorted = look.force(units).kinds != {Kind.SUPPLY}
    each = (travel(look, name) for name in units)
    hexes = set.intersection(*(going.surely() if is_escorted else going.safely() for going in each))
    return {where for where in hexes if fit_together(look, units, where)}


def fit_together(look: Survey, units: Sequence[str], where: Hex) -> bool:
    """With an HQ among them, they are in its zone wherever they go (13.2.B)."""
    force = look.force(units)
    faults = look.stacking[look.side].faults(where, [*look.board.at(look.side, where), *force])
    return all(Kind.HQ in force.kinds and fault.rule == "13.2.B" for fault in faults)


def _why_not(going: Travel, intent: Intent) -> Remarks:
    """What bars the hex itself; or else the last step to it; or else that it is too far."""
    mover, where, look = going.mover, intent.where, going.look
    reached = going.marching.hexes(Trips()) | {mover.start}
    near = look.ground.grid.neighbors(where)
    if reasons := [*mover.to_entering(where, Way.LAND), *mover.to_stopping(where)]:
        return reasons
    if going.unit.kind is Kind.CP and where not in look.ground.track_hexes:
        return [("8.10.A", "a CP keeps to roads and railways")]
    if going.is_stopped:
        return [(mover.zoc_rule, f"{intent.unit} had to stop on entering an enemy ZOC")]
    steps = (
        going.start if at == mover.start else Progress(at, Way.LAND) for at in near if at in reached
    )
    barred = [list(mover.objections(now, where, Way.LAND)) for now in steps]
    text = f"no way of {shown(going.points)} MP reaches {look.label(where)}"
    if any(going.most) or look.doings.rail_used:
        rail, sea = look.doings.loads_left
        text += f", with {rail} rail and {sea} sea loads left"
    direct, met = mover.start.distance(where), (reached - {mover.start}) & mover.zoc
    is_in_the_way = any(mover.start.distance(at) + at.distance(where) <= direct + 1 for at in met)
    if mover.must_stop and is_in_the_way:
        text += f", and it must stop on entering an enemy ZOC ({mover.zoc_rule})"
    hint = f"; the lit hexes on a phone, or `moves {intent.unit}`, show where it can go"
    last_steps = dict.fromkeys(step for some in barred for step in some)
    return [*last_steps, *_cut_in_the_line(going, where), ("8.1.C", text + hint)]


def _cut_in_the_line(going: Travel, goal: Hex) -> Remarks:
    """The first thing to stop a train on the shortest line between the two."""
    look, now = going.look, going.start
    line = flood([now.where], look.ground.grid.neighbors, lambda *step: step in look.ground.rails)
    for there in line.path(goal)[1:] if goal in line and going.most.rail else ():
        bars = [*going.mover.objections(now, there, Way.RAIL)]
        if look.label(there) in look.doings.blocked:
            bars.append(Remark("15.2.B", "a guerrilla has closed it"))
        if bars:
            return [
                (bars[0].rule, f"the railway is cut before {look.place(there)}: {bars[0].text}")
            ]
        now = now.on(there, Way.RAIL)
    return ()


def carried_out(look: Survey, name: str, trail: list[Progress], umpire: Umpire) -> State:
    """As far as the guerrillas let it. A train that is stopped is paid for all the same."""
    going, doings = travel(look, name), look.doings
    state, paid = _past_guerrillas(look, trail, umpire)
    mover, load, end = going.mover, going.unit.load, paid[-1]
    cost = sum(mover.cost(now, after) for now, after in pairwise(paid))
    if state.doings.blocked != doings.blocked:
        trail = paid[:-1]
        while len(trail) > 1 and mover.to_stopping(trail[-1].where):
            trail.pop()  # it gets off where there is room
    spent = doings.moved.get(name, Fraction(0)) + (cost or going.points)  # a free road still ends
    state = state.did(
        moved=doings.moved | {name: spent},
        rail_used=doings.rail_used + end.rail_trips * load,
        sea_used=doings.sea_used + end.sea_trips * load,
    )
    start, *hexes = (step.where for step in trail)
    ways = listed(dict.fromkeys(str(step.way) for step in paid[1:]))
    text = f"{name} goes by {ways} from {look.place(start)} to {look.place(trail[-1].where)}"
    text = text if hexes else f"{name} gets no further than {look.place(start)}"
    umpire.say("8.1", f"{text}, for {shown(cost)} of its {shown(going.points)} MP")
    state = exposed(entered(look, state, name, hexes, umpire) if hexes else state, umpire)
    way = [start, *hexes]
    umpire.show(survey(state, umpire).drawing(way[-1], name, way[-2:-1], look.side))
    return state


def _past_guerrillas(
    look: Survey, trail: list[Progress], umpire: Umpire
) -> tuple[State, list[Progress]]:
    """The trail, up to and with the step that a guerrilla blocks (15.2)."""
    state, waiting = look.state, unrolled(look)
    for number, (now, after) in enumerate(pairwise(trail) if waiting else (), 2):
        for where in (now.where, after.where) if after.way is Way.RAIL else ():
            if where not in waiting:
                continue
            waiting.remove(where)
            label = look.label(where)
            umpire.say("15.2.A", f"A train comes to the guerrilla in {label}")
            if umpire.judge(RailBlock()).blocked:
                return state.did(blocked=(*state.doings.blocked, label)), trail[:number]
            state = state.did(unblocked=(*state.doings.unblocked, label))
    return state, trail


MOVE, RIDE = Move(), Ride()
