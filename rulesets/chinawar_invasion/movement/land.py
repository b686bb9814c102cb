"""Section 10: a landing that nobody opposes."""

from attrs import frozen

from chinawar.adjudication import Action, Input, Referee, argument, flag, option
from chinawar_invasion.movement import beaches
from chinawar_invasion.movement.beaches import Beach
from chinawar_invasion.terms import Army, sea_lift


@frozen
class LandOutcome:
    army: Army
    cost: int | None
    """In movement points, if the terrain's cost was given."""

    def __str__(self) -> str:
        return f"The {self.army.name} lands unopposed"


class Land(Action[LandOutcome]):
    """Invade an empty coastal hex.

    Each unit uses one sea lift. If the hex is defended, use assault --amphibious.
    """

    examples = ("us", "kmt --beach 5321 --mp 6 --terrain-cost 2")
    usual_options = "beach units"
    bare_options = "beach units"

    army: Input[Army] = argument("who lands")
    beach: Input[Beach | None] = option("the hex invaded", default=None, metavar="HEX")
    off_beach: bool = flag("the hex is not on the coast from 5321 to 6011")
    mp: int | None = option("the slowest unit's movement points", default=None, low=0, high=30)
    terrain_cost: int | None = option("what the hex costs to enter", default=None, low=0, high=30)
    units: int = option("how many units land", default=1, low=1, high=sea_lift(1))

    def adjudicate(self, referee: Referee) -> LandOutcome:
        referee.require(self.army is not Army.CCF, "10.0", "only the UN has sea lift")
        if self.army is Army.KMT:
            beaches.check_kmt_beach(referee, self.beach, off_beach=self.off_beach)
        else:
            referee.note("10.0", beaches.ANY_COAST)
        cost = beaches.pay_to_land(referee, self.mp, self.terrain_cost)
        referee.note("10.0", "an empty hex needs no roll; each unit uses one sea lift")
        beaches.go_ashore(referee)
        return LandOutcome(self.army, cost)
