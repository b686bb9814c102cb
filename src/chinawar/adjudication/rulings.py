"""Rulings: the points on which a rulebook can be read two ways, and its optional rules."""

from collections.abc import Iterable, Mapping
from enum import Enum
from inspect import cleandoc
from typing import Any, ClassVar

from chinawar.errors import BadInput, located
from chinawar.values import Names, kebab, quoted, shown

_SYNONYMS = {"yes": "on", "true": "on", "no": "off", "false": "off"}
_SYNONYMS |= {"on": "yes", "off": "no"}


class Ruling(Enum):
    """A switch, named after its class. Each member says what it means; the first is the default.

    class LowOdds(Ruling, rule="16.3.3"):
        '''What happens below the lowest column?'''

        REFUSE = "the attack may not be made"
        LOWEST = "the lowest column is used"
    """

    __rule__: ClassVar[str]

    def __init_subclass__(cls, *, rule: str) -> None:
        super().__init_subclass__()
        cls.__rule__ = rule

    @classmethod
    def switch(cls) -> str:
        return kebab(cls.__name__)

    @classmethod
    def question(cls) -> str:
        return " ".join(cleandoc(cls.__doc__ or "").split())

    @classmethod
    def default(cls) -> "Ruling":
        return next(iter(cls))

    @property
    def choice(self) -> str:
        return self.name.lower().replace("_", "-")

    def __str__(self) -> str:
        return f"{self.switch()}={self.choice}"

    def to_json(self) -> dict[str, Any]:
        return {"name": self.switch(), "value": self.choice, "default": self is self.default()}


Choices = Mapping[str, str | bool] | Iterable[Ruling | str] | str


def read_rulings(choices: Choices, known: Iterable[type[Ruling]]) -> dict[type[Ruling], Ruling]:
    """Read `{"low-odds": "lowest"}`, `["low-odds=lowest"]` or `[LowOdds.LOWEST]`."""
    if isinstance(choices, Mapping):
        choices = [f"{name}={shown(value)}" for name, value in choices.items()]
    switches = Names("ruling", {ruling.switch(): ruling for ruling in known})
    chosen: dict[type[Ruling], Ruling] = {}
    for choice in [choices] if isinstance(choices, str) else choices:
        name, equals, value = str(choice).partition("=")
        switch = switches.find(name)
        values = Names("value", {member.choice: member for member in switch}, _SYNONYMS)
        if not equals:
            cure = " or ".join(map(str, switch))
            raise BadInput(f"the ruling {quoted(name)} needs a value; write {cure}")
        with located(switch.switch()):
            ruling = values.find(value)
        if chosen.setdefault(switch, ruling) is not ruling:
            raise BadInput(f"{switch.switch()} is given two values; keep one")
    return chosen
