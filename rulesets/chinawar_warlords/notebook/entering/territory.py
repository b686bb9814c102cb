"""Entering control (1.5), with what follows from it: capitals (17.5) and elimination (9.3)."""

from collections.abc import Mapping

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar.values import FrozenMap, signed
from chinawar_warlords.campaign.setup import guessed_capital
from chinawar_warlords.notebook.entering import accounts, troops
from chinawar_warlords.notebook.ledger import Book, Notebook
from chinawar_warlords.politics.capitals import Capital, PlaceCapital
from chinawar_warlords.politics.track import award, deeds_of_control
from chinawar_warlords.powers.isolation import Isolation
from chinawar_warlords.provinces.atlas import SOVIET_ZONE, Atlas
from chinawar_warlords.terms import MAX_FACTORS, Deed, Faction, Power

Holder = Faction | int | None
"""A faction, the factors of a minor warlord, or nobody."""


def on_this_map(book: Notebook, referee: Referee) -> Notebook:
    """Follow the province sheet, whose rows an owner may add or strike out during a game."""
    provinces = Atlas(referee).provinces
    if set(provinces) == set(book.control):
        return book
    if struck := [name for name in book.control if name not in provinces]:
        referee.warn("the game drops {}, which your province map has struck out", struck)
    return evolve(
        book,
        control=FrozenMap({name: book.control.get(name) for name in provinces}),
        minors=book.minors.without(*struck),
        guerrillas=book.guerrillas.without(*struck),
        foraged=book.foraged.without(*struck),
        placed=book.placed.without(*struck),
        capitals=FrozenMap({f: name for f, name in book.capitals.items() if name not in struck}),
        famine=tuple(name for name in book.famine if name not in struck),
        revolt=None if book.revolt in struck else book.revolt,
    )


def points_for(
    book: Notebook, referee: Referee, provinces: list[str], gainer: Power | None
) -> FrozenMap[Faction, int]:
    deeds: dict[Power, list[Deed]] = {}
    for name in provinces:
        for owner, deed in deeds_of_control(book.holder(name), gainer):
            deeds.setdefault(owner, []).append(deed)
    return award(referee, deeds)


def hand_over(book: Book, referee: Referee, holders: Mapping[str, Holder]) -> Book:
    """The points for the provinces are the caller's affair; those for capitals are entered here."""
    control = {name: h if isinstance(h, Faction) else None for name, h in holders.items()}
    minors = {name: min(h, MAX_FACTORS) for name, h in holders.items() if h and isinstance(h, int)}
    lost = {f: name for f, name in book.capitals.items() if control.get(name, f) is not f}
    book = book.but(
        control=book.control | control,
        minors=book.minors.without(*holders) | minors,
        capitals=book.capitals.without(*lost),
    )
    for faction, province in lost.items():
        book = _displace_capital(book, referee, faction, province)
    for province, gainer in control.items():
        if gainer and gainer is not Faction.JAPAN and gainer not in book.capitals:
            placed = book.ccp_had_capital and gainer is Faction.CCP
            outcome = referee.consult(PlaceCapital(gainer, province, placed_before=placed))
            referee.now("17.5", "{}{}", outcome, _worth(outcome.points))
            book = accounts.score(with_capital(book, gainer, province), referee, outcome.points)
    return book


def vacate_if_no_regulars(book: Notebook, referee: Referee, faction: Faction) -> Notebook:
    """With no regular army anywhere, it cannot be garrisoning anything (1.5)."""
    if book.factors.get(faction) or not (held := book.held_by(faction)):
        return book
    text = "{} has no regular army, so it loses {} (1.5); if it has one, `game undo` and enter it"
    referee.warn(text, faction.label, held)
    book = accounts.score(book, referee, points_for(book, referee, held, None))
    return hand_over(book, referee, dict.fromkeys(held))


def _displace_capital(book: Book, referee: Referee, faction: Faction, lost: str) -> Book:
    if faction in book.guessed_capitals:
        guessed_capital(referee, faction, lost)
    outcome = referee.consult(Capital(faction, lost, holds=book.held_by(faction)))
    reading = "" if outcome.choices else " by our reading"
    referee.now("17.5", "{}{}{}", outcome, _worth(outcome.points), reading)
    if len(outcome.choices) > 1:
        text = "the game has it in {}; `place-capital {} {}` changes that"
        referee.now("17.5", text, outcome.choices[0], faction, outcome.choices[1].lower())
    home = outcome.choices[0] if outcome.choices else None
    return accounts.score(with_capital(book, faction, home), referee, outcome.points)


def _worth(points: Mapping[Faction, int]) -> str:
    return "".join(f", for {signed(change)} PP" for change in points.values())


def with_capital(book: Book, faction: Faction, province: str | None) -> Book:
    return book.but(
        capitals=book.capitals.without(faction) | ({faction: province} if province else {}),
        guessed_capitals=tuple(f for f in book.guessed_capitals if f is not faction),
        ccp_had_capital=book.ccp_had_capital or faction is Faction.CCP,
    )


def without_faction(book: Book, faction: Faction) -> Book:
    """Its treasury and points stay on its card, in case it was put out by mistake."""
    book = troops.with_roster(book, dict.fromkeys(book.roster_of(faction), 0))
    return evolve(
        book,
        factions=tuple(f for f in book.factions if f is not faction),
        alliances=tuple(a for a in book.alliances if faction not in a.factions),
        bribes=tuple(debt for debt in book.bribes if faction not in (debt.payer, debt.payee)),
        control=book.control | dict.fromkeys(book.held_by(faction)),
        capitals=book.capitals.without(faction),
        factors=book.factors | {faction: 0},
        armies=book.armies | {faction: 0},
        maintenance_due=book.maintenance_due.without(faction),
        to_disband=book.to_disband.without(faction),
        guerrillas=FrozenMap() if faction is Faction.CCP else book.guerrillas,
    )


def landless(book: Notebook) -> list[Faction]:
    """The factions that an Event Phase would put out (9.3)."""

    def holds_on(faction: Faction) -> object:
        if faction is Faction.JAPAN:
            return book.factors.get(faction)
        if faction is Faction.CCP:
            return book.factors.get(faction) or book.guerrillas
        return book.held_by(faction)

    return [faction for faction in book.factions if not holds_on(faction)]


def occupy(book: Notebook, referee: Referee, faction: Faction, province: str) -> Notebook:
    if province not in book.vacant:
        return book
    referee.note("1.5", "{} was vacant, and {} now controls it", province, faction.label)
    book = accounts.score(book, referee, points_for(book, referee, [province], faction))
    return hand_over(book, referee, {province: faction})


def closed_this_turn(book: Notebook, referee: Referee, province: str) -> None:
    if book.soviets_now and province in SOVIET_ZONE:
        text = "the Soviets have closed {} for this turn (9.4), except to armies already there"
        referee.warn(text, province)


def isolated(book: Notebook, referee: Referee) -> tuple[str, ...]:
    held = book.held_by(Faction.JAPAN)
    return referee.consult(Isolation(held)).isolated if held else ()
