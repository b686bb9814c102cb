"""Dare-Death squads (18.6): who may be one, and when a berserk one calms down."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, flag, option
from chinawar.errors import BadInput
from chinawar.values import counted
from chinawar_asl import order_of_battle
from chinawar_asl.base_game import borrowed
from chinawar_asl.counters import Lot
from chinawar_asl.order_of_battle import OfAForce
from chinawar_asl.rolls import check_length
from chinawar_asl.terms import SquadType
from chinawar_asl.units import Kind


@frozen
class DesignateOutcome:
    allowed: int
    designated: int

    def __str__(self) -> str:
        allowed = counted(self.allowed, "Dare-Death squad")
        return f"Legal: {self.designated} of {allowed}" if self.designated else f"Up to {allowed}"


class Designate(OfAForce[DesignateOutcome]):
    """Check a choice of Dare-Death squads against the order of battle."""

    examples = ("gmd 10x337 4x447 --squads 337,447", "red 21x337")

    squads: Input[tuple[Lot, ...]] = option("the squads chosen", default=(), metavar="2x337,...")
    after_setup: bool = flag("play has begun")

    def validate(self) -> None:
        super().validate()
        check_length("--squads", self.squads)

    def adjudicate(self, referee: Referee) -> DesignateOutcome:
        force = self.roster(referee)
        chosen = self.roster(referee, self.squads)
        allowed, number = order_of_battle.dare_death_allowance(referee, force), sum(chosen.values())
        referee.require(not self.after_setup, "18.6", "they are designated during setup")
        referee.require(
            number <= allowed, "18.6", "{} chosen, and the OB allows {}", number, allowed
        )
        for unit, wanted in chosen.items():
            if unit.kind is not Kind.SQUAD:
                referee.forbid("18.6", "only a squad is designated, not {}", unit.kind.one)
            elif unit.family is SquadType.ASSAULT:
                referee.forbid("18.6", "a 5-3-7 cannot be designated a Dare-Death squad")
            elif wanted > (held := force.get(unit, 0)):
                referee.forbid("18.6", "the OB has {} of the {}, not {}", held, unit, wanted)
        if allowed:
            referee.now("18.6", "write down their IDs, and keep them secret")
            referee.now("18.6", "each stays Dare-Death if it is Reduced, Replaced or hardened")
        return DesignateOutcome(allowed, number)


@frozen
class EndBerserkOutcome:
    ends: bool

    def __str__(self) -> str:
        return "It returns to normal" if self.ends else "It stays berserk"


class EndBerserk(Action[EndBerserkOutcome]):
    """Say whether a berserk unit returns to normal. By default its Player Turn has just ended."""

    examples = ("", "--melee", "--involuntary --enemy-eliminated")

    name: str = option("a name for the unit", default="")
    melee: bool = flag("it is in Melee")
    mid_turn: bool = flag("the Player Turn in which it went berserk is not over")
    involuntary: bool = flag("it went berserk through Heat of Battle")
    enemy_eliminated: bool = flag("it has wiped out the Known enemies in its Location")
    no_enemy: bool = flag("its charge ended with no Known enemy in its LOS")

    def validate(self) -> None:
        if self.melee and (self.enemy_eliminated or self.no_enemy):
            raise BadInput("a unit in Melee still faces an enemy; leave out one of the flags")

    def adjudicate(self, referee: Referee) -> EndBerserkOutcome:
        if self.involuntary:
            referee.note("18.6", "only voluntary berserk ends with the Player Turn")
            referee.note(
                "A15.4", "this ends when it clears its Location, or ends a charge seeing no enemy"
            )
            ends = borrowed(
                referee, "berserk rules", "ends", self.enemy_eliminated or self.no_enemy
            )
        else:
            referee.note("18.6", "voluntary berserk lasts out its Player Turn, and then any Melee")
            if self.enemy_eliminated or self.no_enemy:
                referee.note("18.6", "running out of enemies ends only --involuntary berserk")
            ends = not (self.melee or self.mid_turn)
        if ends:
            referee.now("18.6", "remove its Berserk counter")
        referee.now("18.62", "a Dare-Death MMC has its close combat bonus whenever it is unbroken")
        return EndBerserkOutcome(ends)
