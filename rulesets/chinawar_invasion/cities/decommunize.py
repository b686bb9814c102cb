"""Rule 15.1: KMT units win cities over."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Self

from attrs import evolve, frozen

from chinawar import places
from chinawar.adjudication import Action, Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import Notation, closest, counted, listed, parse_whole
from chinawar_invasion.cities import penalties
from chinawar_invasion.cities.names import (
    Cities,
    City,
    check_list,
    check_lists,
    check_spelling,
    respect_neutrality,
    with_names_whole,
)
from chinawar_invasion.rulings import GarrisonBlocksConversion
from chinawar_invasion.terms import LAST_TURN, Army

FIRST_TURN = 2
REACH = 2
MAX_DISTANCE = 99
_NO_CITIES = {
    "adjacent": "--distance 1",
    "inside": "--distance 0",
    **dict.fromkeys(("razing", "razed"), "--after-razing"),
    **dict.fromkeys(("nuke", "nuclear"), "--after-nuke"),
    **dict.fromkeys(("last", "step"), "--last-step"),
    **dict.fromkeys(("hex", "hexes"), "--distance"),
    **{word: f"--{word}" for word in ("distance", "sacrifice", "garrison", "within", "last-step")},
}
"""Any name is taken for a city's, so a slip for one of these would score."""


@frozen
class Target(Notation):
    """A city, perhaps with a distance of its own, as in amoy:2."""

    city: City
    distance: int | None = None

    examples = ("shanghai", "amoy:2", "foochow:0", "macao")

    @classmethod
    def parse(cls, text: str) -> Self:
        if "," in text:
            raise BadInput("one attempt is at one city; make one for each")
        name, colon, hexes = text.partition(":")
        distance = parse_whole(hexes) if colon else None
        if distance is not None and not 0 <= distance <= MAX_DISTANCE:
            raise BadInput(f"a distance is 0 to {MAX_DISTANCE} hexes, not {distance}")
        return cls(City.parse(name.strip()), distance)

    def __str__(self) -> str:
        return f"{self.city}" if self.distance is None else f"{self.city}:{self.distance}"


@frozen
class DecommunizeOutcome:
    city: City
    penalty: int
    needs: int | None
    """The highest face that succeeds: 0 if none does, and None for a sacrifice."""
    success: bool = False
    points: int = 0
    attempts: int = 1
    sacrificed: bool = False
    unit_lost: bool = False

    def __str__(self) -> str:
        if self.success:
            return f"{self.city} is de-Communized: +{self.points} VP"
        why = ": no roll can succeed" if self.needs == 0 else ""
        return f"{self.city} stays Communist{why}"


class Decommunize(Action[DecommunizeOutcome]):
    """Try to win a city over to the KMT.

    Name several cities to try each in turn. One that is not at --distance takes its own, as in
    amoy:2. Razing and nuclear strikes come first in the phase.
    """

    examples = (
        "shanghai --distance 1",
        "amoy:0 foochow:2 --after-razing --turn 3",
        "canton --sacrifice",
        "nanking --distance 2 --within 3",
    )
    dice_order = "one for each city; none for a sacrifice, or if no roll can succeed"
    thrower = "the KMT"
    usual_options = "distance after-razing after-nuke sacrifice garrison"
    bare_options = "distance"

    city: Input[Target] = argument("the city, or several", each=True)
    distance: int | None = option(
        "hexes from the nearest KMT unit, 0 if it is inside", default=None, low=0, high=MAX_DISTANCE
    )
    turn: int | None = option("the game turn", default=None, low=1, high=LAST_TURN)
    after_razing: bool = flag("some city has been razed in this game")
    after_nuke: bool = flag("a nuclear weapon has been used in this game")
    sacrifice: bool = flag("a KMT unit in the city gives up a step, in place of the roll")
    last_step: bool = flag("the step given up is the unit's last")
    within: int = option("keep trying for up to so many turns", default=1, low=1, high=LAST_TURN)
    garrison: bool = flag("CCF units are in the city")
    by: Input[Army] = option("whose unit tries", default=Army.KMT)
    tried: Input[Cities] = option("cities already tried this turn", default=())
    converted: Input[Cities] = option("the de-Communized cities, by name", default=())
    ruins: Input[Cities] = option("the razed cities, by name", default=())

    @classmethod
    def in_longhand(cls, words: list[str], warn: Callable[[str], object]) -> list[str]:
        names = with_names_whole(words)
        for pair in pairwise(names):
            if all(name.isalpha() and name not in places.CITIES for name in pair):
                warn(f"{listed(pair)} are taken as two cities; if they are one, {'-'.join(pair)}")
        return names

    @property
    def hexes(self) -> int:
        """A sacrifice is made inside the city, so it needs no distance."""
        return (self.distance or 0) if self.city.distance is None else self.city.distance

    @property
    def turns_left(self) -> int:
        return LAST_TURN + 1 - max(self.turn or FIRST_TURN, FIRST_TURN)

    def validate(self) -> None:
        check_lists(tried=self.tried, converted=self.converted, ruins=self.ruins)
        if self.distance is None and self.city.distance is None and not self.sacrifice:
            raise BadInput(f"how far is the KMT from {self.city}? Add --distance 0, 1 or 2")
        if self.last_step and not self.sacrifice:
            raise BadInput("--last-step describes a sacrifice; add --sacrifice, or leave it out")
        if self.sacrifice and self.within > 1:
            raise BadInput("a sacrifice succeeds at once; leave out --within")
        if self.garrison and self.hexes == 0:
            raise BadInput("the KMT and a garrison cannot both be inside; correct the distance")

    @classmethod
    def validate_together(cls, actions: Sequence[Self]) -> None:
        """The attempts of one line, which are all made in one turn."""
        check_list("CITY", (action.city.city for action in actions))
        for name in (action.city.city.name for action in actions if actions[1:]):
            if name not in places.CITIES and (near := closest(name, _NO_CITIES, cutoff=0.8)):
                raise BadInput(f"{name} is hardly a city; did you mean {_NO_CITIES[near[0]]}?")

    def adjudicate(self, referee: Referee) -> DecommunizeOutcome:
        city = self.city.city
        self._check(referee, city)
        razed = self.after_razing or bool(self.ruins)
        penalty = penalties.total(referee, razed=razed, nuked=self.after_nuke)
        if self.sacrifice:
            outcome = self._give_up_step(referee, DecommunizeOutcome(city, penalty, None))
        else:
            needs = self._needs(referee, razed)
            outcome = self._roll(referee, DecommunizeOutcome(city, penalty, needs), needs)
        if not outcome.success:
            return outcome
        referee.now("15.1", "put a coin on {}; the CCF can never win it back", city)
        referee.remind("15.1", "it gives the CCF supply, entry and air bases only while occupied")
        return evolve(outcome, points=city.points)

    def _check(self, referee: Referee, city: City) -> None:
        check_spelling(referee, city, *self.tried, *self.converted, *self.ruins)
        respect_neutrality(referee, city)
        referee.require(self.turn != 1, "15.1", "attempts begin on turn {}", FIRST_TURN)
        referee.require(self.by is Army.KMT, "15.1", "only a KMT unit may try")
        referee.require(
            self.hexes <= REACH, "15.1", "{} hexes is too far; 2 is the most", self.hexes
        )
        if self.sacrifice:
            referee.require(self.hexes == 0, "15.1", "only a unit in the city can give up a step")
        referee.require(city not in self.tried, "15.1", "{} has had this turn's attempt", city)
        referee.require(city not in self.converted, "15.1", "{} is de-Communized already", city)
        referee.require(city not in self.ruins, "15.2", "{} was razed, and is a city no more", city)
        if self.garrison and referee.ruled(GarrisonBlocksConversion.YES):
            referee.forbid("15.1", "the CCF units in {} block the attempt", city)
        if self.turn is None and not referee.in_game:  # a game warns if it is at turn 1
            referee.assume("turn 2 or later")
        referee.assume("its first attempt this turn")

    def _give_up_step(self, referee: Referee, attempt: DecommunizeOutcome) -> DecommunizeOutcome:
        referee.note("15.1", "a sacrificed step always succeeds, whatever the penalties")
        if self.last_step:
            referee.now("15.1", "remove the unit for good; it scores no VP at the end")
        else:
            referee.now("15.1", "take a step from the unit; it can never be replaced")
        return evolve(attempt, success=True, sacrificed=True, unit_lost=self.last_step)

    def _needs(self, referee: Referee, razed: bool) -> int:
        highest = penalties.NEAR if self.hexes <= 1 else penalties.FAR
        where = {0: "in the city", 1: "adjacent"}.get(self.hexes, f"{self.hexes} hexes away")
        referee.note("15.1", "{}: 1-{} succeeds", where, highest)
        if razed:
            highest -= referee.modify("15.2", penalties.RAZING, "to the roll: a city was razed")
        if self.after_nuke:
            highest -= referee.modify("15.5", penalties.NUCLEAR, "to the roll: a nuke was used")
        return max(highest, 0)

    def _roll(
        self, referee: Referee, attempt: DecommunizeOutcome, needs: int
    ) -> DecommunizeOutcome:
        if not needs:
            referee.note("15.1", "even a 1 becomes {}, so no die is rolled", 1 + attempt.penalty)
            referee.now("15.1", "a KMT unit in the city can still take it, with --sacrifice")
            return attempt
        attempts = min(self.within, self.turns_left)
        if attempts < self.within:
            referee.note("4.0", "the game has time for only {}", counted(attempts, "attempt"))
        for number in range(1, attempts + 1):
            success = referee.dice.passes(1, range(1, needs + 1), f"attempt on {attempt.city}")
            wanted = penalties.winning_rolls(needs)
            referee.note("15.1", "roll {}, needing {} on the die", referee.dice.last, wanted)
            if success:
                return evolve(attempt, success=True, attempts=number)
        referee.now("15.1", "no further attempt on it this turn, not even a sacrifice")
        return evolve(attempt, attempts=attempts)

    def outlook(self, odds: Odds[DecommunizeOutcome]) -> Iterator[Figure]:
        now = odds.chance(lambda outcome: outcome.success and outcome.attempts == 1)
        chances = {"this turn": now}
        last = min(self.within, self.turns_left) if self.within > 1 else self.turns_left
        if 0 < now < 1:
            chances |= {f"within {n} turns": 1 - (1 - now) ** n for n in range(2, last + 1)}
        yield Figure.table(f"Chance of de-Communizing {self.city.city}", chances)
