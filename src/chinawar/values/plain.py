"""Values as JSON holds them, and the parts of an outcome that odds leave out."""

from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from chinawar.values.names import kebab
from chinawar.values.notation import Document, Notation

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")


class FrozenMap(Mapping[K, V]):
    """A mapping that an outcome can hold, since outcomes are hashed."""

    __slots__ = ("_items",)

    def __init__(self, items: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        self._items = dict(items)

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    # The dict's own are several times quicker than those that a Mapping inherits.

    def __contains__(self, key: object) -> bool:
        return key in self._items

    if not TYPE_CHECKING:  # which keeps a Mapping's overloads

        def get(self, key, default=None):
            return self._items.get(key, default)

    def keys(self) -> KeysView[K]:
        return self._items.keys()

    def items(self) -> ItemsView[K, V]:
        return self._items.items()

    def values(self) -> ValuesView[V]:
        return self._items.values()

    def __or__(self, changes: Mapping[K, V]) -> "FrozenMap[K, V]":
        return FrozenMap(self._items | dict(changes.items()))

    def without(self, *keys: K) -> "FrozenMap[K, V]":
        if self._items.keys().isdisjoint(keys):
            return self
        return FrozenMap({key: item for key, item in self._items.items() if key not in keys})

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)


def detail(default: T) -> T:
    """An outcome's field that is rolled in play, and ignored by the odds and by `==`."""
    return attrs.field(default=default, eq=False, metadata={"detail": True})


@cache
def _details(kind: type) -> dict[str, Any]:
    fields = attrs.fields(kind) if attrs.has(kind) else ()
    return {field.alias: field.default for field in fields if "detail" in field.metadata}


def without_detail(outcome: T) -> T:
    blank = _details(type(outcome))  # type: ignore[arg-type]
    for name, default in blank.items():
        if getattr(outcome, name) is not default:
            return attrs.evolve(outcome, **blank)  # type: ignore[misc]
    return outcome


def to_plain(value: object, *, details: bool = True) -> Any:
    """The value in JSON's own types."""
    match value:
        case Enum():
            return to_plain(value.value)
        case None | bool() | int() | str():
            return value
        case Fraction():
            return value.numerator if value.denominator == 1 else float(value)
        case Notation():
            return str(value)
        case Mapping():
            return {str(to_plain(k)): to_plain(v, details=details) for k, v in value.items()}
        case frozenset():
            return sorted(to_plain(item) for item in value)
        case tuple() | list():
            return [to_plain(item, details=details) for item in value]
        case float() | set():
            cure = "a Fraction" if isinstance(value, float) else "a frozenset"
            raise ValueError(f"{value!r} cannot be stored as it is; use {cure}")
    plain = {
        field.name.rstrip("_"): to_plain(getattr(value, field.name), details=details)
        for field in attrs.fields(type(value))  # type: ignore[arg-type]
        if field.init and (details or "detail" not in field.metadata)
    }
    return {"format": value.newest_format, **plain} if isinstance(value, Document) else plain


def is_document(plain: object) -> bool:
    """Whether `to_plain` made it of a `Document`."""
    return isinstance(plain, dict) and "format" in plain


def as_typed(document: Document) -> dict[str, Any]:
    """As its owner would write it: keys with hyphens, and no entry that is at its default."""
    entries: dict[str, Any] = {"format": document.newest_format}
    for field in attrs.fields(type(document)):  # type: ignore[arg-type]
        if (value := getattr(document, field.name)) != field.default:
            plain = as_typed(value) if isinstance(value, Document) else to_plain(value)
            entries[kebab(field.name)] = plain
    return entries
