"""The flags that every action takes."""

from typing import Annotated, Any

import typer


def _flag(name: str, metavar: str | None, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text, rich_help_panel="For any action")


Json = Annotated[bool, typer.Option("--json", help="Print JSON, for a program.")]
ChartsFolder = Annotated[
    str | None,
    typer.Option("--charts", metavar="DIR", help="The folder of your own charts."),
]

DICE_FLAGS: dict[str, Any] = {
    "dice": Annotated[list[str] | None, _flag("--dice", "2,5", "The faces thrown, in order.")],
    "seed": Annotated[str | None, _flag("--seed", "TEXT", "Dice that can be repeated.")],
    "odds": Annotated[bool, _flag("--odds", None, "Exact chances; nothing is rolled.")],
    "json": Annotated[bool, _flag("--json", None, "Print JSON, for a program.")],
}
RULE_FLAGS: dict[str, Any] = {
    "drawn": Annotated[list[str] | None, _flag("--drawn", "A,B", "The chits drawn, in order.")],
    "charts": Annotated[str | None, _flag("--charts", "DIR", "The folder of your own charts.")],
    "no_stand_ins": Annotated[bool, _flag("--no-stand-ins", None, "Stop at an invented value.")],
    "ruling": Annotated[list[str] | None, _flag("--ruling", "NAME=VALUE", "Change a ruling.")],
    "override": Annotated[str | None, _flag("--override", "REASON", "Resolve it, legal or not.")],
}
