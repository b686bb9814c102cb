"""Section 14: moving a +1 leader from one command to another."""

from collections.abc import Iterable

from chinawar.matches import Umpire, evolve
from chinawar_ccw.match.counters import hq_of
from chinawar_ccw.match.state import Stage, State
from chinawar_ccw.match.steps.step import Intent, Remarks, Verb
from chinawar_ccw.match.survey import Survey
from chinawar_ccw.notebook.bookkeeping import less
from chinawar_ccw.pieces.leaders import Leaders
from chinawar_ccw.pieces.war_zones import Leader
from chinawar_ccw.terms import RESHUFFLES, Zone


class _Assignment(Verb):
    value: int
    is_for_kmt = True

    def candidates(self, look: Survey) -> Iterable[Intent]:
        is_free = look.state.task.stage is Stage.SET_UP or look.state.turn in RESHUFFLES
        return [Intent(zone=zone) for zone in Zone if is_free]

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        state, zone = look.state, intent.zone
        assert zone
        if hq_of(zone) not in state.at:
            yield "14.1", f"the {zone.title()} HQ is not on the map"
        elif (zone in state.leaders) == self.value:
            yield "14.1", f"{zone.title()} has a leader of {self.value} already"
        elif zone in state.doings.reassigned:
            yield "14.4.A", f"{zone.title()}'s leader has just been changed; `undo` takes that back"
        elif self.value and not state.idle_leaders:
            yield "14.1", "no +1 leader is free; `demote ZONE` frees one"
        turn = None if state.task.stage is Stage.SET_UP else state.turn
        yield from look.umpire.objections(Leaders((Leader(zone, self.value),), turn=turn))

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        state, zone = look.state, intent.zone
        assert zone
        umpire.say("14.1", f"{zone.title()} now has a leader of {'+1' if self.value else 0}")
        leaders = (*state.leaders, zone) if self.value else less(state.leaders, zone)
        idle = state.idle_leaders + len(state.leaders) - len(leaders)
        state = evolve(state, leaders=leaders, idle_leaders=idle)
        return state.did(reassigned=(*state.doings.reassigned, zone))


class Promote(_Assignment):
    usage = "promote ZONE"
    value = 1

    def note(self, look: Survey, intent: Intent) -> str:
        return "gives it a +1 leader"


class Demote(_Assignment):
    usage = "demote ZONE"
    value = 0

    def note(self, look: Survey, intent: Intent) -> str:
        return "frees its +1 leader"


PROMOTE, DEMOTE = Promote(), Demote()
