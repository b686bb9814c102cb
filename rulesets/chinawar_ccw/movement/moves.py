"""Section 8 as a search: every hex that a unit can reach, and what it costs."""

from attrs import frozen

from chinawar.adjudication import Referee, argument, flag
from chinawar.hexgrid import Hex
from chinawar.values import FrozenMap, counted, shown
from chinawar_ccw.board.drawing import Mark, marked
from chinawar_ccw.movement.costs import Cost
from chinawar_ccw.movement.mover import Journey, Mover
from chinawar_ccw.movement.search import Reach, Trips
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import loads_left


@frozen
class MovesOutcome:
    hex: str
    hexes: tuple[str, ...]
    costs: FrozenMap[str, Cost]
    """The fewest MP to each, by a way that needs no roll if there is one."""
    if_unblocked: tuple[str, ...] = ()
    """Those of the hexes that it reaches only if a guerrilla lets its train by."""

    def __str__(self) -> str:
        if not self.hexes:
            return f"The unit in {self.hex} cannot move"
        risky = len(self.if_unblocked)
        sure = counted(len(self.hexes) - risky, "hex", "hexes")
        more = f", and {risky} more if its train gets through" if risky else ""
        return f"The unit in {self.hex} can reach {sure}{more}"


class Moves(Journey[MovesOutcome]):
    """Show where a unit can go by land, rail and sea, and at what cost."""

    examples = (
        "0505 --map 12x10 --kmt 0505,0506 --pla 0404 --bases 0808",
        "0102 --map 8x6 --kmt 0102:cp --rails 0102..0702 --guerrillas 0502",
        "0404 --map 8x6 --kmt 0405 --pla 0404:2-10 --conventional",
    )
    usual_options = "position map kmt pla bases by-air"

    hex: str = argument("the unit's hex; 0505:cp picks one from a stack")
    by_air: bool = flag("a supply unit may fly")

    def adjudicate(self, referee: Referee) -> MovesOutcome:
        board = self.board(referee)
        mover = self.mover(referee, board, self.hex)
        points = self.allowance(referee, mover)
        blocked, unrolled = self.closed_lines(board)
        sure = self._reach(mover, points, blocked | unrolled)
        reach = (self._reach(mover, points, blocked) | sure) if unrolled else sure
        full = {at: faults[0].rule for at in reach if (faults := mover.to_stopping(at))}
        costs = {where: cost for where, (cost, _) in reach.items() if where not in full}
        risky = costs.keys() - sure.keys()

        referee.note("8.1.B", "it may spend {} MP", points)
        if self.by_air and mover.unit.kind is not Kind.SUPPLY:
            referee.note("8.6.A", "only supply units fly, so --by-air adds nothing")
        if points:
            _explain_zoc(referee, mover, set(reach))
        elif mover.start in mover.zoc and mover.must_stop:
            referee.note(mover.zoc_rule, "a unit that has entered an enemy ZOC must stop there")
        _explain_trips(referee, mover, {where: reach[where][1] for where in costs})
        for rule in sorted(set(full.values())):
            alike = {where for where in full if full[where] == rule}
            referee.note(rule, "it may pass, but cannot stack, in {}", board.named(alike))
        if risky:
            text = "it needs a 5 or 6 on `rail-block`, which a match rolls itself, to reach {}"
            referee.now("15.2", text, board.named(risky))
        if exposed := set(filter(mover.is_exposed, costs)):
            referee.now("12.3.A", "without an escort it is destroyed in {}", board.named(exposed))
        answer = {where: _mark(cost, where in risky) for where, cost in costs.items()}
        answer |= marked([mover.start], "@", "start")
        mover.control.draw([mover.start], answer, mover.side.enemy)
        hexes = board.labels(costs)
        priced = FrozenMap((label, costs[board.grid.hex(label)]) for label in hexes)
        return MovesOutcome(board.label(mover.start), hexes, priced, board.labels(risky))

    def _reach(self, mover: Mover, points: Cost, closed: set[Hex]) -> dict[Hex, tuple[Cost, Trips]]:
        """The cheapest arrival in each hex; of equals, the one that uses the fewest loads."""
        rail, sea = loads_left(self.rail_used, self.sea_used)
        load, reach = mover.unit.load, Reach(mover, points, closed)
        most = Trips(rail // load, sea // load, int(points) * self.by_air)
        best = {at: min(reach.ways(at, most), key=lambda way: way[1]) for at in reach.hexes(most)}
        return {where: (cost, trips) for where, (trips, cost) in sorted(best.items())}


def _mark(cost: Cost, risky: bool) -> Mark:
    if risky:
        return Mark("?", "past a guerrilla")
    if cost.denominator > 1:
        return Mark(f"{int(cost)}+", "MP and a fraction", "1+")
    return Mark(shown(cost), "MP to get there", "1,2..")


def _explain_zoc(referee: Referee, mover: Mover, reach: set[Hex]) -> None:
    if mover.unit.kind is Kind.CP:
        referee.note("8.10.A", "a CP keeps to roads and railways")
    if mover.start in mover.ground.foreign:
        referee.note("8.8.B", "it comes back by a hex beside the one that it waits in")
    rule = mover.zoc_rule
    if mover.start in mover.zoc:
        step = (
            "may step into another, and stop"
            if mover.unconventional
            else "cannot step into another"
        )
        referee.note(rule, "it starts in an enemy ZOC, and {}", step)
    if (controlled := reach & mover.zoc) and mover.must_stop:
        referee.note(rule, "an enemy ZOC ends its march in {}", mover.board.named(controlled))


def _explain_trips(referee: Referee, mover: Mover, ends: dict[Hex, Trips]) -> None:
    load, named = counted(mover.unit.load, "load"), mover.board.named
    if by_rail := [end for end in ends if ends[end].rail]:
        referee.note("8.4.3", "with a train, at 1 MP and {} a trip: {}", load, named(by_rail))
    if by_sea := [end for end in ends if ends[end].sea]:
        referee.note("8.5.2", "with a ship, at 1 MP and {} a trip: {}", load, named(by_sea))
    if by_air := [end for end in ends if ends[end].air]:
        referee.note(
            "12.2", "by air, at 1 MP and the price that `airlift` gives: {}", named(by_air)
        )
