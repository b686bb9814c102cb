"""A bookkeeper: all that a notebook does about one action."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic, TypeVar, get_args, get_origin

from chinawar.adjudication.action import Action
from chinawar.adjudication.draft import Draft
from chinawar.adjudication.referee import Referee

Book = TypeVar("Book")
Act = TypeVar("Act", bound=Action[Any])
Outcome = TypeVar("Outcome")

BOOKKEEPERS: "dict[type[Action[Any]], Bookkeeper[Any, Any, Any]]" = {}
"""Those whose modules have been imported, by action."""


class Bookkeeper(Generic[Book, Act, Outcome]):
    """Subclass it as `Bookkeeper[Notebook, Attack, AttackOutcome]`, and write what is needed.

    That alone ties it to its action, or to each action of a union. A subclass that leaves the
    action as a type variable is a base for others. `book` is the ledger before the action.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if not callable(cls.phases):
            raise TypeError(f"{cls.__name__}.phases must be a method, though a ledger's is not")
        for action in _actions_among(vars(cls).get("__orig_bases__", ())):
            other = type(BOOKKEEPERS[action]) if action in BOOKKEEPERS else cls
            if (other.__module__, other.__name__) != (cls.__module__, cls.__name__):
                raise TypeError(f"{action.__name__} has a bookkeeper already: {other.__name__}")
            BOOKKEEPERS[action] = cls()

    def phases(self, action: Act, /) -> Sequence[str]:
        """The phases in which it belongs; in another it is warned of. None means any."""
        return ()

    def in_longhand(self, book: Book, words: list[str], /) -> list[str]:
        """As the action's own `in_longhand`, for shorthand that only the game can write out."""
        return words

    def fill(self, book: Book, draft: Draft[Act], /) -> None:
        """Supply the inputs that the game knows. A name that the action lacks is an error."""

    def check(self, book: Book, action: Act, referee: Referee, /) -> None:
        """Warn of, or forbid, what only the game can know is wrong. No die has been rolled."""

    def record(self, book: Book, action: Act, outcome: Outcome, referee: Referee, /) -> Book:
        """The ledger once this has happened."""
        return book

    def luck(self, book: Book, action: Act, outcome: Outcome, /) -> Mapping[str, int | Fraction]:
        """How good the outcome is for each side with a stake in it: higher is better."""
        return {}


def _actions_among(kinds: Sequence[Any]) -> Iterator[type[Action[Any]]]:
    for kind in kinds:
        if get_origin(kind):
            yield from _actions_among(get_args(kind))
        elif isinstance(kind, type) and issubclass(kind, Action):
            yield kind
