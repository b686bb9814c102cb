"""How a ruleset would have the page ask for its inputs. It describes, and the page draws.

A ruleset that describes nothing gets a form made from each action's fields.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from chinawar.adjudication import Action, Draft, Ledger, Ruleset
from chinawar.errors import BadInput
from chinawar.tables import Sheet
from chinawar.tables.store import ChartStore
from chinawar.values import FrozenMap

__all__ = [
    "Ask",
    "Asked",
    "Brush",
    "Chip",
    "Control",
    "Screens",
    "Sketch",
    "Stroke",
    "Switches",
]

Book = TypeVar("Book", bound=Ledger)


class Chip(NamedTuple):
    """A value to tap. Plain text will do for one that is its own label."""

    value: str
    label: str = ""
    note: str = ""
    also: Mapping[str, str] = FrozenMap()
    """Other inputs that it sets, or with no text clears."""
    whole: bool = False
    """Whether it needs no number after it, though others beside it do."""


class Ask(NamedTuple):
    """One input. Whatever is left out here is made up from its field.

    A name that is no input of the action is a choice for the screen's own use.
    """

    input: str = ""
    title: str = ""
    chips: Sequence[Chip | str] = ()
    joint: str = ""
    """What stands between several values."""
    repeats: bool = False
    """Whether the chips are counters, of which the same may be added again."""
    prefix: str = ""
    """What stands before them all."""
    number: str = ""
    """What stands between a value and a number that is then tapped in, as in sun:30."""
    endings: Sequence[Chip | str] = ()
    """What may be added to the last value, as in +broken."""
    usually: str = ""
    """The chip that the rest of the screen supposes until another is chosen."""
    free: bool = False
    """Whether there is a box too, for a value that is not among the chips."""
    ended_too: str = ""
    """A pattern for the earlier values that take the last one's ending with it."""


class Switches(NamedTuple):
    title: str
    inputs: str
    """The flags' names, with spaces between. Write name=label to reword one."""


class Stroke(Enum):
    """What a brush does to its input when a hex is tapped."""

    ONE = auto()
    EACH = auto()
    STACK = auto()
    """As EACH, but a second piece joins the first with a +."""
    ROUTE = auto()
    LINE = auto()
    """Neighbours are joined, as in 0101-0102-0103."""
    SIDE = auto()


class Brush(NamedTuple):
    input: str
    label: str
    mark: str
    stroke: Stroke = Stroke.EACH
    value: str = ""
    """What follows the hex, as in 0505:rough."""


class Sketch(NamedTuple):
    """Hexes to tap. `size` is the input that takes the sketch's columns and rows."""

    brushes: Sequence[Brush]
    size: str = "map"


Control = Ask | Switches | Sketch


class Asked(NamedTuple):
    """A screen as it stands."""

    typed: Mapping[str, str]
    draft: Draft
    """With what the game knows filled in."""
    ledger: Ledger | None
    charts: ChartStore

    def value(self, name: str) -> Any:
        """None if it is absent, or cannot be read yet."""
        with suppress(BadInput):
            return self.draft.value(name)
        return None

    def book(self, kind: type[Book]) -> Book | None:
        """The ledger, as much of it as this onlooker may see."""
        return self.ledger if isinstance(self.ledger, kind) else None

    def rows(self, sheet: Sheet) -> list[str]:
        """The names in play on the owner's sheet, or on ours."""
        with suppress(BadInput):
            return list(self.charts.in_force(sheet).names)
        return list(self.charts.ours(sheet).names)


class Screens(NamedTuple):
    """Name one in the `Ruleset`, as `screens="screens:SCREENS"`."""

    first: str = ""
    """The commands that make up most of an evening, with spaces between."""
    by_hand: Mapping[type[Action[Any]], Callable[[Asked], Iterable[Control]]] = FrozenMap()
    """An action's whole screen. The inputs that it leaves out fold away."""
    inputs: Mapping[type | str, Callable[[Asked], Ask]] = FrozenMap()
    """How to ask for an input of this type, or of this name unless it is a number or a choice."""
    for_seats: str = ""
    """The commands whose odds a seat can rightly have from its own view alone."""
    board: str = ""
    """A command whose picture shows a game as it stands, from the game alone."""


def screens_of(ruleset: Ruleset) -> Screens:
    return ruleset.load(ruleset.screens) if ruleset.screens else Screens()
