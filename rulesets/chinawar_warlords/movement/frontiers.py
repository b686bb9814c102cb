"""Who stands in an army's way, and where it may never go."""

from typing import NamedTuple, TypeVar

from chinawar.adjudication import Action, Input, Referee, flag, option
from chinawar.errors import BadInput
from chinawar_warlords.provinces.atlas import ABROAD, SOVIET_ZONE, Atlas
from chinawar_warlords.rulings import GuerrillasStopMarches, SovietIntervention
from chinawar_warlords.terms import Faction

Outcome = TypeVar("Outcome")


class Bar(NamedTuple):
    rule: str
    why: str


def closed_to(faction: Faction, soviets: bool, soviets_now: bool) -> frozenset[str]:
    """Only Japan goes abroad (17.4). The Soviets keep it out for good, and China a turn (9.4)."""
    if faction is Faction.JAPAN:
        return frozenset(SOVIET_ZONE if soviets or soviets_now else ())
    return frozenset(ABROAD + SOVIET_ZONE if soviets_now else ABROAD)


def guerrillas_halt(referee: Referee, faction: Faction) -> bool:
    """Whether the faction needs the CCP's leave to pass guerrillas (12.2)."""
    return faction is not Faction.CCP and referee.ruled(GuerrillasStopMarches.YES)


class AfterSoviets(Action[Outcome], kw_only=True, group="The Soviets"):
    soviets: bool = flag("the Soviets intervened in an earlier turn")
    soviets_now: bool = flag("the Soviets intervened in this turn")

    def closed(self, referee: Referee, faction: Faction) -> frozenset[str]:
        if self.soviets or self.soviets_now:
            referee.adopt(SovietIntervention.ON)
        return closed_to(faction, self.soviets, self.soviets_now)


class OnTheMap(AfterSoviets[Outcome], kw_only=True):
    hostile: Input[tuple[str, ...]] = option(
        "provinces held by factions that refuse entry", default=()
    )
    minors: Input[tuple[str, ...]] = option("provinces held by minor warlords", default=())
    leave: Input[tuple[str, ...]] = option(
        "provinces whose holders give leave to enter or pass", default=()
    )

    def frontiers(self, referee: Referee, faction: Faction) -> "Frontiers":
        closed = self.closed(referee, faction)
        board = Frontiers(referee, faction, self.hostile, self.minors, closed)
        for name in board.names(self.leave):
            if name in board.hostile:
                raise BadInput(f"{name} is under both --hostile and --leave; take it out of one")
            if name in board.minors:
                referee.warn("--leave does nothing in {}: a minor never gives it (15.1)", name)
        return board


class Frontiers(Atlas):
    """The map as one faction finds it."""

    def __init__(
        self,
        referee: Referee,
        faction: Faction,
        hostile: tuple[str, ...],
        minors: tuple[str, ...],
        closed: frozenset[str],
    ) -> None:
        super().__init__(referee)
        self.hostile = self.names(hostile)
        self.minors = self.names(minors)
        self._japanese = faction is Faction.JAPAN
        self._closed = closed

    def bar(self, name: str) -> Bar | None:
        """Why the faction can never enter, if it cannot."""
        if name not in self._closed:
            return None
        if name in ABROAD:
            return Bar("17.4", f"no Chinese army ever enters {name}")
        return Bar("9.4", f"the Soviets have closed {name}")

    def start(self, referee: Referee, name: str) -> None:
        """Nobody begins where it cannot be. Chinese armies may stay among the Soviets."""
        if (self._japanese or name in ABROAD) and (bar := self.bar(name)):
            referee.forbid(*bar)

    def exits(self, name: str) -> list[str]:
        return [there for there in self.adjacent(name) if not self.bar(there)]

    def tell_arrival(self, referee: Referee, name: str) -> None:
        """What regulars must do where they stop."""
        if name in self.minors:
            referee.now("15.1", "attack the minor in {}", name)
        elif name in self.hostile:
            referee.now("13.1", "attack the regulars in {}", name)
        elif name not in ABROAD:
            referee.now(
                "1.5", "it gains {} if nobody holds it; a province left empty is lost", name
            )
