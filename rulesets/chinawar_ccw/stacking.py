"""Section 6 as a question: may these units share a hex?"""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar_ccw import stacks
from chinawar_ccw.forces import Force, Kind
from chinawar_ccw.terms import LAST_TURN, Side
from chinawar_ccw.war_zones import Commands
from chinawar_ccw.warfare import is_conventional


@frozen
class StackLimitOutcome:
    units: int
    limit: int | None
    """None if there is none."""

    def __str__(self) -> str:
        if self.limit is None:
            return "The hex may hold any number of units"
        if not self.units:
            return f"The hex may hold {self.limit} units"
        return f"The stack fills {self.units} of {self.limit} places"


class StackLimit(Action[StackLimitOutcome]):
    """Give a hex's stacking limit, or check a stack against it."""

    examples = ("kmt 4:honan+cp+hq", "kmt 4:honan+3:peking+2:shansi --fortress", "pla --turn 12")

    side: Input[Side] = argument("whose units")
    units: Input[Force] = argument("the units in the hex", default="none")
    fortress: bool = flag("the hex is a KMT fortress")
    hq_away: Input[Commands] = option("commands whose HQ is in another zone, or all", default=())
    hq_retreated: Input[Commands] = option(
        "those whose HQ was driven there in this player-turn, or all", default=()
    )
    conventional: bool = flag("the PLA has changed to Conventional Warfare")
    turn: int | None = option("the game turn", default=None, low=1, high=LAST_TURN)

    def validate(self) -> None:
        self.units.check_side(self.side)
        if self.side is Side.PLA and (self.hq_away.anyone or self.hq_retreated.anyone):
            raise BadInput("only the KMT has HQs; leave out --hq-away and --hq-retreated")
        if (self.hq_away.zones or self.hq_retreated.zones) and None in self.units.commands:
            raise BadInput("say whose the units are, as in 4:honan, or use `all` for a command")

    def adjudicate(self, referee: Referee) -> StackLimitOutcome:
        kmt, units = self.side is Side.KMT, self.units.units
        referee.require(kmt or not self.fortress, "10.0.A", "only the KMT holds fortresses")
        conventional = not kmt and is_conventional(referee, self.conventional, self.turn)
        rule, most = stacks.limit(referee, self.side, self.fortress, conventional)
        what = "combat units or CP" if kmt else "units"
        referee.note(rule, "{} {} to this hex", most or "any number of", what)
        faults = list(stacks.too_many(units, rule, most))
        if self.units.of(Kind.HQ, Kind.SUPPLY):
            referee.note("6.1.B", "HQs, leaders and supply take no place")
        excused = [command for command in self.units.commands if command in self.hq_retreated]
        away = [command for command in self.units.commands if command in self.hq_away]
        if excused:
            referee.note("13.8", "an HQ's retreat breaks up no stack until the next turn")
        if kmt and not self.fortress:
            faults += stacks.ill_matched(units, any(command not in excused for command in away))
            troops = self.units.of(Kind.COMBAT)
            if len(troops) > 1 and not all(unit.command for unit in troops):
                referee.assume("one command")
            if len(troops) > 1 and not (away or excused):
                referee.assume("its HQ in the zone")
        for fault in faults:
            referee.forbid(*fault)
        return StackLimitOutcome(len(self.units.fighters), most)
