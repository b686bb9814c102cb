"""`chinawar.run`: a line that a stranger may have typed."""

import os
from os import PathLike
from typing import Any

from attrs import evolve

from chinawar.adjudication import Odds, Ruleset, Verdict
from chinawar.adjudication.conditions import TO_KEEP
from chinawar.adjudication.ruleset import load_ruleset, plug_ins
from chinawar.errors import BadInput
from chinawar.service.commands import Command, command_at
from chinawar.service.flags import Flags
from chinawar.service.reading import read
from chinawar.service.requests import Host
from chinawar.service.words import next_name, split
from chinawar.values import Names, listed

_ANY_GAMES = ("roll", "hex")


def run(
    line: str,
    *,
    game: str | PathLike[str] | None = None,
    charts: str | PathLike[str] | None = None,
    own_dice: bool = True,
) -> list[Verdict[Any] | Odds[Any]]:
    """Judge an action, a `roll` or a `hex` line, typed as at the command line. It is thread-safe.

    Nothing in the line can name a file, change a chart or ask a question. With no `charts`, ours
    are used. With a `game`, an action need not name its ruleset, and is recorded; a `roll` never
    is. A notebook takes each line as its referee's, so a reply may hold any player's secret.
    Without `own_dice`, a line may not give `dice`, `drawn`, `seed` or `no-stand-ins`. An action's
    own inputs, such as a strength or the provinces of a famine, are still taken on trust.
    """
    command, words = _command(split(line), game)
    flags = Flags(game=os.fspath(game or ""), charts=os.fspath(charts or ""))
    request = read(command, ["--help"] if words == ["help"] else words, Host(flags))
    typed = request.flags
    if not own_dice and (typed.dice or typed.drawn or typed.seed is not None):
        raise BadInput("the dice are thrown for you here; leave out dice, drawn and seed")
    if not own_dice and typed.no_stand_ins:  # which may refuse a result once it is known
        raise BadInput("the dice are thrown for you here, and stand; leave out no-stand-ins")
    try:
        return [evolve(answer, brief=request.flags.brief) for answer in request.answers()]
    except BadInput as error:
        if not own_dice:  # so whoever typed the line cannot give them back
            shown = "The referee can enter them again: "
            error.__notes__ = [note.replace(TO_KEEP, shown) for note in error.notes]
        raise


def _command(words: list[str], game: str | PathLike[str] | None) -> tuple[Command, list[str]]:
    paths: dict[str, tuple[str, ...]] = {name: (name,) for name in (*plug_ins(), *_ANY_GAMES)}
    if game:
        from chinawar.games import Game  # SQLite is slow to load

        ruleset = Game(game).ruleset
        paths |= {name: (ruleset.name, name) for name in ruleset.commands}
    rest = words[1:] if words[:1] == ["chinawar"] else words
    if not rest or rest == ["help"]:
        if game:
            raise BadInput(f"type dice as in roll 2d6, or an action: {', '.join(ruleset.commands)}")
        games = listed(plug_ins(), "or")
        raise BadInput(f"type a game ({games}) and an action, or dice as in: roll 2d6")
    first = next_name(rest)
    if game:
        own = (ruleset.name, *_ANY_GAMES)
        if (other := Names("ruleset", paths).get(first)) and other[0] not in own:
            raise BadInput(f"this is a game of {ruleset.name}, not of {other[0]}; type its own")
        paths = {name: path for name, path in paths.items() if path[0] in own}
    path = Names("action" if game else "ruleset", paths).find(first)
    if (command := command_at(path)) is None:
        actions = _ruleset(path[0]).commands
        if not rest:
            raise BadInput(f"name an action of {path[0]}: {', '.join(actions)}")
        command = command_at((*path, Names.of(f"{path[0]} action", actions).find(next_name(rest))))
        assert command
    return command, rest


def _ruleset(name: str) -> Ruleset:
    if name != "hex":
        return load_ruleset(name)
    from chinawar.service.hexes import RULESET  # most lines need no grid

    return RULESET
