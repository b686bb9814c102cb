"""Section 3: the first state of a match, from one of our scenarios or from an owner's position."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from attrs import evolve

from chinawar.errors import BadInput, located
from chinawar.hexgrid import Hex
from chinawar.matches import Umpire
from chinawar.tables import Table
from chinawar.values import FrozenMap, listed, reader
from chinawar_ccw import RULESET, tables
from chinawar_ccw.board.position import Board, Position
from chinawar_ccw.match.counters import HEAVY, LIGHT, PLA_MIX, Namer, check_counter, side_of
from chinawar_ccw.match.state import Stage, State, Task
from chinawar_ccw.notebook.new_game import Opening, Scenario
from chinawar_ccw.pieces.forces import Kind, Unit
from chinawar_ccw.terms import (
    ALL_POINTS,
    GOOD_LEADERS,
    GUNS,
    GUNS_ARRIVE,
    LAST_TURN,
    PLA_POINTS_AT_START,
    Side,
    Zone,
)

CHARTS: tuple[Table[Any], ...] = (
    *tables.CRT.values(),
    tables.RESULTS,
    tables.TERRAIN,
    tables.SUPPRESSION,
)


class Terms(NamedTuple):
    last_turn: int
    needed: int
    """The PLA points that win. It is set where our computer players share the wins."""


TERMS = {Scenario.MANCHURIA: Terms(5, 23), Scenario.CAMPAIGN: Terms(LAST_TURN, 47)}


@cache
def set_up_of(scenario: Scenario) -> Position:
    position: Position = reader(Position)(str(RULESET.folder / f"match/theatre/{scenario}.toml"))
    return position


def opened(opening: Opening, umpire: Umpire) -> State:
    if opening.position:
        state = _on(opening.position, umpire)
        text = "Our stand-ins fill its gaps: the PLA's spare counters, guerrillas and aircraft"
        umpire.say("3.0", f"A match on your position, from turn {state.turn}. {text}")
    else:
        state = _of(opening.scenario or Scenario.CAMPAIGN, umpire)
    if invented := umpire.stand_ins(CHARTS):
        text = f"It is played on stand-ins, which are not the published game's: {listed(invented)}"
        umpire.say("2.1", f"{text}. `chinawar charts` enters your own")
    return state


def _of(scenario: Scenario, umpire: Umpire) -> State:
    state, (last_turn, needed) = _on(set_up_of(scenario), umpire), TERMS[scenario]
    whole = {Side.PLA: PLA_POINTS_AT_START, Side.KMT: ALL_POINTS - PLA_POINTS_AT_START}
    off_map = {side: n for side in Side if (n := whole[side] - state.points[side])}
    umpire.say(
        "3.0",
        f"A match of {last_turn} turns on a STAND-IN theatre: its map, city points, forces and "
        "victory level are ours, and not the published game's. "
        f"The PLA wins with {needed} points or more",
    )
    state = evolve(
        state, scenario=scenario, last_turn=last_turn, needed=needed, off_map=FrozenMap(off_map)
    )
    return state.first(*(Task(Stage.SET_UP, side) for side in Side))


def _on(position: Position, umpire: Umpire) -> State:
    board, turn = position.board, position.turn or 1
    ground, labels = board.ground, board.labels
    counters: dict[str, Unit] = {}
    at: dict[str, str] = {}
    fired, namer = dict[str, int](), Namer(ground.grid.labels)

    def added(unit: Unit, side: Side) -> str:
        if (name := namer.name(unit, side)) in counters:
            raise BadInput(f"kmt: two HQs come to be {unit.name}'s; name each, as in hq:honan")
        counters[name] = evolve(unit, name=name) if unit.is_gun else unit
        return name

    for side, where, unit in _pieces(board, umpire):
        at[name := added(unit, side)] = board.label(where)
        if unit.is_inverted(position.inverted):
            fired[name] = turn - 1
    on_map = Counter(counters[name].attack for name in at if side_of(name) is Side.PLA)
    spares = [unit for unit in (LIGHT, HEAVY) for _ in range(PLA_MIX[unit] - on_map[unit.attack])]
    spares += [Unit.parse("gun")] * (GUNS - namer.numbers["gun"]) * (turn <= GUNS_ARRIVE)
    spare = [added(unit, Side.PLA) for unit in spares]
    lost = dict.fromkeys(position.hq_lost, turn + 1)
    for zone in lost:
        added(Unit.parse(f"hq:{zone}"), Side.KMT)
    if sum(position.leaders.values()) > GOOD_LEADERS:
        raise BadInput(f"leaders: the game has only {GOOD_LEADERS} of +1; make the others 0")
    return State(
        map=position.map,
        turn=turn,
        agenda=(Task(Stage.PLAYER_TURN, Side.KMT),),
        counters=FrozenMap(counters),
        at=FrozenMap(at),
        unused=tuple(spare),
        pla_holds=labels(board.pla_holds & (ground.cities.keys() | ground.ports)),
        captured=labels(board.captured),
        forts=labels(board.forts),
        leaders=tuple(z for z, value in position.leaders.items() if value and z not in lost),
        hq_due=FrozenMap(lost),
        abandoned=position.abandoned,
        conventional=position.conventional,
        guerrillas=labels(board.guerrillas),
        fired=FrozenMap(fired),
        bases=labels(board.bases),
    )


def _pieces(board: Board, umpire: Umpire) -> Iterator[tuple[Side, Hex, Unit]]:
    """A KMT unit that names no command is given its stack's, or else its zone's."""
    every = (unit for force in board.stacks[Side.KMT].values() for unit in force)
    usual = next((unit.command for unit in every if unit.command), Zone.HONAN)
    guessed = []
    for side in Side:
        for where, force in board.stacks[side].items():
            with located(f"{side}: {board.label(where)}"):
                for unit in force:
                    check_counter(unit, side)
            named = (u.command for u in force.of(Kind.COMBAT, Kind.HQ) if side is Side.KMT)
            command = next(filter(None, named), board.ground.zones.get(where, usual))
            for unit in force:
                if side is Side.KMT and unit.kind in (Kind.COMBAT, Kind.HQ) and not unit.name:
                    guessed.append(where)
                    yield side, where, evolve(unit, name=command.value)
                else:
                    yield side, where, unit
    if guessed:
        text = "Units that name no command are given their stack's or their zone's"
        umpire.say("13.1", f"{text}, in {board.named(set(guessed))}")
