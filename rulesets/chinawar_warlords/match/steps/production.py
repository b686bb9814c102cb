"""Sections 8.3, 11.1 and 17.4: every faction maintains and builds at once."""

from collections.abc import Iterable, Iterator, Mapping

from chinawar.adjudication import Step as Advice
from chinawar.errors import Reason
from chinawar.matches import Order, Umpire, evolve
from chinawar.values import FrozenMap, counted
from chinawar_warlords.economy import produce
from chinawar_warlords.economy.maintain import Maintain
from chinawar_warlords.economy.produce import ARMY_COST, Produce
from chinawar_warlords.match import control
from chinawar_warlords.match.geography import Geography, geography, word_for
from chinawar_warlords.match.position import Army, Position, Stage, Task
from chinawar_warlords.match.steps.step import DONE, Step, warned_of_elimination
from chinawar_warlords.notebook.bookkeeping import filled
from chinawar_warlords.pieces.counters import ARMY_COUNTERS
from chinawar_warlords.provinces.atlas import ABROAD, JAPAN_BOX
from chinawar_warlords.provinces.mongolia import MONGOLIAN_VALUE, may_use_mongolia
from chinawar_warlords.provinces.notation import Site
from chinawar_warlords.terms import Faction, Scenario, capacity


class Works:
    """What one faction can still build. Each method gives the rule against it, if there is one."""

    def __init__(self, position: Position, seat: Faction, land: Geography) -> None:
        self._position, self._seat, self._land = position, seat, land
        self._guerrillas: Mapping[str, int] = position.counters
        self.regulars = [army for army in position.armies_of(seat) if not army.guerrilla]
        self.is_japan = seat is Faction.JAPAN
        self.upkeep = 0 if self.is_japan or seat in position.maintained else len(self.regulars)
        self.rps = position.rps(seat) - self.upkeep
        self.price = 0 if self.is_japan else 1
        self.places = [*position.held_by(seat), *(ABROAD if self.is_japan else ())]

    def value_left(self, name: str) -> int:
        value = self._land.resource(self._position, name, self._guerrillas.get(name, 0))
        return value.current - self._position.built.get(name, 0)

    def _has_mongolia(self, name: str) -> bool:
        position = self._position
        return (
            may_use_mongolia(self._seat, position.scenario is Scenario.WARLORD_ERA)
            and self._land.areas[name].by_mongolia
            and position.from_mongolia < MONGOLIAN_VALUE
        )

    def against_a_factor(self, name: str) -> Reason | None:
        if name not in self.places:
            return Reason("8.3", f"you do not control {name}")
        if self.is_japan:
            if name in self._position.cut_off:
                return Reason("17.4", f"{name} is isolated")
            return None if self._position.pool else Reason("17.4", "the pool is empty")
        if self.value_left(name) <= 0 and not self._has_mongolia(name):
            return Reason("8.3", f"{name} cannot build more than its resource value in a year")
        return None if self.rps > 0 else Reason("8.1", "you have no RP left after maintenance")

    def against_an_army(self, name: str) -> Reason | None:
        if name in self._position.raised and name not in ABROAD:
            return Reason("8.3", f"{name} has raised its one army this year")
        if len(self.regulars) >= ARMY_COUNTERS:
            return Reason("3.1", f"all {ARMY_COUNTERS} of your counters are in play")
        if self.rps < (cost := ARMY_COST + self.price):
            return Reason("8.1", f"it costs {cost} RPs, and you have {max(self.rps, 0)} to spend")
        return None

    @property
    def must_raise(self) -> bool:
        """Japan's pool does not keep it in the game (9.3)."""
        if self.regulars or not self.is_japan:
            return False
        return not (self.against_a_factor(JAPAN_BOX) or self.against_an_army(JAPAN_BOX))

    def with_room(self, name: str) -> list[Army]:
        return [army for army in self.regulars if army.province == name and army.room]


def disbandings(armies: Iterable[Army]) -> Iterator[Order]:
    for army in armies:
        yield Order(f"disband {army.name}", f"loses its {army.factors}", army.name)


def disbanded(position: Position, order: Order, umpire: Umpire) -> Position:
    army = position.army(order.piece)
    umpire.say("3.3", f"{army.name} disbands in {army.province}")
    return position.without([army])


def economies(position: Position, seat: Faction, umpire: Umpire) -> Iterable[Order]:
    """A faction need not maintain an army, though it could."""
    works = Works(position, seat, geography(umpire))
    return disbandings(works.regulars) if works.upkeep else ()


class Production(Step):
    stage = Stage.PRODUCTION
    is_private = True

    def choices(self, position: Position, seat: Faction, umpire: Umpire) -> Iterator[Order]:
        works = Works(position, seat, geography(umpire))
        if works.rps < 0:
            yield from disbandings(works.regulars)
            return
        if works.is_japan and position.to_withdraw:
            able = (army for army in works.regulars if army.province not in position.cut_off)
            yield from (Order(f"withdraw {a.name}", "a factor", a.name, repeats=True) for a in able)
            return
        yield DONE
        note = "a factor from the pool" if works.is_japan else "a factor, for 1 RP"
        new = f"a new army with a factor, for {ARMY_COST + works.price} RPs"
        for name in works.places:
            if works.against_a_factor(name):
                continue
            if armies := works.with_room(name):
                yield Order(f"build {word_for(name)}", note, place=name, repeats=True)
            if len(armies) > 1:
                yield from (Order(f"build {a.name}", note, a.name, repeats=True) for a in armies)
            if not works.against_an_army(name):
                yield Order(f"raise {word_for(name)}", new, place=name)

    def play(self, position: Position, seat: Faction, order: Order, umpire: Umpire) -> Position:
        verb = order.words[0]
        if verb in ("disband", "withdraw"):
            army = position.army(order.piece)
            if verb == "withdraw":
                position = evolve(position, to_withdraw=position.to_withdraw - 1)
                umpire.say("17.4", f"{army.name} is drawn down to {army.factors - 1}", [seat])
            if verb == "withdraw" and army.factors > 1:
                return evolve(
                    position, pieces=position.with_armies(evolve(army, factors=army.factors - 1))
                )
            return control.settled(disbanded(position, order, umpire), umpire, [army.province])
        works = Works(position, seat, geography(umpire))
        if (verb == "done" and works.must_raise) and (
            warned := warned_of_elimination(position, seat, umpire, "`raise` an army")
        ):
            return warned
        if works.upkeep:
            umpire.say("11.1", f"{seat.label} pays its upkeep before it builds", [seat])
            cost = umpire.judge(
                Maintain(seat, works.upkeep, treasury=position.rps(seat)), [seat]
            ).cost
            position = evolve(position, treasury=position.less(seat, cost))
        if seat not in position.maintained:
            position = evolve(position, maintained=(*position.maintained, seat))
        if verb == "done":
            _account_for(position, seat, works, umpire)
            return position.excused(seat)
        return _built(position, seat, order, works, umpire)

    def run(self, position: Position, task: Task, umpire: Umpire) -> Position:
        return evolve(position, maintained=(), built=FrozenMap(), raised=(), cut_off=())

    def advice(self, view: Position, seat: Faction, umpire: Umpire) -> Iterator[Advice]:
        works = Works(view, seat, geography(umpire))
        if works.rps < 0:
            armies = counted(-works.rps, "army", "armies")
            yield Advice("11.1", f"each army's upkeep is 1 RP, so you must `disband` {armies}")
        elif works.is_japan and view.to_withdraw:
            yield Advice("17.4", f"you must `withdraw` {counted(view.to_withdraw, 'factor')}")
        elif not works.places:
            text = f"with no province you build nothing, and keep {counted(works.rps, 'RP')}"
            use = " for guerrillas in your OP Phase" if seat is Faction.CCP else ""
            yield Advice("8.3", f"{text}{use}: say `done`")
        else:
            means = f"{view.pool} factors in the pool and " if works.is_japan else ""
            means += counted(works.rps, "RP") + (
                f" after {works.upkeep} for upkeep" if works.upkeep else ""
            )
            yield Advice(
                "8.3", f"you have {means}: `build` factors, `raise` armies, and say `done`"
            )
            if left := [
                f"{n} {works.value_left(n)}"
                for n in works.places
                if works.value_left(n) > 0 and not works.is_japan
            ]:
                yield Advice(
                    "8.3", f"factors that each province can still build: {', '.join(left)}"
                )
            if works.must_raise:
                yield Advice(
                    "9.3", "you must `raise` an army, as in `raise korea`, to stay in play"
                )
            yield Advice("11.3", "keep some RPs: each march or attack this year costs 1 an army")

    def objections(
        self, view: Position, seat: Faction, words: list[str], umpire: Umpire
    ) -> Iterator[Reason]:
        works = Works(view, seat, geography(umpire))
        places = {word_for(name): name for name in (*view.control, *ABROAD)}
        name = (places | {army.name: army.province for army in works.regulars}).get(words[-1])
        if words[0] == "disband" and seat in view.maintained:
            yield Reason("11.1", "your armies' upkeep is paid; one is disbanded before you build")
        if words[0] not in ("build", "raise") or not name or works.rps < 0:
            return
        reasons = [works.against_a_factor(name)]
        if words[0] == "raise" and name in works.places:
            if reasons[0] and works.value_left(name) <= 0 and not works.is_japan:
                text = "a new army needs a factor, so `raise` it before you `build` the last"
                reasons.append(Reason("3.3", text))
            reasons.append(works.against_an_army(name))
        elif name in works.places and not works.with_room(name):
            text = f"no army in {name} has room, at {capacity(seat)} each; `raise` another"
            reasons.append(Reason("3.1", text))
        yield from filter(None, reasons)


def _built(
    position: Position, seat: Faction, order: Order, works: Works, umpire: Umpire
) -> Position:
    cost, raised = works.price, position.raised
    if order.words[0] == "raise":
        army = Army(position.free_name(seat), seat, order.place, 1)
        cost, raised = cost + ARMY_COST, (*raised, order.place)
        umpire.say("8.3", f"{seat.label} raises {army.name} in {army.province}")
    else:
        named = [position.army(order.piece)] if order.piece else works.with_room(order.place)
        army = min(named, key=lambda army: army.factors)
        army = evolve(army, factors=army.factors + 1)
        umpire.say("8.3", f"{army.name} has {army.factors}", [seat])
    name = army.province
    is_mongolian = not works.is_japan and works.value_left(name) <= 0
    return evolve(
        position,
        pieces=position.with_armies(army),
        treasury=position.less(seat, cost),
        pool=position.pool - works.is_japan,
        built=position.built | {name: position.built.get(name, 0) + 1},
        raised=raised,
        from_mongolia=position.from_mongolia + is_mongolian,
    )


def _account_for(position: Position, seat: Faction, works: Works, umpire: Umpire) -> None:
    """The year's building as one ruling. It has been paid for a piece at a time."""
    orders = [
        produce.Order(Site(name), position.built[name], position.raised.count(name))
        for name in works.places
        if name in position.built
    ]
    if orders:
        pool = position.pool + sum(order.factors for order in orders) if works.is_japan else None
        umpire.judge(filled(position, Produce, faction=seat, orders=orders, pool=pool), [seat])
    umpire.say("8.3", f"{seat.label} has finished building")
