"""An action typed alone at the prompt, which asks for its inputs one by one."""

from contextlib import suppress
from functools import partial
from typing import Any

import attrs

from chinawar.adjudication import Action, Draft
from chinawar.adjudication.inputs import About, in_order, spelling
from chinawar.cli import keyboard
from chinawar.errors import BadInput
from chinawar.games import Game
from chinawar.values import Named, Notation, listed, reader, shown, unwrap

DONE = "."
_ENOUGH = "That is a whole line. Enter runs it, and y asks for each input:"


def interview(action: type[Action[Any]], game: Game | None) -> list[str]:
    """The words of the line that the answers make."""
    if _is_complete(action, game) and not keyboard.ask(_ENOUGH, _yes):
        return [action.command()]
    keyboard.tell(f"Enter keeps a default, and {DONE} keeps all the rest.", "dim")
    words, typed = [action.command()], dict[str, Any]()
    for field in in_order(action):
        draft = Draft(action, typed)
        if game:
            game.ledger.fill(draft)
        known = draft.filled.get(field.name)
        answer = keyboard.ask(_question(field, known), partial(_read, action, field, known, game))
        if answer == [DONE]:
            break
        if answer and not field.kw_only:  # what the game can fill in turns on the arguments
            typed[field.name] = answer if unwrap(field.type)[1] else answer[0]
        words += answer
    line = " ".join(f'"{word}"' if " " in word else word for word in words)
    keyboard.tell(f"The short line: {line}", "cyan")
    return words


def _is_complete(action: type[Action[Any]], game: Game | None) -> bool:
    with suppress(BadInput):
        draft = Draft(action, {})
        if game:
            game.ledger.fill(draft)
        return draft.build() is not None
    return False


def _yes(text: str) -> bool:
    return text not in ("", DONE) and bool(reader(bool)(text))


def _question(field: "attrs.Attribute[Any]", known: str | None) -> str:
    kind, _ = unwrap(field.type)
    text = field.metadata[About].help
    text = text[0].upper() + text[1:]
    if issubclass(kind, Named) and len(kind) <= 12:
        text += f" ({listed(kind, 'or')})"
    elif issubclass(kind, Notation):
        text += f" (as in {kind.examples[0]})"
    if known:
        return f"{text}? [from the game: {known}]"
    if field.default is attrs.NOTHING:
        return f"{text}?"
    return f"{text}? [{'none' if field.default is None else shown(field.default)}]"


def _read(
    action: type[Action[Any]],
    field: "attrs.Attribute[Any]",
    known: str | None,
    game: Game | None,
    text: str,
) -> list[str]:
    if text in ("", DONE):
        if field.default is attrs.NOTHING and not known:
            raise BadInput("this one has no default; answer it, or press Ctrl-C")
        return [DONE] * bool(text)
    kind, many = unwrap(field.type)
    if kind is bool:
        if _yes(text):
            return [spelling(field)]
        return [f"--without={field.name}"] * bool(known)
    each = field.metadata[About].each
    parts = text.split() if (many or each) and not field.kw_only else [text]
    for value in parts if each else [parts if many else text]:
        draft = Draft(action, {field.name: value})
        if game:  # it may be a name that only the game knows
            game.ledger.fill(draft)
        draft.value(field.name)
    return [spelling(field), text] if field.kw_only else parts
