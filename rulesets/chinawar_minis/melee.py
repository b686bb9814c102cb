"""One round of melee between troops, or against the crews of guns."""

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar_minis import casualties, contact, leadership, nerve
from chinawar_minis.clashes import GOES_BACK, MeleeOutcome
from chinawar_minis.nerve import HOLDS, Nerve
from chinawar_minis.terms import CREWED, TROOPS, Fate, Kind, Side
from chinawar_minis.units import Unit

# Looked up once: a member of an enum is slow to reach, and odds run `fight` thousands of times.
_ATTACKER, _DEFENDER, _STEADY = Side.ATTACKER, Side.DEFENDER, Fate.STEADY
_MELEES = {side: f"{side}'s melee" for side in Side}
_WIPED_OUT = Nerve(Fate.DESTROYED)
_FIGHTS_BACK = TROOPS | {Kind.GUN, Kind.MORTAR}
_ON_FOOT = CREWED | {Kind.INFANTRY}


@frozen(cache_hash=True)
class Fighter:
    """One side of a melee, with the figures that it lost to desertion on the way in."""

    side: Side
    unit: Unit
    figures: int
    dice: int
    deserted: int


Fighters = tuple[Fighter, Fighter]


def line_up(attacker: Unit, defender: Unit, ours: int = 0, theirs: int = 0) -> Fighters | None:
    """None unless both sides throw melee dice. `ours` and `theirs` have run off already."""
    if attacker.kind not in TROOPS or defender.kind not in _FIGHTS_BACK:
        return None
    striking = fighter(_ATTACKER, attacker, defender, ours)
    return striking, fighter(_DEFENDER, defender, attacker, theirs)


def fighter(side: Side, unit: Unit, enemy: Unit, deserted: int = 0) -> Fighter:
    dice = unit.figures
    if unit.kind in CREWED:
        dice = len(unit.stands) or 1
    elif unit.kind is Kind.CAVALRY and enemy.kind in _ON_FOOT:
        dice *= 2
    return Fighter(side, unit, unit.figures, dice, deserted)


def fight(referee: Referee, fighters: Fighters) -> MeleeOutcome:
    """Both strike at once. The side that lost more tests, and then heroic officers do."""
    attacker, defender = fighters
    stage = referee.dice.stage  # one call shorter than `referee.stage`
    defender_losses = stage(kills, referee, attacker, defender)
    attacker_losses = stage(kills, referee, defender, attacker)
    ours = theirs = HOLDS
    if attacker_losses == attacker.figures:
        ours = _WIPED_OUT
    elif attacker_losses > defender_losses:
        ours = stage(_losers_test, referee, attacker, attacker_losses)
    if defender_losses == defender.figures:
        theirs = _WIPED_OUT
    elif defender_losses > attacker_losses:
        theirs = stage(_losers_test, referee, defender, defender_losses)

    fallen: tuple[Side, ...] = ()
    if attacker.unit.heroic and stage(officer_falls, referee, _ATTACKER, attacker_losses):
        fallen += (_ATTACKER,)
    if defender.unit.heroic and stage(officer_falls, referee, _DEFENDER, defender_losses):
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
        ours.inches or theirs.inches,
    )


def _losers_test(referee: Referee, loser: Fighter, losses: int) -> Nerve:
    return nerve.take_test(referee, loser.side, loser.unit, loser.figures - losses)


def kills(referee: Referee, striker: Fighter, enemy: Fighter) -> int:
    losses = min(ones(referee, striker), enemy.figures)
    if enemy.unit.start and losses < enemy.figures:
        casualties.owed(referee, enemy.unit, losses)
    return losses


def ones(referee: Referee, striker: Fighter) -> int:
    if striker.unit.kind in CREWED:
        guns = len(contact.crews_of(referee, striker.unit))
        referee.note("Artillery", "one die for each gun, whatever its crew, makes {}", guns)
    elif striker.dice > striker.figures:
        referee.note("Cavalry", "two dice a figure against men on foot")
    count = referee.dice.successes(striker.dice, (1,), _MELEES[striker.side])
    referee.note(
        striker.unit.rule, "the {}'s 1s: roll {} = {}", striker.side, referee.dice.last, count
    )
    return count


def officer_falls(referee: Referee, side: Side, losses: int) -> bool:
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
