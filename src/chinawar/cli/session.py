"""The lines of `chinawar play`, and what it remembers between them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from attrs import evolve

from chinawar.adjudication import REFEREE, Ruleset, Verdict
from chinawar.adjudication.report import Line, paragraph
from chinawar.adjudication.ruleset import find_ruleset, plug_ins
from chinawar.adjudication.rulings import read_rulings
from chinawar.cli import answers, app, keyboard, terminal
from chinawar.cli.help import of_action
from chinawar.cli.interview import interview
from chinawar.cli.names import BUILT_IN, SUBCOMMANDS, initials, path_of
from chinawar.cli.offers import Offers
from chinawar.cli.preferences import Following, Preferences
from chinawar.errors import BadInput, ChinawarError
from chinawar.games import Entry, Game
from chinawar.games.hearing import all_heard
from chinawar.games.matches import CUT_SHORT, RECALLED
from chinawar.games.reports import described
from chinawar.pictures import TextTable
from chinawar.service.commands import Command, command_at
from chinawar.service.flags import Flags
from chinawar.service.lines import HelpWanted, words_of
from chinawar.service.reading import read
from chinawar.service.requests import Answer, Host, Request
from chinawar.service.words import as_flag, next_name, split
from chinawar.values import Names, listed

OWN_WORDS = {
    "odds": "odds LINE shows a line's chances",
    "go": "rolls the line whose odds you last asked for; so does roll alone",
    "again": "repeats the last action, with fresh dice",
    "why": "shows the last verdict again, with all its working",
    "brief": "brief on: only the result and what to do now",
    "ask": "ask dice: you throw; ask charts: teach yours; ask on: both; ask off",
    "follow": "follow on: an action of a later phase moves the game there, unasked",
    "help": "help ACTION shows one action's flags",
    "quit": "leaves, as Ctrl-D does",
}
MOST_RETOLD = 100
_PREFERENCES = ("brief", "ask", "follow")
_OF_ONE_ROLL = ("--dice", "--seed", "--drawn", "--odds")
_UNDASHED = {("log", "last"), ("set", "reason"), ("show", "all")}
"""Flags of the game's commands that need no dashes here, as an action's do not."""


class Session:
    """What the prompt remembers from line to line."""

    def __init__(
        self, what: str | None, preferences: Preferences, rulings: Sequence[str], charts: str | None
    ) -> None:
        if not what:
            raise BadInput(f"play what? Name a saved game, or {listed(plug_ins(), 'or')}")
        named = what.lower() in plug_ins() or (what.isalpha() and not Path(what).exists())
        self.game = None if named else Game(what)
        self.ruleset: Ruleset = self.game.ruleset if self.game else find_ruleset(what)
        self.charts = charts
        self.preferences = preferences
        self.offers = Offers()
        self.finished = False
        self._rulings = list(rulings)
        read_rulings(rulings, self.ruleset.rulings)
        self._evening = answers.Evening()
        self._last: Request | None = None
        self._answers: Sequence[Answer] = ()
        self._told_to = self.game.entry().number if self.game else 0
        self.commands = {
            word: ["game", word]
            for word in SUBCOMMANDS["game"]
            if word not in ("new", "choices", "order")
        }
        self.commands |= {name: [name] for name in BUILT_IN if name not in ("play", "serve")}
        self.commands |= {
            name: [name, self.ruleset.name] for name in ("rules", "rulings", "schema", "sheet")
        }
        self.commands |= {name: [self.ruleset.name, name] for name in self.ruleset.commands}
        words = {word: word for word in (*OWN_WORDS, *self.commands)}
        self.words = Names("word", words, {"exit": "quit", "?": "help"})

    @property
    def seat(self) -> str:
        return REFEREE

    def keep_to(self, names: str) -> None:
        raise BadInput("only a match has seats to play; leave out --seat")

    def has_news(self) -> bool:
        """Whether the game has gone on from a phone or another shell."""
        with suppress(ChinawarError):  # the next line will say what is wrong with the file
            return bool(self.game and self.game.entry().number > self._told_to)
        return False

    def catch_up(self) -> None:
        if self.has_news():
            news = self._since(self._told_to)
            self._told_to = news[-1].number
            self._hear(news)

    def run_in_step(self, line: str) -> None:
        """At a terminal, where what was entered elsewhere is told first."""
        typist = self.seat
        self.catch_up()
        if self.seat == typist:
            self.run(line)
        elif line:
            keyboard.tell(f"That line was not run, since {self.seat} has the keyboard.", "yellow")
        if self.game and self.has_news():
            self._told_to = self.game.entry().number

    def _since(self, number: int) -> list[Entry]:
        assert self.game
        return [entry for entry in self.game.entries(RECALLED) if entry.number > number]

    def _hear(self, news: Sequence[Entry]) -> None:
        self.offers.clear()
        self._retell(news, self.seat)

    def _retell(self, entries: Sequence[Entry], onlooker: str) -> None:
        assert self.game
        heard = all_heard((e for e in entries if not e.undone), self.game.ledger, onlooker)
        texts = [text for entry in heard for text in described(entry, dice=False)]
        cut = [CUT_SHORT] if len(texts) > MOST_RETOLD else []
        for text in (*cut, *texts[-MOST_RETOLD:]):
            terminal.say(paragraph(text, terminal.width(), "dim"))

    def run(self, line: str) -> int:
        """A mistake, or Ctrl-C, costs this line only."""
        try:
            if offered := self.offers.take(line.strip()):
                keyboard.tell(line := offered, "cyan")
            return self._run(split(line))
        except ChinawarError as error:
            terminal.complain(error, "--json" in map(as_flag, line.split()))
            return error.exit_status
        except KeyboardInterrupt:
            if not keyboard.at_terminal():
                raise
            keyboard.tell("Broken off.", "dim")
            return 130

    def _run(self, words: list[str]) -> int:
        for prefix in ("chinawar", self.ruleset.name):  # a whole command, pasted in
            words = words[1:] if words[:1] == [prefix] else words
        if not words:
            return 0
        first, rest = self.word_for(next_name(words)), words
        if first == "roll" and all(map(as_flag, rest[:1])):
            first = "go"
        is_setting = first == "brief" and rest in (["on"], ["off"])  # it may be an action too
        if is_setting or (first in OWN_WORDS and first not in self.ruleset.commands):
            return self._own(first, rest)
        path, rest = path_of([*self.commands[first], *rest])
        if command := command_at(path):
            return self._action(command, rest)
        if path[0] == "game" and path[1:] in (("undo",), ("set",)):
            self.offers.clear()
        status = app.run(self._in_full([*path, *rest]))
        if path == ("prefer",) and status == 0 and (named := [w for w in rest if not as_flag(w)]):
            self.preferences = self.preferences.changed(*[*named, "on"][:2])
        return status

    def word_for(self, text: str) -> str:
        """Any start of a word will do; or else an action's initials, as cc for close-combat."""
        text = text.lower()
        spelt = [name for name in self.ruleset.commands if text == initials(name)]
        is_a_start = any(word.startswith(text) for word in self.words)
        return spelt[0] if len(spelt) == 1 and not is_a_start else self.words.begun(text)

    def _own(self, word: str, rest: list[str]) -> int:
        if word in ("odds", "help") and rest and not as_flag(rest[0]):
            return self._run([*rest, f"--{word}"])
        if word in ("odds", "go", "again"):
            return self._repeat(word, rest)
        as_json, rest = "--json" in rest, [other for other in rest if other != "--json"]
        if word in _PREFERENCES:
            self._prefer(word, rest)
        if word == "why":
            if not self._answers:
                raise BadInput("there is nothing for `why` yet; type an action first")
            answers.show(self._answers, Flags(full=True, json=as_json), self._evening)
        elif as_json:
            asks = self.preferences.ask != "off"
            terminal.say_json(
                {"ask": asks, "words": list(dict.fromkeys([*self.commands, *OWN_WORDS]))}
            )
        elif word == "help":
            terminal.say(self._help(terminal.width()))
        self.finished = word == "quit"
        return 0

    def _prefer(self, name: str, values: list[str]) -> None:
        """The name alone turns it on, or off again."""
        is_off = getattr(self.preferences, name) in (False, "off", "ask")
        value = values[0] if values else "on" if is_off else "off"
        self.preferences = self.preferences.changed(name, value)
        if name == "ask":
            self._evening.put_off.clear()
        keyboard.tell(list(self.preferences.meanings().values())[_PREFERENCES.index(name)])

    def _repeat(self, word: str, more: list[str]) -> int:
        last = self._last
        if not last or (word == "go" and not last.flags.odds):
            cure = "type odds and a line first" if word == "go" else "type an action first"
            raise BadInput(f"there is nothing for `{word}` yet; {cure}")
        kept = {i: words for i, words in last.given.items() if i.spelling not in _OF_ONE_ROLL}
        odds = ["--odds"] if word == "odds" else []
        return self._action(last.command, [*more, *odds, *words_of(last.command, kept)])

    def _reads_board(self, command: Command) -> bool:
        """Whether it has all that it needs with no word typed."""
        return False

    def _action(self, command: Command, words: list[str]) -> int:
        is_ours = command.path[0] == self.ruleset.name
        if is_ours and not words and keyboard.at_terminal() and not self._reads_board(command):
            ledger = self.game.ledger if self.game else None
            words = interview(command, ledger, was_told=self._was_told(command.path[-1]))
        try:
            request = read(command, words, self._host(command))
        except HelpWanted as wanted:
            terminal.say(of_action(command, terminal.width(), everything=wanted.of_everything))
            return 0
        phase = None if request.flags.json else request.phase_ahead()
        asked_at = phase and self.game and self.game.entry().number
        follows = phase and self._follows(phase)
        if follows and self.game and self.game.entry().number != asked_at:
            self.catch_up()  # a phone may have moved the game while the question stood
            return self._action(command, words)
        with self._moved_on(phase) if phase and follows else nullcontext():
            self._answers = answers.judge(request, self._evening)
        answers.show(
            self.offers.numbered(self._answers, request.flags), request.flags, self._evening
        )
        if command.path[0] != "game":  # `again` must not reach back past a roll to an action
            self._last = request if is_ours else None
        return 0

    @contextmanager
    def _moved_on(self, phase: str) -> Iterator[None]:
        """If the line then fails the game goes back, unless dice were thrown on the way."""
        assert self.game
        before, order = self.game.ledger.place(), list(self.game.ledger.phases)
        self._run(["game", "next", phase])
        moved = self.game.entry()
        try:
            yield
        except ChinawarError as error:
            if self.game.entry().number == moved.number and not moved.record["rolls"]:
                self.game.undo()
                self.offers.clear()
                error.add_note(f"The game is back at {before}.")
            raise
        if keyboard.at_terminal() and order.index(phase) < order.index(before.phase):
            keyboard.tell("That began a new turn. If it was a late entry, `undo 2`.", "yellow")

    def _was_told(self, word: str) -> bool:
        """Whether the last verdict, or the game, names this action as the thing to do."""
        due = [self.game.due(charts=self.charts)] if self.game else []
        verdicts = (each for each in (*self._answers, *due) if isinstance(each, Verdict))
        texts = (step.text for verdict in verdicts for step in verdict.now)
        return any(word in re.findall(r"[\w-]+", text) for text in texts)

    def _follows(self, phase: str) -> bool:
        """Whether to move the game on to that phase first."""
        if self.preferences.follow is not Following.ASK or not keyboard.at_terminal():
            return self.preferences.follow is Following.ON
        choices = Names.of("answer", ("yes", "no", "always"))
        question = f"That belongs in {phase}. Move the game there (yes, no or always)? [yes]"
        answer = keyboard.ask(question, lambda text: choices.begun(text or "yes"))
        if answer == "always":
            self.preferences = evolve(self.preferences, follow=Following.ON)
        return answer != "no"

    def _host(self, command: Command) -> Host:
        flags = self.preferences.flags()._replace(charts=self.charts)
        if not command.starts_a_game:
            flags = flags._replace(game=str(self.game.path) if self.game else "")
        if command.path[0] == self.ruleset.name:
            flags = flags._replace(ruling=self._rulings)
        return Host(flags, at_home=True, by_starts=True)

    def _in_full(self, words: list[str]) -> list[str]:
        """Add what the prompt stands for. The line's own flags come later, and so outrank these."""
        game = [f"--game={self.game.path if self.game else ''}"]
        charts = [f"--charts={self.charts}"] if self.charts else []
        match words:
            case ["game", command, *rest] if command != "new":
                rest = [f"--{word}" if (command, word) in _UNDASHED else word for word in rest]
                return ["game", command, *game, *(charts if command == "show" else []), *rest]
            case ["charts", command, *rest] if not command.startswith("-"):
                rest = rest[1:] if rest[:1] == [self.ruleset.name] else rest
                return ["charts", command, self.ruleset.name, *charts, *rest]
            case ["sheet", *rest]:
                return ["sheet", *game, *charts, *(f"--ruling={r}" for r in self._rulings), *rest]
        return words

    def _help(self, width: int) -> Iterator[Line]:
        parts = self.ruleset.parts or {"Actions": " ".join(self.ruleset.commands)}
        others = [word for word in self.commands if word not in self.ruleset.commands]
        rows = [(title, ", ".join(names.split())) for title, names in parts.items()]
        rows += [("Others", ", ".join(others)), *OWN_WORDS.items()]
        yield from map(Line, TextTable("", (), rows).lines(width))
        text = "A start or initials will do, and a flag needs no dashes. A digit takes that offer."
        yield from paragraph(text, width, "dim")
