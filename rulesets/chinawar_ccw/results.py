"""What follows a result: retreats, the fall of a Base Area, the advance, guns and supply."""

from chinawar.adjudication import Referee
from chinawar_ccw import losses
from chinawar_ccw.attackers import in_fortress, needs_supply
from chinawar_ccw.battle import AttackOutcome, Battle, Declared, Factors
from chinawar_ccw.defense import INTRINSIC
from chinawar_ccw.forces import Kind
from chinawar_ccw.rulings import DefectionSpendsSupply, SurrenderDestroysBase
from chinawar_ccw.terms import GREAT_CITY, DefenderFate, Result, Side, two_turns_after


def call_off(referee: Referee, battle: Battle, declared: Declared) -> AttackOutcome:
    referee.now("16.3.4", "these units are done for the phase; others may still attack the hex")
    if needs_supply(referee, battle) and referee.ruled(DefectionSpendsSupply.NO):
        referee.now("11.4.1.D", "the supply unit is kept")
        return AttackOutcome(*declared, aborted=True)
    spent = _spend_supply(referee, battle)
    return AttackOutcome(
        *declared, aborted=True, supply_spent=spent, ningsia_spent=spent and battle.ningsia_supply
    )


def apply(referee: Referee, battle: Battle, declared: Declared, result: Result) -> AttackOutcome:
    loss, fate = losses.effects(referee, result)
    # An intrinsic defense counts as factors only where it stands alone.
    printed = battle.defending.defenses or (_intrinsic(battle, declared),)
    defense = sum(printed)
    if fate is DefenderFate.LOSES_HALF and losses.half_is_all(printed):
        fate = DefenderFate.ELIMINATED
    defender_loss = losses.of_defenders(referee, battle, fate, defense)
    attacker_loss = losses.of_attackers(
        referee, battle, losses.size(loss, declared.attack, defense)
    )
    survivors = attacker_loss < declared.attack
    if result is Result.AR:
        _fall_back(referee, battle)
    if result is Result.NE:
        referee.now("16.7", "both sides stay where they are")
    cleared = fate in (DefenderFate.RETREATS, DefenderFate.ELIMINATED)
    base_destroyed = _base_falls(referee, battle, result, cleared)
    may_advance = cleared and survivors and _advance(referee, battle, fate)
    if survivors and battle.side is Side.PLA:
        _invert_guns(referee, battle)
    spent = _spend_supply(referee, battle)
    return AttackOutcome(
        *declared,
        result=result,
        attacker_loss=attacker_loss,
        defender_loss=defender_loss,
        may_advance=may_advance,
        base_destroyed=base_destroyed,
        supply_spent=spent,
        ningsia_spent=spent and battle.ningsia_supply,
        hqs_lost=losses.hqs_lost(battle) if fate is DefenderFate.ELIMINATED else (),
    )


def _intrinsic(battle: Battle, declared: Declared) -> Factors:
    """The defense of a hex in which no unit adds any, before terrain."""
    if battle.retreated.fighters:
        return INTRINSIC if battle.side is Side.KMT else 0
    return declared.defense


def _fall_back(referee: Referee, battle: Battle) -> None:
    kmt = battle.side is Side.KMT
    inside = [kmt and in_fortress(battle, unit.hex) for unit in battle.attacking.fighters]
    if not all(inside):
        who = "units outside a fortress retreat" if any(inside) else "retreats"
        referee.now("17.1", "the {} {} one hex", battle.side.name, who)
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


def _advance(referee: Referee, battle: Battle, fate: DefenderFate) -> bool:
    if battle.others.fighters:
        referee.now("16.3.7", "no advance while {} holds the hex", battle.others)
        return False
    may_stay = battle.fortress and fate is DefenderFate.RETREATS and losses.is_manned(battle)
    condition = ", if they all leave" if may_stay else ""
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


def _invert_guns(referee: Referee, battle: Battle) -> None:
    again = two_turns_after(battle.turn)
    for gun in dict.fromkeys(str(unit) for unit in battle.attacking if unit.is_gun):
        referee.now("16.6", "invert {}; it may fire again on {}", gun, again)


def _spend_supply(referee: Referee, battle: Battle) -> bool:
    if battle.side is Side.PLA or battle.unsupplied or not needs_supply(referee, battle):
        return False
    if battle.ningsia_supply:
        referee.now("12.4.C", "remove Ningsia's supply unit for good when this phase ends")
    else:
        referee.now("11.4.1.D", "remove the supply unit when this phase ends")
    return True
