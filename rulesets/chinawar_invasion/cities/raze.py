"""Rules 15.2 and 15.3: the B-29s or the 7th Fleet destroy a city."""

from collections.abc import Callable

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.tables import Origin
from chinawar_invasion.cities import penalties
from chinawar_invasion.cities.names import (
    Cities,
    City,
    check_lists,
    check_spelling,
    respect_neutrality,
    row_of,
    with_names_whole,
)
from chinawar_invasion.tables import CITIES, COASTAL
from chinawar_invasion.terms import ONE_MISSION, Bombardment, Worth


@frozen
class RazeOutcome:
    city: City
    by: Bombardment
    points: int
    penalty: int
    """What is added to every de-Communizing roll from now on."""
    gunfire: bool
    """Whether US units still have naval gunfire in this game-turn."""

    def __str__(self) -> str:
        return f"{self.city} is razed: +{self.points} VP"


class Raze(Action[RazeOutcome]):
    """Destroy a Communist city with the B-29s or the 7th Fleet."""

    examples = ("b29 hankow", "fleet amoy --coastal --after-razing", "fleet shanghai")
    usual_options = "coastal inland after-razing"

    by: Input[Bombardment] = argument("what destroys it")
    city: Input[City] = argument("the city")
    coastal: bool = flag("the city is in a coastal hex")
    inland: bool = flag("the city is not in a coastal hex")
    after_razing: bool = flag("some city has been razed in this game")
    after_nuke: bool = flag("a nuclear weapon has been used in this game")
    after_rolls: bool = flag("this turn's de-Communizing has begun")
    bombers_used: bool = flag("the B-29s have bombed or given ground support this turn")
    fleet_razed: bool = flag("the Fleet has razed a city this turn")
    converted: Input[Cities] = option("the de-Communized cities, by name", default=())
    ruins: Input[Cities] = option("the razed cities, by name", default=())

    @classmethod
    def in_longhand(cls, words: list[str], warn: Callable[[str], object]) -> list[str]:
        return with_names_whole(words)

    def validate(self) -> None:
        check_lists(converted=self.converted, ruins=self.ruins)
        if self.coastal and self.inland:
            raise BadInput("a city is either --coastal or --inland; keep one")

    def adjudicate(self, referee: Referee) -> RazeOutcome:
        city, rule, fleet = self.city, self.by.rule, self.by is Bombardment.FLEET
        self._check(referee, city, rule)
        if fleet:
            referee.require(not self.fleet_razed, "15.3", "the Fleet razes only one city a turn")
            self._check_coast(referee)
        else:
            referee.require(not self.bombers_used, "15.2", ONE_MISSION)

        referee.note(rule, "no roll is needed; by our reading, units there are unharmed")
        if city.points > Worth.RAZING:
            referee.note("4.0", "the {} VP for de-Communizing it are forfeit", city.points)
        if self.after_razing or self.ruins or self.fleet_razed:
            referee.note("15.2", "only the first city razed adds to the rolls")
        penalty = penalties.total(referee, razed=True, nuked=self.after_nuke)
        referee.now(rule, "put a blank marker on it: no city terrain, supply or entry there")
        penalties.announce(referee, penalty)
        if fleet:
            referee.now("15.3", "no naval gunfire this turn, in attack or defense")
            referee.remind("15.3", "by our reading, that includes the Communist half of the turn")
        else:
            referee.remind(
                "15.2", "by our reading, the B-29s give no ground support this game-turn"
            )
        gunfire = not (fleet or self.fleet_razed)
        return RazeOutcome(city, self.by, Worth.RAZING, penalty, gunfire)

    def _check(self, referee: Referee, city: City, rule: str) -> None:
        check_spelling(referee, city, *self.converted, *self.ruins)
        respect_neutrality(referee, city)
        referee.require(city not in self.ruins, rule, "{} has been razed already", city)
        referee.require(city not in self.converted, rule, "{} is no longer Communist", city)
        referee.require(not self.after_rolls, rule, "too late: de-Communizing has begun this turn")
        referee.assume("a Communist city")
        referee.assume("no de-Communizing yet this turn")

    def _check_coast(self, referee: Referee) -> None:
        """The flags outrank the list of cities."""
        inland = self.inland
        if not (self.coastal or self.inland):
            sheet, row = referee.sheet(CITIES), row_of(referee, self.city)
            if row is None or (coastal := sheet.get(row, COASTAL)) is None:
                referee.assume("in a coastal hex")
            elif not coastal and sheet.source(row, COASTAL) is Origin.STAND_IN:
                referee.warn("we guess that {} is inland, out of the Fleet's reach", self.city)
            else:
                inland = not coastal
        referee.require(not inland, "15.3", "the Fleet can reach only a coastal city")
