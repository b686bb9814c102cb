"""Airplanes: where a bomb lands, and what it does there."""

from collections.abc import Iterator
from fractions import Fraction

from attrs import asdict, frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.pictures import Plot
from chinawar.values import shown
from chinawar_minis.air.attack_run import AirAttack, check_on_the_ground
from chinawar_minis.fire import casualties, to_hit
from chinawar_minis.fire.casualties import FireOutcome
from chinawar_minis.fire.protection import Missile, Shot
from chinawar_minis.tables import house_rule_if_allowed
from chinawar_minis.terms import Height, without_inches
from chinawar_minis.trains.train import Train, WithTrain
from chinawar_minis.units.unit import Unit

_MISS_BY = (1, 2, 3, 4, 6, 8)


@frozen(slots=False, kw_only=True)
class BombOutcome(FireOutcome):
    """Offsets are as the pilot sees them. There are hits only on a target that was named."""

    right: int
    over: int
    on_target: bool | None
    """None if that turns on a blast radius, and there is none to go by."""

    def within(self, inches: int | Fraction) -> bool:
        return _within(self.right, self.over, inches)


class Bomb(AirAttack[BombOutcome]):
    """Drop a bomb, and see where it lands.

    With --at, a bomb that lands near enough goes on to its effect on that target. With
    --no-stand-ins and no blast radius of your own, it gives the scatter and judges only a direct
    hit; a saved game needs the radius.
    """

    examples = ("high", "low --at infantry:12 --radius 3")
    dice_order = "left, right, over, under (two each if high, one if low), then as bomb-effect"
    usual_options = "at radius cover"
    bare_options = "at"

    height: Input[Height] = argument("how the aircraft flies")
    at: Input[Unit | None] = option("what it is aimed at", default=None, metavar="UNIT")
    radius: Input[Fraction | None] = option(
        "how near a bomb must land to do harm, in inches",
        default=None,
        low=0,
        high=20,
        respell=without_inches,
    )

    def validate(self) -> None:
        self.check_train(self.at)
        if self.at:
            self.at.require_one_gun()
        elif self.cover:
            raise BadInput("--cover needs a target; add one, as in --at infantry:12")
        self.refuse_train_flags(self.at, "add --at train")

    def thrower_of(self, purpose: str) -> str:
        return casualties.thrower_of(purpose, "the pilot", self.at)

    def adjudicate(self, referee: Referee) -> BombOutcome:
        self.check_approach(referee, self.height, self.at)
        radius = self._radius(referee)
        dice = 2 if self.height is Height.HIGH else 1
        right = -referee.stage(_drift, dice, "left", "right")
        over = referee.stage(_drift, dice, "over", "under")
        on_target: bool | None = _within(right, over, radius or 0)
        if radius is None and not on_target:
            on_target = None
        referee.show(_plot(right, over))
        others = "anything else" if self.at and on_target is not None else "anything"
        reach = "in its blast" if radius is None else f'within {shown(radius)}"'
        referee.now("Airplanes", "mark the spot; use bomb-effect on {} {}", others, reach)
        effect = FireOutcome(0, 0)
        if self.at and on_target is not None:
            bombs = int(on_target)
            effect = referee.stage(_burst, bombs, self.at, self.cover, self.train(self.at))
        fields = asdict(effect, recurse=False)
        return BombOutcome(**fields, right=right, over=over, on_target=on_target)

    def _radius(self, referee: Referee) -> int | Fraction | None:
        if self.radius is not None:
            return self.radius
        radius = house_rule_if_allowed(referee, "blast radius")
        if radius is None and self.at:
            referee.warn("only a direct hit is judged without a blast radius; give --radius")
        return radius

    def summarize(self, outcome: BombOutcome) -> str:
        across = f'{abs(outcome.right)}" {"right" if outcome.right > 0 else "left"}'
        along = f'{abs(outcome.over)}" {"over" if outcome.over > 0 else "short"}'
        offsets = ([across] if outcome.right else []) + ([along] if outcome.over else [])
        landing = f"The bomb lands {' and '.join(offsets) or 'dead on the target'}"
        if not self.at or outcome.on_target is None:
            return landing
        effect = casualties.summary(outcome, self.at) if outcome.on_target else "a miss"
        return f"{landing}: {effect}"

    def outlook(self, odds: Odds[BombOutcome]) -> Iterator[Figure]:
        judged = all(outcome.on_target is not None for outcome in odds)
        label = "The target is in the blast" if judged else "A direct hit"
        yield Figure.chance(label, odds.chance(lambda outcome: outcome.on_target))
        if self.at and judged:
            yield from casualties.outlook(odds, self.at, self.train(self.at))
            return
        spots = odds.by(lambda outcome: (outcome.right, outcome.over)).items()
        rows = {
            f'within {inches}"': sum((p for at, p in spots if _within(*at, inches)), Fraction(0))
            for inches in _MISS_BY
        }
        yield Figure("The bomb lands", rows)


class BombEffect(WithTrain[FireOutcome]):
    """Roll a bomb's effect on each unit that it has landed on."""

    examples = ("infantry:12 --cover", "tank gun:3", "train --steam 8")
    dice_order = "effect, saves, then the officer, a mortar's crew or the train's tables"
    usual_options = "cover"

    target: Input[Unit] = argument("the units under the bomb", each=True)
    cover: bool = flag("the target is under cover")

    def validate(self) -> None:
        self.target.require_one_gun()
        self.check_train(self.target)

    def thrower_of(self, purpose: str) -> str:
        return casualties.thrower_of(purpose, "the pilot", self.target)

    def adjudicate(self, referee: Referee) -> FireOutcome:
        check_on_the_ground(referee, self.target)
        if self.has_idle_train_flags(self.target):
            referee.note("Airplanes", "no effect on the {}: a train's flags", self.target.kind.noun)
        return _burst(referee, 1, self.target, self.cover, self.train(self.target))

    def summarize(self, outcome: FireOutcome) -> str:
        return f"{self.target.label}: {casualties.summary(outcome, self.target)}"

    def outlook(self, odds: Odds[FireOutcome]) -> Iterator[Figure]:
        return casualties.outlook(odds, self.target, self.train(self.target))


def _drift(referee: Referee, dice: int, one_way: str, other_way: str) -> int:
    first, second = referee.dice.total(dice, one_way), referee.dice.total(dice, other_way)
    referee.note("Airplanes", "{} {}, {} {}", one_way, first, other_way, second)
    return first - second


def _within(right: int, over: int, inches: int | Fraction) -> bool:
    return right**2 + over**2 <= inches**2


def _plot(right: int, over: int) -> Plot:
    marks = {(0, 0): "+", (right, over): "*"}
    key = {"+": "target", "*": "bomb"} if right or over else {"*": "bomb, on the target"}
    return Plot('The aircraft flies up the page; dots are 1" apart', marks, key)


def _burst(referee: Referee, bombs: int, target: Unit, cover: bool, train: Train) -> FireOutcome:
    if bombs:
        referee.note("Airplanes", "a bomb does what a shell does")
    hits = to_hit.shell_hits(referee, bombs, target.kind)
    return casualties.suffer(referee, hits, Shot(Missile.SHELL, cover), target, train)
