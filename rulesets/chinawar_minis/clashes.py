"""How a charge or a melee ended, and its odds as a player asks for them."""

from collections.abc import Iterator
from fractions import Fraction

from attrs import frozen

from chinawar.adjudication import Figure, Odds
from chinawar.values import capitalized, counted, detail, shown
from chinawar_minis.terms import ARMORED, Fate, Kind, Side
from chinawar_minis.trains import Train, TrainStrength
from chinawar_minis.units import Unit

GOES_BACK = frozenset({Fate.RETREATS, Fate.FLEES})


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

    @property
    def defender_gives_way(self) -> bool:
        """Whether the defender is off its ground, one way or another."""
        return self.defender_fate is not Fate.STEADY


def summary(outcome: MeleeOutcome, defender: Unit) -> str:
    parts = []
    for side, fate in zip(Side, (outcome.attacker_fate, outcome.defender_fate), strict=True):
        if fate is not Fate.STEADY and not (outcome.train and side is Side.DEFENDER):
            distance = f' {shown(outcome.inches)}"' * (fate is Fate.RETREATS)
            parts.append(f"the {side} {fate.phrase}{distance}")
    if not outcome.fought:
        parts = parts or ["the charge goes in, and the defender stands"]
    elif outcome.train:
        parts.append(f"{counted(outcome.defender_losses, 'damage roll')}; {outcome.train}")
    elif defender.kind in ARMORED:
        parts.append(f"{outcome.defender_losses} damage to the {defender.kind}")
    elif defender.kind is not Kind.HQ:
        parts = parts or ["locked in melee"]
        parts.append(
            f"attacker loses {outcome.attacker_losses}, defender {outcome.defender_losses}"
        )
    parts += [f"the {side}'s officer falls" for side in outcome.officers_lost]
    return capitalized("; ".join(parts))


def outlook(odds: Odds[MeleeOutcome], defender: Unit) -> Iterator[Figure]:
    if defender.kind is not Kind.TRAIN:
        label = "is knocked out" if defender.kind in ARMORED else "gives way or falls"
        yield Figure.chance(f"The defender {label}", odds.chance(lambda o: o.defender_gives_way))
    else:
        yield Figure.chance("The train is finished", odds.chance(lambda o: o.defender_gives_way))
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
    if not any(outcome.fought for outcome in odds) or defender.kind is Kind.HQ:
        return
    title = "Damage" if defender.kind in ARMORED else "Defender's losses"
    title += " rolls" * (defender.kind is Kind.TRAIN)
    if defender.kind not in ARMORED:
        yield Figure.average(
            "Attacker's losses, on average", odds.mean(lambda o: o.attacker_losses)
        )
    yield Figure.average(f"{title}, on average", odds.mean(lambda o: o.defender_losses))
    yield Figure.at_least(title, odds.by(lambda outcome: outcome.defender_losses))
