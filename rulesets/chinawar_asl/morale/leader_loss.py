"""What the fall of a leader asks of the units with him (A10.2), and DM (A10.62)."""

from typing import NamedTuple

from chinawar.adjudication import Referee
from chinawar_asl.terms import Leader
from chinawar_asl.units.conditions import TOP_MORALE, Condition, Piece, changes_to_morale


class Loss(NamedTuple):
    """A leader as he stood before he fell."""

    morale: int
    drm: int
    killed: bool

    @property
    def check(self) -> str:
        return "LLMC" if self.killed else "LLTC"


def loss_of(before: Piece, after: Piece | None, inspired: bool = False) -> Loss | None:
    """`inspired` says that a Commissar or a Japanese leader stood with him."""
    broke = after and Condition.BROKEN in after and Condition.BROKEN not in before
    if not before.unit.is_leader or (after and not broke):
        return None
    leader, wounded = Leader(before.counter.factors), Condition.WOUNDED in before
    changes = changes_to_morale(before, leader.morale, inspired)
    morale = min(leader.morale + sum(amount for _, amount, _ in changes), TOP_MORALE)
    morale = TOP_MORALE if Condition.BERSERK in before else morale
    return Loss(morale, max(-leader.modifier - wounded, 0), killed=after is None)


def tell_aftermath(referee: Referee, before: Piece, after: Piece | None) -> None:
    """For a unit that was judged alone."""
    if after and Condition.BROKEN in after and Condition.BROKEN not in before:
        referee.now("A10.62", "mark it with DM")
    if loss := loss_of(before, after):
        text = "each {} with him whose morale is under {} takes a leader-loss check: {}{}"
        who, drm = (
            "unit" if loss.killed else "unbroken unit",
            f" at +{loss.drm}" if loss.drm else "",
        )
        referee.now("A10.2", text, who, loss.morale, loss.check, drm)
