"""The prompt at a terminal: completion, history and the status line."""

import asyncio
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from shutil import get_terminal_size
from textwrap import shorten

from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import DummyHistory, FileHistory
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.shortcuts import CompleteStyle

from chinawar.adjudication import Ruleset
from chinawar.adjudication.inputs import fields_of, secrets_of, spelling
from chinawar.adjudication.report import paragraph
from chinawar.cli import terminal
from chinawar.cli.match_session import MatchSession
from chinawar.cli.names import SUBCOMMANDS, initials
from chinawar.cli.offers import KEYS
from chinawar.cli.preferences import Asking, Following
from chinawar.cli.session import OWN_WORDS, Session
from chinawar.errors import ChinawarError
from chinawar.service.flags import FLAGS
from chinawar.tables import Sheet
from chinawar.values import Named, fold
from chinawar.values.readers import unwrap

_GLANCE = 0.5
"""Seconds between looks at the game's file."""


def converse(session: Session) -> None:
    greeting = f"{session.ruleset.title}. Type help, or press Tab; Ctrl-D leaves."
    terminal.say(paragraph(greeting, terminal.width()))
    if isinstance(session, MatchSession):
        session.open()
    prompt: PromptSession[str] = PromptSession(
        f"{session.ruleset.name}> ",
        history=DummyHistory() if isinstance(session, MatchSession) else _History(session.ruleset),
        key_bindings=_offer_keys(session),
        completer=_Words(session),
        complete_style=CompleteStyle.READLINE_LIKE,
    )
    while not session.finished:
        try:
            status = terminal.safe(_status(session), sys.stdout)
            line = prompt.prompt(bottom_toolbar=status, pre_run=partial(_watch, session))
            prompt.app.erase_when_done = False
            session.run_in_step(line)
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _watch(session: Session) -> None:
    """News from another device ends an empty line, so that it is told at once."""
    app = get_app()

    async def for_news() -> None:
        while app.current_buffer.text or not session.has_news():
            await asyncio.sleep(_GLANCE)
        if not app.is_done:
            app.erase_when_done = True
            app.exit(result="")

    app.create_background_task(for_news())


def _offer_keys(session: Session) -> KeyBindings:
    """On an empty line, an offer's digit runs it at once."""
    bindings = KeyBindings()

    def bind(key: str) -> None:
        @Condition
        def is_offered() -> bool:
            return key in session.offers.lines and not get_app().current_buffer.text

        bindings.add(key, filter=is_offered)(lambda event: event.app.exit(result=key))

    for key in KEYS:
        bind(key)
    return bindings


def _status(session: Session) -> str:
    dice = "your dice" if session.preferences.flags().ask_dice else ""
    offers = [f"[{key}] {line}" for key, line in session.offers.lines.items()]
    if not session.game:
        return " | ".join(["No saved game", dice or "chinawar's dice", *offers])
    try:
        if isinstance(session, MatchSession):
            return session.status()
        due = session.game.due(charts=session.charts)
    except ChinawarError as error:
        return str(error)
    owed = "; ".join(step.text for step in due.now)
    parts = [str(due.outcome.place()), dice, *offers, owed and f"due: {owed}"]
    status = " | ".join(filter(None, parts))
    return shorten(status, max(get_terminal_size().columns - 1, 20), placeholder=" ... (show)")


class _History(FileHistory):
    """Kept between evenings where it can be. A line that may hold a secret is not even recalled."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._path = user_state_path("chinawar", appauthor=False) / f"{ruleset.name}.history"
        super().__init__(self._path)

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return list(super().load_history_strings())
        return []

    def append_string(self, string: str) -> None:
        starts = tuple(filter(None, map(fold, string.split()[:4])))
        for name in self._ruleset.commands:
            is_named = fold(name).startswith(starts) or initials(name) in starts
            if is_named and secrets_of(self._ruleset.action(name)):
                return
        super().append_string(string)

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            super().store_string(string)


class _Words(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        *before, word = re.split(r"\s+", document.text_before_cursor.lstrip())
        part = word if before[-1:] == ["--ruling"] else re.split(r"[+,:@=]", word)[-1]
        with suppress(ChinawarError):
            before, session = [w.lower() for w in before], self._session
            names = (
                session.completions(before)
                if isinstance(session, MatchSession)
                else self._candidates(before, word)
            )
            for name in dict.fromkeys(names):
                if name.lower().startswith(part.lower()) and name.isprintable():
                    yield Completion(f'"{name}"' if " " in name else name, -len(part))

    def _candidates(self, before: list[str], word: str) -> Iterable[str]:
        session, ruleset = self._session, self._session.ruleset
        match before[1:] if before[:1] in (["odds"], ["help"]) else before:
            case []:
                return [*ruleset.commands, *session.commands, *OWN_WORDS]
            case [*_, "--ruling"]:
                return [str(member) for switch in ruleset.rulings for member in switch]
            case [action, *rest] if action in ruleset.commands:
                return self._for_action(action, rest[-1] if rest else "", word)
            case ["rules", *_]:
                return [rule.rule for rule in ruleset.index]
            case ["charts" | "game" | "hex" as group]:
                return SUBCOMMANDS[group]
            case ["charts", _]:
                return [table.name for table in ruleset.charts]
            case ["next"] if session.game:
                return session.game.ledger.phases
            case ["ask"]:
                return Asking
            case ["follow"]:
                return Following
        return self._names()

    def _for_action(self, action: str, previous: str, word: str) -> list[str]:
        fields = fields_of(self._session.ruleset.action(action))
        if word.startswith("-"):
            common = (flag.spelling for flag in FLAGS)
            return [*(spelling(field) for field in fields if field.kw_only), *common]
        flagged = [f for f in fields if spelling(f) == previous and f.type is not bool]
        kinds = [unwrap(f.type)[0] for f in flagged or [f for f in fields if not f.kw_only]]
        choices = [member.value for kind in kinds if issubclass(kind, Named) for member in kind]
        return choices if flagged and choices else [*choices, *self._names()]

    def _names(self) -> list[str]:
        """The rows of the data sheets, such as provinces, and the game's own names."""
        session = self._session
        store = session.ruleset.chart_store(session.charts)
        sheets = (table for table in session.ruleset.charts if isinstance(table, Sheet))
        rows = [name for sheet in sheets for name in store.in_force(sheet).names]
        return [*(session.game.ledger.names() if session.game else ()), *rows]
