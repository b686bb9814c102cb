"""Battery access (C1.2): a draw from the pile of 18.42, as it now stands."""

from collections.abc import Iterator
from typing import TypeVar

from attrs import frozen

from chinawar.adjudication import Figure, Odds, Referee, flag, option
from chinawar.errors import BadInput
from chinawar.values import Named, counted
from chinawar_asl.artillery import NORMAL_PILE, Observed, Pile, starting_pile
from chinawar_asl.base_game import borrowed
from chinawar_asl.terms import MAX_BLACK, MAX_RED

Outcome = TypeVar("Outcome")


class Chit(Named):
    BLACK = "black"
    RED = "red"


class Battery(Observed[Outcome], kw_only=True):
    battery: str = option("its name, in a game with several", default="", metavar="NAME")
    black: int | None = option("black chits now in the pile", default=None, low=0, high=MAX_BLACK)
    red: int | None = option("red chits now in the pile", default=None, low=0, high=MAX_RED)
    reds_drawn: int | None = option("red chits gone for good", default=None, low=0, high=2)
    pre_registered: bool = flag("it has a Pre-Registered hex, so began with one more black")

    def pile(self, referee: Referee) -> Pile:
        """What was typed, with the rest taken from the starting pile."""
        self.check_oba(referee)
        start = self._start(referee)
        black = start.black if self.black is None else self.black
        if self.pre_registered and self.black is not None:
            referee.assume("the {} black include any for the Pre-Registered hex", black)
        gone = self.reds_drawn
        if gone is None:
            gone = 0 if self.red is None else max(start.red - self.red, 0)
            if self.original is None and not gone:
                referee.assume("no red chit has been drawn (else --reds-drawn 1)")
        pile = Pile(black, start.red - gone if self.red is None else self.red, gone)
        if pile != start or self.original is None:
            referee.note("C1.2", "the pile holds {}, with {} red gone", pile, gone or "no")
        if pile.exhausted:
            referee.refuse("C1.2", "the battery is lost: its second red chit, or its last, is gone")
        return pile

    def _start(self, referee: Referee) -> Pile:
        if self.original is None:
            if self.black is None or self.red is None:
                raise BadInput("say what is in the pile: add --majority, or both --black and --red")
            return NORMAL_PILE
        start = starting_pile(referee, self.original)
        fresh = self.pre_registered and self.black is None
        extra = referee.modify("C1.2", int(fresh), "black for a Pre-Registered hex")
        return start._replace(black=start.black + extra)


def _draw(referee: Referee, pile: Pile, purpose: str) -> Chit:
    cup = [Chit.BLACK.value] * pile.black + [Chit.RED.value] * pile.red
    return Chit(*referee.dice.draw(1, cup, purpose))


def _ask_for_access(referee: Referee, pile: Pile) -> tuple[Chit, Pile]:
    chit = _draw(referee, pile, "battery access")
    borrowed(referee, "OBA rules", "access on", Chit.BLACK)
    if chit is Chit.BLACK:
        referee.note("C1.2", "a black chit: access")
        return chit, pile._replace(black=pile.black - 1)
    referee.note("C1.2", "the {} red chit: no access", "second" if pile.reds_drawn else "first")
    return chit, pile._replace(red=pile.red - 1, reds_drawn=pile.reds_drawn + 1)


@frozen
class BatteryAccessOutcome:
    """`black`, `red` and `reds_drawn` are the pile afterwards."""

    access: bool
    chit: Chit | None
    extra_chit: Chit | None
    black: int
    red: int
    reds_drawn: int
    exhausted: bool

    def __str__(self) -> str:
        if self.access:
            return "Access"
        return "No access, for the rest of the scenario" if self.exhausted else "No access"


class BatteryAccess(Battery[BatteryAccessOutcome]):
    """Draw for battery access. The odds also say how many missions the pile has left."""

    examples = ("gmd --majority 537", "red --black 3 --red 2", "gmd --majority 447 --extra")
    dice_order = "none, but a chit, then any extra one; name those drawn with --drawn black,red"

    extra: bool = flag("enemy units are in or by the target hex, and the observer Knows none")
    has_access: bool = flag("it has access already, and makes only that extra draw")

    def adjudicate(self, referee: Referee) -> BatteryAccessOutcome:
        pile, chit, extra = self.pile(referee), None, None
        referee.assume("radio contact")
        if not self.has_access:
            chit, pile = _ask_for_access(referee, pile)
        if chit is not Chit.RED and (self.extra or self.has_access) and not pile.exhausted:
            extra = _draw(referee, pile, "extra draw")
            referee.note("C1.2", "the extra chit is {}, and goes back into the pile", extra)
        access = Chit.RED not in (chit, extra)
        if not access:
            referee.now("C1.2", "remove its AR, SR or FFE; contact is kept")
        if not (pile.exhausted or referee.in_game):
            referee.now("C1.2", "next time: --black {} --red {} --reds-drawn {}", *pile)
        return BatteryAccessOutcome(access, chit, extra, *pile, pile.exhausted)

    def outlook(self, odds: Odds[BatteryAccessOutcome]) -> Iterator[Figure]:
        yield Figure.table("This draw", odds.by(str))
        if not self.has_access:
            # Any outcome, with its chit put back, is the pile that was drawn from.
            after = next(iter(odds))
            red = after.chit is Chit.RED
            whole = FireMissions(
                self.army,
                black=after.black + (not red),
                red=after.red + red,
                reds_drawn=after.reds_drawn - red,
            )
            yield from whole.outlook(whole.odds())


@frozen
class FireMissionsOutcome:
    """`black`, `red` and `reds_drawn` are the pile afterwards."""

    missions: int
    black: int
    red: int
    reds_drawn: int
    exhausted: bool

    def __str__(self) -> str:
        return counted(self.missions, "mission") + ", and the battery is lost" * self.exhausted


class FireMissions(Battery[FireMissionsOutcome]):
    """Draw until the battery is lost, and count its missions. Mostly for --odds."""

    examples = ("gmd --majority 337", "gmd --black 4 --red 1 --draws 3")
    dice_order = "none, but a chit for each draw; name those drawn with --drawn black,red"

    draws: int | None = option("stop after so many", default=None, low=1, high=MAX_BLACK + MAX_RED)

    def adjudicate(self, referee: Referee) -> FireMissionsOutcome:
        before = self.pile(referee)
        after = referee.repeat(self.draws or before.black + before.red, _draw_again, before)
        return FireMissionsOutcome(before.black - after.black, *after, after.exhausted)

    def outlook(self, odds: Odds[FireMissionsOutcome]) -> Iterator[Figure]:
        missions = odds.by(lambda outcome: outcome.missions)
        yield Figure.at_least("Missions from this pile, before any extra draws", missions)
        yield Figure.average("Missions on average", odds.mean(lambda outcome: outcome.missions))


def _draw_again(referee: Referee, pile: Pile) -> Pile:
    return pile if pile.exhausted else _ask_for_access(referee, pile)[1]
