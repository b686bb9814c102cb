"""`--ask`: real dice, asked for one roll at a time."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, NoReturn, TypeVar

from chinawar.adjudication import Ruleset
from chinawar.adjudication.sitting import Settings
from chinawar.cli import keyboard
from chinawar.cli.flags import Flags
from chinawar.cli.learning import AskingTutor
from chinawar.dice import Roll
from chinawar.dice.reported import echo, question, read_report
from chinawar.dice.rolls import Throw
from chinawar.dice.sources import Source, SystemRandom, Typed, choose_source
from chinawar.errors import BadInput, StartAgain
from chinawar.values import capitalized, counted, listed

T = TypeVar("T")


def with_questions(
    ruleset: Ruleset, flags: Flags, given: Source, resolve: Callable[[Source, Settings], T]
) -> T:
    """Judge afresh, with the rolls made so far, each time that a chart is learned or a slip mended.

    So a verdict never rests on two versions of a value, and replays exactly as it was recorded.
    """
    dice = AskedDice(given)
    settings = flags.settings()
    settings["charts"] = shelf = ruleset.shelf(flags.charts)
    shelf.tutor = AskingTutor(ruleset.name, shelf, dice.take_back)
    while True:
        with suppress(StartAgain):
            return resolve(dice, settings)
        dice.rewind()
        shelf.forget()


class _Made(NamedTuple):
    request: object
    roll: Roll
    reported: bool


class AskedDice(Source):
    """Faces from --dice come first. Enter alone leaves a roll to `given`."""

    waits = True

    def __init__(self, given: Source) -> None:
        self._typed = given if isinstance(given, Typed) else None
        self._ours = SystemRandom() if self._typed else given
        self._made: list[_Made] = []
        self._position = 0
        self.kind = "asked"

    def rewind(self) -> None:
        self._position = 0

    def take_back(self) -> NoReturn:
        if not self._made or not self._made[-1].reported:
            raise BadInput("only a roll that you have just typed can be taken back")
        self._made.pop()
        raise StartAgain

    def leftovers(self) -> list[str]:
        return self._typed.leftovers() if self._typed else []

    def throw(self, throw: Throw) -> Roll:
        def fresh() -> tuple[Roll, bool]:
            if self._typed and self._typed.covers(throw):
                return self._typed.throw(throw), False
            report = self._ask(question(throw), lambda text: read_report(throw, text))
            roll = report or self._ours.throw(throw)
            keyboard.tell(f"{'Read as' if report else 'Rolled for you:'} {echo(throw, roll)}.")
            return roll, report is not None

        return self._next(throw, fresh)

    def draw(self, purpose: str, cup: Sequence[str], number: int) -> Roll:
        def named(text: str) -> Roll:
            chits = text.split(",") if "," in text or number == 1 else text.split()
            if len(chits) != number:
                raise BadInput(f"name {counted(number, 'chit')}, with commas between")
            return choose_source(drawn=chits).draw(purpose, cup, number)

        def fresh() -> tuple[Roll, bool]:
            if self._typed and self._typed.covers(None):
                return self._typed.draw(purpose, cup, number), False
            kinds = listed(dict.fromkeys(cup), "or") if len(set(cup)) < 5 else "Which"
            asked = f"{capitalized(purpose)}: draw {counted(number, 'chit')}. {kinds}?"
            report = self._ask(asked, named)
            roll = report or self._ours.draw(purpose, cup, number)
            keyboard.tell(f"{'Read as' if report else 'Drawn for you:'} {roll}.")
            return roll, report is not None

        return self._next((purpose, tuple(cup), number), fresh)

    def _next(self, request: object, fresh: Callable[[], tuple[Roll, bool]]) -> Roll:
        if self._position < len(self._made) and self._made[self._position].request != request:
            del self._made[self._position :]
        if self._position == len(self._made):
            self._made.append(_Made(request, *fresh()))
        self.kind = "asked" if all(made.reported for made in self._made) else "asked, or ours"
        self._position += 1
        return self._made[self._position - 1].roll

    def _ask(self, asked: str, read: Callable[[str], Roll]) -> Roll | None:
        def answer(text: str) -> Roll | None:
            if text.lower() == "back":
                self.take_back()
            return read(text) if text else None

        if not self._made:
            keyboard.tell("Enter alone rolls for you; `back` retypes the roll before.", "dim")
        return keyboard.ask(asked, answer)
