"""Section 5: the score, and who wins."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from chinawar import places
from chinawar.adjudication import Action, Input, Referee, argument, option
from chinawar.errors import BadInput
from chinawar.values import counted, fold
from chinawar_ccw.campaign.capture import Holding, look_up, points_unknown
from chinawar_ccw.tables import PLA_NEEDS, VICTORY
from chinawar_ccw.terms import ALL_POINTS

# The PLA's 17 points at the start, less Yenan's 3 (5.0.E, 12.2).
_NORTHERN_CITIES = frozenset({"Tsitsihar", "Harbin", "Chifeng", "Kalgan"})
_NORTHERN_POINTS = 14


@frozen
class VictoryOutcome:
    pla_points: int
    kmt_points: int
    level: str | None
    """None until the owner has entered the victory table."""

    def __str__(self) -> str:
        score = f"PLA {counted(self.pla_points, 'point')}, KMT {self.kmt_points}"
        return f"{self.level}: {score}" if self.level else score


class Victory(Action[VictoryOutcome]):
    """Add up the PLA's towns and cities, and give the level of victory from your own table."""

    examples = ("40", "--pla-cities peking,yenan,mukden:4")

    points: int | None = argument(
        "PLA points, besides those of --pla-cities", default=None, low=0, high=ALL_POINTS
    )
    pla_cities: Input[tuple[Holding, ...]] = option("the PLA's towns and cities", default=())

    def validate(self) -> None:
        if self.points is None and not self.pla_cities:
            raise BadInput("give the PLA's points, as in victory 40, or its --pla-cities")

    def adjudicate(self, referee: Referee) -> VictoryOutcome:
        pla = (self.points or 0) + _total(
            referee, [look_up(referee, city) for city in self.pla_cities]
        )
        if pla > ALL_POINTS:
            raise BadInput(f"that makes {pla} points, and the map has {ALL_POINTS}; count again")
        referee.note("5.0.E", "the KMT holds the rest of the map's {}", ALL_POINTS)
        return VictoryOutcome(pla, ALL_POINTS - pla, _level(referee, pla))


def may_make_up_the_north(points: Mapping[str, int | None]) -> bool:
    """Whether the PLA's first cities could still total what 5.0.E says."""
    known = {places.CITIES.identity(name): value for name, value in points.items()}
    each = [known.get(places.CITIES.identity(name)) for name in _NORTHERN_CITIES]
    return sum(n or 1 for n in each) <= _NORTHERN_POINTS <= sum(n or 5 for n in each)


def _total(referee: Referee, cities: Sequence[Holding]) -> int:
    points = {city.name: city.points for city in cities}
    if len(set(map(places.CITIES.identity, points))) < len(cities):
        raise BadInput("--pla-cities names a city twice; keep one")
    total = 0
    if points.keys() >= _NORTHERN_CITIES and not all(points[name] for name in _NORTHERN_CITIES):
        if not may_make_up_the_north(points):
            referee.warn("the points given for those four cannot make 14; check them on your map")
        referee.note("5.0.E", "{} make {}", sorted(_NORTHERN_CITIES), _NORTHERN_POINTS)
        total, cities = _NORTHERN_POINTS, [c for c in cities if c.name not in _NORTHERN_CITIES]
    for city in cities:
        if city.points is None:
            raise points_unknown(city, f"{fold(city.name)}:3")
        total += city.points
    if cities:
        referee.note("5.0.D", "{}", [f"{city.name} {city.points}" for city in cities])
    return total


def _level(referee: Referee, points: int) -> str | None:
    table = referee.sheet(VICTORY)
    known = {level: at for level in table.names if (at := table.peek(level, PLA_NEEDS)) is not None}
    reached = [level for level in known if known[level] <= points]
    if known and not reached:
        text = "no level of your victory table is reached: the lowest starts at {} PLA points"
        referee.warn(text, min(known.values()))
    if not reached:
        cure = "correct it with `charts set`" if known else "enter it as victory.csv"
        referee.now("5.0.F", "read the level on your victory table, or {}", cure)
        return None
    if missing := [level for level in table.names if level not in known]:
        referee.warn("your victory table gives no points for {}, so they are passed over", missing)
    usual = [known[name] for name in ("KMT victory", "Draw", "PLA victory") if name in known]
    if usual != sorted(usual):
        referee.warn("your victory table's levels are out of order; check its points")
    level = max(reached, key=known.__getitem__)
    referee.note("5.0.F", "{} starts at {} PLA points", level, table.read(level, PLA_NEEDS))
    return level
