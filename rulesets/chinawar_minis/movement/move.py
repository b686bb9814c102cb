"""One unit's move, with whatever it must roll before it goes."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Self

from attrs import evolve

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput, located
from chinawar.values import fold, kebab, listed, shown
from chinawar_minis.movement import distances, morale, troops
from chinawar_minis.movement.distances import Going
from chinawar_minis.movement.troops import MoveOutcome
from chinawar_minis.terms import (
    CREWED,
    FINAL,
    MACHINES,
    TESTS,
    TROOPS,
    VEHICLE_HITS,
    VEHICLES,
    Fate,
    Kind,
    Trait,
)
from chinawar_minis.trains.train import Mishap, WithTrain
from chinawar_minis.units.names import MIXED
from chinawar_minis.units.stands import MAX_ON_A_STAND
from chinawar_minis.units.unit import MAX_FIGURES, Unit

_UNABLE = {Fate.HALTS: "failed its test", Fate.WITHDRAWS: "has left the battle"}
_BEARS_ON = {
    **dict.fromkeys(("hq", "heroic", "leaderless", "unreliable", "start", "stand"), TROOPS),
    "rough": frozenset(Kind) - {Kind.TANK, Kind.AIRCRAFT, Kind.TRAIN},
    "road": VEHICLES | {Kind.HQ, Kind.GUN},
    "damage": VEHICLES | {Kind.AIRCRAFT},
    "has_tested": frozenset(TESTS),
    "retreating": frozenset({Kind.GUN}),
    "degrees": frozenset({Kind.AIRCRAFT}),
}


class Move(WithTrain[MoveOutcome]):
    """Roll for how far a unit moves, or a whole side's.

    FIGURES is the figures or crew left, or a train's steam; 5/12 is 5 left of 12. Each gets its own
    verdict, and may have its own traits: 9+heroic. Other kinds may follow infantry or cavalry, as
    in gun:3 or tank+hits2; for any other mixture open with the word units. A flag applies to
    every unit that it can, and tank+road to that one. In a game, name units or a whole side.
    """

    examples = (
        "infantry 12 9+heroic --hq",
        "cavalry 6 --rough",
        "infantry 5/12 --hold",
        "tank --road --damage 2",
        "train 8",
        "infantry 16 cavalry:6 gun:3 hq",
        "units tank car+hits1",
    )
    dice_order = "any test owed, a tank's breakdown, movement, then a train's re-rolls"
    usual_options = "hq rough road hold heroic unreliable"
    in_a_table = True

    kind: Input[str] = argument(f"what moves: {', '.join(Kind)}, one whole unit, or {MIXED}")
    figures: Input[str | None] = argument("each unit's strength", default=None, each=True)
    hq: bool = flag('the HQ is within 6"')
    hq_lost: bool = flag("the HQ has been killed or captured")
    rough: bool = flag("it moves in rough going")
    road: bool = flag("it moves along a road, which outranks --rough")
    wet: bool = flag("it would enter wet ground")
    hold: bool = flag("it stays put, and rolls only a test that it owes")
    heroic: bool = flag("its officer leads heroically")
    leaderless: bool = flag("its officer is dead")
    unreliable: bool = flag("the troops are unreliable")
    start: int | None = option("the figures it began with", default=None, low=1, high=MAX_FIGURES)
    stand: int | None = option("figures on a full stand", default=None, low=1, high=MAX_ON_A_STAND)
    damage: int = option("a vehicle's or aircraft's hits", default=0, low=0, high=VEHICLE_HITS - 1)
    has_tested: bool = flag("it has passed this turn's crew or pilot test already")
    retreating: bool = flag("a gun's crew failed its test last turn")
    pinned: bool = flag("the enemy has moved into contact with it")
    unable: Input[Fate | None] = option(
        "what keeps it from moving at all", default=None, among=(Fate.HALTS, *FINAL)
    )
    degrees: Input[tuple[int, ...]] = option("an aircraft's turns", default=(), low=1, high=360)

    @property
    def thrower(self) -> str:
        return self.unit.label

    @cached_property
    def unit(self) -> Unit:
        """The unit as it was typed, with the flags that bear on it."""
        unit = _read_mover(self.kind, self.figures)
        traits = {
            Trait.HQ: self.hq and Trait.HQ_LOST not in unit.traits,
            Trait.HQ_LOST: self.hq_lost,
        }
        if unit.kind in TROOPS:
            traits[Trait.HEROIC] = self.heroic and not unit.leaderless
            traits[Trait.LEADERLESS] = self.leaderless
            traits[Trait.UNRELIABLE] = self.unreliable
            unit = evolve(
                unit, start=unit.start or self.start, stand_size=unit.stand_size or self.stand
            )
        elif self.damage and unit.hits is None and unit.kind in (*VEHICLES, Kind.AIRCRAFT):
            unit = evolve(unit, hits=self.damage)
        return evolve(unit, traits=unit.traits | {trait for trait in traits if traits[trait]})

    @classmethod
    def in_longhand(cls, words: list[str], warn: Callable[[str], object]) -> list[str]:
        """Several whole units need no word before them."""
        are_units = len(words) > 1 and ":" in words[0] and all(w[:1].isalpha() for w in words)
        return [MIXED, *words] if are_units else words

    def validate(self) -> None:
        self.unit.require_figures()
        self.unit.require_one_gun()
        self.check_train(self.unit)
        if self.damage and self.unit.kind is _heading_of(self.kind) is Kind.GUN:
            raise BadInput("give a gun's crew left, as in move gun 2; leave out --damage")
        if len(self.degrees) > 20:
            raise BadInput("--degrees is over the limit of 20 turns")
        if self.hold and self.retreating:
            raise BadInput("a gun that must retreat cannot hold; leave out --hold")

    @classmethod
    def validate_together(cls, actions: Sequence[Self]) -> None:
        """The kind that heads a line must be among those that move."""
        heading = _heading_of(actions[0].kind)
        if heading and all(action.unit.kind is not heading for action in actions):
            others = " ".join(action.figures or "" for action in actions)
            raise BadInput(
                f"the {heading} has no figures; write move {heading} FIGURES {others}, "
                f"or without it move {MIXED} {others}"
            )

    def adjudicate(self, referee: Referee) -> MoveOutcome:
        return MoveOutcome(0, self.unable) if self.unable else self._move(referee)

    def _move(self, referee: Referee) -> MoveOutcome:
        unit, going = self.unit, Going.of(rough=self.rough, road=self.road)
        self._mind_flags(referee)
        if self.hold and unit.kind is Kind.TRAIN and self.train(unit).must_withdraw:
            referee.forbid("Disaster 5", "a withdrawing train cannot stand still; leave out --hold")
        if self.hold and self.has_tested and unit.kind not in TROOPS:
            referee.note(unit.kind.rule, "it has taken this turn's test already")
            return MoveOutcome(0)
        if self.hold:
            return morale.stand_fast(referee, unit, going.rough)
        self._check_way(referee, going)
        if unit.kind in TROOPS:
            return troops.march(referee, unit, going.rough)
        fate = Fate.STEADY if self.has_tested else morale.take_test(referee, unit)
        if fate not in (Fate.STEADY, Fate.RETREATS_NEXT_TURN):
            return MoveOutcome(0, fate)
        if unit.kind is Kind.TANK and distances.breaks_down(referee):
            return MoveOutcome(0, Fate.BREAKS_DOWN)
        inches = referee.stage(self._distance, going)
        if unit.kind is Kind.TRAIN and Mishap.WITHDRAWING in self.mishaps:
            referee.now(
                "Disaster 5", "it must use all of that to leave the table by the safest way"
            )
            return MoveOutcome(-inches, Fate.WITHDRAWS if inches else Fate.STEADY)
        if unit.kind is Kind.GUN and self.retreating:
            return MoveOutcome(-inches, Fate.RETREATS if fate is Fate.STEADY and inches else fate)
        if unit.kind in (Kind.HMG, Kind.MORTAR) and inches:
            referee.now(unit.kind.rule, "if it moves, it may not fire this turn")
        return MoveOutcome(inches, fate)

    def _mind_flags(self, referee: Referee) -> None:
        if self.figures == Kind.HQ and not self.hq and _heading_of(self.kind) in TROOPS:
            referee.warn(morale.HQ_AS_A_UNIT)
        morale.mind_the_missing(referee, self.unit, heroic=self.heroic, hq=self.hq, deed="moves")
        kind = self.unit.kind
        if self.road and self.rough:
            referee.note(kind.rule, "a road through rough going counts as a road")
        given = (
            name for name, kinds in _BEARS_ON.items() if kind not in kinds and getattr(self, name)
        )
        idle = [f"--{kebab(name)}" for name in given if not (name == "road" and self.rough)]
        if self.has_idle_train_flags(self.unit):
            idle.append("a train's flags")
        if idle:
            referee.note(kind.rule, "no effect on the {}: {}", kind.noun, listed(idle))

    def _check_way(self, referee: Referee, going: Going) -> None:
        kind = self.unit.kind
        if self.pinned and kind not in MACHINES:
            referee.forbid("Sequence 2", "the {} is pinned by the enemy's contact", kind.noun)
        if kind is Kind.CAR and going.rough:
            referee.forbid("Vehicles", "an armored car cannot enter rough going")
        if self.wet and not going.road and kind in VEHICLES:
            ours = "by our reading " if kind is Kind.CAR else ""  # the text names only tanks
            referee.forbid("Vehicles", "{}a {} cannot enter wet ground", ours, kind)
        elif self.wet and not going.road and not going.rough:
            referee.assume("the wet ground is not rough going")
        if kind is Kind.TRAIN:
            train = self.train(self.unit)
            referee.require(train.steam, "Trains", "with no steam the train is dead on the tracks")
            referee.require(train.crews[0], "Trains", "no engineer is left to drive the train")

    def _distance(self, referee: Referee, going: Going) -> int | Fraction:
        unit = self.unit
        if unit.kind is Kind.AIRCRAFT:
            return distances.slowed(referee, unit, distances.flight(referee, self.degrees))
        if unit.kind is Kind.TRAIN:
            inches = distances.under_steam(referee, self.train(unit).steam)
            return distances.slowed(referee, unit, inches)
        return distances.overland(referee, unit, going)

    def summarize(self, outcome: MoveOutcome) -> str:
        if self.unable:
            why = _UNABLE.get(self.unable, "is out of the battle")
            return f"{self.unit.label} cannot move: it {why}"
        return f"{self.unit.label} {outcome}"

    def outlook(self, odds: Odds[MoveOutcome]) -> Iterator[Figure]:
        forward, rows, left = odds.by(lambda o: max(o.inches, 0)), {}, Fraction(1)
        for inches in sorted(forward):
            if inches:
                rows[f'may move at least {shown(inches)}"'] = left
            left -= forward[inches]
        if still := odds.chance(lambda o: o.fate is Fate.STEADY and not o.inches):
            rows["stays where it is"] = still
        fates = odds.by(lambda outcome: outcome.fate)
        rows |= {fate.phrase: fates[fate] for fate in fates if fate is not Fate.STEADY}
        if self.retreating and (again := rows.pop(Fate.RETREATS_NEXT_TURN.phrase, None)):
            rows[Fate.RETREATS.phrase] = fates.get(Fate.RETREATS, 0) + again
            rows["retreats again next turn"] = again
        if deserts := odds.chance(lambda outcome: outcome.deserted):
            rows["loses a stand of deserters"] = deserts
        yield Figure(self.unit.label, rows)
        label = f"{self.unit.label}: average inches" if self.unit.name else "Average inches"
        yield Figure.average(label, odds.mean(lambda outcome: outcome.inches))


def _heading_of(word: str) -> Kind | None:
    return None if fold(word) == MIXED else Unit.parse(word).kind


def _read_mover(heading: str, figures: str | None) -> Unit:
    """A bare strength or trait belongs to the kind that heads the line."""
    text = figures or ""
    whole = text[:1].isalpha() or "=" in text
    if fold(heading) != MIXED:
        with located("KIND"):
            first = Unit.parse(heading)
        if not text:
            return first
        # A bare tank or gun is a whole unit too, which as a mere heading would never move.
        may_be_a_unit = whole and first.kind not in TROOPS and not _is_named(text, first.kind)
        if may_be_a_unit or first != Unit(first.kind, model=first.model):
            cure = f"to move several, open with units: move units {heading} {text}"
            counted = first.kind in (*CREWED, Kind.TRAIN) and first.number is None
            raise BadInput(cure + (f" (a strength is written {heading}:2)" if counted else ""))
    elif not whole:
        raise BadInput("after units, give each with its kind: move units infantry:12 tank")
    with located("FIGURES"):
        if whole:
            return Unit.parse(text)
        return Unit.parse(heading + text if text[0] == "+" else f"{heading}:{text}")


def _is_named(text: str, kind: Kind) -> bool:
    """As in `move tank renault`, where the heading only says what the name is."""
    with located("FIGURES"):
        return "=" in text and Unit.parse(text).kind is kind
