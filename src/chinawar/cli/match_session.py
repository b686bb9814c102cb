"""The prompt of a match: a line is an order, from the seat that has the keyboard."""

import re
from collections.abc import Sequence
from itertools import dropwhile, filterfalse, takewhile

from chinawar.adjudication import REFEREE, TABLE, Place
from chinawar.adjudication.report import cited, paragraph
from chinawar.cli import games, keyboard, match_words, matches, terminal
from chinawar.cli.match_words import OWN_WORDS, PASSED_ON, PREFIXES, SEAT, with_dice
from chinawar.cli.preferences import Asking, Preferences
from chinawar.cli.session import Session
from chinawar.cli.sitters import Sitters
from chinawar.errors import BadInput, IllegalAction
from chinawar.games.entries import Entry
from chinawar.games.hearing import knows_all
from chinawar.games.matches import SavedMatch, seats_in
from chinawar.matches import Match, View
from chinawar.matches.match import rules_of
from chinawar.service.commands import Command
from chinawar.service.flags import Flags
from chinawar.service.inputs import values_of
from chinawar.service.orders import OrderRequest
from chinawar.service.words import as_flag
from chinawar.values import listed
from chinawar.values.names import UnknownName


def _is_news(before: View, after: View) -> bool:
    """Whether to show the whole view again. With no secrets, a player hears all that changes it."""
    return bool(before.state.has_secrets or before.place.turn != after.place.turn)


class MatchSession(Session):
    """At a terminal the screen is cleared between players, who then hear what they have missed."""

    def __init__(
        self, what: str, preferences: Preferences, rulings: Sequence[str], charts: str | None
    ) -> None:
        super().__init__(what, preferences, rulings, charts)
        assert self.game
        self._saved = SavedMatch(self.game)
        self._known: tuple[int, Match] | None = None
        self._seat = next(iter(self._match().waiting), TABLE)
        self._weighed: list[str] = []
        """The order last hinted or weighed, until one is given."""
        self._sitters = Sitters()
        self._asked_at: Place | None = None
        """Where the status line last showed this seat to be waited for."""

    @property
    def seat(self) -> str:
        return self._seat

    @seat.setter
    def seat(self, seat: str) -> None:
        """`why` and `go` must not show one player what another was told, or had in mind."""
        if seat != self._seat and self._match()._state.has_secrets:
            self._answers, self._weighed = (), []
        self._seat = seat

    def keep_to(self, names: str) -> None:
        match = self._match()
        seats = [match.seat(name, REFEREE, TABLE) for name in names.split(",")]
        self._sitters.only(match, seats)
        self.seat = next(iter(self._sitters.waiting(match)), seats[0])

    def _hear(self, news: Sequence[Entry]) -> None:
        self._sitters.note_orders(news)
        seat = self._sitters.due(match := self._match(), self.seat)
        if seat != self.seat and match._state.has_secrets:
            self._hand_to(seat)
            return
        self.seat = seat
        self._retell(news, self.seat)
        self._sitters.note_told(self.seat, news[-1].number)
        if match.over or self.seat in match.waiting:
            terminal.say(match.view(self.seat).now(terminal.width()))

    def _match(self) -> Match:
        """Read again only if the game has gone on."""
        number = self._saved.game.entry().number
        if not self._known or self._known[0] != number:
            self._known = number, self._saved.match(charts=self.charts)
        return self._known[1]

    def open(self) -> None:
        """Where several people have secrets, no card is shown until its owner has the keyboard."""
        match = self._match()
        people = self._sitters.maybe_here(match, self._saved.computers)
        is_guarded = len(people) > 1 and match._state.has_secrets and not match.over
        if not is_guarded or self._is_passed_to(self.seat, clearing=False):
            terminal.say(self._match().view(self.seat).lines(terminal.width()))

    def status(self) -> str:
        match = self._match()
        self._asked_at = match.view(TABLE).place if self.seat in match.waiting else None
        waiting = f"waiting for {listed(match.waiting)}" if match.waiting else ""
        return " | ".join(filter(None, [self.seat, str(match.view(TABLE).place), waiting]))

    def completions(self, words: Sequence[str]) -> list[str]:
        return match_words.completions(self._match(), self.ruleset, self.seat, words)

    def _run(self, words: list[str]) -> int:
        is_an_order = "order" in takewhile(PREFIXES.__contains__, words) or self._is_listed(words)
        words = list(dropwhile(PREFIXES.__contains__, words))
        if is_an_order and words:
            self._order(words)
            return 0
        return self._run_words(words)

    def _is_listed(self, words: list[str]) -> bool:
        """Whether a line that opens with a word of the prompt's own is one of the seat's orders."""
        if not words or words[0].lower() not in (*OWN_WORDS, *PASSED_ON, "set", "export", "help"):
            return False
        match, bare = self._match(), takewhile(lambda word: not as_flag(word), with_dice(words))
        line = " ".join(bare).partition(";")[0].strip().lower()
        return self.seat in match.seats and match._legal(self.seat, line) is not None

    def _run_words(self, words: list[str]) -> int:
        first = words[0].lower() if words else ""
        is_a_setting = first in PASSED_ON and (
            first != "ask" or words[1:2] in ([], *([way] for way in Asking))
        )
        if not words or is_a_setting or first in ("chinawar", self.ruleset.name, "set", "export"):
            return self._as_at_any_prompt(words)
        questions = list(rules_of(self.ruleset).questions)
        if first == "show" and questions and words[1:] and self._is_no_seat(words[1]):
            first = words[0] = questions[0]
        if first in questions:
            return self._as_at_any_prompt([self.ruleset.name, *words])
        if first in ("help", "?"):
            terminal.say(match_words.help_lines(self.ruleset, terminal.width()))
        elif first == "go" and self._weighed and all(map(as_flag, with_dice(words)[1:2])):
            self._order([*self._weighed, *words[1:]])
        elif first in OWN_WORDS and first != "odds":
            self._own_word(first, words[1:])
        else:
            self._order_or_point(first, [*words[1:], "--odds"] if first == "odds" else words)
        return 0

    def _order_or_point(self, first: str, words: list[str]) -> None:
        try:
            self._order(words)
        except UnknownName as error:
            if first in self.ruleset.commands and error.noun == "order":
                error.add_note(f"For the single action, type `{self.ruleset.name} {first}`.")
            raise

    def _as_at_any_prompt(self, words: list[str]) -> int:
        if words[:1] == ["export"]:
            words = ["export", f"--seat={self.seat}", *words[1:]]
        self._known = None  # it may change the charts
        return super()._run(words)

    def _prefer(self, name: str, values: list[str]) -> None:
        super()._prefer(name, values)
        if name == "ask" and self.preferences.flags().ask_charts:
            keyboard.tell("But an order never stops for a chart: `charts fill` enters yours first.")

    def _is_no_seat(self, word: str) -> bool:
        return not as_flag(word) and word.lower() not in (*self._match().seats, REFEREE, TABLE)

    def _reads_board(self, command: Command) -> bool:
        return command.path[-1] in rules_of(self.ruleset).questions

    def _own_word(self, word: str, rest: list[str]) -> None:
        match, as_json = self._match(), "--json" in rest
        if word == "seat" and "=" in "".join(rest):
            self._hand_over(rest)
        elif word in ("hint", "choices") and match.over:
            matches.say_choices(match, None, (), as_json)
        elif word == "hint":
            self._check_seated()
            self._weighed = matches.say_hint(match, self.seat, as_json).split()
        elif word == "seat":
            if len(rest) != 1:
                raise BadInput(f"name one of {', '.join(match.seats)}, as in seat {match.seats[0]}")
            self._hand_to(match.seat(rest[0], REFEREE, TABLE))
        elif word == "show":
            self._show([*filterfalse(as_flag, rest)], [*filter(as_flag, rest)])
        elif word == "choices":
            self._check_seated()
            pieces = [name for name in filterfalse(as_flag, rest) if name.lower() != self.seat]
            matches.say_choices(match, self.seat, pieces, as_json)
        elif word == "undo":
            self._undo_several([*filterfalse(as_flag, rest)], as_json)
        else:
            super()._run(["log", f"--seat={self.seat}", *rest])

    def _hand_over(self, rest: list[str]) -> None:
        width = terminal.width()
        changed = self._saved.hand_over(seats_in(rest), charts=self.charts)
        terminal.say(paragraph(changed.summary, width))
        if not (waiting := self._match().waiting):
            terminal.say(self._match().view(self.seat).lines(width))
        elif self.seat not in waiting:
            self._hand_to(waiting[0])

    def _check_seated(self) -> None:
        if self.seat in (REFEREE, TABLE):
            if not (waiting := self._match().waiting):
                raise IllegalAction("the match is over")
            raise BadInput(f"take a seat first, as in: seat {waiting[0]}")

    def _undo_several(self, words: list[str], as_json: bool) -> None:
        typed = " ".join(words) or "1"
        if not re.fullmatch("[1-9][0-9]?", typed):
            raise BadInput("give only how many orders to take back, as in: undo 2")
        for _ in range(int(typed)):
            games.say_entry(self._undo(), as_json)

    def _undo(self) -> Entry:
        if self.seat == REFEREE:
            return self._saved.game.undo()
        try:
            return self._saved.take_back(self.seat)
        except IllegalAction as refusal:
            refusal.add_note("`seat referee` takes that part, and sees every secret.")
            raise

    def _show(self, names: list[str], flags: list[str]) -> None:
        match, width = self._match(), terminal.width()
        asked = match.seat(names[0], REFEREE, TABLE) if names else self.seat
        if asked not in (self.seat, TABLE) and not knows_all(match._state, self.seat):
            terminal.say(paragraph(f"This is what all may see; `seat {asked}` shows more.", width))
            asked = TABLE
        if flags:
            super()._run(["game", "show", asked, *flags])
        else:
            terminal.say(match.view(asked).lines(width))

    def _order(self, words: list[str]) -> None:
        flagged, bare = match_words.sorted_order(words)
        typed = values_of(flagged)
        if named := typed.pop(SEAT.name, None):
            self.seat = self._match().seat(str(named))
        self._check_seated()
        usual = self.preferences.flags()._replace(charts=self.charts, ask_charts=False)
        flags = usual._replace(**typed)
        flags = flags._replace(
            ask=False,
            ask_dice=flags.asks_dice and not (flags.dice or flags.seed),
            brief=flags.brief and not flags.full,
        )
        before = self._match().view(self.seat)
        asked_at, self._asked_at = self._asked_at, None
        if asked_at not in (None, before.place):  # or `done` would end a phase unseen
            raise BadInput(f"nothing was done, since the match has gone on to {before.place}")
        try:
            ruled = matches.give(OrderRequest(self._saved, self.seat, " ".join(bare), flags))
        except IllegalAction as refusal:
            if self.seat not in before.waiting and (here := self._sitters.waiting(self._match())):
                refusal.add_note(f"`seat {here[0]}` hands the keyboard on.")
            raise
        self._answers, self._weighed = ruled or self._answers, bare if flags.odds else []
        if not flags.odds:
            self._go_on(before, flags)

    def _go_on(self, before: View, flags: Flags) -> None:
        """After an order: hand the keyboard on, or say what has changed."""
        match = self._match()
        self._sitters.sit(self.seat, self._saved.game.entry().number)
        is_same_step, here = match.view(TABLE).place == before.place, self._sitters.waiting(match)
        goes_on = self.seat in (here if is_same_step else here[:1])
        if not (flags.json or self.seat in match.waiting):
            terminal.say(cited(match.view(self.seat).advice, terminal.width()))
        if flags.json:
            self.seat = self.seat if goes_on or not here else here[0]
        elif match.over:
            if (end := match.view(TABLE)).place == end.state.place():  # or the match has said it
                terminal.say(paragraph(str(end.place), terminal.width(), "bold"))
        elif not here:
            terminal.say(paragraph(f"Waiting for {listed(match.waiting)}.", terminal.width()))
        elif not goes_on:
            self._hand_to(here[0])
        elif not is_same_step and self._saved.computers and _is_news(before, match.view(self.seat)):
            terminal.say(match.view(self.seat).lines(terminal.width()))
        elif before.place.phase != match.view(TABLE).place.phase:
            terminal.say(paragraph(str(match.view(TABLE).place), terminal.width(), "bold"))
            terminal.say(cited(match.view(self.seat).advice, terminal.width()))
        else:
            news = [step for step in match.view(self.seat).advice if step not in before.advice]
            terminal.say(cited(news, terminal.width()))

    def _is_passed_to(self, seat: str, *, clearing: bool) -> bool:
        """If the players break off, the prompt ends, and any order before it stands."""
        asked_after = self._saved.game.entry().number
        self._sitters.expect(seat)  # `seat` may name one who has been on a phone
        try:
            if clearing:
                typed = keyboard.ask("Press Enter to clear the screen.", str)
                terminal.clear()
                if typed:
                    keyboard.tell("That line was not run.", "yellow")
            question = f"Pass the keyboard to {seat}, who presses Enter (skip, if on a phone)."
            while (reply := keyboard.ask(question, str).strip().lower()) not in ("", "skip"):
                keyboard.tell("That line was not run; press Enter alone, or type skip.", "yellow")
        except terminal.BrokenOff:
            keyboard.tell(f"The match is saved, and waits for {listed(self._match().waiting)}.")
            self.finished = True
            return False
        self._sitters.note_orders(self._since(asked_after))
        if is_away := bool(reply) or self._sitters.is_elsewhere(seat):
            self._pass_over(seat)
        return not is_away

    def _pass_over(self, seat: str) -> None:
        match, sitters = self._match(), self._sitters
        self.seat = TABLE
        sitters.pass_over(match, seat, self._saved.computers)
        if here := sitters.waiting(match):
            self._hand_to(here[0], clearing=False)
        else:
            terminal.say(match.view(TABLE).lines(terminal.width()))

    def _hand_to(self, seat: str, *, clearing: bool = True) -> None:
        if not self._match().view(REFEREE).state.has_secrets:
            self.seat = seat
            terminal.say(self._match().view(seat).now(terminal.width()))
            return
        if keyboard.at_terminal():
            self.seat = TABLE  # so that Ctrl-C leaves nobody's card within reach
            if not self._is_passed_to(seat, clearing=clearing):
                return
        self.seat, width, game = seat, terminal.width(), self._saved.game
        if keyboard.at_terminal():
            self._retell(self._since(self._sitters.told_to(seat)), seat)
        self._sitters.sit(seat, game.entry().number)
        view = self._match().view(seat)
        terminal.say(view.lines(width) if keyboard.at_terminal() else view.now(width))
