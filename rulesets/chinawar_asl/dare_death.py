"""Dare-Death squads (18.6): who may be one, and when a berserk one calms down."""

import re

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, flag, option
from chinawar.errors import BadInput
from chinawar.values import counted, fold
from chinawar_asl import order_of_battle
from chinawar_asl.base_game import borrowed
from chinawar_asl.counters import Lot
from chinawar_asl.order_of_battle import OfAForce
from chinawar_asl.rolls import check_length
from chinawar_asl.seals import SHORTEST_SALT, check_ids, seal
from chinawar_asl.terms import Army, SquadType
from chinawar_asl.units import UNITS, Kind

_COUNTER_IN_ID = re.compile(r"(\d)(\d)(\d)(?!\d)", re.ASCII)  # as in 337A


@frozen
class DesignateOutcome:
    allowed: int
    designated: int
    seals: tuple[str, ...] = ()
    """One for each ID, in an order that tells nothing. A game stores these, and never the IDs."""

    def __str__(self) -> str:
        allowed = counted(self.allowed, "Dare-Death squad")
        return f"Legal: {self.designated} of {allowed}" if self.designated else f"Up to {allowed}"


class Designate(OfAForce[DesignateOutcome]):
    """Check a choice of Dare-Death squads against the order of battle, and seal it.

    With --ids and a salt, each ID gets a seal that `reveal` can check later. A game makes up the
    salt and shows it once; it stores the seals, and not the IDs, the squads or the salt.
    """

    examples = (
        "gmd 10x337 4x447 --squads 337,447",
        "red 21x337",
        "gmd 14x337 --ids A,K --salt plum-blossom-38",
    )

    squads: Input[tuple[Lot, ...]] = option(
        "the squads chosen", default=(), metavar="2x337,...", secret=True
    )
    ids: Input[tuple[str, ...]] = option("their IDs", default=(), metavar="A,K,...", secret=True)
    salt: str | None = option("secret text to seal the IDs with", default=None, secret=True)
    after_setup: bool = flag("play has begun")

    def validate(self) -> None:
        super().validate()
        check_length("--squads", self.squads)
        check_ids("--ids", self.ids)
        if self.salt and not self.ids:
            raise BadInput("--salt seals the squads' IDs; add --ids")
        if self.ids and self.squads and len(self.ids) != sum(lot.number for lot in self.squads):
            raise BadInput("--ids and --squads differ in number; give one ID for each squad")

    def adjudicate(self, referee: Referee) -> DesignateOutcome:
        force = self.roster(referee)
        chosen = self.roster(referee, self.squads)
        allowed = order_of_battle.dare_death_allowance(referee, force)
        number = len(self.ids) or sum(chosen.values())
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
        if self.ids and not self.squads:
            referee.assume("each ID is a squad's, and none a 5-3-7's")
        for name in self.ids:
            self._doubt(referee, name)
        seals = self._seals(referee)
        if allowed and not seals:
            referee.now("18.6", "write down their IDs, and keep them secret")
        if allowed:
            referee.now("18.6", "a squad's surviving half stays Dare-Death")
            referee.now("18.6", "by our reading, so does a squad that is Replaced or hardened")
        return DesignateOutcome(allowed, number, seals)

    def _doubt(self, referee: Referee, name: str) -> None:
        """An ID is free text, so one that reads as a barred counter draws only a warning."""
        digits = _COUNTER_IN_ID.match(fold(name))
        factors = "-".join(digits.groups()) if digits else None
        for unit in UNITS[self.army]:
            barred = unit.kind is not Kind.SQUAD or unit.family is SquadType.ASSAULT
            if barred and unit.counter.factors == factors:
                referee.warn(
                    "{} reads as a {}, which cannot be designated (18.6); if it is one, choose "
                    "another",
                    name,
                    unit,
                )
                return

    def _seals(self, referee: Referee) -> tuple[str, ...]:
        if not self.salt:
            if self.ids:
                referee.warn("nothing is sealed without a --salt")
            return ()
        if len(self.salt) < SHORTEST_SALT:
            referee.warn("a salt of under {} characters can be guessed", SHORTEST_SALT)
        seals = tuple(sorted(seal(self.salt, name) for name in self.ids))
        referee.now("18.6", "keep the IDs and the salt, {}; `reveal` needs both", self.salt)
        if not referee.in_game:
            referee.now("18.6", "give your opponent the seals: {}", seals)
        return seals


@frozen
class EndBerserkOutcome:
    ends: bool

    def __str__(self) -> str:
        return "It returns to normal" if self.ends else "It stays berserk"


class EndBerserk(Action[EndBerserkOutcome]):
    """Say whether a berserk unit returns to normal. By default its Player Turn has just ended."""

    examples = ("", "--melee", "--involuntary --enemy-eliminated")

    name: str = option("its ID, as a game has it", default="")
    army: Input[Army | None] = option("its army, if a game has that ID in both", default=None)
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
