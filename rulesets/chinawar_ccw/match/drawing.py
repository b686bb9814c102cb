"""A match's board, described for the page to draw."""

from collections.abc import Collection

from chinawar.hexgrid import Hex
from chinawar.matches import HexBoard, Token, Town
from chinawar.values import fold
from chinawar_ccw.board.map import Ground
from chinawar_ccw.match.counters import side_of
from chinawar_ccw.match.overview import STAND_IN
from chinawar_ccw.match.state import Stage
from chinawar_ccw.match.steps import attacks
from chinawar_ccw.match.steps.combat import HUNT
from chinawar_ccw.match.steps.step import STEPS
from chinawar_ccw.match.steps.travel import travel
from chinawar_ccw.match.survey import Survey
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import MAJOR_CITY, Side, Zone

_COLOURS = {
    "clear": "#f3efdc",
    "rough": "#d5dcae",
    "mountain": "#bfa987",
    "desert": "#f2dc9b",
    "swamp": "#b5d6c6",
    "sea": "#bcd9ec",
    "closed": "#d8d8d8",
}
_OTHER_TERRAIN = "#ddc9dd"
_SIDES = {Side.KMT.value: "#24509c", Side.PLA.value: "#b3261e"}
_CREDIT = "From Natural Earth, ETOPO5 (NOAA) and ENP-China's provinces (C. Henriot, CC BY 4.0)"


def board(look: Survey) -> HexBoard:
    state, ground, pieces, control = look.state, look.ground, look.board, look.control
    ready = _ready(look) if state.agenda else {}
    tokens: dict[Hex | None, list[Token]] = {}
    shown = (name for name in state.counters if name in state.at or name in ready)
    for name in sorted(shown, key=lambda name: not look.counters[name].fights):
        unit = look.counters[name]
        label = "" if unit.is_plain_cp or not unit.fights else unit.counter
        label += "+1" * (unit.kind is Kind.HQ and unit.command in state.leaders)
        token = Token(name, label, side_of(name).value, name in ready)
        tokens.setdefault(look.hex_of.get(name, None), []).append(token)
    zones, holder = ground.zones, {True: Side.PLA.value, False: Side.KMT.value}
    borders = [
        (a, b)
        for a in zones
        for b in ground.grid.neighbors(a)
        if zones.get(b, zones[a]) != zones[a]
    ]
    starving = [name for side in Side for name in look.starving(side)]
    kmt, pla = (side.value for side in Side)
    return HexBoard(
        grid=ground.grid,
        terrain=_terrain(ground),
        lines={
            "border": borders,
            "river": ground.rivers,
            "lake": ground.lakes,
            "road": ground.roads,
            "railway": ground.rails,
        },
        regions={z.upper(): hexes for z in Zone if (hexes := [h for h in zones if zones[h] is z])},
        towns={
            at: Town(str(town), holder[at in pieces.pla_holds], town.points >= MAJOR_CITY)
            for at, town in ground.cities.items()
        },
        marks={
            "base": ("\u2605", pieces.bases),
            "fortress": ("F", pieces.forts),
            "guerrilla": ("G", pieces.guerrillas),
            "aircraft": ("A", pieces.aircraft),
            "port": ("P", ground.ports),
            "attacked last": ("\u00d7", look.hexes(state.struck)),
            "cut off": ("!", look.hexes(state.at.get(name, name) for name in starving)),
        },
        tokens=tokens,
        colours=_SIDES,
        shaded={"Base Area": (pla, control.base_area)},
        overlays={
            "KMT ZOC": (kmt, control.of(Side.KMT)),
            "PLA ZOC": (pla, control.of(Side.PLA)),
            "KMT supply": (kmt, look.lines[Side.KMT].reached()),
            "PLA supply": (pla, look.lines[Side.PLA].reached()),
        },
        focus=look.hexes(task.hex for task in state.agenda[:1] if task.hex),
        how=STEPS[state.task.stage].taps(look) if state.agenda else "",
        notes=[f"{STAND_IN}.", f"{_CREDIT}."] if state.scenario else [],
    )


def _terrain(ground: Ground) -> dict[str, tuple[str, Collection[Hex]]]:
    kinds: dict[str, list[Hex]] = {}
    for where in ground.grid:
        kind = "sea" if where in ground.sea else "closed" if where in ground.foreign else None
        kinds.setdefault(kind or ground.terrain.get(where, "clear"), []).append(where)
    return {k: (_COLOURS.get(fold(k), _OTHER_TERRAIN), hexes) for k, hexes in sorted(kinds.items())}


def _ready(look: Survey) -> Collection[str]:
    """The pieces that an order might name now, whether on the map or off it."""
    stage, own = look.state.task.stage, look.on_map[look.side]
    if stage is Stage.SET_UP:
        return {name for name in own if name not in look.doings.moved}
    if stage is Stage.MOVEMENT:
        return {name for name in own if not travel(look, name).is_spent}
    if stage is Stage.COMBAT:
        able = {name for target in attacks.targets(look) for name in attacks.able(look, target)}
        return able | {name for hunt in HUNT.legal(look) for name in HUNT.hunters(look, hunt)}
    return {
        name
        for verb in STEPS[stage].verbs_of(look.side)
        for each in verb.legal(look)
        for name in each.units
    }
