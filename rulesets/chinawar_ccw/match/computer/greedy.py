"""The easy level: a town keeps its last unit, and every other goes for the nearest prize."""

from chinawar_ccw.match.computer.outlook import Outlook
from chinawar_ccw.match.computer.plan import Ideas, Plan
from chinawar_ccw.match.steps import regrets, works
from chinawar_ccw.terms import Side


def movement(outlook: Outlook) -> Ideas:
    look, plan = outlook.look, Plan(outlook)
    crowded = {name for names, _ in regrets.ill_stacked(look) for name in names}
    for name in filter(plan.may_move, sorted(plan.free)):
        here = look.hex_of[name]
        if here in look.ground.cities and look.fighters_in(here) == [name]:
            continue
        goal = min(outlook.prizes, key=here.distance, default=here)
        ways = [here] * (name not in crowded) + sorted(plan.reach(name))
        if ways:
            yield from plan.given(
                {name: min(ways, key=goal.distance)}, f"toward {look.place(goal)}"
            )
    supply = works.free_supply(look) if look.side is Side.KMT else []
    for name in filter(plan.may_move, supply):
        posts = plan.reach(name, carried=True) & look.board.held[Side.KMT]
        ways = [look.hex_of[name], *sorted(posts)]
        where = min(ways, key=lambda at: min(map(at.distance, outlook.prizes), default=0))
        yield from plan.given({name: where}, "toward the front")
