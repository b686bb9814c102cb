"""A match in a game's file. Each entry is a line of orders, with all that it set off."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import zip_longest
from os import PathLike
from pathlib import Path
from typing import Any, Self, Unpack

from attrs import evolve

from chinawar.adjudication import TABLE, Action, Draft, Ruleset, Step, Verdict
from chinawar.adjudication.conditions import Conditions, Settings, offer_to_keep
from chinawar.adjudication.inputs import typed_line
from chinawar.adjudication.ruleset import find_ruleset
from chinawar.adjudication.rulings import Choices
from chinawar.adjudication.setups import setup_of
from chinawar.dice.sources import Faces, Seeded, Source, SystemRandom, choose_source
from chinawar.errors import BadInput, IllegalAction
from chinawar.files import user_path
from chinawar.games import file, judging
from chinawar.games.entries import Entry, Kind
from chinawar.games.game import Game
from chinawar.games.hearing import all_heard, as_heard
from chinawar.games.order_entries import WHY, computers_turn, match_entry, order_entry
from chinawar.games.reports import not_restated
from chinawar.matches import Match, Order, computer_player
from chinawar.matches.match import rules_of
from chinawar.matches.umpire import News, Report
from chinawar.tables.own_values import own_cells
from chinawar.values import FrozenMap, Names, capitalized, fold, listed, quoted, repeated
from chinawar.values.plain import to_plain

PERSON, COMPUTER = "person", "computer"
RECALLED = 80
"""How far back, in entries, a seat is told what it has missed."""
_FOR = "for"
"""In the context of a computer's answer: the seat whose order it let go on."""
_FINAL = {
    "rolls": "threw the dice",
    "shared": "told another a secret",
    "reveals": "showed you a secret",
}
"""What in an order's record keeps its giver from taking it back."""
CUT_SHORT = "(What came before this is in the log.)"


class SavedMatch:
    """Each method reads the file afresh. `Game` has its log, corrections and verification."""

    def __init__(self, game: Game | str | PathLike[str]) -> None:
        self.game = game if isinstance(game, Game) else Game(game)
        if not self.game.is_match:
            raise BadInput(f"{self.game.path} is a notebook; `game new --match` starts a match")

    def __fspath__(self) -> str:
        """As for a `Game`."""
        return str(self.game.path)

    @classmethod
    def new(
        cls,
        ruleset: str,
        path: str | PathLike[str],
        *,
        computers: Mapping[str, str] = FrozenMap(),
        seed: str | int | None = None,
        charts: str | PathLike[str] | None = None,
        rulings: Choices = (),
        **setup: object,
    ) -> Self:
        """As `Game.new`. `computers` is as for `hand_over`, and `seed` is for the set-up alone."""
        found = find_ruleset(ruleset)
        action = Draft.of(setup_of(found), setup, ()).build()
        source = choose_source(seed=seed)
        start(found, user_path(path), action, source, computers, charts=charts, rulings=rulings)
        return cls(path)

    def match(self, **settings: Unpack[Settings]) -> Match:
        return judging.match_after(self.game.ruleset, self.game.entry(), settings)

    def order(
        self,
        seat: str,
        order: Order | str,
        *,
        dice: Faces = None,
        seed: str | int | None = None,
        drawn: str | Iterable[str] | None = None,
        **settings: Unpack[Settings],
    ) -> Match:
        """Give an order or a line, and let the computers answer.

        The verdicts are its own, and those of any answers in which the seat's own phase went on.
        """
        line, source, played = str(order), choose_source(dice, seed, drawn), []

        def entries(last: Entry) -> list[Entry]:
            before = judging.match_after(self.game.ruleset, last, settings)
            name, after = before.seat(seat), before.play(seat, line, dice=source)
            try:
                answers = list(self._answers(after, last, source, name))
            except Exception as error:  # a plug-in's computer may fail in any way
                offer_to_keep(error, [roll for v in after.told(name) for roll in v.rolls], source)
                raise
            after = _with_new_charts(after._with_leftovers(name, source), last)
            entry = order_entry(name, line, before, after, source, last)
            state = (answers[-1][1] if answers else after)._state
            reports = [r for e, m in answers if e.context.get(_FOR) for r in m._reports]
            played.append(Match(after._setting, state, [*after._reports, *reports]))
            return [entry, *(answer for answer, _ in answers)]

        self.game._append(entries)
        return played[-1]

    def _answers(
        self, match: Match, last: Entry, source: Source, seat: str = ""
    ) -> Iterator[tuple[Entry, Match]]:
        """A person's own dice serve only for the rest of his own phase."""
        name, levels = self.game.ruleset.name, last.state["computers"]
        players = {each: computer_player(name, "", level) for each, level in levels.items()}
        ours, place = source if isinstance(source, Seeded) else SystemRandom(), match._state.place()

        def is_his(now: Match) -> bool:
            return now._state.place() == place and seat in now._setting.rules.throwers(now._state)

        answers = computers_turn(match, players, lambda now: source if is_his(now) else ours, last)
        for entry, after in answers:
            yield (
                evolve(entry, context=entry.context | {_FOR: seat}) if is_his(match) else entry,
                after,
            )
            match = after

    @property
    def computers(self) -> Mapping[str, str]:
        """The seats that the computer has, and its level in each."""
        levels: Mapping[str, str] = self.game.entry().state["computers"]
        return levels

    def hand_over(
        self, seats: Mapping[str, str], source: Source | None = None, **settings: Unpack[Settings]
    ) -> Entry:
        """Give each seat to a `person`, or to the `computer` or one of its levels."""

        def entries(last: Entry) -> list[Entry]:
            match = judging.match_after(self.game.ruleset, last, settings)
            given = _levels(match, seats)
            levels = {s: n for s, n in (last.state["computers"] | given).items() if n != PERSON}
            summary = "; ".join(
                f"{'a person' if n == PERSON else f'the computer ({n})'} plays {seat}"
                for seat, n in given.items()
            )
            entry = Entry(
                kind=Kind.SEAT,
                line="seat " + ",".join(f"{seat}={level}" for seat, level in given.items()),
                record={"summary": capitalized(summary)},
                state=last.state | {"computers": levels},
            )
            return [entry, *(e for e, _ in self._answers(match, entry, source or SystemRandom()))]

        return self.game._append(entries)[0]

    def account(self, seat: str, *, whole: bool = False) -> list[str]:
        """What the computers have done since the seat's last order, as far as it may know.

        It leaves out what `order` has told already. If they have done anything, the `whole` of it
        has that too, and other people's orders.
        """
        seat, since, is_cut = self.game.seat(seat), list[Entry](), False
        for entry in (e for e in reversed(self.game.entries(RECALLED)) if not e.undone):
            since.insert(0, entry)
            is_own = entry.record.get("seat") == seat and "computer" not in entry.record
            if is_own or entry.kind is Kind.NEW:
                break
        else:
            is_cut = True
        theirs = [entry for entry in since if "computer" in entry.record]
        if whole and theirs:
            theirs = [entry for entry in since if entry.kind is Kind.ORDER]
        else:
            theirs = [entry for entry in theirs if entry.context.get(_FOR) != seat]
        routine = rules_of(self.game.ruleset).routine
        heard = all_heard(theirs, self.game.ledger, seat)
        reports = [report for entry in heard for report in not_restated(entry.record["reports"])]

        def is_news(report: Mapping[str, Any]) -> bool:
            return report.get("rule") not in routine

        texts = [
            report["summary"]
            for report, after in zip_longest(reports, reports[1:])
            if is_news(report) or (after and is_news(after) and after["summary"].startswith(WHY))
        ]
        if texts and is_cut:
            texts.insert(0, CUT_SHORT)
        return [
            t for t, last in zip(texts, ["", *texts], strict=False) if t != last or WHY not in t
        ]

    def take_back(self, seat: str) -> Entry:
        """A seat's own last order, unless a die has been thrown or another has acted since.

        The entry that comes back holds only what that seat may know.
        """
        seat = self.match().seat(seat)
        (undone,) = self.game.undo_several(1, partial(_check_own, seat))
        heard = as_heard(undone, self.game.ledger, seat)
        return evolve(heard, line=undone.line, record=undone.record)  # which tell of its own order

    def may_take_back(self, seat: str) -> bool:
        try:
            _check_own(self.game.seat(seat), self.game.entry(self.game.entry().standing))
        except IllegalAction:
            return False
        return True


def _with_new_charts(match: Match, last: Entry) -> Match:
    """All are told when a match is first played on values that it did not have before."""
    ruleset, store = match._setting.conditions.ruleset, match._setting.conditions.store
    changed = {name for name, data in store.used.items() if data != last.charts.get(name)}
    own = (t for t in ruleset.charts if t.name in changed and own_cells(t, store.in_force(t)))
    if not (titles := listed(table.title for table in own)):
        return match
    news = Report(Step("", f"From here on it is played on your {titles}, as now entered"), None)
    return Match(match._setting, match._state, [*match._reports, news], match._throws)


def _levels(match: Match, seats: Mapping[str, str]) -> dict[str, str]:
    def level(word: str) -> str:
        if fold(str(word)) == PERSON:
            return PERSON
        computer = computer_player(match._setting.conditions.ruleset.name)
        found = Names.of("player", (PERSON, COMPUTER, *computer.levels)).find(str(word))
        return computer.level if found == COMPUTER else found

    return {match.seat(seat): level(word) for seat, word in seats.items()}


def seats_in(words: Iterable[str]) -> dict[str, str]:
    """From sun,wu=easy: who has each, which is the computer unless it says."""
    parts = [part.strip().partition("=") for word in words for part in word.split(",")]
    if twice := repeated(seat.lower() for seat, _, _ in parts):
        raise BadInput(f"{quoted(twice[0])} is named twice; name each seat once")
    return {seat: who or COMPUTER for seat, _, who in parts}


def _check_own(seat: str, entry: Entry) -> None:
    if entry.kind is not Kind.ORDER or entry.record["seat"] != seat or "computer" in entry.record:
        raise IllegalAction(f"the last entry is not an order of {seat}'s; ask the referee")
    for key, why in _FINAL.items():
        if entry.record.get(key):
            raise IllegalAction(f"that order {why}, so only the referee can take it back")


def start(
    ruleset: Ruleset,
    path: Path,
    setup: Action[Any],
    source: Source,
    computers: Mapping[str, str],
    **settings: Unpack[Settings],
) -> Verdict[Any]:
    conditions = Conditions(ruleset, **settings)
    match = Match._begun(conditions, setup, source)
    for table in ruleset.charts:  # so that the first entry keeps them all
        conditions.store.in_force(table)
    _levels(match, computers)  # so that a misspelt seat leaves no file
    line = f"{typed_line(setup)} --match"
    state = {"rulings": conditions.every_ruling(), "match": True, "computers": {}}
    if others := conditions.store.passing_over(ruleset.charts):
        state["passed_over"] = others
    entry = match_entry(Kind.NEW, line, match, source, state, {"inputs": to_plain(setup)})
    file.create(path, ruleset.name, entry)
    if computers:
        SavedMatch(path).hand_over(computers, source, charts=conditions.store)
    now = SavedMatch(path).match(charts=conditions.store)
    news = tuple(
        Step(v.action.rule, v.summary) for v in match.told(TABLE) if isinstance(v.action, News)
    )
    verdict = Report(Step("", str(now.view(TABLE).place)), None).verdict(ruleset.name)
    how = f"`chinawar play {path}` or `chinawar serve {path}`"
    how += f"; it waits for {listed(now.waiting)}" if now.waiting else ""
    return evolve(verdict, steps=news, news=news, now=(Step("", how),))
