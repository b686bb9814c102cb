"""Section 4: the UN's victory points, and what they amount to."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, option
from chinawar.errors import BadInput
from chinawar.tables import Bands
from chinawar.values import counted, signed
from chinawar_invasion.cities.names import Cities, check_lists, check_spelling, respect_neutrality
from chinawar_invasion.rulings import NuclearWeapons
from chinawar_invasion.terms import (
    KMT_UNITS,
    LAST_TURN,
    MAX_COUNT,
    UN_UNITS,
    US_STEPS,
    US_UNITS,
    Level,
    Worth,
    us_steps_by,
)

LOWEST = {Level.DRAW: 1, Level.OPERATIONAL: 10, Level.MAJOR: 21}

_LEVEL = Bands({0: Level.DEFEAT} | {points: level for level, points in LOWEST.items()})


class Tally(NamedTuple):
    cities: Cities
    exited: int
    kmt: int
    razed: int
    diverted: int
    us_steps: int
    nukes: int

    @property
    def points(self) -> int:
        return sum(points for points, _ in self.lines())

    @property
    def level(self) -> Level:
        return _LEVEL(self.points)

    def lines(self) -> list[tuple[int, str]]:
        """Each thing that scores, after its points."""
        great = [city for city in self.cities if city.points > Worth.CITY]
        others = [city.name for city in self.cities if city not in great]
        increments = counted(self.diverted, "increment")
        lines = [
            *((city.points, f"{city} de-Communized") for city in great),
            (Worth.CITY * len(others), f"{', '.join(others)} de-Communized"),
            (Worth.EXIT * self.exited, f"{counted(self.exited, 'unit')} exited north"),
            (Worth.KMT_UNIT * self.kmt, f"{counted(self.kmt, 'KMT unit')} on the mainland"),
            (Worth.RAZING * self.razed, f"{counted(self.razed, 'city', 'cities')} razed"),
            (Worth.INCREMENT * self.diverted, f"{increments} diverted from Korea"),
            (Worth.US_STEP * self.us_steps, f"{counted(self.us_steps, 'US step')} lost"),
            (Worth.NUKE * self.nukes, counted(self.nukes, "nuclear strike")),
        ]
        return [(points, what) for points, what in lines if points]


@frozen
class ScoreOutcome:
    points: int
    level: Level
    next_level: Level | None
    to_next: int | None

    def __str__(self) -> str:
        gap = f"; {self.to_next} more for {self.next_level.label}" if self.next_level else ""
        return f"{self.points} VP: {self.level.label}{gap}"


class Score(Action[ScoreOutcome]):
    """Add up the UN's victory points."""

    examples = (
        "--cities shanghai,foochow --kmt 6 --us-steps 4",
        "--exited 1 --razed 2 --diverted 3 --nukes 1",
    )
    usual_options = "cities exited kmt razed diverted us-steps nukes"

    cities: Input[Cities] = option(
        "the de-Communized cities by name, whoever is in them", default=()
    )
    exited: int = option(
        "UN units that left the north edge in supply", default=0, low=0, high=UN_UNITS
    )
    kmt: int | None = option("how many KMT units are on the mainland", default=None, low=0, high=99)
    razed: int = option("cities razed", default=0, low=0, high=99)
    diverted: int = option("increments diverted from Korea", default=0, low=0, high=MAX_COUNT)
    us_steps: int = option("US steps lost, replaced or not", default=0, low=0, high=99)
    nukes: int = option("nuclear strikes", default=0, low=0, high=MAX_COUNT)
    ruins: Input[Cities] = option("the razed cities by name, in place of --razed", default=())
    turn: int = option("the turn reached", default=LAST_TURN, low=1, high=LAST_TURN)

    @classmethod
    def idle_options(cls, answers: Mapping[str, Any]) -> str:
        return "razed" if answers["ruins"] else ""

    @property
    def cities_razed(self) -> int:
        return self.razed or len(self.ruins)

    @property
    def ashore(self) -> int:
        """`kmt` may be None so that a game can tell that nobody has counted."""
        return self.kmt or 0

    def validate(self) -> None:
        check_lists(cities=self.cities, ruins=self.ruins)
        if self.ashore > KMT_UNITS:
            raise BadInput(f"--kmt: the KMT has only {KMT_UNITS} units, not {self.kmt}")
        us_exited = max(self.exited + self.ashore - KMT_UNITS, 0)
        if us_exited > US_UNITS:
            raise BadInput(
                f"the UN has only {KMT_UNITS} KMT and {US_UNITS} US units, and one that exited is "
                "not on the mainland; lower --kmt or --exited"
            )
        if self.us_steps > (most := us_steps_by(self.turn) - us_exited):
            survivors = f", less {us_exited} that must have exited" if us_exited else ""
            raise BadInput(
                f"--us-steps: the US can lose at most {most} steps by turn {self.turn}: "
                f"{US_STEPS} and {counted(self.turn - 1, 'replacement')}{survivors}"
            )
        if self.cities_razed < len(self.ruins):
            raise BadInput("--ruins names more cities than --razed counts; leave out --razed")
        if self.cities_razed > 2 * self.turn:
            raise BadInput(
                f"--razed: the B-29s and the Fleet each raze one city a turn, so at most "
                f"{2 * self.turn} by turn {self.turn}"
            )

    def adjudicate(self, referee: Referee) -> ScoreOutcome:
        self._check_cities(referee)
        if self.nukes:
            referee.adopt(NuclearWeapons.ON)
        tally = Tally(
            cities=self.cities,
            exited=self.exited,
            kmt=self.ashore,
            razed=self.cities_razed,
            diverted=self.diverted,
            us_steps=self.us_steps,
            nukes=self.nukes,
        )
        for worth, what in tally.lines():
            referee.note("4.0", "{}  {}", signed(worth).rjust(3), what)
        next_level = next((level for level, low in LOWEST.items() if tally.points < low), None)
        to_next = LOWEST[next_level] - tally.points if next_level else None
        return ScoreOutcome(tally.points, tally.level, next_level, to_next)

    def _check_cities(self, referee: Referee) -> None:
        check_spelling(referee, *self.cities, *self.ruins)
        for city in (*self.cities, *self.ruins):
            respect_neutrality(referee, city)
        for city in self.cities:
            referee.require(city not in self.ruins, "15.2", "{} cannot score both ways", city)
        referee.require(self.turn > 1 or not self.cities, "15.1", "no city converts on turn 1")
