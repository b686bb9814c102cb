"""`chinawar simulate`: many matches between computers."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from enum import StrEnum
from multiprocessing import get_context
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress

from chinawar import matches
from chinawar.adjudication.report import Line, paragraph
from chinawar.adjudication.ruleset import find_ruleset
from chinawar.adjudication.rulings import read_rulings
from chinawar.cli import terminal
from chinawar.cli.flags import WITH_SETUP_FLAGS, ChartsFolder, Json, Rulings, minding_slips
from chinawar.errors import BadInput
from chinawar.games.matches import seats_in
from chinawar.service import samples
from chinawar.service.orders import setup_in

MOST_JOBS = 61  # as many as Windows can wait for


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    HTML = "html"


def register(app: typer.Typer, path: Sequence[str]) -> None:
    app.command(context_settings=WITH_SETUP_FLAGS)(simulate)


def _option(name: str, metavar: str, text: str, **limits: Any) -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=text, **limits)


def simulate(
    context: typer.Context,
    ruleset: Annotated[str, typer.Argument(metavar="RULESET", help="One that has matches.")],
    games: Annotated[int, _option("games", "N", "How many matches.")] = 100,
    scenario: Annotated[str | None, _option("scenario", "S", "As for a new game.")] = None,
    players: Annotated[
        list[str] | None, _option("players", "wu=random", "computer, a level, or random.")
    ] = None,
    seed: Annotated[str | None, _option("seed", "TEXT", "The same figures again.")] = None,
    jobs: Annotated[
        int | None, _option("jobs", "N", "Processes; else one a core.", min=1, max=MOST_JOBS)
    ] = None,
    ruling: Rulings = None,
    charts: ChartsFolder = None,
    other_ruling: Annotated[
        list[str] | None, _option("versus-ruling", "NAME=VALUE", "Compare with this changed.")
    ] = None,
    other_charts: Annotated[
        str | None, _option("versus-charts", "DIR", "Compare with these charts.")
    ] = None,
    form: Annotated[Format | None, _option("format", "KIND", "table, csv or html.")] = None,
    out: Annotated[str | None, _option("out", "FILE", "Save it, as its ending says.")] = None,
    json: Json = False,
) -> None:
    """Sample how a scenario goes between computer players. Ctrl-C gives the figures so far.

    It takes the ruleset's flags of `game new` too.
    """
    game = find_ruleset(ruleset)
    form = form or next((f for f in Format if (out or "").lower().endswith(f".{f}")), Format.TABLE)
    if json and (out or form is not Format.TABLE):
        raise BadInput("--json is a format of its own; leave out --format and --out")
    ours, changed = (read_rulings(given or (), game.rulings) for given in (ruling, other_ruling))
    versus = matches.Variant([*(ours | changed).values()], other_charts or charts)
    with minding_slips(context):
        setup = setup_in(game, scenario, context.args)
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    with _pool(min(jobs or os.cpu_count() or 1, games, MOST_JOBS)) as pool, bar:
        task = bar.add_task("Playing", total=games)
        found = matches.simulate(
            game.name,
            games,
            players=seats_in(players or ()),
            seed=seed,
            rulings=[*ours.values()],
            charts=charts,
            versus=versus if changed or other_charts else None,
            executor=pool,
            watch=lambda _: bar.advance(task),
            **setup,
        )
    if not found.sample.games:
        raise KeyboardInterrupt
    if form is not Format.TABLE:
        text = samples.as_csv(found) if form is Format.CSV else samples.as_html(found, game.title)
        terminal.deliver(text, out, json)
    elif out:
        terminal.deliver((line.text for line in _lines(found, 80)), out, json)
    else:
        terminal.answer(json, found.to_json(), lambda width: _lines(found, width))


def _pool(jobs: int) -> ProcessPoolExecutor | nullcontext[None]:
    """Ctrl-C is left to this process."""
    if jobs <= 1:
        return nullcontext()
    deaf: Any = (signal.SIGINT, signal.SIG_IGN)
    return ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, deaf)


def _lines(found: matches.Simulation, width: int) -> Iterator[Line]:
    yield from paragraph(samples.title(found), width, "bold")
    yield from map(Line, samples.table(found).lines(width))
    for remark in samples.remarks(found):
        yield from paragraph(remark, width)
