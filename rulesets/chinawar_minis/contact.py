"""Approach To Contact: whether the attacker closes, and whether the defender waits for him."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar_minis import distances, leadership, nerve
from chinawar_minis.clashes import GOES_BACK, MeleeOutcome
from chinawar_minis.distances import Going
from chinawar_minis.nerve import Nerve
from chinawar_minis.tables import guess, house_rule
from chinawar_minis.terms import ARMORED, CREWED, TROOPS, Fate, Kind, Side
from chinawar_minis.units import Unit


class Approach(NamedTuple):
    """The outcome so far, and the two units as they are if a melee follows."""

    outcome: MeleeOutcome
    meeting: tuple[Unit, Unit] | None = None


def approach(referee: Referee, attacker: Unit, defender: Unit, going: Going) -> Approach:
    closing = referee.stage(nerve.take_test, Side.ATTACKER, attacker, attacker.figures)
    if closing.fate is not Fate.STEADY:
        return Approach(_falters(referee, closing))
    waiting, staying = _awaits(referee, defender, going)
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
    return Approach(outcome, (_less(referee, attacker, closing), staying) if stands else None)


def _falters(referee: Referee, closing: Nerve) -> MeleeOutcome:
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


def _less(referee: Referee, unit: Unit, test: Nerve) -> Unit:
    """The unit without the stand that deserted, if one did."""
    if not test.deserted:
        return unit
    stands, size = sorted(unit.stands)[:-1], leadership.stand_size(referee, unit)
    known = tuple(stands) if sum(stands) == unit.figures - test.deserted else ()
    return evolve(unit.after(test.deserted), stands=known, stand_size=size)


def _awaits(referee: Referee, defender: Unit, going: Going) -> tuple[Nerve, Unit]:
    """The defender's test, and what is left of it to fight."""
    if defender.kind in TROOPS:
        test = referee.stage(nerve.take_test, Side.DEFENDER, defender, defender.figures)
        return test, _less(referee, defender, test)
    if defender.kind not in CREWED:
        return nerve.HOLDS, defender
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
    if unit.kind is Kind.MORTAR:
        guess(referee, "a mortar in contact", "fights as a gun")
    return unit.stands or (unit.left or house_rule(referee, "machine gun crew"),)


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
