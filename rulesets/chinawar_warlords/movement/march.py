"""Section 12: a march over land."""

from itertools import pairwise

from attrs import frozen

from chinawar.adjudication import Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.tables import Origin
from chinawar.values import counted
from chinawar_warlords.movement.frontiers import Frontiers, OnTheMap
from chinawar_warlords.provinces.atlas import ABROAD, JAPAN_BOX, Known, object_to
from chinawar_warlords.provinces.notation import Site
from chinawar_warlords.tables import MOUNTAINS, MOVEMENT, NEIGHBOURS, PROVINCES, TERRAIN
from chinawar_warlords.terms import (
    ALLOWANCE,
    FORCED_ALLOWANCE,
    FORCED_FUNDING,
    FUNDING,
    MAX_ARMIES,
    Faction,
)

_LONGEST_ROUTE = 10


@frozen
class MarchOutcome:
    route: tuple[str, ...]
    mp: int | None
    """None for guerrillas, who count no movement points."""
    forced: bool
    cost: int

    def __str__(self) -> str:
        points = "" if self.mp is None else f"{self.mp} MP, "
        kind = "Forced march" if self.forced else "March"
        return f"{kind} to {self.route[-1]}: {points}{counted(self.cost, 'RP')}"


class March(OnTheMap[MarchOutcome]):
    """Check and price a march.

    To give your map's terrain, write fukien=rough or fukien=open.
    """

    examples = (
        "kmt kwangtung hunan hupeh --armies 3",
        "sun kiangsi chekiang --mountains chekiang",
        "ccp kiangsi fukien --guerrilla",
    )
    usual_options = "armies guerrilla hostile minors"

    faction: Input[Faction] = argument("who marches")
    route: Input[tuple[Site, ...]] = argument("where it starts, then each province entered")
    armies: int = option("armies in the stack", default=1, low=1, high=MAX_ARMIES)
    guerrilla: bool = flag("they are guerrilla armies")
    mountains: Input[tuple[str, ...] | None] = option(
        "the provinces entered across a mountain border, or none", default=None
    )
    funded: int | None = option("the RPs paid for each army", default=None, low=0, high=2)

    def validate(self) -> None:
        if not 2 <= len(self.route) <= _LONGEST_ROUTE:
            raise BadInput(f"a route has from 2 to {_LONGEST_ROUTE} provinces, as in hunan hupeh")
        if self.guerrilla and self.faction is not Faction.CCP:
            raise BadInput("only the CCP has guerrillas; leave out --guerrilla")

    def adjudicate(self, referee: Referee) -> MarchOutcome:
        board = self.frontiers(referee, self.faction)
        route = tuple(board.name(place, abroad=True) for place in self.route)
        referee.require(self.funded != 0, "12.1", "only a funded army may move")
        self._check_route(referee, board, route)
        if self.guerrilla:
            referee.require(len(route) == 2, "14.3", "guerrillas move one province at a time")
            referee.require(self.funded != FORCED_FUNDING, "14.3", "guerrillas never force-march")
            referee.note("14.3", "funded guerrillas enter any adjacent province")
            return MarchOutcome(route, None, False, FUNDING * self.armies)

        steps = [
            self._step(referee, board, *leg) for leg in zip(route, self.route[1:], strict=False)
        ]
        mp, least = sum(cost for cost, _ in steps), sum(least for _, least in steps)
        most = ALLOWANCE if self.funded == FUNDING else FORCED_ALLOWANCE
        if mp > most:
            text = "it takes {} MP, and {} has {}"
            army = "an army funded with 1 RP" if self.funded == FUNDING else "even a forced march"
            object_to(referee, least > most, "12.2", text, mp, army, most)
        each = funding_for(mp)
        referee.note("11.3", "{} an army, paid in the Supply Segment", counted(each, "RP"))
        if not (self.hostile or self.minors or referee.in_game) and len(route) > 2:
            referee.assume("nobody bars the way")
        board.tell_arrival(referee, route[-1])
        return MarchOutcome(route, mp, mp > ALLOWANCE, each * self.armies)

    def _check_route(self, referee: Referee, board: Frontiers, route: tuple[str, ...]) -> None:
        board.start(referee, route[0])
        for name in board.names(self.mountains or ()):
            if name not in route[1:]:
                raise BadInput(f"--mountains: the route does not enter {name}")
        for here, there in pairwise(route):
            if here == there:
                raise BadInput(f"{here} follows itself in the route; name it once")
            if bar := board.bar(there):
                referee.forbid(*bar)
            if here in ABROAD or there in ABROAD:
                by_land = there in board.adjacent(here)
                cure = "; see `sea-lift`" if JAPAN_BOX in (here, there) else ""
                referee.require(by_land, "17.4", "no road from {} to {}{}", here, there, cure)
                continue
            touch = there in board.neighbours(here)
            if not (firm := board.is_firm(here, NEIGHBOURS) or board.is_firm(there, NEIGHBOURS)):
                border = "adjacent" if touch else "not adjacent"
                referee.rely_on(Origin.STAND_IN, PROVINCES, f"{here}-{there}", border)
            if not touch:
                object_to(referee, firm, "12.1", "{} does not border {}", here, there)
        for name in route[1:-1]:
            referee.require(name not in board.hostile, "12.2", "it must stop in {}", name)
            text = "it must stop in {}, for a minor lets nobody pass"
            referee.require(name not in board.minors, "15.1", text, name)

    def _step(self, referee: Referee, board: Frontiers, here: str, place: Site) -> tuple[int, int]:
        """What entering costs, and the least that it could if every stand-in were wrong."""
        there = board.name(place, abroad=True)
        rough = Known(False) if there in ABROAD else board.rough(place)
        mountains = Known(there in board.names(self.mountains or ()))
        if self.mountains is None and here not in ABROAD and there not in ABROAD:
            firm = board.is_firm(here, MOUNTAINS) or board.is_firm(there, MOUNTAINS)
            mountains = Known(there in board.mountains(here), firm)
            if not firm:
                border = "mountains" if mountains.value else "no mountains"
                referee.rely_on(Origin.STAND_IN, PROVINCES, f"{here}-{there}", border)
        cost = entry_cost(referee, rough.value, mountains.value)
        ground = ("rough" if rough.value else "open") + (
            ", over mountains" if mountains.value else ""
        )
        referee.note("12.1", "{} is {}: {} MP", there, ground, cost)
        return cost, entry_cost(referee, all(rough), all(mountains))


def funding_for(mp: int) -> int:
    """The RPs for one army: more if it must force-march (11.3)."""
    return FUNDING if mp <= ALLOWANCE else FORCED_FUNDING


def entry_cost(referee: Referee, rough: bool, mountains: bool) -> int:
    chart = referee.sheet(TERRAIN)
    cost = chart.read("rough" if rough else "open", MOVEMENT)
    return cost + chart.read("mountain border", MOVEMENT) if mountains else cost
