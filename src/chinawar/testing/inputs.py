"""Inputs for an action, made by varying its own examples."""

import shlex
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import attrs
from hypothesis import strategies as st

from chinawar.adjudication import Action
from chinawar.adjudication.inputs import About, fields_of, is_record, spelling
from chinawar.testing.commands import run
from chinawar.values import Named, Notation, shown
from chinawar.values.readers import unwrap

Strategies = Mapping[str, st.SearchStrategy[Any]]


def example_inputs(action: type[Action[Any]]) -> list[dict[str, Any]]:
    """The inputs of each example in the action's help, every one of which must resolve."""
    found = []
    for example in action.examples:
        ran = run([action.ruleset().name, action.command(), *shlex.split(example), "--json"])
        assert ran.status == 0, f"the example {example!r} fails: {ran.words}"
        found.append(ran._replace(out=ran.out.splitlines()[0]).json["inputs"])
    return found


def varied_inputs(
    action: type[Action[Any]], strategies: Strategies
) -> st.SearchStrategy[dict[str, Any]]:
    examples = example_inputs(action)
    fields = {field.name.rstrip("_"): field for field in fields_of(action)}
    assert set(strategies) <= set(fields), f"no such inputs: {set(strategies) - set(fields)}"
    values = {
        name: strategies.get(name, _values(field)) | st.sampled_from([e[name] for e in examples])
        for name, field in fields.items()
    }

    @st.composite
    def inputs(draw: st.DrawFn) -> dict[str, Any]:
        chosen = dict(draw(st.sampled_from(examples)))
        for name in draw(st.lists(st.sampled_from(list(values)), max_size=6)) if values else ():
            chosen[name] = draw(values[name])
        return chosen

    return inputs()


def _values(field: "attrs.Attribute[Any]") -> st.SearchStrategy[Any]:
    kind, many = unwrap(field.type)
    about: About = field.metadata[About]
    low = -3 if about.low is None else about.low
    high = max(low, 0) + 12 if about.high is None else min(about.high, max(low, 0) + 40)
    one: st.SearchStrategy[Any] = st.nothing()
    if kind is bool:
        one = st.booleans()
    elif kind is int:
        one = st.integers(low, high)
    elif kind is Fraction:
        one = st.integers(2 * low, 2 * high).map(lambda halves: Fraction(halves, 2))
    elif issubclass(kind, Named):
        one = st.sampled_from(kind)
    elif issubclass(kind, Notation):
        one = st.sampled_from(kind.examples) if kind.examples else st.nothing()
    return st.lists(one, min_size=1, max_size=3) if many and not one.is_empty else one


def rebuilt(action: type[Action[Any]], inputs: Mapping[str, Any]) -> Action[Any]:
    fields = fields_of(action)
    return action(**{field.name: inputs[field.name.rstrip("_")] for field in fields})


def command_words(action: Action[Any]) -> list[str] | None:
    """The words that ask for this action, or None if only a file could hold its inputs."""
    words = [action.ruleset().name, action.command()]
    arguments: list[str] = []
    skipped = False
    for field in fields_of(type(action)):
        value = getattr(action, field.name)
        items = value if isinstance(value, tuple) else (value,)
        if any(map(is_record, items)):
            return None
        if not field.kw_only:
            if skipped and value not in (None, ()):
                return None
            skipped = skipped or value in (None, ())
            arguments += [shown(item) for item in items if item is not None]
        elif value is True:
            words.append(spelling(field))
        elif value != field.default:
            words += [f"{spelling(field)}={shown(item)}" for item in items or ["none"]]
    return [*words, "--", *arguments]
