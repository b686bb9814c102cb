"""Resolve the actions of one command line, or count their odds, and print the answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from attrs import evolve

from chinawar.adjudication import Action, Odds, Verdict
from chinawar.adjudication.report import Line, odds_lines, verdict_lines
from chinawar.cli import terminal
from chinawar.dice import choose_source
from chinawar.files import replace_file

Answer = TypeVar("Answer", Verdict[Any], Odds[Any])


class Flags(NamedTuple):
    dice: list[str] | None = None
    seed: str | None = None
    odds: bool = False
    json: bool = False
    drawn: list[str] | None = None
    charts: str | None = None
    no_stand_ins: bool = False
    ruling: list[str] | None = None
    override: str | None = None


def judge(actions: Sequence[Action[Any]], flags: Flags) -> None:
    source = choose_source(_joined(flags.dice), flags.seed, _joined(flags.drawn))
    settings: dict[str, Any] = {
        "charts": flags.charts,
        "rulings": flags.ruling or (),
        "override": flags.override,
        "stand_ins": not flags.no_stand_ins,
    }
    if flags.odds:
        _print(_warned([action.odds(**settings) for action in actions], source.leftovers()), flags)
        return
    for action in actions[1:]:  # no die is rolled unless all are legal
        action.check(**settings)
    verdicts = [action.resolve(dice=source, **settings) for action in actions]
    leftovers = source.leftovers()
    _print(_warned([_with_files_saved(verdict) for verdict in verdicts], leftovers), flags)


def _joined(lists: list[str] | None) -> str | None:
    return ",".join(lists) if lists else None


def _warned(answers: list[Answer], warnings: Sequence[str]) -> list[Answer]:
    answers[-1] = evolve(answers[-1], warnings=(*answers[-1].warnings, *warnings))
    return answers


def _with_files_saved(verdict: Verdict[Any]) -> Verdict[Any]:
    for picture in verdict.pictures:
        for name, text in picture.files().items():
            if kept := replace_file(Path(name), text.encode(errors="replace")):
                (verdict,) = _warned([verdict], [f"the {name} that was there is kept as {kept}"])
    return verdict


def _print(answers: Sequence[Verdict[Any] | Odds[Any]], flags: Flags) -> None:
    for answer in answers:
        if flags.json:
            terminal.say_json(answer.to_json())
            continue
        gap = [Line("")] * (answer is not answers[0])
        if isinstance(answer, Odds):
            terminal.say([*gap, *odds_lines(answer, terminal.width(), terminal.bar_block())])
        else:
            terminal.say([*gap, *verdict_lines(answer, terminal.width())])
