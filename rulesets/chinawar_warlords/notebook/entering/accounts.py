"""Entering resource points (8.1) and political points (5.1)."""

from collections.abc import Mapping

from chinawar.adjudication import Referee
from chinawar.values import counted
from chinawar_warlords.notebook.ledger import Book, Notebook
from chinawar_warlords.politics.track import adjusted
from chinawar_warlords.terms import MAX_RPS, Faction


def with_treasury(book: Book, faction: Faction, rps: int) -> Book:
    return book.but(treasury=book.treasury | {faction: min(max(rps, 0), MAX_RPS)})


def earn(book: Book, faction: Faction, rps: int) -> Book:
    return with_treasury(book, faction, book.rps(faction) + rps)


def pay(book: Book, referee: Referee, faction: Faction, cost: int, left: int | None = None) -> Book:
    """`left` is what the rule left of a treasury that it was given, which outranks the game's."""
    if left is not None:
        return with_treasury(book, faction, left)
    if cost > (held := book.rps(faction)):
        text = "it costs {}, and {} has only {} (8.1); `game undo`, or `game set treasury.{}`"
        referee.breach(text, counted(cost, "RP"), faction.label, held, faction)
    return earn(book, faction, -cost)


def score(book: Book, referee: Referee, changes: Mapping[Faction, int]) -> Book:
    scores = {f: adjusted(referee, book.points.get(f, 0), n) for f, n in changes.items()}
    return book.but(points=book.points | scores)


def tell_changes(referee: Referee, old: Notebook, new: Notebook) -> None:
    """Say what has been written on the cards."""
    for rule, what, before, after in (
        ("8.1", "RPs", old.treasury, new.treasury),
        ("3.1", "factors", old.factors, new.factors),
        ("5.1", "PPs", old.points, new.points),
    ):
        changes = [
            f"{faction.label} {before.get(faction, 0)} to {number}"
            for faction, number in after.items()
            if number != before.get(faction, 0) and faction in new.factions
        ]
        if changes:
            referee.note(rule, "entered {}: {}", what, ", ".join(changes))
    if new.pool != old.pool and Faction.JAPAN in new.factions:
        referee.note("17.4", "entered Japan's pool: {} to {}", old.pool, new.pool)
