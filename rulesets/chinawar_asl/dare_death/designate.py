"""Which squads may be Dare-Death squads (18.6), and how many."""

import re

from attrs import frozen

from chinawar.adjudication import Input, Referee, flag, option
from chinawar.errors import BadInput
from chinawar.values import counted, fold
from chinawar_asl.dare_death.reveal import SHORTEST_SALT, check_ids, seal
from chinawar_asl.rolls import check_length
from chinawar_asl.setup import order_of_battle
from chinawar_asl.setup.order_of_battle import OfAForce
from chinawar_asl.terms import SquadType
from chinawar_asl.units.armies import UNITS
from chinawar_asl.units.counters import Kind, Lot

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
    usual_options = "squads ids"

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
            referee.remind("18.6", "a squad's surviving half stays Dare-Death")
            referee.remind("18.6", "by our reading, so does a squad that is Replaced or hardened")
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
        if referee.in_game:
            referee.now("18.6", "the game does not keep the salt, and cannot show it again")
        else:
            referee.now("18.6", "give your opponent the seals: {}", seals)
        return seals
