"""Rules 19.1 to 19.3: may a side bring on these units?"""

from fractions import Fraction

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import counted, shown
from chinawar_ccw.pieces.forces import Force, Kind, Unit
from chinawar_ccw.pieces.war_zones import HOMEBOUND, Commands, may_rebuild, named
from chinawar_ccw.reinforcements.allowances import (
    KMT_FACTORS,
    MANCHURIAN_FACTORS,
    PLA_FACTORS,
    factors,
    heavy_factors,
    kmt_cost,
    light_units_owed,
)
from chinawar_ccw.rulings import UnitsPerMarker
from chinawar_ccw.terms import BASE_MARKERS, LAST_TURN, Side, Zone

REBUILT = "rebuilt"

_PLA_COUNTERS = ("1", "1-8", "2", "2-10", "4-1-6")


@frozen
class ReplacementsOutcome:
    factors: int | Fraction
    """Those listed; or, if no unit is listed, those that may be."""
    allowance: int
    units: int
    earlier: int | Fraction = 0
    """The factors that came on earlier in the turn."""

    def __str__(self) -> str:
        if not self.earlier:
            if not self.units:
                return f"Up to {self.allowance} factors may come on"
            return f"{shown(self.factors)} of {self.allowance} factors come on"
        if not self.units:
            return (
                f"{shown(self.factors)} of this turn's {self.allowance} factors may still come on"
            )
        total = shown(self.earlier + self.factors)
        return f"{total} of {self.allowance} factors come on this turn, {shown(self.factors)} now"


class Replacements(Action[ReplacementsOutcome]):
    """Check a side's new and rebuilt units against its allowance, or give the allowance.

    PLA units are 1 or 2. Where markers are counted, write one that was eliminated as 1:rebuilt.
    """

    examples = (
        "pla --turn 3 --manchuria 2+1 --elsewhere 1+1",
        "pla --turn 12",
        "kmt 4:honan+cp+cp --militia 1",
    )
    usual_options = "turn manchuria elsewhere militia"

    side: Input[Side] = argument("who receives them")
    units: Input[Force] = argument("the KMT's units", default="none")
    turn: int | None = option("the game turn", default=None, low=1, high=LAST_TURN)
    manchuria: Input[Force] = option("PLA units for Manchuria", default="none", metavar="FORCE")
    elsewhere: Input[Force] = option("PLA units for other zones", default="none", metavar="FORCE")
    manchuria_lost: bool = flag("the PLA has no city or marker in Manchuria")
    manchuria_markers: int | None = option(
        "markers from earlier turns in Manchuria", default=None, low=0, high=BASE_MARKERS
    )
    elsewhere_markers: int | None = option(
        "those in other zones", default=None, low=0, high=BASE_MARKERS
    )
    militia: Input[Force] = option("Peking's militia units", default="none", metavar="FORCE")
    hq_out: Input[Commands] = option("commands whose HQ has left its home zone", default=())
    hq_lost: Input[Commands] = option("commands whose HQ is eliminated", default=())
    abandoned: Input[Commands] = option("commands that gave up their zone", default=())
    kmt_factors: Input[Fraction] = option(
        "KMT factors rebuilt earlier this turn", default=0, low=0, high=KMT_FACTORS
    )
    manchuria_earlier: Input[Force] = option(
        "PLA units that came on in Manchuria earlier this turn", default="none", metavar="FORCE"
    )
    elsewhere_earlier: Input[Force] = option(
        "those that came on in other zones", default="none", metavar="FORCE"
    )

    def validate(self) -> None:
        if self.side is Side.PLA:
            self._validate_pla()
            return
        if self.manchuria or self.elsewhere:
            raise BadInput("list the KMT's units after the side, as in kmt 4:manchuria+cp")
        if self.manchuria_earlier or self.elsewhere_earlier:
            raise BadInput("count what the KMT rebuilt earlier in factors, as in --kmt-factors 4")
        markers = (self.manchuria_markers, self.elsewhere_markers)
        if self.manchuria_lost or markers != (None, None):
            raise BadInput(
                "--manchuria-lost and the counts of markers are the PLA's; leave them out"
            )
        if self.militia.of(Kind.CP):
            raise BadInput("a CP is not militia; list it after the side, as in kmt cp --militia 1")
        for force in (self.units, self.militia):
            force.check_side(Side.KMT)
            force.check_rated()
            if force.of(Kind.HQ, Kind.SUPPLY):
                raise BadInput("HQs and supply units return free; list only combat units and CP")

    def _validate_pla(self) -> None:
        if self.turn is None:
            raise BadInput("the PLA's allowance depends on the turn; add it, as in --turn 3")
        if self.units or self.militia:
            raise BadInput("say where the PLA's units go, as in --manchuria 2+1 --elsewhere 1+1")
        if self.hq_out.anyone or self.hq_lost.anyone or self.abandoned.anyone:
            raise BadInput("only the KMT has HQs; leave out --hq-out, --hq-lost and --abandoned")
        if self.kmt_factors:
            raise BadInput("list the PLA's earlier units, as in --manchuria-earlier 2+1")
        earlier = (*self.manchuria_earlier, *self.elsewhere_earlier)
        for unit in (*self.manchuria, *self.elsewhere, *earlier):
            named = unit.name not in (None, REBUILT) and not unit.is_gun
            if unit.counter not in _PLA_COUNTERS or named:
                raise BadInput(f"the PLA has no {unit}; list units one by one: 2+1+1:rebuilt")

    def adjudicate(self, referee: Referee) -> ReplacementsOutcome:
        if self.side is Side.PLA and self.turn:
            taken, allowed = _check_pla(referee, self, self.turn)
        else:
            taken, allowed = _check_kmt(referee, self)
        units = sum(map(len, (self.units, self.militia, self.manchuria, self.elsewhere)))
        earlier = self.kmt_factors or factors((*self.manchuria_earlier, *self.elsewhere_earlier))
        left = max(allowed - taken, 0)
        if units and left:
            referee.now("19.3", "{} not taken cannot be saved", counted(left, "factor"))
        return ReplacementsOutcome(taken - earlier if units else left, allowed, units, earlier)


def _check_kmt(referee: Referee, order: Replacements) -> tuple[int | Fraction, int]:
    """The factors taken in the whole turn, and those allowed."""
    units = [*order.units, *order.militia]
    taken = sum(map(kmt_cost, units))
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
        referee.remind("19.1.B", "combat units go to their HQ, or a KMT inland town in its zone")
    if not units or order.units.of(Kind.CP):
        referee.remind("19.1.C", "CP go to any KMT town or city")
    referee.remind("19.1.F", "they may arrive cut off, in a ZOC or overstacked; unstack by moving")
    return taken, KMT_FACTORS


def _check_total(referee: Referee, rule: str, taken: int | Fraction, allowed: int) -> None:
    text = "{} factors this turn are over the limit of {}"
    referee.require(taken <= allowed, rule, text, taken, allowed)


def _check_command(referee: Referee, order: Replacements, command: Zone | None) -> None:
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


def _check_pla(referee: Referee, order: Replacements, turn: int) -> tuple[int | Fraction, int]:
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
    referee.remind("9.4", "place them on markers from earlier turns: {} to each", each)
    referee.remind("19.2.F", "they may arrive in a ZOC or overstacked; unstack by moving")
    return taken, most


def _check_half(referee: Referee, listed: list[Unit], all_turn: list[Unit], most: int) -> None:
    if not (owed := light_units_owed(all_turn)):
        return
    heavy, taken = heavy_factors(all_turn), factors(all_turn)
    if referee.in_game and taken + owed <= most:  # a later line may bring the rest
        text = "2-10s are over half so far, so {} must still come on this turn (19.2.C)"
        referee.warn(text, counted(owed, "more 1-8"))
    elif heavy_factors(listed):
        referee.forbid("19.2.C", "2-10s are over half: {} of the {} factors", heavy, taken)


def markers_needed(referee: Referee, new: int, rebuilt: int) -> tuple[str, int]:
    """With the rule that says so."""
    if referee.ruled(UnitsPerMarker.ANY_TWO):
        return "19.2.E", (new + rebuilt + 1) // 2
    return "9.4.B", max(new, rebuilt)


def _check_markers(referee: Referee, where: str, force: list[Unit], markers: int | None) -> None:
    if markers is None:
        referee.assume("enough markers")
        return
    rebuilt = sum(unit.name == REBUILT for unit in force)
    rule, needed = markers_needed(referee, len(force) - rebuilt, rebuilt)
    units = f"{len(force) - rebuilt} new and {rebuilt} rebuilt units {where}"
    referee.require(
        needed <= markers, rule, "{} need {}, not {}", units, counted(needed, "marker"), markers
    )
