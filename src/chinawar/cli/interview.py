"""An action typed alone at the prompt, which asks for its usual inputs one by one."""

import re
from functools import partial

from chinawar.adjudication import Ledger
from chinawar.adjudication.inputs import as_line
from chinawar.cli import keyboard
from chinawar.errors import BadInput
from chinawar.service.commands import Command
from chinawar.service.forms import Form
from chinawar.service.inputs import InputInfo
from chinawar.service.lines import places_of
from chinawar.values import Names, Notation, capitalized, listed, shown

DONE = "."
_NONE, _YES = ("no", "none"), ("y", "yes")


def interview(command: Command, ledger: Ledger | None, *, was_told: bool) -> list[str]:
    """The words that the answers make. A whole line that the game `was_told` to run has none."""
    form = Form(command.action, ledger)
    if not form.open_inputs() or (was_told and form.is_whole()) or form.is_the_games_own():
        return []
    keyboard.tell(f"Enter keeps a default, and {DONE} keeps all the rest.", "dim")
    passed: set[InputInfo] = set()
    while wanted := [info for info in form.open_inputs() if info not in passed]:
        info = min(
            wanted, key=lambda each: (not each.is_argument, not each.required, each.is_switch)
        )
        if info.is_switch:
            passed.update(wanted)
            go_on = keyboard.ask(_which_of(wanted), partial(_read_switches, form, wanted))
        else:
            passed.add(info)
            go_on = keyboard.ask(_question(info), partial(_read, form, info))
        if not go_on:
            break
        if info.is_argument and info not in form.typed:  # a later one would take its place
            passed.update(places_of(command))
    words = _words(command, form)
    keyboard.tell(f"The short line: {as_line([command.path[-1], *words])}", "cyan")
    return words


def _question(info: InputInfo) -> str:
    text = capitalized(info.about.help)
    if info.choices:
        text += f" ({listed(info.choices, 'or')})"
    elif issubclass(info.kind, Notation):
        text += f" (as in {info.kind.examples[0]})"
    if info.required:
        return f"{text}?"
    unsaid = "not given" if _may_be_zero(info) else "none"
    return f"{text}? [{unsaid if info.default is None else shown(info.default)}]"


def _may_be_zero(info: InputInfo) -> bool:
    return info.kind is int and info.about.low == 0


def _read(form: Form, info: InputInfo, text: str) -> bool:
    if text in ("", DONE):
        if info.required:
            raise BadInput("this one has no default; answer it, or type quit")
        return not text
    text = "0" if text.lower() in _NONE and _may_be_zero(info) else text
    if text.lower() in _NONE and info.default is None and not (info.required or info.choices):
        return True
    words = text.split() if info.takes_the_rest else [text]
    for value in words if info.about.each else [words if info.many else text]:
        form.drafted({info.name: value}).value(info.name)  # it may be a name that the game knows
    form.typed[info] = words
    return True


def _which_of(switches: list[InputInfo]) -> str:
    for info in switches:
        keyboard.tell(f"{info.spelling[2:]}: {info.about.help}", "dim")
    return "Which of these hold? [none]"


def _read_switches(form: Form, switches: list[InputInfo], text: str) -> bool:
    names = Names("flag", {info.spelling[2:]: info for info in switches})
    words = [] if text.lower() in (DONE, "n", *_NONE) else re.findall(r"[^\s,]+", text)
    if text.lower() in _YES:
        if len(switches) > 1:
            raise BadInput(f"name those that hold, as in {next(iter(names))}")
        words = list(names)
    form.typed |= {info: [] for info in list(map(names.begun, words))}
    return False


def _words(command: Command, form: Form) -> list[str]:
    places, draft = places_of(command), form.drafted()
    while places and places[-1] not in form.typed:
        places.pop()
    words = [w for p in places for w in form.typed.get(p) or [shown(draft.value(p.name))]]
    for info, values in form.typed.items():
        words += [] if info.is_argument else [info.spelling, *values]
    return words
