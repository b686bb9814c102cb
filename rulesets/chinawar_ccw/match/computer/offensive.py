"""The jobs that go for the enemy: to mass for an attack, and to cut off a town."""

from collections.abc import Iterator, Sequence
from functools import partial

from chinawar.hexgrid import Hex
from chinawar_ccw.match.computer.logistics import Logistics
from chinawar_ccw.match.computer.outlook import Outlook
from chinawar_ccw.match.computer.plan import MOST_HEXES, Ideas, Plan, Posts
from chinawar_ccw.movement.mover import moves_of
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import Side

LEAST_ODDS, AMPLE_ODDS = 3.0, 5.0


def attack(plan: Plan, logistics: Logistics) -> Ideas:
    for _, where, defense in _targets(plan.outlook):
        posts = _force_against(plan, where, defense)
        supply = logistics.to_feed(posts) if posts and plan.look.side is Side.KMT else Posts()
        if posts and supply is not None:
            yield from plan.given(posts | supply, f"to threaten {plan.look.place(where)}")


def _targets(outlook: Outlook) -> list[tuple[float, Hex, float]]:
    """Each with its merit and its defense, the best first."""
    board, enemy, found = outlook.board, outlook.enemy, []
    hexes = {*board.held[enemy], *outlook.prizes}
    if outlook.side is Side.KMT:
        hexes |= outlook.look.control.base_area
    for where in hexes - board.held[outlook.side] - outlook.ground.foreign:
        if defense := outlook.defense(where, enemy):
            units = float(sum(board.at(enemy, where).defenses))
            if worth := outlook.worth(where) + units * outlook.factor_worth:
                found.append((worth / (defense + 2), where, defense))
    return sorted(found, reverse=True)


def _force_against(plan: Plan, target: Hex, defense: float) -> Posts:
    """Enough for good odds, or else none. A town's guards join in from where they stand."""
    outlook, look = plan.outlook, plan.look
    least = defense * (LEAST_ODDS if outlook.turns_left else LEAST_ODDS - 1)
    around = look.ground.beside(target)
    names = [name for at in around for name in look.fighters_in(at) if name in plan.guards]
    names += [name for name in plan.near(target, MOST_HEXES + 1) if _may_attack(plan, name, target)]

    def strength(some: Sequence[str] | Posts) -> float:
        return sum(map(outlook.strength, some))

    if strength(names) < least:
        return {}
    options = (_massed(plan, names, stands, defense) for stands in _stands(outlook, target))
    best = max(options, key=strength, default=Posts())
    return best if strength(best) >= least else {}


def _massed(plan: Plan, names: Sequence[str], stands: list[Hex], defense: float) -> Posts:
    total, posts = 0.0, Posts()
    for name in names:
        if total >= defense * AMPLE_ODDS:
            break
        wanted = [plan.look.hex_of[name]] if name in plan.guards else stands
        where = plan.post_for(name, wanted, posts)
        if where and where in stands and _combines(plan.outlook, name, where, posts):
            posts[name] = where
            total += plan.outlook.strength(name)
    return posts


def _may_attack(plan: Plan, name: str, target: Hex) -> bool:
    look, unit = plan.look, plan.look.counters[name]
    here, around = look.hex_of[name], look.ground.beside(target)
    if unit.kind is not Kind.COMBAT or look.state.is_resting(name):
        return False
    is_near = here.distance(target) <= moves_of(unit, look.side) + 1
    return here in around or (is_near and not plan.reach(name).isdisjoint(around))


def _stands(outlook: Outlook, target: Hex) -> Iterator[list[Hex]]:
    """The hexes beside it, those with no river and good cover first; for the KMT, by zone."""
    ground, reached = outlook.ground, outlook.look.lines[outlook.side].reached()

    def demerit(where: Hex) -> tuple[bool, bool, float, Hex]:
        is_fed = any(near in reached for near in (where, *ground.beside(where)))
        return not is_fed, (where, target) in ground.rivers, -outlook.cover(where)[0], where

    near = sorted(set(ground.beside(target)) - ground.foreign, key=demerit)
    if outlook.side is Side.PLA:
        yield near
        return
    for zone in dict.fromkeys(map(ground.zones.get, near)):
        yield [where for where in near if ground.zones.get(where) is zone]


def _combines(outlook: Outlook, name: str, where: Hex, posts: Posts) -> bool:
    """A rough reading of 10.8, 13.5 and 13.7, to plan by."""
    if outlook.side is Side.PLA or not posts:
        return True
    commands = {outlook.look.counters[each].command for each in (name, *posts)}
    is_led = not any(outlook.board.is_away(command, where) for command in commands)
    has_hqs = commands.isdisjoint(outlook.board.position.hq_lost)
    has_room = [*posts.values()].count(where) < 1 + is_led
    return has_hqs and has_room and (is_led or len(commands) == 1)


def besiege(plan: Plan) -> Ideas:
    """Two units on opposite sides of a town close every hex around it."""
    look, held = plan.look, plan.look.board.held[Side.KMT]
    towns = [where for where in plan.outlook.prizes if where in held and plan.outlook.turns_left]
    for town in sorted(towns, key=lambda where: -look.ground.points(where)):
        ring = set(look.ground.beside(town)) - look.ground.foreign
        if town not in look.lines[Side.KMT].sources and ring.isdisjoint(held):
            posts = _ring(plan, town, ring - look.control.base_area)
            yield from plan.given(posts, f"to cut off {look.place(town)}")


def _ring(plan: Plan, town: Hex, gaps: set[Hex]) -> Posts:
    """Posts whose ZOCs close all the gaps, or else none."""

    def merit(gaps: set[Hex], where: Hex) -> tuple[int, float]:
        return len(gaps.intersection(where.within(1))), plan.outlook.cover(where)[0]

    stands, posts = sorted(set(town.within(2)) - {town}), Posts()
    for name in plan.near(town, MOST_HEXES):
        if not gaps:
            break
        if (here := plan.look.hex_of[name]) in stands and merit(gaps, here)[0]:
            ways = [here]
        else:
            ways = [
                at for at in stands if at in plan.reach(name) and plan.has_room(name, at, posts)
            ]
        if ways and merit(gaps, best := max(ways, key=partial(merit, gaps)))[0]:
            posts[name], gaps = best, gaps - set(best.within(1))
    return {} if gaps else posts
