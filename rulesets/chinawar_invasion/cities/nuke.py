"""Optional rule 15.5: nuclear strikes."""

from collections.abc import Iterator
from functools import partial

from attrs import frozen

from chinawar.adjudication import Action, Figure, Odds, Referee, argument, flag, option
from chinawar.values import counted
from chinawar_invasion.cities import penalties
from chinawar_invasion.rulings import NuclearWeapons
from chinawar_invasion.terms import Worth


@frozen
class NukeOutcome:
    eliminated: int
    left: int
    strikes: int
    points: int
    penalty: int
    """What is added to every de-Communizing roll from now on."""

    def __str__(self) -> str:
        return f"{counted(self.eliminated, 'CCF unit')} eliminated: {self.points} VP"


class Nuke(Action[NukeOutcome]):
    """Strike a hex with a nuclear weapon.

    The rule is optional: turn it on with --ruling nuclear-weapons=on.
    """

    examples = ("3 --ruling nuclear-weapons=on", "5 --strikes 2 --after-nuke")
    dice_order = "one for each strike; none if the hex is empty"
    thrower = "the UN"
    usual_options = "strikes in-city"

    units: int = argument("the CCF units in the hex", low=0, high=30)
    strikes: int = option(
        "strike until the hex is empty, up to so many times", default=1, low=1, high=10
    )
    in_city: bool = flag("the hex holds a city")
    in_ruins: bool = flag("its city has been razed")
    un_held: bool = flag("the hex holds US or KMT units")
    after_razing: bool = flag("some city has been razed in this game")
    after_nuke: bool = flag("a nuclear weapon has been used in this game")
    after_rolls: bool = flag("this turn's de-Communizing has begun")

    def adjudicate(self, referee: Referee) -> NukeOutcome:
        self._check(referee)
        left, strikes = referee.repeat(self.strikes, _strike, (self.units, 0))
        referee.note("4.0", "-1 VP for each strike")
        if left:
            referee.now("15.5", "the CCF picks which go, untried ones unseen, and keeps {}", left)
        elif self.units:
            referee.now("15.5", "remove every CCF unit from the hex")
        penalty = penalties.total(referee, razed=self.after_razing or self.in_ruins, nuked=True)
        penalties.announce(referee, penalty)
        return NukeOutcome(self.units - left, left, strikes, Worth.NUKE * strikes, penalty)

    def _check(self, referee: Referee) -> None:
        if self.after_nuke:
            referee.adopt(NuclearWeapons.ON)
        if referee.ruled(NuclearWeapons.OFF):
            for_good = "game set rulings.nuclear-weapons on --reason agreed"
            cure = f", or for the whole game `{for_good}`" if referee.in_game else ""
            text = "the rule is optional; to play it add --ruling nuclear-weapons=on{}"
            referee.forbid("15.5", text, cure)
        referee.require(self.in_ruins or not self.in_city, "15.5", "a city's hex may not be struck")
        referee.require(not self.un_held, "15.5", "a hex with UN units may not be struck")
        referee.require(not self.after_rolls, "15.5", "too late: de-Communizing has begun")
        if self.in_ruins:
            referee.note("15.2", "a razed city is no city, so its hex may be struck")
        else:
            referee.assume("no city in the hex")
        referee.assume("no de-Communizing yet this turn")

    def outlook(self, odds: Odds[NukeOutcome]) -> Iterator[Figure]:
        eliminated = odds.by(lambda outcome: outcome.eliminated)
        yield Figure.table("Units eliminated", dict(sorted(eliminated.items())))
        yield Figure.chance("The hex is cleared", odds.chance(lambda outcome: not outcome.left))
        yield Figure.average("VP on average", odds.mean(lambda outcome: outcome.points))


def _strike(referee: Referee, state: tuple[int, int]) -> tuple[int, int]:
    """The units left and the strikes made, after one more if it is needed."""
    units, strikes = state
    if not units:
        return 0, strikes or 1  # a strike on an empty hex is still paid for
    eliminated = referee.dice.band(1, partial(min, units), "nuclear strike")
    present = counted(units, "unit")
    referee.note("15.5", "roll {} against {}: {} lost", referee.dice.last, present, eliminated)
    return units - eliminated, strikes + 1
