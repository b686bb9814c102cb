"""Sections 4 and 5: what falls due as a player-turn begins and ends, and the victory."""

import re

from chinawar.matches import Umpire, evolve
from chinawar.values import FrozenMap
from chinawar_ccw.campaign.turn import Turn
from chinawar_ccw.campaign.victory import Victory
from chinawar_ccw.match.effects import eliminated, exposed
from chinawar_ccw.match.state import Doings, Stage, State, Task
from chinawar_ccw.match.steps import regrets
from chinawar_ccw.match.steps.step import Step
from chinawar_ccw.match.survey import survey
from chinawar_ccw.notebook.bookkeeping import less
from chinawar_ccw.notebook.ledger import Clock
from chinawar_ccw.terms import ALL_POINTS, GOOD_LEADERS, RESHUFFLES, Side

_STAGES = {
    Side.KMT: (Stage.REPLACEMENT, Stage.MOVEMENT, Stage.UNSTACKING, Stage.COMBAT),
    Side.PLA: (
        Stage.REINFORCEMENT,
        Stage.MOVEMENT,
        Stage.UNSTACKING,
        Stage.GUERRILLAS,
        Stage.COMBAT,
    ),
}

_CALLED = {
    Side.KMT: "kmt|gmd|national|kuomin|guomin|government",
    Side.PLA: r"pla\b|ccp|communis|reds?\b",
}
_LOSING, _DRAWN = r"defeat|\blos[est]|collapse|\brout", r"draw|\btie\b|stalemate"


class PlayerTurn(Step):
    stage = Stage.PLAYER_TURN

    def ended(self, state: State, task: Task, umpire: Umpire) -> State:
        side = task.side
        umpire.say("4.0", f"Turn {state.turn}: the {side.name}'s player-turn")
        struck = tuple(each for each in state.doings.attacked if each not in state.counters)
        state = evolve(state, side=side, doings=Doings(), struck=struck, hq_retreated=())
        state = exposed(state.first(*(Task(stage, side) for stage in _STAGES[side])), umpire)
        return _for_kmt(state, umpire) if side is Side.KMT else _for_pla(state, umpire)


def _for_kmt(state: State, umpire: Umpire) -> State:
    if state.turn == RESHUFFLES[0] and state.idle_leaders + len(state.leaders) < GOOD_LEADERS:
        umpire.say("19.1.D", "The fourth +1 leader arrives, for any HQ that has a 0")
        state = evolve(state, idle_leaders=state.idle_leaders + 1)
    due = state.bases_due + state.bases_lost  # 19.5.3
    return evolve(state, aircraft=(), new_bases=(), bases_due=due, bases_lost=0)


def _for_pla(state: State, umpire: Umpire) -> State:
    due = umpire.referee.peek(Turn(state.turn, conventional=state.conventional))
    assert due
    if due.conventional and not state.conventional:
        umpire.say("20.1.C", "The PLA must now change to Conventional Warfare")
    if due.new_bases:
        umpire.say("19.5.1.A", "A new Base Area marker is due (one is our guess at the number)")
    state = evolve(state, conventional=due.conventional, bases_due=state.bases_due + due.new_bases)
    count = regrets.garrisons(survey(state, umpire))
    if not (count and (outcome := umpire.referee.peek(count))):
        return evolve(state, still_short=())
    for zone in outcome.bases:
        umpire.say("19.5.2", f"{zone.title()}'s garrison is short: the PLA earns a Base Area there")
    return evolve(
        state,
        still_short=outcome.short,
        penalized=(*less(state.penalized, *outcome.bases), *outcome.bases),
        garrison_bases=(*state.garrison_bases, *outcome.bases),
    )


def player_turn_ended(state: State, umpire: Umpire) -> State:
    state = _isolation(state, umpire)
    if state.side is Side.KMT:
        return state.first(Task(Stage.PLAYER_TURN, Side.PLA))
    if state.turn >= state.last_turn:
        return evolve(state, winners=_winners(state, umpire))
    return evolve(state, turn=state.turn + 1).first(Task(Stage.PLAYER_TURN, Side.KMT))


def _isolation(state: State, umpire: Umpire) -> State:
    """Both sides' clocks, read on the board as it stands before any unit is lost (11.3)."""
    look, now = survey(state, umpire), Clock(turn=state.turn, side=state.side)
    cut_off = {side: look.starving(side) for side in Side}
    clocks = cut_off[Side.KMT] | cut_off[Side.PLA]
    if relieved := [name for name in state.clocks if name not in clocks]:
        umpire.say("11.3", f"Supply reaches {look.titles(relieved)} again")
    state = evolve(state, clocks=FrozenMap(clocks))
    for side, names in cut_off.items():
        if fresh := [name for name in names if clocks[name] == now]:
            fate = f"to starve as {now.side.name} turn {now.turn + 1} ends"
            fate = fate if now.turn < state.last_turn else "too late to matter"
            umpire.say("11.3", f"Cut off, {fate}: the {side.name}'s {look.titles(fresh)}")
        lost = [name for name in names if clocks[name].runs_out_by(state.turn, state.side)]
        units = [name for name in lost if name in state.counters]
        state = eliminated(state, units, "11.3.B", ", for want of supply", umpire)
        for label in less(lost, *units):
            umpire.say("10.6", f"The fortress in {label} is lost, for want of supply")
            state = evolve(
                state, forts=less(state.forts, label), clocks=state.clocks.without(label)
            )
    return exposed(state, umpire)


def _winners(state: State, umpire: Umpire) -> tuple[Side, ...]:
    """By our level in our scenarios. On an owner's position, by his table if he has entered it."""
    pla, kmt = state.points.values()
    scored = umpire.referee.peek(Victory(pla)) if pla <= ALL_POINTS else None
    winners: tuple[Side, ...]
    if state.needed is not None:
        winners = (Side.PLA if pla >= state.needed else Side.KMT,)
        how = f"by our stand-in level the PLA needed {state.needed}"
    elif scored and scored.level and (winners := _named_in(scored.level)):
        how = f"your victory table makes that {scored.level}"
    else:
        winners = tuple(side for side in Side if state.points[side] == max(pla, kmt))
        how = "with no victory table that fits, our stand-in gives it to the side with more"
        if scored and scored.level:
            how += f". Your level there, {scored.level}, does not say who wins"
    result = "A draw" if winners[1:] else f"The {winners[0].name} wins"
    umpire.say("5.0.F", f"{result}. The PLA has {pla} points and the KMT {kmt}; {how}")
    return winners


def _named_in(level: str) -> tuple[Side, ...]:
    """The winners by a level's name, as in "KMT victory" or "PLA defeat". None if it is unclear."""
    found = set()
    for part in re.split(r"[/,;(]| and ", level.lower()):
        named = [side for side, words in _CALLED.items() if re.search(rf"\b(?:{words})", part)]
        if len(named) == 1:
            found.add(named[0].enemy if re.search(_LOSING, part) else named[0])
    if re.search(_DRAWN, level.lower()) and not found:
        return tuple(Side)
    return tuple(found) if len(found) == 1 else ()
