"""Section 17.4: Japan's sea transport."""

from attrs import frozen

from chinawar.adjudication import Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.values import counted
from chinawar_warlords.movement.frontiers import OnTheMap
from chinawar_warlords.provinces.atlas import ABROAD, object_to
from chinawar_warlords.rulings import RetreatIntoMinors
from chinawar_warlords.tables import COAST
from chinawar_warlords.terms import FUNDING, MAX_ARMIES, SEA_LIFT, Faction


@frozen
class SeaLiftOutcome:
    destination: str
    armies: int
    cost: int
    lift_left: int

    def __str__(self) -> str:
        armies = counted(self.armies, "army", "armies")
        return f"Japan ships {armies} to {self.destination}, for {counted(self.cost, 'RP')}"


class SeaLift(OnTheMap[SeaLiftOutcome]):
    """Ship Japanese armies between coastal provinces, Korea and the Japan box."""

    examples = ("japan kiangsu --armies 2 --hostile kiangsu", "shantung korea --retreating")
    usual_options = "armies retreating hostile"

    origin: str = argument("where they embark")
    destination: str = argument("where they land")
    armies: int = option("how many", default=1, low=1, high=MAX_ARMIES)
    lifted: int = option("armies shipped already this segment", default=0, low=0, high=SEA_LIFT)
    retreating: bool = flag("they are retreating from a battle")
    has_marched: bool = flag("they have moved by land in this segment")
    unfunded: bool = flag("they were not funded")

    def adjudicate(self, referee: Referee) -> SeaLiftOutcome:
        board = self.frontiers(referee, Faction.JAPAN)
        origin, destination = (board.name(n, abroad=True) for n in (self.origin, self.destination))
        if origin == destination:
            raise BadInput(f"they are in {origin} already; name another destination")
        board.start(referee, origin)
        if bar := board.bar(destination):
            referee.forbid(*bar)
        for name in (origin, destination):
            if name not in ABROAD and not (coast := board.read(name, COAST)).value:
                object_to(referee, coast.firm, "17.4", "{} has no coast", name)
        total = self.lifted + self.armies
        text = "the ships carry {} armies in a segment, not {}"
        referee.require(total <= SEA_LIFT, "17.4", text, SEA_LIFT, total)
        referee.note("17.4", "that is {} of this segment's {} armies", total, SEA_LIFT)
        if self.retreating:
            refused = destination in board.hostile or (
                destination in board.minors and referee.ruled(RetreatIntoMinors.NO)
            )
            referee.require(not refused, "13.6", "a retreat into {} needs leave", destination)
            referee.note("13.6", "a retreat needs no funding")
        else:
            referee.require(not self.unfunded, "12.1", "only a funded army may move")
            referee.require(not self.has_marched, "17.4", "an army that sails cannot march as well")
            referee.note("11.3", "1 RP an army, paid in the Supply Segment")
            board.tell_arrival(referee, destination)
        cost = 0 if self.retreating else FUNDING * self.armies
        return SeaLiftOutcome(destination, self.armies, cost, max(SEA_LIFT - total, 0))
