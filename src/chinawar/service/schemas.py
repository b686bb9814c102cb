"""`chinawar.schema`: each action's inputs and outcome as JSON Schema, made from their types."""

from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs

from chinawar.adjudication import Action
from chinawar.adjudication.inputs import fields_of
from chinawar.adjudication.ruleset import find_ruleset
from chinawar.errors import JSON_FORMAT
from chinawar.service.inputs import inputs_of
from chinawar.values import Document, Names, Notation
from chinawar.values.plain import to_plain

Schema = dict[str, Any]

DIALECT = "https://json-schema.org/draft/2020-12/schema"
_SIMPLE = {NoneType: "null", bool: "boolean", int: "integer", Fraction: "number", str: "string"}


def schema(ruleset: str, action: str | None = None) -> dict[str, Any]:
    """A JSON Schema of the `inputs` and of the `outcome` in the verdicts of each action, or one."""
    found = find_ruleset(ruleset)
    names = Names.of(f"{found.name} action", found.commands)
    actions = {name: found.action(name) for name in ([names.find(action)] if action else names)}
    schemas = {
        name: {"inputs": _inputs(kind), "outcome": {"$schema": DIALECT, **_of(outcome_of(kind))}}
        for name, kind in actions.items()
    }
    return {"format": JSON_FORMAT, "actions": schemas}


def outcome_of(action: type) -> Any:
    """The type that stands for the outcome in `Action[...]`, through any generic bases."""
    for base in vars(action).get("__orig_bases__", action.__bases__):
        origin: Any = get_origin(base) or base
        if issubclass(origin, Action):
            parameters = vars(origin)["__parameters__"]
            found = parameters[0] if origin is Action else outcome_of(origin)
            if isinstance(found, TypeVar) and get_args(base):
                return get_args(base)[parameters.index(found)]
            return found
    return Any


def _inputs(action: type[Action[Any]]) -> Schema:
    types = {field.name: field.type for field in fields_of(action)}
    properties = {}
    for info in inputs_of(action):
        limits = {"minimum": info.about.low, "maximum": info.about.high}
        own = _of(types[info.name], {key: n for key, n in limits.items() if n is not None})
        if info.about.among:
            own = {"enum": [*info.choices, *([None] if info.default is None else [])]}
        own["description"] = info.about.help
        if not info.required:
            own["default"] = to_plain(info.default)
        properties[info.name.rstrip("_")] = own
    return {
        "$schema": DIALECT,
        "description": cleandoc(action.__doc__ or ""),
        "type": "object",
        "properties": properties,
        "required": [info.name.rstrip("_") for info in inputs_of(action) if info.required],
        "additionalProperties": False,
    }


def _of(kind: Any, limits: Schema | None = None, within: tuple[type, ...] = ()) -> Schema:
    """What `to_plain` makes of such a value. `within` are the records that enclose it."""
    origin = get_origin(kind) or kind
    parts = [_of(part, limits, within) for part in get_args(kind) if part is not ...]
    if origin in (Union, UnionType):
        return {"anyOf": parts}
    if origin is Any or not isinstance(origin, type) or origin in within:
        return {}
    if origin in _SIMPLE:
        return {"type": _SIMPLE[origin], **((limits or {}) if origin in (int, Fraction) else {})}
    if issubclass(origin, Enum):
        return {"enum": [to_plain(member) for member in origin]}
    if issubclass(origin, Notation):
        return {"type": "string", "examples": list(getattr(origin, "examples", ()))}
    if issubclass(origin, Mapping):
        return {"type": "object", "additionalProperties": parts[1] if parts else {}}
    if issubclass(origin, tuple) and ... not in get_args(kind):
        named = [_of(part, None, (*within, origin)) for part in get_type_hints(origin).values()]
        return {"type": "array", "prefixItems": parts or named or [{}]}
    if issubclass(origin, tuple | list | frozenset):
        return {"type": "array", "items": parts[0] if parts else {}}
    return _record(origin, (*within, origin)) if attrs.has(origin) else {}


def _record(kind: Any, within: tuple[type, ...]) -> Schema:
    hints = get_type_hints(kind)
    fields = {field.name.rstrip("_"): field for field in attrs.fields(kind) if field.init}
    properties = {name: _of(hints.get(f.name), None, within) for name, f in fields.items()}
    if issubclass(kind, Document):
        properties = {"format": {"type": "integer"}, **properties}
    # The odds leave details out of an outcome.
    required = [name for name, field in fields.items() if "detail" not in field.metadata]
    return {"type": "object", "properties": properties, "required": required}
