"""What follows when a piece enters a hex or leaves the map, whatever the cause."""

from collections.abc import Collection, Iterable, Sequence

from chinawar.hexgrid import Hex
from chinawar.matches import Umpire, evolve
from chinawar.values import counted
from chinawar_ccw.board.spoils import spoils
from chinawar_ccw.match.counters import side_of
from chinawar_ccw.match.state import State
from chinawar_ccw.match.survey import Survey, survey
from chinawar_ccw.notebook.bookkeeping import less
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import HQ_ABSENCE, Side, two_turns_after


def put(state: State, name: str, label: str) -> State:
    """With no consequence. It comes after those that are in the hex."""
    if name in state.unused:
        state = evolve(state, unused=less(state.unused, name))
    return evolve(state, at=state.at.without(name) | {name: label})


def entered(look: Survey, state: State, name: str, hexes: Sequence[Hex], umpire: Umpire) -> State:
    """The unit passes through these hexes of the surveyed board, and stands in the last."""
    unit, side, board = state.counters[name], side_of(name), look.board
    state = put(state, name, look.label(hexes[-1]))
    if unit.fights:
        state = _taken(look, state, side, hexes, umpire)
    if unit.kind is Kind.HQ and look.ground.zones.get(hexes[-1]) is unit.command:
        state = evolve(state, abandoned=less(state.abandoned, unit.command))  # 13.4.B
    if side is Side.KMT:
        return state
    razed, lifted, overrun = spoils(look.control, hexes)
    if razed:
        umpire.say("10.7", f"The fortress in {board.named(razed)} is destroyed")
        labels = board.labels(razed)
        state = evolve(
            state, forts=less(state.forts, *labels), clocks=state.clocks.without(*labels)
        )
    if lifted:
        umpire.say("8.6.B", f"The aircraft leaves {board.named(lifted)}")
        state = evolve(state, aircraft=less(state.aircraft, *board.labels(lifted)))
    return _supply_lost(look, state, overrun, umpire)


def _taken(look: Survey, state: State, side: Side, hexes: Iterable[Hex], umpire: Umpire) -> State:
    """5.0.C."""
    ground = look.ground
    for where in (at for at in hexes if at in ground.cities or at in ground.ports):
        label = look.label(where)
        if (label in state.pla_holds) == (side is Side.PLA):
            continue
        if side is Side.KMT:
            state = evolve(state, pla_holds=less(state.pla_holds, label))
        else:
            captured = (*less(state.captured, label), label)
            state = evolve(state, pla_holds=(*state.pla_holds, label), captured=captured)
        points = counted(ground.points(where), "point")
        umpire.say("5.0.C", f"The {side.name} takes {look.place(where)}, for {points}")
    return state


def exposed(state: State, umpire: Umpire) -> State:
    """Supply that has no escort in a PLA ZOC is destroyed (12.3.A)."""
    look = survey(state, umpire)
    return _supply_lost(look, state, look.control.exposed_supply(), umpire)


def _supply_lost(look: Survey, state: State, hexes: Collection[Hex], umpire: Umpire) -> State:
    for where in sorted(hexes):
        if names := [name for name in look.names_in(where, Kind.SUPPLY) if name in state.at]:
            text = f"Supply with no escort is destroyed in {look.place(where)}"
            umpire.say("12.3.A", f"{text}: {look.titles(names)}")
            state = removed(state, names, umpire)
    return state


def removed(state: State, names: Collection[str], umpire: Umpire) -> State:
    state = evolve(state, at=state.at.without(*names), clocks=state.clocks.without(*names))
    for name in names:
        unit = state.counters[name]
        if name in state.unused:  # a correction put it on the map
            state = evolve(state, unused=less(state.unused, name))
        if unit.kind is Kind.HQ and (zone := unit.command):
            text = f"The {zone.title()} HQ is lost with its leader, and may return on"
            umpire.say("13.5.C", f"{text} {two_turns_after(state.turn)}")
            due = state.hq_due | {zone: state.turn + HQ_ABSENCE}
            state = evolve(state, hq_due=due, leaders=less(state.leaders, zone))
    return state


def eliminated(state: State, names: Collection[str], rule: str, why: str, umpire: Umpire) -> State:
    if names:
        lost = ", ".join(map(state.with_counter, names))
        umpire.say(rule, f"The {side_of(next(iter(names))).name} loses {lost}{why}")
    return removed(state, names, umpire)
