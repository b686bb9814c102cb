"""What a legal move leaves for the players to do."""

from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Input, Referee, Step, argument
from chinawar.errors import BadInput
from chinawar.hexgrid import Hex, flood
from chinawar.values import counted, quoted, shown
from chinawar_ccw.board.drawing import marked
from chinawar_ccw.board.spoils import tell_spoils
from chinawar_ccw.movement.costs import Cost
from chinawar_ccw.movement.mover import Journey, Mover, Progress
from chinawar_ccw.terms import RAIL_LOADS, SEA_LOADS, Side, Way

MAX_STEPS = 500

_RULES = {Way.LAND: "8.1.C", Way.RAIL: "8.4.3.A", Way.SEA: "8.5.2.B", Way.AIR: "12.2.A"}


@frozen
class PathOutcome:
    hexes: tuple[str, ...]
    """Each hex that it enters, in order."""
    cost: Cost
    left: Cost
    rail_loads: int
    sea_loads: int
    captured: tuple[str, ...]
    """The towns and cities that change hands."""
    too_dear: bool = False
    """Whether it is over the unit's MP, on stand-in costs or by an override."""

    def __str__(self) -> str:
        if self.too_dear:
            return f"It needs {shown(self.cost)} MP to reach {self.hexes[-1]}, more than it has"
        return (
            f"It reaches {self.hexes[-1]} for {shown(self.cost)} MP, with {shown(self.left)} left"
        )


class Path(Journey[PathOutcome]):
    """Check a move step by step, and name the first step that fails.

    List the unit's hex and then each hex that it enters. For a trip, write rail:HEX, sea:HEX or
    air:HEX with the hex where the trip ends.
    """

    examples = (
        "0505 0506 0507 --map 12x10 --kmt 0505 --pla 0508",
        "0101 rail:0108 0208 --map 12x10 --kmt 0101:supply --rails 0101..0110",
    )
    usual_options = "position map kmt pla rails"

    hex: str = argument("the unit's hex; 0505:cp picks one from a stack")
    steps: Input[tuple[str, ...]] = argument("where it goes")

    def validate(self) -> None:
        if not 0 < len(self.steps) <= MAX_STEPS:
            raise BadInput(f"list from 1 to {MAX_STEPS} hexes after the unit's own")
        super().validate()

    def adjudicate(self, referee: Referee) -> PathOutcome:
        board = self.board(referee)
        mover = self.mover(referee, board, self.hex)
        points = self.allowance(referee, mover)
        blocked, unrolled = self.closed_lines(board)
        trail = [Progress(mover.start)]
        for text in self.steps:
            way, hexes = _leg(mover, trail[-1], text, blocked)
            for there in hexes:
                trail.append(trail[-1].on(there, way))
        if not 1 < len(trail) <= MAX_STEPS:
            raise BadInput(f"a move enters from 1 to {MAX_STEPS} hexes; list where the unit goes")
        cost = self._follow(referee, mover, trail, points, blocked)
        end, load = trail[-1], mover.unit.load
        for guerrilla in sorted(unrolled & _by_train(trail)):
            text = "roll `rail-block` for {} as the train nears it; the trip is paid for either way"
            referee.now("15.2", text, board.label(guerrilla))
        for way, rule, carrier in ((Way.RAIL, "7.6", "trains"), (Way.AIR, "8.6.A", "aircraft")):
            reached = {step.where for step in trail if step.way is way}
            if opened := reached & mover.friends & mover.control.base_area:
                text = "by our reading the KMT in {} opens the Base Area to {}"
                referee.note(rule, text, board.named(opened), carrier)
        entered = [step.where for step in trail[1:]]
        captured = consequences(referee, mover, trail)
        answer = marked(entered, "*", "path") | marked([mover.start], "@", "start")
        mover.control.draw([mover.start], answer, mover.side.enemy)
        return PathOutcome(
            hexes=tuple(map(board.label, entered)),
            cost=cost,
            left=max(points - cost, 0),
            rail_loads=end.rail_trips * load,
            sea_loads=end.sea_trips * load,
            captured=board.labels(captured),
            too_dear=cost > points,
        )

    def _follow(
        self, referee: Referee, mover: Mover, trail: list[Progress], points: Cost, blocked: set[Hex]
    ) -> Cost:
        """Note each leg with its cost, and forbid the first step that fails."""
        label, failed = mover.board.label, False
        allowed = shown(points)
        if self.assumes_mp(mover):
            allowed = f"an assumed {allowed}; give its own with --mp"
        spent: Cost = 0
        least: Cost = 0
        leg_start, spent_before = mover.start, spent
        for number, after in enumerate(trail[1:], 1):
            now, way = trail[number - 1], after.way or Way.LAND
            cost = mover.cost(now, after)
            spent += cost
            least += mover.costs.least(now.where, after.where) if way is Way.LAND else cost
            faults = [*mover.objections(now, after.where, way), *self._overloads(mover, after)]
            if way is Way.RAIL and blocked & {now.where, after.where}:
                faults.append(Step("15.2.B", "a guerrilla has closed the line"))
            if least > points:
                total = ("at least " if least < spent else "") + shown(least)
                faults.append(Step("8.1.C", f"that makes {total} MP, of {allowed}"))
            if number == len(trail) - 1:
                faults += mover.to_stopping(after.where)
            for rule, text in () if failed else faults:
                step = f"step {number}, {label(now.where)} to {label(after.where)}"
                referee.forbid(rule, "{}: {}", step, text)
            failed = failed or bool(faults)
            goes_on = number + 1 < len(trail) and trail[number + 1].way is way
            if way in (Way.SEA, Way.AIR) or not goes_on:
                ends = label(leg_start), label(after.where)
                referee.note(_RULES[way], "{} to {} by {}: {} MP", *ends, way, spent - spent_before)
                leg_start, spent_before = after.where, spent
        if least <= points < spent:
            referee.warn("it is over its {} MP only on stand-in costs; check your chart", points)
        return spent

    def _overloads(self, mover: Mover, after: Progress) -> Iterator[Step]:
        if (rail := self.rail_used + after.rail_trips * mover.unit.load) > RAIL_LOADS:
            yield Step("8.4.1.A", f"that makes {rail} rail loads, of {RAIL_LOADS}")
        if (sea := self.sea_used + after.sea_trips * mover.unit.load) > SEA_LOADS:
            yield Step("8.5.1", f"that makes {sea} sea loads, of {SEA_LOADS}")


def _leg(mover: Mover, now: Progress, text: str, blocked: set[Hex]) -> tuple[Way, list[Hex]]:
    board = mover.board
    name, _, hexes = text.rpartition(":")
    way, named = Way(name or Way.LAND), board.ground.line(hexes)
    if way is Way.RAIL:
        return way, _track(mover, now, named[0], blocked) + named[1:]
    named = named[1:] if named[0] == now.where else named
    if way is Way.LAND and named and now.where.distance(named[0]) != 1:
        raise BadInput(
            f"{quoted(text)} does not touch {board.label(now.where)}; "
            f"list each hex between, or write a trip as rail:{board.label(named[0])}"
        )
    return way, named


def _track(mover: Mover, now: Progress, goal: Hex, blocked: set[Hex]) -> list[Hex]:
    """The line to a hex: one clear of guerrillas, else an open one, else the one that fails."""
    board = mover.board

    def is_open(here: Hex, there: Hex) -> bool:
        at = now if here == now.where else Progress(here, Way.RAIL)
        return there not in blocked and not any(mover.objections(at, there, Way.RAIL))

    def is_safe(here: Hex, there: Hex) -> bool:
        return there not in board.guerrillas and is_open(here, there)

    for test in (is_safe, is_open, lambda here, there: (here, there) in board.ground.rails):
        if goal in (routes := flood([now.where], board.grid.neighbors, test)):
            return routes.path(goal)[1:]
    return [goal]


def _by_train(trail: list[Progress]) -> set[Hex]:
    rides = [number for number, step in enumerate(trail) if step.way is Way.RAIL]
    return {trail[number - back].where for number in rides for back in (0, 1)}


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
        tell_spoils(referee, mover.control, entered)
    return captured
