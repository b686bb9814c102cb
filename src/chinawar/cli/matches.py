"""`game order` and `game choices`, and how what an order set off is printed."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated, Any

import typer
from attrs import evolve

from chinawar.adjudication import TABLE, Verdict
from chinawar.adjudication.notices import caveats, notices_of
from chinawar.adjudication.report import Line, cited, paragraph, verdict_lines
from chinawar.cli import answers, preferences, terminal
from chinawar.cli.environment import game_needed
from chinawar.cli.flags import ChartsFolder, GameFile, Json
from chinawar.errors import BadInput
from chinawar.games.matches import SavedMatch, seats_in
from chinawar.games.order_entries import WHY
from chinawar.matches import Match, Order
from chinawar.matches.umpire import News
from chinawar.pictures import TextTable
from chinawar.service import orders
from chinawar.service.flags import Flags
from chinawar.service.orders import OrderRequest, seat_for
from chinawar.service.requests import Answer
from chinawar.values import listed

MOST_LISTED, MOST_IN_A_ROW = 600, 12
"""Of more orders than the first, a row with more than the second is only counted."""
Seat = Annotated[str | None, typer.Option("--seat", metavar="SEAT", help="A faction or side.")]


def order(
    words: Annotated[list[str], typer.Argument(metavar="LINE", help="As `game choices` lists it.")],
    seat: Seat = None,
    odds: Annotated[
        bool, typer.Option("--odds", help="Its chances, from what the seat knows.")
    ] = False,
    dice: Annotated[
        list[str] | None, typer.Option("--dice", metavar="2,5", help="The faces thrown.")
    ] = None,
    drawn: Annotated[
        list[str] | None, typer.Option("--drawn", metavar="A,B", help="The chits drawn.")
    ] = None,
    seed: Annotated[
        str | None, typer.Option("--seed", metavar="TEXT", help="Dice that can be repeated.")
    ] = None,
    ask: Annotated[bool, typer.Option("--ask", "--ask-dice", help="Ask for each roll.")] = False,
    brief: Annotated[bool, typer.Option("--brief", help="Only the results.")] = False,
    full: Annotated[bool, typer.Option("--full", help="All the working.")] = False,
    game: GameFile = None,
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """Give an order in a match. Semicolons part several."""
    saved, line = SavedMatch(game_needed(game)), " ".join(words)
    brief = (brief or preferences.kept().brief) and not full
    flags = Flags(
        dice, seed=seed, odds=odds, json=json, brief=brief, ask_dice=ask, drawn=drawn, charts=charts
    )
    seat = seat_for(saved.match(charts=charts), line, seat)
    give(OrderRequest(saved, seat, line, flags))
    if not (json or odds):
        terminal.say(saved.match(charts=charts).view(seat).now(terminal.width()))


def give(request: OrderRequest) -> Sequence[Answer]:
    """Gives back the odds, or the rulings among what was told."""
    flags = request.flags
    if flags.odds:
        found = request.odds()
        answers.show(found, flags, answers.Evening())
        if not found:
            nothing = [Line("That order is legal, and has no odds to give.")]
            terminal.answer(flags.json, {"odds": []}, lambda width: nothing)
        return found
    if flags.asks_dice:
        from chinawar.cli.asking import with_questions

        verdicts = with_questions(request, set())
    else:
        verdicts = request.resolve(flags.source(), request.chart_store().existing())
    tell(verdicts, flags)
    if not flags.json:
        terminal.say(account(request.saved, request.seat))
    return [verdict for verdict in verdicts if not isinstance(verdict.action, News)]


def account(saved: SavedMatch, seat: str) -> Iterator[Line]:
    if texts := saved.account(seat):
        yield Line("Meanwhile", "bold")
    for text in texts:
        yield from paragraph(text, terminal.width(), "dim" * text.startswith(WHY), lead="  ")


def hint(
    seat: Seat = None, game: GameFile = None, charts: ChartsFolder = None, json: Json = False
) -> None:
    """Say what the computer would do in a match."""
    match = SavedMatch(game_needed(game)).match(charts=charts)
    if not seat and len(match.waiting) > 1:
        raise BadInput(f"whose hint is it? Add --seat, with {listed(match.waiting, 'or')}")
    say_hint(match, seat or (*match.waiting, *match.seats)[0], json)


def say_hint(match: Match, seat: str, json: bool = False) -> str:
    order, why, _ = orders.hint(match, seat)
    data = {"order": order.line, "why": why}
    terminal.answer(json, data, lambda width: paragraph(f"`{order}`: {why}", width))
    return order.line


def seat(
    seats: Annotated[
        list[str],
        typer.Argument(metavar="SEAT=WHO", help="person, computer, or one of its levels."),
    ],
    game: GameFile = None,
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """Pass a seat in a match between a person and the computer."""
    saved = SavedMatch(game_needed(game))
    summary = saved.hand_over(seats_in(seats), charts=charts).summary
    match = saved.match(charts=charts)
    table = match.view(TABLE)
    summary += f". {table.place}" if match.over else ""
    data = {"computers": dict(saved.computers), "waiting": list(match.waiting)}
    terminal.answer(
        json, data, lambda width: [*paragraph(summary, width), *cited(table.advice, width)]
    )


def tell(verdicts: Sequence[Verdict[Any]], flags: Flags) -> None:
    if flags.json:
        answers.show(verdicts, flags, answers.Evening())
    else:
        drawn = [verdict for verdict in verdicts if verdict.pictures and not flags.brief]
        for verdict in verdicts:
            is_drawn = any(verdict is last for last in drawn[-1:])  # one drawing will do for a line
            terminal.say(_lines(verdict if is_drawn else evolve(verdict, pictures=()), flags.brief))


def _lines(verdict: Verdict[Any], brief: bool) -> Iterator[Line]:
    """The stand-ins were named as the match began, and are now only marked."""
    if isinstance(verdict.action, News):
        yield from cited([(verdict.action.rule, verdict.summary)], terminal.width())
        yield from (
            Line(text) for each in verdict.pictures for text in each.lines(terminal.width())
        )
        for text, style in caveats([verdict], brief, frozenset()):
            yield from paragraph(text, terminal.width(), style)
    else:
        told = frozenset(notices_of(verdict, brief=False))
        yield from verdict_lines(
            verdict, terminal.width(), brief=brief or not verdict.rolls, told=told
        )


def choices(
    pieces: Annotated[
        list[str] | None, typer.Argument(metavar="[PIECE]...", help="Only what these may do.")
    ] = None,
    seat: Seat = None,
    game: GameFile = None,
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """List the orders that may be given in a match."""
    say_choices(SavedMatch(game_needed(game)).match(charts=charts), seat, pieces or (), json)


def say_choices(match: Match, seat: str | None, pieces: Sequence[str], json: bool) -> None:
    seats = [match.seat(seat)] if seat else match.waiting
    named = [piece.lower() for piece in pieces]
    data = {
        "waiting": list(match.waiting),
        "choices": {each: list(map(str, _offered(match, each, named))) for each in seats if json},
        "any_time": {each: list(map(str, match.any_time(each))) for each in seats},
    }
    terminal.answer(json, data, lambda width: listing(match, seats, width, *named))


def _offered(match: Match, seat: str, pieces: Sequence[str]) -> Sequence[Order]:
    return match.choices_of(seat, *pieces) if pieces else match.choices(seat)


def listing(match: Match, seats: Sequence[str], width: int, *pieces: str) -> Iterator[Line]:
    """Of these pieces, if any is named."""
    if match.over:
        yield Line("The match is over.")
    for seat in seats if not match.over else ():
        yield Line(f"{seat} may" if seat in match.waiting else f"{seat} is not waited for", "bold")
        offered = _offered(match, seat, pieces)
        rows = _rows(offered, briefly=len(offered) > MOST_LISTED and not pieces)
        yield from map(Line, TextTable("", (), rows).lines(width))
        if pieces and seat in match.waiting and not offered:
            text = f"No piece called {listed(pieces)} has an order now; `choices` alone lists all."
            yield from paragraph(text, width, lead="  ")
        if others := match.any_time(seat):
            yield from paragraph(", ".join(map(str, others)), width, "dim", lead="  At any time: ")


def _rows(offered: Sequence[Order], *, briefly: bool) -> Iterator[tuple[str, str]]:
    """Orders that differ only in their last word share a row."""
    for start, alike in groupby(offered, key=lambda order: order.words[:-1] or order.words):
        group = list(alike)
        if len(group) == 1:
            yield group[0].line + (" N" if group[0].repeats else ""), group[0].note
            continue
        if briefly and len(group) > MOST_IN_A_ROW:
            yield " ".join([*start, "..."]), f"{len(group)} ways"
            continue
        ends: dict[str, list[str]] = {}
        for each in group:
            ends.setdefault(each.note, []).append(each.words[-1])
        parts = (", ".join(words) + (f" ({note})" if note else "") for note, words in ends.items())
        yield " ".join([*start, "...", *(["N"] if group[0].repeats else [])]), "; ".join(parts)
