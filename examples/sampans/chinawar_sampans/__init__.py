"""Sampans: an invented race with secret bids, to show a whole match in a plug-in."""

from typing import Self

from attrs import evolve, frozen

from chinawar.adjudication import Action, Ledger, Place, Referee, Ruleset, argument
from chinawar.matches import MatchRules, Order, Umpire

RULESET = Ruleset("sampans", "Sampans", package=__name__, actions={"": ["Row"]}, match="RULES")
FINISH = 15


class Row(Action[int]):
    """Row a sampan for one turn."""

    examples = ("2",)
    dice_order = "one die"

    rice: int = argument("the rice that the crew is given", low=0)

    def adjudicate(self, referee: Referee) -> int:
        lengths = referee.dice.die("rowing") + self.rice
        referee.note("2", "roll {} + {} rice", referee.dice.last, self.rice)
        return lengths


@frozen
class Boat:
    name: str
    gone: int = 0
    rice: int = 6
    ready: bool = False
    bid: int = 0


@frozen
class Race(Ledger):
    turn: int = 1
    boats: tuple[Boat, ...] = (Boat("east"), Boat("west"))

    def place(self) -> Place:
        return Place(str(self.turn), "bidding", over=any(b.gone >= FINISH for b in self.boats))

    def seats(self) -> list[str]:
        return [boat.name for boat in self.boats]

    def seen_by(self, player: str) -> Self:
        boats = (boat if boat.name == player else evolve(boat, bid=0) for boat in self.boats)
        return evolve(self, boats=tuple(boats))


class Rules(MatchRules[Race]):
    state = Race

    def begin(self, setup: object, umpire: Umpire) -> Race:
        return Race()

    def waiting(self, state: Race, umpire: Umpire) -> list[str]:
        return [] if state.place().over else [b.name for b in state.boats if not b.ready]

    def choices(self, state: Race, seat: str, umpire: Umpire) -> list[Order]:
        (boat,) = (boat for boat in state.boats if boat.name == seat)
        return [Order(f"bid {rice}") for rice in range(boat.rice + 1)]

    def play(self, state: Race, seat: str, order: Order, umpire: Umpire) -> Race:
        bid = int(order.words[1])
        umpire.say("1", f"You bid {bid}", to=[seat])
        boats = [evolve(b, bid=bid, ready=True) if b.name == seat else b for b in state.boats]
        if not all(boat.ready for boat in boats):
            return evolve(state, boats=tuple(boats))
        rowed = (Boat(b.name, b.gone + umpire.judge(Row(b.bid)), b.rice - b.bid) for b in boats)
        return Race(state.turn + 1, tuple(rowed))

    def winners(self, state: Race) -> list[str]:
        return [b.name for b in state.boats if b.gone == max(b.gone for b in state.boats)]


RULES = Rules()
