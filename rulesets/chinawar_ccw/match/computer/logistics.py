"""What only the KMT must see to: attack supply, garrisons, its railways and its aircraft."""

from chinawar.hexgrid import Hex, flood
from chinawar_ccw.match.computer.plan import Idea, Ideas, Plan, Posts
from chinawar_ccw.match.steps import works
from chinawar_ccw.match.steps.step import Intent
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.supply.lines import ATTACK_SUPPLY_RANGE
from chinawar_ccw.terms import MAJOR_CITY, Side, Zone


class Logistics:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.look, self.outlook = plan, plan.look, plan.outlook
        self.supply = list(works.free_supply(self.look)) if self.look.side is Side.KMT else []
        self.feeding: set[str] = set()

    def to_feed(self, posts: Posts) -> Posts | None:
        """Where a supply unit must go to feed units that stand so. None if none can."""
        look, stands = self.look, set(posts.values())
        closed = look.lines[Side.KMT].closed - stands

        def feeders(stand: Hex) -> set[Hex]:
            near = flood(
                [stand], look.ground.beside, lambda _, at: at not in closed, ATTACK_SUPPLY_RANGE
            )
            return set(near.costs)

        spots = set.intersection(*map(feeders, stands))
        for name in self.supply:
            if look.hex_of[name] in spots:
                self.feeding.add(name)
                return {}
        wanted = sorted(spots, key=lambda at: (at not in stands, self.outlook.threat(at), at))
        nearest = sorted(self.supply, key=lambda name: look.hex_of[name].distance(min(stands)))
        for carried in (False, True):
            for name in (name for name in nearest if name not in self.feeding):
                ways = (at for at in wanted if self._gets_to(name, at, stands, carried))
                if where := next(ways, None):
                    self.feeding.add(name)
                    return {name: where}
        return None

    def _gets_to(self, name: str, where: Hex, stands: set[Hex], carried: bool) -> bool:
        is_safe = where in stands or self.plan.safe_for_supply([where])
        return bool(is_safe) and where in self.plan.reach(name, carried=carried)

    def _held(self, least_points: int) -> list[Hex]:
        """The towns that have units in them, the dearest first."""
        board = self.look.board
        towns = (at for at in sorted(board.held[Side.KMT]) if board.kmt_city(at) >= least_points)
        return sorted(towns, key=lambda at: -board.kmt_city(at))

    def fortresses(self) -> Ideas:
        """In a town that is in danger. Its supply unit is back next turn."""
        look, outlook = self.look, self.outlook
        for town in self._held(2):
            is_pressed = outlook.threat(town) > 1.5 * outlook.defense(town, Side.KMT)
            if not is_pressed or town in look.board.forts or any(works.to_building(look, town)):
                continue
            is_city = look.ground.points(town) >= MAJOR_CITY
            for name in sorted(self.supply, key=lambda name: look.hex_of[name].distance(town)):
                if look.hex_of[name] == town:
                    yield Idea(works.FORTIFY, Intent(where=town), "it is in danger", "10.5")
                elif is_city and town in self.plan.reach(name, carried=True):
                    yield from self.plan.sent(name, town, "to build a fortress")

    def garrisons(self) -> Ideas:
        plan, look = self.plan, self.look
        for zone in (zone for zone in Zone if plan.spare[zone] < 0):
            towns = [at for at in sorted(look.ground.cities) if look.ground.zones.get(at) is zone]
            for name in plan.near(towns[0], 99) if towns else ():
                is_outside = look.ground.zones.get(look.hex_of[name]) is not zone
                if is_outside and (where := plan.post_for(name, towns, {}, carried=True)):
                    yield from plan.given({name: where}, f"{zone.title()}'s garrison is short")

    def hunts(self) -> Ideas:
        plan, look = self.plan, self.look
        for guerrilla in sorted(look.board.guerrillas) if self.outlook.turns_left else ():
            safe = [at for at in guerrilla.within(1) if at not in look.control.of(Side.PLA)]
            for name in plan.near(guerrilla, 4):
                is_small = self.outlook.strength(name) <= 1 and self.outlook.threat(guerrilla) < 4
                if is_small and (where := plan.post_for(name, safe, {})):
                    yield from plan.given({name: where}, "a guerrilla is on the railway")
                    break

    def rear(self) -> Ideas:
        """Aircraft, the supply that no attack needs, and the HQs."""
        idle = [name for name in self.supply if name not in self.feeding]
        yield from self._airlifts(is_spare=bool(idle) or not self.feeding)
        for name in filter(self.plan.may_move, idle):
            yield from self._to_the_front(name)
        yield from self._shelter_hqs()

    def _airlifts(self, *, is_spare: bool) -> Ideas:
        """`is_spare` says whether there is a supply unit that no attack needs."""
        look, lines = self.look, self.look.lines[Side.KMT]
        why = "its garrison would starve" + ("" if is_spare else ", so an attack must go without")
        for city in self._held(MAJOR_CITY):
            is_starving = any(name in look.state.clocks for name in look.names_in(city))
            if is_starving and not lines.supplies(city):
                yield Idea(works.SOURCE, Intent(where=city), why, "11.2.3")

    def _to_the_front(self, name: str) -> Ideas:
        """To the strongest stack near a prize that has no supply unit yet."""
        look, outlook, plan = self.look, self.outlook, self.plan
        here, others = look.hex_of[name], [look.hex_of[n] for n in self.supply if n != name]

        def merit(at: Hex) -> float:
            troops = float(look.board.at(Side.KMT, at).attack)
            nearest = min((at.distance(prize) for prize in outlook.prizes), default=0)
            is_served = any(at.distance(other) <= ATTACK_SUPPLY_RANGE for other in others)
            return troops - max(nearest, 3) - 4 * is_served + 1.5 * (at == here)

        posts = look.board.holding(Side.KMT, Kind.COMBAT) & plan.reach(name, carried=True)
        if (where := max([here, *sorted(posts)], key=merit)) != here and outlook.turns_left:
            yield from plan.sent(name, where, "to be ready to feed an attack")

    def _shelter_hqs(self) -> Ideas:
        look, zones = self.look, self.look.ground.zones
        for name in filter(self.plan.may_move, look.on_map[Side.KMT]):
            here = look.hex_of[name]
            if look.counters[name].kind is not Kind.HQ or not self.outlook.threat(here):
                continue
            reach = self.plan.reach(name) & look.board.holding(Side.KMT, Kind.COMBAT)

            def safety(at: Hex, here: Hex = here) -> float:
                odds = self.outlook.threat(at) / self.outlook.defense(at, Side.KMT)
                return -max(odds, 2) + 0.5 * (at == here)

            home = [here, *sorted(at for at in reach if zones.get(at) is zones.get(here))]
            if (where := max(home, key=safety)) != here:
                yield from self.plan.sent(name, where, "the HQ is in danger")
