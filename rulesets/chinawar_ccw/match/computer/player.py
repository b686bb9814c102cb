"""The computer's answer at each step of play. It throws no dice of its own."""

from collections.abc import Callable, Iterator, Sequence

from chinawar.matches import Computer, Order, Thought, View
from chinawar_ccw.match.computer import greedy, muster, operations, tactics
from chinawar_ccw.match.computer.outlook import Outlook
from chinawar_ccw.match.computer.plan import Ideas
from chinawar_ccw.match.state import Stage
from chinawar_ccw.match.steps.step import DONE, Intent
from chinawar_ccw.match.survey import survey

_STEPS: dict[Stage, Callable[[Outlook], Ideas]] = {
    Stage.REPLACEMENT: muster.replacement,
    Stage.REINFORCEMENT: muster.reinforcement,
    Stage.MOVEMENT: operations.movement,
    Stage.PAYMENT: tactics.cheapest,
    Stage.UNSTACKING: tactics.cheapest,
    Stage.GUERRILLAS: muster.guerrillas,
    Stage.COMBAT: tactics.combat,
    Stage.LOSSES: tactics.cheapest,
    Stage.RETREAT: tactics.retreat,
    Stage.DISPLACEMENT: tactics.retreat,
    Stage.ADVANCE: tactics.advance,
}
_LEVELS = {"easy": _STEPS | {Stage.MOVEMENT: greedy.movement}, "normal": _STEPS}


class General(Computer):
    levels = tuple(_LEVELS)

    def thoughts(self, view: View, choices: Sequence[Order]) -> Iterator[Thought]:
        look = survey(view.state, view.umpire)
        step = _LEVELS[self.level].get(look.state.task.stage)
        for verb, intent, why, rule in step(Outlook(look)) if step else ():
            if verb.allows(look, intent):
                yield Thought(verb.order(look, intent), why, rule)
        yield Thought(DONE.order(look, Intent()), "nothing more is worth doing")
