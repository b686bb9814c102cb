"""An action as it was typed, before a game fills in what it knows."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import EnumType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import attrs

from chinawar.adjudication.action import Action
from chinawar.adjudication.inputs import fields_of, reader_of, spelling, words_for
from chinawar.errors import BadInput
from chinawar.values import Names, kebab, listed

if TYPE_CHECKING:
    from typing_extensions import TypeVar as TypeVarWithDefault

    Act = TypeVarWithDefault("Act", bound=Action[Any], default=Any)  # so that `Draft` alone will do
else:
    Act = TypeVar("Act")


class Draft(Generic[Act]):
    """`without` names inputs that the game must leave at their defaults."""

    def __init__(
        self, action: type[Act], typed: Mapping[str, Any], without: Iterable[str] = ()
    ) -> None:
        self.action = action
        self.filled: dict[str, str] = {}
        """What the game supplied, as it would have been typed, by input."""
        self.known: set[str] = set()
        """The inputs that the game had a value for, though it were the default."""
        self._fields = {field.name: field for field in fields_of(action)}
        self._values = dict(typed)
        self._strict = False
        inputs = Names("input", {kebab(name): name for name in self._fields}) if without else None
        self._closed = {*typed, *(inputs.find(name) for name in without if inputs)}

    @classmethod
    def of(
        cls, action: Act | type[Act], inputs: Mapping[str, object], without: Iterable[str]
    ) -> "Draft[Act]":
        """An action's input counts as typed if it is not at its default; all of `inputs` do."""
        kind = action if isinstance(action, type) else type(action)
        names = Names("input", {field.name: field.name for field in fields_of(kind)})
        typed = {}
        if not isinstance(action, type):
            values = ((field, getattr(action, field.name)) for field in fields_of(kind))
            typed = {field.name: value for field, value in values if value != field.default}
        return cls(kind, typed | {names.find(name): inputs[name] for name in inputs}, without)

    def supplied(self) -> tuple[str, ...]:
        """What the game supplied, as it would have been typed: the arguments, then the options."""
        names = sorted(self.filled, key=lambda name: self._fields[name].kw_only)
        return tuple(self.filled[name] for name in names)

    def copy(self) -> "Draft[Act]":
        return Draft(self.action, self._values, self._closed - set(self._values))

    @contextmanager
    def strictly(self) -> Iterator[None]:
        """A bookkeeper knows its action, so there a name that the action lacks is a slip."""
        was, self._strict = self._strict, True
        try:
            yield
        finally:
            self._strict = was

    def raw(self, name: str) -> Any:
        """The input unread: text, a list of texts or a program's value. None if it is absent."""
        return self._values.get(name) if self._has(name) else None

    def value(self, name: str) -> Any:
        """The input as its field reads it. None if it is absent."""
        return None if self.raw(name) is None else self._read(name, self._values[name])

    def supply(self, **values: object) -> None:
        """Fill in those of these inputs that were not typed."""
        for name, value in values.items():
            wanted = self._has(name) and name not in self._closed and value is not None
            self.known |= {name} if wanted else set()
            if wanted and self._read(name, value) != self._fields[name].default:
                self.expand(**{name: value})

    def expand(self, **values: object) -> None:
        """Put what the game knows of a name in place of the name that was typed."""
        for name, value in values.items():
            self._values[name] = self._read(name, value)
            field = self._fields[name]
            words = words_for(field, self._values[name])
            if not field.kw_only and isinstance(self._values[name], int):
                words.insert(0, spelling(field))  # a bare number would not say what it counts
            self.filled[name] = " ".join(words)

    def supply_salt(self, name: str) -> None:
        """Fill in a secret input with fresh random text, for the player to keep."""
        self.supply(**{name: os.urandom(8).hex()})

    def build(self) -> Act:
        required = (f for f in self._fields.values() if f.default is attrs.NOTHING)
        if missing := [field for field in required if field.name not in self._values]:
            for name in self._values:  # an argument in the place of one that was left out
                if not self._fields[name].kw_only and isinstance(self._fields[name].type, EnumType):
                    self.value(name)
            command = f"{self.action.command()} {self.action.examples[0]}".strip()
            message = f"missing {listed(map(spelling, missing))}; write it like: {command}"
            raise BadInput(message).about(*(field.name for field in missing))
        return self.action(**self._values)

    def _has(self, name: str) -> bool:
        if self._strict and name not in self._fields:
            raise TypeError(f"{self.action.__name__} has no input named {name}")
        return name in self._fields

    def _read(self, name: str, value: object) -> Any:
        return reader_of(self._fields[name])(value)
