"""What charge, contact and melee have in common: their inputs, their outcome and its odds."""

from collections.abc import Collection, Iterator
from fractions import Fraction

from attrs import evolve, frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag
from chinawar.errors import BadInput
from chinawar.values import capitalized, counted, detail, repeated, shown
from chinawar_minis.movement.distances import Going
from chinawar_minis.terms import ARMORED, TROOPS, Fate, Kind, Side
from chinawar_minis.trains.train import Train, TrainStrength, WithTrain
from chinawar_minis.units.unit import Unit

GOES_BACK = frozenset({Fate.RETREATS, Fate.FLEES})
_OF_ONE_CREW = ("gun crew", "mortar crew", "machine gun")
_DEFENDERS_ROLLS = ("defender", *_OF_ONE_CREW, "to hit", "movement")
"""The last two are a machine gun's burst, and how far it or an HQ gets away."""


@frozen(cache_hash=True)
class Share:
    """What befell one unit, where a side has several."""

    losses: int = 0
    deserted: int = 0
    fate: Fate = Fate.STEADY
    officer_lost: bool = False


@frozen(slots=False)
class MeleeOutcome:
    attacker_losses: int = 0
    defender_losses: int = 0
    """Figures killed, a vehicle's damage, or a train's damage rolls."""
    retreats: Side | None = None
    attacker_fate: Fate = Fate.STEADY
    defender_fate: Fate = Fate.STEADY
    attacker_deserted: int = 0
    defender_deserted: int = 0
    """Figures that ran from a unit which is still there: deserters, or some guns' crews."""
    officers_lost: tuple[Side, ...] = ()
    pinned: bool = False
    """Whether the two are in contact, and the defender is held by it."""
    inches: int | Fraction | None = detail(None)
    """How far the retreat is."""
    goes_in: bool = True
    fought: bool = True
    train: TrainStrength | None = None
    train_state: Train | None = detail(None)
    attackers: tuple[Share, ...] = ()
    defenders: tuple[Share, ...] = ()
    """Where either side has several units: each one's share, in the order typed."""

    @property
    def defender_gives_way(self) -> bool:
        """Whether the defender is off its ground, one way or another."""
        return self.defender_fate is not Fate.STEADY


class Clash(WithTrain[MeleeOutcome]):
    """What the three actions share."""

    attacker: Input[Unit] = argument("the infantry or cavalry that attacks")
    defender: Input[Unit] = argument("the unit attacked")
    rough: bool = flag("whoever goes back does so in rough going")
    road: bool = flag("whoever goes back does so along a road")

    @property
    def sides(self) -> tuple[tuple[Unit, ...], tuple[Unit, ...]]:
        return (self.attacker,), (self.defender,)

    def thrower_of(self, purpose: str) -> str:
        side = Side.DEFENDER if purpose.startswith(_DEFENDERS_ROLLS) else Side.ATTACKER
        first, *others = self.sides[side is Side.DEFENDER]
        if purpose.startswith(_OF_ONE_CREW) and (others or first.stands[1:]):
            return "the next crew"
        return f"the {side}'s side" if others else first.label

    def validate(self) -> None:
        units = [unit for side in self.sides for unit in side]
        for unit in units:
            unit.require_figures()
        self.check_train(self.defender)
        self.refuse_train_flags(self.defender, "make the defender a train")
        if self.attacker.name and self.attacker.name == self.defender.name:
            raise BadInput(f"{self.attacker.name} cannot fight itself; name another unit")
        if repeated(filter(None, (unit.name for unit in units))):
            raise BadInput("a unit is named twice; keep one")

    def _in_the_going(self, referee: Referee, outcome: MeleeOutcome) -> MeleeOutcome:
        """An HQ or machine gun has allowed for the going already, in its ordinary move."""
        units = self.sides[0 if outcome.retreats is Side.ATTACKER else 1]
        kind = next((unit.kind for unit in units if unit.kind in TROOPS), units[0].kind)
        if not (outcome.inches and any(self._going)) or kind in (Kind.HQ, Kind.HMG):
            return outcome
        if kind in TROOPS and self._going.rough:
            referee.note(kind.rule, 'the retreat of {}" is halved in rough going', outcome.inches)
            return evolve(outcome, inches=Fraction(outcome.inches, 2))
        referee.note(kind.rule, "the going does not change this retreat")
        return outcome

    @property
    def _going(self) -> Going:
        return Going.of(rough=self.rough, road=self.road)

    def _check_pairing(self, referee: Referee, beside: Collection[Kind] = TROOPS) -> None:
        """`beside` is the kinds that may fight beside the attacker."""
        strays = (unit.kind for unit in self.sides[0][1:] if unit.kind not in beside)
        kind = self.attacker.kind
        kind = next(strays, kind) if kind in TROOPS else kind
        if self.defender.kind is Kind.AIRCRAFT:
            report = referee.refuse if kind in TROOPS else referee.forbid
            report("Airplanes", "an aircraft cannot be contacted")
        if kind not in TROOPS:
            referee.refuse(
                kind.rule, "the {} cannot charge; only infantry and cavalry do", kind.noun
            )

    def summarize(self, outcome: MeleeOutcome) -> str:
        parts = []
        for side, fate in zip(Side, (outcome.attacker_fate, outcome.defender_fate), strict=True):
            if fate is not Fate.STEADY and not (outcome.train and side is Side.DEFENDER):
                distance = f' {shown(outcome.inches)}"' if fate is Fate.RETREATS else ""
                parts.append(f"the {side} {fate.phrase}{distance}")
        if not outcome.fought:
            parts = parts or ["the charge goes in, and the defender stands"]
        elif outcome.train:
            parts.append(f"{counted(outcome.defender_losses, 'damage roll')}; {outcome.train}")
        elif self.defender.kind in ARMORED:
            parts.append(f"{outcome.defender_losses} damage to the {self.defender.kind}")
        elif self.defender.kind is not Kind.HQ:
            parts = parts or ["locked in melee"]
            parts.append(
                f"attacker loses {outcome.attacker_losses}, defender {outcome.defender_losses}"
            )
        parts += [f"the {side}'s officer falls" for side in outcome.officers_lost]
        return capitalized("; ".join(parts))

    def outlook(self, odds: Odds[MeleeOutcome]) -> Iterator[Figure]:
        fall = "is knocked out" if self.defender.kind in ARMORED else "gives way or falls"
        won = (
            "The train is finished" if self.defender.kind is Kind.TRAIN else f"The defender {fall}"
        )
        yield Figure.chance(won, odds.chance(lambda o: o.defender_gives_way))
        beaten = odds.chance(lambda o: o.goes_in and o.attacker_fate is not Fate.STEADY)
        chances = {
            "The attacker is beaten": beaten,
            "They end in contact": odds.chance(lambda outcome: outcome.pinned),
            "The attacker's officer falls": odds.chance(lambda o: Side.ATTACKER in o.officers_lost),
            "The defender's officer falls": odds.chance(lambda o: Side.DEFENDER in o.officers_lost),
            "Some attackers desert": odds.chance(lambda outcome: outcome.attacker_deserted),
            "Some defenders run off": odds.chance(lambda outcome: outcome.defender_deserted),
        }
        yield Figure("", {label: chance for label, chance in chances.items() if chance})
        if not any(outcome.fought for outcome in odds) or self.defender.kind is Kind.HQ:
            return
        title = "Damage" if self.defender.kind in ARMORED else "Defender's losses"
        title += " rolls" if self.defender.kind is Kind.TRAIN else ""
        if self.defender.kind not in ARMORED:
            yield Figure.average(
                "Attacker's losses, on average", odds.mean(lambda o: o.attacker_losses)
            )
        yield Figure.average(f"{title}, on average", odds.mean(lambda o: o.defender_losses))
        yield Figure.at_least(title, odds.by(lambda outcome: outcome.defender_losses))
