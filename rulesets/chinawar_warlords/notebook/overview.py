"""What `game show` prints: the cards, for the referee or for one player."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from attrs import evolve

from chinawar.pictures import TextTable
from chinawar.values import FrozenMap, listed, signed
from chinawar_warlords.notebook.troops import sums
from chinawar_warlords.terms import Faction

if TYPE_CHECKING:
    from chinawar_warlords.notebook.ledger import Notebook


def together(factions: Iterable[Faction]) -> str:
    return "+".join(faction.label for faction in factions)


def status(book: Notebook) -> str:
    if book.over:
        return f"won by {listed(f.label for f in book.winners)}" if book.winners else ""
    return together(book.operating)


def seen_by(book: Notebook, faction: Faction) -> Notebook:
    """Strengths, treasuries and bribes are private. What the board shows is not."""

    def own(values: Mapping[Faction, int]) -> FrozenMap[Faction, int]:
        return FrozenMap({faction: values[faction]} if faction in values else {})

    return evolve(
        book,
        treasury=own(book.treasury),
        factors=own(book.factors),
        aid=own(book.aid),
        tax=own(book.tax),
        funded=own(book.funded),
        roster=FrozenMap(book.roster_of(faction)),
        bribes=tuple(debt for debt in book.bribes if faction in (debt.payer, debt.payee)),
        pool=book.pool if faction is Faction.JAPAN else 0,
        guerrillas=book.guerrillas if faction is Faction.CCP else FrozenMap(),
    )


def tables(book: Notebook) -> Iterator[TextTable]:
    headings = ["", "PPs", "RPs", "Factors", "Armies", "Provinces (* capital)"]
    yield TextTable("", headings, (_card(book, faction) for faction in book.factions))
    yield TextTable("", (), [(name, text) for name, text in _remarks(book) if text])


def _card(book: Notebook, faction: Faction) -> list[object]:
    star = "*?" if faction in book.guessed_capitals else "*"
    held = [name + star * (name == book.capitals.get(faction)) for name in book.held_by(faction)]
    columns = book.points, book.treasury, book.factors, book.armies
    return [faction.label, *(c.get(faction, "-") for c in columns), ", ".join(held) or "none"]


def _remarks(book: Notebook) -> Iterator[tuple[str, str]]:
    for faction in book.factions:
        armies = [f"{name}:{factors}" for name, factors in book.roster_of(faction).items()]
        gap = book.unassigned(faction)
        yield (
            f"{faction.label}'s armies",
            " ".join(armies) + f" ({signed(gap)} to share)" * bool(gap),
        )
    yield "Guerrillas", ", ".join(f"{name} {sums(a)}" for name, a in book.guerrillas.items())
    yield "Japan's pool", str(book.pool) if book.pool and Faction.JAPAN in book.factions else ""
    yield "Minors", ", ".join(f"{name} {factors}" for name, factors in sorted(book.minors.items()))
    yield "Vacant", ", ".join(book.vacant)
    yield "Famine", ", ".join(book.famine)
    yield "Allies", ", ".join(together(alliance.factions) for alliance in book.alliances)
    yield "Bribes", ", ".join(f"{d.payer.label} owes {d.payee.label} {d.rps}" for d in book.bribes)
    yield "Order of play", ", ".join(map(together, book.order))
    yield "Soviets", f"intervened in {book.soviets}" if book.soviets else ""
    yield "To enter", ", ".join(f"{f.label} in {year}" for f, year in book.entries.items())
    if not book.over:
        yield "Ends", f"after {book.end}, or when a faction wins with {book.needed} provinces"
    if any(faction in book.capitals for faction in book.guessed_capitals):
        yield "*?", "our guess; `place-capital` enters your rulebook's"
