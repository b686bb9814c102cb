"""A unit with its markers: what a check starts from, and what it leaves on the board."""

from functools import cached_property

from attrs import evolve, frozen

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.values import Named
from chinawar_asl.base_game import borrowed, unverified
from chinawar_asl.terms import Army
from chinawar_asl.units.armies import identify
from chinawar_asl.units.counters import Counter, Kind, UnitType

TOP_MORALE = 10


class Condition(Named):
    BROKEN = "broken"
    DISRUPTED = "disrupted"
    PINNED = "pinned"
    BERSERK = "berserk"
    FANATIC = "fanatic"
    HEROIC = "heroic"
    WOUNDED = "wounded"
    UNARMED = "unarmed"
    HUMAN_WAVE = "human-wave"
    REPLACED = "replaced"
    """To be exchanged for the next worse counter, where we do not know which that is."""
    HARDENED = "hardened"
    """Likewise for the next better."""


@frozen(cache_hash=True)
class Piece:
    army: Army
    counter: Counter
    conditions: frozenset[Condition] = frozenset()
    number: int = 1
    """Two, where a squad has split."""

    def __contains__(self, condition: Condition) -> bool:
        return condition in self.conditions

    def __str__(self) -> str:
        marks = ", ".join(condition for condition in Condition if condition in self)
        name = f"two {self.unit}s" if self.number > 1 else str(self.unit)
        return f"{name} ({marks})" if marks else name

    @cached_property
    def unit(self) -> UnitType:
        return identify(self.army, self.counter)

    def marked(self, *conditions: Condition) -> "Piece":
        return evolve(self, conditions=self.conditions.union(conditions))

    def broken(self) -> "Piece":
        """It is no longer pinned (A7.8)."""
        return evolve(self, conditions=self.conditions - {Condition.PINNED} | {Condition.BROKEN})

    @property
    def steps_down(self) -> bool:
        """Whether it is a Japanese squad or crew, which has no broken side (G1.1)."""
        return self.army is Army.JAPANESE and self.unit.broken_morale is None

    @property
    def is_japanese_smc(self) -> bool:
        return self.army is Army.JAPANESE and self.unit.is_smc

    def restored(self) -> "Piece":
        """Neither broken nor pinned."""
        shaken = {Condition.BROKEN, Condition.DISRUPTED, Condition.PINNED}
        return evolve(self, conditions=self.conditions - shaken)

    def exchanged(self, unit: UnitType, number: int = 1) -> "Piece":
        return evolve(self, counter=unit.counter, number=number)


def checked(piece: Piece, mark: str) -> Piece:
    """Refuse conditions that the unit cannot be in. `mark` stands before each as it is typed."""
    unit, broken = piece.unit, Condition.BROKEN in piece
    if Condition.WOUNDED in piece and not unit.is_smc:
        raise BadInput(f"only a leader or a hero is wounded; leave out {mark}wounded")
    if broken and Condition.BERSERK in piece:
        raise BadInput(
            f"a berserk unit is never broken; give one of {mark}berserk and {mark}broken"
        )
    if broken and unit.kind is Kind.HERO:
        raise BadInput("a hero is never broken; is the counter right?")
    if broken and (piece.steps_down or piece.is_japanese_smc):
        raise BadInput(f"a Japanese {unit} has no broken side (G1.1); is the counter right?")
    if broken and unit.broken_morale is None:
        counter = evolve(piece.counter, broken_morale=unit.morale)
        raise BadInput(f"give the morale on its broken side after a slash, as in {counter}")
    if Condition.DISRUPTED in piece and piece.army in (Army.RED, Army.JAPANESE):
        rule = "18.3" if piece.army is Army.RED else "G1.62"
        raise BadInput(
            f"{piece.army.label} are never Disrupted ({rule}); leave out {mark}disrupted"
        )
    return piece


def changes_to_morale(piece: Piece, printed: int, inspired: bool) -> list[tuple[str, int, str]]:
    """Each as its rule, its amount and its reason."""
    unit, changes = piece.unit, list[tuple[str, int, str]]()
    if Condition.WOUNDED in piece:
        changes.append(("A7.302", -1, "morale for his wound"))
    if Condition.FANATIC in piece:
        changes.append(("A10.8", +1, "morale for a Fanatic"))
    if Condition.HUMAN_WAVE in piece and Condition.BROKEN not in piece:
        changes.append(("A25.23", +1, "morale in a Human Wave"))
    so_far = printed + sum(amount for _, amount, _ in changes)
    if inspired and piece.army is Army.JAPANESE:
        changes.append(("G1.4", int(not unit.is_leader), "morale beside a leader"))
    elif inspired and unit.kind is not Kind.COMMISSAR and so_far < TOP_MORALE:
        changes.append(("A25.22", +1, "morale beside a Commissar"))
    return changes


def morale_of(referee: Referee, piece: Piece, inspired: bool = False) -> int:
    """The morale now in force. It is `inspired` by a Commissar or a Japanese leader with it."""
    unit, broken = piece.unit, Condition.BROKEN in piece
    if Condition.BERSERK in piece:
        referee.note("A15.4", "a berserk unit has morale {}", TOP_MORALE)
        return borrowed(referee, "morale rules", "berserk morale", TOP_MORALE)
    if broken and unit.is_leader:
        unverified(referee, "a broken leader keeps his printed morale")
    morale = unit.broken_morale if broken else unit.morale
    assert morale is not None
    if piece.army is not Army.OTHER:
        borrowed(referee, "unit values", f"{unit} {'broken ' if broken else ''}morale", morale)
    for change in changes_to_morale(piece, morale, inspired):
        morale += referee.modify(*change)
    if morale > TOP_MORALE:
        referee.note("A10.1", "morale stops at {}", TOP_MORALE)
    return min(morale, TOP_MORALE)
