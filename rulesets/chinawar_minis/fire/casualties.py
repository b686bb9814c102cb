"""What losses set off in the unit that takes them, and the tests that it owes from then on."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen

from chinawar.adjudication import Figure, Odds, Referee
from chinawar.values import counted, detail
from chinawar_minis.fire import protection
from chinawar_minis.fire.protection import Shot
from chinawar_minis.terms import MACHINES, TESTS, TROOPS, Fate, Kind, Owed, Trait
from chinawar_minis.trains.train import Train, TrainStrength
from chinawar_minis.trains.train_damage import damage_train, train_outlook
from chinawar_minis.units.hq import mourn_hq
from chinawar_minis.units.officers import officer_falls
from chinawar_minis.units.unit import Unit


@frozen(slots=False)
class FireOutcome:
    hits: int
    """Before any save. A shell counts for the hits that its effect die gives."""
    casualties: int
    """After saves: figures, a vehicle's damage, or a train's damage rolls.

    It stops at the target's strength only if that was given.
    """
    left: int | None = None
    """The losses that the target can still take, if its strength is known."""
    fate: Fate = Fate.STEADY
    officer_lost: bool = False
    owes: Owed | None = None
    train: TrainStrength | None = None
    train_state: Train | None = detail(None)


def suffer(referee: Referee, hits: int, shot: Shot, target: Unit, train: Train) -> FireOutcome:
    """Everything from the hits onward. `train` matters only if that is the target."""
    losses = protection.through(referee, hits, shot, target.kind)
    if target.kind is Kind.TRAIN:
        after = damage_train(referee, losses, train, target.name)
        fate = Fate.DESTROYED if after.finished else Fate.STEADY
        return FireOutcome(hits, losses, None, fate, False, None, after.strength, after.train_state)
    if target.stated:
        losses = min(losses, target.figures)
    elif losses and target.left:
        referee.assume("the {} was unhurt", target.kind.noun)
    left = None if target.left is None else max(target.left - losses, 0)
    officer_lost = target.heroic and officer_falls(referee, losses, left, "officer")
    if left == 0:
        if target.kind is Kind.HQ:
            mourn_hq(referee, target)
        return FireOutcome(hits, losses, 0, Fate.DESTROYED, officer_lost)
    if target.kind is Kind.MORTAR and losses and abandons_mortar(referee):
        return FireOutcome(hits, losses, left, Fate.ABANDONED)
    return FireOutcome(hits, losses, left, Fate.STEADY, officer_lost, owed(referee, target, losses))


def abandons_mortar(referee: Referee) -> bool:
    abandoned = referee.dice.passes(1, (4, 5, 6), "mortar crew")
    referee.note("Mortars", "at its first hit, 4-6 abandons it: roll {}", referee.dice.last)
    return abandoned


def owed(referee: Referee, unit: Unit, losses: int) -> Owed | None:
    """The test that a unit which survives these losses must take every turn."""
    if unit.kind in TROOPS:
        if unit.start is None:
            if losses:
                referee.remind(
                    unit.kind.rule, "once under half strength, it rolls even to stand still"
                )
            return None
        if not unit.is_under_half(losses):
            return None
        text = "{} is left under half: {}, it rolls each turn even to stand still"
        proviso = "unless it flees" if Trait.UNRELIABLE in unit.traits else "while on the field"
        referee.now(unit.kind.rule, text, unit.after(losses).label, proviso)
        return Owed.UNDER_HALF
    if (test := TESTS.get(unit.kind)) is None or not (losses or unit.hits_to_beat):
        return None
    who = "pilot" if test is Owed.PILOT else "crew"
    hurt = unit.after(losses).as_typed(referee)
    referee.now(unit.kind.rule, "its {} tests every turn: morale {}", who, hurt)
    return test


def _unit_of_loss(kind: Kind) -> tuple[str, str]:
    if kind is Kind.TRAIN:
        return "damage roll", "damage rolls"
    return ("damage", "damage") if kind in MACHINES else ("casualty", "casualties")


def _taken(casualties: int, target: Unit) -> int:
    """Those that the target can take, at full strength if none was given."""
    if target.kind is Kind.TRAIN or target.left is None:
        return casualties
    return min(casualties, target.left)


def summary(outcome: FireOutcome, target: Unit) -> str:
    if not outcome.hits:
        return "No hits"
    taken = _taken(outcome.casualties, target)
    losses, spare = counted(taken, *_unit_of_loss(target.kind)), outcome.casualties - taken
    parts = [
        f"{losses} from {counted(outcome.hits, 'hit')}"
        + (f", with {spare} to spare" if spare else "")
    ]
    if outcome.train and outcome.casualties:
        parts.append(str(outcome.train))
    elif outcome.fate is not Fate.STEADY:
        parts.append(f"the {target.kind.noun} {outcome.fate.phrase}")
    elif outcome.casualties and outcome.left and target.kind not in MACHINES:
        parts.append(f"{outcome.left} left")
    return "; ".join(parts + (["the officer is killed"] if outcome.officer_lost else []))


def outlook(odds: Odds[Any], target: Unit, train: Train) -> Iterator[Figure]:
    title = _unit_of_loss(target.kind)[1].capitalize()
    if target.kind is Kind.TRAIN:
        yield from train_outlook(odds.by(lambda outcome: outcome.train), train)
    yield Figure.average(f"{title}, on average", odds.mean(lambda o: _taken(o.casualties, target)))
    for fate, chance in odds.by(lambda outcome: outcome.fate).items():
        if fate is not Fate.STEADY and target.kind is not Kind.TRAIN:
            yield Figure.chance(f"The {target.kind.noun} {fate.phrase}", chance)
    if target.heroic:
        yield Figure.chance("The officer is killed", odds.chance(lambda o: o.officer_lost))
    if target.start:
        yield Figure.chance("It is left under half", odds.chance(lambda outcome: outcome.owes))
    yield Figure.at_least(title, odds.by(lambda outcome: _taken(outcome.casualties, target)))


def thrower_of(purpose: str, firer: str, target: Unit | None) -> str:
    """The target throws for its saves, its officer and its crew, and the firer for the rest."""
    is_targets = purpose.startswith(("saves", "officer", "mortar crew", "turret crew"))
    return target.label if target and is_targets else firer
