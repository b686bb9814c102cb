"""What the variant adds to an assault: naval gunfire (15.3) and extra loss points (13.0)."""

from typing import TYPE_CHECKING

from chinawar.adjudication import Referee
from chinawar_invasion.rulings import BonusLp, GunfireHex
from chinawar_invasion.terms import Army, Side

if TYPE_CHECKING:
    from chinawar_invasion.combat import Assault

GUNFIRE_SHIFT = 1
EXTRA_LP = 1


def gunfire(referee: Referee, assault: "Assault") -> int:
    """The columns shifted, to the right if positive: one at most, however many US units."""
    attacking, defending = Army.US in assault.attackers, assault.against is Army.US
    if not (assault.coastal or assault.amphibious):
        if attacking or defending:
            referee.assume("not a coastal hex")
        return 0
    if assault.fleet_razed:
        referee.note("15.3", "no gunfire: the Fleet razed a city this turn")
        return 0
    if not (attacking or defending):
        _explain_silence(referee, assault)
        return 0
    inland = attacking and not (assault.amphibious or assault.from_coast)
    if inland and referee.ruled(GunfireHex.BOTH):
        referee.note("15.3", "no gunfire unless the US units are on the coast (--from-coast)")
        return 0
    referee.assume("the Fleet razed no city this turn")
    referee.note("15.3", "naval gunfire: one column {}", "right" if attacking else "left")
    return GUNFIRE_SHIFT if attacking else -GUNFIRE_SHIFT


def _explain_silence(referee: Referee, assault: "Assault") -> None:
    """A UN army that was not named may yet be the US, and then the column is wrong."""
    if Army.KMT in assault.attackers or assault.against is Army.KMT:
        referee.note("15.3", "no gunfire: the Fleet supports only US units")
    elif assault.side is Side.CCF:
        referee.warn("no gunfire was counted; if US units defend, add --against us (15.3)")
    elif assault.side is Side.UN:
        referee.warn("no gunfire was counted; if US units attack, add --by us (15.3)")
    else:
        referee.warn("no gunfire was counted; if US units fight, add --by us or --against us")


def extra_loss(referee: Referee, assault: "Assault") -> int:
    """The loss points added to the defender's result, even to a result of none."""
    extra = 0
    if assault.marines and assault.amphibious:
        extra += referee.modify("13.0", _bonus(referee, assault), "LP for Marines landing")
    elif assault.marines:
        referee.note("13.0", "Marines add a loss point only in the landing itself")
    if assault.airborne and (assault.amphibious or assault.infiltration):
        referee.warn(
            "paratroops that dropped this turn can join only a Prepared Assault, so these are "
            "taken not to have dropped, and add no loss point (10.0)"
        )
    elif assault.airborne:
        extra += referee.modify("13.0", EXTRA_LP, "LP for paratroops on the turn of their drop")
    if assault.tanks:
        extra += referee.modify("13.0", _bonus(referee, assault), "LP for tanks attacking")
    return extra


def _bonus(referee: Referee, assault: "Assault") -> int:
    if referee.ruled(BonusLp.PER_BATTLE):
        if assault.bonus_units > 1:
            referee.note("13.0", "the extra LP counts once, however many attack (bonus-lp)")
        return EXTRA_LP
    if assault.bonus_units == 1:
        referee.assume("one such unit (--bonus-units)")
    return EXTRA_LP * assault.bonus_units
