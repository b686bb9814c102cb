"""Section 10: the order of play for an OP Turn."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from attrs import field, frozen

from chinawar.adjudication import Action, Figure, Input, Odds, Referee, argument, option
from chinawar.errors import BadInput
from chinawar.values import FrozenMap
from chinawar_warlords.politics.track import (
    LIMIT,
    Alliance,
    Standing,
    drifted,
    partners,
    scores,
    scores_in_words,
)
from chinawar_warlords.rulings import AlliedJapan
from chinawar_warlords.terms import Faction, together

Slot = tuple[Faction, ...]
"""Who acts in one OP Phase: a faction, or two allies."""


@frozen
class InitiativeOutcome:
    order: tuple[Faction, ...]
    phases: tuple[Slot, ...]
    ranking: tuple[Faction, ...]
    """The order before the special option, which next year's foreign aid goes by."""
    option: Faction | None
    """Who has the special option."""
    scores: FrozenMap[Faction, int]
    """The track after drift."""

    def __str__(self) -> str:
        return f"Order of play: {order_in_words(self.phases)}"


class Initiative(Action[InitiativeOutcome]):
    """Rank the factions for an OP Turn, and drift their political points."""

    examples = (
        "kmt:6 feng:-1 sun:3 --allied feng+sun",
        "kmt:6 chang:4 wu:2 sun:2 ccp:0 feng:-1 --after ccp",
        "japan kmt:3 ccp:0",
    )
    dice_order = "one for each faction or alliance in a tie, as listed; the highest tie first"

    standings: Input[tuple[Standing, ...]] = argument("each faction and its PPs; Japan has none")
    allied: Input[tuple[Alliance, ...]] = option(
        "the formal alliances", default=(), metavar="feng+sun,..."
    )
    after: Input[Faction | None] = option(
        "the special option: the leader drops to just after", default=None
    )

    def validate(self) -> None:
        scores(self.standings)
        for faction in filter(None, (*partners(self.allied), self.after)):
            if all(standing.faction is not faction for standing in self.standings):
                raise BadInput(f"{faction.label} is not among the factions listed; add it")

    def adjudicate(self, referee: Referee) -> InitiativeOutcome:
        track = scores(self.standings)
        levels = self._levels(referee, track)
        if self.after:
            free = any(len(slot) == 1 for slot in levels[0])
            referee.require(free, "10.1", "allies lead, and they have no special option")
        ranked = [
            level[index]
            for level in levels
            for index in _break_tie(referee, [together(slot) for slot in level])
        ]
        leader = ranked[0][0] if len(ranked[0]) == 1 else None
        phases = self._use_option(referee, ranked, leader)
        after = {faction: drifted(score) for faction, score in track.items()}
        if any(track.values()):
            referee.write_down("5.1", "scores drift to {}", scores_in_words(after))
        order, ranking = tuple(chain(*phases)), tuple(chain(*ranked))
        return InitiativeOutcome(order, tuple(phases), ranking, leader, FrozenMap(after))

    def _levels(self, referee: Referee, track: dict[Faction, int]) -> list[list[Slot]]:
        """The slots with each score, highest first."""
        score = track | {Faction.JAPAN: LIMIT + 1}
        partner = partners(self.allied)
        slots: dict[frozenset[Faction], Slot] = {}
        for faction in (standing.faction for standing in self.standings):
            pair = dict.fromkeys([faction, partner.get(faction, faction)])
            slots.setdefault(frozenset(pair), tuple(sorted(pair, key=lambda f: -score[f])))
        levels: dict[int, list[Slot]] = {}
        for slot in slots.values():
            level = score[slot[-1]]
            if slot == (Faction.JAPAN,):
                referee.note("10.1", "Japan ranks first")
            elif Faction.JAPAN in slot and referee.ruled(AlliedJapan.FIRST):
                level = score[Faction.JAPAN]
                referee.note("10.1", "{} rank together, and first", together(slot))
            elif len(slot) > 1:
                other = (
                    "; the ruling allied-japan=first puts them first"
                    if Faction.JAPAN in slot
                    else ""
                )
                referee.note("10.1", "{} rank together, on {}{}", together(slot), level, other)
            levels.setdefault(level, []).append(slot)
        return [levels[level] for level in sorted(levels, reverse=True)]

    def _use_option(
        self, referee: Referee, ranked: list[Slot], leader: Faction | None
    ) -> Sequence[Slot]:
        if self.after is None:
            if leader and len(ranked) > 1:
                referee.now("10.1", "{} may choose a later place", leader.label)
            return ranked
        place = next(index for index, slot in enumerate(ranked) if self.after in slot)
        if leader is None or place == 0:
            why = f"{self.after.label} leads" if leader else "allies lead"
            referee.warn("--after does nothing, because {}", why)
            return ranked
        referee.note("10.1", "{} chooses to follow {}", leader.label, together(ranked[place]))
        return moved_down(ranked, leader, self.after)

    def outlook(self, odds: Odds[InitiativeOutcome]) -> Iterator[Figure]:
        orders = odds.by(lambda outcome: order_in_words(outcome.phases))
        if len(orders) <= 6:
            yield Figure.table("Order of play", orders)
        else:
            yield Figure.table("Goes first", odds.by(lambda outcome: together(outcome.phases[0])))
            yield Figure.table("Goes last", odds.by(lambda outcome: together(outcome.phases[-1])))


def order_in_words(order: Iterable[Slot]) -> str:
    return ", ".join(map(together, order))


def moved_down(order: Iterable[Slot], leader: Faction, after: Faction) -> tuple[Slot, ...]:
    """The order once the leader has taken the special option (10.1)."""
    others = [slot for slot in order if leader not in slot]
    place = next(n for n, slot in enumerate(others, 1) if after in slot)
    return *others[:place], (leader,), *others[place:]


@frozen
class _Tie:
    """Ties of one size fall alike whoever is in them, so odds count each size only once."""

    size: int
    names: Sequence[str] = field(eq=False)


def _break_tie(referee: Referee, names: Sequence[str]) -> tuple[int, ...]:
    """Indices into `names`, first to last. The highest roll goes first (10.1)."""
    return referee.stage(_rank_tied, _Tie(len(names), names)) if len(names) > 1 else (0,)


def _rank_tied(referee: Referee, tie: _Tie) -> tuple[int, ...]:
    order: list[int] = []
    for group in referee.until(_roll_off, tie):
        if len(group) == 1:
            order += group
        else:
            order += [group[i] for i in _break_tie(referee, [tie.names[i] for i in group])]
    return tuple(order)


def _roll_off(referee: Referee, tie: _Tie) -> tuple[tuple[int, ...], ...] | None:
    """Those who rolled alike, highest first, or None if all did."""
    half = tie.size // 2  # thrown as two stages, which brings the largest tie within reach of odds
    faces = referee.stage(_throw, _Tie(half, tie.names[:half]))
    faces += referee.stage(_throw, _Tie(tie.size - half, tie.names[half:]))
    referee.note("10.1", "a tie: {} roll {}", tie.names, faces)
    groups: dict[int, list[int]] = {face: [] for face in sorted(faces, reverse=True)}
    for index, face in enumerate(faces):
        groups[face].append(index)
    return tuple(map(tuple, groups.values())) if len(groups) > 1 else None


def _throw(referee: Referee, tie: _Tie) -> tuple[int, ...]:
    return tuple(referee.dice.die(f"{name}'s tie-break") for name in tie.names)
