"""Chinese Civil War as a match: each task on the agenda is asked of its side, or run, in turn."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from chinawar.adjudication import Action, Draft
from chinawar.adjudication import Step as Remark
from chinawar.errors import BadInput, Reason
from chinawar.matches import HexBoard, MatchRules, Order, Umpire
from chinawar.pictures import Picture
from chinawar_ccw.board.position import Position
from chinawar_ccw.match import drawing, opening, overview, questions, reading
from chinawar_ccw.match.checking import check_state
from chinawar_ccw.match.state import State
from chinawar_ccw.match.steps import (
    aftermath,
    calendar,
    combat,
    movement,
    reinforcement,
    replacement,
    set_up,
)
from chinawar_ccw.match.steps.listing import Joined
from chinawar_ccw.match.steps.step import DONE, STEPS, Intent, Step, Verb
from chinawar_ccw.match.survey import Survey, position_of, survey
from chinawar_ccw.notebook.ledger import Notebook
from chinawar_ccw.notebook.new_game import Opening, Scenario
from chinawar_ccw.terms import Side

_REGISTERED = (aftermath, calendar, combat, movement, reinforcement, replacement, set_up)


def _step(state: State) -> Step:
    return STEPS[state.task.stage]


def _verbs(state: State) -> list[Verb]:
    return _step(state).verbs_of(state.task.side)


def _read(look: Survey, line: str) -> tuple[Verb, Intent] | None:
    word, *words = line.split() or [""]
    verb = reading.verb_for(look, word)
    return (verb, reading.intent_of(look, verb, words)) if verb else None


def _settled(state: State, umpire: Umpire) -> State:
    """On, as far as the next decision."""
    while state.agenda and not (task := state.task).begun:
        step = _step(state)
        if not step.waits(survey(state, umpire)):
            state = step.ended(state.finished(), task, umpire)
        elif step.is_phase:
            state = state.with_task(begun=True)
        else:
            break
    return state


class CivilWarMatch(MatchRules[State]):
    state = State
    charts = opening.CHARTS
    scenarios = tuple(scenario.value for scenario in Scenario)
    routine = ("", "3.0", "4.0", "8.1", "11.4.1.D", "12.1.B", "15.5.B", "16.3.7")
    questions = questions.COMMANDS

    def begin(self, setup: Notebook | Opening, umpire: Umpire) -> State:
        start = setup if isinstance(setup, Opening) else Opening()
        return _settled(opening.opened(start, umpire), umpire)

    def waiting(self, state: State, umpire: Umpire) -> Sequence[str]:
        return [state.task.side] if state.agenda else []

    def check(self, state: State) -> None:
        check_state(state)

    def may_hurry(self, state: State) -> bool:
        return bool(state.agenda) and not _step(state).is_phase

    def choices(self, state: State, seat: str, umpire: Umpire) -> Sequence[Order]:
        return Joined(verb.choices(survey(state, umpire)) for verb in _verbs(state))

    def choices_of(
        self, state: State, seat: str, pieces: Sequence[str], umpire: Umpire
    ) -> Sequence[Order]:
        look = survey(state, umpire)
        verbs = _verbs(state) if all(name in state.counters for name in pieces) else ()
        return Joined([verb.choices_of(look, pieces) for verb in verbs])

    def order_for(self, state: State, seat: str, line: str, umpire: Umpire) -> Order | None:
        look = survey(state, umpire)
        with suppress(BadInput):
            if (read := _read(look, line)) and read[0].allows(look, read[1]):
                return read[0].order(look, read[1])
        return None

    def play(self, state: State, seat: str, order: Order, umpire: Umpire) -> State:
        read = _read(survey(state, umpire), order.line)
        assert read
        verb, intent = read
        if state.task.warned and verb is not DONE:
            state = state.with_task(warned=False)
        return _settled(verb.play(survey(state, umpire), intent, umpire), umpire)

    def winners(self, state: State) -> Sequence[str]:
        return state.winners

    def read(self, view: State, seat: str, words: Sequence[str], umpire: Umpire) -> Sequence[str]:
        is_asked = view.agenda and view.task.side == seat
        return reading.lines_for(survey(view, umpire), words) if is_asked else [" ".join(words)]

    def objections(self, view: State, seat: str, line: str, umpire: Umpire) -> Iterable[Reason]:
        look = survey(view, umpire)
        if look.side != seat:
            return ()
        if read := _read(look, line):
            return [Reason(*reason) for reason in dict.fromkeys(read[0].objections(look, read[1]))]
        step, word = _step(view), line.partition(" ")[0]
        if step.is_phase:
            for other in STEPS.values():
                if other.comes and any(verb.word == word for verb in other.verbs):
                    return [Reason(other.comes.rule, f"`{word}` is asked for {other.comes.text}")]
            return [Reason("4.0", f"`{word}` is no order of {view.phase}")]
        rule, text = next(iter(self.advice(view, seat, umpire)))
        return [Reason(rule, f"`{word}` must wait for this: {text}")]

    def verbs(self, view: State, seat: str, umpire: Umpire) -> Iterable[str]:
        look = survey(view, umpire)
        return [verb.word for verb in _verbs(view) if verb.is_open(look)]

    def advice(self, view: State, seat: str, umpire: Umpire) -> Iterable[Remark]:
        advice = list(_step(view).advice(survey(view, umpire)))
        return advice or [Remark("4.0", "nothing is left to do but say `done`")]

    def prospects(
        self, view: State, seat: str, order: Order, umpire: Umpire
    ) -> Iterable[tuple[Action[Any], str]]:
        read = _read(look := survey(view, umpire), order.line)
        return read[0].prospect(look, read[1]) if read else ()

    def to_json(self, view: State) -> dict[str, Any]:
        return overview.to_json(view)

    def tables(self, view: State, umpire: Umpire) -> Iterable[Picture]:
        return overview.tables(survey(view, umpire))

    def board(self, view: State, umpire: Umpire) -> HexBoard:
        return drawing.board(survey(view, umpire))

    def fill(self, view: State, draft: Draft[Any], umpire: Umpire) -> None:
        questions.fill(survey(view, umpire), draft)

    def document(self, view: State) -> Position:
        return position_of(view)

    def measures(self, state: State) -> Mapping[str, Mapping[str, int]]:
        factors = {s.value: sum(state.counters[n].attack for n in state.on_map(s)) for s in Side}
        return {
            "Points": {side.value: points for side, points in state.points.items()},
            "Factors": {side: int(total) for side, total in factors.items()},
        }

    def stand_ins(self, state: State) -> Iterable[str]:
        return ("map", "forces", "victory level") if state.scenario else ("counter mix",)

    def ending(self, state: State) -> str:
        return f"the count after turn {state.last_turn}"


RULES = CivilWarMatch()
