"""What a ruleset is written with: actions, the referee, rulings, and what they give back."""

from chinawar.adjudication.action import Action
from chinawar.adjudication.inputs import Input, argument, flag, option
from chinawar.adjudication.odds import Figure, Odds
from chinawar.adjudication.referee import Referee
from chinawar.adjudication.ruleset import Ruleset
from chinawar.adjudication.rulings import Ruling
from chinawar.adjudication.verdict import Step, Verdict

__all__ = [
    "Action",
    "Figure",
    "Input",
    "Odds",
    "Referee",
    "Ruleset",
    "Ruling",
    "Step",
    "Verdict",
    "argument",
    "flag",
    "option",
]
