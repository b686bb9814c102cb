"""Section 3 as a check: what is wrong with a position as a set-up."""

from collections import Counter
from collections.abc import Iterator

from chinawar.adjudication import Referee, Step
from chinawar.hexgrid import Hex
from chinawar_ccw.control import Control
from chinawar_ccw.forces import Kind
from chinawar_ccw.terms import GOOD_LEADERS_AT_START, MARKERS_AT_START, Side, Zone

_PLA_UNITS = {1: 22, 2: 2}  # by strength (3.3)


def setup_faults(referee: Referee, control: Control) -> Iterator[Step]:
    board = control.board
    strengths = Counter(unit.attack for force in board.stacks[Side.PLA].values() for unit in force)
    if len(board.bases) != MARKERS_AT_START or strengths != Counter(_PLA_UNITS):
        referee.warn("a whole set-up has 15 markers, 22 1-8s and two 2-10s, and this has not")
    yield from _kmt(control)
    if strays := board.held[Side.PLA] - control.area_of(board.bases):
        yield Step("3.3", f"{board.named(strays)}: not on or beside a marker")
    if bare := _unguarded(control):
        yield Step("3.3", f"{board.named(bare)}: a marker needs a unit of its own")


def _kmt(control: Control) -> Iterator[Step]:
    board, leaders = control.board, control.board.position.leaders
    if sum(v for zone, v in leaders.items() if zone is not Zone.NINGSIA) > GOOD_LEADERS_AT_START:
        yield Step("3.2.A", "more than two +1 leaders start, besides Ma")
    if not leaders.get(Zone.NINGSIA, 1):
        yield Step("3.2.B", "Ma, a +1, starts in Ningsia")
    for where, force in sorted(board.stacks[Side.KMT].items()):
        zone = board.ground.zones.get(where)
        if zone and any(u.command not in (None, zone) for u in force.of(Kind.COMBAT, Kind.HQ)):
            yield Step("3.2.B", f"{board.label(where)}: a unit or HQ starts in its own zone")
        if zone not in (None, Zone.NINGSIA) and any(unit.is_ningsia_supply for unit in force):
            yield Step("12.4.A", f"{board.label(where)}: Ningsia's supply unit starts in Ningsia")
        if where in control.base_zoc:
            yield Step("3.2.C", f"{board.label(where)}: the KMT cannot start in a Base Area")


def _unguarded(control: Control) -> list[Hex]:
    """The markers left over when as many as can be are each matched with a unit."""
    board = control.board
    guarding: dict[tuple[Hex, int], Hex] = {}

    def find_guard(marker: Hex, tried: set[tuple[Hex, int]]) -> bool:
        for where in sorted(control.area_of([marker])):
            for unit in ((where, n) for n in range(len(board.at(Side.PLA, where)))):
                if unit not in tried:
                    tried.add(unit)
                    if unit not in guarding or find_guard(guarding[unit], tried):
                        guarding[unit] = marker
                        return True
        return False

    return [marker for marker in sorted(board.bases) if not find_guard(marker, set())]
