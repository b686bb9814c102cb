"""What each side may bring on in a turn (19.1, 19.2)."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.tables import Bands
from chinawar.values import counted
from chinawar_ccw.forces import Kind, Unit
from chinawar_ccw.rulings import UnitsPerMarker
from chinawar_ccw.terms import Zone
from chinawar_ccw.war_zones import HOMEBOUND, may_rebuild, named

if TYPE_CHECKING:
    from chinawar_ccw.replacements import Replacements

KMT_FACTORS = 6  # 19.1.A
PLA_FACTORS = Bands({1: 5, 6: 6, 12: 8})  # 19.2.A
MANCHURIAN_FACTORS = 3  # 19.2.D
REBUILT = "rebuilt"


def kmt(referee: Referee, order: "Replacements") -> tuple[int | Fraction, int]:
    """The factors taken in the whole turn, and those allowed."""
    units = [*order.units, *order.militia]
    taken = sum(Fraction(1, 2) if unit.kind is Kind.CP else unit.attack for unit in units)
    referee.note("19.1.A", "{} attack factors a turn, a CP counting a half", KMT_FACTORS)
    if order.kmt_factors:
        taken += order.kmt_factors
        referee.note("19.1.A", "{} came on earlier this turn", counted(order.kmt_factors, "factor"))
    _check_total(referee, "19.1.A", taken, KMT_FACTORS)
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


def _check_total(referee: Referee, rule: str, taken: int | Fraction, allowed: int) -> None:
    text = "{} factors this turn are over the limit of {}"
    referee.require(taken <= allowed, rule, text, taken, allowed)


def _check_command(referee: Referee, order: "Replacements", command: Zone | None) -> None:
    if command is None:
        if order.hq_out.anyone or order.hq_lost.zones or order.abandoned.zones:
            raise BadInput("say whose the units are, as in 4:honan+2:shansi")
        referee.assume("their commands may rebuild")
    allowed = may_rebuild(
        referee,
        command,
        hq_lost=command in order.hq_lost,
        abandoned=command in order.abandoned,
        hq_out=command in order.hq_out,
    )
    if allowed and command in HOMEBOUND:
        referee.assume("{} has its HQ at home", named(command))


def pla(referee: Referee, order: "Replacements", turn: int) -> tuple[int | Fraction, int]:
    """Each limit is on the whole turn, and is judged when a unit that is listed adds to it."""
    allowed = PLA_FACTORS(turn)
    free = allowed - MANCHURIAN_FACTORS
    most = free if order.manchuria_lost else allowed
    north = [*order.manchuria_earlier, *order.manchuria]
    south = [*order.elsewhere_earlier, *order.elsewhere]
    units, taken = [*order.manchuria, *order.elsewhere], factors(north + south)
    referee.note("19.2.A", "turn {} allows {} factors", turn, allowed)
    if earlier := taken - factors(units):
        referee.note("19.2.A", "{} came on earlier this turn", counted(earlier, "factor"))
    if units:
        _check_total(referee, "19.2.A", taken, allowed)
    if any(unit.is_gun for unit in units):
        referee.forbid("19.4.2.B", "guns come free on turn 10, and are never rebuilt")

    referee.note("19.2.C", "2-10s may be half of the factors taken")
    _check_half(referee, units, north + south, most)

    if order.manchuria_lost:
        referee.note("19.2.D", "Manchuria is lost, and its 3 with it, which leaves {}", free)
        text = "no unit arrives in Manchuria while it is lost"
        referee.require(not order.manchuria, "19.2.D", text)
    else:
        referee.note("19.2.D", "3 are for Manchuria, so at most {} go elsewhere", free)
    if order.elsewhere and factors(south) > free:
        text = "{} outside Manchuria this turn is over the limit of {}"
        referee.forbid("19.2.D", text, factors(south), free)

    if order.manchuria:
        _check_markers(referee, "in Manchuria", north, order.manchuria_markers)
    if order.elsewhere:
        _check_markers(referee, "elsewhere", south, order.elsewhere_markers)
    each = (
        "any two units" if referee.ruled(UnitsPerMarker.ANY_TWO) else "one new unit and one rebuilt"
    )
    referee.now("9.4", "place them on markers from earlier turns: {} to each", each)
    referee.now("19.2.F", "they may arrive in a ZOC or overstacked; unstack by moving")
    return taken, most


def factors(units: Iterable[Unit]) -> int | Fraction:
    return sum(unit.defense for unit in units)


def _heavy(units: Iterable[Unit]) -> int | Fraction:
    return factors(unit for unit in units if unit.defense == 2)


def light_units_owed(units: Sequence[Unit]) -> int | Fraction:
    """The 1-8s that must join these units for the 2-10s to be no more than half (19.2.C)."""
    return max(2 * _heavy(units) - factors(units), 0)


def _check_half(referee: Referee, listed: list[Unit], all_turn: list[Unit], most: int) -> None:
    if not (owed := light_units_owed(all_turn)):
        return
    heavy, taken = _heavy(all_turn), factors(all_turn)
    if referee.in_game and taken + owed <= most:  # a later line may bring the rest
        text = "2-10s are over half so far, so {} must still come on this turn (19.2.C)"
        referee.warn(text, counted(owed, "more 1-8"))
    elif _heavy(listed):
        referee.forbid("19.2.C", "2-10s are over half: {} of the {} factors", heavy, taken)


def _check_markers(referee: Referee, where: str, force: list[Unit], markers: int | None) -> None:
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
