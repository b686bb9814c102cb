"""Names that ignore case and spacing, take other spellings, and are never guessed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from enum import StrEnum
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Generic, Self, TypeVar

from chinawar.errors import BadInput
from chinawar.values.numbers import DASHES
from chinawar.values.wording import listed, quoted

T = TypeVar("T")

_LISTED_IN_FULL = 12


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """The form in which names are compared: no case, accents, spaces, dots or hyphens."""
    text = unicodedata.normalize("NFKD", name).casefold().translate(DASHES)
    return re.sub(r"[-_.\s'\u2019\u0300-\u036f]", "", text).replace("\u2044", "/")


def repeated(items: Iterable[T]) -> list[T]:
    """The items that come after one like them. Texts are compared as names are."""
    seen, again = set(), []
    for item in items:
        if (key := fold(item) if isinstance(item, str) else item) in seen:
            again.append(item)
        seen.add(key)
    return again


def kebab(name: str) -> str:
    """RailBlock or rail_block as rail-block."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z0-9])(?=[A-Z][a-z])", "-", name)
    return words.strip("_").replace("_", "-").lower()


def closest(text: str, names: Iterable[str], cutoff: float = 0.6) -> list[str]:
    """The few names that `text` may be a slip for."""
    from difflib import get_close_matches  # needed only after a slip

    folded = {fold(name): name for name in names}
    return [folded[match] for match in get_close_matches(fold(text[:60]), folded, 3, cutoff)]


class UnknownName(BadInput):
    noun = ""
    """The kind of thing that was wanted."""


class Names(Generic[T]):
    """Things of one kind, found by name. `aliases` maps other spellings to those names."""

    _gone: Mapping[str, str] = MappingProxyType({})

    def __init__(
        self, noun: str, things: Mapping[str, T], aliases: Mapping[str, str] | None = None
    ) -> None:
        self.noun = noun
        self._by_name = things
        spellings = {alias: name for alias, name in (aliases or {}).items() if name in things}
        self._names = {fold(alias): name for alias, name in spellings.items()}
        self._names |= {fold(name): name for name in things}

    @staticmethod
    def of(
        noun: str, names: Iterable[str], aliases: Mapping[str, str] | None = None
    ) -> "Names[str]":
        """Things that are only their names."""
        return Names(noun, {name: name for name in names}, aliases)

    def _lacking(self, reasons: Mapping[str, str]) -> Self:
        """The same, able to say why each of these names is not among them."""
        names = copy(self)
        names._gone = {fold(name): reason for name, reason in reasons.items()}
        return names

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def get(self, text: str) -> T | None:
        name = self._names.get(fold(text))
        return None if name is None else self._by_name[name]

    def near(self, text: str, cutoff: float = 0.6) -> list[str]:
        return list(dict.fromkeys(self._names[f] for f in closest(text, self._names, cutoff)))

    def begun(self, text: str) -> T:
        """As `find`, but any start of a name will do if no other starts so."""
        if (start := fold(text)) and start not in self._names:
            names = list(dict.fromkeys(n for f, n in self._names.items() if f.startswith(start)))
            if len(names) > 1:
                raise BadInput(f"{quoted(text)} may be {listed(names, 'or')}; type more of it")
            text = names[0] if names else text
        return self.find(text)

    def find(self, text: str) -> T:
        """The thing so named, or bad input that offers the closest names."""
        if (name := self._names.get(fold(text))) is not None:
            return self._by_name[name]
        begun = [name for name in self._by_name if fold(name).startswith(fold(text))]
        near = begun if len(begun) == 1 and text[1:] else self.near(text)
        message = f"unknown {self.noun} {quoted(text)}."
        if reason := self._gone.get(fold(text)):
            raise BadInput(f"{message} {reason}")
        if near:
            message += f" Did you mean {listed(near, 'or')}?"
        if not self._by_name:
            message += " There are none to choose from."
        elif not near or len(near) < len(self._by_name) <= _LISTED_IN_FULL:
            message += f" Choose from {listed(self._by_name, 'or')}."
        error = UnknownName(message)
        error.noun = self.noun
        raise error


class Named(StrEnum):
    """An enum that reads names as `Names` does. Other spellings follow a member's value:

    PEKING = "peking", "beijing", "peiping"
    """

    _aliases: tuple[str, ...]

    def __new__(cls, value: str, *aliases: str) -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member._aliases = aliases
        return member

    @classmethod
    def _missing_(cls, value: object) -> "Named":
        return _members(cls).find(str(value))


def few_choices(kind: type) -> list[str]:
    """A `Named` enum's values, if they are few enough to list in a question or a line of help."""
    return list(kind) if issubclass(kind, Named) and len(kind) <= _LISTED_IN_FULL else []


@cache
def _members(kind: type[Named]) -> Names[Named]:
    aliases = {alias: member.value for member in kind for alias in member._aliases}
    noun = kebab(kind.__name__).replace("-", " ")
    return Names(noun, {member.value: member for member in kind}, aliases)
