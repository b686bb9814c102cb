"""A line's words, sorted among a command's inputs. The actions read their own values."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from chinawar.adjudication import Draft
from chinawar.adjudication.inputs import as_line
from chinawar.errors import BadInput
from chinawar.service.commands import Command
from chinawar.service.flags import Flags
from chinawar.service.inputs import Given, InputInfo
from chinawar.service.requests import Host, Request
from chinawar.service.words import as_flag, narrowed, pieces, rejoined, unquoted
from chinawar.values import Notation, closest, listed, quoted

MAX_REPEATS = 200


_HOSTS_OWN = ("--ask", "--ask-dice", "--ask-charts", "--charts", "--game")


class HelpWanted(BadInput):
    """The line asks for help, which a front end may give in place of this error."""

    of_everything = False


class GivenTwice(BadInput):
    """An input that takes one value has two."""


class NoPlace(BadInput):
    """The line has more words than the action has arguments."""


class NotHere(BadInput):
    """The line has a flag that is only for whoever owns the machine."""


class Sorted(NamedTuple):
    flagged: Given
    bare: list[str]
    """The words that follow no flag."""


def options_of(command: Command) -> dict[str, InputInfo]:
    known = (*command.inputs, *command.flags)
    return {info.spelling: info for info in known if not info.is_argument}


def places_of(command: Command) -> list[InputInfo]:
    return [info for info in (*command.inputs, *command.flags) if info.is_argument]


def sort_words(command: Command, words: Iterable[str], *, by_starts: bool = False) -> Sorted:
    """`words` follow the command's name. `by_starts`, a flag may be cut short."""
    options, found = options_of(command), Sorted({}, [])
    verbatim = any(place.is_verbatim for place in places_of(command))
    rest = deque(rejoined(words))
    while rest:
        word = rest.popleft() if verbatim and not as_flag(rest[0]) else _next_word(rest)
        if word == "--":
            found.bare.extend(rest)
            break
        if (name := as_flag(word)) is None:
            found.bare.append(word if verbatim else unquoted(narrowed(word)))
            continue
        info = _option(command, options, name, by_starts)
        _, equals, value = word.partition("=")
        if info.is_switch and equals:
            raise misuse(command, f"{info.spelling} takes no value.").about(info.name)
        if not (equals or info.is_switch):
            if not rest:
                raise misuse(command, f"{info.spelling} needs a value.").about(info.name)
            value = rest.popleft() if info.is_verbatim else _next_word(rest)
        typed = value if info.is_verbatim else unquoted(narrowed(value))
        found.flagged.setdefault(info, []).append(typed)
    return found


def _next_word(rest: deque[str]) -> str:
    """An odd space between letters may be part of a name, and is left for a looser reading."""
    word = rest.popleft()
    first, *others = parts = pieces(word)
    if not others or all(map(str.isalpha, parts)) or (as_flag(first) and "=" in first):
        return word if others else first
    rest.extendleft(reversed(others))
    return first


def _option(
    command: Command, options: dict[str, InputInfo], name: str, by_starts: bool
) -> InputInfo:
    if name in options:
        return options[name]
    if name in ("--h", "--help", "--help-all"):
        lines = [f"`{command.path[-1]} {each}`" for each in command.action.examples if each]
        like = f"write it like {listed(lines, 'or')}; " if lines else ""
        wanted = HelpWanted(f"{like}`{command} --help` says more at the command line")
        wanted.of_everything = name == "--help-all"
        raise wanted
    begun = [spelling for spelling in options if by_starts and spelling.startswith(name)]
    if len(begun) == 1:
        return options[begun[0]]
    if place := next((p for p in places_of(command) if f"--{p.spelling.lower()}" == name), None):
        raise misuse(command, f"{place.spelling} takes no flag; give only its value, in its place.")
    near = listed(begun[:6] or closest(name, options), "or")
    raise misuse(command, f"there is no flag {quoted(name)}.{near and f' Did you mean {near}?'}")


def by_place(command: Command, places: Sequence[InputInfo], words: Sequence[str]) -> Given:
    """Arguments are filled from both ends, and one that takes several gets what is between."""
    places, words = list(places), list(words)
    given: Given = {}
    while places and words and not places[0].takes_the_rest:
        given[places.pop(0)] = [words.pop(0)]
    while places and words and not places[-1].takes_the_rest:
        given[places.pop()] = [words.pop()]
    if words and not places:
        error = misuse(command, f"there is no place for {listed(map(quoted, words[:5]))}.")
        raise NoPlace(*error.reasons)
    return given | {places[0]: words} if words else given


def misuse(command: Command, sentence: str) -> BadInput:
    return BadInput(f"{sentence} See `{command} --help`.")


def request_for(command: Command, given: Given, host: Host, *, marked: bool = False) -> Request:
    """One action, or one for each value of the argument that the command repeats.

    If `marked`, a word may carry its own switches, as in tank+road.
    """
    flags: dict[str, Any] = {}
    inputs: dict[str, Any] = {}
    repeats: list[dict[str, Any]] = [{}]
    for info in command.flags:
        if info.required and info not in given:
            raise misuse(command, f"missing {info.spelling}.")
    for info, words in given.items():
        if not host.at_home and (info.names_a_file or info.spelling in _HOSTS_OWN):
            raise NotHere(
                f"{info.spelling} cannot be used here, where no line may name a file or ask a "
                "question; leave it out"
            ).about(info.name)
        if info not in command.inputs:
            flags[info.name] = info.value_of(words)
        elif info.is_switch or info.many:
            inputs[info.name] = info.value_of(words)
        elif not info.about.each and len(set(words)) > 1:
            raise GivenTwice(f"{info.spelling} is given more than once; keep one").about(info.name)
        else:
            has_marks = marked and _takes_marks(command, info)
            each = [_unmarked(command, info, w) if has_marks else {info.name: w} for w in words]
            repeats = each if info.about.each else repeats
            inputs |= {} if info.about.each else each[0]
    if len(repeats) > MAX_REPEATS:
        raise BadInput(f"one line takes at most {MAX_REPEATS}; split it in two")
    left_out = [name for names in flags.get("without", ()) for name in names.split(",")]
    drafts = [Draft(command.action, inputs | repeat, left_out) for repeat in repeats]
    return Request(command, given, drafts, _with_hosts(command, flags, host.flags), host.at_home)


def _takes_marks(command: Command, info: InputInfo) -> bool:
    """Only the action's one subject does. Of two sides, a switch may be about the other."""
    parties = [i for i in command.inputs if issubclass(i.kind, Notation) and not i.many]
    return info.is_argument and (parties == [info] or any(i.about.each for i in command.inputs))


def _unmarked(command: Command, info: InputInfo, word: str) -> dict[str, object]:
    switches = {each.spelling: each.name for each in command.inputs if each.is_switch}
    head, *marks = word.split("+")
    own = {mark: switches[f"--{mark.lower()}"] for mark in marks if f"--{mark.lower()}" in switches}
    kept = "+".join([head, *(mark for mark in marks if mark not in own)])
    return {info.name: kept, **dict.fromkeys(own.values(), True)}


def _with_hosts(command: Command, typed: dict[str, Any], hosts: Flags) -> Flags:
    """What a line says outranks what its host stands for."""
    taken = {flag.name for flag in command.flags}
    if hosts.asks_dice and ("dice" in typed or "seed" in typed):
        taken -= {"ask", "ask_dice", "ask_charts"}
    if "full" in typed:
        taken -= {"brief"}
    standing = {name: value for name, value in hosts._asdict().items() if name in taken}
    if standing.get("ruling") and "ruling" in typed:
        typed = typed | {"ruling": [*standing["ruling"], *typed["ruling"]]}
    return Flags(**standing | typed)


def written_out(command: Command, given: Given) -> str:
    """The line with every input in its plainest form, and none of the common flags."""
    words = [command.path[-1]]
    for info in (info for info in command.inputs if info in given):
        values = ["(secret)"] if info.about.secret else given[info]
        values = list(map(info.respelled, values))
        if not info.is_argument:
            words.append(info.spelling)
        if not info.is_switch:
            words += (
                values if info.is_argument else [",".join(values if info.many else values[-1:])]
            )
    return as_line(words)


def words_of(command: Command, given: Given) -> list[str]:
    """Words that would be sorted in just this way. More flags may be put before them."""
    flags = [
        info.spelling if info.is_switch else f"{info.spelling}={word}"
        for info, words in given.items()
        for word in words
        if not info.is_argument
    ]
    return [*flags, "--", *(word for place in places_of(command) for word in given.get(place, ()))]
