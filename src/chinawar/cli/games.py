"""`chinawar game`: the referee's notebook."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from chinawar.adjudication import REFEREE
from chinawar.adjudication.report import Line, paragraph
from chinawar.cli import matches, terminal
from chinawar.cli.actions import add_actions
from chinawar.cli.environment import game_needed
from chinawar.cli.flags import ChartsFolder, GameFile, Json
from chinawar.cli.matches import Seat
from chinawar.cli.rulesets import working_rulesets
from chinawar.errors import BadInput
from chinawar.games import Entry, Game, reports
from chinawar.games.hearing import all_heard
from chinawar.games.matches import SavedMatch
from chinawar.games.reports import Format
from chinawar.games.verifying import agreement


def register(app: typer.Typer, path: Sequence[str]) -> None:
    group = typer.Typer(help="Keep a saved game: what players forget, or write on paper.")
    new = typer.Typer(help="Start a game: new RULESET FILE. It never overwrites.")
    if tuple(path[:1]) == ("new",):
        add_actions(new, ["game", "new"], path[1:] or [r.name for r in working_rulesets()])
    group.add_typer(new, name="new")
    add_actions(group, ["game"], ["next", "on"])
    for command in (
        show,
        matches.choices,
        matches.order,
        matches.hint,
        matches.seat,
        set_,
        undo,
        log,
        verify,
        export,
    ):
        negatives = {"ignore_unknown_options": command is set_}  # so that a value may be -3
        group.command(command.__name__.rstrip("_"), context_settings=negatives)(command)
    app.add_typer(group, name="game")


def open_game(flag: str | None) -> Game:
    return Game(game_needed(flag))


def show(
    player: Annotated[
        str | None, typer.Argument(metavar="[PLAYER]", help="Show only what this one may see.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="List each value by its name.")] = False,
    game: GameFile = None,
    charts: ChartsFolder = None,
    json: Json = False,
) -> None:
    """Show where the game stands, and what is due."""
    standing = open_game(game).show(player, charts=charts)
    terminal.answer(json, standing.to_json(), lambda width: standing.lines(width, every))


def set_(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="As `game show --all` lists it, or rulings.NAME.")
    ],
    value: Annotated[
        str | None, typer.Argument(metavar="VALUE", help="A value, a,b for a list, none or remove.")
    ] = None,
    reason: Annotated[str, typer.Option("--reason", metavar="WHY", help="Why, for the log.")] = "",
    add: Annotated[bool, typer.Option("--add", help="The name is a new one.")] = False,
    game: GameFile = None,
    json: Json = False,
) -> None:
    """Correct any value, with a reason."""
    if value is None:
        name, equals, value = name.partition("=")
        if not equals:
            raise BadInput('give a name and a value, as in: set turn 5 --reason "we skipped ahead"')
    say_entry(open_game(game).set(name, value, reason, add=add), json)


def undo(
    commands: Annotated[int, typer.Argument(metavar="[N]", min=1, help="How many, if not 1.")] = 1,
    seat: Seat = None,
    game: GameFile = None,
    json: Json = False,
) -> None:
    """Take back the last command, or several. The log still shows them, and their dice."""
    if seat:
        for _ in range(commands):
            say_entry(SavedMatch(open_game(game)).take_back(seat), json)
        return
    for entry in open_game(game).undo_several(commands):
        say_entry(entry, json)


def say_entry(entry: Entry, as_json: bool) -> None:
    terminal.answer(as_json, entry.to_json(), lambda width: paragraph(entry.summary, width))


def log(
    last: Annotated[int | None, typer.Option("--last", min=1, help="Only so many.")] = None,
    seat: Seat = None,
    game: GameFile = None,
    json: Json = False,
) -> None:
    """List every entry, and each side's luck."""
    opened, width = open_game(game), terminal.width()
    whole = opened.entries(last)
    entries = all_heard(whole, opened.ledger, opened.seat(seat)) if seat else whole
    if json:
        for entry in entries:
            terminal.say_json(entry.to_json())
        return
    luck, is_empty = reports.Luck(), True
    for entry in entries:
        terminal.say(_log_lines(entry, width))
        luck.add(entry)
        is_empty = False
    if is_empty:
        terminal.say([Line("That seat has been told nothing here.")])
    if table := luck.table("Luck" if whole[0].number == 1 else "Luck in these entries"):
        terminal.say(map(Line, table.lines(width)))


def _log_lines(entry: Entry, width: int) -> Iterator[Line]:
    texts = reports.described(entry)
    line = reports.line_of(entry) or texts.pop(0)  # a seat is not told another's line
    line, style = ("UNDONE " + line, "dim") if entry.undone else (line, "bold")
    yield from paragraph(line, width, style, lead=f"{entry.number:<5} ")
    for text in texts:
        yield from paragraph(text, width, "dim" if entry.undone else "", lead=" " * 8)


def verify(game: GameFile = None, json: Json = False) -> None:
    """Replay every entry from the file alone, and report the first that differs."""
    found = open_game(game).verify(lambda entries: terminal.progress(entries, "Replaying"))
    sentence = agreement(found)
    data = {"verified": True, "entries": found.entries, "secret": found.secret}
    terminal.answer(json, data, lambda w: paragraph(sentence, w))


def export(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="NAME.md, .html, .jsonl or .toml.")
    ] = None,
    form: Annotated[
        str | None, typer.Option("--format", metavar="NAME", help="markdown, html, jsonl or toml.")
    ] = None,
    seat: Seat = None,
    game: GameFile = None,
    json: Json = False,
) -> None:
    """Write a report, the entries as JSON Lines, or a match's board as TOML. Or print it."""
    opened = open_game(game)
    if (form or Path(file or "").suffix[1:]).lower() == "toml":
        terminal.deliver(opened.board_file().splitlines(), file, json)
        return
    chosen = Format.chosen(form, file, Format.JSONL if json else Format.MARKDOWN)
    terminal.deliver(
        opened.report(chosen, seat or REFEREE),
        file,
        json and bool(file or chosen is not Format.JSONL),
    )
