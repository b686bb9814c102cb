"""HQ Stands, Officers and Unreliable Troops: what leaders, or the lack of them, do to a roll."""

from chinawar.adjudication import Referee
from chinawar_minis.rulings import UnreliableTwelve
from chinawar_minis.tables import house_rule
from chinawar_minis.terms import Kind, Trait
from chinawar_minis.units import Unit

DOUBLE_SIX = 12
HQ_LOST = 5
HQ_NEAR = {Kind.INFANTRY: -2, Kind.CAVALRY: -1}


def hq_bonus(referee: Referee, unit: Unit) -> int:
    bonus = HQ_NEAR.get(unit.kind, 0) if Trait.HQ in unit.traits else 0
    return referee.modify("HQ 2", bonus, 'to the roll: the HQ is within 6"')


def hq_penalty(referee: Referee, unit: Unit) -> int:
    penalty = HQ_LOST if Trait.HQ_LOST in unit.traits else 0
    return referee.modify("HQ 1", penalty, "to the roll: the HQ is lost")


def mourn_hq(referee: Referee) -> None:
    referee.now("HQ 1", "its units add 5 to their movement rolls from now on: --hq-lost")


def officer_falls(referee: Referee, losses: int, purpose: str) -> bool:
    """A heroic officer's risk. One loss is no risk, and a 6 always saves him."""
    if losses < 2:
        return False
    needs = min(losses, 6)
    if referee.dice.passes(1, range(needs, 7), purpose):
        referee.note("Officers", "the {} needs {}+: roll {}", purpose, needs, referee.dice.last)
        return False
    referee.note("Officers", "the {} needs {}+: roll {}, killed", purpose, needs, referee.dice.last)
    referee.now("Officers", "the {} is dead: his unit is +leaderless, and may not attack", purpose)
    return True


def stand_size(referee: Referee, unit: Unit) -> int:
    return (
        unit.stand_size or max(unit.stands, default=0) or house_rule(referee, "figures per stand")
    )


def deserters(referee: Referee, unit: Unit, figures: int) -> int | None:
    """What a double six costs unreliable troops: a stand's figures, or None if they all flee."""
    counted = figures + unit.heroic
    if unit.leaderless:
        referee.note("Unreliable", "a double six, and no commander: they flee")
        return None
    if counted < DOUBLE_SIX or (counted == DOUBLE_SIX and referee.ruled(UnreliableTwelve.FLEES)):
        referee.note("Unreliable 1", "a double six against {} figures: they flee", counted)
        return None
    stand = stand_size(referee, unit)
    referee.note("Unreliable 2", "a double six against {} figures: {} desert", counted, stand)
    if stand >= figures:
        return None
    referee.now("Unreliable 2", "remove a full stand, of {} figures", stand)
    return stand
