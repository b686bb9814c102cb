"""What `game show` prints: the cards, for the referee or for one player."""

from collections.abc import Iterator

from chinawar.pictures import TextTable
from chinawar.values import shown, signed
from chinawar_warlords.notebook.entering.troops import sums
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.politics.initiative import order_in_words
from chinawar_warlords.terms import Faction, together


def tables(book: Notebook) -> Iterator[TextTable]:
    headings = ["", "PPs", "RPs", "Factors", "Armies", "Provinces (* capital)"]
    yield TextTable("", headings, (_card(book, faction) for faction in book.factions))
    yield TextTable("", (), [(name, text) for name, text in _remarks(book) if text])


def _card(book: Notebook, faction: Faction) -> list[object]:
    capital = book.capitals.get(faction)
    star = "*?" if faction in book.guessed_capitals else "*"
    held = [name + star if name == capital else name for name in book.held_by(faction)]
    columns = book.points, book.treasury, book.factors, book.armies
    return [faction.label, *(c.get(faction, "-") for c in columns), ", ".join(held) or "none"]


def _remarks(book: Notebook) -> Iterator[tuple[str, str]]:
    ranked = sorted(book.vps.items(), key=lambda pair: -pair[1]) if book.over else ()
    yield "Victory points", ", ".join(f"{faction.label} {shown(vps)}" for faction, vps in ranked)
    for faction in book.factions:
        armies = [f"{name}:{factors}" for name, factors in book.roster_of(faction).items()]
        if gap := book.unassigned(faction):
            armies.append(f"({signed(gap)} to share)")
        yield f"{faction.label}'s armies", " ".join(armies)
    yield "Guerrillas", ", ".join(_guerrillas(book))
    yield "Japan's pool", str(book.pool) if book.pool and Faction.JAPAN in book.factions else ""
    yield "Minors", ", ".join(f"{name} {factors}" for name, factors in sorted(book.minors.items()))
    yield "Vacant", ", ".join(book.vacant)
    yield "Famine", ", ".join(book.famine)
    yield "Allies", ", ".join(together(alliance.factions) for alliance in book.alliances)
    yield "Bribes", ", ".join(f"{d.payer.label} owes {d.payee.label} {d.rps}" for d in book.bribes)
    yield from calendar_remarks(book)
    if not book.over:
        yield "Ends", f"after {book.end}, or when a faction wins with {book.needed} provinces"
    if any(faction in book.capitals for faction in book.guessed_capitals):
        yield "*?", "our guess; `place-capital` enters your rulebook's"


def calendar_remarks(book: Notebook) -> Iterator[tuple[str, str]]:
    yield "Order of play", order_in_words(book.order)
    yield "Soviets", f"intervened in {book.soviets}" if book.soviets else ""
    yield "To enter", ", ".join(f"{f.label} in {year}" for f, year in book.entries.items())


def _guerrillas(book: Notebook) -> Iterator[str]:
    """Their counters are on the map for all to see, and their strengths are not."""
    if not book.guerrillas:
        for name, armies in book.guerrilla_counters.items():
            yield f"{name} {'+'.join('?' * armies)}"
    yield from (f"{name} {sums(armies)}" for name, armies in book.guerrillas.items())
    if book.unplaced:
        yield f"({signed(book.unplaced)} to enter)"
