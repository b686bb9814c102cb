"""The flags that every action takes."""

import os
from typing import Annotated, Any, NamedTuple

import typer

from chinawar.adjudication.sitting import Settings

NO_VALUE = " "
"""The metavar of a flag, which typer's help would otherwise show as taking a <bool>."""


def _flag(name: str, metavar: str, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text, rich_help_panel="For any action")


RulesetName = Annotated[str, typer.Argument(metavar="RULESET", help="The game's short name.")]
SomeRuleset = Annotated[str | None, typer.Argument(metavar="[RULESET]", help="Else every game.")]
SomeChart = Annotated[str | None, typer.Argument(metavar="[CHART]", help="Else every chart.")]
Rulings = Annotated[
    list[str] | None, typer.Option("--ruling", metavar="NAME=VALUE", help="Change a ruling.")
]
Json = Annotated[bool, typer.Option("--json", metavar=NO_VALUE, help="Print JSON, for a program.")]
ChartsFolder = Annotated[
    str | None, typer.Option("--charts", metavar="DIR", help="The folder of your own charts.")
]
GameFile = Annotated[
    str | None, typer.Option("--game", metavar="FILE", help="The game; also CHINAWAR_GAME.")
]

_ALL: dict[str, Any] = {
    "dice": Annotated[list[str] | None, _flag("--dice", "2,5", "The faces thrown, in order.")],
    "ask": Annotated[
        bool, _flag("--ask", NO_VALUE, "Ask for each roll, and unknown chart values.")
    ],
    "seed": Annotated[str | None, _flag("--seed", "TEXT", "Dice that can be repeated.")],
    "odds": Annotated[bool, _flag("--odds", NO_VALUE, "Exact chances; nothing is rolled.")],
    "json": Annotated[bool, _flag("--json", NO_VALUE, "Print JSON, for a program.")],
    "drawn": Annotated[list[str] | None, _flag("--drawn", "A,B", "The chits drawn, in order.")],
    "charts": Annotated[str | None, _flag("--charts", "DIR", "The folder of your own charts.")],
    "no_stand_ins": Annotated[
        bool, _flag("--no-stand-ins", NO_VALUE, "Stop at an invented value.")
    ],
    "ruling": Annotated[list[str] | None, _flag("--ruling", "NAME=VALUE", "Change a ruling.")],
    "override": Annotated[str | None, _flag("--override", "REASON", "Resolve it, legal or not.")],
    "game": Annotated[str | None, _flag("--game", "FILE", "Fill in from this game, and record.")],
    "without": Annotated[list[str] | None, _flag("--without", "INPUT", "Do not fill this in.")],
}


def flags_named(*names: str) -> dict[str, Any]:
    """Their annotations, for typer. With no names, all of them."""
    return {name: _ALL[name] for name in names or _ALL}


def game_named(flag: str | None) -> str | None:
    """An empty --game sets CHINAWAR_GAME aside."""
    return (os.environ.get("CHINAWAR_GAME") if flag is None else flag) or None


class Flags(NamedTuple):
    dice: list[str] | None = None
    ask: bool = False
    seed: str | None = None
    odds: bool = False
    json: bool = False
    drawn: list[str] | None = None
    charts: str | None = None
    no_stand_ins: bool = False
    ruling: list[str] | None = None
    override: str | None = None
    game: str | None = None
    without: list[str] | None = None

    def settings(self) -> Settings:
        return {
            "charts": self.charts,
            "rulings": self.ruling or (),
            "override": self.override,
            "stand_ins": not self.no_stand_ins,
        }
