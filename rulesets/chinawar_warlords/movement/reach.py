"""Section 12: how far an army can march."""

from attrs import frozen

from chinawar.adjudication import Input, Referee, argument, flag, option
from chinawar.errors import BadInput
from chinawar.hexgrid import cheapest
from chinawar.values import listed
from chinawar_warlords.movement.frontiers import OnTheMap, guerrillas_halt
from chinawar_warlords.movement.march import entry_cost
from chinawar_warlords.provinces.atlas import ABROAD
from chinawar_warlords.tables import MOUNTAINS, NEIGHBOURS, ROUGH
from chinawar_warlords.terms import ALLOWANCE, FORCED_ALLOWANCE, Faction


@frozen
class ReachOutcome:
    provinces: tuple[str, ...]
    forced: tuple[str, ...]
    """Those that only a forced march reaches."""

    def __str__(self) -> str:
        return f"For 1 RP it reaches {listed(self.provinces) or 'nowhere'}"


class Reach(OnTheMap[ReachOutcome]):
    """List where an army can march in one Movement Segment."""

    examples = ("kmt kwangtung --hostile hunan --minors kiangsi", "ccp shensi --guerrilla")
    usual_options = "guerrilla hostile minors"

    faction: Input[Faction] = argument("whose army")
    province: str = argument("where it starts")
    guerrilla: bool = flag("it is a guerrilla army")
    enemy_guerrillas: Input[tuple[str, ...]] = option(
        "provinces where guerrillas refuse passage", default=()
    )

    def validate(self) -> None:
        if self.guerrilla and self.faction is not Faction.CCP:
            raise BadInput("only the CCP has guerrillas; leave out --guerrilla")
        if self.enemy_guerrillas and self.faction is Faction.CCP:
            raise BadInput("all guerrillas are the CCP's own; leave out --enemy-guerrillas")

    def adjudicate(self, referee: Referee) -> ReachOutcome:
        board = self.frontiers(referee, self.faction)
        start = board.name(self.province, abroad=True)
        board.start(referee, start)
        if self.guerrilla:
            board.searched([start], [NEIGHBOURS], start)
            referee.note("14.3", "guerrillas enter any adjacent province, and never force-march")
            return ReachOutcome(tuple(sorted(board.exits(start))), ())

        held, bands = {*board.hostile, *board.minors}, board.names(self.enemy_guerrillas)
        halts = {*held, *bands} if bands and guerrillas_halt(referee, self.faction) else held

        def cost(here: str, there: str) -> int | None:
            if here != start and here in halts:
                return None
            rough = there not in ABROAD and bool(board.peek(there, ROUGH))
            return entry_cost(referee, rough, there in board.mountains(here))

        costs = cheapest([start], board.exits, cost, FORCED_ALLOWANCE).costs
        board.searched(costs, [NEIGHBOURS, MOUNTAINS], f"around {start}")
        onward = {start} | {n for n in costs if costs[n] < FORCED_ALLOWANCE and n not in halts}
        for name in sorted({n for here in onward for n in board.exits(here)} - {start, *ABROAD}):
            board.read(name, ROUGH)  # so that the verdict names it, and --ask can ask
        reached = sorted(set(costs) - {start})
        forced = tuple(name for name in reached if costs[name] > ALLOWANCE)
        referee.note("12.1", "a forced march, for 2 RPs, adds {}", listed(forced) or "nothing")
        if fights := [name for name in reached if name in held]:
            referee.note("12.2", "it must stop and fight in {}", fights)
        if stops := [name for name in reached if name in halts - held]:
            referee.note("12.2", "guerrillas stop it in {}, though it need not fight", stops)
        if not (held or bands):
            referee.assume("nobody bars the way")
        return ReachOutcome(tuple(name for name in reached if name not in forced), forced)
