"""What a tap does to a form. It names a deed and not a value, so quick taps add up rightly."""

import re
from contextlib import suppress
from fractions import Fraction

from chinawar.screens import Ask, Chip, Sketch
from chinawar.values import shown
from chinawar.web.forms import sketching
from chinawar.web.forms.asking import Form, is_number

_NUMBER_BEGUN = "0123456789/-+"
_TRAIT = re.compile(r"\+\d?[a-z]")
_FAR = 100
"""A range that starts above this, as the years do, is stepped from its middle."""


def tapped(form: Form, tap: str) -> Form:
    """A tap is `DEED NAME VALUE`. One that fits nothing on the screen changes nothing."""
    deed, name, value = (*tap.split(" ", 2), "", "")[:3]
    sketch = next((control for control in form.controls if isinstance(control, Sketch)), None)
    if deed == "set":
        return form.changed({name: value})
    if deed == "flip" and name in form.inputs:
        return form.changed(_flipped(form, name))
    if deed == "hex" and sketch:
        return form.changed(sketching.painted(sketch, form.typed, name))
    if deed == "wipe" and sketch:
        return form.changed(dict.fromkeys((brush.input for brush in sketch.brushes), ""))
    if not (ask := form.control(name)):
        return form
    if deed == "pick":
        chips = (chip for chip in ask.chips if isinstance(chip, Chip) and chip.value == value)
        return form.changed(_picked(form, ask, chip)) if (chip := next(chips, None)) else form
    if deed == "step":
        return form.changed({name: _stepped(form, name, value)})
    parts = _edited(ask, parts_of(ask, form.typed.get(name, "")), deed, value)
    return form.changed({name: _joined(ask, parts)})


def _edited(ask: Ask, parts: list[str], deed: str, value: str) -> list[str]:
    if deed == "drop":
        return [part for place, part in enumerate(parts) if str(place) != value]
    if not parts or deed not in ("end", "digit"):
        return parts
    if deed == "end" and _TRAIT.match(value):
        return [*parts[:-1], _ended(parts[-1], value)]
    # A number, and what goes with it, stands before any trait that was tapped sooner.
    cut = trait.start() if ask.number and (trait := _TRAIT.search(parts[-1])) else len(parts[-1])
    head, traits = parts[-1][:cut], parts[-1][cut:]
    if deed == "end":
        earlier = parts[:-1]
        if ask.ended_too and value not in head:
            earlier = [p + value if re.fullmatch(ask.ended_too, p) else p for p in earlier]
        return [*earlier, _ended(head, value) + traits]
    is_begun = ask.number in head and head[-1:] in _NUMBER_BEGUN + ask.number
    return [*parts[:-1], head + (value if is_begun else ask.number + value) + traits]


def parts_of(ask: Ask, text: str) -> list[str]:
    if not ask.joint:
        return [text] if text else []
    # In 8+1 the plus is part of a leader, where a chip says so.
    whole = [re.escape(c.value) for c in ask.chips if isinstance(c, Chip) and ask.joint in c.value]
    pattern = "|".join([*whole, f"[^{re.escape(ask.joint)}]+"])
    return re.findall(pattern, text.removeprefix(ask.prefix))


def is_of(part: str, chip: Chip, ask: Ask) -> bool:
    """Whether a value began as this chip."""
    rest = part.lower().removeprefix(chip.value.lower())
    may_go_on = bool(ask.number or ask.endings)
    return rest != part.lower() and (not rest or (may_go_on and not rest[0].isalnum()))


def _joined(ask: Ask, parts: list[str]) -> str:
    return ask.prefix + ask.joint.join(parts) if parts else ""


def _picked(form: Form, ask: Ask, chip: Chip) -> dict[str, str]:
    """A second tap takes a choice back, but adds another counter."""
    parts = parts_of(ask, form.typed.get(ask.input, ""))
    others = [part for part in parts if ask.repeats or not is_of(part, chip, ask)]
    if others != parts and ask.joint:
        return {ask.input: _joined(ask, others)}
    if not ask.joint:
        is_usual = chip.value == (form.supplied(ask.input) or ask.usually)
        also = {} if is_usual and parts in ([], [chip.value]) else chip.also
        return {**also, ask.input: "" if others != parts else chip.value}
    kept = [part for part in parts if "none" not in (part, chip.value)]
    return {**chip.also, ask.input: _joined(ask, [*kept, chip.value])}


def _ended(part: str, ending: str) -> str:
    """A second tap takes it off, and one with another number, such as +hits2, takes its place."""
    if len(ending) > 2 and ending in part:
        return part.replace(ending, "")
    if counted := re.fullmatch(r"(\+[a-z]+)\d+", ending):
        part = re.sub(rf"{re.escape(counted[1])}\d+", "", part)
    return part + ending


def _flipped(form: Form, name: str) -> dict[str, str]:
    """What the game supplies is turned off by leaving it out."""
    others = [other for other in form.left_out if other != name]
    if name in form.left_out or form.supplied(name):
        return {"_without": ",".join(others if name in form.left_out else [*others, name])}
    return {name: "" if name in form.typed else "yes"}


def _stepped(form: Form, name: str, step: str) -> str:
    info = form.inputs.get(name)
    if info is None or not is_number(info) or not re.fullmatch(r"[+-]\d\d?", step):
        return form.typed.get(name, "")
    low, high, now = info.about.low, info.about.high, form.asked.value(name)
    if now is None and (ask := form.control(name)) and ask.usually.isdigit():
        now = int(ask.usually)
    if now is None:
        now = info.default if isinstance(info.default, int | Fraction) else 0
        if low and high and low > _FAR and not now:
            return shown((low + high) // 2)
    with suppress(TypeError):
        now += int(step)
    return shown(
        min(max(now, now if low is None else low), max(now, low or 0) if high is None else high)
    )
