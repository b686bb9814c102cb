"""Factions as they stand on the political track: kmt:6, feng:-1, and the alliance feng+sun."""

from collections.abc import Iterable
from typing import Self

from attrs import frozen

from chinawar.errors import BadInput
from chinawar.values import Notation, quoted
from chinawar_warlords.schedule import LIMIT
from chinawar_warlords.terms import Faction, each_once, whole


@frozen
class Standing(Notation):
    """A faction, and its political points if they are given."""

    faction: Faction
    points: int | None = None

    examples = ("kmt:6", "feng:-1", "sun:3", "wu:3", "japan", "chang:15")

    @classmethod
    def parse(cls, text: str) -> Self:
        name, colon, points = map(str.strip, text.partition(":"))
        return cls(Faction(name), whole(points, "PPs", -LIMIT, LIMIT) if colon else None)

    def __str__(self) -> str:
        return str(self.faction) if self.points is None else f"{self.faction}:{self.points}"


def scores(standings: Iterable[Standing]) -> dict[Faction, int]:
    """The track, for an action that needs every score. Japan has none (10.1)."""
    standings = list(standings)
    if not standings:
        raise BadInput("list the factions with their PPs, as in kmt:6 feng:-1")
    each_once(standing.faction for standing in standings)
    track: dict[Faction, int] = {}
    for standing in standings:
        if standing.faction is Faction.JAPAN:
            continue
        if standing.points is None:
            raise BadInput(f"{standing} needs its PPs, as in {standing}:3")
        track[standing.faction] = standing.points
    return track


@frozen
class Alliance(Notation):
    factions: tuple[Faction, ...]

    examples = ("feng+sun", "kmt+wu", "japan+chang")

    @classmethod
    def parse(cls, text: str) -> Self:
        names = text.split("+")
        if len(names) != 2:
            raise BadInput(
                f"{quoted(text)}: an alliance has two factions (5.3); write it like feng+sun"
            )
        factions = tuple(map(Faction, names))
        each_once(factions)
        return cls(factions)

    def __str__(self) -> str:
        return "+".join(self.factions)


def partners(alliances: Iterable[Alliance]) -> dict[Faction, Faction]:
    found = {}
    for alliance in alliances:
        for faction, partner in zip(alliance.factions, alliance.factions[::-1], strict=True):
            if faction in found:
                raise BadInput(f"{faction.label} is in two alliances, and may be in one (5.3)")
            found[faction] = partner
    return found
