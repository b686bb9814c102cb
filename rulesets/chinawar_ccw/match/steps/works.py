"""What else the KMT does as it moves: aircraft, fortresses, and giving up a zone."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from chinawar.adjudication import Step as Remark
from chinawar.hexgrid import Hex
from chinawar.matches import Umpire, evolve
from chinawar.values import counted, listed
from chinawar_ccw.match.counters import AIRCRAFT, FORTRESS_COUNTERS
from chinawar_ccw.match.effects import removed
from chinawar_ccw.match.state import Stage, State, Task
from chinawar_ccw.match.steps.moving import carried_out, to_setting_out
from chinawar_ccw.match.steps.step import Intent, Remarks, Step, Verb, objections_to
from chinawar_ccw.match.steps.travel import points_left, travel
from chinawar_ccw.match.survey import Survey, once, survey
from chinawar_ccw.movement.airlift import Airlift, AirliftOutcome, Service
from chinawar_ccw.notebook.bookkeeping import less
from chinawar_ccw.pieces.abandon import Abandon
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.reinforcements.place import Piece
from chinawar_ccw.terms import FORTRESSES, MAJOR_CITY, Side, Way, Zone


@once
def free_supply(look: Survey) -> list[str]:
    """The supply units that could pay for something."""
    supply = (name for name in look.on_map[Side.KMT] if look.counters[name].kind is Kind.SUPPLY)
    usable = (name for name in supply if not look.counters[name].is_ningsia_supply)
    return [name for name in usable if name not in look.doings.building]


def _airfields(look: Survey) -> list[Hex]:
    return sorted(at for at in look.ground.cities if look.board.kmt_city(at) >= MAJOR_CITY)


def _to_more_aircraft(landed: Sequence[str], sources: Sequence[str]) -> Remarks:
    """One that carries supply to a city may be the source there too (12.2, example 2)."""
    if len(landed) + len({*sources} - {*landed}) > AIRCRAFT:
        yield "8.6", f"the KMT's {AIRCRAFT} aircraft (a stand-in number) are in use"


class _Aircraft(Verb):
    is_for_kmt = True

    def _airlift(self, look: Survey, intent: Intent) -> Airlift:
        raise NotImplementedError

    def _price(self, look: Survey, intent: Intent) -> AirliftOutcome:
        outcome = look.referee.peek(self._airlift(look, intent))
        assert outcome
        return outcome

    def note(self, look: Survey, intent: Intent) -> str:
        return f"costs {counted(self._price(look, intent).spent, 'supply unit')}"

    def is_dear(self, note: str) -> bool:
        return True

    def _paid_for(self, look: Survey, state: State, intent: Intent) -> State:
        price, label = self._price(look, intent), look.label(intent.where)
        if price.general_supply:
            state = evolve(state, aircraft=(*less(state.aircraft, label), label))
        payers = less(free_supply(look), *intent.units)
        return state.first(Task(Stage.PAYMENT, Side.KMT, payers, owed=Fraction(price.spent)))


class Fly(_Aircraft):
    usage = "fly UNIT HEX"

    def candidates(self, look: Survey) -> Iterator[Intent]:
        fields = _airfields(look)
        for name in free_supply(look):
            if look.hex_of[name] in fields:
                yield from (Intent((name,), where) for where in fields)

    def _airlift(self, look: Survey, intent: Intent) -> Airlift:
        supply = len(less(free_supply(look), intent.unit))
        return Airlift(Service.CARRY, mp=min(int(points_left(look, intent.unit)), 1), supply=supply)

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        if reasons := to_setting_out(look, intent):
            yield from reasons
            return
        going = travel(look, intent.unit)
        yield from going.mover.objections(going.start, intent.where, Way.AIR)
        if look.counters[intent.unit].is_ningsia_supply:
            yield "12.4.B", "Ningsia's supply unit serves only there"
        landed = (*look.doings.landed, look.label(intent.where))
        yield from _to_more_aircraft(landed, look.state.aircraft)
        yield from objections_to(look, self._airlift(look, intent))

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        start = travel(look, intent.unit).start
        state = carried_out(look, intent.unit, [start, start.on(intent.where, Way.AIR)], umpire)
        state = state.did(landed=(*look.doings.landed, look.label(intent.where)))
        return self._paid_for(look, state, intent)


class Source(_Aircraft):
    usage = "airlift HEX"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return [Intent(where=where) for where in _airfields(look) if free_supply(look)]

    def _airlift(self, look: Survey, intent: Intent) -> Airlift:
        return Airlift(Service.SOURCE, supply=len(free_supply(look)))

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        label = look.label(intent.where)
        yield from look.sites().objections(Piece.AIRCRAFT, intent.where)
        if label in look.state.aircraft:
            yield "11.2.3", "it is a source already"
        yield from _to_more_aircraft(look.doings.landed, (*look.state.aircraft, label))
        yield from objections_to(look, self._airlift(look, intent))

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        umpire.say("11.2.3", f"An aircraft makes {look.place(intent.where)} a source this turn")
        return self._paid_for(look, look.state, intent)


class Spend(Verb):
    usage = "spend UNIT"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return [Intent((name,)) for name in look.state.task.units if name in look.state.at]

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        if intent not in self.candidates(look):
            yield "12.2.D", f"spend {listed(look.state.task.units, 'or')}"

    def note(self, look: Survey, intent: Intent) -> str:
        return f"in {look.place(look.hex_of[intent.unit])}"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        umpire.say("12.2.D", f"{intent.unit} pays for the aircraft")
        return removed(look.state, intent.units, umpire).with_task(owed=look.state.task.owed - 1)


class Payment(Step):
    stage = Stage.PAYMENT
    verbs = (Spend(),)
    comes = Remark("12.2.D", "when there is a choice of supply to pay for aircraft")

    def waits(self, look: Survey) -> bool:
        return look.state.task.owed > 0 and super().waits(look)

    def advice(self, look: Survey) -> Iterable[Remark]:
        names = listed((each.unit for each in self.verbs[0].legal(look)), "or")
        yield Remark("12.2.D", f"`spend` {names}, to pay for the aircraft")


def to_building(look: Survey, where: Hex) -> Iterator[Remark]:
    """What forbids a fortress even with a supply unit in the hex."""
    building = look.doings.building
    if any(name in building for name in look.names_in(where)):
        yield Remark("10.5", "one is being built there")
    counters = look.board.forts.difference(look.ground.called(*FORTRESSES))
    if len(counters) + len(building) >= FORTRESS_COUNTERS:
        text = f"all {FORTRESS_COUNTERS} fortress counters (a stand-in number) are in use"
        yield Remark("10.5.B", text)


class Fortify(Verb):
    usage = "fortify HEX"
    is_for_kmt = True

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return [Intent(where=at) for at in sorted({look.hex_of[n] for n in free_supply(look)})]

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        yield from look.sites().objections(Piece.FORTRESS, intent.where)
        yield from to_building(look, intent.where)

    def is_dear(self, note: str) -> bool:
        return True

    def note(self, look: Survey, intent: Intent) -> str:
        return "costs its supply unit"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        name = next(n for n in free_supply(look) if look.hex_of[n] == intent.where)
        umpire.say("10.5", f"{name} stays to build a fortress in {look.place(intent.where)}")
        return look.state.did(building=(*look.doings.building, name))


def built(state: State, umpire: Umpire) -> State:
    """As the Movement Phase ends (10.5.A)."""
    for name in (name for name in state.doings.building if name in state.at):
        look = survey(state, umpire)
        umpire.say("10.5", f"A fortress is built in {look.place(look.hex_of[name])}")
        state = removed(evolve(state, forts=(*state.forts, state.at[name])), [name], umpire)
    return state.did(building=())


class GiveUp(Verb):
    usage = "abandon ZONE"
    is_for_kmt = True

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return [Intent(zone=zone) for zone in Zone if look.board.hq_is_out(zone)]

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        zone, zones, board = intent.zone, look.ground.zones, look.board
        assert zone
        if zone in look.state.abandoned or zone in look.board.position.hq_lost:
            return [("13.4", f"{zone.title()} is abandoned already, or has no HQ")]
        inside = (force for at, force in board.stacks[Side.KMT].items() if zones.get(at) is zone)
        action = Abandon(
            zone,
            no_pla=zone not in map(zones.get, board.held[Side.PLA] | look.control.base_area),
            hq_inside=not board.hq_is_out(zone),
            units_inside=sum(u.command is zone for force in inside for u in force.of(Kind.COMBAT)),
        )
        return look.umpire.objections(action)

    def note(self, look: Survey, intent: Intent) -> str:
        return "its command may join others' attacks, and rebuilds nothing"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        assert intent.zone
        umpire.say("13.4", f"{intent.zone.title()} is abandoned")
        return evolve(look.state, abandoned=(*look.state.abandoned, intent.zone))


FLY, SOURCE, FORTIFY, GIVE_UP = Fly(), Source(), Fortify(), GiveUp()
