"""Rules 8.4.1 and 8.5.1: what the KMT's trains and ships can carry in a turn."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, option
from chinawar.values import counted
from chinawar_ccw.pieces.forces import Force
from chinawar_ccw.terms import RAIL_LOADS, SEA_LOADS, Side, loads_left


@frozen
class LoadsOutcome:
    rail_used: int
    sea_used: int
    """So far this turn, these trips included."""

    def __str__(self) -> str:
        rail, sea = loads_left(self.rail_used, self.sea_used)
        return f"{counted(rail, 'rail load')} and {counted(sea, 'sea load')} are left"


class Loads(Action[LoadsOutcome]):
    """Count this turn's rail and sea loads. List a unit once for each trip that it makes."""

    examples = ("--by-rail 4+3+supply --by-sea hq+cp", "--by-rail supply --rail-used 7")
    usual_options = "by-rail by-sea"

    by_rail: Input[Force] = option("the units that go by rail", default="none", metavar="FORCE")
    by_sea: Input[Force] = option("the units that go by sea", default="none", metavar="FORCE")
    rail_used: int = option("rail loads already used", default=0, low=0, high=RAIL_LOADS)
    sea_used: int = option("sea loads already used", default=0, low=0, high=SEA_LOADS)

    def validate(self) -> None:
        self.by_rail.check_side(Side.KMT)
        self.by_sea.check_side(Side.KMT)

    def adjudicate(self, referee: Referee) -> LoadsOutcome:
        rail = _count(referee, "8.4.1", "rail", self.by_rail, self.rail_used, RAIL_LOADS)
        sea = _count(referee, "8.5.1", "sea", self.by_sea, self.sea_used, SEA_LOADS)
        if self.by_rail or self.by_sea:
            referee.remind("8.9", "each trip costs its unit 1 MP; a leader rides free with his HQ")
        return LoadsOutcome(rail, sea)


def _count(referee: Referee, rule: str, way: str, units: Force, used: int, limit: int) -> int:
    total = used + sum(unit.load for unit in units)
    referee.require(total <= limit, rule, "{} {} loads are over the limit of {}", total, way, limit)
    if units:
        loads = "+".join(str(unit.load) for unit in units) + (
            f", and {used} before" if used else ""
        )
        referee.note(rule, "{} {}: {} of {}", way, loads, total, limit)
    return total
