"""What each result of 16.7 costs the two sides."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from chinawar.adjudication import Referee
from chinawar.values import counted
from chinawar_ccw.battle import Battle, Factors
from chinawar_ccw.forces import Kind
from chinawar_ccw.tables import ATTACKER_LOSS, DEFENDER_FATE, RESULTS
from chinawar_ccw.terms import AttackerLoss, DefenderFate, Result, Zone, two_turns_after

# The results whose names define them. The other four are in a sheet that an owner can replace.
_EFFECTS = {
    Result.AE: (AttackerLoss.ALL, DefenderFate.HOLDS),
    Result.AR: (AttackerLoss.NONE, DefenderFate.HOLDS),
    Result.NE: (AttackerLoss.NONE, DefenderFate.HOLDS),
    Result.DR: (AttackerLoss.NONE, DefenderFate.RETREATS),
    Result.DE: (AttackerLoss.NONE, DefenderFate.ELIMINATED),
}


def effects(referee: Referee, result: Result) -> tuple[AttackerLoss, DefenderFate]:
    if result in _EFFECTS:
        return _EFFECTS[result]
    key = referee.sheet(RESULTS)
    return key.read(result.value, ATTACKER_LOSS), key.read(result.value, DEFENDER_FATE)


def half_up(factors: Factors) -> int:
    return ceil(Fraction(factors, 2))


def size(loss: AttackerLoss, attack: Factors, defense: Factors) -> Factors:
    match loss:
        case AttackerLoss.NONE:
            return 0
        case AttackerLoss.HALF_DOWN:
            return attack // 2
        case AttackerLoss.HALF_UP:
            return half_up(attack)
        case AttackerLoss.ALL:
            return attack
        case AttackerLoss.HALF_MATCH_DOWN:
            return defense // 2
        case AttackerLoss.HALF_MATCH_UP:
            return half_up(defense)
        case AttackerLoss.MATCH:
            return defense


def takes_all(owed: Factors, units: Sequence[Factors]) -> bool:
    """Whether the loss cannot be met while keeping even the weakest unit."""
    return sum(units) - min(units) < owed


def half_is_all(units: Sequence[Factors]) -> bool:
    return not any(units) or takes_all(half_up(sum(units)), units)


def of_attackers(referee: Referee, battle: Battle, owed: Factors) -> Factors:
    if not owed:
        return 0
    side, units = battle.side.name, [unit.attack for unit in battle.attacking.fighters]
    if owed >= sum(units):
        referee.now("16.7", "the {} removes all of its attacking units", side)
    elif takes_all(owed, units):
        referee.now("16.7", "the {} owes {}, which takes every attacker", side, _factors(owed))
    else:
        referee.now("16.7", "the {} removes attackers worth at least {}", side, _factors(owed))
    return sum(units) if takes_all(owed, units) else owed


def _factors(number: Factors) -> str:
    return counted(number, "factor")


def is_manned(battle: Battle) -> bool:
    """Whether the hex has a piece that a result can fall on."""
    return bool(battle.defending.fighters or battle.retreated.fighters or _has_hq(battle))


def _has_hq(battle: Battle) -> bool:
    return bool(battle.defending.of(Kind.HQ) or battle.retreated.of(Kind.HQ))


def of_defenders(referee: Referee, battle: Battle, fate: DefenderFate, printed: Factors) -> Factors:
    if fate is DefenderFate.HOLDS:
        return 0
    side, force = battle.side.enemy.name, battle.defending
    if not is_manned(battle):
        referee.now("16.1", "the hex lies open; there is no defender to remove")
        return 0
    if battle.retreated:
        referee.now("17.3", "{} shares the defenders' fate", battle.retreated)
    if fate is DefenderFate.LOSES_HALF:
        owed = half_up(printed)
        referee.now("16.7", "the {} removes defenders worth at least {}", side, _factors(owed))
        return owed
    if fate is DefenderFate.RETREATS:
        if battle.fortress:
            referee.now("10.2.C", "each KMT unit may stay in the fortress, or retreat one hex")
        else:
            referee.now("17.1", "the {} retreats one hex", side)
        return 0
    referee.now("16.7", "the {} removes {}", side, force if battle.others else "every defender")
    _lose_the_rest(referee, battle)
    return sum(unit.defense for unit in (*force, *battle.retreated))


def _lose_the_rest(referee: Referee, battle: Battle) -> None:
    """An HQ and supply go with the last unit in their hex."""
    if battle.others.fighters:
        return
    if _has_hq(battle):
        referee.now("13.5.C", "the HQ is lost, and may return on {}", two_turns_after(battle.turn))
        referee.now("14.2", "its leader is gone for good")
    if battle.defending.of(Kind.SUPPLY) and not battle.fortress:
        referee.now("12.3.A", "the supply unit, left alone beside the PLA, is destroyed")


def hqs_lost(battle: Battle) -> tuple[Zone | None, ...]:
    hqs = () if battle.others.fighters else (*battle.defending, *battle.retreated)
    return tuple(unit.command for unit in hqs if unit.kind is Kind.HQ)
