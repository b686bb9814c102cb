"""Closing with the enemy and fighting him: the two halves alone, and both in one line."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from attrs import evolve

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag
from chinawar.errors import BadInput
from chinawar_minis import assaults, clashes, contact, melee
from chinawar_minis.clashes import MeleeOutcome
from chinawar_minis.distances import Going
from chinawar_minis.terms import TROOPS, Kind, Side
from chinawar_minis.trains import WithTrain
from chinawar_minis.units import Unit


class Clash(WithTrain[MeleeOutcome]):
    """What the three actions share."""

    attacker: Input[Unit] = argument("the infantry or cavalry that attacks")
    defender: Input[Unit] = argument("the unit attacked")
    rough: bool = flag("whoever goes back does so in rough going")
    road: bool = flag("whoever goes back does so along a road")

    def validate(self) -> None:
        self.attacker.require_figures()
        self.defender.require_figures()
        self.check_train(self.defender)
        if self.defender.kind is not Kind.TRAIN:
            self.refuse_train_flags("make the defender a train")
        if self.attacker.name and self.attacker.name == self.defender.name:
            raise BadInput(f"{self.attacker.name} cannot fight itself; name another unit")

    def _in_the_going(self, referee: Referee, outcome: MeleeOutcome) -> MeleeOutcome:
        """An HQ or machine gun has allowed for the going already, in its ordinary move."""
        kind = (self.attacker if outcome.retreats is Side.ATTACKER else self.defender).kind
        if not (outcome.inches and any(self._going)) or kind in (Kind.HQ, Kind.HMG):
            return outcome
        if kind in TROOPS and self._going.rough:
            referee.note(kind.rule, 'the retreat of {}" is halved in rough going', outcome.inches)
            return evolve(outcome, inches=Fraction(outcome.inches, 2))
        referee.note(kind.rule, "the going does not change this retreat")
        return outcome

    @property
    def _going(self) -> Going:
        return Going(self.rough and not self.road, self.road)

    def _check_pairing(self, referee: Referee) -> None:
        kind, in_the_air = self.attacker.kind, self.defender.kind is Kind.AIRCRAFT
        if in_the_air:
            report = referee.refuse if kind in TROOPS else referee.forbid
            report("Airplanes", "an aircraft cannot be contacted")
        if kind not in TROOPS:
            referee.refuse(
                kind.rule, "the {} cannot charge; only infantry and cavalry do", kind.noun
            )

    def _approach(self, referee: Referee) -> contact.Approach:
        if self.attacker.leaderless:
            referee.forbid("Officers", "a unit that has lost its commander will not charge")
        self._check_pairing(referee)
        referee.assume("the attacker's move reaches")
        return contact.approach(referee, self.attacker, self.defender, self._going)

    def _assault(self, referee: Referee, attacker: Unit, defender: Unit) -> MeleeOutcome:
        if defender.kind is Kind.HQ:
            return assaults.on_hq(referee, defender, self._going)
        if defender.kind is Kind.HMG:
            return assaults.on_machine_guns(referee, attacker, defender)
        if defender.kind is Kind.TRAIN:
            return assaults.on_train(referee, attacker, self.train(defender), defender.name)
        return assaults.on_vehicle(referee, attacker, defender)

    def summarize(self, outcome: MeleeOutcome) -> str:
        return clashes.summary(outcome, self.defender)

    def outlook(self, odds: Odds[MeleeOutcome]) -> Iterator[Figure]:
        if not isinstance(self, Melee):
            yield Figure.chance("The charge goes in", odds.chance(lambda outcome: outcome.goes_in))
        yield from clashes.outlook(odds, self.defender)


class Charge(Clash):
    """Close with the enemy and fight the melee, all in one.

    Write a unit as KIND:FIGURES, or by its stands (infantry:6x4), or by its crews (gun:3,2). Add
    +heroic, +unreliable, +leaderless or +hq where they apply, and +hits2 for a vehicle's damage. If
    anyone is to fire before the melee, use contact and then melee.
    """

    examples = (
        "cavalry:8+heroic infantry:9",
        "infantry:6x4+unreliable hmg:2",
        "infantry:3x4 tank+hits2",
    )
    dice_order = "attacker's test, defender's test, attacker, defender, the loser's test, officers"

    def adjudicate(self, referee: Referee) -> MeleeOutcome:
        (outcome, meeting), fighters = referee.stage(self._close)
        if fighters:
            outcome = melee.fight(referee, fighters)
        elif meeting:
            ours, theirs = outcome.attacker_deserted, outcome.defender_deserted
            outcome = self._assault(referee, *meeting)
            outcome = evolve(outcome, attacker_deserted=ours, defender_deserted=theirs)
        return self._in_the_going(referee, outcome) if outcome.inches else outcome

    def _close(self, referee: Referee) -> tuple[contact.Approach, melee.Fighters | None]:
        so_far, meeting = approach = self._approach(referee)
        if meeting is None:
            return approach, None
        return approach, melee.line_up(*meeting, so_far.attacker_deserted, so_far.defender_deserted)


class Contact(Clash):
    """Close with the enemy, and leave the melee until after firing.

    Units are written as for charge.
    """

    examples = ("infantry:9 infantry:7", "cavalry:6 gun:2")
    dice_order = "attacker's test, then defender's (one die for each gun or machine gun)"

    def adjudicate(self, referee: Referee) -> MeleeOutcome:
        outcome, meeting = self._approach(referee)
        if meeting:
            held = "pinned" if outcome.pinned else "not pinned, and may move off"
            referee.now("Sequence 2", "the {} is {}", meeting[1].kind.noun, held)
            words = (unit.as_typed(referee) for unit in meeting)
            referee.now("Sequence 3", "after firing: melee {} {}", *words)
        return self._in_the_going(referee, outcome)


class Melee(Clash):
    """Fight a round of melee between units that are in contact.

    Units are written as for charge.
    """

    examples = ("cavalry:6 infantry:9", "infantry:12+heroic gun:3,2", "infantry:3x4 train")
    dice_order = "attacker, defender, the loser's test, officers"

    def adjudicate(self, referee: Referee) -> MeleeOutcome:
        if fighters := self._fighters:
            outcome = melee.fight(referee, fighters)
            return self._in_the_going(referee, outcome) if outcome.inches else outcome
        self._check_pairing(referee)
        return self._assault(referee, self.attacker, self.defender)

    @cached_property
    def _fighters(self) -> melee.Fighters | None:
        return melee.line_up(self.attacker, self.defender)
