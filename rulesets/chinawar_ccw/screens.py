"""How the page asks: forces as counters, and hex questions on a sketch."""

from collections.abc import Iterator

from chinawar.screens import Ask, Asked, Brush, Chip, Control, Screens, Sketch, Stroke, Switches
from chinawar_ccw import tables
from chinawar_ccw.board.look import Look
from chinawar_ccw.board.zoc import Zoc
from chinawar_ccw.campaign.capture import Capture, Holding
from chinawar_ccw.campaign.check import Check
from chinawar_ccw.combat.advance import Advance
from chinawar_ccw.combat.attack import Attack
from chinawar_ccw.combat.retreat import Retreat
from chinawar_ccw.combat.suppress import Suppress
from chinawar_ccw.movement.moves import Moves
from chinawar_ccw.movement.path import Path
from chinawar_ccw.notebook.ledger import Notebook
from chinawar_ccw.notebook.new_game import NewGame, Scenario
from chinawar_ccw.pieces.forces import Force
from chinawar_ccw.pieces.war_zones import Commands, Leader
from chinawar_ccw.reinforcements.garrison import Headcount
from chinawar_ccw.reinforcements.place import Place
from chinawar_ccw.reinforcements.replacements import Replacements
from chinawar_ccw.supply.combat_supply import CombatSupply
from chinawar_ccw.supply.supply import Supply
from chinawar_ccw.terms import Side, Zone

_KMT_FIGHTERS = (*"123456", Chip("cp", "CP"))
_FIGHTERS = {Side.KMT: _KMT_FIGHTERS, Side.PLA: ("1-8", "2-10", Chip("4-1-6", note="gun"))}
_PIECES = _FIGHTERS | {Side.KMT: (*_KMT_FIGHTERS, Chip("hq", "HQ"), Chip("supply", "Supply"))}
_ZONES = [Chip(zone.value, zone.title()) for zone in Zone]
_LEADERS = [Chip(f"{zone}={n}", f"{zone.title()} {'+' * n}{n}") for zone in Zone for n in (1, 0)]
_OF_A_COMMAND = [Chip(f":{zone}", zone.title()) for zone in Zone]
_SKETCHED = (
    "map attackers target kmt pla terrain bases forts guerrillas cities roads rails rivers sea"
)


def _force(asked: Asked, side: Side | None = None, *, fighters: bool = False) -> Ask:
    """A unit's command is offered where the game knows something of one."""
    side, book = side or asked.value("side") or Side.KMT, asked.book(Notebook)
    matters = book and side is Side.KMT and (book.leaders or book.hq_returns or book.abandoned)
    chips = (_FIGHTERS if fighters else _PIECES)[side]
    endings = _OF_A_COMMAND if matters else ()
    return Ask(chips=chips, joint="+", repeats=True, endings=endings, ended_too="[1-6]")


def _defenders(asked: Asked) -> Ask:
    return _force(asked, (asked.value("side") or Side.KMT).enemy)


def _attack(asked: Asked) -> Iterator[Control]:
    side = asked.value("side") or Side.KMT
    sides = [Chip(each, each.name, also={"attacking": "", "defending": ""}) for each in Side]
    yield Ask("side", "Who attacks", sides, usually=Side.KMT)
    on_sketch = asked.typed.get("how") == "sketch" or "target" in asked.typed
    if on_sketch:
        targets = [Brush("attackers", "Attacks", "*"), Brush("target", "Target", "@", Stroke.ONE)]
        yield from _board(asked, *targets)
    else:
        defenders = _defenders(asked)
        nobody = Chip("none", "Empty")
        yield _force(asked, side, fighters=True)._replace(input="attacking", title="Attackers")
        yield defenders._replace(
            input="defending", title="Defenders", chips=[*defenders.chips, nobody]
        )
        yield Ask(
            "terrain", "Their terrain", [t for t in asked.rows(tables.TERRAIN) if t != "clear"]
        )
    if side is Side.KMT:
        yield Switches(
            "The hex, and supply", "base=Base_Area marker=Its_marker unsupplied=No_supply"
        )
        lowest = min((leader.value for leader in asked.value("leaders") or ()), default=0)
        yield Ask("leader", "Leader", [Chip("0"), Chip("1", "+1")], usually=str(lowest))
    else:
        yield Switches("The hex, and doctrine", "fortress conventional")
        yield Ask("city", "A town's points")
    ways = [
        Chip("counters", "Counters", also=dict.fromkeys(_SKETCHED.split(), "")),
        Chip("sketch", "A sketch", also=dict.fromkeys(("attacking", "defending", "terrain"), "")),
    ]
    yield Ask("how", "Say it with", ways, usually="sketch" if on_sketch else "counters")


def _suppress(asked: Asked) -> Iterator[Control]:
    yield Ask("units", "On or beside the guerrilla", _KMT_FIGHTERS, joint="+", repeats=True)


def _capture(asked: Asked) -> Iterator[Control]:
    yield _city(asked)._replace(input="name", title="Which town")
    yield Ask("points", "Its points")
    yield Ask("by", "Who takes it")
    yield Switches("How", "after_combat")


def _pla_infantry(asked: Asked) -> Ask:
    return Ask(chips=("1-8", "2-10"), joint="+", repeats=True)


def _replacements(asked: Asked) -> Iterator[Control]:
    yield Ask("side", "Who receives them")
    yield Ask("turn")
    if asked.value("side") is Side.PLA:
        yield from map(Ask, ("manchuria", "elsewhere"))
    else:
        yield _force(asked, Side.KMT, fighters=True)._replace(input="units", endings=_OF_A_COMMAND)
        yield Ask("militia")


def _city(asked: Asked) -> Ask:
    book = asked.book(Notebook)
    known = [*asked.rows(tables.CITIES), *((*book.pla_cities, *book.city_points) if book else ())]
    return Ask(chips=sorted(set(known)), free=True)


def _board(asked: Asked, *first: Brush) -> Iterator[Control]:
    def pieces(side: Side) -> Iterator[Brush]:
        for piece in _PIECES[side]:
            value, label = (piece, piece) if isinstance(piece, str) else (piece.value, piece.label)
            mark = side.name[0] + value[0]
            yield Brush(side.value, f"{side.name} {label or value}", mark, Stroke.STACK, value)

    ground = [
        t for t in asked.rows(tables.TERRAIN) if t not in ("clear", "town", "city", "road", "river")
    ]
    yield Sketch(
        [
            *first,
            *pieces(Side.KMT),
            *pieces(Side.PLA),
            Brush("bases", "Base marker", "B"),
            Brush("forts", "Fortress", "F"),
            Brush("guerrillas", "Guerrilla", "g"),
            *(Brush("cities", f"Town {n}", f"t{n}", value=str(n)) for n in range(1, 6)),
            *(Brush("terrain", name.title(), name[:2], value=name) for name in ground),
            Brush("roads", "Road", "-", Stroke.LINE),
            Brush("rails", "Railway", "=", Stroke.LINE),
            Brush("rivers", "River between", "~", Stroke.SIDE),
            Brush("sea", "Sea", "sea"),
        ]
    )


def _about_a_hex(asked: Asked, *more: Brush) -> Iterator[Control]:
    return _board(asked, Brush("hex", "Ask about", "?", Stroke.ONE), *more)


def _path(asked: Asked) -> Iterator[Control]:
    ways = [Brush("steps", f"By {way}", ">", Stroke.ROUTE, way) for way in ("rail", "sea", "air")]
    return _about_a_hex(asked, Brush("steps", "Step", ">", Stroke.ROUTE), *ways)


def _advance(asked: Asked) -> Iterator[Control]:
    return _about_a_hex(asked, Brush("attackers", "Attacked", "*"))


def _place(asked: Asked) -> Iterator[Control]:
    yield from (Ask("piece", "What is placed"), Ask("zone"))
    yield from _about_a_hex(asked)


def _new_game(asked: Asked) -> Iterator[Control]:
    if "_match" in asked.typed:
        chips = [Chip(scenario.value, scenario.title()) for scenario in Scenario]
        yield Ask("scenario", "On our stand-in theatre", chips, usually=Scenario.CAMPAIGN)


SCREENS = Screens(
    first="attack suppress rail-block capture",
    by_hand={
        NewGame: _new_game,
        Attack: _attack,
        Suppress: _suppress,
        Capture: _capture,
        Replacements: _replacements,
        Path: _path,
        Advance: _advance,
        Place: _place,
        Check: _board,
        **dict.fromkeys((Retreat, Moves, Look, Zoc, Supply, CombatSupply), _about_a_hex),
    },
    inputs={
        Force: _force,
        **dict.fromkeys(("manchuria", "elsewhere"), _pla_infantry),
        **dict.fromkeys(("manchuria_earlier", "elsewhere_earlier"), _pla_infantry),
        **dict.fromkeys(("retreated", "others"), _defenders),
        "militia": lambda asked: Ask(chips=list("123456"), joint="+", repeats=True),
        Commands: lambda asked: Ask(chips=[*_ZONES, Chip("all", "All")], joint=","),
        Headcount: lambda asked: Ask(chips=_ZONES, number="="),
        Leader: lambda asked: Ask(chips=_LEADERS),
        Holding: lambda asked: _city(asked)._replace(number=":"),
        "name": lambda asked: Ask(
            chips=list(book.isolated) if (book := asked.book(Notebook)) else (), free=True
        ),
    },
)
