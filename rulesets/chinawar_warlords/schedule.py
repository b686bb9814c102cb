"""Section 5.1: what a deed is worth in political points, and the limits of the track."""

from collections.abc import Mapping, Sequence

from chinawar.adjudication import Referee
from chinawar.tables import Origin
from chinawar.values import FrozenMap, signed
from chinawar_warlords.rulings import PoliticalLimit
from chinawar_warlords.tables import POINTS, WORTH
from chinawar_warlords.terms import Deed, Faction, Power

LIMIT = 15


def worth(referee: Referee, deed: Deed) -> int:
    return referee.sheet(POINTS).read(deed, WORTH)


def award(referee: Referee, deeds: Mapping[Power, Sequence[Deed]]) -> FrozenMap[Faction, int]:
    """Each faction's change."""
    changes = {
        faction: sum(worth(referee, deed) for deed in done)
        for faction, done in _on_the_track(deeds).items()
    }
    if changes:
        referee.now("5.1", "political points: {}", changes_in_words(changes))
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
