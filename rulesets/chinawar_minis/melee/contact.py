"""Approach To Contact: whether the attacker closes, and whether the defender waits for him."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from attrs import evolve, frozen

from chinawar.adjudication import Figure, Odds, Referee
from chinawar.values import detail
from chinawar_minis.melee.common import GOES_BACK, Clash, MeleeOutcome
from chinawar_minis.movement import distances
from chinawar_minis.movement.distances import Going
from chinawar_minis.rulings import HqHelpsAllTests, RetreatDistance
from chinawar_minis.tables import guess
from chinawar_minis.terms import ARMORED, CREWED, TROOPS, Fate, Kind, Side, Trait
from chinawar_minis.units.hq import hq_bonus
from chinawar_minis.units.unit import Unit
from chinawar_minis.units.unreliable import DOUBLE_SIX, deserters


@frozen(slots=False)
class Nerve:
    """How a unit came out of a test."""

    fate: Fate
    deserted: int = 0
    inches: int | Fraction | None = detail(None)


HOLDS = Nerve(Fate.STEADY)


class Approach(NamedTuple):
    """The outcome so far, and the two units as they are if a melee follows."""

    outcome: MeleeOutcome
    meeting: tuple[Unit, Unit] | None = None


class Closing(Clash):
    """An action that opens with the contact tests."""

    def _check_charge(self, referee: Referee) -> None:
        if any(unit.leaderless for unit in self.sides[0]):
            referee.forbid("Officers", "a unit that has lost its commander will not charge")
        self._check_pairing(referee)
        referee.assume("the attacker's move reaches")

    def _approach(self, referee: Referee) -> Approach:
        attacker, defender = self.attacker, self.defender
        self._check_charge(referee)
        closing = referee.stage(take_test, Side.ATTACKER, attacker, attacker.figures)
        if closing.fate is not Fate.STEADY:
            return Approach(falters(referee, closing))
        waiting, staying = awaits(referee, defender, self._going)
        stands = waiting.fate is Fate.STEADY
        outcome = MeleeOutcome(
            retreats=Side.DEFENDER if waiting.fate in GOES_BACK else None,
            defender_fate=waiting.fate,
            attacker_deserted=closing.deserted,
            defender_deserted=waiting.deserted,
            pinned=stands and defender.kind not in ARMORED,
            fought=False,
            inches=waiting.inches,
        )
        return Approach(
            outcome, (less(referee, attacker, closing.deserted), staying) if stands else None
        )

    def outlook(self, odds: Odds[MeleeOutcome]) -> Iterator[Figure]:
        yield Figure.chance("The charge goes in", odds.chance(lambda outcome: outcome.goes_in))
        yield from super().outlook(odds)


class Contact(Closing):
    """Close with the enemy, and leave the melee until after firing.

    Units are written as for charge.
    """

    examples = ("infantry:9 infantry:7", "cavalry:6 gun:2")
    dice_order = "attacker's test, then defender's (one die for each gun or machine gun)"
    usual_options = "rough road"

    def adjudicate(self, referee: Referee) -> MeleeOutcome:
        outcome, meeting = self._approach(referee)
        if meeting:
            held = "pinned" if outcome.pinned else "not pinned, and may move off"
            referee.now("Sequence 2", "the {} is {}", meeting[1].kind.noun, held)
            line = " ".join(["melee", *(unit.as_typed(referee) for unit in meeting)])
            referee.now("Sequence 3", "after firing: {}", line)
        return self._in_the_going(referee, outcome)


class Test(NamedTuple):
    """Two dice against the figures: on closing to contact, and on losing a melee."""

    passed: bool
    wavers: bool
    most: int
    bonus: int

    def nerve(self, referee: Referee, deserted: int) -> Nerve:
        passed, most = self.passed, self.most - deserted
        if deserted:
            passed = most >= DOUBLE_SIX
            verdict = "passes" if passed else "fails"
            referee.note("Unreliable 2", "without them the roll {}", verdict)
        if passed:
            return Nerve(Fate.STEADY, deserted) if deserted else HOLDS
        return Nerve(Fate.RETREATS, deserted, _retreat(referee, most, self.bonus))


def roll_test(referee: Referee, side: Side, unit: Unit, figures: int) -> Test:
    helped = Trait.HQ in unit.traits and referee.ruled(HqHelpsAllTests.YES)
    bonus = hq_bonus(referee, unit) if helped else 0
    most = figures + unit.heroic - bonus
    passing, purpose = range(min(most, DOUBLE_SIX) + 1), f"{side}'s test for {most} or less"
    if unit.unreliable:  # only they must tell a double six from any other roll
        roll = referee.dice.total(2, purpose)
        passed, wavers = roll in passing, roll == DOUBLE_SIX
    else:
        passed, wavers = referee.dice.passes(2, passing, purpose), False
    text, officer = "the {} rolls {} against {}{}: {}", (" with its officer" if unit.heroic else "")
    verdict = "a double six" if wavers else "passes" if passed else "fails"
    referee.note(unit.rule, text, side, referee.dice.last, figures + unit.heroic, officer, verdict)
    return Test(passed, wavers, most, bonus)


def take_test(referee: Referee, side: Side, unit: Unit, figures: int) -> Nerve:
    test = roll_test(referee, side, unit, figures)
    deserted = deserters(referee, unit, figures) if test.wavers else 0
    return Nerve(Fate.FLEES) if deserted is None else test.nerve(referee, deserted)


def _retreat(referee: Referee, most: int, bonus: int) -> int | None:
    """How far the latest roll sends a unit back. It is a detail, and so may read `dice.last`."""
    roll = referee.dice.last.sum
    inches = roll - most if referee.ruled(RetreatDistance.EXCESS) else roll + bonus
    return inches if inches > 0 else None


def falters(referee: Referee, closing: Nerve) -> MeleeOutcome:
    flees = closing.fate is Fate.FLEES
    if not flees:
        referee.now(
            "Infantry", 'halt the attacker just short (1" is our guess); it may fire, as a mover'
        )
    return MeleeOutcome(
        retreats=Side.ATTACKER if flees else None,
        attacker_fate=Fate.FLEES if flees else Fate.STOPS_SHORT,
        attacker_deserted=closing.deserted,
        goes_in=False,
        fought=False,
    )


def less(referee: Referee, unit: Unit, deserted: int) -> Unit:
    """The unit without the stand that deserted, if one did."""
    if not deserted:
        return unit
    stands, size = sorted(unit.stands)[:-1], unit.full_stand(referee)
    known = tuple(stands) if sum(stands) == unit.figures - deserted else ()
    return evolve(unit.after(deserted), stands=known, stand_size=size)


def awaits(referee: Referee, defender: Unit, going: Going) -> tuple[Nerve, Unit]:
    """The defender's test, and what is left of it to fight."""
    if defender.kind in TROOPS:
        test = referee.stage(take_test, Side.DEFENDER, defender, defender.figures)
        return test, less(referee, defender, test.deserted)
    if defender.kind not in CREWED:
        return HOLDS, defender
    stays: Callable[[Referee, int], bool] = _mg_stays if defender.kind is Kind.HMG else _gun_stays
    crews = crews_of(referee, defender)
    if staying := tuple(crew for crew in crews if stays(referee, crew)):
        if len(staying) < len(crews):
            escapes = defender.kind is Kind.HMG
            gone = "rolled a 6 goes back a normal move" if escapes else "failed is abandoned"
            referee.now(defender.kind.rule, "each {} that {}", defender.kind.noun, gone)
        unit = evolve(defender, number=sum(staying), stands=staying)
        return Nerve(Fate.STEADY, sum(crews) - sum(staying)), unit
    if defender.kind is Kind.HMG:
        inches = distances.overland(referee, defender, going, detail=True)
        return Nerve(Fate.RETREATS, inches=inches), defender
    return Nerve(Fate.ABANDONED), defender


def crews_of(referee: Referee, unit: Unit) -> tuple[int, ...]:
    guess_for_mortar(referee, unit)
    return unit.stands or (unit.crew(referee),)


def guess_for_mortar(referee: Referee, unit: Unit) -> None:
    if unit.kind is Kind.MORTAR:
        guess(referee, "a mortar in contact", "fights as a gun")


def _gun_stays(referee: Referee, crew: int) -> bool:
    stays = referee.dice.passes(1, range(crew + 1), "gun crew's test")
    verdict = "it stays" if stays else "the gun is abandoned"
    referee.note("Artillery", "a crew of {} rolls {}: {}", crew, referee.dice.last, verdict)
    return stays


def _mg_stays(referee: Referee, crew: int) -> bool:
    stays = referee.dice.passes(1, range(6), "machine gun's test")
    verdict = "it stays" if stays else "it gets away"
    referee.note("HMG", "a machine gun needs a 6 to leave: roll {}, {}", referee.dice.last, verdict)
    return stays
