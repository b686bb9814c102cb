"""What may be typed at the prompt of a match, with its help and its completions."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from chinawar.adjudication import Action, Ruleset
from chinawar.adjudication.inputs import About
from chinawar.adjudication.report import Line
from chinawar.matches import Match, Order
from chinawar.matches.match import rules_of
from chinawar.pictures import TextTable
from chinawar.service.commands import Command
from chinawar.service.flags import flags_named
from chinawar.service.inputs import InputInfo
from chinawar.service.lines import Sorted, sort_words
from chinawar.service.words import as_flag

OWN_WORDS = {
    "choices": "lists the orders that you may give; choices PIECE, those of one piece",
    "show": "your card and the board; show table for what all may see",
    "odds": "odds ORDER shows its chances, from what you know; go then gives that order",
    "hint": "what the computer would do in your place, and why; go then gives that order",
    "seat": "seat NAME hands the keyboard on; seat NAME=computer or NAME=person changes who plays",
    "undo": "takes back your last order, or undo N several, if no die was thrown",
    "log": "what has happened, as you know it",
}
PASSED_ON = (
    "brief",
    "why",
    "ask",
    "quit",
    "exit",
    "rules",
    "rulings",
    "charts",
    "sheet",
    "roll",
    "verify",
)
PREFIXES = ("game", "order")
SEAT = InputInfo("seat", "--seat", About("whose order it is"))
_FLAGS = (SEAT, *flags_named("odds json brief full dice drawn seed ask ask_dice"))


class _Orders(Action[None]):
    """A line of orders has flags, and no inputs."""


def with_dice(words: list[str]) -> list[str]:
    """As at any prompt, the order may be followed by `dice 1 3` or `d 13`, and by `drawn honan`."""
    written, rest = words[:1], words[1:]
    while rest:
        word, *rest = rest
        faces = list(takewhile(partial(re.fullmatch, r"[t\d,]+"), rest))
        later = rest[len(faces) :]
        is_last = all(as_flag(each) or each.lower() == "drawn" for each in later[:1])
        if word.lower() in ("d", "dice") and faces and is_last:
            written, rest = [*written, "--dice", ",".join(faces)], later
        else:
            written.append("--drawn" if word.lower() == "drawn" and rest else word)
    return written


def sorted_order(words: list[str]) -> Sorted:
    return sort_words(Command(("play",), _Orders, _FLAGS), with_dice(words))


def completions(match: Match, ruleset: Ruleset, seat: str, words: Sequence[str]) -> list[str]:
    typed, rules, orders = [w for w in words if w != "odds"], rules_of(ruleset), list[Order]()
    if seat in match.waiting and rules.finds_orders:  # which are too many to list
        if not typed:
            return [*match.verbs(seat), *rules.questions, *OWN_WORDS]
        named = match.choices_of(seat, *typed[1:2])
        if not typed[1:] and all(order.words[0] != typed[0] for order in named):
            return list(match.view(seat).state.names())
        orders += named or match.choices_of(seat)
    elif seat in match.seats:
        orders += [*match.choices(seat), *match.any_time(seat)]
    ahead = (order.words[len(typed) :] for order in orders if order.words[: len(typed)] == typed)
    return [*dict.fromkeys(rest[0] for rest in ahead if rest), *(() if words else OWN_WORDS)]


def help_lines(ruleset: Ruleset, width: int) -> Iterator[Line]:
    rows = [
        ("ORDER", "such as done; Tab completes it, and a semicolon parts several"),
        *OWN_WORDS.items(),
    ]
    if questions := rules_of(ruleset).questions:
        rows += [("Questions", f"{', '.join(questions)}: these read the match's board")]
    rows += [(f"{ruleset.name} ACTION", "a single action, which is not recorded")]
    rows += [("Others", "rules, rulings, charts, set, export, verify, brief, why, ask dice, quit")]
    yield from map(Line, TextTable("", (), rows).lines(width))
