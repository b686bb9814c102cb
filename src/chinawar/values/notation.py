"""The two kinds of value that a ruleset can teach the core to read."""

from typing import ClassVar, Self

from chinawar.errors import BadInput
from chinawar.values.wording import listed, quoted


class Notation:
    """A value with a short typed form, such as the force `4+3`. `str` must give that form back."""

    __slots__ = ()

    examples: ClassVar[tuple[str, ...]] = ()
    """Ways to write one, for messages and for the test kit."""
    joiner: ClassVar[str] = "+"
    """What stands between the parts, so that a program may pass a list of them."""
    between: ClassVar[str] = "[,;]"
    """The pattern that parts several of them in a list."""

    @classmethod
    def parse(cls, text: str) -> Self:
        raise NotImplementedError

    @classmethod
    def malformed(cls, text: str, noun: str) -> BadInput:
        cure = f"; write it like {listed(cls.examples[:5], 'or')}" if cls.examples else ""
        return BadInput(f"cannot read {quoted(text)} as {noun}{cure}")


class Document:
    """An attrs class that users write as a TOML file, each field an entry.

    As an input it takes the file's path, or the entries themselves. A verdict records the entries.
    """

    __slots__ = ()

    newest_format: ClassVar[int] = 1
