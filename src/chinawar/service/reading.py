"""From a line to its request. Shorthand is taken only where it can mean just one thing.

A line that can be read as it stands is, unless that would take a flag for the name of something.
Otherwise each looser reading is tried against the rule, as far as its first roll.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from attrs import evolve

from chinawar.adjudication import Action, Draft, Ledger
from chinawar.adjudication.ledger import bookkeeper_of
from chinawar.errors import BadInput
from chinawar.service import shorthand
from chinawar.service.attempts import Failure, Meaning, Progress, within_limits
from chinawar.service.commands import Command
from chinawar.service.inputs import Given
from chinawar.service.lines import (
    GivenTwice,
    NoPlace,
    NotHere,
    Sorted,
    by_place,
    misuse,
    options_of,
    places_of,
    request_for,
    sort_words,
    written_out,
)
from chinawar.service.requests import Host, Request
from chinawar.service.shorthand import Reading
from chinawar.values import quoted, shown

MOST_WORDS = 40
"""A longer line is read only as it stands."""
MOST_SIFTED = 12
"""In a longer line no stray word is looked for."""


def read(command: Command, words: Sequence[str], host: Host) -> Request:
    """`words` are those that follow the command's name."""
    line = shorthand.with_flags_joined(
        command, sort_words(command, words, by_starts=host.by_starts)
    )
    try:
        request = _Reader(command, line, host).request()
    except NoPlace:  # which blames the last words, though the one too many may be earlier
        if whole := _as_at_the_prompt(command, line, host):
            text = f"only the prompt takes a flag by its first letters. Did you mean {whole}?"
            raise misuse(command, text) from None
        for is_plain in (str.isalpha, str.isdigit):
            if len(strays := list(_strays(command, line, host, is_plain))) == 1:
                raise misuse(command, f"there is no place for {quoted(strays[0])}.") from None
        if listed_flag := shorthand.spaced_list(command, line.bare):
            cure = "takes a list with commas and no spaces; put a name of two words in quotes."
            raise misuse(command, f"{listed_flag} {cure}") from None
        raise
    return evolve(request, warnings=(*request.warnings, *_spaced_dice(words)))


def _spaced_dice(words: Sequence[str]) -> Iterator[str]:
    """A number after the faces may be more of them, though it reads as an argument."""
    for flag, faces, more in zip(words, words[1:], words[2:], strict=False):
        if flag == "--dice" and faces.isdigit() and re.fullmatch("[1-6]+", more):
            yield f"{more} is not read as dice; for that, write --dice {faces},{more}"


def _as_at_the_prompt(command: Command, line: Sorted, host: Host) -> str:
    with suppress(BadInput):
        reader = _Reader(command, line, host._replace(by_starts=True))
        return _in_full(reader.request()) if not host.by_starts and reader.reads() else ""
    return ""


def _in_full(request: Request) -> str:
    flags = request.flags
    dice = f" --dice {','.join(flags.dice)}" if flags.dice else ""
    line = written_out(request.command, request.given)
    return f"`{line}{dice}{' --odds' if flags.odds else ''}`"


def in_place(command: Command, given: Given, host: Host) -> Request:
    """From inputs that are told apart already, as a form's are. A word may carry a switch."""
    plain, line = request_for(command, given, host), Sorted(given, [])
    if shorthand.has_mark(command, line):
        with suppress(BadInput):
            _Reader(command, line, host).build(plain)
            return plain
        return request_for(command, given, host, marked=True)
    return plain


def _strays(
    command: Command, line: Sorted, host: Host, is_plain: Callable[[str], bool]
) -> Iterator[str]:
    """Each plain word without which the line would read."""
    for place, word in enumerate(line.bare if len(line.bare) <= MOST_SIFTED else ()):
        if is_plain(word) and not shorthand.has_flag_word(command, [word]):
            rest = Sorted(line.flagged, [*line.bare[:place], *line.bare[place + 1 :]])
            with suppress(BadInput):
                if _Reader(command, rest, host).reads():
                    yield word


class _Reader:
    def __init__(self, command: Command, line: Sorted, host: Host) -> None:
        self._command, self._line, self._host = command, line, host

    def request(self) -> Request:
        line, warnings = self._in_longhand(self._line)
        doubtful = shorthand.has_flag_word(self._command, line.bare)
        plain = self._attempt(Reading(*line), warnings, check=doubtful)
        if isinstance(plain, Meaning) and not self._names_a_flag(plain):
            return self._announced(plain.request)
        failures: list[Failure] = []
        for marked in (False, True):
            attempts = list(within_limits(self._looser(marked)))
            found = (each for each in attempts if isinstance(each, Meaning))
            if meanings := [each for each in found if not self._names_a_flag(each)]:
                sided = list(filter(self._opens_with_its_side, meanings))
                return self._announced(self._only_one(sided or meanings))
            failures += (each for each in attempts if isinstance(each, Failure))
        if isinstance(plain, Meaning):
            return self._announced(plain.request)
        return self._likeliest(self._guessed(plain, Reading(*line)), failures, line.bare)

    def reads(self) -> bool:
        return all(self.build(self.request()))

    def build(self, request: Request) -> tuple[Action[Any], ...]:
        return tuple(self._filled(draft).build() for draft in request.drafts)

    def _likeliest(self, plain: Failure, failures: list[Failure], bare: list[str]) -> Request:
        """No reading will do, so the error is that of the one that was most likely meant."""
        failures = [each for each in failures if not self._flags_its_side(each.request, bare)]
        whole = list(filter(self._is_whole, failures))
        if shorthand.has_flag_word(self._command, bare):
            self._check_flags(plain, failures, bare)
            is_lost = not whole and plain.progress is Progress.NOWHERE
            if is_lost or all(each.strays for each in (plain, *whole)):  # an input was forgotten
                whole = [failure for failure in failures if failure.request]
        best = max([plain, *whole], key=lambda failure: failure.likelihood)
        if flag := self._flag_in_part(best.error, bare):
            best.error.add_note(f"Did you mean {flag}?")
        elif best is plain and plain.request:
            return plain.request  # it fails again when it is judged, with all that a game can add
        if best.request and not self._takes_a_flag_for_a_value(best.request):
            best.error.add_note(f"Read as: {best.request.read_as}")
        raise best.error

    def _flag_in_part(self, error: BadInput, bare: list[str]) -> str:
        """The one switch of which the word at fault is a part, as self is of --self-rally."""
        blamed = {word.lower() for word in bare if word.isalpha() and quoted(word) in str(error)}
        switches = (info.spelling for info in self._command.inputs if info.is_switch)
        found = [name for name in switches if "-" in name[2:] and blamed & {*name.split("-")}]
        return found[0] if len(found) == 1 else ""

    def _flags_its_side(self, request: Request | None, bare: list[str]) -> bool:
        """Whether it takes the first argument for a flag of that name, as kmt for --kmt."""
        word, places = "".join(bare[:1]).lower(), places_of(self._command)
        flag = options_of(self._command).get(f"--{word}")
        if request is None or flag not in request.given:
            return False
        is_said_again = flag in self._line.flagged or word in map(str.lower, bare[1:])
        return any(word in place.choices for place in places[:1]) and not is_said_again

    def _takes_a_flag_for_a_value(self, request: Request) -> bool:
        later = (request.given.get(place, ()) for place in places_of(self._command)[1:])
        return shorthand.has_flag_word(self._command, [word for words in later for word in words])

    def _opens_with_its_side(self, meaning: Meaning) -> bool:
        """Whether the first word is the first argument, though kmt is a flag and japan a place."""
        first, places = self._line.bare[:1], places_of(self._command)
        is_a_choice = any(place.choices for place in places[:1]) and not meaning.reading.skipped
        return is_a_choice and meaning.reading.arguments[:1] == first

    def _check_flags(self, plain: Failure, failures: list[Failure], bare: list[str]) -> None:
        """A flag with no dashes gets the error that it would get with them."""
        is_lost = plain.progress is Progress.NOWHERE
        for error in (failure.error for failure in failures):
            if isinstance(error, NotHere) or (is_lost and isinstance(error, GivenTwice)):
                raise error
        last = options_of(self._command).get(f"--{bare[-1].lower()}")
        is_a_value = shorthand.has_flag_word(self._command, bare[-2:-1])
        if last and not (last.is_switch or is_a_value) and (is_lost or self._reads_cut_short()):
            raise misuse(self._command, f"{last.spelling} needs a value.").about(last.name)

    def _reads_cut_short(self) -> bool:
        """Less its last word, with the side left to the game."""
        rest = Sorted(self._line.flagged, self._line.bare[:-1])
        with suppress(BadInput):
            return bool(self._ledger) and _Reader(self._command, rest, self._host).reads()
        return False

    def _names_a_flag(self, meaning: Meaning) -> bool:
        """Whether it takes a flag's name for an argument only because any word would do there."""
        words, options = meaning.reading.arguments, options_of(self._command)
        others = [
            f"any{word}" if any(f"--{part}" in options for part in word.lower().split()) else word
            for word in words
        ]
        if others == list(words):
            return False
        return isinstance(self._attempt(meaning.reading._replace(arguments=others)), Meaning)

    def _announced(self, request: Request) -> Request:
        """How it was read is shown, unless the action's own inputs all stand as typed."""
        typed, arguments = self._line, iter(self._line.bare)
        for place in places_of(self._command):
            if not all(word in arguments for word in request.given.get(place, ())):
                return request
        own = {info: words for info, words in request.given.items() if info in self._command.inputs}
        for info, words in own.items():
            is_moved = not info.is_argument and words != typed.flagged.get(info)
            if is_moved or words != list(map(info.respelled, words)):
                return request
        return evolve(request, read_as="")

    def _looser(self, marked: bool) -> Iterator[Meaning | Failure]:
        line = self._line
        if len(line.bare) > MOST_WORDS or (marked and not shorthand.has_mark(self._command, line)):
            return
        for found in shorthand.with_flags_found(self._command, line, self._host.by_starts):
            written, warnings = self._in_longhand(found)
            for reading in shorthand.placings(self._command, written, self._ledger is not None):
                attempt = self._attempt(reading._replace(marked=marked), warnings)
                yield attempt if isinstance(attempt, Meaning) else self._guessed(attempt, reading)

    def _guessed(self, failure: Failure, reading: Reading) -> Failure:
        """A flag's name that was taken for a value got no further for being readable as one."""
        values = [word for info in reading.unflagged for word in reading.flagged[info]]
        if shorthand.has_flag_word(self._command, values):
            failure = failure._replace(progress=min(failure.progress, Progress.PLACED))
        first, others = reading.arguments[:1], reading.arguments[1:]
        blamed = (*(word for word in first if quoted(word) in str(failure.error)), *others)
        strays = sum(shorthand.has_flag_word(self._command, [word]) for word in (*blamed, *values))
        guesses = sum(info.kind is str for info in reading.unflagged)
        return failure._replace(guesses=guesses, strays=strays)

    @cached_property
    def _setting(self) -> Request | None:
        """The line's common flags alone, which say in what game it is asked."""
        command = self._command
        if command.path[0] == "game" or not command.takes_a_game:
            return None
        flags = {info: words for info, words in self._line.flagged.items() if info in command.flags}
        return request_for(command, flags, self._host)

    @cached_property
    def _ledger(self) -> Ledger | None:
        game = self._setting and self._setting.game
        return game.ledger if game and game.ruleset is self._command.action.ruleset() else None

    @cached_property
    def _fill(self) -> Callable[[Draft], None] | None:
        if self._ledger:
            return self._ledger.fill
        return self._setting.match_filler(self._setting.chart_store()) if self._setting else None

    def _in_longhand(self, line: Sorted) -> tuple[Sorted, list[str]]:
        action, words = self._command.action, list(line.bare)
        warnings: list[str] = []
        if self._ledger:
            words = bookkeeper_of(self._ledger, action).in_longhand(self._ledger, words)
        if (words := action.in_longhand(words, warnings.append)) == line.bare:
            return line, warnings
        added, bare = sort_words(self._command, words)
        if bare == line.bare:  # the flags are only implied, and give way to those that were typed
            return Sorted(added | line.flagged, bare), warnings
        both = {info: [*line.flagged.get(info, ()), *values] for info, values in added.items()}
        return Sorted(line.flagged | both, bare), warnings

    def _attempt(
        self, reading: Reading, warnings: Sequence[str] = (), *, check: bool = True
    ) -> Meaning | Failure:
        command, places = self._command, places_of(self._command)
        try:
            given = by_place(command, places[reading.skipped :], reading.arguments)
            given = self._supplied(reading, reading.flagged | given)
            request = request_for(command, given, self._host, marked=reading.marked)
        except BadInput as error:
            return Failure(error, Progress.NOWHERE, 1 + reading.skipped)
        request = evolve(request, read_as=written_out(command, given), warnings=tuple(warnings))
        try:
            actions = self.build(request)
        except BadInput as error:
            return Failure(error, Progress.PLACED, self._unreadable(request), request)
        try:
            if check and command.path[0] != "game":
                request.check(actions)
        except BadInput as error:
            return Failure(error, Progress.BUILT, 0, request)
        return Meaning(request, actions, reading)

    def _supplied(self, reading: Reading, given: Given) -> Given:
        """With the arguments that were left to the game written in."""
        if not (left_out := places_of(self._command)[: reading.skipped]):
            return given
        draft = self._filled(request_for(self._command, given, self._host).drafts[0])
        if not reading.arguments or any(p.many or p.name not in draft.filled for p in left_out):
            raise BadInput("the game does not know what was left out")
        supplied = {place: [shown(draft.value(place.name))] for place in left_out}
        if supplied[left_out[0]] == [reading.arguments[0].lower()]:
            raise BadInput("it was not left out")
        return given | supplied

    def _filled(self, draft: Draft) -> Draft:
        draft = draft.copy()
        if self._fill:
            self._fill(draft)
        return draft

    def _as_filled(self, request: Request) -> Draft:
        """As far as the game can fill it."""
        with suppress(BadInput):
            return self._filled(request.drafts[0])
        return request.drafts[0]

    def _is_whole(self, failure: Failure) -> bool:
        """A looser reading that leaves out a required input was hardly what was meant."""
        if not failure.request:
            return False
        draft = self._as_filled(failure.request)
        return all(draft.raw(i.name) is not None for i in self._command.inputs if i.required)

    def _unreadable(self, request: Request) -> int:
        draft, count = self._as_filled(request), 0
        for info in self._command.inputs:
            try:
                draft.value(info.name)
            except BadInput:
                count += 1
        return count

    def _only_one(self, meanings: Sequence[Meaning]) -> Request:
        distinct: list[Meaning] = []
        for meaning in meanings:
            sense = meaning.actions, meaning.request.flags
            if all(sense != (other.actions, other.request.flags) for other in distinct):
                distinct.append(meaning)
        if len(distinct) > 1:
            distinct.sort(key=lambda each: -len("".join(each.request.flags.dice or ())))
            lines = " or ".join(_in_full(each.request) for each in distinct[:4])
            raise BadInput(f"that may mean {lines}; type the one that you mean")
        self._check_not_forgotten(distinct[0])
        return distinct[0].request

    def _check_not_forgotten(self, meaning: Meaning) -> None:
        """A bare value may instead be the argument that was left out, with the option forgotten."""
        reading, draft = meaning.reading, self._filled(meaning.request.drafts[0])
        left_out = [place for place in places_of(self._command) if draft.raw(place.name) is None]
        for option, place in zip(reading.unflagged[:1], left_out, strict=False):
            word = reading.flagged[option][-1]
            rival = self._attempt(reading._replace(arguments=[*reading.arguments, word]))
            if isinstance(rival, Meaning):
                raise BadInput(
                    f"{word} may be {place.spelling} or {option.spelling}; "
                    f"give both, or write {option.spelling} {word}"
                )
