"""One unit's fire, from measuring the range to the last thing that its hits set off."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from typing import Any

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import counted
from chinawar_minis.fire import casualties, to_hit
from chinawar_minis.fire.casualties import FireOutcome
from chinawar_minis.fire.protection import Missile, Shot
from chinawar_minis.fire.weapons import (
    ARTILLERY,
    CANNOT_MOVE,
    FIRE_RULES,
    MACHINE_GUNS,
    REACH,
    SMALL_ARMS,
    check_range,
)
from chinawar_minis.tables import house_rule
from chinawar_minis.terms import (
    GUN_CREW,
    MAX_INCHES,
    MAX_RANGING,
    MORTAR_CREW,
    VEHICLE_HITS,
    Kind,
    Weapon,
    without_inches,
)
from chinawar_minis.trains.train import Train, Turret, WithTrain
from chinawar_minis.units.names import on_roster
from chinawar_minis.units.stands import Stands
from chinawar_minis.units.unit import MAX_GUNS, Unit

_ON_TRAINS = (Weapon.TURRET, Weapon.VEHICLE_MG)
_NO_STANDS = "say how many figures are on each stand, as in 4,4,3 or 6x4"


class Fire(WithTrain[FireOutcome]):
    """Fire one unit at one target.

    STANDS is the figures on each stand or the crew at each gun: 4,4,3, or 6x4 for six of four. Left
    out, it is one weapon with a full crew, or a train's turrets as its flags describe them. For
    vehicle-mg it is the number of guns.

    --at is a kind of unit, with as much of its state as matters: infantry:9/24+heroic, gun:2,
    tank+hits2, hq, aircraft, train.

    In a saved game a unit's name stands for the weapon and stands, or for the target.
    """

    examples = (
        "rifle 4,4,3 --range 7.5 --cover",
        "hmg 2 --range 8 --at car",
        "field 3,2 --range 20 --at infantry:14/24+heroic",
        "mortar 2 --range 30 --at train --steam 7",
    )
    dice_order = "to hit, effect, saves, then the officer, a mortar's crew or the train's tables"
    usual_options = "at moving cover heroic turns-on-target"
    bare_options = "at range"

    weapon: Input[Weapon] = argument("what fires")
    stands: Input[Stands | None] = argument("figures per stand, or crew per gun", default=None)
    range: Input[Fraction] = option(
        "inches away", low=0, high=MAX_INCHES, respell=without_inches, kw_only=True
    )
    at: Input[Unit] = option("the target", default="infantry", metavar="UNIT")
    moving: bool = flag("the firer moved this turn")
    target_moving: bool = flag("the target moved this turn")
    cover: bool = flag("the target is under cover")
    turns_on_target: int = option(
        "a gun's turns at it, this one too", default=1, low=1, high=MAX_RANGING
    )
    turns_by_gun: Input[tuple[int, ...]] = option(
        "the same for each gun, where they differ", default=(), low=1, high=MAX_RANGING
    )
    heroic: bool = flag("the firer's officer leads heroically, with the first stand")
    leaderless: bool = flag("the firer has lost its officer")
    damage: int = option("the firing vehicle's hits", default=0, low=0, high=VEHICLE_HITS - 1)
    turret: Input[Turret | None] = option("the turret that fires, if only one does", default=None)
    turret_range: int | None = option(
        "a train gun's range", default=None, low=1, high=MAX_INCHES, respell=without_inches
    )
    high: bool = flag("the aircraft fired at is flying high")
    unseen: bool = flag("the firer cannot see the target")
    has_fired: bool = flag("the firer has fired already this turn")
    halted: bool = flag("the firing vehicle failed its test this turn")
    by: str | None = option("the firer's name on a game's roster", default=None)

    @classmethod
    def idle_options(cls, answers: Mapping[str, Any]) -> str:
        if answers["weapon"] in CANNOT_MOVE:
            return "moving turns-on-target"
        return "" if answers["weapon"] in ARTILLERY else "turns-on-target"

    @property
    def is_led(self) -> bool:
        return self.heroic and not self.leaderless

    def validate(self) -> None:
        self.at.require_one_gun()
        self.check_train(self.at)
        sizes = self.stands.sizes if self.stands else ()
        if self.weapon in SMALL_ARMS and not sizes and not self.by:
            raise BadInput(_NO_STANDS)
        if self.weapon not in _ON_TRAINS:
            self.refuse_train_flags(self.at, "add --at train")
        if self.high and self.at.kind is not Kind.AIRCRAFT:
            raise BadInput("--high is for a target in the air; add --at aircraft")
        if self.heroic and self.weapon not in SMALL_ARMS:
            raise BadInput("an officer adds only to rifles and carbines; leave out --heroic")
        if self.damage and self.weapon not in (Weapon.TANK, Weapon.VEHICLE_MG):
            raise BadInput("--damage is for tank or vehicle-mg; a target's is --at car+hits2")
        if self.weapon is Weapon.VEHICLE_MG and (len(sizes) > 1 or sum(sizes) > MAX_GUNS):
            raise BadInput(f"give one vehicle's machine guns as a number, {MAX_GUNS} at most")
        self._validate_artillery(sizes)

    def _validate_artillery(self, crews: tuple[int, ...]) -> None:
        if self.weapon in ARTILLERY and max(crews, default=0) > GUN_CREW:
            raise BadInput(f"a gun has a crew of {GUN_CREW} at most; write two guns as 3,3")
        if self.turret_range and self.weapon is not Weapon.TURRET:
            raise BadInput("only a turret's range is open; leave out --turret-range")
        if self.turret and self.weapon is not Weapon.TURRET:
            raise BadInput("only a train's guns are in turrets; leave out --turret")
        if self.weapon is Weapon.TURRET and self.at.kind is Kind.TRAIN and not crews:
            raise BadInput("the train flags describe the target; give the firing crews, as in 3,3")
        if self.turns_by_gun and self.weapon not in ARTILLERY:
            raise BadInput("only artillery ranges in; leave out --turns-by-gun")
        if self.turns_by_gun and self.turns_on_target > 1:
            raise BadInput("both --turns-on-target and --turns-by-gun are given; keep one")

    def thrower_of(self, purpose: str) -> str:
        return casualties.thrower_of(purpose, self.by or f"the {self.weapon}", self.at)

    def adjudicate(self, referee: Referee) -> FireOutcome:
        return casualties.suffer(referee, referee.stage(self._hits), *self._aim)

    @cached_property
    def _aim(self) -> tuple[Shot, Unit, Train]:
        missile = Missile.MACHINE_GUN if self.weapon in MACHINE_GUNS else Missile.SHELL
        shot = Shot(Missile.RIFLE if self.weapon in SMALL_ARMS else missile, self.cover, self.range)
        return shot, self.at, self.train(self.at)

    def _hits(self, referee: Referee) -> int:
        self._check_shot(referee)
        if self.turns_on_target > 1 and self.weapon not in ARTILLERY:
            referee.note(FIRE_RULES[self.weapon], "only artillery gains by keeping to one target")
        if self.target_moving and self.weapon is not Weapon.MORTAR:
            referee.note(FIRE_RULES[self.weapon], "a moving target hinders only mortars")
        if self.weapon in SMALL_ARMS:
            return self._small_arms(referee)
        if self.weapon in MACHINE_GUNS:
            return self._machine_guns(referee)
        return self._artillery(referee) if self.weapon in ARTILLERY else self._mortars(referee)

    def _check_shot(self, referee: Referee) -> None:
        rule = FIRE_RULES[self.weapon]
        referee.require(not self.has_fired, "Sequence 3", "a unit fires only once in a turn")
        referee.require(not self.unseen, rule, "the firer must be able to see its target")
        referee.require(not self.halted, "Vehicles", "a vehicle that failed its test cannot fire")
        if self.moving and self.weapon in CANNOT_MOVE:
            referee.forbid(
                rule, "a {} cannot fire in a turn that it moves", REACH[self.weapon].title
            )
        if self.at.kind is not Kind.TRAIN and self.train().finished:
            referee.forbid("Trains", "a finished train has been abandoned")
        check_range(referee, self.weapon, self.range, self.turret_range)
        if self.at.kind is Kind.AIRCRAFT:
            referee.require(not self.high, "Airplanes", "an aircraft flying high cannot be hit")
            if self.weapon not in SMALL_ARMS | MACHINE_GUNS:
                referee.forbid("Airplanes", "only small arms and machine guns fire at aircraft")
            referee.assume("the aircraft is flying low")

    def _small_arms(self, referee: Referee) -> int:
        if not self.stands:
            raise BadInput(_NO_STANDS)
        rule, figures = FIRE_RULES[self.weapon], list(self.stands.sizes)
        if self.at.kind is Kind.AIRCRAFT or (self.at.kind is Kind.TRAIN and self.range == 0):
            if self.moving or self.heroic:
                referee.note(self.at.kind.rule, "neither moving nor an officer changes this roll")
            return to_hit.roll_under(referee, self.at.kind.rule, "stand", [1] * len(figures))
        if max(figures) > 6:
            referee.warn("{} figures are taken as one stand; three of four are 3x4", max(figures))
        if self.heroic and self.leaderless:
            referee.warn("the firer has no officer to be heroic, and fires without")
        figures[0] += referee.modify("Officers", int(self.is_led), "figure on the first stand")
        if self.moving and REACH[self.weapon].is_point_blank(self.range):
            referee.note(rule, "at point-blank, moving costs nothing")
        elif self.moving:
            figures = to_hit.halved(referee, rule, figures)
        return to_hit.roll_under(referee, rule, "stand", figures)

    def _machine_guns(self, referee: Referee) -> int:
        plain = self.weapon is Weapon.HMG
        if plain:
            crews = self.stands.sizes if self.stands else [house_rule(referee, "machine gun crew")]
            dice = tuple(map(to_hit.burst_of, crews))
        else:
            each = to_hit.SHORT_BURST if self.half_wrecked else to_hit.FULL_BURST
            dice = (each,) * (self.stands.sizes[0] if self.stands else 1)
        automatic = REACH[self.weapon].is_point_blank(self.range) and to_hit.earns_automatic_hit(
            referee, plain=plain, in_the_air=self.at.kind is Kind.AIRCRAFT
        )
        return to_hit.bursts(referee, FIRE_RULES[self.weapon], dice, automatic)

    @property
    def half_wrecked(self) -> bool:
        return 2 * self.damage >= VEHICLE_HITS

    def _mortars(self, referee: Referee) -> int:
        if self.target_moving:
            referee.note("Mortars", "the target is moving")
        if self.stands and (most := max(self.stands.sizes)) > MORTAR_CREW:
            referee.warn("{} is taken as the crew of one mortar; three mortars are 3x2", most)
        need = to_hit.MORTAR_AT_MOVING if self.target_moving else to_hit.MORTAR_AT_STILL
        needs = [need] * (len(self.stands.sizes) if self.stands else 1)
        shells = to_hit.roll_under(referee, "Mortars", "mortar", needs)
        return to_hit.shell_hits(referee, shells, self.at.kind, mortar=True)

    def turns_of(self, guns: int) -> tuple[int, ...]:
        """Each gun's turns at the target, as they were given."""
        return self.turns_by_gun or (self.turns_on_target,) * guns

    def _artillery(self, referee: Referee) -> int:
        crews = self._crews(referee)
        if len(turns := self.turns_of(len(crews))) != len(crews):
            raise BadInput(
                f"give --turns-by-gun one number for each gun that fires: {len(crews)} here"
            )
        if self.moving and max(turns) > 1:
            referee.note("Artillery", "it moved, so it starts ranging in afresh")
            turns = (1,) * len(crews)
        shells = 0
        for turn, guns in groupby(zip(turns, crews, strict=True), lambda gun: gun[0]):
            bonus = to_hit.gunnery_bonus(referee, turn, self.range)
            shells += to_hit.roll_under(
                referee, "Artillery", "gun", [crew + bonus for _, crew in guns]
            )
        if not (on_roster(referee, self.by) and on_roster(referee, self.at.name)):
            then = [str(min(turn + 1, MAX_RANGING)) for turn in turns]
            alike = len(set(then)) == 1
            flag = f"--turns-on-target {then[0]}" if alike else f"--turns-by-gun {','.join(then)}"
            referee.now("Artillery", "to keep on this target next turn: {}", flag)
        if self.weapon is Weapon.TANK and self.at.kind is Kind.TRAIN:
            referee.note("Trains", "a tank's shell is one hit on a train, with no effect die")
            return shells
        return to_hit.shell_hits(referee, shells, self.at.kind)

    def _crews(self, referee: Referee) -> tuple[int, ...]:
        if self.weapon is Weapon.TURRET and self.at.kind is not Kind.TRAIN:
            return self._turret_crews(referee)
        if self.stands:
            if self.damage:
                referee.note("Vehicles", "its crew is given, so its damage changes nothing")
            return self.stands.sizes
        if self.weapon is Weapon.TANK:
            return (house_rule(referee, "damaged tank crew" if self.half_wrecked else "tank crew"),)
        return (GUN_CREW,)

    def _turret_crews(self, referee: Referee) -> tuple[int, ...]:
        """Crews that are typed are held to the train that the flags describe."""
        ready = self.train().gunners(self.turret)
        crews = self.stands.sizes if self.stands else ready
        if not ready:
            report = referee.forbid if crews else referee.refuse
            which = f"{self.turret} turret" if self.turret else "turret"
            text = "no {} can fire: it needs a gun and a crew, and misses a turn after a blaze"
            report("Trains", text, which)
        elif len(crews) > len(ready):
            text = "{} crews are given, but by --guns, --crews and --mishaps only {} can fire"
            guns = counted(len(ready), f"{self.turret or 'turret'} gun")
            referee.forbid("Trains", text, len(crews), guns)
        elif sum(crews) > sum(sorted(ready)[-len(crews) :]):
            text = "that is more gunners than the train has; leave out {} to fire with those it has"
            referee.warn(text, self.stands)
        return crews

    def summarize(self, outcome: FireOutcome) -> str:
        return casualties.summary(outcome, self.at)

    def outlook(self, odds: Odds[FireOutcome]) -> Iterator[Figure]:
        return casualties.outlook(odds, self.at, self.train(self.at))
