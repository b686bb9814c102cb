"""The referee: it supplies a rule with dice, charts and rulings, and takes the notes."""

from collections.abc import Callable
from types import MethodType
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar, TypeVarTuple

from chinawar.adjudication.rulings import Ruling
from chinawar.adjudication.verdict import Offer, Step
from chinawar.dice import Dice
from chinawar.dice.counting import CountedDice
from chinawar.dice.dice import Thrower, ThrownDice
from chinawar.dice.sources import Source
from chinawar.errors import BadInput, IllegalAction, Reason
from chinawar.pictures import Picture
from chinawar.tables import Chart, ChartReader, Lookup, Origin, Sheet, SheetReader
from chinawar.tables.lookups import what_to_look_up
from chinawar.values import shown, signed
from chinawar.values.wording import filled_in

if TYPE_CHECKING:
    from chinawar.adjudication.action import Action
    from chinawar.adjudication.conditions import Conditions

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Referee:
    """Every text is a template with a {} for each value, so that odds need never format one.

    Put what the user typed among the values, never in the template.
    """

    dice: Dice

    def __init__(
        self, source: Source, conditions: "Conditions", thrower: Thrower | None = None
    ) -> None:
        self.dice = self._thrown = ThrownDice(source, self._settle_legality, thrower)
        self._source = source
        self._conditions = conditions
        self._store = conditions.store
        self._override = conditions.override
        self._taking_notes = True
        self._settled = False
        self._consulting = False
        self._broken: dict[Reason, None] = {}
        self._steps: list[Step] = []
        self._now: list[Step] = []
        self._offers: list[Offer] = []
        self._news: list[Step] = []
        self._reminders: list[Step] = []
        self._assumed: dict[str, None] = {}
        self._warnings: dict[str, None] = {}
        self._breaches: dict[str, None] = {}
        self._lookups: dict[Lookup, None] = {}
        self._consulted: dict[type[Ruling], Ruling] = {}
        self._pictures: list[Picture] = []
        self._readers: dict[object, Any] = {}

    # Legality. A rule states all of it before its first roll.

    def require(self, condition: object, rule: str, text: str, *values: object) -> None:
        """Forbid the action unless `condition` holds. `text` says what is wrong."""
        if not condition:
            self.forbid(rule, text, *values)
        elif self._settled and self._taking_notes and not self._consulting:
            raise RuntimeError(f"{rule} is checked after a die was rolled")

    def forbid(self, rule: str, text: str, *values: object) -> None:
        """Record a broken rule and go on, so that all are listed and --override can proceed."""
        if self._consulting:
            self.warn(f"{text} ({rule})", *values)
        elif self._taking_notes:
            if self._settled:
                raise RuntimeError(f"{rule} is checked after a die was rolled")
            self._broken[Reason(rule, filled_in(text, values) if values else text)] = None

    def refuse(self, rule: str, text: str, *values: object) -> NoReturn:
        """Stop at a broken rule past which nothing can be worked out, even with --override."""
        hopeless = " (--override cannot resolve this)" if self._override else ""
        raise IllegalAction(
            *self._broken, Reason(rule, (filled_in(text, values) if values else text) + hopeless)
        )

    # The verdict's words.

    def note(self, rule: str, text: str, *values: object) -> None:
        """One line of the working."""
        if self._taking_notes:
            self._steps.append(Step(rule, filled_in(text, values) if values else text))

    def tell(self, rule: str, text: str, *values: object) -> None:
        """A line of the working that is part of the result, and so is kept by --brief."""
        self.note(rule, text, *values)
        if self._taking_notes and not self._consulting:
            self._news.append(self._steps[-1])

    def modify(self, rule: str, amount: int, reason: str, *values: object) -> int:
        """Note a modifier, unless it is 0, and give it back to be added."""
        if amount and self._taking_notes:
            self.note(rule, f"{signed(amount)} {reason}", *values)
        return amount

    def now(self, rule: str, text: str, *values: object, offer: str | None = None) -> None:
        """Something that a player must or may do next. `offer` is a whole line that does it."""
        if self._taking_notes:
            self._now.append(step := Step(rule, filled_in(text, values) if values else text))
            if offer:
                self._offers.append(Offer(step, offer))

    def remind(self, rule: str, text: str, *values: object) -> None:
        """As `now`, for standing advice: at the prompt and in a game it is spelt out only once."""
        self.now(rule, text, *values)
        if self._taking_notes and not self._consulting:
            self._reminders.append(self._now[-1])

    def write_down(self, rule: str, text: str, *values: object) -> None:
        """As `now`, for what players keep on paper. A game does it, and so does not ask for it."""
        if not self.in_game:
            self.now(rule, text, *values)

    def assume(self, text: str, *values: object) -> None:
        """A condition that was not typed and is taken as met. All of them share one line."""
        if self._taking_notes:
            self._assumed[filled_in(text, values) if values else text] = None

    def warn(self, text: str, *values: object) -> None:
        """Odds show every warning that any roll could bring, so do not mention the roll."""
        self._warnings[filled_in(text, values) if values else text] = None

    def breach(self, text: str, *values: object) -> None:
        """A warning of a broken rule that a game lets pass. It is printed before the result."""
        self.warn(text, *values)
        self._breaches[filled_in(text, values) if values else text] = None

    def show(self, picture: Picture) -> None:
        if self._taking_notes:
            self._pictures.append(picture)

    # Rulings, tables and the game.

    @property
    def in_game(self) -> bool:
        return self._conditions.ledger is not None

    def ledger(self, kind: type[T]) -> T | None:
        """The game's ledger as it stands, or None outside a game."""
        return self._conditions.ledger if isinstance(self._conditions.ledger, kind) else None

    def ruled(self, choice: Ruling) -> bool:
        """Whether this value of its switch is in force."""
        switch = type(choice)
        if (value := self._consulted.get(switch)) is None:
            value = self._consulted[switch] = self._conditions.in_force(switch)
        return value is choice

    def adopt(self, choice: Ruling) -> None:
        """Put a value in force, because an input shows that the table plays it."""
        chosen = self._conditions.rulings.get(type(choice), choice)
        if chosen is not choice and not self.in_game:  # a game holds every ruling, chosen or not
            self.warn("this takes it that {}, though the ruling is set to {}", choice.value, chosen)
        self._consulted[type(choice)] = choice

    def chart(self, chart: Chart[T]) -> ChartReader[T]:
        if chart not in self._readers:
            self._readers[chart] = ChartReader(chart, self._store, self._record, self.warn)
        reader: ChartReader[T] = self._readers[chart]
        return reader

    def sheet(self, sheet: Sheet) -> SheetReader:
        if sheet not in self._readers:
            self._readers[sheet] = SheetReader(sheet, self._store, self._record, self.warn)
        reader: SheetReader = self._readers[sheet]
        return reader

    def rely_on(self, source: Origin, where: str | Sheet, fact: str, value: T) -> T:
        """Record a value that is not the rulebook's and is no one cell, and give it back.

        `where` is the title of its place in the game's box, or the sheet that it was worked from.
        """
        name, title = (
            (where.lower(), where) if isinstance(where, str) else (where.name, where.title)
        )
        self._record(Lookup(name.replace(" ", "-"), title, fact, "", shown(value), source))
        return value

    @property
    def allows_stand_ins(self) -> bool:
        """For a rule that can leave out a side result, rather than stop for want of a value."""
        return self._conditions.stand_ins

    def _record(self, lookup: Lookup) -> None:
        if lookup.source is Origin.STAND_IN and not self.allows_stand_ins:
            raise BadInput(
                f"--no-stand-ins, and this needs one. {what_to_look_up([lookup])[0]} "
                "`chinawar charts --help` says how to enter your own."
            )
        self._lookups[lookup] = None

    def consult(self, action: "Action[T]", *, aloud: bool = False) -> T:
        """Another action's outcome, with its dice and charts recorded and, `aloud`, its working.

        It tells the players nothing to do, since its caller acts on it. Dice may have been thrown
        by now, so a rule that it breaks is a warning.
        """
        kept = self._steps, self._now, self._offers, self._assumed, self._consulting
        self._steps = self._steps if aloud else []
        self._now, self._offers, self._assumed, self._consulting = [], [], {}, True
        try:
            return action.adjudicate(self)
        finally:
            self._steps, self._now, self._offers, self._assumed, self._consulting = kept

    def peek(self, action: "Action[T]") -> T | None:
        """The outcome of an action with no dice, leaving no trace. None if it cannot be judged.

        It tells whether a side matter arises, before the verdict is burdened with its sources.
        """
        try:
            return action.adjudicate(Referee(self._source, self._conditions))
        except (BadInput, IllegalAction):
            return None

    # Chains of rolls. A step takes the referee and hashable values, and gives a hashable result.

    @property
    def is_counting(self) -> bool:
        """Whether these are odds, for which independent rolls may be taken in a cheaper order."""
        return not self._taking_notes

    def stage(self, step: Callable[["Referee", *Args], T], *args: *Args) -> T:
        """Run a step. Odds count it once, and go on only from each of its distinct results."""
        return self.dice.stage(step, self, *args)

    def repeat(self, times: int, step: Callable[["Referee", T], T], state: T) -> T:
        """Apply a step so many times. The cost of its odds follows the states, not the paths."""
        return self.dice.repeat(times, MethodType(step, self), state)

    def until(self, step: Callable[["Referee", *Args], T | None], *args: *Args) -> T:
        """Run a step afresh for as long as it gives None, as when a tie is rolled again."""
        return self.dice.until(step, self, *args)

    # For `Conditions`, not for rules.

    def _settle_legality(self) -> None:
        if self._broken and not self._override:
            raise IllegalAction(*self._broken)
        self._settled = True

    def _drop_repeats(self) -> None:
        self._now = list(dict.fromkeys(self._now))

    def _start_counting(self) -> CountedDice:
        self._taking_notes = False
        self.dice = counted = CountedDice()
        return counted

    def _retire(self) -> None:
        """Its dice and readers refer back to it, which would leave it to the garbage collector."""
        del self.dice, self._thrown, self._readers

    def _working(self) -> dict[str, Any]:
        overruled = [f'overridden ("{self._override}"): {reason}' for reason in self._broken]
        return {
            "ruleset": self._conditions.ruleset.name,
            "steps": tuple(self._steps),
            "assumed": tuple(self._assumed),
            "warnings": (*overruled, *self._warnings),
            "breaches": tuple(self._breaches),
            "charts": tuple(self._lookups),
            "rulings": tuple(self._consulted.values()),
            "override": self._override if self._broken else None,
            "pictures": tuple(self._pictures),
        }
