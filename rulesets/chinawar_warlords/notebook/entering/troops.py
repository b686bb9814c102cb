"""Entering factors (3.1): a faction's total, its named armies, and the guerrillas."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.values import FrozenMap, counted
from chinawar_warlords.notebook.ledger import Book, Notebook
from chinawar_warlords.pieces.army_names import ArmyName
from chinawar_warlords.pieces.counters import ARMY_COUNTERS, army_counters
from chinawar_warlords.pieces.forces import Contingent, Force
from chinawar_warlords.terms import (
    GUERRILLA_COUNTERS,
    MAX_ARMIES,
    MAX_FACTORS,
    Faction,
    armies_for,
    capacity,
)

Key = TypeVar("Key")


def shared(armies: Mapping[Key, int], change: int, most: int) -> dict[Key, int]:
    """Our default: each loss falls on the strongest army, and each gain on the weakest."""
    left = dict(armies)
    for _ in range(abs(change) if left else 0):
        army = (max if change < 0 else min)(left, key=left.__getitem__)
        left[army] = min(max(left[army] + (1 if change > 0 else -1), 0), most)
    return left


def spread(factors: int, armies: int, faction: Faction) -> list[int]:
    """The factors shared evenly among new armies."""
    return list(shared(dict.fromkeys(range(armies), 0), factors, capacity(faction)).values())


def with_roster(book: Book, armies: Mapping[ArmyName, int]) -> Book:
    """An army with no factors disbands (3.3)."""
    roster = {name: factors for name, factors in (book.roster | armies).items() if factors}
    return evolve(book, roster=FrozenMap(roster))


def recounted(book: Notebook, faction: Faction, change: int = 0) -> Notebook:
    """The number of armies: a whole roster's, or else the old one within what the factors allow."""
    factors, named = book.factors.get(faction, 0), len(book.roster_of(faction))
    if not factors:
        book = with_roster(book, dict.fromkeys(book.roster_of(faction), 0))
    armies = max(book.armies.get(faction, 0) + change, armies_for(faction, factors), named)
    if named and not book.unassigned(faction):
        armies = named
    return evolve(book, armies=book.armies | {faction: min(armies, factors, MAX_ARMIES)})


def change_factors(
    book: Notebook,
    referee: Referee,
    faction: Faction,
    change: int,
    *,
    among: Iterable[ArmyName] = (),
    armies: int = 0,
) -> Notebook:
    """Add or remove regular factors, and `armies` with them. Those named `among` bear it."""
    had, roster = book.factors.get(faction, 0), book.roster_of(faction)
    if had + change < 0:
        too_few_factors(referee, faction, had)
    named = {name: roster[name] for name in among if name in roster}
    if (after := shared(named, change, capacity(faction))) != named:
        shares = ", ".join(
            f"{name} {named[name]} to {n}" for name, n in after.items() if n != named[name]
        )
        other = "; `army` shares them otherwise" if len(named) > 1 else ""
        referee.tell("3.1", "{}{}", shares, other)
    total = min(max(had + change, 0), MAX_FACTORS)
    book = with_roster(evolve(book, factors=book.factors | {faction: total}), after)
    return recounted(book, faction, armies)


def too_few_factors(referee: Referee, faction: Faction, had: int) -> None:
    text = "the game has only {} for {}; `game set factors.{}` corrects it"
    referee.breach(text, counted(had, "factor"), faction.label, faction)


def owing(book: Notebook, faction: Faction, change: int) -> Notebook:
    """Change the number of armies that the faction has still to `disband`."""
    armies = min(book.to_disband.get(faction, 0) + change, book.armies.get(faction, 0))
    others = book.to_disband.without(faction)
    return evolve(book, to_disband=others | {faction: armies} if armies > 0 else others)


def _free_name(book: Notebook, faction: Faction) -> ArmyName | None:
    names = (ArmyName(faction, number) for number in range(1, MAX_ARMIES + 1))
    return next((name for name in names if name not in book.roster), None)


def raise_army(book: Notebook, referee: Referee, faction: Faction, factors: int) -> Notebook:
    """On a roster it takes the lowest free number."""
    name = _free_name(book, faction)
    if name and factors and book.has_roster(faction):
        referee.tell("3.1", "the new army is {}, with {}", name, factors)
        book = with_roster(book, {name: factors})
    return change_factors(book, referee, faction, factors, armies=1)


def tell_unassigned(referee: Referee, book: Notebook, faction: Faction) -> None:
    if gap := book.unassigned(faction):
        deed = "add {} to" if gap > 0 else "take {} from"
        text = f"{deed} {{}}'s armies: `army {{}}:FACTORS`"
        army = _likeliest(book, faction, gap)
        referee.now("3.1", text, counted(abs(gap), "factor"), faction.label, army)


def _likeliest(book: Notebook, faction: Faction, gap: int) -> ArmyName:
    """The army to gain or lose so many: one not yet listed, or the first that best bears it."""
    roster, new = book.roster_of(faction), _free_name(book, faction)
    room = {army: n if gap < 0 else capacity(faction) - n for army, n in roster.items()}
    most = max(room.values(), default=0)
    if new and gap > 0 and (not most or book.armies.get(faction, 0) > len(roster)):
        return new
    able = (army for army in room if room[army] >= min(abs(gap), most))
    return next(able, ArmyName(faction, 1))


def by_name(book: Notebook, forces: Sequence[Force], named: Iterable[ArmyName]) -> str:
    """The forces as they are typed: by these armies' names, or else with them under --named."""
    owners = [owner for force in forces for owner in force.regulars]
    armies = [name for name in named if name in book.roster and name.faction in owners]
    words: dict[Contingent, str] = {}
    for part in (part for force in forces for part in force if not part.guerrilla):
        if own := [name for name in armies if name.faction is part.owner]:
            if sum(book.roster[name] for name in own) != part.factors:
                return f"{' '.join(map(str, forces))} --named {','.join(map(str, armies))}"
            words[part] = "+".join(map(str, own))
    return " ".join("+".join(words.get(part, str(part)) for part in force) for force in forces)


def with_guerrillas(
    book: Notebook, referee: Referee, changes: Mapping[str, Sequence[int]]
) -> Notebook:
    """The guerrilla armies now in each of these provinces."""
    stated = {name: tuple(filter(None, armies)) for name, armies in changes.items()}
    guerrillas = {name: armies for name, armies in (book.guerrillas | stated).items() if armies}
    if sum(map(len, guerrillas.values())) > GUERRILLA_COUNTERS:
        text = "the game has no guerrilla counters left for this; put it right with `guerrillas`"
        referee.warn(text)
        return book
    return evolve(book, guerrillas=FrozenMap(guerrillas))


def unplaced(book: Notebook, change: int, among: Sequence[str] = ()) -> Notebook:
    """Guerrilla factors come or go, and the table has yet to say where.

    No more can go from `among` than the game has there, or nothing could settle the rest.
    """
    if among:
        change = max(change, -sum(sum(book.guerrillas.get(name, ())) for name in among))
    return evolve(book, unplaced=min(max(book.unplaced + change, -MAX_FACTORS), MAX_FACTORS))


def sums(armies: Iterable[int]) -> str:
    """As in 4+2."""
    return "+".join(str(factors) for factors in armies if factors) or "none"


def too_many_armies(book: Notebook, referee: Referee, faction: Faction) -> None:
    if (armies := book.armies.get(faction, 0)) > ARMY_COUNTERS:
        text = "the game now has {} armies for {}, and there are counters for {} (3.1)"
        referee.breach(text, armies, faction.label, army_counters(referee))


def too_few_armies(book: Notebook, referee: Referee, faction: Faction) -> None:
    """Either the map or the count is wrong, and only the table knows which."""
    if not book.ungarrisoned(faction):
        return
    if book.has_roster(faction):
        recount = "army"
    elif faction in book.maintenance_due:
        recount = f"maintain {faction} ARMIES"
    else:
        recount = f"game set armies.{faction}"
    referee.warn(
        "{} has {} for {}, and each needs a garrison (1.5); enter one left empty with "
        "`control none`, or more armies with `{}`",
        faction.label,
        counted(book.armies.get(faction, 0), "army", "armies"),
        counted(len(book.held_by(faction)), "province"),
        recount,
    )


def strength(book: Notebook, name: ArmyName) -> int:
    if name not in book.roster:
        raise BadInput(f"the game has no army {name}; enter it with `army {name}:FACTORS`")
    return book.roster[name]
