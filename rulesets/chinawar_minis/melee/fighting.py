"""One round of melee: man for man, or against an HQ, machine guns, a vehicle or a train."""

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar.tables import Bands
from chinawar_minis.fire import casualties, to_hit
from chinawar_minis.melee import contact
from chinawar_minis.melee.common import GOES_BACK, MeleeOutcome
from chinawar_minis.melee.contact import HOLDS, Nerve
from chinawar_minis.movement.distances import Going, overland
from chinawar_minis.terms import CREWED, TROOPS, Fate, Kind, Side
from chinawar_minis.trains.train import Train
from chinawar_minis.trains.train_damage import damage_train
from chinawar_minis.units.hq import mourn_hq
from chinawar_minis.units.officers import officer_falls
from chinawar_minis.units.unit import Unit

# Looked up once: a member of an enum is slow to reach, and odds run `fight` thousands of times.
_ATTACKER, _DEFENDER, _STEADY = Side.ATTACKER, Side.DEFENDER, Fate.STEADY
_MELEES = {side: f"{side}'s melee" for side in Side}
_WIPED_OUT = Nerve(Fate.DESTROYED)
FIGHTS_BACK = TROOPS | {Kind.GUN, Kind.MORTAR}
ON_FOOT = CREWED | {Kind.INFANTRY}
_OVERRUN = Bands({1: Fate.DESTROYED, 3: Fate.CAPTURED, 5: Fate.RETREATS})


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
    if attacker.kind not in TROOPS or defender.kind not in FIGHTS_BACK:
        return None
    striking = _fighter(_ATTACKER, attacker, defender, ours)
    return striking, _fighter(_DEFENDER, defender, attacker, theirs)


def _fighter(side: Side, unit: Unit, enemy: Unit, deserted: int = 0) -> Fighter:
    return Fighter(side, unit, unit.figures, dice_of(unit, enemy.kind in ON_FOOT), deserted)


def dice_of(unit: Unit, against_foot: bool) -> int:
    """A die for each gun or figure, but two for a horseman against men on foot."""
    if unit.kind in CREWED:
        return len(unit.stands) or 1
    return unit.figures * (2 if against_foot and unit.kind is Kind.CAVALRY else 1)


def fight(referee: Referee, fighters: Fighters) -> MeleeOutcome:
    """Both strike at once. The side that lost more tests, and then heroic officers do."""
    attacker, defender = fighters
    stage = referee.dice.stage  # one call shorter than `referee.stage`
    defender_losses = stage(_kills, referee, attacker, defender)
    attacker_losses = stage(_kills, referee, defender, attacker)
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
    if attacker.unit.heroic and stage(_officer_falls, referee, attacker, attacker_losses):
        fallen += (_ATTACKER,)
    if defender.unit.heroic and stage(_officer_falls, referee, defender, defender_losses):
        fallen += (_DEFENDER,)
    if fallen and attacker_losses != defender_losses:
        referee.note("Officers", "by our reading, he falls only after the loser's test")
    if defender.unit.kind in CREWED and defender_losses and theirs is not _WIPED_OUT:
        theirs = crew_hit(referee, defender.unit, theirs)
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
    return contact.take_test(referee, loser.side, loser.unit, loser.figures - losses)


def _kills(referee: Referee, striker: Fighter, enemy: Fighter) -> int:
    losses = min(_ones(referee, striker), enemy.figures)
    if enemy.unit.start and losses < enemy.figures:
        casualties.owed(referee, enemy.unit, losses)
    return losses


def _ones(referee: Referee, striker: Fighter) -> int:
    if striker.unit.kind in CREWED:
        contact.guess_for_mortar(referee, striker.unit)
        referee.note("Artillery", "one die for each gun, whatever its crew, makes {}", striker.dice)
    elif striker.dice > striker.figures:
        referee.note("Cavalry", "two dice a figure against men on foot")
    count = referee.dice.successes(striker.dice, (1,), _MELEES[striker.side])
    referee.note(
        striker.unit.rule, "the {}'s 1s: roll {} = {}", striker.side, referee.dice.last, count
    )
    return count


def _officer_falls(referee: Referee, fighter: Fighter, losses: int) -> bool:
    return officer_falls(referee, losses, fighter.figures - losses, f"{fighter.side}'s officer")


def crew_hit(referee: Referee, crew: Unit, test: Nerve) -> Nerve:
    """What any hit costs a gun or a mortar, in melee as under fire."""
    if crew.kind is Kind.GUN:
        referee.now("Artillery", "a gun that has lost crew tests every turn: see morale")
    elif len(crew.stands) > 1:
        referee.now("Mortars", "roll for each mortar that took its first hit: 4-6 abandons it")
    elif casualties.abandons_mortar(referee):
        return Nerve(Fate.ABANDONED)
    return test


def assault(
    referee: Referee, attacker: Unit, defender: Unit, train: Train, going: Going
) -> MeleeOutcome:
    """Against what does not fight back man for man. `train` matters only if that is attacked."""
    if defender.kind is Kind.HQ:
        return _on_hq(referee, defender, going)
    if defender.kind is Kind.HMG:
        return _on_machine_guns(referee, attacker, defender)
    if defender.kind is Kind.TRAIN:
        return _on_train(referee, attacker, train, defender.name)
    return _on_vehicle(referee, attacker, defender)


def _on_hq(referee: Referee, hq: Unit, going: Going) -> MeleeOutcome:
    fate = referee.dice.band(1, _OVERRUN, "HQ overrun")
    referee.note("HQ 5", "1-2 killed, 3-4 captured, 5-6 escapes: roll {}", referee.dice.last)
    if fate is Fate.RETREATS:
        inches = overland(referee, hq, going, detail=True)
        return MeleeOutcome(retreats=Side.DEFENDER, defender_fate=fate, inches=inches)
    mourn_hq(referee, hq)
    return MeleeOutcome(defender_fate=fate)


def _on_machine_guns(referee: Referee, attacker: Unit, guns: Unit) -> MeleeOutcome:
    crews = contact.crews_of(referee, guns)
    referee.note("HMG", "the crew has one last burst, even if it has fired this turn")
    automatic = to_hit.earns_automatic_hit(referee, plain=False)
    hits = to_hit.bursts(referee, "HMG", tuple(map(to_hit.burst_of, crews)), automatic)
    losses = min(hits, attacker.figures)
    falls = attacker.heroic and _officer_falls(referee, _fighter(_ATTACKER, attacker, guns), losses)
    fallen = (Side.ATTACKER,) if falls else ()
    if losses == attacker.figures:
        return MeleeOutcome(losses, attacker_fate=Fate.DESTROYED, officers_lost=fallen)
    if attacker.start:
        casualties.owed(referee, attacker, losses)
    referee.note("HMG", "the attackers who are left wipe it out")
    return MeleeOutcome(losses, sum(crews), defender_fate=Fate.DESTROYED, officers_lost=fallen)


def _on_vehicle(referee: Referee, attacker: Unit, vehicle: Unit) -> MeleeOutcome:
    if vehicle.kind is Kind.CAR:
        striker = _fighter(Side.ATTACKER, attacker, vehicle)
        damage = _ones(referee, striker) // 2
        referee.note("Vehicles", "every 2 of them do 1 damage")
    else:
        damage = referee.dice.successes(stands_of(referee, attacker), (1, 2), "grenades")
        referee.note("Vehicles", "a grenade a stand, on 1-2: roll {}", referee.dice.last)
    if damage and not vehicle.stated:
        referee.assume("the {} was unhurt", vehicle.kind)
    if damage >= vehicle.figures:
        return MeleeOutcome(0, vehicle.figures, defender_fate=Fate.DESTROYED)
    casualties.owed(referee, vehicle, damage)
    referee.now("Sequence 2", "the {} is not pinned, and strikes back only by fire", vehicle.kind)
    return MeleeOutcome(0, damage)


def _on_train(referee: Referee, attacker: Unit, train: Train, name: str | None) -> MeleeOutcome:
    rolls = referee.dice.successes(stands_of(referee, attacker), (1,), "stands at the train")
    referee.note("Trains", "a die a stand, and each 1 is a damage roll: {}", referee.dice.last)
    after = damage_train(referee, rolls, train, name)
    if not after.finished:
        referee.now("Sequence 2", "the train is not pinned, and strikes back only by fire")
    return MeleeOutcome(
        defender_losses=rolls,
        defender_fate=Fate.DESTROYED if after.finished else Fate.STEADY,
        train=after.strength,
        train_state=after.train_state,
    )


def stands_of(referee: Referee, unit: Unit) -> int:
    referee.assume("every stand is touching it")
    return len(unit.stands) or -(-unit.figures // unit.full_stand(referee))
