"""How the page asks: cities as chips, and supply and air range on a sketch."""

from collections.abc import Iterator

from chinawar.screens import Ask, Asked, Brush, Chip, Control, Screens, Sketch, Stroke, Switches
from chinawar_invasion import tables
from chinawar_invasion.campaign.score import Score
from chinawar_invasion.cities.decommunize import Decommunize, Target
from chinawar_invasion.cities.names import NEUTRAL, City
from chinawar_invasion.combat.assault import Assault
from chinawar_invasion.combat.us_losses import UsLosses
from chinawar_invasion.map.air_range import AirRange
from chinawar_invasion.map.supply import Supply
from chinawar_invasion.movement.beaches import Beach
from chinawar_invasion.notebook.ledger import Notebook

_BRUSHES = (
    Brush("hex", "Ask about", "?", Stroke.ONE),
    Brush("us", "US", "U"),
    Brush("kmt", "KMT", "K"),
    Brush("ccf", "CCF", "R"),
    Brush("cities", "Communist city", "C"),
    Brush("converted", "De-Communized", "D"),
    Brush("ruins", "Razed", "x"),
    Brush("neutral", "Neutral", "N"),
    Brush("coast", "Coast", "~"),
    Brush("sea", "Sea", "="),
)


def _city(asked: Asked) -> Ask:
    book = asked.book(Notebook)
    cities = map(City, (*asked.rows(tables.CITIES), *(book.names() if book else ())))
    closed = (*map(City, NEUTRAL), *(book.ruins if book else ()))
    return Ask(chips=[c.name for c in dict.fromkeys(cities) if c not in closed], free=True)


def _assault(asked: Asked) -> Iterator[Control]:
    yield Ask("by", "Who attacks")
    yield Ask("attack", "Their strength", ["5", "10", "15", "20", "30", "45"])
    yield Ask("against", "Who defends")
    yield Ask("defense", "The defenders' strength", ["2", "4", "6", "8", "12", "18"])
    yield Switches("The kind of assault", "amphibious infiltration coastal=On_the_coast")
    yield Switches("Extra loss points", "marines airborne tanks")
    yield Ask("drm", "The base game's die modifier", ["-2", "-1", "0", "1", "2"])


def _decommunize(asked: Asked) -> Iterator[Control]:
    book, cities = asked.book(Notebook), _city(asked)
    closed = (*book.converted, *book.tried) if book else ()
    chips = [name for name in cities.chips if City(str(name)) not in closed]
    yield cities._replace(input="city", title="Which cities", chips=chips)
    distances = [Chip("0", "Inside"), Chip("1", "Adjacent"), Chip("2", "2 hexes")]
    yield Ask("distance", "The nearest KMT unit", distances)
    yield Switches("At the city", "sacrifice=Give_up_a_step garrison=CCF_garrison")
    yield Switches("Earlier in the game", "after_razing=A_city_razed after_nuke=A_nuclear_strike")


def _score(asked: Asked) -> Iterator[Control]:
    """A game keeps all but the count of KMT units."""
    others = () if asked.book(Notebook) else ("exited", "razed", "diverted", "us_steps", "nukes")
    if others:
        yield _city(asked)._replace(input="cities", title="De-Communized cities")
    yield from map(Ask, ("kmt", *others))


def _reach(asked: Asked) -> Iterator[Control]:
    yield Ask("side", "Whose")
    on_sketch = asked.typed.get("how") == "sketch" or "hex" in asked.typed
    ways = [
        Chip(
            "distances", "Distances", also=dict.fromkeys(["map", *(b.input for b in _BRUSHES)], "")
        ),
        Chip("sketch", "A sketch", also={"to_coast": "", "to_city": ""}),
    ]
    yield Ask("how", "Say it with", ways, usually="sketch" if on_sketch else "distances")
    yield from [Sketch(_BRUSHES)] if on_sketch else (Ask("to_coast"), Ask("to_city"))


SCREENS = Screens(
    first="assault decommunize lift reinforcements",
    by_hand={
        Assault: _assault,
        Decommunize: _decommunize,
        Score: _score,
        UsLosses: lambda asked: [Ask("steps", chips=list("0123456"), free=True)],
        Supply: _reach,
        AirRange: _reach,
    },
    inputs={
        City: _city,
        Target: _city,
        Beach: lambda asked: Ask(chips=asked.rows(tables.BEACHES), free=True),
    },
)
