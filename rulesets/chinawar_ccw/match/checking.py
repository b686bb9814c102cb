"""What must hold of a state for the rules to play on, as after a correction."""

from chinawar.errors import BadInput, located
from chinawar.values import listed, repeated
from chinawar_ccw.match.counters import hq_of, side_of
from chinawar_ccw.match.state import State
from chinawar_ccw.match.survey import position_of
from chinawar_ccw.pieces.forces import Force, Kind
from chinawar_ccw.pieces.warfare import MAY_CHANGE_ON


def check_state(state: State) -> None:
    placed = [*state.at, *state.spare, *state.dead, *state.gone]
    if astray := repeated(placed) or sorted(state.counters.keys() ^ set(placed)):
        raise BadInput(
            f"{listed(astray)} must be in just one of at, spare, dead and gone; "
            "to move a unit, set at.NAME to its hex"
        )
    for name, unit in state.counters.items():
        with located(f"counters.{name}"):
            Force((unit,)).check_side(side_of(name))
            Force((unit,)).check_rated()
    hqs = {name for name in state.dead if state.counters[name].kind is Kind.HQ}
    if hqs != set(map(hq_of, state.hq_due)):
        raise BadInput("hq-due must list just the HQs that are in the dead pile")
    if state.conventional and state.turn < MAY_CHANGE_ON:
        raise BadInput("Conventional Warfare cannot begin before turn 7")
    _check_hexes(state)
    doings = state.doings
    named = (
        *doings.moved,
        *doings.building,
        *doings.fed,
        *(n for t in state.agenda for n in t.units),
    )
    if unknown := [
        name for name in (*named, *doings.new, *doings.rebuilt) if name not in state.counters
    ]:
        raise BadInput(f"there is no unit {unknown[0]}; `game show` lists them")


def _check_hexes(state: State) -> None:
    grid, doings = state.map.ground.grid, state.doings
    lists = (state.pla_holds, state.captured, state.forts, state.aircraft, state.guerrillas)
    lists += (state.bases, state.new_bases, doings.blocked, doings.unblocked)  # type: ignore[assignment]
    tasks = [task.hex for task in state.agenda if task.hex]
    for label in (*state.at.values(), *tasks, *(label for labels in lists for label in labels)):
        if (spelt := grid.label(grid.hex(label))) != label:
            raise BadInput(f"write {label} as {spelt}")
    if twice := [label for labels in lists for label in repeated(labels)]:
        raise BadInput(f"{twice[0]} is listed twice; keep one")
    position_of(state)
