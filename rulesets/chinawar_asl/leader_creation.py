"""Leader Creation (A18), with the G.M.D.'s +1 (18.2)."""

from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, flag, option
from chinawar.errors import BadInput
from chinawar.tables import Bands
from chinawar_asl.base_game import borrowed, inferred
from chinawar_asl.pieces import Condition, Piece, morale_of
from chinawar_asl.rolls import Modified, Rolled
from chinawar_asl.terms import Army, CombatOdds, Leader
from chinawar_asl.unit_actions import OneUnit
from chinawar_asl.units import check_commissar

_TABLE = Bands(
    {1: Leader.EIGHT_ONE, 2: Leader.EIGHT, 4: Leader.SEVEN, 6: Leader.SIX_PLUS_ONE, 7: None}
)


@frozen
class LeaderCreationOutcome:
    leader: Leader | None
    drm: int

    def __str__(self) -> str:
        return f"A new leader: {self.leader}" if self.leader else "No new leader"


def create(referee: Referee, piece: Piece, morale: int, drm: int = 0) -> LeaderCreationOutcome:
    """Roll for a leader. `morale` is what the unit had when it threw its 2."""
    if piece.army is Army.GMD:
        drm += referee.modify("18.2", +1, "G.M.D.")
        inferred(referee, "18.2's +1 is the base table's, not a second one")
    else:
        inferred(referee, "Red Chinese have no nationality drm for Leader Creation")
    drm += referee.modify("A18.2", +1 if Condition.BROKEN in piece else 0, "broken")
    drm += referee.modify("A18.2", (morale <= 6) - (morale >= 8), "for morale {}", morale)
    roll = Rolled(referee.dice.die("Leader Creation"), drm)
    leader = _TABLE(roll.final)
    borrowed(referee, "Leader Creation table", f"dr {roll.final}", leader or "none")
    referee.note("A18.2", "Leader Creation dr {}: {}", roll, leader or "none")
    if leader:
        referee.now("A18.2", "place the {} with the unit; he cannot be refused", leader)
    return LeaderCreationOutcome(leader, drm)


def for_long_odds(referee: Referee, column: CombatOdds) -> int:
    return referee.modify("A18.2", -column.columns_below_even, "for attacking at {}", column)


def for_an_afv(referee: Referee) -> int:
    return referee.modify("A18.2", -1, "for attacking an AFV")


class LeaderCreation(Modified[LeaderCreationOutcome], OneUnit[LeaderCreationOutcome]):
    """Roll for a new leader, after an MMC's Original 2 in close combat or Self-Rally."""

    examples = ("gmd 337 --broken", "red 337 --column 1-4")
    dice_order = "one"

    broken: bool = flag("the 2 was a Self-Rally")
    column: Input[CombatOdds | None] = option(
        "the close combat's odds, as in 1-4", default=None, metavar="ODDS"
    )
    vs_afv: bool = flag("the close combat was against an AFV")
    fanatic: bool = flag("the unit is Fanatic")
    berserk: bool = flag("the unit is berserk")
    commissar: bool = flag("a Commissar is there, unbroken and unpinned")

    def validate(self) -> None:
        super().validate()
        if self.broken + self.vs_afv + bool(self.column) > 1:
            raise BadInput("the 2 came from one roll; give one of --broken, --column and --vs-afv")

    def adjudicate(self, referee: Referee) -> LeaderCreationOutcome:
        piece = self.piece(referee, broken=self.broken, fanatic=self.fanatic, berserk=self.berserk)
        referee.require(not piece.unit.is_smc, "A18.2", "only an MMC creates a leader")
        if self.commissar:
            check_commissar(referee, piece.army)
        morale = morale_of(referee, piece, self.commissar)
        drm = self.further(referee, "A18.2")
        drm += for_an_afv(referee) if self.vs_afv else 0
        drm += for_long_odds(referee, self.column or CombatOdds.EVEN)
        return create(referee, piece, morale, drm)

    def outlook(self, odds: Odds[LeaderCreationOutcome]) -> Iterator[Figure]:
        yield Figure.table("New leader", odds.by(lambda outcome: outcome.leader or "none"))
