"""Rule 16.7: what a result costs each side, and what follows from it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from chinawar.adjudication import Referee
from chinawar.values import counted
from chinawar_ccw.combat.attackers import in_fortress, needs_supply
from chinawar_ccw.combat.battle import AttackOutcome, Battle, Declared, Factors
from chinawar_ccw.combat.defense import INTRINSIC
from chinawar_ccw.pieces.forces import Kind, Unit
from chinawar_ccw.rulings import DefectionSpendsSupply, SurrenderDestroysBase
from chinawar_ccw.tables import ATTACKER_LOSS, DEFENDER_FATE, RESULTS
from chinawar_ccw.terms import (
    GREAT_CITY,
    AttackerLoss,
    DefenderFate,
    Result,
    Side,
    Zone,
    two_turns_after,
)

# The results whose names define them. The other four are in a sheet that an owner can replace.
_EFFECTS = {
    Result.AE: (AttackerLoss.ALL, DefenderFate.HOLDS),
    Result.AR: (AttackerLoss.NONE, DefenderFate.HOLDS),
    Result.NE: (AttackerLoss.NONE, DefenderFate.HOLDS),
    Result.DR: (AttackerLoss.NONE, DefenderFate.RETREATS),
    Result.DE: (AttackerLoss.NONE, DefenderFate.ELIMINATED),
}


def call_off(referee: Referee, battle: Battle, declared: Declared) -> AttackOutcome:
    referee.remind("16.3.4", "these units are done for the phase; others may still attack the hex")
    if needs_supply(referee, battle) and referee.ruled(DefectionSpendsSupply.NO):
        referee.now("11.4.1.D", "the supply unit is kept")
        return AttackOutcome(*declared, aborted=True)
    spent = _spend_supply(referee, battle)
    return AttackOutcome(
        *declared, aborted=True, supply_spent=spent, ningsia_spent=spent and battle.ningsia_supply
    )


def apply(referee: Referee, battle: Battle, declared: Declared, result: Result) -> AttackOutcome:
    loss, fate = effects(referee, result)
    # An intrinsic defense counts as factors only where it stands alone.
    printed = battle.defending.defenses or (_intrinsic(battle, declared),)
    defense = sum(printed)
    if fate is DefenderFate.LOSES_HALF and half_is_all(printed):
        fate = DefenderFate.ELIMINATED
    defender_loss = of_defenders(referee, battle, fate, defense)
    attacker_loss = of_attackers(referee, battle, size(loss, declared.attack, defense))
    survivors = attacker_loss < declared.attack
    if result is Result.AR:
        _fall_back(referee, battle)
    if result is Result.NE:
        referee.now("16.7", "both sides stay where they are")
    cleared = fate in (DefenderFate.RETREATS, DefenderFate.ELIMINATED)
    base_destroyed = _base_falls(referee, battle, result, cleared)
    may_advance = cleared and survivors and _advance(referee, battle, fate)
    if survivors and battle.side is Side.PLA:
        _invert_guns(referee, battle, attacker_loss)
    spent = _spend_supply(referee, battle)
    return AttackOutcome(
        *declared,
        result=result,
        attacker_loss=attacker_loss,
        defender_loss=defender_loss,
        may_advance=may_advance,
        may_stay=_may_stay(battle, fate),
        base_destroyed=base_destroyed,
        supply_spent=spent,
        ningsia_spent=spent and battle.ningsia_supply,
        hqs_lost=hqs_lost(battle) if fate is DefenderFate.ELIMINATED else (),
        supply_lost=supply_lost(battle, fate),
    )


def _intrinsic(battle: Battle, declared: Declared) -> Factors:
    """The defense of a hex in which no unit adds any, before terrain."""
    if battle.retreated.fighters:
        return INTRINSIC if battle.side is Side.KMT else 0
    return declared.defense


def _if_it_can(battle: Battle) -> str:
    return ", or is lost if it cannot: ask `retreat` on this board" if battle.on_board else ""


def _fall_back(referee: Referee, battle: Battle) -> None:
    kmt = battle.side is Side.KMT
    inside = [kmt and in_fortress(battle, unit.hex) for unit in battle.attacking.fighters]
    if not all(inside):
        who = "units outside a fortress retreat" if any(inside) else "retreats"
        referee.now("17.1", "the {} {} one hex{}", battle.side.name, who, _if_it_can(battle))
    if any(inside):
        referee.now("10.2.C", "each attacker in a fortress may stay, or retreat one hex")


def _base_falls(referee: Referee, battle: Battle, result: Result, cleared: bool) -> bool:
    if battle.side is Side.PLA or not battle.marker:
        return False
    listed = result in (Result.DE, Result.DR, Result.EX)
    if listed or (cleared and referee.ruled(SurrenderDestroysBase.YES)):
        referee.now("9.3", "remove the marker: the whole Base Area falls; it returns next turn")
        return True
    if cleared:
        referee.now("9.3.A", "the marker survives this result")
    return False


def _may_stay(battle: Battle, fate: DefenderFate) -> bool:
    return battle.fortress and fate is DefenderFate.RETREATS and is_manned(battle)


def _advance(referee: Referee, battle: Battle, fate: DefenderFate) -> bool:
    if battle.others.fighters:
        referee.now("16.3.7", "no advance while {} holds the hex", battle.others)
        return False
    condition = ", if they all leave" if _may_stay(battle, fate) else ""
    referee.now("16.3.7", "the {} may advance{}", battle.side.name, condition)
    if battle.side is Side.PLA and battle.fortress:
        referee.now("10.7", "the fortress is destroyed if the PLA enters")
        if battle.defending.of(Kind.SUPPLY):
            referee.now("12.3.A", "so is any supply unit that is left in it")
    if battle.side is Side.PLA and (battle.city or 0) >= GREAT_CITY and not battle.captured_before:
        referee.now(
            "19.4.1",
            "advancing earns a 2-10 there, on a first capture and if a counter is free; "
            "it cannot attack in this phase",
        )
    return True


def _invert_guns(referee: Referee, battle: Battle, loss: Factors) -> None:
    units = [(unit, unit.attack) for unit in battle.attacking]
    again, doomed = two_turns_after(battle.turn), takes_the_guns(loss, units)
    guns = Counter(str(unit) for unit in battle.attacking if unit.is_gun)
    for gun, alike in guns.items():
        if doomed:
            referee.now("16.7", "the loss cannot be met without {}, so that gun is eliminated", gun)
        elif alike > 1:
            referee.now("16.6", "invert both guns; they may fire again on {}", again)
        else:
            referee.now("16.6", "invert {}; it may fire again on {}", gun, again)


def _spend_supply(referee: Referee, battle: Battle) -> bool:
    if battle.side is Side.PLA or battle.unsupplied or not needs_supply(referee, battle):
        return False
    if battle.ningsia_supply:
        referee.now("12.4.C", "remove Ningsia's supply unit for good when this phase ends")
    else:
        referee.remind("11.4.1.D", "remove the supply unit when this phase ends")
    return True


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


def takes_the_guns(owed: Factors, units: Sequence[tuple[Unit, Factors]]) -> bool:
    """Whether the loss cannot be met while keeping a gun. Each unit comes with what it counts."""
    guns = [factors for unit, factors in units if unit.is_gun]
    return bool(guns) and sum(factors for _, factors in units) - guns[0] < owed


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
            referee.now("17.1", "the {} retreats one hex{}", side, _if_it_can(battle))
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


def supply_lost(battle: Battle, fate: DefenderFate) -> int:
    """Those left with no escort beside the PLA (12.3.A). Ningsia's own never returns (12.4.C)."""
    unescorted = fate is DefenderFate.ELIMINATED or not is_manned(battle)
    if not unescorted or battle.others.fighters or battle.fortress:
        return 0
    units = (*battle.defending.of(Kind.SUPPLY), *battle.retreated.of(Kind.SUPPLY))
    return sum(not unit.is_ningsia_supply for unit in units)
