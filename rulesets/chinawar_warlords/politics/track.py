"""Section 5.1: the political track, what a deed is worth on it, and how the factions stand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Self

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.tables import Origin
from chinawar.values import FrozenMap, Notation, quoted, signed
from chinawar_warlords.rulings import PoliticalLimit
from chinawar_warlords.tables import POINTS, WORTH
from chinawar_warlords.terms import Deed, Faction, Power, each_once, whole

LIMIT = 15


def worth(referee: Referee, deed: Deed) -> int:
    return referee.sheet(POINTS).read(deed, WORTH)


def deeds_of_control(before: Power | None, after: Power | None) -> Iterator[tuple[Power, Deed]]:
    """Who scores, and for what, as a province passes from one to the other."""
    for owner, deed in ((after, Deed.PROVINCE_GAINED), (before, Deed.PROVINCE_LOST)):
        if owner and before is not after:
            yield owner, deed


def changes_for(referee: Referee, deeds: Mapping[Power, Sequence[Deed]]) -> dict[Faction, int]:
    return {
        faction: sum(worth(referee, deed) for deed in done)
        for faction, done in _on_the_track(deeds).items()
    }


def award(referee: Referee, deeds: Mapping[Power, Sequence[Deed]]) -> FrozenMap[Faction, int]:
    """Each faction's change."""
    if changes := changes_for(referee, deeds):
        referee.write_down("5.1", "political points: {}", changes_in_words(changes))
    return FrozenMap(changes)


def award_or_remind(
    referee: Referee, deeds: Mapping[Power, Sequence[Deed]]
) -> FrozenMap[Faction, int]:
    """A battle stands without its points, so if stand-ins are refused it only names the deeds.

    A saved game keeps the track, and cannot do without the numbers.
    """
    scored, sheet = _on_the_track(deeds), referee.sheet(POINTS)
    sources = {sheet.source(deed, WORTH) for done in scored.values() for deed in done}
    if referee.allows_stand_ins or referee.in_game or Origin.STAND_IN not in sources:
        return award(referee, deeds)
    for faction, done in scored.items():
        referee.now("5.1", "score {} from your own point schedule: {}", faction.label, done)
    return FrozenMap()


def _on_the_track(deeds: Mapping[Power, Sequence[Deed]]) -> dict[Faction, Sequence[Deed]]:
    """Japan and the minors have no place on it (10.1)."""
    return {
        owner: done
        for owner, done in deeds.items()
        if done and isinstance(owner, Faction) and owner is not Faction.JAPAN
    }


def changes_in_words(changes: Mapping[Faction, int]) -> str:
    return ", ".join(f"{faction.label} {signed(change)}" for faction, change in changes.items())


def scores_in_words(scores: Mapping[Faction, int]) -> str:
    return ", ".join(f"{faction.label} {score}" for faction, score in scores.items())


def adjusted(referee: Referee, score: int, change: int) -> int:
    if abs(score + change) <= LIMIT:
        return score + change
    end = LIMIT if change > 0 else -LIMIT
    after = end if referee.ruled(PoliticalLimit.EXCESS) else score
    referee.note("5.1", "the track ends at {}, so {} {} is {}", end, score, signed(change), after)
    return after


def drifted(score: int) -> int:
    return score - (score > 0) + (score < 0)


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
class TrackOutcome:
    scores: FrozenMap[Faction, int]

    def __str__(self) -> str:
        return f"Political points: {scores_in_words(self.scores) or 'none are recorded'}"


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
