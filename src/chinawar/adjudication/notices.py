"""What stands under a verdict: warnings, sources and stand-ins. Once told, a notice is a mark."""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import TYPE_CHECKING, Any

from chinawar.adjudication.inputs import secrets_of
from chinawar.tables import Lookup, Origin
from chinawar.tables.lookups import cells_read, what_to_look_up
from chinawar.values import kebab, listed

if TYPE_CHECKING:
    from chinawar.adjudication.verdict import Step, Verdict, Working

Notice = tuple[str, ...]
Told = Set[Notice]
Paragraph = tuple[str, str]
"""Its text and its style."""

_SOURCES = {Origin.BASE_GAME: "From the base game", Origin.REPORTED: "Reported"}


def notices_of(answer: "Working", *, brief: bool) -> Iterator[Notice]:
    """Those that an answer gives. A brief one gives only its advice."""
    yield from notices_in({"now": [step._asdict() for step in answer.reminders]})
    if not brief:
        charts = [lookup.to_json() for lookup in answer.charts]
        yield from notices_in({"assumed": answer.assumed, "charts": charts})


def notices_in(record: Mapping[str, Any]) -> Iterator[Notice]:
    """The same, from the JSON that a game has kept."""
    yield from (("now", step["text"]) for step in record.get("now", ()))
    yield from (("met", text) for text in record.get("assumed", ()))
    for value in record.get("charts", ()):
        yield value["source"], value["chart"]
        yield value["source"], value["chart"], value["cell"]


def still_to_say(verdict: "Verdict[Any]", told: Told) -> "list[Step]":
    return [s for s in verdict.now if s not in verdict.reminders or ("now", s.text) not in told]


def caveats(answers: "Sequence[Working]", brief: bool, told: Told) -> Iterator[Paragraph]:
    lookups = list(dict.fromkeys(lookup for answer in answers for lookup in answer.charts))
    invented = [lookup for lookup in lookups if lookup.source is Origin.STAND_IN]
    marked = [lookup for lookup in invented if brief or _is_known(lookup, told)]
    if not brief:
        yield from _premises(answers, told)
    elif secrets := [text for answer in answers for text in _secrets_made_up(answer)]:
        yield f"From the game, which does not keep it: {' '.join(secrets)}", "cyan"
    for warning in dict.fromkeys(w for a in answers for w in a.warnings if w not in a.breaches):
        yield f"Warning: {warning}", "yellow"
    if not brief:
        yield from _sources([c for c in lookups if not _is_known(c, told)])
    marks = [*_stand_in_mark(marked), *([] if brief else _as_before(answers, lookups, told))]
    if marks:
        yield " ".join(marks), "yellow" if marked else "dim"


def _secrets_made_up(answer: "Working") -> Iterator[str]:
    """Such as a salt, unless a step gives it. It is shown only this once."""
    flags = {f"--{kebab(name)}" for name in secrets_of(type(answer.action))}
    steps = " ".join(step.text for step in getattr(answer, "now", ()))
    for text in answer.filled:
        flag, _, value = text.partition(" ")
        if flag in flags and value not in steps:
            yield text


def _premises(answers: "Sequence[Working]", told: Told) -> Iterator[Paragraph]:
    if filled := [text for answer in answers for text in answer.filled]:
        yield f"From the game: {' '.join(filled)}", "cyan"
    assumed = dict.fromkeys(text for answer in answers for text in answer.assumed)
    if new := [text for text in assumed if ("met", text) not in told]:
        rest = ["the rest as before"] if len(new) < len(assumed) else []
        yield f"Taken as met: {'; '.join(new + rest)}.", "dim"
    for ruling in dict.fromkeys(ruling for answer in answers for ruling in answer.rulings):
        if ruling is not ruling.default():
            yield f"Ruling {ruling}: {ruling.value}.", "cyan"


def _sources(lookups: Sequence[Lookup]) -> Iterator[Paragraph]:
    for source, label in _SOURCES.items():
        if titles := listed(dict.fromkeys(c.title for c in lookups if c.source is source)):
            yield f"{label}, not from this rulebook: {titles}.", "dim"
    invented = [lookup for lookup in lookups if lookup.source is Origin.STAND_IN]
    for two_way, label in ((True, "Stand-in chart."), (False, "Stand-in values.")):
        if sentences := what_to_look_up(c for c in invented if c.two_way is two_way):
            yield " ".join([label, *sentences]), "yellow"


def _is_known(lookup: Lookup, told: Told) -> bool:
    """An invented value of a sheet is spelt out once each, since its mark names no cell."""
    by_cell = lookup.source is Origin.STAND_IN and not lookup.two_way
    return (lookup.source.value, lookup.chart, *([lookup.cell] if by_cell else [])) in told


def _stand_in_mark(lookups: Sequence[Lookup]) -> list[str]:
    charts = cells_read(lookup for lookup in lookups if lookup.two_way)
    sheets = dict.fromkeys(lookup.title for lookup in lookups if not lookup.two_way)
    parts = [*(f"{title}, {cells}" for title, cells in charts.items()), *sheets]
    return [f"Stand-in: {'; '.join(parts)}."] if parts else []


def _as_before(answers: "Sequence[Working]", lookups: Sequence[Lookup], told: Told) -> list[str]:
    assumed = [text for answer in answers for text in answer.assumed]
    marks = ["taken as met"] if assumed and all(("met", text) in told for text in assumed) else []
    marks += [c.source.value for c in lookups if c.source in _SOURCES and _is_known(c, told)]
    marks += [s.rule for answer in answers for s in answer.reminders if ("now", s.text) in told]
    return [f"As before: {', '.join(dict.fromkeys(marks))}."] if marks else []
