"""Derive the stand-in theatre of Chinese Civil War, and write its maps and set-ups.

    python tools/theatre/derive.py NATURAL_EARTH ETOPO5 PROVINCES

NATURAL_EARTH is a folder of its 1:10m shapefiles, as in Debian's libmagics++-data. ETOPO5 is
etopo5.cdf, as in ferret-datasets. PROVINCES is a GeoJSON file of ENP-China's provinces of 1928-45,
each with a `name`. It needs pyshp, scipy and shapely.
"""

import json
import sys
from collections import defaultdict
from itertools import groupby, pairwise
from math import cos, dist, radians, sqrt
from pathlib import Path
from textwrap import wrap

import history
import shapefile
from scipy.io import netcdf_file
from shapely import LineString, Point, Polygon, box, prepare, union_all
from shapely.geometry import shape

from chinawar.hexgrid import Grid, Layout, MapSize, cheapest
from chinawar_ccw.terms import FORTRESSES

FOLDER = Path(__file__).parents[2] / "rulesets/chinawar_ccw/match/theatre"
KM = 65
"""Across a hex. A march of 6 then takes a KMT army from Peking to Tsinan in a turn."""
GRID = Grid.of(MapSize(43, 36))
MANCHURIA = Grid.of(MapSize(19, 15), first="2501")
NORTH, MERIDIAN, MERIDIAN_COLUMN = 48.0, 117.0, 24
DEGREE = 111.2
ROUGH, MOUNTAIN = 450, 1100
"""Metres between the highest and the lowest ground of a hex."""
WINDOW = box(98, 24, 138, 52)
PLACES = {name: place[:2] for name, place in (history.TOWNS | history.JUNCTIONS).items()}
CREDIT = """\
# A STAND-IN of our own making, and not the published game's {what}. A hex is about 65 km.
# Coast and rivers: Natural Earth. Relief: ETOPO5 (NOAA). Both are in the public domain. Frontiers
# and zones: from ENP-China's Provinces in Republican China 1928-45 (C. Henriot), CC BY 4.0.
format = 1
"""


def kilometres(where):
    """East of the meridian and south of the top row."""
    return (where.q - MERIDIAN_COLUMN) * KM * sqrt(3) / 2, (where.r + where.q / 2 - 0.5) * KM


def projected(longitude, latitude):
    """Halfway between a sinusoidal map and a rectangular one, so that north stays near the top."""
    return (longitude - MERIDIAN) * across(latitude), (NORTH - latitude) * DEGREE


def across(latitude):
    return DEGREE * (cos(radians(latitude)) + cos(radians(38))) / 2


def centre(where):
    east, south = kilometres(where)
    latitude = NORTH - south / DEGREE
    return MERIDIAN + east / across(latitude), latitude


def nearest(place, hexes=GRID):
    return min(hexes, key=lambda where: dist(kilometres(where), projected(*place)))


def shapes(folder, name, wanted=None):
    with shapefile.Reader(folder / f"ne_10m_{name}", encoding="latin1") as file:
        for each in file.iterShapeRecords():
            if each.shape.points and (not wanted or each.record["name"] in wanted):
                yield each.record, shape(each.shape)


class Theatre:
    def __init__(self, natural_earth, etopo, provinces):
        land = union_all([s.buffer(0) & WINDOW for _, s in shapes(natural_earth, "land")])
        features = json.loads(provinces.read_text(encoding="utf-8"))["features"]
        self.provinces = {f["properties"]["name"]: shape(f["geometry"]) for f in features}
        self.places = {name: nearest(place) for name, place in PLACES.items()}
        china, settled = union_all([*self.provinces.values()]), set(self.places.values())
        discs = {where: Point(centre(where)).buffer(0.33) for where in GRID}
        dry = {w for w, disc in discs.items() if (disc & land).area > 0.4 * disc.area} | settled
        ours = {w for w in dry if (discs[w] & china).area > (discs[w] & land).area / 2} | settled
        self.land = max(parts_of(ours), key=len)
        self.foreign = {w for w in dry - self.land if not china.contains(Point(centre(w)))}
        self.sea = max(parts_of(set(GRID) - self.land - self.foreign), key=len)
        self.foreign = set(GRID) - self.land - self.sea
        self.rails = [self.line(towns) for towns in history.RAILS]
        self.roads = [self.line(towns) for towns in history.ROADS]
        self.courses = list(courses(natural_earth))
        self.zones = {where: self.zone(where) for where in self.land}
        for zone in sorted(set(self.zones.values())):
            parts = sorted(parts_of({at for at in self.land if self.zones[at] == zone}), key=len)
            for scrap in sorted(set().union(*parts[:-1])):  # which goes to a neighbour
                near = (self.zones.get(at, zone) for at in GRID.neighbors(scrap))
                self.zones[scrap] = next(other for other in near if other != zone)
        with netcdf_file(etopo, mmap=False) as file:
            self.heights = file.variables["ROSE"][:].copy()

    def line(self, towns):
        """Over land, as near to the straight way as the hexes allow."""
        hexes = []
        for start, goal in pairwise(self.places[name] for name in towns.split()):
            straight = LineString([kilometres(start), kilometres(goal)])

            def cost(_, there, straight=straight):
                astray = round(straight.distance(Point(kilometres(there))))
                return 1000 + astray if there in self.land else None

            hexes += cheapest([start], GRID.neighbors, cost, goal=goal).path(goal)
        return [where for where, _ in groupby(hexes)]

    def sides(self):
        return [(a, b) for a in sorted(self.land) for b in GRID.neighbors(a) if a < b in self.land]

    def rivers(self):
        """A river parts two hexes if the way between their centres crosses it."""
        water = union_all(self.courses)
        prepare(water)
        return [side for side in self.sides() if water.intersects(LineString(map(centre, side)))]

    def lakes(self):
        tracks = {frozenset(step) for line in self.rails + self.roads for step in pairwise(line)}
        free = [side for side in self.sides() if frozenset(side) not in tracks]
        for *place, number in history.LAKES.values():
            lake = Point(projected(*place))
            free.sort(key=lambda side: LineString(map(kilometres, side)).centroid.distance(lake))
            yield from free[:number]

    def zone(self, where):
        """13.1.C names the provinces of each. Where it shares one out, the line is ours."""
        point = Point(centre(where))
        province = min(self.provinces, key=lambda name: self.provinces[name].distance(point))
        for command, posts in history.KMT.items():
            if where in map(self.places.get, posts):  # which may lie on a border
                return command
        if province in ("Kiangsu", "Anhwei", "Hupeh") and self.is_south_of_yangtze(point):
            return "nanking"
        if province == "Shensi":
            return "shansi" if point.y > 35.5 else "chungking"
        if province == "Honan" and point.y < 34.45:
            return "yangtze" if point.x > 114.6 else "chungking"
        return next((z for z, names in _PROVINCES.items() if province in names.split()), "nanking")

    def is_south_of_yangtze(self, point):
        northward = LineString([point, (point.x, 32.4)])
        return point.y < 32.4 and self.courses[0].intersects(northward)

    def terrain(self, where):
        point = Point(centre(where))
        arid = self.zones[where] in ("ningsia", "shansi", "peking")  # 11.1.C
        if where in {self.places[name] for name in history.TOWNS}:
            return "clear"
        if arid and any(Polygon(desert).contains(point) for desert in history.DESERTS):
            return "desert"
        if any(Polygon(swamp).contains(point) for swamp in history.SWAMPS):
            return "swamp"
        row, column = round((point.y + 90) * 12), round(point.x * 12)
        ground = self.heights[row - 3 : row + 4, column - 3 : column + 4].clip(0)
        if (relief := ground.max() - ground.min()) > MOUNTAIN:
            return "mountain"
        return "rough" if relief > ROUGH or Polygon(history.LOESS).contains(point) else "clear"

    def bases(self):
        """As near to its place as it can be, with only its own town and no other marker's hexes."""
        posts = (name for posts in history.KMT.values() for name in posts)
        towns, found = {self.places[name] for name in (*history.TOWNS, *posts)}, {}
        for name, (*place, town) in history.BASES.items():
            own = {self.places[town]} if town else set()
            fit = [
                where
                for where in self.land - towns
                if towns.intersection(where.within(1)) == own
                and all(where.distance(other) > 2 for other in found.values())
            ]
            found[name] = nearest(place, fit)
        return found


_PROVINCES = {
    "manchuria": "Heilungkiang Kirin Liaoning",
    "peking": "Chihli Chahar Jehol",
    "shansi": "Shansi Suiyuan",
    "honan": "Shantung Honan",
    "yangtze": "Kiangsu Anhwei",
    "chungking": "Hupeh Kansu Tsinghai",
    "szechwan": "Szechwan Sikang Yunnan",
    "ningsia": "Ningsia",
}


def parts_of(hexes):
    left = set(hexes)
    while left:
        part = cheapest([min(left)], GRID.neighbors, lambda _, to: 1 if to in hexes else None)
        left -= part.costs.keys()
        yield set(part.costs)


def courses(natural_earth):
    """The Yangtze, and then the others."""
    rivers = [*shapes(natural_earth, "rivers_lake_centerlines", history.RIVERS)]
    yangtze = [course for record, course in rivers if "Yangtze" in record["name"]]
    yield union_all([*yangtze, LineString(history.ESTUARY)])
    yield LineString(history.FLOOD)
    for record, course in rivers:
        is_yellow = record["name"].startswith("Huang")
        yield course & box(0, 0, history.BREACH, 90) if is_yellow else course


def listed(items):
    return "[\n" + "".join(f'  "{item}",\n' for item in items) + "]"


def blocks(hexes):
    """Runs down each column, a line of them to an item."""
    runs, places = [], sorted(map(Layout.EVEN_LOW.place_of, hexes))
    for _, run in groupby(enumerate(places), lambda pair: (pair[1][0], pair[1][1] - pair[0])):
        labels = [GRID.labels.write(*place) for _, place in run]
        runs.append(labels[0] + (f"..{labels[-1]}" if labels[1:] else ""))
    return listed(wrap(" ".join(runs), 94))


def joined(hexes):
    return "-".join(map(GRID.label, hexes))


def areas(kinds):
    found = defaultdict(list)
    for where, kind in kinds.items():
        found[kind].append(where)
    return [f"{kind} = {blocks(found[kind])}" for kind in sorted(found) if kind != "clear"]


def map_text(theatre, grid, name):
    shown = set(grid)
    land = theatre.land & shown

    def lines(whole):
        runs = (list(run) for line in whole for on, run in groupby(line, land.__contains__) if on)
        return listed(joined(run) for run in runs if run[1:])

    def sides(whole):
        texts = [f'"{joined(side)}",' for side in whole if land.issuperset(side)]
        return "[\n" + "".join(f"  {line}\n" for line in wrap(" ".join(texts), 96)) + "]"

    edge = land.intersection(grid.row(grid.rows[-1]))
    ports = land.intersection(theatre.places[name] for name in history.PORTS.split())
    if grid is MANCHURIA:  # the ports and the railway from China proper stand for the south edge
        edge = ports | edge.intersection(theatre.rails[0])
    towns = {theatre.places[name]: f"{name} {town[2]}" for name, town in history.TOWNS.items()}
    return [
        CREDIT.format(what="map") + f'name = "{name}"',
        f'size = "{len(grid.columns)}x{len(grid.rows)}"',
        f'first = "{grid.label(next(iter(grid)))}"',
        f"south = {blocks(edge)}",
        f"sea = {blocks(theatre.sea & shown)}",
        f"foreign = {blocks(theatre.foreign & shown)}",
        f"ports = {blocks(ports)}",
        f"rails = {lines(theatre.rails)}",
        f"roads = {lines(theatre.roads)}",
        f"rivers = {sides(theatre.rivers())}",
        f"lakes = {sides(theatre.lakes())}",
        "\n[terrain]",
        *areas({where: theatre.terrain(where) for where in land}),
        "\n[cities]",
        *(f'{grid.label(at)} = "{towns[at]}"' for at in sorted(land & towns.keys())),
        "\n[zones]",
        *areas({where: theatre.zones[where] for where in land}),
    ]


def setup_text(theatre, grid, map_file):
    def labels(hexes):
        return ", ".join(grid.sorted_labels(where for where in hexes if where in grid))

    def counter(unit, command):
        has_none = unit == "cp" or (unit == "supply" and command != "ningsia")
        return unit if has_none else f"{unit}:{command}"

    bases, places = theatre.bases(), theatre.places
    kmt = {
        places[town]: " + ".join(counter(unit, command) for unit in units.split("+"))
        for command, posts in history.KMT.items()
        for town, units in posts.items()
    }
    pla = {(bases | places)[name]: units.replace("+", " + ") for name, units in history.PLA.items()}
    led = [command for command in history.LEADERS if grid is GRID or command == "manchuria"]
    return [
        CREDIT.format(what="set-up") + f'map = "{map_file}"',
        "turn = 1",
        f'bases = "{labels(bases.values())}"',
        f'forts = "{labels(places[name] for name in FORTRESSES)}"',
        f'pla-holds = "{labels(places[name] for name in list(history.TOWNS)[:5])}"',
        "\n[leaders]",
        *(f"{command} = 1" for command in led),
        "\n[kmt]",
        *(f'{grid.label(at)} = "{units}"' for at, units in kmt.items() if at in grid),
        "\n[pla]",
        *(f'{grid.label(at)} = "{units}"' for at, units in pla.items() if at in grid),
    ]


def main(*paths):
    theatre = Theatre(*map(Path, paths))
    for name, lines in {
        "china-map": map_text(theatre, GRID, "Stand-in: China in 1946"),
        "manchuria-map": map_text(theatre, MANCHURIA, "Stand-in: Manchuria in 1946"),
        "campaign": setup_text(theatre, GRID, "china-map.toml"),
        "manchuria": setup_text(theatre, MANCHURIA, "manchuria-map.toml"),
    }.items():
        (FOLDER / f"{name}.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 4 else sys.exit(__doc__)
