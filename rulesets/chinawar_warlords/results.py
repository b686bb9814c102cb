"""What a battle leaves behind: who retreats, who holds the province, and what comes next."""

from typing import TYPE_CHECKING

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar.values import FrozenMap
from chinawar_warlords import aftermath
from chinawar_warlords.aftermath import Departures
from chinawar_warlords.combat import Fight
from chinawar_warlords.forces import Force
from chinawar_warlords.rulings import GuerrillasExpelGarrison
from chinawar_warlords.terms import Faction, Local, Power, Role

if TYPE_CHECKING:
    from chinawar_warlords.battle import Battle


@frozen(kw_only=True)
class BattleOutcome:
    winner: Role | None
    guerrilla_combat: bool
    attacker_strength: int
    defender_strength: int
    attacker_drm: int
    defender_drm: int
    attacker_losses: int
    defender_losses: int
    losses: FrozenMap[Power, int]
    attackers_left: Force
    defenders_left: Force
    retreats: FrozenMap[Power, int]
    disbands: int
    """A beaten minor warlord's surviving factors."""
    province: str | None
    controller: Power | None
    points: FrozenMap[Faction, int]


def settle(referee: Referee, battle: "Battle", fight: Fight, province: str | None) -> BattleOutcome:
    aftermath.tell_survivors(referee, fight)
    gone = _departures(referee, battle, fight)
    before = _holder(battle)
    after = _next_holder(battle, fight, before, gone)
    if after is not before:
        text = "{} now controls {}"
        referee.now("1.5", text, after.label if after else "nobody", province or "the province")
    elif before and before not in fight.losses:
        referee.note("1.5", "{} took no part, and keeps control", before.label)
    _tell_next_attack(referee, battle, fight, after)
    return BattleOutcome(
        winner=fight.winner,
        guerrilla_combat=battle.guerrilla_combat,
        attacker_strength=fight.attacker.strength,
        defender_strength=fight.defender.strength,
        attacker_drm=fight.attacker.drm,
        defender_drm=fight.defender.drm,
        attacker_losses=fight.attacker.lost,
        defender_losses=fight.defender.lost,
        losses=fight.losses,
        attackers_left=fight.attacker.left,
        defenders_left=fight.defender.left,
        retreats=gone.retreats,
        disbands=gone.disbands,
        province=province,
        controller=after,
        points=aftermath.score(referee, fight, before, after, not battle.guerrilla_combat),
    )


def _departures(referee: Referee, battle: "Battle", fight: Fight) -> Departures:
    if fight.winner is None:
        return Departures()
    loser = fight.defender if fight.winner is Role.ATTACKER else fight.attacker
    if loser.left.guerrillas:
        referee.now("14.4", "the beaten guerrillas stay where they are")
    if battle.guerrilla_combat and loser.left.regulars:
        if referee.ruled(GuerrillasExpelGarrison.NO):
            return Departures()
        referee.warn(
            "as written, 13.6 drives out a garrison that loses to guerrillas; "
            "--ruling guerrillas-expel-garrison=no lets it stay"
        )
    if battle.retreated.regulars and loser is fight.defender:
        referee.now("13.6", "{}, which retreated there, retreats again", battle.retreated.label)
    return aftermath.drive_out(referee, loser)


def _holder(battle: "Battle") -> Power | None:
    return None if battle.uncontrolled else battle.controller or battle.garrison[0]


def _next_holder(
    battle: "Battle", fight: Fight, holder: Power | None, gone: Departures
) -> Power | None:
    staying = fight.attacker.left.regulars | fight.defender.left.regulars
    for owner in (*gone.retreats, *[Local.MINOR] * bool(gone.disbands)):
        del staying[owner]
    fought = battle.attacking.regulars | battle.defending.regulars
    if holder and (holder in staying or holder not in fought):
        return holder
    if battle.then.regulars and _goes_on(fight) and not battle.guerrilla_combat:
        return None  # there is still somebody to beat
    staying = staying or battle.then.regulars
    if battle.claimant in staying:
        return battle.claimant
    return max(staying, key=staying.__getitem__, default=None)


def _goes_on(fight: Fight) -> bool:
    return fight.winner is Role.ATTACKER and bool(fight.attacker.left)


def _tell_next_attack(
    referee: Referee, battle: "Battle", fight: Fight, holder: Power | None
) -> None:
    if battle.then and _goes_on(fight):
        if not (referee.in_game and battle.named):  # the game knows which of them are left
            tell_next_battle(referee, battle, fight.attacker.left, holder)
    elif battle.then:
        referee.now("13.1", "the attack on {} does not take place", battle.then.label)


def tell_next_battle(
    referee: Referee, battle: "Battle", left: Force, holder: Power | None, forces: str = ""
) -> None:
    """It has the same ground and scenario, so that the line can be typed as it stands."""
    controller = holder if isinstance(holder, Faction) else None
    values = {"province": battle.province, "scenario": battle.scenario, "year": battle.year}
    typed = [f"--{name} {value}" for name, value in values.items() if value]
    flags = {
        "--rough": battle.rough,
        "--open": battle.open,
        "--across-mountains": battle.across_mountains,
        f"--controller {controller}": controller,
        f"--claimant {battle.claimant}": battle.claimant in left.regulars,
        "--uncontrolled": holder is None,
    }
    words = " ".join([*typed, *(flag for flag, given in flags.items() if given)])
    referee.now("13.1", "next: battle {} {}", forces or f"{left} {battle.then}", words)
