"""What a combat result leaves to be chosen: losses, retreats, displacement and the advance."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from chinawar.adjudication import Step as Remark
from chinawar.hexgrid import Hex
from chinawar.matches import Order, Umpire, evolve
from chinawar.values import counted, listed
from chinawar_ccw.combat.advance import able_to_advance, gains
from chinawar_ccw.combat.results import takes_all
from chinawar_ccw.combat.retreat import Options, Retreater
from chinawar_ccw.match.counters import HEAVY, side_of
from chinawar_ccw.match.effects import eliminated, entered, exposed, put
from chinawar_ccw.match.state import Stage, State, Task
from chinawar_ccw.match.steps.step import Intent, Remarks, Step, Verb
from chinawar_ccw.match.survey import Survey, once, survey
from chinawar_ccw.notebook.bookkeeping import less
from chinawar_ccw.pieces.forces import Kind
from chinawar_ccw.terms import Fallback, Side

_HOW = {Fallback.DISPLACE: "displacing a friend", Fallback.TWO_HEXES: "two hexes"}


def left(look: Survey) -> list[str]:
    """The task's units that are still on the map."""
    return [name for name in look.state.task.units if name in look.state.at]


class _OfFew(Verb):
    """Its candidates are all that is legal, and few enough to name in a refusal."""

    rule: str

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        if intent not in (legal := list(self.candidates(look))):
            lines = listed((f"`{self.line(look, each)}`" for each in legal), "or")
            yield self.rule, f"the choice is {lines}" if legal else f"no unit may {self.word} now"

    def legal(self, look: Survey) -> Iterator[Intent]:
        return iter(self.candidates(look))


def factors(state: State, task: Task, name: str) -> int | Fraction:
    return state.counters[name].attack if task.side is state.side else state.counters[name].defense


class Lose(_OfFew):
    usage, rule = "lose UNIT", "16.7"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return [Intent((name,)) for name in left(look)]

    def note(self, look: Survey, intent: Intent) -> str:
        return f"{look.counters[intent.unit].counter} in {look.state.at[intent.unit]}"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        state, task = look.state, look.state.task
        owed = max(task.owed - factors(state, task, intent.unit), Fraction(0))
        return eliminated(state, intent.units, "16.7", "", umpire).with_task(owed=owed)


class Losses(Step):
    stage = Stage.LOSSES
    verbs = (Lose(),)
    comes = Remark("16.7", "when a result takes some of a force")

    def taps(self, look: Survey) -> str:
        owed, units = counted(look.state.task.owed, "more factor"), self._units(look)
        return " ".join([f"Choose your losses: {owed}, of {units}.", *self._traps(look)])

    def waits(self, look: Survey) -> bool:
        task = look.state.task
        units = [factors(look.state, task, name) for name in left(look)]
        return bool(task.owed and units) and not takes_all(task.owed, units)

    def ended(self, state: State, task: Task, umpire: Umpire) -> State:
        names = [name for name in task.units if name in state.at and task.owed]
        return eliminated(state, names, "16.7", "", umpire)

    def advice(self, look: Survey) -> Iterator[Remark]:
        owed = counted(look.state.task.owed, "more factor")
        yield Remark("16.7", f"`lose` {owed}, of {self._units(look)}")
        yield from (Remark("16.7", text) for text in self._traps(look))

    def _units(self, look: Survey) -> str:
        return listed(map(look.state.with_counter, left(look)), "or")

    def _traps(self, look: Survey) -> Iterator[str]:
        """Units too small to help: after them, all the others must go as well."""
        task = look.state.task
        worth = {name: factors(look.state, task, name) for name in left(look)}
        for name, own in worth.items():
            others = [each for other, each in worth.items() if other != name]
            if others and takes_all(task.owed - own, others) and own < task.owed:
                yield f"If {name} goes, so must all the rest."


def _retreater(look: Survey, name: str) -> Retreater:
    going = set(left(look))
    hexes = {look.hex_of[each] for each in going}.difference(look.board.forts)
    leaving = {where for where in hexes if going.issuperset(look.fighters_in(where))}
    return Retreater(look.control, look.pieces(name), leaving)


@once
def options(look: Survey, name: str) -> Options:
    return _retreater(look, name).options()


def _followers(look: Survey, name: str) -> Sequence[str]:
    """HQs and supply go with the first unit, unless one may stay: then with the last (17.1)."""
    where, going = look.hex_of[name], left(look)
    others = [other for other in look.fighters_in(where) if other != name]
    if others and (where in look.board.forts or not set(others) <= set(going)):
        return ()
    return [other for other in look.names_in(where, Kind.HQ, Kind.SUPPLY) if other != name]


def _retreated(look: Survey, state: State, name: str, where: Hex, umpire: Umpire) -> State:
    """The first task of the state is the retreat."""
    names, zones = (name, *_followers(look, name)), look.ground.zones
    verb = "retreat" if names[1:] else "retreats"
    umpire.say("17.1", f"{listed(names)} {verb} to {look.place(where)}")
    crosses = zones.get(where) != zones.get(look.hex_of[name])
    for each in names:
        if crosses and (unit := look.counters[each]).kind is Kind.HQ and unit.command:
            state = evolve(state, hq_retreated=(*state.hq_retreated, unit.command))  # 13.8
        state = entered(look, state, each, [where], umpire)
    state = state.did(retreated=(*state.doings.retreated, name))
    return state.with_task(units=less(state.task.units, *names))


class Withdraw(_OfFew):
    usage, rule = "retreat UNIT HEX", "17.1"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return [Intent((n,), at) for n in left(look) for at in sorted(options(look, n).hexes)]

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        name, where = intent.unit, intent.where
        if name in left(look) and where not in options(look, name).hexes:
            start, unit = look.hex_of[name], look.counters[name]
            if where.distance(start) == 1 and (
                bar := _retreater(look, name).objection(unit, start, where)
            ):
                yield bar.rule, f"not to {look.label(where)}: {bar.text}"
        yield from super().objections(look, intent)

    def choices_of(self, look: Survey, units: Sequence[str]) -> Sequence[Order]:
        """Several may go to one hex together, if it has room for them all."""
        if not units[1:]:
            return super().choices_of(look, units)
        if not set(units) <= set(left(look)):
            return ()
        hexes = sorted(set.intersection(*(options(look, name).hexes for name in units)))
        roomy = (at for at in hexes if look.stacking[look.side].room(at) >= len(units))
        return [self.order(look, Intent(tuple(units), where)) for where in roomy]

    def note(self, look: Survey, intent: Intent) -> str:
        return _HOW.get(options(look, intent.unit).how, "")

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        if options(look, intent.unit).how is not Fallback.DISPLACE:
            return _retreated(look, look.state, intent.unit, intent.where, umpire)
        label = look.label(intent.where)
        umpire.say("17.1.1", f"A unit in {label} must make room for {intent.unit}")
        return look.state.first(Task(Stage.DISPLACEMENT, look.side, intent.units, label))


class Stay(_OfFew):
    usage, rule = "stay UNIT", "10.2.C"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return [Intent((name,)) for name in left(look) if look.hex_of[name] in look.board.forts]

    def note(self, look: Survey, intent: Intent) -> str:
        return "in its fortress"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        umpire.say("10.2.C", f"{intent.unit} stays in its fortress")
        return look.state.with_task(units=less(look.state.task.units, intent.unit))


WITHDRAW, STAY = Withdraw(), Stay()


class Retreat(Step):
    stage = Stage.RETREAT
    verbs = (WITHDRAW, STAY)
    comes = Remark("17.1", "when a result drives units back")

    def taps(self, look: Survey) -> str:
        return "Retreat: tap a lit hex."

    def ended(self, state: State, task: Task, umpire: Umpire) -> State:
        """Those that are left have nowhere to go. An HQ is lost with the last unit in its hex."""
        look = survey(state, umpire)
        trapped = [name for name in task.units if name in state.at]
        for where in dict.fromkeys(look.hex_of[name] for name in trapped):
            if set(look.fighters_in(where)) <= set(trapped):
                trapped += less(look.names_in(where, Kind.HQ), *trapped)
        return eliminated(state, trapped, "17.1.2", ", with no way to retreat", umpire)

    def advice(self, look: Survey) -> Iterator[Remark]:
        for name in left(look):
            ways = [
                f"`retreat {name}` to {look.board.named(hexes, 'or')}"
                for hexes in [options(look, name).hexes]
                if hexes
            ]
            ways += [f"`stay {name}` in its fortress"] * (look.hex_of[name] in look.board.forts)
            yield Remark("17.1", listed(ways, "or") or f"{name} has no way to retreat")


class Displace(_OfFew):
    usage, rule = "displace UNIT HEX", "17.1.1"

    def candidates(self, look: Survey) -> Iterator[Intent]:
        task = look.state.task
        retreater, full = _retreater(look, task.units[0]), look.ground.hex(task.hex)
        for name in look.fighters_in(full):
            free = retreater.free(look.counters[name], full)
            yield from (Intent((name,), where) for where in sorted(free))

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        task = look.state.task
        umpire.say("17.1.1", f"{intent.unit} makes room, and goes to {look.place(intent.where)}")
        state = entered(look, look.state.finished(), intent.unit, [intent.where], umpire)
        room = look.ground.hex(task.hex)
        return _retreated(survey(state, umpire), state, task.units[0], room, umpire)


class Displacement(Step):
    stage = Stage.DISPLACEMENT
    verbs = (Displace(),)

    def taps(self, look: Survey) -> str:
        return "A unit must make room: pick it, and tap a lit hex."

    def advice(self, look: Survey) -> Iterator[Remark]:
        names = listed(look.fighters_in(look.ground.hex(look.state.task.hex)), "or")
        yield Remark("17.1.1", f"`displace` {names} to a free hex; `choices` lists them")


class Follow(_OfFew):
    usage, rule = "advance UNIT", "16.3.7"

    def candidates(self, look: Survey) -> Iterator[Intent]:
        board, where = look.board, look.ground.hex(look.state.task.hex)
        there = board.at(look.side, where)
        for name in () if where in board.held[look.side.enemy] else left(look):
            unit = look.counters[name]
            if not unit.fights:
                may = bool(there.fighters)
            else:
                may = bool(able_to_advance(look.referee, board, look.pieces(name), where))
                may = may and not look.stacking[look.side].faults(where, [*there, unit])
            if may:
                yield Intent((name,))

    def note(self, look: Survey, intent: Intent) -> str:
        return f"into {look.place(look.ground.hex(look.state.task.hex))}"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        name, state, label = intent.unit, look.state, look.state.task.hex
        where = look.ground.hex(label)
        umpire.say("16.3.7", f"{name} advances into {look.place(where)}")
        _, bonus = gains(look.referee, look.board, look.side, where, label in state.captured)
        state = entered(look, state, name, [where], umpire)
        state = state.with_task(units=less(state.task.units, name))
        return state.with_task(owed=Fraction(1)) if bonus else state


class Hold(_OfFew):
    usage, rule = "hold", "16.3.7"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return [Intent()]

    def note(self, look: Survey, intent: Intent) -> str:
        lone = look.control.exposed_supply()
        return "no more advance" + ", and supply with no escort is destroyed" * bool(lone)

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        umpire.say("4.0", "No more units advance")
        return look.state.with_task(units=())


FOLLOW, HOLD = Follow(), Hold()


class Advance(Step):
    """It closes every combat. The bonus unit comes last, so that it keeps no attacker out."""

    stage = Stage.ADVANCE
    verbs = (FOLLOW, HOLD)
    comes = Remark("16.3.7", "just after an attack has emptied a hex")

    def waits(self, look: Survey) -> bool:
        return any(FOLLOW.legal(look))

    def ended(self, state: State, task: Task, umpire: Umpire) -> State:
        free = (n for n in (*state.spare, *state.dead) if side_of(n) is Side.PLA)
        if task.owed and (name := next((n for n in free if state.counters[n] == HEAVY), None)):
            umpire.say("19.4.1", f"The first capture of {task.hex} earns a 2-10 there: {name}")
            state = put(state, name, task.hex).did(attackers=(*state.doings.attackers, name))
        return exposed(state, umpire)

    def advice(self, look: Survey) -> Iterator[Remark]:
        names = listed((intent.unit for intent in FOLLOW.legal(look)), "or")
        yield Remark("16.3.7", f"`advance` {names} {FOLLOW.note(look, Intent())}, or `hold`")
        if lone := look.control.exposed_supply():
            yield Remark(
                "12.3.A", f"supply left with no escort in {look.board.named(lone)} is lost"
            )
