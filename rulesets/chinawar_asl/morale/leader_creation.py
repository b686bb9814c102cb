"""Leader Creation (A18), with the G.M.D.'s +1 (18.2)."""

from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Figure, Input, Odds, Referee, flag, option
from chinawar.errors import BadInput
from chinawar.tables import Bands
from chinawar_asl.base_game import borrowed, inferred
from chinawar_asl.rolls import Drm, Modified, Rolled
from chinawar_asl.terms import Army, CombatOdds, Leader
from chinawar_asl.units.armies import check_commissar
from chinawar_asl.units.conditions import Condition, Piece, morale_of
from chinawar_asl.units.one_unit import ChineseUnit

LEADER_TABLE = Bands(
    {1: Leader.EIGHT_ONE, 2: Leader.EIGHT, 4: Leader.SEVEN, 6: Leader.SIX_PLUS_ONE, 7: None}
)
LEADER_DRM = GMD, BROKEN, LOW_MORALE, HIGH_MORALE, VS_AFV, LONG_ODDS = (
    Drm("18.2", +1, "G.M.D."),
    Drm("A18", +1, "broken"),
    Drm("A18", +1, "for morale 6 or less"),
    Drm("A18", -1, "for morale 8 or more"),
    Drm("A18", -1, "for attacking an AFV"),
    Drm("A18", -1, "for long odds, 1 a column below 1-1"),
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
        drm += GMD.apply(referee)
        inferred(referee, "18.2's +1 to Leader Creation is the base table's, not a second one")
    else:
        inferred(referee, "Red Chinese have no nationality drm for Leader Creation")
    drm += BROKEN.apply(referee, Condition.BROKEN in piece)
    drm += LOW_MORALE.apply(referee, morale <= 6) + HIGH_MORALE.apply(referee, morale >= 8)
    roll = Rolled(referee.dice.die("Leader Creation"), drm)
    leader = LEADER_TABLE(roll.final)
    borrowed(referee, "Leader Creation table", f"dr {roll.final}", leader or "none")
    referee.note("A18", "Leader Creation dr {}: {}", roll, leader or "none")
    if leader:
        referee.now("A18", "place the {} with the unit; he cannot be refused", leader)
        if Condition.FANATIC in piece:
            referee.now("A10.8", "the new leader is Fanatic too")
    return LeaderCreationOutcome(leader, drm)


def after_a_two(referee: Referee, piece: Piece, morale: int, drm: int = 0) -> Leader | None:
    if piece.army is Army.OTHER:
        referee.now("A18", "roll on the Leader Creation table, with its nation's drm")
        referee.warn("Leader Creation is left out for an army whose modifiers we do not know")
        return None
    return create(referee, piece, morale, drm).leader


def for_long_odds(referee: Referee, column: CombatOdds) -> int:
    return LONG_ODDS.apply(referee, column.columns_below_even)


class LeaderCreation(Modified[LeaderCreationOutcome], ChineseUnit[LeaderCreationOutcome]):
    """Roll for a new leader, after an MMC's Original 2 in close combat or Self-Rally."""

    examples = ("gmd 337 --broken", "red 337 --column 1-4")
    dice_order = "one"
    usual_options = "broken column"

    broken: bool = flag("it was broken: the 2 was a Self-Rally")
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
        referee.require(not piece.unit.is_smc, "A18", "only an MMC creates a leader")
        if self.commissar:
            check_commissar(referee, piece.army)
        morale = morale_of(referee, piece, self.commissar)
        drm = self.further(referee, "A18")
        drm += VS_AFV.apply(referee, self.vs_afv)
        drm += for_long_odds(referee, self.column or CombatOdds.EVEN)
        return create(referee, piece, morale, drm)

    def outlook(self, odds: Odds[LeaderCreationOutcome]) -> Iterator[Figure]:
        yield Figure.table("New leader", odds.by(lambda outcome: outcome.leader or "none"))
