"""A saved game's ledger: what players forget, or keep on paper. It never mirrors the board."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, ClassVar, NamedTuple, Self

from chinawar.adjudication.action import Action
from chinawar.adjudication.bookkeeper import BOOKKEEPERS, Bookkeeper
from chinawar.adjudication.draft import Draft
from chinawar.adjudication.referee import Referee
from chinawar.errors import BadInput
from chinawar.pictures import Picture, TextTable
from chinawar.values import Names
from chinawar.values.dotted import leaves
from chinawar.values.plain import to_plain

REFEREE = "referee"
TABLE = "table"
"""The onlooker who may know only what all do."""
_NOBODY = Bookkeeper[Any, Any, Any]()


class Place(NamedTuple):
    """A point in the sequence of play. `phase` is one of the ledger's `phases`."""

    turn: str
    phase: str
    over: bool = False
    note: str = ""
    """More to say in a status line, such as whose move it is."""

    def __str__(self) -> str:
        where = f"The game is over (turn {self.turn})" if self.over else f"Turn {self.turn}"
        return ", ".join(filter(None, (where, "" if self.over else self.phase, self.note)))


class Ledger:
    """Subclass it as a frozen attrs class, with fields of the types that an input may have.

    It is stored as JSON, and `game set` reaches any value in it by name. So that saved games keep
    opening, a released field is never renamed or removed, and a new one has a default. Its methods
    change nothing; a new ledger comes from `attrs.evolve`.

    What it does about an action is left to that action's `Bookkeeper`. In a package named
    `notebook` it also leaves work to the modules beside it, each imported only when it is wanted:
    `sequence` has `advance`, `due` and `is_idle`, `overview` has `tables`, and the module named
    after an action's chapter has its bookkeeper. Any method may be overridden instead.
    """

    __slots__ = ()

    phases: ClassVar[Mapping[str, str]] = {}
    """The sequence of play: each phase's name, and a few words on what is done in it."""

    @classmethod
    def migrate(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """The JSON of a ledger that any release saved, as this one reads it."""
        return stored

    def place(self) -> Place:
        raise NotImplementedError

    def advance(self, referee: Referee) -> Self:
        """The ledger one phase on, with its automatic bookkeeping done and noted. It may roll."""
        if not (sequence := _beside(type(self).__module__, "sequence")):
            raise NotImplementedError
        ledger: Self = sequence.advance(self, referee)
        return ledger

    def may_reach(self, turn: str) -> bool:
        """Whether to step on in search of this turn. A game with no last turn should bound it."""
        return True

    def due(self, referee: Referee) -> None:
        """Say, with `referee.now`, what the players must do at this point."""
        if (sequence := _beside(type(self).__module__, "sequence")) and hasattr(sequence, "due"):
            sequence.due(self, referee)

    def is_idle(self, referee: Referee) -> bool:
        """Whether no player has anything to decide at this point, so that `game on` passes it."""
        sequence = _beside(type(self).__module__, "sequence")
        return bool(sequence and hasattr(sequence, "is_idle") and sequence.is_idle(self, referee))

    def fill(self, draft: Draft[Any]) -> None:
        """Supply the inputs that the game knows, and expand the names that it knows."""
        with draft.strictly():
            bookkeeper_of(self, draft.action).fill(self, draft)

    def phases_of(self, action: Action[Any]) -> Sequence[str]:
        keeper = bookkeeper_of(self, type(action))
        if isinstance(phases := keeper.phases(action), str):
            raise TypeError(f"{type(keeper).__name__}.phases must give a list, as [{phases!r}]")
        return phases

    def before(self, action: Action[Any], referee: Referee) -> None:
        bookkeeper_of(self, type(action)).check(self, action, referee)

    def after(self, action: Action[Any], outcome: Any, referee: Referee) -> Self:
        keeper = bookkeeper_of(self, type(action))
        ledger: Self | None = keeper.record(self, action, outcome, referee)
        if ledger is None:
            raise TypeError(f"{type(keeper).__name__}.record must return the ledger")
        return ledger

    def fortunes(self, action: Action[Any], outcome: Any) -> Mapping[str, int | Fraction]:
        """The log ranks these among the exact odds, to show each side's luck."""
        return bookkeeper_of(self, type(action)).luck(self, action, outcome)

    def tables(self) -> Iterable[Picture]:
        """What `game show` prints. With none, it lists every value."""
        overview = _beside(type(self).__module__, "overview")
        return overview.tables(self) if overview and hasattr(overview, "tables") else ()

    def seen_by(self, player: str) -> Self:
        """The ledger less what is private to the other players. `table` is no player at all."""
        raise BadInput("this game keeps nothing private; leave out the name")

    @property
    def has_secrets(self) -> bool:
        return type(self).seen_by is not Ledger.seen_by

    def seats(self) -> Iterable[str]:
        """The players who have secrets, and so get a link of their own to the page."""
        return ()

    def seat_named(self, name: str) -> str:
        """What `seen_by` is given for a name as it was typed: one of the `seats`, if it has any."""
        seats = [*self.seats()]
        return Names.of("seat", (*seats, TABLE)).find(name) if seats else name

    def may_hear(self, player: str, command: str, inputs: Mapping[str, Any]) -> bool:
        """In a game with secrets, whether the player may know this action's first line and dice."""
        return False

    def names(self) -> Iterable[str]:
        """The names that the players have given things, for the prompt to complete."""
        return ()


def bookkeeper_of(ledger: Ledger, action: type[Action[Any]]) -> Bookkeeper[Any, Any, Any]:
    module = type(ledger).__module__
    _beside(module, chapter_of(action, package=module.partition(".notebook.")[0]))
    return BOOKKEEPERS.get(action, _NOBODY)


def chapter_of(action: type[Action[Any]], package: str) -> str:
    """The folder, or the lone module, that holds the action within its ruleset."""
    return action.__module__.removeprefix(package).lstrip(".").partition(".")[0]


@cache
def _beside(ledger_module: str, name: str) -> ModuleType | None:
    package = ledger_module.rpartition(".")[0]
    if name and package.endswith(".notebook") and find_spec(f"{package}.{name}"):
        return import_module(f"{package}.{name}")
    return None


def ledger_tables(ledger: Ledger, every_value: bool = False) -> list[Picture]:
    own = [] if every_value else list(ledger.tables())
    return own or [TextTable("", (), leaves(to_plain(ledger)))]
