"""The province sheet as the rules ask about it, with a note of which answers are firm."""

from collections.abc import Container, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from chinawar.adjudication import Referee
from chinawar.dice import Cup
from chinawar.errors import BadInput
from chinawar.hexgrid import flood
from chinawar.places import PROVINCES as SPELLINGS
from chinawar.tables import Column, Origin
from chinawar.values import Names, fold
from chinawar_warlords import tables
from chinawar_warlords.provinces.notation import Site, Tally
from chinawar_warlords.terms import each_once

T = TypeVar("T")

KOREA, JAPAN_BOX = "Korea", "Japan"
KOREAN_BORDER = ("Kirin", "Liaoning")  # 17.4
SOVIET_ZONE = ("Chahar", "Heilungkiang", "Jehol", "Kirin", "Liaoning", "Suiyuan")  # 9.4
ABROAD = (KOREA, JAPAN_BOX)

_ABROAD = Names.of("place", ABROAD, {"japan box": JAPAN_BOX})
_GUESSED = ("Shansi", "Sikang")


class Known(NamedTuple, Generic[T]):
    """A value is firm unless it is a stand-in."""

    value: T
    firm: bool = True


def object_to(referee: Referee, firm: bool, rule: str, text: str, *values: object) -> None:
    """Forbid the action, or only warn if nothing but a stand-in is in its way."""
    if firm:
        referee.forbid(rule, text, *values)
    else:
        referee.warn(f"{text} ({rule}), but that rests on a stand-in", *values)


class Atlas:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._sheet = referee.sheet(tables.PROVINCES)
        self.provinces = list(self._sheet.names)

    # Names.

    def name(self, place: Site | str, abroad: bool = False) -> str:
        """The sheet's spelling. With `abroad`, Korea and the Japan box are places too."""
        text = place if isinstance(place, str) else place.name
        if abroad and (found := _ABROAD.get(text)):
            return found
        if _ABROAD.get(text) or (fold(text) == "mongolia" and not self._sheet.names.get(text)):
            raise BadInput(f"{text} is not a province of China; leave it out")
        return self._sheet.names.find(text)

    def names(self, places: Iterable[Site | str], abroad: bool = False) -> list[str]:
        names = [self.name(place, abroad) for place in places]
        each_once(names)
        return names

    def tallies(self, tallies: Iterable[Tally], abroad: bool = False) -> dict[str, int]:
        tallies = list(tallies)
        names = self.names((tally.province for tally in tallies), abroad)
        return {name: tally.number for name, tally in zip(names, tallies, strict=True)}

    def cup(self) -> Cup:
        """A chit for each province in play."""
        if not self.provinces:
            raise BadInput("every province is struck out of your province map; put some back")
        self.own_up_to_guesses(self.provinces)
        aliases = {alias: name for alias in SPELLINGS if (name := self._sheet.names.get(alias))}
        return Cup(self.provinces, aliases)

    def own_up_to_guesses(self, names: Container[str]) -> None:
        """Record those of them that may not be on the game's map at all."""
        for name in _GUESSED:
            if name in names and not self.is_firm(name, tables.RESOURCE):
                self._referee.rely_on(Origin.STAND_IN, tables.PROVINCES, name, "in play")

    # Values. What was typed in place outranks the sheet.

    def is_firm(self, name: str, column: Column[Any]) -> bool:
        return self._sheet.source(name, column) not in (Origin.STAND_IN, None)

    def read(self, place: Site | str, column: Column[T], typed: T | None = None) -> Known[T]:
        name = self.name(place)
        if typed is None:
            return Known(self._sheet.read(name, column), self.is_firm(name, column))
        fact = f"{name} {column.name}"
        return Known(self._referee.rely_on(Origin.USER, tables.PROVINCES, fact, typed))

    def peek(self, name: str, column: Column[T]) -> T | None:
        """Unrecorded, so a search that peeks must call `searched`."""
        return self._sheet.peek(name, column)

    def resource(self, place: Site) -> Known[int]:
        return self.read(place, tables.RESOURCE, place.value)

    def rough(self, place: Site) -> Known[bool]:
        return self.read(place, tables.ROUGH, place.rough)

    def searched(self, names: Iterable[str], columns: Iterable[Column[Any]], what: str) -> bool:
        """Record in a few words that a search read these cells, and say if all were firm."""
        names = [name for name in names if name not in ABROAD]
        guessed = [c.name for c in columns if not all(self.is_firm(name, c) for name in names)]
        if guessed:
            self._referee.rely_on(Origin.STAND_IN, tables.PROVINCES, what, ", ".join(guessed))
        return not guessed

    # Borders. These peek.

    def _listed(self, name: str, column: Column[tuple[str, ...]]) -> list[str]:
        return sorted(set(filter(None, map(self._sheet.names.get, self.peek(name, column) or ()))))

    def neighbours(self, name: str) -> list[str]:
        if name in ABROAD:
            return [n for n in KOREAN_BORDER if name == KOREA and n in self.provinces]
        return self._listed(name, tables.NEIGHBOURS)

    def adjacent(self, name: str) -> list[str]:
        """Its neighbours, with Korea."""
        return self.neighbours(name) + ([KOREA] if name in KOREAN_BORDER else [])

    def mountains(self, name: str) -> list[str]:
        return [] if name in ABROAD else self._listed(name, tables.MOUNTAINS)

    def ranges(self) -> list[tuple[str, str]]:
        """Each mountain border, once."""
        return [(a, b) for a in self.provinces for b in self.mountains(a) if a < b]

    def coast(self) -> list[str]:
        return [name for name in self.provinces if self.peek(name, tables.COAST)]

    def distances(
        self, starts: Iterable[str], within: Container[str] | None = None
    ) -> dict[str, int]:
        """The fewest borders crossed to reach each province."""
        routes = flood(starts, self.neighbours, lambda _, there: within is None or there in within)
        return {name: int(cost) for name, cost in routes.costs.items()}
