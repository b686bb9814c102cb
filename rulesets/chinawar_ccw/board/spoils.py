"""What a PLA unit takes off the board by entering hexes, in a move, an advance or a retreat."""

from collections.abc import Iterable
from typing import NamedTuple

from chinawar.adjudication import Referee
from chinawar.hexgrid import Hex
from chinawar_ccw.board.zoc import Control


class Spoils(NamedTuple):
    forts: set[Hex]
    aircraft: set[Hex]
    supply: set[Hex]


def spoils(control: Control, hexes: Iterable[Hex]) -> Spoils:
    board, entered = control.board, set(hexes)
    reached = control.around(entered) - (board.forts - entered)  # 10.4
    return Spoils(entered & board.forts, entered & board.aircraft, reached & board.lone_supply())


def tell_spoils(referee: Referee, control: Control, hexes: Iterable[Hex], when: str = "") -> None:
    """`when` is the condition, for hexes that it may enter or not."""
    (forts, aircraft, supply), named = spoils(control, hexes), control.board.named
    if forts:
        referee.now("10.7", "{}remove the fortress in {}", when, named(forts))
    if aircraft:
        text = "{}lift the aircraft from {}, whose supply ends; it is free again next turn"
        referee.now("8.6.B", text, when, named(aircraft))
    if supply:
        referee.now("12.3.A", "{}remove the unescorted supply in {}", when, named(supply))
