"""Section 4's arithmetic, for `score` and for a saved game's running score."""

from typing import NamedTuple

from chinawar.tables import Bands
from chinawar.values import counted
from chinawar_invasion.cities import Cities
from chinawar_invasion.terms import Level, Worth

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
        lines = [
            *((city.points, f"{city} de-Communized") for city in great),
            (Worth.CITY * len(others), f"{', '.join(others)} de-Communized"),
            (Worth.EXIT * self.exited, f"{counted(self.exited, 'unit')} exited north"),
            (Worth.KMT_UNIT * self.kmt, f"{counted(self.kmt, 'KMT unit')} on the mainland"),
            (Worth.RAZING * self.razed, f"{counted(self.razed, 'city', 'cities')} razed"),
            (
                Worth.INCREMENT * self.diverted,
                f"{counted(self.diverted, 'increment')} diverted from Korea",
            ),
            (Worth.US_STEP * self.us_steps, f"{counted(self.us_steps, 'US step')} lost"),
            (Worth.NUKE * self.nukes, counted(self.nukes, "nuclear strike")),
        ]
        return [(points, what) for points, what in lines if points]
