"""Section 2.3: a map of who holds what."""

from collections.abc import Iterator
from fractions import Fraction

from attrs import frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, option
from chinawar.errors import BadInput
from chinawar.pictures import Area, AreaMap, shapes
from chinawar.tables import Column, Origin
from chinawar.values import FrozenMap, counted
from chinawar_warlords.campaign.scenarios import STARTS
from chinawar_warlords.campaign.setup import capitals_named, guessed_capital
from chinawar_warlords.provinces.current_values import InManyProvinces, Land
from chinawar_warlords.provinces.notation import Holding, Site, Tally
from chinawar_warlords.tables import FORAGE, MOUNTAINS, PROVINCES, RESOURCE, ROUGH
from chinawar_warlords.terms import Faction, Local, Power, Scenario

NOTES = (
    "This is not the game's printed map: the borders are history's, and yours may differ.",
    "Numbers are resource/forage, before famine and guerrilla armies (GA).  \u2605 capital.  "
    "\u25b2 rough.  ? follows a stand-in.",
    "A heavy line is a mountain border, which is a stand-in too unless you have entered your own.",
    "Borders: ENP-China / Virtual Shanghai (C. Henriot), Provinces in Republican China 1928-45, "
    "CC BY 4.0, simplified. Coast: Natural Earth.",
)
_LANDMARKS = (("Mongolia", (105, 44.6)), ("Korea", (127.3, 39.6)), ("Sea", (125.5, 31)))


def label_of(owner: Power) -> str:
    return "Minor" if owner is Local.MINOR else owner.label


FILLS = {label_of(owner): fill for fill, owner in enumerate([*Faction, Local.MINOR])}


@frozen
class MapOutcome:
    file: str
    controllers: FrozenMap[str, Power]
    capitals: FrozenMap[Faction, str]

    def __str__(self) -> str:
        return f"The map is in {self.file}"


class Map(InManyProvinces[MapOutcome]):
    """Draw the provinces as an SVG file, coloured by who controls them.

    Start from a scenario, or list who holds what, or both: the list changes the scenario's start.
    """

    examples = ("--scenario 1926", "kmt:kwangtung+hunan=6/3 minor:yunnan --capitals kmt:hunan")
    usual_options = "scenario capitals out"

    holdings: Input[tuple[Holding, ...]] = argument("who holds what: wu:honan+hupeh", default=())
    scenario: Input[Scenario | None] = option("start from this scenario", default=None)
    vacant: Input[tuple[str, ...]] = option("provinces that nobody holds any more", default=())
    capitals: Input[tuple[Holding, ...]] = option("capitals", default=(), metavar="wu:honan,...")
    armies: Input[tuple[Tally, ...]] = option(
        "regular armies, by province", default=(), metavar="honan:2,..."
    )
    out: str = option("the file to write", default="warlords-map.svg", metavar="FILE")

    def validate(self) -> None:
        if not self.out.lower().endswith(".svg"):
            raise BadInput("--out: the map is an SVG file, so end its name with .svg")

    def outlook(self, odds: Odds[MapOutcome]) -> Iterator[Figure]:
        yield Figure.chance("A map takes no dice; leave out --odds to save it", Fraction(1))

    def adjudicate(self, referee: Referee) -> MapOutcome:
        land = self.land(referee)
        places = [(held.owner, place) for held in self.holdings for place in held.places]
        land.names([*(place for _, place in places), *self.vacant])
        typed = {land.name(place): place for _, place in places}
        controllers = self._at_start(referee, land) | {land.name(p): owner for owner, p in places}
        for name in land.names(self.vacant):
            controllers.pop(name, None)
        named = capitals_named(land, self.capitals)
        for faction, name in named.items():
            if controllers.get(name) is not faction:
                raise BadInput(f"--capitals: {faction.label} does not hold {name}; add it")
        capitals = self._guessed_capitals(referee, controllers, named) | named

        outlines = shapes(__package__, "outlines.json")
        if unshaped := [name for name in land.provinces if name not in outlines]:
            referee.warn("we have no outline for {}, which the map leaves out", unshaped)
        areas, armies = [], land.tallies(self.armies)
        for name in (name for name in land.provinces if name in outlines):
            holder, place = controllers.get(name), typed.get(name, Site(name))
            star = (
                "\u2605" + ("?" if name not in named.values() else "")
                if name in capitals.values()
                else ""
            )
            label = label_of(holder) if holder else None
            there = [counted(armies[name], "army", "armies")] if name in armies else []
            areas.append(
                Area(name, outlines[name], label, (*there, *captions(land, name, place)), star)
            )
        land.searched(land.provinces, [RESOURCE, FORAGE, ROUGH, MOUNTAINS], "every province")
        referee.rely_on(Origin.STAND_IN, PROVINCES, "the outlines", "history's")
        referee.note("2.3", "{} provinces, {} of them held", len(land.provinces), len(controllers))
        start = f": the start of {self.scenario.first_year}" if self.scenario else ""
        title = "Warlords" + ("" if self.holdings or self.vacant else start)
        referee.show(AreaMap(self.out, title, areas, FILLS, NOTES, land.ranges(), _LANDMARKS))
        return MapOutcome(self.out, FrozenMap(controllers), FrozenMap(capitals))

    def _at_start(self, referee: Referee, land: Land) -> dict[str, Power]:
        if not self.scenario:
            return {}
        start = STARTS[self.scenario]
        holders: dict[str, Power] = dict.fromkeys(start.minors, Local.MINOR)
        if start.other_minors:
            referee.rely_on(Origin.STAND_IN, "set-up sheet", "other provinces", "minors")
            holders = dict.fromkeys(land.provinces, Local.MINOR)
        for faction, deployment in start.deployments.items():
            holders |= dict.fromkeys(deployment.provinces, faction)
        return {name: holder for name, holder in holders.items() if name in land.provinces}

    def _guessed_capitals(
        self, referee: Referee, controllers: dict[str, Power], named: dict[Faction, str]
    ) -> dict[Faction, str]:
        deployments = STARTS[self.scenario].deployments.items() if self.scenario else ()
        return {
            faction: guessed_capital(referee, faction, start.capital)
            for faction, start in deployments
            if faction not in named and start.capital and controllers.get(start.capital) is faction
        }


def captions(land: Land, name: str, place: Site) -> tuple[str, ...]:
    def doubt(column: Column[int] | Column[bool], typed: object) -> str:
        return "" if typed is not None or land.is_firm(name, column) else "?"

    def number(column: Column[int], typed: int | None) -> str:
        value = land.peek(name, column) if typed is None else typed
        return ("" if value is None else str(value)) + doubt(column, typed)

    values = f"{number(RESOURCE, place.value)}/{number(FORAGE, place.forage)}"
    if land.peek(name, ROUGH) if place.rough is None else place.rough:
        values += f" \u25b2{doubt(ROUGH, place.rough)}"
    troubles = ["famine"] if name in land.famine else []
    troubles += [f"{land.guerrillas.get(name)} GA"] if land.guerrillas.get(name) else []
    return values, ", ".join(troubles)
