"""How the page asks: each army's own counters, to tap."""

from collections.abc import Iterator
from string import ascii_uppercase

from chinawar.screens import Ask, Asked, Chip, Control, Screens, Switches
from chinawar_asl.close_combat.ambush import Party, Trait
from chinawar_asl.close_combat.close_combat import CloseCombat
from chinawar_asl.dare_death.go_berserk import Companion, Status
from chinawar_asl.dare_death.path_cost import Move
from chinawar_asl.fire.fire import Fire
from chinawar_asl.fire.firers import Firer
from chinawar_asl.fire.modifiers import Cover
from chinawar_asl.fire.smoke import Smoke
from chinawar_asl.morale.morale_check import MoraleCheck
from chinawar_asl.morale.rally import Rally
from chinawar_asl.notebook.ledger import Notebook
from chinawar_asl.rolls import Modifier
from chinawar_asl.tables import ENTRY, TERRAIN
from chinawar_asl.terms import CHINESE, Army, Entry, Leader, Nation
from chinawar_asl.units.armies import UNITS, units_of
from chinawar_asl.units.counters import Counter, Kind, Lot, UnitType
from chinawar_asl.units.deploy import Deploy
from chinawar_asl.units.stacks import Mark, Marked

_LABELS = {Army.GMD: "G.M.D.", Army.RED: "Red", Army.JAPANESE: "Japanese", Army.OTHER: "Other"}
_OTHERS = ("4-4-7", "4-5-7", "4-5-8", "4-6-7", "6-2-8", "6-6-7", "2-3-7hs")
"""For an army that we do not know. The command line takes any other factors."""
_RESULTS = "PTC NMC 1MC 2MC 3MC 4MC K/1 K/2 K/3 K/4 1KIA 2KIA 3KIA"
_GUNS = ("LMG", "MMG", "HMG")
_MARKS = [Chip(f"+{mark}", mark.value) for mark in Mark]
_LEADERS = (Kind.LEADER, Kind.COMMISSAR)


def _chip(unit: UnitType) -> Chip:
    if unit.kind is Kind.HERO:
        return Chip("hero", "Hero")
    note = "striped" if unit.striped else {"hs": "half", "crew": "crew"}.get(unit.counter.size, "")
    return Chip(str(unit.counter), unit.counter.factors, note)


def _counters(army: Army | None, *, leaders: bool = True) -> list[Chip]:
    army = army or Army.GMD
    left_out = (Kind.VEHICLE_CREW, *(() if leaders else _LEADERS))
    typed = [Chip(text, text.removesuffix("hs")) for text in _OTHERS if army is Army.OTHER]
    return [*typed, *(_chip(unit) for unit in units_of(army) if unit.kind not in left_out)]


def _leaders(army: Army | None) -> list[str]:
    return [unit.counter.factors for unit in units_of(army or Army.GMD) if unit.kind in _LEADERS]


def _army(title: str, *cleared: str) -> Ask:
    also = dict.fromkeys(cleared, "")
    chips = [Chip(army, label, also=also) for army, label in _LABELS.items()]
    return Ask("army", title, chips, usually=Army.GMD)


def _ours(asked: Asked) -> Army:
    book = asked.book(Notebook)
    return asked.value("army") or (book and book.army) or Army.GMD


def _enemy(asked: Asked, cleared: str) -> tuple[Army, Ask]:
    """The army on the other side, and the choice of it."""
    ours, book = _ours(asked), asked.book(Notebook)
    usual = Army.JAPANESE if ours in CHINESE else (book and book.army) or Army.GMD
    if book and book.vs and ours in CHINESE and book.vs is not Nation.JAPANESE:
        is_civil_war = book.vs is Nation.CHINESE
        usual = ours.other if is_civil_war else Army.OTHER
    chips = [Chip(a, label, also={cleared: ""}) for a, label in _LABELS.items() if a is not ours]
    chosen = next((Army(c.value) for c in chips if c.value == asked.typed.get("enemy")), usual)
    return chosen, Ask("enemy", "Against", chips, usually=usual)


def _with_broken_morale(ask: Ask, army: Army | None) -> Ask:
    """We do not know the broken side of another army's counters."""
    if army is not Army.OTHER:
        return ask
    return ask._replace(title=f"{ask.title}, then any broken morale", number="/")


def _modifiers(asked: Asked) -> Ask:
    return Ask(title="Other modifiers", chips=["-2", "-1", "+1", "+2", "+3"], repeats=True)


def _fire(asked: Asked) -> Iterator[Control]:
    army = asked.value("army")
    enemy, against = _enemy(asked, "at")
    yield _army("Who fires", "firers", "leader", "at", "enemy")
    yield Ask("firers", "Firers", [*_counters(army, leaders=False), *_GUNS], repeats=True)
    yield Ask("range", "Range in hexes", list("123456"))
    yield Ask("terrain", "The target's terrain", [Chip(c, c.replace("-", " ")) for c in Cover])
    yield against
    targets = _counters(enemy)
    at = Ask("at", "Targets", targets, ",", repeats=True, prefix=f"{enemy}:", endings=_MARKS)
    yield _with_broken_morale(at, enemy)
    yield Ask("leader", "Directed by", _leaders(army))
    yield Ask("drm", "Moving, and hindrances", ["FFMO", "FFNAM", "+1", "+2", "+3"], repeats=True)
    yield Switches("Also", "advancing=Advancing_Fire pinned vs_concealed=Target_concealed")
    yield Ask("elr", "The targets' ELR")


def _morale_check(asked: Asked) -> Iterator[Control]:
    yield _army("Whose", "unit", "leader")
    army = asked.value("army")
    yield _with_broken_morale(Ask("unit", "The unit", _counters(army)), army)
    yield Ask("mc", "The check", [Chip("0", "NMC"), *(Chip(n, f"{n}MC") for n in "1234")])
    yield Ask("leader", "A leader with it", _leaders(asked.value("army")))
    yield Switches("Also", "broken fanatic commissar")
    yield Ask("elr", "ELR")


def _rally(asked: Asked) -> Iterator[Control]:
    yield _army("Whose", "unit", "leader")
    army = asked.value("army")
    yield _with_broken_morale(Ask("unit", "The broken unit", _counters(army)), army)
    yield Ask("leader", "Rallied by", _leaders(asked.value("army")))
    yield Ask("terrain", "Where")
    yield Switches("Also", "dm=DM self_rally=Self-Rally commissar")


def _close_combat(asked: Asked) -> Iterator[Control]:
    enemy, against = _enemy(asked, "defense")
    yield _army("Who attacks", "attack", "defense", "leader", "heroes", "enemy")
    ours = [chip._replace(also={"army": _ours(asked)}) for chip in _counters(_ours(asked))]
    yield Ask("attack", "Attackers", ours, "+", repeats=True)
    if "leader" in asked.typed:  # as when a line was read, and he is in no tray
        yield Ask("leader", "Directed by", _leaders(_ours(asked)))
    yield against
    yield Ask("defense", "Defenders", _counters(enemy), "+", repeats=True)
    yield Switches(
        "Also", "phasing=Their_own_Player_Turn hand_to_hand dare_death berserk ambush ambushed"
    )


def _deploy(asked: Asked) -> Iterator[Control]:
    squads = [_chip(unit) for unit in UNITS[_ours(asked)] if unit.kind is Kind.SQUAD]
    yield Ask("army", "Whose")
    yield Ask("unit", "The squad", squads)
    yield Ask("leader", "A leader with it", _leaders(_ours(asked)))
    yield Switches("Also", "guarding crewing")


def _smoke(asked: Asked) -> Iterator[Control]:
    yield Ask("army", "Whose")
    yield Ask("unit", "The squad", [_chip(unit) for unit in UNITS[_ours(asked)] if unit.smoke])
    yield Switches("Also", "wp adjacent")


def _units(asked: Asked) -> Ask:
    return Ask(chips=_counters(asked.value("army")), repeats=True)


def _path(asked: Asked) -> Ask:
    hexes, ours = [], asked.charts.ours(TERRAIN)
    endings = [Chip("+up", "uphill")]
    for row in asked.rows(TERRAIN):
        if row in ours.names and ours.cells[row][ENTRY.name].value is not Entry.HEX:
            endings.append(Chip(f"+{row}", row))
        else:
            hexes.append(Chip(row, row.replace("-", " ")))
    return Ask(chips=hexes, repeats=True, endings=endings)


def _party(asked: Asked) -> Ask:
    armies = [Chip(army, label) for army, label in _LABELS.items()]
    return Ask(chips=armies, endings=[Chip(f"+{word}", word) for word in (*Trait, *Leader)])


def _companion(asked: Asked) -> Ask:
    smc = [*_leaders(asked.value("army")), "hero"]
    return Ask(chips=smc, endings=[Chip(f":{status}", status) for status in Status])


SCREENS = Screens(
    first="fire morale-check rally close-combat",
    by_hand={
        Fire: _fire,
        MoraleCheck: _morale_check,
        Rally: _rally,
        CloseCombat: _close_combat,
        Deploy: _deploy,
        Smoke: _smoke,
    },
    inputs={
        Counter: lambda asked: Ask(chips=_counters(asked.value("army"))),
        Lot: _units,
        Firer: _units,
        Marked: lambda asked: _units(asked)._replace(endings=_MARKS),
        Modifier: _modifiers,
        Move: _path,
        Party: _party,
        Companion: _companion,
        "result": lambda asked: Ask(chips=_RESULTS.split()),
        "ids": lambda asked: Ask(chips=list(ascii_uppercase), free=True),  # a box, for 337A
        "name": lambda asked: Ask(chips=list(ascii_uppercase)),
    },
)
