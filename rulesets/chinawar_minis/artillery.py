"""Guns of every kind: which of them fire, with what crews, and how far each has ranged in."""

from itertools import groupby
from typing import TYPE_CHECKING

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar.values import counted
from chinawar_minis import to_hit
from chinawar_minis.naming import on_roster
from chinawar_minis.tables import house_rule
from chinawar_minis.terms import GUN_CREW, MAX_RANGING, Kind, Weapon
from chinawar_minis.weapons import ARTILLERY

if TYPE_CHECKING:
    from chinawar_minis.fire import Fire


def validate(fire: "Fire", crews: tuple[int, ...]) -> None:
    if fire.weapon in ARTILLERY and max(crews, default=0) > GUN_CREW:
        raise BadInput(f"a gun has a crew of {GUN_CREW} at most; write two guns as 3,3")
    if fire.turret_range and fire.weapon is not Weapon.TURRET:
        raise BadInput("only a turret's range is open; leave out --turret-range")
    if fire.turret and fire.weapon is not Weapon.TURRET:
        raise BadInput("only a train's guns are in turrets; leave out --turret")
    if fire.weapon is Weapon.TURRET and fire.at.kind is Kind.TRAIN and not crews:
        raise BadInput("the train flags describe the target; give the firing crews, as in 3,3")
    if fire.turns_by_gun and fire.weapon not in ARTILLERY:
        raise BadInput("only artillery ranges in; leave out --turns-by-gun")
    if fire.turns_by_gun and fire.turns_on_target > 1:
        raise BadInput("both --turns-on-target and --turns-by-gun are given; keep one")


def turns_of(fire: "Fire", guns: int) -> tuple[int, ...]:
    """Each gun's turns at the target, as they were given."""
    return fire.turns_by_gun or (fire.turns_on_target,) * guns


def hits(referee: Referee, fire: "Fire") -> int:
    crews = _crews(referee, fire)
    if len(turns := turns_of(fire, len(crews))) != len(crews):
        raise BadInput(f"give --turns-by-gun one number for each gun that fires: {len(crews)} here")
    if fire.moving and max(turns) > 1:
        referee.note("Artillery", "it moved, so it starts ranging in afresh")
        turns = (1,) * len(crews)
    shells = 0
    for turn, guns in groupby(zip(turns, crews, strict=True), lambda gun: gun[0]):
        bonus = to_hit.gunnery_bonus(referee, turn, fire.range)
        shells += to_hit.roll_under(referee, "Artillery", "gun", [crew + bonus for _, crew in guns])
    if not (on_roster(referee, fire.by) and on_roster(referee, fire.at.name)):
        then = [str(min(turn + 1, MAX_RANGING)) for turn in turns]
        alike = len(set(then)) == 1
        flag = f"--turns-on-target {then[0]}" if alike else f"--turns-by-gun {','.join(then)}"
        referee.now("Artillery", "to keep on this target next turn: {}", flag)
    if fire.weapon is Weapon.TANK and fire.at.kind is Kind.TRAIN:
        referee.note("Trains", "a tank's shell is one hit on a train, with no effect die")
        return shells
    return to_hit.shell_hits(referee, shells, fire.at.kind)


def _crews(referee: Referee, fire: "Fire") -> tuple[int, ...]:
    if fire.weapon is Weapon.TURRET and fire.at.kind is not Kind.TRAIN:
        return _turret_crews(referee, fire)
    if fire.stands:
        if fire.damage:
            referee.note("Vehicles", "its crew is given, so its damage changes nothing")
        return fire.stands.sizes
    if fire.weapon is Weapon.TANK:
        return (house_rule(referee, "damaged tank crew" if fire.half_wrecked else "tank crew"),)
    return (GUN_CREW,)


def _turret_crews(referee: Referee, fire: "Fire") -> tuple[int, ...]:
    """Crews that are typed are held to the train that the flags describe."""
    ready = fire.train().gunners(fire.turret)
    crews = fire.stands.sizes if fire.stands else ready
    if not ready:
        report = referee.forbid if crews else referee.refuse
        which = f"{fire.turret} turret" if fire.turret else "turret"
        report("Trains", "no {} has a gun, a crew and no fire to put out", which)
    elif len(crews) > len(ready):
        text = "{} crews are given, but by --guns, --crews and --mishaps only {} can fire"
        guns = counted(len(ready), f"{fire.turret or 'turret'} gun")
        referee.forbid("Trains", text, len(crews), guns)
    elif sum(crews) > sum(sorted(ready)[-len(crews) :]):
        text = "that is more gunners than the train has; leave out {} to fire with those it has"
        referee.warn(text, fire.stands)
    return crews
