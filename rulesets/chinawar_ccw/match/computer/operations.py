"""The jobs of a Movement Phase in their order, and those of the units that are left over."""

from functools import partial

from chinawar.hexgrid import Hex
from chinawar_ccw.match.computer import offensive, towns
from chinawar_ccw.match.computer.logistics import Logistics
from chinawar_ccw.match.computer.outlook import STRIKING_RANGE, Outlook
from chinawar_ccw.match.computer.plan import Ideas, Plan
from chinawar_ccw.match.steps import regrets
from chinawar_ccw.match.steps.travel import travel
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import MAJOR_CITY, Side

SPARE_LOADS = 3
"""Those that may go on bringing up the rear."""
_HEXES_WEIGHED = 24
_INERTIA = 0.7


def movement(outlook: Outlook) -> Ideas:
    plan = Plan(outlook)
    logistics, is_kmt = Logistics(plan), outlook.side is Side.KMT
    towns.keep(plan)
    if is_kmt:
        yield from logistics.fortresses()
        yield from towns.hold(plan, MAJOR_CITY)
    yield from towns.take(plan)
    yield from offensive.attack(plan, logistics)
    yield from towns.hold(plan, 1)
    yield from _escape(plan)
    if is_kmt:
        yield from logistics.garrisons()
        yield from logistics.hunts()
    else:
        yield from offensive.besiege(plan)
    yield from _draw_near(plan)
    if is_kmt:
        yield from logistics.rear()
    yield from _unstack(plan)


def _escape(plan: Plan) -> Ideas:
    look = plan.look
    reached = look.lines[look.side].reached()
    for name in look.cut_off(look.side) if plan.outlook.turns_left else ():
        if name in plan.free and (ways := sorted(plan.reach(name).intersection(reached))):
            yield from plan.given(
                {name: min(ways, key=look.hex_of[name].distance)}, "it is cut off"
            )


def _draw_near(plan: Plan) -> Ideas:
    """Toward a prize, and out of the way of strong stacks."""
    outlook, look = plan.outlook, plan.look
    if not (outlook.turns_left and outlook.prizes):
        return
    ease = {at: n / (outlook.defense(at, outlook.enemy) + 3) for at, n in outlook.prizes.items()}
    for name in sorted(filter(plan.may_move, plan.free)):
        if look.counters[name].kind is Kind.CP:
            continue
        here = look.hex_of[name]
        goal = _goal(outlook, here, ease)
        is_far = look.side is Side.KMT and here.distance(goal) > 2 * STRIKING_RANGE[look.side]
        reach = plan.reach(name, carried=is_far and look.doings.rail_used < SPARE_LOADS)
        nearest = sorted(reach, key=goal.distance)[:_HEXES_WEIGHED]
        ways = plan.fed([where for where in nearest if plan.keeps_garrison(name, where, {})])
        where = max([here, *ways], key=partial(_as_a_post, outlook, name, goal))
        yield from plan.given({name: where}, f"toward {look.place(goal)}")


def _goal(outlook: Outlook, here: Hex, ease: dict[Hex, float]) -> Hex:
    """The prize that is nearest for its worth. A KMT unit keeps to its zone while that has one."""
    zones, is_kmt = outlook.ground.zones, outlook.side is Side.KMT
    homes = [where for where in ease if is_kmt and zones.get(where) is zones.get(here)]
    return max(homes or ease, key=lambda where: ease[where] / (here.distance(where) + 3) ** 2)


def _as_a_post(outlook: Outlook, name: str, goal: Hex, where: Hex) -> float:
    look = outlook.look
    factors = sum(map(outlook.strength, {name, *look.fighters_in(where)}))
    danger = min(outlook.threat(where) / outlook.held_by(where, factors), 8) / 2
    is_fed, stays = look.lines[look.side].supplies(where), where == look.hex_of[name]
    return _INERTIA * stays - max(where.distance(goal), 2) - max(danger - 1.2, 0) - 6 * (not is_fed)


def _unstack(plan: Plan) -> Ideas:
    outlook, look = plan.outlook, plan.look
    for names, _ in regrets.ill_stacked(look):
        for name in sorted(names, key=lambda n: (n not in plan.free, outlook.strength(n))):
            here, hexes = look.hex_of[name], plan.fed(travel(look, name).on_foot)
            if hexes:
                where = min(hexes, key=lambda at: (at.distance(here), -outlook.cover(at)[0]))
                yield from plan.sent(name, where, "it may not stack where it is")
