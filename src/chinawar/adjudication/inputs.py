"""An action's fields, which are also its command's arguments and flags."""

import re
from collections.abc import Callable, Sequence
from inspect import get_annotations
from os import PathLike
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Generic,
    Literal,
    NamedTuple,
    TypeVar,
    get_type_hints,
)

import attrs

from chinawar.errors import BadInput
from chinawar.values import Notation, kebab, listed, quoted, reader, shown
from chinawar.values.names import UnknownName
from chinawar.values.readers import MAX_TEXT

T = TypeVar("T")

if TYPE_CHECKING:

    class Input(Generic[T]):
        """A field that holds a T, and may be given as one or as the command line's text."""

        def __get__(self, action: object, owner: object = None) -> T: ...
        def __set__(
            self, action: object, value: T | str | float | Sequence[object] | PathLike[str]
        ) -> None: ...

else:
    Input = Annotated[T, "or its text"]

FILE = "(file)"
_FLAGS = "ask charts dice drawn game help json no_stand_ins odds override ruling seed without"
_METHODS = "adjudicate check command examples outlook resolve ruleset summarize thrower validate"
RESERVED = frozenset(f"{_FLAGS} {_METHODS}".split())


Respelling = Callable[[str], str]
"""Turns a player's way of writing a value, such as 7.5in, into the one that its type reads."""


class About(NamedTuple):
    help: str
    low: int | None = None
    high: int | None = None
    metavar: str | None = None
    each: bool = False
    secret: bool = False
    respell: Respelling | None = None
    among: tuple[object, ...] = ()
    """The members of its enum that it takes, if not all."""


def argument(
    help: str,  # noqa: A002
    *,
    default: Any = attrs.NOTHING,
    low: int | None = None,
    high: int | None = None,
    each: bool = False,
    secret: bool = False,
    respell: Respelling | None = None,
    among: Sequence[object] = (),
) -> Any:
    """An input known by its place. With `each`, the command takes several, and acts on each."""
    about = About(help, low, high, each=each, secret=secret, respell=respell, among=(*among,))
    return attrs.field(default=default, metadata={About: about})


def option(
    help: str,  # noqa: A002
    *,
    default: Any = attrs.NOTHING,
    low: int | None = None,
    high: int | None = None,
    metavar: str | None = None,
    secret: bool = False,
    respell: Respelling | None = None,
    among: Sequence[object] = (),
    kw_only: Literal[True] = True,
) -> Any:
    """An input known by its name, as in `--leader 1`. A tuple's items are split at commas.

    A game stores only a digest of `secret` inputs, and none of that action's working.
    Every option is a keyword, but mypy must be told so of a required one that follows a default.
    """
    about = About(help, low, high, metavar, secret=secret, respell=respell, among=(*among,))
    return attrs.field(default=default, kw_only=kw_only, metadata={About: about})


def flag(help: str) -> Any:  # noqa: A002
    """A fact that is false unless it is stated, as in `--base`."""
    return option(help, default=False)


def fields_of(action: Any) -> "tuple[attrs.Attribute[Any], ...]":
    """The inputs of an action's class."""
    return tuple(attrs.fields(action))


def in_order(action: Any) -> "list[attrs.Attribute[Any]]":
    """As people meet them: the arguments, the action's own options, then those that it shares."""
    own = get_annotations(action)
    return sorted(fields_of(action), key=lambda f: (f.kw_only, f.kw_only and f.name not in own))


def group_of(action: Any, name: str) -> str:
    """The heading of the base class that declares this input, if it has one."""
    owner = next(kind for kind in action.__mro__ if name in get_annotations(kind))
    return str(vars(owner).get("_group", ""))


def secrets_of(action: Any) -> list[str]:
    """The JSON names of the secret inputs of an action's class."""
    return [field.name.rstrip("_") for field in fields_of(action) if field.metadata[About].secret]


def subject_of(action: Any) -> str:
    """Which of a line's several actions this is: its value of the argument that is repeated."""
    repeated = (field for field in fields_of(type(action)) if field.metadata[About].each)
    return " ".join(shown(getattr(action, field.name)) for field in repeated)


def spelling(field: "attrs.Attribute[Any]") -> str:
    """The field as a command's help names it."""
    return f"--{kebab(field.name)}" if field.kw_only else kebab(field.name).upper()


def name_inputs(error: BadInput, action: Any) -> None:
    """A rule's own message names an input as help spells it, and so says which is at fault."""
    words = set(re.findall(r"--[\w-]+|[A-Z][A-Z-]+", str(error)))
    error.inputs = error.inputs or tuple(f.name for f in fields_of(action) if spelling(f) in words)


def words_for(field: "attrs.Attribute[Any]", value: object) -> list[str]:
    """One input as it would be typed. A file's content has no such form, and shows as (file)."""
    items = value if isinstance(value, tuple) else (value,)
    texts = [FILE if is_record(item) else shown(item) for item in items if item is not None]
    if not field.kw_only:
        return texts
    return [spelling(field)] if value is True else [spelling(field), ",".join(texts) or "none"]


def is_record(value: object) -> bool:
    return attrs.has(type(value)) and not isinstance(value, Notation)


def typed_line(action: Any) -> str:
    """The short line that asks for this action, less its secrets."""
    words = [action.command()]
    for field in in_order(type(action)):
        if (value := getattr(action, field.name)) != field.default:
            words += words_for(field, "(secret)" if field.metadata[About].secret else value)
    return as_line(words)


def as_line(words: Sequence[str]) -> str:
    return " ".join(f'"{word}"' if " " in word else word for word in words)


def with_readers(owner: type, fields: list["attrs.Attribute[Any]"]) -> list["attrs.Attribute[Any]"]:
    """Give each field the reader for its type."""
    hints = get_type_hints(owner)
    return [
        field if "read" in field.metadata else _with_reader(field, hints[field.name])
        for field in fields
    ]


def reader_of(field: "attrs.Attribute[Any]") -> Callable[[object], Any]:
    """What turns text, or a program's value, into the field's type."""
    read: Callable[[object], Any] = field.metadata["read"]
    return read


def _with_reader(field: "attrs.Attribute[Any]", kind: Any) -> "attrs.Attribute[Any]":
    if field.name in RESERVED:
        raise TypeError(f"every action has `{field.name}` already; give yours a name of its own")
    if About not in field.metadata:
        raise TypeError(f"{field.name} must be an argument, option or flag")
    about: About = field.metadata[About]
    try:
        read = reader(kind, about.low, about.high)
    except TypeError as error:
        raise TypeError(f"{field.name}: {error}") from None
    default = field.default if field.default is attrs.NOTHING else read(field.default)

    def convert(value: object) -> object:
        if value is default:
            return value
        try:
            found = read(_respelled(about.respell, value) if about.respell else value)
            if about.among and found not in (None, *about.among):
                raise BadInput(f"this is not for {found}; choose {listed(about.among, 'or')}")
        except BadInput as error:
            raise _narrowed(error, value, about).at(spelling(field)).about(field.name) from None
        return found

    return field.evolve(type=kind, default=default, metadata={About: about, "read": convert})


def _narrowed(error: BadInput, value: object, about: About) -> BadInput:
    """It must not offer a choice that the input would then refuse."""
    if not (about.among and isinstance(error, UnknownName) and isinstance(value, str)):
        return error
    return BadInput(f"unknown {error.noun} {quoted(value)}. Choose {listed(about.among, 'or')}.")


def _respelled(respell: Respelling, value: object) -> object:
    if isinstance(value, list | tuple):
        return [_respelled(respell, item) for item in value]
    return respell(value) if type(value) is str and len(value) <= MAX_TEXT else value
