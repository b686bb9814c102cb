"""What each result of 16.7 does, and what the players must then do."""

from fractions import Fraction
from math import ceil

from attrs import evolve, frozen

from chinawar.adjudication import Referee
from chinawar.values import counted
from chinawar_ccw.attackers import in_fortress, needs_supply
from chinawar_ccw.battle import Battle
from chinawar_ccw.forces import Kind
from chinawar_ccw.rulings import DefectionSpendsSupply, SurrenderDestroysBase
from chinawar_ccw.tables import ATTACKER_LOSS, DEFENDER_FATE, RESULTS
from chinawar_ccw.terms import GREAT_CITY, AttackerLoss, DefenderFate, Result, Side

Factors = int | Fraction

_NAMES = {
    Result.AE: "Attacker eliminated",
    Result.HALF_AE: "Half of the attacker eliminated",
    Result.AR: "Attacker retreats",
    Result.NE: "No effect",
    Result.EX: "Exchange",
    Result.HALF_EX: "Partial exchange",
    Result.DR: "Defender retreats",
    Result.DE: "Defender eliminated",
    Result.DS: "Defender surrenders",
}
# The results whose names define them. The other four are in a sheet that an owner can replace.
_EFFECTS = {
    Result.AE: (AttackerLoss.ALL, DefenderFate.HOLDS),
    Result.AR: (AttackerLoss.NONE, DefenderFate.HOLDS),
    Result.NE: (AttackerLoss.NONE, DefenderFate.HOLDS),
    Result.DR: (AttackerLoss.NONE, DefenderFate.RETREATS),
    Result.DE: (AttackerLoss.NONE, DefenderFate.ELIMINATED),
}


@frozen
class AttackOutcome:
    attack: Factors
    defense: Factors
    ratio: str
    """The whole odds, whether or not the table has a column for them."""
    column: str
    drm: int
    aborted: bool = False
    result: Result | None = None
    attacker_loss: Factors = 0
    """The fewest factors that must go. Units have no steps, so more may."""
    defender_loss: Factors = 0
    may_advance: bool = False
    base_destroyed: bool = False
    supply_spent: bool = False

    def __str__(self) -> str:
        return f"{self.result}  {_NAMES[self.result]}" if self.result else "Aborted by a defection"


def call_off(referee: Referee, battle: Battle, declared: AttackOutcome) -> AttackOutcome:
    referee.now("16.3.4", "these units are done for the phase; others may still attack the hex")
    if needs_supply(referee, battle) and referee.ruled(DefectionSpendsSupply.NO):
        referee.now("11.4.1.D", "the supply unit is kept")
        return evolve(declared, aborted=True)
    return evolve(declared, aborted=True, supply_spent=_spend_supply(referee, battle))


def apply(
    referee: Referee, battle: Battle, declared: AttackOutcome, result: Result
) -> AttackOutcome:
    loss, fate = _effects(referee, result)
    # An intrinsic defense counts as factors only where it stands alone.
    printed = [unit.defense for unit in battle.defending.fighters] or [declared.defense]
    if fate is DefenderFate.LOSES_HALF and _takes_all(_half_up(sum(printed)), printed):
        fate = DefenderFate.ELIMINATED
    defender_loss = _defenders(referee, battle, fate, sum(printed))
    attacker_loss = _attackers(referee, battle, _size(loss, declared.attack, sum(printed)))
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
    return evolve(
        declared,
        result=result,
        attacker_loss=attacker_loss,
        defender_loss=defender_loss,
        may_advance=may_advance,
        base_destroyed=base_destroyed,
        supply_spent=_spend_supply(referee, battle),
    )


def _effects(referee: Referee, result: Result) -> tuple[AttackerLoss, DefenderFate]:
    if result in _EFFECTS:
        return _EFFECTS[result]
    key = referee.sheet(RESULTS)
    return key.read(result.value, ATTACKER_LOSS), key.read(result.value, DEFENDER_FATE)


def _half_up(factors: Factors) -> int:
    return ceil(Fraction(factors, 2))


def _size(loss: AttackerLoss, attack: Factors, defense: Factors) -> Factors:
    return {
        AttackerLoss.NONE: 0,
        AttackerLoss.HALF_DOWN: attack // 2,
        AttackerLoss.HALF_UP: _half_up(attack),
        AttackerLoss.ALL: attack,
        AttackerLoss.HALF_MATCH_DOWN: defense // 2,
        AttackerLoss.HALF_MATCH_UP: _half_up(defense),
        AttackerLoss.MATCH: defense,
    }[loss]


def _takes_all(owed: Factors, units: list[Factors]) -> bool:
    """Whether the loss cannot be met while keeping even the weakest unit."""
    return sum(units) - min(units) < owed


def _attackers(referee: Referee, battle: Battle, owed: Factors) -> Factors:
    side, units = battle.side.name, [unit.attack for unit in battle.attacking.fighters]
    if owed >= sum(units):
        referee.now("16.7", "the {} removes all of its attacking units", side)
    elif _takes_all(owed, units):
        referee.now("16.7", "the {} owes {}, which takes every attacker", side, _factors(owed))
    elif owed:
        referee.now("16.7", "the {} removes attackers worth at least {}", side, _factors(owed))
    return sum(units) if _takes_all(owed, units) else owed


def _factors(number: Factors) -> str:
    return counted(number, "factor")


def _defenders(referee: Referee, battle: Battle, fate: DefenderFate, printed: Factors) -> Factors:
    side, force = battle.side.enemy.name, battle.defending
    present = force.fighters or force.of(Kind.HQ) or battle.retreated.fighters
    if fate is DefenderFate.HOLDS:
        return 0
    if not present:
        referee.now("16.1", "the hex lies open; there is no unit to remove")
        return 0
    if battle.retreated:
        referee.now("17.3", "{} shares the defenders' fate", battle.retreated)
    if fate is DefenderFate.LOSES_HALF:
        owed = _half_up(printed)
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
    if battle.defending.of(Kind.HQ) or battle.retreated.of(Kind.HQ):
        back = "two turns from now" if battle.turn is None else f"on turn {battle.turn + 2}"
        referee.now("13.5.C", "the HQ is eliminated too, and may return {}", back)
        referee.now("14.2", "its leader is gone for good")
    if battle.defending.of(Kind.SUPPLY) and not battle.fortress:
        referee.now("12.3.A", "the supply unit, left alone beside the PLA, is destroyed")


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
    may_stay = battle.fortress and fate is DefenderFate.RETREATS and len(battle.defending) > 0
    condition = ", if they all leave" if may_stay else ""
    referee.now("16.3.7", "the {} may advance{}", battle.side.name, condition)
    if battle.side is Side.PLA and battle.fortress:
        referee.now("10.7", "the fortress is destroyed if the PLA enters")
    if battle.side is Side.PLA and (battle.city or 0) >= GREAT_CITY and not battle.captured_before:
        referee.now(
            "19.4.1",
            "advancing earns a 2-10 there, on a first capture and if a counter is free; "
            "it cannot attack in this phase",
        )
    return True


def _invert_guns(referee: Referee, battle: Battle) -> None:
    again = "the turn after next" if battle.turn is None else f"turn {battle.turn + 2}"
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
