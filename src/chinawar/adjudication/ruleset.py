"""A game as the core sees it, and the search for those that are installed."""

import sys
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from chinawar.adjudication.rulings import Ruling
from chinawar.errors import FileFailure
from chinawar.tables import Table
from chinawar.tables.store import ChartStore
from chinawar.values import Names, kebab

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from chinawar.adjudication.action import Action
    from chinawar.adjudication.rule_index import RuleIndex


class Ruleset:
    """Make one, named RULESET, in the package that holds `rules.toml` and `charts/`.

    `actions` lists class names by module within the package ("" for the package itself). A module
    is imported only when one of its actions is asked for, which keeps each command quick to start.

    The rest are given as "module:Name" for the same reason. `ledger` is a `Ledger`, and `setup` an
    action whose outcome is a new one. `reference` is a function that yields a `TextTable` for each
    table that the printed sheet should carry beside the charts. `sample` is a first line to try.
    `parts` sorts the commands for help: each part of the turn, with its commands as one text.
    `screens` is a `Screens`, which tells the page how to ask, `match` a `MatchRules`,
    and `computer` the `Computer` class that plays it.
    """

    def __init__(
        self,
        name: str,
        title: str,
        *,
        package: str,
        actions: Mapping[str, Sequence[str]],
        charts: Sequence[Table[Any]] = (),
        rulings: Sequence[type[Ruling]] = (),
        ledger: str | None = None,
        setup: str | None = None,
        reference: str | None = None,
        sample: str | None = None,
        parts: Mapping[str, str] | None = None,
        screens: str | None = None,
        match: str | None = None,
        computer: str | None = None,
    ) -> None:
        self.name = name
        self.title = title
        self.package = package
        self.charts = charts
        self.rulings = rulings
        self.ledger = ledger
        self.setup = setup
        self.reference = reference
        self.sample = sample
        self.parts = parts or {}
        self.screens = screens
        self.match = match
        self.computer = computer
        self._actions = {
            kebab(c): f"{module}:{c}" for module, names in actions.items() for c in names
        }
        self.commands = tuple(self._actions)

    def action(self, command: str) -> "type[Action[Any]]":
        found: type[Action[Any]] = self.load(self._actions[command])
        return found

    def load(self, path: str) -> Any:
        """What "module:Name" names, within the package."""
        module, _, name = path.rpartition(":")
        try:
            return getattr(import_module(f"{self.package}.{module}".rstrip(".")), name)
        except Exception as error:
            raise _broken(self.name, error) from error

    @cached_property
    def folder(self) -> Path:
        return Path(str(import_module(self.package).__file__)).parent

    @cached_property
    def index(self) -> "RuleIndex":
        from chinawar.adjudication.rule_index import RuleIndex

        return RuleIndex(self.folder / "rules.toml")

    @cached_property
    def _shipped(self) -> str:
        return str(self.folder / "charts")

    def chart_store(self, folder: str | PathLike[str] | None = None) -> ChartStore:
        return ChartStore(self.name, self._shipped, folder)


@cache
def ruleset_of(module: str) -> Ruleset:
    """The RULESET of an action's module, or of the nearest package around it."""
    while module:
        if isinstance(found := getattr(sys.modules.get(module), "RULESET", None), Ruleset):
            return found
        module = module.rpartition(".")[0]
    raise TypeError("an action must be in a package that defines a RULESET")


@cache
def plug_ins() -> dict[str, "EntryPoint"]:
    """The installed rulesets by name, none of them imported yet."""
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group="chinawar.rulesets")}


def find_ruleset(text: str) -> Ruleset:
    return load_ruleset(Names.of("ruleset", plug_ins()).find(text))


def load_ruleset(name: str) -> Ruleset:
    if name not in plug_ins():
        raise FileFailure(f"the ruleset {name} is not installed; install its package")
    try:
        ruleset = plug_ins()[name].load()
        if not isinstance(ruleset, Ruleset) or ruleset.name != name:
            raise TypeError(f"its entry point is not a Ruleset named {name}")
    except (Exception, SystemExit) as error:
        raise _broken(name, error) from error
    return ruleset


def plug_in_module(name: str) -> ModuleType:
    """What `chinawar.NAME` is for a plug-in: its `api` module, or else its package."""
    package = import_module(load_ruleset(name).package)
    api = f"{package.__name__}.api"
    return import_module(api) if hasattr(package, "__path__") and find_spec(api) else package


def _broken(name: str, error: BaseException) -> FileFailure:
    from traceback import extract_tb

    failure = FileFailure(
        f"the ruleset {name} is broken ({type(error).__name__}: {error}); "
        "reinstall or remove the package that provides it"
    )
    loading = [frame for frame in extract_tb(error.__traceback__) if frame.name == "<module>"]
    for frame in loading[-1:]:
        failure.add_note(f"For its author: see line {frame.lineno} of {frame.filename}")
    return failure
