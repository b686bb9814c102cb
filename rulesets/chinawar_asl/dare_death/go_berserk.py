"""A Dare-Death squad's choice to go berserk (18.6), condition by condition."""

from fractions import Fraction
from typing import Self

from attrs import frozen

from chinawar.adjudication import Input, Referee, flag, option
from chinawar.errors import BadInput
from chinawar.values import Named, Notation
from chinawar_asl.dare_death.path_cost import Move, cost_of
from chinawar_asl.rolls import check_length
from chinawar_asl.terms import BERSERK_MF, WOUNDED_MF, SquadType
from chinawar_asl.units.armies import checked_unit
from chinawar_asl.units.counters import Counter, Kind, UnitType
from chinawar_asl.units.one_unit import ChineseUnit


class Status(Named):
    PIN = "pin", "pinned"
    PREP = "prep"
    BOUNDING = "bounding"
    TI = "ti"
    BROKEN = "broken"
    BERSERK = "berserk"
    MELEE = "melee"
    MOUNTED = "mounted", "cavalry", "rider", "passenger"
    HUMAN_WAVE = "human-wave"
    WOUNDED = "wounded"
    ADJACENT = "adjacent"
    DISTANT = "distant"
    NO_LOS = "no-los"


# What keeps anyone out of a charge, whether as the leader that it needs or as a follower.
HINDRANCES = {
    Status.PIN: "is pinned",
    Status.PREP: "is marked Prep Fire",
    Status.BOUNDING: "is marked Bounding Fire",
    Status.TI: "is TI",
    Status.BROKEN: "is broken, so not in Good Order",
    Status.BERSERK: "is berserk, so not in Good Order",
    Status.MELEE: "is in Melee, so not in Good Order",
    Status.DISTANT: "is neither with the squad nor ADJACENT",
}


@frozen
class Companion(Notation):
    counter: Counter
    statuses: frozenset[Status] = frozenset()

    examples = ("8-1", "8-0:adjacent", "7-0:pin", "hero:wounded", "9-1:mounted", "hero")

    @classmethod
    def parse(cls, text: str) -> Self:
        counter, *statuses = text.split(":")
        return cls(Counter.parse(counter), frozenset(map(Status, statuses)))

    def __str__(self) -> str:
        return ":".join([str(self.counter), *sorted(self.statuses)])

    @property
    def mf(self) -> int:
        return WOUNDED_MF if Status.WOUNDED in self.statuses else BERSERK_MF

    @property
    def hindrances(self) -> list[str]:
        return [text for status, text in HINDRANCES.items() if status in self.statuses]

    @property
    def failings(self) -> list[str]:
        """Why he cannot be the leader that a charge needs. One who only joins needs no LOS."""
        return self.hindrances + (
            ["has no LOS to the target"] if Status.NO_LOS in self.statuses else []
        )


def _may_join(referee: Referee, companion: Companion, name: str, enabling: bool = False) -> bool:
    """Only the leader who makes the charge possible may join it from the next hex."""
    if Status.HUMAN_WAVE in companion.statuses:
        referee.note("18.61", "the {} stays: he was in a Human Wave this Player Turn", name)
        return False
    reasons = companion.hindrances
    if Status.MOUNTED in companion.statuses:
        reasons.append("is not Infantry")
    if Status.ADJACENT in companion.statuses and not enabling:
        reasons.append("is not stacked with the squad")
    if reasons:
        referee.note("18.6", "the {} stays: he {}", name, reasons)
    return not reasons


class Marker(Named):
    PREP = "prep"
    BOUNDING = "bounding"
    PIN = "pin", "pinned"
    TI = "ti"


@frozen
class GoBerserkOutcome:
    mf: Fraction | None
    """The distance to the target, if it was given."""
    leaders: tuple[Companion, ...]
    """Those who may go berserk with it."""
    heroes: tuple[Companion, ...]
    """Those who may go along, without going berserk."""

    def __str__(self) -> str:
        return "It may go berserk"


class GoBerserk(ChineseUnit[GoBerserkOutcome]):
    """Say whether a Dare-Death squad may go berserk now, and who may join it.

    State only what is amiss; every condition that fails is listed. After a leader or hero add any
    of :pin, :prep, :bounding, :ti, :broken, :berserk, :melee, :mounted, :human-wave, :wounded,
    :adjacent, :distant and :no-los.
    """

    examples = (
        "gmd 337 --path open,grain,woods --leader 8-1:adjacent",
        "red 127hs --mf 6 --with 7-0:pin,hero",
    )
    usual_options = "name path mf leader"

    name: str = option("its ID, for a game to remember it by", default="")
    mf: Input[Fraction | None] = option("the MF to the target", default=None, low=0, high=99)
    path: Input[tuple[Move, ...]] = option(
        "or the hexes to it, as for path-cost", default=(), metavar="TERRAIN,..."
    )
    leader: Input[Companion | None] = option(
        "the leader with it or ADJACENT", default=None, metavar="8-1"
    )
    with_: Input[tuple[Companion, ...]] = option(
        "other leaders and heroes stacked with it", default=(), metavar="7-0,hero,..."
    )
    hardened: bool = flag("it became a 5-3-7 after it was designated")
    not_designated: bool = flag("it is no Dare-Death squad, nor half of one")
    unarmed: bool = flag("it is unarmed")
    not_good_order: bool = flag("it is broken, or otherwise not in Good Order")
    mounted: bool = flag("it is Cavalry, a Rider or a Passenger")
    has_moved: bool = flag("it is past the start of its Movement Phase")
    marked: Input[tuple[Marker, ...]] = option("counters on it", default=())
    no_leader: bool = flag("no leader is with it or ADJACENT, but those under --with")
    no_los: bool = flag("it cannot see the target")
    blocked: bool = flag("marsh, swamp, cliff or unbridged water keeps it from the target")
    ocean: bool = flag("the target is in the Ocean")
    vs_aerial: bool = flag("the target is no ground unit")
    has_joined_wave: bool = flag("it was in a Human Wave this Player Turn")

    def validate(self) -> None:
        super().validate()
        check_length("--path", self.path)
        check_length("--with", self.with_)
        check_length("--marked", self.marked)
        if self.path and self.mf is not None:
            raise BadInput("--mf and --path both give the distance; keep one")
        if self.leader and self.no_leader:
            raise BadInput("--leader and --no-leader disagree; keep one")
        if self.leader and not self.identify(self.leader.counter).is_leader:
            raise BadInput("--leader is a leader's counter, such as 8-1; list a hero under --with")
        if not all(self.identify(each.counter).is_smc for each in self.with_):
            raise BadInput("--with lists leaders and heroes; each squad goes berserk by itself")

    def adjudicate(self, referee: Referee) -> GoBerserkOutcome:
        self._check_designation(referee, self.piece(referee).unit)
        self._check_squad(referee)
        enabler = self._find_leader(referee)
        mf = self._check_target(referee)
        referee.now("18.6", "mark it with the red-on-white Berserk counter")
        referee.now("18.6", "it must charge that target, and try to enter its Location")
        leaders, heroes = self._followers(referee, enabler)
        referee.remind("18.6", "berserk ends with this Player Turn, or after it with the Melee")
        return GoBerserkOutcome(mf, leaders, heroes)

    def _check_designation(self, referee: Referee, unit: UnitType) -> None:
        if unit.family is None:
            referee.forbid(
                "18.6", "{} is never Dare-Death; only squads and their halves are", unit.kind.one
            )
        elif unit.family is SquadType.ASSAULT and not self.hardened:
            referee.forbid("18.6", "no 5-3-7 is designated; add --hardened if it became one later")
        elif unit.family is SquadType.ASSAULT:
            referee.note("18.6", "by our reading, a squad that hardens stays Dare-Death")
        referee.require(not self.not_designated, "18.6", "it was not designated at setup")

    def _check_squad(self, referee: Referee) -> None:
        referee.assume("designated, armed, Good Order Infantry, unmarked and yet to move")
        referee.require(not self.unarmed, "18.6", "it is unarmed")
        referee.require(not self.not_good_order, "18.6", "it is not in Good Order")
        referee.require(not self.mounted, "18.6", "it is not Infantry")
        referee.require(not self.has_moved, "18.6", "it is not the start of its Movement Phase")
        for marker in self.marked:
            referee.forbid("18.6", "it {}", HINDRANCES[Status(marker)])
        referee.require(
            not self.has_joined_wave, "18.61", "it was in a Human Wave this Player Turn"
        )

    @property
    def _company(self) -> tuple[Companion, ...]:
        return (self.leader, *self.with_) if self.leader else self.with_

    def _find_leader(self, referee: Referee) -> int | None:
        """Any one leader will do. This is his place in `_company`, if he was named."""
        if not (self.leader or self.no_leader):
            referee.assume("an unmarked Good Order leader is with it or ADJACENT")
            return None
        faults: list[str] = []
        for place, companion in enumerate(self._company):
            if not (unit := self.identify(companion.counter)).is_leader:
                continue
            if not companion.failings:
                if faults or self.no_leader:
                    referee.note("18.6", "the {} makes the charge possible", unit)
                return place
            name = "leader" if self.leader and not place else unit
            faults += [f"the {name} {failing}" for failing in companion.failings]
        for fault in faults or ["no leader is with it or ADJACENT"]:
            referee.forbid("18.6", "{}", fault)
        return None

    def _check_target(self, referee: Referee) -> Fraction | None:
        referee.assume("both see the target")
        referee.require(not self.no_los, "18.6", "it has no LOS to the target")
        referee.require(not self.vs_aerial, "18.6", "the target is not a ground unit")
        referee.require(not self.ocean, "18.6", "the target is in the Ocean")
        referee.require(not self.blocked, "18.6", "marsh, swamp, cliff or water is in the way")
        mf = self.mf
        if self.path:
            cost = cost_of(referee, self.path)
            referee.require(not cost.obstacles, "18.6", "it is stopped by {}", cost.obstacles)
            mf = cost.mf
        elif mf is None:
            referee.assume("it can get there in {} MF", BERSERK_MF)
        else:
            referee.note("18.6", "the target is {} MF away, of {} allowed", mf, BERSERK_MF)
        if mf is not None and mf > BERSERK_MF:
            referee.forbid("18.6", "the target is {} MF away; the limit is {}", mf, BERSERK_MF)
        return mf

    def _followers(
        self, referee: Referee, enabler: int | None
    ) -> tuple[tuple[Companion, ...], tuple[Companion, ...]]:
        leaders, heroes = [], []
        for place, companion in enumerate(self._company):
            unit = checked_unit(referee, self.army, companion.counter)
            if not _may_join(referee, companion, str(unit), place == enabler):
                continue
            if unit.kind is Kind.HERO:
                heroes.append(companion)
                referee.now(
                    "18.6",
                    "the hero may go along with {} MF, not berserk; he cannot advance",
                    companion.mf,
                )
            else:
                leaders.append(companion)
                referee.now("18.6", "the {} may go berserk too, with {} MF", unit, companion.mf)
        if not (self.leader or self.no_leader):
            referee.now("18.6", "the leader, if Infantry, may go berserk too")
        return tuple(leaders), tuple(heroes)
