"""Entering losses and marches against the very guerrilla armies that had them."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from chinawar.adjudication import Referee
from chinawar_warlords.notebook.entering.troops import shared, sums, unplaced, with_guerrillas
from chinawar_warlords.notebook.ledger import Notebook
from chinawar_warlords.terms import Faction, capacity


def lose(
    book: Notebook, referee: Referee, province: str | None, typed: Sequence[int], loss: int
) -> Notebook:
    """Only the armies that fought bear the loss (13.5)."""
    if province is None and len(book.guerrillas) == 1:
        (province,) = book.guerrillas
    armies = book.guerrillas.get(province or "", ())
    fought = _fighters(armies, typed)
    if province is None or sum(fought.values()) < loss:
        had = f", of {sums(armies)}" if armies else ""
        text = "enter the guerrillas that are left{}: `guerrillas {}:FACTORS`"
        referee.now("14.4", text, had, province.lower() if province else "PROVINCE")
        return unplaced(book, -loss, among=[province] if province else ())
    after = shared(fought, -loss, capacity(Faction.CCP))
    left = [after.get(place, factors) for place, factors in enumerate(armies)]
    other = "; `guerrillas` shares it otherwise" if len(fought) > 1 else ""
    referee.note("14.4", "guerrillas in {}: {} to {}{}", province, sums(armies), sums(left), other)
    return with_guerrillas(book, referee, {province: left})


def _fighters(armies: Sequence[int], typed: Sequence[int]) -> dict[int, int]:
    """The armies meant, by their place in the list. Empty if the game cannot tell."""
    places = range(len(armies))
    if sum(typed) >= sum(armies):
        return dict(enumerate(armies))
    groups = [
        {place: armies[place] for place in group}
        for size in places
        for group in combinations(places, size)
        if sum(armies[place] for place in group) == sum(typed)
    ]
    for group in groups:
        if Counter(group.values()) == Counter(typed):
            return group
    # A lone number may be a total, which will do if only one mix of armies makes it.
    mixes = {tuple(sorted(group.values())) for group in groups}
    return groups[0] if len(typed) == len(mixes) == 1 else {}


def march(book: Notebook, referee: Referee, start: str, end: str, number: int) -> Notebook:
    armies, there = book.guerrillas.get(start, ()), book.guerrillas.get(end, ())
    if number > len(armies) or start == end or end not in book.control:
        text = "no move is entered; the game has {} in {} and {} in {}: see `guerrillas`"
        referee.now("14.3", text, sums(armies), start, sums(there), end)
        return book
    moved = {start: armies[number:], end: (*there, *armies[:number])}
    if number < len(armies) and len(set(armies)) > 1:
        line = " ".join(f"{name.lower()}:{sums(band)}" for name, band in moved.items())
        text = "no move is entered; say which went. For the {}: `guerrillas {}`"
        referee.now("14.3", text, sums(armies[:number]), line)
        return book
    for name, band in moved.items():
        had = sums(book.guerrillas.get(name, ()))
        referee.note("14.3", "guerrillas in {}: {} to {}", name, had, sums(band))
    return with_guerrillas(book, referee, moved)
