"""Starting a game, and moving through its sequence of play."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, ClassVar, TypeVar

from attrs import frozen

from chinawar.adjudication import Action, Ledger, Place, Referee, argument, flag, option
from chinawar.adjudication.conditions import Conditions, NothingDecided
from chinawar.dice.sources import Seeded
from chinawar.errors import BadInput, ChinawarError
from chinawar.values import Names, fold

MAX_STEPS = 5_000
_T = TypeVar("_T")


@frozen
class Reached:
    """The outcome of starting a game or moving on, without the ledger's private values."""

    turn: str
    phase: str
    over: bool
    note: str

    def __str__(self) -> str:
        return str(Place(self.turn, self.phase, self.over, self.note))


class Due(Action[Ledger]):
    """What is due where the game stands."""

    def adjudicate(self, referee: Referee) -> Ledger:
        ledger = referee.ledger(Ledger)
        assert ledger is not None
        ledger.due(referee)
        return ledger


class Next(Action[Ledger]):
    """Go on to the next phase, do its bookkeeping, and list what is due.

    Name a phase or a turn to skip to it; the bookkeeping of every phase between is done.
    """

    examples: ClassVar[Sequence[str]] = ("", "combat", "--turn 4")
    dice_order = "any that the bookkeeping needs"

    phase: str | None = argument("the phase to stop at, or a word of its name", default=None)
    turn: str | None = option("the turn to stop in", default=None, metavar="TURN")
    skip_idle: bool = flag("go past any phase in which no player has anything to decide")

    @classmethod
    def in_longhand(cls, words: list[str], warn: Callable[[str], object]) -> list[str]:
        """A phase's name needs no quotation marks."""
        return [" ".join(words)] if words[1:] and "".join(words).isalpha() else words

    def adjudicate(self, referee: Referee) -> Ledger:
        ledger = referee.ledger(Ledger)
        assert ledger is not None
        if (start := ledger.place()).over:
            raise BadInput("the game is over; `game undo` or `game set` can take it back")
        phases, place = self._phases(ledger), start
        is_unlisted = self.phase is None and not ledger.phases  # so any step is a phase
        for _ in range(MAX_STEPS):
            if place.over or (self.turn is not None and not ledger.may_reach(self.turn)):
                break
            ledger = ledger.advance(referee)
            place = ledger.place()
            in_turn = self.turn is None or fold(place.turn) == fold(self.turn)
            if in_turn and (
                is_unlisted or place.phase in phases or (place.over and not self.phase)
            ):
                ledger.due(referee)
                if place.over or not (self.skip_idle and ledger.is_idle(referee)):
                    referee._drop_repeats()  # each phase that was passed may have said the same
                    return ledger
        ends = f", and ends in turn {place.turn}" if place.over else ""
        raise NothingDecided(
            f"the game never gets there from turn {start.turn}, {start.phase}{ends}; write the "
            "turn as it is shown here, and use `game undo` to go back, or `game set` to jump"
        )

    def _phases(self, ledger: Ledger) -> list[str]:
        if self.phase is None:
            return list(ledger.phases)
        groups: dict[str, list[str]] = {}
        for phase in ledger.phases:
            for word in phase.replace("-", " ").split():
                groups.setdefault(word.lower(), []).append(phase)
        shared = {word: phases for word, phases in groups.items() if phases[1:]}
        aliases = {word: phases[0] for word, phases in groups.items() if word not in shared}
        names = Names("phase", shared | {phase: [phase] for phase in ledger.phases}, aliases)
        return names.begun(self.phase)


class On(Next):
    """Go on to the next point at which a player has something to do."""

    examples = ("",)
    usual_options = ""

    skip_idle: bool = option("go past idle phases", default=True)


class _Rehearsal(Referee):
    """Nothing of it is kept or shown. It notes the actions that the game does unasked."""

    def __init__(self, conditions: Conditions) -> None:
        super().__init__(Seeded(""), conditions)
        self.done: set[type] = set()

    def consult(self, action: Action[_T], *, aloud: bool = False) -> _T:
        self.done.add(type(action))
        return super().consult(action, aloud=aloud)


def phase_ahead(
    conditions: Conditions, action: Action[Any], fits: Callable[[Ledger], bool]
) -> str | None:
    """The later phase to which an action plainly belongs, rather than to one just left.

    It is the first in which the line `fits` the game, or the first of this round of phases if the
    line does not fit now either. One in the next round is taken only if it is near. There is none
    if going there would do the action, so that the line would do it twice.
    """
    ledger = conditions.ledger
    assert ledger is not None
    start, wanted, order = ledger.place(), ledger.phases_of(action), list(ledger.phases)
    if start.over or not wanted or start.phase in wanted or start.phase not in order:
        return None
    referee, as_it_stands = _Rehearsal(conditions), ledger
    here, first = order.index(start.phase), None
    for steps in range(1, len(order)):
        with suppress(ChinawarError):
            ledger = ledger.advance(referee)
        if (place := ledger.place()).over or place.phase == start.phase:
            break
        if type(action) in referee.done:
            break
        if place.phase not in wanted:
            continue
        if order.index(place.phase) <= here:
            back = min((here - order.index(phase)) % len(order) for phase in wanted)
            return first or (place.phase if steps <= back + 1 and fits(ledger) else None)
        if fits(ledger):
            return place.phase
        first = first or (None if fits(as_it_stands) else place.phase)
    return first
