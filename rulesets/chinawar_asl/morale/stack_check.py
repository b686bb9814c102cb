"""A morale or pin check of a whole stack, leaders first (A10.2)."""

from collections.abc import Callable, Iterator

from attrs import frozen

from chinawar.adjudication import Action, Figure, Input, Odds, Referee, argument, flag, option
from chinawar.values import detail
from chinawar_asl.morale.heat_of_battle import Circumstances
from chinawar_asl.morale.stack_effects import (
    MOST_IN_DETAIL,
    Harm,
    Pieces,
    fates,
    harm_figures,
    strike,
)
from chinawar_asl.tables import Effect, FireResult
from chinawar_asl.terms import FIRST_YEAR, LAST_YEAR, MAX_ELR, Army, Nation, Outcome, SquadType
from chinawar_asl.units.stacks import Marked, Stack, apart


class AtStack(Action[Outcome], kw_only=True, group="The units that check"):
    elr: int | None = option("their side's ELR", default=None, low=0, high=MAX_ELR)
    year: int | None = option("the scenario's year", default=None, low=FIRST_YEAR, high=LAST_YEAR)
    no_quarter: bool = flag("No Quarter is in effect")
    no_enemy: bool = flag("no Known enemy is in their LOS")
    majority_in_play: Input[SquadType | None] = option(
        "the Majority Squad Type of the G.M.D. now in play", default=None
    )

    def circumstances(self, vs: Nation | None) -> Circumstances:
        scenario = self.year, vs, self.no_quarter, self.no_enemy
        return Circumstances(self.elr, *scenario, majority_in_play=self.majority_in_play)


@frozen
class StackCheckOutcome:
    harm: Harm
    targets: Pieces
    """What each unit becomes, in the order typed. None if nothing is left."""


@frozen
class _LargeStackOutcome(StackCheckOutcome):
    targets: Pieces = detail(())


class StackCheck(AtStack[StackCheckOutcome]):
    """Take a morale or pin check with a whole stack, on to any leader-loss checks.

    Add a unit's markers with +, as in 337+broken: broken, disrupted, pinned, berserk, fanatic,
    wounded or human-wave. Any result of the IFT will do as the check.
    """

    examples = ("gmd 2x337 8-1 --result 1MC --elr 2", "japanese 447 9-1 --result PTC")
    dice_order = "any Random Selection, then each check: leaders first, and leader-loss last"
    usual_options = "result elr"
    bare_options = "result"

    army: Input[Army] = argument("whose stack it is")
    units: Input[tuple[Marked, ...]] = argument("its units, as in 2x337 8-1")
    result: Input[FireResult] = option(
        "the result, as in NMC, 2MC or PTC", default=FireResult(Effect.MORALE_CHECK), metavar="1MC"
    )
    vs: Input[Nation | None] = option("the opponent", default=None)

    @classmethod
    def in_longhand(cls, words: list[str], warn: Callable[[str], object]) -> list[str]:
        return [unit for word in words for unit in apart(word)]

    @property
    def thrower(self) -> str:
        return f"the {self.army.label} player"

    @property
    def stack(self) -> Stack:
        return Stack(self.army, self.units)

    def validate(self) -> None:
        self.stack.pieces()

    def adjudicate(self, referee: Referee) -> StackCheckOutcome:
        typed = self.stack.checked_pieces(referee)
        targets, harm = strike(referee, typed, self.result, self.circumstances(self.vs))
        kind = StackCheckOutcome if len(typed) <= MOST_IN_DETAIL else _LargeStackOutcome
        return kind(harm, targets)

    def summarize(self, outcome: StackCheckOutcome) -> str:
        return f"{self.result}: {fates(self.stack.pieces(), outcome.targets)}"

    def outlook(self, odds: Odds[StackCheckOutcome]) -> Iterator[Figure]:
        return harm_figures(self.stack.pieces(), odds)
