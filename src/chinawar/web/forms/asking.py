"""What an action's screen asks, given the answers so far."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from chinawar.adjudication import Draft, Ledger, Ruleset
from chinawar.errors import BadInput
from chinawar.screens import Ask, Asked, Chip, Control, Sketch, Switches, screens_of
from chinawar.service.commands import Command
from chinawar.service.forms import usual_inputs
from chinawar.service.inputs import Given, InputInfo
from chinawar.service.lines import places_of, sort_words
from chinawar.service.words import split
from chinawar.tables.store import ChartStore
from chinawar.values import Named, Notation, capitalized, shown
from chinawar.web.wording import as_the_rules_spell, in_words, title_of

MOST_NUMBERS = 13
"""A number with more values than this gets a stepper."""
MOST_IN_A_LIST = 21
"""A list of numbers can have no stepper, so past this it is typed."""
KEPT = ("_match", "_more", "_brush", "_override", "_without", "_then")
"""The page's own fields that are part of a form's state."""


class Form:
    """`typed` holds each input as the command line would take it."""

    def __init__(
        self,
        command: Command,
        ruleset: Ruleset,
        ledger: Ledger | None,
        charts: ChartStore,
        fields: Mapping[str, str],
    ) -> None:
        self.command, self._ruleset, self._ledger, self._charts = command, ruleset, ledger, charts
        self._screens = screens_of(ruleset)
        self.inputs = {info.name: info for info in command.inputs if not info.names_a_file}
        self.doubts: dict[str, None] = {}
        """The warnings of a doubtful reading, once `given` has read it."""
        barred = {info.name for info in command.inputs} - self.inputs.keys()
        self.typed = {
            name: text.strip()
            for name, text in fields.items()
            if text.strip() and name not in barred and (name in KEPT or name[:1] != "_")
        }

    def changed(self, changes: Mapping[str, str]) -> "Form":
        fields = {**self.typed, **changes}
        return Form(self.command, self._ruleset, self._ledger, self._charts, fields)

    def less_implied(self) -> "Form":
        """Without the options that its arguments bring, so that they go when those change."""
        whole = self.given()
        options = (name for name in self.typed if name in self.inputs)
        implied = [name for name in options if self.changed({name: ""}).given() == whole]
        return self.changed(dict.fromkeys(implied, ""))

    @property
    def public(self) -> dict[str, str]:
        """What may stand in an address, which a browser remembers."""
        secret = {name for name, info in self.inputs.items() if info.about.secret}
        return {name: text for name, text in self.typed.items() if name not in secret}

    @property
    def left_out(self) -> list[str]:
        return [name for name in self.typed.get("_without", "").split(",") if name in self.inputs]

    def given(self) -> Given:
        typed = ((info, self.typed.get(name)) for name, info in self.inputs.items())
        given = {i: split(text) if i.takes_the_rest else [text] for i, text in typed if text}
        return self._in_longhand(given)

    def _in_longhand(self, given: Given) -> Given:
        """As at the prompt: with the flags that the arguments bring, or a lone list rewritten."""
        places = places_of(self.command)
        words = [word for place in places for word in given.get(place, ())]
        written = self.command.action.in_longhand(list(words), self.doubts.setdefault)
        if written[: len(words)] == words:
            return sort_words(self.command, written[len(words) :]).flagged | given
        is_one_list = len(places) == 1 and places[0].takes_the_rest
        return given | {places[0]: written} if is_one_list else given

    @cached_property
    def asked(self) -> Asked:
        return Asked(self.typed, self._drafted(self.typed), self._ledger, self._charts)

    def _drafted(self, typed: Mapping[str, str]) -> Draft:
        """Filled in as far as a game can. Of an input that acts on each value, the first counts."""
        answers: dict[str, object] = {}
        with suppress(BadInput):
            for info, texts in self.given().items() if typed else ():
                answers[info.name] = info.value_of(texts if info.many else texts[:1])
        draft = Draft(self.command.action, answers, self.left_out)
        if self._ledger and self.command.path[0] != "game":
            with suppress(BadInput):
                self._ledger.fill(draft)
        return draft

    def supplied(self, name: str) -> str:
        """What the game gives an input that was not typed."""
        if (
            name in self.typed
            or name not in self.asked.draft.filled
            or self.inputs[name].about.secret
        ):
            return ""
        value = self.asked.value(name)
        return ", ".join(map(shown, value)) if isinstance(value, tuple) else shown(value)

    @cached_property
    def controls(self) -> list[Control]:
        """Those in sight."""
        by_hand = self._screens.by_hand.get(self.command.action)
        controls = list(by_hand(self.asked)) if by_hand else list(self._plain(self._usual()))
        controls = [self._completed(c) if isinstance(c, Ask) else c for c in controls]
        asked = {*_inputs_in(controls), *_implied_by(controls)}
        rest = [info for name, info in self.inputs.items() if name not in asked]
        unasked = [i for i in rest if i.name in self.typed and "_more" not in self.typed]
        return controls + [self._whole(control) for control in self._plain(unasked)]

    @cached_property
    def folded(self) -> list[Control]:
        """The rest, if they have been asked for."""
        asked = set(_inputs_in(self.controls))
        rest = [info for name, info in self.inputs.items() if name not in asked]
        return [self._whole(c) for c in self._plain(rest if "_more" in self.typed else [])]

    @property
    def has_more(self) -> bool:
        return "_more" in self.typed or not self.inputs.keys() <= set(_inputs_in(self.controls))

    def labels_in_sight(self) -> dict[str, str]:
        """Each input that has a control on the screen, with its label if it is a switch."""
        controls = [*self.controls, *self.folded]
        switches = (chip for c in controls if isinstance(c, Switches) for chip in self.switches(c))
        return dict.fromkeys(_inputs_in(controls), "") | {c.value: c.label for c in switches}

    def control(self, name: str) -> Ask | None:
        asks = (c for c in (*self.controls, *self.folded) if isinstance(c, Ask))
        return next((ask for ask in asks if ask.input == name), None)

    def _usual(self) -> list[InputInfo]:
        """Less the options that the game knows whatever is typed, and those with no bearing."""
        known = self._drafted({}).filled
        usual = (
            i for i in usual_inputs(self.command.action, self.asked.value) if not i.names_a_file
        )
        return [info for info in usual if info.is_argument or info.name not in known]

    def _plain(self, inputs: Iterable[InputInfo]) -> Iterator[Control]:
        switches: dict[str, list[str]] = {}
        for info in inputs:
            if info.is_switch:
                switches.setdefault(info.group or "Tap any that hold", []).append(info.name)
            else:
                yield Ask(info.name)
        yield from (Switches(title, " ".join(names)) for title, names in switches.items())

    def _whole(self, control: Control) -> Control:
        return self._completed(control) if isinstance(control, Ask) else control

    def _completed(self, ask: Ask) -> Ask:
        """With what the ruleset says of such inputs, and then what the field itself does."""
        if info := self.inputs.get(ask.input):
            by_name = (
                None if is_number(info) or info.choices else self._screens.inputs.get(info.name)
            )
            described = by_name or self._screens.inputs.get(info.kind)
            if described and not ask.chips:
                usual = described(self.asked)
                ask = usual._replace(input=ask.input, title=ask.title or usual.title)
            several = " " if info.takes_the_rest else "," if info.many else ""
            values = [] if ask.chips else self._values(info)
            ask = ask._replace(
                title=ask.title or capitalized(in_words(info.about.help)),
                chips=ask.chips or values,
                joint=ask.joint or several,
                repeats=ask.repeats or bool(values and info.many and is_number(info)),
                free=ask.free or not (ask.chips or issubclass(info.kind, Named | bool)),
            )
        return ask._replace(
            chips=list(map(self._chip, ask.chips)), endings=list(map(self._chip, ask.endings))
        )

    def _chip(self, chip: Chip | str) -> Chip:
        chip = Chip(chip) if isinstance(chip, str) else chip
        value = str(chip.value)
        return chip._replace(
            value=value, label=chip.label or as_the_rules_spell(self._ruleset, value)
        )

    def switches(self, control: Switches) -> Iterator[Chip]:
        """One that was not reworded has its help beside it."""
        for name, _, label in (word.partition("=") for word in control.inputs.split()):
            label, note = (
                (label.replace("_", " "), "") if label else ("", self.inputs[name].about.help)
            )
            yield Chip(name, label or title_of(self._ruleset, name), in_words(note))

    def _values(self, info: InputInfo) -> list[Chip | str]:
        low, high = info.about.low, info.about.high
        if self._ledger and self.command.path[0] == "game" and info.name == "phase":
            return list(self._ledger.phases)
        if issubclass(info.kind, Named):
            return list(map(str, info.about.among or info.kind))
        if info.kind is bool:
            return ["yes", "no"]
        if is_number(info):
            most = MOST_IN_A_LIST if info.many else MOST_NUMBERS
            is_few = low is not None and high is not None and high - low < most
            return [str(n) for n in range(low or 0, (high or 0) + 1)] if is_few else []
        if issubclass(info.kind, Notation):
            return list(info.kind.examples)
        return list(self._ledger.names()) if self._ledger and info.is_argument else []


def is_number(info: InputInfo) -> bool:
    return info.kind in (int, Fraction)


def _implied_by(controls: Iterable[Control]) -> Iterator[str]:
    """The inputs that every chip of some control sets alike, and so are no choice."""
    for ask in (control for control in controls if isinstance(control, Ask) and control.chips):
        settings = (set(chip.also.items()) for chip in ask.chips if isinstance(chip, Chip))
        yield from (name for name, value in set.intersection(*settings) if value)


def _inputs_in(controls: Iterable[Control]) -> Iterator[str]:
    for control in controls:
        match control:
            case Ask():
                yield control.input
            case Switches():
                yield from (word.partition("=")[0] for word in control.inputs.split())
            case Sketch():
                yield from (control.size, *(brush.input for brush in control.brushes))
