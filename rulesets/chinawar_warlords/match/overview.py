"""A view of the match: as tables, as JSON, and as a board."""

from collections.abc import Iterator
from typing import Any

from chinawar.matches import Board, Token, Umpire
from chinawar.pictures import Area, Shape, TextTable, shapes
from chinawar.values import counted, to_plain
from chinawar_warlords.campaign import map as maps
from chinawar_warlords.match.position import SECRET, Army, Position
from chinawar_warlords.notebook.overview import calendar_remarks
from chinawar_warlords.provinces.atlas import ABROAD, JAPAN_BOX, KOREA
from chinawar_warlords.provinces.current_values import Land
from chinawar_warlords.provinces.notation import Site
from chinawar_warlords.terms import Faction, Local, armies_for, capacity, together

_BOXES = {KOREA: (127.6, 39.3), JAPAN_BOX: (129.5, 33.5)}


def _strength(army: Army) -> str:
    return army.name if army.factors == SECRET else f"{army.name}:{army.factors}"


def tables(view: Position) -> Iterator[TextTable]:
    def card(faction: Faction) -> list[object]:
        armies, is_open = view.armies_of(faction), faction in view.treasury
        held = [name for name in view.control if view.in_control(name) is faction]
        return [
            faction.label,
            view.points.get(faction, "-"),
            view.rps(faction) if is_open else "?",
            sum(army.factors for army in armies) if is_open else "?",
            len(held),
        ]

    yield TextTable("", ["", "PPs", "RPs", "Factors", "Provinces"], map(card, view.factions))
    yield TextTable(
        "", (), [(faction.label, _whereabouts(view, faction)) for faction in view.factions]
    )
    yield TextTable("", (), [(name, text) for name, text in _remarks(view) if text])


def _whereabouts(view: Position, faction: Faction) -> str:
    by_province: dict[str, list[str]] = {}
    for army in sorted(view.armies_of(faction), key=lambda army: army.province):
        by_province.setdefault(army.province, []).append(_strength(army))

    capital = view.settled_capitals().get(faction)

    def place(name: str) -> str:
        is_guest = name not in ABROAD and view.in_control(name) is not faction
        return f"({name})" if is_guest else name + ("*" if capital == name else "")

    return "; ".join(f"{place(name)} {' '.join(a)}" for name, a in by_province.items()) or "none"


def _remarks(view: Position) -> Iterator[tuple[str, str]]:
    out = (f for f in view.players if f not in view.factions and f not in view.entries)
    yield "Eliminated", ", ".join(faction.label for faction in out)
    yield "Minors", ", ".join(f"{name} {factors}" for name, factors in sorted(view.minors.items()))
    yield "Empty", ", ".join(name for name in view.control if not view.in_control(name))
    yield "Famine", ", ".join(view.famine)
    yield "Japan's pool", str(view.pool or "") if Faction.JAPAN in view.factions else ""
    yield "Allies", ", ".join(together(alliance.factions) for alliance in view.alliances)
    yield "Proposed", ", ".join(f"{a.label} to {b.label}" for a, b in view.proposals.items())
    for title, debts in (("Offered", view.offers), ("Owed", view.bribes)):
        yield title, ", ".join(f"{d.payer.label} to {d.payee.label} {d.rps}" for d in debts)
    yield "Leave", ", ".join(f"{each.host.label} to {each.guest.label}" for each in view.leave)
    yield from calendar_remarks(view)
    if not view.over:
        yield "Ends", f"after {view.end}, or with {counted(view.needed, 'province')}"
    yield "Key", "* is a capital; (brackets) mean that another controls it"


def to_json(view: Position) -> dict[str, Any]:
    def army(
        name: str, faction: str, province: str, factors: int, guerrilla: bool = False
    ) -> object:
        strength = None if factors == SECRET else factors
        return {
            "name": name,
            "faction": faction,
            "province": province,
            "factors": strength,
            "guerrilla": guerrilla,
        }

    armies = [
        army(a.name, a.faction.value, a.province, a.factors, a.guerrilla) for a in view.pieces
    ]
    for province, factors in sorted(view.minors.items()):  # each has the fewest armies (15.3)
        for number in range(armies_for(Local.MINOR, factors)):
            share = min(factors - number * capacity(Local.MINOR), capacity(Local.MINOR))
            armies.append(army(f"{province.lower()}{number + 1}", "minor", province, share))
    place, knows_japan = view.place(), Faction.JAPAN in view.treasury
    public = "factions points capitals famine alliances order soviets leave bribes offers proposals"
    plain: dict[str, Any] = to_plain({name: getattr(view, name) for name in public.split()})
    return plain | {
        "year": view.year,
        "turn": None if view.phase.in_cycle_turn else view.turn,
        "phase": place.phase,
        "step": view.agenda[0].stage.value if view.agenda else None,
        "over": view.over,
        "winners": to_plain(view.winners),
        "armies": armies,
        "treasury": {faction.value: view.treasury.get(faction) for faction in view.factions},
        "pool": view.pool if knows_japan else None,
        "control": {name: to_plain(view.in_control(name)) for name in view.control},
    }


def board(view: Position, umpire: Umpire) -> Board:
    land, outlines = (
        Land(umpire.referee, view.famine, ()),
        shapes(maps.__package__, "outlines.json"),
    )
    areas, capitals = [], view.settled_capitals().values()
    for name in (name for name in view.control if name in outlines):
        holder, star = view.in_control(name), "\u2605" if name in capitals else ""
        label = maps.label_of(holder) if holder else None
        areas.append(Area(name, outlines[name], label, maps.captions(land, name, Site(name)), star))
    for name, (x, y) in _BOXES.items() if Faction.JAPAN in view.factions else ():
        ring = ((x - 2, y - 1.6), (x + 2, y - 1.6), (x + 2, y + 1.6), (x - 2, y + 1.6))
        areas.append(Area(name, Shape((ring,), (x, y + 0.6)), Faction.JAPAN.label))
    tokens: dict[str, list[Token]] = {
        n: [Token("", str(f), "Minor")] for n, f in view.minors.items()
    }
    for army in view.pieces:
        token = Token(army.name, _strength(army), army.faction.label)
        tokens.setdefault(army.province, []).append(token)
    return Board(areas, tokens, maps.FILLS, land.ranges(), maps.NOTES)
