"""Section 3: the steps of the set-up, and what is wrong with a position as one."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import frozen

from chinawar.adjudication import Action, Referee, Step
from chinawar.hexgrid import Hex
from chinawar.values import listed
from chinawar_ccw.board.zoc import Control
from chinawar_ccw.pieces.forces import Kind, Unit
from chinawar_ccw.terms import (
    ALL_POINTS,
    FORTRESSES,
    GOOD_LEADERS_AT_START,
    MARKERS_AT_START,
    PLA_POINTS_AT_START,
    Side,
    Zone,
)

_PLA_UNITS = {1: 22, 2: 2}  # by strength (3.3)

_CHECKLIST = (
    ("3.1", "PLA: a Base Area marker on each of the 15 red stars; 5 are spare"),
    ("3.2.A", "KMT: a leader for each of the 9 HQs: Ma in Ningsia, and up to two more +1s"),
    ("3.2.B", "KMT: each HQ and combat unit in its own zone (Man is Manchuria, not Nanking)"),
    ("3.2.B", "KMT: supply units in any zone; CP on any road or railway"),
    ("12.4.A", "KMT: one of the supply units in Ningsia"),
    ("3.2.C", "KMT: nothing in a Base Area, unless in a KMT city of 4 or 5 points"),
    ("10.1", f"{listed(FORTRESSES)} are fortresses"),
    ("3.2.E", "KMT: set aside the aircraft, the fortress counters and 3 leaders"),
    ("3.3", "PLA: 22 1-8s and two 2-10s, on or beside the markers, at least one to each"),
    ("5.0.E", "the PLA holds Tsitsihar, Harbin, Chifeng, Kalgan and Yenan; the KMT the rest"),
    ("20.1.A", "the PLA begins in Unconventional Warfare, and the KMT moves first"),
)


@frozen
class SetupOutcome:
    pla_points: int
    kmt_points: int

    def __str__(self) -> str:
        return f"Set-up: the PLA starts on {self.pla_points} points, the KMT on {self.kmt_points}"


class Setup(Action[SetupOutcome]):
    """List the steps of the set-up, in order. `check --setup` tests a position against them."""

    examples = ("",)

    def adjudicate(self, referee: Referee) -> SetupOutcome:
        for rule, step in _CHECKLIST:
            referee.now(rule, step)
        return SetupOutcome(PLA_POINTS_AT_START, ALL_POINTS - PLA_POINTS_AT_START)


def setup_faults(referee: Referee, control: Control) -> Iterator[Step]:
    board = control.board
    strengths = Counter(unit.attack for force in board.stacks[Side.PLA].values() for unit in force)
    if len(board.bases) != MARKERS_AT_START or strengths != Counter(_PLA_UNITS):
        referee.warn("a whole set-up has 15 markers, 22 1-8s and two 2-10s, and this has not")
    yield from _kmt(control)
    if strays := board.held[Side.PLA] - control.area_of(board.bases):
        yield Step("3.3", f"{board.named(strays)}: not on or beside a marker")
    guards = [where for where, force in board.stacks[Side.PLA].items() for _ in force]
    if bare := unguarded(control, guards):
        yield Step("3.3", f"{board.named(bare)}: a marker needs a unit of its own")


def _kmt(control: Control) -> Iterator[Step]:
    board, leaders = control.board, control.board.position.leaders
    if sum(v for zone, v in leaders.items() if zone is not Zone.NINGSIA) > GOOD_LEADERS_AT_START:
        yield Step("3.2.A", "more than two +1 leaders start, besides Ma")
    if not leaders.get(Zone.NINGSIA, 1):
        yield Step("3.2.B", "Ma, a +1, starts in Ningsia")
    for where, force in sorted(board.stacks[Side.KMT].items()):
        for rule, text in ill_deployed(control, where, force.units):
            yield Step(rule, f"{board.label(where)}: {text}")


def ill_deployed(control: Control, where: Hex, units: Sequence[Unit]) -> Iterator[Step]:
    """Why these KMT units may not start in the hex."""
    zone = control.board.ground.zones.get(where)
    commands = {unit.command for unit in units if unit.kind in (Kind.COMBAT, Kind.HQ)}
    if zone and commands - {None, zone}:
        yield Step("3.2.B", "a unit or HQ starts in its own zone")
    if zone not in (None, Zone.NINGSIA) and any(unit.is_ningsia_supply for unit in units):
        yield Step("12.4.A", "Ningsia's supply unit starts in Ningsia")
    if where in control.base_zoc:
        yield Step("3.2.C", "the KMT cannot start in a Base Area")


def unguarded(control: Control, guards: Sequence[Hex]) -> list[Hex]:
    """The markers left over when as many as can be are each matched with a unit in `guards`."""
    guarding: dict[int, Hex] = {}

    def find_guard(marker: Hex, tried: set[int]) -> bool:
        area = control.area_of([marker])
        for unit, where in enumerate(guards):
            if where in area and unit not in tried:
                tried.add(unit)
                if unit not in guarding or find_guard(guarding[unit], tried):
                    guarding[unit] = marker
                    return True
        return False

    return [marker for marker in sorted(control.board.bases) if not find_guard(marker, set())]
