"""One round of melee between troops, or against the crews of guns."""

from typing import NamedTuple

from chinawar.adjudication import Referee
from chinawar_minis import casualties, contact, leadership, nerve
from chinawar_minis.clashes import GOES_BACK, MeleeOutcome
from chinawar_minis.nerve import HOLDS, Nerve
from chinawar_minis.terms import CREWED, Fate, Kind, Side
from chinawar_minis.units import Unit

# Looked up once: a member of an enum is slow to reach, and odds run `fight` thousands of times.
_ATTACKER, _DEFENDER, _STEADY = Side.ATTACKER, Side.DEFENDER, Fate.STEADY
_WIPED_OUT = Nerve(Fate.DESTROYED)
_ON_FOOT = CREWED | {Kind.INFANTRY}


class Fighter(NamedTuple):
    """One side of a melee, with the figures that it lost to desertion on the way in."""

    side: Side
    unit: Unit
    figures: int
    dice: int
    deserted: int


def fighter(referee: Referee, side: Side, unit: Unit, enemy: Unit, deserted: int = 0) -> Fighter:
    if unit.kind in CREWED:
        referee.note("Artillery", "each gun throws one die, whatever its crew")
        crews = contact.crews_of(referee, unit)
        return Fighter(side, unit, sum(crews), len(crews), deserted)
    if unit.kind is Kind.CAVALRY and enemy.kind in _ON_FOOT:
        referee.note("Cavalry", "two dice a figure against men on foot")
        return Fighter(side, unit, unit.figures, 2 * unit.figures, deserted)
    return Fighter(side, unit, unit.figures, unit.figures, deserted)


def fight(referee: Referee, attacker: Fighter, defender: Fighter) -> MeleeOutcome:
    """Both strike at once. The side that lost more tests, and then heroic officers do."""
    defender_losses = referee.stage(kills, attacker, defender.figures)
    attacker_losses = referee.stage(kills, defender, attacker.figures)
    ours = theirs = HOLDS
    if attacker_losses == attacker.figures:
        ours = _WIPED_OUT
    elif attacker_losses > defender_losses:
        left = attacker.figures - attacker_losses
        ours = referee.stage(nerve.take_test, _ATTACKER, attacker.unit, left)
    if defender_losses == defender.figures:
        theirs = _WIPED_OUT
    elif defender_losses > attacker_losses:
        left = defender.figures - defender_losses
        theirs = referee.stage(nerve.take_test, _DEFENDER, defender.unit, left)

    fallen: tuple[Side, ...] = ()
    if attacker.unit.heroic and officer_falls(referee, _ATTACKER, attacker_losses):
        fallen += (_ATTACKER,)
    if defender.unit.heroic and officer_falls(referee, _DEFENDER, defender_losses):
        fallen += (_DEFENDER,)
    if defender.unit.kind in CREWED and defender_losses and theirs is not _WIPED_OUT:
        theirs = _crew_hit(referee, defender, theirs)
    if locked := ours.fate is theirs.fate is _STEADY:
        referee.now("Sequence 2", "both stay in contact, pinned, and fight again next turn")
    return MeleeOutcome(
        attacker_losses,
        defender_losses,
        _ATTACKER if ours.fate in GOES_BACK else _DEFENDER if theirs.fate in GOES_BACK else None,
        ours.fate,
        theirs.fate,
        attacker.deserted + ours.deserted,
        defender.deserted + theirs.deserted,
        fallen,
        locked,
        inches=ours.inches or theirs.inches,
    )


def kills(referee: Referee, striker: Fighter, most: int) -> int:
    ones = referee.dice.successes(striker.dice, (1,), f"{striker.side}'s melee")
    text = "the {} throws {}, and each 1 counts: {} = {}"
    referee.note(striker.unit.kind.rule, text, striker.side, striker.dice, referee.dice.last, ones)
    return min(ones, most)


def officer_falls(referee: Referee, side: Side, losses: int) -> bool:
    return referee.stage(_officer_falls, side, losses)


def _officer_falls(referee: Referee, side: Side, losses: int) -> bool:
    return leadership.officer_falls(referee, losses, f"{side}'s officer")


def _crew_hit(referee: Referee, crew: Fighter, test: Nerve) -> Nerve:
    """What any hit costs a gun or a mortar, in melee as under fire."""
    if crew.unit.kind is Kind.GUN:
        referee.now("Artillery", "a gun that has lost crew tests every turn: see morale")
    elif crew.dice > 1:
        referee.now("Mortars", "roll for each mortar that took its first hit: 4-6 abandons it")
    elif casualties.abandons_mortar(referee):
        return Nerve(Fate.ABANDONED)
    return test
