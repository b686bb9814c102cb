"""Inputs as data, from which help, the prompt's questions and the schema are all made."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

import attrs

from chinawar.adjudication import Action
from chinawar.adjudication.inputs import About, group_of, in_order, spelling
from chinawar.errors import BadInput
from chinawar.values import Document, capitalized, listed, shown
from chinawar.values.names import few_choices
from chinawar.values.readers import unwrap

MOST_USUAL = 8
_FREE_TEXT = ("DIR", "TEXT", "REASON")


class InputInfo(NamedTuple):
    name: str
    spelling: str
    """As help names it: --leader for an option, and ATTACKING for an argument."""
    about: About
    kind: type = str
    many: bool = False
    default: object = None
    usual: bool = True
    bare: bool = False
    """Whether its value may be typed without its flag."""
    group: str = ""

    @property
    def is_argument(self) -> bool:
        return not self.spelling.startswith("--")

    @property
    def is_switch(self) -> bool:
        """Whether it is stated by its name alone."""
        return self.kind is bool and not self.is_argument

    @property
    def takes_the_rest(self) -> bool:
        return self.is_argument and (self.many or self.about.each)

    @property
    def required(self) -> bool:
        return self.default is attrs.NOTHING

    @property
    def names_a_file(self) -> bool:
        return issubclass(self.kind, Document) or "FILE" in (self.about.metavar, self.spelling)

    @property
    def is_verbatim(self) -> bool:
        """Whether every character of its value matters, as in a file's name."""
        return self.names_a_file or self.about.secret or self.about.metavar in _FREE_TEXT

    def value_of(self, words: Sequence[str]) -> object:
        """What was typed for it, still unread."""
        return self.is_switch or (words if self.many else words[-1] if words else "")

    def respelled(self, word: str) -> str:
        """A value in its plainest spelling. One that makes no sense is left for its reader."""
        with suppress(BadInput):
            return (self.about.respell or str)(word)
        return word

    @property
    def choices(self) -> list[str]:
        return list(map(str, self.about.among)) or few_choices(self.kind)

    @property
    def placeholder(self) -> str:
        """What stands for an option's value in help."""
        word = "N" if self.kind in (int, Fraction) else "FILE" if self.names_a_file else "NAME"
        return self.about.metavar or (f"{word},..." if self.many else word)

    @property
    def meaning(self) -> str:
        """A sentence of help, with the choices and the default."""
        text = self.about.help
        if self.choices:
            text += f": {listed(self.choices, 'or')}"
        if self.default not in (attrs.NOTHING, None, False) and shown(self.default) != "none":
            text += f" (default {shown(self.default)})"
        return f"{capitalized(text)}."


Given = dict[InputInfo, list[str]]
"""The words that were typed for each input."""


def values_of(given: Given) -> dict[str, Any]:
    return {info.name: info.value_of(words) for info, words in given.items()}


def inputs_of(action: type[Action[Any]]) -> tuple[InputInfo, ...]:
    return _described(action)  # type: ignore[arg-type]


@cache
def _described(action: type[Action[Any]]) -> tuple[InputInfo, ...]:
    fields = in_order(action)
    usual = [field.name.rstrip("_") for field in fields[:MOST_USUAL]]
    if action.usual_options is not None:
        usual = action.usual_options.replace("-", "_").split()
    bare = action.bare_options.replace("-", "_").split()
    if strangers := {*usual, *bare} - {field.name.rstrip("_") for field in fields}:
        raise TypeError(f"{action.__name__} has no input named {listed(sorted(strangers))}")
    return tuple(
        InputInfo(
            field.name,
            spelling(field),
            field.metadata[About],
            *unwrap(field.type),
            default=field.default,
            usual=field.name.rstrip("_") in usual
            or not field.kw_only
            or field.default is attrs.NOTHING,
            bare=field.name.rstrip("_") in bare,
            group=group_of(action, field.name),
        )
        for field in fields
    )
