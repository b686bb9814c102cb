"""What goes into the rules of combat, whether typed or read from a board, and what comes out."""

from fractions import Fraction
from typing import NamedTuple

from attrs import frozen

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar_ccw.pieces.forces import Force
from chinawar_ccw.pieces.war_zones import Commands, Leader
from chinawar_ccw.terms import Result, Side, Zone

Factors = int | Fraction

RESULT_NAMES = {
    Result.AE: "Attacker eliminated",
    Result.HALF_AE: "Half of the attacker eliminated",
    Result.AR: "Attacker retreats",
    Result.NE: "No effect",
    Result.EX: "Exchange",
    Result.HALF_EX: "Partial exchange",
    Result.DR: "Defender retreats",
    Result.DE: "Defender eliminated",
    Result.DS: "Defender surrenders",
}


class Battle(NamedTuple):
    """Each fact is explained where `Attack` takes it as an input."""

    side: Side
    attacking: Force
    defending: Force
    retreated: Force
    others: Force
    turn: int | None
    conventional: bool
    terrain: tuple[str, ...]
    base: bool
    marker: bool
    fortress: bool
    city: int | None
    captured_before: bool
    leader: int
    leaders: tuple[Leader, ...]
    hq_away: Commands
    hq_lost: Commands
    abandoned: Commands
    from_fortress: tuple[str, ...]
    inverted: tuple[str, ...]
    unsupplied: bool
    ningsia_supply: bool
    ningsia_spent: bool
    across_zones: bool
    across_lake: bool
    from_sea: bool
    has_attacked: bool
    was_attacked: bool
    on_board: bool = False

    @property
    def in_base(self) -> bool:
        return self.base or self.marker

    def validate(self) -> None:
        if not self.attacking:
            raise BadInput("nobody is attacking; list the attackers, as in 4+3")
        self.attacking.check_side(self.side)
        for force in (self.defending, self.retreated, self.others):
            if force.units:
                force.check_side(self.side.enemy)
        self.attacking.check_rated()
        self.defending.check_rated()

    def assume(self, referee: Referee, condition: str) -> None:
        """Take as met something that a board would show."""
        if not self.on_board:
            referee.assume(condition)


class Declared(NamedTuple):
    """An attack as it stands before the dice: the first fields of its outcome."""

    attack: Factors
    defense: Factors
    ratio: str
    column: str
    drm: int


@frozen(slots=False)
class AttackOutcome:
    attack: Factors
    defense: Factors
    ratio: str
    """The whole odds, whether or not the table has a column for them."""
    column: str
    drm: int
    aborted: bool = False
    result: Result | None = None
    attacker_loss: Factors = 0
    """The fewest factors that must go. Units have no steps, so more may."""
    defender_loss: Factors = 0
    may_advance: bool = False
    base_destroyed: bool = False
    supply_spent: bool = False
    ningsia_spent: bool = False
    """The supply unit is Ningsia's own, which never returns."""
    hqs_lost: tuple[Zone | None, ...] = ()
    """By command; None for one that was not named."""
    supply_lost: int = 0
    """The defenders' supply units that are destroyed, and may return next turn."""
    may_stay: bool = False
    """The defenders may keep their fortress, and so bar the advance (10.2.C)."""

    def __str__(self) -> str:
        if self.result is None:
            return "Aborted by a defection"
        return f"{self.result}  {RESULT_NAMES[self.result]}"
