"""Cities by name. We lack the base game's map, so any name is accepted."""

import re
from collections.abc import Iterable
from string import capwords
from typing import Self

from attrs import field, frozen

from chinawar import places
from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.values import Notation, closest, fold, kebab, listed
from chinawar_invasion.tables import CITIES
from chinawar_invasion.terms import Worth

GREAT = ("Nanking", "Shanghai", "Guangzhou")  # 4.0
NEUTRAL = ("Hong Kong", "Macao")  # 3.0
MAX_CITIES = 99

_NAME = re.compile(r"[^\W_][\w .'\u2019-]{0,29}")


def _usual_spelling(name: str) -> str:
    """The rules' spelling of a city that they name. Hong Kong typed unquoted arrives as "Hong"."""
    usual = "Hong Kong" if fold(name) == "hong" else places.CITIES.get(name, "")
    return usual if usual in GREAT + NEUTRAL else capwords(name)


@frozen
class City(Notation):
    """Two spellings of one city are equal."""

    name: str = field(converter=_usual_spelling, eq=places.CITIES.identity)

    examples = ("shanghai", "foochow", "canton", "amoy", "hong-kong")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not _NAME.fullmatch(text) or text.isdigit():
            raise cls.malformed(text, "a city's name")
        return cls(text)

    def __str__(self) -> str:
        return self.name

    @property
    def is_neutral(self) -> bool:
        return self.name in NEUTRAL

    @property
    def points(self) -> int:
        """4.0: what it scores once it is de-Communized."""
        return Worth.GREAT_CITY if self.name in GREAT else Worth.CITY


Cities = tuple[City, ...]


def with_names_whole(words: Iterable[str]) -> list[str]:
    """Commas part names too. Two words that are a known city only together are that one."""
    whole: list[str] = []
    for word in filter(None, ",".join(words).split(",")):
        both = f"{whole[-1]} {word}" if whole else word
        if whole and both in places.CITIES and not any(map(places.CITIES.get, (whole[-1], word))):
            whole[-1] = both
        else:
            whole.append(word)
    return whole


def check_list(spelling: str, cities: Iterable[City]) -> None:
    seen: dict[City, City] = {}
    for city in cities:
        if first := seen.get(city):
            also = f", once as {city}" if first.name != city.name else ""
            raise BadInput(f"{spelling}: {first} is listed twice{also}; keep one")
        seen[city] = city
    if len(seen) > MAX_CITIES:
        raise BadInput(f"{spelling}: the list is over the limit of {MAX_CITIES} cities")


def check_lists(**lists: Cities) -> None:
    """Each keyword is an option's name."""
    for name, cities in lists.items():
        check_list(f"--{kebab(name)}", cities)


def row_of(referee: Referee, city: City) -> str | None:
    """The city's row in the list of cities, under whichever spelling the owner chose."""
    return next((row for row in referee.sheet(CITIES).names if City(row) == city), None)


def check_spelling(referee: Referee, *cities: City) -> None:
    """A misspelt great city would score 1, not 5. It may be another town, so only warn."""
    for city in cities:
        if city.name in places.CITIES or row_of(referee, city):
            continue
        names = referee.sheet(CITIES).names
        spellings = closest(city.name, [*places.CITIES, *names], cutoff=0.8)
        spellings += [word for word in city.name.split() if word in places.CITIES]  # a lost comma
        if near := dict.fromkeys(places.CITIES.get(name, name) for name in spellings):
            referee.warn("{} is taken as typed; did you mean {}?", city, listed(near, "or"))


def respect_neutrality(referee: Referee, city: City) -> None:
    referee.require(not city.is_neutral, "3.0", "{} is neutral: neither side may touch it", city)
