"""Melee against what does not fight back man for man: HQs, machine guns, vehicles and trains."""

from chinawar.adjudication import Referee
from chinawar.tables import Bands
from chinawar_minis import casualties, contact, distances, leadership, melee, to_hit
from chinawar_minis.clashes import MeleeOutcome
from chinawar_minis.distances import Going
from chinawar_minis.terms import Fate, Kind, Side
from chinawar_minis.train_damage import damage_train
from chinawar_minis.trains import Train
from chinawar_minis.units import Unit

_OVERRUN = Bands({1: Fate.DESTROYED, 3: Fate.CAPTURED, 5: Fate.RETREATS})


def on_hq(referee: Referee, hq: Unit, going: Going) -> MeleeOutcome:
    fate = referee.dice.band(1, _OVERRUN, "HQ overrun")
    referee.note("HQ 5", "1-2 killed, 3-4 captured, 5-6 escapes: roll {}", referee.dice.last)
    if fate is Fate.RETREATS:
        inches = distances.overland(referee, hq, going, detail=True)
        return MeleeOutcome(retreats=Side.DEFENDER, defender_fate=fate, inches=inches)
    leadership.mourn_hq(referee)
    return MeleeOutcome(defender_fate=fate)


def on_machine_guns(referee: Referee, attacker: Unit, guns: Unit) -> MeleeOutcome:
    crews = contact.crews_of(referee, guns)
    referee.note("HMG", "the crew has one last burst, even if it has fired this turn")
    automatic = to_hit.earns_automatic_hit(referee, plain=False)
    hits = to_hit.bursts(referee, "HMG", tuple(map(to_hit.burst_of, crews)), automatic)
    losses = min(hits, attacker.figures)
    falls = attacker.heroic and melee.officer_falls(referee, Side.ATTACKER, losses)
    fallen = (Side.ATTACKER,) * falls
    if losses == attacker.figures:
        return MeleeOutcome(losses, attacker_fate=Fate.DESTROYED, officers_lost=fallen)
    if attacker.start:
        casualties.owed(referee, attacker, losses)
    referee.note("HMG", "the attackers who are left wipe it out")
    return MeleeOutcome(losses, sum(crews), defender_fate=Fate.DESTROYED, officers_lost=fallen)


def on_vehicle(referee: Referee, attacker: Unit, vehicle: Unit) -> MeleeOutcome:
    if vehicle.kind is Kind.CAR:
        striker = melee.fighter(Side.ATTACKER, attacker, vehicle)
        damage = melee.ones(referee, striker) // 2
        referee.note("Vehicles", "every 2 of them do 1 damage")
    else:
        damage = referee.dice.successes(_stands(referee, attacker), (1, 2), "grenades")
        referee.note("Vehicles", "a grenade a stand, on 1-2: roll {}", referee.dice.last)
    if damage and not vehicle.stated:
        referee.assume("the {} was unhurt", vehicle.kind)
    if damage >= vehicle.figures:
        return MeleeOutcome(0, vehicle.figures, defender_fate=Fate.DESTROYED)
    casualties.owed(referee, vehicle, damage)
    referee.now("Sequence 2", "the {} is not pinned, and strikes back only by fire", vehicle.kind)
    return MeleeOutcome(0, damage)


def on_train(referee: Referee, attacker: Unit, train: Train, name: str | None) -> MeleeOutcome:
    rolls = referee.dice.successes(_stands(referee, attacker), (1,), "stands at the train")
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


def _stands(referee: Referee, unit: Unit) -> int:
    referee.assume("every stand is touching it")
    return len(unit.stands) or -(-unit.figures // leadership.stand_size(referee, unit))
