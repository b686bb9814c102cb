"""What of a game each onlooker may know. Whatever a ledger does not allow is withheld."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from attrs import evolve

from chinawar.adjudication import Ledger, Verdict
from chinawar.errors import BadInput, ChinawarError
from chinawar.games import Entry, Game
from chinawar.games.entries import Kind
from chinawar.games.hearing import all_heard, as_heard, knows_all
from chinawar.games.judging import ledger_in
from chinawar.games.reports import described
from chinawar.games.verifying import replay


class Heard(NamedTuple):
    """An entry, as much of it as somebody may know."""

    number: int
    summary: str
    line: str = ""
    remarks: Sequence[str] = ()
    undone: bool = False
    verdict: Verdict[Any] | None = None
    reports: Sequence[Mapping[str, Any]] = ()
    """What an order in a match set off."""


def view_of(ledger: Ledger, onlooker: str) -> Ledger | None:
    """None if the ledger has secrets, and cannot say what this one may see."""
    if knows_all(ledger, onlooker):
        return ledger
    with suppress(BadInput):
        return ledger.seen_by(onlooker)
    return None


def heard(entry: Entry, ledger: Ledger, onlooker: str) -> Heard:
    return _in_words(as_heard(entry, ledger, onlooker))


def latest_first(entries: Sequence[Entry], ledger: Ledger, onlooker: str) -> Iterator[Heard]:
    """Less the orders of which the onlooker is told nothing at all."""
    return map(_in_words, all_heard(list(entries)[::-1], ledger, onlooker))


def _in_words(entry: Entry) -> Heard:
    summary, *remarks = described(entry)
    reports = entry.record.get("reports", ())
    return Heard(entry.number, summary, entry.line, remarks, entry.undone, None, reports)


def command_heard(game: Game, number: int, ledger: Ledger, onlooker: str) -> list[Heard]:
    """Every entry of the command that made this one, with its whole verdict where allowed."""
    entries = _command_of(game, number)
    told = [heard(entry, ledger, onlooker) for entry in entries[1:]]
    if not knows_all(ledger, onlooker):
        return told
    verdicts = map(_verdict, [game] * len(told), entries, entries[1:])
    return [each._replace(verdict=verdict) for each, verdict in zip(told, verdicts, strict=True)]


def _command_of(game: Game, number: int) -> list[Entry]:
    """Its entries, after the one before them. The first of all stands before itself."""
    first = game.entry(number).command
    log = game.entries(game.entry().number - max(first - 1, 1) + 1)
    start = log[0].number
    later = (log[place] for place in range(first - start, len(log)))
    return [log[0], *takewhile(lambda entry: entry.command == first, later)]


def _verdict(game: Game, before: Entry, entry: Entry) -> Verdict[Any] | None:
    """The file keeps no pictures or offers, so it is replayed. What was recorded outranks that."""
    if entry.kind in (Kind.SET, Kind.UNDO) or entry.context.get("secret") or game.is_match:
        return None
    with suppress(ChinawarError, LookupError, TypeError):
        ledger = None if entry.kind is Kind.NEW else ledger_in(game.ruleset, before)
        verdict = replay(game.ruleset, entry, ledger)[1]
        if verdict.files() or verdict.summary == entry.summary:
            return evolve(verdict, filled=tuple(entry.record.get("filled", ())))
    return None
