"""The combat procedure of 16.3, step by step."""

from fractions import Fraction

from chinawar.adjudication import Referee
from chinawar.tables import ChartReader, Heading, ratio
from chinawar.values import signed
from chinawar_ccw.combat import attackers, defense, results
from chinawar_ccw.combat.battle import AttackOutcome, Battle, Declared
from chinawar_ccw.pieces import warfare
from chinawar_ccw.pieces.limits import limit
from chinawar_ccw.rulings import LowOdds
from chinawar_ccw.tables import CRT
from chinawar_ccw.terms import Result, Side

DEFECTS_ON = 6  # 16.3.4


def fight(referee: Referee, battle: Battle) -> AttackOutcome:
    _check_declaration(referee, battle)
    kmt = battle.side is Side.KMT
    conventional = not kmt and warfare.is_conventional(referee, battle.conventional, battle.turn)
    if kmt:
        attackers.check_kmt(referee, battle)
    else:
        attackers.check_pla(referee, battle, conventional)
    attack = battle.attacking.attack
    if not attack:
        referee.refuse("16.3.2a", "none of the attackers has a combat factor")
    held_by = defense.strength(referee, battle)
    if battle.attacking.has_plain_cp or battle.defending.has_plain_cp:
        referee.assume("a CP fights at a half (write cp1 if its counter says 1)")
    table = referee.chart(CRT[battle.side])
    odds, column = _odds(referee, table, attack, held_by)
    if kmt:
        drm = attackers.leader_modifier(referee, battle)
    else:
        drm = warfare.combat_modifier(referee, conventional)

    declared = Declared(attack, held_by, odds, column.label, drm)
    if kmt and _defects(referee):
        return results.call_off(referee, battle, declared)
    return results.apply(referee, battle, declared, _roll(referee, table, column, drm))


def _check_declaration(referee: Referee, battle: Battle) -> None:
    battle.assume(referee, "adjacent")
    referee.require(not battle.was_attacked, "16.0.A", "a unit is attacked only once in a phase")
    referee.require(not battle.has_attacked, "16.0.A", "by our reading a unit attacks once a phase")
    referee.require(not battle.from_sea, "16.4.B", "units must land at a port before they attack")
    referee.require(not battle.across_lake, "16.5", "no attack may cross an all-blue hexside")
    hexes = battle.attacking.hexes
    referee.require(len(hexes) <= 6, "16.0.B", "{} hexes cannot all touch one", len(hexes))
    if (units := len(battle.attacking.fighters)) > 6 * warfare.UNCONVENTIONAL_STACK:
        conventional = warfare.has_changed(battle.conventional, battle.turn)
        _, most = limit(referee, battle.side, False, conventional)
        if most and units > 6 * most:
            referee.warn("six hexes of {} cannot hold {} attackers (16.0.B)", most, units)


def _odds(
    referee: Referee, table: ChartReader[Result], attack: int | Fraction, held_by: int | Fraction
) -> tuple[str, Heading]:
    """The whole odds, and the column that they are read in."""
    if not held_by:  # an HQ with units that retreated onto it (17.3)
        top = table.columns[-1]
        referee.note("16.3.3", "{} against 0 is above any odds: column {}", attack, top)
        return "1-0", top
    exact, odds = Fraction(attack, held_by), ratio(attack, held_by)
    column = table.column(exact)
    if table.starts_above(exact) and referee.ruled(LowOdds.REFUSE):
        referee.forbid("16.3.3", "{} is below your table's lowest column, {}", odds, column)
    if column.label == odds:
        referee.note("16.3.3", "{} against {} is {}", attack, held_by, odds)
    elif 1 not in column.low.as_integer_ratio():  # such as 3-2, between the whole odds
        referee.note("16.3.3", "{} against {} is read in column {}", attack, held_by, column)
    else:
        referee.note("16.3.3", "{} against {} is {}: column {}", attack, held_by, odds, column)
    return odds, column


def _defects(referee: Referee) -> bool:
    defects = referee.dice.passes(1, (DEFECTS_ON,), "defection")
    effect = "an officer goes over" if defects else "the attack goes in"
    referee.note("16.3.4", "defection roll {}: {}", referee.dice.last, effect)
    return defects


def _roll(referee: Referee, table: ChartReader[Result], column: Heading, drm: int) -> Result:
    roll = referee.dice.die("combat")
    row = table.row(max(roll + drm, 1))  # 20.2.C
    working = f"{roll} {signed(drm)} = {roll + drm}" if drm else roll
    if row.low <= roll + drm <= row.high:
        referee.note("16.3.6", "roll {}", working)
    else:
        referee.note("16.3.6", "roll {}, read on row {}", working, row)
    return table.read(column, row)
