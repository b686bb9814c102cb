"""What must hold of a state for the rules to play on, as after a correction."""

from chinawar.errors import BadInput, located
from chinawar.values import repeated
from chinawar_ccw.match.counters import check_counter, side_of
from chinawar_ccw.match.state import Stage, State
from chinawar_ccw.match.survey import position_of
from chinawar_ccw.pieces.warfare import MAY_CHANGE_ON


def check_state(state: State) -> None:
    doings = state.doings
    named = [*state.at, *state.unused, *doings.moved, *doings.building, *doings.fed]
    named += [*doings.new, *doings.rebuilt, *(name for task in state.agenda for name in task.units)]
    if unknown := [name for name in named if name not in state.counters]:
        raise BadInput(f"there is no unit {unknown[0]}; `game show --all` lists the counters")
    for name, unit in state.counters.items():
        with located(f"counters.{name}"):
            check_counter(unit, side_of(name))
    if state.conventional and state.turn < MAY_CHANGE_ON:
        raise BadInput("Conventional Warfare cannot begin before turn 7")
    leads_on = [task.stage for task in state.agenda[-1:]] in ([Stage.COMBAT], [Stage.PLAYER_TURN])
    if leads_on == bool(state.winners):
        raise BadInput("that would cut the match short; `game undo` goes back to an earlier point")
    _check_hexes(state)


def _check_hexes(state: State) -> None:
    ground, doings = state.map.ground, state.doings
    lists = [state.pla_holds, state.captured, state.forts, state.aircraft, state.guerrillas]
    lists += [state.bases, state.new_bases, doings.blocked, doings.unblocked]
    tasks = [task.hex for task in state.agenda if task.hex]
    for label in (*state.at.values(), *tasks, *(label for labels in lists for label in labels)):
        if (spelt := ground.grid.label(ground.hex(label))) != label:
            raise BadInput(f"write {label} as {spelt}")
    if twice := [label for labels in lists for label in repeated(labels)]:
        raise BadInput(f"{twice[0]} is listed twice; keep one")
    board = position_of(state).board
    held = board.pla_holds ^ set(map(ground.hex, state.pla_holds))
    if towns := held & ground.cities.keys():
        raise BadInput(f"{board.named(towns)} would change hands; correct pla-holds first")
