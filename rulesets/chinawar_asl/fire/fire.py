"""Any army's attack on the Infantry Fire Table (A7). Red Chinese never Cower (18.3)."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction

from attrs import evolve, frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, argument, flag, option
from chinawar.errors import BadInput, located
from chinawar.values import counted, detail
from chinawar_asl.base_game import borrowed, inferred, unverified
from chinawar_asl.fire import machine_guns
from chinawar_asl.fire.firers import Firer
from chinawar_asl.fire.machine_guns import Fate, Manned
from chinawar_asl.fire.modifiers import COVERS, FFMO, TEM, Cover, with_amounts
from chinawar_asl.morale.heat_of_battle import Circumstances
from chinawar_asl.morale.stack_check import AtStack
from chinawar_asl.morale.stack_effects import (
    MOST_IN_DETAIL,
    Harm,
    Pieces,
    fates,
    harm_figures,
    strike,
)
from chinawar_asl.rolls import Modified, Modifier, Rolled, add_up, check_length
from chinawar_asl.tables import IFT, Effect, FireResult
from chinawar_asl.terms import Army, Leader, Nation
from chinawar_asl.units.armies import (
    candidates,
    check_if_commissar,
    check_leader,
    checked_unit,
    identify,
)
from chinawar_asl.units.conditions import Piece
from chinawar_asl.units.counters import Kind, UnitType
from chinawar_asl.units.stacks import Stack

_NO_EFFECT = FireResult(Effect.NONE)
_SHOT = re.compile(r"((?:\d+x)?\d{1,3}(?:\.5|½)?)?([+-]\d)")


@frozen
class FireOutcome:
    firepower: Fraction
    column: str | None
    """None if Cowering took the attack off the table."""
    drm: int
    cowered: bool
    result: FireResult
    guns: tuple[Fate, ...] = ()
    """What befell each machine gun that was named, in the order typed."""
    harm: Harm | None = None
    """None if no target was named."""
    targets: Pieces = ()
    """What each target becomes, in the order typed. None if nothing is left."""

    def __str__(self) -> str:
        result = "No effect" if self.result == _NO_EFFECT else str(self.result)
        return result + (", after Cowering" if self.cowered else "")


@frozen
class _LargeStackOutcome(FireOutcome):
    targets: Pieces = detail(())


class Fire(Modified[FireOutcome], AtStack[FireOutcome]):
    """Resolve a shot on the IFT and, with --at, all that it does to its targets.

    List the firers: counters (2x337), machine guns (LMG), or bare firepower (8, or 4/10 with its
    range). A leader among them directs, 8+2 is a shot at +2, and 337+pinned is halved alone.
    """

    examples = (
        "gmd 2x337 --range 2 --drm +2:building",
        "japanese 447 LMG --at gmd:337,8-1 --elr 2",
        "red 337 4/10 --range 5",
        "gmd 8",
    )
    dice_order = "two, the colored first; any Random Selection; then each check, leaders first"
    usual_options = "at elr range leader drm advancing pinned vs-concealed"
    bare_options = "drm"

    army: Input[Army] = argument("who fires")
    firers: Input[tuple[Firer, ...]] = argument("the units and weapons that fire")
    at: Input[Stack | None] = option(
        "the targets, as in japanese:447,9-1 or gmd:337+broken", default=None, metavar="ARMY:UNITS"
    )
    range: int | None = option("hexes to the target", default=None, low=0, high=99)
    leader: Input[Leader | None] = option("the leader who directs the fire", default=None)
    terrain: Input[Cover | None] = option(
        "the target's terrain, as in stone or jungle", default=None
    )
    tem: int = option("its terrain's modifier, in place of --terrain", default=0, low=-2, high=9)
    drm: Input[tuple[Modifier, ...]] = option(
        "further modifiers: FFMO, FFNAM, a terrain, or an amount and its reason",
        default=(),
        metavar="+1:WHY,...",
        respell=with_amounts,
        kw_only=True,
    )
    advancing: bool = flag("it is Advancing Fire")
    pinned: bool = flag("the firers are pinned")
    vs_concealed: bool = flag("the target is concealed")
    inexperienced: bool = flag("some firer given as bare firepower is Inexperienced")
    fanatic: bool = flag("all firers are Fanatic")
    berserk: bool = flag("all firers are berserk")
    mixed: bool = flag("Red Chinese fire together with allies who can Cower")
    crewed: bool = flag("a crew, and no squad, mans the Japanese MMG or HMG")

    def thrower_of(self, purpose: str) -> str:
        return "the firer" if purpose.startswith("IFT") or purpose.endswith("MG") else "its owner"

    @classmethod
    def in_longhand(cls, words: list[str], warn: Callable[[str], object]) -> list[str]:
        pieces = [piece for word in words for piece in _unstacked(word)]
        is_alone = sum(bool(re.match(r"(?i)\d|hero|[lmh]mg", piece)) for piece in pieces) == 1
        written = []
        for piece in pieces:
            shot = _SHOT.fullmatch(piece)
            if guns := re.fullmatch(r"(?i)([1-9]) ?x([lmh]mg.*)", piece):
                written += [guns[2]] * int(guns[1])
            elif re.match(r"(?i)(?![lmh]mg)[a-z]+:.", piece) and written[-1:] != ["at"]:
                written.append(f"--at={piece}")
            elif (
                piece in list(Leader) and not is_alone and written[-1:] not in (["at"], ["leader"])
            ):
                leader = f"--leader={piece}"  # a second of the same kind must not pass for him
                written.append(f"{leader} again" if leader in written else leader)
            elif shot:
                written += [*filter(None, [shot[1]]), f"--drm={shot[2]}"]
                if piece in list(Leader):
                    warn(f"{piece} is read as a shot of {shot[1]} at {shot[2]}, not as a leader")
            else:
                written.append(piece)
        return written

    def validate(self) -> None:
        super().validate()
        check_length("FIRERS", self.firers)
        if not self.firers:
            raise BadInput("nobody is firing; list the firers, as in 2x337")
        if self.mixed and self.army is not Army.RED:
            raise BadInput(
                f"--mixed is for Red Chinese; the {self.army.label} can Cower without it"
            )
        check_leader(self.army, self.leader)
        if self.at:
            with located("--at"):
                self._check_targets(self.at)
        elif self.elr is not None:
            raise BadInput("--elr is the targets'; name them with --at")
        if self.inexperienced and self.army is Army.RED and not self.mixed:
            raise BadInput("Red Chinese are never Inexperienced; for their allies, add --mixed")
        for firer in self.firers:
            if (unit := self._unit(firer)) and unit.is_leader:
                raise BadInput(f"a leader has no firepower; write --leader {unit.counter}")
        if self.terrain and self.tem:
            raise BadInput("--terrain and --tem say the same thing; keep one")
        if self.terrain and TEM[self.terrain] in self.drm:
            raise BadInput(f"{self.terrain} is in both --terrain and --drm; keep one")

    def _unit(self, firer: Firer) -> UnitType | None:
        """Units with the same factors fire alike, save that a Conscript may be among them."""
        if firer.lot is None:
            return None
        found = candidates(self.army, firer.lot.counter)
        if self.army is Army.JAPANESE and found:
            return found[0]
        return identify(self.army, firer.lot.counter)

    def _check_targets(self, at: Stack) -> None:
        try:
            at.pieces()
        except BadInput as error:
            with suppress(BadInput):  # a game may have taken the wrong side to be firing
                evolve(at, army=self.army).pieces()
                error = BadInput(f"{error}. If the {at.army} side fires, type: fire {at.army} ...")
            raise error from None

    def adjudicate(self, referee: Referee) -> FireOutcome:
        typed, about = referee.stage(self._aim)
        shot = referee.stage(self._shoot)
        if not typed:
            _explain(referee, shot.result)
            return shot
        targets, harm = referee.stage(strike, typed, shot.result, about)
        kind = FireOutcome if len(typed) <= MOST_IN_DETAIL else _LargeStackOutcome
        fields = shot.firepower, shot.column, shot.drm, shot.cowered, shot.result, shot.guns
        return kind(*fields, harm, targets)

    def _aim(self, referee: Referee) -> tuple[tuple[Piece, ...], Circumstances]:
        check_if_commissar(referee, self.army, self.leader)
        typed = self.at.checked_pieces(referee) if self.at else ()
        if self.at and self.at.army is self.army is not Army.OTHER:
            referee.warn("the targets are of the firer's own army")
        return typed, self.circumstances(Nation(self.army))

    def _shoot(self, referee: Referee) -> FireOutcome:
        firepower, table = self._firepower(referee), referee.chart(IFT)
        if table.starts_above(firepower):
            referee.refuse("A7", "{} firepower reaches no column of the IFT", firepower)
        column = table.column(firepower)
        referee.note("A7", "{} firepower is the {} column", firepower, column)
        shift, drm = self._cowering(referee), self._modifiers(referee)

        if guns := self._guns(referee):
            colored, white = referee.dice.pair("IFT, colored", "IFT, white")
        else:
            colored, white = referee.dice.faces(2, "IFT")
        roll, cowered = Rolled(colored + white, drm), bool(shift) and colored == white
        label, result = None, _NO_EFFECT
        if cowered:
            referee.note("A7.9", "doubles: they Cower {} left", counted(shift, "column"))
            referee.now("A7.9", "mark the firers with Prep Fire or Final Fire")
            guns = self._cowering_guns(referee, guns)
        if not cowered or table.columns.index(column) >= shift:
            column = table.shift(column, -shift) if cowered else column
            label, result = column.label, table.read(column, roll.final)
            referee.note("A7", "DR {} on the {} column", roll, column)
        ends = machine_guns.fates(referee, guns, colored, roll.original)
        return FireOutcome(firepower, label, drm, cowered, result, ends)

    def _guns(self, referee: Referee) -> tuple[Manned, ...]:
        guns = [(firer.gun, firer.pinned) for firer in self.firers if firer.gun]
        if not guns:
            return ()
        referee.assume("no unit fires its own firepower that a machine gun has cost it")
        if any(f.pinned and not f.gun for f in self.firers) and not self.pinned:
            referee.assume("no pinned unit fires a machine gun (else write it as LMG+pinned)")
        units = list(filter(None, map(self._unit, self.firers)))
        is_green = self.inexperienced or (bool(units) and all(u.inexperienced for u in units))
        green = -referee.modify("A9.7", -is_green, "to each B#, for Inexperienced firers")
        is_slow = self.advancing or self.pinned
        if is_slow or any(is_pinned for _, is_pinned in guns):
            referee.note("A9.2", "no rate of fire when pinned, or in Advancing Fire")
        manned = []
        for gun, is_pinned in guns:
            rating = gun.rating(referee, self.army)
            untrained = self.army is Army.JAPANESE and gun.name != "LMG" and not self.crewed
            if untrained:
                referee.note(
                    "G1.611", "-1 to the B# and ROF of a squad's {} (else --crewed)", gun.name
                )
            rof = 0 if is_slow or is_pinned else max(rating.rof - untrained, 0)
            manned.append(Manned(gun.name, rating, green + untrained, rof))
        return tuple(manned)

    def _cowering_guns(self, referee: Referee, guns: tuple[Manned, ...]) -> tuple[Manned, ...]:
        if guns and sum(firer.lot.number for firer in self.firers if firer.lot) > 1:
            referee.now("A7.9", "only those that Random Selection marks lose their rate of fire")
            return guns
        if any(gun.rof for gun in guns):
            referee.note("A7.9", "a firer that Cowers loses its rate of fire")
        return tuple(gun._replace(rof=0) for gun in guns)

    def _firepower(self, referee: Referee) -> Fraction:
        total, half = Fraction(0), Fraction(1, 2)
        for firer in self.firers:
            own = self._at_range(referee, firer)
            if firer.pinned and not self.pinned:
                referee.note("A7", "{} is halved for being pinned", firer)
                own *= half
            total += own
        for holds, times, why in (
            (self.range == 0, Fraction(3), "tripled in the same Location"),
            (self.range == 1, Fraction(2), "doubled against an adjacent target"),
            (self.advancing, half, "halved for Advancing Fire"),
            (self.pinned, half, "halved for being pinned"),
            (self.vs_concealed, half, "halved against a concealed target"),
        ):
            if holds:
                referee.note("A7", "{} is {}", total, why)
                total *= times
        return total

    def _at_range(self, referee: Referee, firer: Firer) -> Fraction:
        firepower, normal = firer.firepower, firer.range
        if firer.lot:
            unit = checked_unit(referee, self.army, (self._unit(firer) or firer.lot).counter)
            firepower, normal = unit.firepower * firer.lot.number, unit.range
        elif firer.gun:
            firepower, normal, *_ = firer.gun.rating(referee, self.army)
        if self.range is None:
            referee.assume("normal range, and not adjacent")
        elif normal is None and self.range > 1:
            referee.assume("bare firepower is within its normal range")
        elif normal and self.range > normal:
            referee.require(
                self.range <= 2 * normal, "A7", "{} reaches {} hexes", firer, 2 * normal
            )
            referee.note("A7", "{} is halved at long range", firer)
            return Fraction(firepower) / 2
        return Fraction(firepower)

    def _cowering(self, referee: Referee) -> int:
        """The columns that doubles would cost."""
        firing = [self._unit(firer) for firer in self.firers]
        if self.army is Army.RED and not self.mixed:
            referee.note("18.3", "Red Chinese never Cower")
            return 0
        if self.leader or self.fanatic or self.berserk or all(u and u.is_smc for u in firing):
            referee.note("A7.9", "no Cowering under a leader, or by Fanatics, berserk units or SMC")
            return 0
        if self.army is Army.OTHER:
            referee.assume("its nation Cowers (else --fanatic)")
        if self.army is Army.RED:
            inferred(referee, "Red Chinese Cower with a fire group that can")
        return 2 if self.inexperienced or any(u and u.inexperienced for u in firing) else 1

    def _modifiers(self, referee: Referee) -> int:
        drm = 0
        if self.leader and self.berserk:
            referee.note("A15.4", "no leader helps berserk units")
        elif self.leader:
            drm += referee.modify("A7", self.leader.modifier, "for the {} leader", self.leader)
        for firer in self.firers:
            unit = self._unit(firer)
            if not (firer.lot and unit and unit.kind is Kind.HERO):
                continue
            if (self.range or 0) <= unit.range:
                drm += referee.modify("A15", -firer.lot.number, "for heroes")
            else:
                unverified(referee, "a hero gives no -1 beyond his normal range")
        cover = (
            [borrowed(referee, "terrain effects", self.terrain, TEM[self.terrain])]
            if self.terrain
            else []
        )
        if len(tems := [m for m in (*cover, *self.drm) if m in COVERS and m.amount]) > 1:
            referee.warn("{} terrains are added up; a target usually has one TEM", len(tems))
        if FFMO in self.drm and (self.tem > 0 or not COVERS.isdisjoint((*cover, *self.drm))):
            referee.warn("FFMO is for Open Ground; leave it out if there is cover (A4.6)")
        drm += referee.modify("A7", self.tem, "TEM")
        return drm + add_up(referee, "A7", cover) + self.further(referee, "A7")

    def summarize(self, outcome: FireOutcome) -> str:
        if self.at is None or outcome.result == _NO_EFFECT:
            return str(outcome)
        return f"{outcome}: {fates(self.at.pieces(), outcome.targets)}"

    def outlook(self, odds: Odds[FireOutcome]) -> Iterator[Figure]:
        if self.at:
            yield from harm_figures(self.at.pieces(), odds)
        if any(firer.gun for firer in self.firers):
            lost = {Fate.MALFUNCTIONS, Fate.REMOVED}
            yield Figure.chance(
                "A rate of fire", odds.chance(lambda o: Fate.MAY_FIRE_AGAIN in o.guns)
            )
            yield Figure.chance("A breakdown", odds.chance(lambda o: lost & {*o.guns}))
        chances = odds.by(lambda outcome: outcome.result)
        ranked = sorted(chances, key=lambda result: result.severity, reverse=True)
        yield Figure.table("Result", {result: chances[result] for result in ranked})
        harmless = (Effect.NONE, Effect.PIN_CHECK)
        yield Figure.chance("NMC or better", odds.chance(lambda o: o.result.effect not in harmless))
        yield Figure.chance("They Cower", odds.chance(lambda outcome: outcome.cowered))


def _unstacked(word: str) -> list[str]:
    """447+LMG+8-1 as three words. In 8+2 or 6+1 the plus is a modifier's."""
    is_stack = re.match(r"(?i)\d|hero|[lmh]mg", word)
    return re.split(r"(?i)\+(?=\d(?:\d|[-+x/])|hero|[lmh]mg)", word) if is_stack else [word]


def _explain(referee: Referee, result: FireResult) -> None:
    if result.effect not in (Effect.NONE, Effect.PIN_CHECK):
        referee.remind("A10.2", "DM for each broken unit; leader-loss checks if a leader falls")
    check = FireResult(Effect.MORALE_CHECK, result.number)
    match result.effect:
        case Effect.KILLED:
            dead = counted(result.number, "target")
            referee.now(
                "A7", "remove {} at random; the rest break, or are Reduced if they cannot", dead
            )
        case Effect.CASUALTY:
            referee.now(
                "A7", "Reduce one target at random; all but a wounded man take the {}", check
            )
        case Effect.MORALE_CHECK:
            referee.now("A7", "each target takes the {}", check)
        case Effect.PIN_CHECK:
            referee.now("A7", "each target takes a task check, and is pinned if it fails")
