"""What a result of the IFT does to a stack (A7.301-A7.305), down to its leader-loss checks."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from attrs import frozen

from chinawar.adjudication import Figure, Odds, Referee
from chinawar_asl.morale.checks import break_outright, can_be_pinned, check_morale, check_pin
from chinawar_asl.morale.heat_of_battle import Circumstances, follow_commissar
from chinawar_asl.morale.leader_loss import Loss, loss_of
from chinawar_asl.morale.random_selection import select
from chinawar_asl.tables import Effect, FireResult
from chinawar_asl.terms import Army
from chinawar_asl.units import grades
from chinawar_asl.units.conditions import Condition, Piece, morale_of
from chinawar_asl.units.counters import Kind
from chinawar_asl.units.helpers import Helper, as_helper, best_helper

Pieces = tuple[Piece | None, ...]

MOST_IN_DETAIL = 3
"""The odds of a larger stack have too many ends to list, and give only the `Harm`."""


@frozen(cache_hash=True)
class Harm:
    """What befell any unit of a stack."""

    pinned: bool = False
    broke: bool = False
    reduced: bool = False
    """It lost a step, a half or a class, or was wounded or eliminated."""
    leader_fell: bool = False
    """He broke or was eliminated."""

    def __bool__(self) -> bool:
        return self.pinned or self.broke or self.reduced

    def __or__(self, other: "Harm") -> "Harm":
        return Harm(
            self.pinned or other.pinned,
            self.broke or other.broke,
            self.reduced or other.reduced,
            self.leader_fell or other.leader_fell,
        )


def harm_to(before: Piece, after: Piece | None) -> Harm:
    fell = loss_of(before, after) is not None
    if after is None:
        return Harm(reduced=True, leader_fell=fell)
    new = after.conditions - before.conditions
    reduced = bool(new & {Condition.WOUNDED, Condition.REPLACED}) or _size(after) < _size(before)
    return Harm(Condition.PINNED in new, Condition.BROKEN in new, reduced, fell)


def _size(piece: Piece) -> tuple[int, ...]:
    """Battle Hardening lowers no part of it, and every kind of loss lowers one."""
    unit = piece.unit
    modifier = int(piece.counter.factors[-2:]) if unit.is_leader else 0
    is_whole = unit.kind in (Kind.SQUAD, Kind.INFANTRY_CREW)
    return is_whole, not unit.striped, unit.morale, -modifier, unit.range + unit.firepower


class _Turn(NamedTuple):
    """One unit's checks. Round 0 is the result's own, and each leader's loss has a round."""

    place: int
    rounds: range


class _Attack(NamedTuple):
    """All that stays the same while the stack takes its checks."""

    typed: tuple[Piece, ...]
    result: FireResult
    about: Circumstances
    turns: tuple[_Turn, ...]
    forgets: bool

    @property
    def rounds(self) -> int:
        return self.turns[-1].rounds.stop

    def has_leader_to_come(self, turn: int) -> bool:
        """In the round of this turn."""
        later = (each for each in self.turns[turn + 1 :] if each.rounds == self.turns[turn].rounds)
        return any(self.typed[each.place].unit.is_leader for each in later)


class _Leaders(NamedTuple):
    """What has become of them, as far as it bears on anybody's check."""

    losses: tuple[Loss, ...]
    helpers: tuple[frozenset[Helper], ...]
    """For each round, those whom it has left able to help."""
    charging: bool = False
    """A Commissar has gone berserk, and takes the survivors with him."""

    def after(
        self, number: int, before: Piece | None, after: Piece | None, *, last: bool
    ) -> "_Leaders":
        """Once a leader has had his turn in this round."""
        if number > len(self.losses):  # so nobody checks in it
            return self
        helpers = list(self.helpers)
        loss = before and loss_of(before, after, best_helper(helpers[number]).inspires)
        if after and (helper := as_helper(after)):
            helpers[number] |= {helper}
        if last:  # so that odds have fewer states
            helpers[number] = frozenset([best_helper(helpers[number])])
        losses = (*self.losses, loss) if loss else self.losses
        return _Leaders(losses, tuple(helpers), self.charging or _leads_a_charge(before, after))


def _leads_a_charge(before: Piece | None, after: Piece | None) -> bool:
    if not (before and after and before.unit.kind is Kind.COMMISSAR):
        return False
    return Condition.BERSERK in after.conditions - before.conditions


class _Progress(NamedTuple):
    pieces: Pieces
    excused: frozenset[int]
    """Those who take no check in round 0."""
    leaders: _Leaders
    turn: int = 0
    harm: Harm = Harm()


def strike(
    referee: Referee, typed: tuple[Piece, ...], result: FireResult, about: Circumstances
) -> tuple[Pieces, Harm]:
    """What each unit becomes, and the harm among them all."""
    turns, start = referee.stage(_first_blow, typed, result, about)
    end = referee.repeat(len(turns.attack.turns), turns, start)
    if broken := [piece.unit for piece in end.pieces if piece and Condition.BROKEN in piece]:
        if result.effect is not Effect.NONE:
            referee.now("A10.62", "mark with DM: {}", broken)
        else:
            referee.now("A10.62", "if the shot could have given a NMC, mark with DM: {}", broken)
    return end.pieces, end.harm


def _first_blow(
    referee: Referee, typed: tuple[Piece, ...], result: FireResult, about: Circumstances
) -> tuple["_Turns", _Progress]:
    """The checks to come, and the stack as a KIA or a K leaves it for them."""
    pieces: Pieces = typed
    excused: frozenset[int] = frozenset()
    if result.effect in (Effect.KILLED, Effect.CASUALTY):
        number = result.number if result.effect is Effect.KILLED else 1
        chosen = select(referee, number, tuple(map(str, typed)))
        pieces = tuple(
            referee.stage(_hit, piece, result.effect, place in chosen)
            for place, piece in enumerate(typed)
        )
        excused = frozenset(place for place in chosen if typed[place].unit.is_smc)
    inspired = best_helper({*filter(None, map(as_helper, typed))}).inspires
    losses = tuple(filter(None, map(partial(loss_of, inspired=inspired), typed, pieces)))
    forgets = referee.is_counting and len(typed) > MOST_IN_DETAIL
    attack = _Attack(typed, result, about, _turns(typed, by_unit=referee.is_counting), forgets)
    leaders = _Leaders(losses, (frozenset(),) * attack.rounds)
    return _Turns(attack), _Progress(pieces, excused, leaders)


def _hit(referee: Referee, piece: Piece, effect: Effect, chosen: bool) -> Piece | None:
    if effect is Effect.CASUALTY:
        return grades.reduce(referee, piece) if chosen else piece
    referee.note("A7.301", "the {} {}", piece, "is eliminated" if chosen else "must break")
    return None if chosen else break_outright(referee, piece)


def _turns(typed: tuple[Piece, ...], *, by_unit: bool) -> tuple[_Turn, ...]:
    """Leaders go first, by morale (A10.2), after any Commissar. All but one may fall twice.

    No check depends on a unit that is no leader. So odds may finish with each such unit in turn.
    """
    places = range(len(typed))
    leaders = [place for place in places if typed[place].unit.is_leader]
    leaders.sort(key=lambda at: (typed[at].unit.kind is not Kind.COMMISSAR, -_morale(typed[at])))
    others, rounds = [at for at in places if at not in leaders], range(max(2 * len(leaders), 1))
    in_rounds = leaders if by_unit else (*leaders, *others)
    first = [_Turn(at, range(number, number + 1)) for number in rounds for at in in_rounds]
    return (*first, *(_Turn(at, rounds) for at in others if by_unit))


def _morale(leader: Piece) -> int:
    return leader.unit.morale - (Condition.WOUNDED in leader)


@frozen(cache_hash=True)
class _Turns:
    attack: _Attack

    def __call__(self, referee: Referee, so_far: _Progress) -> _Progress:
        attack, leaders, harm = self.attack, so_far.leaders, so_far.harm
        place, rounds = attack.turns[so_far.turn]
        pieces = list(so_far.pieces)
        before = after = pieces[place]
        if before:
            is_excused = place in so_far.excused
            after = referee.stage(self._checks, before, rounds, leaders, is_excused)
        if attack.typed[place].unit.is_leader:
            last = not attack.has_leader_to_come(so_far.turn)
            leaders = leaders.after(rounds.start, before, after, last=last)
        is_done = rounds.stop == attack.rounds
        if is_done and after and leaders.charging:
            after = follow_commissar(referee, after, attack.about)
        if is_done:
            harm |= harm_to(attack.typed[place], after)
        pieces[place] = None if is_done and attack.forgets else after
        return _Progress(tuple(pieces), so_far.excused - {place}, leaders, so_far.turn + 1, harm)

    def _checks(
        self, referee: Referee, unit: Piece, rounds: range, leaders: _Leaders, is_excused: bool
    ) -> Piece | None:
        result, about = self.attack.result, self.attack.about
        piece: Piece | None = unit
        for number in rounds:
            if piece is None or number > len(leaders.losses):
                break
            helper = best_helper(leaders.helpers[number], piece)
            if number:
                piece = referee.stage(_loss_check, piece, leaders.losses[number - 1], helper, about)
            elif is_excused and result.effect is Effect.CASUALTY:
                text = "the {} was the casualty, and so by our reading takes no check"
                referee.note("A7.302", text, piece.unit)
            elif result.effect not in (Effect.NONE, Effect.KILLED):
                piece = referee.stage(_own_check, piece, result, helper, about)
        return piece


def _own_check(
    referee: Referee, piece: Piece, result: FireResult, helper: Helper, about: Circumstances
) -> Piece | None:
    is_pin = result.effect is Effect.PIN_CHECK
    if is_pin and (Condition.PINNED in piece or not can_be_pinned(piece)):
        referee.note("A7.305", "the {} takes no PTC", piece)
        return piece
    name = result if is_pin else FireResult(Effect.MORALE_CHECK, result.number)
    referee.note("A7.305" if is_pin else "A10.1", "the {} takes the {}", piece, name)
    morale = morale_of(referee, piece, helper.inspires)
    drm, purpose = result.number + helper.modifier(referee, piece), f"{piece.unit}'s {name}"
    if is_pin:
        return check_pin(referee, piece, morale, drm, purpose)
    return check_morale(referee, piece, morale, drm, about, purpose).becomes


def _loss_check(
    referee: Referee, piece: Piece, loss: Loss, helper: Helper, about: Circumstances
) -> Piece | None:
    broken = Condition.BROKEN in piece
    is_pin = not loss.killed or (piece.army is Army.JAPANESE and not broken)
    if Condition.BERSERK in piece or (
        is_pin and (Condition.PINNED in piece or not can_be_pinned(piece))
    ):
        return piece
    unknown = piece.conditions & {Condition.REPLACED, Condition.HARDENED, Condition.HEROIC}
    if unknown or piece.number > 1 or (broken and piece.unit.broken_morale is None):
        text = "the {} must take the {} at +{}, if its morale is under {}"
        referee.now("A10.2", text, piece, loss.check, loss.drm, loss.morale)
        referee.warn(
            "a leader-loss check is left to you for a unit that split, or whose morale we lack"
        )
        return piece
    if (morale := morale_of(referee, piece, helper.inspires)) >= loss.morale:
        text = "the {} has morale {}, no less than the fallen leader's {}: no check"
        referee.note("A10.2", text, piece, morale, loss.morale)
        return piece
    if loss.killed and is_pin:
        referee.note("G1.62", "an unbroken Japanese unit takes a LLMC as a LLTC")
    name = "LLTC" if is_pin else "LLMC"
    referee.note("A10.2", "the {} takes the {}", piece, name)
    purpose = f"{piece.unit}'s {name}"
    drm = referee.modify("A10.2", loss.drm, "for the leader's modifier, reversed")
    drm += helper.modifier(referee, piece)
    if is_pin:
        return check_pin(referee, piece, morale, drm, purpose)
    return check_morale(referee, piece, morale, drm, about, purpose).becomes


def fates(typed: tuple[Piece, ...], targets: Pieces) -> str:
    """For a verdict's first line."""
    changed = [_fate(*pair) for pair in zip(typed, targets, strict=True) if pair[0] != pair[1]]
    rest = ["the rest unharmed"] if len(changed) < len(typed) else []
    return "; ".join(changed + rest) if changed else "unharmed"


def _fate(before: Piece, after: Piece | None) -> str:
    if after is None:
        return f"{before.unit} eliminated"
    return str(after) if after.counter == before.counter else f"{before.counter.factors} to {after}"


def harm_figures(typed: tuple[Piece, ...], odds: Odds[Any]) -> Iterator[Figure]:
    harms = odds.by(lambda outcome: outcome.harm)
    questions: dict[str, Callable[[Harm], bool]] = {
        "The stack is unharmed": lambda harm: not harm,
        "No worse than pinned": lambda harm: not (harm.broke or harm.reduced),
        "Somebody breaks": lambda harm: harm.broke,
        "Any lost, Reduced, Replaced": lambda harm: harm.reduced,
    }
    if any(piece.unit.is_leader for piece in typed):
        questions["A leader breaks or dies"] = lambda harm: harm.leader_fell
    for label, holds in questions.items():
        yield Figure.chance(label, sum((p for h, p in harms.items() if holds(h)), Fraction(0)))
