"""How the page asks: the roster's units by name, and any other by its kind and figures."""

from collections.abc import Container, Iterator
from functools import partial

from chinawar.screens import Ask, Asked, Chip, Control, Screens, Switches
from chinawar.values import counted
from chinawar_minis.air.bomb import Bomb
from chinawar_minis.air.spot import Spot
from chinawar_minis.air.strafe import Strafe
from chinawar_minis.fire.fire import Fire
from chinawar_minis.fire.weapons import REACH, weapons_of
from chinawar_minis.melee.charge import Charge
from chinawar_minis.melee.contact import Contact
from chinawar_minis.melee.fighting import FIGHTS_BACK
from chinawar_minis.melee.melee import Melee
from chinawar_minis.movement.flank import MAY_FLANK, Flank
from chinawar_minis.movement.initiative import Commander
from chinawar_minis.movement.move import Move
from chinawar_minis.notebook.game_only.enlist import Enlist
from chinawar_minis.notebook.ledger import Notebook
from chinawar_minis.notebook.movement import yet_to_move
from chinawar_minis.terms import MACHINES, TROOPS, VEHICLE_HITS, Kind, Sighting, Trait
from chinawar_minis.trains.train_damage import TrainDamage
from chinawar_minis.units.names import MIXED
from chinawar_minis.units.stands import Stands
from chinawar_minis.units.unit import Unit

_INCHES = (1, 2, 4, 6, 8, 10, 12, 18, 24, 30, 34, 36, 40, 50, 60)
"""Every limit of a range is among them."""
_STATES = [
    Chip("/", "out of"),
    *(Chip(f"+{trait}", trait.value) for trait in Trait),
    *(Chip(f"+hits{n}", counted(n, "hit")) for n in range(1, VEHICLE_HITS)),
]
_ON_THE_GROUND = {*Kind} - {Kind.AIRCRAFT}
_GOING = Switches("The going", "rough road")


def _name(asked: Asked, input_name: str) -> str:
    return asked.typed.get(input_name, "").partition("+")[0]


def _roster(
    asked: Asked, kinds: Container[Kind] = tuple(Kind), *, facing: str = "", firing: bool = False
) -> list[Chip]:
    """The units that are still in the battle, less the side of the one that they are `facing`.

    One that was lost in this phase of fire may still be `firing` in it (Sequence 3).
    """
    if not (book := asked.book(Notebook)):
        return []
    other = book.units.get(_name(asked, facing))
    records = {name: book.at_volley(name) for name in book.units} if firing else book.units
    return [
        Chip(name, note=f"{record.side.capitalize()} {_strength(record.unit)}")
        for name, record in records.items()
        if record.unit.kind in kinds and not (record.lost or (other and other.side == record.side))
    ]


def _strength(unit: Unit) -> str:
    if unit.hits:
        return f"{unit.kind}, {counted(unit.hits, 'hit')}"
    return f"{unit.kind} {unit.number or ''}"


def _unit(asked: Asked, kinds: Container[Kind] = tuple(Kind), *, facing: str = "") -> Ask:
    if names := _roster(asked, kinds, facing=facing):
        return Ask(chips=names)
    return Ask(chips=[kind for kind in Kind if kind in kinds], number=":", endings=_STATES)


def _sides(asked: Asked, *, new: bool = False) -> list[Chip]:
    """Those in the game, and the usual names too where another side may be meant."""
    sides = list(book.ratings) if (book := asked.book(Notebook)) else []
    if new or len(sides) < 2:
        sides += (side for side in ("wu", "chang", "feng", "sun", "kmt") if side not in sides)
    return [Chip(side, side.capitalize()) for side in sides]


def _firer_and_weapon(book: Notebook, armed: list[Chip], by: str) -> Iterator[Ask]:
    """A unit's name stands for its main weapon. One with a choice is named under `by` too."""
    weapons = {chip.value: weapons_of(book.units[chip.value].unit) for chip in armed}
    if by in weapons:
        yield Ask("by", "Who fires", [c._replace(also={"weapon": c.value}) for c in armed])
        main, *others = weapons[by]
        is_unknown = book.units[by].unit.kind is Kind.GUN and others
        yield Ask("weapon", "With what", [main if is_unknown else Chip(by, main), *others])
    else:
        chips = [c._replace(also={"by": c.value}) if weapons[c.value][1:] else c for c in armed]
        yield Ask("weapon", "Who fires", chips)


def _fire(asked: Asked) -> Iterator[Control]:
    book, who = asked.book(Notebook), "by" if "by" in asked.typed else "weapon"
    if book and book.units:
        armed = [c for c in _roster(asked, firing=True) if weapons_of(book.units[c.value].unit)]
        firer = book.units.get(asked.typed.get(who, ""))
        yield from _firer_and_weapon(book, armed, asked.typed.get("by", ""))
        if firer and firer.unit.kind in TROOPS and not firer.unit.stands:
            yield Ask("stands", "Figures on each stand")
    else:
        yield Ask("weapon", "What fires")
        yield Ask("stands", "Figures on each stand, or crew at each gun")
    yield _unit(asked, facing=who)._replace(input="at", title="At whom")
    reach = REACH.get(asked.value("weapon"))
    inches = [n for n in _INCHES if not reach or reach.least <= n <= reach.most]
    yield Ask("range", "Inches away", [Chip(str(n), f'{n}"') for n in inches])
    yield Switches("Also", "cover=Target_in_cover moving=Firer_moved heroic=Heroic_officer")


def _whole_sides(asked: Asked) -> Iterator[Chip]:
    if book := asked.book(Notebook):
        for side in book.ratings:
            if names := " ".join(yet_to_move(book, side)):
                yield Chip(side, side.capitalize(), also={"kind": MIXED, "figures": names})


def _move(asked: Asked) -> Iterator[Control]:
    if names := _roster(asked):
        yield Ask("figures", "Who moves", [c._replace(also={"kind": MIXED}) for c in names])
        if sides := list(_whole_sides(asked)):
            yield Ask("side", "Or start with all that have yet to move", sides)
    else:
        yield Ask("kind", "What moves", list(Kind))
        if asked.typed.get("kind") not in MACHINES:
            yield Ask("figures", "Each unit's figures", list(map(str, range(1, 25))), repeats=True)
    yield _GOING
    yield Switches("Also", "hq=HQ_within_6_inches hold=Stays_put heroic unreliable")


def _clash(asked: Asked, joining: Container[Kind] = ()) -> Iterator[Control]:
    """`joining` is the kinds that may fight beside the attacker."""
    for ask in (
        _unit(asked, TROOPS)._replace(input="attacker", title="Who attacks"),
        _unit(asked, facing="attacker")._replace(input="defender", title="Who is attacked"),
    ):
        yield ask._replace(endings=ask.endings or [Chip("+heroic", "heroic officer")])
    if joining:
        for name, title, kinds, beside, facing in (
            ("with_", "Beside the attacker", joining, "attacker", "defender"),
            ("against", "Beside the defender", FIGHTS_BACK, "defender", "attacker"),
        ):
            friends = _roster(asked, kinds, facing=facing)
            if others := [chip for chip in friends if chip.value != _name(asked, beside)]:
                yield Ask(name, title, others)
    yield _GOING


def _flank(asked: Asked) -> Iterator[Control]:
    yield Ask("kind", "What marches", _roster(asked, MAY_FLANK) or MAY_FLANK)
    if not _roster(asked, MAY_FLANK):
        yield Ask("gone")
    yield Switches("Also", "turn_in=It_turns_in")
    if asked.value("turn_in"):
        yield Ask("enemy")


def _aircraft(asked: Asked) -> Iterator[Control]:
    if planes := _roster(asked, (Kind.AIRCRAFT,)):
        yield Ask("by", "Which aircraft", planes)


def _air_attack(asked: Asked, *, bombs: bool) -> Iterator[Control]:
    if bombs:
        yield Ask("height", "How it flies")
    yield from _aircraft(asked)
    yield _unit(asked, _ON_THE_GROUND, facing="by")._replace(input="at", title="At whom")
    yield Ask("radius" if bombs else "range")
    yield Switches("Also", "cover=Target_in_cover")


def _spot(asked: Asked) -> Iterator[Control]:
    yield Ask("height", "How it flies")
    yield from _aircraft(asked)
    on_the_ground = _roster(asked, _ON_THE_GROUND, facing="by")
    sights = (Sighting.TOWN, Sighting.BRIDGE) if on_the_ground else Sighting
    yield Ask("target", "What it looks for", [*on_the_ground, *sights])
    yield Ask("range", "Inches away", [Chip(str(n), f'{n}"') for n in _INCHES])


def _train_damage(asked: Asked) -> Iterator[Control]:
    yield Ask("rolls", "Damage rolls", list("123456"))
    if trains := _roster(asked, (Kind.TRAIN,)):
        yield Ask("at", "Which train", trains)
    else:
        yield from map(Ask, ("steam", "crews", "guns"))


def _enlist(asked: Asked) -> Iterator[Control]:
    """A unit that is tapped in is named for its kind, with the first number that is free."""
    book, typed = asked.book(Notebook), asked.typed.get("unit", "").split()
    taken = {*(book.units if book else ()), *(word.partition("=")[0] for word in typed)}

    def chip(stem: str, unit: str, label: str) -> Chip:
        name = next(f"{stem}{n}" for n in range(1, len(taken) + 2) if f"{stem}{n}" not in taken)
        return Chip(f"{name}={unit}", label)

    troops = [
        chip(stem, f"{kind}:{stands}x4", f"{stands * 4} {kind}")
        for stem, kind, sizes in (
            ("foot", Kind.INFANTRY, (2, 3, 4, 6)),
            ("horse", Kind.CAVALRY, (1, 2, 3)),
        )
        for stands in sizes
    ]
    others = ["field", "mountain", *(kind for kind in Kind if kind not in (*TROOPS, Kind.GUN))]
    yield Ask("side", "Whose", _sides(asked, new=True))
    chips = [*troops, *(chip(f"{kind}-", kind, kind) for kind in others)]
    yield Ask("unit", "The units", chips, repeats=True, endings=["+heroic", "+unreliable"])


SCREENS = Screens(
    first="fire move melee initiative",
    by_hand={
        Fire: _fire,
        Move: _move,
        Melee: partial(_clash, joining=FIGHTS_BACK),
        Charge: partial(_clash, joining=TROOPS),
        Contact: _clash,
        Flank: _flank,
        Spot: _spot,
        Strafe: partial(_air_attack, bombs=False),
        Bomb: partial(_air_attack, bombs=True),
        TrainDamage: _train_damage,
        Enlist: _enlist,
    },
    inputs={
        Unit: _unit,
        Stands: lambda asked: Ask(chips=list("123456"), joint=",", repeats=True),
        Commander: lambda asked: Ask(
            chips=_sides(asked), number=":", endings=[Chip(":-", "minus")]
        ),
        "by": lambda asked: Ask(chips=_roster(asked)),
        "attached_to": lambda asked: Ask(chips=_roster(asked, (Kind.INFANTRY,))),
        "winner": lambda asked: Ask(chips=_sides(asked)),
    },
)
