"""A view: all that one seat may know."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from chinawar.adjudication import Place, Step
from chinawar.adjudication.report import WIDTH, Line, cited, paragraph
from chinawar.matches.boards import Board, HexBoard
from chinawar.matches.rules import MatchRules
from chinawar.matches.umpire import Umpire
from chinawar.pictures import Picture
from chinawar.values import listed


class View:
    """It prints as `game show` does."""

    def __init__(
        self,
        seat: str,
        waiting: tuple[str, ...],
        winners: tuple[str, ...],
        rules: MatchRules[Any],
        umpire: Umpire,
        seen: Callable[[], Any],
    ) -> None:
        self.seat = seat
        self.waiting = waiting
        self.umpire = umpire
        """It has the charts and rulings, and no dice."""
        self._winners, self._rules, self._seen = winners, rules, seen

    @cached_property
    def state(self) -> Any:
        """The ruleset's own record of the match, less what this seat may not know."""
        return self._seen()

    @property
    def place(self) -> Place:
        """At the end it says who won, if the ruleset's own note does not."""
        place: Place = self.state.place()
        is_unsaid = self._winners and not place.note
        return place._replace(note=f"won by {listed(self._winners)}") if is_unsaid else place

    @property
    def advice(self) -> tuple[Step, ...]:
        """What this seat may do now, and why; or why it can do nothing."""
        if self.seat in self.waiting:
            return tuple(self._rules.advice(self.state, self.seat, self.umpire))
        return tuple(self._rules.standing(self.state, self.seat, self.umpire))

    def tables(self) -> list[Picture]:
        return list(self._rules.tables(self.state, self.umpire))

    def board(self) -> Board | HexBoard | None:
        return self._rules.board(self.state, self.umpire)

    def to_json(self) -> dict[str, Any]:
        return {"seat": self.seat, "waiting": list(self.waiting), **self._rules.to_json(self.state)}

    def lines(self, width: int = WIDTH) -> Iterator[Line]:
        yield from paragraph(str(self.place), width, "bold")
        for table in self.tables():
            yield from map(Line, table.lines(width))
        yield from self.now(width)

    def now(self, width: int = WIDTH) -> Iterator[Line]:
        if self.waiting:
            yield from paragraph(f"Waiting for {listed(self.waiting)}", width, "bold")
        yield from cited(self.advice, width)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and (self.to_json(), self.state) == (
            other.to_json(),
            other.state,
        )

    def __str__(self) -> str:
        return "\n".join(line.text for line in self.lines())
