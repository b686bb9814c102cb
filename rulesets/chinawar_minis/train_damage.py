"""The train's three tables: Damage Roll, Critical Hit and Disaster."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from attrs import frozen

from chinawar.adjudication import Figure, Odds, Referee, argument
from chinawar.tables import Bands
from chinawar.values import detail
from chinawar_minis.trains import FIRES, TURRETS, Mishap, Post, Train, TrainStrength, WithTrain

_ODD = (1, 3, 5)
_LINKS = ("ahead of the engine", "behind the engine")


class Loss(NamedTuple):
    text: str
    steam: int = 0
    crew: int = 0


# A blank is a row that needs more dice.
_DAMAGE = Bands({1: Loss("the armor holds"), 4: Loss("1 steam lost", steam=1), 6: None})
_CRITICAL = {
    2: Loss("3 crew lost", crew=3),
    3: Loss("3 steam lost", steam=3),
    4: Loss("3 steam and 1 crew lost", steam=3, crew=1),
    5: Loss("3 steam and 2 crew lost", steam=3, crew=2),
}


@frozen(slots=False)
class TrainDamageOutcome(TrainStrength):
    train_state: Train | None = detail(None)

    @property
    def strength(self) -> TrainStrength:
        return TrainStrength(self.steam, self.crew, self.guns)


class TrainDamage(WithTrain[TrainDamageOutcome]):
    """Make rolls on a train's damage table, following each to its end.

    The verdict ends with the flags that describe the train from then on.
    """

    examples = ("3", "2 --steam 6 --crews 4,3,2 --guns rear")
    dice_order = (
        "for each roll, damage, critical and disaster, then any that its result calls for; "
        "in a choice of two, 1-3 is the forward one"
    )

    rolls: int = argument("how many damage rolls", low=0, high=200)

    def validate(self) -> None:
        self.check_train()

    def adjudicate(self, referee: Referee) -> TrainDamageOutcome:
        return referee.stage(damage_train, self.rolls, self.train())

    def summarize(self, outcome: TrainDamageOutcome) -> str:
        return str(outcome).capitalize()

    def outlook(self, odds: Odds[TrainDamageOutcome]) -> Iterator[Figure]:
        yield from train_outlook(odds.by(lambda outcome: outcome.strength), self.train())
        yield Figure.at_least("Steam lost", odds.by(lambda outcome: self.steam - outcome.steam))


def train_outlook(chances: Mapping[TrainStrength, Fraction], before: Train) -> Iterator[Figure]:
    def total(weights: Iterator[Fraction]) -> Fraction:
        return sum(weights, Fraction(0))

    ends = chances.items()
    yield Figure.chance("The train is finished", total(p for end, p in ends if end.finished))
    lost = total(p for end, p in ends if end.guns < len(before.guns))
    yield Figure.chance("It loses a heavy weapon", lost)
    yield Figure.average("Steam left, on average", total(p * end.steam for end, p in ends))
    yield Figure.average("Crew left, on average", total(p * end.crew for end, p in ends))


def damage_train(referee: Referee, rolls: int, before: Train) -> TrainDamageOutcome:
    train = referee.repeat(rolls, _damage_roll, before)
    if train.finished:
        referee.now("Trains", "its gunners abandon it and flee; no more damage is rolled")
    elif rolls:
        if not train.crews[0]:
            referee.now("Trains", "with no engineers it cannot move")
        referee.now("Trains", "from now on, give it {}", train)
    return TrainDamageOutcome(train.steam, sum(train.crews), len(train.guns), train)


def _damage_roll(referee: Referee, train: Train) -> Train:
    if train.finished:
        return train
    if loss := referee.dice.band(1, _DAMAGE, "train damage"):
        referee.note("Damage", "roll {}: {}", referee.dice.last, loss.text)
        return _less(train, loss.steam, loss.crew)
    referee.note("Damage", "roll 6: a critical hit")
    roll = referee.dice.die("critical hit")
    if loss := _CRITICAL.get(roll):
        referee.note("Critical", "roll {}: {}", roll, loss.text)
        return _less(train, loss.steam, loss.crew)
    if roll == 1:
        return _weapon_hit(referee, train)
    referee.note("Critical", "roll 6: a disaster")
    return _DISASTERS[referee.dice.die("disaster")](referee, train)


def _less(train: Train, steam: int = 0, crew: int = 0) -> Train:
    crews = _crews_less(train.crews, crew, train.lose_first) if crew else train.crews
    return Train(max(train.steam - steam, 0), crews, train.guns, train.lose_first, train.mishaps)


@cache
def _crews_less(crews: tuple[int, ...], losses: int, first: tuple[Post, ...]) -> tuple[int, ...]:
    """Men are lost one at a time, from the owner's choice of crew or else the largest."""
    left = dict(zip(Post, crews, strict=True))
    for _ in range(min(losses, sum(crews))):
        chosen = next((post for post in first if left[post]), None)
        left[chosen or max(left, key=left.__getitem__)] -= 1
    return tuple(left.values())


def _weapon_hit(referee: Referee, train: Train) -> Train:
    if not train.guns:
        referee.note("Critical", "roll 1: no heavy weapon is left to lose")
        return train
    guns = list(train.guns)
    guns.remove(lost := referee.dice.pick(train.guns, "which weapon"))
    referee.note("Critical", "roll 1: a heavy weapon is knocked out ({})", lost)
    return Train(train.steam, train.crews, tuple(guns), train.lose_first, train.mishaps)


def _after(train: Train, mishap: Mishap) -> Train:
    mishaps = train.mishaps if mishap in train.mishaps else (*train.mishaps, mishap)
    return Train(train.steam, train.crews, train.guns, train.lose_first, mishaps)


def _uncoupled(referee: Referee, train: Train) -> Train:
    link = referee.dice.for_detail.pick(_LINKS, "which coupling")
    referee.note("Disaster 1", "a coupling breaks {}", link)
    referee.now("Disaster 1", "the part {} stays where it is for good", link)
    return _after(train, Mishap.UNCOUPLED)


def _turret_fire(referee: Referee, train: Train) -> Train:
    if not (manned := [turret for turret, post in TURRETS.items() if train.crews[post]]):
        referee.note("Disaster 2", "no manned turret is left to catch fire")
        return train
    turret = referee.dice.pick(manned, "which turret")
    panics = referee.dice.passes(1, _ODD, "turret crew")
    effect = "odd, and its crew abandons it" if panics else "even, and its crew puts it out"
    referee.note(
        "Disaster 2", "{} turret on fire: roll {} is {}", turret, referee.dice.last, effect
    )
    if not panics:
        referee.now("Disaster 2", "it cannot fire next turn; after that, drop {}", FIRES[turret])
        return _after(train, FIRES[turret])
    crews = list(train.crews)
    crews[TURRETS[turret]] = 0
    guns = tuple(gun for gun in train.guns if gun is not turret)
    return Train(train.steam, tuple(crews), guns, train.lose_first, train.mishaps)


def _steam_leak(referee: Referee, train: Train) -> Train:
    lost = referee.dice.die("steam lost")
    referee.note("Disaster 3", "a die of steam is lost: roll {}", lost)
    return _less(train, steam=lost)


def _engineers_panic(referee: Referee, train: Train) -> Train:
    engineers, *turrets = train.crews
    gone = referee.dice.successes(engineers, _ODD, "engineers")
    referee.note("Disaster 4", "engineers desert on odd dice: {} loses {}", referee.dice.last, gone)
    crews = (engineers - gone, *turrets)
    return Train(train.steam, crews, train.guns, train.lose_first, train.mishaps)


def _engineers_quit(referee: Referee, train: Train) -> Train:
    referee.note("Disaster 5", "the engineers have had enough")
    referee.now("Disaster 5", "every move from now on takes it off the table, at full speed")
    return _after(train, Mishap.WITHDRAWING)


def _boiler_bursts(referee: Referee, train: Train) -> Train:
    roll = referee.dice.for_detail.die("derailment")
    effect = "odd, and the cars derail" if roll in _ODD else "even, and the cars stay upright"
    referee.note("Disaster 6", "the boiler bursts: roll {} is {}", roll, effect)
    wreck = _less(train, steam=train.steam)
    return _after(wreck, Mishap.DERAILED) if roll in _ODD else wreck


_DISASTERS = {
    1: _uncoupled,
    2: _turret_fire,
    3: _steam_leak,
    4: _engineers_panic,
    5: _engineers_quit,
    6: _boiler_bursts,
}
