"""A state, set out as the board that the rules read."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter, is_
from typing import Any, TypeVar, TypeVarTuple

from chinawar.hexgrid import Hex
from chinawar.matches import Umpire
from chinawar.values import FrozenMap, listed
from chinawar_ccw.board.drawing import Drawing, marked
from chinawar_ccw.board.map import Ground, Label
from chinawar_ccw.board.position import Pieces, Position
from chinawar_ccw.board.sketch import check_terrain
from chinawar_ccw.board.stack_limit import Stacking
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.match.counters import side_of
from chinawar_ccw.match.state import State
from chinawar_ccw.movement.costs import terrain_of
from chinawar_ccw.notebook.ledger import Clock
from chinawar_ccw.pieces.forces import Force, Kind, Unit
from chinawar_ccw.reinforcements.place import Sites
from chinawar_ccw.supply.lines import SupplyLines
from chinawar_ccw.terms import Side, Zone

T = TypeVar("T")
Args = TypeVarTuple("Args")

_ALIKE = (
    *("map", "turn", "conventional", "bases", "new_bases", "forts", "guerrillas", "aircraft"),
    *("pla_holds", "captured", "hq_retreated", "abandoned"),
)
"""The fields that a position has as they are."""
_ON_THE_BOARD = attrgetter(*_ALIKE, "counters", "at", "leaders", "fired")


_force = lru_cache(maxsize=1024)(Force)  # most stacks stay, and so do their sums


def position_of(state: State) -> Position:
    stacks: dict[Side, dict[str, list[Unit]]] = {side: {} for side in Side}
    for name, label in state.at.items():
        stacks[side_of(name)].setdefault(label, []).append(state.counters[name])
    kmt, pla = (
        FrozenMap({Label(label): _force(tuple(units)) for label, units in stacks[side].items()})
        for side in Side
    )
    return Position(
        **{name: getattr(state, name) for name in _ALIKE},
        hq_lost=state.hq_lost,
        inverted=tuple(gun for gun, turn in state.fired.items() if turn == state.turn - 1),
        leaders=FrozenMap(dict.fromkeys(state.leaders, 1)),
        kmt=kmt,
        pla=pla,
    )


class _Memory:
    """What is kept from one order to the next, only to save time."""

    def __init__(self, umpire: Umpire) -> None:
        self.last: Survey | None = None
        self.kept: dict[Hashable, Any] = {}


def survey(state: State, umpire: Umpire) -> "Survey":
    memory = umpire.remembered(_Memory)
    if not memory.last:
        _check_terrain(state.map.ground, umpire)
    if not (last := memory.last) or last.state is not state:
        same = last and all(map(is_, _ON_THE_BOARD(last.state), _ON_THE_BOARD(state)))
        control = last.control if last and same else None
        control = control or Control(umpire.referee, position_of(state).board)
        memory.last = last = Survey(state, control, umpire)
    return last


def _check_terrain(ground: Ground, umpire: Umpire) -> None:
    """As the match begins, and not when some order first needs a row that is struck out."""
    kinds = {"clear", *ground.terrain.values()}
    kinds |= {kind for where in ground.cities for kind in terrain_of(ground, where)}
    kinds |= {kind for kind, some in (("road", ground.roads), ("river", ground.rivers)) if some}
    check_terrain(umpire.referee, "the match's map", sorted(kinds))


def once(work_out: Callable[["Survey", *Args], T]) -> Callable[["Survey", *Args], T]:
    """For an answer that many orders need: it is worked out once for a state."""

    def recalled(look: Survey, /, *args: *Args) -> T:
        if (key := (work_out, *args)) not in look.known:
            look.known[key] = work_out(look, *args)
        answer: T = look.known[key]
        return answer

    return recalled


class Survey:
    """Its umpire is for questions. Only the one that comes with an order may roll or tell."""

    def __init__(self, state: State, control: Control, umpire: Umpire) -> None:
        self.state, self.control, self.umpire = state, control, umpire
        self.doings, self.counters = state.doings, state.counters
        self.board, self.referee = control.board, control.referee
        self.ground, self.label = self.board.ground, self.board.label
        self.known: dict[Hashable, Any] = {}

    @property
    def kept(self) -> dict[Hashable, Any]:
        """Searches that outlast this state. Each key holds all that its answer depends on."""
        return self.umpire.remembered(_Memory).kept

    @property
    def side(self) -> Side:
        """The one that must decide."""
        return self.state.task.side

    @cached_property
    def on_map(self) -> dict[Side, list[str]]:
        return {side: self.state.on_map(side) for side in Side}

    @cached_property
    def dead(self) -> tuple[str, ...]:
        return self.state.dead

    @cached_property
    def hex_of(self) -> dict[str, Hex]:
        return {name: self.ground.hex(label) for name, label in self.state.at.items()}

    @cached_property
    def _names(self) -> dict[Hex, list[str]]:
        names: dict[Hex, list[str]] = {}
        for name, where in self.hex_of.items():
            names.setdefault(where, []).append(name)
        return names

    def names_in(self, where: Hex, *kinds: Kind) -> Sequence[str]:
        """The first to have come is first."""
        names = self._names.get(where, ())
        return [name for name in names if self.counters[name].kind in kinds] if kinds else names

    def fighters_in(self, where: Hex) -> Sequence[str]:
        return self.names_in(where, Kind.COMBAT, Kind.CP)

    def hexes(self, labels: Iterable[str]) -> set[Hex]:
        return set(map(self.ground.hex, labels))

    def force(self, names: Iterable[str]) -> Force:
        return Force(tuple(self.counters[name] for name in names))

    def pieces(self, name: str) -> Pieces:
        return Pieces(self.hex_of[name], side_of(name), self.force([name]))

    @cached_property
    def lines(self) -> dict[Side, SupplyLines]:
        return {side: SupplyLines(self.control, side) for side in Side}

    @cached_property
    def stacking(self) -> dict[Side, Stacking]:
        return {side: Stacking(self.referee, self.board, side) for side in Side}

    def sites(self, zone: Zone | None = None) -> Sites:
        return _sites(self, zone)

    def starving(self, side: Side) -> dict[str, Clock]:
        """Those that are `cut_off` now, each with the player-turn in which that began (11.3)."""
        now = Clock(turn=self.state.turn, side=self.state.side)
        return {name: self.state.clocks.get(name, now) for name in self.cut_off(side)}

    def cut_off(self, side: Side) -> list[str]:
        """The units that have no supply route, and by their hexes the fortresses (11.3, 10.6)."""
        places = {name: self.hex_of[name] for name in self.on_map[side]}
        if side is Side.KMT:
            places |= {label: self.ground.hex(label) for label in self.state.forts}
        return [name for name, where in places.items() if not self.lines[side].supplies(where)]

    def place(self, where: Hex) -> str:
        """With its town, if it has one."""
        town = self.ground.cities.get(where)
        return f"{self.label(where)} {town.name}" if town and town.name else self.label(where)

    def titles(self, names: Iterable[str]) -> str:
        return listed(n if n in self.counters else f"the fortress in {n}" for n in names)

    def drawing(self, here: Hex, meaning: str, others: Iterable[Hex], side: Side) -> Drawing:
        """The board about an order, with the ZOC of the side's enemy."""
        answer = marked(others, "*", "came this way") | marked([here], "@", meaning)
        return self.control.drawing([here], answer, side.enemy)


@once
def _sites(look: Survey, zone: Zone | None) -> Sites:
    return Sites(look.control, zone)
