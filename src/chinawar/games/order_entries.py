"""The entries of a match: a line of orders, with all that it set off."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from chinawar.adjudication import Step
from chinawar.dice.sources import Source
from chinawar.errors import IllegalAction
from chinawar.games import judging
from chinawar.games.entries import Entry, Kind
from chinawar.matches import Match, Order, Player
from chinawar.matches.computers import faulty
from chinawar.matches.players import next_thought
from chinawar.matches.umpire import Report
from chinawar.values.plain import is_document

LONGEST_RUN = 30
"""The orders of a computer that share one entry."""
WHY = "Why: "


def order_entry(
    seat: str, line: str, before: Match, after: Match, source: Source, last: Entry, **more: object
) -> Entry:
    who = {"seat": seat, "stays": before._state.place() == after._state.place(), **more}
    if after._reveals(before, seat):
        who["reveals"] = True
    return match_entry(Kind.ORDER, line, after, source, last.state, who)


def computers_turn(
    match: Match, players: Mapping[str, Player], dice: Callable[[Match], Source], last: Entry
) -> Iterator[tuple[Entry, Match]]:
    """They play until a person must decide. Each reason is told to those who hear of its order."""
    turn = next_thought(match, players)
    while turn:
        seat, before, lines, reports = turn[0], match, list[str](), list[Report]()
        source = dice(match)
        while turn and turn[0] == seat and len(lines) < LONGEST_RUN:
            order, why, rule = turn[1]
            match = _played(match, seat, order, source)
            first, rest = match._reports[:1], match._reports[1:]
            reasons = [Report(Step(rule, WHY + why), each.to) for each in first if rule]
            reports += [*first, *reasons, *rest]
            lines.append(order.line)
            turn = next_thought(match, players)
            if match._state.place() != before._state.place() or dice(match) is not source:
                break
        after = Match(match._setting, match._state, reports)
        yield order_entry(seat, "; ".join(lines), before, after, source, last, computer=True), after


def _played(match: Match, seat: str, order: Order, source: Source) -> Match:
    try:
        return match.play(seat, order, dice=source)
    except IllegalAction as refusal:  # which may hold the seat's secrets
        raise faulty(seat, "an illegal order") from refusal


def match_entry(
    kind: Kind,
    line: str,
    match: Match,
    source: Source,
    last: Mapping[str, Any],
    more: dict[str, Any],
) -> Entry:
    """`last` is the state before it, for the rulings and who has each seat."""
    rulings = last["rulings"]
    conditions = match._setting.conditions
    verdicts = [report.verdict(conditions.ruleset.name) for report in match._reports]
    reports = [
        {"to": report.to and sorted(report.to), **_kept(verdict.to_json())}
        for report, verdict in zip(match._reports, verdicts, strict=True)
    ]
    record = {
        "summary": verdicts[0].summary if verdicts else "A new match" if kind is Kind.NEW else line,
        "reports": reports,
        "rolls": [roll.to_json() for verdict in verdicts for roll in verdict.rolls],
        "shared": _is_shared(reports, more.get("seat")),
        **more,
    }
    context = {"rulings": rulings, **({"dice": source.kind} if record["rolls"] else {})}
    state = {**last, **judging.state_of(match._state, rulings)}
    charts = dict(conditions.store.used)
    return Entry(kind=kind, line=line, record=record, state=state, context=context, charts=charts)


def _kept(verdict: dict[str, Any]) -> dict[str, Any]:
    """Mere news is kept as its rule and its words. The board is in the state already."""
    if verdict["action"] == "news":
        return {"rule": verdict["inputs"]["rule"], "summary": verdict["summary"]}
    inputs = {name: v for name, v in verdict["inputs"].items() if not is_document(v)}
    return verdict | {"inputs": inputs}


def _is_shared(reports: Sequence[dict[str, Any]], seat: str | None) -> bool:
    """Whether some other seat was told what not all may know."""
    return any(report["to"] and set(report["to"]) != {seat} for report in reports)
