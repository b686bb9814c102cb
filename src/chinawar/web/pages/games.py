"""A ruleset's actions, and a saved game: where it stands, its log, undo and corrections."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from attrs import evolve

from chinawar.adjudication import TABLE, Verdict
from chinawar.adjudication.ledger import ledger_tables
from chinawar.dice.sources import choose_source
from chinawar.errors import BadInput
from chinawar.games import Entry
from chinawar.games.game import Stale
from chinawar.games.hearing import knows_all
from chinawar.games.judging import conditions_after
from chinawar.games.reports import Format, Luck
from chinawar.games.stepping import Due
from chinawar.games.verifying import agreement
from chinawar.service.audiences import command_heard, latest_first
from chinawar.service.commands import Command
from chinawar.values.dotted import leaves
from chinawar.values.plain import to_plain
from chinawar.web.forms.asking import Form
from chinawar.web.guards import Refused
from chinawar.web.pages import matches
from chinawar.web.pages.actions import commands_open_to, controls_of, foreseen, form_at
from chinawar.web.visits import NOT_HERE, File, Page, Redirect, Reply, Visit

LOG_PAGE = 50
REASONS = ("Miscounted", "Entered wrongly", "Agreed at the table", "Catching up")


def front(visit: Visit, notice: str = "", status: int = 200) -> Reply:
    if visit.is_match:
        return matches.front(visit, notice, status)
    values: dict[str, Any] = {"parts": list(_parts(visit)), "notice": notice}
    if not (visit.last and visit.ledger):
        return Page("menu", values)
    values |= {
        "due": _due(visit, visit.last),
        "tables": ledger_tables(visit.view) if visit.view else [],
        "heard": command_heard(visit.the_game, visit.last.number, visit.ledger, visit.onlooker),
    }
    return Page("table" if visit.grant.role == TABLE else "game", values, status)


def _parts(visit: Visit) -> Iterator[tuple[str, list[str]]]:
    """The actions by the part of the turn, after the few that make up most of an evening."""
    ruleset, open_to = visit.ruleset, commands_open_to(visit)
    parts = {"": visit.screens.first, **ruleset.parts}
    sorted_in = {name for names in parts.values() for name in names.split()}
    rest = " ".join(name for name in ruleset.commands if name not in sorted_in)
    for title, names in (parts | {"Other actions" if sorted_in else "": rest}).items():
        if commands := [name for name in names.split() if name in open_to]:
            yield title, commands


def _due(visit: Visit, last: Entry) -> Verdict[Any] | None:
    """A ledger that names no seats has not said that all may know what is due."""
    assert visit.ledger
    if not (knows_all(visit.ledger, visit.onlooker) or list(visit.ledger.seats())):
        return None
    return conditions_after(visit.ruleset, last, {"charts": visit.charts}).resolve(
        Due(), choose_source()
    )


def board(visit: Visit) -> Reply:
    if visit.is_match or not (visit.view and (name := visit.screens.board)):
        raise Refused(404, NOT_HERE)
    command = Command((visit.ruleset.name, name), visit.ruleset.action(name))
    answers = foreseen(visit, Form(command, visit.ruleset, visit.view, visit.charts, {})).answers
    policy = {"Content-Security-Policy": "default-src 'none'; sandbox"}
    return File(answers[0].pictures[0].svg(), "image/svg+xml", policy)


def entry(visit: Visit) -> Reply:
    game, ledger = visit.the_game, visit.ledger
    assert ledger
    told = command_heard(game, visit.number(visit.part), ledger, visit.onlooker)
    then = form_at(visit, visit.fields.get("_then", ""))
    controls = controls_of(visit, told[0].line.partition(" ")[0])
    values = {"heard": told, "parts": list(_parts(visit)), "then": then, "controls": controls}
    return Page("entry", values)


def log(visit: Visit) -> Reply:
    """The latest entries first. `skip` passes over so many."""
    game, ledger, skip = visit.the_game, visit.ledger, visit.number(visit.fields.get("skip", "0"))
    assert ledger
    since = game.entries(skip + LOG_PAGE)
    entries = since[: max(len(since) - skip, 0)]
    told = list(latest_first(entries, ledger, visit.onlooker))
    luck = (
        Luck(entries).table("Luck in these entries") if knows_all(ledger, visit.onlooker) else None
    )
    earlier = skip + LOG_PAGE if entries and entries[0].number > 1 else 0
    return Page("log", {"heard": told, "luck": luck, "earlier": earlier})


def changed(visit: Visit, change: Callable[[], Entry]) -> Reply:
    """On to the entry that the change made, or that the same tap made before."""
    try:
        return Redirect(visit.to(f"entry/{change().number}"))
    except Stale as stale:
        if stale.done_as:
            return Redirect(visit.to(f"entry/{stale.done_as}"))
        return front(evolve(visit), str(stale), 409)


def undo(visit: Visit) -> Reply:
    return changed(visit, visit.changing().undo)


def values(visit: Visit, notice: str = "") -> Reply:
    """Every value by its name, and then the one to correct."""
    if not visit.game:
        raise Refused(404, NOT_HERE)
    known, fields = dict(leaves(to_plain(visit.ledger))), visit.fields
    if not (name := fields.get("name", "")):
        groups: dict[str, dict[str, str]] = {}
        for each, text in known.items():  # a record, such as one unit's, is folded away
            parts = each.split(".")
            groups.setdefault(".".join(parts[:2]) if parts[2:] else "", {})[each] = text
        return Page("values", {"plain": groups.pop("", {}), "groups": groups})
    value = fields.get("value", known.get(name, ""))
    deed, _, new = fields.get("_tap", "").partition(" ")
    if deed == "step":
        with suppress(ValueError):
            value = str(int(value) + int(new))
    form = {
        "name": name,
        "was": known.get(name),
        "value": new if deed == "value" else value,
        "reason": new if deed == "reason" else fields.get("reason", REASONS[0]),
        "is_number": bool(re.fullmatch(r"-?\d+", known.get(name, ""))),
    }
    return Page("correct", {**form, "reasons": REASONS, "notice": notice}, 422 if notice else 200)


def correct(visit: Visit) -> Reply:
    game, (name, value, reason) = (
        visit.changing(),
        (visit.fields.get(n, "") for n in ("name", "value", "reason")),
    )
    try:
        return changed(visit, lambda: game.set(name, value, reason, add="add" in visit.fields))
    except BadInput as error:
        return values(visit, str(error))


def verify(visit: Visit) -> Reply:
    return front(visit, agreement(visit.the_game.verify()))


def export(visit: Visit) -> Reply:
    saved_as = {"Content-Disposition": 'attachment; filename="game-report.html"'}
    return File("\n".join(visit.the_game.report(Format.HTML)), "text/html", saved_as)
