"""Which seats of a match share a prompt's keyboard, and which play from somewhere else."""

from collections.abc import Collection, Iterable

from chinawar.adjudication import REFEREE
from chinawar.games import Entry
from chinawar.matches import Match


class Sitters:
    """A seat is taken to be at the keyboard until it is known not to be."""

    def __init__(self) -> None:
        self.heard_to: dict[str, int] = {}
        """For each seat that is known to be here, the last entry that it was told of."""
        self.elsewhere: set[str] = set()

    def only(self, match: Match, seats: Collection[str]) -> None:
        self.elsewhere = {*match.seats} - {*seats}
        self.heard_to = dict.fromkeys((seat for seat in match.seats if seat in seats), 1)

    def note_orders(self, news: Iterable[Entry]) -> None:
        """Those that were not typed here."""
        orders = (entry.record for entry in news if "computer" not in entry.record)
        self.elsewhere |= {record["seat"] for record in orders if "seat" in record}

    def waiting(self, match: Match) -> list[str]:
        return [seat for seat in match.waiting if seat not in self.elsewhere]

    def due(self, match: Match, holder: str) -> str:
        """Who should have the keyboard after news from elsewhere."""
        if holder in (REFEREE, *self.waiting(match)):
            return holder
        ours = [seat for seat in self.heard_to if seat in {*match.seats} - self.elsewhere]
        due = [seat for seat in match.waiting if seat in ours]
        return next(iter(due or (ours if holder in self.elsewhere else ())), holder)
