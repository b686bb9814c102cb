"""What a legal move leaves for the players to do."""

from chinawar.adjudication import Referee
from chinawar.hexgrid import Hex
from chinawar.values import counted
from chinawar_ccw.mover import Mover, Progress
from chinawar_ccw.terms import Side, Way


def consequences(referee: Referee, mover: Mover, trail: list[Progress]) -> set[Hex]:
    """Say what the move changes on the board, and give the towns that it takes."""
    board = mover.board
    end, entered, kmt = trail[-1], {step.where for step in trail[1:]}, mover.side is Side.KMT
    for trips, rule, kind in ((end.rail_trips, "8.4.1", "rail"), (end.sea_trips, "8.5.1", "sea")):
        if trips and not referee.in_game:  # a game counts them itself
            referee.now(rule, "count {}", counted(trips * mover.unit.load, f"{kind} load"))
    if any(step.way is Way.AIR for step in trail):
        referee.now("12.2.D", "place an aircraft where it lands, and pay as `airlift` says")
    if exposed := set(filter(mover.is_exposed, entered)):
        referee.now("12.3.A", "without an escort it is destroyed in {}", board.named(exposed))
    if captured := {
        at for at in entered if mover.unit.fights and board.changes_hands(at, mover.side)
    }:
        referee.now("5.0.C", "the {} now controls {}", mover.side.name, board.named(captured))
    if not kmt:
        if razed := entered & board.forts:
            referee.now("10.7", "remove the fortress in {}", board.named(razed))
        if lost := mover.control.supply_overrun(entered):
            referee.now("12.3.A", "remove the unescorted supply in {}", board.named(lost))
    return captured
