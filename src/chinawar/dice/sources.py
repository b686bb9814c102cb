"""Where faces come from: the system, a seed, the table, or a record."""

import os
import re
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Sequence
from hashlib import sha256

from chinawar.dice.reported import read_report
from chinawar.dice.rolls import Cup, Roll, Throw
from chinawar.errors import BadInput, located
from chinawar.values import Names, counted, listed, quoted
from chinawar.values.readers import check_length

_TOTAL = "t"


class Source(ABC):
    """Answers each throw and draw. One source may serve several actions in turn."""

    kind = "given"
    """How a game's log says that the dice were rolled."""

    @abstractmethod
    def throw(self, throw: Throw) -> Roll: ...

    @abstractmethod
    def draw(self, purpose: str, cup: Sequence[str], number: int) -> Roll: ...

    def leftovers(self) -> list[str]:
        """Warnings about what was supplied and not needed."""
        return []

    def is_chance(self, roll: Roll) -> bool:
        """Whether it made this up at random, so that asking again would give another."""
        return False


class _Generated(Source):
    @abstractmethod
    def _below(self, limit: int) -> int:
        """From 32 fresh bytes: so many that reducing them to a face leaves no bias to be found."""

    def throw(self, throw: Throw) -> Roll:
        faces = [self._below(throw.sides) + 1 for _ in range(throw.number)]
        return Roll(throw.purpose, tuple(faces))

    def draw(self, purpose: str, cup: Sequence[str], number: int) -> Roll:
        left = list(cup)
        return Roll(purpose, drawn=tuple(left.pop(self._below(len(left))) for _ in range(number)))


class SystemRandom(_Generated):
    kind = "random"

    def is_chance(self, roll: Roll) -> bool:
        return True

    def _below(self, limit: int) -> int:
        return int.from_bytes(os.urandom(32)) % limit


class Seeded(_Generated):
    """Value n, from 0, is the SHA-256 of "SEED:n" in UTF-8. Users rely on this never changing."""

    kind = "seeded"

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._used = 0

    def _below(self, limit: int) -> int:
        text = f"{self._seed}:{self._used}".encode("utf-8", "surrogatepass")
        self._used += 1
        return int.from_bytes(sha256(text).digest()) % limit


class Typed(Source):
    """Faces thrown and chits drawn at the table. Where either is None, `rest` supplies them.

    A number that no die can show is faces run together, or a total. So is one marked, as in t5.
    """

    def __init__(
        self, faces: Iterable[int | str] | None, drawn: Iterable[str] | None, rest: Source
    ) -> None:
        self._faces = None if faces is None else deque(map(str, faces))
        self._drawn = None if drawn is None else deque(drawn)
        self._rest = rest
        self.kind = "typed"
        self._sides = 6
        self._run = self._run_on = ""
        """The last number that was faces run together, and what is left of it."""

    def throw(self, throw: Throw) -> Roll:
        if self._faces is None:
            self.kind = "ours, with chits typed"
            return self._rest.throw(throw)
        self._sides = throw.sides
        if throw.opens_pair and self._is_total(throw._replace(number=2)):
            raise BadInput(
                f"--dice: {self._faces[0]} is a total, and this rule needs each face, as in 5,6; "
                f"the first is for {throw.purpose}"
            )
        if self._is_total(throw):
            with located("--dice"):
                return read_report(throw, self._faces.popleft().removeprefix(_TOTAL))
        faces: list[int] = []
        while len(faces) < throw.number and (self._run_on or self._faces):
            faces.append(self._next_face(self._faces))
        if short := throw.number - len(faces):
            is_sum = throw.hits is None and not throw.each_face
            may_be_total = is_sum and len(faces) == 1 and faces[0] >= throw.number
            raise BadInput(
                f"too few dice: the next roll is {throw}; "
                f"add {counted(short, 'more face')} to --dice, with commas and no spaces"
                + (f", or write t{faces[0]} if that is their total" if may_be_total else "")
            )
        return Roll(throw.purpose, tuple(faces))

    def _is_total(self, throw: Throw) -> bool:
        if self._run_on or not self._faces:
            return False
        word, dice = self._faces[0], throw.number
        if word.startswith(_TOTAL):
            return True
        return throw.hits is None and max(throw.sides + 1, dice) <= int(word) <= dice * throw.sides

    def _next_face(self, words: deque[str]) -> int:
        if not self._run_on:
            if self._is_face(word := words.popleft()):
                return int(word)
            if self._sides > 9 or not all(map(self._is_face, word)):
                raise self._no_face(word)
            self._run = self._run_on = word
        face, self._run_on = self._run_on[0], self._run_on[1:]
        return int(face)

    def _is_face(self, word: str) -> bool:
        return word.isdigit() and 1 <= int(word) <= self._sides

    def _no_face(self, word: str) -> BadInput:
        return BadInput(
            f"a die cannot show {word}; give each face, from 1 to {self._sides}, as in --dice 2,5"
        )

    def draw(self, purpose: str, cup: Sequence[str], number: int) -> Roll:
        if self._drawn is None:
            return self._rest.draw(purpose, cup, number)
        if (short := number - len(self._drawn)) > 0:
            raise BadInput(f"too few chits for {purpose}; add {short} more to --drawn")
        aliases = cup.aliases if isinstance(cup, Cup) else None
        names, left, drawn = Names.of("chit", cup, aliases), list(cup), []
        for _ in range(number):
            chit = names.find(self._drawn.popleft())
            if chit not in left:
                raise BadInput(f"{chit} is drawn more often than the cup holds it; check --drawn")
            left.remove(chit)
            drawn.append(chit)
        return Roll(purpose, drawn=tuple(drawn))

    def is_chance(self, roll: Roll) -> bool:
        typed = self._faces if roll.drawn is None else self._drawn
        return typed is None and self._rest.is_chance(roll)

    def covers(self, throw: Throw | None) -> bool:
        """Whether this throw, or a draw if None, was typed."""
        if throw is None:
            return bool(self._drawn)
        words = self._faces or ()
        faces = len(self._run_on) + (len(words) if throw.sides > 9 else sum(map(len, words)))
        return faces >= throw.number or self._is_total(throw)

    def leftovers(self) -> list[str]:
        if self._run_on and int(self._run) <= 2 * self._sides:  # it may have been meant as a total
            raise self._no_face(self._run)
        for word in self._faces or ():
            if not all(map(self._is_face, [word] if self._sides > 9 else word)):
                raise self._no_face(word)
        spare = {"dice": [*self._run_on, *(self._faces or ())], "chits": self._drawn}
        return [f"left-over {what} ignored: {listed(v)}" for what, v in spare.items() if v]


class Recorded(Source):
    """The rolls of an earlier verdict, played again."""

    def __init__(self, rolls: Iterable[Roll]) -> None:
        self._rolls = deque(rolls)

    def throw(self, throw: Throw) -> Roll:
        return self._take(throw.purpose)

    def draw(self, purpose: str, cup: Sequence[str], number: int) -> Roll:
        return self._take(purpose)

    def _take(self, purpose: str) -> Roll:
        if not self._rolls or self._rolls[0].purpose != purpose:
            raise BadInput(f"the record does not have the roll for {purpose} next")
        return self._rolls.popleft()


Faces = Source | str | int | Iterable[int] | None


def choose_source(
    dice: Faces = None,
    seed: str | int | None = None,
    drawn: str | Iterable[str] | None = None,
) -> Source:
    """The source that `--dice`, `--seed` and `--drawn` describe."""
    if dice is not None and seed is not None:
        raise BadInput("--dice and --seed both say what is rolled; give one of them")
    if isinstance(seed, str):
        check_length("--seed", seed)
    rest = SystemRandom() if seed is None else Seeded(str(seed))
    if dice is None and drawn is None:
        return rest
    if isinstance(dice, Source):
        return dice
    chits = list(filter(str.strip, drawn.split(","))) if isinstance(drawn, str) else drawn
    return Typed(None if dice is None else _faces(dice), chits, rest)


def _faces(dice: str | int | Iterable[int]) -> list[str]:
    dice = dice if isinstance(dice, Iterable) else [dice]
    words = re.split(r"[,;+\s]+", dice.lower()) if isinstance(dice, str) else [*map(str, dice)]
    for word in filter(None, words):
        if not re.fullmatch(r"t?\d{1,200}", word):
            raise BadInput(f"{quoted(word)} is not the face of a die; write them as in --dice 2,5")
    return [word for word in words if word]
