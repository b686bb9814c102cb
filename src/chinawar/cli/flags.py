"""The arguments and flags that several of the built-in commands take."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from chinawar.errors import BadInput
from chinawar.values import closest

RulesetName = Annotated[str, typer.Argument(metavar="RULESET", help="The game's short name.")]
SomeRuleset = Annotated[str | None, typer.Argument(metavar="[RULESET]", help="Else every game.")]
SomeChart = Annotated[str | None, typer.Argument(metavar="[CHART]", help="Else every chart.")]
Rulings = Annotated[
    list[str] | None, typer.Option("--ruling", metavar="NAME=VALUE", help="Change a ruling.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for a program.")]
ChartsFolder = Annotated[
    str | None, typer.Option("--charts", metavar="DIR", help="The folder of your own charts.")
]
GameFile = Annotated[
    str | None, typer.Option("--game", metavar="FILE", help="The game; also CHINAWAR_GAME.")
]

WITH_SETUP_FLAGS = {"allow_extra_args": True, "ignore_unknown_options": True}
"""For a command that starts matches. Each ruleset has its own, which the service reads."""


@contextmanager
def minding_slips(context: typer.Context) -> Iterator[None]:
    """A word that the ruleset does not know may be a slip for one of the command's own flags."""
    try:
        yield
    except BadInput as error:
        own = [name for each in context.command.params for name in each.opts if name[0] == "-"]
        near = [name for word in context.args for name in closest(word, own)[:1]]
        if near and "Did you mean" not in str(error):
            error.add_note(f"Did you mean {near[0]}?")
        raise
