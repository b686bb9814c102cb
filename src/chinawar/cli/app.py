"""Find the command that was asked for, build it alone, and turn failures into exit statuses."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import Annotated

import typer

from chinawar import __version__
from chinawar.adjudication.report import Line
from chinawar.adjudication.ruleset import load_ruleset, plug_ins
from chinawar.cli import terminal
from chinawar.cli.actions import add_ruleset, escape
from chinawar.cli.rulesets import working_rulesets
from chinawar.errors import BadInput, ChinawarError, FileFailure
from chinawar.values import Names

# Each module has a `register(app)`, and is imported only when its command is wanted.
_BUILT_IN = {
    "rules": "rules",
    "rulings": "rules",
    "charts": "charts",
    "roll": "roll",
    "hex": "hexes",
}


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        status = _run(words)
        sys.stdout.flush()
    except ChinawarError as error:
        terminal.complain(error, "--json" in words)
        return error.exit_status
    except OSError as error:
        # Nothing more can be printed, and Python would try again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            terminal.complain(FileFailure(f"the system failed: {error}"), as_json=False)
        return 1
    return status


def _run(words: list[str]) -> int:
    path = _resolve_names(words)
    rest = words[len(path) :] or (["--help"] if _is_group(path) else [])
    try:
        status = _command(*path)([*path, *rest], prog_name="chinawar", standalone_mode=False)
    except typer.TyperException as error:
        where = " ".join(["chinawar", *path])
        raise BadInput(f"{error.format_message().rstrip('.')}. See `{where} --help`.") from None
    return status if isinstance(status, int) else 0


def _is_group(path: tuple[str, ...]) -> bool:
    return (
        not path or path in (("charts",), ("hex",)) or (len(path) == 1 and path[0] not in _BUILT_IN)
    )


def _resolve_names(words: list[str]) -> tuple[str, ...]:
    """The command, and a ruleset's action, as we spell them."""
    if not words or words[0].startswith("-"):
        return ()
    names = {name: name for name in (*plug_ins(), *_BUILT_IN)}
    first = Names("ruleset or command", names).find(words[0])
    if first in _BUILT_IN or len(words) == 1 or words[1].startswith("-"):
        return (first,)
    actions = {name: name for name in load_ruleset(first).commands}
    return first, Names(f"{first} action", actions).find(words[1])


@cache
def _command(first: str | None = None, action: str | None = None) -> Callable[..., object]:
    app = typer.Typer(
        add_completion=False, context_settings={"help_option_names": ["-h", "--help"]}
    )
    app.callback()(_chinawar)
    if first is None:
        for ruleset in working_rulesets():
            app.add_typer(
                typer.Typer(),
                name=ruleset.name,
                help=escape(ruleset.title),
                rich_help_panel="Games",
            )
    elif first not in _BUILT_IN:
        add_ruleset(app, load_ruleset(first), action)
    for module in dict.fromkeys(m for name, m in _BUILT_IN.items() if first in (None, name)):
        import_module(f"chinawar.cli.{module}").register(app)
    return typer.main.get_command(app)


def _version(wanted: bool) -> None:
    if wanted:
        terminal.say([Line(f"chinawar {__version__}")])
        raise typer.Exit


def _chinawar(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A referee for wargames: the ruling, its working and what to do next, or the exact odds."""
