"""The words that name a command."""

from collections.abc import Iterable, Sequence

from chinawar.adjudication.ruleset import load_ruleset, plug_ins
from chinawar.service.words import as_flag, next_name
from chinawar.values import Names

BUILT_IN = (
    "play",
    "serve",
    "simulate",
    "game",
    "rules",
    "rulings",
    "schema",
    "charts",
    "sheet",
    "roll",
    "hex",
    "prefer",
)
SUBCOMMANDS = {
    "game": (
        "new",
        "next",
        "on",
        "show",
        "choices",
        "order",
        "hint",
        "seat",
        "set",
        "undo",
        "log",
        "verify",
        "export",
    ),
    "charts": ("list", "show", "export", "import", "check", "fill", "set"),
    "hex": ("distance", "neighbors", "range"),
}


def choices_after(path: tuple[str, ...]) -> Iterable[str] | None:
    """The names that may follow, or None if this is a whole command."""
    if not path:
        return (*plug_ins(), *BUILT_IN)
    if path == ("game", "new"):
        return plug_ins()
    if len(path) > 1:
        return None
    return load_ruleset(path[0]).commands if path[0] in plug_ins() else SUBCOMMANDS.get(path[0])


def path_of(words: Sequence[str]) -> tuple[tuple[str, ...], list[str]]:
    """The words that name the command, as we spell them, and the rest."""
    path: tuple[str, ...] = ()
    rest = list(words)
    while rest and not as_flag(rest[0]) and (choices := choices_after(path)) is not None:
        noun = " ".join([*path, "command"]) if path else "ruleset or command"
        path += (Names.of(noun, choices).find(next_name(rest)),)
    return path, rest


def initials(command: str) -> str:
    return "".join(part[:1] for part in command.split("-"))
