"""What a rule may ask of the dice, and the dice that answer by throwing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TypeVar, TypeVarTuple

from chinawar.dice.rolls import Roll, Scores, Throw
from chinawar.dice.sources import Seeded, Source, SystemRandom
from chinawar.errors import BadInput

T = TypeVar("T")
Args = TypeVarTuple("Args")

Thrower = Callable[[str], str]
"""Who throws, given a roll's purpose."""

MAX_DICE = 5_000


class Dice(ABC):
    """Ask for no more than the rule needs: the fewer the answers, the quicker the odds.

    `purpose` says who throws and why, as in "defender's melee".
    """

    last: Roll = Roll("nothing", ())
    """The latest roll. It is for notes and details alone: odds throw nothing."""

    @abstractmethod
    def total(self, number: int, purpose: str, sides: int = 6) -> int:
        """The sum of some dice."""

    @abstractmethod
    def faces(self, number: int, purpose: str) -> tuple[int, ...]:
        """Each face, lowest first."""

    @abstractmethod
    def successes(self, number: int, hits: Scores, purpose: str) -> int:
        """How many of the dice show one of `hits`."""

    @abstractmethod
    def band(self, number: int, table: Callable[[int], T], purpose: str) -> T:
        """What `table` makes of the sum. Sums that give the same answer count as one."""

    @abstractmethod
    def passes(self, number: int, passing: Scores, purpose: str) -> bool:
        """Whether the sum is among `passing`."""

    @abstractmethod
    def pick(self, options: Sequence[T], purpose: str) -> T:
        """One of up to 36 options, evenly, by dice. A roll past the last is made again."""

    @abstractmethod
    def draw(self, number: int, cup: Sequence[str], purpose: str) -> tuple[str, ...]:
        """Chits from a cup, none put back, in the order drawn."""

    @abstractmethod
    def stage(self, step: Callable[[*Args], T], *args: *Args) -> T:
        """`step(*args)`. Odds count the step once, and go on from each distinct result."""

    @abstractmethod
    def repeat(self, times: int, step: Callable[[T], T], state: T) -> T:
        """The state after `step` has been applied so many times. Odds merge equal states."""

    @abstractmethod
    def until(self, step: Callable[[*Args], T | None], *args: *Args) -> T:
        """`step(*args)`, tried afresh until it gives something other than None."""

    @property
    def for_detail(self) -> "Dice":
        """Dice for rolls that decide only an outcome's `detail`, and so are left out of odds."""
        return self

    def die(self, purpose: str) -> int:
        return self.total(1, purpose)

    def pair(self, first: str, second: str) -> tuple[int, int]:
        """Two dice that are thrown together and told apart, as by their colors."""
        return self.die(first), self.die(second)


class ThrownDice(Dice):
    """Dice that take each roll from a source, and keep a log. `before` runs ahead of each."""

    def __init__(
        self,
        source: Source,
        before: Callable[[], None] = lambda: None,
        thrower: Thrower | None = None,
    ) -> None:
        self.rolls: list[Roll] = []
        self._source = source
        self._before = before
        self._thrower = None if type(source) in (Seeded, SystemRandom) else thrower  # none is asked

    def _throw(self, throw: Throw) -> Roll:
        self._before()
        if not 0 < throw.number <= MAX_DICE:
            check_size(throw.number)
            self.last = Roll(throw.purpose, ())
            return self.last
        if self._thrower and (by := self._thrower(throw.purpose)):
            throw = throw._replace(by=by)
        self.last = roll = self._source.throw(throw)
        self.rolls.append(roll)
        return roll

    def total(self, number: int, purpose: str, sides: int = 6) -> int:
        return self._throw(Throw(purpose, number, sides)).sum

    def pair(self, first: str, second: str) -> tuple[int, int]:
        return self._throw(Throw(first, 1, opens_pair=True)).sum, self.die(second)

    def faces(self, number: int, purpose: str) -> tuple[int, ...]:
        return tuple(sorted(self._throw(Throw(purpose, number, each_face=True)).faces or ()))

    def successes(self, number: int, hits: Scores, purpose: str) -> int:
        roll = self._throw(Throw(purpose, number, hits=hits))
        if roll.successes is not None:
            return roll.successes
        return sum(face in hits for face in roll.faces or ())

    def band(self, number: int, table: Callable[[int], T], purpose: str) -> T:
        return table(self.total(number, purpose))

    def passes(self, number: int, passing: Scores, purpose: str) -> bool:
        return self._throw(Throw(purpose, number, passing=passing)).sum in passing

    def pick(self, options: Sequence[T], purpose: str) -> T:
        if not 1 <= len(options) <= 36:
            raise ValueError("dice can pick among 1 to 36 options; draw from a cup for more")
        dice = 0 if len(options) == 1 else 1 if len(options) <= 6 else 2
        width: int = 6**dice // len(options)
        while True:
            place = 0
            for _ in range(dice):
                place = place * 6 + self.die(purpose) - 1
            if place // width < len(options):
                return options[place // width]

    def draw(self, number: int, cup: Sequence[str], purpose: str) -> tuple[str, ...]:
        self._before()
        check_cup(number, cup, purpose)
        if number == 0:
            self.last = Roll(purpose, drawn=())
            return ()
        self.last = roll = self._source.draw(purpose, cup, number)
        self.rolls.append(roll)
        return roll.drawn or ()

    def stage(self, step: Callable[[*Args], T], *args: *Args) -> T:
        return step(*args)

    def repeat(self, times: int, step: Callable[[T], T], state: T) -> T:
        for _ in range(times):
            state = step(state)
        return state

    def until(self, step: Callable[[*Args], T | None], *args: *Args) -> T:
        while True:
            result: T | None = step(*args)
            if result is not None:
                return result


def check_size(number: int) -> None:
    if not 0 <= number <= MAX_DICE:
        raise BadInput(f"cannot throw {number:,} dice at once; the limit is {MAX_DICE:,}")


def check_cup(number: int, cup: Sequence[str], purpose: str) -> None:
    if not 0 <= number <= len(cup):
        raise BadInput(f"cannot draw {number} for {purpose} from a cup of {len(cup)}")
