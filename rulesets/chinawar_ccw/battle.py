"""All that the rules of combat need to know of an attack, whether typed or read from a board."""

from typing import NamedTuple

from chinawar.adjudication import Referee
from chinawar.errors import BadInput
from chinawar_ccw.forces import Force
from chinawar_ccw.terms import Side
from chinawar_ccw.war_zones import Commands, Leader


class Battle(NamedTuple):
    """Each fact is explained where `Circumstances` or `Attack` takes it as an input."""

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
            force.check_side(self.side.enemy)
        self.attacking.check_rated()
        self.defending.check_rated()

    def assume(self, referee: Referee, condition: str) -> None:
        """Take as met something that a board would show."""
        if not self.on_board:
            referee.assume(condition)
