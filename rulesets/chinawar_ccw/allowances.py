"""What each side may bring on in a turn (19.1, 19.2)."""

from fractions import Fraction
from typing import TYPE_CHECKING

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.tables import Bands
from chinawar.values import counted
from chinawar_ccw.forces import Force, Kind
from chinawar_ccw.rulings import UnitsPerMarker
from chinawar_ccw.terms import Zone
from chinawar_ccw.war_zones import named

if TYPE_CHECKING:
    from chinawar_ccw.replacements import Replacements

KMT_FACTORS = 6  # 19.1.A
PLA_FACTORS = Bands({1: 5, 6: 6, 12: 8})  # 19.2.A
MANCHURIAN_FACTORS = 3  # 19.2.D
REBUILT = "rebuilt"


def kmt(referee: Referee, order: "Replacements") -> tuple[int | Fraction, int]:
    """The factors taken, and those allowed."""
    units = [*order.units, *order.militia]
    taken = sum(Fraction(1, 2) if unit.kind is Kind.CP else unit.attack for unit in units)
    referee.note("19.1.A", "{} attack factors a turn, a CP counting a half", KMT_FACTORS)
    referee.require(taken <= KMT_FACTORS, "19.1.A", "{} factors are over the limit of 6", taken)
    for unit in order.units.of(Kind.COMBAT):
        _check_command(referee, order, unit.command)
        if unit.command is Zone.PEKING and Zone.PEKING in order.hq_out:
            referee.assume("only those under --militia are militia")
    if order.militia:
        _check_command(referee, order, Zone.PEKING)
        is_home = Zone.PEKING not in order.hq_out
        referee.require(is_home, "13.9.B", "no militia is rebuilt while the Peking HQ is away")
    if units:
        referee.assume("each was eliminated earlier")
    if not units or any(unit.kind is Kind.COMBAT for unit in units):
        referee.now("19.1.B", "combat units go to their HQ, or a KMT inland town in its zone")
    if not units or order.units.of(Kind.CP):
        referee.now("19.1.C", "CP go to any KMT town or city")
    referee.now("19.1.F", "they may arrive cut off, in a ZOC or overstacked; unstack by moving")
    return taken, KMT_FACTORS


def _check_command(referee: Referee, order: "Replacements", command: Zone | None) -> None:
    if command is None:
        if order.hq_out.anyone or order.hq_lost.zones or order.abandoned.zones:
            raise BadInput("say whose the units are, as in 4:honan+2:shansi")
        referee.assume("their commands may rebuild")
    if command in order.hq_lost:
        referee.forbid("13.5.D", "{} has no HQ to rebuild at", named(command))
    elif command in order.abandoned:
        referee.forbid("13.4.B", "{} rebuilds nothing until its HQ is home", named(command))
    elif command in (Zone.NINGSIA, Zone.SHANSI) and command in order.hq_out:
        referee.forbid("19.7.A", "{} rebuilds nothing while its HQ is away", named(command))
    elif command in (Zone.NINGSIA, Zone.SHANSI):
        referee.assume("{} has its HQ at home", named(command))


def pla(referee: Referee, order: "Replacements", turn: int) -> tuple[int | Fraction, int]:
    allowed = PLA_FACTORS(turn)
    free = allowed - MANCHURIAN_FACTORS
    north, south = (_factors(force) for force in (order.manchuria, order.elsewhere))
    units, taken = [*order.manchuria, *order.elsewhere], north + south
    referee.note("19.2.A", "turn {} allows {} factors", turn, allowed)
    referee.require(
        taken <= allowed, "19.2.A", "{} factors are over the limit of {}", taken, allowed
    )
    if any(unit.is_gun for unit in units):
        referee.forbid("19.4.2.B", "guns come free on turn 10, and are never rebuilt")

    heavy = sum(unit.defense for unit in units if unit.defense == 2)
    referee.note("19.2.C", "2-10s may be half of the factors taken")
    referee.require(
        2 * heavy <= taken, "19.2.C", "2-10s are over half: {} of the {} factors", heavy, taken
    )

    if order.manchuria_lost:
        referee.note("19.2.D", "Manchuria is lost, and its 3 with it, which leaves {}", free)
        referee.require(not north, "19.2.D", "no unit arrives in Manchuria while it is lost")
    else:
        referee.note("19.2.D", "3 are for Manchuria, so at most {} go elsewhere", free)
    referee.require(
        south <= free, "19.2.D", "{} outside Manchuria is over the limit of {}", south, free
    )

    _check_markers(referee, "in Manchuria", order.manchuria, order.manchuria_markers)
    _check_markers(referee, "elsewhere", order.elsewhere, order.elsewhere_markers)
    each = (
        "any two units" if referee.ruled(UnitsPerMarker.ANY_TWO) else "one new unit and one rebuilt"
    )
    referee.now("9.4", "place them on markers from earlier turns: {} to each", each)
    referee.now("19.2.F", "they may arrive in a ZOC or overstacked; unstack by moving")
    return taken, free if order.manchuria_lost else allowed


def _factors(force: Force) -> int | Fraction:
    return sum(unit.defense for unit in force)


def _check_markers(referee: Referee, where: str, force: Force, markers: int | None) -> None:
    if not force:
        return
    if markers is None:
        referee.assume("enough markers")
        return
    rebuilt = sum(unit.name == REBUILT for unit in force)
    if referee.ruled(UnitsPerMarker.ANY_TWO):
        rule, needed = "19.2.E", (len(force) + 1) // 2
    else:
        rule, needed = "9.4.B", max(rebuilt, len(force) - rebuilt)
    units = f"{len(force) - rebuilt} new and {rebuilt} rebuilt units {where}"
    referee.require(
        needed <= markers, rule, "{} need {}, not {}", units, counted(needed, "marker"), markers
    )
