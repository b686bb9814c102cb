"""A command made from an action's fields. Typer splits the words; the action reads them."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from inspect import Parameter, Signature, cleandoc
from typing import Annotated, Any, get_args

import attrs
import typer

from chinawar.adjudication import Action, Draft, Ruleset
from chinawar.adjudication.inputs import About, fields_of, in_order, spelling
from chinawar.cli.flags import NO_VALUE, Flags, flags_named
from chinawar.cli.judging import judge
from chinawar.errors import BadInput
from chinawar.values import Document, capitalized, listed, shown
from chinawar.values.names import few_choices
from chinawar.values.readers import unwrap

MAX_REPEATS = 200


def escape(text: str) -> str:
    """Keep square brackets in help from being read as markup."""
    return text.replace("[", r"\[")


def add_ruleset(app: typer.Typer, ruleset: Ruleset, only: Sequence[str]) -> None:
    group = typer.Typer(help=escape(ruleset.title))
    for name in only or ruleset.commands:
        add_action(group, ruleset.action(name), f"chinawar {ruleset.name} {name}", flags_named())
    app.add_typer(group, name=ruleset.name)


def add_action(
    app: typer.Typer,
    action: type[Action[Any]],
    prefix: str,
    flags: dict[str, Any],
    handle: Callable[[Sequence[Draft], Flags], None] = judge,
    name: str | None = None,
) -> None:
    def run(**words: Any) -> None:
        given = Flags(**{"game": "", **{flag: words.pop(flag) for flag in flags}})
        handle(_drafts(action, words, given.without or ()), given)

    parameters = [_parameter(f) for f in in_order(action)]
    for flag, annotation in flags.items():
        required = get_args(annotation)[0] is str
        default = Parameter.empty if required else Flags._field_defaults[flag]
        parameters.append(_keyword(flag, annotation, default))
    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app.command(name or action.command(), help=escape(_help(action, prefix)))(run)


def _help(action: type[Action[Any]], prefix: str) -> str:
    paragraphs = [" ".join(p.split()) for p in cleandoc(action.__doc__ or "").split("\n\n")]
    examples = (f"  {prefix} {example}".rstrip() for example in action.examples)
    dice = "No dice." if action.dice_order == "none" else f"Dice, in order: {action.dice_order}."
    return "\n\n".join([*paragraphs, dice, "\n".join(["Example:", *examples])])


def _keyword(name: str, annotation: Any, default: Any) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _parameter(field: "attrs.Attribute[Any]") -> Parameter:
    about: About = field.metadata[About]
    kind, many = unwrap(field.type)
    name, text = spelling(field), about.help
    if choices := few_choices(kind):
        text += f": {listed(choices, 'or')}"
    if field.default not in (attrs.NOTHING, None, False) and shown(field.default) != "none":
        text += f" (default {shown(field.default)})"
    text = escape(f"{capitalized(text)}.")
    # Typer requires nothing, since a game may yet supply it.
    optional = field.default is not attrs.NOTHING
    if not field.kw_only:
        words: Any = list[str] if many or about.each else str
        argument = typer.Argument(
            metavar=f"[{name}]" if optional else name, help=text, show_default=False
        )
        return _keyword(field.name, Annotated[words | None, argument], None)
    if kind is bool:
        return _keyword(
            field.name, Annotated[bool, typer.Option(name, metavar=NO_VALUE, help=text)], False
        )
    usual = "N" if kind in (int, Fraction) else "FILE" if issubclass(kind, Document) else "NAME"
    metavar = about.metavar or usual + ",..." * many
    text = text if optional else f"{text} Required."
    option = typer.Option(name, metavar=metavar, help=text, show_default=False)
    return _keyword(field.name, Annotated[list[str] | None, option], None)


def _drafts(
    action: type[Action[Any]], words: dict[str, Any], without: Sequence[str]
) -> list[Draft]:
    """One action, or one for each value of the argument that the command repeats."""
    inputs: dict[str, Any] = {}
    repeats: list[dict[str, Any]] = [{}]
    for field in fields_of(action):
        value = words[field.name]
        if value in (None, [], (), False):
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
    left_out = [name for names in without for name in names.split(",")]
    return [Draft(action, inputs | repeat, left_out) for repeat in repeats]
