"""What `game show` prints: only what there is something to say about."""

from collections.abc import Iterable, Iterator

from chinawar.pictures import TextTable
from chinawar.values import counted, shown
from chinawar_ccw.notebook.ledger import Notebook
from chinawar_ccw.notebook.names import city_known_as, gun_titles
from chinawar_ccw.pieces.warfare import doctrine_name
from chinawar_ccw.reinforcements.allowances import factors
from chinawar_ccw.terms import (
    ALL_POINTS,
    BASE_MARKERS,
    LAST_TURN,
    RAIL_LOADS,
    SEA_LOADS,
    Zone,
    loads_left,
)

Rows = Iterator[tuple[str, str]]


def tables(book: Notebook) -> Iterator[TextTable]:
    for title, rows in (
        (f"PLA: {counted(book.pla_points, 'point')}", _pla(book)),
        (f"KMT: {counted(ALL_POINTS - book.pla_points, 'point')}", _kmt(book)),
        ("Cut off", ((name, clock.fate) for name, clock in book.isolated.items())),
    ):
        if filled := [(label, text) for label, text in rows if text]:
            yield TextTable(title, (), filled)


def supply(units: int, attacks: int) -> str:
    """Spent supply in words, or nothing if there is none."""
    parts = {counted(units, "unit"): units, f"what fed {counted(attacks, 'attack')}": attacks}
    return ", and ".join(text for text, number in parts.items() if number)


def _pla(book: Notebook) -> Rows:
    yield "Holds", ", ".join(_with_points(book, city) for city in book.pla_cities)
    yield "Has ever taken", ", ".join(book.captured)
    yield "Doctrine", doctrine_name(book.is_conventional)
    yield "Base Areas", f"{book.markers} of {BASE_MARKERS} markers on the map"
    due = [f"{book.bases_due} beside PLA units"] if book.bases_due else []
    due += [f"one in {zone.title()}" for zone in book.garrison_bases]
    due += [f"{book.bases_lost} from next turn"] if book.bases_lost else []
    yield "Markers to place", ", ".join(due)
    yield "Guns resting", ", ".join(gun_titles(book.inverted))
    yield "Guns fired this turn", ", ".join(gun_titles(book.fired))
    yield "Guns lost", ", ".join(gun_titles(book.guns_lost))
    yield "Factors taken", shown(factors(book.pla_arrivals) or "")


def _with_points(book: Notebook, city: str) -> str:
    name = city_known_as(city, book.city_points)
    return f"{city} {book.city_points[name]}" if name else city


def _kmt(book: Notebook) -> Rows:
    rail, sea = loads_left(book.rail_used, book.sea_used)
    yield "Loads left", f"{rail} of {RAIL_LOADS} by rail, {sea} of {SEA_LOADS} by sea"
    yield "Supply due back", supply(book.supply_returning, book.attacks_fed_last_turn)
    yield "Supply spent", supply(book.supply_spent, book.attacks_fed)
    yield "Supply destroyed", supply(book.supply_lost, 0)
    if book.ningsia_spent_on:
        yield "Ningsia's supply", f"spent for good on turn {book.ningsia_spent_on}"
    yield "Factors rebuilt", shown(book.kmt_factors or "")
    yield "+1 leaders", _zones(zone for zone, value in book.leaders.items() if value)
    yield "+1 leaders lost", shown(book.good_lost or "")
    for zone, back in book.hq_returns.items():
        yield f"{zone.title()} HQ", _absence(back)
    for back in book.unnamed_hq_returns:
        yield "An unnamed HQ", _absence(back)
    yield "HQs out of their zones", _zones(book.hq_out)
    yield "Abandoned", _zones(book.abandoned)
    yield "Garrisons short", _zones(book.still_short)
    yield "Garrisons penalized", _zones(book.penalized)


def _absence(back: int) -> str:
    return "lost for the rest of the game" if back > LAST_TURN else f"lost; due back on turn {back}"


def _zones(zones: Iterable[Zone]) -> str:
    return ", ".join(zone.title() for zone in zones)
