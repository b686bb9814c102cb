"""What a saved game tells the table: where things stand, and what is due."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from chinawar.adjudication import Referee
from chinawar.pictures import TextTable
from chinawar.values import counted, signed
from chinawar_invasion import penalties, sequence, terms
from chinawar_invasion.cities import Cities
from chinawar_invasion.rulings import NuclearWeapons
from chinawar_invasion.terms import Phase, Side

if TYPE_CHECKING:
    from chinawar_invasion.ledger import Notebook


def due(book: "Notebook", referee: Referee) -> None:
    if book.us_losses_due:
        referee.now("4.0", "us-losses N: enter the US steps lost in assaults, even if 0")
    if book.over:
        referee.now("4.0", "score --kmt N: the result, with the KMT units left on the mainland")
        return
    nuclear = referee.ruled(NuclearWeapons.ON) or bool(book.nukes)
    done = _done(book)
    for duty in sequence.due(book.turn, book.side, book.phase, nuclear=nuclear):
        if duty.command not in done:
            referee.now(duty.rule, "{}", duty)
    _remind(book, referee)


def _done(book: "Notebook") -> set[str]:
    """The actions that this turn has no more room for."""
    us_step = book.turn > 1 and not book.us_used
    closed = {
        "raze": book.tried or (book.bombers_used and book.fleet_razed),
        "nuke": book.tried,
        "replacements": not us_step and book.kmt_used == terms.KMT_REPLACEMENTS,
        "reinforcements": book.reinforced,
    }
    return {command for command, is_closed in closed.items() if is_closed}


def _remind(book: "Notebook", referee: Referee) -> None:
    if book.phase is not Phase.NEW_UNITS:
        if book.fleet_razed and (book.side, book.phase) != (Side.CCF, Phase.STRATEGIC_MOVEMENT):
            referee.now("15.3", "no naval gunfire: the Fleet razed a city this turn")
    elif book.side is Side.UN and book.turn == 1:
        referee.now("3.0", "setup lists the counters, and where they start")
        referee.now("5.0", "the order of phases is inferred; the base game may have more")
    elif book.side is Side.UN and _penalty(book):
        penalties.announce(referee, _penalty(book))
    if not sequence.following(book.side, book.phase):
        referee.now("4.0", "last, game-over --kmt N: count the KMT units on the mainland")


def _penalty(book: "Notebook") -> int:
    return penalties.added(razed=bool(book.ruins), nuked=bool(book.nukes))


def tables(book: "Notebook") -> Iterator[TextTable]:
    tally = book.tally
    lines = [(signed(points), what) for points, what in tally.lines()]
    if book.kmt_ashore is None:
        lines.append(("?", "KMT units on the mainland; count them with score --kmt N"))
    yield TextTable(f"Score: {tally.points} VP, {tally.level.label}", (), lines)
    yield TextTable("For the whole game", (), _lasting(book))
    if not book.over:
        yield TextTable("This turn", (), _this_turn(book))


def _lasting(book: "Notebook") -> Iterator[tuple[str, str]]:
    yield from _lists({"Razed": book.ruins, "Steps sacrificed at": book.sacrificed_at})
    penalty = _penalty(book)
    yield "De-Communizing", f"{signed(penalty)}: " * bool(penalty) + penalties.effect(penalty)
    yield "KMT replacements", _left(book.kmt_used, terms.KMT_REPLACEMENTS)
    tanks = counted(terms.CCF_TANKS - book.tanks_taken, "tank")
    yield "Still in Korea", f"{tanks}, {counted(terms.CCF_AIR - book.air_taken, 'air unit')}"


def _this_turn(book: "Notebook") -> Iterator[tuple[str, str]]:
    yield from _lists({"Cities tried": book.tried})
    yield "Naval gunfire", "none: the Fleet razed a city" if book.fleet_razed else "available"
    yield "B-29s", "used" if book.bombers_used else "available"
    if book.turn > 1:
        yield "US replacement", "taken" if book.us_used else "available"
    yield "Sea lift", _left(book.sea_used, terms.sea_lift(book.turn))
    flown = book.air_used + book.dropped + book.air_supply_used
    uses = {"airlift": book.air_used, "drop": book.dropped, "supply": book.air_supply_used}
    spent = ", ".join(f"{number:d} for {use}" for use, number in uses.items() if number)
    yield "Air supply markers", _left(flown, terms.AIR_SUPPLY) + f" ({spent})" * bool(spent)
    yield "Rail lift", _left(book.rail_used, terms.RAIL_LIFT)
    if book.reinforced or book.entered:
        yield "CCF units entered", str(book.entered)


def _lists(lists: dict[str, Cities]) -> Iterator[tuple[str, str]]:
    return ((title, ", ".join(map(str, cities))) for title, cities in lists.items() if cities)


def _left(used: int, capacity: int) -> str:
    return f"{max(capacity - used, 0)} of {capacity} left"
