"""Sections 13.3 to 13.6: strengths, rolls and losses, in a battle or a revolt."""

from collections.abc import Mapping
from typing import NamedTuple

from chinawar.adjudication import Referee
from chinawar.tables import Bands
from chinawar.values import FrozenMap, signed
from chinawar_warlords.pieces.forces import Contingent, Force
from chinawar_warlords.rulings import GuerrillaHalving, Overkill
from chinawar_warlords.tables import CRT
from chinawar_warlords.terms import Faction, Local, Power, Role

CER: dict[Power, int] = {Faction.JAPAN: 2, Faction.KMT: 1, Faction.FENG: 1, Faction.CCP: 1}  # 3.2
JAPANS_GUERRILLA_CER = 1  # 3.2
MINOR_CER = Bands({1: +1, 3: 0, 5: -1})  # 15.2


class Side(NamedTuple):
    force: Force
    strength: int
    drm: int
    losses: dict[Power, int]
    left: Force

    @property
    def lost(self) -> int:
        return sum(self.losses.values())


class Fight(NamedTuple):
    attacker: Side
    defender: Side
    winner: Role | None

    @property
    def losses(self) -> FrozenMap[Power, int]:
        return FrozenMap(self.attacker.losses | self.defender.losses)

    def side(self, role: Role) -> Side:
        return self.attacker if role is Role.ATTACKER else self.defender


def is_guerrilla_combat(attacking: Force, defending: Force) -> bool:
    return not (attacking.regulars and defending.regulars)  # 13.1


def fight(referee: Referee, attacking: Force, defending: Force, ground: int, rated: bool) -> Fight:
    """`ground` modifies the attacker's roll. Unless `rated`, every CER is 0 (18.2)."""
    guerrilla = is_guerrilla_combat(attacking, defending)
    if guerrilla:
        referee.note("14.4", "guerrilla combat: full strengths, and no CER but Japan's")
    if not rated:
        referee.note("18.2", "every CER is 0 in this scenario")
    forces = attacking, defending
    strengths = [_strengths(referee, force, guerrilla) for force in forces]
    drms = [_cer(referee, force, guerrilla) if rated else 0 for force in forces]
    drms[0] += ground

    totals = [sum(shares.values()) for shares in strengths]
    on_defender = _fire(referee, Role.ATTACKER, attacking, totals[0], drms[0], guerrilla)
    on_attacker = _fire(referee, Role.DEFENDER, defending, totals[1], drms[1], guerrilla)
    attacker = _suffer(referee, attacking, strengths[0], drms[0], on_attacker)
    defender = _suffer(referee, defending, strengths[1], drms[1], on_defender)
    return Fight(attacker, defender, _winner(referee, attacker, defender, on_attacker, on_defender))


def _strengths(referee: Referee, force: Force, guerrilla: bool) -> dict[Power, int]:
    strengths = dict.fromkeys(force.owners, 0)
    for part in force:
        strength = part.factors
        if part.guerrilla and not guerrilla:
            strength = part.factors // 2
            if len(part.armies) > 1 and referee.ruled(GuerrillaHalving.PER_ARMY):
                strength = sum(army // 2 for army in part.armies)
            referee.note("14.4", "{} guerrilla factors fight as {}", part.factors, strength)
        strengths[part.owner] += strength
    return strengths


def _cer(referee: Referee, force: Force, guerrilla: bool) -> int:
    if guerrilla:
        cer = JAPANS_GUERRILLA_CER if Faction.JAPAN in force.regulars else 0
        return referee.modify("13.4", cer, "Japan's CER against guerrillas")
    ratings = {owner: CER.get(owner, 0) for owner in force.regulars}
    if Local.MINOR in ratings:
        cer = ratings[Local.MINOR] = referee.dice.band(1, MINOR_CER, "minor's CER")
        referee.note("15.2", "the minor rolls {} for its CER: {}", referee.dice.last, signed(cer))
    best = max(ratings, key=ratings.__getitem__)
    if best is not Local.MINOR:
        referee.modify("13.4", ratings[best], "{}'s CER", best.label)
    return ratings[best]


def _fire(
    referee: Referee, role: Role, force: Force, strength: int, drm: int, guerrilla: bool
) -> int:
    table = referee.chart(CRT)
    roll = referee.dice.die(role.value)
    percent = table.read(table.column("guerrilla" if guerrilla else "regular"), roll + drm)
    inflicted = percent_of(percent, strength)
    working = f"{roll} {signed(drm)} = {roll + drm}" if drm else roll
    text = "{} rolls {}: {}% of its own {} inflicts {}"
    referee.note("13.5", text, force.label, working, percent, strength, inflicted)
    return inflicted


def _suffer(
    referee: Referee, force: Force, strengths: dict[Power, int], drm: int, inflicted: int
) -> Side:
    losses = pro_rata(min(inflicted, force.factors), force, strengths)
    if len(losses) > 1 and inflicted:
        shares = [f"{owner.label} {loss}" for owner, loss in losses.items()]
        referee.note("13.5", "shared by strength: {}", shares)
    return Side(force, sum(strengths.values()), drm, losses, survivors(force, losses))


def _winner(
    referee: Referee, attacker: Side, defender: Side, on_attacker: int, on_defender: int
) -> Role | None:
    if gone := [side.force.label for side in (attacker, defender) if not side.left]:
        referee.note("13.6", "nothing is left of {} in this battle", gone)
    if not (attacker.left or defender.left):
        return None
    if gone and referee.ruled(Overkill.CAPPED):
        return Role.ATTACKER if attacker.left else Role.DEFENDER
    if on_attacker == on_defender:
        referee.note("13.6", "equal losses go against the attacker")
    return Role.ATTACKER if on_defender > on_attacker else Role.DEFENDER


def percent_of(percent: int, strength: int) -> int:
    """Halves round up (1.5)."""
    return (percent * strength + 50) // 100


def pro_rata(loss: int, force: Force, strengths: Mapping[Power, int]) -> dict[Power, int]:
    """Split a loss between allies by strength. An odd half falls on the stronger, or the first."""
    if len(strengths) == 1:
        return dict.fromkeys(strengths, loss)
    stronger, weaker = sorted(strengths, key=lambda owner: -strengths[owner])
    total = sum(strengths.values())
    share = (2 * loss * strengths[stronger] + total) // (2 * total)
    # Guerrillas have more factors than strength, so they bear what their ally cannot.
    present = {o: sum(part.factors for part in force if part.owner is o) for o in strengths}
    share = max(min(share, present[stronger]), loss - present[weaker])
    return {owner: share if owner is stronger else loss - share for owner in strengths}


def loss_of(part: Contingent, force: Force, loss: int) -> int:
    """What it bears of its owner's loss. The CCP's regulars fall before its guerrillas (13.5)."""
    shield = force.regulars.get(part.owner, 0) if part.guerrilla else 0
    return min(max(loss - shield, 0), part.factors)


def survivors(force: Force, losses: Mapping[Power, int]) -> Force:
    """What is left, as totals."""
    left = []
    for part in force:
        if factors := part.factors - loss_of(part, force, losses[part.owner]):
            left.append(part._replace(armies=(factors,)))
    return Force(tuple(left))
