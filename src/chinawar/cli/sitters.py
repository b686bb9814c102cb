"""Which seats of a match share a prompt's keyboard, and which play from somewhere else."""

from collections.abc import Collection, Iterable

from chinawar.adjudication import REFEREE
from chinawar.games import Entry
from chinawar.matches import Match

_FIRST = 1
"""The entry that starts a match."""


class Sitters:
    """A seat is taken to be at the keyboard until it is known not to be."""

    def __init__(self) -> None:
        self._told: dict[str, int] = {}
        """Each seat that has been known to be here, with the last entry that it was told of."""
        self._elsewhere: set[str] = set()

    def only(self, match: Match, seats: Collection[str]) -> None:
        self._elsewhere = {*match.seats} - {*seats}
        self._told = dict.fromkeys((seat for seat in match.seats if seat in seats), _FIRST)

    def expect(self, seat: str) -> None:
        self._elsewhere.discard(seat)

    def sit(self, seat: str, entry: int) -> None:
        """It has the keyboard, and knows the game up to this entry."""
        self.expect(seat)
        self._told[seat] = entry

    def pass_over(self, match: Match, seat: str, computers: Collection[str]) -> None:
        """Whoever says that one seat is elsewhere says too that the rest are here."""
        self._elsewhere.add(seat)
        for other in self.maybe_here(match, computers):
            self._told.setdefault(other, _FIRST)

    def note_orders(self, news: Iterable[Entry]) -> None:
        """Those that were not typed here."""
        orders = (entry.record for entry in news if "computer" not in entry.record)
        self._elsewhere |= {record["seat"] for record in orders if "seat" in record}

    def note_told(self, seat: str, entry: int) -> None:
        """News on the screen does not show that anybody is there to read it."""
        if seat in self._told:
            self._told[seat] = entry

    def told_to(self, seat: str) -> int:
        return self._told.get(seat, _FIRST)

    def is_elsewhere(self, seat: str) -> bool:
        return seat in self._elsewhere

    def maybe_here(self, match: Match, computers: Collection[str]) -> list[str]:
        return [seat for seat in match.seats if seat not in {*computers, *self._elsewhere}]

    def waiting(self, match: Match) -> list[str]:
        return [seat for seat in match.waiting if seat not in self._elsewhere]

    def due(self, match: Match, holder: str) -> str:
        """Who should have the keyboard after news from elsewhere."""
        if holder in (REFEREE, *self.waiting(match)):
            return holder
        ours = [seat for seat in self._told if seat in {*match.seats} - self._elsewhere]
        due = [seat for seat in match.waiting if seat in ours]
        return next(iter(due or (ours if holder in self._elsewhere else ())), holder)
