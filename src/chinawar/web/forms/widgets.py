"""Each control as the template draws it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from chinawar.pictures import Picture
from chinawar.screens import Ask, Chip, Control, Sketch, Switches
from chinawar.values import Named, shown
from chinawar.web.forms import sketching
from chinawar.web.forms.asking import MOST_NUMBERS, Form, is_number
from chinawar.web.forms.sketching import Spot
from chinawar.web.forms.taps import is_of, parts_of


class Button(NamedTuple):
    tap: str
    label: str
    note: str = ""
    pressed: bool | None = None
    """None for one that has no such state."""
    from_game: bool = False
    """Whether it holds without having been tapped."""
    input: str = ""
    """The switch that it is, for a message to point to."""


class Widget(NamedTuple):
    title: str
    name: str = ""
    buttons: Sequence[Button] = ()
    tray: Sequence[Button] | None = None
    """What has been tapped in, each to be tapped out again."""
    keys: Sequence[Button] = ()
    """They go on with the last thing in the tray."""
    text: str | None = None
    """What its box holds, if it has one."""
    steps: Sequence[int] = ()
    from_game: str = ""
    default: str = ""
    """What an empty box is taken to hold."""
    counters: bool = False
    hexes: Sequence[list[Spot]] = ()


def drawn(form: Form, controls: Iterable[Control], pictures: Sequence[Picture]) -> list[Widget]:
    widgets = []
    for control in controls:
        match control:
            case Ask():
                widgets.append(_ask(form, control))
            case Switches():
                widgets.append(_switches(form, control))
            case Sketch():
                widgets += _sketch(form, control, pictures)
    return widgets


def _ask(form: Form, ask: Ask) -> Widget:
    name, info = ask.input, form.inputs.get(ask.input)
    text, supplied = form.typed.get(name, ""), form.supplied(name) if info else ""
    parts = parts_of(ask, text)
    chips = [chip for chip in ask.chips if isinstance(chip, Chip)]

    has_a_chip = info and (isinstance(info.default, Named) or type(info.default) is int)
    default = str(info.default) if info and has_a_chip else ""
    otherwise = supplied or (default and (ask.usually or default)) if info else str(ask.usually)

    def button(chip: Chip) -> Button:
        unsaid = not parts and chip.value.lower() == otherwise.lower()
        pressed = None if ask.repeats else unsaid or any(is_of(p, chip, ask) for p in parts)
        return Button(
            f"pick {name} {chip.value}", chip.label, chip.note, pressed, unsaid and bool(info)
        )

    buttons = list(map(button, chips))
    usual = shown(info.default) if info and not info.required and info.default else ""
    widget = Widget(ask.title, name, buttons, default=usual, counters=ask.repeats)
    if not any(each.from_game for each in buttons):
        widget = widget._replace(from_game=supplied)
    if info and is_number(info) and not ask.joint:
        low, high = info.about.low, info.about.high
        span = 100 if low is None or high is None else high - low
        steps = () if span < MOST_NUMBERS else (-1, 1) if span <= 30 else (-10, -1, 1, 10)
        return widget._replace(text=text, steps=steps) if steps or info.kind is Fraction else widget
    strangers = [part for part in parts if not any(is_of(part, chip, ask) for chip in chips)]
    has_no_place = ask.joint and chips and strangers and not ask.free  # a box must stay, for typing
    if ask.repeats or ask.number or ask.endings or has_no_place:
        tray = list(_tray(name, parts, {chip.value: chip for chip in chips}))
        return widget._replace(tray=tray, keys=_keys(ask, parts[-1]) if parts else ())
    return widget._replace(text=text) if ask.free or strangers or not chips else widget


def _tray(name: str, parts: list[str], chips: Mapping[str, Chip]) -> Iterator[Button]:
    """Like counters are stacked, so that tapping one again never moves the chips below."""
    for part, run in groupby(range(len(parts)), parts.__getitem__):
        places, (label, note) = list(run), chips[part][1:3] if part in chips else (part, "")
        count = f"\u00d7{len(places)}" if places[1:] else ""
        yield Button(f"drop {name} {places[-1]}", label, f"{note} {count}".strip())


def _keys(ask: Ask, last: str) -> list[Button]:
    is_whole = any(isinstance(c, Chip) and c.whole and c.value == last for c in ask.chips)
    digits = [
        Button(f"digit {ask.input} {n}", n) for n in "1234567890" if ask.number and not is_whole
    ]
    endings = (ending for ending in ask.endings if isinstance(ending, Chip))
    return digits + [
        Button(
            f"end {ask.input} {e.value}", e.label, pressed=e.value in last if e.value[2:] else None
        )
        for e in endings
    ]


def _switches(form: Form, switches: Switches) -> Widget:
    def button(chip: Chip) -> Button:
        supplied = bool(form.supplied(chip.value))
        pressed = supplied or chip.value in form.typed
        return Button(f"flip {chip.value}", chip.label, chip.note, pressed, supplied, chip.value)

    return Widget(switches.title, buttons=list(map(button, form.switches(switches))))


def _sketch(form: Form, sketch: Sketch, pictures: Sequence[Picture]) -> list[Widget]:
    in_hand = sketching.brush_in_hand(sketch, form.typed)
    brushes = [
        Button(f"set _brush {place}", brush.label, pressed=brush == in_hand)
        for place, brush in enumerate(sketching.brushes_of(sketch))
    ]
    size = form.typed.get(sketch.size, sketching.SIZES[0])
    sizes = [Button(f"set {sketch.size} {s}", s, pressed=s == size) for s in sketching.SIZES]
    hexes = list(sketching.columns(sketch, form.typed, pictures))
    return [
        Widget("Choose a brush, then tap hexes", "_sketch", brushes, hexes=hexes),
        Widget("The sketch's size", buttons=[*sizes, Button("wipe", "Start again")]),
    ]
