"""The Movement Phase, and what is settled as it ends: stacking, and the PLA's guerrillas."""

from collections.abc import Iterable, Iterator

from chinawar.adjudication import Step as Remark
from chinawar.matches import Umpire, evolve
from chinawar.values import counted
from chinawar_ccw.match.counters import GUERRILLAS
from chinawar_ccw.match.effects import eliminated, exposed
from chinawar_ccw.match.state import Stage, State, Task
from chinawar_ccw.match.steps import regrets, works
from chinawar_ccw.match.steps.moving import MOVE, RIDE
from chinawar_ccw.match.steps.step import DONE, Intent, Remarks, Step, Verb
from chinawar_ccw.match.survey import Survey
from chinawar_ccw.notebook.bookkeeping import less
from chinawar_ccw.reinforcements.place import Piece
from chinawar_ccw.terms import FORTRESS_STACK, Side


class Movement(Step):
    stage = Stage.MOVEMENT
    verbs = (MOVE, RIDE, works.FLY, works.SOURCE, works.FORTIFY, works.GIVE_UP, DONE)
    is_phase = True

    def waits(self, look: Survey) -> bool:
        return bool(look.board.stacks[look.side])

    def ended(self, state: State, task: Task, umpire: Umpire) -> State:
        if moved := len(state.doings.moved):
            umpire.say("8.0", f"The {task.side.name} has moved {counted(moved, 'unit')}")
        return works.built(state, umpire)

    def advice(self, look: Survey) -> Iterator[Remark]:
        yield Remark("8.1", "`move UNIT HEX` finds the way, and `done` ends the phase")
        if look.side is Side.KMT:
            rail, sea = look.doings.loads_left
            yield Remark("8.9", f"{counted(rail, 'rail load')} and {sea} by sea are left")
            yield Remark("12.2", "supply units may `fly` or `fortify`, or pay for an `airlift`")
            if lone := look.board.lone_supply() - look.board.forts:
                text = (
                    f"supply has no escort in {look.board.named(lone)}, if the PLA should come by"
                )
                yield Remark("12.3.A", text)
        else:
            yield Remark("15.1", "guerrillas are placed after that")
        yield from self.regrets(look)

    def taps(self, look: Survey) -> str:
        if look.side is Side.PLA:
            return "Tap a unit, and then where it should go. Guerrillas come after Done."
        rail, sea = look.doings.loads_left
        return f"Tap a unit, and then where it should go. Loads left: {rail} rail, {sea} sea."

    def regrets(self, look: Survey) -> Iterator[Remark]:
        walled = [look.hex_of.get(name) for name in look.doings.building]
        for names, (rule, text) in regrets.ill_stacked(look):
            if look.hex_of[names[0]] not in walled or len(names) > FORTRESS_STACK:
                yield Remark(rule, f"{text}, so a unit will be lost")
        yield from regrets.starving(look)
        yield from regrets.short_garrisons(look)


class Disband(Verb):
    usage = "lose UNIT"

    def candidates(self, look: Survey) -> Iterator[Intent]:
        return (Intent((name,)) for names, _ in regrets.ill_stacked(look) for name in names)

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        if intent not in self.candidates(look):
            yield "6.0", f"losing {intent.unit} would mend no stack"

    def note(self, look: Survey, intent: Intent) -> str:
        return f"{look.counters[intent.unit].counter} in {look.state.at[intent.unit]}"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        why = f", which may not stack in {look.state.at[intent.unit]}"
        return exposed(eliminated(look.state, intent.units, "6.0", why, umpire), umpire)


class Unstacking(Step):
    """17.4 eliminates a unit that stays where it may not stack. We hold 19.1.F to the same."""

    stage = Stage.UNSTACKING
    verbs = (Disband(),)

    def advice(self, look: Survey) -> Iterator[Remark]:
        for names, (rule, text) in regrets.ill_stacked(look):
            yield Remark(rule, f"{text}: `lose` one of {', '.join(names)}")


def _free_guerrillas(look: Survey) -> int:
    return max(GUERRILLAS - len(look.state.guerrillas), 0)


class Lay(Verb):
    usage = "guerrilla HEX"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        hexes = look.ground.rail_hexes if _free_guerrillas(look) else ()
        return (Intent(where=at) for at in sorted(hexes))

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        if not _free_guerrillas(look):
            yield "15.5.B", f"all {GUERRILLAS} (a stand-in number) are out; `lift` one first"
        yield from look.sites().objections(Piece.GUERRILLA, intent.where)

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        state, label = look.state, look.label(intent.where)
        umpire.say("15.1", f"A guerrilla is placed in {look.place(intent.where)}")
        state = evolve(state, guerrillas=(*state.guerrillas, label))
        return state.did(laid=(*look.doings.laid, label))


class Lift(Verb):
    usage = "lift HEX"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return (Intent(where=where) for where in sorted(look.board.guerrillas))

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        if intent.where not in look.board.guerrillas:
            yield "15.5.B", "no guerrilla is there"
        elif look.label(intent.where) in look.doings.laid:
            yield "15.5.B", "it has just been placed; `undo` takes that back"

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        umpire.say("15.5.B", f"The guerrilla is lifted from {look.place(intent.where)}")
        return evolve(look.state, guerrillas=less(look.state.guerrillas, look.label(intent.where)))


LAY, LIFT = Lay(), Lift()


class Guerrillas(Step):
    stage = Stage.GUERRILLAS
    verbs = (LAY, LIFT, DONE)
    comes = Remark("15.1.A", "between the PLA's moves and its Combat; `undo` goes back")
    is_phase = True

    def waits(self, look: Survey) -> bool:
        return any(LIFT.legal(look)) or any(LAY.legal(look))

    def advice(self, look: Survey) -> Iterator[Remark]:
        text = "`guerrilla HEX` places one on a railway, and `lift HEX` frees one; then `done`"
        yield Remark("15.1", text)
        yield Remark("15.5", f"guerrillas free: {_free_guerrillas(look)} of {GUERRILLAS}")

    def taps(self, look: Survey) -> str:
        spare = _free_guerrillas(look)
        return f"Tap a lit railway to place a guerrilla ({spare} free), or a G to lift one."
