"""Sections 13 and 14: leaders, giving up a zone, and an HQ's return."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import listed, repeated
from chinawar_ccw.terms import GOOD_LEADERS, GOOD_LEADERS_AT_START, LAST_TURN, RESHUFFLES, Zone
from chinawar_ccw.war_zones import Leader, garrison_needed, named


@frozen
class LeadersOutcome:
    leaders: tuple[Leader, ...]

    def __str__(self) -> str:
        good = listed(leader.command.title() for leader in self.leaders if leader.value)
        return f"Assigned, with +1 for {good}" if good else "Assigned, with no +1"


class Leaders(Action[LeadersOutcome]):
    """Check an assignment of leaders: at set-up, in a reshuffle, or to fill a vacancy."""

    examples = (
        "honan=1 manchuria=1",
        "honan=1 peking=1 shansi=1 --turn 4",
        "honan=0 --turn 7 --vacant honan",
    )

    leaders: Input[tuple[Leader, ...]] = argument("each command and its new leader's value")
    turn: int | None = option(
        "the game turn, if not the set-up", default=None, low=1, high=LAST_TURN
    )
    vacant: Input[tuple[Zone, ...]] = option("commands whose leader was eliminated", default=())
    good_lost: int = option("+1 leaders eliminated so far", default=0, low=0, high=GOOD_LEADERS)

    def validate(self) -> None:
        if not self.leaders or repeated(leader.command for leader in self.leaders):
            raise BadInput("name each command once, with its leader's value, as in honan=1")
        if self.vacant and self.turn is None:
            raise BadInput("no leader is lost before the set-up; add the turn, as in --turn 7")

    def adjudicate(self, referee: Referee) -> LeadersOutcome:
        values = {leader.command: leader.value for leader in self.leaders}
        if self.turn is None:
            _check_setup(referee, values)
            values.setdefault(Zone.NINGSIA, 1)
        elif self.turn in RESHUFFLES:
            good, alive = sum(values.values()), GOOD_LEADERS - self.good_lost
            referee.note("14.4.A", "on turn {} any living leader may go to any HQ", self.turn)
            referee.note("19.6.B", "living +1s, with Ma and the newcomer of turn 4: {}", alive)
            referee.require(
                good <= alive, "19.6.B", "{} +1s are more than the {} alive", good, alive
            )
        else:
            self._check_vacancies(referee)
        if len(values) < len(Zone) and self.turn in (None, *RESHUFFLES):
            referee.assume("the other commands have a 0")
        referee.now("14.1.C", "stack each leader with his HQ")
        return LeadersOutcome(tuple(Leader(*pair) for pair in values.items()))

    def _check_vacancies(self, referee: Referee) -> None:
        for leader in self.leaders:
            text = "{} keeps a living leader, except on turns 4 and 10"
            referee.require(leader.command in self.vacant, "14.4.A", text, named(leader.command))
            referee.require(not leader.value, "14.4.B", "between reshuffles a new leader is a 0")
        referee.note("19.6.A", "a spare 0 fills a vacancy; with no spare, the HQ works at 0")


def _check_setup(referee: Referee, values: dict[Zone, int]) -> None:
    good = sum(value for command, value in values.items() if command is not Zone.NINGSIA)
    referee.note("3.2.A", "two +1s may start, besides Ma in Ningsia")
    referee.require(good <= GOOD_LEADERS_AT_START, "3.2.A", "{} +1s besides Ma are over 2", good)
    referee.require(values.get(Zone.NINGSIA, 1), "3.2.B", "Ma, a +1, starts in Ningsia")


@frozen
class AbandonOutcome:
    zone: Zone

    def __str__(self) -> str:
        return f"{self.zone.title()} is abandoned"


class Abandon(Action[AbandonOutcome]):
    """Give up a war zone, and say what its command may then do."""

    examples = ("shansi",)

    zone: Input[Zone] = argument("the zone")
    no_pla: bool = flag("no PLA combat unit or Base Area is in it")
    hq_inside: bool = flag("its HQ is still in it")
    units_inside: int = option("its command's units still in it", default=0, low=0, high=200)

    def adjudicate(self, referee: Referee) -> AbandonOutcome:
        referee.require(not self.no_pla, "13.4.A", "it must hold a PLA combat unit or Base Area")
        referee.require(not self.hq_inside, "13.4.A", "its HQ must leave first")
        referee.require(not self.units_inside, "13.4.A", "all of its command must leave first")
        referee.assume("the HQ and its units are out; a PLA unit or base is in")
        referee.now("13.4.B", "{} may join others' attacks, and use its leader", named(self.zone))
        referee.now("13.4.B", "it stacks with no other, and rebuilds nothing until its HQ is home")
        if garrison_needed(self.zone):
            referee.now("19.5.2", "the zone still needs 3 units, or the PLA earns a Base Area")
        return AbandonOutcome(self.zone)


@frozen
class HqReturnOutcome:
    turn: int | None
    """None if the game ends first."""
    zone: Zone | None

    def __str__(self) -> str:
        if self.turn is None:
            return "The game ends before the HQ can return"
        return f"The HQ may return in the KMT Replacement Phase of turn {self.turn}"


class HqReturn(Action[HqReturnOutcome]):
    """Say when and where an eliminated HQ comes back, and what its loss costs until then."""

    examples = ("5", "5 --zone honan")

    turn: int = argument("the turn in which it was lost", low=1, high=LAST_TURN)
    zone: Input[Zone | None] = option("its command", default=None)

    def adjudicate(self, referee: Referee) -> HqReturnOutcome:
        back = self.turn + 2
        referee.note("13.5.C", "it is out for two turns: {} + 2 = {}", self.turn, back)
        text = "meanwhile {} attacks and defends unit by unit, with no leader"
        referee.now("13.5.D", text, named(self.zone))
        referee.now("19.1.B", "it rebuilds nothing, since units arrive only in their HQ's zone")
        if back > LAST_TURN:
            return HqReturnOutcome(None, self.zone)
        home = self.zone.title() if self.zone else "its home zone"
        referee.now(
            "13.5.C", "by our reading it returns to a KMT town in {}, or waits for one", home
        )
        referee.now("14.2", "its leader is gone for good; a spare 0 takes his place")
        return HqReturnOutcome(back, self.zone)
