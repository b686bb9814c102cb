"""A saved game, and the commands that change it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar, Unpack

from attrs import evolve

from chinawar.adjudication import REFEREE, TABLE, Action, Draft, Ledger, Odds, Ruleset, Verdict
from chinawar.adjudication.conditions import Conditions, Settings, warned, with_leftovers
from chinawar.adjudication.ruleset import find_ruleset, load_ruleset
from chinawar.adjudication.rulings import Choices
from chinawar.adjudication.setups import ledger_of, setup_of
from chinawar.dice.sources import Faces, Source, choose_source
from chinawar.errors import BadInput
from chinawar.files import replace_file, user_path
from chinawar.games import file, judging
from chinawar.games.corrections import correction
from chinawar.games.entries import Entry, Kind
from chinawar.games.hearing import all_heard, knows_all
from chinawar.games.log import Log
from chinawar.games.reports import Format, report
from chinawar.games.standing import Standing
from chinawar.games.stepping import Due, Next
from chinawar.games.store import Store
from chinawar.games.verifying import Verification, verify
from chinawar.matches.match import rules_of
from chinawar.values import FrozenMap, Names, counted, fold
from chinawar.values.plain import as_typed, to_plain
from chinawar.values.readers import check_length

Outcome = TypeVar("Outcome")
Book = TypeVar("Book", bound=Ledger)

MOST_MISSED = 50


class Sight(NamedTuple):
    """The last entry that somebody had seen when they acted, and a mark for that one act."""

    entry: int
    mark: str
    seat: str = ""
    """In a match, whose order it is."""

    def is_beside(self, entry: Entry) -> bool:
        """Whether that is only another seat's order of the same step, which needs no fresh look."""
        record = entry.record
        is_anothers = entry.kind is Kind.ORDER and self.seat not in ("", record["seat"])
        return is_anothers and record["stays"] and not record["rolls"] and not record["shared"]


class Stale(BadInput):
    """The game has gone on since it was seen. If by this very act, that is `done_as` an entry."""

    done_as: int | None = None


class Game:
    """A game's file. Each method opens it afresh, and returns only once its change is committed."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = user_path(path)
        self._sight: Sight | None = None
        with file.opened(self.path) as store:
            self.ruleset: Ruleset = load_ruleset(store.ruleset)
            self.is_match = store.is_match

    def __fspath__(self) -> str:
        """It will do wherever its file's path is asked for."""
        return str(self.path)

    @classmethod
    def new(
        cls, ruleset: str, path: str | PathLike[str], *, rulings: Choices = (), **setup: object
    ) -> Self:
        """Start a notebook, never in place of a file. `setup` is the ruleset's flags of `game new`.

        `SavedMatch.new` starts a match.
        """
        found = find_ruleset(ruleset)
        draft = Draft.of(setup_of(found), setup, ())
        start(found, user_path(path), draft, choose_source(), rulings=rulings)
        return cls(path)

    def _as_seen(self, sight: Sight) -> Self:
        """The same game, which takes a change only if it still stands as it was seen."""
        seen = copy(self)
        seen._sight = sight
        return seen

    @property
    def ledger(self) -> Ledger:
        return judging.ledger_in(self.ruleset, self.entry())

    def ledger_as(self, kind: type[Book]) -> Book:
        """The ledger, typed as its ruleset's own, as in `game.ledger_as(ccw.Notebook)`."""
        if not isinstance(ledger := self.ledger, kind):
            raise BadInput(f"{self.path} is a game of {self.ruleset.name}; name that one's ledger")
        return ledger

    @property
    def rulings(self) -> list[str]:
        """Every switch, as NAME=VALUE."""
        return list(self.entry().state["rulings"])

    def due(self, **settings: Unpack[Settings]) -> Verdict[Ledger]:
        """The ledger as `outcome`, and what is due as `now`. Nothing is recorded."""
        return self._conditions(self.entry(), settings).resolve(Due(), choose_source())

    def show(self, player: str | None = None, **settings: Unpack[Settings]) -> Standing:
        """Where the game stands and what is due: for a player, only what that one may see."""
        last = self.entry()
        standing = self._standing(last, player, settings)
        if self.is_match:
            return standing
        return evolve(
            standing, now=self._conditions(last, settings).resolve(Due(), choose_source()).now
        )

    def _standing(
        self, last: Entry, player: str | None, settings: Settings | None = None
    ) -> Standing:
        rulings = tuple(last.state["rulings"])
        if self.is_match:
            match = judging.match_after(self.ruleset, last, settings or {})
            view = match.view(player or REFEREE)
            asked = [view] if player or view.state.has_secrets else map(match.view, match.waiting)
            advice = tuple(step for each in asked for step in each.advice)
            return Standing(self.ruleset, view.state, advice, rulings, view)
        ledger = judging.ledger_in(self.ruleset, last)
        if player and fold(player) != REFEREE:
            ledger = ledger.seen_by(ledger.seat_named(player))
        return Standing(self.ruleset, ledger, (), rulings)

    def play(
        self,
        action: Action[Outcome] | type[Action[Outcome]],
        *,
        inputs: Mapping[str, object] = FrozenMap(),
        without: str | Iterable[str] = (),
        dice: Faces = None,
        seed: str | int | None = None,
        drawn: str | Iterable[str] | None = None,
        **settings: Unpack[Settings],
    ) -> Verdict[Outcome]:
        """As `action.resolve`, filling in inputs left at their defaults, and recording it.

        `inputs` count as typed even at their defaults. With them an action's class will do, and the
        game supplies the arguments that they lack.
        """
        draft = _drafted(action, inputs, without)
        return self.record([draft], choose_source(dice, seed, drawn), **settings)[0]

    def odds(
        self,
        action: Action[Outcome] | type[Action[Outcome]] | Draft,
        *,
        inputs: Mapping[str, object] = FrozenMap(),
        without: str | Iterable[str] = (),
        **settings: Unpack[Settings],
    ) -> Odds[Outcome]:
        draft = action if isinstance(action, Draft) else _drafted(action, inputs, without)
        self._check_ours(draft)
        conditions = self._conditions(self.entry(), settings)
        with judging.filled(conditions, draft) as (whole, supplied):
            return evolve(conditions.odds(whole), filled=supplied)

    def next(
        self,
        phase: str | None = None,
        *,
        turn: str | int | None = None,
        skip_idle: bool = False,
        dice: Faces = None,
        seed: str | int | None = None,
        drawn: str | Iterable[str] | None = None,
        **settings: Unpack[Settings],
    ) -> Verdict[Any]:
        """Go on to the next phase, or as far as the phase or turn named."""
        draft = Draft(Next, {"phase": phase, "turn": turn, "skip_idle": skip_idle})
        return self.record([draft], choose_source(dice, seed, drawn), **settings)[0]

    def record(
        self,
        drafts: Sequence[Draft],
        source: Source,
        watch: Callable[[Verdict[Any]], object] = lambda verdict: None,
        **settings: Unpack[Settings],
    ) -> list[Verdict[Any]]:
        """Resolve several actions as one command: all are recorded, or none."""
        if self.is_match:
            raise BadInput(
                f"{self.path} is a match, which goes on by its orders; see `game choices`"
            )
        kind = Kind.NEXT if issubclass(drafts[0].action, Next) else Kind.ACTION
        for draft in drafts if kind is Kind.ACTION else ():
            self._check_ours(draft)
        verdicts: list[Verdict[Any]] = []

        def entries(last: Entry) -> list[Entry]:
            conditions, made = self._conditions(last, settings), []
            if kind is Kind.ACTION:
                judging.check_together(conditions, drafts)
            for draft in drafts:
                verdict, entry = judging.record(
                    conditions, kind, draft, source, last.state["rulings"]
                )
                verdicts.append(verdict)
                made.append(entry)
                watch(verdict)
            verdicts[-1] = with_leftovers(verdicts[-1], source)
            if departures := {*map(str, conditions.rulings.values())} - {*last.state["rulings"]}:
                once = f"{', '.join(sorted(departures))} is for this once, and is not the game's"
                verdicts[-1] = warned(verdicts[-1], [once])
            return made

        self._append(entries)
        return verdicts

    def set(self, name: str, value: object, reason: str, *, add: bool = False) -> Entry:
        """Correct the value with this dotted name, or a switch as `rulings.NAME`."""
        if not reason.strip():
            raise BadInput('a correction needs a reason for the log, as in --reason "miscounted"')
        check_length("--reason", reason)
        plain = to_plain(value)

        def entries(last: Entry) -> list[Entry]:
            entry = correction(self.ruleset, last, name, plain, reason, add)
            if self.is_match:
                match = judging.match_after(self.ruleset, entry, {})
                stuck = any(not match.choices(seat) for seat in match.waiting)
                if stuck or match.over != match.view(REFEREE).state.place().over:
                    raise BadInput(
                        "that would leave the match with no order to go on by; `game undo` to an "
                        "earlier point, and correct it there"
                    )
            return [entry]

        return self._append(entries)[0]

    def undo(self) -> Entry:
        """Take back the latest command that still stands. The log keeps it, marked as undone."""
        return self.undo_several(1)[0]

    def undo_several(
        self, commands: int, check: Callable[[Entry], object] = lambda entry: None
    ) -> list[Entry]:
        """Take back so many, or none if there are fewer. `check` may refuse one."""
        undone: list[Entry] = []
        with file.opened(self.path, writing=True) as store:
            self._check_sight(store)
            for _ in range(commands):
                last = store.last()
                target = store.entry(last.standing)
                if target.kind is Kind.NEW and undone:
                    most = counted(len(undone), "command")
                    raise BadInput(f"only {most} can be undone, so none was; ask for fewer")
                if target.kind is Kind.NEW:
                    raise BadInput("there is nothing to undo; the game is at its start")
                check(target)
                command = list(store.entries(range(target.command, target.number + 1)))
                entry = _undoing(command, store.entry(target.previous))
                undone += store.append(self._after(last, [entry]), last.number, target.previous)
        return undone

    def log(self) -> list[Entry]:
        return list(self.entries())

    def entry(self, number: int | None = None) -> Entry:
        """The one with this number, or else the last. It does not say whether it was undone."""
        with file.opened(self.path) as store:
            if number is not None and not 1 <= number <= store.count():
                raise BadInput(f"the game has no entry {number}; its last is {store.count()}")
            return store.last() if number is None else store.entry(number)

    def entries(self, last: int | None = None) -> Sequence[Entry]:
        """The log, or its last few entries, read from the file as they are wanted."""
        return Log(self.path, last)

    def export(
        self,
        file: str | PathLike[str] | None = None,
        *,
        form: str | None = None,
        seat: str = REFEREE,
    ) -> str:
        """A report in markdown, html or jsonl, for this seat. It is saved if a file is named."""
        text = "".join(f"{line}\n" for line in self.report(Format.chosen(form, file), seat))
        if file:
            replace_file(user_path(file), text.encode(errors="replace"))
        return text

    def report(self, form: str, seat: str = REFEREE) -> Iterator[str]:
        """The same, made a few lines at a time."""
        entries, seat = self.entries(), self.seat(seat)
        whole = judging.ledger_in(self.ruleset, entries[-1])
        seen = self._standing(entries[-1], None if knows_all(whole, seat) else seat)
        return report(Format(form), seen, lambda: all_heard(entries, whole, seat))

    def board_file(self) -> str:
        """A match's board, as the TOML file that single actions and new matches take."""
        from tomli_w import dumps

        board = rules_of(self.ruleset).document(self.show(TABLE).ledger) if self.is_match else None
        if board is None:
            raise BadInput(f"{self.path} has no board to write out; ask for .md, .html or .jsonl")
        return dumps(as_typed(board))

    def seat(self, name: str) -> str:
        """The onlooker that this names, as we spell it."""
        seats = (REFEREE, TABLE, *self.ledger.seats())
        return Names.of("seat", seats).find(str(name))

    def verify(self, watch: Callable[[Any], Iterable[Entry]] = iter) -> Verification:
        """Replay every entry from the file alone. `watch` may wrap the entries to show progress."""
        return verify(self.ruleset, self.entries(), watch)

    def _append(self, make: Callable[[Entry], list[Entry]]) -> list[Entry]:
        with file.opened(self.path, writing=True) as store:
            self._check_sight(store)
            last = store.last()
            return store.append(self._after(last, make(last)), last.number, last.standing)

    def _check_sight(self, store: Store) -> None:
        if (sight := self._sight) is None or (count := store.count()) == sight.entry:
            return
        since = store.entries(range(sight.entry + 1, min(count, sight.entry + MOST_MISSED) + 1))
        stale = Stale("The game had gone on since you saw it, so nothing was done. Look again.")
        stale.done_as = next((e.number for e in since if e.context.get("mark") == sight.mark), None)
        if (
            stale.done_as
            or not 0 < len(since) < MOST_MISSED
            or not all(map(sight.is_beside, since))
        ):
            raise stale

    def _after(self, last: Entry, entries: list[Entry]) -> list[Entry]:
        """As they are stored: with the charts that a match keeps, and the mark of their act."""
        if self.is_match:
            entries = [evolve(e, charts={**last.charts, **e.charts}) for e in entries]
        if self._sight is None:
            return entries
        return [evolve(e, context=e.context | {"mark": self._sight.mark}) for e in entries]

    def _conditions(self, last: Entry, settings: Settings) -> Conditions:
        return judging.conditions_after(self.ruleset, last, settings)

    def _check_ours(self, draft: Draft) -> None:
        if (other := draft.action.ruleset()) is not self.ruleset:
            raise BadInput(
                f"{self.path} is a game of {self.ruleset.name}, not of {other.name}, and was not "
                'touched; name another with --game, or none with --game ""'
            )


def _undoing(command: Sequence[Entry], before: Entry) -> Entry:
    """A line of orders has many results, and its summary is only the first."""
    typed = [entry for entry in command if "computer" not in entry.record]
    what = "; ".join(e.line if e.kind is Kind.ORDER else f"{e.line} ({e.summary})" for e in typed)
    what += ", and the computer's answer" if len(typed) < len(command) else ""
    record = {"summary": f"Undid {command[0].number}: {what}", "undoes": command[0].number}
    return Entry(kind=Kind.UNDO, line="undo", record=record, state=before.state)


def _drafted(
    action: Action[Any] | type[Action[Any]],
    inputs: Mapping[str, object],
    without: str | Iterable[str],
) -> Draft:
    return Draft.of(action, inputs, without.split(",") if isinstance(without, str) else without)


def start(
    ruleset: Ruleset, path: Path, setup: Draft, source: Source, **settings: Unpack[Settings]
) -> Verdict[Any]:
    conditions = Conditions(ruleset, **settings)
    verdict, entry = judging.record(conditions, Kind.NEW, setup, source, conditions.every_ruling())
    if not isinstance(conditions.ledger, ledger_of(ruleset)):  # or the file could never be read
        cure = "add --match" if ruleset.match else "its author must name one, as `ledger`"
        raise BadInput(f"{ruleset.name} has no notebook for its setup to start; {cure}")
    verdict = with_leftovers(verdict, source)
    file.create(path, ruleset.name, entry)
    return verdict
