"""One way to read a value of a given type, for arguments, chart cells, JSON and TOML alike."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from functools import cache, lru_cache, partial
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import attrs

from chinawar.errors import BadInput, Faults, located
from chinawar.files import read_toml, user_path
from chinawar.values.names import Named, Names, fold, kebab
from chinawar.values.notation import Document, Notation
from chinawar.values.numbers import DASHES, parse_number, parse_whole
from chinawar.values.plain import FrozenMap, is_document
from chinawar.values.wording import quoted, shown

Reader = Callable[[Any], Any]

MAX_TEXT = 2_000
MAX_ITEMS = 20_000
MAX_NUMBER = 1_000_000

_YES = ("yes", "y", "true", "on", "1", "x")
_NO = ("no", "n", "false", "off", "0")
_folder: ContextVar[Path | None] = ContextVar("folder of the document being read", default=None)
_stored = ContextVar("whether we wrote the value ourselves", default=False)


def read_stored(kind: Any, plain: object) -> Any:
    """Undo `to_plain`. Unlike a typed one, a stored list's items are never split at commas."""
    token = _stored.set(True)
    try:
        return reader(kind)(plain)
    finally:
        _stored.reset(token)


def unwrap(kind: Any) -> tuple[Any, bool]:
    """The type inside `X | None` or `tuple[X, ...]`, and whether there may be many of it."""
    if get_origin(kind) in (Union, UnionType):
        (kind,) = (option for option in get_args(kind) if option is not NoneType)
    return (unwrap(get_args(kind)[0])[0], True) if get_origin(kind) is tuple else (kind, False)


def entry(*, default: Any = attrs.NOTHING, low: int | None = None, high: int | None = None) -> Any:
    """A field of a `Document`, or of a record inside one, whose numbers have limits."""
    return attrs.field(default=default, metadata={"low": low, "high": high})


def reader(kind: Any, low: int | None = None, high: int | None = None) -> Reader:
    """A function that turns text or a typed value into `kind`. Numbers stay within the limits."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        (inner,) = (reader(part, low, high) for part in parts if part is not NoneType)
        return lambda value: None if value is None else inner(value)
    if origin is tuple:
        is_notation = isinstance(parts[0], type) and issubclass(parts[0], Notation)
        between = (parts[0] if is_notation else Notation).between
        return partial(_many, reader(parts[0], low, high), between)
    if origin is FrozenMap:
        return partial(_mapping, reader(parts[0]), reader(parts[1], low, high))
    if kind in (int, Fraction):
        limits = (-MAX_NUMBER if low is None else low, MAX_NUMBER if high is None else high)
        return partial(_number, kind, *limits)
    if kind in (bool, str):
        return _truth if kind is bool else _text
    for base, read in ((Named, _member), (Notation, _notation), (Document, _document)):
        if issubclass(kind, base):
            return partial(read, kind)
    if attrs.has(kind):
        return partial(_record, kind)
    cure = "use a Fraction" if kind is float else "for several, use a tuple or a FrozenMap"
    raise TypeError(f"chinawar cannot read a {getattr(kind, '__name__', kind)}; {cure}")


def _text(value: object) -> str:
    if type(value) is str:
        text = value.strip()
    elif type(value) is int:
        if abs(value) > 10**18:
            raise BadInput("that number is far too large")
        return str(value)
    elif value is None or isinstance(value, Mapping | list | tuple | bytes):
        raise BadInput(f"expected one value, not {quoted(value)}")
    else:
        text = shown(value).strip()
    if len(text) > MAX_TEXT:
        raise BadInput(f"{quoted(text)} is over the limit of {MAX_TEXT:,} characters")
    return text


def check_length(name: str, text: str) -> None:
    """Hold a text that is no action's input to the same limit."""
    with located(name):
        _text(text)


def _truth(value: object) -> bool:
    if type(value) is bool:
        return value
    word = fold(_text(value))
    if word not in _YES + _NO:
        raise BadInput(f"{quoted(value)} is neither yes nor no")
    return word in _YES


def _number(kind: type, low: int, high: int, value: Any) -> int | Fraction:
    number: int | Fraction = value
    if type(value) is not kind:
        number = parse_whole(_text(value)) if kind is int else parse_number(_text(value))
    if number < low:
        raise BadInput(f"{_text(number)} is too low; the least is {_limit(low)}")
    if number > high:
        raise BadInput(f"{_text(number)} is too high; the most is {_limit(high)}")
    if 10**6 % number.denominator:  # so that JSON holds it exactly
        near = f"{float(number):.6f}"
        raise BadInput(f"{quoted(value)} is too fine; give at most six decimal places, as {near}")
    return number


def _limit(number: int) -> str:
    """Four digits may be a year, which takes no thousands mark."""
    return f"{number:,}" if abs(number) >= 10_000 else str(number)


def _member(kind: type[Named], value: object) -> Named:
    return value if isinstance(value, kind) else _named(kind, _text(value))


@lru_cache(maxsize=1024)
def _named(kind: type[Named], text: str) -> Named:
    return kind(text)


def _notation(kind: type[Notation], value: object) -> Notation:
    if isinstance(value, kind):
        return value
    if isinstance(value, (list, tuple)):
        value = kind.joiner.join(map(_text, value)) or "none"
    return _parsed(kind, _text(value))  # type: ignore[arg-type]


@lru_cache(maxsize=1024)
def _parsed(kind: type[Notation], text: str) -> Notation:
    return kind.parse(text.translate(DASHES))


def _parts(between: str, value: Any) -> Sequence[object]:
    if type(value) in (list, tuple):
        if _stored.get():
            return tuple(value)
    elif not isinstance(value, Iterable) or isinstance(value, str | Mapping | Notation):
        value = [value]
    parts: list[object] = []
    for item in value:
        if isinstance(item, str) and not isinstance(item, Named):
            parts += _split(between, item)
        else:
            parts.append(item)
    return parts


@lru_cache(maxsize=1024)
def _split(between: str, text: str) -> tuple[str, ...]:
    return () if fold(text) == "none" else tuple(p for p in re.split(between, text) if p.strip())


def _many(read: Reader, between: str, value: object) -> tuple[Any, ...]:
    if not (parts := _parts(between, value)):
        return ()
    if len(parts) > MAX_ITEMS:
        raise BadInput(f"the list is over the limit of {MAX_ITEMS:,} items")
    values: list[Any] = []
    with _keeping(lambda: tuple(values)), Faults() as faults:
        for number, part in enumerate(parts, 1):
            try:
                values.append(read(part))
            except BadInput as error:
                faults.add(error.at(f"entry {number}") if isinstance(part, Mapping) else error)
    return tuple(values)


def _mapping(read_key: Reader, read_value: Reader, value: object) -> FrozenMap[Any, Any]:
    items: dict[Any, Any] = {}
    with _keeping(lambda: FrozenMap(items)), Faults() as faults:
        for name, item in _entries(value).items():
            try:
                if (key := read_key(name)) in items:
                    raise BadInput(f"{quoted(name)} is given twice; keep one")
                items[key] = _read_entry(read_value, name, item)
            except BadInput as error:
                faults.add(error)
    return FrozenMap(items)


class _Partly(BadInput):
    """Some entries of a list or table are faulty. `sound` is the rest, to check further."""

    sound: object


@contextmanager
def _keeping(sound: Callable[[], object]) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        partly = _Partly(*error.reasons)
        partly.sound = sound()
        raise partly from None


def _read_entry(read: Reader, name: object, item: object) -> Any:
    try:
        return read(item)
    except BadInput as error:
        raise error.at(str(name)) from None


def _entries(value: object) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise BadInput(f"expected entries of the form name = value, not {quoted(value)}")
    return value


@cache
def _fields(kind: type[attrs.AttrsInstance]) -> Names[tuple[Any, Reader]]:
    hints = get_type_hints(kind)
    readers = {
        kebab(f.name): (f, reader(hints[f.name], f.metadata.get("low"), f.metadata.get("high")))
        for f in attrs.fields(kind)
        if f.init
    }
    return Names("key", readers)


def _record(kind: Any, value: object) -> Any:
    if isinstance(value, kind):
        return value
    fields, values, stated = _fields(kind), {}, set()
    with Faults() as faults:
        for key, item in _entries(value).items():
            try:
                field, read = fields.find(str(key))
                if field.alias in stated:
                    raise BadInput(f"{quoted(key)} is given twice; keep one")
            except BadInput as error:
                faults.add(error)
                continue
            stated.add(field.alias)
            try:
                values[field.alias] = read(item)
            except BadInput as error:
                if isinstance(error, _Partly):
                    values[field.alias] = error.sound
                faults.add(error.at(str(key)))
        required = (f for f in attrs.fields(kind) if f.init and f.default is attrs.NOTHING)
        for field in (field for field in required if field.alias not in stated):
            stated.add(field.alias)
            faults.add(BadInput(f"the key {kebab(field.name)} is missing; add it"))
        return kind(**values) if stated == set(values) else None  # or the faults are raised


def _document(kind: type[Document], value: object) -> Any:
    if isinstance(value, kind):
        return value
    if is_document(value) and _stored.get():
        return _stored_document(kind, json.dumps(value))  # type: ignore[arg-type]
    if isinstance(value, Mapping):
        return _record(kind, _past_format(kind, {"format": kind.newest_format, **value}))
    # A file named inside another file is looked for beside it.
    path = (_folder.get() or Path()) / user_path(_text(value))
    entries = read_toml(path)
    token = _folder.set(path.parent)
    try:
        with located(str(path)):
            return _record(kind, _past_format(kind, entries))
    finally:
        _folder.reset(token)


@lru_cache(maxsize=8)
def _stored_document(kind: type[Document], text: str) -> Any:
    """Every state of a match holds the same map, which is slow to read."""
    return _record(kind, _past_format(kind, {"format": kind.newest_format, **json.loads(text)}))


def _past_format(kind: type[Document], entries: Mapping[str, Any]) -> dict[str, Any]:
    """The entries less their format number, which must be one that this release knows."""
    stated = [item for key, item in entries.items() if fold(str(key)) == "format"]
    if not stated:
        raise BadInput(
            f"it has no format number; make format = {kind.newest_format} its first line"
        )
    with located("format"):
        version = _number(int, 1, MAX_NUMBER, stated[-1])
    if version > kind.newest_format:
        raise BadInput(
            f"it is in format {version}, and this chinawar reads up to format "
            f"{kind.newest_format}; upgrade chinawar"
        )
    return {key: item for key, item in entries.items() if fold(str(key)) != "format"}
