"""Actions that tell a saved game of something done on the board."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument
from chinawar.values import Named, counted
from chinawar_ccw.terms import Zone
from chinawar_ccw.war_zones import HOMEBOUND, check_garrison_base

MAX_SPENT = 20


def _mind_the_game(referee: Referee) -> None:
    if not referee.in_game:
        referee.warn("there is no saved game to remember this; add --game FILE")


@frozen
class RelieveOutcome:
    name: str

    def __str__(self) -> str:
        return f"{self.name} is no longer isolated"


class Relieve(Action[RelieveOutcome]):
    """Stop the clock of a unit that has a supply route again, or that has left the map."""

    examples = ("Tsinan",)

    name: str = argument("the --name that `isolation` gave it")

    def adjudicate(self, referee: Referee) -> RelieveOutcome:
        _mind_the_game(referee)
        referee.note("11.3.B", "its clock stops; if it is cut off again, a new one starts")
        referee.assume("the route is still open when this player-turn ends")
        return RelieveOutcome(self.name)


@frozen
class SpendSupplyOutcome:
    spent: int

    def __str__(self) -> str:
        return f"{counted(self.spent, 'supply unit')} will return next turn"


class SpendSupply(Action[SpendSupplyOutcome]):
    """Record supply units that built fortresses or were destroyed.

    `attack` and `airlift` record what they use themselves.
    """

    examples = ("", "2")

    count: int = argument("how many", default=1, low=1, high=MAX_SPENT)

    def adjudicate(self, referee: Referee) -> SpendSupplyOutcome:
        _mind_the_game(referee)
        referee.note("12.1.B", "spent units come back in the next KMT Replacement Phase")
        referee.assume("not Ningsia's own")
        return SpendSupplyOutcome(self.count)


@frozen
class NewBaseOutcome:
    zone: Zone | None

    def __str__(self) -> str:
        return "A Base Area is placed" + (f" in {self.zone.title()}" if self.zone else "")


class NewBase(Action[NewBaseOutcome]):
    """Record that the PLA has placed a Base Area marker that was due."""

    examples = ("", "honan")

    zone: Input[Zone | None] = argument("the zone, if its weak garrison earned it", default=None)

    def adjudicate(self, referee: Referee) -> NewBaseOutcome:
        _mind_the_game(referee)
        if self.zone:
            check_garrison_base(referee, self.zone)
        where = "in that zone" if self.zone else "on or beside a supplied PLA unit"
        referee.assume("it is {}", where)
        referee.note("19.5.1.B", "it defends at once, and takes units from next turn")
        return NewBaseOutcome(self.zone)


class Whereabouts(Named):
    HOME = "home"
    OUT = "out", "away"
    WAITING = "waiting", "waits"


@frozen
class HqOutcome:
    zone: Zone
    where: Whereabouts

    def __str__(self) -> str:
        where = "out of its zone" if self.where is Whereabouts.OUT else self.where
        return f"The {self.zone.title()} HQ is {where}"


class Hq(Action[HqOutcome]):
    """Record that an HQ is in its home zone, out of it, or waiting for a town to return to.

    `hq-return --zone` records that one is lost.
    """

    examples = ("shansi out", "shansi home", "honan waiting")

    zone: Input[Zone] = argument("its command")
    where: Input[Whereabouts] = argument("where it is")

    def adjudicate(self, referee: Referee) -> HqOutcome:
        _mind_the_game(referee)
        if self.where is Whereabouts.WAITING:
            referee.note("13.5.C", "it stays off the map, and may return next turn")
        elif self.where is Whereabouts.HOME:
            referee.note("13.9.C", "its command may rebuild, and its zone is not abandoned")
        elif self.zone in HOMEBOUND:
            referee.note("13.9.A", "its command rebuilds nothing until it is home")
        elif self.zone is Zone.PEKING:
            referee.note("13.9.B", "no militia is rebuilt until it is home")
        else:
            referee.note("13.9", "leaving home does not stop this command from rebuilding")
        return HqOutcome(self.zone, self.where)
