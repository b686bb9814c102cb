"""Section 10.1: settling a tie for initiative. The highest roll goes first."""

from collections.abc import Sequence

from attrs import field, frozen

from chinawar.adjudication import Referee


@frozen
class _Tie:
    """Ties of one size fall alike whoever is in them, so odds count each size only once."""

    size: int
    names: Sequence[str] = field(eq=False)


def settle(referee: Referee, names: Sequence[str]) -> tuple[int, ...]:
    """Indices into `names`, first to last."""
    return referee.stage(_settle, _Tie(len(names), names)) if len(names) > 1 else (0,)


def _settle(referee: Referee, tie: _Tie) -> tuple[int, ...]:
    order: list[int] = []
    for group in referee.until(_roll_off, tie):
        if len(group) == 1:
            order += group
        else:
            order += [group[i] for i in settle(referee, [tie.names[i] for i in group])]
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
