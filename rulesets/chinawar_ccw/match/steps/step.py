"""A step of the sequence of play, and a verb: one kind of order that a step takes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from chinawar.adjudication import Action
from chinawar.adjudication import Step as Remark
from chinawar.errors import Reason
from chinawar.hexgrid import Hex
from chinawar.matches import WAIT, Order, Umpire
from chinawar_ccw.match.counters import side_of
from chinawar_ccw.match.state import Stage, State, Task
from chinawar_ccw.match.steps.listing import Joined, Listed
from chinawar_ccw.match.survey import Survey, once
from chinawar_ccw.terms import Side, Zone

NOWHERE = Hex(-1, -1)
Remarks = Iterable[tuple[str | None, str]]
"""Each a rule's number and a sentence."""
STEPS: "dict[Stage, Step]" = {}


class Intent(NamedTuple):
    """What an order names."""

    units: tuple[str, ...] = ()
    where: Hex = NOWHERE
    zone: Zone | None = None
    victim: str = ""
    """The one unit that is attacked, where a stack defends apart (13.5.D)."""

    @property
    def unit(self) -> str:
        return self.units[0]


class Verb:
    """An order is legal if nothing objects to it. The choices are the candidates that are."""

    usage: ClassVar[str]
    """Its word, then any of UNIT, UNITS, HEX and ZONE."""
    is_for_kmt: ClassVar[bool] = False
    """Whether the PLA lacks it, in a step that both sides take."""

    @property
    def word(self) -> str:
        return self.usage.partition(" ")[0]

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return ()

    def objections(self, look: Survey, intent: Intent) -> Remarks:
        return ()

    def note(self, look: Survey, intent: Intent) -> str:
        return ""

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        raise NotImplementedError

    def prospect(self, look: Survey, intent: Intent) -> Iterable[tuple[Action[Any], str]]:
        """The actions whose odds tell how it may go."""
        return ()

    def allows(self, look: Survey, intent: Intent) -> bool:
        return not any(self.objections(look, intent))

    def legal(self, look: Survey) -> Iterator[Intent]:
        return (intent for intent in self.candidates(look) if self.allows(look, intent))

    def is_open(self, look: Survey) -> bool:
        """Whether some order of its kind may be given."""
        return any(self.legal(look))

    def choices(self, look: Survey) -> Sequence[Order]:
        return Listed(list(self.legal(look)), partial(self.order, look))

    def choices_of(self, look: Survey, units: Sequence[str]) -> Sequence[Order]:
        wanted = (each for each in self.candidates(look) if each.units == tuple(units))
        return [self.order(look, intent) for intent in wanted if self.allows(look, intent)]

    def order(self, look: Survey, intent: Intent) -> Order:
        place = "" if intent.where is NOWHERE else look.label(intent.where)
        line, note = self.line(look, intent), self.note(look, intent)
        return Order(line, note, " ".join(intent.units), place, is_dear=self.is_dear(note))

    def is_dear(self, note: str) -> bool:
        return False

    def line(self, look: Survey, intent: Intent) -> str:
        words: list[str] = []
        for part in self.usage.split():
            if part.startswith("UNIT"):
                words += intent.units
            elif part == "HEX":
                words.append(":".join(filter(None, (look.label(intent.where), intent.victim))))
            else:
                words.append(str(intent.zone) if part == "ZONE" else part)
        return " ".join(words)


class UnitByUnit(Verb):
    """Any unit on the map may be given it, in too many ways to list but by `choices_of`."""

    def is_open(self, look: Survey) -> bool:
        return bool(look.on_map[look.side])

    def choices(self, look: Survey) -> Sequence[Order]:
        return Joined(self.choices_of(look, [name]) for name in look.on_map[look.side])


@once
def objections_to(look: Survey, action: Action[Any]) -> Sequence[Reason]:
    """Of a single action that needs no board."""
    return look.umpire.objections(action)


def not_its_own(look: Survey, intent: Intent) -> list[Remark]:
    """What is wrong unless each unit is on the map, and of the side that must decide."""
    return [
        Remark("4.0", f"{name} is the {side_of(name).name}'s")
        if side_of(name) is not look.side
        else Remark("4.0", f"{name} is not on the map")
        for name in intent.units
        if side_of(name) is not look.side or name not in look.state.at
    ]


class Step:
    """Its task is the first on the agenda until it is `ended`."""

    stage: ClassVar[Stage]
    verbs: ClassVar[Sequence[Verb]] = ()
    is_phase: ClassVar[bool] = False
    """Whether it lasts until its side says `done`. Otherwise a lone choice is made unasked."""
    comes: ClassVar[Remark | None] = None
    """When it arises, if that is within one of the rulebook's phases."""

    def __init_subclass__(cls) -> None:
        STEPS[cls.stage] = cls()

    def verbs_of(self, side: Side) -> list[Verb]:
        return [verb for verb in self.verbs if side is Side.KMT or not verb.is_for_kmt]

    def waits(self, look: Survey) -> bool:
        """A phase is asked this only as it begins, so that a late `done` cannot end the next."""
        return any(any(verb.legal(look)) for verb in self.verbs_of(look.side))

    def ended(self, state: State, task: Task, umpire: Umpire) -> State:
        """All that needs no decision. The task is off the agenda."""
        return state

    def advice(self, look: Survey) -> Iterable[Remark]:
        return ()

    def taps(self, look: Survey) -> str:
        """What to do on the page."""
        return ""

    def regrets(self, look: Survey) -> Iterable[Remark]:
        """What its side would be sorry for, if the phase ended now."""
        return ()


class Done(Verb):
    usage = "done"

    def note(self, look: Survey, intent: Intent) -> str:
        return "ends the phase all the same" if look.state.task.warned else "ends the phase"

    def candidates(self, look: Survey) -> Iterable[Intent]:
        return [Intent()]

    def play(self, look: Survey, intent: Intent, umpire: Umpire) -> State:
        state, task = look.state, look.state.task
        step = STEPS[task.stage]
        if not task.warned and (regrets := list(step.regrets(look))):
            for rule, text in regrets:
                umpire.say("4.0", f"{WAIT}{text} ({rule})")
            umpire.say("4.0", f"If the {task.side.name} says `done` again, the phase ends")
            return state.with_task(warned=True)
        umpire.say("4.0", f"{state.phase} ends")
        return step.ended(state.finished(), task, umpire)


DONE = Done()
