"""The ways in which a line's bare words might be meant. Nothing here says which of them fits."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product
from typing import NamedTuple

from chinawar.service.commands import Command
from chinawar.service.inputs import Given, InputInfo
from chinawar.service.lines import Sorted, options_of, places_of
from chinawar.service.words import pieces
from chinawar.values import Notation

MOST_BARE_VALUES = 4
_NEVER_BARE = ("--game", "--charts")
_SHORTENED = ("--dice", "--odds")
_MOST_WAYS = 256
_UNFINISHED = re.compile(r".+\+|\d+[x\u00d7]", re.IGNORECASE)


class Reading(NamedTuple):
    flagged: Given
    arguments: list[str]
    skipped: int = 0
    """How many of the first arguments are left to the game."""
    unflagged: tuple[InputInfo, ...] = ()
    """The options that took a bare word."""
    marked: bool = False


def with_flags_found(command: Command, line: Sorted, by_starts: bool) -> Iterator[Sorted]:
    """Each way to take some words as flags that lack their dashes. The first takes the most."""
    words = _joined([piece for word in line.bare for piece in pieces(word)])
    options = options_of(command)

    def flags_named(word: str) -> list[InputInfo]:
        name = f"--{word.partition('=')[0].lower()}"
        name = "--dice" if by_starts and name == "--d" else name  # whatever else starts so
        if name in options:
            return [] if name in _NEVER_BARE else [options[name]]
        usual = (i for i in options.values() if _may_be_cut_short(command, i))
        return [info for info in usual if by_starts and word and info.spelling.startswith(name)]

    for chosen in islice(_most_first(list(map(flags_named, words))), _MOST_WAYS):
        if found := _taken(line.flagged, words, chosen):
            yield found
            yield from _run_on(line.flagged, words, chosen)


def _most_first(flags: Sequence[Sequence[InputInfo]]) -> Iterator[tuple[InputInfo | None, ...]]:
    """For each word one of its flags, or none: with no word passed over, then one, and so on."""
    doubtful = [place for place, named in enumerate(flags) if named]
    for count in range(len(doubtful) + 1):
        for passed in combinations(doubtful, count):
            yield from product(
                *(named if named and at not in passed else [None] for at, named in enumerate(flags))
            )


def with_flags_joined(command: Command, line: Sorted) -> Sorted:
    """With last step as last-step, where that is a flag and the first word is none."""
    options, bare = options_of(command), list[str]()
    if any(place.is_verbatim for place in places_of(command)):
        return line
    for word in line.bare:
        if (
            bare
            and f"--{bare[-1]}-{word}".lower() in options
            and not has_flag_word(command, bare[-1:])
        ):
            bare[-1] += f"-{word}"
        else:
            bare.append(word)
    return line._replace(bare=bare)


def spaced_list(command: Command, words: Sequence[str]) -> str | None:
    """A flag that takes a list, and is followed by two names with a space between."""
    for word, *two in zip(words, words[1:], words[2:], strict=False):
        info = options_of(command).get(f"--{word.lower()}")
        if info and info.many and all(map(str.isalpha, two)) and not has_flag_word(command, two):
            return info.spelling
    return None


def has_flag_word(command: Command, words: Sequence[str]) -> bool:
    options = options_of(command)
    return any(f"--{word.lower()}" in options or len(pieces(word)) > 1 for word in words)


def has_mark(command: Command, line: Sorted) -> bool:
    """Whether some word carries a switch, as in tank+road."""
    words = [*line.bare, *(word for values in line.flagged.values() for word in values)]
    return has_flag_word(command, [mark for word in words for mark in word.split("+")[1:]])


def _may_be_cut_short(command: Command, info: InputInfo) -> bool:
    return info.usual if info in command.inputs else info.spelling in _SHORTENED


def _taken(flagged: Given, words: list[str], chosen: Sequence[InputInfo | None]) -> Sorted | None:
    found = Sorted({info: list(values) for info, values in flagged.items()}, [])
    rest = iter(zip(words, chosen, strict=True))
    for word, info in rest:
        if info is None:
            found.bare.append(word)
            continue
        _, equals, value = word.partition("=")
        if info.is_switch and equals:
            return None
        if not (equals or info.is_switch):
            value, other = next(rest, ("", info))
            if other:
                return None
        found.flagged.setdefault(info, []).append(value)
    return found


def _run_on(
    flagged: Given, words: list[str], chosen: Sequence[InputInfo | None]
) -> Iterator[Sorted]:
    """Numbers or counters may have been typed with spaces for commas, as in dice 23 45."""
    for start, info in enumerate(chosen, 1):
        if (
            not info
            or "=" in words[start - 1]
            or not (info.many or issubclass(info.kind, Notation))
        ):
            continue
        end = start + 1
        while end < len(words) and chosen[end] is None and words[end][:1].isdigit():
            end += 1
            shorter = [*words[:start], ",".join(words[start:end]), *words[end:]]
            if found := _taken(flagged, shorter, [*chosen[: start + 1], *chosen[end:]]):
                yield found


def _joined(words: list[str]) -> list[str]:
    """4 + 3 as 4+3, and 4 x 447 as 4x447."""
    joined: list[str] = []
    for word in words:
        is_times = joined and joined[-1].isdigit() and word.lower() in ("x", "\u00d7")
        if joined and (word == "+" or is_times or _UNFINISHED.fullmatch(joined[-1])):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def placings(command: Command, line: Sorted, in_game: bool) -> Iterator[Reading]:
    """Each way to share the bare words: arguments first, then the values of bare options."""
    bare = [i for i in command.inputs if i.bare and (i.many or i not in line.flagged)]
    skips = range(min(len(places_of(command)), 2) + 1 if in_game else 1)
    for count in range(min(len(line.bare), MOST_BARE_VALUES) + 1):
        cut = len(line.bare) - count
        for takers in product(bare, repeat=count):
            if any(takers.count(info) > 1 and not info.many for info in takers):
                continue
            flagged = {info: list(values) for info, values in line.flagged.items()}
            for info, word in zip(takers, line.bare[cut:], strict=True):
                flagged.setdefault(info, []).append(word)
            yield from (Reading(flagged, line.bare[:cut], skipped, takers) for skipped in skips)
