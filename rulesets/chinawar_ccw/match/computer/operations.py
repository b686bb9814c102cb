"""The jobs of a Movement Phase: to hold, to take, to attack, to cut off, and to draw near."""

from collections.abc import Iterator
from typing import NamedTuple

from chinawar.hexgrid import Hex
from chinawar_ccw.match.computer.logistics import Logistics
from chinawar_ccw.match.computer.outlook import STRIKING_RANGE, Outlook
from chinawar_ccw.match.computer.plan import Ideas, Plan, Posts
from chinawar_ccw.match.steps import regrets
from chinawar_ccw.match.steps.travel import travel
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import MAJOR_CITY, Side

MOST_HEXES = 10
"""That any unit marches."""
LEAST_ODDS, AMPLE_ODDS = 3.0, 5.0
HOLDS_AT = {Side.KMT: 2.0, Side.PLA: 3.0}
"""The odds against a town that its garrison will bear."""


class Target(NamedTuple):
    merit: float
    where: Hex
    defense: float


class Operations:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.look, self.plan = outlook, outlook.look, Plan(outlook)
        self.side, self.board, self.ground = outlook.side, outlook.board, outlook.ground
        self.logistics = Logistics(self.plan)

    def ideas(self) -> Ideas:
        is_kmt = self.side is Side.KMT
        self._keep_towns()
        yield from self.logistics.fortresses() if is_kmt else ()
        yield from self._hold_towns(MAJOR_CITY) if is_kmt else ()
        yield from self._take_towns()
        yield from self._attack()
        yield from self._hold_towns(1)
        yield from self._escape()
        yield from self.logistics.garrisons() if is_kmt else self._besiege()
        yield from self.logistics.hunts() if is_kmt else ()
        yield from self._draw_near()
        yield from self.logistics.ideas() if is_kmt else ()
        yield from self._unstack()

    def _threatened(self) -> list[tuple[Hex, float]]:
        """Our towns that the enemy could reach, the dearest first, with the defense each needs."""
        outlook, ground = self.outlook, self.ground
        is_last_word = self.side is Side.PLA and not outlook.turns_left
        towns = sorted(
            (at for at in ground.cities if outlook.is_ours(at)), key=lambda at: -ground.points(at)
        )
        return [
            (at, t / HOLDS_AT[self.side])
            for at in towns
            if (t := outlook.threat(at)) and not is_last_word
        ]

    def _keep_towns(self) -> None:
        """One unit stays in each, and in a city as many as it needs."""
        self._kept: set[str] = set()
        for where, needed in self._threatened():
            held = 0.0
            for name in sorted(self.look.fighters_in(where), key=self.outlook.strength):
                is_city = self.ground.points(where) >= MAJOR_CITY
                if not held or (is_city and self._defense(where, held) < needed):
                    held += self.outlook.strength(name) + (where in self.board.forts)
                    self._kept.add(name)
        self.plan.free -= self._kept

    def _defense(self, where: Hex, factors: float) -> float:
        return self.outlook.defense(where, self.side, factors) if factors else 0

    def _hold_towns(self, points: int) -> Ideas:
        plan, outlook, look = self.plan, self.outlook, self.look
        for where, needed in self._threatened():
            if self.ground.points(where) < points:
                break
            bonus, posts = where in self.board.forts, Posts()
            there = [name for name in look.fighters_in(where) if name in self._kept]
            held = sum(outlook.strength(name) + bonus for name in there)
            is_city = self.ground.points(where) >= MAJOR_CITY
            for name in plan.near(where, MOST_HEXES * (1 + is_city)):
                if self._defense(where, held) >= needed or (held and self.ground.points(where) < 2):
                    break
                carried = self.side is Side.KMT and (is_city or not held) and self._is_idle(name)
                if plan.post_for(name, [where], posts, carried=carried):
                    posts[name] = where
                    held += outlook.strength(name) + bonus
            self._kept |= posts.keys()
            yield from plan.given(posts, f"{look.place(where)} is in danger")

    def _is_idle(self, name: str) -> bool:
        return not self.outlook.threat(self.look.hex_of[name])

    def _take_towns(self) -> Ideas:
        """Those that need no attack."""
        plan, look, outlook = self.plan, self.look, self.outlook
        towns = (at for at in self.ground.cities if not outlook.is_ours(at))
        for where in sorted(towns, key=lambda at: -self.ground.points(at)):
            if where in self.board.held[outlook.enemy] or outlook.defense(where, outlook.enemy):
                continue
            names = sorted(plan.near(where, MOST_HEXES), key=outlook.strength)
            for carried in (False, True) if self.side is Side.KMT else (False,):
                if name := next(
                    (n for n in names if plan.post_for(n, [where], {}, carried=carried)), ""
                ):
                    yield from plan.given({name: where}, f"{look.place(where)} lies open")
                    break

    def _targets(self) -> list[Target]:
        outlook, board, enemy = self.outlook, self.board, self.outlook.enemy
        hexes = {*board.held[enemy], *outlook.prizes}
        if self.side is Side.KMT:
            hexes |= self.look.control.base_area
        found = []
        for where in hexes - board.held[self.side] - self.ground.foreign:
            if defense := outlook.defense(where, enemy):
                units = float(sum(board.at(enemy, where).defenses))
                worth = outlook.worth(where) + units * outlook.factor_worth
                found += [Target(worth / (defense + 2), where, defense)] if worth else []
        return sorted(found, reverse=True)

    def _attack(self) -> Ideas:
        for _, where, defense in self._targets():
            posts = self._force_against(where, defense)
            supply = self.logistics.to_feed(posts) if posts and self.side is Side.KMT else Posts()
            if posts and supply is not None:
                yield from self.plan.given(posts | supply, f"to attack {self.look.place(where)}")

    def _force_against(self, target: Hex, defense: float) -> Posts:
        """Enough for good odds, or else none."""
        plan, outlook, look = self.plan, self.outlook, self.look
        is_desperate = outlook.turns_left == 0
        least = defense * (LEAST_ODDS - is_desperate)
        names = [n for n in plan.near(target, MOST_HEXES + 1) if self._may_attack(n, target)]
        around = self.ground.beside(target)
        names = [
            n for n in names if look.hex_of[n] in around or not plan.reach(n).isdisjoint(around)
        ]
        guards = [
            n for at in self.ground.beside(target) for n in look.fighters_in(at) if n in self._kept
        ]
        if sum(map(outlook.strength, (*names, *guards))) < least:
            return {}
        best: tuple[float, Posts] = (0, {})
        for stands in self._stands(target):
            total, posts = 0.0, Posts()
            for name in (*guards, *names):
                if total >= defense * AMPLE_ODDS:
                    break
                wanted = [look.hex_of[name]] if name in guards else stands
                if (
                    (at := plan.post_for(name, wanted, posts)) in stands
                    and at
                    and self._combines(name, at, posts)
                ):
                    posts[name], total = at, total + outlook.strength(name)
            best = max(best, (total, posts), key=lambda pair: pair[0])
        return best[1] if best[0] >= least else {}

    def _may_attack(self, name: str, target: Hex) -> bool:
        look, unit = self.look, self.look.counters[name]
        distance = look.hex_of[name].distance(target)
        is_resting = look.state.fired.get(name, -1) >= look.state.turn - 1
        in_range = (
            distance <= (unit.movement or 6) + 1 if self.plan.may_move(name) else distance == 1
        )
        return in_range and not is_resting and unit.kind is Kind.COMBAT

    def _stands(self, target: Hex) -> Iterator[list[Hex]]:
        """The hexes beside it, those with no river and good cover first; for the KMT, by zone."""
        ground, reached = self.ground, self.look.lines[self.side].reached()

        def demerit(at: Hex) -> tuple[bool, bool, float]:
            is_fed = any(near in reached for near in (at, *ground.beside(at)))
            return not is_fed, (at, target) in ground.rivers, -self.outlook.cover(at)[0]

        near = sorted(set(ground.beside(target)) - ground.foreign, key=lambda at: (demerit(at), at))
        for zone in dict.fromkeys(map(ground.zones.get, near)) if self.side is Side.KMT else [None]:
            yield [at for at in near if self.side is Side.PLA or ground.zones.get(at) is zone]

    def _combines(self, name: str, at: Hex, posts: Posts) -> bool:
        """A rough reading of 10.8, 13.5 and 13.7, to plan by."""
        if self.side is Side.PLA or not posts:
            return True
        commands = {self.look.counters[each].command for each in (name, *posts)}
        is_led = not any(self.board.is_away(command, at) for command in commands)
        has_hqs = commands.isdisjoint(self.look.board.position.hq_lost)
        return (
            has_hqs and (is_led or len(commands) == 1) and [*posts.values()].count(at) < 1 + is_led
        )

    def _unstack(self) -> Ideas:
        plan, look = self.plan, self.look
        for names, _ in regrets.ill_stacked(look):
            for name in sorted(names, key=lambda n: (n not in plan.free, self.outlook.strength(n))):
                here = look.hex_of[name]
                if hexes := plan.fed(travel(look, name).on_foot()):
                    where = min(
                        hexes, key=lambda at: (at.distance(here), -self.outlook.cover(at)[0])
                    )
                    yield from plan.sent(name, where, "it may not stack where it is")

    def _escape(self) -> Ideas:
        plan, look = self.plan, self.look
        reached = look.lines[self.side].reached()
        for name in look.cut_off(self.side) if self.outlook.turns_left else ():
            here = look.hex_of.get(name)
            is_starving = name in look.state.clocks and here not in self.ground.cities
            may_go = name in plan.free or (is_starving and name in self._kept)
            if here and may_go and (ways := sorted(plan.reach(name).intersection(reached))):
                yield from plan.given({name: min(ways, key=here.distance)}, "it is cut off")

    def _besiege(self) -> Ideas:
        """Two units on opposite sides of a town close every hex around it."""
        plan, look, lines = self.plan, self.look, self.look.lines[Side.KMT]
        towns = (at for at in self.outlook.prizes if at in self.board.held[Side.KMT])
        for town in sorted(towns, key=lambda at: -self.ground.points(at)):
            ring = set(self.ground.beside(town)) - self.ground.foreign
            if (
                town in lines.sources
                or ring & self.board.held[Side.KMT]
                or not self.outlook.turns_left
            ):
                continue
            if posts := self._ring(town, ring - look.control.base_area):
                yield from plan.given(posts, f"to cut off {look.place(town)}")

    def _ring(self, town: Hex, gaps: set[Hex]) -> Posts:
        plan, posts = self.plan, Posts()
        stands = sorted(set(town.within(2)) - {town})
        for name in plan.near(town, MOST_HEXES):
            if not gaps:
                break
            here = self.look.hex_of[name]
            ways = [
                at for at in stands if at in plan.reach(name) and plan.has_room(name, at, posts)
            ]
            ways = [here] if here in stands and gaps.intersection(here.within(1)) else ways

            def merit(at: Hex, gaps: set[Hex] = gaps) -> tuple[int, float]:
                return len(gaps.intersection(at.within(1))), self.outlook.cover(at)[0]

            if ways and merit(best := max(ways, key=merit))[0]:
                posts[name], gaps = best, gaps - set(best.within(1))
        return {} if gaps else posts

    def _draw_near(self) -> Ideas:
        """Toward the prize that is nearest for its worth, and out of the way of strong stacks."""
        plan, outlook, look = self.plan, self.outlook, self.look
        hardness = {at: outlook.defense(at, outlook.enemy) for at in outlook.prizes}
        for name in (
            sorted(filter(plan.may_move, plan.free)) if outlook.turns_left and hardness else ()
        ):
            here, zones = look.hex_of[name], self.ground.zones
            if look.counters[name].kind is Kind.CP:
                continue
            homes = (
                [at for at in hardness if zones.get(at) is zones.get(here)]
                if self.side is Side.KMT
                else []
            )
            goal = max(
                homes or hardness,
                key=lambda at: (
                    outlook.prizes[at] / (hardness[at] + 3) / (here.distance(at) + 3) ** 2
                ),
            )
            is_far = self.side is Side.KMT and here.distance(goal) > 2 * STRIKING_RANGE[self.side]
            ways = sorted(
                plan.reach(name, carried=is_far and look.doings.rail_used < 3), key=goal.distance
            )
            ways = [at for at in ways[:24] if plan.keeps_garrison(name, at, {})]
            where = max(
                [here, *plan.fed(ways)],
                key=lambda at: self._as_a_post(name, at, goal) + 0.7 * (at == here),
            )
            yield from plan.given({name: where}, f"toward {look.place(goal)}")

    def _as_a_post(self, name: str, where: Hex, goal: Hex) -> float:
        outlook, look = self.outlook, self.look
        friends = sum(outlook.strength(n) for n in look.fighters_in(where) if n != name)
        defense = self._defense(where, friends + outlook.strength(name))
        danger = min(outlook.threat(where) / defense, 8) / 2
        is_fed = look.lines[self.side].supplies(where)
        return -max(where.distance(goal), 2) - max(danger - 1.2, 0) - 6 * (not is_fed)
