"""A unit as a referee types it: infantry:9/24+heroic, cavalry:3x2, gun:2, tank+hits2."""

import re
from functools import cached_property
from typing import Self

from attrs import evolve, frozen

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.values import Notation, capitalized, counted, fold, quoted
from chinawar_minis.tables import house_rule
from chinawar_minis.terms import (
    CREWED,
    FULL_STEAM,
    GUN_CREW,
    MORTAR_CREW,
    TESTS,
    TROOPS,
    VEHICLE_HITS,
    Kind,
    Trait,
    Weapon,
)
from chinawar_minis.units.names import on_roster, unit_name
from chinawar_minis.units.stands import MAX_ON_A_STAND, Stands

MAX_FIGURES = 500
MAX_GUNS = 6

_STRENGTH = re.compile(r"([0-9][^/]*)(?:/ *([0-9]{1,9}))?")
_NUMBERED = re.compile(r"(hit|stand)s?([0-9]{1,9})")
_FULL_CREW = {Kind.GUN: GUN_CREW, Kind.MORTAR: MORTAR_CREW}
_TAKES_HITS = {Kind.HQ: 2} | dict.fromkeys((Kind.CAR, Kind.TANK, Kind.AIRCRAFT), VEHICLE_HITS)
_MODELS = {"field": Weapon.FIELD, "mountain": Weapon.MOUNTAIN}
_FOR_TROOPS = frozenset({Trait.HEROIC, Trait.LEADERLESS, Trait.UNRELIABLE})


@frozen(slots=False, cache_hash=True)
class Unit(Notation):
    """Perhaps NAME=, then KIND, perhaps :NUMBER and /START, and any traits, each after a +."""

    kind: Kind
    number: int | None = None
    """Figures or crew left, or a train's steam."""
    stands: tuple[int, ...] = ()
    """Figures on each stand, or crew at each gun, if they were given."""
    start: int | None = None
    hits: int | None = None
    """The damage that an HQ, car, tank or aircraft has taken."""
    stand_size: int | None = None
    traits: frozenset[Trait] = frozenset()
    model: Weapon | None = None
    """A gun's, if it was written as field or mountain."""
    name: str | None = None

    examples = (
        *("infantry:12", "cavalry:3x2", "infantry:9/24+heroic", "gun:2", "tank+hits2", "car"),
        *("infantry:13+unreliable+hq", "hmg", "hq", "mortar", "aircraft+hits1", "train:7"),
        *("mountain:3", "guards=infantry:3x4"),
    )

    between = r"[,;](?! *[0-9])"

    @classmethod
    def parse(cls, text: str) -> Self:
        name, named, rest = text.lower().rpartition("=")
        head, *words = (part.strip() for part in rest.split("+"))
        noun, colon, strength = (part.strip() for part in head.partition(":"))
        given = _STRENGTH.fullmatch(strength)
        if not noun[:1].isalpha() or (colon and not given) or not all(words):
            raise cls.malformed(text, "a unit")
        kind = Kind(noun)
        number, stands = _strength(kind, given[1].strip()) if given else (None, ())
        start = int(given[2]) if given and given[2] else None
        found = [match for word in words if (match := _NUMBERED.fullmatch(word))]
        if len(numbers := {match[1]: int(match[2]) for match in found}) < len(found):
            raise BadInput(f"{quoted(text)} gives the same thing twice; keep one")
        traits = frozenset(_trait(word) for word in words if not _NUMBERED.fullmatch(word))
        model = _MODELS.get(fold(noun).removesuffix("gun"))
        sizes = (number, stands, start, numbers.get("hit"), numbers.get("stand"))
        return cls(kind, *sizes, traits, model, unit_name(name) if named else None)

    def __attrs_post_init__(self) -> None:
        if {Trait.HQ, Trait.HQ_LOST} <= self.traits:
            raise BadInput("an HQ cannot be both near and lost; keep one of hq and hq-lost")
        if {Trait.HEROIC, Trait.LEADERLESS} <= self.traits:
            raise BadInput("a leaderless unit has no officer to be heroic; keep one of the two")
        troop_facts = self.traits & _FOR_TROOPS or (self.start, self.stand_size) != (None, None)
        if troop_facts and self.kind not in TROOPS:
            raise BadInput(
                "only infantry and cavalry have an officer, a starting size or stands that "
                f"desert; leave that off the {self.kind.noun}"
            )
        if self.start is not None and not (self.number or 1) <= self.start <= MAX_FIGURES:
            raise BadInput(f"a unit starts with at least what it has left, {MAX_FIGURES} at most")
        if self.stand_size is not None and not 1 <= self.stand_size <= MAX_ON_A_STAND:
            raise BadInput(f"a stand holds from 1 to {MAX_ON_A_STAND} figures")
        if self.hits is not None and self.kind not in _TAKES_HITS:
            raise BadInput(f"give what the {self.kind.noun} has left, as in {self.kind}:2")
        if self.hits and self.hits >= (most := _TAKES_HITS[self.kind]):
            raise BadInput(f"{most} hits destroy the {self.kind.noun}; give {most - 1} at most")

    def __str__(self) -> str:
        text = str(self.model or self.kind)
        if self.name:
            text = f"{self.name}={text}"
        if len(self.stands) > 1:
            text += f":{Stands(self.stands)}"
        elif self.stands and self.kind in TROOPS:
            text += f":1x{self.number}"
        elif self.number is not None:
            text += f":{self.number}"
        for mark, value in (("/", self.start), ("+hits", self.hits), ("+stand", self.stand_size)):
            if value is not None:
                text += f"{mark}{value}"
        return "+".join([text, *(trait for trait in Trait if trait in self.traits)])

    @property
    def label(self) -> str:
        """A name to tell it from the others on one line."""
        name = capitalized(self.name or self.kind.noun)
        if self.hits:
            return f"{name} ({counted(self.hits, 'hit')})"
        if self.number is None:
            return name
        measure = "steam " if self.kind is Kind.TRAIN else ("crew " if self.kind in CREWED else "")
        return f"{name} ({measure}{self.number})"

    def as_typed(self, referee: Referee) -> str:
        """How to write it in the next command."""
        return str(self.name if on_roster(referee, self.name) else self)

    @property
    def stated(self) -> bool:
        """Whether its strength was given, rather than taken to be full."""
        return (self.number, self.hits) != (None, None) or bool(self.name and self.left)

    @cached_property
    def left(self) -> int | None:
        """The losses that would finish it, where that is known."""
        if self.kind in _TAKES_HITS:
            return _TAKES_HITS[self.kind] - (self.hits or 0)
        return _FULL_CREW.get(self.kind) if self.number is None else self.number

    @cached_property
    def rule(self) -> str:
        return self.kind.rule

    @cached_property
    def figures(self) -> int:
        return self.left or 0

    @cached_property
    def heroic(self) -> bool:
        return Trait.HEROIC in self.traits

    @cached_property
    def unreliable(self) -> bool:
        return Trait.UNRELIABLE in self.traits

    @property
    def leaderless(self) -> bool:
        return Trait.LEADERLESS in self.traits

    @property
    def hits_to_beat(self) -> int:
        """What a gun's crew, a vehicle or a pilot must roll over each turn. 0 means no test."""
        if self.kind is Kind.GUN:
            return GUN_CREW - self.figures
        return (self.hits or 0) if self.kind in TESTS else 0

    def full_stand(self, referee: Referee) -> int:
        known = self.stand_size or max(self.stands, default=0)
        return known or house_rule(referee, "figures per stand")

    def crew(self, referee: Referee) -> int:
        """The men at a gun, mortar or machine gun. The rules give the last no full strength."""
        return self.left or house_rule(referee, "machine gun crew")

    def is_under_half(self, losses: int = 0) -> bool:
        """Whether troops are known to be under half their strength, after any further losses."""
        return self.start is not None and 2 * (self.figures - losses) < self.start

    def after(self, losses: int) -> "Unit":
        """The same unit with fewer figures, of which some must be left."""
        if self.kind in _TAKES_HITS:
            return evolve(self, hits=(self.hits or 0) + losses)
        return evolve(self, number=self.figures - losses, stands=())

    def require_figures(self) -> None:
        if self.kind in TROOPS and self.number is None:
            raise BadInput(f"say how many figures the {self.kind} has, as in {self.kind}:12")

    def require_one_gun(self) -> None:
        if self.kind in CREWED and len(self.stands) > 1:
            raise BadInput(f"take one {self.kind.noun} at a time, as in {self.kind}:2")


def _trait(word: str) -> Trait:
    try:
        return Trait(word)
    except BadInput as error:
        raise BadInput(f"{error} Damage is written +hits2, a stand's size +stand4.") from None


def _strength(kind: Kind, text: str) -> tuple[int | None, tuple[int, ...]]:
    plain = int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None
    if kind in _TAKES_HITS:
        if plain != 1:
            raise BadInput(f"take one {kind.noun} at a time, with any damage as in {kind}+hits1")
        return None, ()
    if kind is Kind.TRAIN:
        if plain is None or plain > FULL_STEAM:
            raise BadInput(f"a train's number is its steam, from 0 to {FULL_STEAM}")
        return plain, ()
    stands = () if plain and kind in TROOPS else Stands.parse(text).sizes
    if (number := plain or sum(stands)) > MAX_FIGURES:
        raise BadInput(f"{number:,} figures is over the limit of {MAX_FIGURES} in a unit")
    if kind in CREWED and len(stands) > MAX_GUNS:
        raise BadInput(f"{quoted(text)} is over the limit of {MAX_GUNS} guns in a unit")
    if kind in _FULL_CREW and max(stands) > _FULL_CREW[kind]:
        raise BadInput(f"a {kind} has a crew of {_FULL_CREW[kind]} at most; give what is left")
    return number, stands
