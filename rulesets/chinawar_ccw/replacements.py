"""Section 19 as a question: may a side bring on these units?"""

from fractions import Fraction

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import counted, shown
from chinawar_ccw import allowances
from chinawar_ccw.forces import Force, Kind
from chinawar_ccw.terms import BASE_MARKERS, LAST_TURN, Side
from chinawar_ccw.war_zones import Commands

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
        "KMT factors rebuilt earlier this turn", default=0, low=0, high=allowances.KMT_FACTORS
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
            named = unit.name not in (None, allowances.REBUILT) and not unit.is_gun
            if unit.counter not in _PLA_COUNTERS or named:
                raise BadInput(f"the PLA has no {unit}; list units one by one: 2+1+1:rebuilt")

    def adjudicate(self, referee: Referee) -> ReplacementsOutcome:
        if self.side is Side.PLA and self.turn:
            taken, allowed = allowances.pla(referee, self, self.turn)
        else:
            taken, allowed = allowances.kmt(referee, self)
        units = sum(map(len, (self.units, self.militia, self.manchuria, self.elsewhere)))
        earlier = self.kmt_factors or allowances.factors(
            (*self.manchuria_earlier, *self.elsewhere_earlier)
        )
        left = max(allowed - taken, 0)
        if units and left:
            referee.now("19.3", "{} not taken cannot be saved", counted(left, "factor"))
        return ReplacementsOutcome(taken - earlier if units else left, allowed, units, earlier)
