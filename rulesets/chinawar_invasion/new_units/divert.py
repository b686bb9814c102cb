"""Rule 15.4: forces taken from Korea, at a price in victory points."""

from collections.abc import Iterator

from attrs import frozen

from chinawar.adjudication import Figure, Odds, Referee, option
from chinawar.errors import BadInput
from chinawar.values import counted, listed
from chinawar_invasion.new_units.entry import Entering
from chinawar_invasion.terms import CCF_AIR, CCF_TANKS, Worth


@frozen
class DivertOutcome:
    tanks: int
    air: int
    infantry: int
    lost: int
    """Infantry that was rolled, and had no counter or no room."""
    points: int
    """What the UN gains: one for each increment."""
    tanks_left: int
    air_left: int

    def __str__(self) -> str:
        kinds = {"tank": self.tanks, "air unit": self.air, "infantry unit": self.infantry}
        units = listed(counted(number, kind) for kind, number in kinds.items() if number)
        lost = f"; {self.lost} lost" if self.lost else ""
        return f"The CCF gets {units or 'nothing'}{lost}: +{self.points} VP to the UN"


class Divert(Entering[DivertOutcome]):
    """Bring Communist forces from Korea, and pay for them.

    Each increment gives the UN 1 VP. It is any two tanks or air units, or one die of infantry.
    """

    examples = ("--tanks 2", "--tanks 1 --air 1 --infantry 2", "--air 3 --air-taken 2")
    dice_order = "one for each increment of infantry"
    thrower = "the CCF"
    usual_options = "tanks air infantry"

    tanks: int = option("how many tank regiments are wanted", default=0, low=0, high=20)
    air: int = option("how many air units are wanted", default=0, low=0, high=20)
    infantry: int = option("increments of infantry wanted, a die each", default=0, low=0, high=20)
    tanks_taken: int = option(
        "tanks diverted before, even if dead", default=0, low=0, high=CCF_TANKS
    )
    air_taken: int = option("air units diverted before", default=0, low=0, high=CCF_AIR)

    def validate(self) -> None:
        super().validate()
        if not (self.tanks or self.air or self.infantry):
            raise BadInput("say what is diverted, with --tanks N, --air N or --infantry N")

    def adjudicate(self, referee: Referee) -> DivertOutcome:
        tanks_left = _take(referee, "tank", self.tanks, CCF_TANKS, self.tanks_taken)
        air_left = _take(referee, "air unit", self.air, CCF_AIR, self.air_taken)
        counters = self.tanks + self.air
        if (room := self.room(referee)) is not None:
            referee.require(
                counters <= room,
                "9.0",
                "by our reading, tanks and air units enter at cities; there is room for only {}",
                room,
            )
            room = max(room - counters, 0)
            if self.infantry and not room:
                referee.warn("no city has room for infantry: its VP are paid for nothing (9.0)")
        if self.infantry and self.pool == 0:
            referee.warn("the pool has no infantry: its VP are paid for nothing (9.0)")
        if self.air or room is not None:
            self.note_shared_room(referee)
        points = Worth.INCREMENT * self._price(referee, counters)

        rolled = referee.dice.total(self.infantry, "infantry from Korea")
        if rolled:
            referee.note("15.4", "roll {}: {} infantry", referee.dice.last, rolled)
        infantry = self.draw(referee, rolled, room)
        if self.tanks:
            referee.remind("15.4", "a tank is a one-step 5-5-10, and adds 1 LP when it attacks")
        self.place(referee, counters + infantry)
        lost = rolled - infantry
        return DivertOutcome(self.tanks, self.air, infantry, lost, points, tanks_left, air_left)

    def _price(self, referee: Referee, counters: int) -> int:
        pairs, odd = divmod(counters, 2)
        return (
            referee.modify("15.4", pairs, "VP for {} of tanks or air", counted(pairs, "pair"))
            + referee.modify("15.4", odd, "VP for a single counter, which costs as much as two")
            + referee.modify("15.4", self.infantry, "VP for infantry, paid before the roll")
        )

    def outlook(self, odds: Odds[DivertOutcome]) -> Iterator[Figure]:
        if not self.infantry:
            yield from super().outlook(odds)
            return
        yield Figure.at_least("Infantry that enters", odds.by(lambda outcome: outcome.infantry))
        yield Figure.average("Infantry on average", odds.mean(lambda outcome: outcome.infantry))


def _take(referee: Referee, kind: str, wanted: int, pool: int, taken: int) -> int:
    """What stays in Korea."""
    left = pool - taken
    referee.require(wanted <= left, "2.0", "Korea has {} left, of {}", counted(left, kind), pool)
    left = max(left - wanted, 0)
    if wanted:
        referee.note("2.0", "{} left in Korea, of {}", counted(left, kind), pool)
    return left
