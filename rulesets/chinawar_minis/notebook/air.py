"""What a saved game does about aircraft: who flies, what has been spotted, and what was hit."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from chinawar.adjudication import Draft
from chinawar_minis.air.bomb import Bomb, BombEffect
from chinawar_minis.air.spot import Spot, SpotOutcome
from chinawar_minis.air.strafe import Strafe
from chinawar_minis.fire.casualties import FireOutcome
from chinawar_minis.notebook.bookkeeping import IN_FLIGHT, Keeper, Roles, Who
from chinawar_minis.notebook.expanding import expand_target, gun_by_gun, restate, subject
from chinawar_minis.notebook.fire import ShotKeeper
from chinawar_minis.notebook.ledger import Notebook
from chinawar_minis.terms import Height, Kind, Sighting

_ANYONE = "aircraft"


def _with_pilot(book: Notebook, words: list[str]) -> list[str]:
    """A line may open with its aircraft."""
    name = book.find(words[0]) if words else None
    is_aircraft = name and book.units[name].unit.kind is Kind.AIRCRAFT
    return [f"--by={name}", *words[1:]] if is_aircraft else words


def _fliers(book: Notebook, target: str | None) -> list[str]:
    """The sides that might attack it."""
    return [side for side in book.ratings if not (target and book.units[target].side == side)]


def _expand_pilot(book: Notebook, draft: Draft[Any], target: str | None) -> None:
    subject(book, draft, None, "by")
    planes = [name for side in _fliers(book, target) for name in book.aircraft(side)]
    draft.supply(by=planes[0] if target and len(planes) == 1 else None)


def _of_pilot(book: Notebook, roles: Roles) -> Iterator[str]:
    if not (name := roles.actor):
        had_some = any(record.unit.kind is Kind.AIRCRAFT for record in book.units.values())
        sides = _fliers(book, roles.target)
        if sides and had_some and not any(map(book.aircraft, sides)):
            yield f"the roster gives {' or '.join(map(str.capitalize, sides))} no aircraft"
    elif book.units[name].unit.kind is not Kind.AIRCRAFT:
        yield f"{name} is no aircraft"
    elif book.units[name].owes:
        yield f"{name} has not taken this turn's test: morale {name}"


def _flying(book: Notebook, pilot: str | None, height: Height) -> Notebook:
    return book.amend(pilot, high=height is Height.HIGH) if pilot else book


class SpotKeeper(Keeper[Spot, SpotOutcome]):
    belongs = IN_FLIGHT

    def parties(self, spot: Spot) -> tuple[Who, Who]:
        return spot.by, spot.at

    def in_longhand(self, book: Notebook, words: list[str]) -> list[str]:
        return _with_pilot(book, words)

    def expand(self, book: Notebook, draft: Draft[Spot]) -> None:
        if name := subject(book, draft, "target", "at"):
            restate(draft, "target", Sighting.TRAIN if book.units[name].train else Sighting.OTHER)
        _expand_pilot(book, draft, name)

    def doubts(self, book: Notebook, spot: Spot, roles: Roles) -> Iterator[str]:
        pilot, target = roles
        if target and book.units[target].sought:
            others = [name for name, sought in book.searches.items() if target in sought]
            if not (pilot and others) or pilot in others:
                yield f"{target} has been looked for this turn, and each pilot gets one try"
        if book.units and not target and spot.target not in (Sighting.TOWN, Sighting.BRIDGE):
            yield "no unit of the roster is named, so the game keeps no sighting"
        yield from _of_pilot(book, roles)

    def enter(self, book: Notebook, spot: Spot, outcome: SpotOutcome, roles: Roles) -> Notebook:
        pilot, name = roles
        book = _flying(book, pilot, spot.height)
        if not name:
            return book
        if pilot:
            sought = (*book.searches.get(pilot, ()), name)
            book = evolve(book, searches=book.searches | {pilot: sought})
        if outcome.spotted:
            others = book.spotters.get(name, ()) if book.units[name].spotted else ()
            seen = tuple(dict.fromkeys([*others, pilot])) if pilot else ()
            book = evolve(book, spotters=book.spotters | {name: seen})
        return book.amend(name, spotted=outcome.spotted or book.units[name].spotted, sought=True)

    def gain(self, outcome: SpotOutcome) -> int:
        return int(outcome.spotted)


class AirAttackKeeper(ShotKeeper[Strafe | Bomb]):
    belongs = IN_FLIGHT

    def parties(self, attack: Strafe | Bomb) -> tuple[Who, Who]:
        return attack.by, attack.at

    def in_longhand(self, book: Notebook, words: list[str]) -> list[str]:
        return _with_pilot(book, words)

    def expand(self, book: Notebook, draft: Draft[Strafe | Bomb]) -> None:
        target = draft.value("at").name if expand_target(book, draft, "at") else None
        _expand_pilot(book, draft, target)

    def doubts(self, book: Notebook, attack: Strafe | Bomb, roles: Roles) -> Iterator[str]:
        yield from _of_pilot(book, roles)
        sides = [book.units[roles.actor].side] if roles.actor else _fliers(book, roles.target)
        planes = [name for side in sides for name in book.aircraft(side)]
        flown = [who for who in book.sorties if who in (*planes, *sides, _ANYONE)]
        if roles.actor in book.sorties:
            yield f"{roles.actor} has attacked already this turn"
        elif 0 < len(planes) <= len(flown):
            yield f"every aircraft there is ({', '.join(planes)}) has attacked already this turn"
        seen = book.spotters.get(roles.target or "")
        if roles.target and not book.units[roles.target].spotted:
            yield f"no aircraft has spotted {roles.target} where it now is"
        elif roles.actor and seen and roles.actor not in seen:
            yield f"{roles.actor} has not spotted {roles.target} itself, as {seen[0]} has"

    def enter(
        self, book: Notebook, attack: Strafe | Bomb, outcome: FireOutcome, roles: Roles
    ) -> Notebook:
        sides = _fliers(book, roles.target)
        who = roles.actor or (sides[0] if len(sides) == 1 else _ANYONE)
        height = attack.height if isinstance(attack, Bomb) else Height.LOW
        book = _flying(book, roles.actor, height)
        return super().enter(evolve(book, sorties=(*book.sorties, who)), attack, outcome, roles)


class BombEffectKeeper(ShotKeeper[BombEffect]):
    def parties(self, effect: BombEffect) -> tuple[Who, Who]:
        return None, effect.target

    def in_longhand(self, book: Notebook, words: list[str]) -> list[str]:
        return gun_by_gun(book, words)

    def expand(self, book: Notebook, draft: Draft[BombEffect]) -> None:
        expand_target(book, draft, "target")
