"""The jobs that are about towns: to hold ours, and to walk into those that lie open."""

from chinawar.hexgrid import Hex
from chinawar_ccw.match.computer.plan import MOST_HEXES, Ideas, Plan, Posts
from chinawar_ccw.terms import MAJOR_CITY, Side

HOLDS_AT = {Side.KMT: 2.0, Side.PLA: 3.0}
"""The odds against a town that its garrison will bear."""


def _dearest_first(plan: Plan, *, ours: bool) -> list[Hex]:
    ground = plan.look.ground
    towns = (where for where in ground.cities if plan.outlook.is_ours(where) is ours)
    return sorted(towns, key=lambda where: -ground.points(where))


def _threatened(plan: Plan) -> list[tuple[Hex, float]]:
    """Our towns that the enemy could reach, with the defense that each needs."""
    outlook = plan.outlook
    if outlook.side is Side.PLA and not outlook.turns_left:  # it has the last word
        return []
    threats = ((where, outlook.threat(where)) for where in _dearest_first(plan, ours=True))
    return [(where, threat / HOLDS_AT[outlook.side]) for where, threat in threats if threat]


def _factors(plan: Plan, name: str, where: Hex) -> float:
    return plan.outlook.strength(name) + (where in plan.look.board.forts)


def keep(plan: Plan) -> None:
    """One unit stays in each, and in a city as many as it needs."""
    outlook = plan.outlook
    for where, needed in _threatened(plan):
        held, is_city = 0.0, plan.look.ground.points(where) >= MAJOR_CITY
        for name in sorted(plan.look.fighters_in(where), key=outlook.strength):
            if not held or (is_city and outlook.held_by(where, held) < needed):
                held += _factors(plan, name, where)
                plan.guards.add(name)
    plan.free -= plan.guards


def hold(plan: Plan, least_points: int) -> Ideas:
    """Only a unit that is in no danger is sent by rail."""
    outlook, look = plan.outlook, plan.look
    for where, needed in _threatened(plan):
        if (points := look.ground.points(where)) < least_points:
            break
        guards = plan.guards.intersection(look.fighters_in(where))
        held, posts = sum(_factors(plan, name, where) for name in guards), Posts()
        is_city = points >= MAJOR_CITY
        for name in plan.near(where, MOST_HEXES * (1 + is_city)):
            if outlook.held_by(where, held) >= needed or (held and points < 2):
                break
            is_urgent = outlook.side is Side.KMT and (is_city or not held)
            carried = is_urgent and not outlook.threat(look.hex_of[name])
            if plan.post_for(name, [where], posts, carried=carried):
                posts[name] = where
                held += _factors(plan, name, where)
        plan.guards |= posts.keys()
        yield from plan.given(posts, f"{look.place(where)} is in danger")


def take(plan: Plan) -> Ideas:
    outlook, look = plan.outlook, plan.look
    for where in _dearest_first(plan, ours=False):
        if where in look.board.held[outlook.enemy] or outlook.defense(where, outlook.enemy):
            continue
        names = sorted(plan.near(where, MOST_HEXES), key=outlook.strength)
        ways = (False, True) if outlook.side is Side.KMT else (False,)
        able = (n for way in ways for n in names if plan.post_for(n, [where], {}, carried=way))
        if name := next(able, None):
            yield from plan.given({name: where}, f"{look.place(where)} lies open")
