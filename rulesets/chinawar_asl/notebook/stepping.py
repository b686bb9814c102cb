"""From one phase to the next, and from one Player Turn to the other."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from attrs import evolve

from chinawar.adjudication import Referee
from chinawar.values import FrozenMap
from chinawar_asl.notebook.phases import Phase

if TYPE_CHECKING:
    from chinawar_asl.notebook.ledger import Notebook


def advance(book: Notebook, referee: Referee) -> Notebook:
    if book.phase is Phase.SETUP:
        return evolve(book, phase=Phase.RALLY, phasing=book.first)
    if book.phase is not Phase.CLOSE_COMBAT:
        order = list(Phase)
        return evolve(book, phase=order[order.index(book.phase) + 1])
    if names := book.called(book.berserk):
        referee.now(
            "18.6",
            "unless in Melee, {} and any who joined in are no longer berserk",
            ", ".join(names),
        )
    ended = evolve(book, berserk=FrozenMap(), human_wave=False)
    second = book.phasing is not book.first
    if book.turns and book.turn - (0 if second else Fraction(1, 2)) >= book.turns:
        return evolve(ended, over=True)
    return evolve(ended, turn=book.turn + second, phase=Phase.RALLY, phasing=book.phasing.other)
