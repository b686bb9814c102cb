"""`--ask`: each question of a line, put to whoever is at the keyboard."""

from functools import partial
from typing import Any

from chinawar.adjudication import Verdict
from chinawar.adjudication.conditions import how_to_keep
from chinawar.cli import keyboard
from chinawar.errors import BadInput
from chinawar.service.inquiry import Askable, Inquiry, Question
from chinawar.service.questions import DrawWanted, RollWanted
from chinawar.tables import Table


def with_questions(request: Askable, put_off: set[Table[Any]]) -> list[Verdict[Any]]:
    """A table that is skipped is added to those `put_off`."""
    inquiry, shown = Inquiry(request, put_off), 0
    while not isinstance(reached := inquiry.attempt(), list):
        for verdict in inquiry.reached[shown:]:
            keyboard.tell(verdict.summary, "bold")
        shown = len(inquiry.reached)
        if inquiry.has_dropped:
            keyboard.tell("The game changed meanwhile, so that roll no longer fits.", "yellow")
        is_first_roll = isinstance(reached, RollWanted | DrawWanted) and not inquiry.has_rolls
        if is_first_roll and not request.flags.brief:
            keyboard.tell("Enter alone rolls for you; `back` retypes the roll before.", "dim")
        try:
            echo = keyboard.ask(str(reached), partial(_answer, inquiry, reached))
        except (BadInput, KeyboardInterrupt):
            if note := how_to_keep(inquiry.rolls_to_keep):
                keyboard.tell(note)
            raise
        if echo:
            keyboard.tell(echo)
        put_off |= inquiry.skipped
    return reached


def _answer(inquiry: Inquiry, question: Question, text: str) -> str:
    if text.lower() == "back":
        inquiry.take_back()
        return ""
    return inquiry.answer(question, text)
