"""What `game show` gives of a match."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from chinawar.pictures import Picture, TextTable
from chinawar.values import shown
from chinawar_ccw.match.counters import side_of
from chinawar_ccw.match.state import State
from chinawar_ccw.match.survey import Survey
from chinawar_ccw.notebook.ledger import Clock
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.pieces.warfare import doctrine_name
from chinawar_ccw.terms import Side

_TOO_LATE = "cut off, but outlasts the game"
STAND_IN = "A stand-in theatre of our own: not the published game's map, forces or victory level"


def to_json(state: State) -> dict[str, Any]:
    units = [
        {
            "name": name,
            "side": side.value,
            "hex": state.at[name],
            "counter": (unit := state.counters[name]).counter,
            "command": unit.command and unit.command.value if side is Side.KMT else None,
            "isolated": name in state.clocks,
        }
        for side in Side
        for name in state.on_map(side)
    ]
    lists = ("bases", "forts", "guerrillas", "aircraft", "pla_holds", "dead", "spare", "gone")
    return {
        "turn": state.turn,
        "phase": state.phase,
        "last_turn": state.last_turn,
        "scenario": state.scenario and state.scenario.value,
        "stand_in": state.scenario is not None,
        "points": {side.value: points for side, points in state.points.items()},
        "needed": state.needed,
        "conventional": state.conventional,
        "units": units,
        **{name: list(getattr(state, name)) for name in lists},
        "winners": [side.value for side in state.winners],
    }


def tables(look: Survey) -> Iterator[Picture]:
    state = look.state
    for side in Side:
        rows = [*_stacks(look, side), *(_kmt(state) if side is Side.KMT else _pla(state))]
        title = f"{side.name}: {state.points[side]} points"
        yield TextTable(title, (), [(label, text) for label, text in rows if text])
    if state.scenario:
        goal = f"The PLA wins with {state.needed} points after turn {state.last_turn}"
        yield TextTable(state.scenario.title(), (), [(f"{goal}. {STAND_IN}.",)])


def _place(state: State, label: str) -> str:
    ground = state.map.ground
    town = ground.cities.get(ground.hex(label))
    return f"{label} {town}" if town else label


def _stacks(look: Survey, side: Side) -> Iterator[tuple[str, str]]:
    state, stacks, starving = look.state, dict[str, list[str]](), look.starving(side)
    for name in state.on_map(side):
        stacks.setdefault(state.at[name], []).append(name)
    for label, names in sorted(stacks.items()):
        marks = {
            "fortress": label in state.forts,
            "base": label in state.bases,
            **{_cut_off(state, starving[name]): True for name in names if name in starving},
        }
        notes = ", ".join(mark for mark, holds in marks.items() if holds)
        yield _place(state, label), _units(state, names) + f" ({notes})" * bool(notes)


def _cut_off(state: State, clock: Clock) -> str:
    return f"cut off, and {clock.fate}" if clock.turn < state.last_turn else _TOO_LATE


def _units(state: State, names: Iterable[str]) -> str:
    def titled(name: str) -> str:
        unit, spent = state.counters[name], state.doings.moved.get(name)
        text = f"{name} {unit.counter}" if unit.fights and not unit.is_plain_cp else name
        is_moving = spent and state.phase.endswith("Movement")
        return (
            text
            + " resting" * state.is_resting(name)
            + (f" [{shown(spent)} MP used]" if is_moving else "")
        )

    return ", ".join(map(titled, names))


def _empty_towns(state: State, side: Side) -> str:
    ground = state.map.ground
    labels = sorted(set(map(ground.grid.label, ground.cities)) - set(state.at.values()))
    held = (label for label in labels if (label in state.pla_holds) == (side is Side.PLA))
    return ", ".join(_place(state, label) for label in held)


def _kmt(state: State) -> Iterator[tuple[str, str]]:
    yield "Empty towns", _empty_towns(state, Side.KMT)
    yield "Empty fortresses", ", ".join(sorted(set(state.forts) - set(state.at.values())))
    yield "Aircraft", ", ".join(state.aircraft)
    idle = [f"{state.idle_leaders} idle"] if state.idle_leaders else []
    yield "+1 leaders", ", ".join([*map(str.title, state.leaders), *idle])
    yield (
        "HQs lost",
        ", ".join(
            f"{z.title()} until turn {n}" for z, n in state.hq_due.items() if z in state.hq_lost
        ),
    )
    yield "Abandoned", ", ".join(map(str.title, state.abandoned))
    dead = [name for name in state.dead if side_of(name) is Side.KMT]
    supply = [name for name in dead if state.counters[name].kind is Kind.SUPPLY]
    yield "Supply due back", _units(state, supply)
    yield "Dead pile", _units(state, (name for name in dead if name not in supply))


def _pla(state: State) -> Iterator[tuple[str, str]]:
    yield "Empty towns", _empty_towns(state, Side.PLA)
    yield "Base Areas", ", ".join(sorted(state.bases))
    due = [f"{state.bases_due} by PLA units"] * bool(state.bases_due)
    due += [f"one in {zone.title()}" for zone in state.garrison_bases]
    yield "Markers due", ", ".join(due + [f"{state.bases_lost} next turn"] * bool(state.bases_lost))
    yield "Guerrillas", ", ".join(sorted(state.guerrillas))
    yield "Doctrine", doctrine_name(state.conventional)
    for title, pile in (("Dead pile", state.dead), ("Spare", state.spare)):
        counters = Counter(state.counters[n].counter for n in pile if side_of(n) is Side.PLA)
        yield title, ", ".join(f"{number} of {counter}" for counter, number in counters.items())
