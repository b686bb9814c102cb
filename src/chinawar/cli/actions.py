"""A command made from an action's fields. Typer splits the words; the action reads them."""

from fractions import Fraction
from inspect import Parameter, Signature, cleandoc
from typing import Annotated, Any

import attrs
import typer

from chinawar.adjudication import Action, Ruleset
from chinawar.adjudication.inputs import About, fields_of, spelling
from chinawar.cli.flags import DICE_FLAGS, RULE_FLAGS
from chinawar.cli.judging import Flags, judge
from chinawar.errors import BadInput
from chinawar.values import Document, Named, listed, shown, unwrap

MAX_REPEATS = 200


def escape(text: str) -> str:
    """Keep square brackets in help from being read as markup."""
    return text.replace("[", r"\[")


def add_ruleset(app: typer.Typer, ruleset: Ruleset, only: str | None = None) -> None:
    group = typer.Typer(help=escape(ruleset.title))
    for command in [only] if only else ruleset.commands:
        add_action(group, ruleset.action(command), f"chinawar {ruleset.name}")
    app.add_typer(group, name=ruleset.name)


def add_action(
    app: typer.Typer, action: type[Action[Any]], prefix: str, flags: dict[str, Any] | None = None
) -> None:
    flags = DICE_FLAGS | RULE_FLAGS if flags is None else flags
    fields = fields_of(action)

    def run(**words: Any) -> None:
        given = Flags(**{name: words.pop(name) for name in flags})
        judge(_build(action, words), given)

    parameters = [_parameter(field) for field in sorted(fields, key=lambda f: f.kw_only)]
    parameters += [
        _keyword(name, kind, Flags._field_defaults[name]) for name, kind in flags.items()
    ]
    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app.command(action.command(), help=escape(_help(action, prefix)))(run)


def _help(action: type[Action[Any]], prefix: str) -> str:
    paragraphs = [" ".join(p.split()) for p in cleandoc(action.__doc__ or "").split("\n\n")]
    examples = (f"  {prefix} {action.command()} {example}".rstrip() for example in action.examples)
    dice = [f"Dice, in order: {action.dice_order}."] * (action.dice_order != "none")
    return "\n\n".join([*paragraphs, *(dice or ["No dice."]), "\n".join(["Example:", *examples])])


def _keyword(name: str, annotation: Any, default: Any) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _parameter(field: "attrs.Attribute[Any]") -> Parameter:
    about: About = field.metadata[About]
    kind, many = unwrap(field.type)
    name, text = spelling(field), about.help
    if issubclass(kind, Named) and len(kind) <= 12:
        text += f": {listed(kind, 'or')}"
    if field.default not in (attrs.NOTHING, None, False, ()):
        text += f" (default {shown(field.default)})"
    text = escape(f"{text[0].upper()}{text[1:]}.")
    default = Parameter.empty if field.default is attrs.NOTHING else None
    if not field.kw_only:
        words: Any = list[str] if many or about.each else str
        argument = typer.Argument(metavar=name, help=text, show_default=False)
        return _keyword(field.name, Annotated[words | None, argument], default)
    if kind is bool:
        return _keyword(field.name, Annotated[bool, typer.Option(name, help=text)], False)
    usual = "N" if kind in (int, Fraction) else "FILE" if issubclass(kind, Document) else "NAME"
    metavar = about.metavar or usual + ",..." * many
    option = typer.Option(name, metavar=metavar, help=text, show_default=False)
    return _keyword(field.name, Annotated[list[str] | None, option], default)


def _build(action: type[Action[Any]], words: dict[str, Any]) -> list[Action[Any]]:
    """One action, or one for each value of the argument that the command repeats."""
    inputs: dict[str, Any] = {}
    repeats: list[dict[str, Any]] = [{}]
    for field in fields_of(action):
        value = words[field.name]
        if value in (None, [], ()):
            continue
        if field.metadata[About].each:
            repeats = [{field.name: word} for word in value]
        elif isinstance(value, list) and not unwrap(field.type)[1]:
            if len(set(value)) > 1:
                raise BadInput(f"{spelling(field)} is given more than once; keep one")
            inputs[field.name] = value[0]
        else:
            inputs[field.name] = value
    if len(repeats) > MAX_REPEATS:
        raise BadInput(f"one line takes at most {MAX_REPEATS}; split it in two")
    return [action(**inputs, **repeat) for repeat in repeats]
