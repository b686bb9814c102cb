"""Section 9: the room that new Communist units have, wherever they come from."""

from typing import TypeVar

from chinawar.adjudication import Action, Input, Referee, option
from chinawar.errors import BadInput
from chinawar.values import counted
from chinawar_invasion.cities.names import (
    GREAT,
    MAX_CITIES,
    Cities,
    City,
    check_lists,
    check_spelling,
)
from chinawar_invasion.tables import CITIES, ENTRY
from chinawar_invasion.terms import ENTRY_LIMIT, MAX_COUNT

Outcome = TypeVar("Outcome")


class Entering(Action[Outcome], kw_only=True, group="Where units enter"):
    """An action that brings CCF units on. The cities may be counted, named, or left unsaid."""

    entry_cities: int | None = option(
        "how many garrison-marked cities are open", default=None, low=0, high=MAX_CITIES
    )
    at: Input[Cities] = option("or else the garrison-marked cities by name", default=())
    entered: int = option(
        "units that have entered this turn already", default=0, low=0, high=MAX_COUNT
    )
    pool: int | None = option("infantry units left to draw", default=None, low=0, high=MAX_COUNT)
    converted: Input[Cities] = option("the de-Communized cities, by name", default=())
    ruins: Input[Cities] = option("the razed cities, by name", default=())
    ccf_in: Input[Cities] = option("cities that hold CCF units", default=())
    un_in: Input[Cities] = option("cities that hold UN units", default=())

    def validate(self) -> None:
        check_lists(at=self.at, converted=self.converted, ruins=self.ruins)
        check_lists(ccf_in=self.ccf_in, un_in=self.un_in)
        if self.at and self.entry_cities is not None:
            raise BadInput("count the cities with --entry-cities or name them with --at, not both")
        if both := [city for city in self.ccf_in if city in self.un_in]:
            raise BadInput(f"{both[0]} cannot hold both sides; correct --ccf-in or --un-in")

    def room(self, referee: Referee) -> int | None:
        """How many more units can enter this turn, if the cities are known."""
        if self.entry_cities is not None:
            self._note_closed_cities(referee)
            number, where = self.entry_cities, counted(self.entry_cities, "city", "cities")
        elif marked := self.at or _listed_entry_cities(referee):
            check_spelling(referee, *self.at, *self.converted, *self.ruins)
            names = [city.name for city in marked if self._is_open(referee, city)]
            number, where = len(names), ", ".join(names) or "no open city"
        else:
            self._note_closed_cities(referee)
            referee.assume("enough cities are open")
            if self.entered >= ENTRY_LIMIT:
                text = "{} have entered this turn, and a city takes {}; name the cities to check"
                referee.warn(text, self.entered, ENTRY_LIMIT)
            return None
        room = max(number * ENTRY_LIMIT - self.entered, 0)
        taken = f", less {self.entered} entered" if self.entered else ""
        referee.note("9.0", "room for {}: {} each at {}{}", room, ENTRY_LIMIT, where, taken)
        if self.entered and self.at:
            referee.assume("those {} are in the cities named (else give --entered)", self.entered)
        return room

    def note_shared_room(self, referee: Referee) -> None:
        """15.4 does not say where its units enter."""
        referee.note(
            "9.0", "by our reading, units from Korea, even air, count in a city's {}", ENTRY_LIMIT
        )

    def _note_closed_cities(self, referee: Referee) -> None:
        """Which cities have the mark is not known, but these are closed in any case."""
        for city in dict.fromkeys((*self.ruins, *self.un_in, *self.converted)):
            self._is_open(referee, city)

    def _is_open(self, referee: Referee, city: City) -> bool:
        if city.is_neutral:
            referee.note("3.0", "not at {}: it is neutral", city)
        elif city in self.ruins:
            referee.note("15.2", "not at {}: it was razed", city)
        elif city in self.un_in:
            referee.note("9.0", "not at {}: UN units hold it", city)
        elif city in self.converted and city not in self.ccf_in:
            referee.note("15.1", "not at {}: de-Communized, and not occupied (--ccf-in)", city)
        else:
            return True
        return False

    def draw(self, referee: Referee, rolled: int, room: int | None) -> int:
        """The infantry that arrives. What has no counter or no city is lost."""
        if self.pool is not None and rolled > self.pool:
            referee.note("9.0", "the pool has only {}", self.pool)
            rolled = self.pool
        if room is not None and rolled > room:
            referee.note("9.0", "there is room for only {}", room)
            rolled = room
        if rolled:
            referee.now(
                "9.0", "draw {} blind from the untried and eliminated; keep them untried", rolled
            )
        return rolled

    def place(self, referee: Referee, units: int) -> None:
        if units:
            referee.remind(
                "9.0", "enter at garrison-marked cities, {} at most in each", ENTRY_LIMIT
            )


def _listed_entry_cities(referee: Referee) -> Cities:
    """From the user's list of cities. Ours has only the five that the variant names: too few."""
    sheet = referee.sheet(CITIES)
    rows = [row for row in sheet.names if not City(row).is_neutral]
    if all(City(row).name in GREAT for row in rows):
        return ()
    marked = tuple(dict.fromkeys(City(row) for row in rows if sheet.get(row, ENTRY)))
    if marked:
        referee.assume("your list has every garrison-marked city")
    return marked
