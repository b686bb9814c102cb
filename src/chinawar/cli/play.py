"""`chinawar play`: one command after another, without their prefix."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import attrs
import typer

from chinawar.adjudication.report import Line
from chinawar.adjudication.ruleset import find_ruleset
from chinawar.cli import keyboard, preferences, terminal
from chinawar.cli.environment import game_named
from chinawar.cli.flags import WITH_SETUP_FLAGS, ChartsFolder, Json, Rulings, minding_slips
from chinawar.cli.match_session import MatchSession
from chinawar.cli.preferences import Asking, Preferences
from chinawar.cli.session import Session
from chinawar.errors import BadInput
from chinawar.games.file import free_name
from chinawar.pictures import TextTable
from chinawar.service import orders
from chinawar.values import quoted


def register(typer_app: typer.Typer, path: Sequence[str]) -> None:
    typer_app.command(context_settings=WITH_SETUP_FLAGS)(play)
    typer_app.command()(prefer)


def prefer(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[NAME]", help="brief; or for the prompt, ask or follow."),
    ] = None,
    value: Annotated[str, typer.Argument(metavar="[VALUE]", help="on, unless you say.")] = "on",
    json: Json = False,
) -> None:
    """Keep a preference for good, as in: prefer brief on. Alone, it lists them."""
    kept = preferences.kept()
    if name:
        preferences.keep(kept := kept.changed(name, value))
    table = TextTable(f"Kept in {preferences.kept_in()}", (), kept.meanings().items())
    terminal.answer(json, attrs.asdict(kept), lambda width: map(Line, table.lines(width)))


def play(
    context: typer.Context,
    what: Annotated[
        str | None, typer.Argument(metavar="[FILE or RULESET]", help="Else CHINAWAR_GAME.")
    ] = None,
    brief: Annotated[bool, typer.Option("--brief", help="Start with brief verdicts.")] = False,
    ask: Annotated[bool, typer.Option("--ask", help="Both of the next two.")] = False,
    dice: Annotated[bool, typer.Option("--ask-dice", help="Start with real dice.")] = False,
    learn: Annotated[bool, typer.Option("--ask-charts", help="Be asked for charts.")] = False,
    ruling: Rulings = None,
    charts: ChartsFolder = None,
    solo: Annotated[
        str | None, typer.Option("--solo", metavar="SEAT", help="A new match against the computer.")
    ] = None,
    scenario: Annotated[
        str | None, typer.Option("--scenario", metavar="S", help="With --solo.")
    ] = None,
    level: Annotated[
        str | None, typer.Option("--level", metavar="LEVEL", help="With --solo.")
    ] = None,
    seed: Annotated[
        str | None, typer.Option("--seed", metavar="TEXT", help="With --solo, for its set-up.")
    ] = None,
    seat: Annotated[
        str | None, typer.Option("--seat", metavar="SEATS", help="Those here, as wu,sun.")
    ] = None,
    game: Annotated[str | None, typer.Option("--game", hidden=True)] = None,
) -> int:
    """Open a prompt for one ruleset or one game. Lines may also be piped in."""
    kept = preferences.kept()
    if not keyboard.at_terminal():  # a script must not lose its lines to questions
        kept = Preferences(brief=kept.brief)
    asked = {Asking.ON: ask or (dice and learn), Asking.DICE: dice, Asking.CHARTS: learn}
    asking = next(filter(asked.get, asked), kept.ask)
    chosen = attrs.evolve(kept, brief=brief or kept.brief, ask=asking)
    if what and what.startswith("-"):  # a flag that we lack is taken for the argument
        context.args.insert(0, what)
        what = None
    if solo and what:
        ruleset = find_ruleset(what)
        with minding_slips(context):
            setup = orders.setup_in(ruleset, scenario, context.args)
        path = free_name(Path(), ruleset.name)
        orders.solo(path, ruleset, solo, setup, level, seed, charts=charts, rulings=ruling or ())
        terminal.say([Line(f"It is saved as you go; `chinawar play {path}` goes on with it.")])
        game = str(path)
    elif context.args:
        with minding_slips(context):
            word = quoted(context.args[0])
            raise BadInput(f"there is no place for {word}. See `chinawar play --help`.")
    elif solo or scenario or level or seed:
        raise BadInput("name a ruleset and a seat, as in: play warlords --solo wu --scenario 1916")
    session = Session(game or what or game_named(None), chosen, ruling or (), charts)
    if session.game and session.game.is_match:
        session = MatchSession(str(session.game.path), chosen, ruling or (), charts)
    if seat:
        session.keep_to(seat)
    return _converse(session)


def _converse(session: Session) -> int:
    if keyboard.at_terminal() and sys.stdout.isatty():
        from chinawar.cli.prompt import converse  # prompt_toolkit is slow to load

        converse(session)
        return 0
    worst = 0
    while not session.finished and (line := keyboard.piped_line()) is not None:
        status = session.run(line)
        worst = worst or status
        sys.stdout.flush()
    return worst
